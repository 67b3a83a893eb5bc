"""Strength heroes from M to Z, but for those of ``test_strength.py``."""

STUN = {"items", "casts", "attacks"}


def test_shockwave(duel):
    s = duel("magnus/shockwave")
    s.use(s.foe)
    assert s.lost() == [
        s.magic(s.n("damage")),
        s.magic(s.n("damage", 1)),
        s.magic(s.n("damage", 1)),
    ]


def test_empower(duel):
    s = duel("magnus/empower")
    s.use(s.friend)
    s.attack(3, by=s.friend)
    hit = 8 + 8 * s.n("percent") // 100 + 3 - 2
    assert s.lost() == [hit, hit * s.n("cleave") // 100, hit * s.n("cleave") // 100]


def test_skewer(duel):
    s = duel("magnus/skewer")
    s.use(s.foe)
    s.attack(1)
    assert s.lost()[0] == s.magic(s.n("damage")) + s.hit() + s.n("exposed")


def test_reverse_polarity(duel):
    s = duel("magnus/reverse_polarity")
    s.use()
    assert s.stunned() == [True] * 3
    assert [s.has(x) for x in s.enemies] == [{"exposed": s.n("exposed")}] * 3


def test_dispose(duel):
    s = duel("marci/dispose")
    s.use(s.foe)
    assert s.lost()[0] == s.magic(s.n("damage"))
    assert s.has(s.foe) == {"slow": s.n("slow"), "exposed": s.n("exposed")}


def test_rebound(duel):
    s = duel("marci/rebound")
    s.use(s.friend)
    assert (s.has(s.friend), s.lost()) == ({"haste": s.n("haste")}, [s.magic(s.n("damage")), 0, 0])


def test_bodyguard(duel):
    s = duel("marci/bodyguard")
    s.use(s.friend)
    s.attack(3, by=s.friend, victim=s.enemies[1])
    s.attack(1, 1, by=s.foe, victim=s.friend)
    assert (s.lost()[0], s[s.friend].life) == (s.hit(), 30 + 9 * s.n("lifesteal") // 100 - 7)


def test_unleash(duel):
    s = duel("marci/unleash")
    s.use()
    s.attack(1, 2)
    assert (s.lost()[0], s.has(s.foe)) == (s.hit(1) + s.hit(2), {"slow": s.n("slow")})


def test_spear_of_mars_pins_only_in_the_arena(duel):
    s = duel("mars/spear_of_mars", "mars/arena_of_blood")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("damage")), False)
    assert s.has(s.foe) == {"exposed": s.n("exposed")}
    s.wait()
    s.use(card="mars/arena_of_blood")
    s.wait()
    s.use(s.foe)
    assert s.stunned()[0]


def test_gods_rebuke(duel):
    s = duel("mars/gods_rebuke")
    s.use()
    assert s.lost() == [s.physical(s.n("sum") + s.stats.defense)] * 3


def test_bulwark(duel):
    s = duel("mars/bulwark")
    s.use(s.friend)
    s.cast(s.foe, "zap", s.friend)
    s.suffer(3)
    moved, blocked = 10 * s.n("percent") // 100, s.blow(3) * s.n("percent", 1) // 100
    assert (s[s.friend].life, s[s.me].life) == (30 - 10 + moved, 30 - moved - s.blow(3) + blocked)


def test_arena_of_blood_punishes_attacks_on_his_allies(duel):
    s = duel("mars/arena_of_blood")
    s.use()
    s.suffer(1)
    s.attack(1, by=s.enemies[1], victim=s.friend)
    assert s.lost() == [0, s.uncast(s.n("damage")), 0]


def test_void_slows_only_at_night(duel):
    s = duel("night_stalker/void", "night_stalker/hunter_in_the_night")
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.foe)) == (s.magic(s.n("damage")), {})
    s.wait(3)
    s.use(s.foe)
    assert s.has(s.foe) == {"slow": s.n("slow")}


def test_crippling_fear_silences_all_at_night(duel):
    s = duel("night_stalker/crippling_fear", "night_stalker/hunter_in_the_night")
    s.use(s.foe)
    assert [s.forbidden(x) for x in s.enemies] == [{"casts"}, set(), set()]
    s.wait(3)
    s.use(s.foe)
    assert [s.forbidden(x) for x in s.enemies] == [{"casts"}] * 3
    assert s.lost() == [s.uncast(s.n("burn")), 0, 0]


def test_hunter_in_the_night_brings_night_every_other_round(duel):
    s = duel("night_stalker/hunter_in_the_night")
    nights = []
    for _ in range(4):
        s.wait()
        nights.append(s[s.me].attack > s.stats.attack)
    assert nights == [True, False, True, False]


