"""More Intelligence heroes. Damage that a status deals has no magic attack in it (rule 7.3)."""

import dotarules as dr
from dotarules.effects import Block


def test_dead_shot(duel):
    s = duel("muerta/dead_shot")
    s.use(s.foe, 2)
    assert s.lives() == [100 - s.magic(s.n("damage")), 100, 100]
    assert [s.has(x) for x in s.enemies] == [{}, {}, {"exposed": s.n("exposed")}]


def test_the_calling(duel):
    s = duel("muerta/the_calling")
    s.use()
    s.wait()
    struck = [(s[x].life, s[x].blocks) for x in s.enemies if s[x].life < 100]
    assert struck == [(100 - (s.n("damage") - 1), (Block.CASTS,))]


def test_gunslinger(duel):
    s = duel("muerta/gunslinger")
    s.attack(1, 2, 2, 3)
    assert s.lives() == [100 - s.hit(1), 100, 100 - s.hit(3)]


def test_pierce_the_veil(duel):
    s = duel("muerta/pierce_the_veil")
    s.use()
    s.attack(1)
    s.suffer(3)
    assert (s[s.foe].life, s[s.me].life) == (100 - s.hit() - (s.stats.attack - 1), 30)


def test_sprout(duel):
    s = duel("natures_prophet/sprout")
    s.use(s.foe)
    assert set(s[s.foe].blocks) == {Block.ATTACKS, Block.BEING_ATTACKED}


def test_teleportation_earns_gold_unless_it_is_interrupted(duel):
    for gold in (1, 0):
        s = duel("natures_prophet/teleportation")
        s.use()
        if not gold:
            s.cast(s.foe, "hush", s.me)
        s.wait(2)
        assert s[s.me].attack == s.stats.attack + gold


def test_natures_call(duel):
    s = duel("natures_prophet/natures_call", foe={"life": 50})
    s.use()
    s.wait()
    assert s.lives() == [50, 100 - (s.n("damage") - 2), 100]


def test_wrath_of_nature_ends_on_the_weakest(duel):
    s = duel("natures_prophet/wrath_of_nature", foe={"life": 50})
    s.use()
    first, last = s.magic(s.n("damage")), s.magic(s.n("damage", 1))
    assert s.lives() == [50 - first - last, 100 - first, 100 - first]


def test_illusory_orb(duel):
    s = duel("puck/illusory_orb")
    s.use(s.foe)
    s.suffer(1, 2)
    assert (s[s.foe].life, s[s.me].life) == (100 - s.magic(s.n("damage")), 30)


def test_waning_rift(duel):
    s = duel("puck/waning_rift", foe={"mana": 5})
    s.use()
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3
    assert [s[x].blocks for x in s.enemies] == [(), (Block.CASTS,), ()]


def test_phase_shift_dodges_one_blow_and_then_rests(duel):
    s = duel("puck/phase_shift")
    s.cast(s.foe, "smite", s.me)
    s.suffer(1)
    assert s[s.me].life == 30 - (8 + 1 - s.stats.defense)


def test_dream_coil_snaps_on_a_cast(duel):
    s = duel("puck/dream_coil")
    s.use()
    s.cast(s.foe, "hush", s.friend)
    left = 100 - s.magic(s.n("damage"))
    assert s.lives() == [left - (s.n("damage", 1) - 1), left, left]
    assert s.stunned() == [True, False, False]


def test_nether_blast_destroys_a_summon(duel):
    s = duel("pugna/nether_blast", foes=["whistle"], starter=1)
    s.cast(s.foe, "whistle", None)
    assert s.has(s.foe) == {"summon": 9}
    s.use()
    assert (s.lives(), s.has(s.foe)) == ([100 - s.magic(s.n("damage"))] * 3, {})


def test_decrepify(duel):
    s = duel("pugna/decrepify")
    s.use(s.friend)
    s.cast(s.foe, "zap", s.friend)
    s.attack(3, by=s.foe, victim=s.friend)
    assert (s[s.friend].life, s[s.friend].blocks) == (30 - (10 + 4), (Block.ATTACKS,))


