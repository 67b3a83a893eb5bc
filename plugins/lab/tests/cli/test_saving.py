import errno
import io
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import frozen
from dotarules_lab import BOTS

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Scenario

NEW = ["play", "--packs", "farm.toml", "--seed", "1", "--against", "random"]
#: The moves after two answers: the third pick is forced, and then the bot picks.
PICKED = 6


def moves(name="dotarules-game-1.json"):
    return len(dr.loads(Path(name).read_bytes(), dr.Game).history)


class Typing(io.StringIO):
    """Types the lines of a generator, which can look around between them."""

    def __init__(self, lines):
        super().__init__()
        self.lines = lines

    def readline(self, size):
        return next((f"{line}\n" for line in self.lines), "")


def test_the_end_of_input_saves_and_the_advice_resumes(run):
    result = run(*NEW, typed=["1"])
    assert (result.status, moves()) == (0, 1)
    resumed = run(*shlex.split(result.err.splitlines()[-1])[1:], typed=["1"])
    assert "Pick your Agility hero" in resumed.out
    assert (moves(), moves("dotarules-game-2.json")) == (1, PICKED)


def test_a_game_with_no_move_leaves_no_file(run):
    assert run(*NEW, typed=["quit"]).err == ""
    assert os.listdir() == ["farm.toml"]


def test_ctrl_c_saves(run):
    class Interrupted(io.StringIO):
        def readline(self, size):
            return super().readline(size) or signal.raise_signal(signal.SIGINT)

    result = run(*NEW, typed=Interrupted("1\n1\n"))
    assert (result.status, moves()) == (130, PICKED)
    assert "dotarules-game-1.json" in result.err


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL", "closed pipe"])
def test_losing_the_terminal_saves(ending):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-m", "dotarules_lab", *NEW]
    with subprocess.Popen(command, bufsize=0, **pipes) as game:
        game.stdin.write(b"1\n")
        assert any(b"Agility" in line for line in game.stdout)
        if ending.startswith("SIG"):
            game.send_signal(signal.Signals[ending])
        else:
            game.stdout.close()
            game.stdin.write(b"help\n")
        assert b"Traceback" not in game.stderr.read()
    assert moves() == 1


def test_the_file_follows_every_move_and_undo_and_stays_for_a_review(run):
    seen = []

    def person():
        for line in ("1", "1", "undo"):
            yield line
            seen.append(moves())
        yield from ("resign", "yes")

    result = run(*NEW, typed=Typing(person()))
    assert seen == [1, PICKED, 1]
    assert result.out.count("Every move is saved in dotarules-game-1.json.") == 1
    assert result.err.endswith("dotarules review dotarules-game-1.json\n")
    assert dr.loads(Path("dotarules-game-1.json").read_bytes(), dr.Game).outcome.winner == 1


def test_a_move_is_saved_before_the_bot_thinks(run, monkeypatch):
    seen, bot = [], type(BOTS["random"](None, 0))
    choose = bot.choose
    monkeypatch.setattr(bot, "choose", lambda *both: seen.append(moves()) or choose(*both))
    run(*NEW, typed=["1", "1"])
    assert seen[0] == 2


def test_a_full_disk_is_told_and_stops_no_game(run, monkeypatch, tmp_path):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def person():
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            disk.setattr("tempfile.tempdir", str(tmp_path))
            disk.setenv("HOME", str(tmp_path))
            yield from ("1", "1")

    result = run(*NEW, "--lang", "es", typed=Typing(person()))
    assert result.text.count("No se puede guardar la partida") == 2
    assert moves() == PICKED


@pytest.mark.parametrize(
    ("before", "after"),
    [([], ["1"]), ([], ["save other.json"]), ([], ["resign", "y"]), (["save"], ["save", "no"])],
)
def test_what_another_terminal_saved_is_kept(run, before, after):
    def person():
        yield from ("1", *before)
        Path("dotarules-game-1.json").write_text("a further game")
        yield from after

    assert run(*NEW, typed=Typing(person())).status == 0
    assert Path("dotarules-game-1.json").read_text() == "a further game"


@pytest.mark.parametrize("name", ["", "dotarules-game-1.json"])
def test_saving_to_the_games_own_file_keeps_that_moment(run, name):
    run(*NEW, typed=["1", f"save {name}", "1"])
    assert (moves(), moves("dotarules-game-2.json")) == (1, PICKED)


@pytest.fixture
def _second_players_go(farm):
    game = dr.Game(farm, seed=1)
    while 0 in game.to_act:
        game.apply(game.legal_actions(0)[0])
    Path("two.json").write_text(dr.dumps(game), encoding="utf-8")