def test_dark_ascension(duel):
    s = duel("night_stalker/dark_ascension")
    s.use()
    s.to_attacks(2)
    s.suffer(1, 1)
    assert (s[s.me].life, s.has(s.me), s.has(s.foe)) == (30, {"night": None}, {"revealed": None})


def test_icarus_dive(duel):
    s = duel("phoenix/icarus_dive")
    s.use()
    assert (s[s.me].life, s.has(s.me)) == (30 - s.n("cap"), {"haste": s.n("haste")})
    s.wait(2)
    assert s.lost() == [s.uncast(s.n("burn"))] * 3


def test_fire_spirits_never_take_its_last_life(duel):
    s = duel("phoenix/fire_spirits", life=2)
    s.use(s.foe)
    assert (s[s.me].life, s.has(s.foe)) == (1, {"slow": s.n("slow"), "burn": s.n("burn")})


def test_sun_ray(duel):
    s = duel("phoenix/sun_ray")
    s.use()
    assert s.lives(0) == [30 - s.n("cap"), 30 + s.n("heal"), 30 + s.n("heal")]
    assert s.lost() == [s.magic(s.n("damage"))] * 3


def test_supernova(duel):
    s = duel("phoenix/supernova")
    s.use()
    assert s.forbidden(s.me) == STUN
    s.suffer(1)
    life = 30 - s.blow() - s.n("exposed")
    s.wait(2)
    assert s[s.me].life == life + (s.stats.life - life) * s.n("percent") // 100
    assert s.lost() == [s.uncast(s.n("damage"))] * 3


def test_onslaught(duel):
    s = duel("primal_beast/onslaught")
    s.use()
    s.to_attacks(1)
    assert (s.lost(), s.has(s.foe)) == (
        [s.physical(s.n("damage"))] * 3,
        {"exposed": s.n("exposed")},
    )


def test_trample(duel):
    s = duel("primal_beast/trample")
    s.use()
    assert s.lost() == [s.magic(s.stats.attack * s.n("percent") // 100)] * 3
    assert s.forbidden(s.me) == {"attacks"}


def test_uproar(duel):
    s = duel("primal_beast/uproar")
    for _ in range(2):
        s.suffer(1)
        s.wait()
    s.use()
    s.attack(1)
    assert (s.lost()[0], any(s[s.me].values.values())) == (s.hit(1 + 2), False)


def test_pulverize(duel):
    s = duel("primal_beast/pulverize")
    s.use(s.foe)
    assert s.stunned() == [True, False, False]
    s.wait(2)
    slam = s.uncast(s.n("damage", 2))
    assert s.lost() == [s.magic(s.n("damage")) + s.uncast(s.n("damage", 1)), slam, slam]


def test_burrowstrike(duel):
    s = duel("sand_king/burrowstrike")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("damage")), True)
    assert s.has(s.me) == {"haste": s.n("haste")}


def test_sand_storm(duel):
    s = duel("sand_king/sand_storm")
    s.use()
    assert s.forbidden(s.me) == {"attacks", "being_chosen"}
    s.wait(2)
    assert s.lost() == [s.uncast(s.n("burn"))] * 3


def test_caustic_finale(duel):
    s = duel("sand_king/caustic_finale")
    s.cast(s.friend, "smite", s.foe)
    assert s.lost()[1:] == [s.uncast(s.n("damage"))] * 2


def test_epicenter_is_lost_to_a_stun(duel):
    s = duel("sand_king/epicenter")
    s.use()
    s.wait(2)
    assert s.lost() == [3 * s.uncast(s.n("damage"))] * 3
    s = duel("sand_king/epicenter")
    s.use()
    s.cast(s.foe, "bash", s.me)
    s.wait(2)
    assert s.lost() == [0, 0, 0]


def test_guardian_sprint_sheds_slow(duel):
    s = duel("slardar/guardian_sprint", foes=["drag"], starter=1)
    s.cast(s.foe, "drag", s.me)
    s.use()
    s.suffer(1, 1)
    assert (s[s.me].life, s.has(s.me)) == (30, {"haste": s.n("haste")})


def test_slithereen_crush_stuns_through_the_haze(duel):
    s = duel("slardar/slithereen_crush", "slardar/corrosive_haze")
    s.use(s.foe, card="slardar/corrosive_haze")
    s.wait()
    s.use()
    crush, haze = s.physical(s.n("damage")), s.n("by", card="slardar/corrosive_haze")
    assert (s.lost(), s.stunned()) == ([crush + haze, crush, crush], [True, False, False])


