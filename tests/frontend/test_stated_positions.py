"""What ``from_position`` refuses and accepts, and what a game keeps alive."""

import gc
import weakref
from fractions import Fraction

import pytest

import dotarules as dr
from dotarules.testing import Placed, Scenario

BASE, ALL = dr.load_catalog(["base"]), dr.load_catalog(["base", "frostbite", "legends"])
WITH_CODE = dr.load_catalog(["base", "frostbite"])
TEAM = ["base:sven", "base:viper", "base:lina"]


def stated(catalog=BASE, values=None, phase=dr.Phase.RUNE, **options):
    def placed(card):
        first = catalog.heroes[card].abilities[0].id
        return dr.HeroPosition(card=card, life=9, mana=9, learned=[first], values=values or {})

    teams = [list(map(placed, TEAM))] * 2
    return dr.Game.from_position(catalog, teams, round=1, starter=0, phase=phase, **options)


@pytest.mark.parametrize("catalog", [BASE, WITH_CODE])
@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"base:magic_wand": 3}, "did you mean 'base:magic_wand charges'"),
        ({"base:magic_wnad charges": 3}, "did you mean 'base:magic_wand charges'"),
        ({"base:magic_wand charges": "3"}, "must be a whole number"),
        ({"base:magic_wand charges": -1}, "must be from 0"),
        ({"base:bracer counters": 3}, "no card of this game keeps"),
    ],
)
def test_a_value_that_no_card_would_read_is_refused(catalog, values, cause):
    with pytest.raises(dr.SetupError, match=rf"teams\[0\]\[0\]\.values: .*{cause}"):
        stated(catalog, values)


def test_counters_can_be_stated():
    values = {"base:magic_wand charges": 3}
    assert stated(values=values).view(0).heroes[0].values == values


@pytest.mark.parametrize("catalog", [BASE, WITH_CODE])
def test_loading_a_pack_changes_no_check(catalog):
    deck = list(BASE.runes)[:7]
    with pytest.raises(dr.SetupError, match="hand_size must be 3, not 7"):
        stated(catalog, hands=[deck, deck[:3]])


def test_the_starter_has_had_its_rune_when_it_is_the_others_go():
    game = stated(turn=1, house_rules=dr.HouseRules(alternation="action"))
    game.apply(dr.Pass(1))
    assert game.phase is not dr.Phase.RUNE


@pytest.mark.parametrize(("finished", "next_go"), [(None, (0,)), ([0], (1,))])
def test_who_has_finished_can_be_stated(finished, next_go):
    rules = dr.HouseRules(alternation="action")
    game = stated(phase=dr.Phase.ATTACKS, turn=1, finished=finished, house_rules=rules)
    game.apply(game.legal_actions(1)[0])
    assert game.to_act == next_go


def test_a_dropped_catalog_is_freed():
    catalog = dr.load_catalog(["base"])
    game = dr.Game(catalog, [TEAM, TEAM], seed=1)
    dr.Game.from_view(catalog, game.view(0))
    assert dr.describe(catalog.heroes["base:sven"], "es", catalog=catalog)
    assert game.describe(game.events(0)[0])
    assert dr.dumps(game)
    gone = weakref.ref(catalog)
    del catalog, game
    gc.collect()
    assert gone() is None


def test_an_action_with_very_many_dice_has_a_forecast():
    spectre = ALL.heroes["legends:spectre"]
    items = [card for card in ALL.items if card.endswith((":maelstrom", ":crystalys"))]
    enemies = [Placed(card, items=["base:butterfly"]) for card in TEAM]
    allies = [Placed(spectre.id, learned=[spectre.ultimate.id], items=items)]
    game = Scenario(ALL, allies, enemies, phase=dr.Phase.ABILITIES).game
    haunt = next(x for x in game.legal_actions(0) if isinstance(x, dr.Cast))
    with pytest.raises(dr.TooManyBranches):
        game.odds(haunt)
    forecasts = game.forecast(haunt)
    assert len(forecasts) == 3
    for forecast in forecasts.values():
        assert forecast.exact
        assert sum(chance for _, chance in forecast.chances) == 1


def test_past_the_limit_a_forecast_is_an_estimate():
    from rules.table import A, X, cast, hero, pure, scene, spell

    dice = dr.effects.Repeat(12, [pure(dr.effects.Die())])
    s = scene({A: hero(spell(dice))}, phase=dr.Phase.ABILITIES)
    forecast = s.game.forecast(cast(A, X))[X]
    assert not forecast.exact
    assert abs(forecast.mean + 12 * Fraction(7, 2)) < Fraction(1, 2)
