"""Effects that decide whether other effects happen, and to whom."""

from __future__ import annotations

from abc import abstractmethod
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._grammar.clauses import Conditional
from .._model.checks import each, instance, integer
from .._model.roles import Context, Effect, Status, effect_list
from .._model.values import Slot

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class _Branch(Effect):
    """Asks something about each hero it reaches, and runs ``then`` or ``otherwise`` on it."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def then(self) -> tuple[Effect, ...]: ...

        @property
        def otherwise(self) -> tuple[Effect, ...]: ...

    def __attrs_post_init__(self) -> None:
        if not self.then and not self.otherwise:
            raise ValueError("then and otherwise must not both be empty")

    @abstractmethod
    def _holds(self, ctx: Context, hero: Slot) -> bool: ...

    @abstractmethod
    def _condition(self, text: Wording) -> str: ...

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.then if self._holds(ctx, hero) else self.otherwise, hero)

    def describe(self, text: Wording) -> str:
        if text._is_group:
            return text._for_each(self)
        condition = self._condition(text)
        then = text._after_mention(self.then) if text.hero in condition else text.effects(self.then)
        if self.otherwise and isinstance(then, Conditional):
            then = f"({then})"  # Or "otherwise" would seem to answer the inner condition.
        clause = text.say("{condition}, {effects}", condition=condition, effects=then)
        if self.otherwise:
            otherwise = text.effects(self.otherwise)
            clause = text.say("{clause}; otherwise {effects}", clause=clause, effects=otherwise)
        return Conditional(clause)


@frozen
class Chance(_Branch):
    """Roll for each hero reached: ``then`` on a face of ``chance`` or less, or ``otherwise``."""

    tag = "chance"
    chance: int = field(validator=integer(1, 6))
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.chance(self.chance)

    def _condition(self, text: Wording) -> str:
        return text._on_roll(self.chance)


@frozen
class IfLife(_Branch):
    """Run ``then`` on a hero with ``at_most`` that much life, or ``otherwise``."""

    tag = "if_life"
    at_most: int = field(validator=integer())
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.hero(hero).life <= self.at_most

    def _condition(self, text: Wording) -> str:
        return text.say("if {hero} has {life} life or less", life=self.at_most)


@frozen
class IfAlly(_Branch):
    """Run ``then`` on a hero of the card's own side, or ``otherwise``."""

    tag = "if_ally"
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return hero.player == ctx.player

    def _condition(self, text: Wording) -> str:
        return text.say("if {hero} is an ally")


@frozen
class IfStatus(_Branch):
    """Run ``then`` on a hero to which an equal status has been applied, or ``otherwise``."""

    tag = "if_status"
    status: Status = field(validator=instance(Status))
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return any(held.status == self.status for held in ctx.hero(hero).statuses)

    def _condition(self, text: Wording) -> str:
        return text.say("if {status}", status=text.status(self.status))


class Who(StrEnum):
    """Whom :class:`To` reaches, as seen by the card's player. Nobody is chosen or marked.

    ``SELF`` is the hero whose card it is. ``OTHER_`` leaves out the hero that the effect had
    reached. ``WEAKEST_`` is the one with the least life, the first by rule 9.6 in a tie.
    """

    SELF = auto()
    ALL_ALLIES = auto()
    ALL_ENEMIES = auto()
    OTHER_ALLIES = auto()
    OTHER_ENEMIES = auto()
    WEAKEST_ALLY = auto()
    WEAKEST_ENEMY = auto()


_FRIENDLY = (Who.ALL_ALLIES, Who.OTHER_ALLIES, Who.WEAKEST_ALLY)
_OTHERS = (Who.OTHER_ALLIES, Who.OTHER_ENEMIES)
_WEAKEST = (Who.WEAKEST_ALLY, Who.WEAKEST_ENEMY)


@frozen
class To(Effect):
    """Run effects on other heroes than the one reached."""

    tag = "to"
    who: Who = field(validator=instance(Who))
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, *self._heroes(ctx, hero))

    def _heroes(self, ctx: Context, reached: Slot) -> list[Slot] | tuple[Slot, ...]:
        if self.who is Who.SELF:
            return () if ctx.owner is None else (ctx.owner,)
        side = ctx.living(ctx.player if self.who in _FRIENDLY else 1 - ctx.player)
        if self.who in _OTHERS:
            return [hero for hero in side if hero != reached]
        if self.who in _WEAKEST:
            return sorted(side, key=lambda hero: ctx.hero(hero).life)[:1]
        return side

    def describe(self, text: Wording) -> str:
        if text._is_group:
            return text._for_each(self)
        return text._about(self.who).effects(self.effects)
