"""The example front ends in docs/examples/."""

import itertools
import json
import random
import re
import runpy
from functools import partial
from pathlib import Path

import pytest
from frontend.sampler import CATALOG, KNIGHT, play, seen, started

import dotarules as dr

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(name, *arguments, keys=()):
        def type_in(prompt):
            for key in keys:
                return key
            raise EOFError

        monkeypatch.setattr("sys.argv", [name, *arguments])
        monkeypatch.setattr("builtins.input", type_in)
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return capsys.readouterr().out

    return run


@pytest.fixture
def server():
    return runpy.run_path(str(EXAMPLES / "two_clients.py"))["Server"]


@pytest.mark.parametrize(
    ("lang", "round_", "end"), [("en", "Round", " wins: | a draw"), ("es", "Ronda", "Gana |empate")]
)
def test_the_random_game_is_told_to_its_end(run, lang, round_, end):
    told = run("random_game.py", "--seed", "7", "--lang", lang)
    rounds = re.findall(rf"^{round_} (\d+):", told, re.MULTILINE)
    assert rounds[:3] == ["1", "2", "3"]
    assert re.search(end, told.splitlines()[-1])
    assert run("random_game.py", "--seed", "7", "--lang", lang) == told


def test_the_terminal_game_is_played_to_its_end(run):
    shown = run("terminal_game.py", "--seed", "7", keys=itertools.repeat("1"))
    assert re.search("has no hero left| a draw", shown.splitlines()[-1])


def test_the_terminal_game_asks_again_and_takes_a_resignation(run):
    shown = run("terminal_game.py", keys=iter(["", "0", "999", "²", " Resign "]))
    assert shown.count("That is no move.") == 4
    assert shown.endswith("Player 2 wins: Player 1 has resigned.\n")


def test_the_terminal_game_stops_when_input_ends(run):
    assert run("terminal_game.py").endswith("left unfinished.\n")


@pytest.fixture
def chat(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    answer = runpy.run_path(str(EXAMPLES / "chat_game.py"))["answer"]
    return partial(answer, str(tmp_path / "games.db"), "friday")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "waiting", "end"),
    [("en", "Waiting for ", "(Ana|Bo) wins: "), ("es", "Le toca a ", "Gana (Ana|Bo): ")],
)
def test_a_whole_game_by_chat(chat, lang, waiting, end):
    chooser, moves = random.Random(1), 0
    chat("Ana", "", lang)
    reply = chat("Bo", "", lang)
    while turn := re.search(f"{waiting}(Ana|Bo)", reply):
        line = chooser.choice(chat(turn[1], "?", lang).splitlines())
        reply, moves = chat(turn[1], re.sub(r"[^\w ]", "", line).lower(), lang), moves + 1
    assert moves > 60
    assert re.search(end, reply)
    assert re.match(end, chat("Cy", "", lang))


def test_the_chat_keeps_each_players_secrets_and_explains_a_mistake(chat):
    assert "Not yet revealed: Ana picks Sven." in chat("Ana", "sven")
    assert "Sven" not in chat("Bo", "") + chat("Cy", "pick sven")
    assert chat("Ana", "tide") == "Ana has already picked their Strength hero."
    assert chat("Ana", "li", "es").startswith('Eso puede ser "Elegir Lina" o ')
    assert len((EXAMPLES / "chat_game.py").read_text(encoding="utf-8").splitlines()) < 80


def test_two_clients_read_the_same_end(run):
    first, second = run("two_clients.py").splitlines()
    assert re.search(" wins: | a draw", first)
    assert first.removeprefix("Client 0") == second.removeprefix("Client 1")


def test_the_server_sends_no_secret(server):
    """Games that deal player 0 the same cards must look the same to it, whatever else differs."""
    polls = [server(started(seed=seed)).poll(0, 0) for seed in range(40)]
    hands = {tuple(e["event"].get("rune") for e in json.loads(x)["log"]) for x in polls}
    assert len(set(polls)) == len(hands) < 40


def test_the_server_refuses_what_a_client_must_not_do(server):
    game = play(dr.Game(CATALOG, seed=1), lambda game: game.phase == "learn")
    before, act = seen(game), server(game).act
    assert "not valid JSON" in json.loads(act(0, "{"))["error"]
    for action in (dr.Resign(0), dr.Learn(KNIGHT, "sampler:knight/bash"), dr.Pass(0)):
        reply = json.loads(act(1, dr.dumps(action)))
        assert reply == {"error": "That action is the other player's."}
    assert json.loads(act(0, dr.dumps(dr.Attack(KNIGHT, KNIGHT))))["refusal"]["code"] == (
        "wrong_phase"
    )
    assert seen(game) == before


@pytest.mark.parametrize("name", ["model", "model.zip"])
def test_training_replaces_no_earlier_model(run, capsys, tmp_path, name):
    (tmp_path / "model.zip").write_text("hours of training")
    with pytest.raises(SystemExit):
        run("train_ppo.py", "--save", str(tmp_path / name))
    assert "model.zip already exists" in capsys.readouterr().err
