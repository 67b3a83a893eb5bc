"""``dotarules simulate``."""

import json
from typing import Annotated

import typer

from .. import _simulation
from .._bots import BOTS
from .._house_rules import read_rules
from .._rates import Rate
from . import Exclude, Packs, Patches, Rules, open_catalog
from ._runs import Games, Jobs, Scheduler, Seed, running


def simulate(
    games: Games = 1_000,
    bots: Annotated[
        tuple[str, str], typer.Option(metavar="A B", help=f"Two of: {', '.join(BOTS)}.")
    ] = ("greedy", "random"),
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
) -> None:
    """Play many games between two bots."""
    house_rules, catalog = read_rules(rule), open_catalog(packs, exclude, patch)
    with running(games) as progress:
        results = _simulation.simulate(
            catalog,
            bots,
            games=games,
            seed=seed,
            house_rules=house_rules,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        names = ("games", "wins", "draws", "starter_wins", "median_rounds")
        print(json.dumps({name: getattr(results, name) for name in names}))
        return
    print(f"{'':14}{'Wins':>9}  Win rate (95% interval)")
    for name, wins in (
        *zip(bots, results.wins, strict=True),
        ("first starter", results.starter_wins),
    ):
        print(f"{name:14}{wins:9,}  {Rate(wins, games - results.draws)}")
    print(f"Games: {games:,}. Draws: {results.draws:,}. Median rounds: {results.median_rounds:g}.")
