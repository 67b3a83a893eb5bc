"""Changing a game other than by a move: the referee's corrections, and choices taken back."""

from collections.abc import Sequence

import attrs

from .._engine.behaviour import find
from .._engine.checkpoints import fall, settle
from .._engine.in_force import fit_life, recount
from .._engine.table import HeroState, State
from .._model.actions import Action, Correction, Input, Pass
from .._model.checks import shown
from .._model.errors import Mistake, NothingToUndo, SetupError
from .._model.events import ChoicesReopened, ChoicesSealed, Corrected
from .._model.values import Slot
from .._steps.round import STEPS, play, proceed
from .._steps.step import SealedStep
from .plausible import Plausibility
from .positions import hero_position, restore_hero


def carry_out(state: State, given: Input) -> None:
    """Take one input, and go on to the next decision. An action must be legal."""
    if isinstance(given, Action):
        play(state, given)
        return
    if isinstance(given, Correction):
        _correct(state, given)
    elif last_sealed(state, given.taken_back.player) == given.taken_back:
        _seal_again(state, [other for other in state.sealed if other != given.taken_back])
    else:
        raise NothingToUndo(f"{shown(given.taken_back)} is not that player's last sealed choice")
    proceed(state)


def last_sealed(state: State, player: int) -> Action:
    for action in reversed(state.sealed):
        if action.player == player:
            return action
    raise NothingToUndo(f"player {player} has no sealed choice that is still to be revealed")


def _seal_again(state: State, choices: Sequence[Action]) -> None:
    """Begin a sealed step afresh with some choices, and tell only who has finished or not."""
    finished, events = state.done, state.events
    state.events, state.sealed, state.legal = [], (), ((), ())
    STEPS[state.phase].begin(state)
    for action in choices:
        # Whoever had not finished still has not, or that would tell what they had chosen.
        is_last = len(state.menus[action.player]) == 1
        if action in state.legal[action.player] and (finished[action.player] or not is_last):
            play(state, action, go_on=False)
    state.events = events
    for player in (state.starter, 1 - state.starter):
        if state.done[player] != finished[player]:
            events.append(ChoicesSealed(player) if state.done[player] else ChoicesReopened(player))


def _correct(state: State, fix: Correction) -> None:
    if state.outcome is not None:
        raise SetupError("the game is over: undo its last move to go on")
    if not state.heroes:
        raise SetupError("there is no hero to correct until the picks are revealed")
    hero, step = state.heroes[fix.hero._index], STEPS[state.phase]
    if not hero.alive:
        raise SetupError(f"{hero.card.id} is defeated for good (rule 8.2): undo its defeat")
    before = _menus(state)
    try:
        _refit(state, hero, fix)
    except ValueError as error:
        raise SetupError(
            str(error) if isinstance(error, Mistake) else f"{hero.card.id}: {error}"
        ) from None
    state.events.append(
        Corrected(hero.slot, fix.life, fix.mana, fix.cooldowns, fix.items, fix.statuses)
    )
    # It only records what is already so on the table. A defeat alone sets off its triggers.
    state.queue.clear()
    state.work, state.cast, state.reviewed = 0, None, len(state.events)
    if hero.life == 0:
        fall(state, {hero: (None, None, None)})
    settle(state)
    if isinstance(step, SealedStep) and state.outcome is None:
        # A hero with other options chooses again, even if its choice is still among them: to keep
        # some choices and not others would give them away. A pass meant to keep them goes too.
        changed = [slot for slot, menu in _menus(state).items() if menu != before.get(slot)]
        again = [*changed, *[Pass(slot.player) for slot in changed]]
        _seal_again(state, [x for x in state.sealed if getattr(x, "hero", x) not in again])


def _menus(state: State) -> dict[Slot, tuple[Action, ...]]:
    step = STEPS[state.phase]
    return {**step.menus(state, 0), **step.menus(state, 1)} if isinstance(step, SealedStep) else {}


def _refit(state: State, hero: HeroState, fix: Correction) -> None:
    """Check a hero's new cards and numbers as a position's are checked, and give it them."""
    old = hero_position(hero)
    items = old.items if fix.items is None else fix.items
    dropped = set(old.items) - set(items)
    running = {card: ready for card, ready in old.cooldowns.items() if card not in dropped}
    wanted = attrs.evolve(
        old,
        mana=old.mana if fix.mana is None else fix.mana,
        items=items,
        used=tuple(item for item in old.used if item not in dropped),
        cooldowns=running if fix.cooldowns is None else fix.cooldowns,
        statuses=old.statuses if fix.statuses is None else fix.statuses,
        tallies=(),
    )
    new = restore_hero(state, hero.slot, wanted)
    if fix.items is not None or fix.cooldowns is not None:
        Plausibility(state).check_cards(new, known=old.cooldowns)
    hero.passives = tuple(find(hero.passives, x.record.status, x.source) or x for x in new.passives)
    hero.mana, hero.cooldowns, hero.used = new.mana, new.cooldowns, new.used
    hero.items, hero.statuses = new.items, new.statuses
    recount(state, hero)
    fit_life(state, None, False)
    if fix.life is not None and fix.life > hero.max_life:
        raise Mistake(f"must be from 0 to {hero.max_life}, not {fix.life}", "life")
    hero.life = hero.life if fix.life is None else fix.life
