"""The one checked way from a position to a state.

Saves, views, real tables and test scenarios all come through :func:`restore`.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import attrs

from .._cards.cards import Ability, Hero, Item
from .._cards.catalog import Catalog, find
from .._model.checks import require_int, shown
from .._model.identity import Same
from .._model.limits import MAX_COUNT, MAX_STACKS
from .._model.roles import ActiveStatus
from .._model.values import SLOTS, Phase, Slot, moment
from .._model.views import HeroView
from .._state import in_force, statuses
from .._state.context import checked_values
from .._state.glances import Glance
from .._state.reviews import relight
from .._state.runes import full_hand
from .._state.seeds import Seed
from .._state.table import HeroState, Runes, Setup, State
from .._state.traits import Force, traits_of
from .._steps.round import STEPS, play, starter_of
from .._steps.step import SealedStep, TurnStep
from ..effects import Discard, Draw, LoseItem
from ..rules import COOLDOWN, ROUND_PHASES, next_tier
from .positions import HeroPosition, Inconsistent, Position, SidePosition, at, tallies_of
from .setup import check_deck


def reopen(catalog: Catalog, position: Position, seed: Seed) -> State:
    """Build the state of a position at which somebody must act, or the game is over."""
    state = restore(catalog, position, seed)
    resume(state, position)
    check_turn(state, position)
    return state


def restore(
    catalog: Catalog, position: Position, seed: Seed, seen: Sequence[HeroView] = ()
) -> State:
    """Build the state of a position, up to the start of its step. :func:`resume` does the rest.

    A view's heroes may be given as ``seen``, in place of the position's own.

    Raises:
        Inconsistent: The position breaks a rule, or names a card that the catalog lacks.
    """
    _check_clock(position, len(seen or position.heroes))
    runes = []
    for player, side in enumerate(position.sides):
        with at(f"sides[{player}]"):
            runes.append(_runes(catalog, position, side))
    decks = (position.sides[0].deck, position.sides[1].deck)
    setup = Setup(
        catalog,
        position.house_rules,
        decks,
        position.first_player,
        position.track_hands,
        seed,
        Glance,
    )
    state = State(setup, (runes[0], runes[1]))
    state.round, state.phase, state.outcome = position.round, position.phase, position.outcome
    state.starter = starter_of(position.round, position.first_player)
    state.turn, state.rolled = position.turn, position.rolled
    given: Sequence[HeroPosition | HeroView] = seen or position.heroes
    heroes: list[HeroState] = []
    try:
        for slot, hero in zip(SLOTS, given, strict=False):
            heroes.append(restore_hero(state, slot, hero))
    except ValueError:
        with at(f"heroes[{len(heroes)}]"):
            raise
    in_force.seat(state, heroes)
    _check_life(state)
    if state.watching:
        relight(state)
    return state


def resume(state: State, position: Position) -> None:
    """Go on to the point that a position's step had reached, and ask for the next action."""
    if state.outcome is not None:
        return
    step = STEPS[state.phase]
    if isinstance(step, SealedStep):
        step.begin(state)
    else:
        state.done = [side.finished for side in position.sides]
    for player, side in enumerate(position.sides):
        for action in side.sealed:
            if action not in state.legal[player]:
                raise Inconsistent(f"sides[{player}].sealed", f"{shown(action)} is not legal")
            play(state, action, go_on=False)
    state.events.clear()


def check_turn(state: State, position: Position) -> None:
    """Ask for the next action, which must come from the player whom the position expects."""
    if state.outcome is not None:
        return
    step = STEPS[state.phase]
    if state.done != [side.finished for side in position.sides]:
        raise Inconsistent("sides", "who has finished does not match the sealed actions")
    if all(state.done) or not step.ask(state):
        raise Inconsistent("phase", "nobody has anything to do in it")
    if isinstance(step, TurnStep) and state.turn != position.turn:
        raise Inconsistent("turn", f"player {position.turn} has nothing to do")


def _check_clock(position: Position, heroes: int) -> None:
    for name, high in (
        ("first_player", 1),
        ("turn", 1),
        ("round", position.house_rules.max_rounds),
        ("rolled", MAX_COUNT),
    ):
        if not 0 <= getattr(position, name) <= high:
            raise Inconsistent(name, f"must be from 0 to {high:,}")
    if (position.phase is Phase.OVER) != (position.outcome is not None):
        raise Inconsistent("outcome", "a game has one exactly when its phase is 'over'")
    if position.phase is not Phase.OVER and (position.phase is Phase.PICK) != (position.round == 0):
        raise Inconsistent("round", "it is 0 exactly while heroes are picked")
    if heroes != (6 if position.round else 0):
        raise Inconsistent("heroes", "there are six, or none in round 0")


