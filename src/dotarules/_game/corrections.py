"""Changing a game other than by a move: the referee's calls, and choices taken back."""

from collections.abc import Sequence
from typing import Final

import attrs

from .._engine.behaviour import find
from .._engine.checkpoints import end_game, fall, settle
from .._engine.context import card_context
from .._engine.in_force import fit_life, recount
from .._engine.table import HeroState, State
from .._model.actions import Action, Correction, Ending, Input, Pass
from .._model.checks import shown
from .._model.errors import Mistake, NothingToUndo, SetupError, at
from .._model.events import ChoicesReopened, ChoicesSealed, Corrected
from .._model.house_rules import REFEREE
from .._model.values import EndReason, Outcome, Slot
from .._model.walking import IN_PLAY, misplaced
from .._model.words import Scope
from .._steps.round import STEPS, play, proceed
from .._steps.step import SealedStep
from ..effects import Apply
from .plausible import Plausibility, check_words
from .positions import hero_position, restore_hero

#: What a correction, a position and a hero in play all have. Life comes last, once its maximum
#: is known.
_FIELDS: Final = [x for x in attrs.fields_dict(Corrected) if x not in ("hero", "life")]


def carry_out(state: State, given: Input) -> None:
    """Take one input, and go on to the next decision. An action must be legal."""
    if isinstance(given, Action):
        play(state, given)
        return
    if isinstance(given, Correction | Ending) and state.outcome is not None:
        raise SetupError("the game is over: undo its last move to go on")
    if isinstance(given, Ending):
        end_game(state, Outcome(given.winner, EndReason.REFEREE, given.reason))
    elif isinstance(given, Correction):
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
    if not state.heroes:
        raise SetupError("there is no hero to correct until the picks are revealed")
    hero, step = state.heroes[fix.hero._index], STEPS[state.phase]
    if not hero.alive:
        raise SetupError(f"{hero.card.id} is defeated for good (rule 8.2): undo its defeat")
    before = _menus(state)
    try:
        applying = _application(state, fix)
        _refit(state, hero, fix)
    except ValueError as error:
        raise SetupError(
            str(error) if isinstance(error, Mistake) else f"{hero.card.id}: {error}"
        ) from None
    changes = [getattr(fix, field.name) for field in attrs.fields(Corrected)]
    if any(change is not None for change in changes[1:]):
        state.events.append(Corrected(*changes))
    state.work = 0
    if applying is not None:
        player = hero.player if fix.by is None else fix.by.player
        card_context(state, REFEREE, player, fix.by, None, None).run([applying], hero.slot)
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


def _application(state: State, fix: Correction) -> Apply | None:
    if fix.apply is None:
        return None
    with at("apply"):
        effect = state.setup.catalog.link(Apply(fix.apply, fix.rounds))
        check_words(state.setup.catalog, effect, Scope.OWNER)
        if fix.by is None and misplaced(effect, IN_PLAY):
            raise ValueError("this status refers to the hero that it comes from, so give by")
    return effect


def _menus(state: State) -> dict[Slot, tuple[Action, ...]]:
    step = STEPS[state.phase]
    return {**step.menus(state, 0), **step.menus(state, 1)} if isinstance(step, SealedStep) else {}


def _refit(state: State, hero: HeroState, fix: Correction) -> None:
    """Check a hero's new cards and numbers as a position's are checked, and give it them."""
    old = hero_position(hero)
    items = old.items if fix.items is None else fix.items
    dropped = set(old.items) - set(items)
    running = {card: ready for card, ready in old.cooldowns.items() if card not in dropped}
    given = {name: x for name in _FIELDS if (x := getattr(fix, name)) is not None}
    used = tuple(item for item in old.used if item not in dropped)
    wanted = attrs.evolve(old, **{"used": used, "tallies": (), "cooldowns": running, **given})
    new, checks = restore_hero(state, hero.slot, wanted), Plausibility(state)
    if fix.items is not None:
        checks.check_items(new)
    if fix.cooldowns is not None:
        checks.check_cooldowns(new, known=old.cooldowns)
    if fix.statuses is not None:
        checks.check_statuses(new)
    if fix.values is not None:
        checks.check_values(new, known=old.values)
    hero.passives = tuple(find(hero.passives, x.record.status, x.source) or x for x in new.passives)
    for name in (*_FIELDS, "used"):
        setattr(hero, name, getattr(new, name))
    recount(state, hero)
    fit_life(state, None, False)
    if fix.life is not None and fix.life > hero.max_life:
        raise Mistake(f"must be from 0 to {hero.max_life}, not {fix.life}", "life")
    hero.life = hero.life if fix.life is None else fix.life
