"""Selectors: who."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import ClassVar, Final, TypeAlias

import attrs
from attrs import frozen

from .._model.context import Context
from .._model.errors import N_
from .._model.values import Slot
from .._model.walking import walk
from .._model.wording import Wording
from .._model.words import Condition, Counters, HowMuch, Scope, Selector, Stat


class Who(Selector, StrEnum):
    """The heroes that have a plain name. Allies and enemies are those of the card's player.

    ``SELF`` is the hero whose card it is. ``OTHER_ALLIES`` and ``OTHER_ENEMIES`` leave out the hero
    that the effect had reached, and ``ITS_ALLIES`` are the rest of that hero's own team.
    ``WEAKEST_`` is the one with the least life, the first by rule 9.6 in a tie.

    ``CHOSEN`` is the card's target, and ``BEARER`` the hero that a status is on. In a trigger,
    ``ACTOR`` is the hero that the event is about. ``OTHER`` is the other party to an event or a
    hit: the attacker, the victim, the caster.
    """

    SELF = auto()
    ALL_ALLIES = auto()
    ALL_ENEMIES = auto()
    OTHER_ALLIES = auto()
    OTHER_ENEMIES = auto()
    WEAKEST_ALLY = auto()
    WEAKEST_ENEMY = auto()
    ITS_ALLIES = auto()
    EVERYONE = auto()
    CHOSEN = auto()
    BEARER = auto()
    ACTOR = auto()
    OTHER = auto()

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        if self in _SINGLE:
            name = _SINGLE[self]
            found = getattr(ctx if name in ("owner", "bearer") else ctx.occasion, name)
            return () if found is None else (found,)
        if self not in _SIDES:
            everyone = self is Who.EVERYONE
            return (
                ctx.living() if everyone else [x for x in ctx.living(hero.player) if x is not hero]
            )
        side = ctx.living(ctx.player ^ _SIDES[self])
        if self in _WEAKEST:
            return sorted(side, key=ctx.life)[:1]
        return [other for other in side if other is not hero] if self in _OTHERS else side

    def describe(self, text: Wording) -> str:
        return text.about(self).hero

    def scope_needed(self) -> Scope:
        return Scope[_SINGLE[self].upper()] if self in _SINGLE else Scope.NOTHING

    def times_run(self) -> int:
        one = self in _SINGLE or self in _WEAKEST
        return 1 if one else 2 if self in _OTHERS else 6 if self is Who.EVERYONE else 3


#: Where a context, or its occasion, has each of these.
_SINGLE: Final = {Who.SELF: "owner"} | {
    who: who.value for who in (Who.CHOSEN, Who.BEARER, Who.ACTOR, Who.OTHER)
}
#: 0 for the card's own side.
_SIDES: Final = {who: int("enem" in who) for who in list(Who)[1:7]}
_WEAKEST: Final = (Who.WEAKEST_ALLY, Who.WEAKEST_ENEMY)
_OTHERS: Final = (Who.OTHER_ALLIES, Who.OTHER_ENEMIES, Who.ITS_ALLIES)
#: The words for any one hero of a group, for a particular one, for none and for several.
_SINGLED_OUT: Final[dict[object, tuple[str, str, str, str]]] = {
    Who.ALL_ALLIES: (N_("an ally"), N_("the ally"), N_("no ally"), N_("allies")),
    Who.ALL_ENEMIES: (N_("an enemy"), N_("the enemy"), N_("no enemy"), N_("enemies")),
    Who.OTHER_ALLIES: (
        N_("another ally"), N_("the other ally"), N_("no other ally"), N_("other allies"),
    ),
    Who.OTHER_ENEMIES: (
        N_("another enemy"), N_("the other enemy"), N_("no other enemy"), N_("other enemies"),
    ),
    Who.ITS_ALLIES: (
        N_("an ally of {hero}"), N_("the ally of {hero}"), N_("no ally of {hero}"),
        N_("allies of {hero}"),
    ),
    Who.EVERYONE: (N_("a hero"), N_("the hero"), N_("no hero"), N_("heroes")),
}  # fmt: skip
#: The annotation of a field that takes any selector.
Whom: TypeAlias = Who | Selector


def is_found_anew(who: Selector) -> bool:
    """Tell whether a selector may find other heroes once its effects have begun."""
    return who in _WEAKEST or not isinstance(who, Who)


def any_of(text: Wording, whom: Selector, definite: bool = False) -> str:
    """Name a single hero of a group: "an enemy", or "the enemy" that further words pick out."""
    if isinstance(whom, Among):
        return _narrowed(text, any_of(text, whom.among, definite), whom.only_if)
    if isinstance(whom, Unreached):
        return text.say("{heroes} not yet reached", heroes=any_of(text, whom.among, definite))
    if whom in _SINGLED_OUT:
        return text.say(_SINGLED_OUT[whom][definite])
    return text.about(whom).hero


def counted(text: Wording, whom: Selector) -> str:
    """Name the heroes of a plain group in the plural: "living enemies". Any other gives nothing."""
    if whom not in _SINGLED_OUT:
        return ""
    return text.say("living {heroes}", heroes=text.say(_SINGLED_OUT[whom][3]))


def none_of(text: Wording, whom: Selector) -> str:
    """Say that a selector finds nobody: "no enemy is stunned". It may give nothing."""
    group = whom.among if isinstance(whom, Among) else whom
    if group not in _SINGLED_OUT:
        return ""
    nobody = text.about(text.say(_SINGLED_OUT[group][2]))
    if not isinstance(whom, Among):
        return nobody.say("{hero} is alive")
    clause = nobody.part(whom.only_if)
    # "No enemy is not stunned" would be harder than what it replaces.
    is_simple = nobody.predicate(clause) and "not" not in [
        x.tag for x in walk(whom) if attrs.has(type(x))
    ]
    return clause if is_simple else ""


def _narrowed(text: Wording, heroes: str, condition: Condition) -> str:
    one = text.about(text.say("that hero"))
    clause = one.part(condition)
    if predicate := one.predicate(clause):
        return text.say("{heroes} that {predicate}", heroes=heroes, predicate=predicate)
    return text.say("{heroes} (if {condition})", heroes=heroes, condition=clause)


@frozen
class Among(Selector):
    """Those of some heroes for which a condition holds."""

    among: Whom
    only_if: Condition

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        return [other for other in ctx.select(self.among, hero) if ctx.holds(self.only_if, other)]

    def describe(self, text: Wording) -> str:
        return _narrowed(text, text.about(self.among).hero, self.only_if)


@frozen
class Unreached(Selector):
    """Those of some heroes that no effect has reached yet, in this one use of the card."""

    among: Whom

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        return [other for other in ctx.select(self.among, hero) if not ctx.has_reached(other)]

    def describe(self, text: Wording) -> str:
        return text.say("{heroes} not yet reached", heroes=text.about(self.among).hero)


@frozen
class _Extreme(Selector):
    is_group: ClassVar[bool] = False
    _sign: ClassVar[int]
    _words: ClassVar[tuple[str, str]]

    amount: HowMuch
    among: Whom

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        heroes = ctx.select(self.among, hero)
        return sorted(heroes, key=lambda other: self._sign * ctx.measure(self.amount, other))[:1]

    def describe(self, text: Wording) -> str:
        one = any_of(text, self.among, definite=True)
        if isinstance(self.amount, Stat | Counters):
            return text.say(self._words[0], hero=one, what=text.term(self.amount))
        amount = text.grouped(text.about(one).but(named=True).amount(self.amount))
        return text.say(self._words[1], hero=one, amount=amount)


class Least(_Extreme):
    """The one of some heroes with the least of an amount, the first by rule 9.6 in a tie."""

    __slots__ = ()
    _sign = 1
    _words = (N_("{hero} with the least {what}"), N_("{hero} for which {amount} is lowest"))


class Most(_Extreme):
    """The one of some heroes with the most of an amount, the first by rule 9.6 in a tie."""

    __slots__ = ()
    _sign = -1
    _words = (N_("{hero} with the most {what}"), N_("{hero} for which {amount} is highest"))


@frozen
class OneOf(Selector):
    """One of some heroes, by a die. No die is rolled for a single hero.

    The face is counted off along the heroes in the order of rule 9.6, starting again as needed.
    """

    is_group: ClassVar[bool] = False

    among: Whom

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        heroes = ctx.select(self.among, hero)
        return heroes if len(heroes) < 2 else [heroes[(ctx.roll() - 1) % len(heroes)]]

    def describe(self, text: Wording) -> str:
        one = any_of(text, self.among)
        if isinstance(self.among, Among | Unreached):
            return text.say("{hero} (picked by a die)", hero=one)
        return text.say("{hero} picked by a die", hero=one)

    def scope_needed(self) -> Scope:
        return Scope.DICE
