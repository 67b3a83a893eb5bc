"""More Intelligence heroes. Damage that a status deals has no magic attack in it (rule 7.3)."""

import pytest

import dotarules as dr
from dotarules.effects import Block


@pytest.mark.parametrize("moves", [False, True])
def test_cold_feet_freezes_a_hero_that_uses_no_item(duel, moves):
    s = duel("ancient_apparition/cold_feet", foe={"items": ["legends:refresher_orb"]})
    s.use(s.foe)
    if moves:
        s.play(dr.UseItem(s.foe, "legends:refresher_orb"))
    before = s[s.foe].life
    s.skip_to(dr.Phase.ABILITIES, round=5)
    expected = (0, False) if moves else (s.n("damage") - 1, True)
    assert (before - s[s.foe].life, s.stunned()[0]) == expected


def test_ice_vortex(duel):
    s = duel("ancient_apparition/ice_vortex")
    s.use()
    assert [(s[x].attack, s[x].magic_defense) for x in s.enemies] == [(8 - s.n("slow"), 0)] * 3


def test_chilling_touch_needs_mana(duel):
    for mana in (0, 1):
        s = duel("ancient_apparition/chilling_touch", mana=mana)
        s.attack(1)
        assert (s[s.foe].life, s[s.me].mana) == (100 - s.hit() - mana * (s.n("damage") - 1), 0)


def test_ice_blast_stops_healing_and_shatters_the_weak(duel):
    s = duel("ancient_apparition/ice_blast")
    for spare in (0, 1):
        left = s.n("if_life") + spare
        s = duel("ancient_apparition/ice_blast", foe={"life": left + s.magic(s.n("damage"))})
        s.use(s.foe)
        s.cast(s.foe, "mend", s.foe)
        s.wait()
        assert s[s.foe].life == left * spare


def test_sticky_napalm_adds_up(duel):
    s = duel("batrider/sticky_napalm")
    s.use()
    s.wait(2)
    s.use()
    s.attack(1)
    assert s.lives() == [100 - s.hit() - 2, 100, 100]


def test_flamebreak(duel):
    s = duel("batrider/flamebreak")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - 2 * (s.n("burn") - 1) - s.n("exposed")


def test_firefly(duel):
    s = duel("batrider/firefly")
    s.use()
    s.suffer(1, 1)
    s.wait(3)
    assert (s[s.me].life, s.lives()) == (30, [100 - 2 * (s.n("damage") - 1)] * 3)


def test_flaming_lasso_drags_its_victim_to_the_strongest_ally(duel):
    s = duel("batrider/flaming_lasso")
    s.use(s.foe, 2)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - (8 + 2 - 2), True)


def test_penitence(duel):
    s = duel("chen/penitence")
    s.use(s.foe)
    s.cast(s.foe, "hush", s.friend)
    s.attack(1)
    assert (s[s.foe].life, s[s.foe].attack) == (100 - s.hit() - s.n("by"), 8 - s.n("slow"))


def test_holy_persuasion_takes_a_fighter_or_a_healer(duel):
    s = duel("chen/holy_persuasion", life=10)
    s.use(mode="centaur")
    s.wait()
    assert (s[s.foe].life, s[s.me].life) == (100 - (s.n("damage") - 2), 10)
    s = duel("chen/holy_persuasion", life=10)
    s.use(mode="troll")
    s.wait()
    assert (s[s.foe].life, s[s.me].life) == (100, 10 + s.n("heal"))


def test_divine_favor(duel):
    s = duel("chen/divine_favor", life=40)
    s.wait()
    assert [s[x].defense for x in s.allies] == [2 + s.n("defense"), 2, s.stats.defense]


def test_hand_of_god(duel):
    s = duel("chen/hand_of_god")
    s.use()
    assert s.lives(0) == [30 + s.n("heal")] * 3


def test_vacuum(duel):
    s = duel("dark_seer/vacuum")
    s.use()
    s.attack(1)
    left = 100 - s.magic(s.n("damage"))
    assert s.lives() == [left - s.hit() - s.n("exposed"), left, left]


def test_ion_shell_burns_both_victim_and_attacker(duel):
    s = duel("dark_seer/ion_shell")
    s.use(s.friend)
    s.attack(1, by=s.friend)
    s.attack(1, by=s.enemies[1], victim=s.friend)
    assert s.lives() == [100 - 7 - (s.n("damage") - 1), 100 - (s.n("damage", 1) - 1), 100]


def test_surge(duel):
    s = duel("dark_seer/surge")
    slow = s.game.catalog.abilities["legends:terrorblade/reflection"].effects[1].status
    held = dr.ActiveStatus(slow, "legends:terrorblade/reflection", 1, s.foe)
    s.game.adjust(s.friend, statuses=[held])
    s.use(s.friend)
    assert s.has(s.friend) == {"haste": s.n("haste")}


