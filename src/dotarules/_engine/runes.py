"""Each player's hand, deck and discards (rule 5)."""

from typing import Final

from .._model.events import DeckRefilled, RuneDiscarded, RuneDrawn
from .seeds import COUNTS, DECKS
from .table import Runes, State

_DRAWN: Final = (RuneDrawn(0, None), RuneDrawn(1, None))


def playable(state: State, player: int) -> tuple[str, ...]:
    """List the runes that a player may hold, sorted. With real cards, any not yet discarded."""
    runes = state.runes[player]
    return runes.hand if state.setup.track_hands or not runes.hand_size else runes.unseen


def take_out(state: State, player: int, rune: str) -> None:
    """Take a rune from the hand. Until it is discarded it is in no pile, and cannot be drawn."""
    hand, size, unseen, discards, draws = state.runes[player]
    if state.setup.track_hands:
        hand = _without(hand, hand.index(rune))
    else:
        unseen = _without(unseen, unseen.index(rune))
    state.runes[player] = Runes(hand, size - 1, unseen, discards, draws)


def discard(state: State, player: int, rune: str) -> None:
    hand, size, unseen, discards, draws = state.runes[player]
    state.runes[player] = Runes(hand, size, unseen, discards + (rune,), draws)


def draw_up(state: State, player: int, wanted: int | None = None) -> None:
    """Draw until a hand is full or has that size. The discards refill the deck if need be."""
    setup = state.setup
    wanted = setup.house_rules.hand_size if wanted is None else wanted
    hand, size, unseen, discards, draws = state.runes[player]
    while size < wanted:
        if len(unseen) + len(hand) == size:
            if not discards:
                break
            unseen, discards = tuple(sorted(unseen + discards)), ()
            state.runes[player] = Runes(hand, size, unseen, discards, draws)
            state.events.append(DeckRefilled(player))
        if setup.track_hands:
            position = setup.seed.below(len(unseen), DECKS + (player ^ setup.first_player), draws)
            drawn = (unseen[position],)
            state.drawn += drawn
            hand, unseen = tuple(sorted(hand + drawn)), _without(unseen, position)
        size, draws = size + 1, (draws + 1) % COUNTS
        state.runes[player] = Runes(hand, size, unseen, discards, draws)
        state.events.append(_DRAWN[player])


def lose_at_random(state: State, player: int, count: int) -> None:
    """Shuffle runes from a hand back into its deck (rule 5.3)."""
    setup = state.setup
    hand, size, unseen, discards, draws = state.runes[player]
    for _ in range(min(count, size)):
        if setup.track_hands:
            position = setup.seed.below(size, DECKS + (player ^ setup.first_player), draws)
            lost = (hand[position],)
            state.drawn += lost
            hand, unseen = _without(hand, position), tuple(sorted(unseen + lost))
        size, draws = size - 1, (draws + 1) % COUNTS
        state.runes[player] = Runes(hand, size, unseen, discards, draws)
        state.events.append(RuneDiscarded(player, None))


def _without(cards: tuple[str, ...], position: int) -> tuple[str, ...]:
    return cards[:position] + cards[position + 1 :]
