"""The protocol that every word of a card implements, whether it is built in or a pack's own."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from enum import Flag, StrEnum, auto
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    ClassVar,
    Final,
    Generic,
    Literal,
    TypeAlias,
    TypeVar,
    cast,
)

from attrs import frozen

from .checks import (
    AnyId,
    Checked,
    Limit,
    Names,
    Number,
    Player,
    as_tuple,
    fields_of,
    members_of,
    snake_case,
    unmarked,
)
from .errors import Message
from .limits import MAX_ROUNDS, MAX_STACKS
from .values import NO_BONUS, Bonus, DamageKind, Event, Phase, Slot

if TYPE_CHECKING:
    from .context import Context
    from .wording import Wording

_Value = TypeVar("_Value", int, str)
_Event = TypeVar("_Event", bound=Event)


class Scope(Flag):
    """What a place in a card offers to the word that stands there.

    ``OWNER`` is a hero whose card it is, which a rune lacks. ``CHOSEN``, ``BEARER``, ``ACTOR``,
    ``OTHER`` and ``THAT_MUCH`` are what the words of those names refer to, and ``TARGET`` is either
    a chosen hero or another party. ``CAUSE`` is a card or an attack behind an event, ``DAMAGE`` a
    hit, and ``CAST`` an ability being cast. ``ENDING`` is the inside of an ``until``, and
    ``APPLIED`` that of a status that can end. ``APPLYING`` is the very status that an effect
    applies. ``DICE`` allows rolling and spending, and ``STATS`` reading attack and defense.
    ``FLOW`` is the place for naming damage, healing or a cost, and ``KEYWORD`` a keyword's
    definition.
    """

    NOTHING = 0
    OWNER = auto()
    CHOSEN = auto()
    BEARER = auto()
    ACTOR = auto()
    OTHER = auto()
    TARGET = auto()
    THAT_MUCH = auto()
    CAUSE = auto()
    DAMAGE = auto()
    CAST = auto()
    ENDING = auto()
    APPLIED = auto()
    APPLYING = auto()
    DICE = auto()
    STATS = auto()
    FLOW = auto()
    KEYWORD = auto()


class Word(Checked):
    """The base of the five roles that a word can have. Subclass a role, with ``@attrs.frozen``.

    Its fields are checked against their annotations, and lists become tuples.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
            A built-in word's is its own name in snake case.
        needs_every_card: Set it to ``False`` if your code brings in no card but those that its
            fields name and those already in the game. A save can then leave the others out.
    """

    __slots__ = ()
    tag: ClassVar[str]
    needs_every_card: ClassVar[bool] = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.__module__.startswith("dotarules.effects.") and not issubclass(cls, StrEnum):
            cls.tag = snake_case(cls.__name__)

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Write the word's text, with no capital and no full stop.

        An effect, a status or a condition gives a clause: ``text.say("{hero} is old")``. An amount
        gives words that can follow "equal to", and a selector singular words for a subject.
        """

    def expanded(self) -> Any:
        """For a short form, give the general word that it stands for. Any other gives itself."""
        return self

    def defined_as(self) -> Sequence[Word] | None:
        """For a keyword, give the words that it stands for. Every walk and check sees those."""
        return None

    def scope_needed(self) -> Scope:
        """Give what its place must offer. A card that has it anywhere else is refused."""
        return Scope.NOTHING

    def scope_given(self, field: str, scope: Scope) -> Scope:
        """Give what the words in one of its fields may refer to, from what it has itself."""
        return scope | Scope.APPLIED | Scope.APPLYING

    def most_allowed(self, field: str) -> int:
        """Give the largest number that one of its fields can hold."""
        kind = next(x.type for x in fields_of(cast(type, type(self))) if x.name == field)
        return unmarked(members_of(kind)[0])[1].high

    def times_run(self) -> int:
        """Give how many times it is sure to run the effects in it, while all heroes live."""
        return 1


class Amount(Word):
    """A number that is read from the game."""

    __slots__ = ()
    _wanted = "a whole number or an amount"

    @abstractmethod
    def measure(self, ctx: Context, hero: Slot) -> int:
        """Give the number, for the hero that the effect has reached. Below 0 counts as 0."""


#: The annotation of a field that takes a number or any amount.
HowMuch: TypeAlias = Number | Amount


class Condition(Word):
    """Something that is true or false of the game."""

    __slots__ = ()
    _wanted = "a condition"

    @abstractmethod
    def holds(self, ctx: Context, hero: Slot) -> bool:
        """Tell whether it is true, for the hero that the effect has reached."""

    def deny(self, text: Wording) -> str:
        """Give the opposite clause. By default it starts "it is not true that"."""
        return text.untrue(text.part(self))


class Selector(Word):
    """A way to find heroes. Nobody is chosen or marked.

    Attributes:
        is_group: Set it to ``False`` if it never finds more than one hero.
    """

    __slots__ = ()
    _wanted = "a selector, such as fx.Who.SELF"
    is_group: ClassVar[bool] = True

    @abstractmethod
    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        """List the heroes, given the one that the effect has reached."""


