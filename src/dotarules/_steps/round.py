"""The round: which step follows which, and which step an action belongs to (rule 2)."""

from typing import Any, Final

from .._engine import report
from .._engine.checkpoints import end_game, run_triggers, settle
from .._engine.damage import change_mana
from .._engine.dispatch import ask, emit
from .._engine.statuses import expire, review
from .._engine.table import State
from .._model.actions import Action, Pass, Refusal, RefusalCode, Resign
from .._model.events import LifeCapped, PhaseStarted
from .._model.limits import MAX_PAST
from .._model.values import TICKS_A_ROUND, EndReason, Outcome, Phase, moment
from ..rules import ROUND_PHASES
from .attacks import Attacks
from .sealed import Equipping, Learning, Picks
from .step import Step
from .turns import Abilities, Items, RuneStep


class Passives(Step[Action]):
    """Step 1."""

    phase = Phase.PASSIVES

    def begin(self, state: State) -> None:
        # Rule 9.6: what was there when the step began.
        due = []
        for hero in state.living:
            if "each_round" in hero.hooks:
                due.append((hero, hero.hooks["each_round"]))
        if not due and not state.queue:
            return
        # Rule 8.1: nobody falls and no life is capped until the step's one checkpoint.
        state.in_upkeep = True
        for hero, statuses in due:
            for held in statuses:
                ask(state, hero, held, "each_round", (hero.slot,))
        if state.queue:
            run_triggers(state)
        state.in_upkeep = False
        for hero in state.living:
            if hero.life > hero.max_life:
                hero.life = hero.max_life
                emit(state, LifeCapped(hero.slot, hero.life))
        settle(state)


class Mana(Step[Action]):
    """Step 2."""

    phase = Phase.MANA

    def begin(self, state: State) -> None:
        mana = state.setup.house_rules.mana_per_round
        for hero in state.living:
            change_mana(state, hero, mana, None)
        if state.queue or state.watching:
            settle(state)


_KINDS: Final = (Picks, Passives, Mana, Learning, Equipping, RuneStep, Items, Abilities, Attacks)
STEPS: Final[dict[Phase, Step[Any]]] = {kind.phase: kind() for kind in _KINDS}
_FIRST: Final = ROUND_PHASES[0]
#: For each phase: the moment that it ends in round 0, and the next step, phase and event.
_AFTER: Final = {
    phase: (moment(0, phase, True), STEPS[following], following, PhaseStarted(following))
    for phase, following in zip((Phase.PICK, *ROUND_PHASES), (*ROUND_PHASES, _FIRST), strict=True)
}
_HEROES_ACT: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})


def refusal_of(state: State, action: Action) -> Refusal | None:
    if state.outcome is not None:
        return Refusal(RefusalCode.GAME_OVER, action)
    if type(action) is Resign:
        return None
    if action.player not in state.to_act:
        return Refusal(RefusalCode.NOT_YOUR_TURN, action)
    step = STEPS[state.phase]
    if type(action) is Pass:
        may_pass = action in state.legal[action.player]
        return None if may_pass else Refusal(RefusalCode.MUST_ACT, action)
    if type(action) is not step.action:
        return Refusal(RefusalCode.WRONG_PHASE, action)
    return step.refusal(state, action)


def play(state: State, action: Action, go_on: bool = True) -> None:
    """Resolve a legal action and its triggers, then perhaps go on to the next decision.

    Until it goes on, nothing is revealed, drawn or automatic.
    """
    step = STEPS[state.phase]
    if type(action) is Resign:
        end_game(state, Outcome(1 - action.player, EndReason.RESIGNATION))
        return
    step.take(state, action)
    if go_on and state.outcome is None and not step.ask(state):
        leave_step(state)


def proceed(state: State) -> None:
    """Run the game on to the next decision, or to its end."""
    if state.outcome is None and not STEPS[state.phase].ask(state):
        leave_step(state)


def leave_step(state: State) -> None:
    """End the current step, and run through the next ones until somebody must act."""
    while state.outcome is None:
        tick, step, phase, started = _AFTER[state.phase]
        state.work, state.reviewed = 0, len(state.events)
        now = state.round * TICKS_A_ROUND + tick
        if state.next_expiry <= now and _statuses_end_game(state, now):
            return
        if phase is _FIRST:
            if state.round == state.setup.house_rules.max_rounds:
                end_game(state, Outcome(None, EndReason.ROUND_LIMIT))
                return
            _start_round(state)
        if state.phase in _HEROES_ACT:
            for hero in state.heroes:
                hero.acted, hero.used = False, ()
        state.phase = phase
        state.turn = state.starter
        state.done = [False, False]
        if state.next_expiry <= now + 1 and _statuses_end_game(state, now + 1):
            return
        emit(state, started)
        if state.watching:  # Rule 9.14.
            review(state)
        # Step 1 runs its triggers itself, before its one checkpoint.
        if state.queue and phase is not _FIRST:
            settle(state)
        if state.outcome is None:
            step.begin(state)
            if state.outcome is None and step.ask(state):
                return


def starter_of(round: int, first_player: int) -> int:
    """Rule 1.6. It also gives the first player, from any round's starter."""
    return first_player ^ (max(round - 1, 0) & 1)


def _start_round(state: State) -> None:
    state.round += 1
    state.starter = starter_of(state.round, state.setup.first_player)
    state.living, state.seen = state.teams[state.starter] + state.teams[1 - state.starter], None
    for hero in state.heroes:
        hero.marked = hero.attacked = False
        hero.past_life = (hero.life,) + hero.past_life[:MAX_PAST]
        if hero.cooldowns:
            hero.cooldowns = {
                x: ready for x, ready in hero.cooldowns.items() if ready > state.round
            }
    emit(state, report.round_started(state.round, state.starter))


def _statuses_end_game(state: State, now: int) -> bool:
    """End the statuses that are due, and tell whether their triggers ended the game."""
    expire(state, now)
    if state.queue or state.watching:
        settle(state)
    return state.outcome is not None
