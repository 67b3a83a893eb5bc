"""Naming a status in a few words, by what it does."""

from __future__ import annotations

import attrs

import dotarules as dr
from dotarules import effects as fx

from .._words import Words

#: Where room is short, a status that takes more characters than this goes by its card's name.
_LONGEST = 60


def gist(game: dr.Game, held: dr.ActiveStatus, words: Words, *, short: bool = False) -> str:
    """Give the engine's sentence for a status, less its card, its subject and its end."""
    status, card = held.status, words.name(game.catalog.cards[held.source])
    if isinstance(status, fx.Modify):
        told = dr.describe(status.bonus, words.lang)
    elif isinstance(status, fx.Stun):
        told = words.say("stunned")
    elif isinstance(status, fx.Silence | fx.Mute | fx.Disarm | fx.Invisible):
        told = ", ".join(dr.describe(block, words.lang) for block in status.blocks())
    else:
        bare = attrs.evolve(held, end=None, until=None, stacks=1, dispellable=True)
        told = game.describe(bare, words.lang).removeprefix(f"{card}: ").removesuffix(".")
        told = told.replace(words.say("this hero") + " ", "", 1)
    told = card if short and len(told) > _LONGEST else told
    return f"{told} x{held.stacks}" if held.stacks > 1 else told
