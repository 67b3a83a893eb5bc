"""The bots, in positions whose best action follows from the rules."""

from collections import Counter
from types import SimpleNamespace

import attrs
import pytest
from dotarules_lab import BOTS, SearchBot, simulate
from hypothesis import given, settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario, strategies

PURE = dr.DamageKind.PURE
ME, FRIEND, _ = Scenario.allies
FOE, OTHER_FOE, THIRD_FOE = Scenario.enemies
A, B = "t:me/a", "t:me/b"
IDLE = {"passives": [fx.Modify(dr.Bonus())]}


@attrs.frozen
class Strange(fx.Effect):
    """A pack's own effect, of which the bots know nothing."""

    tag = "t:strange"
    effect: fx.Effect

    def resolve(self, ctx, hero):
        ctx.run([self.effect], hero)

    def describe(self, text):
        return text.effects([self.effect])


@attrs.frozen
class Tangled(fx.Status):
    tag = "t:tangled"

    def blocks(self):
        return (fx.Block.ATTACKS,)

    def describe(self, text):
        return text.say("{hero} is tangled")


def spell(*effects, target=dr.Target.ENEMY, **fields):
    return {"effects": effects, "target": target, **fields}


def hero(id, attribute, a=IDLE, b=IDLE, **stats):
    kit = [
        dr.Ability(id=name, name=name, **fields)
        for name, fields in zip("abcd", (a, b, IDLE, IDLE), strict=True)
    ]
    stats = dr.Stats(**{"life": 100, "attack": 5, **stats})
    return dr.Hero(
        id=id, name=id, attribute=attribute, stats=stats, abilities=kit[:3], ultimate=kit[3]
    )


def catalog(a=IDLE, b=IDLE, *, items=(), runes=(), foe=None):
    heroes = [
        hero("me", dr.Attribute.STRENGTH, a, b),
        hero("foe", dr.Attribute.AGILITY, **foe or {}),
    ]
    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: heroes),
        dotarules_items=dr.hookimpl(lambda: list(items)),
        dotarules_runes=dr.hookimpl(lambda: list(runes)),
        dotarules_effects=dr.hookimpl(lambda: [Strange, Tangled]),
    )
    return dr.load_catalog([], plugins={"t": pack})


def choice(cards, allies=(), enemies=("t:foe",), *, bot="greedy", **setup):
    allies = [Placed("t:me", learned=[A, B], mana=5), *allies]
    game = Scenario(cards, allies, enemies, **{"phase": dr.Phase.ABILITIES, **setup}).game
    return BOTS[bot](game.catalog, 0).choose(game.view(0))


def test_greedy_finishes_a_hero_off():
    cards = catalog(spell(fx.Damage(6)))
    assert choice(cards, enemies=[Placed("t:foe", life=6)]) == dr.Cast(ME, A, OTHER_FOE)


def test_greedy_takes_pure_damage_against_a_high_magic_defense():
    cards = catalog(spell(fx.Damage(9)), spell(fx.Damage(7, PURE)), foe={"magic_defense": 8})
    assert choice(cards, enemies=[Placed("t:foe", life=7)]) == dr.Cast(ME, B, OTHER_FOE)


def test_greedy_weighs_a_card_by_its_chance():
    cards = catalog(spell(fx.Damage(12), chance=1), spell(fx.Damage(6)))
    assert choice(cards).ability == B


def test_greedy_counts_every_hero_that_a_card_reaches():
    cards = catalog(spell(fx.Damage(6)), spell(fx.Damage(4), target=dr.Target.ALL_ENEMIES))
    assert choice(cards) == dr.Cast(ME, B)


def test_greedy_heals_the_wounded_and_otherwise_keeps_its_mana():
    cards = catalog(spell(fx.Heal(8), target=dr.Target.ANY, cost=3))
    enemies = [Placed("t:foe", life=5)]
    assert choice(cards, [Placed("dummy:agility", life=20)], enemies) == dr.Cast(ME, A, FRIEND)
    assert choice(cards, [], enemies) == dr.Pass(0)


