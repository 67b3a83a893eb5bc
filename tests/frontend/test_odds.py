"""Exact odds, against fractions worked out from the rules."""

from collections import Counter
from fractions import Fraction

import pytest
from frontend.sampler import (
    CATALOG,
    FOE_KNIGHT,
    FOE_ROGUE,
    KNIGHT,
    PURE,
    ROGUE,
    SAGE,
    T,
    card,
    catalog_with,
    pack,
    started,
)

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario


def damage(game, action):
    """Give the chance of each total of damage."""
    totals = Counter()
    for branch in game.odds(action):
        dealt = sum(event.amount for event in branch.events if isinstance(event, dr.Damaged))
        totals[dealt] += branch.probability
    return totals


def rogues():
    allies = [Placed("sampler:rogue", learned=["sampler:rogue/fangs"])]
    enemies = [Placed("sampler:rogue", learned=["sampler:rogue/blur"])]
    return Scenario(CATALOG, allies, enemies, phase=dr.Phase.ATTACKS).game


def with_rune(*effects):
    rune = card(dr.Rune, "gamble", target=T.ENEMY, effects=effects)
    table = Scenario(catalog_with(mine=pack(runes=[rune])), decks=(["mine:gamble"], []))
    return table.game, dr.PlayRune(0, "mine:gamble", FOE_KNIGHT)


def test_the_six_faces_of_an_attack_make_three_branches():
    game, attack = Scenario(CATALOG, phase=dr.Phase.ATTACKS).game, dr.Attack(KNIGHT, FOE_KNIGHT)
    assert [branch.rolls for branch in game.odds(attack)] == [(1,), (2,), (3,)]
    assert damage(game, attack) == dict.fromkeys([6, 7, 8], Fraction(1, 3))


def test_evasion_and_critical_strikes():
    # A third miss. The rest deal 6 + (1 to 3) - 2, and a third of those deal 4 more.
    assert damage(rogues(), dr.Attack(ROGUE, FOE_ROGUE)) == {
        0: Fraction(1, 3),
        **dict.fromkeys([5, 6, 7], Fraction(4, 27)),
        **dict.fromkeys([9, 10, 11], Fraction(2, 27)),
    }


def test_a_branchs_rolls_give_its_events_and_every_miss_is_one_branch():
    game, attack = rogues(), dr.Attack(ROGUE, FOE_ROGUE)
    before, branches = dr.dumps(game), game.odds(attack)
    assert len(branches) == 7
    assert dr.dumps(game) == before
    for branch in branches:
        assert game.copy().apply(attack, branch.rolls) == branch.events


def test_a_chance_for_each_enemy():
    sage = Placed("sampler:sage", learned=["sampler:sage/storm"])
    game = Scenario(CATALOG, [sage], phase=dr.Phase.ABILITIES).game
    eighths = {0: 1, 3: 3, 6: 3, 9: 1}
    assert damage(game, dr.Cast(SAGE, "sampler:sage/storm")) == {
        total: Fraction(n, 8) for total, n in eighths.items()
    }


def test_different_dice_with_one_result_share_a_branch():
    game, action = with_rune(*[fx.Chance(2, [fx.Damage(1, PURE)])] * 2)
    assert [x.probability * 9 for x in game.odds(action)] == [1, 4, 4]


def test_odds_stop_before_a_draw_or_a_reveal():
    game, action = with_rune(fx.Damage(1))
    (branch,) = game.odds(action)
    assert [type(event) for event in branch.events] == [dr.RunePlayed, dr.Damaged]
    game = started()
    for player in (0, 0, 0, 1, 1):
        game.apply(game.legal_actions(player)[0])
    (branch,) = game.odds(game.legal_actions(1)[0])
    assert (branch.probability, branch.rolls) == (1, ())
    assert not any(isinstance(event, dr.AbilityLearned) for event in branch.events)


def test_the_limit_on_branches():
    coin = fx.Chance(3, [fx.Damage(1, PURE)])
    assert damage(*with_rune(*[coin] * 11))[11] == Fraction(1, 2048)
    with pytest.raises(dr.TooManyBranches, match="2,048"):
        damage(*with_rune(*[coin] * 12))


def test_an_illegal_action_has_no_odds():
    with pytest.raises(dr.IllegalAction) as caught:
        rogues().odds(dr.Attack(ROGUE, KNIGHT))
    assert caught.value.refusal.code == "bad_target"
