"""Strength heroes from A to L, but for those of ``test_strength.py``."""

STUN = {"items", "casts", "attacks"}
AWAY = {"items", "casts", "attacks", "being_chosen"}


def test_acid_spray(duel):
    s = duel("alchemist/acid_spray")
    s.use()
    s.wait(3)
    assert s.lost() == [2 * s.physical(s.n("damage") + min(-s.n("defense"), 2))] * 3


def test_unstable_concoction_may_go_off_in_his_hand(duel):
    s = duel("alchemist/unstable_concoction")
    s.use(s.foe, 5)
    assert (s.lost()[0], s.stunned()[0]) == (s.physical(s.n("damage")), True)
    s = duel("alchemist/unstable_concoction")
    s.use(s.foe, 6)
    assert (s.lost()[0], s.forbidden(s.me)) == (0, STUN)
    assert s[s.me].life == 30 - (s.n("damage", 1) - s.stats.defense)


def test_greevils_greed(duel):
    s = duel("alchemist/greevils_greed")
    s.wait(5)
    assert 0 < s[s.me].attack - s.stats.attack == min(sum(face <= 3 for face in s.faces()), 4)


def test_chemical_rage(duel):
    s = duel("alchemist/chemical_rage", foes=["sting"], starter=1)
    s.cast(s.foe, "sting", s.me)
    s.use()
    s.wait(4)
    assert s[s.me].life == 30 + 3 * s.n("heal")


def test_wild_axes_add_only_to_his_own_damage(duel):
    s = duel("beastmaster/wild_axes")
    s.use()
    s.attack(1)
    s.attack(1, by=s.friend, victim=s.enemies[1])
    axes = s.magic(s.n("damage"))
    assert s.lost() == [axes + s.hit() + s.n("by"), axes + 8 + 1 - 2, axes]


def test_call_of_the_wild(duel):
    s = duel("beastmaster/call_of_the_wild")
    s.use(mode="boar")
    s.to_attacks()
    assert s.has(s.foe) == {"slow": s.n("slow")}
    s = duel("beastmaster/call_of_the_wild")
    s.use(mode="hawk")
    s.to_attacks()
    prey = s.enemies[(s.faces()[0] - 1) % 3]
    assert (s[prey].life, s.has(prey)) == (100 - s.uncast(s.n("damage")), {"revealed": None})


def test_inner_beast(duel):
    s = duel("beastmaster/inner_beast")
    s.attack(1, 2, by=s.friend)
    assert s.lost()[0] == 8 + 1 + s.n("extra") - 2


def test_primal_roar(duel):
    s = duel("beastmaster/primal_roar")
    s.use(s.foe)
    s.to_attacks(1)
    assert s.stunned() == [True, False, False]


def test_thunder_clap(duel):
    s = duel("brewmaster/thunder_clap")
    s.use()
    assert (s.lost(), s.has(s.foe)) == ([s.magic(s.n("damage"))] * 3, {"slow": s.n("slow")})


def test_cinder_brew_adds_only_to_magic_damage(duel):
    s = duel("brewmaster/cinder_brew")
    s.use()
    s.cast(s.friend, "zap", s.enemies[1])
    s.attack(1)
    assert s.lost() == [s.hit(), 11 - 1 + s.n("by"), 0]


def test_drunken_brawler(duel):
    s = duel("brewmaster/drunken_brawler")
    s.use(mode="earth")
    assert s[s.me].defense == s.stats.defense + s.n("defense")
    s.wait(2)
    s.use(mode="storm")
    assert s.has(s.me) == {"haste": s.n("haste")}
    s.wait(2)
    s.use(mode="fire")
    assert s[s.me].attack == s.stats.attack + s.n("attack")


def test_primal_split_makes_three_summons(duel):
    s = duel("brewmaster/primal_split")
    s.use()
    s.to_attacks()
    fire = s.uncast(s.n("damage", 1))
    assert s.lost() == [s.physical(s.n("damage")) + fire, fire, fire]
    assert s.has(s.enemies[(s.faces()[0] - 1) % 3]) == {"slow": s.n("slow")}
    assert [held.status.x for held in s[s.me].statuses] == [s.n("summon", i) for i in range(3)]


def test_battery_assault(duel):
    s = duel("clockwerk/battery_assault")
    s.use()
    s.wait()
    victim, silence = s.faces()
    assert s.lost()[(victim - 1) % 3] == s.uncast(s.n("damage"))
    assert s.forbidden(s.enemies[(victim - 1) % 3]) == ({"casts"} if silence <= 2 else set())
    s.wait(4)
    assert sum(s.lost()) == 3 * s.uncast(s.n("damage"))


