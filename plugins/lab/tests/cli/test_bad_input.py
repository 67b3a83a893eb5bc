import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import dotarules as dr

COMMAND = [sys.executable, "-m", "dotarules_lab"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["plya"], "Did you mean 'play'"),
        (["--nope"], "--nope"),
        (["play", "extra"], "extra"),
        (["play", "--against", "chess"], "random, greedy, search, expert, human"),
        (["play", "--lang", "fr"], "'fr'"),
        (["play", "--seed", "x"], "--seed"),
        (["play", "--seed", "9" * 100, "--packs", "farm.toml"], "seed"),
        (["play", "--seed", "1", "--load", "a.json"], "its own seed"),
        (["play", "--load"], "--load"),
        (["play", "--load", "lost.json"], "lost.json: No such file"),
        (["play", "--load", "a\nb\x1b[2J"], "No such file"),
        (["play", "--load", "."], ".: "),
        (["play", "--load", "farm.toml"], "farm.toml: "),
        (["play", "--packs", "farm.toml", "--exclude", "fox"], "gility"),
        (["cards", "--packs", "bsae"], "did you mean 'base'"),
        (["cards", "--packs", "lost.toml"], "lost.toml"),
        (["cards", "--packs", "farm.toml", "--exclude", "owll"], "did you mean 'owl'"),
        (["cards", "--packs", "farm.toml", "--exclude", "farm"], "no cards"),
        (["cards", "--packs", "farm.toml", "other/farm.toml"], "two packs"),
        (["cards", "--print", "farm.toml"], "must end in .html"),
        (["cards", "--packs", "farm.toml", "--print", "lost/a.html"], "a.html: No such file"),
        (["cards", "--item-copies", "0"], "--item-copies"),
        (["cards", "--packs", "farm.toml", "--only", "owll"], "did you mean 'owl'"),
        (["cards", "--packs", "farm.toml", "--only", "ox", "--kind", "runes"], "of that kind"),
        (["cards", "--kind", "tokens"], "needs --print"),
        (["cards", "--kind", "spells"], "'heroes'"),
        (["cards", "--toml", "a.txt"], "must end in .toml"),
        (["cards", "--toml", "a.toml", "--print", "a.html"], "not both"),
        (["cards", "--packs", "base", "--toml", "farm.toml"], "farm.toml already exists"),
        (["cards", "--packs", "farm.toml", "--patch", "farm.toml"], "only changes cards"),
        (["cards", "--patch", "lost.toml"], "lost.toml: cannot read"),
        (["play", "--load", "a.json", "--rule", "min_damage=1"], "has its own"),
        (["schema", "farm.toml"], "already exists"),
        (["new", "farm.toml"], "already exists"),
        (["new", "base.toml"], "is taken"),
        (["check"], "PACK_OR_TOML_FILE"),
        (["check", "bsae"], "did you mean 'base'"),
        (["check", "lost.toml"], "lost.toml"),
        (["check", ""], "''"),
        (["new"], "NAME"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(refused, arguments, cause):
    assert cause in refused(*arguments)
    assert os.listdir() == ["farm.toml"]


def test_no_arguments_show_the_commands(run):
    assert {"play", "cards", "new", "check"} <= set(run().out.split())


def test_version(run):
    assert run("--version").out.startswith(f"dotarules {version('dotarules')}")


def test_a_short_id_must_not_be_ambiguous(run, refused):
    Path("zoo.toml").write_bytes(Path("farm.toml").read_bytes())
    packs = ["--packs", "farm.toml", "zoo.toml"]
    assert "farm:ox or zoo:ox" in refused("cards", *packs, "--exclude", "ox")
    listed = run("cards", *packs, "--exclude", "zoo:ox,farm:hat").out
    assert [id_ in listed for id_ in ("farm:ox", "zoo:ox", "farm:hat")] == [True, False, False]


@pytest.fixture
def _broken_pack(tmp_path, monkeypatch):
    site = tmp_path / "site"
    info = site / "cracked-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: cracked\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[dotarules]\ncracked = dotarules_cracked\n")
    (site / "dotarules_cracked.py").write_text("raise RuntimeError('two\\nlines')")
    monkeypatch.syspath_prepend(site)


@pytest.mark.usefixtures("_broken_pack")
@pytest.mark.parametrize("command", ["cards", "play"])
def test_a_broken_pack_can_be_left_out_as_the_message_says(run, refused, command):
    line = refused(command)
    assert "'cracked'" in line
    assert "RuntimeError" in line
    assert line.endswith("add --exclude cracked")
    assert run(command, "--exclude", "cracked").status == 0


@pytest.mark.usefixtures("_broken_pack")
def test_a_broken_pack_stops_only_what_needs_it(run, refused, farm):
    Path("game.json").write_text(dr.dumps(dr.Game(farm)), encoding="utf-8")
    assert run("play", "--load", "game.json", "--against", "random").status == 0
    assert run("cards", "--packs", "base").status == 0
    assert run("new", "swamp").status == 0
    result = run("check", "cracked")
    assert result.status == 1
    assert "RuntimeError" in result.err
    assert "load_catalog" not in result.err


@pytest.mark.parametrize("arguments", [["cards", "--packs", "farm.toml"], ["--version"]])
def test_a_closed_pipe_is_quiet(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed:
        done = subprocess.run([*COMMAND, *arguments], stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_an_ascii_terminal_gets_the_nearest_letters():
    done = subprocess.run(
        [*COMMAND, "play", "--packs", "farm.toml", "--lang", "es", "--against", "random"],
        input=b"\xff\xfe\n1\n1\n1\n",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
    )
    assert done.returncode == 0
    assert " Buho        ###### 30/30" in done.stdout.decode("ascii")