def remaining(deck: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """Give a deck's cards, sorted, less some that it must hold."""
    left = sorted(deck)
    for rune in taken:
        position = bisect_left(left, rune)
        if left[position : position + 1] != [rune]:
            raise ValueError(f"more of {shown(rune)} are held or discarded than the deck has")
        del left[position]
    return tuple(left)


def _runes(catalog: Catalog, position: Position, side: SidePosition) -> Runes:
    with at("deck"):
        check_deck(catalog, side.deck)
    require_int("draws", side.draws, 0, MAX_COUNT)
    unseen = remaining(side.deck, side.hand + side.discards)
    runes = Runes(tuple(sorted(side.hand)), side.hand_size, unseen, side.discards, side.draws)
    full = full_hand(side.deck) if position.round else 0
    # The rune that ends a game is not replaced.
    least = 0 if catalog._may_use(Discard) else max(full - (position.outcome is not None), 0)
    most = len(side.deck) if position.round and catalog._may_use(Draw) else full
    require_int("hand_size", side.hand_size, least, most)
    if len(side.hand) != (side.hand_size if position.track_hands else 0) or runes.deck_size < 0:
        raise Inconsistent("hand", f"does not match a hand_size of {side.hand_size}")
    return runes


class _Cards(NamedTuple):
    """A hero's cards, and the passives that they bring."""

    hero: Hero
    learned: tuple[Ability, ...]
    items: tuple[Item, ...]
    passives: tuple[Force, ...]


@lru_cache(maxsize=1024)
def _cards_of(
    key: Same[Catalog], slot: Slot, hero: str, learned: tuple[str, ...], items: tuple[str, ...]
) -> _Cards:
    """Look them up and check them. They seldom change from one position to the next."""
    catalog = key.value
    card = find(catalog._heroes, hero, "hero")
    if card.attribute is not slot.attribute:
        raise Inconsistent("card", f"{card.id!r} is not a hero of {slot.attribute}")
    with at("learned"):
        abilities = tuple([find(catalog._abilities, x, "ability") for x in _once(learned)])
    with at("items"):
        held = tuple([find(catalog._items, x, "item") for x in sorted(_once(items))])
        next_tier([item.tier for item in held], after_loss=catalog._may_use(LoseItem))
    passives = [
        Force(traits_of(catalog, status, x.id), ActiveStatus(status, x.id, slot.player, slot), slot)
        for x in held + abilities
        for status in x.passives
    ]
    return _Cards(card, abilities, held, tuple(passives))


def restore_hero(state: State, slot: Slot, saved: HeroPosition | HeroView) -> HeroState:
    catalog = state.setup.catalog
    cards = _cards_of(Same(catalog), slot, saved.card, saved.learned, saved.items)
    hero = HeroState(slot, cards.hero, state.setup.house_rules)
    hero.learned, hero.items = cards.learned, cards.items
    hero.life, hero.alive, hero.last_cast = saved.life, saved.life > 0, saved.last_cast
    hero.mana = require_int("mana", saved.mana, 0, hero.max_mana)
    hero.marked, hero.attacked, hero.acted = saved.marked, saved.attacked, saved.acted
    hero.used = saved.used
    hero.passives = cards.passives if hero.alive else ()
    place = "learned"
    try:
        if saved.last_cast is not None:
            find(catalog._abilities, saved.last_cast, "ability")
        place = "items"
        if saved.used and not set(_once(saved.used)) <= set(saved.items):
            raise ValueError("an item that was used is not held")
        place = "statuses"
        if saved.statuses:
            hero.statuses = _statuses(state, hero, saved.statuses)
        place = "cooldowns"
        if saved.cooldowns:
            hero.cooldowns = {x: _last_used(state, x, saved.cooldowns[x]) for x in saved.cooldowns}
        place = "values"
        if saved.values:
            hero.values = checked_values(saved.values)
    except ValueError as error:
        raise Inconsistent(place, str(error)) from None
    if tallies := tallies_of(saved):
        if len(tallies) != len(hero.passives):
            raise Inconsistent("tallies", f"the hero has {len(hero.passives)} passives")
        hero.passives = tuple(
            [
                Force(force.traits, attrs.evolve(force.held, tally=tally), slot)
                for force, tally in zip(hero.passives, tallies, strict=True)
            ]
        )
    return hero


def _last_used(state: State, card: str, ready: int) -> int:
    find(state.setup.catalog._cards, card, "card")
    soonest = max(state.round, COOLDOWN) + 1
    return require_int(card, ready, soonest, state.round + COOLDOWN) - COOLDOWN


def _once(ids: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(ids)) != len(ids):
        raise ValueError("a card is listed twice")
    return ids


def _statuses(state: State, hero: HeroState, saved: tuple[ActiveStatus, ...]) -> tuple[Force, ...]:
    if not hero.alive:
        raise ValueError("a defeated hero has none")
    catalog, now = state.setup.catalog, moment(state.round, state.phase, False)
    forces: tuple[Force, ...] = ()
    for held in saved:
        find(catalog._cards, held.source, "card")
        if held.until is not None or id(held.status) not in catalog._printed:
            catalog._check_parts((held.status, held.until))
        require_int("stacks", held.stacks, 1, MAX_STACKS)
        require_int("player", held.player, 0, 1)
        if statuses.find(forces, held.status, held.source):
            raise ValueError("equal statuses from one card do not stack")
        if statuses.find(hero.passives, held.status, held.source):
            raise ValueError("a status does not stack with an equal passive")
        force = statuses.force_of(state, held, hero.slot)
        if held.end is not None:
            if held.end.phase not in ROUND_PHASES:
                raise ValueError(f"a status cannot end in {held.end.phase.value!r}")
            if state.outcome is None and force.ends_at <= now:
                raise ValueError(f"the status from {held.source!r} has already ended")
            state.next_expiry = min(state.next_expiry, force.ends_at)
        forces += (force,)
    return forces


def _check_life(state: State) -> None:
    for index, hero in enumerate(state.heroes):
        if not 0 <= hero.life <= hero.max_life:
            raise Inconsistent(f"heroes[{index}].life", f"must be from 0 to {hero.max_life}")
    if state.heroes and state.outcome is None and not all(state.teams):
        raise Inconsistent("outcome", "a team has fallen, so the game must be over")
