"""The hooks that a pack implements. pluggy registers cards, and takes no part in play."""

from collections.abc import Sequence

import pluggy

from .._cards.cards import Hero, Item, Rune
from .._model.roles import Effect, Status

PROJECT = "dotarules"

#: Marks a pack's function as one of the four hooks.
hookimpl: pluggy.HookimplMarker = pluggy.HookimplMarker(PROJECT)
hookspec = pluggy.HookspecMarker(PROJECT)


@hookspec
def dotarules_heroes() -> Sequence[Hero]:
    """Give the pack's heroes, with local ids."""
    raise NotImplementedError


@hookspec
def dotarules_items() -> Sequence[Item]:
    """Give the pack's items, with local ids."""
    raise NotImplementedError


@hookspec
def dotarules_runes() -> Sequence[Rune]:
    """Give the pack's runes, with local ids."""
    raise NotImplementedError


@hookspec
def dotarules_effects() -> Sequence[type[Effect] | type[Status]]:
    """Give the effect, status and trigger classes that the pack defines."""
    raise NotImplementedError
