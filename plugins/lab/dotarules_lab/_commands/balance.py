"""``dotarules balance``."""

from pathlib import Path
from typing import Annotated

import attrs
import typer

from .. import _balance
from .._balance import report
from .._balance.figures import Balance, verdict
from .._exploit import MAX_SEARCH_GAMES
from .._exploit.findings import heading
from .._terminal import one_line, printable
from .._words import Language, Words
from .._workers import MAX_GAMES
from . import Exclude, Force, Lang, Packs, Patches, Rules, require_teams
from ._runs import BotName, Games, Jobs, Scheduler, Seed, count_option, require_bot, running, set_up

#: A search with fewer games than the first of these would find only luck.
_LEAST_SEARCH, _SHORT_SEARCH = 200, 1_000


def balance(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the report and tables.")],
    games: Games = 2_000,
    dealt_games: Annotated[
        int | None,
        count_option(
            0,
            MAX_GAMES,
            "Further games, with items and runes dealt at random. By default, half as many.",
        ),
    ] = None,
    exploit_games: Annotated[
        int | None,
        count_option(
            0,
            MAX_SEARCH_GAMES,
            "Games of a search for strategies. By default, half of --games and at most 1,000.",
        ),
    ] = None,
    bot: BotName = "greedy",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
    lang: Lang = Language.EN,
    force: Force = False,
) -> None:
    """Measure every card, and write an HTML report and CSV tables."""
    catalog, setup = set_up(packs, exclude, patch, rule)
    words = Words(lang)
    report.require_room(out, force)
    require_teams(catalog, words)
    require_bot(bot)
    if exploit_games is None:
        exploit_games = min(games // 2, _SHORT_SEARCH) if games // 2 >= _LEAST_SEARCH else 0
    total = _balance.games_in_all(games, dealt_games, exploit_games)
    with running(total, words.say("games")) as progress:
        study = _balance.balance(
            catalog,
            bot,
            games=games,
            dealt_games=dealt_games,
            seed=seed,
            house_rules=setup.house_rules,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
            exploit_games=exploit_games,
        )
    study = attrs.evolve(study, excluded=setup.excluded, patches=setup.patches)
    page = report.write_report(study, out, lang, force=force)
    study = report.in_language(study, words)
    for warning in report.warnings(study, words):
        print(one_line(warning))
    lines = {label: one_line(text) for label, text in _findings(study, words).items()}
    lines[words.say("Report")] = printable(str(page))
    width = max(map(len, lines)) + 2
    for label, text in lines.items():
        print(f"{label:{width}}{text}")
    print("", *map(one_line, report.setup_sentences(study, words)), sep="\n")


def _findings(study: Balance, words: Words) -> dict[str, str]:
    say = words.say
    lines = {
        say("First starter"): report.rate_text(study.starter, words),
        say("Median rounds"): words.count(study.results.median_rounds),
    }
    for label, side in ((say("Best hero"), 1), (say("Worst hero"), -1)):
        lines[label] = next(
            (
                f"{hero.name}, {report.rate_text(hero.rate, words)}"
                for hero in report.ranked(study, "hero")[::side]
                if hero.rate and verdict(hero) == side
            ),
            say("none stands out"),
        )
    unwanted = [card.name for card in study.cards if card.never_worth_using]
    lines[say("Never worth using")] = ", ".join(unwanted) or say("none found")
    for finding in study.exploits:
        lines[heading(finding, words)] = report.rate_text(finding.rate, words)
        if finding.kind == "item":
            item = next(card for card in study.cards if card.id in finding.strategy.keep)
            lines[heading(finding, words)] = f"{item.name}, {lines[heading(finding, words)]}"
    return lines
