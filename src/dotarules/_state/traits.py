"""What the engine needs to know about a status, worked out once.

A status is frozen data, so what it blocks, its aura, the methods that it overrides and any bonus
that ignores its memory can never change.
"""

from __future__ import annotations

from typing import Final, NamedTuple, TypeAlias, TypeVar

from .._model.checks import require_type
from .._model.errors import blame
from .._model.roles import ActiveStatus, Block, Memory, Status, Trigger
from .._model.values import NO_BONUS, Bonus, Slot

_Value = TypeVar("_Value", int, str)

# The bits of ``Traits.hooks``.
EACH_ROUND: Final = 1
EVADE: Final = 2
DEAL: Final = 4
TAKE: Final = 8
ABSORB: Final = 16
RESCUE: Final = 32
TRIGGER: Final = 64
AURA: Final = 128
CHANGING_BONUS: Final = 256

ROLES: Final = (None, "hero", "by")

_METHODS: Final = {
    "each_round": EACH_ROUND,
    "evade": EVADE,
    "deal": DEAL,
    "take": TAKE,
    "absorb": ABSORB,
    "rescue": RESCUE,
}

#: ``State.blocked >> SHIFT[block]`` starts with the set of heroes under that block.
SHIFT: Final = {block: 6 * position for position, block in enumerate(Block)}
ALL_BLOCKS: Final = sum(1 << shift for shift in SHIFT.values())


class Granted(NamedTuple):
    """A status that an aura gives. It reads like the ``ActiveStatus`` of that ``aura``."""

    status: Status
    source: str
    player: int
    by: Slot | None
    tally: int
    aura: ActiveStatus
    giver: int


#: A status in force on a hero.
Force: TypeAlias = ActiveStatus | Granted


class Traits:
    __slots__ = ("blocks", "bonus", "event", "for_allies", "for_enemies", "hooks", "role")

    def __init__(self, status: Status) -> None:
        kind = type(status)
        self.hooks = sum(
            bit
            for name, bit in _METHODS.items()
            if getattr(kind, name) is not getattr(Status, name)
        )
        self.event: type | None = None
        #: Where the bearer must be in a trigger's event: an index of ``ROLES``.
        self.role = 0
        if isinstance(status, Trigger):
            self.hooks |= TRIGGER
            self.event, self.role = status.event, ROLES.index(status.bearer_is)
            if status.bearer_is and not hasattr(status.event, status.bearer_is):
                raise ValueError(f"bearer_is: {status.event.__name__} has no {status.bearer_is!r}")

        self.blocks = 0
        for block in status.blocks():
            require_type("each result of blocks()", block, Block)
            self.blocks |= 1 << SHIFT[block]

        self.for_allies, self.for_enemies = status.aura(True), status.aura(False)
        for granted in (self.for_allies, self.for_enemies):
            if granted is not None:
                require_type("the result of aura()", granted, Status)
                self.hooks |= AURA

        probe = _Probe()
        bonus = bonus_of(status, probe)
        self.bonus = None if probe.was_read or bonus is NO_BONUS else bonus
        if probe.was_read:
            self.hooks |= CHANGING_BONUS


class _Probe(Memory):
    """An empty memory that notices being read."""

    __slots__ = ("was_read",)

    def __init__(self) -> None:
        super().__init__(0, {})
        self.was_read = False

    @property
    def tally(self) -> int:
        self.was_read = True
        return 0

    def recall(self, name: str, default: _Value) -> _Value:
        self.was_read = True
        return default


def bonus_of(status: Status, memory: Memory) -> Bonus:
    bonus = status.adds(memory)
    require_type("the result of adds()", bonus, Bonus)
    return bonus


def traits_of(status: Status, source: str) -> Traits:
    """Give a status's traits. Every status in force has been through here."""
    try:
        return status._traits
    except AttributeError:
        pass
    try:
        traits = Traits(status)
    except Exception as error:
        raise blame(source, error)  # noqa: B904
    object.__setattr__(status, "_traits", traits)
    return traits
