"""What the words of a card can refer to while it resolves."""

from enum import StrEnum, auto
from typing import Final

from attrs import define

from .values import DamageKind, Slot


class Kind(StrEnum):
    """A sort of status, whatever card it comes from.

    ``DISABLES`` are all that stop items, casts or attacks, and taunts. A stun stops all three, and
    is not also a silence, a mute or a disarm. ``POISONS`` damage their bearer each round.
    """

    STUNS = auto()
    SILENCES = auto()
    MUTES = auto()
    DISARMS = auto()
    TAUNTS = auto()
    DISABLES = auto()
    POISONS = auto()
    INVISIBILITY = auto()
    EVASION = auto()
    SHIELDS = auto()
    PASSIVE_ABILITIES = auto()
    ITEM_PASSIVES = auto()


@define
class Occasion:
    """The cast, hit or event that effects are answering. It is never changed."""

    #: The hero that the card chose.
    chosen: Slot | None = None
    #: The hero that the event is about, and the other party to it.
    actor: Slot | None = None
    other: Slot | None = None
    that_much: int = 0
    #: The card that caused it, or ``None`` for an attack.
    source: str | None = None
    kind: DamageKind | None = None

    def of(self, that_much: int) -> "Occasion":
        return Occasion(self.chosen, self.actor, self.other, that_much, self.source, self.kind)


NO_OCCASION: Final = Occasion()