def test_bash_of_the_deep_stuns_with_every_third_hit(duel):
    s = duel("slardar/bash_of_the_deep")
    stuns = []
    for victim in [*s.enemies, s.foe]:
        s.attack(1, victim=victim)
        stuns.append(s.forbidden(victim) == STUN)
        s.wait()
    assert stuns == [False, False, True, False]


def test_corrosive_haze(duel):
    s = duel("slardar/corrosive_haze", foes=["blur"])
    s.use(s.foe)
    s.attack(1)
    assert s.lost()[0] == s.hit() + s.n("by")


def test_scatterblast_hits_strength_heroes_harder(duel):
    s = duel("snapfire/scatterblast")
    s.use(s.foe)
    s.wait(2)
    s.use(s.enemies[1])
    assert s.lost() == [s.magic(s.n("damage")), s.magic(s.n("damage", 1)), 0]
    assert s.has(s.enemies[1]) == {"slow": s.n("slow")}


def test_firesnap_cookie(duel):
    s = duel("snapfire/firesnap_cookie")
    s.use(s.friend, 3)
    assert (s[s.friend].life, s.stunned()) == (30 + s.n("heal"), [False, False, True])


def test_lil_shredder_meets_less_defense_with_each_shot(duel):
    s = duel("snapfire/lil_shredder")
    s.use(s.foe)
    assert s.lost()[0] == sum(s.n("damage") - max(2 + i * s.n("defense"), 0) for i in range(3))


def test_mortimer_kisses(duel):
    s = duel("snapfire/mortimer_kisses")
    s.use()
    assert s.forbidden(s.me) == {"attacks"}
    s.wait(3)
    assert sum(s.lost()) == 2 * 2 * s.uncast(s.n("damage"))


def test_charge_of_darkness(duel):
    s = duel("spirit_breaker/charge_of_darkness")
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.me)) == (0, {"haste": s.n("haste")})
    s.to_attacks(1)
    assert (s.lost()[0], s.stunned()[0]) == (s.uncast(s.n("damage")), True)


def test_bulldoze(duel):
    s = duel("spirit_breaker/bulldoze")
    s.use()
    s.cast(s.foe, "bash", s.me)
    assert (s.forbidden(s.me), s.has(s.me)) == (set(), {"haste": s.n("haste")})


def test_greater_bash_turns_haste_into_attack(duel):
    s = duel("spirit_breaker/greater_bash", "spirit_breaker/bulldoze")
    assert s[s.me].attack == s.stats.attack
    s.use(card="spirit_breaker/bulldoze")
    s.attack(1, 1)
    assert (s.lost()[0], s.stunned()[0]) == (s.hit(1 + s.n("attack")), True)


def test_nether_strike(duel):
    s = duel("spirit_breaker/nether_strike")
    s.use(s.foe)
    s.attack(1)
    assert s.lost()[0] == s.magic(s.n("damage")) + s.hit() + s.n("exposed")
    assert s.has(s.me) == {"haste": s.n("haste")}


def test_whirling_death(duel):
    s = duel("timbersaw/whirling_death")
    s.use()
    assert s.lost() == [s.pure(s.n("damage"))] * 3
    assert [s[x].attack for x in s.enemies] == [8 + s.n("attack"), 8, 8]


def test_timber_chain(duel):
    s = duel("timbersaw/timber_chain")
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.me)) == (s.pure(s.n("damage")), {"haste": s.n("haste")})


def test_reactive_armor(duel):
    s = duel("timbersaw/reactive_armor")
    s.suffer(1)
    s.wait()
    s.suffer(1)
    assert s[s.me].life == 30 - s.blow() - s.blow(1 - s.n("defense"))
    assert s[s.me].defense == s.stats.defense + 2 * s.n("defense")


def test_chakram_spins_until_his_mana_runs_out(duel):
    s = duel("timbersaw/chakram")
    s = duel("timbersaw/chakram", mana=s.n("cost") + 2 * s.n("amount") - 2)
    s.use(s.foe)
    s.wait(4)
    assert s.lost()[0] == s.pure(s.n("damage")) + 2 * s.n("damage", 1)


def test_avalanche(duel):
    s = duel("tiny/avalanche")
    s.use(s.foe, 6, 1, 6)
    assert (s.lost()[0], s.stunned()[0]) == (3 * s.magic(s.n("damage")), True)


def test_toss(duel):
    s = duel("tiny/toss")
    s.use(s.foe, 2)
    assert s.lost() == [s.magic(s.n("damage")), 0, s.magic(s.n("damage", 1))]
    assert s.has(s.foe) == {"exposed": s.n("exposed")}


