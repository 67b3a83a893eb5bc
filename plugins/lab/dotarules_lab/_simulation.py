"""Matches between two bots."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Final, TypeAlias

from attrs import frozen
from dotarules_bots._asking import decide
from dotarules_bots._draws import Draws
from dotarules_bots._factories import BotFactory, factory_of

import dotarules as dr

from ._workers import MAX_GAMES, Tally, Workers, require_count

STANDARD_RULES: Final = dr.HouseRules()
#: Each bot's runes, or ``None`` for the default deck.
Decks: TypeAlias = Sequence[Sequence[str] | None]


@frozen(kw_only=True)
class Results:
    """What a match came to.

    Attributes:
        games: How many games were played.
        wins: Each bot's wins, in the order in which the bots were given.
        draws: The games that nobody won.
        starter_wins: The games won by the starter of round 1.
        rounds: For each length in rounds, ascending, how many games had it.
    """

    games: int
    wins: tuple[int, int]
    draws: int
    starter_wins: int
    rounds: Mapping[int, int]

    @property
    def median_rounds(self) -> float:
        """The length of the median game."""
        lengths, reached = list(self.rounds), list(accumulate(self.rounds.values()))
        middle = ((self.games - 1) // 2, self.games // 2)
        return sum([lengths[bisect_right(reached, place)] for place in middle]) / 2


def simulate(
    catalog: dr.Catalog,
    bots: Sequence[str | BotFactory] = ("greedy", "greedy"),
    *,
    games: int,
    seed: int = 0,
    house_rules: dr.HouseRules = STANDARD_RULES,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    decks: Sequence[Sequence[str] | None] = (None, None),
) -> Results:
    """Play games between two bots. A seed gives the same results on any number of workers.

    In every four games, each bot has each seat once as the first starter and once not. A bot is
    made anew for each game, and is not asked when it has only one legal action.

    Args:
        catalog: The cards.
        bots: Two names from :data:`BOTS`, or callables that make a :class:`Bot` from a catalog
            and a seed.
        games: How many games to play, at most a billion.
        seed: Decides every game.
        house_rules: Other readings of the rules.
        jobs: How many processes to use. By default, one for each core.
        scheduler: The address of a Dask scheduler, to play on its workers instead.
        progress: Called as games end, with the number played so far.
        decks: Each bot's rune ids, or ``None`` for the default deck.

    Raises:
        ValueError: An argument is wrong.
        ConnectionError: The cluster cannot be reached or used.
    """
    if isinstance(bots, str) or len(bots) != 2:
        raise ValueError("bots must be a list of two bots")
    pair = factory_of(bots[0]), factory_of(bots[1])
    check_setup(catalog, games, seed, house_rules)
    if isinstance(decks, str) or not isinstance(decks, Sequence) or len(decks) != 2:
        raise ValueError("decks must be a list of two decks, one for each bot")
    dr.Game(catalog, decks=_deck_lists(catalog, decks), seed=seed)
    trial = partial(_count, partial(play_numbered, catalog, pair, decks, seed, house_rules))
    return results_of(Workers(jobs, scheduler, progress).add_up(trial, games))


def check_setup(catalog: dr.Catalog, games: int, seed: int, house_rules: dr.HouseRules) -> None:
    """Refuse here what would otherwise fail in every worker."""
    require_count("games", games, 1, MAX_GAMES)
    if seed is None:
        raise TypeError("seed must be a whole number, not None")
    dr.Game(catalog, seed=seed, house_rules=house_rules)


def ending(game: dr.Game, first_bots_seat: int) -> Tally:
    """Count a finished game in the way that :func:`results_of` reads."""
    assert game.outcome is not None
    tally: Tally = Counter({("rounds", game.round): 1})
    if (winner := game.outcome.winner) is not None:
        tally["wins", winner ^ first_bots_seat] = 1
        tally["starter_wins",] = int(winner == game.first_player)
    return tally


def results_of(tally: Tally) -> Results:
    rounds = dict(sorted((int(key[1]), n) for key, n in tally.items() if key[0] == "rounds"))
    games, wins = sum(rounds.values()), (tally["wins", 0], tally["wins", 1])
    return Results(
        games=games,
        wins=wins,
        draws=games - sum(wins),
        starter_wins=tally["starter_wins",],
        rounds=rounds,
    )


def play_numbered(
    catalog: dr.Catalog,
    factories: tuple[BotFactory, BotFactory],
    decks: Decks,
    seed: int,
    house_rules: dr.HouseRules,
    number: int,
) -> dr.Game:
    """Play one game of a match. The first bot has seat ``number % 2``."""
    draws = Draws("match", seed, number)
    seat, first_player = number % 2, number // 2 % 2
    game = dr.Game(
        catalog,
        decks=_deck_lists(catalog, [decks[player ^ seat] for player in (0, 1)]),
        seed=draws.seed(),
        first_player=first_player,
        house_rules=house_rules,
    )
    bots = [factories[player ^ seat](catalog, draws.seed()) for player in (0, 1)]
    while game.outcome is None:
        player = game.to_act[0]
        game.apply(decide(game, player, bots[player]))
    return game


def _deck_lists(catalog: dr.Catalog, decks: Decks) -> list[Sequence[str]] | None:
    if all(deck is None for deck in decks):
        return None
    default = [rune.id for rune in catalog.runes.values() for _ in range(rune.copies)]
    return [default if deck is None else deck for deck in decks]


def _count(play: Callable[[int], dr.Game], number: int) -> Tally:
    return ending(play(number), number % 2)
