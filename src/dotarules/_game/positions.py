"""A game's whole state as plain data, and the one checked way back from it.

A position holds nothing that can be derived, so a save stays valid when a formula is corrected.
Saves, pickles, views, real tables and test scenarios all come through :func:`restore`.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

import attrs
from attrs import frozen

from .._engine import statuses
from .._engine.behaviour import Held, behaviour_of, find
from .._engine.cards import passives_of
from .._engine.context import checked_values, status_context
from .._engine.in_force import count_all
from .._engine.seeds import Seed
from .._engine.table import HeroState, Runes, Setup, State
from .._model.actions import Action
from .._model.cards import Ability, Item
from .._model.catalog import Catalog
from .._model.checks import EMPTY, Limit, Player, frozen_map, require_int, shown
from .._model.errors import Mistake, at
from .._model.house_rules import NOT_CARDS, HouseRules
from .._model.limits import MAX_COUNT, MAX_PAST, MAX_ROUNDS
from .._model.values import SLOTS, Outcome, Phase, Slot, moment
from .._model.views import HeroView
from .._model.walking import walk
from .._model.words import ActiveStatus
from .._steps.round import STEPS, play, starter_of
from .._steps.step import SealedStep, TurnStep
from ..rules import ROUND_PHASES
from .setup import check_deck

_Count: TypeAlias = Annotated[int, Limit(0, MAX_COUNT)]


@frozen(kw_only=True)
class HeroPosition:
    """A hero as it lies on the table: the fields of a :class:`HeroView` that cannot be derived.

    Attributes:
        tallies: The tally of each of its passives, in the order of ``HeroView.passives``, or
            nothing if all are 0. A spent :class:`~dotarules.effects.CheatDeath` has 1. For one
            that holds several statuses, it may be their ``ActiveStatus.tallies``.
        past_life: If it is not given, ``life`` counts as what this round and all before began with.
    """

    card: str
    life: Annotated[int, Limit(0)]
    mana: _Count
    learned: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    statuses: tuple[ActiveStatus, ...] = ()
    tallies: tuple[int | tuple[int | None, ...], ...] = ()
    cooldowns: Mapping[str, int] = EMPTY
    values: Mapping[str, int | str] = EMPTY
    last_cast: str | None = None
    marked: bool = False
    attacked: bool = False
    acted: bool = False
    used: tuple[str, ...] = ()
    past_life: tuple[Annotated[int, Limit(0)], ...] = ()


@frozen(kw_only=True)
class SidePosition:
    """One player's runes, and how far they are in this step."""

    deck: tuple[str, ...]
    hand: tuple[str, ...]
    hand_size: _Count
    discards: tuple[str, ...]
    draws: _Count
    sealed: tuple[Action, ...]
    finished: bool


@frozen(kw_only=True)
class Position:
    """The whole state of play, less whatever can be derived from it."""

    house_rules: HouseRules
    first_player: Player
    track_hands: bool
    round: int
    phase: Phase
    #: Who acts in steps 5 to 8.
    turn: Player
    outcome: Outcome | None
    rolled: _Count
    heroes: tuple[HeroPosition, ...]
    sides: tuple[SidePosition, SidePosition]


def hero_position(hero: HeroState | HeroView) -> HeroPosition:
    if isinstance(hero, HeroState):
        card, passives = hero.card.id, [held.record for held in hero.passives]
        learned, items = (tuple([x.id for x in cards]) for cards in (hero.learned, hero.items))
        applied = tuple([held.record for held in hero.statuses])
    else:
        card, passives = hero.card, list(hero.passives)
        learned, items, applied = hero.learned, hero.items, hero.statuses
    tallies = tuple([record.tallies or record.tally for record in passives])
    return HeroPosition(
        card=card,
        life=hero.life,
        mana=hero.mana,
        learned=learned,
        items=items,
        statuses=applied,
        tallies=tallies if any(tallies) else (),
        cooldowns=frozen_map(hero.cooldowns),
        values=frozen_map(hero.values),
        last_cast=hero.last_cast,
        marked=hero.marked,
        attacked=hero.attacked,
        acted=hero.acted,
        used=hero.used,
        past_life=hero.past_life,
    )


