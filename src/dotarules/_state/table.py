"""Everything on the table.

Only ``State`` and ``HeroState`` change. Whatever they hold is replaced and never altered, the
dicts too, so a copy shares it all and costs the same in any round.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from attrs import frozen

from .._cards.cards import Ability, Hero, Item
from .._cards.catalog import Catalog
from .._model.actions import Action
from .._model.errors import blame
from .._model.events import Damaged
from .._model.frozen_map import FrozenMap
from .._model.limits import MAX_COUNT
from .._model.roles import ActiveStatus
from .._model.values import SLOTS, Event, HouseRules, Outcome, Phase, Slot
from .._model.views import HeroView
from ..rules import COOLDOWN
from .formulas import formulas_for
from .masks import IN_ORDER
from .quick import maker
from .seeds import Seed
from .traits import Force, Granted, Traits, traits_of

NEVER: Final = 1 << 29
NO_ACTIONS: Final[tuple[tuple[Action, ...], tuple[Action, ...]]] = ((), ())
_NOTHING: Final[FrozenMap[int]] = FrozenMap()
_new = object.__new__
_hero_view: Final = maker(HeroView)


class Setup:
    """What never changes in a game."""

    def __init__(
        self,
        catalog: Catalog,
        house_rules: HouseRules,
        decks: tuple[tuple[str, ...], tuple[str, ...]],
        first_player: int,
        track_hands: bool,
        seed: Seed,
    ) -> None:
        self.catalog = catalog
        self.house_rules = house_rules
        self.decks = decks
        self.sorted_decks = (tuple(sorted(decks[0])), tuple(sorted(decks[1])))
        self.first_player = first_player
        self.track_hands = track_hands
        self.seed = seed
        self.formulas = formulas_for(house_rules)
        self.alternates = house_rules.alternation == "action"
        #: Whether any card runs a pack's own code.
        self.has_custom_code = bool(catalog._effects)


@frozen
class Runes:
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
    """A hero in play. What is in force on it is ``passives + statuses + received``, in order.

    ``stats`` keeps ``received`` and all that follows it up to date.
    """

    __slots__ = (  # noqa: RUF023
        "slot", "index", "card", "max_mana", "life", "mana", "learned", "items", "passives",
        "statuses", "cooldowns", "values", "last_cast",
        "received", "max_life", "hooks",
        "total_life", "attack", "defense", "magic_attack", "magic_defense",
    )  # fmt: skip

    def __init__(self, index: int, card: Hero, house_rules: HouseRules) -> None:
        self.slot = SLOTS[index]
        self.index = index
        self.card = card
        self.life = self.max_life = card.stats.life
        capped = house_rules.printed_mana == "cap"  # Rule 1.4.
        self.mana, self.max_mana = (0, card.stats.mana) if capped else (card.stats.mana, MAX_COUNT)
        self.learned: tuple[Ability, ...] = ()
        self.items: tuple[Item, ...] = ()
        self.passives: tuple[ActiveStatus, ...] = ()
        self.statuses: tuple[ActiveStatus, ...] = ()
        #: The cards that are cooling down, and the round in which each was used.
        self.cooldowns: dict[str, int] = {}
        self.values: dict[str, int | str] = {}
        self.last_cast: str | None = None
        #: What auras give it.
        self.received: tuple[Granted, ...] = ()
        self.reset_stats()

    def reset_stats(self) -> None:
        stats = self.card.stats
        #: The ``Traits.hooks`` worth looking for. A bit may outlast the status that set it.
        self.hooks = 0
        # Printed stats plus bonuses. A total may be negative, and then counts as its floor.
        self.total_life = stats.life
        self.attack = stats.attack
        self.defense = stats.defense
        self.magic_attack = stats.magic_attack
        self.magic_defense = stats.magic_defense

    def copy(self) -> HeroState:
        twin = _new(HeroState)
        twin.slot = self.slot
        twin.index = self.index
        twin.card = self.card
        twin.max_mana = self.max_mana
        twin.life = self.life
        twin.mana = self.mana
        twin.learned = self.learned
        twin.items = self.items
        twin.passives = self.passives
        twin.statuses = self.statuses
        twin.cooldowns = self.cooldowns
        twin.values = self.values
        twin.last_cast = self.last_cast
        twin.received = self.received
        twin.max_life = self.max_life
        twin.hooks = self.hooks
        twin.total_life = self.total_life
        twin.attack = self.attack
        twin.defense = self.defense
        twin.magic_attack = self.magic_attack
        twin.magic_defense = self.magic_defense
        return twin

    def __setstate__(self, pickled: tuple[None, dict[str, object]]) -> None:
        for name, value in pickled[1].items():
            setattr(self, name, value)
        for force in self.passives + self.statuses + self.received:
            traits_of(force.status, force.source)

    def ready_rounds(self) -> Mapping[str, int]:
        """Give, for each card that is cooling down, the round in which it will be ready."""
        return FrozenMap({card: used + COOLDOWN for card, used in self.cooldowns.items()})


class State:
    """A game at one moment. Plain ``int`` sets of heroes and players are described in ``masks``."""

    __slots__ = (  # noqa: RUF023
        "setup", "round", "phase", "starter", "outcome", "heroes", "runes", "rolled",
        "alive", "marked", "attacked", "blocked", "listeners", "aura_sources", "next_expiry",
        "turn", "done", "acted", "used", "to_act", "legal",
        "menus", "waiting", "mandatory", "sealed", "choices",
        "events", "drawn", "rolls", "queue", "dying", "stale", "in_trigger", "in_upkeep",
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
        #: For each class of event and each of ``traits.ROLES``, the heroes that may have a trigger.
        self.listeners: dict[type | None, list[int]] = {}
        #: The cards whose auras are in force.
        self.aura_sources: frozenset[str] = frozenset()
        #: No status ends before this moment (see ``_values.moment``).
        self.next_expiry = NEVER

        # The current step.
        self.turn = self.starter
        self.done = self.acted = 0
        self.used: tuple[tuple[int, str], ...] = ()
        #: In a sealed step: each slot's options, the slots yet to choose, those that must, and
        #: what was chosen, in order and by slot.
        self.menus: Mapping[int, tuple[Action, ...]] = {}
        self.waiting = self.mandatory = 0
        self.sealed: tuple[Action, ...] = ()
        self.choices: dict[int, Action] = {}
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
        #: What ``stats.restat`` has yet to bring up to date.
        self.stale = 0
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
        twin.aura_sources = self.aura_sources
        twin.next_expiry = self.next_expiry
        twin.turn = self.turn
        twin.done = self.done
        twin.acted = self.acted
        twin.used = self.used
        twin.menus = self.menus
        twin.waiting = self.waiting
        twin.sealed = self.sealed
        twin.mandatory = self.mandatory
        twin.choices = self.choices
        twin.to_act = self.to_act
        twin.legal = self.legal
        twin.events = []
        twin.drawn = ()
        twin.rolls = None
        twin.queue = []
        twin.dying = {}
        twin.stale = 0
        twin.in_trigger = twin.in_upkeep = False
        return twin

    def emit(self, event: Event) -> None:
        """Log a public event, and queue the triggers that wait for it."""
        self.events.append(event)
        if type(event) in self.listeners:
            self.alert(event)

    def alert(self, event: Any) -> None:
        """Queue the triggers that wait for an event, in the order of rule 9.6."""
        kind = type(event)
        anyone, as_hero, as_by = self.listeners[kind]
        if as_hero:
            as_hero &= event.hero._bit
        if as_by:
            as_by = 0 if event.by is None else as_by & event.by._bit
        # Rule 9.7: a trigger's damage sets off no damage triggers.
        if not (as_hero or as_by or anyone) or (self.in_trigger and kind is Damaged):
            return
        for index in IN_ORDER[self.starter][anyone | as_hero | as_by]:
            hero = self.heroes[index]
            for force in hero.passives + hero.statuses + hero.received:
                traits = force.status._traits
                if traits.event is kind and (anyone, as_hero, as_by)[traits.role] >> index & 1:
                    try:
                        if force.status.matches(event, hero.slot):  # type: ignore[attr-defined]
                            self.queue.append((hero.slot, force, event))
                    except Exception as error:
                        raise blame(force.source, error)  # noqa: B904

    def listen(self, trigger: Traits, index: int) -> None:
        """Note that a hero has a trigger."""
        roles = self.listeners.get(trigger.event, [0, 0, 0])
        if not roles[trigger.role] >> index & 1:
            roles = roles.copy()
            roles[trigger.role] |= 1 << index
            self.listeners = {**self.listeners, trigger.event: roles}

    def hero_view(self, hero: HeroState) -> HeroView:
        index = hero.index
        return _hero_view(
            hero.slot,
            hero.card.id,
            bool(self.alive >> index & 1),
            hero.life,
            hero.max_life,
            hero.mana,
            hero.attack if hero.attack > 0 else 0,
            hero.defense if hero.defense > 0 else 0,
            hero.magic_attack if hero.magic_attack > 0 else 0,
            hero.magic_defense if hero.magic_defense > 0 else 0,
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
