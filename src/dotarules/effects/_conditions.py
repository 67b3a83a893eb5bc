"""Conditions: whether."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar, Literal

from attrs import field, frozen

from .._grammar.clauses import Compound, grouped
from .._model.checks import card_id, each, optional
from .._model.context import Context
from .._model.message import Message
from .._model.queries import Condition
from .._model.references import names
from .._model.values import Slot
from ._fields import HOW_MUCH, WHETHER, WHOM, condition_list
from ._measures import HowMuch, Stat, so_many
from ._parties import Whom, subject
from ._qualities import Whether, denial
from ._scope import Scope, _Scoped
from ._selectors import any_of

if TYPE_CHECKING:
    from .._grammar.wording import Wording


@frozen
class Compare(Condition):
    """An amount is ``at_least`` one amount, ``at_most`` another, or both."""

    tag = "compare"
    amount: HowMuch = field(validator=HOW_MUCH)
    at_least: HowMuch | None = field(default=None, validator=optional(HOW_MUCH))
    at_most: HowMuch | None = field(default=None, validator=optional(HOW_MUCH))

    def __attrs_post_init__(self) -> None:
        if self.at_least is None and self.at_most is None:
            raise ValueError(Message("at_least or at_most must be given"))

    def holds(self, ctx: Context, hero: Slot) -> bool:
        amount = ctx.measure(self.amount, hero)
        if self.at_least is not None and amount < ctx.measure(self.at_least, hero):
            return False
        return self.at_most is None or amount <= ctx.measure(self.at_most, hero)

    def describe(self, text: Wording) -> str:
        return self._clause(text, true=True)

    def deny(self, text: Wording) -> str:
        both = self.at_least is not None and self.at_most is not None
        return Condition.deny(self, text) if both else self._clause(text, true=False)

    def _clause(self, text: Wording, true: bool) -> str:
        bounds = [x for x in (self.at_least, self.at_most) if x is not None]
        stat = self.amount
        plain = isinstance(stat, Stat) and len(bounds) == 1 and isinstance(bounds[0], int)
        if plain and isinstance(stat, Stat) and isinstance(bounds[0], int):
            words = [so_many(text, bounds[0], stat)]
        else:
            words = [grouped(text.amount(bound)) for bound in bounds]
        if len(words) == 2:
            bound = text.say("from {least} to {most}", least=words[0], most=words[1])
        elif self.at_least is not None:
            bound = (
                text.say("at least {n}", n=words[0])
                if true
                else text.say("less than {n}", n=words[0])
            )
        else:
            bound = (
                text.say("at most {n}", n=words[0])
                if true
                else text.say("more than {n}", n=words[0])
            )
        if plain:
            return text.say("{hero} has {bound}", bound=bound)
        return text.say("{amount} is {bound}", amount=text.amount(self.amount), bound=bound)


@frozen
class Is(Condition):
    """A condition holds for another hero than the one reached. For several, one is enough."""

    tag = "is"
    condition: Whether = field(validator=WHETHER)
    who: Whom = field(validator=WHOM)

    def holds(self, ctx: Context, hero: Slot) -> bool:
        for other in ctx.select(self.who, hero):  # noqa: SIM110 (a generator takes twice as long)
            if ctx.holds(self.condition, other):
                return True
        return False

    def describe(self, text: Wording) -> str:
        them = subject(text, self.who)
        if not them.is_group:
            return them.part(self.condition)
        clause = them.about(them.say("that hero")).part(self.condition)
        someone = any_of(text, self.who)
        if predicate := them.about(them.say("that hero"))._predicate(clause):
            return f"{someone} {predicate}"
        return Compound(text.say("for {hero}, {clause}", hero=someone, clause=clause))

    def deny(self, text: Wording) -> str:
        them = subject(text, self.who)
        return Condition.deny(self, text) if them.is_group else denial(them, self.condition)


@frozen
class Has(Condition):
    """The hero holds an item, or has learned an ability."""

    tag = "has"
    card: str = field(validator=card_id, metadata=names("card", weak=True))

    def holds(self, ctx: Context, hero: Slot) -> bool:
        seen = ctx._read(hero)
        return any(card.id == self.card for card in (*seen.items, *seen.learned))

    def describe(self, text: Wording) -> str:
        return text.say("{hero} has {card}", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        return text.say("{hero} does not have {card}", card=text.name(self.card))


@frozen
class Under(Condition):
    """Some status from an ability or an item is in force on the hero."""

    tag = "under"
    card: str = field(validator=card_id, metadata=names("card", weak=True))

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx._is_under(hero, self.card)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is affected by {card}", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        return text.say("{hero} is not affected by {card}", card=text.name(self.card))


@frozen
class Ready(Condition):
    """An ability or an item is not cooling down for the hero."""

    tag = "ready"
    card: str = field(validator=card_id, metadata=names("card", weak=True))

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return self.card not in ctx._read(hero).cooldowns

    def describe(self, text: Wording) -> str:
        if text._is_own(self.card):
            return text.say("this card is ready")
        return text.say("{hero} has {card} ready", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        if text._is_own(self.card):
            return text.say("this card is cooling down")
        return text.say("{hero} has {card} cooling down", card=text.name(self.card))


@frozen
class Not(_Scoped, Condition):
    """A condition is false."""

    tag = "not"
    condition: Whether = field(validator=WHETHER)

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return not ctx.holds(self.condition, hero)

    def describe(self, text: Wording) -> str:
        return denial(text, self.condition)

    def deny(self, text: Wording) -> str:
        return text.part(self.condition)

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope & ~Scope.ENDING  # At almost any moment, an event has not just happened.


@frozen
class _Several(Condition):
    conditions: tuple[Whether, ...] = field(
        converter=condition_list, validator=each(WHETHER, at_least=1)
    )

    #: What joins them, and what joins their denials.
    _conjunctions: ClassVar[tuple[Literal["and", "or"], Literal["and", "or"]]]

    @abstractmethod
    def holds(self, ctx: Context, hero: Slot) -> bool: ...

    def describe(self, text: Wording) -> str:
        return _joined(text, [text.part(x) for x in self.conditions], self._conjunctions[0])

    def deny(self, text: Wording) -> str:
        return _joined(text, [denial(text, x) for x in self.conditions], self._conjunctions[1])


def _joined(text: Wording, clauses: list[str], conjunction: Literal["and", "or"]) -> str:
    if len(clauses) == 1:
        return clauses[0]
    first, *others = map(grouped, clauses)
    if all(map(text._predicate, [first, *others])):
        others = [text._predicate(clause) for clause in others]
    return Compound(text.join([first, *others], conjunction))


@frozen
class AllOf(_Several):
    """Every one of some conditions holds. It stops at the first that does not."""

    tag = "all_of"
    _conjunctions = ("and", "or")

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return all(ctx.holds(condition, hero) for condition in self.conditions)


@frozen
class AnyOf(_Several):
    """At least one of some conditions holds. It stops at the first that does."""

    tag = "any_of"
    _conjunctions = ("or", "and")

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return any(ctx.holds(condition, hero) for condition in self.conditions)
