"""Everything on the table.

Only ``State`` and ``HeroState`` change. Whatever they hold is replaced and never altered, the
dicts too, so a copy shares it all and costs the same in any round.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, TypeAlias

from attrs import frozen

from .._actions import Action
from .._cards import Ability, Hero, Item
from .._catalog import Catalog
from .._errors import blame
from .._events import Damaged
from .._extension import ActiveStatus
from .._frozen_map import FrozenMap
from .._values import SLOTS, Bonus, Event, HouseRules, Outcome, Phase, Slot
from .._views import HeroView
from ..rules import COOLDOWN
from .seeds import Seed
from .traits import Force, Granted

#: A trigger's ``matches`` method, its bearer, and the trigger.
Listener: TypeAlias = tuple[Callable[[Event, Slot], bool], Slot, Force]

NEVER: Final = 1 << 29
NO_ACTIONS: Final[tuple[tuple[Action, ...], tuple[Action, ...]]] = ((), ())
_NOTHING: Final[FrozenMap[int]] = FrozenMap()
_new = object.__new__


@frozen
class Setup:
    """What never changes in a game."""

    catalog: Catalog
    house_rules: HouseRules
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    first_player: int
    track_hands: bool
    seed: Seed


class Runes(NamedTuple):
    """One player's rune cards.

    The deck has no order: a draw takes a random card of the sorted ``unseen``. With real cards
    (``track_hands=False``) ``hand`` stays empty, and ``unseen`` holds the hand's cards as well.
    """

    hand: tuple[str, ...]
    hand_size: int
    unseen: tuple[str, ...]
    discards: tuple[str, ...]
    draws: int

    @property
    def deck_size(self) -> int:
        return len(self.unseen) + len(self.hand) - self.hand_size


class HeroState:
    """A hero in play. ``stats.restat`` derives ``auras`` and every attribute after it."""

    __slots__ = (  # noqa: RUF023
        "slot", "index", "card", "life", "mana", "learned", "items", "item_bonuses", "passives",
        "statuses", "cooldowns", "values", "last_cast",
        "auras", "received", "hooks", "hooked", "triggers", "bonuses",
        "max_life", "attack", "defense", "magic_attack", "magic_defense",
    )  # fmt: skip

    def __init__(self, index: int, card: Hero, mana: int) -> None:
        stats = card.stats
        self.slot = SLOTS[index]
        self.index = index
        self.card = card
        self.life = stats.life
        self.mana = mana
        self.learned: tuple[Ability, ...] = ()
        self.items: tuple[Item, ...] = ()
        self.item_bonuses: tuple[Bonus, ...] = ()
        self.passives: tuple[ActiveStatus, ...] = ()
        self.statuses: tuple[ActiveStatus, ...] = ()
        #: The cards that are cooling down, and the round in which each was used.
        self.cooldowns: dict[str, int] = {}
        self.values: dict[str, int | str] = {}
        self.last_cast: str | None = None

        #: The auras that it gives off, and what auras give to it.
        self.auras: tuple[ActiveStatus, ...] = ()
        self.received: tuple[Granted, ...] = ()
        #: The ``Traits.hooks`` of all that is in force on it, and of each status that has any.
        self.hooks = 0
        self.hooked: tuple[tuple[int, Force], ...] = ()
        self.triggers: tuple[Force, ...] = ()
        self.bonuses: tuple[Bonus, ...] = ()
        self.max_life = stats.life
        self.attack = stats.attack
        self.defense = stats.defense
        self.magic_attack = stats.magic_attack
        self.magic_defense = stats.magic_defense

    def copy(self) -> HeroState:
        twin = _new(HeroState)
        twin.slot = self.slot
        twin.index = self.index
        twin.card = self.card
        twin.life = self.life
        twin.mana = self.mana
        twin.learned = self.learned
        twin.items = self.items
        twin.item_bonuses = self.item_bonuses
        twin.passives = self.passives
        twin.statuses = self.statuses
        twin.cooldowns = self.cooldowns
        twin.values = self.values
        twin.last_cast = self.last_cast
        twin.auras = self.auras
        twin.received = self.received
        twin.hooks = self.hooks
        twin.hooked = self.hooked
        twin.triggers = self.triggers
        twin.bonuses = self.bonuses
        twin.max_life = self.max_life
        twin.attack = self.attack
        twin.defense = self.defense
        twin.magic_attack = self.magic_attack
        twin.magic_defense = self.magic_defense
        return twin

    def ready_rounds(self) -> Mapping[str, int]:
        """Give, for each card that is cooling down, the round in which it will be ready."""
        return FrozenMap({card: used + COOLDOWN for card, used in self.cooldowns.items()})


class State:
    """A game at one moment. Plain ``int`` sets of heroes and players are described in ``masks``."""

    __slots__ = (  # noqa: RUF023
        "setup", "round", "phase", "starter", "outcome", "heroes", "runes", "rolled",
        "alive", "marked", "attacked", "blocked", "listeners", "next_expiry",
        "turn", "done", "acted", "used", "menus", "waiting", "sealed", "to_act", "legal",
        "events", "drawn", "rolls", "queue", "dying", "in_trigger", "in_upkeep",
    )  # fmt: skip

    def __init__(self, setup: Setup, runes: tuple[Runes, Runes]) -> None:
        self.setup = setup
        self.round = 0
        self.phase = Phase.PICK
        self.starter = setup.first_player
        self.outcome: Outcome | None = None
        self.heroes: list[HeroState] = []
        self.runes = runes
        #: Dice so far, real ones too, so that replaying a history leaves the seed where it was.
        self.rolled = 0

        self.alive = self.marked = self.attacked = 0
        #: A set of heroes for each ``Block``: see ``traits.SHIFT``.
        self.blocked = 0
        #: For each class of event, the triggers of each side that wait for it.
        self.listeners: dict[type, tuple[list[Listener], list[Listener]]] = {}
        #: No status ends before this moment (see ``statuses.moment``).
        self.next_expiry = NEVER

        # The current step.
        self.turn = self.starter
        self.done = self.acted = 0
        self.used: tuple[tuple[int, str], ...] = ()
        #: In a sealed step: each slot's choices, the slots yet to choose, and what was chosen.
        self.menus: tuple[tuple[Action, ...], ...] = ()
        self.waiting = 0
        self.sealed: tuple[Action, ...] = ()
        self.to_act: tuple[int, ...] = ()
        self.legal = NO_ACTIONS

        # The action being applied. All of this is empty between actions.
        self.events: list[Event] = []
        self.drawn: tuple[str, ...] = ()
        #: The real dice still to be used, last first, or ``None`` to roll from the seed.
        self.rolls: list[int] | None = None
        self.queue: list[tuple[Slot, Force, Event]] = []
        #: For each hero whose life ran out since the last checkpoint, the blow that did it.
        self.dying: dict[int, Damaged] = {}
        self.in_trigger = self.in_upkeep = False

    def copy(self) -> State:
        twin = _new(State)
        twin.setup = self.setup
        twin.round = self.round
        twin.phase = self.phase
        twin.starter = self.starter
        twin.outcome = self.outcome
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.runes = self.runes
        twin.rolled = self.rolled
        twin.alive = self.alive
        twin.marked = self.marked
        twin.attacked = self.attacked
        twin.blocked = self.blocked
        twin.listeners = self.listeners
        twin.next_expiry = self.next_expiry
        twin.turn = self.turn
        twin.done = self.done
        twin.acted = self.acted
        twin.used = self.used
        twin.menus = self.menus
        twin.waiting = self.waiting
        twin.sealed = self.sealed
        twin.to_act = self.to_act
        twin.legal = self.legal
        twin.events = []
        twin.drawn = ()
        twin.rolls = None
        twin.queue = []
        twin.dying = {}
        twin.in_trigger = twin.in_upkeep = False
        return twin

    def emit(self, event: Event) -> None:
        """Log a public event, and queue the triggers that wait for it."""
        self.events.append(event)
        kind = type(event)
        # Rule 9.7: a trigger's damage sets off no damage triggers.
        if kind in self.listeners and not (self.in_trigger and kind is Damaged):
            first, second = self.listeners[kind]
            for matches, bearer, force in second + first if self.starter else first + second:
                try:
                    if matches(event, bearer):
                        self.queue.append((bearer, force, event))
                except Exception as error:
                    raise blame(force.source, error)  # noqa: B904

    def hero_view(self, hero: HeroState) -> HeroView:
        index = hero.index
        return HeroView(
            hero.slot,
            hero.card.id,
            bool(self.alive >> index & 1),
            hero.life,
            hero.max_life,
            hero.mana,
            hero.attack,
            hero.defense,
            hero.magic_attack,
            hero.magic_defense,
            tuple([ability.id for ability in hero.learned]),
            tuple([item.id for item in hero.items]),
            hero.statuses,
            hero.passives,
            hero.ready_rounds() if hero.cooldowns else _NOTHING,
            FrozenMap(hero.values) if hero.values else _NOTHING,
            hero.last_cast,
            bool(self.marked >> index & 1),
            bool(self.attacked >> index & 1),
            bool(self.acted >> index & 1),
            tuple([item for user, item in self.used if user == index]) if self.used else (),
        )