def test_nether_ward_hurts_by_the_mana_that_is_missing(duel):
    s = duel("pugna/nether_ward", foe={"mana": 4 + 3})
    s.use()
    s.cast(s.foe, "bash", s.friend)  # It leaves 3 of the 5 on a partner's card.
    s.cast(s.enemies[1], "hush", s.me)
    assert s.lives() == [100 - min(5 - 3, s.n("at")), 100, 100]


def test_life_drain(duel):
    s = duel("pugna/life_drain")
    s.use(s.foe)
    s.wait(2)
    assert (s[s.foe].life, s[s.me].life) == (100 - (s.n("damage") - 1), 30 + s.n("heal"))


def test_shadow_strike(duel):
    s = duel("queen_of_pain/shadow_strike")
    s.use(s.foe)
    assert s[s.foe].attack == 8 - s.n("slow")
    s.wait(4)
    assert s[s.foe].life == 100 - 3 * s.n("poison")


def test_blink(duel):
    s = duel("queen_of_pain/blink")
    s.use()
    s.suffer(1, 3)
    s.wait()
    s.cast(s.me, "zap", s.foe)
    assert (s[s.me].life, s[s.foe].life) == (30, 100 - s.magic(11 + s.n("magic_attack")))


def test_scream_of_pain(duel):
    s = duel("queen_of_pain/scream_of_pain")
    s.use()
    assert (s.lives(), s[s.me].life) == ([100 - s.magic(s.n("damage"))] * 3, 30 + 3)


def test_sonic_wave(duel):
    s = duel("queen_of_pain/sonic_wave")
    s.use()
    assert s.lives() == [100 - s.pure(s.n("damage"))] * 3


def test_tame_the_beasts(duel):
    s = duel("ringmaster/tame_the_beasts")
    s.use(s.foe)
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert (s[s.foe].life, s[s.foe].blocks) == (100 - (s.n("damage") - 1), (Block.ATTACKS,))


def test_escape_act(duel):
    s = duel("ringmaster/escape_act", starter=1)
    s.cast(s.foe, "bash", s.friend)
    s.use(s.friend)
    assert s[s.friend].life == 30 - 5 + s.n("heal")
    assert set(s[s.friend].blocks) == {Block.ITEMS, Block.CASTS, Block.BEING_CHOSEN}


def test_impalement_arts(duel):
    s = duel("ringmaster/impalement_arts")
    s.use(s.foe)
    s.wait(3)
    left = 100 - s.n("percent")
    assert s[s.foe].life == left - left * s.n("percent") // 100


def test_wheel_of_wonder(duel):
    s = duel("ringmaster/wheel_of_wonder")
    s.use(None, 3, 4, 1)
    assert s.lives() == [100, 100 - s.magic(s.n("damage")), 100]
    assert [Block.ATTACKS in s[x].blocks for x in s.enemies] == [True, False, True]


