"""What the engine needs to know about a status, worked out once.

A status is frozen data, so what it blocks, its aura, the methods that it overrides and any bonus
that ignores its memory can never change.
"""

from __future__ import annotations

from typing import Final, TypeAlias, TypeVar

from .._cards.catalog import Catalog
from .._model.checks import require_type
from .._model.context import Context
from .._model.errors import blame
from .._model.occasions import Kind
from .._model.roles import ActiveStatus, Block, Memory, Status, Trigger
from .._model.values import NO_BONUS, Bonus, Event, Slot
from ..effects._hooks import _Hooked
from ..effects._kinds import kinds_of

_Value = TypeVar("_Value", int, str)

#: The name of one of a status's methods, or the class of event that a trigger waits for.
Hook: TypeAlias = str | type[Event]

#: A moment after the end of any game: see ``values.moment``.
NEVER: Final = 1_000_000
_METHODS: Final = ("each_round", "evade", "deal", "take", "absorb", "rescue")


class Traits:
    """Made by ``traits_of``. An aura that another aura gives is not passed on."""

    def __init__(self, status: Status, is_gift: bool = False) -> None:
        kind = type(status)
        self.status = status
        self.hooks: tuple[Hook, ...] = tuple(
            [name for name in _METHODS if getattr(kind, name) is not getattr(Status, name)]
        )
        #: For a kind of event, the field that must name the bearer.
        self.bearer_is: dict[Hook, str] = {}
        #: The statuses that it puts in force under a condition, and the kind that it acts on.
        self.inner: tuple[Traits, ...] = ()
        self.against: Kind | None = None
        if isinstance(status, Trigger):
            self.hooks += (status.event,)
            if status.bearer_is is not None:
                self.bearer_is[status.event] = status.bearer_is
            self.matches, self._react = status.matches, status.react
        elif isinstance(status, _Hooked):
            self.hooked: _Hooked = status
            self.hooks += status._hooks()
            self.bearer_is.update(status._bearer_is())
            self.matches, self._react = status._matches, status._react
            self.inner = tuple([Traits(inner, is_gift=True) for inner in status._inner()])
            self.against = status._against()
        self.outlives_bearer = isinstance(status, _Hooked) and status._outlives_bearer()

        blocks = list(status.blocks())
        for block in blocks:
            require_type("each result of blocks()", block, Block)
        self.blocks = frozenset(blocks)
        self.kinds = frozenset(kinds_of(status))

        #: What it gives as an aura: to allies (``True``), and to enemies.
        self.gifts: dict[bool, Traits] = {}
        for ally in () if is_gift else (True, False):
            if (gift := status.aura(ally)) is not None:
                require_type("the result of aura()", gift, Status)
                self.gifts[ally] = Traits(gift, is_gift=True)

        probe = _Probe()
        bonus = bonus_of(status, probe)
        self.reads_memory = probe.was_read
        self.hooks += ("memory",) if self.reads_memory else ()
        self.bonus = None if probe.was_read or bonus is NO_BONUS else bonus
        #: Whether it must be looked at again at each checkpoint.
        self.is_live = "live" in self.hooks
        #: Whether it decides which other statuses count.
        self.shapes = bool(self.inner) or "refuse" in self.hooks or "switch_off" in self.hooks
        #: Whether it does the same whatever else is in force, and to its bearer only.
        self.stands_alone = not (self.gifts or self.reads_memory or self.shapes or self.is_live)

    def react(self, ctx: Context, event: Event) -> None:
        assert ctx.bearer is not None
        self._react(ctx, event, ctx.bearer)


LiveKey: TypeAlias = tuple[Traits, str]


class Force:
    """A status in force. It never changes.

    Attributes:
        held: The record of the status, or of the aura or other status that gives it.
        holder: The hero that holds that record.
        ends_at: The moment at which that record ends.
    """

    __slots__ = ("ends_at", "held", "holder", "traits")

    def __init__(self, traits: Traits, held: ActiveStatus, holder: Slot) -> None:
        self.traits = traits
        self.held = held
        self.holder = holder
        self.ends_at = NEVER if held.end is None else held.end._moment

    def key(self) -> LiveKey:
        """Tell it from the others on its bearer, whatever its tally."""
        return self.traits, self.held.source

    def inner(self) -> list[Force]:
        return [Force(traits, self.held, self.holder) for traits in self.traits.inner]

    def is_like(self, status: Status, source: str) -> bool:
        """Tell whether the two count as one: equal statuses from one card do (rule 9.2)."""
        return self.held.source == source and self.traits.status == status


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


def traits_of(catalog: Catalog, status: Status, source: str) -> Traits:
    """Give a status's traits. The catalog keeps those of the statuses printed on its cards."""
    traits: Traits | None = catalog._printed.get(id(status))
    if traits is None:
        try:
            traits = Traits(status)
        except Exception as error:
            raise blame(source, error)  # noqa: B904
        if id(status) in catalog._printed:
            catalog._printed[id(status)] = traits
    return traits
