"""From a view back to a possible state, with the secrets dealt at random."""

from functools import lru_cache
from itertools import count
from typing import Final

from .._cards.catalog import Catalog
from .._model.errors import SetupError
from .._model.identity import Same
from .._model.views import View
from .._state.seeds import DEALING, Seed
from .._state.table import Runes, State
from .._state.viewing import shows, view_of
from .._steps.round import STEPS, play, starter_of
from .._steps.step import SealedStep
from .positions import Position, SidePosition
from .restoring import check_turn, remaining, restore, resume

_NO_SEED: Final = Seed(0)
_MISFIT: Final = "the view's stats or legal actions are not those that this catalog gives"


class Dealer:
    """Makes up secrets from a seed."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self._dealt = count()

    def below(self, bound: int) -> int:
        return self._seed.below(bound, DEALING, next(self._dealt))

    def take(self, cards: list[str], size: int) -> tuple[str, ...]:
        """Take a hand out of some sorted cards."""
        return tuple([cards.pop(self.below(len(cards))) for _ in range(min(size, len(cards)))])


def guess_state(catalog: Catalog, view: View, seed: Seed) -> State:
    """Build a state that agrees with a view, dealing at random whatever the view hides."""
    dealer = Dealer(seed)
    try:
        public, position = _laid_out(Same(catalog), Same(view))
        state = public.copy()
        state.setup = public.setup.with_seed(seed)
        for player, runes in enumerate(state.runes):
            if view.track_hands and player != view.player:
                unseen = sorted(runes.hand + runes.unseen)
                hand = tuple(sorted(dealer.take(unseen, runes.hand_size)))
                state.runes[player] = Runes(hand, runes.hand_size, tuple(unseen), runes.discards, 0)
        resume(state, position)
        if isinstance(STEPS.get(state.phase), SealedStep):
            for player in (0, 1):
                while player in view.finished and (options := state.legal[player]):
                    play(state, options[dealer.below(len(options))], go_on=False)
            state.events.clear()
        check_turn(state, position)
    except SetupError:
        raise
    except ValueError as error:
        raise SetupError(f"the view does not fit this catalog and the rules: {error}") from None
    if view.player not in (0, 1, None) or view_of(state, view.player, view.heroes) != view:
        raise SetupError(_MISFIT)
    return state


@lru_cache(maxsize=16)
def _laid_out(catalog: Same[Catalog], key: Same[View]) -> tuple[State, Position]:
    """Build what does not depend on the secrets. A bot deals many games from one view."""
    view = key.value
    position = Position(
        house_rules=view.house_rules,
        first_player=starter_of(view.round, view.starter),
        track_hands=view.track_hands,
        round=view.round,
        phase=view.phase,
        turn=view.to_act[0] if view.to_act else 0,
        outcome=view.outcome,
        rolled=0,
        heroes=(),
        sides=(_side(view, 0), _side(view, 1)),
    )
    state = restore(catalog.value, position, _NO_SEED, view.heroes)
    if not all(map(shows, state.heroes, view.heroes)):
        raise SetupError(_MISFIT)
    return state, position


def _side(view: View, player: int) -> SidePosition:
    hand = view.hand or () if player == view.player else ()
    if view.track_hands and player != view.player:  # Any cards will do until they are dealt.
        hand = remaining(view.decks[player], view.discards[player])[: view.hand_sizes[player]]
    return SidePosition(
        deck=view.decks[player],
        hand=hand,
        hand_size=view.hand_sizes[player],
        discards=view.discards[player],
        draws=0,
        sealed=view.sealed if player == view.player else (),
        finished=player in view.finished,
    )
