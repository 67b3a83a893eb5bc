"""Agility heroes from A to L, but for those of ``test_agility.py``."""

import dotarules as dr

STUN = {"items", "casts", "attacks"}


def test_flux_burns_a_lone_enemy_more(duel):
    s = duel("arc_warden/flux")
    s.use(s.foe)
    assert s.has(s.foe) == {"burn": s.n("burn", 1)}
    s.cast(s.allies[0], "smite", s.enemies[1])
    s.cast(s.allies[2], "smite", s.enemies[2])
    s.wait(2)
    s.use(s.foe)
    assert s.has(s.foe) == {"burn": s.n("burn")}


def test_magnetic_field(duel):
    s = duel("arc_warden/magnetic_field")
    s.use()
    s.attack(1, 2, by=s.foe, victim=s.friend)
    assert (s[s.friend].life, s[s.friend].attack) == (30, 8 + s.n("attack"))


def test_spark_wraith_waits_for_one_cast(duel):
    s = duel("arc_warden/spark_wraith")
    s.use(s.foe)
    s.cast(s.foe, "zap", s.friend)
    s.wait()
    s.cast(s.foe, "hush", s.friend)
    assert s.lost()[0] == s.uncast(s.n("damage"))


def test_tempest_double(duel):
    s = duel("arc_warden/tempest_double")
    s.cast(s.me, "zap", s.foe)
    s.wait()
    s.use()
    assert "partner:brute/zap" not in s[s.me].cooldowns
    s.to_attacks()
    assert s.lost() == [s.magic(11) + s.hit((s.faces()[0] - 1) % 3 + 1), 0, 0]


def test_shuriken_toss_bounces_to_the_tracked(duel):
    s = duel("bounty_hunter/shuriken_toss", "bounty_hunter/track")
    s.use(s.enemies[2], card="bounty_hunter/track")
    s.wait()
    s.use(s.foe)
    bounce = s.magic(s.n("damage", 1)) + s.n("exposed", card="bounty_hunter/track")
    assert s.lost() == [s.magic(s.n("damage")), 0, bounce]


def test_jinada_steals_gold_every_other_round(duel):
    s = duel("bounty_hunter/jinada")
    for victim in s.enemies:
        s.attack(1, victim=victim)
        s.wait()
    assert (s.lost(), s[s.me].attack) == ([s.hit(1), s.hit(2), s.hit(2)], s.stats.attack + 2)


def test_shadow_walk(duel):
    s = duel("bounty_hunter/shadow_walk")
    s.use(s.friend)
    assert s.forbidden(s.friend) == {"being_chosen"}
    s.attack(1, by=s.friend)
    assert (s.forbidden(s.friend), s.has(s.foe)) == (set(), {"slow": s.n("slow")})


def test_track_pays_the_whole_team(duel):
    s = duel("bounty_hunter/track")
    s.use(s.foe)
    assert s.has(s.foe) == {"revealed": None, "exposed": s.n("exposed")}
    s.wait()
    s.cast(s.friend, "smite", s.foe)
    assert [s.has(x) for x in s.allies] == [{"gold": None}] * 3


def test_insatiable_hunger(duel):
    s = duel("broodmother/insatiable_hunger")
    s.use()
    s.attack(1)
    assert s[s.me].life == 30 + s.hit(1 + s.n("attack")) * s.n("lifesteal") // 100


def test_spin_web_heals_more_with_each_web(duel):
    s = duel("broodmother/spin_web")
    for _ in range(2):
        s.use()
        assert s.has(s.me) == {"haste": s.n("haste")}
        s.wait(2)
    assert s[s.me].life == 30 + 1 + 1 + 2 + 2


