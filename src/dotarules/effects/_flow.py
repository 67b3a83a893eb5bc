"""Effects that decide whether other effects happen, and to whom."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._grammar.clauses import Clause, Numeral, is_conditional
from .._model.checks import each, instance, integer, optional, require_int
from .._model.context import Context
from .._model.limits import MAX_REPEATS
from .._model.queries import Selector
from .._model.roles import Effect, Status, _Relay, effect_list, reaches_others
from .._model.values import Slot
from ._fields import HOW_MUCH, WHETHER, WHOM
from ._measures import HowMuch
from ._parties import WEAKEST, Who, Whom, subject
from ._qualities import Whether
from ._scope import Scope, _Scoped
from ._selectors import any_of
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


@frozen
class If(_Branch):
    """Run ``then`` on a hero for which any condition holds, or ``otherwise``."""

    tag = "if"
    condition: Whether = field(validator=WHETHER)
    then: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect))
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.holds(self.condition, hero)

    def _condition(self, text: Wording) -> str:
        return text.say("if {condition}", condition=text.part(self.condition))


@frozen
class To(_Scoped, _Relay):
    """Run effects on other heroes than the one reached."""

    tag = "to"
    who: Who = field(validator=instance(Who))
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        heroes = self.who._select(ctx, hero)
        if heroes and ctx._read(heroes[0]).alive:  # The card's own hero may have fallen.
            ctx.run(self.effects, *heroes)

    def describe(self, text: Wording) -> str:
        return text.for_each([self]) if text.is_group else _passed_on(text, self.who, self.effects)

    def _reaches_others(self) -> bool:
        return True

    def _needs(self) -> Scope:
        return self.who._needs()

    def _repeats(self) -> int:
        return self.who._repeats()


@frozen
class For(_Scoped, _Relay):
    """Run effects on the heroes that any selector finds, as :class:`To` does for a :class:`Who`."""

    tag = "for"
    who: Whom = field(validator=WHOM)
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, *ctx.select(self.who, hero))

    def describe(self, text: Wording) -> str:
        return text.for_each([self]) if text.is_group else _passed_on(text, self.who, self.effects)

    def _reaches_others(self) -> bool:
        return True

    def _repeats(self) -> int:
        return self.who._repeats() if isinstance(self.who, _Scoped) else 1


def _passed_on(text: Wording, who: Whom, effects: Sequence[Effect]) -> str:
    them = subject(text, who)._but(_redirected=True)
    clause = them.effects(effects)
    found = who in WEAKEST or isinstance(who, Selector)
    if found and clause.count(them.hero) > 1:
        return them.for_each(effects)  # It is found once, though what found it may change.
    if who is not Who.SELF and them.hero == text.hero:
        return Clause(clause, apart=True)  # It is found again, and may be another hero.
    return clause


@frozen
class Let(_Scoped, _Relay):
    """Read an amount once, and run effects in which :class:`ThatMuch` stands for it."""

    tag = "let"
    amount: HowMuch = field(validator=HOW_MUCH)
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        outer = ctx._occasion
        ctx._occasion = outer.of(ctx.measure(self.amount, hero))
        ctx.run(self.effects, hero)
        ctx._occasion = outer

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        letter = Numeral({"X": "Y", "Y": "Z"}.get(text._role("that_much")[0], "X"))
        effects = text._with_role("that_much", letter).effects(self.effects)
        amount = text.amount(self.amount)
        clause = text.say(
            "with {x} as {amount}, {effects}", x=letter, amount=amount, effects=effects
        )
        return Clause(clause, apart=True, conditional=is_conditional(effects))

    def _reaches_others(self) -> bool:
        return any(map(reaches_others, self.effects))

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope | Scope.THAT_MUCH if name == "effects" else scope


@frozen
class Repeat(_Scoped, _Relay):
    """Run effects some number of ``times``, at most 20.

    With ``next``, each time after the first is on the first hero that it finds from the one before.
    The repeats stop if it finds nobody.
    """

    tag = "repeat"
    times: HowMuch = field(validator=HOW_MUCH)
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))
    next: Whom | None = field(default=None, validator=optional(WHOM))

    def __attrs_post_init__(self) -> None:
        if isinstance(self.times, int):
            require_int("times", self.times, 1, MAX_REPEATS)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        for done in range(min(ctx.measure(self.times, hero), MAX_REPEATS)):
            if done and self.next is not None:
                if not (found := ctx.select(self.next, hero)):
                    return
                hero = found[0]
            ctx.run(self.effects, hero)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        if self.times == 2:
            times = text.say("twice")
        elif isinstance(self.times, int):
            times = text.plural("{n} time", "{n} times", self.times)
        else:
            times = text.say("as many times as {amount}", amount=text.amount(self.times))
        effects = text._but(_repeats=True).effects(self.effects)
        if self.next is None:
            clause = text.say("{times} in a row, {effects}", times=times, effects=effects)
        elif text._predicate(effects):
            clause = text.say(
                "{effects}, and this moves on to {next} until it has happened {times}",
                effects=effects,
                next=any_of(text, self.next),
                times=times,
            )
        else:
            clause = text.say(
                "{times} in all, first for {hero} and then for {next}, {effects}",
                effects=text._but(hero=text.say("that hero"), _repeats=True).effects(self.effects),
                next=any_of(text, self.next),
                times=times,
            )
        return Clause(clause, apart=True, conditional=is_conditional(effects))

    def _reaches_others(self) -> bool:
        return self.next is not None or any(map(reaches_others, self.effects))

    def _repeats(self) -> int:
        return self.times if isinstance(self.times, int) else 1
