"""Matches between bots: the Python function and the command."""

import gc
import json
import os
import signal
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from functools import partial

import joblib
import pytest
from dotarules_lab import BOTS, Rate, Results, simulate
from dotarules_lab._cli import main

import dotarules as dr

pytestmark = pytest.mark.slow

BASE = dr.load_catalog(["base"])
SIMULATE = ["simulate", "--packs", "base"]


class Quitter:
    def __init__(self, catalog, seed, seen=None):
        self.seen = [] if seen is None else seen

    def choose(self, view):
        self.seen.append((view.player, view.starter))
        return dr.Resign(view.player)


def test_wins_follow_the_bots_through_every_seat_and_start():
    seen = []
    results = simulate(BASE, [partial(Quitter, seen=seen), "random"], games=8, jobs=1)
    assert sorted(seen) == sorted([(0, 0), (0, 1), (1, 0), (1, 1)] * 2)
    assert results == Results(games=8, wins=(0, 8), draws=0, starter_wins=4, rounds={0: 8})
    assert simulate(BASE, ["random", Quitter], games=8, jobs=1).wins == (8, 0)


def test_games_that_reach_the_round_limit_are_draws():
    results = simulate(BASE, games=3, house_rules=dr.HouseRules(max_rounds=1), jobs=1)
    assert results == Results(games=3, wins=(0, 0), draws=3, starter_wins=0, rounds={1: 3})


@pytest.mark.parametrize(
    ("rounds", "median"),
    [
        ({7: 1}, 7),
        ({7: 1, 8: 1}, 7.5),
        ({1: 2, 5: 1, 30: 2}, 5),
        ({2: 3, 9: 1}, 2),
        ({2: 2, 9: 2}, 5.5),
    ],
)
def test_the_median_length(rounds, median):
    games = sum(rounds.values())
    results = Results(games=games, wins=(games, 0), draws=0, starter_wins=0, rounds=rounds)
    assert results.median_rounds == median


def test_a_rate_has_wilsons_interval():
    # (p + z²/2n ± z √(p(1 - p)/n + z²/4n²)) / (1 + z²/n), with p = 0.6, n = 100 and z = 1.96.
    assert Rate(60, 100).interval == pytest.approx((0.5020, 0.6906), abs=1e-4)
    assert str(Rate(60, 100)) == "60.0% (50.2% to 69.1%)"
    assert (Rate(0, 0).share, Rate(0, 0).interval) == (None, (0, 1))


def test_the_seed_decides_the_results_whatever_the_workers():
    # A lambda cannot be imported by a worker, and neither can a bot typed into a notebook.
    bots = ["greedy", lambda catalog, seed: BOTS["greedy"](catalog, seed)]
    run = partial(simulate, BASE, bots, games=16)
    heard = []
    assert run(seed=3, jobs=1) == run(seed=3, jobs=2, progress=heard.append) != run(seed=-3, jobs=1)
    assert heard == list(range(1, 17))


def test_workers_leave_ctrl_c_to_their_parent():
    class Listener:
        def choose(self, view):
            assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
            return dr.Resign(view.player)

    def interrupt(done):
        raise KeyboardInterrupt

    handler = signal.getsignal(signal.SIGINT)
    with pytest.raises(KeyboardInterrupt):
        simulate(BASE, [lambda *_: Listener()] * 2, games=10**9, jobs=2, progress=interrupt)
    assert signal.getsignal(signal.SIGINT) is handler


# The command, with its progress on stdout so that a test knows when the workers are playing.
ENDLESS_RUN = """
import sys, joblib, rich.progress
from dotarules_lab._cli import main
rich.progress.Progress.update = lambda *_, completed: completed == 1 and print(flush=True)
with joblib.parallel_config(sys.argv[1]):
    main(["simulate", "--packs", "base", "--games", "1000000000", "--jobs", "2"])
"""


@pytest.mark.skipif(os.name != "posix", reason="it needs signals and process groups")
@pytest.mark.parametrize(
    ("name", "backend"),
    [
        ("SIGTERM", "loky"),
        ("SIGHUP", "loky"),
        ("SIGKILL", "loky"),
        ("SIGTERM", "multiprocessing"),
        ("SIGKILL", "multiprocessing"),
    ],
)
def test_the_workers_stop_however_the_command_is_ended(name, backend):
    number = getattr(signal, name)
    # Whoever runs the tests may be ignoring the signal.
    code = f"import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL){ENDLESS_RUN}"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, backend], process_group=0, **pipes) as run:
        try:
            assert run.stdout.readline() == b"\n"
            run.send_signal(number)
            # The pipes close only when every process that inherited them has ended.
            _, errors = run.communicate(timeout=120)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
            raise
    if name != "SIGKILL":
        assert (run.returncode, errors) == (128 + number, b"")


