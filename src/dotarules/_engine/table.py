"""Everything on the table.

Only ``State`` and ``HeroState`` change. Whatever else they hold is replaced and never altered,
the dicts too, so a copy shares it all and costs the same in any round.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from attrs import define

from .._model.actions import Action
from .._model.cards import Ability, Hero, Item
from .._model.catalog import Catalog
from .._model.context import Context
from .._model.house_rules import HouseRules
from .._model.limits import MAX_COUNT
from .._model.values import Event, Outcome, Phase, Slot
from .._model.views import HeroView
from .._model.words import Stat
from . import report
from .behaviour import NEVER, Behaviour, Held, Hook
from .seeds import Seed

NO_ACTIONS: Final[tuple[tuple[Action, ...], tuple[Action, ...]]] = ((), ())
#: What led to the thing that is happening, outermost first (rule 9.7). Each cause has a card,
#: the status or the extra cast that may not answer it, and whether it is a trigger's doing or an
#: extra attack. A trigger from the queue has no card: the depth is counted afresh after it.
Causes: TypeAlias = tuple[tuple[str | None, object, Literal["trigger", "attack", None]], ...]
#: What took a hero's last life: the hero, the card, and the card behind an extra attack.
Killer: TypeAlias = tuple[Slot | None, str | None, str | None]

Casting: TypeAlias = tuple["HeroState", Ability, str | None, Slot | None]


@define(eq=False)
class Setup:
    """What never changes in a game."""

    catalog: Catalog
    house_rules: HouseRules
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    first_player: int
    track_hands: bool
    seed: Seed
    #: Makes a status's context. Effects call the rules, so the rules cannot import this.
    context: Callable[[State, HeroState, Held, str, Slot | None], Context]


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
    """A hero in play."""

    __slots__ = (  # noqa: RUF023
        "slot", "player", "card", "alive", "life", "max_life", "mana", "max_mana", "learned",
        "cooldowns", "last_cast", "marked", "attacked", "acted", "used", "items", "passives",
        "statuses", "values", "met", "shifts", "from_auras", "auras", "in_force", "hooks",
        "is_simple", "total_life", "attack", "defense", "magic_attack", "magic_defense",
        "past_life", "last_view",
    )  # fmt: skip

    def __init__(self, slot: Slot, card: Hero, house_rules: HouseRules) -> None:
        stats = card.stats
        self.slot, self.player, self.card = slot, slot.player, card
        self.alive = True
        self.life = self.max_life = stats.life
        capped = house_rules.printed_mana == "cap"  # Rule 1.4.
        self.mana, self.max_mana = (0, stats.mana) if capped else (stats.mana, MAX_COUNT)
        self.learned: tuple[Ability, ...] = ()
        #: The cards that are cooling down, and the round in which each is ready.
        self.cooldowns: Mapping[str, int] = {}
        self.last_cast: str | None = None
        self.past_life: tuple[int, ...] = ()
        self.marked = self.attacked = self.acted = False
        self.used: tuple[str, ...] = ()

        # What it holds. After any change to these, ``in_force.recount`` works out the rest.
        self.items: tuple[Item, ...] = ()
        self.passives: tuple[Held, ...] = ()
        self.statuses: tuple[Held, ...] = ()
        self.values: Mapping[str, int | str] = {}
        #: As last read (rule 9.15): each ``while`` that holds, and each change to a stat. A status
        #: is known by what it does and its card.
        self.met: frozenset[tuple[Behaviour, str]] = frozenset()
        self.shifts: Mapping[tuple[Behaviour, str, Stat], int] = {}

        #: What it is given by auras, and the auras that it gives.
        self.from_auras: tuple[Held, ...] = ()
        self.auras: tuple[Held, ...] = ()
        #: All that counts on it, in the order of rule 9.6, and the same by hook.
        self.in_force: tuple[Held, ...] = ()
        self.hooks: Mapping[Hook, tuple[Held, ...]] = {}
        #: Whether all that it holds and is given counts, once each.
        self.is_simple = True
        # Printed stats plus bonuses. A total may be negative, and then counts as its floor (4.6).
        self.total_life, self.attack, self.defense = stats.life, stats.attack, stats.defense
        self.magic_attack, self.magic_defense = stats.magic_attack, stats.magic_defense
        #: The view that was last made of it, after all that the view was made from.
        self.last_view: tuple[object, HeroView] | None = None

    @property
    def missing_life(self) -> int:
        return self.max_life - max(self.life, 0)

    @property
    def missing_mana(self) -> int:
        return self.card.stats.mana - self.mana


class State:
    """A game at one moment."""

    __slots__ = (  # noqa: RUF023
        "setup", "round", "phase", "starter", "outcome", "runes", "rolled", "heroes", "teams",
        "living", "seen", "from_auras", "aura_sources", "awaited", "watching", "next_expiry",
        "turn", "done", "to_act", "legal", "menus", "mandatory", "sealed", "events", "drawn",
        "rolls", "queue", "dying", "causes", "work", "reviewed", "in_upkeep", "cast",
        "played",
    )  # fmt: skip

    def __init__(self, setup: Setup, runes: tuple[Runes, Runes]) -> None:
        self.setup = setup
        self.round, self.phase, self.starter = 0, Phase.PICK, setup.first_player
        self.outcome: Outcome | None = None
        self.runes = list(runes)
        #: Dice so far, real ones too, so that replaying a history leaves the seed where it was.
        self.rolled = 0
        #: All six, in the order of their slots, once they are picked.
        self.heroes: list[HeroState] = []
        self.line_up()

        #: For each player, what auras give their heroes.
        self.from_auras: tuple[tuple[Held, ...], ...] = ((), ())
        self.aura_sources: frozenset[str] = frozenset()
        #: Every hook that some hero has, and perhaps more, so that most events need no search.
        self.awaited: frozenset[Hook] = frozenset()
        #: Whether a checkpoint may have an ``"until"`` to look at, or a ``LIVE`` status.
        self.watching: frozenset[str] = frozenset()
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
        self.queue: list[tuple[HeroState, Held, Event, Causes]] = []
        #: The heroes whose life ran out since the last checkpoint.
        self.dying: dict[Slot, Killer] = {}
        self.causes: Causes = ()
        #: The effects resolved so far (9.7), and the events that the last checkpoint has seen.
        self.work = self.reviewed = 0
        self.in_upkeep = False
        #: The hero, ability, mode and target of this action's cast, if it worked.
        self.cast: Casting | None = None
        #: The player who has played a rune, and has yet to draw.
        self.played: int | None = None

    def line_up(self) -> None:
        """List the living: as ``teams``, by player, and as ``living``, in the order of rule 9.6."""
        self.teams: tuple[list[HeroState], list[HeroState]] = ([], [])
        for hero in self.heroes:
            if hero.alive:
                self.teams[hero.player].append(hero)
        self.living = self.teams[self.starter] + self.teams[1 - self.starter]
        #: Each part of a hero that the ``LIVE`` statuses last read, with what it was then.
        self.seen: list[tuple[HeroState, str, object]] | None = None

    def copy(self) -> State:
        twin = _copy_state(self)
        twin.heroes = list(map(_copy_hero, self.heroes))
        twin.runes, twin.done, twin.menus = self.runes.copy(), self.done.copy(), self.menus.copy()
        twin.line_up()
        twin._clear_action()
        return twin


_copy_hero, _copy_state = report.copier(HeroState), report.copier(State)
