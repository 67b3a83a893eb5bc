"""Step 5: playing a rune (rule 5)."""

from functools import lru_cache

from .._model.actions import Action, PlayRune
from .._model.refusals import Refusal, RefusalCode
from .._model.values import Phase, Slot, Target
from .._state import report, runes
from .._state.context import Resolution
from .._state.table import State
from ..rules import HAND_SIZE
from .step import PASS, TurnStep, unknown
from .targets import mark, open_targets, target_refusal


class RuneStep(TurnStep[PlayRune]):
    phase = Phase.RUNE
    action = PlayRune

    def ask(self, state: State) -> bool:
        # The draw comes here and not in ``perform``, so that odds stop short of it.
        if state.played is not None:
            runes.draw_up(state, state.played)
            state.played = None
        if TurnStep.ask(self, state):
            return True
        for player in (state.starter, 1 - state.starter):  # Rule 5.3.
            if state.runes[player].hand_size < HAND_SIZE:
                runes.draw_up(state, player)
        return False

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        cards, playable = state.setup.catalog._runes, runes.playable(state, player)
        options: tuple[Action, ...] = ()
        targets: dict[Target, tuple[Slot | None, ...]] = {}
        previous = None
        for rune in playable:
            if rune != previous:
                target, previous = cards[rune].target, rune
                if target not in targets:
                    targets[target] = open_targets(state, player, target, False)
                options += _plays(player, rune, targets[target])
        # Rule 2.5: asked even with nothing to play, or being skipped would give the hand away.
        return options + PASS[player] if playable else ()

    def refusal(self, state: State, action: PlayRune) -> Refusal | None:
        cards, rune = state.setup.catalog._runes, action.rune
        if rune not in cards:
            return unknown(action, rune, cards)
        if rune not in runes.playable(state, action.player):
            return Refusal(RefusalCode.NOT_IN_HAND, action, rune)
        return target_refusal(state, action, rune, cards[rune].target, action.target, False)

    def perform(self, state: State, action: PlayRune) -> None:
        player, card = action.player, state.setup.catalog._runes[action.rune]
        runes.discard(state, player, card.id)
        state.done[player], state.played = True, player
        report.emit(state, report.rune_played(player, card.id, action.target))
        if action.target is not None:
            mark(state, player, action.target, False)
        ctx = Resolution.of_card(state, card.id, player, None, action.target, None)
        ctx.resolve(card, action.target)


@lru_cache(maxsize=4096)
def _plays(player: int, rune: str, targets: tuple[Slot | None, ...]) -> tuple[Action, ...]:
    return tuple([PlayRune(player, rune, target) for target in targets])
