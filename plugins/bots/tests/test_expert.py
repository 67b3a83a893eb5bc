"""The expert bot, where looking ahead shows what greedy misses."""

from pathlib import Path

import attrs
import pytest
from dotarules_bots import BOTS, ExpertBot
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules.testing import Placed, Scenario, strategies

pytestmark = pytest.mark.slow

PACK = dr.read_pack(Path(__file__).parents[2] / "lab" / "tests" / "planted.toml")
CARDS = dr.load_catalog([], plugins={"planted": PACK})
TEAM = ["planted:giant", "planted:hare", "planted:owl"]


def go(bot, game):
    """Give player 0's actions in the next step."""
    start, actions = game.phase, []
    while game.phase is start and 0 in game.to_act:
        actions.append(bot.choose(game.view(0)))
        game.apply(actions[-1])
    return actions


def shop():
    game = dr.Game(CARDS, [TEAM, TEAM], seed=1)
    while game.phase is dr.Phase.LEARN:
        game.apply(game.legal_actions(game.to_act[0])[0])
    return game


@pytest.mark.parametrize("seed", range(3))
def test_it_drafts_the_stronger_hero(seed):
    assert dr.Pick(0, TEAM[0]) in go(ExpertBot(CARDS, seed), dr.Game(CARDS, seed=seed))


def test_it_learns_what_helps_first():
    lessons = go(ExpertBot(CARDS, 0), dr.Game(CARDS, [TEAM, TEAM], seed=1))
    assert "planted:giant/rage" in [lesson.ability for lesson in lessons]


def test_it_buys_items_that_only_work_together():
    assert [x.item for x in go(ExpertBot(CARDS, 0), shop())] == ["planted:charm"] * 3
    assert "planted:charm" not in [x.item for x in go(BOTS["greedy"](CARDS, 0), shop())]


def test_it_takes_over_in_the_middle_of_a_sealed_step():
    game, bot = shop(), ExpertBot(CARDS, 0)
    first = bot.choose(game.view(0))
    game.apply(next(x for x in game.legal_actions(0) if x.hero != first.hero))
    assert len(go(bot, game)) == 2


def test_it_shares_out_its_attacks_so_that_two_heroes_fall():
    # Either attacker finishes the Hare, but only the Giant's 9 and a die finish the Dwarf.
    allies = [Placed("planted:giant"), Placed("planted:hare")]
    enemies = [Placed("planted:dwarf", life=10), Placed("planted:hare", life=8)]
    game = Scenario(CARDS, allies, enemies, phase=dr.Phase.ATTACKS).game
    go(ExpertBot(game.catalog, 0), game)
    assert [hero.alive for hero in game.view(0).heroes[3:]] == [False, False, True]


@pytest.mark.parametrize("budget", [12, 30])
def test_it_keeps_to_its_budget(budget, monkeypatch):
    game = Scenario(CARDS, phase=dr.Phase.ATTACKS).game
    bot = ExpertBot(game.catalog, 0, budget)
    bot.choose(game.view(0))  # The first look at a card plays practice games too.
    copies, copy = [], dr.Game.copy
    monkeypatch.setattr(dr.Game, "copy", lambda self: copies.append(self) or copy(self))
    bot.choose(game.view(0))
    assert 0 < len(copies) <= budget


def test_it_refuses_a_budget_too_small_to_compare_plans():
    with pytest.raises(ValueError, match="simulations must be from 12"):
        ExpertBot(CARDS, 0, simulations=11)


@settings(
    max_examples=5,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(strategies.catalogs(), strategies.house_rules(), st.integers(0, 99))
def test_it_plays_legally_with_any_cards_and_house_rules(cards, house_rules, seed):
    house_rules = attrs.evolve(house_rules, max_rounds=min(house_rules.max_rounds, 3))
    game = dr.Game(cards, seed=seed, house_rules=house_rules)
    bots = BOTS["random"](cards, seed), ExpertBot(cards, seed, simulations=12)
    while game.outcome is None:
        view = game.view(game.to_act[0])
        action = bots[view.player].choose(view)
        assert action in view.legal_actions
        game.apply(action)
