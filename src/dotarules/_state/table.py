"""Everything on the table.

Only ``State`` and ``HeroState`` change. Whatever else they hold is replaced and never altered,
the dicts too, so a copy shares it all and costs the same in any round.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple, Protocol, TypeAlias

from .._cards.cards import Ability, Hero, Item
from .._cards.catalog import Catalog
from .._model.actions import Action
from .._model.context import Context
from .._model.limits import MAX_COUNT
from .._model.roles import Block
from .._model.values import Event, HouseRules, Outcome, Phase, Slot
from .seeds import Seed
from .traits import NEVER, Force, Hook, LiveKey

NO_ACTIONS: Final[tuple[tuple[Action, ...], tuple[Action, ...]]] = ((), ())

#: The statuses and free casts that led to what is happening, and so may not answer it (9.7).
Causes: TypeAlias = tuple[tuple[Slot, object], ...]
#: A way to read a part of a hero, the hero, and what that gave.
Sight: TypeAlias = tuple[Callable[["HeroState"], object], "HeroState", object]


class Contexts(Protocol):
    """``glances.Glance``. Effects call the rules, and the rules call statuses through this."""

    def of_status(
        self, state: State, bearer: HeroState, force: Force, reached: Slot | None = None
    ) -> Context: ...

    def glance(
        self, state: State, bearer: HeroState, force: Force, seen: list[Sight] | None
    ) -> Context: ...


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
        contexts: Contexts,
    ) -> None:
        self.catalog = catalog
        self.house_rules = house_rules
        self.decks = decks
        self.sorted_decks = (tuple(sorted(decks[0])), tuple(sorted(decks[1])))
        self.first_player = first_player
        self.track_hands = track_hands
        self.seed = seed
        self.contexts = contexts
        self.alternates = house_rules.alternation == "action"
        #: Whether any card runs a pack's own code.
        self.has_custom_code = bool(catalog._effects)

    def with_seed(self, seed: Seed) -> Setup:
        twin = object.__new__(Setup)
        vars(twin).update(vars(self), seed=seed)
        return twin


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


class Blow(NamedTuple):
    """What took a hero's last life."""

    by: Slot | None
    source: str | None


class HeroState:
    """A hero in play."""

    __slots__ = (  # noqa: RUF023
        "slot", "player", "card", "max_mana", "alive", "life", "mana", "learned", "cooldowns",
        "last_cast", "marked", "attacked", "acted", "used", "items", "passives", "statuses",
        "values", "lit", "shaped", "received", "hooks", "blocks", "auras", "total_life",
        "max_life", "attack", "defense", "magic_attack", "magic_defense",
    )  # fmt: skip

    def __init__(self, slot: Slot, card: Hero, house_rules: HouseRules) -> None:
        stats = card.stats
        self.slot = slot
        self.player = slot.player
        self.card = card
        self.alive = True
        self.life = stats.life
        capped = house_rules.printed_mana == "cap"  # Rule 1.4.
        self.mana, self.max_mana = (0, stats.mana) if capped else (stats.mana, MAX_COUNT)
        self.learned: tuple[Ability, ...] = ()
        #: The cards that are cooling down, and the round in which each was used.
        self.cooldowns: Mapping[str, int] = {}
        self.last_cast: str | None = None
        self.marked = self.attacked = self.acted = False
        self.used: tuple[str, ...] = ()

        # What it holds. Only ``in_force`` changes these, and works out all that follows.
        self.items: tuple[Item, ...] = ()
        self.passives: tuple[Force, ...] = ()
        self.statuses: tuple[Force, ...] = ()
        self.values: Mapping[str, int | str] = {}
        #: What each status that depends on the game last came to, unless that was 0 or false.
        self.lit: Mapping[LiveKey, int] = {}

        #: What ``forces`` gives, if statuses stack, have others inside them or are switched off.
        self.shaped: tuple[Force, ...] | None = None
        #: What auras give it.
        self.received: tuple[Force, ...] = ()
        self.hooks: Mapping[Hook, tuple[Force, ...]] = {}
        self.blocks: frozenset[Block] = frozenset()
        #: The auras that it gives.
        self.auras: tuple[Force, ...] = ()
        self.max_life = stats.life
        self.reset_stats()

    def forces(self) -> tuple[Force, ...]:
        """List all that is in force on it, in the order of rule 9.6. ``hooks`` has it by hook."""
        return self.passives + self.statuses + self.received if self.shaped is None else self.shaped

    def reset_stats(self) -> None:
        stats = self.card.stats
        # Printed stats plus bonuses. A total may be negative, and then counts as its floor (4.6).
        self.total_life = stats.life
        self.attack = stats.attack
        self.defense = stats.defense
        self.magic_attack = stats.magic_attack
        self.magic_defense = stats.magic_defense

    def copy(self) -> HeroState:
        twin = object.__new__(HeroState)
        twin.slot = self.slot
        twin.player = self.player
        twin.card = self.card
        twin.max_mana = self.max_mana
        twin.alive = self.alive
        twin.life = self.life
        twin.mana = self.mana
        twin.learned = self.learned
        twin.cooldowns = self.cooldowns
        twin.last_cast = self.last_cast
        twin.marked = self.marked
        twin.attacked = self.attacked
        twin.acted = self.acted
        twin.used = self.used
        twin.items = self.items
        twin.passives = self.passives
        twin.statuses = self.statuses
        twin.values = self.values
        twin.lit = self.lit
        twin.shaped = self.shaped
        twin.received = self.received
        twin.hooks = self.hooks
        twin.blocks = self.blocks
        twin.auras = self.auras
        twin.total_life = self.total_life
        twin.max_life = self.max_life
        twin.attack = self.attack
        twin.defense = self.defense
        twin.magic_attack = self.magic_attack
        twin.magic_defense = self.magic_defense
        return twin


