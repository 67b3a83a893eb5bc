"""``dotarules tune``."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import attrs
import typer
from dotarules_bots._catalogs import whole_cards

import dotarules as dr

from .. import _tuning
from .._bad_input import nearest
from .._balance.report import rate_text
from .._files import require_replaceable, write_whole
from .._terminal import one_line, printable
from .._tuning.numbers import Number, numbers_of
from .._tuning.results import Tuning
from .._words import Language, Words
from .._workers import MAX_GAMES
from . import (
    BadInput,
    Exclude,
    Force,
    Lang,
    Packs,
    Patches,
    Rules,
    as_path,
    card_called,
    require_teams,
    split,
)
from ._runs import (
    AsJson,
    BotName,
    Jobs,
    Scheduler,
    Seed,
    count_option,
    print_setup,
    require_bot,
    running,
    set_up,
)

_KINDS = ("heroes", "items", "runes")


def tune(
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="The patch to write.")] = None,
    games: Annotated[
        int, count_option(1, _tuning.MAX_TUNING_GAMES, "Games that choose the changes.")
    ] = 10_000,
    check_games: Annotated[
        int | None,
        count_option(
            0, MAX_GAMES, "New games before, and as many after. By default, a fifth of --games."
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="ID...", help="Cards or packs to change, or: heroes, items, runes."),
    ] = None,
    fix: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NUMBER...", help="What must not change: sven, sven.life or '*.cost'."
        ),
    ] = None,
    bound: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBER=LOW..HIGH...", help="Limits, such as strength.life=60..80."),
    ] = None,
    within: Annotated[
        int, typer.Option(min=1, max=49, metavar="POINTS", help="How far from 50% a card may stay.")
    ] = 3,
    list_numbers: Annotated[
        bool, typer.Option("--list", help="Only list the numbers, with their names and bounds.")
    ] = False,
    bot: BotName = "greedy",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
    lang: Lang = Language.EN,
    force: Force = False,
) -> None:
    """Write a patch that brings heroes, items and runes toward an even win rate."""
    (catalog, setup), words = set_up(packs, exclude, patch, rule), Words(lang)
    tuned = _chosen(catalog, split(only))
    numbers = [x for card in whole_cards(catalog).values() for x in numbers_of(card)]
    bounds = _bounds(catalog, numbers, split(fix), split(bound))
    if list_numbers:
        for number in [x for x in numbers if x.card.partition("/")[0] in tuned]:
            print("{} = {} ({}..{})".format(number.name, number.value, *number.span(bounds)))
        return
    if out is None:
        raise BadInput("say where to write the patch, as with --out tuned.toml")
    _require_room(out, [*map(as_path, split(packs)), *split(patch)], force)
    require_teams(catalog, words)
    require_bot(bot)
    notes = [words.say("Seed: {seed}.", seed=seed), *setup.sentences(words)]
    check_games = _tuning.check_games_for(games, check_games)

    def write(tuning: Tuning, *more_notes: str) -> None:
        write_whole({out: tuning.patch([*more_notes, *notes]).encode()})

    with running(games + 2 * check_games, words.say("games")) as progress:
        tuning = _tuning.tune(
            catalog,
            bot,
            games=games,
            check_games=check_games,
            only=tuned,
            bounds=bounds,
            within=within / 100,
            seed=seed,
            house_rules=setup.house_rules,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            interim=lambda so_far: write(so_far, words.say("This tuning has not finished.")),
        )
    write(tuning)
    if as_json:
        figures = {"uneven": tuning.uneven, "precision": tuning.precision, "games": games}
        cards = [attrs.asdict(card) for card in tuning.cards]
        run = {"check_games": check_games, "bot": bot, "seed": seed, **setup.for_json()}
        print(json.dumps({"cards": cards, **figures, **run}))
        return
    print(*map(printable, _report(tuning, games, within / 100, words)), sep="\n")
    print(one_line(words.say("Patch: {file}", file=out)))
    print_setup(setup, seed, words)


def _chosen(catalog: dr.Catalog, only: Iterable[str]) -> list[str]:
    """Give the cards that are named, and those that are of a named pack and of a named kind."""
    cards, only = whole_cards(catalog), list(only)
    kinds, packs = [x for x in only if x in _KINDS], [x for x in only if x in catalog.packs]
    named = [card_called(x, catalog) for x in only if x not in kinds + packs]
    if abilities := [card for card in named if card not in cards]:
        raise BadInput(
            "--only takes heroes, items and runes: name the hero of {ability}, and --fix the rest",
            ability=abilities[0],
        )
    of_kinds = {card for kind in kinds or _KINDS for card in getattr(catalog, kind)}
    groups = {x for x in of_kinds if x.partition(":")[0] in (packs or catalog.packs)}
    return [x for x in cards if x in named or (x in groups and (kinds or packs or not named))]


def _bounds(
    catalog: dr.Catalog, numbers: list[Number], fixed: Iterable[str], bounded: Iterable[str]
) -> dict[str, tuple[int, int]]:
    bounds: dict[str, tuple[int, int]] = {}
    for typed in bounded:
        found = re.fullmatch(r"(.+\..+?)\s*=\s*(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})", typed)
        if not found or int(found[2]) > int(found[3]):
            raise BadInput("write a bound like sven.life=60..80, not {bound}", bound=repr(typed))
        span = int(found[2]), int(found[3])
        bounds |= {number.name: span for number in _matching(catalog, numbers, found[1])}
    for typed in fixed:
        bounds |= {x.name: (x.value, x.value) for x in _matching(catalog, numbers, typed)}
    return bounds


def _matching(catalog: dr.Catalog, numbers: list[Number], typed: str) -> list[Number]:
    """Find the numbers of a card, an attribute's heroes, a pack or ``*``, or those of one label."""
    owner, _, label = typed.lower().partition(".")
    if owner in ("*", *catalog.packs, *dr.Attribute):
        heroes = {hero.id for hero in catalog.heroes.values() if hero.attribute == owner}
        numbers = [
            number
            for number in numbers
            if owner in ("*", number.card.partition(":")[0])
            or number.card.partition("/")[0] in heroes
        ]
        if label in attrs.fields_dict(dr.Stats):  # A hero's life, not what an item adds to it.
            numbers = [number for number in numbers if number.path[0] == "stats"]
        names = {x: ("", x.path[-1], re.sub(r"^.*\.|_\d+$", "", x.label)) for x in numbers}
        matches = [number for number in numbers if label in names[number]]
    else:
        card = card_called(owner, catalog)
        numbers = [x for x in numbers if x.card == card or x.card.startswith(f"{card}/")]
        matches = [x for x in numbers if label in ("", x.label)]
        matches = [x for x in matches if label and x.card == card] or matches
    if label and not matches:
        meant = nearest(label, {number.label for number in numbers})
        raise BadInput(
            "there is no number {number}, and --list names them all",
            meant=meant and f"{owner}.{meant}",
            number=repr(typed),
        )
    return matches


