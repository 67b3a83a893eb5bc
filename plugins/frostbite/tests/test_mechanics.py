"""The awkward corners of the custom classes."""

import pytest
from dotarules_frostbite.mechanics import Endure, Execute, Harvest, Pierce, Wounds

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

STR, AGI, INT = Scenario.allies
FOE, FOE_AGI, FOE_INT = Scenario.enemies
CULL, HUNGER = "frostbite:axe/culling_blade", "frostbite:axe/battle_hunger"
HOOK, BOLT = "frostbite:pudge/meat_hook", "frostbite:rubick/fade_bolt"
STEAL, SWIPES = "frostbite:rubick/spell_steal", "frostbite:ursa/fury_swipes"


class Props:
    @dr.hookimpl
    def dotarules_items(self):
        return [
            dr.Item(id="aegis", name="Aegis", tier=1, passives=[fx.CheatDeath(5)]),
            dr.Item(id="veil", name="Veil", tier=1, passives=[fx.Evasion(3)]),
        ]

    @dr.hookimpl
    def dotarules_runes(self):
        ward = [fx.Apply(fx.Shield(50), rounds=2), fx.Apply(fx.CheatDeath(), rounds=2)]
        return [dr.Rune(id="ward", name="Ward", target=dr.Target.ALL_ALLIES, effects=ward)]


CATALOG = dr.load_catalog(["frostbite"], plugins={"props": Props()})


def hero(*abilities, **options):
    return Placed(abilities[0].split("/")[0], learned=abilities, **options)


def dummy(life, *items, attribute="strength"):
    return Placed(f"dummy:{attribute}", life=life, items=items)


def test_execute_only_wounds_a_hero_one_life_above_the_line():
    s = Scenario(CATALOG, [hero(CULL)], [dummy(19)])
    s.play(dr.Cast(STR, CULL, FOE))
    assert (s[FOE].life, s[STR].cooldowns) == (19 - (1 + 10), {CULL: 6})


def test_execute_goes_through_applied_shields_and_rescues():
    s = Scenario(CATALOG, [hero(CULL)], [dummy(18)], decks=([], ["props:ward"]))
    s.play(dr.PlayRune(1, "props:ward"))
    s.play(dr.Cast(STR, CULL, FOE))
    assert not s[FOE].alive


def test_cooldown_stays_when_the_victim_cheats_death():
    s = Scenario(CATALOG, [hero(CULL)], [dummy(18, "props:aegis")])
    s.play(dr.Cast(STR, CULL, FOE))
    assert (s[FOE].life, s[STR].cooldowns) == (5, {CULL: 6})


def test_cooldown_stays_when_an_attack_makes_the_kill():
    s = Scenario(CATALOG, [hero(CULL)], [dummy(1)])
    s.play(dr.Cast(STR, CULL, FOE_AGI))
    s.play(dr.Attack(STR, FOE), [1])
    assert (s[FOE].alive, s[STR].cooldowns) == (False, {CULL: 6})


def test_wounds_close_when_the_bearer_turns_to_another_victim():
    s = Scenario(CATALOG, [hero(SWIPES)])
    for victim in (FOE, FOE, FOE_AGI, FOE):
        s.play(dr.Attack(AGI, victim), [1])
        s.skip_to(dr.Phase.RUNE)
    assert (s[FOE].life, s[FOE_AGI].life) == (100 - 8 - (8 + 3) - 8, 100 - 8)


def test_a_miss_neither_adds_a_wound_nor_closes_one():
    s = Scenario(CATALOG, [hero(SWIPES)], [dummy(100, "props:veil")])
    for evasion in (4, 3, 4):
        s.play(dr.Attack(AGI, FOE), [1, evasion])
        s.skip_to(dr.Phase.RUNE)
    assert s[FOE].life == 100 - 8 - 0 - (8 + 3)


