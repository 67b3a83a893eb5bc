"""The strength and speed of the bots, for docs/bots.md. It takes about five minutes."""

import statistics
import time
from pathlib import Path

import dotarules_lab as lab
from timing import table

import dotarules as dr

#: A copy of the base pack that is never rebalanced.
PACK = dr.read_pack(Path(__file__).parents[1] / "golden" / "packs" / "base.toml")
BASE = dr.load_catalog([], plugins={"base": PACK})
MATCHES = [("greedy", "random", 400), ("search", "greedy", 100), ("expert", "search", 60)]


def _timed(name, times):
    class Timed:
        def __init__(self, catalog, seed):
            self.bot = lab.BOTS[name](catalog, seed)

        def choose(self, view):
            start = time.process_time()
            action = self.bot.choose(view)
            times.append(time.process_time() - start)
            return action

    return Timed


def bots(_heats):
    def greedy_games():
        start = time.process_time()
        lab.simulate(BASE, games=200, seed=1, jobs=1)
        return time.process_time() - start

    # The same games twice: only the first run has to try the cards out.
    first, second = greedy_games(), greedy_games()
    rows = [
        ["Trying the cards out, once", f"{first - second:.1f} s"],
        ["A game between two greedy bots", f"{second / 200 * 1e3:.0f} ms"],
    ]
    table(["In `simulate`", "Time"], rows)

    rows = []
    for name, other, games in MATCHES:
        times = []
        results = lab.simulate(BASE, [_timed(name, times), other], games=games, seed=1, jobs=1)
        rows.append(
            [
                f"`{name}` against `{other}`",
                f"{games:,}",
                str(lab.Rate(results.wins[0], sum(results.wins))),
                f"{statistics.fmean(times) * 1e3:.2g} ms",
            ]
        )
    table(["Match", "Games", "Win rate (95% interval)", "Mean decision"], rows)


if __name__ == "__main__":
    bots(None)
