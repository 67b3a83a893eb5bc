"""From a view back to a possible state, with the secrets dealt at random."""

from itertools import count

from .._cards.catalog import Catalog
from .._model.errors import SetupError
from .._model.views import View
from .._state.seeds import DEALING, Seed
from .._state.table import State
from .._state.viewing import view_of
from .._steps.round import STEPS, play, starter_of
from .._steps.step import SealedStep
from .positions import (
    Position,
    SidePosition,
    check_turn,
    hero_position,
    remaining,
    restore,
    resume,
)


class Dealer:
    """Makes up secrets from a seed."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self._dealt = count()

    def below(self, bound: int) -> int:
        return self._seed.below(bound, DEALING, next(self._dealt))

    def hand(self, deck: tuple[str, ...], discards: tuple[str, ...], size: int) -> tuple[str, ...]:
        unseen = list(remaining(deck, discards))
        return tuple([unseen.pop(self.below(len(unseen))) for _ in range(min(size, len(unseen)))])


def guess_state(catalog: Catalog, view: View, seed: Seed) -> State:
    """Build a state that agrees with a view, dealing at random whatever the view hides."""
    dealer = Dealer(seed)

    def side(player: int) -> SidePosition:
        hand = view.hand or () if player == view.player else ()
        if view.track_hands and player != view.player:
            hand = dealer.hand(view.decks[player], view.discards[player], view.hand_sizes[player])
        return SidePosition(
            deck=view.decks[player],
            hand=hand,
            hand_size=view.hand_sizes[player],
            discards=view.discards[player],
            draws=0,
            sealed=view.sealed if player == view.player else (),
            finished=player in view.finished,
        )

    try:
        position = Position(
            house_rules=view.house_rules,
            first_player=starter_of(view.round, view.starter),
            track_hands=view.track_hands,
            round=view.round,
            phase=view.phase,
            turn=view.to_act[0] if view.to_act else 0,
            outcome=view.outcome,
            rolled=0,
            heroes=tuple([hero_position(hero) for hero in view.heroes]),
            sides=(side(0), side(1)),
        )
        state = restore(catalog, position, seed)
        resume(state, position)
        if isinstance(STEPS.get(state.phase), SealedStep):
            for player in (0, 1):
                while player in view.finished and (options := state.legal[player]):
                    play(state, options[dealer.below(len(options))], go_on=False)
            state.events.clear()
        check_turn(state, position)
    except ValueError as error:
        raise SetupError(f"the view does not fit this catalog and the rules: {error}") from None
    if view.player not in (0, 1, None) or view_of(state, view.player) != view:
        raise SetupError("the view's stats or legal actions are not those that this catalog gives")
    return state
