"""``dotarules simulate``."""

import json
from typing import Annotated

import typer
from dotarules_bots import BOTS

from .. import _simulation
from .._rates import Rate
from .._words import Language, Words
from . import Exclude, Packs, Patches, Rules
from ._runs import AsJson, Games, Jobs, Scheduler, Seed, print_setup, running, set_up


def simulate(
    games: Games = 1_000,
    bots: Annotated[
        tuple[str, str], typer.Option(metavar="A B", help=f"Two of: {', '.join(BOTS)}.")
    ] = ("greedy", "random"),
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
) -> None:
    """Play many games between two bots."""
    catalog, setup = set_up(packs, exclude, patch, rule)
    with running(games) as progress:
        results = _simulation.simulate(
            catalog,
            bots,
            games=games,
            seed=seed,
            house_rules=setup.house_rules,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        names = ("games", "wins", "draws", "starter_wins", "median_rounds")
        figures = {name: getattr(results, name) for name in names}
        print(json.dumps({**figures, "bots": bots, "seed": seed, **setup.for_json()}))
        return
    print(f"{'':14}{'Wins':>9}  Win rate (95% interval)")
    for name, wins in (
        *zip(bots, results.wins, strict=True),
        ("first starter", results.starter_wins),
    ):
        print(f"{name:14}{wins:9,}  {Rate(wins, games - results.draws)}")
    print(f"Games: {games:,}. Draws: {results.draws:,}. Median rounds: {results.median_rounds:g}.")
    print_setup(setup, seed, Words(Language.EN))