def test_tree_grab_splashes_and_ends_in_a_throw(duel):
    s = duel("tiny/tree_grab")
    s.use()
    s.attack(3)
    splash = s.hit(3) * s.n("cleave") // 100
    s.wait(3)
    assert s.lost() == [s.hit(3) + s.physical(s.n("damage")), splash, splash]


def test_grow_stops_at_five_sizes_and_survives_a_dispel(duel):
    s = duel("tiny/grow")
    s.wait(7)
    s.cast(s.foe, "purge", s.me)
    assert (s[s.me].attack, s[s.me].max_life) == (s.stats.attack + 5, s.stats.life + 5 * 2)


def test_natures_grasp(duel):
    s = duel("treant_protector/natures_grasp")
    s.use()
    s.suffer(1)
    assert s.lost() == [s.uncast(s.n("damage")), 0, 0]


def test_leech_seed(duel):
    s = duel("treant_protector/leech_seed")
    s.use(s.foe)
    s.wait(3)
    assert (s.lost()[0], s.lives(0)) == (2 * s.n("damage"), [30 + 2 * s.n("heal")] * 3)


def test_living_armor(duel):
    s = duel("treant_protector/living_armor")
    s.use(s.friend)
    assert s[s.friend].defense == 2 + s.n("defense")
    s.wait(3)
    assert s[s.friend].life == 30 + 2 * s.n("heal")


def test_overgrowth(duel):
    s = duel("treant_protector/overgrowth")
    s.use()
    assert s.lost() == [s.magic(s.n("damage"))] * 3
    assert [s.forbidden(x) for x in s.enemies] == [{"attacks"}] * 3


def test_ice_shards(duel):
    s = duel("tusk/ice_shards")
    s.use(s.foe)
    assert (s.lost()[0], s.forbidden(s.foe)) == (s.magic(s.n("damage")), {"attacks"})


def test_snowball(duel):
    s = duel("tusk/snowball")
    s.use(s.foe)
    assert (s.lost()[0], s.forbidden(s.me)) == (s.magic(3 * s.n("the")), {"being_attacked"})


def test_tag_team(duel):
    s = duel("tusk/tag_team")
    s.use(s.friend, 3)
    assert s.lost() == [8 + 3 - 2, 0, 0]


def test_walrus_punch(duel):
    s = duel("tusk/walrus_punch")
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.foe)) == (
        s.physical(s.stats.attack * s.n("percent") // 100),
        {"slow": s.n("slow")},
    )


def test_firestorm(duel):
    s = duel("underlord/firestorm")
    s.use()
    s.wait(3)
    assert s.lost() == [2 * s.uncast(s.n("percent"))] * 3


def test_pit_of_malice_roots_again_two_rounds_later(duel):
    s = duel("underlord/pit_of_malice")
    s.use(s.foe)
    rooted = []
    for rounds in (0, 1, 1, 1):
        s.to_attacks(rounds)
        rooted.append("root" in s.has(s.foe))
    assert rooted == [True, False, True, False]


def test_atrophy_aura(duel):
    s = duel("underlord/atrophy_aura")
    assert s[s.foe].attack == 8 - 8 * s.n("percent") // 100
    s.cast(s.friend, "smite", s.foe)
    assert s[s.me].attack == s.stats.attack + s.n("attack")


def test_fiends_gate(duel):
    s = duel("underlord/fiends_gate", starter=1)
    s.cast(s.foe, "hush", s.friend)
    s.use()
    assert s.forbidden(s.friend) == set()
    assert [s.has(x) for x in s.allies] == [{"haste": s.n("haste")}] * 3


def test_decay(duel):
    s = duel("undying/decay")
    s.use()
    assert (s.lost(), s[s.me].life) == ([s.n("amount")] * 3, 30 + s.n("life"))
    s.wait(2)
    s.use()
    assert s[s.me].max_life == s.stats.life + 2 * s.n("life")


def test_soul_rip_counts_the_living(duel):
    s = duel("undying/soul_rip")
    s.use(s.friend)
    assert s[s.friend].life == 30 + 6 * s.n("the")
    s.cast(s.friend, "smite", s.enemies[2])
    s.wait(2)
    s.use(s.foe)
    assert s.lost()[0] == s.magic(5 * s.n("the", 1))


def test_tombstone(duel):
    s = duel("undying/tombstone")
    s.use()
    s.to_attacks()
    assert (s.lost(), s.has(s.foe)) == ([s.physical(s.n("damage"))] * 3, {"slow": s.n("slow")})


def test_flesh_golem(duel):
    s = duel("undying/flesh_golem")
    s.use()
    s.attack(1)
    assert (s[s.me].life, s.has(s.foe)) == (30 + s.n("life"), {"exposed": s.n("exposed")})
