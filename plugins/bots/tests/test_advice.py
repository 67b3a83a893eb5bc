"""Chances, hints and reviews, in games whose course follows from the rules."""

import random
import subprocess
import sys
from types import SimpleNamespace

import dotarules_bots as bots
import pytest
from dotarules_bots._review import _DEALS_TO_FIND

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

PURE = dr.DamageKind.PURE
ME, FRIEND, _ = Scenario.allies
FOE, *_ = Scenario.enemies
TEAM = [f"t:{attribute}" for attribute in dr.Attribute]


def catalog(scale=1):
    """Three equal heroes, whose free bolt does a fifth of a life."""

    def hero(attribute):
        bolt = [fx.Damage(8 * scale, PURE), fx.To(fx.Who.SELF, [fx.Heal(scale)])]
        idle = [dr.Ability(id=x, name=x, passives=[fx.Modify(dr.Bonus())]) for x in "bcd"]
        return dr.Hero(
            id=attribute.value,
            name=attribute.value,
            attribute=attribute,
            stats=dr.Stats(life=40 * scale, attack=4 * scale),
            abilities=[
                dr.Ability(id="bolt", name="Bolt", target=dr.Target.ENEMY, effects=bolt),
                *idle[:2],
            ],
            ultimate=idle[2],
        )

    runes = [
        dr.Rune(id=f"r{n}", name="R", target=dr.Target.ALL_ALLIES, effects=[fx.Heal(n)])
        for n in range(1, 7)
    ]
    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: list(map(hero, dr.Attribute))),
        dotarules_runes=dr.hookimpl(lambda: runes),
    )
    return dr.load_catalog([], plugins={"t": pack})


CARDS = catalog()


def position(ours, theirs, cards=CARDS, **setup):
    def team(lives):
        pairs = zip(TEAM, lives, strict=True)
        return [Placed(hero, life=life, learned=[f"{hero}/bolt"]) for hero, life in pairs]

    return Scenario(cards, team(ours), team(theirs), **{"phase": dr.Phase.ABILITIES, **setup}).game


def chance(game, player=0):
    return bots.win_chance(game.catalog, game.view(player))


def test_the_bots_import_nothing_but_the_engine():
    code = "import sys, dotarules_bots; print({'dotarules_lab', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_chance_grows_with_a_lead_and_the_players_chances_add_up():
    games = [position([life] * 3, [20] * 3) for life in (4, 12, 20, 30, 40)]
    chances = list(map(chance, games))
    assert chances == sorted(set(chances))
    assert chances[0] < 0.2 < 0.4 < chances[2] < 0.65 < 0.8 < chances[4]
    for game in games:
        assert chance(game, 0) + chance(game, 1) == pytest.approx(1)
        assert chance(game, None) == chance(game, 0)


def test_the_chance_does_not_depend_on_the_size_of_a_packs_numbers():
    small, large = (position([30 * n] * 3, [24 * n] * 3, catalog(n)) for n in (1, 100))
    assert chance(small) == pytest.approx(chance(large), abs=0.05)


def test_the_chance_before_the_picks_and_after_the_end():
    game = dr.Game(CARDS, seed=1)
    assert chance(game) == 0.5
    assert {x.win_chance for x in bots.analyse(CARDS, game.view(0))} == {0.5}
    game.apply(dr.Resign(0))
    assert (chance(game, 0), chance(game, 1)) == (0, 1)


def test_a_loaded_game_has_the_same_chance_though_its_catalog_is_smaller():
    game = dr.Game(dr.load_catalog(["base"]), seed=2)
    while game.round < 3:
        game.apply(game.legal_actions(game.to_act[0])[0])
    loaded = dr.loads(dr.dumps(game), dr.Game)
    assert len(loaded.catalog.heroes) < len(game.catalog.heroes)
    assert chance(loaded) == chance(game)


def test_a_view_of_other_cards_is_refused():
    view = position([9] * 3, [9] * 3).view(0)
    with pytest.raises(dr.SetupError, match="has no 't:strength'"):
        bots.win_chance(dr.load_catalog(["base"]), view)
    with pytest.raises(TypeError, match="view must be a View, not Game"):
        bots.analyse(CARDS, dr.Game(CARDS))


def test_analyse_finds_the_cast_that_wins():
    # The bolt defeats the last enemy. After a pass, that enemy's own bolt defeats our last hero.
    game = position([8, 0, 0], [8, 0, 0])
    best, worst = bots.analyse(game.catalog, game.view(0))
    assert best.action == dr.Cast(ME, "t:strength/bolt", FOE)
    assert best.win_chance > 0.99 > 0.3 > worst.win_chance
    assert bots.analyse(game.catalog, game.view(1)) == ()