def test_power_cogs(duel):
    s = duel("clockwerk/power_cogs")
    s.use(s.foe)
    assert (s.forbidden(s.foe), s.has(s.foe)) == ({"other_victims"}, {"slow": s.n("slow")})
    assert [s[x].mana for x in s.enemies] == [20, 20 - s.n("amount"), 20 - s.n("amount")]


def test_rocket_flare_finds_the_invisible(duel):
    s = duel("clockwerk/rocket_flare", foes=["fade"])
    s.use()
    s.attack(1)
    flare = s.magic(s.n("damage"))
    assert s.lost() == [flare + s.hit(), flare, flare]


def test_hookshot(duel):
    s = duel("clockwerk/hookshot")
    s.use(s.foe, 4, 1)
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("damage")) + s.hit(), True)
    s = duel("clockwerk/hookshot")
    s.use(s.foe, 5)
    assert s.lost()[0] == 0


def test_starbreaker(duel):
    s = duel("dawnbreaker/starbreaker")
    s.use(s.foe, 1)
    assert s.lost() == [s.hit(), s.physical(s.n("damage")), s.physical(s.n("damage"))]


def test_celestial_hammer(duel):
    s = duel("dawnbreaker/celestial_hammer")
    s.use(s.foe)
    s.wait(2)
    back = s.uncast(s.n("damage", 1))
    assert s.lost() == [s.magic(s.n("damage")) + back, back, back]