@pytest.mark.parametrize("status", [fx.Stun(), fx.Disarm(), Tangled()])
def test_greedy_disables_the_hardest_hitter(status):
    cards = catalog(spell(fx.Apply(status), target=dr.Target.ANY), foe={"attack": 20})
    assert choice(cards) == dr.Cast(ME, A, OTHER_FOE)


@pytest.mark.parametrize(
    ("status", "side"),
    [
        (fx.Aura(fx.Modify(dr.Bonus(attack=1))), 0),
        (fx.Aura(fx.Modify(dr.Bonus(attack=-1)), dr.Target.ALL_ENEMIES), 0),
        (fx.Cleave(50), 0),
        (fx.Critical(3, 4), 0),
        (fx.EachRound([fx.Heal(2)]), 0),
        (fx.Evasion(3), 0),
        (fx.Invisible(), 0),
        (fx.Lifesteal(50), 0),
        (fx.Modify(dr.Bonus(defense=2)), 0),
        (fx.OnAttacked([fx.Damage(2)]), 0),
        (fx.OnHit([fx.Damage(2)]), 0),
        (fx.OnKill([fx.Heal(5)]), 0),
        (fx.Reflect(50), 0),
        (fx.Shield(5), 0),
        (fx.EachRound([fx.Damage(2)]), 1),
        (fx.Modify(dr.Bonus(attack=-2)), 1),
        (fx.OnDamaged([fx.Damage(2)]), 1),
        (fx.Taunt(), 1),
    ],
)
def test_greedy_gives_boons_to_allies_and_banes_to_enemies(status, side):
    cards = catalog(spell(fx.Apply(status), target=dr.Target.ANY))
    assert choice(cards).target.player == side


def test_greedy_keeps_a_rescue_for_a_hero_that_is_about_to_fall():
    cards = catalog(spell(fx.Apply(fx.CheatDeath(10)), target=dr.Target.ALLY))
    assert choice(cards) == dr.Pass(0)
    assert choice(cards, [Placed("dummy:agility", life=3)]) == dr.Cast(ME, A, FRIEND)


def test_greedy_dispels_the_ally_that_is_poisoned():
    poison = spell(fx.Apply(fx.EachRound([fx.Damage(5, PURE)]), rounds=3))
    cards = catalog(spell(fx.Dispel(), target=dr.Target.ALLY), foe={"a": poison})
    sides = [Placed("t:me", learned=[A])], [Placed("t:foe", learned=["t:foe/a"])]
    game = Scenario(cards, *sides, phase=dr.Phase.ABILITIES, starter=1).game
    game.apply(dr.Cast(OTHER_FOE, "t:foe/a", FRIEND))
    assert BOTS["greedy"](game.catalog, 0).choose(game.view(0)) == dr.Cast(ME, A, FRIEND)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_finds_out_what_an_unknown_effect_does(bot):
    allies, enemies = [Placed("dummy:agility", life=5)], [Placed("t:foe", life=30)]
    harm = catalog(spell(Strange(fx.Damage(30)), target=dr.Target.ANY))
    assert choice(harm, allies, enemies, bot=bot) == dr.Cast(ME, A, OTHER_FOE)
    cure = catalog(spell(Strange(fx.Heal(30)), target=dr.Target.ANY))
    assert choice(cure, allies, enemies, bot=bot) == dr.Cast(ME, A, FRIEND)


def test_greedy_follows_the_house_rules():
    # 5 - 0 beats nothing, unless no damage can be less than 9: then three victims beat one.
    cards = catalog(spell(fx.Damage(5)), spell(fx.Damage(0), target=dr.Target.ALL_ENEMIES))
    assert choice(cards).ability == A
    assert choice(cards, house_rules=dr.HouseRules(min_damage=9)).ability == B