def position_of(state: State) -> Position:
    setup = state.setup
    first, second = (
        SidePosition(
            deck=setup.decks[player],
            hand=runes.hand,
            hand_size=runes.hand_size,
            discards=runes.discards,
            draws=runes.draws,
            sealed=tuple([action for action in state.sealed if action.player == player]),
            finished=state.done[player],
        )
        for player, runes in enumerate(state.runes)
    )
    return Position(
        house_rules=setup.house_rules,
        first_player=setup.first_player,
        track_hands=setup.track_hands,
        round=state.round,
        phase=state.phase,
        turn=state.turn,
        outcome=state.outcome,
        rolled=state.rolled,
        heroes=tuple(map(hero_position, state.heroes)),
        sides=(first, second),
    )


def reopen(catalog: Catalog, position: Position, seed: Seed) -> State:
    """Build the state of a position at which somebody must act, or the game is over."""
    state = restore(catalog, position, seed)
    resume(state, position)
    check_turn(state, position)
    return state


def restore(catalog: Catalog, position: Position, seed: Seed) -> State:
    """Build the state of a position, up to the start of its step. :func:`resume` does the rest.

    It refuses what the engine could not play on from, but not all that no game could reach.

    Raises:
        Mistake: The position breaks a rule, or names a card that the catalog lacks.
    """
    _check_clock(position)
    first, second = (_runes(catalog, position, player) for player in (0, 1))
    decks = (position.sides[0].deck, position.sides[1].deck)
    rules, track_hands = position.house_rules, position.track_hands
    setup = Setup(catalog, rules, decks, position.first_player, track_hands, seed, status_context)
    state = State(setup, (first, second))
    state.round, state.phase, state.outcome = position.round, position.phase, position.outcome
    state.starter = starter_of(position.round, position.first_player)
    state.turn, state.rolled = position.turn, position.rolled
    for slot, saved in zip(SLOTS, position.heroes, strict=False):
        with at("heroes", slot._index):
            state.heroes.append(restore_hero(state, slot, saved))
    state.line_up()
    count_all(state)
    for hero in state.heroes:
        hero.max_life = max(hero.total_life, 1)
        if hero.life > hero.max_life:
            with at("heroes", hero.slot._index, "life"):
                require_int("", hero.life, 0, hero.max_life)
    if state.heroes and state.outcome is None and not all(state.teams):
        raise Mistake("a team has fallen, so the game must be over", "outcome")
    statuses.reread(state)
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
                raise Mistake(f"{shown(action)} is not legal", "sides", player, "sealed")
            play(state, action, go_on=False)
    state.events.clear()


def check_turn(state: State, position: Position) -> None:
    """Ask for the next action, which must come from the player whom the position expects."""
    if state.outcome is not None:
        return
    step = STEPS[state.phase]
    if state.done != [side.finished for side in position.sides]:
        raise Mistake("who has finished does not match the sealed actions", "sides")
    if all(state.done) or not step.ask(state):
        raise Mistake("nobody has anything to do in it", "phase")
    if isinstance(step, TurnStep) and state.turn != position.turn:
        raise Mistake(f"player {position.turn} has nothing to do", "turn")


def _check_clock(position: Position) -> None:
    with at("round"):
        require_int("", position.round, 0, position.house_rules.max_rounds)
    if (position.phase is Phase.OVER) != (position.outcome is not None):
        raise Mistake("a game has one exactly when its phase is 'over'", "outcome")
    if position.phase is not Phase.OVER and (position.phase is Phase.PICK) != (position.round == 0):
        raise Mistake("it is 0 exactly while heroes are picked", "round")
    if len(position.heroes) != (6 if position.round else 0):
        raise Mistake("there are six, or none in round 0", "heroes")


