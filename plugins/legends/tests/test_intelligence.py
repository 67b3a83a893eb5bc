import pytest

import dotarules as dr
from dotarules import effects as fx


def test_enfeeble(duel):
    s = duel("bane/enfeeble")
    s.use(s.foe)
    s.suffer(2)
    assert s[s.me].life == 30 - (10 - 10 * s.n("percent") // 100 - s.stats.defense)


def test_brain_sap(duel):
    s = duel("bane/brain_sap")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].life) == (100 - s.pure(s.n("damage")), 30 + s.n("heal"))


def test_nightmare_lasts_until_any_damage_even_a_triggers(duel):
    s = duel("bane/nightmare", foes=["thorns"])
    s.use(s.foe)
    assert s.stunned()[0]
    s.cast(s.enemies[1], "hush", s.friend)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - 1, False)


def test_fiends_grip(duel):
    s = duel("bane/fiends_grip")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - s.pure(s.n("damage")), True)
    assert s[s.foe].mana == 20 - s.n("burn_mana")
    s.cast(s.enemies[1], "hush", s.me)
    assert not s.stunned()[0]


def test_frost_blast(duel):
    s = duel("lich/frost_blast")
    s.use(s.foe)
    assert s.lives() == [100 - s.magic(s.n("damage")), 100, 100]


def test_frost_shield(duel):
    s = duel("lich/frost_shield")
    s.use(s.me)
    s.suffer(1)
    assert s[s.me].life == 30 - (7 - 7 * s.n("percent") // 100)


def test_sinister_gaze(duel):
    s = duel("lich/sinister_gaze")
    s.use(s.foe)
    assert (s[s.foe].blocks, s[s.foe].mana) == ((fx.Block.CASTS,), 20 - s.n("burn_mana"))
    assert s[s.me].mana == 20 - s.n("cost") + s.n("gain_mana")


def test_chain_frost_bounces_by_the_die(duel):
    s = duel("lich/chain_frost")
    s.use(s.foe, 2, 1, 4)  # To the third enemy, back to the first, and to the third again.
    bounce = s.magic(s.n("damage"))
    assert s.lives() == [100 - 2 * bounce, 100, 100 - 2 * bounce]


def test_fortunes_end(duel):
    s = duel("oracle/fortunes_end")
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("damage"))


def test_fates_edict(duel):
    s = duel("oracle/fates_edict")
    s.use(s.friend)
    s.cast(s.foe, "zap", s.friend)
    assert (s[s.friend].life, s[s.friend].blocks) == (30, (fx.Block.ATTACKS,))


def test_purifying_flames(duel):
    s = duel("oracle/purifying_flames")
    s.use(s.foe)
    s.wait(4)
    assert s[s.foe].life == 100 - s.magic(s.n("damage")) + 3 * s.n("heal")


def test_false_promise_settles_damage_and_healing_when_it_ends(duel):
    s = duel("oracle/false_promise", life=5)
    s.use(s.me)
    s.cast(s.friend, "mend", s.me)
    s.cast(s.foe, "zap", s.me)
    assert s[s.me].life == 5
    s.wait(3)
    assert s[s.me].life == 5 + 2 * 10 - (11 - 3)


def test_false_promise_and_spirit_vessel_halve_a_heal_once(duel):
    s = duel("oracle/false_promise", foe={"items": ["legends:spirit_vessel"]})
    s.play(dr.UseItem(s.foe, "legends:spirit_vessel", s.friend))
    s.use(s.friend)
    s.cast(s.friend, "mend", s.friend)
    s.wait(3)
    assert s[s.friend].life == 30 + 2 * 10 // 2 - 2 * s.n("poison", card="spirit_vessel")


def test_false_promise_only_puts_a_defeat_off(duel):
    s = duel("oracle/false_promise")
    s.use(s.friend)
    s.cast(s.foe, "smite", s.friend)
    assert s[s.friend].alive
    s.wait(3)
    assert not s[s.friend].alive