def _require_room(out: Path, inputs: Iterable[str], force: bool) -> None:
    """Refuse now a file that could not be written after the games, or that the cards come from."""
    for source in [Path(name).resolve() for name in inputs if Path(name).exists()]:
        if out.resolve().is_relative_to(source):
            raise BadInput("the cards are read from {file}: choose another --out", file=source)
    require_replaceable(out, force)
    out.absolute().parent.resolve(strict=True)


def _report(tuning: Tuning, games: int, within: float, words: Words) -> Iterable[str]:
    say, cards = words.say, tuning.catalog.cards
    for card in tuning.cards:
        rates = {"before": rate_text(card.before, words), "after": rate_text(card.after, words)}
        yield say(
            "{card}: {before} before, {after} after", card=words.name(cards[card.id]), **rates
        )
        yield from (f"  {name}: {old} -> {new}" for name, (old, new) in card.changes.items())
    if not tuning.cards:
        yield say("No card was changed.")
    if tuning.uneven:
        uneven = [f"{words.name(cards[x])} ({words.percent(n)})" for x, n in tuning.uneven.items()]
        yield say("These still seem uneven: {cards}.", cards=words.listed(uneven))
    if tuning.precision > within:
        needed = float(f"{games * (tuning.precision / within) ** 2:.1e}")
        yield say(
            "Too few games: a card may be {share} from even and go unnoticed. "
            "Try --games {games} or more.",
            share=words.percent(min(tuning.precision, 0.5)),
            games=int(needed),
        )
    unsure = [
        x
        for x in tuning.cards
        if max(x.before.interval[0], x.after.interval[0])
        <= min(x.before.interval[1], x.after.interval[1])
    ]
    if unsure:
        yield say(
            "Too few check games to confirm {n} of the {all} changed cards. Raise --check-games.",
            n=len(unsure),
            all=len(tuning.cards),
        )
