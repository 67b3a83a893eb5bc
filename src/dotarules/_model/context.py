"""What a word of a card may read and do while it resolves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol, TypeVar

from .occasions import Kind, Occasion
from .queries import Amount, Condition, Selector
from .values import DamageKind, Event, RollPurpose, Slot

if TYPE_CHECKING:
    from .._cards.cards import Ability, Hero, Item
    from .._cards.catalog import Catalog
    from .roles import ActiveStatus, Effect, Status
    from .views import HeroView

_Value = TypeVar("_Value", int, str)
_Part = TypeVar("_Part")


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
    def _look(self, hero: Slot, part: Callable[[Reading], _Part]) -> _Part:
        """Read one part of a hero, which tells a glance that the rest does not matter."""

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
