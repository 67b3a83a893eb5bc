"""The context for what is read again and again: a cost, an ``until``, a ``While`` or a stat."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Final, NoReturn, TypeVar

from .._model.occasions import NO_OCCASION
from .._model.values import Slot
from .._model.views import HeroView
from . import shaping
from .context import Resolution
from .table import HeroState, Sight, State
from .traits import Force
from .viewing import hero_view

_Part = TypeVar("_Part")

#: What a glance's view shows of a hero. Its stats are the printed ones.
_SHOWN: Final = (
    "alive", "life", "max_life", "mana", "learned", "items", "passives", "statuses", "cooldowns",
    "values", "last_cast", "marked", "attacked", "acted", "used",
)  # fmt: skip
_EVERYTHING: Final = attrgetter(
    *_SHOWN, "received", "attack", "defense", "magic_attack", "magic_defense"
)


class Glance(Resolution):
    """It changes nothing, and sees nothing that depends on it.

    If given a list, it notes there what it reads of the heroes, since its answer stands for as
    long as that does.
    """

    __slots__ = ("_seen",)

    _seen: list[Sight] | None

    @staticmethod
    def glance(state: State, bearer: HeroState, force: Force, seen: list[Sight] | None) -> Glance:
        ctx, held = Glance(), force.held
        ctx._state, ctx._seen = state, seen
        ctx.card, ctx.player, ctx.owner = held.source, held.player, held.by
        ctx.bearer, ctx._force, ctx._occasion = bearer.slot, force, NO_OCCASION
        return ctx

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("what is looked at again and again cannot roll a die or change the game")

    run = _roll = remember = end_status = _set_tally = _refuse  # type: ignore[assignment]

    def _look(self, hero: Slot, part: Callable[[HeroState], _Part]) -> _Part:
        whose = self._state.heroes[hero._index]
        value = part(whose)
        if self._seen is not None:
            self._seen.append((part, whose, value))
        return value

    def _read(self, hero: Slot) -> HeroState:
        if self._seen is not None:
            self._look(hero, _EVERYTHING)
        return self._state.heroes[hero._index]

    def hero(self, slot: Slot) -> HeroView:
        hero = self._read(slot)
        plain = HeroState(slot, hero.card, self._state.setup.house_rules)
        for name in _SHOWN:
            setattr(plain, name, getattr(hero, name))
        return hero_view(self._state, plain)

    def _forces(self, hero: HeroState) -> tuple[Force, ...]:
        return shaping.shaped(hero, {}) if hero.lit else hero.forces()