def test_greedy_gives_a_hero_the_item_of_its_attribute():
    items = [dr.Item(id=one, name=one, tier=1, bonus=dr.Bonus(**{one: 3})) for one in dr.Attribute]
    game = Scenario(catalog(items=items), phase=dr.Phase.EQUIP).game
    bot = BOTS["greedy"](game.catalog, 0)
    while 0 in game.to_act:
        game.apply(bot.choose(game.view(0)))
    assert {action.hero.attribute: action.item for action in game.view(0).sealed} == {
        one: f"t:{one}" for one in dr.Attribute
    }


def test_greedy_attacks_the_hero_that_it_can_hit():
    cards = catalog(foe={"a": {"passives": [fx.Evasion(6)]}})
    enemies = [Placed("t:foe", life=1, learned=["t:foe/a"]), Placed("dummy:strength", life=50)]
    assert choice(cards, enemies=enemies, phase=dr.Phase.ATTACKS).target == FOE


def test_search_sees_that_a_rune_would_mark_the_victim_of_its_spell():
    # The spell defeats the foe, but only if the rune has not chosen it first (rule 6.1).
    dart = dr.Rune(id="dart", name="Dart", target=dr.Target.ENEMY, effects=[fx.Damage(2)])
    cards = catalog(spell(fx.Damage(40)), runes=[dart], foe={"attack": 20})
    position = {"enemies": [Placed("t:foe", life=40)], "decks": (["t:dart"], [])}
    assert choice(cards, phase=dr.Phase.RUNE, **position).target == OTHER_FOE
    assert choice(cards, phase=dr.Phase.RUNE, bot="search", **position).target in (FOE, THIRD_FOE)


@pytest.mark.parametrize("budget", [4, 9, 40])
def test_search_spends_its_budget_and_no_more(budget, monkeypatch):
    copies, copy = [], dr.Game.copy
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    monkeypatch.setattr(dr.Game, "copy", lambda self: copies.append(self) or copy(self))
    SearchBot(game.catalog, 0, simulations=budget).choose(game.view(0))
    assert budget - 4 < len(copies) <= budget


def test_search_refuses_a_budget_too_small_to_compare_actions():
    with pytest.raises(ValueError, match="simulations must be from 4"):
        SearchBot(catalog(), 0, simulations=3)


def test_random_takes_each_action_about_as_often():
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    bot, view = BOTS["random"](game.catalog, 1), game.view(0)
    counts = Counter(bot.choose(view) for _ in range(900))
    # Nine attacks: 100 each, with a standard deviation under 10.
    assert len(counts) == 9
    assert all(60 < count < 140 for count in counts.values())


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_refuses_a_view_with_nothing_to_do(name):
    game = Scenario(catalog(), phase=dr.Phase.ATTACKS).game
    with pytest.raises(ValueError, match="not to act"):
        BOTS[name](game.catalog, 0).choose(game.view(1))


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("track_hands", [True, False])
def test_a_seed_decides_a_bots_play(name, track_hands):
    def history(seed):
        rules = dr.HouseRules(max_rounds=2)
        game = dr.Game(base, seed=1, house_rules=rules, track_hands=track_hands)
        bot = BOTS[name](base, seed)
        while game.outcome is None:
            game.apply(bot.choose(game.view(game.to_act[0])))
        return game.history

    base = dr.load_catalog(["base"])
    assert history(5) == history(5) != history(-5)


def test_greedy_beats_random():
    results = simulate(dr.load_catalog(["base"]), ["greedy", "random"], games=40, jobs=1)
    assert results.wins[0] >= 0.85 * 40


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(strategies.catalogs(), strategies.house_rules(), st.integers(0, 99))
def test_the_bots_play_legally_with_any_cards_and_house_rules(cards, house_rules, seed):
    house_rules = attrs.evolve(house_rules, max_rounds=min(house_rules.max_rounds, 7))
    game = dr.Game(cards, seed=seed, house_rules=house_rules)
    bots = BOTS["greedy"](cards, seed), SearchBot(cards, seed, simulations=4)
    while game.outcome is None:
        view = game.view(game.to_act[0])
        action = bots[view.player].choose(view)
        assert action in view.legal_actions
        game.apply(action)