class State:
    """A game at one moment."""

    __slots__ = (  # noqa: RUF023
        "setup", "round", "phase", "starter", "outcome", "runes", "rolled",
        "heroes", "teams", "living", "gifts", "aura_sources", "awaited", "watching", "seen",
        "next_expiry",
        "turn", "done", "to_act", "legal", "menus", "mandatory", "sealed",
        "events", "drawn", "rolls", "queue", "dying", "work", "running", "in_trigger", "in_upkeep",
        "answering", "cast", "reviewed", "played",
    )  # fmt: skip

    def __init__(self, setup: Setup, runes: tuple[Runes, Runes]) -> None:
        self.setup = setup
        self.round = 0
        self.phase = Phase.PICK
        self.starter = setup.first_player
        self.outcome: Outcome | None = None
        self.runes = list(runes)
        #: Dice so far, real ones too, so that replaying a history leaves the seed where it was.
        self.rolled = 0

        #: All six, in the order of their slots, once they are picked.
        self.heroes: list[HeroState] = []
        self.line_up()
        #: For each player, what auras give their heroes.
        self.gifts: tuple[tuple[Force, ...], tuple[Force, ...]] = ((), ())
        self.aura_sources: frozenset[str] = frozenset()
        #: Every hook that some hero has, and perhaps more, so that most events need no search.
        self.awaited: frozenset[Hook] = frozenset()
        #: Whether there may be a status that each checkpoint must look at again.
        self.watching = False
        #: No status ends before this moment.
        self.next_expiry = NEVER

        # The current step.
        self.turn = self.starter
        #: For each player, whether their go is over.
        self.done = [False, False]
        self.to_act: tuple[int, ...] = ()
        self.legal = NO_ACTIONS
        #: In a sealed step: each player's slots that have yet to choose, with their choices; the
        #: slots that must choose; and what has been chosen.
        self.menus: list[Mapping[Slot, tuple[Action, ...]]] = [{}, {}]
        self.mandatory: frozenset[Slot] = frozenset()
        self.sealed: tuple[Action, ...] = ()

        self._clear_action()

    def _clear_action(self) -> None:
        """Empty what belongs to the action in hand."""
        self.events: list[Event] = []
        #: The runes that its events do not show to everybody.
        self.drawn: tuple[str, ...] = ()
        #: The real dice still to be used, last first, or ``None`` to roll from the seed.
        self.rolls: list[int] | None = None
        self.queue: list[tuple[HeroState, Force, Event, Causes]] = []
        #: The heroes whose life ran out since the last checkpoint.
        self.dying: dict[Slot, Blow] = {}
        #: The effects so far, and the cards whose statuses are answering a hit (9.7).
        self.work = 0
        self.running: list[str] = []
        self.in_trigger = self.in_upkeep = False
        self.answering: Causes = ()
        #: The hero, ability and target of this action's cast, if it worked.
        self.cast: tuple[HeroState, Ability, Slot | None] | None = None
        #: How many of ``events`` the last checkpoint has seen.
        self.reviewed = 0
        #: The player who has played a rune, and has yet to draw.
        self.played: int | None = None

    def line_up(self) -> None:
        """List the living: as ``teams``, by player, and as ``living``, in the order of rule 9.6."""
        self.teams: tuple[list[HeroState], list[HeroState]] = ([], [])
        for hero in self.heroes:
            if hero.alive:
                self.teams[hero.player].append(hero)
        self.let_start(self.starter)

    def let_start(self, starter: int) -> None:
        self.starter = starter
        self.living = self.teams[starter] + self.teams[1 - starter]
        #: All that the statuses which depend on the game read, when they were last looked at.
        self.seen: list[Sight] | None = None

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.setup = self.setup
        twin.round = self.round
        twin.phase = self.phase
        twin.starter = self.starter
        twin.outcome = self.outcome
        twin.runes = self.runes.copy()
        twin.rolled = self.rolled
        twin.heroes = [hero.copy() for hero in self.heroes]
        twin.line_up()
        twin.gifts = self.gifts
        twin.aura_sources = self.aura_sources
        twin.awaited = self.awaited
        twin.watching = self.watching
        twin.next_expiry = self.next_expiry
        twin.turn = self.turn
        twin.done = self.done.copy()
        twin.to_act = self.to_act
        twin.legal = self.legal
        twin.menus = self.menus.copy()
        twin.mandatory = self.mandatory
        twin.sealed = self.sealed
        twin._clear_action()
        return twin
