"""Selectors: who."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from attrs import field, frozen

from .._grammar.clauses import grouped
from .._grammar.terms import N_, ONE_OF
from .._model.context import Context
from .._model.queries import Selector
from .._model.values import Slot
from ._fields import HOW_MUCH, WHETHER, WHOM
from ._measures import HowMuch, Stat, noun
from ._parties import Role, Who, Whom, subject
from ._qualities import Whether
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording

#: The words for any one hero of a group, and for a particular one.
_SINGLED_OUT: Final[dict[object, tuple[str, str]]] = {
    Who.ALL_ALLIES: (ONE_OF["all_allies"], N_("the ally")),
    Who.ALL_ENEMIES: (ONE_OF["all_enemies"], N_("the enemy")),
    Who.OTHER_ALLIES: (ONE_OF["other_allies"], N_("the other ally")),
    Who.OTHER_ENEMIES: (ONE_OF["other_enemies"], N_("the other enemy")),
    Role.EVERYONE: (N_("a hero"), N_("the hero")),
}


def any_of(text: Wording, whom: Whom, definite: bool = False) -> str:
    """Name a single hero of a group: "an enemy", or "the enemy" that further words pick out."""
    if isinstance(whom, Among):
        return whom._narrowed(text, any_of(text, whom.among, definite))
    if whom in _SINGLED_OUT:
        return text.say(_SINGLED_OUT[whom][definite])
    return subject(text, whom).hero


@frozen
class Among(Selector):
    """Those of some heroes for which a condition holds."""

    tag = "among"
    among: Whom = field(validator=WHOM)
    only_if: Whether = field(validator=WHETHER)

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        return [other for other in ctx.select(self.among, hero) if ctx.holds(self.only_if, other)]

    def describe(self, text: Wording) -> str:
        return self._narrowed(text, subject(text, self.among).hero)

    def _narrowed(self, text: Wording, heroes: str) -> str:
        one = text.about(text.say("that hero"))
        clause = one.part(self.only_if)
        if predicate := one._predicate(clause):
            return text.say("{heroes} that {predicate}", heroes=heroes, predicate=predicate)
        return text.say("{heroes} (if {condition})", heroes=heroes, condition=clause)


@frozen
class _Extreme(Selector):
    amount: HowMuch = field(validator=HOW_MUCH)
    among: Whom = field(validator=WHOM)

    is_group: ClassVar[bool] = False
    _sign: ClassVar[int]
    _words: ClassVar[tuple[str, str]]

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        heroes = ctx.select(self.among, hero)
        return sorted(heroes, key=lambda other: self._sign * ctx.measure(self.amount, other))[:1]

    def describe(self, text: Wording) -> str:
        one = any_of(text, self.among, definite=True)
        if isinstance(self.amount, Stat):
            return text.say(self._words[0], hero=one, what=noun(text, self.amount))
        amount = grouped(text.about(one)._but(_named=True).amount(self.amount))
        return text.say(self._words[1], hero=one, amount=amount)


@frozen
class Least(_Extreme):
    """The one of some heroes with the least of an amount, the first by rule 9.6 in a tie."""

    tag = "least"
    _sign = 1
    _words = (N_("{hero} with the least {what}"), N_("{hero} for which {amount} is lowest"))


@frozen
class Most(_Extreme):
    """The one of some heroes with the most of an amount, the first by rule 9.6 in a tie."""

    tag = "most"
    _sign = -1
    _words = (N_("{hero} with the most {what}"), N_("{hero} for which {amount} is highest"))


@frozen
class OneOf(_Scoped, Selector):
    """One of some heroes, by a die. No die is rolled for a single hero.

    The face is counted off along the heroes in the order of rule 9.6, starting again as needed.
    """

    tag = "one_of"
    is_group: ClassVar[bool] = False
    among: Whom = field(validator=WHOM)

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        heroes = ctx.select(self.among, hero)
        return heroes if len(heroes) < 2 else [heroes[(ctx.roll() - 1) % len(heroes)]]

    def describe(self, text: Wording) -> str:
        one = any_of(text, self.among)
        if isinstance(self.among, Among):
            return text.say("{hero} (picked by a die)", hero=one)
        return text.say("{hero} picked by a die", hero=one)

    def _needs(self) -> Scope:
        return Scope.DICE
