"""Why an action is not legal."""

from enum import StrEnum, auto

from attrs import field, frozen

from .actions import Action


class RefusalCode(StrEnum):
    """The reasons to refuse an action. The first that fits wins. Later releases may add more."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    WRONG_PHASE = auto()
    UNKNOWN_CARD = auto()
    HERO_DEFEATED = auto()
    ALREADY_ACTED = auto()
    DISABLED = auto()
    ALREADY_LEARNED = auto()
    ULTIMATE_LOCKED = auto()
    NOT_LEARNED = auto()
    NOT_EQUIPPED = auto()
    NOT_IN_HAND = auto()
    NOT_ACTIVATABLE = auto()
    WRONG_TIER = auto()
    DUPLICATE_ITEM = auto()
    ON_COOLDOWN = auto()
    NOT_ENOUGH_MANA = auto()
    BAD_TARGET = auto()
    ALREADY_TARGETED = auto()
    ALREADY_ATTACKED = auto()
    MUST_ACT = auto()


class TargetFault(StrEnum):
    """What is wrong with the target of an action that is refused as ``bad_target``."""

    MISSING = auto()
    UNWANTED = auto()
    DEFEATED = auto()
    WRONG_SIDE = auto()
    INVISIBLE = auto()
    TAUNTED = auto()


@frozen
class Refusal:
    """A refused action and the reason. ``Game.describe`` turns it into a sentence.

    Attributes:
        code: The reason.
        action: What was refused.
        card: The id that the reason is about, if there is one.
        needed: The mana cost, the tier that may be equipped, or the round to wait for.
        actual: The hero's mana, or the item's tier.
        suggestion: For ``unknown_card``, the nearest real id.
        fault: For ``bad_target``, the cause. Comparing two refusals ignores it.
    """

    code: RefusalCode
    action: Action
    card: str | None = None
    needed: int | None = None
    actual: int | None = None
    suggestion: str | None = None
    fault: TargetFault | None = field(default=None, eq=False)
