"""The extension interface: the three roles that a mechanic can have, and what it may touch."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, ClassVar, Final, Generic, Literal, Protocol, TypeAlias, TypeVar

import attrs
from attrs import frozen

from .checks import as_tuple
from .limits import MAX_NESTING
from .occasions import Kind, Occasion
from .queries import Amount, Condition, Selector
from .references import names
from .values import NO_BONUS, Bonus, DamageKind, Event, Phase, RollPurpose, Slot, moment

if TYPE_CHECKING:
    from .._cards.cards import Ability, Hero, Item
    from .._cards.catalog import Catalog
    from .._grammar.wording import Wording
    from .views import HeroView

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


class Reading(Protocol):
    """A hero in play, quicker to read than its view. A stat may be below 0."""

    alive: bool
    life: int
    max_life: int
    mana: int
    attack: int
    card: Hero
    items: tuple[Item, ...]
    learned: tuple[Ability, ...]
    cooldowns: Mapping[str, int]


class Context(ABC):
    """A card's window on the game while it resolves. Do not keep it after the call.

    Attributes:
        card: The id of the ability, item or rune.
        player: The player whose card it is.
        owner: The hero that has or used the card, or ``None`` for a rune.
        bearer: In a status's methods, the hero that the status is on. Otherwise ``None``.
    """

    __slots__ = ("_occasion", "bearer", "card", "owner", "player")

    card: str
    player: int
    owner: Slot | None
    bearer: Slot | None
    _occasion: Occasion

    @property
    @abstractmethod
    def round(self) -> int:
        """The number of this round."""

    @property
    @abstractmethod
    def catalog(self) -> Catalog:
        """The cards of this game."""

    @abstractmethod
    def hero(self, slot: Slot) -> HeroView:
        """Read a hero as it is now. Its life may be below 0 until the next checkpoint."""

    @abstractmethod
    def living(self, player: int | None = None) -> tuple[Slot, ...]:
        """List one player's living heroes, or everyone's, in the order of rule 9.6."""

    @abstractmethod
    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        """Resolve each effect on all the heroes before the next.

        A defeated hero is skipped, except by effects that go on to other heroes (rule 9.9).
        """

    @abstractmethod
    def measure(self, amount: int | StrEnum | Amount, hero: Slot) -> int:
        """Read a number, a :class:`Stat` or an :class:`Amount` for a hero. It is at least 0."""

    @abstractmethod
    def holds(self, condition: StrEnum | Condition, hero: Slot) -> bool:
        """Ask a :class:`Quality`, a :class:`Cause` or a :class:`Condition` about a hero."""

    @abstractmethod
    def select(self, whom: StrEnum | Selector, hero: Slot) -> Sequence[Slot]:
        """Find heroes with a :class:`Who`, a :class:`Role` or a :class:`Selector`, from a hero."""

    @abstractmethod
    def roll(self) -> int:
        """Roll a die and give its face."""

    @abstractmethod
    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        """Roll for a chance in 6. No die is rolled at 6."""

    @abstractmethod
    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        """Read a value kept for a hero, or ``default`` if there is none of that type."""

    @abstractmethod
    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        """Keep a public value for a hero, or drop it with ``None``.

        All cards share a hero's names: use :attr:`card`, or start with your pack's name.
        """

    @property
    @abstractmethod
    def tally(self) -> int:
        """A number that this one status keeps. It starts at 0, and again when it is renewed."""

    @tally.setter
    @abstractmethod
    def tally(self, value: int) -> None: ...

    @abstractmethod
    def end_status(self) -> None:
        """End this status early. A passive stays."""

    # The built-in words are the only callers of what follows.

    @abstractmethod
    def _read(self, hero: Slot) -> Reading: ...

    @abstractmethod
    def _damage(self, hero: Slot, amount: int, kind: DamageKind) -> None: ...

    @abstractmethod
    def _heal(self, hero: Slot, amount: int) -> None: ...

    @abstractmethod
    def _change_mana(self, hero: Slot, amount: int) -> None: ...

    @abstractmethod
    def _change_life(self, hero: Slot, amount: int) -> None: ...

    @abstractmethod
    def _apply(
        self,
        hero: Slot,
        status: Status,
        rounds: int | None,
        until: Condition | None,
        stacks: int,
        dispellable: bool,
    ) -> None: ...

    @abstractmethod
    def _dispel(self, hero: Slot) -> None: ...

    @abstractmethod
    def _refresh(self, hero: Slot, card: str | None) -> None: ...

    @abstractmethod
    def _teach(self, hero: Slot, ability: str) -> None: ...

    @abstractmethod
    def _forget(self, hero: Slot, ability: str) -> None: ...

    @abstractmethod
    def _cool_down(self, hero: Slot, card: str | None) -> None: ...

    @abstractmethod
    def _lose_item(self, hero: Slot, item: str) -> None: ...

    @abstractmethod
    def _attack(self, hero: Slot, victim: Slot) -> None: ...

    @abstractmethod
    def _cast_again(self, hero: Slot, ability: str | None, on: Sequence[Slot] | None) -> None: ...

    @abstractmethod
    def _draw(self, player: int, count: int) -> None: ...

    @abstractmethod
    def _discard(self, player: int, count: int) -> None: ...

    @abstractmethod
    def _leave_to_players(self, hero: Slot, effect: Effect) -> None: ...

    @abstractmethod
    def _is_under(self, hero: Slot, what: Kind | str) -> bool:
        """Tell whether a status of a kind, or from a card, is in force on a hero."""

    @abstractmethod
    def _is_own(self, held: ActiveStatus) -> bool:
        """Tell whether a record is that of the status which is answering."""

    @abstractmethod
    def _recent(self) -> Sequence[Event]:
        """List the events since this status was last looked at, or applied."""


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
