"""What players do, why it may be refused, and the entries of a game's history."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated, TypeAlias

from attrs import astuple, field, frozen

from .checks import AnyId, Checked, Face, Limit, Player, Text, as_tuple, brief
from .limits import MAX_COUNT, MAX_ROUNDS
from .values import Slot
from .words import ActiveStatus, Status


class Action(Checked):
    """The base of all actions: frozen, hashable values that each have a ``player``."""

    __slots__ = ()
    __repr__ = brief

    if TYPE_CHECKING:

        @property
        def player(self) -> int: ...


class _ByHero(Action):
    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def hero(self) -> Slot: ...

    @property
    def player(self) -> int:
        """The player whose hero acts."""
        return self.hero.player

    def __repr__(self) -> str:
        arguments = ", ".join(map(repr, astuple(self, recurse=False)))  # type: ignore[arg-type]
        return f"{type(self).__name__}({re.sub('(, None)+$', '', arguments)})"


@frozen(repr=False)
class Pick(Action):
    """Pick a hero, by card id. Sealed until both teams are complete."""

    player: Player
    hero: AnyId


@frozen(repr=False)
class Learn(_ByHero):
    """Learn a basic ability. Sealed until both players have finished."""

    hero: Slot
    ability: AnyId


@frozen(repr=False)
class Equip(_ByHero):
    """Equip an item, naming the one it replaces if the hero holds two. Sealed like learning."""

    hero: Slot
    item: AnyId
    replacing: AnyId | None = None


@frozen(repr=False)
class PlayRune(Action):
    """Play a rune from the hand. ``target`` is ``None`` if the card chooses nobody."""

    player: Player
    rune: AnyId
    target: Slot | None = None


@frozen(repr=False)
class UseItem(_ByHero):
    """Use an item's active. ``target`` and ``mode`` are as for :class:`Cast`."""

    hero: Slot
    item: AnyId
    target: Slot | None = None
    mode: str | None = None


@frozen(repr=False)
class Cast(_ByHero):
    """Cast an ability. ``target`` is ``None`` if it chooses nobody, and ``mode`` if it has none."""

    hero: Slot
    ability: AnyId
    target: Slot | None = None
    mode: str | None = None


@frozen(repr=False)
class Attack(_ByHero):
    """Attack an enemy."""

    hero: Slot
    target: Slot


@frozen(repr=False)
class Pass(Action):
    """End the player's go in this step."""

    player: Player


@frozen(repr=False)
class Resign(Action):
    """Give up. Either player may, in or out of turn, though it is not among the legal actions."""

    player: Player


@frozen
class Move:
    """An action that was applied, with every die rolled up to the next decision."""

    action: Action
    rolls: tuple[Face, ...]


@frozen(repr=False)
class Correction(Checked):
    """A call of :meth:`Game.adjust`, as the history keeps it. What it left alone is ``None``.

    Like every entry that is not a move, it is no :class:`Action`, so no client can send one.

    Attributes:
        rolls: Every die rolled from the correction up to the next decision.
    """

    hero: Slot
    life: Annotated[int, Limit(0)] | None = None
    mana: Annotated[int, Limit(0, MAX_COUNT)] | None = None
    cooldowns: Mapping[str, Annotated[int, Limit(0)]] | None = None
    items: tuple[AnyId, ...] | None = field(default=None, converter=as_tuple)
    statuses: tuple[ActiveStatus, ...] | None = field(default=None, converter=as_tuple)
    rolls: tuple[Face, ...] = ()
    learned: tuple[AnyId, ...] | None = field(default=None, converter=as_tuple)
    values: Mapping[str, int | str] | None = None
    marked: bool | None = None
    attacked: bool | None = None
    apply: Status | None = None
    rounds: Annotated[int, Limit(1, MAX_ROUNDS)] | None = 1
    by: Slot | None = None

    __repr__ = brief


@frozen
class Retraction:
    """A call of :meth:`Game.retract`, as the history keeps it, with the choice taken back."""

    taken_back: Action


@frozen
class Ending(Checked):
    """A call of :meth:`Game.end`, as the history keeps it."""

    winner: Player | None
    reason: Text | None = None


#: Whatever takes a game from one entry of its log to the next.
Input: TypeAlias = Action | Correction | Retraction | Ending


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
    BAD_MODE = auto()
    BAD_TARGET = auto()
    ALREADY_TARGETED = auto()
    ALREADY_ATTACKED = auto()
    MUST_ACT = auto()


class TargetFault(StrEnum):
    """What is wrong with the target of an action that is refused as ``bad_target``.

    ``OUT_OF_REACH`` is a hero that cannot be chosen for another reason than invisibility, and
    ``ITSELF`` the hero whose card needs another ally.
    """

    MISSING = auto()
    UNWANTED = auto()
    DEFEATED = auto()
    WRONG_SIDE = auto()
    INVISIBLE = auto()
    TAUNTED = auto()
    OUT_OF_REACH = auto()
    ITSELF = auto()


@frozen(repr=False)
class Refusal:
    """A refused action and the reason. ``Game.describe`` turns it into a sentence.

    Attributes:
        code: The reason.
        action: What was refused.
        card: The id that the reason is about, if there is one.
        needed: The mana cost, the tier that may be equipped, or the round to wait for.
        actual: The hero's mana, or the item's tier.
        suggestion: For ``unknown_card``, the nearest real id.
        fault: For ``bad_target``, the cause.
    """

    code: RefusalCode
    action: Action
    card: str | None = None
    needed: int | None = None
    actual: int | None = None
    suggestion: str | None = None
    fault: TargetFault | None = None

    __repr__ = brief