@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("backend", ["multiprocessing", "threading", "sequential"])
def test_any_back_end_of_joblib_gives_the_same_results(backend):
    run, heard = partial(simulate, BASE, ["random", "random"], games=101), []
    with joblib.parallel_config(backend):
        assert run(jobs=2, progress=heard.append) == run(jobs=1)
    assert heard == list(range(1, 102))


def test_memory_does_not_grow_with_the_games():
    held = {}

    def measure(done):
        if done in (50, 450):
            gc.collect()
            held[done] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        simulate(BASE, [Quitter, Quitter], games=450, jobs=1, progress=measure)
    finally:
        tracemalloc.stop()
    # Keeping so much as an empty dict for each game would take 64 bytes.
    assert held[450] - held[50] < 400 * 50


@pytest.mark.parametrize(
    ("answer", "error", "words", "jobs"),
    [
        (lambda view: None, TypeError, "Faulty.choose gave None", 1),
        (lambda view: dr.Resign(1 - view.player), ValueError, "Faulty.choose gave Resign", 1),
        (lambda view: dr.Pass(view.player), dr.IllegalAction, None, 2),
    ],
)
def test_a_faulty_bot_stops_the_run(answer, error, words, jobs):
    class Faulty:
        def choose(self, view):
            return answer(view)

    with pytest.raises(error, match=words):
        simulate(BASE, [lambda catalog, seed: Faulty(), "random"], games=2, jobs=jobs)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"games": 0}, ValueError, "games must be from 1"),
        ({"games": 10**9 + 1}, ValueError, "games must be from 1"),
        ({"games": 2.0}, TypeError, "games must be a whole number"),
        ({"seed": None}, TypeError, "seed must be a whole number"),
        ({"jobs": 0}, ValueError, "jobs must be from 1"),
        ({"bots": "greedy"}, ValueError, "two bots"),
        ({"bots": ["greedy"]}, ValueError, "two bots"),
        ({"bots": ["greedy", Quitter(BASE, 0)]}, TypeError, "callable that makes one"),
        ({"catalog": dr.load_catalog([])}, dr.SetupError, "no strength hero"),
    ],
)
def test_bad_arguments_are_refused_by_name(arguments, error, words):
    with pytest.raises(error, match=words):
        simulate(**{"catalog": BASE, "games": 2, **arguments})


def test_the_command_prints_json_and_nothing_else(capsys):
    words = ["--games", "6", "--bots", "random", "greedy", "--seed", "4", "--jobs", "1", "--json"]
    assert main([*SIMULATE, *words]) == 0
    out, err = capsys.readouterr()
    results = simulate(BASE, ["random", "greedy"], games=6, seed=4, jobs=1)
    assert err == ""
    assert (
        json.loads(out).items()
        >= {
            "games": 6,
            "wins": list(results.wins),
            "draws": results.draws,
            "starter_wins": results.starter_wins,
            "median_rounds": results.median_rounds,
            "bots": ["random", "greedy"],
        }.items()
    )


def test_the_command_takes_house_rules_and_patches(capsys, tmp_path):
    words = [*SIMULATE, "--games", "4", "--jobs", "1", "--json", "--rule", "max_rounds=2"]
    assert main(words) == 0
    assert json.loads(capsys.readouterr().out)["draws"] == 4
    # With 1 life and no defense, no team lasts two rounds.
    frail = "stats = { life = 1, attack = 99, defense = 0 }"
    patch = tmp_path / "frail.toml"
    patch.write_text("".join(f'[patch."{hero}"]\n{frail}\n' for hero in BASE.heroes))
    assert main([*words, "--patch", str(patch)]) == 0
    assert json.loads(capsys.readouterr().out)["draws"] < 4


def test_the_command_prints_a_table_and_shows_progress_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert main([*SIMULATE, "--games", "4", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1].split()[:3] == ["greedy", "4", "100.0%"]
    assert "4/4" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--games", "0"], "--games"),
        (["--games", "many"], "--games"),
        (["--jobs", "5000"], "--jobs"),
        (["--bots", "greedy"], "--bots"),
        (["--bots", "greedy", "clever"], "no bot 'clever'"),
        (["--seed", "9" * 90], "seed"),
        (["--scheduler", " "], "scheduler must be an address"),
        (["--scheduler", "unused", "--jobs", "2"], "not both"),
    ],
)
def test_the_command_refuses_bad_input_in_one_line(words, cause, capsys):
    assert main([*SIMULATE, *words]) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_command_starts_without_the_heavy_libraries():
    code = "import sys, dotarules_lab._cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "dotarules_lab._commands.balance" in loaded
    assert not {"distributed", "joblib", "matplotlib", "numpy", "scipy"} & set(loaded)
