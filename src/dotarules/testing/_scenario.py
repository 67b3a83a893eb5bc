"""A game set up at just the moment that a test is about."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

import attrs

import dotarules as dr

from .._engine.table import State
from .._game.log import Entry
from .._game.plausible import Plausibility
from .._game.positions import Position, restore
from .._game.setup import make_seed, pair_of_lists, require_player
from .._game.starts import in_callers_terms, table_sides
from .._model.checks import EMPTY, Checked, Limit, require_int, require_type
from .._model.errors import at
from .._model.house_rules import STANDARD_RULES
from .._model.values import SLOTS
from .._steps.round import STEPS, proceed, starter_of
from ..rules import ROUND_PHASES, next_tier
from ._cards import DUMMIES, with_cards

#: The ladder has no rung for a lone item above tier 1 (rule 4.1).
_FILLERS = [dr.Item(id=f"tier_{tier}", name="Dummy Item", tier=tier) for tier in (2, 3)]


def _id_list(ids: Iterable[str]) -> Any:
    """Freeze any collection, and leave anything else for the field's check to refuse by name."""
    return tuple(ids) if isinstance(ids, Iterable) and not isinstance(ids, str) else ids


@attrs.frozen
class Placed(Checked):
    """A hero in a :class:`Scenario`, with what it has so far.

    Attributes:
        hero: A hero's id. A dummy's is ``"dummy:"`` and its attribute: ``"dummy:agility"``.
        life: By default, its maximum.
        mana: Its mana as the scenario's phase begins.
        learned: Ability ids. Only these are in force, so that a test sees one card at a time.
        items: Item ids: one of any tier, or a pair from the ladder of rule 4.1. Beside a lone
            item of tier 2 or 3 goes an inert one, ``"dummy:tier_2"`` or ``"dummy:tier_3"``,
            if the house rules give a hero two slots.
        values: Its counters, as ``HeroView.values`` has them: ``{"legends:souls": 3}``.
    """

    hero: str
    life: Annotated[int, Limit(0)] | None = attrs.field(default=None, kw_only=True)
    mana: Annotated[int, Limit(0)] = attrs.field(default=20, kw_only=True)
    learned: tuple[str, ...] = attrs.field(default=(), kw_only=True, converter=_id_list)
    items: tuple[str, ...] = attrs.field(default=(), kw_only=True, converter=_id_list)
    values: Mapping[str, int | str] = attrs.field(default=EMPTY, kw_only=True)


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
        decks: Each player's runes. The first ones are the hand. By default, none.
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

    allies: tuple[dr.Slot, ...] = SLOTS[:3]
    enemies: tuple[dr.Slot, ...] = SLOTS[3:]

    def __init__(
        self,
        catalog: dr.Catalog,
        allies: Iterable[str | Placed] = (),
        enemies: Iterable[str | Placed] = (),
        *,
        phase: dr.Phase = dr.Phase.RUNE,
        round: int = 4,
        starter: int = 0,
        decks: tuple[Sequence[str], Sequence[str]] = ((), ()),
        house_rules: dr.HouseRules = STANDARD_RULES,
        seed: int = 0,
    ) -> None:
        require_type("catalog", catalog, dr.Catalog)
        require_type("house_rules", house_rules, dr.HouseRules)
        starter = require_player("starter", starter)
        _require_step(phase)
        catalog = catalog._remembered("dummies", lambda: with_cards(catalog, "dummy", DUMMIES))
        placed: list[Placed] = []
        try:
            round = require_int("round", round, 1, house_rules.max_rounds)
            for name, given in [("allies", allies), ("enemies", enemies)]:
                placed += _team(catalog, name, given, house_rules.item_slots)
            held = {item for hero in placed for item in hero.items}
            fillers = tuple(item for item in _FILLERS if f"dummy:{item.id}" in held)
            catalog = catalog._remembered(fillers, lambda: with_cards(catalog, "dummy", fillers))
            hands = [deck[: house_rules.hand_size] for deck in pair_of_lists("decks", decks)]
            position = Position(
                house_rules=house_rules,
                first_player=starter_of(round, starter),
                track_hands=True,
                round=round,
                phase=phase,
                turn=starter,
                outcome=None,
                rolled=0,
                heroes=tuple(_position_of(catalog, hero, house_rules) for hero in placed),
                sides=table_sides(catalog, decks, None, hands, None, (), None),
            )
            # Maximum life is known only once everybody's auras are, so it is laid out twice.
            state = restore(catalog, position, make_seed(seed))
            heroes = tuple(
                attrs.evolve(
                    stated,
                    life=(life := hero.max_life if x.life is None else x.life),
                    past_life=(life,),
                )
                for x, stated, hero in zip(placed, position.heroes, state.heroes, strict=True)
            )
            state = restore(catalog, attrs.evolve(position, heroes=heroes), state.setup.seed)
            for number, hero in enumerate(state.heroes):
                with at("heroes", number):
                    Plausibility(state).check_values(hero)
                    with at("items"):
                        tiers = [item.tier for item in hero.items]
                        next_tier(tiers, after_loss=True, house_rules=house_rules)
        except ValueError as error:
            names = [f"{'allies' if n < 3 else 'enemies'}, {x.hero}" for n, x in enumerate(placed)]
            raise in_callers_terms(error, names) from None
        STEPS[phase].begin(state)
        proceed(state)
        self.game: dr.Game = dr.Game._resumed(state.copy(), Entry(None, None, tuple(state.events)))

    def __getitem__(self, slot: dr.Slot) -> dr.HeroView:
        """Read a hero: ``scenario[slot].life``."""
        require_type("slot", slot, dr.Slot)
        return self.game.view(None).heroes[slot._index]

    def play(self, action: dr.Action, rolls: Iterable[int] | None = None) -> tuple[dr.Event, ...]:
        """Skip to the next go in which a player could take this kind of action, and apply it.

        The search ends with the next round's go, so a refusal comes as :class:`IllegalAction`.
        After any error the scenario is as it was, with nothing skipped.
        """
        require_type("action", action, dr.Action)
        before = self.game
        phase = next((p for p, step in STEPS.items() if step.action is type(action)), None)
        if phase is not None and phase in ROUND_PHASES:
            self.skip_to(phase, player=action.player)
        try:
            return self.game.apply(action, rolls)
        except BaseException:
            self.game = before
            raise

    def skip_to(
        self, phase: dr.Phase, *, round: int | None = None, player: int | None = None
    ) -> None:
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
            raise dr.SetupError(f"round {round} is over: the game is in round {self.game.round}")
        state, goal = self.game._state.copy(), ROUND_PHASES.index(phase)
        if state.outcome is not None:
            return
        if round is None:
            here = ROUND_PHASES.index(state.phase)
            missed = here > goal or (here == goal and player is not None and state.done[player])
            round = state.round + missed
        wanted = (round, goal)
        while state.outcome is None and (state.round, ROUND_PHASES.index(state.phase)) < wanted:
            _end_goes(state, 0, 1)
        arrived = state.phase is phase and state.round == round
        if arrived and player is not None and player not in state.to_act:
            _end_goes(state, 1 - player)
        if state.events or state.to_act != self.game.to_act:
            past = Entry(None, None, self.game.events(None) + tuple(state.events))
            self.game = dr.Game._resumed(state.copy(), past)


