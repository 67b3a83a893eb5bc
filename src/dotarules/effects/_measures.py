"""The numbers of a hero, which are the simplest amounts."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Final, TypeAlias

from .._grammar.terms import N_
from .._model.context import Context, Reading
from .._model.limits import MAX_PRINTED
from .._model.queries import Amount
from .._model.values import Slot
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class Stat(_Scoped, StrEnum):
    """One of the numbers of the hero that an effect has reached.

    ``MISSING_MANA`` is how far its mana is below the number on its card. Counters are tokens that
    cards put on heroes. Each hero card, item and rune has its own, in three sorts, and a hero's
    abilities share them.
    """

    LIFE = auto()
    MAX_LIFE = auto()
    MISSING_LIFE = auto()
    MANA = auto()
    MISSING_MANA = auto()
    ATTACK = auto()
    DEFENSE = auto()
    MAGIC_ATTACK = auto()
    MAGIC_DEFENSE = auto()
    COUNTERS = auto()
    RED_COUNTERS = auto()
    GREEN_COUNTERS = auto()

    def _measure(self, ctx: Context, hero: Slot) -> int:
        if self not in _READERS:
            return ctx.recall(hero, _key(ctx.card, self), 0)
        return ctx._look(hero, _READERS[self])

    def _shift(self, ctx: Context, hero: Slot, change: int) -> None:
        """Add to life, mana or counters."""
        if self not in _READERS:
            count = min(max(self._measure(ctx, hero) + change, 0), MAX_PRINTED)
            ctx.remember(hero, _key(ctx.card, self), count or None)
        elif self is Stat.LIFE:
            ctx._change_life(hero, change)
        else:
            ctx._change_mana(hero, change)

    def _describe(self, text: Wording) -> str:
        _, its, theirs = WORDS[self]
        return text.say(its if text._named else theirs)

    def _needs(self) -> Scope:
        return Scope.STATS if self in COMBAT else Scope.NOTHING


COUNTERS: Final = (Stat.COUNTERS, Stat.RED_COUNTERS, Stat.GREEN_COUNTERS)
COMBAT: Final = (Stat.ATTACK, Stat.DEFENSE, Stat.MAGIC_ATTACK, Stat.MAGIC_DEFENSE)
#: How to read each number but the counters.
_READERS: Final[Mapping[Stat, Callable[[Reading], int]]] = {
    **{stat: attrgetter(stat.value) for stat in (Stat.LIFE, Stat.MAX_LIFE, Stat.MANA, *COMBAT)},
    Stat.MISSING_LIFE: lambda hero: hero.max_life - (hero.life if hero.life > 0 else 0),
    Stat.MISSING_MANA: lambda hero: hero.card.stats.mana - hero.mana,
}

WORDS: Final = {
    Stat.LIFE: (N_("life"), N_("its life"), N_("{hero}'s life")),
    Stat.MAX_LIFE: (N_("maximum life"), N_("its maximum life"), N_("{hero}'s maximum life")),
    Stat.MISSING_LIFE: (N_("missing life"), N_("its missing life"), N_("{hero}'s missing life")),
    Stat.MANA: (N_("mana"), N_("its mana"), N_("{hero}'s mana")),
    Stat.MISSING_MANA: (N_("missing mana"), N_("its missing mana"), N_("{hero}'s missing mana")),
    Stat.ATTACK: (N_("attack"), N_("its attack"), N_("{hero}'s attack")),
    Stat.DEFENSE: (N_("defense"), N_("its defense"), N_("{hero}'s defense")),
    Stat.MAGIC_ATTACK: (N_("magic attack"), N_("its magic attack"), N_("{hero}'s magic attack")),
    Stat.MAGIC_DEFENSE: (
        N_("magic defense"),
        N_("its magic defense"),
        N_("{hero}'s magic defense"),
    ),
    Stat.COUNTERS: (N_("counters"), N_("its counters"), N_("{hero}'s counters")),
    Stat.RED_COUNTERS: (N_("red counters"), N_("its red counters"), N_("{hero}'s red counters")),
    Stat.GREEN_COUNTERS: (
        N_("green counters"),
        N_("its green counters"),
        N_("{hero}'s green counters"),
    ),
}

HowMuch: TypeAlias = int | Stat | Amount


@lru_cache(maxsize=1024)
def _key(card: str, sort: Stat) -> str:
    """Give the name under which a hero's values hold a card's counters."""
    return f"{card.partition('/')[0][:180]} {sort}"


def counters_under(name: str) -> tuple[str, Stat] | None:
    """Give the card and the sort of the counters that a hero's values hold under a name."""
    card, _, sort = name.rpartition(" ")
    return (card, Stat(sort)) if card and sort in COUNTERS else None


def noun(text: Wording, stat: Stat) -> str:
    return text.say(WORDS[stat][0])


def so_many(text: Wording, amount: int | str, stat: Stat) -> str:
    """Write a number of something: "3 mana", "1 red counter"."""
    count = 2 if isinstance(amount, str) else amount
    if stat is Stat.COUNTERS:
        return text.plural("{amount} counter", "{amount} counters", count, amount=amount)
    if stat is Stat.RED_COUNTERS:
        return text.plural("{amount} red counter", "{amount} red counters", count, amount=amount)
    if stat is Stat.GREEN_COUNTERS:
        return text.plural(
            "{amount} green counter", "{amount} green counters", count, amount=amount
        )
    return text.say("{amount} {what}", amount=amount, what=noun(text, stat))
