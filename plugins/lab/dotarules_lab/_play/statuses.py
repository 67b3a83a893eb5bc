"""Naming a status in a few words, by what it does."""

from __future__ import annotations

import attrs

import dotarules as dr
from dotarules import effects as fx

from .._words import Words

#: Where room is short, a status that takes more characters than this goes by its card's name.
_LONGEST = 60


def gist(game: dr.Game, held: dr.ActiveStatus, words: Words, *, short: bool = False) -> str:
    """Give a status's keyword, or else its sentence less its card, its subject and its end."""
    status, card = held.status, game.label(attrs.evolve(held, stacks=1), words.lang)
    if isinstance(status, fx.KeywordStatus):
        return game.label(held, words.lang)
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
    return f"{told} \N{MULTIPLICATION SIGN}{held.stacks}" if held.stacks > 1 else told


def is_bad(game: dr.Game, held: dr.ActiveStatus, bearer: dr.Slot) -> bool:
    keyword = game.catalog.keywords.get(getattr(held.status, "keyword", ""))
    return held.player != bearer.player or bool(keyword and keyword.harmful)
