"""Every output of figures states the cards and rules that they came from."""

import csv
import json
import re
from pathlib import Path

import pytest

SETUP = ["--packs", "farm.toml", "--exclude", "hat", "--patch", "a.toml", "--seed", "41"]
SETUP += ["--rule", "max_rounds=2", "--jobs", "1", "--games", "1"]
SAID = ["Packs: farm.", "Left out: hat.", "Patches: a.toml.", "House rules: max_rounds=2."]
COMMANDS = [["simulate"], ["exploit", "--check-games", "1", "--teams", "1"]]

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _patch(_own_folder):
    Path("a.toml").write_text('[patch."farm:ox/zap"]\ncost = 0')


@pytest.mark.parametrize("command", [*COMMANDS, ["balance", "--out", "."]], ids=lambda x: x[0])
def test_on_the_screen(run, command):
    out = run(*command, *SETUP).out
    assert set(SAID) <= set(out.splitlines())
    assert re.search("[Ss]eed:? 41", out)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda x: x[0])
def test_in_json(run, command):
    found = json.loads(run(*command, *SETUP, "--json").out)
    assert [found[x] for x in ("packs", "excluded", "patches")] == [["farm"], ["hat"], ["a.toml"]]
    assert (found["seed"], found["house_rules"]["max_rounds"]) == (41, 2)
    assert found["version"] == run("--version").text
    Path("a.toml").write_text('[patch."farm:ox/zap"]\ncost = 1')
    edited = json.loads(run(*command, *SETUP, "--json").out)
    assert edited["cards_checksum"] != found["cards_checksum"]


def test_in_the_report_and_the_summary_is_enough_to_repeat_the_run(run):
    run("balance", *SETUP, "--exploit-games", "1", "--out", "first")
    page = Path("first/report.html").read_text(encoding="utf-8")
    assert [sentence for sentence in SAID if sentence not in page] == []
    summary = dict(csv.reader(Path("first/summary.csv").read_text().splitlines()))
    options = {"--exclude": "excluded", "--patch": "patches", "--rule": "house_rules"}
    for name in ("packs", "bot", "seed", "games", "dealt_games", "exploit_games"):
        options[f"--{name.replace('_', '-')}"] = name
    again = [word for option, row in options.items() for word in (option, *summary[row].split())]
    assert run("balance", *again, "--jobs", "1", "--out", "again").status == 0
    assert "max_rounds=2" in summary["house_rules"].split()
    for name in ("summary.csv", "cards.csv"):
        assert Path("again", name).read_bytes() == Path("first", name).read_bytes()
