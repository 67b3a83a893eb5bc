import pytest

import dotarules as dr
from dotarules import effects as fx


def test_enfeeble(duel):
    s = duel("bane/enfeeble")
    s.use(s.foe)
    s.suffer(2)
    assert s[s.me].life == 30 - (10 - 4 - 2)


def test_brain_sap(duel):
    s = duel("bane/brain_sap")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].life) == (100 - (2 + 5), 30 + 5)


def test_nightmare_lasts_until_any_damage_even_a_triggers(duel):
    s = duel("bane/nightmare", foes=["thorns"])
    s.use(s.foe)
    assert s.stunned()[0]
    s.cast(s.enemies[1], "hush", s.friend)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - 1, False)


def test_fiends_grip(duel):
    s = duel("bane/fiends_grip")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.foe].mana, s.stunned()[0]) == (100 - (2 + 6), 18, True)
    s.cast(s.enemies[1], "hush", s.me)
    assert not s.stunned()[0]


def test_frost_blast(duel):
    s = duel("lich/frost_blast")
    s.use(s.foe)
    assert s.lives() == [100 - (3 + 6 - 1), 100, 100]


def test_frost_shield(duel):
    s = duel("lich/frost_shield")
    s.use(s.me)
    s.suffer(1)
    assert s[s.me].life == 30 - (7 - 7 * 60 // 100)


def test_sinister_gaze(duel):
    s = duel("lich/sinister_gaze")
    s.use(s.foe)
    assert (s[s.foe].blocks, s[s.foe].mana, s[s.me].mana) == ((fx.Block.CASTS,), 18, 20 - 2 + 1)


def test_chain_frost_bounces_by_the_die(duel):
    s = duel("lich/chain_frost")
    s.use(s.foe, 2, 1, 4)  # To the third enemy, back to the first, and to the third again.
    assert s.lives() == [100 - 2 * (3 + 4 - 1), 100, 100 - 2 * (3 + 4 - 1)]


def test_fortunes_end(duel):
    s = duel("oracle/fortunes_end")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (3 + 5 - 1)


def test_fates_edict(duel):
    s = duel("oracle/fates_edict")
    s.use(s.friend)
    s.cast(s.foe, "zap", s.friend)
    assert (s[s.friend].life, s[s.friend].blocks) == (30, (fx.Block.ATTACKS,))


def test_purifying_flames(duel):
    s = duel("oracle/purifying_flames")
    s.use(s.foe)
    s.wait(4)
    assert s[s.foe].life == 100 - (3 + 8 - 1) + 3


def test_false_promise_settles_damage_and_healing_when_it_ends(duel):
    s = duel("oracle/false_promise", life=5)
    s.use(s.me)
    s.cast(s.friend, "mend", s.me)
    s.cast(s.foe, "zap", s.me)
    assert s[s.me].life == 5
    s.wait(2)
    assert (s[s.me].life, s[s.me].values) == (5 + 10 - (11 - 3), {})


@pytest.mark.parametrize("vessel_is_first", [True, False])
def test_false_promise_and_spirit_vessel_halve_a_heal_once(duel, vessel_is_first):
    s = duel("oracle/false_promise", foe={"items": ["legends:spirit_vessel"]})
    vessel = dr.UseItem(s.foe, "legends:spirit_vessel", s.friend)
    if vessel_is_first:
        s.play(vessel)
        s.use(s.friend)
    else:
        s.use(s.friend)
        s.play(vessel)
    s.cast(s.friend, "mend", s.friend)
    s.wait(3)
    assert s[s.friend].life == 30 + 10 // 2 - 3 * 2


def test_false_promise_only_puts_a_defeat_off(duel):
    s = duel("oracle/false_promise")
    s.use(s.friend)
    s.cast(s.foe, "smite", s.friend)
    assert s[s.friend].alive
    s.wait(2)
    assert not s[s.friend].alive


def test_fatal_bonds_shares_damage_with_no_loop(duel):
    s = duel("warlock/fatal_bonds")
    s.use()
    s.cast(s.friend, "zap", s.foe)
    assert s.lives() == [100 - 10, 100 - 3, 100 - 3]


def test_fatal_bonds_spares_a_hero_that_was_freed(duel):
    s = duel("warlock/fatal_bonds")
    s.use()
    s.cast(s.foe, "purge", s.enemies[1])
    s.attack(3, by=s.friend)
    assert s.lives() == [100 - 9, 100, 100 - 9 * 30 // 100]


def test_shadow_word(duel):
    for whom, life in [("friend", 30 + 8), ("foe", 100 - 8)]:
        s = duel("warlock/shadow_word")
        s.use(getattr(s, whom))
        s.wait(3)
        assert s[getattr(s, whom)].life == life


def test_upheaval(duel):
    s = duel("warlock/upheaval")
    s.use()
    assert s[s.foe].attack == 8 - 1
    s.cast(s.foe, "hush", s.me)
    assert s[s.foe].attack == 8


def test_chaotic_offering(duel):
    s = duel("warlock/chaotic_offering")
    s.use(None, 3, 2, 3)
    assert (s.lives(), s.stunned()) == ([100 - (2 + 4 - 1)] * 3, [False, True, False])


def test_arcane_curse(duel):
    s = duel("silencer/arcane_curse")
    s.use()
    s.cast(s.foe, "hush", s.me)
    assert s.lives() == [100 - 3, 100, 100]


def test_glaives_of_wisdom_add_a_share_of_magic_attack(duel):
    s = duel("silencer/glaives_of_wisdom", "refresher_orb")
    s.attack(1)
    assert s[s.foe].life == 100 - (4 + 1 + (3 + 2) * 75 // 100 - 2)


def test_last_word(duel):
    s = duel("silencer/last_word")
    s.use(s.foe)
    s.cast(s.foe, "bash", s.friend)
    assert (s[s.foe].life, s[s.foe].mana) == (100 - (3 + 4 - 1), 20 - (4 + 3))


def test_global_silence(duel):
    s = duel("silencer/global_silence")
    s.use()
    assert [(s[x].life, s[x].blocks) for x in s.enemies] == [(96, (fx.Block.CASTS,))] * 3


def test_arcane_orb(duel):
    s = duel("outworld_destroyer/arcane_orb", mana=12)
    s.attack(1)
    assert s[s.foe].life == 100 - (4 + 1 - 2) - 12 // 5


def test_astral_imprisonment(duel):
    s = duel("outworld_destroyer/astral_imprisonment")
    s.use(s.foe)
    s.cast(s.enemies[1], "smite", s.foe)
    assert (s[s.foe].life, len(s[s.foe].blocks)) == (100 - (2 + 3 - 1), 4)


def test_essence_flux(duel):
    s = duel("outworld_destroyer/essence_flux")
    s.cast(s.me, "zap", s.foe, 3)
    assert s[s.me].mana == 20 + 3


def test_sanitys_eclipse_deals_the_difference_in_mana(duel):
    s = duel("outworld_destroyer/sanitys_eclipse", foe={"mana": 11})
    s.use()
    assert s.lives() == [100 - (2 + (20 - 4 - 11) - 1), 100, 100]


def test_quas(duel):
    s = duel("invoker/quas")
    s.wait()
    assert s[s.me].life == 30 + 2


def test_wex(duel):
    s = duel("invoker/wex")
    s.suffer(1, 1)
    assert s[s.me].life == 30


def test_exort(duel):
    s = duel("invoker/exort")
    assert s[s.me].attack == 5 + 4


def test_invoke_gives_a_choice_of_one_spare_ability(duel):
    s = duel("invoker/invoke")
    spare = {card.id for card in s.game.catalog.heroes["legends:invoker"].spare}
    assert not spare & set(s[s.me].learned)
    s.use()
    s.wait()
    assert spare < set(s[s.me].learned)
    s.use(s.foe, card="invoker/tornado")
    assert not spare & set(s[s.me].learned)


def test_sun_strike(duel):
    s = duel("invoker/sun_strike")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (2 + 16)


def test_emp(duel):
    s = duel("invoker/emp")
    s.use()
    assert [(s[x].life, s[x].mana) for x in s.enemies] == [(100 - (2 + 5 - 1), 20 - 3)] * 3


def test_tornado(duel):
    s = duel("invoker/tornado")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - (2 + 10 - 1), True)


def test_paralyzing_cask(duel):
    s = duel("witch_doctor/paralyzing_cask")
    s.use(s.foe, 3, 1, 2)
    assert (s.lives(), s.stunned()) == ([97, 97, 100], [False, True, False])


def test_voodoo_restoration(duel):
    s = duel("witch_doctor/voodoo_restoration")
    s.use()
    assert s.lives(0) == [30 + 2] * 3


def test_maledict_grows_with_the_life_lost_since_the_cast(duel):
    s = duel("witch_doctor/maledict", foe={"life": 80})
    s.use(s.foe)
    s.attack(3, by=s.friend)
    s.wait(2)
    assert s[s.foe].life == 80 - 9 - 9 // 2


def test_death_ward(duel):
    s = duel("witch_doctor/death_ward")
    s.use(None, 1, 6, 4)
    assert s.lives() == [100 - 2 * (8 - 2), 100, 100 - (8 - 2)]


def test_malefice(duel):
    s = duel("enigma/malefice")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - 2 - 2


def test_demonic_summoning(duel):
    s = duel("enigma/demonic_summoning", foe={"life": 50})
    s.use()
    s.wait(3)
    assert s.lives() == [50 - 2 * (6 - 2), 100, 100]


def test_midnight_pulse(duel):
    s = duel("enigma/midnight_pulse", foe={"life": 50})
    s.use()
    assert s.lives() == [50 - (2 + 3 - 1), 100 - (2 + 7 - 1), 100 - (2 + 7 - 1)]


def test_black_hole_holds_every_enemy(duel):
    s = duel("enigma/black_hole")
    s.use()
    s.attack(1)
    assert s.stunned() == [True] * 3


@pytest.mark.parametrize("status", [fx.Stun(), fx.Silence(), None])
def test_black_hole_ends_if_enigma_is_stunned_silenced_or_defeated(duel, status):
    s = duel("enigma/black_hole")
    s.use()
    if status is None:
        s.cast(s.friend, "smite", s.me)
    else:
        s.game.adjust(s.me, statuses=[dr.ActiveStatus(status, "partner:brute/bash", 1, s.foe)])
    assert s.stunned() == [False] * 3


def test_arctic_burn(duel):
    s = duel("winter_wyvern/arctic_burn")
    s.use()
    s.attack(1)
    assert s[s.foe].life == 96 - 96 // 10


def test_splinter_blast(duel):
    s = duel("winter_wyvern/splinter_blast")
    s.use(s.foe)
    assert s.lives() == [100, 100 - (2 + 4 - 1), 100 - (2 + 4 - 1)]


def test_cold_embrace(duel):
    s = duel("winter_wyvern/cold_embrace")
    s.use(s.me)
    s.suffer(3)
    assert (s[s.me].life, s[s.me].blocks) == (30 + 4, (fx.Block.ATTACKS,))


def test_winters_curse_has_the_victims_allies_attack_it(duel):
    s = duel("winter_wyvern/winters_curse")
    events = s.use(s.foe, 1, 3)
    assert [x.by for x in events if isinstance(x, dr.Attacked)] == list(s.enemies[1:])
    assert s.lives() == [100 - (8 + 1 - 2) - (8 + 3 - 2), 100, 100]
