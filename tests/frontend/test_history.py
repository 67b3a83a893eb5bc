"""History, undo, copies and resigning."""

import pytest
from frontend.sampler import CATALOG, CUSTOM_CATALOG, midgame, play, seen, started

import dotarules as dr


def test_history_replays_to_the_same_game():
    game, replay = play(started()), started()
    for move in game.history:
        replay.apply(move.action, move.rolls)
    assert dr.dumps(replay) == dr.dumps(game)


@pytest.mark.parametrize("catalog", [CATALOG, CUSTOM_CATALOG])
def test_undo_goes_back_through_every_move_to_the_start(catalog):
    views = []
    game = play(dr.Game(catalog, seed=3), lambda game: views.append(game.view(0)))
    for move, view in zip(game.history[::-1], views[::-1], strict=True):
        assert game.undo() == move
        assert game.view(0) == view
    assert not game.can_undo
    with pytest.raises(dr.NothingToUndo):
        game.undo()
    assert dr.dumps(game) == dr.dumps(dr.Game(catalog, seed=3))


def test_undo_gives_no_second_roll_or_draw():
    game = play(started())
    end, moves = seen(game), [game.undo() for _ in range(60)]
    for move in reversed(moves):
        game.apply(move.action)
    assert seen(game) == end


def test_undo_stops_where_a_game_was_loaded():
    game = dr.loads(dr.dumps(midgame()), dr.Game)
    before = seen(game)
    game.apply(game.legal_actions(game.to_act[0])[0])
    game.undo()
    with pytest.raises(dr.NothingToUndo, match="loaded"):
        game.undo()
    assert seen(game) == before


def test_a_copy_goes_its_own_way():
    game = midgame()
    before, copy = dr.dumps(game), game.copy()
    copy.undo()
    play(copy)
    assert dr.dumps(game) == before


@pytest.mark.parametrize("phase", ["pick", "learn", "rune", "attacks"])
@pytest.mark.parametrize("player", [0, 1])
def test_either_player_may_resign_at_any_time(phase, player):
    game = play(dr.Game(CATALOG, seed=1), lambda game: game.phase == phase)
    game.apply(game.legal_actions(game.to_act[0])[0])
    before, outcome = seen(game), dr.Outcome(1 - player, dr.EndReason.RESIGNATION)
    assert dr.Resign(player) not in game.legal_actions(player)
    assert game.apply(dr.Resign(player)) == (dr.GameEnded(outcome),)
    assert (game.outcome, game.phase, game.to_act) == (outcome, dr.Phase.OVER, ())
    assert game.check(dr.Resign(1 - player)).code == "game_over"
    assert seen(dr.loads(dr.dumps(game), dr.Game)) == seen(game)
    game.undo()
    assert seen(game) == before