def test_an_ability_neither_adds_wounds_nor_gains_from_them():
    shock = "frostbite:ursa/earthshock"
    s = Scenario(CATALOG, [hero(SWIPES, shock)])
    s.play(dr.Attack(AGI, FOE), [1])
    s.play(dr.Cast(AGI, shock))
    assert (s[FOE].life, s[FOE].values) == (100 - 8 - (1 + 1), {SWIPES: 1})


def test_harvest_counts_allies_and_heroes_that_fall_together():
    shock = "frostbite:ursa/earthshock"
    allies = [
        hero("frostbite:pudge/flesh_heap", life=30),
        hero(shock),
        dummy(1, attribute=INT.attribute),
    ]
    s = Scenario(CATALOG, allies, [dummy(1), dummy(1, attribute="agility")])
    s.play(dr.Cast(AGI, shock))
    s.play(dr.Attack(FOE_INT, INT), [1])
    assert (s[STR].life, s[STR].attack) == (30 + 3 * 4, 6 + 3 * 2)


def test_nothing_is_stolen_from_a_hero_whose_only_cast_failed():
    s = Scenario(CATALOG, [hero(STEAL)], [hero(HOOK)], starter=1)
    s.play(dr.Cast(FOE, HOOK, STR), [6])
    s.play(dr.Cast(INT, STEAL, FOE))
    assert s[INT].learned == (STEAL,)


def test_new_loot_replaces_the_old_even_in_a_reloaded_game():
    s = Scenario(CATALOG, [hero(STEAL)], [hero(HUNGER, CULL)], starter=1)
    s.play(dr.Cast(FOE, HUNGER, STR))
    s.play(dr.Cast(INT, STEAL, FOE))
    s.play(dr.Cast(INT, HUNGER, FOE_AGI))
    s.game = dr.loads(dr.dumps(s.game), dr.Game, catalog=CATALOG)
    s.play(dr.Cast(FOE, CULL, STR))
    s.play(dr.Cast(INT, STEAL, FOE))
    assert s[INT].learned == (STEAL, CULL)
    assert dr.loads(dr.dumps(s.game), dr.Game, catalog=CATALOG).view(0) == s.game.view(0)


@pytest.mark.parametrize("own", [STEAL, BOLT])
def test_a_thief_keeps_its_loot_and_its_own_abilities_when_it_robs_its_twin(own):
    rubick = hero(STEAL, BOLT)
    s = Scenario(CATALOG, [rubick], [hero(HUNGER), rubick], starter=1)
    s.play(dr.Cast(FOE, HUNGER, STR))
    s.play(dr.Cast(FOE_INT, own, AGI))
    s.play(dr.Cast(INT, STEAL, FOE))
    s.skip_to(dr.Phase.RUNE, round=6)
    s.play(dr.Cast(INT, STEAL, FOE_INT))
    assert s[INT].learned == (STEAL, BOLT, HUNGER)


def test_a_stolen_execute_resets_for_the_thief_and_not_for_its_owner():
    s = Scenario(CATALOG, [hero(STEAL)], [hero(CULL), dummy(18, attribute="agility")], starter=1)
    s.play(dr.Cast(FOE, CULL, STR))
    s.play(dr.Cast(INT, STEAL, FOE))
    s.play(dr.Cast(INT, CULL, FOE_AGI))
    assert not s[FOE_AGI].alive
    assert (s[INT].cooldowns, s[FOE].cooldowns) == ({STEAL: 6}, {CULL: 6})


@pytest.mark.parametrize(
    ("build", "field"),
    [
        (lambda: Execute(0), "at_most"),
        (lambda: Execute(5, otherwise=[fx.Stun()]), "otherwise"),
        (lambda: Wounds(extra="2", limit=3), "extra"),
        (lambda: Harvest(3), "each"),
        (lambda: Pierce(7), "chance"),
        (lambda: Endure(101), "percent"),
    ],
)
def test_a_bad_field_is_named(build, field):
    with pytest.raises((TypeError, ValueError), match=field):
        build()