def _end_goes(state: State, *players: int) -> None:
    for player in players:
        state.done[player] = True
    proceed(state)


def _require_step(phase: dr.Phase) -> None:
    require_type("phase", phase, dr.Phase)
    if phase not in ROUND_PHASES:
        raise dr.SetupError(f"phase must be one of the eight steps, not {phase.value!r}")


def _team(
    catalog: dr.Catalog, name: str, given: Iterable[str | Placed], slots: int
) -> list[Placed]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError(f"{name} must be a list")
    team = {}
    for entry in given:
        placed = entry if isinstance(entry, Placed) else Placed(entry)
        attribute = catalog._find(placed.hero, "hero").attribute
        if attribute in team:
            raise ValueError(f"{name} has two {attribute} heroes")
        tiers = [catalog._find(item, "item").tier for item in placed.items if slots == 2]
        if tiers in ([2], [3]):
            placed = attrs.evolve(placed, items=(*placed.items, f"dummy:tier_{tiers[0]}"))
        team[attribute] = placed
    return [team.get(attribute, Placed(f"dummy:{attribute}")) for attribute in dr.Attribute]


def _position_of(
    catalog: dr.Catalog, placed: Placed, house_rules: dr.HouseRules
) -> dr.HeroPosition:
    """State a hero, with 1 life if it is alive."""
    is_capped, printed = house_rules.printed_mana == "cap", catalog.heroes[placed.hero].stats.mana
    return dr.HeroPosition(
        card=placed.hero,
        life=int(placed.life != 0),
        mana=min(placed.mana, printed) if is_capped else placed.mana,
        learned=placed.learned,
        items=placed.items,
        values=placed.values,
    )