def test_analyse_rates_every_action_once_and_its_seed_decides():
    game = position([30, 20, 10], [10, 20, 30])
    rated = bots.analyse(game.catalog, game.view(0), seed=1)
    assert sorted(map(repr, game.legal_actions(0))) == sorted([repr(x.action) for x in rated])
    assert [x.win_chance for x in rated] == sorted([x.win_chance for x in rated], reverse=True)
    assert rated[-1].action == dr.Pass(0)
    assert rated == bots.analyse(game.catalog, game.view(0), seed=1)


def played(seed, wasted_round=None):
    """Let two greedy bots play, but with player 0 casting nothing in one round."""
    game = dr.Game(CARDS, [TEAM, TEAM], seed=seed, first_player=0)
    players = [bots.BOTS["greedy"](CARDS, player) for player in (0, 1)]
    while game.outcome is None:
        player = game.to_act[0]
        wastes = (game.round, game.phase, player) == (wasted_round, dr.Phase.ABILITIES, 0)
        game.apply(dr.Pass(0) if wastes else players[player].choose(game.view(player)))
    return game


@pytest.fixture(scope="module")
def blunder():
    game = played(1, wasted_round=1)
    return game, bots.review(game, worst=1)


def test_a_review_blames_the_pass_that_wasted_three_bolts(blunder):
    game, review = blunder
    worst = next(x for x in review.mistakes if x.action.player == 0)
    assert (worst.round, worst.action, type(worst.better)) == (1, dr.Pass(0), dr.Cast)
    assert game.history[worst.entry].action == worst.action
    assert game.at(worst.entry).check(worst.better) is None
    assert worst.loss > 0.1


def test_a_sealed_choice_is_compared_only_with_the_same_heros(monkeypatch):
    def the_last_rival_is_best(catalog, view, actions, bot, draws, deals):
        return [[0.1 * number] * deals for number in range(len(actions))]

    monkeypatch.setattr("dotarules_bots._review.chances_after", the_last_rival_is_best)
    game, chooser = dr.Game(dr.load_catalog(["base"]), seed=1), random.Random(1)
    while game.round < 3:
        game.apply(chooser.choice(game.legal_actions(game.to_act[0])))
    mistakes = bots.review(game, worst=100).mistakes
    sealed = [x for x in mistakes if isinstance(x.action, dr.Learn | dr.Equip)]
    assert sealed
    assert [x.better.hero for x in sealed] == [x.action.hero for x in sealed]


def test_a_review_gives_the_chance_at_every_entry(blunder):
    game, review = blunder
    assert len(review.chances) == len(review.rounds) == len(game.history) + 1
    assert review.chances[20] == chance(game.at(20))
    assert review.chances[-1] == 1 - game.outcome.winner


def test_a_reviews_totals_account_for_every_life(blunder):
    game, review = blunder
    for player in (0, 1):
        left = sum([x.life for x in game.view(None).heroes if x.slot.player == player])
        healed = sum([x.healing for x in review.totals if x.player == player])
        taken = sum([x.damage for x in review.totals if x.player != player])
        assert 3 * 40 + healed - taken == left
    casts = [x for x in game.events(None) if isinstance(x, dr.AbilityCast) and x.hero == FRIEND]
    (bolt,) = [x for x in review.totals if (x.hero, x.card) == (FRIEND, "t:agility/bolt")]
    assert len(casts) <= bolt.damage <= 8 * len(casts)


def test_a_move_is_judged_without_what_followed_it(blunder):
    game, review = blunder
    worst = next(x for x in review.mistakes if x.action.player == 0)
    cut_short = game.at(worst.entry + 1)
    cut_short.end(0)
    assert worst in bots.review(cut_short, worst=1).mistakes


def test_a_loss_that_new_deals_do_not_confirm_is_not_blamed(blunder, monkeypatch):
    def only_at_first(catalog, view, actions, bot, draws, deals):
        gain = 0.3 if deals == _DEALS_TO_FIND else 0.0
        return [[0.4] * deals] + [[0.4 + gain] * deals for _ in actions[1:]]

    monkeypatch.setattr("dotarules_bots._review.chances_after", only_at_first)
    assert bots.review(blunder[0]).mistakes == ()


def test_the_steps_of_a_review_lead_to_it_through_corrections_and_saves():
    game = played(2).at(12)
    game.adjust(FOE, life=1)
    game.apply(dr.Resign(1))
    steps = list(bots.review_in_steps(dr.loads(dr.dumps(game), dr.Game), worst=1))
    assert [x.progress for x in steps] == sorted([x.progress for x in steps])
    assert steps[-1] == bots.review(game, worst=1)
    assert steps[-1].chances[13] > steps[-1].chances[12] + 0.1
