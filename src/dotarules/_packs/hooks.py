"""The hooks that a pack implements. pluggy registers cards, and takes no part in play."""

from collections.abc import Sequence

import pluggy

from .._model.cards import Hero, Item, Keyword, Rune
from .._model.words import Word

PROJECT = "dotarules"

#: Marks a pack's function as one of the five hooks.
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
def dotarules_keywords() -> Sequence[Keyword]:
    """Give the pack's keywords and named counters, with local ids."""
    raise NotImplementedError


@hookspec
def dotarules_effects() -> Sequence[type[Word]]:
    """Give the pack's own effects, statuses, triggers, amounts, conditions and selectors."""
    raise NotImplementedError