def test_fatal_bonds_shares_damage_with_no_loop(duel):
    s = duel("warlock/fatal_bonds")
    s.use()
    s.cast(s.friend, "zap", s.foe)
    assert s.lives() == [100 - 10] + [100 - 10 * s.n("percent") // 100] * 2


def test_fatal_bonds_spares_a_hero_that_was_freed(duel):
    s = duel("warlock/fatal_bonds")
    s.use()
    s.cast(s.foe, "purge", s.enemies[1])
    s.attack(3, by=s.friend)
    assert s.lives() == [100 - 9, 100, 100 - 9 * s.n("percent") // 100]


def test_shadow_word(duel):
    for whom, life, key, sign in [("friend", 30, "heal", 1), ("foe", 100, "damage", -1)]:
        s = duel("warlock/shadow_word")
        s.use(getattr(s, whom))
        s.wait(3)
        assert s[getattr(s, whom)].life == life + sign * 2 * s.n(key)


def test_upheaval(duel):
    s = duel("warlock/upheaval")
    s.use()
    assert s[s.foe].attack == 8 - s.n("slow")
    s.cast(s.foe, "hush", s.me)
    assert s[s.foe].attack == 8


def test_chaotic_offering(duel):
    s = duel("warlock/chaotic_offering")
    s.use(s.foe)
    s.skip_to(dr.Phase.ATTACKS)
    assert (s.lives(), s.stunned()) == ([100 - (s.n("damage") - 1)] * 3, [True, False, False])


def test_arcane_curse(duel):
    s = duel("silencer/arcane_curse")
    s.use()
    s.cast(s.foe, "hush", s.me)
    assert s.lives() == [100 - s.n("damage"), 100, 100]


def test_glaives_of_wisdom_add_a_share_of_magic_attack(duel):
    s = duel("silencer/glaives_of_wisdom", "refresher_orb")
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - (s.stats.magic_attack + 2) * s.n("percent") // 100


def test_last_word(duel):
    s = duel("silencer/last_word")
    s.use(s.foe)
    s.cast(s.foe, "bash", s.friend)
    assert (s[s.foe].life, s[s.foe].mana) == (100 - s.magic(s.n("damage")), 20 - (4 + s.n("by")))


def test_global_silence(duel):
    s = duel("silencer/global_silence")
    s.use()
    assert s.lives() == [100 - s.pure(s.n("damage"))] * 3
    assert [s[x].blocks for x in s.enemies] == [(fx.Block.CASTS,)] * 3


def test_arcane_orb(duel):
    s = duel("outworld_destroyer/arcane_orb", mana=12)
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - min(12 * s.n("percent") // 100, s.n("at"))


def test_astral_imprisonment(duel):
    s = duel("outworld_destroyer/astral_imprisonment")
    s.use(s.foe)
    s.cast(s.enemies[1], "smite", s.foe)
    assert (s[s.foe].life, len(s[s.foe].blocks)) == (100 - s.magic(s.n("damage")), 4)


def test_essence_flux(duel):
    s = duel("outworld_destroyer/essence_flux")
    s.cast(s.me, "zap", s.foe, 3)
    assert s[s.me].mana == 20 + s.n("gain_mana")


def test_sanitys_eclipse_deals_the_difference_in_mana(duel):
    s = duel("outworld_destroyer/sanitys_eclipse", foe={"mana": 11})
    s.use()
    gap = min(20 - s.n("cost") - 11, s.n("at"))
    assert s.lives() == [100 - s.magic(gap), 100, 100]


def test_quas(duel):
    s = duel("invoker/quas")
    s.wait()
    assert s[s.me].life == 30 + s.n("heal")


def test_wex(duel):
    s = duel("invoker/wex")
    s.suffer(1, 1)
    assert s[s.me].life == 30


def test_exort(duel):
    s = duel("invoker/exort")
    assert s[s.me].attack == s.stats.attack + s.n("attack")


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
    assert s[s.foe].life == 100 - s.pure(s.n("damage"))


def test_emp(duel):
    s = duel("invoker/emp")
    s.use()
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3
    assert [s[x].mana for x in s.enemies] == [20 - s.n("burn_mana")] * 3


def test_tornado(duel):
    s = duel("invoker/tornado")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - s.magic(s.n("damage")), True)


def test_paralyzing_cask(duel):
    s = duel("witch_doctor/paralyzing_cask")
    s.use(s.foe, 3, 1, 2)
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 2 + [100]
    assert s.stunned() == [False, True, False]


def test_voodoo_restoration(duel):
    s = duel("witch_doctor/voodoo_restoration")
    s.use()
    assert s.lives(0) == [30 + s.n("heal")] * 3


def test_maledict_grows_with_the_life_lost_since_the_round_of_the_cast(duel):
    s = duel("witch_doctor/maledict", foe={"life": 80})
    s.wait()
    s.use(s.foe)
    s.attack(3, by=s.friend)
    s.wait(2)
    assert s[s.foe].life == 80 - 9 - 9 * s.n("percent") // 100


def test_death_ward_strikes_three_times_unless_it_is_interrupted(duel):
    for strikes in (3, 0):
        s = duel("witch_doctor/death_ward")
        s.use()
        if not strikes:
            s.cast(s.foe, "hush", s.me)
        s.wait(2)
        assert sum(s.lives()) == 300 - strikes * (s.n("damage") - 2)


def test_malefice(duel):
    s = duel("enigma/malefice")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - 2 * s.n("damage")


def test_demonic_summoning_acts_until_it_is_worn_down(duel):
    s = duel("enigma/demonic_summoning", foe={"life": 50})
    s.use()
    s.wait()
    s.cast(s.foe, "zap", s.me)
    s.wait(2)
    assert s.lives() == [life - s.n("damage") for life in (50, 100, 100)]
    assert s[s.me].life == 30 - (11 - s.stats.magic_defense - s.n("summon"))


def test_midnight_pulse(duel):
    s = duel("enigma/midnight_pulse", foe={"life": 50})
    s.use()
    assert s.lives() == [x - s.magic(x * s.n("percent") // 100) for x in (50, 100, 100)]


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
    left = 100 - s.hit()
    assert s[s.foe].life == left - left * s.n("percent") // 100


def test_splinter_blast(duel):
    s = duel("winter_wyvern/splinter_blast")
    s.use(s.foe)
    assert s.lives() == [100] + [100 - s.magic(s.n("damage"))] * 2


def test_cold_embrace(duel):
    s = duel("winter_wyvern/cold_embrace")
    s.use(s.me)
    s.suffer(3)
    assert (s[s.me].life, s[s.me].blocks) == (30 + s.n("heal"), (fx.Block.ATTACKS,))


def test_winters_curse_has_the_victims_allies_attack_it(duel):
    s = duel("winter_wyvern/winters_curse")
    events = s.use(s.foe, 1, 3)
    assert [x.by for x in events if isinstance(x, dr.Attacked)] == list(s.enemies[1:])
    assert s.lives() == [100 - (8 + 1 - 2) - (8 + 3 - 2), 100, 100]
