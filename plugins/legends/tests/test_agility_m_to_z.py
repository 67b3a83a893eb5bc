"""Agility heroes from M to Z, but for those of ``test_agility.py``."""

AWAY = {"items", "casts", "attacks", "being_chosen"}


def test_earthbind(duel):
    s = duel("meepo/earthbind")
    s.use(None, 2, 3, 1)
    assert [s.forbidden(x) for x in s.enemies] == [{"attacks"}, set(), {"attacks"}]


def test_poof_hits_harder_with_clones(duel):
    s = duel("meepo/poof")
    s.use(s.foe)
    assert s.lost()[0] == s.magic(s.n("damage", 1))
    s = duel("meepo/poof", "meepo/divided_we_stand")
    s.use(s.foe)
    assert s.lost()[0] == s.magic(s.n("damage"))


def test_ransack(duel):
    s = duel("meepo/ransack")
    s.attack(1)
    assert (s.lost()[0], s[s.me].life) == (s.hit() + s.n("amount"), 30 + s.n("heal"))


def test_divided_we_stand(duel):
    s = duel("meepo/divided_we_stand")
    s.attack(1, 2)
    s.suffer(1)
    assert s.lost()[0] == s.hit(1) + s.hit(2)
    assert s[s.me].life == 30 - s.blow() - s.blow() * s.n("percent") // 100


def test_starstorm_strikes_the_weakest_twice(duel):
    s = duel("mirana/starstorm")
    s.use()
    star = s.magic(s.n("damage"))
    assert s.lost() == [star + s.magic(s.n("damage", 1)), star, star]


def test_sacred_arrow(duel):
    s = duel("mirana/sacred_arrow")
    s.use(s.foe, 3)
    assert s.lost()[0] == 0
    s.wait()
    s.use(s.foe, 2)
    s.to_attacks(1)
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("damage")), True)


def test_leap(duel):
    s = duel("mirana/leap")
    s.use()
    assert (s.has(s.me), s[s.me].attack) == (
        {"haste": s.n("haste")},
        s.stats.attack + s.n("attack"),
    )


def test_moonlight_shadow(duel):
    s = duel("mirana/moonlight_shadow")
    s.use()
    assert [s.forbidden(x) for x in s.allies] == [{"being_chosen"}] * 3


def test_boundless_strike(duel):
    s = duel("monkey_king/boundless_strike")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (s.physical(s.stats.attack), True)


def test_primal_spring(duel):
    s = duel("monkey_king/primal_spring")
    s.use()
    assert s.forbidden(s.me) == {"attacks", "being_attacked"}
    s.wait(2)
    assert s.lost() == [s.uncast(s.n("damage"))] * 3


def test_jingu_mastery_needs_two_hits_on_one_enemy(duel):
    s = duel("monkey_king/jingu_mastery")
    for victim in (s.foe, s.enemies[1], s.foe):
        assert (s[s.me].life, s[s.me].attack) == (30, s.stats.attack)
        s.attack(1, victim=victim)
        s.wait()
    s.attack(1, victim=s.enemies[2])
    assert (s[s.me].life, s.lost()[2]) == (30 + s.n("heal"), s.hit(1 + s.n("attack")))


