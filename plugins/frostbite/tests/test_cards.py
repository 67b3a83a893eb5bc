"""One scenario for each card. A dummy has 100 life, 5 attack and no defenses."""

import dotarules as dr
from dotarules.testing import Placed, Scenario

CATALOG = dr.load_catalog(["frostbite"])
STR, AGI, INT = Scenario.allies
FOES = Scenario.enemies
FOE = FOES[0]
#: An enemy with 6 attack, and a magic defense that pure damage must pass.
WARDED = Placed("frostbite:axe", life=50)


def knowing(ability, *enemies):
    """The ability's hero, with 30 life and 20 mana."""
    hero = Placed(f"frostbite:{ability.split('/')[0]}", life=30, learned=[f"frostbite:{ability}"])
    return Scenario(CATALOG, [hero], enemies)


def casting(ability, target=None, rolls=(), enemies=()):
    s = knowing(ability, *enemies)
    caster = next(slot for slot in s.allies if s[slot].card.startswith("frostbite:"))
    s.play(dr.Cast(caster, f"frostbite:{ability}", target), rolls)
    return s


def holding(item, *enemies):
    holder = Placed("dummy:strength", life=30, items=[f"frostbite:{item}"])
    return Scenario(CATALOG, [holder], enemies)


def playing(rune, target, rolls=()):
    s = Scenario(CATALOG, decks=([f"frostbite:{rune}"], []))
    s.play(dr.PlayRune(0, f"frostbite:{rune}", target), rolls)
    return s


def theirs(s, stat):
    return [getattr(s[foe], stat) for foe in FOES]


def test_berserkers_call():
    s = casting("axe/berserkers_call")
    for foe in FOES:
        s.play(dr.Attack(foe, STR), [3])
    assert s[STR].life == 30 - 3 * (5 + 3 - (3 + 4))


def test_battle_hunger():
    s = casting("axe/battle_hunger", FOE)
    s.skip_to(dr.Phase.RUNE, round=8)
    assert s[FOE].life == 100 - 3 * 3


def test_counter_helix():
    s = knowing("axe/counter_helix")
    s.play(dr.Attack(FOE, STR), [1, 2])
    assert theirs(s, "life") == [100 - 2] * 3


def test_culling_blade():
    s = casting("axe/culling_blade", FOE, enemies=[Placed("dummy:strength", life=18)])
    assert not s[FOE].alive
    s.play(dr.Cast(STR, "frostbite:axe/culling_blade", FOES[1]))
    assert (s.game.round, s[FOES[1]].life) == (5, 100 - (1 + 10))


def test_meat_hook():
    s = casting("pudge/meat_hook", FOE, rolls=[4])
    assert s[FOE].life == 100 - (1 + 10)


def test_rot():
    s = casting("pudge/rot")
    assert theirs(s, "life") == [100 - (1 + 3)] * 3
    assert (s[STR].life, s[STR].mana) == (30 - (1 + 4 - 2), 20)


def test_flesh_heap():
    s = knowing("pudge/flesh_heap", Placed("dummy:strength", life=1))
    s.play(dr.Attack(AGI, FOE), [1])
    assert (s[STR].life, s[STR].attack) == (30 + 4, 6 + 2)


def test_dismember():
    s = casting("pudge/dismember", FOE)
    assert (s[FOE].life, s[STR].life) == (100 - (1 + 4), 30 + 4)
    s.skip_to(dr.Phase.ATTACKS, player=1)
    assert s.game.check(dr.Attack(FOE, STR)).code == "disabled"


def test_earthshock():
    s = casting("ursa/earthshock", enemies=[WARDED])
    assert theirs(s, "life") == [50 - (1 + 1), 100 - (1 + 1), 100 - (1 + 1)]


def test_overpower():
    s = casting("ursa/overpower")
    s.play(dr.Attack(AGI, FOE), [1])
    assert s[FOE].life == 100 - (7 + 1) - 7


def test_fury_swipes():
    s = knowing("ursa/fury_swipes")
    for _ in range(5):
        s.play(dr.Attack(AGI, FOE), [1])
        s.skip_to(dr.Phase.RUNE)
    assert s[FOE].life == 100 - 5 * (7 + 1) - (0 + 3 + 6 + 9 + 9)


def test_enrage():
    s = casting("ursa/enrage")
    s.play(dr.Attack(FOE, AGI), [3])
    assert s[AGI].life == 30 - (5 + 3 - 3) + 5 * 80 // 100


def test_frost_arrows():
    s = knowing("drow_ranger/frost_arrows")
    s.play(dr.Attack(AGI, FOE), [1])
    s.play(dr.Attack(FOE, STR), [1])
    assert s[STR].life == 100 - (5 - 3 + 1)


def test_gust():
    axe = Placed("frostbite:axe", life=30, learned=["frostbite:axe/battle_hunger"])
    s = casting("drow_ranger/gust", FOE, enemies=[axe])
    assert s[FOE].life == 30 - (1 + 5 - 1)
    assert s.game.phase is dr.Phase.ATTACKS  # Axe was given no go at casting.


