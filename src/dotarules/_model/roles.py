"""The extension interface: the three roles that a mechanic can have."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, ClassVar, Final, Generic, Literal, TypeAlias, TypeVar

import attrs
from attrs import frozen

from .checks import as_tuple
from .context import Context
from .limits import MAX_NESTING
from .queries import Amount, Condition, Selector
from .references import names
from .values import NO_BONUS, Bonus, DamageKind, Event, Phase, Slot, moment

if TYPE_CHECKING:
    from .._grammar.wording import Wording

BearerIs: TypeAlias = Literal["hero", "by"] | None
_Value = TypeVar("_Value", int, str)
_Event = TypeVar("_Event", bound=Event)


class Block(StrEnum):
    """What a status can forbid.

    ``ITEMS``, ``CASTS`` and ``ATTACKS`` stop the bearer's own actions. ``BEING_CHOSEN`` hides it
    from the opponent's choices. ``OTHER_VICTIMS`` lets it attack only the hero that the status
    came from, while that hero can be attacked.
    """

    ITEMS = auto()
    CASTS = auto()
    ATTACKS = auto()
    BEING_CHOSEN = auto()
    OTHER_VICTIMS = auto()


@frozen
class Hit:
    """Damage on its way to a hero.

    Attributes:
        victim: The hero it lands on.
        by: The hero that deals it, or ``None`` for a rune.
        source: The id of the card that deals it, or ``None`` for an attack.
        kind: Which defense applies.
        amount: The damage before defense, with the die bonus or the magic attack in it. In
            :meth:`Status.absorb`, the damage after defense. Earlier statuses' changes are included.
    """

    victim: Slot
    by: Slot | None
    source: str | None
    kind: DamageKind
    amount: int

    @property
    def is_attack(self) -> bool:
        """Whether this is the attack of step 8."""
        return self.source is None


class Memory:
    """All that a stat bonus may read. It holds no stats, so bonuses cannot depend on each other."""

    __slots__ = ("_tally", "_values")

    def __init__(self, _tally: int, _values: Mapping[str, int | str]) -> None:
        self._tally = _tally
        self._values = _values

    @property
    def tally(self) -> int:
        """The status's :attr:`Context.tally`."""
        return self._tally

    def recall(self, name: str, default: _Value) -> _Value:
        """Read a value kept for the bearer, or ``default`` if there is none of that type."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default


class Effect(ABC):
    """Something that happens to a hero. Subclass it with ``@attrs.frozen``.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
    """

    __slots__ = ()

    tag: ClassVar[str]

    @abstractmethod
    def resolve(self, ctx: Context, hero: Slot) -> None:
        """Act on one living hero, through ``ctx`` alone."""

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Give ``text.say("{hero} ...")``: a clause with no capital and no full stop."""


class Status(ABC):
    """Something that lasts on a hero. Subclass it with ``@attrs.frozen``.

    Override only the methods that the status needs. In each, ``ctx.bearer`` is the hero it is
    on. A hit passes through :meth:`evade`, :meth:`deal`, :meth:`take`, the formula and
    :meth:`absorb`, in that order.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
    """

    __slots__ = ()

    tag: ClassVar[str]

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Give ``text.say("{hero} ...")``: a clause with no capital and no full stop."""

    def adds(self, memory: Memory) -> Bonus:
        """Give what the status adds to the bearer's stats."""
        return NO_BONUS

    def blocks(self) -> Collection[Block]:
        """Give what the status forbids."""
        return ()

    def aura(self, ally: bool) -> Status | None:
        """Give a status for each of the bearer's allies (itself too), or each of its enemies."""
        return None

    def each_round(self, ctx: Context, hero: Slot) -> None:
        """Act on the bearer in step 1."""
        return

    def evade(self, ctx: Context, hit: Hit) -> bool:
        """Tell whether the bearer escapes a hit altogether."""
        return False

    def deal(self, ctx: Context, hit: Hit) -> int:
        """Give the amount, before defense, of a hit that the bearer deals."""
        return hit.amount

    def take(self, ctx: Context, hit: Hit) -> int:
        """Give the amount, before defense, of a hit that the bearer takes."""
        return hit.amount

    def absorb(self, ctx: Context, hit: Hit) -> int:
        """Give how much of a hit on the bearer is soaked up after defense."""
        return 0

    def rescue(self, ctx: Context) -> int:
        """Give the life that the bearer keeps instead of being defeated, or 0 to let it fall."""
        return 0


