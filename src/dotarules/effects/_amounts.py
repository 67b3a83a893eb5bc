"""Amounts: how much."""

from collections.abc import Sequence
from typing import Annotated, Final

from attrs import field, frozen

from .._model.checks import Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.values import Slot
from .._model.walking import walk
from .._model.wording import Clause, Wording
from .._model.words import Amount, HowMuch, Scope, Stat
from ._selectors import Whom

_SPENT: Final = {
    Stat.MANA: N_("all the mana {spends}"),
    Stat.COUNTERS: N_("the counters {spends}"),
    Stat.RED_COUNTERS: N_("the red counters {spends}"),
    Stat.GREEN_COUNTERS: N_("the green counters {spends}"),
}


@frozen
class Die(Amount):
    """The face of a die. It is rolled each time that it is read: use :class:`Let` to keep it."""

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.roll()

    def describe(self, text: Wording) -> str:
        return text.say("a die roll")

    def scope_needed(self) -> Scope:
        return Scope.DICE


@frozen
class ThatMuch(Amount):
    """The number at hand: the damage or healing that a status is answering, or a :class:`Let`'s."""

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.occasion.that_much

    def describe(self, text: Wording) -> str:
        return text.role("that_much")

    def scope_needed(self) -> Scope:
        return Scope.THAT_MUCH


@frozen
class Spent(Amount):
    """All of a hero's mana, or its counters of one sort. Reading it takes them away.

    A defeated hero spends nothing.
    """

    what: Annotated[Stat, Limit(choices=tuple(_SPENT))]

    def measure(self, ctx: Context, hero: Slot) -> int:
        held = ctx.measure(self.what, hero) if hero in ctx.living() else 0
        ctx.gain(hero, self.what, -held)
        return held

    def describe(self, text: Wording) -> str:
        spender = text.say("{hero} spends")
        return text.say(_SPENT[self.what], spends=text.pronoun(spender) if text.named else spender)

    def scope_needed(self) -> Scope:
        return Scope.DICE


@frozen
class The(Amount):
    """An amount read from another hero than the one reached. For several, it is their total."""

    amount: HowMuch
    of: Whom

    def measure(self, ctx: Context, hero: Slot) -> int:
        return sum([ctx.measure(self.amount, other) for other in ctx.select(self.of, hero)])

    def describe(self, text: Wording) -> str:
        them = text.about(self.of)
        if not them.is_group:
            return them.but(named=text.named and them.hero == text.hero).amount(self.amount)
        words = text.grouped(them.one().but(named=isinstance(self.amount, int)).amount(self.amount))
        return Clause(them.say("{amount} for {hero}", amount=words), compound=True)


@frozen
class Percent(Amount):
    """A percentage of an amount, rounded down. 200 doubles it."""

    percent: Annotated[int, Limit(1, 10_000)]
    of: HowMuch

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self.of, hero) * self.percent // 100

    def describe(self, text: Wording) -> str:
        amount = text.grouped(text.amount(self.of))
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
        if any(isinstance(word, The) for word in walk(amount)):
            text = text.but(named=False, hero=text.one().hero)
    return words


def _amount_list(amounts: Sequence[HowMuch]) -> tuple[HowMuch, ...]:
    return tuple(amounts)


@frozen
class Sum(Amount):
    """Two or more amounts added up."""

    amounts: Annotated[tuple[HowMuch, ...], Limit(2)] = field(converter=_amount_list)

    def measure(self, ctx: Context, hero: Slot) -> int:
        return sum([ctx.measure(amount, hero) for amount in self.amounts])

    def describe(self, text: Wording) -> str:
        words, *others = map(text.grouped, _in_turn(text, *self.amounts))
        for other in others:
            words = text.say("{first} plus {last}", first=words, last=other)
        return Clause(words, compound=True)


@frozen
class Difference(Amount):
    """How far an amount is above another. It is never below 0."""

    amount: HowMuch
    minus: HowMuch

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self.amount, hero) - ctx.measure(self.minus, hero)

    def describe(self, text: Wording) -> str:
        first, last = map(text.grouped, _in_turn(text, self.amount, self.minus))
        return Clause(text.say("{first} minus {last}", first=first, last=last), compound=True)


@frozen
class Cap(Amount):
    """An amount, but no more than another."""

    amount: HowMuch
    at: HowMuch

    def measure(self, ctx: Context, hero: Slot) -> int:
        return min(ctx.measure(self.amount, hero), ctx.measure(self.at, hero))

    def describe(self, text: Wording) -> str:
        amount, most = _in_turn(text, self.amount, self.at)
        return Clause(
            text.say("{amount} (at most {most})", amount=amount, most=most), compound=True
        )
