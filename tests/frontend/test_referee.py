"""Ending a game by decision, the further corrections, and tags."""

import copy
import pickle

import pytest
from frontend.sampler import CATALOG, midgame, seen, started, table
from rules.table import A, B, X, ability, cast, code, hero, look, of, scene, spell

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx


@pytest.mark.parametrize(
    ("winner", "reason", "english", "spanish"),
    [
        (1, "{x} 0:00!", "Player 2 wins by the referee's decision ({x} 0:00!).", "Gana Jugador 2"),
        (None, None, "The referee declares a draw.", "El árbitro declara un empate."),
    ],
)
@pytest.mark.parametrize("start", [midgame, started, lambda: dr.Game(CATALOG, seed=1)])
def test_an_ending_is_logged_saved_and_undone(start, winner, reason, english, spanish):
    before = seen(game := start())
    outcome = dr.Outcome(winner, dr.EndReason.REFEREE, reason)
    assert game.end(winner, reason) == (dr.GameEnded(outcome),)
    assert (game.outcome, game.to_act, game.describe(outcome)) == (outcome, (), english)
    assert game.describe(game.history[-1], "es").startswith(spanish)
    loaded = dr.loads(dr.dumps(game), dr.Game)
    assert (seen(loaded), loaded.history) == (seen(game), game.history)
    with pytest.raises(dr.SetupError, match="the game is over"):
        game.end(0)
    for each in (game, loaded.at(len(game.history))):
        assert each.undo() == dr.Ending(winner, reason)
        assert seen(each) == before


def test_no_client_can_send_an_ending():
    with pytest.raises(dr.FormatError, match="there is no action 'ending'"):
        dr.loads(dr.dumps(dr.Ending(0)), dr.Action)
    with pytest.raises(TypeError):
        started().apply(dr.Ending(0))


@pytest.mark.parametrize("arguments", [(2,), (True,), (0, "x" * 201), (0, "\x1b[2J"), (0, 3)])
def test_a_bad_ending_changes_nothing(arguments):
    with pytest.raises((TypeError, ValueError)):
        (game := started()).end(*arguments)
    assert seen(game) == seen(started())


def test_marks_are_corrected():
    game = scene({A: hero(spell())}).game
    game.adjust(X, marked=True, attacked=True)
    assert code(game, cast(A, X)) == "already_targeted"
    (event,) = game.adjust(X, marked=False)
    assert game.describe(event) == "The referee corrects X: not marked."
    game.apply(cast(A, X))
    assert code(game, dr.Attack(A, X)) == "already_attacked"


SOULS = dr.Keyword(id="souls", name="Souls", singular="Soul")


def test_counters_and_abilities_are_corrected():
    growth = fx.More(fx.Stat.ATTACK, fx.Counters("souls"))
    game = scene({A: hero(spell(), growth), B: hero(spell())}, cards=[SOULS]).game
    (event,) = game.adjust(A, values={"t:souls": 3})
    assert (game.describe(event), look(game, A).attack) == ("The referee corrects A: 3 Souls.", 8)
    with pytest.raises(dr.SetupError, match="did you mean 't:souls'"):
        game.adjust(A, values={"t:soul": 3})
    game.adjust(A, learned=[ability(B)])
    assert (look(game, A).attack, code(game, cast(A, X))) == (5, "not_learned")
    game.apply(dr.Cast(A, ability(B), X))
    assert seen(dr.loads(dr.dumps(game), dr.Game).at(len(game.history))) == seen(game)


@pytest.mark.parametrize("has_acted", [False, True])
def test_a_status_from_the_referee_lasts_as_a_cards_would(has_acted):
    game = scene(dict.fromkeys([A, B], hero(spell()))).game
    if has_acted:
        game.apply(cast(A, X))
    (event,) = game.adjust(A, apply=fx.Stun(), rounds=2)
    end = dr.Expiry(4 + 2, Phase.ABILITIES, after=has_acted)  # Rule 9.1.
    assert event == dr.StatusApplied(A, dr.ActiveStatus(fx.Stun(), "referee", 0, None, end))
    assert game.describe(event).startswith("Referee: A is stunned (until the Abilities step")
    loaded = dr.loads(dr.dumps(game), dr.Game)
    assert (seen(loaded.at(len(game.history))), loaded.history) == (seen(game), game.history)


def test_a_status_may_come_from_a_hero():
    game = scene({A: hero(spell(fx.Dispel(), target=dr.Target.SELF))}).game
    with pytest.raises(dr.SetupError, match="give by"):
        game.adjust(A, apply=fx.Taunt())
    with pytest.raises(TypeError, match="only for the status"):
        game.adjust(A, life=1, rounds=2)
    game.adjust(A, apply=fx.Taunt(), rounds=None, by=X)
    assert of(dr.StatusEnded, game.apply(cast(A)))


def test_tags_are_kept_by_saves_and_copies_and_shown_to_nobody():
    game = started(tags={"event": "Friday", "note": '"base:sven"\n\ud800'})
    game.tags["white"] = "Ana"
    twins = [dr.loads(dr.dumps(game), dr.Game), pickle.loads(pickle.dumps(game))]
    for twin in [*twins, game.copy(), copy.deepcopy(game), game.at(0)]:
        assert twin.tags == {"event": "Friday", "note": '"base:sven"\n\ud800', "white": "Ana"}
        del twin.tags["event"]
    assert game.tags["event"] == table(tags=game.tags).tags["event"] == "Friday"
    assert "Friday" not in dr.dumps(seen(game))
    assert dr.Game.from_view(CATALOG, game.view(0)).tags == {}


@pytest.mark.parametrize(
    "tags",
    [{"a": 1}, {1: "a"}, {"": "a"}, {"a": "x" * 2_001}, dict.fromkeys(map(str, range(101)), "")],
)
def test_tags_that_a_save_could_not_hold_are_refused(tags):
    with pytest.raises((TypeError, ValueError)):
        started(tags=tags)
    game = started(tags={"kept": "x" * 2_000})
    with pytest.raises((TypeError, ValueError)):
        game.tags |= tags
    assert dr.loads(dr.dumps(game), dr.Game).tags["kept"] == "x" * 2_000
