"""Decisions, copies and import time, beside other game engines."""

import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial

from engines import ENGINES
from timing import Race, per_unit, repeated, table

CHESS = "python-chess"


def decisions(heats):
    totals = {name: Counter() for name in ENGINES}

    def batch(name, heat):
        # Every game has a new seed, and there is no warm-up.
        engine, made = ENGINES[name], 0
        for seed in range(heat * engine.batch, (heat + 1) * engine.batch):
            count, listed, _ = engine.play(seed)
            totals[name].update(games=1, decisions=count, listed=listed)
            made += count
        return made

    race = Race({name: partial(per_unit, batch, name) for name in ENGINES}, heats)
    table(
        [
            "Engine",
            "Decisions a second",
            "Relative",
            "Decisions a game",
            "Legal actions a decision",
        ],
        [
            [
                name,
                f"{1 / race.seconds(name):,.0f}",
                f"{race.ratio(CHESS, name):.2f}x",
                f"{total['decisions'] / total['games']:.0f}",
                f"{total['listed'] / total['decisions']:.1f}",
            ]
            for name, total in totals.items()
        ],
    )


def copies(heats):
    contestants = {
        name: repeated(partial(engine.copy, engine.play(1, engine.middle)[2]), 500)
        for name, engine in ENGINES.items()
        if engine.copy
    }
    _against_chess("Mid-game copy", Race(contestants, heats), 1e6, "µs")


def imports(heats):
    with tempfile.TemporaryDirectory() as cache:
        # Everybody gets compiled bytecode, as after an ordinary install.
        env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def run(code):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            subprocess.run([sys.executable, "-c", code], env=env, check=True)
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

        def importing(code, _):
            return run(code) - run("pass")

        # Our facade defers its work, so measure it with that work done as well.
        codes = {
            "dotarules, `rules` alone": "from dotarules import rules",
            "dotarules, up to `Game`": "from dotarules import Game",
            **{
                name: f"import {engine.module}" for name, engine in ENGINES.items() if engine.module
            },
        }
        contestants = {name: partial(importing, code) for name, code in codes.items()}
        Race(contestants, 1)
        _against_chess("Import", Race(contestants, max(heats // 4, 1)), 1e3, "ms")


def _against_chess(what, race, scale, unit):
    rows = [
        [name, f"{race.seconds(name) * scale:.1f} {unit}", f"{race.ratio(name, CHESS):.2f}x"]
        for name in race.times
    ]
    table(["Engine", what, "Relative"], rows)