@pytest.mark.usefixtures("_second_players_go")
@pytest.mark.parametrize(
    ("command", "typed"), [(["play", "--load", "two.json"], []), (NEW, ["load two.json"])]
)
@pytest.mark.parametrize(("answer", "played"), [("humano", 3), ("s", PICKED)])
def test_a_loaded_game_asks_who_plays_before_anything_moves(run, command, typed, answer, played):
    result = run(*command, typed=[*typed, "", "1", answer, "save now.json"])
    assert result.out.count("Who is Player 2?") == 3
    assert moves("now.json") == played
    assert result.err.endswith({"humano": "--against human\n", "s": "--against search\n"}[answer])


@pytest.mark.usefixtures("_second_players_go")
def test_a_script_that_names_no_opponent_plays_nothing(run):
    result = run("play", "--load", "two.json", "--lang", "es", typed=["1", "1", "save"])
    assert (result.status, moves("two.json")) == (1, 3)
    assert "¿Quién es el Jugador 2?" in result.out
    assert result.err.endswith("añade --against\n")


def test_saving_over_another_file_asks_first(run):
    Path("my game.json").write_text("precious")
    run(*NEW, typed=["1", "save my game.json", "1"])
    assert Path("my game.json").read_text() == "precious"
    run(*NEW, typed=["1", "save 'my game.json'", "yes", "1", "save"])
    assert moves("my game.json") == PICKED
    assert not Path("dotarules-game-2.json").exists()


def test_a_failed_save_keeps_the_old_file_and_the_game(run, monkeypatch):
    run(*NEW, typed=["1", "save mine.json"])
    full = False

    def fsync(_):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def person():
        nonlocal full
        yield "1"
        full = True
        yield "save"
        full = False

    monkeypatch.setattr(os, "fsync", fsync)
    result = run("play", "--load", "mine.json", "--against", "random", typed=Typing(person()))
    assert "mine.json: No space left on device" in result.out
    assert (moves("mine.json"), moves()) == (1, PICKED)
    assert sorted(os.listdir()) == ["dotarules-game-1.json", "farm.toml", "mine.json"]


@pytest.mark.skipif(os.name != "posix", reason="removes the working folder")
def test_a_folder_that_cannot_hold_the_game_sends_it_home(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    os.mkdir("gone")
    os.chdir("gone")

    class Vanishing(io.StringIO):
        def readline(self, size):
            return super().readline(size) or shutil.rmtree(tmp_path / "gone") or ""

    result = run("play", "--packs", tmp_path / "farm.toml", typed=Vanishing("1\n"))
    os.chdir(tmp_path)
    assert str(tmp_path / "dotarules-game-1.json") in result.err
    assert moves() == 1


def test_loading_in_a_game_keeps_the_game_that_it_replaces(run):
    result = run(*NEW, typed=["1", "save one.json", "1", "load one.json", "random"])
    assert moves() == PICKED
    assert "dotarules-game-1.json" in result.out
    assert result.text.rpartition("Pick your ")[2].startswith("Agility")


@frozen
class Faulty(fx.Effect):
    tag = "faulty:faulty"

    def resolve(self, ctx, hero):
        raise RuntimeError("oops")

    def describe(self, text):
        return text.say("{hero} is surprised")


class FaultyPack:
    @dr.hookimpl
    def dotarules_runes(self):
        return [dr.Rune(id="dud", name="Dud", target=dr.Target.ENEMY, effects=[Faulty()])]

    @dr.hookimpl
    def dotarules_effects(self):
        return [Faulty]


def test_a_custom_effect_needs_its_pack_and_its_failure_loses_nothing(run, refused, monkeypatch):
    catalog = dr.load_catalog([], plugins={"faulty": FaultyPack()})
    game = Scenario(catalog, decks=(["faulty:dud"], [])).game
    Path("game.json").write_text(dr.dumps(game), encoding="utf-8")
    assert "'faulty'" in refused("play", "--load", "game.json")

    info = Path("site/faulty-1.dist-info")
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: faulty\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[dotarules]\nfaulty = dotarules_faulty\n")
    monkeypatch.syspath_prepend(info.parent.absolute())
    monkeypatch.setitem(sys.modules, "dotarules_faulty", FaultyPack())
    result = run("play", "--load", "game.json", typed=["greedy", "1", "pass", "history"])
    assert "oops" in result.text
    assert "Player 1 passes." in result.text
