"""Effects that take any amount: damage, healing, and plain changes to life, mana or counters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from .._grammar.clauses import Numeral
from .._model.checks import instance, one_of
from .._model.context import Context
from .._model.roles import Effect
from .._model.values import DamageKind, Slot
from ._fields import HOW_MUCH
from ._measures import COUNTERS, HowMuch, Stat, noun, so_many

if TYPE_CHECKING:
    from .._grammar.wording import Wording

_GAUGES: Final = (Stat.LIFE, Stat.MANA, *COUNTERS)


def _amount(text: Wording, amount: HowMuch) -> str:
    """Write an amount in a clause that has just named its hero."""
    return text._but(_named=True).amount(amount)


@frozen
class Deal(Effect):
    """Deal an amount of damage, as :class:`Damage` deals a number. An amount of 0 is no hit."""

    tag = "deal"
    amount: HowMuch = field(validator=HOW_MUCH)
    kind: DamageKind = field(default=DamageKind.MAGIC, validator=instance(DamageKind))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        if amount := ctx.measure(self.amount, hero):
            ctx._damage(hero, amount, self.kind)

    def describe(self, text: Wording) -> str:
        amount, damage = _amount(text, self.amount), text.term(self.kind)
        if self.amount == 0:
            return text.say("{hero} takes {change}", change=text.say("no {what}", what=damage))
        if isinstance(amount, Numeral):
            return text.say("{hero} takes {amount} {damage}", amount=amount, damage=damage)
        return text.say("{hero} takes {damage} equal to {amount}", amount=amount, damage=damage)


@frozen
class Restore(Effect):
    """Heal by an amount, as :class:`Heal` does by a number."""

    tag = "restore"
    amount: HowMuch = field(validator=HOW_MUCH)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._heal(hero, ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        amount = _amount(text, self.amount)
        if isinstance(amount, Numeral):
            return text.say("{hero} heals {amount} life", amount=amount)
        return text.say("{hero} heals life equal to {amount}", amount=amount)


@frozen
class _Change(Effect):
    what: Stat = field(validator=[instance(Stat), one_of(*_GAUGES)])
    amount: HowMuch = field(default=1, validator=HOW_MUCH)


def _how_much(text: Wording, what: Stat, amount: HowMuch) -> str:
    words = _amount(text, amount)
    if isinstance(words, Numeral):
        return so_many(text, amount if isinstance(amount, int) else words, what)
    if what in COUNTERS:
        return text.say("as many {what} as {amount}", what=noun(text, what), amount=words)
    return text.say("{what} equal to {amount}", what=noun(text, what), amount=words)


@frozen
class Gain(_Change):
    """Add to a hero's life, mana or counters. Life stops at its maximum, and is not healing."""

    tag = "gain"

    def resolve(self, ctx: Context, hero: Slot) -> None:
        self.what._shift(ctx, hero, ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} gains {something}", something=_how_much(text, self.what, self.amount)
        )


@frozen
class Lose(_Change):
    """Take from a hero's life, mana or counters.

    Life lost is not damage: nothing changes it, absorbs it or answers it. It can still defeat.
    """

    tag = "lose"

    def resolve(self, ctx: Context, hero: Slot) -> None:
        self.what._shift(ctx, hero, -ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} loses {something}", something=_how_much(text, self.what, self.amount)
        )


@frozen
class Set(Effect):
    """Set a hero's life, mana or counters ``to`` an amount, by gaining or losing the difference."""

    tag = "set"
    what: Stat = field(validator=[instance(Stat), one_of(*_GAUGES)])
    to: HowMuch = field(validator=HOW_MUCH)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        wanted = ctx.measure(self.to, hero)
        self.what._shift(ctx, hero, wanted - self.what._measure(ctx, hero))

    def describe(self, text: Wording) -> str:
        what = noun(text, self.what)
        if self.to == 0 and self.what in COUNTERS:
            return text.say("{hero} loses all its {what}", what=what)
        if self.what in COUNTERS:
            return text.say(
                "{hero} now has exactly {something}", something=_how_much(text, self.what, self.to)
            )
        return text.say(
            "{hero} sets its {what} to {amount}", what=what, amount=_amount(text, self.to)
        )
