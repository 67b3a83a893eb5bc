"""Everything on the table.

Only ``State`` and ``HeroState`` change. Whatever they hold is replaced and never altered, the
dicts too, so a copy shares it all and costs the same in any round.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple, TypeAlias

from .._actions import Action
from .._cards import Ability, Hero, Item
from .._catalog import Catalog
from .._errors import blame
from .._events import Damaged
from .._extension import ActiveStatus, Status, Trigger
from .._frozen_map import FrozenMap
from .._values import SLOTS, Event, HouseRules, Outcome, Phase
from .._views import HeroView
from ..rules import COOLDOWN, is_ready
from .masks import IN_ORDER
from .seeds import Seed

#: A status in force, the record it comes from (an aura's, if it is granted), and who holds that.
Binding: TypeAlias = tuple[Status, ActiveStatus, int]

NEVER: Final = 1 << 29
NO_ACTIONS: Final[tuple[tuple[Action, ...], tuple[Action, ...]]] = ((), ())
_NOTHING: Final[FrozenMap[int]] = FrozenMap()
_new = object.__new__


class Setup(NamedTuple):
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
        "slot",
        "index",
        "card",
        "life",
        "mana",
        "learned",
        "items",
        "passives",
        "statuses",
        "cooldowns",
        "values",
        "last_cast",
        "auras",
        "bindings",
        "max_life",
        "attack",
        "defense",
        "magic_attack",
        "magic_defense",
    )

    def __init__(self, index: int, card: Hero, mana: int) -> None:
        stats = card.stats
        self.slot = SLOTS[index]
        self.index = index
        self.card = card
        self.life = stats.life
        self.mana = mana
        self.learned: tuple[Ability, ...] = ()
        self.items: tuple[Item, ...] = ()
        self.passives: tuple[ActiveStatus, ...] = ()
        self.statuses: tuple[ActiveStatus, ...] = ()
        #: The round in which each card last started its cooldown.
        self.cooldowns: dict[str, int] = {}
        self.values: dict[str, int | str] = {}
        self.last_cast: str | None = None
        self.auras: tuple[ActiveStatus, ...] = ()
        #: The statuses in force, under each hook's name, event class and ``Block`` they answer to.
        self.bindings: dict[object, tuple[Binding, ...]] = {}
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
        twin.passives = self.passives
        twin.statuses = self.statuses
        twin.cooldowns = self.cooldowns
        twin.values = self.values
        twin.last_cast = self.last_cast
        twin.auras = self.auras
        twin.bindings = self.bindings
        twin.max_life = self.max_life
        twin.attack = self.attack
        twin.defense = self.defense
        twin.magic_attack = self.magic_attack
        twin.magic_defense = self.magic_defense
        return twin

    def cooling(self, round: int) -> Mapping[str, int]:
        """Give, for each card that is not ready, the round in which it will be."""
        waiting = {
            card: used + COOLDOWN
            for card, used in self.cooldowns.items()
            if not is_ready(used, round)
        }
        return FrozenMap(waiting) if waiting else _NOTHING


class State:
    """A game at one moment. Plain ``int`` sets of heroes and players are described in ``masks``."""

    __slots__ = (  # noqa: RUF023
        "setup",
        "round",
        "phase",
        "starter",
        "outcome",
        "heroes",
        "runes",
        "rolled",
        "alive",
        "marked",
        "attacked",
        "having",
        "radiant",
        "next_expiry",
        "turn",
        "done",
        "acted",
        "used",
        "menus",
        "waiting",
        "sealed",
        "to_act",
        "legal",
        "events",
        "drawn",
        "rolls",
        "queue",
        "dying",
        "in_trigger",
        "in_upkeep",
    )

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
        #: For each key of ``HeroState.bindings``, the heroes that have it.
        self.having: dict[object, int] = {}
        #: The heroes that give off an aura.
        self.radiant = 0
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
        self.queue: list[tuple[HeroState, Binding, Event]] = []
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
        twin.having = self.having
        twin.radiant = self.radiant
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
        if type(event) in self.having:
            self._queue_triggers(event)

    def _queue_triggers(self, event: Event) -> None:
        kind = type(event)
        if kind is Damaged and self.in_trigger:  # Rule 9.7.
            return
        for index in IN_ORDER[self.starter][self.having[kind]]:
            hero = self.heroes[index]
            for binding in hero.bindings[kind]:
                trigger: Trigger[Event] = binding[0]  # type: ignore[assignment]
                try:
                    if trigger.matches(event, hero.slot):
                        self.queue.append((hero, binding, event))
                except Exception as error:
                    raise blame(binding[1].source, error)  # noqa: B904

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
            hero.cooling(self.round) if hero.cooldowns else _NOTHING,
            FrozenMap(hero.values) if hero.values else _NOTHING,
            hero.last_cast,
            bool(self.marked >> index & 1),
            bool(self.attacked >> index & 1),
            bool(self.acted >> index & 1),
            tuple([item for user, item in self.used if user == index]) if self.used else (),
        )