def test_multishot():
    assert theirs(casting("drow_ranger/multishot"), "life") == [100 - 6 * 60 // 100] * 3


def test_marksmanship():
    s = knowing("drow_ranger/marksmanship", Placed("frostbite:axe", life=30))
    s.play(dr.Attack(AGI, FOE), [1, 4])
    assert (s[FOE].life, s[STR].attack) == (30 - (6 + 1 + 1), 5 + 1)
    s.skip_to(dr.Phase.RUNE)
    s.play(dr.Attack(AGI, FOE), [1, 5])
    assert s[FOE].life == 22 - (6 + 1 + 1 - 3)


def test_telekinesis():
    s = casting("rubick/telekinesis", FOE)
    assert theirs(s, "life") == [100, 100 - (2 + 1), 100 - (2 + 1)]
    s.skip_to(dr.Phase.ATTACKS, player=1)
    assert s.game.check(dr.Attack(FOE, STR)).code == "disabled"


def test_fade_bolt():
    s = casting("rubick/fade_bolt", FOE)
    assert (s[FOE].life, s[FOE].attack) == (100 - (2 + 5), 5 - 2)


def test_arcane_supremacy():
    assert knowing("rubick/arcane_supremacy")[INT].magic_attack == 2 + 4


def test_spell_steal():
    hook = "frostbite:pudge/meat_hook"
    s = knowing("rubick/spell_steal", Placed("frostbite:pudge", life=30, learned=[hook]))
    s.play(dr.Cast(FOE, hook, STR), [1])
    s.play(dr.Cast(INT, "frostbite:rubick/spell_steal", FOE))
    s.play(dr.Cast(INT, hook, FOE), [1])
    assert s[FOE].life == 30 - (2 + 4 - 2) - (2 + 10)


def test_crystal_nova():
    s = casting("crystal_maiden/crystal_nova")
    assert (theirs(s, "life"), theirs(s, "attack")) == ([100 - (2 + 1)] * 3, [5 - 1] * 3)


def test_frostbite():
    s = casting("crystal_maiden/frostbite", FOE)
    s.skip_to(dr.Phase.ATTACKS, player=1)
    assert s.game.check(dr.Attack(FOE, STR)).code == "disabled"
    s.skip_to(dr.Phase.RUNE, round=7)
    assert s[FOE].life == 100 - 2 * 3


def test_arcane_aura():
    s = knowing("crystal_maiden/arcane_aura")
    s.skip_to(dr.Phase.RUNE, round=5)
    assert (s[STR].mana, s[STR].magic_attack, s[FOE].mana) == (20 + 2 + 1, 1, 20 + 2)


def test_freezing_field():
    s = casting("crystal_maiden/freezing_field", FOE, rolls=[5])
    assert theirs(s, "life") == [100 - (2 + 5)] * 3


def test_orb_of_frost():
    s = holding("orb_of_frost")
    s.play(dr.Attack(STR, FOE), [1])
    assert (s[FOE].life, s[FOE].attack, s[STR].max_life) == (100 - (5 + 1 + 1), 5 - 1, 100 + 2)


def test_soul_ring():
    s = holding("soul_ring")
    s.play(dr.UseItem(STR, "frostbite:soul_ring"))
    assert (s[STR].life, s[STR].mana, s[STR].defense) == (30 - 1, 20 + 3, 1)


def test_maelstrom():
    s = holding("maelstrom")
    s.play(dr.Attack(STR, FOE), [1, 2])
    assert theirs(s, "life") == [100 - (5 + 2 + 1) - 5, 100 - 5, 100 - 5]


def test_urn_of_shadows():
    s = holding("urn_of_shadows")
    s.play(dr.UseItem(STR, "frostbite:urn_of_shadows", FOE))
    assert (s[FOE].life, s[STR].life, s[STR].max_life) == (100 - 4, 30 + 4, 100 + 4)


def test_eye_of_skadi():
    s = holding("eye_of_skadi")
    s.play(dr.Attack(STR, FOE), [1])
    assert (s[FOE].life, s[FOE].attack, s[STR].max_life) == (100 - (5 + 2 + 1), 5 - 2, 100 + 4)


def test_shivas_guard():
    s = holding("shivas_guard", WARDED)
    s.play(dr.UseItem(STR, "frostbite:shivas_guard"))
    assert theirs(s, "life") == [50 - 2, 100 - 2, 100 - 2]
    assert theirs(s, "attack") == [6 - 1, 5 - 1, 5 - 1]
    assert s[STR].defense == 1


def test_cold_snap():
    s = playing("cold_snap", FOE)
    s.play(dr.Attack(STR, FOE), [1])
    assert s[FOE].life == 100 - (5 + 1) - 3


def test_frost_armor():
    s = playing("frost_armor", STR)
    for _ in range(3):
        s.play(dr.Attack(FOE, STR), [1])
        s.skip_to(dr.Phase.RUNE)
    assert s[STR].life == 100 - 2 * (5 + 1 - 3) - (5 + 1)


def test_hailstorm():
    assert theirs(playing("hailstorm", None, rolls=[3, 4, 1]), "life") == [100 - 7, 100, 100 - 7]


def test_no_card_lacks_a_test():
    cards = [*CATALOG.abilities, *CATALOG.items, *CATALOG.runes]
    names = [card.removeprefix("frostbite:").split("/")[-1] for card in cards]
    assert [name for name in names if f"test_{name}" not in globals()] == []
