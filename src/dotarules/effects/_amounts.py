"""Amounts: how much."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from attrs import field, frozen

from .._model.checks import Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.limits import MAX_PAST
from .._model.values import Slot
from .._model.walking import walk
from .._model.wording import Clause, Wording
from .._model.words import Amount, Counters, HowMuch, Scope, Stat, are_counters
from ._selectors import Who, Whom, counted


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

    what: Annotated[Stat, Limit(choices=(Stat.MANA, Stat.COUNTERS))] | Counters

    def measure(self, ctx: Context, hero: Slot) -> int:
        held = ctx.measure(self.what, hero) if hero in ctx.living() else 0
        ctx.gain(hero, self.what, -held)
        return held

    def describe(self, text: Wording) -> str:
        spender = text.say("{hero} spends")
        spends = text.pronoun(spender) if text.named else spender
        if self.what is Stat.MANA:
            return text.say("all the mana {spends}", spends=spends)
        return text.say("the {counters} {spends}", counters=text.term(self.what), spends=spends)

    def scope_needed(self) -> Scope:
        return Scope.DICE


@frozen
class Printed(Amount):
    """One of the numbers on a hero's card, with no bonus. A bonus may depend on it."""

    what: Literal["life", "attack", "defense", "magic_attack", "magic_defense", "mana"]

    def measure(self, ctx: Context, hero: Slot) -> int:
        return int(getattr(ctx.card_of(hero).stats, self.what))

    def describe(self, text: Wording) -> str:
        what = text.term(Stat(self.what))
        if text.named:
            return text.say("its printed {what}", what=what)
        return text.say("{hero}'s printed {what}", what=what)


@frozen
class PastLife(Amount):
    """A hero's life as an earlier round began, or with 0 as this one did.

    Before round 1 it is the life that the hero began with.
    """

    rounds_ago: Annotated[int, Limit(0, MAX_PAST)] = 1

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.life(hero, self.rounds_ago)

    def moment(self, text: Wording) -> str:
        """Name the moment that it looks back to."""
        if self.rounds_ago > 1:
            return text.say("the start of {n} rounds ago", n=self.rounds_ago)
        if self.rounds_ago:
            return text.say("the start of last round")
        return text.say("the start of this round")

    def describe(self, text: Wording) -> str:
        had = text.say("{hero} had at {moment}", moment=self.moment(text))
        return text.say("the life that {had}", had=text.pronoun(had) if text.named else had)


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
        if self.amount == 1 and (heroes := counted(text, self.of)):
            return text.say("the number of {heroes}", heroes=heroes)
        words = text.grouped(them.one().but(named=isinstance(self.amount, int)).amount(self.amount))
        return Clause(them.say("{amount} for {hero}", amount=words), compound=True)


@frozen
class Percent(Amount):
    """A percentage of an amount, rounded down. 200 doubles it."""

    percent: Annotated[int, Limit(1, 10_000)] | Amount
    of: HowMuch

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self.of, hero) * ctx.measure(self.percent, hero) // 100

    def describe(self, text: Wording) -> str:
        amount = text.grouped(text.amount(self.of))
        if self.percent == 50:
            return text.say("half of {amount}", amount=amount)
        if self.percent == 200:
            return text.say("twice {amount}", amount=amount)
        if isinstance(self.percent, int) and self.percent % 100 == 0 and self.percent > 200:
            return text.say("{n} times {amount}", n=self.percent // 100, amount=amount)
        return text.say("{percent} of {amount}", percent=text.percent(self.percent), amount=amount)


def rate_of(text: Wording, amount: HowMuch) -> tuple[int, str] | None:
    """Split an amount that counts things into a number and words such as "for each enemy"."""
    match amount:
        case Percent(int(percent), of) if percent % 100 == 0 and (rate := rate_of(text, of)):
            return rate[0] * percent // 100, rate[1]
        case The(inner, of) if not (them := text.about(of)).is_group:
            return rate_of(them.but(named=text.named and them.hero == text.hero), inner)
        case The(int(number), of):
            plain = isinstance(of, Who)
            return number, text.about(of).say(
                N_("for {hero} still standing") if plain else N_("for {hero}")
            )
        case Spent(what) if are_counters(what):
            holder = text.say("{hero} spends")
        case Counters() | Stat.COUNTERS as what:
            holder = text.say("{hero} has")
        case _:
            return None
    holder = text.pronoun(holder) if text.named else holder
    return 1, text.say("for each {unit} that {holder}", unit=text.unit(what), holder=holder)


def in_figures(text: Wording, amount: HowMuch, clause: Callable[[int | str], str]) -> str:
    """Write a clause that needs a numeral. Give nothing if the amount cannot be put as one."""
    text = text.but(named=True)
    if rate := rate_of(text, amount):
        return Clause(f"{clause(rate[0])} {rate[1]}", open_ended=True)
    words = text.amount(amount)
    return clause(amount if type(amount) is int else words) if Clause.of(words).numeral else ""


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
        if isinstance(self.amount, PastLife) and self.minus is Stat.LIFE:
            lost = text.say("{hero} has lost since {moment}", moment=self.amount.moment(text))
            return text.say("the life that {had}", had=text.pronoun(lost) if text.named else lost)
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
