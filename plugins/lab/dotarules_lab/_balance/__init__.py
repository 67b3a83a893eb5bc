"""Measuring which cards win."""

from collections.abc import Callable

from dotarules_bots._factories import BotFactory, factory_of

import dotarules as dr
from dotarules import effects as fx

from .._exploit import MAX_SEARCH_GAMES, exploit, most_games
from .._exploit.findings import Finding
from .._rates import Rate
from .._setup import checksum_of
from .._simulation import STANDARD_RULES, check_setup, results_of
from .._workers import MAX_GAMES, Tally, Workers, require_count
from .experiment import Experiment
from .figures import Balance, CardFigures, Kind


def balance(
    catalog: dr.Catalog,
    bot: str | BotFactory = "greedy",
    *,
    games: int,
    dealt_games: int | None = None,
    seed: int = 0,
    house_rules: dr.HouseRules = STANDARD_RULES,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    exploit_games: int = 0,
) -> Balance:
    """Measure every card of a catalog, with one bot playing both sides.

    Args:
        catalog: The cards.
        bot: A name from :data:`BOTS`, or a callable that makes a :class:`Bot`.
        games: Ordinary games, in which only the heroes are dealt at random. They measure the
            heroes, the starter's advantage, the length, and which cards the bot chooses.
        dealt_games: Further games, in which items and runes are dealt at random too, to measure
            those. By default, half as many.
        seed: Decides every game.
        house_rules: Other readings of the rules.
        jobs: As for :func:`simulate`.
        scheduler: As for :func:`simulate`.
        progress: Called as games end, with the number of all kinds played so far.
        exploit_games: Games for a short run of :func:`exploit`, between greedy bots. A fifth as
            many then measure each of its three findings.
    """
    factory = factory_of(bot)
    check_setup(catalog, games, seed, house_rules)
    dealt_games = dealt_games_for(games, dealt_games)
    require_count("exploit_games", exploit_games, 0, MAX_SEARCH_GAMES)
    experiment = Experiment(catalog, factory, games, seed, house_rules)
    tally = Workers(jobs, scheduler, progress).add_up(experiment, games + dealt_games)
    exploits: tuple[Finding, ...] = ()
    if exploit_games:
        exploits = exploit(
            catalog,
            games=exploit_games,
            check_games=_check_games_for(exploit_games),
            teams=1,
            seed=seed,
            house_rules=house_rules,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress and (lambda done: progress(games + dealt_games + done)),
        )
    return Balance(
        packs=catalog.packs,
        bot=bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__),
        seed=seed,
        house_rules=house_rules,
        results=results_of(tally),
        dealt_games=dealt_games,
        cards=(
            *[_figures(tally, "hero", it) for it in catalog.heroes.values()],
            *[_figures(tally, "ability", it) for it in catalog.abilities.values() if it.uses],
            *[_figures(tally, "item", it) for it in catalog.items.values()],
            *[_figures(tally, "active", it) for it in catalog.items.values() if it.active],
            *[_figures(tally, "rune", it) for it in catalog.runes.values()],
        ),
        exploits=exploits,
        exploit_games=exploit_games,
        cards_checksum=checksum_of(catalog),
    )


def dealt_games_for(games: int, asked: int | None) -> int:
    if asked is None:
        return (games + 1) // 2
    require_count("dealt_games", asked, 0, MAX_GAMES)
    return asked


def games_in_all(games: int, dealt_games: int | None, exploit_games: int) -> int:
    searched = most_games(exploit_games, _check_games_for(exploit_games), teams=1)
    return games + dealt_games_for(games, dealt_games) + searched


def _check_games_for(exploit_games: int) -> int:
    return (exploit_games + 4) // 5


def _figures(tally: Tally, kind: Kind, card: dr.Card) -> CardFigures:
    won, lost = tally["won", card.id], tally["lost", card.id]
    return CardFigures(
        kind=kind,
        id=card.id,
        name=card.name,
        rate=None if kind in ("ability", "active") else Rate(won, won + lost),
        offered=tally["offered", kind, card.id],
        chosen=tally["chosen", kind, card.id],
        names=dict(card.names),
        by_hand=any(isinstance(word, fx.ByHand) for word in fx.walk(card)),
    )
