"""The conditions that have a plain name."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Final, TypeAlias

from .._grammar.terms import N_
from .._model.context import Context
from .._model.occasions import Kind
from .._model.queries import Condition
from .._model.values import Slot
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class Quality(_Scoped, StrEnum):
    """Something true of the hero that an effect has reached.

    A status counts whatever its source: applied, passive or from an aura. See :class:`Kind`.
    """

    STUNNED = auto()
    SILENCED = auto()
    MUTED = auto()
    DISARMED = auto()
    TAUNTED = auto()
    DISABLED = auto()
    POISONED = auto()
    INVISIBLE = auto()
    DEFEATED = auto()
    ALLY = auto()
    ENEMY = auto()
    STRENGTH = auto()
    AGILITY = auto()
    INTELLIGENCE = auto()

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        if self in _KINDS:
            return ctx._is_under(hero, _KINDS[self])
        if self is Quality.DEFEATED:
            return not ctx._read(hero).alive
        if self in (Quality.ALLY, Quality.ENEMY):
            return (hero.player == ctx.player) == (self is Quality.ALLY)
        return hero.attribute.value == self.value

    def _describe(self, text: Wording, true: bool = True) -> str:
        return text.say(_QUALITIES[self][not true])


_KINDS: Final = {
    Quality.STUNNED: Kind.STUNS,
    Quality.SILENCED: Kind.SILENCES,
    Quality.MUTED: Kind.MUTES,
    Quality.DISARMED: Kind.DISARMS,
    Quality.TAUNTED: Kind.TAUNTS,
    Quality.DISABLED: Kind.DISABLES,
    Quality.POISONED: Kind.POISONS,
    Quality.INVISIBLE: Kind.INVISIBILITY,
}
_QUALITIES: Final = {
    Quality.STUNNED: (N_("{hero} is stunned"), N_("{hero} is not stunned")),
    Quality.SILENCED: (N_("{hero} is silenced"), N_("{hero} is not silenced")),
    Quality.MUTED: (N_("{hero} is muted"), N_("{hero} is not muted")),
    Quality.DISARMED: (N_("{hero} is disarmed"), N_("{hero} is not disarmed")),
    Quality.TAUNTED: (N_("{hero} is taunted"), N_("{hero} is not taunted")),
    Quality.DISABLED: (N_("{hero} is disabled"), N_("{hero} is not disabled")),
    Quality.POISONED: (N_("{hero} is poisoned"), N_("{hero} is not poisoned")),
    Quality.INVISIBLE: (N_("{hero} is invisible"), N_("{hero} is not invisible")),
    Quality.DEFEATED: (N_("{hero} is defeated"), N_("{hero} is still standing")),
    Quality.ALLY: (N_("{hero} is an ally"), N_("{hero} is an enemy")),
    Quality.ENEMY: (N_("{hero} is an enemy"), N_("{hero} is an ally")),
    Quality.STRENGTH: (N_("{hero} is a Strength hero"), N_("{hero} is not a Strength hero")),
    Quality.AGILITY: (N_("{hero} is an Agility hero"), N_("{hero} is not an Agility hero")),
    Quality.INTELLIGENCE: (
        N_("{hero} is an Intelligence hero"),
        N_("{hero} is not an Intelligence hero"),
    ),
}


class Cause(_Scoped, StrEnum):
    """The kind or the source of the hit, cast or event that a status is answering."""

    PHYSICAL = auto()
    MAGIC = auto()
    PURE = auto()
    ATTACK = auto()
    ABILITY = auto()
    ITEM = auto()
    RUNE = auto()
    THIS_CARD = auto()

    def _holds(self, ctx: Context, hero: Slot) -> bool:
        source = ctx._occasion.source
        match self._value_:
            case "attack":
                return source is None
            case "ability":
                return source in ctx.catalog._abilities
            case "item":
                return source in ctx.catalog._items
            case "rune":
                return source in ctx.catalog._runes
            case "this_card":
                return source == ctx.card
            case kind:
                return ctx._occasion.kind == kind

    def _describe(self, text: Wording, true: bool = True) -> str:
        if self in _SOURCES:
            source = text.say(_SOURCES[self])
            if true:
                return text.say("it is due to {source}", source=source)
            return text.say("it is not due to {source}", source=source)
        if true:
            return text.say("it is {damage}", damage=self._damage(text))
        return text.say("it is not {damage}", damage=self._damage(text))

    def _damage(self, text: Wording) -> str:
        """Name damage of this kind or source."""
        return text.say(_DAMAGE[self])

    def _needs(self) -> Scope:
        return Scope.CAUSE if self in _SOURCES else Scope.DAMAGE


_SOURCES: Final = {
    Cause.ATTACK: N_("an attack"),
    Cause.ABILITY: N_("an ability"),
    Cause.ITEM: N_("an item"),
    Cause.RUNE: N_("a rune"),
    Cause.THIS_CARD: N_("this card"),
}
_DAMAGE: Final = {
    Cause.PHYSICAL: N_("physical damage"),
    Cause.MAGIC: N_("magic damage"),
    Cause.PURE: N_("pure damage"),
    Cause.ATTACK: N_("attack damage"),
    Cause.ABILITY: N_("ability damage"),
    Cause.ITEM: N_("item damage"),
    Cause.RUNE: N_("rune damage"),
    Cause.THIS_CARD: N_("damage from this card"),
}

Whether: TypeAlias = Quality | Cause | Condition


def denial(text: Wording, condition: Whether) -> str:
    if isinstance(condition, Condition):
        return condition.deny(text)
    return condition._describe(text, true=False)