def test_wukongs_command(duel):
    s = duel("monkey_king/wukongs_command")
    s.use()
    s.to_attacks(1)
    assert s.lost() == [2 * s.physical(s.stats.attack * s.n("percent") // 100)] * 3


def test_waveform(duel):
    s = duel("morphling/waveform")
    s.use()
    assert (s.lost(), s.has(s.me)) == ([s.magic(s.n("damage"))] * 3, {"haste": s.n("haste")})


def test_adaptive_strike_stuns_the_stronger_and_hurts_the_weaker(duel):
    s = duel("morphling/adaptive_strike", "morphling/attribute_shift")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (0, True)
    for _ in range(3):
        s.wait(2)
        s.use(card="morphling/attribute_shift", mode="agility")
    s.wait()
    s.use(s.foe)
    attack = s.stats.attack + 3 * s.n("attack", card="morphling/attribute_shift")
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(attack * s.n("percent") // 100), False)


def test_attribute_shift(duel):
    s = duel("morphling/attribute_shift")
    s.use(mode="agility")
    s.wait(2)
    assert (s[s.me].life, s[s.me].attack) == (30 - s.n("cap"), s.stats.attack + s.n("attack"))
    s.use(mode="strength")
    assert s[s.me].life == 30 - s.n("cap") + s.n("amount")
    assert s[s.me].attack == s.stats.attack + s.n("attack") + s.n("attack", 1)


def test_morph(duel):
    s = duel("morphling/morph")
    s.use(s.foe)
    s.attack(1)
    assert s.lost()[0] == s.hit(1 + 8 * s.n("percent") // 100)


def test_mirror_image(duel):
    s = duel("naga_siren/mirror_image", foes=["sting"], starter=1)
    s.cast(s.foe, "sting", s.me)
    s.use()
    s.to_attacks()
    assert sum(s.lost()) == s.physical(s.stats.attack * s.n("percent") // 100)
    assert s.has(s.me) == {"summon": s.n("summon")}


def test_ensnare(duel):
    s = duel("naga_siren/ensnare", foes=["blur"])
    s.use(s.foe)
    s.attack(1)
    assert (s.lost()[0], s.forbidden(s.foe)) == (s.hit() + s.n("exposed"), {"attacks"})


def test_rip_tide(duel):
    s = duel("naga_siren/rip_tide")
    s.attack(1, 2)
    wave = s.uncast(s.n("damage"))
    assert (s.lost(), s[s.foe].defense) == ([s.hit() + wave, wave, wave], 2 + s.n("defense"))


def test_song_of_the_siren(duel):
    s = duel("naga_siren/song_of_the_siren")
    s.use()
    assert ([s.forbidden(x) for x in s.enemies], s.lives(0)) == ([AWAY] * 3, [30 + s.n("heal")] * 3)


def test_impale(duel):
    s = duel("nyx_assassin/impale")
    s.use(s.foe)
    assert (s.lost(), s.stunned()) == ([s.magic(s.n("damage"))] * 3, [True, False, False])


def test_mind_flare(duel):
    s = duel("nyx_assassin/mind_flare", foe={"mana": 7})
    s.use(s.foe)
    assert (s.lost()[0], s[s.foe].mana) == (s.magic(s.n("sum") + 7), 7 - s.n("amount"))


def test_spiked_carapace(duel):
    s = duel("nyx_assassin/spiked_carapace")
    s.use()
    s.suffer(1)
    assert (s[s.me].life, s.lost()[0]) == (30, s.blow())


def test_vendetta(duel):
    s = duel("nyx_assassin/vendetta")
    s.use(s.foe)
    assert s.forbidden(s.me) == {"attacks", "being_chosen"}
    s.to_attacks(1)
    assert (s.lost()[0], s.has(s.foe)) == (s.n("damage"), {"break": None})


def test_swashbuckle(duel):
    s = duel("pangolier/swashbuckle")
    s.use(s.foe)
    assert s.lost()[0] == 3 * s.physical(s.stats.attack * s.n("percent") // 100)


def test_shield_crash(duel):
    s = duel("pangolier/shield_crash")
    s.use()
    s.cast(s.foe, "zap", s.me)
    assert s.lost() == [s.physical(s.n("damage"))] * 3
    zap = 11 - s.stats.magic_defense
    assert s[s.me].life == 30 - (zap - zap * s.n("percent") // 100)


def test_lucky_shot(duel):
    s = duel("pangolier/lucky_shot")
    s.attack(1, 1)
    assert (s.forbidden(s.foe), s[s.foe].defense) == ({"attacks"}, max(2 + s.n("defense"), 0))


def test_rolling_thunder(duel):
    s = duel("pangolier/rolling_thunder")
    s.use()
    s.cast(s.foe, "zap", s.me)
    s.to_attacks()
    assert (s[s.me].life, s.forbidden(s.me), sum(s.stunned())) == (30, {"attacks"}, 1)
    s.wait(3)
    assert sum(s.lost()) == 2 * s.uncast(s.n("damage"))


def test_spirit_lance(duel):
    s = duel("phantom_lancer/spirit_lance")
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.foe)) == (s.magic(s.n("damage")), {"slow": s.n("slow")})
    assert list(s[s.me].values.values()) == [1]


def test_doppelganger(duel):
    s = duel("phantom_lancer/doppelganger", foes=["sting"], starter=1)
    s.cast(s.foe, "sting", s.me)
    s.use()
    s.wait()
    s.cast(s.foe, "zap", s.me)
    assert (s[s.me].life, s.has(s.me)) == (30, {"haste": s.n("haste")})


def test_phantom_rush_runs_down_intelligence_heroes(duel):
    s = duel("phantom_lancer/phantom_rush")
    s.attack(1)
    assert s.has(s.me) == {}
    s.wait()
    s.attack(1, victim=s.enemies[2])
    assert (s.lost(), s.has(s.me)) == (
        [s.hit(), 0, s.hit() + s.n("damage")],
        {"haste": s.n("haste")},
    )


def test_juxtapose_grows_with_each_lancer(duel):
    s = duel("phantom_lancer/juxtapose")
    s.attack(1)
    s.wait()
    s.attack(1)
    s.to_attacks(1)
    assert sum(s.lost()) == 2 * s.hit() + 1 + 2


def test_plasma_field_hits_intelligence_heroes_harder(duel):
    s = duel("razor/plasma_field")
    s.use()
    assert s.lost() == [
        s.magic(s.n("damage", 1)),
        s.magic(s.n("damage", 1)),
        s.magic(s.n("damage")),
    ]


def test_static_link(duel):
    s = duel("razor/static_link")
    s.use(s.foe)
    assert (s[s.foe].attack, s[s.me].attack) == (
        8 + s.n("attack"),
        s.stats.attack + s.n("attack", 1),
    )


def test_storm_surge(duel):
    s = duel("razor/storm_surge")
    s.cast(s.foe, "zap", s.me)
    assert (s.lost()[0], s.has(s.foe)) == (s.uncast(s.n("damage")), {"slow": s.n("slow")})


def test_eye_of_the_storm_meets_less_defense_with_each_strike(duel):
    s = duel("razor/eye_of_the_storm")
    s.use()
    s.wait(4)
    assert s.lost() == [sum(s.n("damage") - max(2 + i * s.n("defense"), 0) for i in range(3)), 0, 0]


def test_shrapnel(duel):
    s = duel("sniper/shrapnel")
    s.use()
    assert s.has(s.foe) == {"burn": s.n("burn"), "revealed": None}
    s.wait(3)
    assert s.lost() == [2 * s.uncast(s.n("burn"))] * 3


def test_headshot(duel):
    s = duel("sniper/headshot")
    s.attack(1, 2)
    assert (s.lost()[0], s.has(s.foe)) == (s.hit() + s.n("damage"), {"slow": s.n("slow")})


def test_take_aim(duel):
    s = duel("sniper/take_aim", foes=["blur"])
    s.use()
    s.attack(1)
    s.suffer(1)
    assert (s.lost()[0], s[s.me].life) == (s.hit(1 + s.n("attack")), 30 - s.blow() - s.n("exposed"))


def test_assassinate_is_ready_again_after_a_kill(duel):
    s = duel("sniper/assassinate", foe={"life": 1})
    s.use(s.enemies[1])
    s.attack(1)
    assert s[s.me].cooldowns == {}
    s.wait(2)
    assert s.lost()[1] == s.uncast(s.n("damage"))


def test_refraction_stops_two_hits_of_any_size(duel):
    s = duel("templar_assassin/refraction")
    s.use()
    s.cast(s.foe, "smite", s.me)
    s.suffer(1)
    assert s[s.me].life == 30
    s.wait()
    s.suffer(1)
    assert s[s.me].life == 30 - s.blow()


def test_meld(duel):
    s = duel("templar_assassin/meld")
    s.use()
    assert s.forbidden(s.me) == {"being_chosen"}
    s.attack(1)
    assert (s.forbidden(s.me), s[s.foe].defense) == (set(), max(2 + s.n("defense"), 0))


def test_psi_blades(duel):
    s = duel("templar_assassin/psi_blades")
    s.attack(3, 2, 2)
    assert s.lost() == [s.hit(3), 0, s.hit(3)]


def test_psionic_trap_springs_every_trap(duel):
    s = duel("templar_assassin/psionic_trap")
    s.wait(3)
    s.use(s.foe)
    assert (s.lost()[0], s.has(s.foe)) == (
        s.magic(3 * s.n("percent") // 100),
        {"slow": s.n("slow")},
    )
    assert not any(s[s.me].values.values())


def test_berserkers_rage_holds_one_stance_at_a_time(duel):
    s = duel("troll_warlord/berserkers_rage")
    s.use(mode="melee")
    s.wait(4)
    assert (s[s.me].attack, s[s.me].defense) == (s.stats.attack, s.stats.defense + s.n("defense"))
    s.use(mode="ranged")
    assert (s[s.me].attack, s[s.me].defense) == (s.stats.attack + s.n("attack"), s.stats.defense)


def test_whirling_axes(duel):
    s = duel("troll_warlord/whirling_axes")
    s.use(mode="melee")
    s.wait(2)
    s.use(s.foe, mode="ranged")
    whirl = s.magic(s.n("damage"))
    assert s.lost() == [whirl + s.magic(s.n("damage", 1)), whirl, whirl]
    assert s.has(s.foe) == {"slow": s.n("slow")}


def test_fervor_makes_an_extra_attack_ever_likelier(duel):
    s = duel("troll_warlord/fervor")
    for victim, rolls in zip(s.enemies, [(1, 2), (1, 2, 3), (1, 2)], strict=True):
        s.attack(*rolls, victim=victim)
        s.wait()
    assert s.lost() == [s.hit(), s.hit() + s.hit(3), s.hit()]


def test_battle_trance(duel):
    s = duel("troll_warlord/battle_trance")
    s.use()
    s.cast(s.foe, "smite", s.me)
    s.attack(3)
    assert (s[s.me].life, s.forbidden(s.me)) == (1 + s.hit(3) * s.n("lifesteal") // 100, {"casts"})


def test_magic_missile(duel):
    s = duel("vengeful_spirit/magic_missile")
    s.use(s.foe)
    grudge = (s.stats.life - 30) * s.n("percent") // 100
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("sum") + grudge), True)


def test_wave_of_terror(duel):
    s = duel("vengeful_spirit/wave_of_terror")
    s.use()
    assert (s[s.foe].defense, s.has(s.foe)) == (max(2 + s.n("defense"), 0), {"revealed": None})


def test_vengeance_aura_outlives_her(duel):
    s = duel("vengeful_spirit/vengeance_aura")
    assert s[s.friend].attack == 8 + s.n("attack")
    s.cast(s.foe, "smite", s.me)
    assert s[s.friend].attack == 8 + s.n("attack", 1)


def test_nether_swap(duel):
    s = duel("vengeful_spirit/nether_swap")
    s.use(s.friend, mode="rescue")
    s.cast(s.foe, "zap", s.friend)
    assert (s[s.friend].life, s[s.me].life) == (30, 30 - 10)
    s = duel("vengeful_spirit/nether_swap")
    s.use(s.foe, mode="ambush")
    assert (s.lost()[0], s.has(s.foe)) == (s.magic(s.n("damage")), {"exposed": s.n("exposed")})


def test_venomous_gale(duel):
    s = duel("venomancer/venomous_gale")
    s.use(s.foe)
    assert s[s.foe].attack == 8 - s.n("slow")
    s.wait(4)
    assert s.lost()[0] == 3 * s.n("poison")


def test_poison_sting(duel):
    s = duel("venomancer/poison_sting", foe={"life": 50})
    s.attack(1)
    s.cast(s.foe, "mend", s.foe)
    assert s[s.foe].life == 50 - s.hit() - s.n("poison") + 10 - 10 * s.n("percent") // 100


def test_plague_ward_strikes_only_the_poisoned(duel):
    s = duel("venomancer/plague_ward", "venomancer/venomous_gale")
    s.use()
    s.wait()
    s.use(s.foe, card="venomancer/venomous_gale")
    s.to_attacks()
    assert s.lost() == [s.n("damage"), 0, 0]


def test_noxious_plague_spreads_when_it_ends(duel):
    s = duel("venomancer/noxious_plague")
    s.use(s.foe)
    s.wait(6)
    assert s.lost() == [2 * s.n("poison"), 2 * s.n("poison", 1), 2 * s.n("poison", 1)]
