"""Simulations on a real Dask scheduler and its worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest
from dotarules_lab import BOTS, balance, exploit, simulate
from dotarules_lab._cli import main

import dotarules as dr

pytestmark = pytest.mark.slow
distributed = pytest.importorskip("distributed")

BASE = dr.load_catalog(["base"])
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """A busy machine must not fail these tests."""
    monkeypatch.setattr("dotarules_lab._cluster._PATIENCE_SECONDS", 120)


@contextmanager
def cluster(folder, size):
    """Start a scheduler and some workers, and give its address and their processes."""
    contact = folder / "scheduler.json"

    def start(program, *words):
        command = [sys.executable, "-m", f"distributed.cli.{program}", *LOOPBACK, *words]
        process = stack.enter_context(subprocess.Popen([*command, "--scheduler-file", contact]))
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        process = start("dask_scheduler", "--port", "0")
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", folder]
        workers = [start("dask_worker", *options) for _ in range(size)]
        while not (contact.exists() and contact.read_text().rstrip().endswith("}")):
            assert process.poll() is None
            time.sleep(0.1)
        address = json.loads(contact.read_text())["address"]
        with distributed.Client(address, timeout=120) as client:
            client.wait_for_workers(size, timeout=120)
        yield address, process, workers


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("dask"), 2) as (address, _, _):
        yield address


def test_the_command_prints_the_same_on_a_cluster(scheduler, capsys):
    words = ["simulate", "--packs", "base", "--games", "35", "--bots", "random", "random", "--json"]
    assert main([*words, "--jobs", "1"]) == 0
    alone = capsys.readouterr().out
    assert main([*words, "--scheduler", scheduler]) == 0
    assert capsys.readouterr().out == alone


def test_a_balance_study_is_the_same_on_a_cluster(scheduler):
    assert balance(BASE, games=6, scheduler=scheduler) == balance(BASE, games=6, jobs=1)


def test_a_search_for_exploits_is_the_same_on_a_cluster(scheduler):
    short = {"games": 3, "check_games": 1, "teams": 1, "house_rules": dr.HouseRules(max_rounds=2)}
    assert exploit(BASE, **short, scheduler=scheduler) == exploit(BASE, **short, jobs=1)


def test_both_workers_play(scheduler, tmp_path):
    def bot(catalog, seed):
        # This fails anywhere but on a worker.
        (tmp_path / str(distributed.get_worker().id)).touch()
        return BOTS["random"](catalog, seed)

    heard = []
    simulate(BASE, [bot, bot], games=20, scheduler=scheduler, progress=heard.append)
    assert len(list(tmp_path.iterdir())) == 2
    assert heard[-1] == 20


def test_a_run_outlives_one_worker_and_says_when_the_last_has_left(tmp_path, monkeypatch):
    monkeypatch.setattr("dotarules_lab._cluster._GRACE_SECONDS", 1)
    with cluster(tmp_path, 2) as (address, _, (first, last)):
        run = partial(simulate, BASE, ["random", "random"], games=40)
        assert run(scheduler=address, progress=lambda done: first.kill()) == run(jobs=1)
        with pytest.raises(ConnectionError, match="every worker has left"):
            run(games=10**6, scheduler=address, progress=lambda done: last.kill())


def test_a_run_says_when_the_scheduler_has_gone(tmp_path, monkeypatch):
    with cluster(tmp_path, 1) as (address, process, _):

        def stop_it(done):
            process.kill()

        monkeypatch.setattr("dotarules_lab._cluster._PATIENCE_SECONDS", 10)
        with pytest.raises(ConnectionError, match="lost the Dask cluster"):
            simulate(BASE, ["random", "random"], games=10**6, scheduler=address, progress=stop_it)


def test_a_bots_own_timeout_stops_the_run(scheduler):
    def bot(catalog, seed):
        raise TimeoutError("the bot's own")

    with pytest.raises(TimeoutError, match="the bot's own"):
        simulate(BASE, [bot, bot], games=1, scheduler=scheduler)


def test_workers_with_another_release_are_refused(scheduler, monkeypatch):
    here = os.getpid()

    def version(name):
        return "1.0" if os.getpid() == here else "0.1"

    monkeypatch.setattr("dotarules_lab._cluster.version", version)
    with pytest.raises(ConnectionError, match=r"needs dotarules 1\.0"):
        simulate(BASE, games=1, scheduler=scheduler)


def test_an_unreachable_scheduler_is_one_line(capsys, monkeypatch):
    monkeypatch.setattr("dotarules_lab._cluster._PATIENCE_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert main(["simulate", "--packs", "base", "--scheduler", address]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"cannot reach a Dask scheduler at {address}" in err


def test_without_dask_the_message_names_the_extra(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert main(["simulate", "--packs", "base", "--scheduler", "unused"]) == 1
    assert "dotarules-lab[dask]" in capsys.readouterr().err
