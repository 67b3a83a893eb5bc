"""What a status does, worked out once through the public protocol."""

from __future__ import annotations

from typing import Any, Final, TypeAlias

from .._model.catalog import Catalog
from .._model.checks import checker, require_type
from .._model.errors import blame
from .._model.values import NO_BONUS, Bonus, Event, Slot, moment
from .._model.words import COMBAT, ActiveStatus, Block, Change, Kind, Memory, Status, Trigger

#: What the engine looks a status up by: the name of a method that it overrides, a block, a stat
#: that it changes, a class of event that it waits for, or one of the two tags below.
Hook: TypeAlias = str | type[Event]
#: It must be read again at each checkpoint.
LIVE: Final = "live"
#: Its bonus depends on its tally, or on its bearer's values.
REMEMBERS: Final = "remembers"
#: A moment after the end of any game: see ``values.moment``.
NEVER: Final = 1_000_000
_METHODS: Final = (
    "each_round", "evade", "deal", "take", "absorb", "rescue", "cancels_card", "kinds_ignored",
)  # fmt: skip


class Behaviour:
    """The answers of a status that can never change, since it is frozen data.

    Attributes:
        status: The status as it is printed.
        does: The same, or the general word that a short form stands for.
        inner: The statuses that it puts in force.
        auras: What it gives to allies (``True``) and to enemies. An aura is not passed on.
        parts: The statuses that share its record, but keep their own tallies.
        part: Its own place among those, if it has one.
        ends_with: The places of those that end when it does, as the parts of a keyword do.
    """

    def __init__(self, status: Status, outer: Behaviour | None = None) -> None:
        require_type("each result of inner_statuses() or aura()", status, Status)
        self.status = status
        self.does: Any = status.expanded()
        does, inner = self.does, tuple(self.does.inner_statuses())
        self.parts: list[Status] = [] if outer is None else outer.parts
        self._is_divided: bool = len(inner) > 1 or (outer is not None and outer._is_divided)
        self.part = len(self.parts) if self._is_divided and not inner else None
        self.parts += [status] * (self.part is not None)
        self.is_conditional = type(does).inner_in_force is not Status.inner_in_force
        is_bound = outer is not None and outer._binds
        self._binds: bool = is_bound or bool(inner and not self.is_conditional)
        self.ends_with: list[int] = outer.ends_with if outer and is_bound else []
        self.ends_with += [] if self.part is None else [self.part]
        self.kinds: frozenset[str] = frozenset(does.status_kinds())
        if outer and is_bound:  # So that whatever refuses a keyword refuses all of it.
            self.kinds |= outer.kinds
        self.inner = tuple([Behaviour(x, self) for x in inner])
        given = {ally: does.aura(ally) for ally in (True, False) if outer is None}
        self.auras = {ally: Behaviour(x, self) for ally, x in given.items() if x is not None}

        self.all_kinds: frozenset[str] = self.kinds.union(*[x.all_kinds for x in self.inner])
        self.refuses = frozenset[str](does.kinds_refused())
        self.switches_off = frozenset[Kind](does.kinds_switched_off())
        self.ignores = frozenset[Kind](does.kinds_ignored())
        self.changes = dict(does.stats_changed())
        self.effects_after = tuple(does.effects_after())
        self.awaits = dict(does.events_awaited()) if isinstance(does, Trigger) else {}
        self.outlives_bearer = isinstance(does, Trigger) and does.outlives_bearer()
        memory = Memory(0, {})
        bonus = self.adds(memory)
        self.bonus = None if memory._was_read or bonus is NO_BONUS else bonus

        #: Whether any inner statuses, at any depth, wait on a condition.
        self.asks: bool = self.is_conditional or any(x.asks for x in self.inner)
        #: Whether its tally is a debt, which renewing it must not wipe out.
        self.owes: bool = Change.POSTPONE in self.changes.values() or any(
            x.owes for x in self.inner
        )
        is_live = self.asks or not self.changes.keys().isdisjoint(COMBAT)
        self.hooks: tuple[Hook, ...] = (
            *[x for x in _METHODS if getattr(type(does), x) is not getattr(Status, x)],
            *[checker(Block)("each result of blocks()", x) for x in dict.fromkeys(does.blocks())],
            *self.changes,
            *self.awaits,
            *["kinds_refused"] * bool(self.refuses),
            *[LIVE] * is_live,
            *[REMEMBERS] * memory._was_read,
        )
        #: Whether it has a say in which other statuses count.
        self.has_a_say = bool(inner or self.refuses or self.switches_off)
        #: Whether it does the same whatever else is so, and to its bearer alone.
        self.is_simple = not (self.has_a_say or self.auras or is_live or memory._was_read)

    def adds(self, memory: Memory) -> Bonus:
        bonus: Bonus = self.does.adds(memory)
        require_type("the result of adds()", bonus, Bonus)
        return bonus


def behaviour_of(catalog: Catalog, status: Status, source: str) -> Behaviour:
    """Give what a status does. The catalog keeps that for the statuses printed on its cards."""
    behaviour: Behaviour | None = catalog._printed.get(id(status))
    if behaviour is None:
        try:
            behaviour = Behaviour(status)
        except Exception as error:
            raise blame(source, error)  # noqa: B904
        if id(status) in catalog._printed:
            catalog._printed[id(status)] = behaviour
    return behaviour


class Held:
    """A status in play. It never changes.

    Attributes:
        record: The status as its hero holds it, or the aura or other status that gives it.
        holder: The hero that holds that record.
        ends_at: The moment at which that record ends.
    """

    __slots__ = ("behaviour", "ends_at", "holder", "is_simple", "record", "source")

    def __init__(self, behaviour: Behaviour, record: ActiveStatus, holder: Slot) -> None:
        self.behaviour, self.record, self.holder = behaviour, record, holder
        self.source, end = record.source, record.end
        self.ends_at = NEVER if end is None else moment(end.round, end.phase, end.after)
        self.is_simple = behaviour.is_simple and record.stacks == 1

    def giving(self, behaviour: Behaviour) -> Held:
        return Held(behaviour, self.record, self.holder)

    def tally_in(self, record: ActiveStatus) -> int | None:
        """Read its tally from a record of it, or ``None`` if it has ended while others go on."""
        part = self.behaviour.part
        return record.tally if part is None or not record.tallies else record.tallies[part]


def find(held: tuple[Held, ...], status: Status, source: str) -> Held | None:
    """Find the status that counts as the same: an equal one from the same card (rule 9.2)."""
    for other in held:
        if other.source == source and other.behaviour.status == status:
            return other
    return None
