"""Going back in any game, and never to another game."""

import json
import pickle
from pathlib import Path

import pytest
from attrs import evolve
from frontend.sampler import CATALOG, CUSTOM_CATALOG, KNIGHT, midgame, play, seen, started, table

import dotarules as dr

FIRST_RELEASE = Path(__file__).parents[1] / "saves" / "v1"
OLD_SAVES = sorted(x for x in FIRST_RELEASE.glob("*.json") if ".expected" not in x.suffixes)
STARTS = {
    "picks": lambda: dr.Game(CATALOG, seed=3),
    "real decks": lambda: started(track_hands=False),
    "a view": lambda: dr.Game.from_view(CATALOG, midgame().view(1), seed=3),
    "a position": lambda: table(dr.Phase.ITEMS, turn=1),
}


def reloaded(game):
    return dr.loads(dr.dumps(game), dr.Game)


@pytest.mark.parametrize("start", STARTS)
def test_every_moment_comes_back_through_saves_and_corrections(start):
    game = STARTS[start]()
    moments = [seen(game)]
    for number in range(1, 80):
        if game.outcome is not None:
            break
        if number == 20:
            game.adjust(next(x.slot for x in game.view(0).heroes if x.alive), life=7)
        elif number % 9 == 0 and game.view(0).sealed:
            game.retract(0)
        else:
            play(game, lambda game, number=number: len(game.history) == number, seed=number)
        moments.append(seen(game))
        if number % 25 == 0:
            game = reloaded(game)
    game = pickle.loads(pickle.dumps(game))
    assert [seen(game.at(n)) for n in range(len(moments))] == moments
    groups = game.events_by_move(0)
    assert [sum(groups[: n + 1], ()) for n in range(len(groups))] == [x[0][1] for x in moments]

    rewound = game.at(len(game.history))
    while rewound.can_undo:
        assert seen(rewound) == moments.pop()
        rewound.undo()
    assert [seen(rewound)] == moments


def test_it_is_independent_and_saves_as_the_game_once_did():
    game = started()
    text = dr.dumps(play(game, lambda game: len(game.history) == 30))
    before = seen(play(game))
    earlier = reloaded(game).at(30)
    assert dr.dumps(earlier) == text
    earlier.adjust(KNIGHT, life=1)
    assert seen(game) == before


@pytest.mark.parametrize(
    ("entries", "error"), [(-1, ValueError), (1, ValueError), ("0", TypeError)]
)
def test_it_takes_a_number_of_entries_that_there_are(entries, error):
    with pytest.raises(error, match="entries must be"):
        started().at(entries)


def more_life(save):
    save["position"]["heroes"][0]["life"] += 1


def a_stronger_card(save):
    save["catalog"]["heroes"][0]["stats"]["attack"] += 1


def a_lost_move(save):
    del save["log"][2]


def a_fallen_start(save):
    save["start"]["round"] = 0


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (more_life, "do not lead to the saved position"),
        (a_stronger_card, "has other events than the log says"),
        (a_lost_move, "entry [0-9]+ (has other events|is not legal)"),
        (a_fallen_start, "their start is not a position"),
    ],
)
def test_an_edited_save_plays_on_and_says_that_it_cannot_go_back(edit, cause):
    edit(save := dr.to_data(midgame()))
    game = dr.from_data(save, dr.Game)
    loaded_at, then = len(game.history), seen(game)
    play(game)
    assert seen(game.at(loaded_at)) == then
    with pytest.raises(dr.CannotReplay, match=cause):
        game.at(loaded_at - 1)
    with pytest.raises(dr.CannotReplay):
        reloaded(game).at(0)


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
def test_a_save_of_the_first_release_replays_before_and_after_it_is_saved_again(path):
    game = dr.loads(path.read_bytes(), dr.Game, catalog=CUSTOM_CATALOG)
    for each in (game, dr.loads(dr.dumps(game), dr.Game, catalog=CUSTOM_CATALOG)):
        replay = each.at(0)
        for move in game.history:
            replay.apply(move.action, move.rolls)
        # Its dice did not yet name the hero at stake, nor its statuses say if they were renewed.
        for (view, events), (old_view, old) in zip(seen(replay), seen(game), strict=True):
            plain = [evolve(x, target=None) if type(x) is dr.DieRolled else x for x in events]
            plain = [evolve(x, renewed=False) if type(x) is dr.StatusApplied else x for x in plain]
            # Nor did it tell of a skipped go, say who healed, or keep the heroes' past life.
            plain = [x for x in plain if type(x) is not dr.Skipped]
            plain = [evolve(x, by=None) if type(x) is dr.Healed else x for x in plain]
            view = evolve(view, heroes=tuple(evolve(x, past_life=()) for x in view.heroes))
            assert (view, tuple(plain)) == (old_view, old)


def test_the_migration_marks_the_mana_that_paid_for_a_cast():
    game = dr.loads((FIRST_RELEASE / "finished.json").read_bytes(), dr.Game)
    replay = game.at(0)
    for move in game.history:
        replay.apply(move.action, move.rolls)
    old, new = ([x.spent for x in g.events(0) if type(x) is dr.ManaChanged] for g in (game, replay))
    assert old == new
    assert any(old)


def test_a_first_release_save_that_began_in_the_middle_opens_but_cannot_go_back():
    game = play(dr.Game.from_view(CATALOG, midgame().view(0), seed=1), lambda g: g.round == 4)
    save = json.loads(dr.dumps(game)) | {"version": 1}
    del save["start"]
    loaded = dr.from_data(save, dr.Game)
    with pytest.raises(dr.CannotReplay, match=r"cannot be replayed.*begun in mid-game"):
        loaded.at(0)
    assert seen(play(loaded)) == seen(play(game))