def test_wall_of_replica(duel):
    s = duel("dark_seer/wall_of_replica")
    s.use()
    s.wait(3)
    assert s.lives() == [100 - 2 * (8 * s.n("percent") // 100)] * 3


def test_bramble_maze(duel):
    s = duel("dark_willow/bramble_maze")
    s.use()
    s.suffer(1, 2)
    s.attack(1, 3, by=s.enemies[1], victim=s.friend)
    assert s.lives() == [100 - (s.n("damage") - 1), 100, 100]
    assert [Block.ATTACKS in s[x].blocks for x in s.enemies] == [True, False, False]


def test_shadow_realm(duel):
    s = duel("dark_willow/shadow_realm")
    s.use()
    assert (s[s.me].blocks, s[s.foe].life) == ((Block.BEING_CHOSEN,), 100)
    s.wait(2)
    assert s.lives() == [100 - (s.n("damage") - 1), 100, 100]


def test_cursed_crown(duel):
    s = duel("dark_willow/cursed_crown")
    s.use(s.foe)
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s.stunned() == [False] * 3
    s.skip_to(dr.Phase.ABILITIES, round=6)
    assert (s.stunned()[0], sum(s.stunned())) == (True, 2)


def test_jex_brings_bedlam_or_terror(duel):
    s = duel("dark_willow/jex")
    s.use(s.foe, mode="bedlam")
    assert s[s.foe].life == 100 - 3 * s.magic(5)
    s.wait(2)
    s.use(mode="terrorize")
    assert [s[x].blocks for x in s.enemies] == [(Block.ATTACKS,)] * 3
    s.wait(2)
    assert [s[x].blocks for x in s.enemies] == [()] * 3


def test_crypt_swarm_needs_no_rest(duel):
    s = duel("death_prophet/crypt_swarm")
    s.use()
    s.wait()
    s.use()
    assert s.lives() == [100 - 2 * s.magic(s.n("damage"))] * 3


def test_silence(duel):
    s = duel("death_prophet/silence")
    s.use(s.foe, 2)
    assert [s[x].blocks for x in s.enemies] == [(Block.CASTS,), (), (Block.CASTS,)]


def test_spirit_siphon(duel):
    s = duel("death_prophet/spirit_siphon")
    s.use(s.foe)
    s.wait(3)
    assert (s[s.foe].life, s[s.me].life) == (100 - 2 * (s.n("damage") - 1), 30 + 2 * s.n("heal"))


def test_exorcism_heals_when_the_spirits_return(duel):
    s = duel("death_prophet/exorcism")
    s.use()
    s.wait(2)
    assert (s.lives(), s[s.me].life) == ([100 - 2 * (s.n("damage") - 2)] * 3, 30)
    s.wait()
    assert s[s.me].life == 30 + s.n("heal")


def test_thunder_strike(duel):
    s = duel("disruptor/thunder_strike", foes=["blur"])
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - 3 * s.magic(s.n("damage")) - s.hit()


def test_glimpse(duel):
    s = duel("disruptor/glimpse")
    s.use(s.foe, 4)
    assert s[s.foe].cooldowns["partner:brute/zap"] == 4 + 2
    assert s.has(s.foe) == {"exposed": s.n("exposed")}


def test_kinetic_field(duel):
    s = duel("disruptor/kinetic_field")
    s.use(None, 3, 4, 1)
    assert ["root" in s.has(x) for x in s.enemies] == [True, False, True]


def test_static_storm(duel):
    s = duel("disruptor/static_storm")
    s.use()
    assert [set(s[x].blocks) for x in s.enemies] == [{Block.ITEMS, Block.CASTS}] * 3
    assert s.lives() == [100] * 3
    s.wait(1)
    assert s.lives() == [100 - (5 - 1)] * 3
    s.wait(1)
    assert (s.lives(), [s[x].blocks for x in s.enemies]) == ([100 - (5 - 1)] * 3, [()] * 3)


def test_impetus(duel):
    s = duel("enchantress/impetus", life=50)
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - 50 * s.n("percent") // 100


def test_enchant(duel):
    s = duel("enchantress/enchant", foe={"items": ["legends:ghost_scepter"]})
    s.play(dr.UseItem(s.foe, "legends:ghost_scepter"))
    s.use(s.foe)
    assert s.has(s.foe) == {"slow": s.n("slow")}


def test_natures_attendants(duel):
    s = duel("enchantress/natures_attendants", life=5)
    s.use()
    s.wait(4)
    assert s.lives(0) == [30, 30, 5 + 3 * s.n("heal")]


def test_untouchable(duel):
    s = duel("enchantress/untouchable")
    s.suffer(1)
    s.wait()
    assert [s[x].attack for x in s.enemies] == [8 - s.n("slow"), 8, 8]


def test_stroke_of_fate_grows_with_the_crowd(duel):
    for third, enemies in [(100, 3), (0, 2)]:
        s = duel("grimstroke/stroke_of_fate", foe={"life": third})
        s.use(s.enemies[1])
        assert s.lives()[1] == 100 - s.magic(enemies * s.n("percent") // 100)


def test_phantoms_embrace(duel):
    s = duel("grimstroke/phantoms_embrace")
    s.use(s.foe)
    assert (s[s.foe].blocks, s[s.foe].life) == ((Block.CASTS,), 100)
    s.wait(2)
    assert s[s.foe].life == 100 - (s.n("damage") - 1)
    assert s[s.me].mana == 20 - s.n("cost") + 2 * 2 + s.n("gain_mana")


def test_ink_swell(duel):
    s = duel("grimstroke/ink_swell")
    s.use(s.friend)
    assert (s.has(s.friend), sum(s.stunned())) == ({"haste": s.n("haste")}, 0)
    s.skip_to(dr.Phase.ABILITIES, round=5)
    assert sum(s.stunned()) == 1


def test_soulbind_copies_spells_to_the_weakest_other_enemy_for_three_rounds(duel):
    s = duel("grimstroke/soulbind")
    s.game.adjust(s.enemies[2], life=50)
    s.use(s.foe)
    assert s.has(s.foe) == {"slow": 4}
    s.wait(2)
    s.cast(s.friend, "zap", s.foe)
    assert (s.has(s.foe), s.lives()) == ({}, [100 - 10, 100, 50 - 10])
    s.wait(2)
    s.cast(s.friend, "zap", s.foe)
    assert s.lives() == [100 - 20, 100, 50 - 10]


def test_dual_breath(duel):
    s = duel("jakiro/dual_breath")
    s.use()
    assert [s[x].attack for x in s.enemies] == [8 - s.n("slow")] * 3
    s.wait(2)
    assert s.lives() == [100 - (s.n("burn") - 1)] * 3


def test_ice_path_catches_the_hardest_hitter(duel):
    s = duel("jakiro/ice_path")
    s.game.adjust(s.enemies[2], items=["legends:gem_of_true_sight"])
    s.use()
    assert s.stunned() == [False, False, True]


def test_liquid_fire_burns_or_chills(duel):
    for mode, keyword in [("fire", "burn"), ("frost", "slow")]:
        s = duel("jakiro/liquid_fire")
        s.use(s.foe, mode=mode)
        assert s.has(s.foe) == {keyword: s.n(keyword)}


def test_macropyre(duel):
    s = duel("jakiro/macropyre")
    s.use()
    s.wait(5)
    assert s.lives() == [100 - 4 * (s.n("burn") - 1)] * 3


def test_illuminate(duel):
    s = duel("keeper_of_the_light/illuminate")
    s.use()
    assert s.lives() == [100] * 3
    s.wait(2)
    assert s.lives() == [100 - (s.n("damage") - 1)] * 3


def test_blinding_light(duel):
    s = duel("keeper_of_the_light/blinding_light")
    s.use()
    s.suffer(1, 2)
    s.attack(1, 3, by=s.enemies[1], victim=s.friend)
    assert (s[s.me].life, s[s.friend].life) == (30, 30 - 7)


def test_chakra_magic(duel):
    s = duel("keeper_of_the_light/chakra_magic")
    s.cast(s.friend, "zap", s.foe)
    s.use(s.friend)
    assert (s[s.friend].mana, s[s.friend].cooldowns) == (20 + s.n("gain_mana"), {})


def test_spirit_form(duel):
    s = duel("keeper_of_the_light/spirit_form")
    s.use()
    s.wait()
    s.cast(s.me, "zap", s.foe)
    assert s.lives(0) == [30 + s.n("heal")] * 3


def test_split_earth_stuns_only_a_slow_enemy(duel):
    s = duel("leshrac/split_earth", "leshrac/lightning_storm")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - s.magic(s.n("damage")), False)
    s.wait()
    s.use(s.foe, 1, card="leshrac/lightning_storm")
    s.wait()
    s.use(s.foe)
    assert s.stunned()[0]


def test_diabolic_edict(duel):
    s = duel("leshrac/diabolic_edict")
    s.use()
    s.wait(4)
    assert sum(s.lives()) == 300 - 3 * s.n("damage")


def test_lightning_storm(duel):
    s = duel("leshrac/lightning_storm")
    s.use(s.foe, 2)
    struck = (100 - s.magic(s.n("damage")), 8 - s.n("slow"))
    assert [(s[x].life, s[x].attack) for x in s.enemies] == [struck, (100, 8), struck]


def test_pulse_nova_runs_until_the_mana_is_gone(duel):
    s = duel("leshrac/pulse_nova")
    s = duel("leshrac/pulse_nova", mana=s.n("cost") + s.n("burn_mana") + 1)
    s.use()
    s.wait(4)
    # The first pulse leaves 1 mana, step 2 makes it 3, and the second takes it all.
    assert s.lives() == [100 - 2 * (s.n("damage") - 1)] * 3
