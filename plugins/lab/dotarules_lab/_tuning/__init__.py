"""Moving the numbers on cards until each wins about half of its games."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import accumulate, pairwise
from math import sqrt
from statistics import fmean, median
from typing import TYPE_CHECKING, Final

from dotarules_bots._catalogs import Whole, catalog_of, whole_cards
from dotarules_bots._draws import Draws
from dotarules_bots._factories import BotFactory, factory_of

import dotarules as dr

from .._balance.experiment import Experiment
from .._rates import Rate
from .._simulation import STANDARD_RULES, check_setup
from .._workers import MAX_GAMES, Tally, Workers, require_count
from .numbers import Bounds, numbers_of, value_at, with_value
from .proposals import Adviser
from .results import TunedCard, Tuning

if TYPE_CHECKING:
    from .evidence import Played, Strength

MAX_TUNING_GAMES: Final = 10**6
#: The shares of the games after which cards are changed. Great faults show in few games.
_BATCHES: Final = (1, 1, 1, 1, 2, 2, 2, 2)
_LEAST_BATCH: Final = 50
#: A card is changed only if it is so many standard errors from even. Each batch is one more
#: chance for a fair card to be unlucky, so the bar starts high and falls as the games run out.
_SURE, _SURE_AT_FIRST = 1.65, 3.5


def tune(
    catalog: dr.Catalog,
    bot: str | BotFactory = "greedy",
    *,
    games: int,
    check_games: int | None = None,
    only: Iterable[str] | None = None,
    bounds: Mapping[str, tuple[int, int]] | None = None,
    within: float = 0.03,
    seed: int = 0,
    house_rules: dr.HouseRules = STANDARD_RULES,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    interim: Callable[[Tuning], object] | None = None,
) -> Tuning:
    """Change as few numbers as will bring heroes, items and runes toward an even win rate.

    Args:
        catalog: The cards.
        bot: A name from :data:`~dotarules_bots.BOTS`, or a callable that makes a bot.
        games: The games that choose the changes, at most a million.
        check_games: New games that measure the changed cards, once with the old cards and once
            with the new. By default, a fifth of ``games`` each time.
        only: The ids of the heroes, items and runes that may change. By default, all of them.
        bounds: The least and the most that some numbers may become, by name, such as
            ``{"base:sven.life": (60, 80)}``. Equal bounds fix a number.
        within: How far from one half a win rate may stay.
        seed: Decides every game, and so the changes.
        house_rules: Other readings of the rules.
        jobs: As for :func:`simulate`.
        scheduler: As for :func:`simulate`.
        progress: Called as games end, with the number of all kinds played so far.
        interim: Called after each batch of games with the changes so far, as yet unmeasured.

    Raises:
        ValueError: An argument is wrong.
    """
    from .evidence import Evidence

    factory, cards = factory_of(bot), whole_cards(catalog)
    check_setup(catalog, games, seed, house_rules)
    require_count("games", games, 1, MAX_TUNING_GAMES)
    check_games = check_games_for(games, check_games)
    if not 0 < within < 0.5:
        raise ValueError("within must be above 0 and below 0.5")
    tuned, bounds = _checked(cards, only, bounds or {})
    adviser, kinds = Adviser(catalog, house_rules, bounds), _kinds(cards)
    cards |= {card: adviser.within_bounds(cards[card]) for card in tuned}
    evidence, play = Evidence(kinds), Workers(jobs, scheduler, progress).add_up

    def experiment(of: dr.Catalog, about: Collection[str], count: int, *name: str) -> Experiment:
        heroes = frozenset(about).intersection(catalog.heroes)
        ordinary = count if len(heroes) == len(about) else 2 * count // 3 if heroes else 0
        return Experiment(of, factory, ordinary, Draws(*name, seed).seed(), house_rules, heroes)

    now, played = _catalog_with(catalog, cards), 0
    for batch, count in enumerate(_batch_sizes(games)):
        trial = partial(_row, experiment(now, tuned, count, "tune", str(batch)))
        evidence.add_games(_played(play(trial, count)))
        strengths, played = evidence.strengths(), played + count
        sure = min(_SURE * sqrt(games / played), _SURE_AT_FIRST)
        for card, excess in _excesses(strengths, kinds, tuned, within, sure).items():
            wanted = -excess / evidence.yields[kinds[card]]
            if proposal := adviser.propose(cards[card], wanted, within):
                cards[card] = proposal.card
                evidence.add_change(card, proposal.forecast)
        now, strengths = _catalog_with(catalog, cards), evidence.strengths()
        uneven = {x: 0.5 + n for x, n in _excesses(strengths, kinds, tuned, within).items()}
        errors = [strengths[card].error for card in tuned]
        precision = _SURE * max(median(errors), evidence.noise(list(tuned)))
        result = partial(Tuning, original=catalog, catalog=now, uneven=uneven, precision=precision)
        if interim is not None:
            interim(result(cards=_changed(catalog, cards, Counter(), Counter())))
    changed = [card.id for card in _changed(catalog, cards, Counter(), Counter())]
    before, after = (
        play(experiment(each, changed, check_games, "check"), check_games)
        if changed and check_games
        else Counter()
        for each in (catalog, now)
    )
    return result(cards=_changed(catalog, cards, before, after))


def check_games_for(games: int, asked: int | None) -> int:
    if asked is not None:
        require_count("check_games", asked, 0, MAX_GAMES)
    return (games + 4) // 5 if asked is None else asked


def _checked(
    cards: Mapping[str, Whole], only: Iterable[str] | None, bounds: Bounds
) -> tuple[list[str], Bounds]:
    tuned = list(cards if only is None else dict.fromkeys(only))
    if isinstance(only, str) or not tuned:
        raise ValueError("only must be a list of one or more ids")
    for card in tuned:
        if card not in cards:
            raise ValueError(f"only: there is no hero, item or rune {card!r}")
    numbers = {x.name: (card, x) for card in cards.values() for x in numbers_of(card)}
    for name, (low, high) in bounds.items():
        if name not in numbers:
            raise ValueError(f"bounds: there is no number {name!r}")
        if type(low) is not int or type(high) is not int or low > high:
            raise ValueError(f"the bounds of {name} must be two whole numbers, the lower first")
        whole, number = numbers[name]
        try:
            with_value(whole, number.path, min(max(number.value, low), high))
        except ValueError as error:
            raise ValueError(f"{name} cannot be from {low} to {high}: {error}") from None
    return tuned, bounds


def _kinds(cards: Mapping[str, Whole]) -> dict[str, str]:
    """A card only ever takes the place of another of its kind, so it is even among those."""
    return {x.id: str(getattr(x, "attribute", getattr(x, "tier", "rune"))) for x in cards.values()}


def _batch_sizes(games: int) -> list[int]:
    shares = _BATCHES[: max(games // _LEAST_BATCH, 1)]
    ends = [games * share // sum(shares) for share in accumulate(shares, initial=0)]
    return [end - start for start, end in pairwise(ends)]


def _row(experiment: Experiment, number: int) -> Tally:
    """Play a game, and give all that the regression needs of it as one key."""
    game, dealt, _, _ = experiment.play(number)
    assert game.outcome is not None
    assert game.teams is not None
    result = 0 if game.outcome.winner is None else 1 - 2 * game.outcome.winner
    sides = [" ".join([*team, *more]) for team, more in zip(game.teams, dealt, strict=True)]
    return Counter([(number, result, game.first_player, *sides)])


def _played(tally: Tally) -> list["Played"]:
    from .evidence import Played

    return [
        Played(int(result), int(starter), (str(first).split(), str(second).split()))
        for _, result, starter, first, second in sorted(tally)
    ]


def _excesses(
    strengths: Mapping[str, "Strength"],
    kinds: Mapping[str, str],
    tuned: Collection[str],
    within: float,
    sure: float = _SURE,
) -> dict[str, float]:
    """Give the cards that are surely too far from even, and by how much.

    They are compared with the cards that will stay as they are. Otherwise one card that is far too
    strong would make all the others of its kind seem weak.
    """
    excesses: dict[str, float] = {}
    for kind in dict.fromkeys(kinds.values()):
        peers = {card: strengths[card] for card in kinds if kinds[card] == kind}

        def far_from(level: float, peers: Mapping[str, "Strength"] = peers) -> dict[str, float]:
            return {
                card: mean - level
                for card, (mean, error) in peers.items()
                if card in tuned and abs(mean - level) > max(within, sure * error)
            }

        middle = median([strength.mean for strength in peers.values()])
        staying = [peers[card].mean for card in peers if card not in far_from(middle)]
        excesses |= far_from(fmean(staying or [middle]))
    return excesses


def _catalog_with(catalog: dr.Catalog, cards: Mapping[str, Whole]) -> dr.Catalog:
    if cards == whole_cards(catalog):
        return catalog
    return catalog_of([*cards.values(), *catalog.keywords.values(), *catalog.effects.values()])


def _changed(
    catalog: dr.Catalog, cards: Mapping[str, Whole], before: Tally, after: Tally
) -> tuple[TunedCard, ...]:
    def rate(tally: Tally, card: str) -> Rate:
        return Rate(tally["won", card], tally["won", card] + tally["lost", card])

    changed = []
    for card, old in whole_cards(catalog).items():
        if cards[card] != old:
            values = {x.name: (x.value, value_at(cards[card], x.path)) for x in numbers_of(old)}
            moved = {name: pair for name, pair in values.items() if pair[0] != pair[1]}
            changed.append(
                TunedCard(
                    id=card, changes=moved, before=rate(before, card), after=rate(after, card)
                )
            )
    return tuple(changed)
