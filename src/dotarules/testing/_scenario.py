"""A game set up at just the moment that a test is about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs
from attrs import field, frozen

from .._cards.cards import Ability, Hero, Item
from .._cards.catalog import Catalog, find
from .._game.from_position import in_callers_terms
from .._game.game import Game
from .._game.log import Record
from .._game.positions import HeroPosition, Inconsistent, Position, SidePosition
from .._game.restoring import restore
from .._game.setup import make_seed, require_player
from .._model.actions import Action
from .._model.checks import require_int, require_type, shown
from .._model.errors import SetupError
from .._model.values import (
    ATTRIBUTES,
    NO_BONUS,
    SLOTS,
    STANDARD_RULES,
    Event,
    HouseRules,
    Phase,
    Slot,
    Stats,
)
from .._model.views import HeroView
from .._state.runes import full_hand
from .._state.table import State
from .._steps.round import STEPS, proceed, starter_of
from ..effects import Modify
from ..rules import ROUND_PHASES

_DUMMIES = tuple(
    Hero(
        id=f"dummy:{attribute}",
        name=f"{attribute.title()} Dummy",
        attribute=attribute,
        stats=Stats(life=100, attack=5),
        abilities=abilities[:3],
        ultimate=abilities[3],
    )
    for attribute in ATTRIBUTES
    for abilities in [
        [
            Ability(id=f"dummy:{attribute}/idle_{n}", name="Idle", passives=[Modify(NO_BONUS)])
            for n in range(1, 5)
        ]
    ]
)
#: The ladder has no rung for a lone item above tier 1 (rule 4.1).
_FILLERS = {tier: Item(id=f"dummy:tier_{tier}", name="Dummy Item", tier=tier) for tier in (2, 3)}


def _ids(name: str, ids: Iterable[str]) -> tuple[str, ...]:
    if isinstance(ids, str) or not isinstance(ids, Iterable):
        raise TypeError(f"{name} must be a list of ids, not {shown(ids)}")
    return tuple(ids)


@frozen
class Placed:
    """A hero in a :class:`Scenario`, with what it has so far.

    Attributes:
        hero: A hero's id. A dummy's is ``"dummy:"`` and its attribute: ``"dummy:agility"``.
        life: By default, its maximum.
        mana: Its mana as the scenario's phase begins.
        learned: Ability ids. Only these are in force, so that a test sees one card at a time.
        items: Item ids: one of any tier, or a pair from the ladder of rule 4.1. Beside a lone
            item of tier 2 or 3 goes an inert one, ``"dummy:tier_2"`` or ``"dummy:tier_3"``.
    """

    hero: str
    life: int | None = field(default=None, kw_only=True)
    mana: int = field(default=20, kw_only=True)
    learned: Sequence[str] = field(default=(), kw_only=True)
    items: Sequence[str] = field(default=(), kw_only=True)

    def __attrs_post_init__(self) -> None:
        require_type("hero", self.hero, str)
        object.__setattr__(self, "mana", require_int("mana", self.mana))
        if self.life is not None:
            object.__setattr__(self, "life", require_int("life", self.life))
        for name in ("learned", "items"):
            object.__setattr__(self, name, _ids(name, getattr(self, name)))


class Scenario:
    """A game that starts in a given phase, and skips whatever a test does not play.

    Each slot that is not given holds a dummy: 100 life, 5 attack, 0 for every other stat, and
    no working ability.

    Args:
        catalog: The cards.
        allies: Player 0's heroes, as ids or :class:`Placed`.
        enemies: Player 1's.
        phase: The step that is about to begin.
        round: The round that it is in.
        starter: That round's starter.
        decks: Each player's runes. The first three of each are the hand. By default, none.
        house_rules: As for a game.
        seed: For the dice that a test does not give.

    Attributes:
        game: The game as it now stands. Skipping ahead replaces it with one that has the same
            public events, but no history to undo or replay.
        allies: Player 0's slots: Strength, Agility, Intelligence.
        enemies: Player 1's.

    Raises:
        SetupError: The rules could not lead to this position, or it names an unknown card.
    """

    allies: tuple[Slot, ...] = SLOTS[:3]
    enemies: tuple[Slot, ...] = SLOTS[3:]

    def __init__(
        self,
        catalog: Catalog,
        allies: Iterable[str | Placed] = (),
        enemies: Iterable[str | Placed] = (),
        *,
        phase: Phase = Phase.RUNE,
        round: int = 4,
        starter: int = 0,
        decks: tuple[Sequence[str], Sequence[str]] = ((), ()),
        house_rules: HouseRules = STANDARD_RULES,
        seed: int = 0,
    ) -> None:
        require_type("catalog", catalog, Catalog)
        require_type("house_rules", house_rules, HouseRules)
        starter = require_player("starter", starter)
        _require_step(phase)
        catalog = _extended(catalog, _DUMMIES)
        placed: list[Placed] = []
        try:
            round = require_int("round", round, 1, house_rules.max_rounds)
            placed = [*_team(catalog, "allies", allies), *_team(catalog, "enemies", enemies)]
            held = {item for hero in placed for item in hero.items}
            catalog = _extended(catalog, tuple(x for x in _FILLERS.values() if x.id in held))
            position = Position(
                house_rules=house_rules,
                first_player=starter_of(round, starter),
                track_hands=True,
                round=round,
                phase=phase,
                turn=starter,
                outcome=None,
                rolled=0,
                heroes=tuple(_bare(catalog, hero, house_rules) for hero in placed),
                sides=_sides(decks),
            )
            state = _with_life(catalog, position, placed, seed)
        except Inconsistent as error:
            names = [f"{'allies' if n < 3 else 'enemies'}, {x.hero}" for n, x in enumerate(placed)]
            raise SetupError(f"{in_callers_terms(error.place, names)}: {error.reason}") from None
        except ValueError as error:
            raise SetupError(str(error)) from None
        STEPS[phase].begin(state)
        proceed(state)
        self.game: Game = Game._resumed(state.copy(), [Record(None, tuple(state.events))])

    def __getitem__(self, slot: Slot) -> HeroView:
        """Read a hero: ``scenario[slot].life``."""
        hero = self.game.view(None).hero(slot)
        assert hero is not None
        return hero

    def play(self, action: Action, rolls: Iterable[int] | None = None) -> tuple[Event, ...]:
        """Skip to the next go in which a player could take this kind of action, and apply it.

        The search ends with the next round's go, so a refusal comes as :class:`IllegalAction`.
        After any error the scenario is as it was, with nothing skipped.
        """
        require_type("action", action, Action)
        before = self.game
        phase = next((p for p, step in STEPS.items() if step.action is type(action)), None)
        if phase is not None and phase in ROUND_PHASES:
            self.skip_to(phase, player=action.player)
        try:
            return self.game.apply(action, rolls)
        except BaseException:
            self.game = before
            raise

    def skip_to(self, phase: Phase, *, round: int | None = None, player: int | None = None) -> None:
        """Go on to a step, by default the next one of its kind, with nobody acting on the way.

        Automatic steps happen and statuses run out, but nobody attacks, equips or chooses an
        ability. It stops at the first decision at or after that step: in ``player``'s go if
        that is given. It does nothing if the game is there already.

        Raises:
            SetupError: ``phase`` is not one of the eight steps, or ``round`` is over.
        """
        _require_step(phase)
        if player is not None:
            player = require_player("player", player)
        if round is not None and require_int("round", round) < self.game.round:
            raise SetupError(f"round {round} is over: the game is in round {self.game.round}")
        old = self.game
        state = old._state.copy()
        goal = ROUND_PHASES.index(phase)
        if state.outcome is None and round is None:
            here = ROUND_PHASES.index(state.phase)
            missed = here > goal or (here == goal and player is not None and state.done[player])
            round = state.round + missed
        moved = False
        while state.outcome is None and (state.round, ROUND_PHASES.index(state.phase)) < (
            round,
            goal,
        ):
            _end_goes(state, 0, 1)
            moved = True
        arrived = state.phase is phase and state.round == round
        if arrived and player is not None and player not in state.to_act:
            _end_goes(state, 1 - player)
            moved = True
        if moved:
            past = [Record(None, old.events(None) + tuple(state.events))]
            self.game = Game._resumed(state.copy(), past)


def _end_goes(state: State, *players: int) -> None:
    for player in players:
        state.done[player] = True
    proceed(state)


def _require_step(phase: Phase) -> None:
    require_type("phase", phase, Phase)
    if phase not in ROUND_PHASES:
        raise SetupError(f"phase must be one of the eight steps, not {phase.value!r}")


@lru_cache(maxsize=16)
def _extended(catalog: Catalog, dummies: tuple[Hero | Item, ...]) -> Catalog:
    missing = tuple(card for card in dummies if card.id not in catalog.cards)
    packs, cards, classes = catalog._contents()
    return Catalog({*packs, "dummy"}, cards + missing, classes) if missing else catalog


def _team(catalog: Catalog, name: str, given: Iterable[str | Placed]) -> list[Placed]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError(f"{name} must be a list")
    team = {}
    for entry in given:
        placed = entry if isinstance(entry, Placed) else Placed(entry)
        attribute = find(catalog.heroes, placed.hero, "hero").attribute
        if attribute in team:
            raise ValueError(f"{name} has two {attribute} heroes")
        if len(placed.items) == 1:
            tier = find(catalog.items, placed.items[0], "item").tier
            if tier in _FILLERS:
                placed = attrs.evolve(placed, items=(*placed.items, _FILLERS[tier].id))
        team[attribute] = placed
    return [team.get(attribute, Placed(f"dummy:{attribute}")) for attribute in ATTRIBUTES]


def _bare(catalog: Catalog, placed: Placed, house_rules: HouseRules) -> HeroPosition:
    mana = placed.mana
    if house_rules.printed_mana == "cap":
        mana = min(mana, catalog.heroes[placed.hero].stats.mana)
    return HeroPosition(
        card=placed.hero,
        life=1,
        mana=mana,
        learned=tuple(placed.learned),
        items=tuple(placed.items),
    )


def _sides(decks: Sequence[Sequence[str]]) -> tuple[SidePosition, SidePosition]:
    if not isinstance(decks, Sequence) or len(decks) != 2 or any(isinstance(x, str) for x in decks):
        raise ValueError(f"decks must be two lists of ids, one for each player, not {shown(decks)}")
    return _side(_ids("decks[0]", decks[0])), _side(_ids("decks[1]", decks[1]))


def _side(deck: tuple[str, ...]) -> SidePosition:
    size = full_hand(deck)
    return SidePosition(
        deck=deck, hand=deck[:size], hand_size=size, discards=(), draws=0, sealed=(), finished=False
    )


def _with_life(catalog: Catalog, position: Position, placed: list[Placed], seed: int) -> State:
    """Restore twice, because maximum life is known only once everybody's auras are."""

    def with_lives(lives: Iterable[int]) -> State:
        heroes = (
            attrs.evolve(h, life=life) for h, life in zip(position.heroes, lives, strict=True)
        )
        return restore(catalog, attrs.evolve(position, heroes=tuple(heroes)), make_seed(seed))

    trial = with_lives(0 if hero.life == 0 else 1 for hero in placed)
    pairs = zip(placed, trial.heroes, strict=True)
    return with_lives(hero.max_life if given.life is None else given.life for given, hero in pairs)
