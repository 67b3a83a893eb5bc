"""Our other calls, memory, and how costs grow with the game, the catalog and the workers."""

import gc
import random
import re
import shutil
import tempfile
import time
import tracemalloc
from functools import partial
from importlib.resources import files
from types import SimpleNamespace

import attrs
import dotarules_lab
from engines import BASE, ENGINES, play_dotarules
from golden.recording import plugin_of
from timing import Race, per_unit, repeated, table

import dotarules as dr

_IDS = re.compile(r'^id = "(.+)"', re.MULTILINE)


def play_until(game, stop):
    choice = random.Random(game.seed).choice
    while not stop(game):
        game.apply(choice(game.legal_actions(game.to_act[0])))
    return game


def calls(heats):
    game = play_until(dr.Game(BASE, seed=1), lambda g: (g.round, g.phase) == (5, dr.Phase.ATTACKS))
    player = game.to_act[0]
    view, attack, text = game.view(player), game.legal_actions(player)[0], dr.dumps(game)
    contestants = {
        "a decision": partial(per_unit, lambda seed: play_dotarules(seed)[0]),
        "`copy`": repeated(game.copy, 200),
        "`view`": repeated(partial(game.view, player), 100),
        "`from_view`": repeated(partial(dr.Game.from_view, BASE, view, 1), 20),
        "`odds` of an attack": repeated(partial(game.odds, attack), 20),
        f"`dumps` ({len(text) // 1000} KB)": repeated(partial(dr.dumps, game), 1),
        "`loads`": repeated(partial(dr.loads, text, dr.Game), 1),
        "`parse`": repeated(partial(game.parse, game.notation(attack), player), 1),
        "`frames`": repeated(partial(game.frames, player), 1),
    }
    race = Race(contestants, heats)
    rows = [
        [name, f"{race.seconds(name) * 1e6:,.0f} µs", f"{race.ratio(name, 'a decision'):,.1f}"]
        for name in contestants
    ]
    table(["Call, in round 5", "Time", "In decisions"], rows)


def memory(heats):
    def kilobytes(limit):
        def live_games():
            return [play_dotarules(seed, limit)[2] for seed in range(heats)]

        live_games()  # Fills the caches that all games share.
        gc.collect()
        tracemalloc.start()
        games = live_games()
        gc.collect()
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return f"{used / len(games) / 1000:.0f} KB"

    middle = ENGINES["dotarules"].middle
    rows = [[f"after {middle} decisions", kilobytes(middle)], ["finished", kilobytes(10**6)]]
    table(["One game, with its log", "Memory"], rows)


def _endless_catalog():
    """Heroes that cannot fall, and nothing that builds up: rounds 5 and 100 differ in history."""

    def passing(cards):
        return [
            card for card in cards if not re.search('"rounds":null|missing_life', dr.dumps(card))
        ]

    heroes = [
        attrs.evolve(hero, stats=attrs.evolve(hero.stats, life=10**6, mana=10**5))
        for hero in passing(plugin_of("base").heroes)
    ]
    items = [item for item in plugin_of("base").items if item.tier == 1]
    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: heroes),
        dotarules_items=dr.hookimpl(lambda: items),
        dotarules_runes=dr.hookimpl(lambda: passing(plugin_of("base").runes)),
    )
    return dr.load_catalog([], plugins={"base": pack})


def _ageing(heats):
    catalog, rules = _endless_catalog(), dr.HouseRules(max_rounds=200)

    def games_in(number):
        new = (dr.Game(catalog, seed=seed, house_rules=rules) for seed in range(40))
        return [play_until(game, lambda g: g.round == number) for game in new]

    def one_round(games, heat):
        choice, made = random.Random(heat).choice, 0
        for start in games:
            game = start.copy()
            while game.round == start.round:
                game.apply(choice(game.legal_actions(game.to_act[0])))
                made += 1
        return made

    games = {number: games_in(number) for number in (5, 100)}
    deciding = Race({n: partial(per_unit, one_round, games[n]) for n in games}, heats)
    copying = Race({n: repeated(games[n][0].copy, 500) for n in games}, heats)
    yield "A decision in round 100, over one in round 5", deciding.ratio(100, 5)
    yield "A copy in round 100, over one in round 5", copying.ratio(100, 5)


def _larger_catalog(heats):
    def load(size):
        return dr.load_catalog([], plugins={f"copy{n}": plugin_of("base") for n in range(size)})

    def deciding(catalog, heat):
        spent = made = 0
        for seed in range(20 * heat, 20 * heat + 20):
            game, choice = dr.Game(catalog, seed=seed), random.Random(seed).choice
            while game.to_act:
                phase, start = game.phase, time.process_time()
                game.apply(choice(game.legal_actions(game.to_act[0])))
                took = time.process_time() - start
                # The decision that leads into step 4 is the one that lists its actions.
                if not {phase, game.phase} & {dr.Phase.PICK, dr.Phase.EQUIP}:
                    spent, made = spent + took, made + 1
        return spent / made

    loading = Race({size: repeated(partial(load, size), 1) for size in (1, 10)}, max(heats // 4, 1))
    playing = Race({size: partial(deciding, load(size)) for size in (1, 10)}, heats)
    yield "Loading ten times the cards", loading.ratio(10, 1)
    yield "A decision with ten times the cards, outside picking and equipping", playing.ratio(10, 1)


def _all_packs(heats):
    """Read and load every shipped card, beside a half of Legends' heroes."""
    cards = files("dotarules_legends") / "cards"
    heroes = sorted(path.name for path in (cards / "heroes").iterdir())

    def load(folder):
        return dr.load_catalog(["base", "frostbite"], plugins={"legends": dr.read_pack(folder)})

    with tempfile.TemporaryDirectory() as half:
        # Its items name some of the heroes' abilities, so those heroes must stay.
        named = (cards / "items.toml").read_text(encoding="utf-8")
        text = {x: (cards / "heroes" / x).read_text(encoding="utf-8") for x in heroes}
        spare = [x for x in heroes if not any(f'"{y}"' in named for y in _IDS.findall(text[x]))]
        left_out = shutil.ignore_patterns(*spare[: len(heroes) // 2])
        shutil.copytree(cards, half, ignore=left_out, dirs_exist_ok=True)
        folders = {"all": cards, "half": half}
        race = Race(
            {k: repeated(partial(load, x), 1) for k, x in folders.items()}, max(heats // 6, 1)
        )
        sizes = {name: len(load(folder).cards) for name, folder in folders.items()}
    label = f"Loading all packs ({sizes['all']} cards), over {sizes['half']} cards of them"
    yield label, race.ratio("all", "half")


def _workers(heats):
    def simulating(jobs, heat):
        # The one measure on the wall clock, so it needs two idle cores.
        start = time.perf_counter()
        dotarules_lab.simulate(BASE, ("greedy", "greedy"), games=25 * heats, seed=heat, jobs=jobs)
        return time.perf_counter() - start

    race = Race({jobs: partial(simulating, jobs) for jobs in (1, 2)}, 3)
    yield "Games a second of `simulate` on two workers, over one", race.ratio(1, 2)


def scaling(heats):
    measures = [*_ageing(heats), *_larger_catalog(heats), *_all_packs(heats), *_workers(heats)]
    table(["Growth", "Ratio"], [[name, f"{ratio:.2f}x"] for name, ratio in measures])
