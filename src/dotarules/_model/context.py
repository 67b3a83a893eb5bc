"""What a word of a card may read and do while it resolves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .values import DamageKind, Event, RollPurpose, Slot
from .words import ActiveStatus, Amount, Condition, Counters, Effect, Kind, Selector, Stat, Status

if TYPE_CHECKING:
    from .cards import Hero
    from .catalog import Catalog
    from .views import HeroView

_Value = TypeVar("_Value", int, str)


class Occasion(NamedTuple):
    """The cast, hit or event that effects are answering.

    Attributes:
        chosen: The hero that the card chose.
        actor: The hero that the event is about.
        other: The other party to the event or the hit.
        that_much: The damage, healing, cost or other amount at hand.
        source: The card that caused it, or ``None`` for an attack.
        kind: The kind of the damage.
        attack_from: For an extra attack, the card that gave it.
    """

    chosen: Slot | None = None
    actor: Slot | None = None
    other: Slot | None = None
    that_much: int = 0
    source: str | None = None
    kind: DamageKind | None = None
    attack_from: str | None = None

    def of(self, that_much: int) -> Occasion:
        """Give the same occasion with another amount."""
        return Occasion(*self[:3], that_much, *self[4:])


class Context(ABC):
    """A card's window on the game while it resolves. Do not keep it after the call.

    Whatever would change a defeated hero does nothing.

    Attributes:
        card: The id of the ability, item or rune.
        player: The player whose card it is.
        owner: The hero that has or used the card, or ``None`` for a rune.
        bearer: In a status's methods, the hero that the status is on. Otherwise ``None``.
        occasion: What is being answered. Set it before :meth:`run` to tell the words inside yours.
    """

    __slots__ = ("bearer", "card", "occasion", "owner", "player")

    card: str
    player: int
    owner: Slot | None
    bearer: Slot | None
    occasion: Occasion

    # Reading the game.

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
    def card_of(self, hero: Slot) -> Hero:
        """Give a hero's card."""

    @abstractmethod
    def living(self, player: int | None = None) -> tuple[Slot, ...]:
        """List one player's living heroes, or everyone's, in the order of rule 9.6."""

    @abstractmethod
    def life(self, hero: Slot, rounds_ago: int | None = None) -> int:
        """Give a hero's life, which may be below 0 until the next checkpoint.

        With ``rounds_ago``, give it as that round began. This round is 0.
        """

    @abstractmethod
    def has_reached(self, hero: Slot) -> bool:
        """Tell whether an effect has been run on a hero in this use of the card or the status."""

    @abstractmethod
    def has(self, hero: Slot, card: str) -> bool:
        """Tell whether a hero holds an item, or has learned an ability."""

    @abstractmethod
    def is_ready(self, hero: Slot, card: str) -> bool:
        """Tell whether a card is not cooling down for a hero."""

    @abstractmethod
    def is_under(self, hero: Slot, what: Kind | str) -> bool:
        """Tell whether a status of a kind, of a keyword or from a card is in force on a hero."""

    @abstractmethod
    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        """Read a value kept for a hero, or ``default`` if there is none of that type."""

    # Other words, and dice.

    @abstractmethod
    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        """Resolve each effect on all the heroes before the next.

        A defeated hero is skipped, except by effects that go on to other heroes (rule 9.9).
        """

    @abstractmethod
    def measure(self, amount: int | Amount, hero: Slot) -> int:
        """Read a number, a :class:`Stat` or any other amount for a hero. It is at least 0."""

    @abstractmethod
    def holds(self, condition: Condition, hero: Slot) -> bool:
        """Ask a condition about a hero."""

    @abstractmethod
    def select(self, whom: Selector, hero: Slot) -> Sequence[Slot]:
        """Find heroes with a selector, from a hero."""

    @abstractmethod
    def roll(self) -> int:
        """Roll a die and give its face."""

    @abstractmethod
    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        """Roll for a chance in 6. No die is rolled at 6."""

    # Changing the game.

    @abstractmethod
    def damage(self, hero: Slot, amount: int, kind: DamageKind) -> None:
        """Hit a hero, by rule 7.3. Even 0 is a hit."""

    @abstractmethod
    def heal(self, hero: Slot, amount: int) -> None:
        """Heal a hero, up to its maximum."""

    @abstractmethod
    def gain(self, hero: Slot, what: Stat | Counters, amount: int) -> None:
        """Add to a hero's life, mana or counters, or with a negative amount take from them."""

    @abstractmethod
    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        """Keep a public value for a hero, or drop it with ``None``.

        All cards share a hero's names: use :attr:`card`, or start with your pack's name.
        """

    @abstractmethod
    def apply(
        self,
        hero: Slot,
        status: Status,
        rounds: int | None = 1,
        until: Condition | None = None,
        stacks: int = 1,
        dispellable: bool = True,
    ) -> None:
        """Put a status on a hero. The arguments are those of :class:`Apply`."""

    @abstractmethod
    def dispel(self, hero: Slot, only: Kind | str | None = None) -> int:
        """End statuses on a hero as :class:`Dispel` does, and give their number."""

    @abstractmethod
    def refresh(self, hero: Slot, card: str | None = None) -> None:
        """End the cooldown of one of a hero's cards, or of all its abilities."""

    @abstractmethod
    def cool_down(self, hero: Slot, card: str | None = None) -> None:
        """Start the cooldown of one of a hero's cards, or of every ability that it can cast."""

    @abstractmethod
    def teach(self, hero: Slot, ability: str) -> None:
        """Have a hero learn an ability, given by its full id."""

    @abstractmethod
    def forget(self, hero: Slot, ability: str) -> None:
        """Take an ability from a hero."""

    @abstractmethod
    def lose_item(self, hero: Slot, item: str) -> None:
        """Take an item from a hero (rule 4.7)."""

    @abstractmethod
    def attack(self, hero: Slot, victim: Slot) -> None:
        """Have a hero make an extra attack (rule 9.19)."""

    @abstractmethod
    def cast(self, hero: Slot, ability: str | None, on: Sequence[Slot] | None = None) -> None:
        """Have a hero make an extra cast. The arguments are as for :class:`ExtraCast`."""

    @abstractmethod
    def draw(self, player: int, runes: int) -> None:
        """Have a player draw runes."""

    @abstractmethod
    def discard(self, player: int, runes: int) -> None:
        """Have a player lose runes from their hand, at random (rule 5.3)."""

    @abstractmethod
    def leave_to_players(self, hero: Slot, effect: Effect) -> None:
        """Tell the players, in the log, to resolve an effect by hand."""

    # Only for a status.

    @property
    @abstractmethod
    def record(self) -> ActiveStatus:
        """This status as its hero holds it, or the aura or the ``while`` that gives it."""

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

    @abstractmethod
    def recent_events(self) -> Sequence[Event]:
        """List the events since the last checkpoint, or since this status was applied."""
