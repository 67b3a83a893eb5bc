"""Step 5: playing and drawing runes (rule 5)."""

from typing import Final

from .._model.actions import Action, PlayRune
from .._model.events import DeckRefilled, RuneDrawn, RunePlayed
from .._model.refusals import Refusal, RefusalCode
from .._model.values import Phase
from .._state.context import card_context
from .._state.masks import targets_in
from .._state.memo import table3
from .._state.quick import maker
from .._state.seeds import DECKS
from .._state.table import Runes, State
from ..rules import HAND_SIZE
from .step import PASS, TurnStep, unknown
from .targets import explain_target, mark, open_targets, unchosen

_DRAWN: Final = (RuneDrawn(0, None), RuneDrawn(1, None))
_runes = maker(Runes)
_play_rune = maker(PlayRune)
_rune_played = table3(RunePlayed)


class RuneStep(TurnStep[PlayRune]):
    phase = Phase.RUNE
    action = PlayRune

    def ask(self, state: State) -> bool:
        # The draw comes here and not in ``perform``, so that odds stop short of it.
        first, second = state.runes
        if first.hand_size < HAND_SIZE:
            draw_up(state, 0)
        if second.hand_size < HAND_SIZE:
            draw_up(state, 1)
        return TurnStep.ask(self, state)

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        cards = state.setup.catalog._runes
        playable = _playable(state, player)
        options: tuple[Action, ...] = ()
        targets, previous = open_targets(state, player, False), None
        for rune in playable:
            if rune != previous:
                options += _plays[player][rune][targets[cards[rune].target]]
            previous = rune
        # Rule 2.5: asked even with nothing to play, or being skipped would give the hand away.
        return options + PASS[player] if playable else ()

    def perform(self, state: State, action: PlayRune) -> None:
        player, card = action.player, state.setup.catalog._runes[action.rune]
        old = state.runes[player]
        hand, unseen = old.hand, old.unseen
        if state.setup.track_hands:
            hand = _without(hand, hand.index(card.id))
        else:
            unseen = _without(unseen, unseen.index(card.id))
        new = _runes(hand, old.hand_size - 1, unseen, old.discards + (card.id,), old.draws)
        state.runes = (state.runes[0], new) if player else (new, state.runes[1])
        state.done |= 1 << player
        state.emit(_rune_played[player][card.id][action.target])
        ctx = card_context(state, card.id, player, None, False)
        if action.target is not None:
            mark(state, player, action.target, False)
            ctx.run(card.effects, action.target)
        else:
            ctx.run(card.effects, *unchosen(state, player, None, card.target))

    def explain(self, state: State, action: PlayRune) -> Refusal:
        cards = state.setup.catalog._runes
        if action.rune not in cards:
            return unknown(action, action.rune, cards)
        if action.rune not in _playable(state, action.player):
            return Refusal(RefusalCode.NOT_IN_HAND, action, action.rune)
        return explain_target(state, action, action.rune, cards[action.rune].target, action.target)


def _playable(state: State, player: int) -> tuple[str, ...]:
    runes = state.runes[player]
    return runes.hand if state.setup.track_hands else runes.unseen


@table3
def _plays(player: int, rune: str, targets: int) -> tuple[Action, ...]:
    return tuple([_play_rune(player, rune, target) for target in targets_in(targets)])


def full_hand(deck: tuple[str, ...]) -> int:
    return min(HAND_SIZE, len(deck))


def draw_up(state: State, player: int) -> None:
    """Draw until a player's hand is full, refilling the deck from the discards if need be."""
    setup, old = state.setup, state.runes[player]
    hand, unseen, discards, draws = old.hand, old.unseen, old.discards, old.draws
    size, full = old.hand_size, full_hand(setup.decks[player])
    while size < full:
        if len(unseen) + len(hand) == size:
            unseen, discards = tuple(sorted(unseen + discards)), ()
            state.events.append(DeckRefilled(player))
        if setup.track_hands:
            position = setup.seed.below(len(unseen), DECKS + (player ^ setup.first_player), draws)
            drawn = (unseen[position],)
            state.drawn += drawn
            hand, unseen = tuple(sorted(hand + drawn)), _without(unseen, position)
        size, draws = size + 1, draws + 1
        state.events.append(_DRAWN[player])
    new = _runes(hand, size, unseen, discards, draws)
    state.runes = (state.runes[0], new) if player else (new, state.runes[1])


def _without(cards: tuple[str, ...], position: int) -> tuple[str, ...]:
    return cards[:position] + cards[position + 1 :]
