"""The small values that everything else is made of."""

from enum import StrEnum, auto
from typing import Annotated, Final, TypeAlias

from attrs import field, frozen

from .checks import Checked, Limit, Number, Player, Text, brief, require_int, require_type
from .limits import MAX_PRINTED


class Attribute(StrEnum):
    """A hero's main attribute. A team has one hero of each."""

    STRENGTH = auto()
    AGILITY = auto()
    INTELLIGENCE = auto()


class DamageKind(StrEnum):
    """Which defense reduces damage: defense, magic defense, or neither."""

    PHYSICAL = auto()
    MAGIC = auto()
    PURE = auto()


class Target(StrEnum):
    """Whom a card reaches.

    For ``ENEMY``, ``ALLY``, ``ANY`` and ``OTHER_ALLY`` the player chooses one hero. The last is any
    ally but the card's own hero.
    """

    ENEMY = auto()
    ALLY = auto()
    ANY = auto()
    SELF = auto()
    ALL_ENEMIES = auto()
    ALL_ALLIES = auto()
    OTHER_ALLY = auto()


class Phase(StrEnum):
    """The picks, the eight steps of a round in their order, and the end."""

    PICK = auto()
    PASSIVES = auto()
    MANA = auto()
    LEARN = auto()
    EQUIP = auto()
    RUNE = auto()
    ITEMS = auto()
    ABILITIES = auto()
    ATTACKS = auto()
    OVER = auto()


class RollPurpose(StrEnum):
    """What a die decides. ``ACTIVATION`` is a card's own chance; ``EFFECT`` is any other."""

    ATTACK = auto()
    ACTIVATION = auto()
    EVASION = auto()
    CRITICAL = auto()
    EFFECT = auto()


class EndReason(StrEnum):
    """Why a game ended. Later releases may add reasons."""

    DEFEAT = auto()
    MUTUAL_DEFEAT = auto()
    ROUND_LIMIT = auto()
    RESIGNATION = auto()
    REFEREE = auto()


ATTRIBUTES: Final = tuple(Attribute)
CHOOSING_TARGETS: Final = frozenset({Target.ENEMY, Target.ALLY, Target.ANY, Target.OTHER_ALLY})
TICKS_A_ROUND: Final = 2 * len(Phase)
_TICKS: Final = {phase: 2 * position for position, phase in enumerate(Phase)}


def moment(round: int, phase: Phase, after: bool) -> int:
    """Number the start or the end of a step, so that later is greater."""
    return round * TICKS_A_ROUND + _TICKS[phase] + after


@frozen(init=False, eq=False)
class Slot(Checked):
    """A hero in play: whose it is, and which of their three."""

    player: Player
    attribute: Attribute
    _index: int = field(init=False, repr=False)

    def __new__(cls, player: int, attribute: Attribute) -> "Slot":
        # There are only ever six objects, so slots compare and hash by identity, which is fast.
        player = require_int("player", player, 0, 1)
        require_type("attribute", attribute, Attribute)
        return SLOTS[3 * player + ATTRIBUTES.index(attribute)]

    def __reduce__(self) -> tuple[object, ...]:
        return Slot, (self.player, self.attribute)

    def __repr__(self) -> str:
        return f"<{self.player}:{self.attribute}>"


def _slot(index: int) -> Slot:
    slot = object.__new__(Slot)
    values = {"player": index // 3, "attribute": ATTRIBUTES[index % 3], "_index": index}
    for name, value in values.items():
        object.__setattr__(slot, name, value)
    return slot


SLOTS: Final[tuple[Slot, ...]] = tuple(map(_slot, range(6)))


@frozen(kw_only=True)
class Stats(Checked):
    """The numbers printed on a hero."""

    life: Annotated[int, Limit(1, MAX_PRINTED)]
    attack: Number = 0
    defense: Number = 0
    magic_attack: Number = 0
    magic_defense: Number = 0
    mana: Number = 0


_Signed: TypeAlias = Annotated[int, Limit(-MAX_PRINTED, MAX_PRINTED)]


@frozen(kw_only=True)
class Bonus(Checked):
    """What an item or a status adds to a hero. Any number may be negative.

    ``life`` adds to maximum life. Attribute points become attack: see
    :func:`dotarules.rules.attribute_attack`.
    """

    life: _Signed = 0
    attack: _Signed = 0
    defense: _Signed = 0
    magic_attack: _Signed = 0
    magic_defense: _Signed = 0
    strength: _Signed = 0
    agility: _Signed = 0
    intelligence: _Signed = 0


NO_BONUS: Final = Bonus()


@frozen
class Outcome(Checked):
    """How a game ended. ``winner`` is ``None`` in a draw, and ``note`` is the referee's reason."""

    winner: Player | None
    reason: EndReason
    note: Text | None = None

    __repr__ = brief

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        drawn = self.reason in (EndReason.MUTUAL_DEFEAT, EndReason.ROUND_LIMIT)
        if self.reason is not EndReason.REFEREE and drawn != (self.winner is None):
            raise ValueError(f"winner cannot be {self.winner} when the reason is {self.reason}")


class Event:
    """The base of all events: frozen, hashable values. Later releases may add kinds."""

    __slots__ = ()
    __repr__ = brief
