"""Every legal action has a line, in each language, that reads back as that action."""

import pytest
from hypothesis import given
from properties.playing import choosers, decisions, examples, new_games, shipped

import dotarules as dr
from dotarules.testing import strategies


def assert_lines_read_back(game, chooser, share):
    for chosen in decisions(game, chooser):
        if chooser.random() < share:
            legal = game.legal_actions(chosen.player)
            lang = chooser.choice(["en", "es"])
            assert len({game.notation(action, lang) for action in legal}) == len(legal)
            for action in chooser.sample(legal, min(len(legal), 3)):
                line = game.notation(action, lang)
                assert game.parse(line, action.player, chooser.choice(["en", "es"])) == action, line


@examples(15)
@given(choosers, new_games)
def test_with_generated_cards_which_share_names_and_always_meet_in_a_mirror_match(chooser, game):
    assert_lines_read_back(game, chooser, 0.1)


@pytest.mark.parametrize("is_mirrored", [True, False])
@examples(4)
@given(chooser=choosers, rules=strategies.house_rules())
def test_with_the_shipped_cards(is_mirrored, chooser, rules):
    catalog = shipped("frostbite", "legends")
    sides = [[x.id for x in catalog.heroes.values() if x.attribute is a] for a in dr.Attribute]
    teams = [[chooser.choice(side) for side in sides]] * 2 if is_mirrored else None
    game = dr.Game(catalog, teams, seed=chooser.getrandbits(32), house_rules=rules)
    assert_lines_read_back(game, chooser, 0.1)
