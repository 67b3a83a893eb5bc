"""Amounts: how much."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from .._grammar.clauses import Compound, grouped
from .._grammar.terms import N_
from .._model.checks import each, instance, integer, one_of
from .._model.context import Context
from .._model.queries import Amount
from .._model.roles import parts
from .._model.values import Slot
from ._fields import HOW_MUCH, WHOM, amount_list
from ._measures import HowMuch, Stat
from ._parties import Whom, subject
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


_SPENT: Final = {
    Stat.MANA: N_("all the mana {spends}"),
    Stat.COUNTERS: N_("the counters {spends}"),
    Stat.RED_COUNTERS: N_("the red counters {spends}"),
    Stat.GREEN_COUNTERS: N_("the green counters {spends}"),
}


@frozen
class Die(_Scoped, Amount):
    """The face of a die. It is rolled each time that it is read: use :class:`Let` to keep it."""

    tag = "die"

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.roll()

    def describe(self, text: Wording) -> str:
        return text.say("a die roll")

    def _needs(self) -> Scope:
        return Scope.DICE


@frozen
class ThatMuch(_Scoped, Amount):
    """The number at hand: the damage or healing that a status is answering, or a :class:`Let`'s."""

    tag = "that_much"

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx._occasion.that_much

    def describe(self, text: Wording) -> str:
        return text._role("that_much")[0]

    def _needs(self) -> Scope:
        return Scope.THAT_MUCH


@frozen
class Spent(_Scoped, Amount):
    """All of a hero's mana, or its counters of one sort. Reading it takes them away."""

    tag = "spent"
    what: Stat = field(validator=[instance(Stat), one_of(*_SPENT)])

    def measure(self, ctx: Context, hero: Slot) -> int:
        held = ctx.measure(self.what, hero)
        self.what._shift(ctx, hero, -held)
        return held

    def describe(self, text: Wording) -> str:
        spender = text.say("{hero} spends")
        return text.say(_SPENT[self.what], spends=text.pronoun(spender) if text._named else spender)

    def _needs(self) -> Scope:
        return Scope.DICE


@frozen
class The(Amount):
    """An amount read from another hero than the one reached. For several, it is their total."""

    tag = "the"
    amount: HowMuch = field(validator=HOW_MUCH)
    of: Whom = field(validator=WHOM)

    def measure(self, ctx: Context, hero: Slot) -> int:
        return sum([ctx.measure(self.amount, other) for other in ctx.select(self.of, hero)])

    def describe(self, text: Wording) -> str:
        them = subject(text, self.of)
        if not them.is_group:
            return them._but(_named=text._named and them.hero == text.hero).amount(self.amount)
        one = them.about(text.say("that hero"))._but(_named=isinstance(self.amount, int))
        words = grouped(one.amount(self.amount))
        return Compound(them.say("{amount} for {hero}", amount=words))


@frozen
class Percent(Amount):
    """A percentage of an amount, rounded down. 200 doubles it."""

    tag = "percent"
    percent: int = field(validator=integer(1, 10000))
    of: HowMuch = field(validator=HOW_MUCH)

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self.of, hero) * self.percent // 100

    def describe(self, text: Wording) -> str:
        amount = grouped(text.amount(self.of))
        if self.percent == 50:
            return text.say("half of {amount}", amount=amount)
        if self.percent == 200:
            return text.say("twice {amount}", amount=amount)
        if self.percent % 100 == 0 and self.percent > 200:
            return text.say("{n} times {amount}", n=self.percent // 100, amount=amount)
        return text.say("{percent} of {amount}", percent=text.percent(self.percent), amount=amount)


def _in_turn(text: Wording, *amounts: HowMuch) -> list[str]:
    """Write several amounts. Once one has named another hero, "its" would be unclear."""
    words = []
    for amount in amounts:
        words.append(text.amount(amount))
        if any(isinstance(part, The) for part in parts(amount)):
            text = text._but(
                _named=False, hero=text.say("that hero") if text.is_group else text.hero
            )
    return words


@frozen
class Sum(Amount):
    """Two or more amounts added up."""

    tag = "sum"
    amounts: tuple[HowMuch, ...] = field(
        converter=amount_list, validator=each(HOW_MUCH, at_least=2)
    )

    def measure(self, ctx: Context, hero: Slot) -> int:
        return sum([ctx.measure(amount, hero) for amount in self.amounts])

    def describe(self, text: Wording) -> str:
        words, *others = map(grouped, _in_turn(text, *self.amounts))
        for other in others:
            words = text.say("{first} plus {last}", first=words, last=other)
        return Compound(words)


@frozen
class Difference(Amount):
    """How far an amount is above another. It is never below 0."""

    tag = "difference"
    amount: HowMuch = field(validator=HOW_MUCH)
    minus: HowMuch = field(validator=HOW_MUCH)

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self.amount, hero) - ctx.measure(self.minus, hero)

    def describe(self, text: Wording) -> str:
        first, last = map(grouped, _in_turn(text, self.amount, self.minus))
        return Compound(text.say("{first} minus {last}", first=first, last=last))


@frozen
class Cap(Amount):
    """An amount, but no more than another."""

    tag = "cap"
    amount: HowMuch = field(validator=HOW_MUCH)
    at: HowMuch = field(validator=HOW_MUCH)

    def measure(self, ctx: Context, hero: Slot) -> int:
        return min(ctx.measure(self.amount, hero), ctx.measure(self.at, hero))

    def describe(self, text: Wording) -> str:
        amount, most = _in_turn(text, self.amount, self.at)
        return Compound(text.say("{amount} (at most {most})", amount=amount, most=most))