def test_disruption_leaves_an_illusion_of_the_hardest_hitter(duel):
    s = duel("shadow_demon/disruption")
    s.game.adjust(s.enemies[2], apply=dr.effects.Modify(dr.Bonus(attack=12)), rounds=None)
    s.use(s.friend)
    s.skip_to(dr.Phase.ATTACKS)
    assert s.has(s.friend) == {"banished": None}
    assert s.lost() == [0, 0, s.physical((8 + 12) * s.n("percent") // 100)]


def test_disseminate(duel):
    s = duel("shadow_demon/disseminate")
    s.use(s.foe)
    s.attack(3, by=s.friend)
    assert s.lives() == [100 - 9] + [100 - 9 * s.n("percent") // 100] * 2


def test_shadow_poison_releases_its_doses(duel):
    s = duel("shadow_demon/shadow_poison")
    for _ in range(2):
        s.attack(1)
        s.wait()
    s.use()
    assert s.lives() == [100 - 2 * s.hit() - s.magic(2 * s.n("percent") // 100), 100, 100]
    assert s[s.foe].values == {}


def test_demonic_purge(duel):
    s = duel("shadow_demon/demonic_purge", foe={"items": ["legends:ghost_scepter"]})
    s.play(dr.UseItem(s.foe, "legends:ghost_scepter"))
    s.use(s.foe)
    assert s.has(s.foe) == {"slow": s.n("slow")}
    s.wait(2)
    assert s[s.foe].max_life - s[s.foe].life == s.n("damage") - 1


def test_ether_shock(duel):
    s = duel("shadow_shaman/ether_shock", foe={"life": 50})
    s.use(s.enemies[2])
    assert s.lives() == [50 - s.magic(s.n("damage", 1)), 100, 100 - s.magic(s.n("damage"))]


def test_hex(duel):
    s = duel("shadow_shaman/hex")
    s.use(s.foe)
    assert (set(s[s.foe].blocks), s[s.foe].attack) == ({Block.ITEMS, Block.CASTS}, 8 - s.n("slow"))


def test_shackles_hold_both_heroes(duel):
    s = duel("shadow_shaman/shackles")
    s.use(s.foe)
    assert s.stunned()[0]
    assert (s[s.me].life, s[s.me].blocks) == (30 + s.n("heal"), (Block.ATTACKS,))


def test_mass_serpent_ward(duel):
    s = duel("shadow_shaman/mass_serpent_ward")
    s.use()
    s.wait(2)
    assert sum(s.lives()) == 300 - 2 * 3 * s.n("damage")


def test_arcane_bolt_counts_magic_attack_twice(duel):
    s = duel("skywrath_mage/arcane_bolt")
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("sum") + s.stats.magic_attack)


def test_concussive_shot_finds_even_an_invisible_enemy(duel):
    s = duel("skywrath_mage/concussive_shot", foes=["fade"], foe={"life": 50})
    s.use()
    assert (s[s.foe].life, s[s.foe].attack) == (50 - s.magic(s.n("damage")), 8 - s.n("slow"))


def test_ancient_seal(duel):
    s = duel("skywrath_mage/ancient_seal")
    s.use(s.foe)
    assert s[s.foe].blocks == (Block.CASTS,)
    s.wait()
    s.cast(s.friend, "zap", s.foe)
    assert s[s.foe].life == 100 - 10 - 10 * s.n("percent") // 100


def test_mystic_flare_is_shared_out(duel):
    s = duel("skywrath_mage/mystic_flare", foe={"life": 50})
    s.use()
    assert s.lives() == [50] + [100 - 2 * s.magic(s.n("damage"))] * 2


def test_static_remnant(duel):
    s = duel("storm_spirit/static_remnant")
    s.use()
    s.suffer(1)
    assert s[s.foe].life == 100 - (s.n("damage") - 1)


def test_electric_vortex(duel):
    s = duel("storm_spirit/electric_vortex")
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - s.n("exposed")
    assert s[s.foe].blocks == (Block.OTHER_VICTIMS,)


def test_overload(duel):
    s = duel("storm_spirit/overload")
    s.cast(s.me, "zap", s.foe)
    s.attack(3)
    assert s.lives()[1:] == [100 - s.hit(3) * s.n("cleave") // 100] * 2


def test_ball_lightning_spends_all_the_mana(duel):
    s = duel("storm_spirit/ball_lightning", mana=9)
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(2 * (9 - s.n("cost")))
    assert (s[s.me].mana, s.has(s.me)) == (0, {"haste": 4})
    s.to_attacks(1)
    assert s.has(s.me) == {}


def test_sticky_bomb(duel):
    s = duel("techies/sticky_bomb")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.foe].attack) == (100, 8 - s.n("slow"))
    s.wait(2)
    assert s[s.foe].life == 100 - (s.n("damage") - 1)


def test_reactive_tazer(duel):
    s = duel("techies/reactive_tazer")
    s.use(s.me)
    s.suffer(1)
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[s.foe].blocks == (Block.ATTACKS,)


def test_blast_off(duel):
    s = duel("techies/blast_off")
    s.use()
    assert s[s.me].life == 30 - 30 * s.n("percent") // 100
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3


def test_proximity_mines_last_and_pile_up_to_three(duel):
    s = duel("techies/proximity_mines", mana=40)
    for _ in range(4):
        s.use()
        s.wait(2)
    s.suffer(1, 1, 2, 1)
    s.attack(1, 2, 2, 2, by=s.enemies[1], victim=s.friend)
    assert s.lost() == [2 * s.uncast(14), 0, 0]


def test_laser(duel):
    s = duel("tinker/laser")
    s.use(s.foe)
    s.suffer(2)
    assert s[s.foe].life == 100 - s.pure(s.n("damage"))
    assert s[s.me].life == 30 - (10 - 10 * s.n("percent") // 100 - s.stats.defense)


def test_march_of_the_machines(duel):
    s = duel("tinker/march_of_the_machines")
    s.use()
    s.wait(3)
    assert s.lives() == [100 - 2 * (s.n("damage") - 1)] * 3


def test_keen_conveyance(duel):
    s = duel("tinker/keen_conveyance")
    s.use()
    s.wait(2)
    assert s[s.me].life == 30 + s.n("heal")
    assert s[s.me].mana == 20 - s.n("cost") + 2 * 2 + s.n("gain_mana")


def test_rearm_fires_both_spells_and_is_ready_again(duel):
    s = duel("tinker/rearm")
    s.use(s.foe)
    assert s[s.me].cooldowns == {}
    s.wait()
    left = 100 - (s.n("damage", card="tinker/march_of_the_machines") - 1)
    assert s.lives() == [left - s.pure(s.n("damage", card="tinker/laser")), left, left]


def test_grave_chill(duel):
    s = duel("visage/grave_chill")
    s.use(s.foe)
    assert (s.has(s.foe), s.has(s.me)) == ({"slow": s.n("slow")}, {"haste": s.n("haste")})


def test_soul_assumption_feeds_on_heavy_blows(duel):
    s = duel("visage/soul_assumption")
    s.cast(s.friend, "zap", s.enemies[1])  # 10 damage: a Soul.
    s.cast(s.foe, "zap", s.friend)  # And another.
    s.attack(1, by=s.friend, victim=s.enemies[2])  # 7 is too little.
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("sum") + 2)


def test_gravekeepers_cloak_loses_a_layer_to_each_blow(duel):
    s = duel("visage/gravekeepers_cloak")
    s.wait()
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    layers = s.n("amount")
    assert s[s.me].life == 30 - (11 - 3 - layers) - (8 + 1 - 2 - (layers - 1))


def test_summon_familiars(duel):
    s = duel("visage/summon_familiars", foe={"life": 50})
    s.use()
    s.skip_to(dr.Phase.ABILITIES, player=1)
    s.game.apply(dr.Pass(1), [2, 3])
    assert (s.lives(), s.stunned()) == ([50 - s.n("damage"), 100, 100], [False, False, True])


def test_aether_remnant(duel):
    s = duel("void_spirit/aether_remnant")
    s.use(s.friend)
    s.attack(1, by=s.foe, victim=s.friend)
    assert (s[s.foe].life, s.has(s.foe)) == (100 - (s.n("damage") - 1), {"exposed": s.n("exposed")})


def test_dissimilate(duel):
    s = duel("void_spirit/dissimilate")
    s.use(None, 2)
    assert s.lives() == [100, 100 - s.magic(s.n("damage")), 100]
    assert s[s.me].blocks == (Block.BEING_ATTACKED,)


def test_resonant_pulse(duel):
    s = duel("void_spirit/resonant_pulse")
    s.use()
    s.suffer(3)
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3
    assert s[s.me].life == 30 - max(8 + 3 - 2 - 3 * s.n("percent") // 100, 0)


def test_astral_step(duel):
    s = duel("void_spirit/astral_step")
    s.use(s.foe, 1)
    s.wait(2)
    assert s[s.foe].life == 100 - s.hit() - (s.n("damage") - 1)


def test_shackleshot_binds_two_or_only_slows(duel):
    s = duel("windranger/shackleshot")
    s.use(s.foe, 3, 2)
    assert s.stunned() == [True, False, True]
    s = duel("windranger/shackleshot")
    s.use(s.foe, s.n("chance") + 1)
    assert (s.stunned(), s.has(s.foe)) == ([False] * 3, {"slow": s.n("slow")})


def test_powershot(duel):
    s = duel("windranger/powershot")
    s.use(s.foe)
    s.wait(2)
    assert s.lives() == [100 - (s.n("damage", index) - 1) for index in (0, 1, 1)]


def test_windrun(duel):
    s = duel("windranger/windrun")
    s.use()
    s.suffer(1, s.n("haste"))
    assert s[s.me].life == 30


def test_focus_fire(duel):
    s = duel("windranger/focus_fire")
    s.use(s.foe)
    s.wait(4)
    attacks = [(x.by, x.hero) for x in s.game.events(None) if isinstance(x, dr.Attacked)]
    assert attacks == [(s.me, s.foe)] * 3
