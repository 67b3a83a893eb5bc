"""``dotarules balance``."""

from pathlib import Path
from typing import Annotated

import typer

from .. import _balance
from .._balance.figures import ENOUGH_GAMES, thinly_measured, verdict
from .._balance.report import ranked, require_writable, write_report
from .._bots import BOTS
from .._terminal import one_line, printable
from .._workers import MAX_GAMES
from . import Exclude, Packs, open_catalog
from ._runs import Games, Jobs, Scheduler, Seed, running


def balance(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the report and tables.")],
    games: Games = 2_000,
    dealt_games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MAX_GAMES,
            metavar="N",
            help="Further games, with items and runes dealt at random. By default, half as many.",
        ),
    ] = None,
    bot: Annotated[
        str, typer.Option("--bot", metavar="BOT", help=f"Plays both sides: {', '.join(BOTS)}.")
    ] = "greedy",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    packs: Packs = None,
    exclude: Exclude = None,
) -> None:
    """Measure every card, and write an HTML report and CSV tables."""
    catalog = open_catalog(packs, exclude)
    require_writable(out)
    with running(games + _balance.dealt_games_for(games, dealt_games)) as progress:
        study = _balance.balance(
            catalog,
            bot,
            games=games,
            dealt_games=dealt_games,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    page = write_report(study, out)
    if thin := thinly_measured(study):
        print(f"Too few games. Cards with under {ENOUGH_GAMES} games, and so no verdict: {thin}.")
    lines = {
        "First starter": str(study.starter),
        "Median rounds": f"{study.results.median_rounds:g}",
    }
    for label, side in (("Best hero", 1), ("Worst hero", -1)):
        heroes = [x for x in ranked(study, "hero")[::side] if x.rate and verdict(x.rate) == side]
        lines[label] = f"{heroes[0].name}, {heroes[0].rate}" if heroes else "none stands out"
    unwanted = [card.name for card in study.cards if card.never_worth_using]
    lines["Never worth using"] = ", ".join(unwanted) or "none found"
    for label, text in lines.items():
        print(f"{label:19}{one_line(text)}")
    print(f"{'Report':19}{printable(str(page))}")