class Effect(Word):
    """Something that happens to a hero."""

    __slots__ = ()

    @abstractmethod
    def resolve(self, ctx: Context, hero: Slot) -> None:
        """Act on one hero, through ``ctx`` alone. It is alive, unless :meth:`reaches_others`."""

    def reaches_others(self) -> bool:
        """Tell whether it has something to do even if its own hero is defeated (rule 9.9)."""
        return False

    def happens_once(self) -> bool:
        """Tell whether it is only for the first of several heroes that it reaches."""
        return False


class Stat(Amount, StrEnum):
    """One of a hero's numbers. As an amount, it is that of the hero that an effect has reached.

    ``MISSING_MANA`` is how far its mana is below the number on its card. ``COUNTERS`` are those
    with no name: each hero card, item and rune has its own, and a hero's abilities share them.

    The last four are only for a status to raise or lower. Damage dealt is changed before the
    victim's defense, and damage taken after it, but before shields. ``HEALING`` is what the hero
    receives, and ``COST`` the mana that its casts spend.
    """

    LIFE = auto()
    MAX_LIFE = auto()
    MISSING_LIFE = auto()
    MANA = auto()
    MISSING_MANA = auto()
    ATTACK = auto()
    DEFENSE = auto()
    MAGIC_ATTACK = auto()
    MAGIC_DEFENSE = auto()
    COUNTERS = auto()
    DAMAGE_DEALT = auto()
    DAMAGE_TAKEN = auto()
    HEALING = auto()
    COST = auto()

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self, hero)

    def describe(self, text: Wording) -> str:
        return text.amount(self)

    def scope_needed(self) -> Scope:
        return Scope.STATS if self in COMBAT else Scope.FLOW if self in FLOWS else Scope.NOTHING


COMBAT: Final = (Stat.ATTACK, Stat.DEFENSE, Stat.MAGIC_ATTACK, Stat.MAGIC_DEFENSE)
FLOWS: Final = (Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN, Stat.HEALING, Stat.COST)
KeywordId: TypeAlias = Annotated[str, Names(("keyword",))]


@frozen
class Counters(Amount):
    """A hero's counters of the sort that a keyword names, such as Souls (rule 9.20)."""

    tag = "counters"

    keyword: KeywordId

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if (card := getattr(self.keyword, "card", None)) and not card.is_counter:
            raise ValueError(Message("{id} is not a counter", id=repr(card.id)))

    def measure(self, ctx: Context, hero: Slot) -> int:
        return ctx.measure(self, hero)

    def describe(self, text: Wording) -> str:
        return text.amount(self)


def are_counters(what: object) -> bool:
    """Tell whether an amount is of counters, with a name or without."""
    return what is Stat.COUNTERS or type(what) is Counters


class Change(StrEnum):
    """What a status does to a number. A hero's statuses act in this order (rule 9.17).

    ``POSTPONE`` lowers it too, but last, for a status that will give back later what it took.
    """

    RAISE = auto()
    LOWER = auto()
    POSTPONE = auto()


class Block(StrEnum):
    """What a status can forbid.

    ``ITEMS``, ``CASTS`` and ``ATTACKS`` stop the bearer's own actions. ``BEING_CHOSEN`` hides it
    from the opponent's choices, and ``BEING_ATTACKED`` from attacks alone, extra ones too.
    ``OTHER_VICTIMS`` lets it attack only the hero that the status came from, while that hero can
    be attacked.
    """

    ITEMS = auto()
    CASTS = auto()
    ATTACKS = auto()
    BEING_CHOSEN = auto()
    OTHER_VICTIMS = auto()
    BEING_ATTACKED = auto()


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


_DISABLES: Final = {
    Block.ITEMS: Kind.MUTES,
    Block.CASTS: Kind.SILENCES,
    Block.ATTACKS: Kind.DISARMS,
    Block.OTHER_VICTIMS: Kind.TAUNTS,
}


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
        """Whether this is an attack: that of step 8, or an extra one."""
        return self.source is None


class Memory:
    """All that a stat bonus may read. It holds no stats, so bonuses cannot depend on each other."""

    __slots__ = ("_tally", "_values", "_was_read")

    def __init__(self, _tally: int, _values: Mapping[str, int | str]) -> None:
        self._tally, self._values, self._was_read = _tally, _values, False

    @property
    def tally(self) -> int:
        """The status's :attr:`Context.tally`."""
        self._was_read = True
        return self._tally

    def recall(self, name: str, default: _Value) -> _Value:
        """Read a value kept for the bearer, or ``default`` if there is none of that type."""
        value, self._was_read = self._values.get(name), True
        return value if isinstance(value, type(default)) else default


