"""The effects that change a hero directly. Everything else is built from these."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from attrs import field, frozen

from .._grammar.terms import N_
from .._model.checks import card_id, instance, integer, optional
from .._model.context import Context
from .._model.references import names
from .._model.roles import Effect
from .._model.values import DamageKind, Slot
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


@frozen
class Damage(Effect):
    """Deal damage. A cast ability adds its hero's magic attack to magic and pure damage."""

    tag = "damage"
    amount: int = field(validator=integer())
    kind: DamageKind = field(default=DamageKind.MAGIC, validator=instance(DamageKind))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._damage(hero, self.amount, self.kind)

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} takes {amount} {damage}", amount=self.amount, damage=text.term(self.kind)
        )


class Measure(StrEnum):
    """What :class:`ScaledDamage` reads: the victim's number, or its owner's if ``OWN_``."""

    LIFE = auto()
    MISSING_LIFE = auto()
    MANA = auto()
    OWN_ATTACK = auto()
    OWN_MANA = auto()


_MEASURES = {
    Measure.LIFE: N_("of its life"),
    Measure.MISSING_LIFE: N_("of its missing life"),
    Measure.MANA: N_("of its mana"),
    Measure.OWN_ATTACK: N_("of {owner}'s attack"),
    Measure.OWN_MANA: N_("of {owner}'s mana"),
}


@frozen
class ScaledDamage(_Scoped, Effect):
    """Deal a percentage of some number, rounded down, as if it were printed on the card."""

    tag = "scaled_damage"
    percent: int = field(validator=integer(1, 1_000))
    of: Measure = field(validator=instance(Measure))
    kind: DamageKind = field(default=DamageKind.MAGIC, validator=instance(DamageKind))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        whose = ctx.owner if self.of in (Measure.OWN_ATTACK, Measure.OWN_MANA) else hero
        if whose is None:
            return
        seen = ctx._read(whose)
        match self.of:
            case Measure.LIFE:
                measured = seen.life
            case Measure.MISSING_LIFE:
                measured = seen.max_life - max(seen.life, 0)
            case Measure.MANA | Measure.OWN_MANA:
                measured = seen.mana
            case Measure.OWN_ATTACK:
                measured = seen.attack
        ctx._damage(hero, max(measured, 0) * self.percent // 100, self.kind)

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} takes {damage} equal to {percent} {measure}",
            damage=text.term(self.kind),
            percent=text.percent(self.percent),
            measure=text.say(_MEASURES[self.of], owner=text.owner),
        )

    def _needs(self) -> Scope:
        return Scope.OWNER if self.of.startswith("own_") else Scope.NOTHING


@frozen
class Heal(Effect):
    """Restore life, up to the maximum."""

    tag = "heal"
    amount: int = field(validator=integer())

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._heal(hero, self.amount)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} heals {amount} life", amount=self.amount)


@frozen
class GainMana(Effect):
    """Add mana."""

    tag = "gain_mana"
    amount: int = field(validator=integer())

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._change_mana(hero, self.amount)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} gains {amount} mana", amount=self.amount)


@frozen
class BurnMana(Effect):
    """Take mana away, down to 0."""

    tag = "burn_mana"
    amount: int = field(validator=integer())

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._change_mana(hero, -self.amount)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} loses {amount} mana", amount=self.amount)


@frozen
class Dispel(Effect):
    """End the statuses that the opponent's cards put on a hero.

    So it cleanses an ally, and strips an enemy of its own side's help. Passives stay.
    """

    tag = "dispel"

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._dispel(hero)

    def describe(self, text: Wording) -> str:
        if text.side == "ally":
            return text.say("{hero} loses every status that its enemies gave it")
        if text.side == "enemy":
            return text.say("{hero} loses every status that its own side gave it")
        return text.say("{hero} loses every status that your opponent gave it")


@frozen
class Refresh(Effect):
    """End the cooldown of one card, named as for :class:`Teach`, or of all the hero's abilities."""

    tag = "refresh"
    card: str | None = field(default=None, validator=optional(card_id), metadata=names("card"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._refresh(hero, self.card)

    def describe(self, text: Wording) -> str:
        if self.card is None:
            return text.say("{hero} has all its abilities ready again")
        return text.say("{hero} has {card} ready again", card=text.name(self.card))


@frozen
class Teach(Effect):
    """Add an ability to those a hero has learned. It may be another hero's.

    On a card, the id may be local to the pack. Given to ``ctx.run`` in play, it must be full.
    """

    tag = "teach"
    ability: str = field(validator=card_id, metadata=names("ability"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._teach(hero, self.ability)

    def describe(self, text: Wording) -> str:
        return text._naming(N_("{hero} learns {card}"), self.ability)


@frozen
class Forget(Effect):
    """Take an ability, named as for :class:`Teach`, from those a hero has learned."""

    tag = "forget"
    ability: str = field(validator=card_id, metadata=names("ability"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._forget(hero, self.ability)

    def describe(self, text: Wording) -> str:
        return text._naming(N_("{hero} forgets {card}"), self.ability)