class Trigger(Status, Generic[_Event]):
    """A status that waits for events of one class. Subclass it with ``@attrs.frozen``.

    Attributes:
        event: The class of the events that it waits for.
        bearer_is: ``"hero"`` or ``"by"`` to hear only of events in which that field names the
            bearer. By default it hears of all, whomever they are about.
    """

    __slots__ = ()

    event: ClassVar[type[Event]]
    bearer_is: ClassVar[BearerIs] = None

    def matches(self, event: _Event, bearer: Slot) -> bool:
        """Tell, as an event happens, whether to queue a reaction. By default, always."""
        return True

    @abstractmethod
    def react(self, ctx: Context, event: _Event, bearer: Slot) -> None:
        """Act when the reaction's turn comes, if the bearer is still alive."""


@frozen
class Expiry:
    """When a status ends: at the start of that phase, or at its end if ``after``."""

    round: int
    phase: Phase
    after: bool
    _moment: int = attrs.field(init=False, repr=False, eq=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_moment", moment(self.round, self.phase, self.after))


@frozen
class ActiveStatus:
    """A status on a hero.

    Attributes:
        status: What it does.
        source: The id of the card that it came from.
        player: The player whose card that was.
        by: The hero whose card that was, or ``None`` for a rune.
        end: When it ends, or ``None`` if it does not.
        tally: Its :attr:`~dotarules.effects.Context.tally`, such as what a shield has absorbed.
        stacks: How many times it counts.
        until: A condition that ends it early, if it has one.
        dispellable: Whether a dispel can end it.
    """

    status: Status
    source: str = attrs.field(metadata=names("card"))
    player: int
    by: Slot | None
    end: Expiry | None = None
    tally: int = 0
    stacks: int = attrs.field(default=1, metadata={"optional": True})
    until: Condition | None = attrs.field(default=None, metadata={"optional": True})
    dispellable: bool = attrs.field(default=True, metadata={"optional": True})

    def _with(self, tally: int, stacks: int) -> ActiveStatus:
        what = self.status, self.source, self.player, self.by, self.end
        return ActiveStatus(*what, tally, stacks, self.until, self.dispellable)


class _Relay(Effect):
    """A built-in effect that runs others, perhaps on other heroes."""

    __slots__ = ()

    @abstractmethod
    def _reaches_others(self) -> bool: ...


def reaches_others(effect: Effect) -> bool:
    """Tell whether an effect could do something though its own hero is defeated (rule 9.9)."""
    return isinstance(effect, _Relay) and effect._reaches_others()


def effect_list(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    frozen_list: tuple[Effect, ...] = as_tuple(effects)
    return frozen_list


def status_list(statuses: Sequence[Status]) -> tuple[Status, ...]:
    frozen_list: tuple[Status, ...] = as_tuple(statuses)
    return frozen_list


#: The five roles that a word of a card can have.
WORDS: Final = (Effect, Status, Amount, Condition, Selector)
Word: TypeAlias = Effect | Status | Amount | Condition | Selector


def parts(value: object, depth: int = 1) -> Iterator[Word]:
    """Find every word inside a value, outermost first."""
    if isinstance(value, WORDS):
        if depth > MAX_NESTING:
            raise ValueError(f"effects and statuses must nest at most {MAX_NESTING} deep")
        yield value
        depth += 1
    if isinstance(value, tuple):
        for member in value:
            yield from parts(member, depth)
    elif attrs.has(kind := type(value)) and kind is not Bonus:
        for field in attrs.fields(kind):
            member = getattr(value, field.name)
            if not isinstance(member, int | str):
                yield from parts(member, depth)