def remaining(deck: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """Give a deck's cards, sorted, less some that it must hold."""
    left = Counter(deck)
    for rune in taken:
        if not left[rune]:
            raise ValueError(f"more of {shown(rune)} are held or discarded than the deck has")
        left[rune] -= 1
    return tuple(sorted(left.elements()))


def _runes(catalog: Catalog, position: Position, player: int) -> Runes:
    side = position.sides[player]
    with at("sides", player, "deck"):
        check_deck(catalog, side.deck)
    with at("sides", player):
        unseen = remaining(side.deck, side.hand + side.discards)
        require_int("hand_size", side.hand_size, 0, len(side.deck) if position.round else 0)
        runes = Runes(tuple(sorted(side.hand)), side.hand_size, unseen, side.discards, side.draws)
        if len(side.hand) != side.hand_size * position.track_hands or runes.deck_size < 0:
            raise Mistake(f"does not match a hand_size of {side.hand_size}", "hand")
    return runes


def restore_hero(state: State, slot: Slot, saved: HeroPosition) -> HeroState:
    catalog = state.setup.catalog
    card = catalog._find(saved.card, "hero")
    if card.attribute is not slot.attribute:
        raise Mistake(f"{card.id!r} is not a hero of {slot.attribute}", "card")
    hero = HeroState(slot, card, state.setup.house_rules)
    hero.life, hero.alive, hero.last_cast = saved.life, saved.life > 0, saved.last_cast
    hero.mana = require_int("mana", saved.mana, 0, hero.max_mana)
    hero.past_life = saved.past_life
    if len(saved.past_life) > MAX_PAST + 1:
        raise Mistake(f"holds at most {MAX_PAST + 1} rounds", "past_life")
    hero.marked, hero.attacked, hero.acted = saved.marked, saved.attacked, saved.acted
    with at("learned"):
        hero.learned = tuple([catalog._find(x, "ability") for x in _once(saved.learned)])
    with at("last_cast"):
        if saved.last_cast is not None:
            catalog._find(saved.last_cast, "ability")
    with at("items"):
        hero.items = tuple([catalog._find(x, "item") for x in sorted(_once(saved.items))])
        hero.used = _once(saved.used)
        if not set(saved.used) <= set(saved.items):
            raise ValueError("an item that was used is not held")
    sources: list[Item | Ability] = [*hero.items, *hero.learned]
    if hero.alive and state.setup.house_rules.passives:
        hero.passives = passives_of(state, slot, None)
    for source in sources if hero.alive else ():
        hero.passives += passives_of(state, slot, source) if source.passives else ()
    with at("tallies"):
        if saved.tallies and len(saved.tallies) != len(hero.passives):
            raise ValueError(f"the hero has {len(hero.passives)} passives")
        if saved.tallies:
            hero.passives = tuple(map(_with_tally, hero.passives, saved.tallies))
    with at("statuses"):
        for record in saved.statuses:
            hero.statuses += (_status(state, hero, record),)
    with at("cooldowns"):
        soonest, latest = state.round + 1, 2 * MAX_ROUNDS
        hero.cooldowns = {
            catalog._find(x).id: require_int(x, ready, soonest, latest)
            for x, ready in saved.cooldowns.items()
        }
    with at("values"):
        hero.values = checked_values(saved.values)
    return hero


def _once(ids: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(ids)) != len(ids):
        raise ValueError("a card is listed twice")
    return ids


def _with_tally(held: Held, tally: int | tuple[int | None, ...]) -> Held:
    if isinstance(tally, int):
        return _checked(Held(held.behaviour, attrs.evolve(held.record, tally=tally), held.holder))
    return _checked(Held(held.behaviour, attrs.evolve(held.record, tallies=tally), held.holder))


def _checked(held: Held) -> Held:
    if len(held.record.tallies) not in (0, parts := len(held.behaviour.parts)):
        raise ValueError(f"the status from {held.source!r} has {parts} tallies inside it")
    return held


def _status(state: State, hero: HeroState, record: ActiveStatus) -> Held:
    catalog = state.setup.catalog
    if not hero.alive:
        raise ValueError("a defeated hero has none")
    if record.source not in NOT_CARDS:
        catalog._find(record.source)
    if record.by is not None and record.by.player != record.player:
        raise ValueError("by must be a hero of that player")
    if record.until is not None or id(record.status) not in catalog._printed:
        card = catalog._cards.get(record.source)
        printed = catalog._remembered((walk, record.source), lambda: {x: x for x in walk(card)})
        words: list[Any] = [
            x and (printed.get(x) or catalog.link(x)) for x in (record.status, record.until)
        ]
        record = attrs.evolve(record, status=words[0], until=words[1])
    if find(hero.passives + hero.statuses, record.status, record.source):
        raise ValueError("equal statuses from one card do not stack, even with a passive")
    held = Held(behaviour_of(catalog, record.status, record.source), record, hero.slot)
    if record.end is not None and record.end.phase not in ROUND_PHASES:
        raise ValueError(f"a status cannot end in {record.end.phase.value!r}")
    if state.outcome is None and held.ends_at <= moment(state.round, state.phase, False):
        raise ValueError(f"the status from {record.source!r} has already ended")
    statuses.watch(state, held)
    return _checked(held)
