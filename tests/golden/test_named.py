"""Keywords, modes and named counters, through whole games."""

import pickle
import random

import pytest
from golden.recording import catalog_of

import dotarules as dr


@pytest.mark.parametrize("seed", range(3))
def test_real_dice_saves_and_undo_agree_at_every_round(seed):
    catalog, chooser = catalog_of("named"), random.Random(seed)
    game, table = (dr.Game(catalog, seed=seed) for _ in range(2))
    while game.outcome is None:
        action = chooser.choice(game.legal_actions(game.to_act[0]))
        before, events = game.view(0), game.apply(action)
        # The same dice, typed in, give the same game.
        table.apply(action, [event.face for event in events if isinstance(event, dr.DieRolled)])
        assert table.view(0).heroes == game.view(0).heroes
        if before.round != game.round:
            loaded = dr.loads(dr.dumps(game), dr.Game)
            assert loaded.view(0) == pickle.loads(pickle.dumps(game)).view(0) == game.view(0)
            assert loaded.at(len(game.history) - 1).view(0) == before
            game.undo()
            assert game.view(0) == before
            assert game.apply(action) == events
            assert all(game.describe(event, "es") for event in events)
