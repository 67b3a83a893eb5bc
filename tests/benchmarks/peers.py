"""Decisions, copies and a new process, beside other game engines."""

import tempfile
from collections import Counter
from functools import partial

from engines import ENGINES
from timing import Race, new_process, per_unit, repeated, table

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


def starts(heats):
    new_game = "import dotarules as dr; dr.Game(dr.load_catalog({})).legal_actions(0)"
    codes = {
        "dotarules, one formula": "from dotarules import rules; rules.die_bonus(1)",
        "dotarules, the base pack": new_game.format(["base"]),
        "dotarules, all three packs": new_game.format(["base", "frostbite", "legends"]),
        CHESS: "import chess; list(chess.Board().legal_moves)",
    }
    with tempfile.TemporaryDirectory() as bytecode:
        contestants = {name: new_process(code, bytecode) for name, code in codes.items()}
        _against_chess("A new process", Race(contestants, max(heats // 4, 1)), 1e3, "ms")


def _against_chess(what, race, scale, unit):
    rows = [
        [name, f"{race.seconds(name) * scale:.1f} {unit}", f"{race.ratio(name, CHESS):.2f}x"]
        for name in race.times
    ]
    table(["Engine", what, "Relative"], rows)