class Status(Word):
    """Something that lasts on a hero.

    Override only the methods that the status needs. In each, ``ctx.bearer`` is the hero it is
    on. A method that takes no ``ctx`` is asked once. A hit passes through :meth:`evade`,
    :meth:`deal`, :meth:`take`, the formula and :meth:`absorb`, in that order.

    Attributes:
        read_when_applied: The fields in which an amount becomes a number when the status is
            applied (rule 9.23).
    """

    __slots__ = ()
    read_when_applied: ClassVar[tuple[str, ...]] = ()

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

    def stats_changed(self) -> Mapping[Stat, Change]:
        """Give the numbers that :meth:`change_by` raises or lowers (rule 9.17).

        They may be damage dealt or taken, healing, a cost, and the attacks and defenses.
        """
        return {}

    def change_by(self, ctx: Context, stat: Stat, amount: int) -> int:
        """Give by how much it raises or lowers one of the bearer's numbers, now at ``amount``.

        For a cost, an attack or a defense it may only read the game, and cannot roll.
        """
        return 0

    def cancels_card(self, ctx: Context, card: str) -> bool:
        """Tell whether it cancels an enemy's card that has chosen the bearer (rule 9.18)."""
        return False

    def effects_after(self) -> Sequence[Effect]:
        """Give effects for the bearer, each time that it has changed an amount or cancelled a card.

        That amount is damage or healing, and ``that_much`` is the size of the change.
        """
        return ()

    def inner_statuses(self) -> Sequence[Status]:
        """Give the statuses that it puts in force. Each has its own tally.

        If it overrides :meth:`inner_in_force`, each ends by itself. Otherwise all end together.
        """
        return ()

    def inner_in_force(self, ctx: Context) -> bool:
        """Tell whether its :meth:`inner_statuses` count now. It may only read the game (9.15)."""
        return True

    def status_kinds(self) -> Collection[Kind | str]:
        """Give its kinds, or its keyword's id. By default they follow from what it overrides."""
        blocks, own = set(self.blocks()), type(self)
        kinds = {_DISABLES[block] for block in blocks if block in _DISABLES}
        if kinds >= (stun := {Kind.MUTES, Kind.SILENCES, Kind.DISARMS}):
            kinds = kinds - stun | {Kind.STUNS}
        further = {
            Kind.DISABLES: bool(kinds),
            Kind.INVISIBILITY: blocks == {Block.BEING_CHOSEN},
            Kind.EVASION: own.evade is not Status.evade,
            Kind.SHIELDS: own.absorb is not Status.absorb,
        }
        return kinds | {kind for kind, is_of in further.items() if is_of}

    def kinds_refused(self) -> Collection[Kind | str]:
        """Give the kinds of the other side's statuses that never land on the bearer (rule 9.16)."""
        return ()

    def kinds_switched_off(self) -> Collection[Kind]:
        """Give the kinds of the bearer's statuses that do nothing while this lasts (rule 9.16)."""
        return ()

    def kinds_ignored(self) -> Collection[Kind]:
        """Give the kinds of the victim's statuses that have no say in the bearer's attacks."""
        return ()


class Trigger(Status, Generic[_Event]):
    """A status that waits for events.

    Attributes:
        event: The class of the events that it waits for.
        bearer_is: ``"hero"`` or ``"by"`` to hear only of events in which that field names the
            bearer. By default it hears of all, whomever they are about.
    """

    __slots__ = ()
    event: ClassVar[type[Event]]
    bearer_is: ClassVar[Literal["hero", "by"] | None] = None

    def events_awaited(self) -> Mapping[type[Event], str | None]:
        """To wait for several classes of event, give each with its ``bearer_is``."""
        return {self.event: self.bearer_is}

    def matches(self, event: _Event, bearer: Slot) -> bool:
        """Tell, as an event happens, whether to queue a reaction. By default, always."""
        return True

    @abstractmethod
    def react(self, ctx: Context, event: _Event, bearer: Slot) -> None:
        """Act when the reaction's turn comes, if the bearer is still alive."""

    def runs_once(self, until: Condition) -> bool:
        """Tell whether an ``until`` is its own moment, so that it answers only the first (9.14)."""
        return False

    def outlives_bearer(self) -> bool:
        """Tell whether it reacts to its own bearer's defeat (rule 9.22)."""
        return False


ROLES: Final = (Effect, Status, Amount, Condition, Selector)


def effect_list(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """A field's converter, which tells type checkers that a list will do for a tuple of effects."""
    return as_tuple(effects)  # type: ignore[no-any-return]


def status_list(statuses: Sequence[Status]) -> tuple[Status, ...]:
    """The same as :func:`effect_list`, for statuses."""
    return as_tuple(statuses)  # type: ignore[no-any-return]


@frozen
class Expiry:
    """When a status ends: at the start of that phase, or at its end if ``after``."""

    round: Annotated[int, Limit(1, 2 * MAX_ROUNDS)]
    phase: Phase
    after: bool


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
        tallies: If it holds several statuses, the tally of each, or ``None`` for one that has
            ended. It is empty while all are at ``tally``.
    """

    status: Status
    source: AnyId
    player: Player
    by: Slot | None
    end: Expiry | None = None
    tally: int = 0
    stacks: Annotated[int, Limit(1, MAX_STACKS)] = 1
    until: Condition | None = None
    dispellable: bool = True
    tallies: tuple[int | None, ...] = ()

    def __repr__(self) -> str:
        return f"<{self.status.tag} from {self.source}>"
