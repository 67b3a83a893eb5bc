"""Effects that decide whether other effects happen, how often, and to whom."""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from .._model.checks import Face, Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.limits import MAX_REPEATS
from .._model.values import RollPurpose, Slot
from .._model.wording import Clause, Wording
from .._model.words import Amount, Effect, HowMuch, Scope, effect_list
from ._amounts import Die, rate_of
from ._conditions import Whether
from ._selectors import Who, Whom, any_of, is_found_anew

SomeEffects: TypeAlias = Annotated[tuple[Effect, ...], Limit(1)]


def succeeds(
    ctx: Context, chance: HowMuch, hero: Slot, purpose: RollPurpose = RollPurpose.EFFECT
) -> bool:
    """Roll for a chance that may be an amount. At 0 it fails with no die."""
    faces = chance if type(chance) is int else min(ctx.measure(chance, hero), 6)
    return faces > 0 and ctx.chance(faces, purpose)


def _named_once(text: Wording, effects: tuple[Effect, ...]) -> str:
    """Write effects that start with one hero, and then call it "that hero". It may give nothing."""
    one = text.but(hero=text.say("that hero"))
    if text.is_group or not (clause := one.effects(effects)).startswith(f"{one.hero} "):
        return ""
    words = clause.replace(one.hero, text.hero, 1)
    return Clause(words, apart=True, conditional=Clause.of(clause).conditional)


class Branch(Effect):
    """Runs ``then`` or ``otherwise`` on each hero that it reaches."""

    __slots__ = ()
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...]

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not self.then and not self.otherwise:
            raise ValueError(N_("then and otherwise must not both be empty"))

    def reaches_others(self) -> bool:
        return any(effect.reaches_others() for effect in self.then + self.otherwise)


@frozen
class If(Branch):
    """Run ``then`` on a hero for which a condition holds, or ``otherwise``."""

    condition: Whether
    then: tuple[Effect, ...] = field(converter=effect_list)
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.then if ctx.holds(self.condition, hero) else self.otherwise, hero)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        condition = text.say("if {condition}", condition=text.part(self.condition))
        return text.branch(condition, self.then, self.otherwise)


@frozen
class Chance(Branch):
    """Roll for each hero reached: ``then`` on a face of ``chance`` or less, or ``otherwise``."""

    chance: Face | Amount
    then: tuple[Effect, ...] = field(converter=effect_list)
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.then if succeeds(ctx, self.chance, hero) else self.otherwise, hero)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        return text.but(rolled=True).branch(text.roll(self.chance), self.then, self.otherwise)


@frozen
class To(Effect):
    """Run effects on the heroes that a selector finds, in place of the one reached.

    It happens for each hero reached, or with ``once`` only for the first.
    """

    who: Whom
    effects: SomeEffects = field(converter=effect_list)
    once: bool = False

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, *ctx.select(self.who, hero))

    def describe(self, text: Wording) -> str:
        if text.is_group and (text.separately or not self.once):
            return text.for_each([self])
        if text.is_group:
            text = text.about(text.say("the first hero reached"), side=text.side)
        them = text.about(self.who).but(redirected=True)
        clause = them.effects(self.effects)
        if is_found_anew(self.who) and clause.count(them.hero) > 1:
            # It is found once, though what found it may change.
            return _named_once(them, self.effects) or them.for_each(self.effects)
        if self.who is not Who.SELF and them.hero == text.hero:
            return Clause(clause, apart=True)  # It is found again, and may be another hero.
        return clause

    def reaches_others(self) -> bool:
        return True

    def happens_once(self) -> bool:
        return self.once

    def times_run(self) -> int:
        return self.who.times_run()


@frozen
class Let(Effect):
    """Read an amount once, and run effects in which :class:`ThatMuch` stands for it."""

    amount: HowMuch
    effects: SomeEffects = field(converter=effect_list)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        outer = ctx.occasion
        ctx.occasion = outer.of(ctx.measure(self.amount, hero))
        ctx.run(self.effects, hero)
        ctx.occasion = outer

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        outer = text.role("that_much")
        template, name = N_("roll a die: {effects}"), text.say("the result")
        if self.amount != Die() or outer == name:
            template = N_("with {x} as {amount}, {effects}")
            name = Clause({"X": "Y", "Y": "Z"}.get(outer, "X"), numeral=True)
        effects = text.with_role("that_much", name).effects(self.effects)
        clause = text.say(template, x=name, amount=text.amount(self.amount), effects=effects)
        return Clause(clause, apart=True, conditional=Clause.of(effects).conditional)

    def reaches_others(self) -> bool:
        return any(effect.reaches_others() for effect in self.effects)

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope | Scope.THAT_MUCH if field == "effects" else scope


@frozen
class Repeat(Effect):
    """Run effects some number of ``times``, at most 20.

    With ``next``, each time after the first is on the first hero that it finds from the one before.
    The repeats stop if it finds nobody.
    """

    times: Annotated[int, Limit(1, MAX_REPEATS)] | Amount
    effects: SomeEffects = field(converter=effect_list)
    next: Whom | None = None

    def resolve(self, ctx: Context, hero: Slot) -> None:
        for done in range(min(ctx.measure(self.times, hero), MAX_REPEATS)):
            if done and self.next is not None:
                if not (found := ctx.select(self.next, hero)):
                    return
                hero = found[0]
            ctx.run(self.effects, hero)

    def describe(self, text: Wording) -> str:
        times = text.plural("{n} time", "{n} times", self.times)
        times = text.say("twice") if self.times == 2 else times
        effects = text.but(repeats=True).effects(self.effects)
        is_short = len(self.effects) == 1 and not Clause.of(effects).lasting[1]
        if self.next is None and type(self.times) is int and is_short and text.predicate(effects):
            clause = text.say("{effects} {times} in a row", times=times, effects=effects)
        elif text.is_group:
            return text.for_each([self])
        elif self.next is None and (rate := rate_of(text, self.times)) and rate[0] == 1:
            clause = text.say("once {each}, {effects}", each=rate[1], effects=effects)
        elif self.next is None:
            clause = text.say("do this {times}: {effects}", times=times, effects=effects)
        elif text.predicate(effects):
            clause = text.say(
                "{effects}, and this moves on to {next} until it has happened {times}",
                effects=effects,
                next=any_of(text, self.next),
                times=times,
            )
        elif first := _named_once(text.but(repeats=True), self.effects):
            clause = text.say(
                "{effects}; all this moves on to {next} until it has happened {times}",
                effects=first,
                next=any_of(text, self.next),
                times=times,
            )
        else:
            clause = text.say(
                "{times} in all, first for {hero} and then for {next}, {effects}",
                effects=text.but(hero=text.say("that hero"), repeats=True).effects(self.effects),
                next=any_of(text, self.next),
                times=times,
            )
        return Clause(clause, apart=True, conditional=Clause.of(effects).conditional)

    def reaches_others(self) -> bool:
        return self.next is not None or any(effect.reaches_others() for effect in self.effects)

    def times_run(self) -> int:
        return self.times if isinstance(self.times, int) else 1
