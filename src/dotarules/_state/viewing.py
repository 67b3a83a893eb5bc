"""From a state to what one player may know."""

from .._model.views import View
from .masks import PLAYERS
from .quick import maker
from .table import State

_view = maker(View)


def view_of(state: State, player: int | None) -> View:
    setup = state.setup
    first, second = state.runes
    return _view(
        player,
        state.round,
        state.phase,
        state.starter,
        state.to_act,
        PLAYERS[state.done],
        state.outcome,
        setup.house_rules,
        setup.track_hands,
        tuple([state.hero_view(hero) for hero in state.heroes]),
        setup.sorted_decks,
        (first.discards, second.discards),
        (first.hand_size, second.hand_size),
        (first.deck_size, second.deck_size),
        state.runes[player].hand if player is not None and setup.track_hands else None,
        tuple([action for action in state.sealed if action.player == player]),
        () if player is None else state.legal[player],
    )
