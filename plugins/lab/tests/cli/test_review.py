import json
from pathlib import Path

import pytest
from dotarules_bots import BOTS

import dotarules as dr


@pytest.fixture(scope="module")
def game(farm):
    """A game in which the first player passes whenever it may, and then resigns."""
    game, bot = dr.Game(farm, seed=1), BOTS["greedy"](farm, 1)
    while game.round < 3 and game.outcome is None:
        player = game.to_act[0]
        passes = player == 0 and game.check(dr.Pass(0)) is None
        game.apply(dr.Pass(0) if passes else bot.choose(game.view(player)))
    game.apply(dr.Resign(0))
    return game


def test_it_tells_the_course_the_totals_and_the_worst_moves(run, game):
    Path("game.json").write_text(dr.dumps(game))
    text = run("review", "game.json", "--worst", 1).text
    assert "Player 1's chance to win Round 1 " in text
    assert f"End {'.' * 30} 0%" in text
    data = json.loads(run("review", "game.json", "--worst", 1, "--json").out)
    assert (data["winner"], len(data["chances"])) == (1, len(game.history) + 1)
    attacks = next(x for x in data["totals"] if x["card"] is None)
    assert f"Attacks {attacks['damage']}" in text
    (mistake,) = [x for x in data["mistakes"] if x["player"] == 0]
    assert dr.loads(json.dumps(mistake["played"]["action"]), dr.Action) == dr.Pass(0)
    assert f"Player 1 passes. Better: {mistake['better']['text']}" in text
    assert "Ataques" in run("review", "game.json", "--worst", 0, "--lang", "es").text


def test_it_refuses_a_game_that_goes_on_and_a_file_that_is_no_game(refused, game):
    Path("game.json").write_text(dr.dumps(game.at(9)))
    assert "this game is not over" in refused("review", "game.json")
    assert "farm.toml" in refused("review", "farm.toml")