def test_luminosity_heals_every_other_round(duel):
    s = duel("dawnbreaker/luminosity")
    for _ in range(3):
        s.attack(3)
        s.wait()
    assert s.lives(0) == [30 + 2 * (s.hit(3) * s.n("percent") // 100)] * 3


def test_solar_guardian(duel):
    s = duel("dawnbreaker/solar_guardian")
    s.use(s.friend)
    s.wait(2)
    assert (s[s.friend].life, s.lost()) == (
        30 + s.n("heal") + s.n("heal", 1),
        [s.uncast(s.n("damage"))] * 3,
    )


def test_devour(duel):
    s = duel("doom/devour")
    s.use()
    s.wait(2)
    s.use()
    assert (s[s.me].life, s[s.me].attack) == (30 + 2 * s.n("heal"), s.stats.attack + 2)
    assert s[s.me].magic_attack == s.stats.magic_attack + 2


def test_scorched_earth(duel):
    s = duel("doom/scorched_earth")
    s.use()
    assert s.has(s.me) == {"haste": s.n("haste")}
    s.wait(3)
    assert s.lost() == [2 * s.uncast(s.n("burn"))] * 3


def test_infernal_blade(duel):
    s = duel("doom/infernal_blade")
    s.use(s.foe)
    s.wait(3)
    assert s.lost() == [2 * s.uncast(s.n("percent")), 0, 0]


def test_doom_cannot_be_healed_or_dispelled(duel):
    s = duel("doom/doom", foe={"life": 50})
    s.use(s.foe)
    s.cast(s.enemies[1], "purge", s.foe)
    s.cast(s.enemies[2], "mend", s.foe)
    assert s.forbidden(s.foe) == {"items", "casts"}
    s.wait(3)
    assert s[s.foe].life == 50 - 2 * s.n("doomed")


def test_breathe_fire(duel):
    s = duel("dragon_knight/breathe_fire")
    s.use()
    s.suffer(3)
    assert s.lost() == [s.magic(s.n("damage"))] * 3
    assert s[s.me].life == 30 - s.blow(3 - 11 * s.n("percent") // 100)


def test_dragon_tail_hurts_only_in_dragon_form(duel):
    s = duel("dragon_knight/dragon_tail", "dragon_knight/elder_dragon_form")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (0, True)
    s.wait()
    s.use(card="dragon_knight/elder_dragon_form")
    s.wait()
    s.use(s.foe)
    assert s.lost()[0] == s.magic(s.n("damage"))


def test_dragon_blood(duel):
    s = duel("dragon_knight/dragon_blood")
    s.wait(2)
    assert (s[s.me].life, s[s.me].defense) == (
        30 + 2 * s.n("heal"),
        s.stats.defense + s.n("defense"),
    )


def test_elder_dragon_form(duel):
    s = duel("dragon_knight/elder_dragon_form")
    s.use()
    s.attack(3)
    assert s.lost()[1:] == [s.hit(3) * s.n("cleave") // 100] * 2
    assert s.has(s.foe) == {"poison": s.n("poison")}


def test_boulder_smash_leaves_a_stone_to_roll_through(duel):
    s = duel("earth_spirit/boulder_smash", "earth_spirit/rolling_boulder")
    s.use(s.foe)
    assert s.lost()[0] == s.magic(s.n("damage"))
    s.wait()
    s.use(s.foe, card="earth_spirit/rolling_boulder")
    assert s.stunned()[0]
    s.wait(2)
    s.use(s.foe, card="earth_spirit/rolling_boulder")
    assert not s.stunned()[0]


def test_rolling_boulder_does_not_stun_without_a_stone(duel):
    s = duel("earth_spirit/rolling_boulder")
    s.use(s.foe)
    assert (s.lost()[0], s.stunned()[0]) == (s.magic(s.n("damage")), False)


def test_geomagnetic_grip(duel):
    s = duel("earth_spirit/geomagnetic_grip")
    s.use(s.foe)
    assert (s.forbidden(s.foe), list(s[s.me].values.values())) == ({"casts"}, [1])


def test_magnetize_spends_every_stone(duel):
    s = duel("earth_spirit/magnetize", "earth_spirit/geomagnetic_grip")
    for _ in range(2):
        s.use(s.foe, card="earth_spirit/geomagnetic_grip")
        s.wait(2)
    s.use()
    s.wait(3)
    assert s.lost() == [2 * s.magic(s.n("damage")) + 2 * s.n("poison")] * 3
    assert not any(s[s.me].values.values())


def test_fissure(duel):
    s = duel("earthshaker/fissure")
    s.use(s.foe)
    assert (s.lost(), s.stunned()) == ([s.magic(s.n("damage")), 0, 0], [True, False, False])
    assert [s.has(x) for x in s.enemies[1:]] == [{"slow": s.n("slow")}] * 2


def test_enchant_totem(duel):
    s = duel("earthshaker/enchant_totem")
    s.use()
    s.attack(1)
    assert s.lost()[0] == s.hit(1 + s.stats.attack * s.n("percent") // 100)


def test_aftershock(duel):
    s = duel("earthshaker/aftershock")
    s.cast(s.me, "zap", s.foe)
    shock = s.uncast(s.n("damage"))
    assert s.lost() == [s.magic(11) + shock, shock, shock]


def test_echo_slam_is_weaker_against_fewer(duel):
    s = duel("earthshaker/echo_slam")
    s.cast(s.friend, "smite", s.foe)
    s.use()
    assert s.lost()[1:] == [s.magic(2 * s.n("the"))] * 2


def test_echo_stomp_holds_each_enemy_until_it_is_hurt(duel):
    s = duel("elder_titan/echo_stomp")
    s.use()
    assert s.stunned() == [False] * 3
    s.to_attacks(1)
    s.attack(1)
    assert s.stunned() == [False, True, True]


def test_astral_spirit(duel):
    s = duel("elder_titan/astral_spirit")
    s.use()
    assert (s.lost(), s[s.me].attack) == (
        [s.magic(s.n("damage"))] * 3,
        s.stats.attack + 3 * s.n("the"),
    )


def test_natural_order(duel):
    s = duel("elder_titan/natural_order")
    assert [s[x].defense for x in s.enemies] == [2 - 2 * s.n("percent") // 100] * 3


def test_earth_splitter(duel):
    s = duel("elder_titan/earth_splitter", foe={"life": 50})
    s.use()
    assert s.lives() == [50, 100, 100]
    s.wait(2)
    assert s.lives() == [x - s.uncast(x * s.n("percent") // 100) for x in (50, 100, 100)]


def test_tether(duel):
    s = duel("io/tether")
    s.use(s.friend)
    s.wait(4)
    assert (s[s.friend].life, s[s.friend].mana) == (30 + 3 * s.n("tethered"), 20 + 4 * 2 + 3)


def test_spirits_run_out(duel):
    s = duel("io/spirits")
    s.use()
    for _ in range(3):
        s.suffer(1)
        s.wait()
    assert s.lost()[0] == 2 * s.uncast(s.n("damage"))


def test_overcharge_reaches_only_the_tethered(duel):
    s = duel("io/overcharge", "io/tether")
    s.use(s.friend, card="io/tether")
    s.wait()
    s.use()
    for attacker, victim in zip(s.allies, s.enemies, strict=True):
        s.attack(3, by=attacker, victim=victim)
    mine, friends = (s.stats.attack + 3) * s.n("percent") // 100, 11 * s.n("percent", 1) // 100
    assert s.lost() == [s.hit(3 + mine), 11 + friends - 2, 11 - 2]


def test_relocate(duel):
    s = duel("io/relocate")
    s.use(s.friend)
    assert (s[s.friend].life, s[s.friend].mana) == (30 + s.n("heal"), 20 + s.n("amount"))
    assert s.forbidden(s.friend) == AWAY


def test_catchy_lick_heals_him_if_it_dispels(duel):
    s = duel("largo/catchy_lick", starter=1)
    s.cast(s.foe, "hush", s.friend)
    s.use(s.friend)
    assert (s.forbidden(s.friend), s[s.friend].life, s[s.me].life) == (set(), 30, 30 + s.n("heal"))
    s = duel("largo/catchy_lick")
    s.use(s.foe)
    assert (s.lost()[0], s[s.me].life) == (s.magic(s.n("damage")), 30)


def test_frogstomp(duel):
    s = duel("largo/frogstomp")
    s.use()
    assert (s.lost(), s.forbidden(s.foe)) == ([s.magic(s.n("damage"))] * 3, {"items"})


def test_croak_of_genius(duel):
    s = duel("largo/croak_of_genius")
    s.use(s.friend)
    s.cast(s.friend, "bash", s.foe)
    assert (s[s.friend].mana, s.lost()[0]) == (
        20 - (4 - s.n("by")),
        6 + 6 * s.n("percent") // 100 - 1,
    )


def test_amphibian_rhapsody_plays_every_round(duel):
    s = duel("largo/amphibian_rhapsody")
    s.use(mode="blitz")
    assert s[s.friend].attack == 8 + s.n("attack")
    s.wait()
    s.use(mode="hustle")
    assert s.has(s.friend) == {"haste": s.n("haste")}
    s.wait()
    s.use(mode="elixir")
    assert s.lives(0) == [30 + s.n("heal")] * 3


def test_rage(duel):
    s = duel("lifestealer/rage")
    s.use()
    s.cast(s.foe, "bash", s.me)
    s.attack(1)
    assert (s[s.me].life, s.lost()[0]) == (30, s.hit(1 + s.n("attack")))


def test_open_wounds(duel):
    s = duel("lifestealer/open_wounds")
    s.use(s.foe)
    s.attack(1, by=s.friend)
    assert (s[s.friend].life, s.has(s.foe)) == (30 + s.n("heal"), {"slow": s.n("slow")})


def test_feast(duel):
    s = duel("lifestealer/feast")
    s.attack(1)
    assert (s.lost()[0], s[s.me].life) == (s.hit() + s.n("percent"), 30 + s.n("heal"))


def test_infest(duel):
    s = duel("lifestealer/infest")
    s.use(s.friend)
    assert (s[s.friend].attack, s.forbidden(s.me)) == (8 + s.n("attack"), AWAY)
    s.wait(2)
    assert (s[s.me].life, s.lost()) == (30 + s.n("heal"), [s.uncast(s.n("damage"))] * 3)


def test_summon_wolves_bite_until_they_are_worn_down(duel):
    s = duel("lycan/summon_wolves")
    s.use()
    s.to_attacks(1)
    bites = 2 * s.physical(s.n("damage"))
    assert s.lost() == [bites, 0, 0]
    s.wait()
    s.cast(s.foe, "zap", s.me)
    s.to_attacks()
    assert (s.lost()[0], s[s.me].life) == (bites, 30 - (11 - s.stats.magic_defense - s.n("summon")))


def test_howl(duel):
    s = duel("lycan/howl")
    s.use()
    assert [(s[x].attack, s[x].defense) for x in s.enemies] == [
        (8 + s.n("attack"), 2 + s.n("defense"))
    ] * 3


def test_feral_impulse(duel):
    s = duel("lycan/feral_impulse")
    assert s[s.me].attack == s.stats.attack + s.stats.attack * s.n("percent") // 100


def test_shapeshift(duel):
    s = duel("lycan/shapeshift")
    s.use()
    s.attack(1, 3)
    assert (s.lost()[0], s.has(s.me)) == (s.hit(1 + s.n("extra")), {"haste": s.n("haste")})