def test_incapacitating_bite(duel):
    s = duel("broodmother/incapacitating_bite")
    s.attack(1)
    s.suffer(3)
    assert s[s.me].life == 30 - s.blow(3 - 11 * s.n("percent") // 100)


def test_spawn_spiderlings(duel):
    s = duel("broodmother/spawn_spiderlings")
    s.use(s.foe)
    s.wait()
    assert s.lost() == [s.magic(s.n("damage")) + s.n("poison"), s.n("poison"), s.n("poison")]


def test_strafe(duel):
    s = duel("clinkz/strafe")
    s.use()
    s.attack(1, 3, 2)
    assert s.lost() == [s.hit(1), 0, s.hit(2)]


def test_searing_arrows_need_mana(duel):
    s = duel("clinkz/searing_arrows", mana=1)
    s.attack(1)
    assert (s.lost()[0], s[s.me].mana) == (s.hit() + s.n("damage"), 0)
    s = duel("clinkz/searing_arrows", mana=0)
    s.attack(1)
    assert s.lost()[0] == s.hit()


def test_death_pact(duel):
    s = duel("clinkz/death_pact")
    s.use(s.friend)
    assert (s[s.friend].life, s[s.me].life, s[s.me].attack) == (
        30 - s.n("cap"),
        30 + s.n("life"),
        s.stats.attack + s.n("attack"),
    )


def test_skeleton_walk_shoots_at_the_frailest(duel):
    s = duel("clinkz/skeleton_walk")
    s.game.adjust(s.enemies[1], apply=dr.effects.Modify(dr.Bonus(life=-10)), rounds=None)
    s.game.adjust(s.foe, life=50)
    s.use()
    s.to_attacks()
    assert s.forbidden(s.me) == {"being_chosen"}
    assert s.lives() == [50, 90 - s.physical(s.n("damage")), 100]


def test_searing_chains(duel):
    s = duel("ember_spirit/searing_chains")
    s.use(None, 2)
    assert [s.has(x) for x in s.enemies] == [{}, {"root": None, "burn": s.n("burn")}, {}]


def test_sleight_of_fist(duel):
    s = duel("ember_spirit/sleight_of_fist")
    s.use(None, 3, 1, 4, 1, 2)
    assert s.lost() == [s.hit(1), 0, s.hit(2)]


def test_flame_guard(duel):
    s = duel("ember_spirit/flame_guard")
    s.use()
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    zap = 11 - s.stats.magic_defense
    assert s[s.me].life == 30 - (zap - zap * s.n("percent") // 100) - s.blow()
    assert s.lost()[0] == s.uncast(s.n("damage"))


def test_fire_remnant(duel):
    s = duel("ember_spirit/fire_remnant")
    s.use(mode="leave")
    s.wait(2)
    s.use(mode="dash")
    assert (s.lost(), s.has(s.me)) == (
        [s.n("amount") * s.magic(s.n("damage"))] * 3,
        {"haste": s.n("haste")},
    )


def test_time_walk(duel):
    s = duel("faceless_void/time_walk")
    s.wait()
    s.suffer(3)
    s.use()
    assert s[s.me].life == 30 - s.blow(3) + s.blow(3) * s.n("percent") // 100
    assert s.has(s.me) == {"haste": s.n("haste")}


def test_time_dilation(duel):
    s = duel("faceless_void/time_dilation")
    s.use()
    s.cast(s.foe, "zap", s.me)
    assert (s[s.foe].mana, s.has(s.foe)) == (20 - s.n("by"), {"slow": s.n("slow")})
    assert s.has(s.enemies[1]) == {}


def test_time_lock(duel):
    s = duel("faceless_void/time_lock")
    s.attack(1, 1, 2)
    assert (s.lost()[0], s.stunned()[0]) == (s.hit(1) + s.hit(2), True)


def test_chronosphere_stops_everybody_else(duel):
    s = duel("faceless_void/chronosphere")
    s.use()
    assert (s.stunned(), [s.forbidden(x) for x in s.allies]) == ([True] * 3, [STUN, set(), STUN])
    assert s[s.me].attack == s.stats.attack + s.n("attack")


def test_rocket_barrage(duel):
    s = duel("gyrocopter/rocket_barrage")
    s.use(None, 2, 3, 5)
    assert s.lost() == [0, 2 * s.magic(s.n("damage")), s.magic(s.n("damage"))]


def test_homing_missile_takes_two_rounds(duel):
    s = duel("gyrocopter/homing_missile")
    s.use(s.foe)
    s.to_attacks(1)
    assert s.lost()[0] == 0
    s.to_attacks(1)
    assert (s.lost()[0], s.stunned()[0]) == (s.uncast(s.n("damage")), True)


def test_flak_cannon(duel):
    s = duel("gyrocopter/flak_cannon")
    s.use()
    s.attack(1)
    flak = s.physical(s.stats.attack * s.n("percent") // 100)
    assert s.lost() == [s.hit(), flak, flak]


def test_call_down(duel):
    s = duel("gyrocopter/call_down")
    s.use()
    s.to_attacks(1)
    assert s.lost() == [s.magic(s.n("damage")) + s.uncast(s.n("damage", 1))] * 3
    assert s.has(s.foe) == {"slow": s.n("slow")}


def test_acorn_shot(duel):
    s = duel("hoodwink/acorn_shot")
    s.use(s.foe, 2, 1)
    assert s.lost() == [2 * s.physical(s.n("damage")), 0, s.physical(s.n("damage"))]
    assert [s.has(x) for x in s.enemies] == [{"slow": s.n("slow")}, {}, {"slow": s.n("slow")}]


def test_bushwhack_may_stun_only_the_slowed(duel):
    s = duel("hoodwink/bushwhack")
    s.use()
    assert (s.lost(), s.stunned()) == ([s.magic(s.n("damage"))] * 3, [False] * 3)
    s = duel("hoodwink/bushwhack")
    for slowed in s.enemies[:2]:
        s.game.adjust(slowed, apply=dr.effects.KeywordStatus("legends:slow", 1))
    s.use(None, 1, 6)
    assert s.stunned() == [True, False, False]


def test_scurry(duel):
    s = duel("hoodwink/scurry")
    s.suffer(1, 1)
    assert (s[s.me].life, s[s.me].attack) == (30, s.stats.attack + s.n("attack"))


def test_sharpshooter(duel):
    s = duel("hoodwink/sharpshooter")
    s.use(s.foe, mode="snap_shot")
    s.wait(2)
    s.use(s.enemies[1], mode="full_draw")
    s.wait(2)
    assert s.lost() == [s.magic(s.n("damage")), s.uncast(s.n("damage", 1)), 0]
    assert s.has(s.enemies[1]) == {"break": None}


def test_echo_slash(duel):
    s = duel("kez/echo_slash")
    s.use(mode="katana")
    s.wait(2)
    s.use(mode="sai")
    assert (s.lost(), s[s.me].attack) == (
        [s.physical(s.n("damage"))] * 3,
        s.stats.attack + s.n("attack"),
    )


def test_grappling_claw(duel):
    s = duel("kez/grappling_claw")
    s.use(s.foe, mode="katana")
    s.wait(2)
    s.use(s.enemies[1], mode="sai")
    assert s.lost() == [s.physical(s.n("damage")), s.physical(s.n("damage", 1)), 0]
    assert (s[s.me].life, s.forbidden(s.enemies[1])) == (30 + s.n("heal"), {"casts"})


def test_kazurai_katana(duel):
    s = duel("kez/kazurai_katana")
    s.use(s.foe, mode="katana")
    s.wait(4)
    s.use(mode="sai")
    s.suffer(1, 5)
    assert (s.lost()[0], s[s.me].life) == (3 * s.n("poison"), 30)


def test_raptor_dance(duel):
    s = duel("kez/raptor_dance")
    s.use(mode="katana")
    s.wait(2)
    s.use(mode="sai")
    assert (s.lost(), s[s.me].life) == ([s.pure(s.n("damage"))] * 3, 30 + s.n("heal"))
    assert s.forbidden(s.me) == {"being_chosen"}


def test_spirit_bear(duel):
    s = duel("lone_druid/spirit_bear")
    s.use()
    s.to_attacks()
    assert (s.lost()[0], "root" in s.has(s.foe)) == (s.physical(s.n("damage")), s.faces() == [1])
    s.attack(1, by=s.enemies[1], victim=s.me)
    assert s[s.me].life == 30 - max(s.blow() - s.n("summon"), 0)


def test_spirit_link_needs_the_bear(duel):
    s = duel("lone_druid/spirit_link", "lone_druid/spirit_bear")
    assert s[s.me].attack == s.stats.attack
    s.use(card="lone_druid/spirit_bear")
    s.attack(3)
    assert s[s.me].life == 30 + s.hit(3 + s.n("attack")) * s.n("lifesteal") // 100


def test_savage_roar(duel):
    s = duel("lone_druid/savage_roar")
    s.use(s.foe)
    assert s.forbidden(s.foe) == {"casts", "attacks"}


def test_true_form(duel):
    s = duel("lone_druid/true_form")
    s.use()
    assert (s[s.me].life, s[s.me].defense) == (30 + s.n("life"), s.stats.defense + s.n("defense"))


def test_lucent_beam(duel):
    s = duel("luna/lucent_beam")
    s.use(s.foe)
    assert s.lost() == [s.magic(s.n("damage")), 0, 0]


def test_moon_glaives(duel):
    s = duel("luna/moon_glaives", foe={"life": 50})
    s.attack(3, victim=s.enemies[2])
    assert s.lives() == [50 - s.hit(3) * s.n("percent") // 100, 100, 100 - s.hit(3)]


def test_lunar_blessing(duel):
    s = duel("luna/lunar_blessing", foes=["blur"])
    s.attack(1)
    assert (s.lost()[0], s[s.friend].attack) == (s.hit(1 + s.n("attack")), 8 + s.n("attack"))


def test_eclipse(duel):
    s = duel("luna/eclipse")
    s.use(None, 1, 3, 4, 1)
    beam = s.magic(s.n("damage", card="luna/lucent_beam"))
    assert s.lost() == [3 * beam, 0, beam]
