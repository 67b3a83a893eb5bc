"""A game set up at just the moment that a test is about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs
from attrs import field, frozen

from .._actions import Action
from .._cards import Ability, Hero
from .._catalog import Catalog, find
from .._errors import SetupError
from .._game import Game
from .._positions import HeroPosition, Position, SidePosition, restore
from .._setup import make_seed
from .._state.masks import BOTH
from .._state.table import State
from .._steps.round import STEPS, proceed, starter_of
from .._steps.runes import full_hand
from .._values import ATTRIBUTES, NO_BONUS, STANDARD_RULES, Event, HouseRules, Phase, Slot, Stats
from .._views import HeroView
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


@frozen
class Placed:
    """A hero in a :class:`Scenario`, with what it has so far.

    Attributes:
        hero: A hero's id. A dummy's is ``"dummy:"`` and its attribute: ``"dummy:agility"``.
        life: By default, its maximum.
        mana: Its mana as the scenario's phase begins.
        learned: Ability ids. Only these are in force, so that a test sees one card at a time.
        items: Item ids: none, one or two, of any tiers.
    """

    hero: str
    life: int | None = field(default=None, kw_only=True)
    mana: int = field(default=20, kw_only=True)
    learned: Sequence[str] = field(default=(), kw_only=True)
    items: Sequence[str] = field(default=(), kw_only=True)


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
            events but cannot undo, and its history no longer replays.
    """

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
        if phase not in ROUND_PHASES:
            raise SetupError(f"phase must be one of the eight steps, not {phase!r}")
        catalog = _with_dummies(catalog)
        try:
            placed = [*_team(catalog, "allies", allies), *_team(catalog, "enemies", enemies)]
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
                sides=(_side(tuple(decks[0])), _side(tuple(decks[1]))),
            )
            state = _with_life(catalog, position, placed, seed)
        except ValueError as error:
            raise SetupError(str(error)) from None
        STEPS[phase].begin(state)
        proceed(state)
        self.game: Game = Game._resumed(state.copy(), [(None, tuple(state.events), (), None)])

    def __getitem__(self, slot: Slot) -> HeroView:
        """Read a hero: ``scenario[slot].life``."""
        hero = self.game.view(None).hero(slot)
        assert hero is not None
        return hero

    def play(self, action: Action, rolls: Iterable[int] | None = None) -> tuple[Event, ...]:
        """Skip to the next go in which a player could take this kind of action, and apply it.

        The search ends with the next round's go, so a refusal comes as :class:`IllegalAction`.
        """
        phase = next((p for p, step in STEPS.items() if step.action is type(action)), None)
        if phase in ROUND_PHASES:
            self.skip_to(phase, player=action.player)
        return self.game.apply(action, rolls)

    def skip_to(self, phase: Phase, *, round: int | None = None, player: int | None = None) -> None:
        """Go on to a step, by default the next one of its kind, with nobody acting on the way.

        Automatic steps happen and statuses run out, but nobody attacks, equips or chooses an
        ability. It stops at the first decision at or after that step: in ``player``'s go if
        that is given. It does nothing if the game is there already.
        """
        old = self.game
        state = old._state.copy()
        goal = ROUND_PHASES.index(phase)
        if state.outcome is None and round is None:
            here = ROUND_PHASES.index(state.phase)
            missed = here > goal or (
                here == goal and player is not None and state.done >> player & 1
            )
            round = state.round + missed
        moved = False
        while state.outcome is None and (state.round, ROUND_PHASES.index(state.phase)) < (
            round,
            goal,
        ):
            _end_goes(state, BOTH)
            moved = True
        if state.phase is phase and player is not None and player not in state.to_act:
            _end_goes(state, 1 << 1 - player)
            moved = True
        if moved:
            past = [(None, old.events(None) + tuple(state.events), (), None)]
            self.game = Game._resumed(state.copy(), past)


def _end_goes(state: State, players: int) -> None:
    state.done |= players
    proceed(state)


@lru_cache(maxsize=8)
def _with_dummies(catalog: Catalog) -> Catalog:
    packs, cards, classes = catalog._contents()
    return catalog if "dummy" in packs else Catalog((*packs, "dummy"), cards + _DUMMIES, classes)


def _team(catalog: Catalog, name: str, given: Iterable[str | Placed]) -> list[Placed]:
    if isinstance(given, str | Placed):
        raise ValueError(f"{name} must be a list")
    team = {}
    for entry in given:
        placed = entry if isinstance(entry, Placed) else Placed(entry)
        attribute = find(catalog.heroes, placed.hero, "hero").attribute
        if attribute in team:
            raise ValueError(f"{name} has two {attribute} heroes")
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
