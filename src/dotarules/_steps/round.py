"""The round: which step follows which, and which step an action belongs to (rule 2)."""

from typing import Any, Final

from .._model.actions import Action, Pass, Resign
from .._model.events import PhaseStarted
from .._model.refusals import Refusal, RefusalCode
from .._model.values import TICKS_A_ROUND, EndReason, Outcome, Phase, moment
from .._state import cooldowns, report
from .._state.checkpoints import settle
from .._state.defeat import end_game
from .._state.reviews import review
from .._state.statuses import expire
from .._state.table import State
from ..rules import ROUND_PHASES
from .abilities import Abilities
from .attacks import Attacks
from .equipping import Equipping
from .items import Items
from .learning import Learning
from .picks import Picks
from .runes import RuneStep
from .step import Step
from .upkeep import Mana, Passives

_KINDS: Final[tuple[type[Step[Any]], ...]] = (
    Picks,
    Passives,
    Mana,
    Learning,
    Equipping,
    RuneStep,
    Items,
    Abilities,
    Attacks,
)
STEPS: Final = {kind.phase: kind() for kind in _KINDS}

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
        report.emit(state, started)
        # Rule 9.14. Between steps, only a new round changes what the built-in words can read.
        if state.watching and (phase is _FIRST or state.setup.has_custom_code):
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
    state.let_start(starter_of(state.round, state.setup.first_player))
    for hero in state.heroes:
        hero.marked = hero.attacked = False
        if hero.cooldowns:
            cooldowns.drop_finished(hero, state.round)
    report.emit(state, report.round_started(state.round, state.starter))


def _statuses_end_game(state: State, now: int) -> bool:
    """End the statuses that are due, and tell whether their triggers ended the game."""
    expire(state, now)
    if state.queue or state.watching:
        settle(state)
    return state.outcome is not None
