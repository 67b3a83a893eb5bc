"""From what lies on a real table to a state."""

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .._cards.catalog import Catalog, find
from .._model.checks import require_int, require_type, shown
from .._model.errors import SetupError
from .._model.frozen_map import FrozenMap
from .._model.interventions import frozen_numbers, require_held
from .._model.limits import MAX_NUMBER
from .._model.values import HouseRules, Phase
from .._state.runes import full_hand
from .._state.seeds import Seed
from .._state.table import State
from .._steps.round import STEPS, proceed, starter_of
from .._steps.step import SealedStep, TurnStep
from ..effects import Forget, Teach
from ..rules import ROUND_PHASES, ULTIMATE_ROUND
from .from_view import Dealer
from .in_play import may_use
from .interventions import check_cooldowns
from .positions import HeroPosition, Inconsistent, Position, SidePosition, at
from .restoring import remaining, restore, resume
from .setup import deck_lists, pair_of_lists, require_player, team_of

Piles = Sequence[Sequence[str]]


def table_state(
    catalog: Catalog,
    teams: Sequence[Sequence[HeroPosition]],
    round: int,
    phase: Phase,
    starter: int,
    turn: int | None,
    decks: Piles | None,
    discards: Piles | None,
    hands: Piles | None,
    seed: Seed,
    house_rules: HouseRules,
    track_hands: bool,
) -> State:
    require_type("catalog", catalog, Catalog)
    require_type("house_rules", house_rules, HouseRules)
    require_type("track_hands", track_hands, bool)
    require_type("phase", phase, Phase)
    starter = require_player("starter", starter)
    turn = starter if turn is None else require_player("turn", turn)
    step = STEPS.get(phase)
    if phase not in ROUND_PHASES or not isinstance(step, SealedStep | TurnStep):
        raise SetupError(f"phase must be one of steps 3 to 8, in which players choose, not {phase}")
    if turn != starter and not isinstance(step, TurnStep):
        raise SetupError(f"turn is only for steps 5 to 8: in {phase} both players choose at once")
    if hands is not None and not track_hands:
        raise SetupError("hands cannot be given with track_hands=False")

    try:
        round = require_int("round", round, 1, house_rules.max_rounds)
        heroes, places = _in_slot_order(catalog, teams)
        has_finished = turn != starter and house_rules.alternation == "step"  # Rule 2.3.
        first, second = _sides(catalog, decks, discards, hands, seed, track_hands)
        position = Position(
            house_rules=house_rules,
            first_player=starter_of(round, starter),
            track_hands=track_hands,
            round=round,
            phase=phase,
            turn=turn,
            outcome=None,
            rolled=0,
            heroes=heroes,
            sides=(
                attrs.evolve(first, finished=has_finished and starter == 0),
                attrs.evolve(second, finished=has_finished and starter == 1),
            ),
        )
        state = restore(catalog, position, seed)
        cards = [hero.card for hero in heroes]
        retaught = may_use(catalog, cards, state.setup.decks, Teach, Forget)
        for index, hero in enumerate(heroes):
            with at(f"heroes[{index}]"):
                _check_reachable(catalog, position, hero, retaught)
    except Inconsistent as error:
        raise SetupError(f"{in_callers_terms(error.place, places)}: {error.reason}") from None
    except ValueError as error:
        raise SetupError(str(error)) from None
    resume(state, position)
    proceed(state)
    return state


def _in_slot_order(
    catalog: Catalog, teams: Sequence[Sequence[HeroPosition]]
) -> tuple[tuple[HeroPosition, ...], list[str]]:
    """Give the six heroes, and for each the place where the caller wrote it."""
    heroes, places = [], []
    for player, team in enumerate(pair_of_lists("teams", teams, "heroes")):
        given = [_checked(f"teams[{player}][{n}]", hero) for n, hero in enumerate(team)]
        ids = tuple(hero.card for hero in given)
        for card in team_of(catalog, player, ids):
            heroes.append(given[ids.index(card.id)])
            places.append(f"teams[{player}][{ids.index(card.id)}]")
    return tuple(heroes), places


def in_callers_terms(place: str, heroes: list[str]) -> str:
    names = {f"heroes[{index}]": written for index, written in enumerate(heroes)}
    for player in (0, 1):
        for name in ("deck", "hand"):
            names[f"sides[{player}].{name}"] = f"{name}s[{player}]"
        names[f"sides[{player}]"] = f"player {player}'s runes"
    names["outcome"] = "teams"
    ours = next((name for name in names if place.startswith(name)), None)
    return place if ours is None else names[ours] + place.removeprefix(ours)


