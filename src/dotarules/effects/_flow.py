"""Effects that decide whether other effects happen, and to whom."""

from __future__ import annotations

from abc import abstractmethod
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._grammar.clauses import Clause
from .._model.checks import each, instance, integer
from .._model.roles import Context, Effect, Status, _Relay, effect_list, reaches_others
from .._model.values import Slot
from ._statuses import Invisible, Silence, Stun

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class _Branch(_Relay):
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

    def _reaches_others(self) -> bool:
        return any(map(reaches_others, self.then + self.otherwise))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.then if self._holds(ctx, hero) else self.otherwise, hero)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        return self._within(text).branch(self._condition(text), self.then, self.otherwise)

    def _within(self, text: Wording) -> Wording:
        """Give the wording of the two branches."""
        return text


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
        return text.roll(self.chance)

    def _within(self, text: Wording) -> Wording:
        return text._but(_rolled=True)


@frozen
class IfLife(_Branch):
    """Run ``then`` on a hero with ``at_most`` that much life, or ``otherwise``."""

    tag = "if_life"
    at_most: int = field(validator=integer())
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx._read(hero).life <= self.at_most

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
        if isinstance(self.status, Stun | Silence | Invisible):
            has = text.status(self.status)
        else:
            # Quoted, since only this very status will do, and not another with the same result.
            bearer = text.about(text.say("the bearer"), side=text.side)
            clause = bearer.status(self.status)
            quoted = bearer._predicate(clause) or str(clause)
            has = text.say('{hero} has the status "{status}"', status=quoted)
        return text.say("if {status} (not counting auras and passives)", status=has)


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
class To(_Relay):
    """Run effects on other heroes than the one reached."""

    tag = "to"
    who: Who = field(validator=instance(Who))
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, *self._heroes(ctx, hero))

    def _reaches_others(self) -> bool:
        return True

    def _heroes(self, ctx: Context, reached: Slot) -> list[Slot] | tuple[Slot, ...]:
        if self.who is Who.SELF:
            return (ctx.owner,) if ctx.owner is not None and ctx._read(ctx.owner).alive else ()
        side = ctx.living(ctx.player if self.who in _FRIENDLY else 1 - ctx.player)
        if self.who in _OTHERS:
            return [hero for hero in side if hero != reached]
        if self.who in _WEAKEST:
            return sorted(side, key=lambda hero: ctx._read(hero).life)[:1]
        return side

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        them = text.about(self.who)._but(_redirected=True)
        clause = them.effects(self.effects)
        if self.who in _WEAKEST and clause.count(them.hero) > 1:
            return them.for_each(self.effects)  # It is found once, though its life may change.
        if self.who is not Who.SELF and them.hero == text.hero:
            return Clause(clause, apart=True)  # It is found again, and may be another hero.
        return clause