def _checked(place: str, hero: HeroPosition) -> HeroPosition:
    """Check the types of a caller's hero, and freeze its lists and dicts."""
    require_type(place, hero, HeroPosition)
    frozen: dict[str, Any] = {}
    for field in attrs.fields(HeroPosition):
        name, value = f"{place}.{field.name}", getattr(hero, field.name)
        if isinstance(field.default, tuple):
            if not isinstance(value, list | tuple):
                raise TypeError(f"{name} must be a list, not {shown(value)}")
            frozen[field.name] = tuple(value)
        elif isinstance(field.default, bool):
            require_type(name, value, bool)
    for number, held in enumerate(hero.statuses):
        require_held(f"{place}.statuses[{number}]", held)
    for card in (hero.card, *hero.learned, *hero.items, *hero.used):
        require_type(f"each card's id in {place}", card, str)
    require_type(f"{place}.values", hero.values, Mapping)
    frozen.update(
        life=require_int(f"{place}.life", hero.life),
        mana=require_int(f"{place}.mana", hero.mana),
        tallies=tuple(require_int(f"{place}.tallies", n, -MAX_NUMBER) for n in hero.tallies),
        cooldowns=frozen_numbers(f"{place}.cooldowns", hero.cooldowns),
        values=FrozenMap(hero.values),
    )
    return attrs.evolve(hero, **frozen)


def _sides(
    catalog: Catalog,
    decks: Piles | None,
    discards: Piles | None,
    hands: Piles | None,
    seed: Seed,
    track_hands: bool,
) -> list[SidePosition]:
    played = pair_of_lists("discards", ((), ()) if discards is None else discards)
    held = pair_of_lists("hands", ((), ()) if hands is None else hands)
    dealer, sides = Dealer(seed), []
    for player, deck in enumerate(deck_lists(catalog, decks)):
        hand, size = held[player], full_hand(deck) if hands is None else len(held[player])
        try:
            for rune in played[player] + hand:
                find(catalog._runes, rune, "rune")
            if hands is None and track_hands:
                hand = dealer.take(list(remaining(deck, played[player])), size)
        except ValueError as error:
            raise SetupError(f"player {player}'s runes: {error}") from None
        sides.append(
            SidePosition(
                deck=deck,
                hand=hand,
                hand_size=size,
                discards=played[player],
                draws=0,
                sealed=(),
                finished=False,
            )
        )
    return sides


def _check_reachable(
    catalog: Catalog, position: Position, hero: HeroPosition, retaught: bool
) -> None:
    """Refuse what no game could have led to by now. A save is not held to this: rules change.

    ``retaught`` is whether a card of this game may add to a hero's abilities or take from them.
    """
    step = ROUND_PHASES.index(position.phase)

    def times_through(phase: Phase) -> int:
        return position.round - (step <= ROUND_PHASES.index(phase))

    check_cooldowns(catalog, hero, retaught)
    # Rule 4.1: each item equipped raises the sum of a hero's tiers by one.
    climbed = sum(catalog._items[item].tier for item in hero.items)
    if climbed > times_through(Phase.EQUIP):
        raise Inconsistent("items", f"these take {climbed} rounds of equipping (rule 4.1)")
    if hero.used and position.phase is not Phase.ITEMS:
        raise Inconsistent("used", "it is only for the Items step")
    if hero.acted and step < ROUND_PHASES.index(Phase.ITEMS):
        raise Inconsistent("acted", "heroes act only in steps 6 to 8")

    card, lessons = catalog._heroes[hero.card], times_through(Phase.LEARN)
    basics = [ability.id for ability in card.abilities]
    own = [*basics, card.ultimate.id] if lessons >= ULTIMATE_ROUND else basics
    due = min(lessons, len(own))
    fits = len(hero.learned) == due if hero.life else len(hero.learned) <= due
    if (fits and set(hero.learned) <= set(own)) or retaught:
        return
    if strays := [ability for ability in hero.learned if ability not in own]:
        raise Inconsistent("learned", f"the hero cannot have learned {strays[0]!r} (rule 3.1)")
    raise Inconsistent("learned", f"by now it is {due}, not {len(hero.learned)} (rule 3.1)")
