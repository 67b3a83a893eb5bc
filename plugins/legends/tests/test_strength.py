import dotarules as dr
from dotarules import effects as fx


def test_fireblast(duel):
    s = duel("ogre_magi/fireblast")
    s.use(s.foe, 2)
    assert (s[s.foe].life, s.stunned()) == (100 - s.magic(s.n("damage")), [True, False, False])


def test_ignite(duel):
    s = duel("ogre_magi/ignite")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - s.magic(s.n("damage")) - 2 * (s.n("burn") - 1)


def test_bloodlust(duel):
    s = duel("ogre_magi/bloodlust")
    s.use(s.friend)
    s.wait(2)
    s.use(s.friend)
    assert s[s.friend].attack == 8 + 2 * s.n("attack")


def test_multicast_resolves_again_with_magic_attack_at_no_cost(duel):
    s = duel("ogre_magi/multicast", "ogre_magi/fireblast")
    s.use(s.foe, 6, 3, 6, card="ogre_magi/fireblast")
    damage, cost = (s.n(key, card="ogre_magi/fireblast") for key in ("damage", "cost"))
    assert (s[s.foe].life, s[s.me].mana) == (100 - 2 * s.magic(damage), 20 - cost)


def test_multicast_may_fail(duel):
    s = duel("ogre_magi/multicast")
    s.cast(s.me, "zap", s.foe, 4)
    assert s[s.foe].life == 100 - s.magic(11)


def test_mist_coil(duel):
    s = duel("abaddon/mist_coil")
    s.use(s.friend)
    assert (s[s.friend].life, s[s.me].life) == (30 + s.n("heal"), 30 - s.n("amount"))
    s.wait(2)
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("damage"))


def test_aphotic_shield(duel):
    s = duel("abaddon/aphotic_shield", starter=1)
    s.cast(s.foe, "hush", s.friend)
    s.use(s.friend)
    s.attack(1, by=s.foe, victim=s.friend)
    assert (s[s.friend].blocks, s[s.friend].life) == ((), 30 - max(8 + 1 - 2 - s.n("shield"), 0))


def test_curse_of_avernus(duel):
    s = duel("abaddon/curse_of_avernus")
    s.attack(1, 2)
    assert s[s.foe].blocks == (fx.Block.CASTS,)
    s = duel("abaddon/curse_of_avernus")
    s.cast(s.friend, "hush", s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - s.n("damage")


def test_borrowed_time_heals_instead(duel):
    s = duel("abaddon/borrowed_time")
    s.use()
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    assert s[s.me].life == 30 + (11 - 2) + (8 + 1 - 3)


def test_inner_fire(duel):
    s = duel("huskar/inner_fire")
    s.use(None, 2, 1, 2)
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3
    assert [s[slot].blocks for slot in s.enemies] == [(), (fx.Block.ATTACKS,), ()]


def test_burning_spear(duel):
    s = duel("huskar/burning_spear")
    s.attack(1)
    s.wait()
    s.attack(1)
    s.wait()
    assert (s[s.foe].life, s[s.me].life) == (100 - 2 * s.hit() - (1 + 2) * s.n("poison"), 30 - 2)


def test_berserkers_blood_grows_as_life_falls(duel):
    s = duel("huskar/berserkers_blood")
    assert s[s.me].attack == s.stats.attack + (s.stats.life - 30) * s.n("percent") // 100
    s.cast(s.foe, "zap", s.me)
    assert s[s.me].attack == s.stats.attack + (s.stats.life - 21) * s.n("percent") // 100


def test_life_break_costs_exactly_its_printed_life(duel):
    s = duel("huskar/life_break")
    events = s.use(s.foe)
    assert (s[s.me].life, s[s.foe].life) == (30 - s.n("amount"), 100 - s.magic(s.n("percent")))
    assert [x.hero for x in events if isinstance(x, dr.Damaged)] == [s.foe]


def test_viscous_nasal_goo(duel):
    s = duel("bristleback/viscous_nasal_goo")
    s.use(s.foe)
    assert s[s.foe].defense == 2 - 2
    s.wait(2)
    s.use(s.foe)
    assert s[s.foe].statuses[0].stacks == 2


def test_quill_spray_adds_damage_for_each_earlier_spray(duel):
    s = duel("bristleback/quill_spray")
    for _ in range(3):
        s.use()
        s.wait(2)
    assert s.lives() == [100 - sum(s.n("sum") + quills - 2 for quills in (0, 1, 2))] * 3


def test_bristleback(duel):
    s = duel("bristleback/bristleback")
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    assert s[s.me].life == 30 - (11 - s.stats.magic_defense) - (8 + 1 - 2 - s.n("by"))


def test_warpath(duel):
    s = duel("bristleback/warpath", "bristleback/quill_spray")
    s.cast(s.me, "zap", s.foe)
    s.wait()
    s.use(card="bristleback/quill_spray")
    assert s[s.me].attack == s.stats.attack + 2 * s.n("attack")


def test_torrent_lands_a_round_later_and_says_so(duel):
    s = duel("kunkka/torrent")
    applied = s.use(s.foe)[-1]
    assert "1 round later" in dr.describe(s.game.catalog.abilities[s.card])
    assert s.game.describe(applied) == (
        "Torrent: when the Abilities step begins in round 5, "
        f"Brute takes {s.n('damage')} magic damage and is stunned for 1 round."
    )
    s.wait()
    s.skip_to(dr.Phase.ABILITIES, round=5)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - (s.n("damage") - 1), True)


def test_tidebringer(duel):
    s = duel("kunkka/tidebringer")
    s.attack(3)
    splashed = 100 - s.hit(3) * s.n("percent") // 100
    assert s.lives() == [splashed - s.hit(3), splashed, splashed]
    s.wait()
    s.attack(3)
    assert s.lives() == [splashed - 2 * s.hit(3), splashed, splashed]


def test_x_marks_the_spot(duel):
    s = duel("kunkka/x_marks_the_spot")
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - s.n("exposed")


def test_ghostship(duel):
    s = duel("kunkka/ghostship")
    s.use()
    s.cast(s.foe, "zap", s.friend)
    assert s.lives() == [100 - s.magic(s.n("damage"))] * 3
    assert s[s.friend].life == 30 - (10 - 10 * s.n("percent") // 100)


def test_chaos_bolt_takes_damage_and_stun_from_one_die(duel):
    for face, stuns in [(3, True), (4, False)]:
        s = duel("chaos_knight/chaos_bolt")
        s.use(s.foe, face)
        assert (s[s.foe].life, s.stunned()[0]) == (100 - s.magic(face + s.n("sum")), stuns)


def test_reality_rift(duel):
    s = duel("chaos_knight/reality_rift")
    s.use(s.foe, 2)
    s.cast(s.foe, "purge", s.foe)
    assert (s[s.foe].life, s[s.foe].defense) == (100 - (s.stats.attack + 2 - 0), 0)


def test_chaos_strike(duel):
    s = duel("chaos_knight/chaos_strike")
    s.attack(3, s.n("critical"))
    dealt = s.hit(3 + s.n("extra"))
    assert (s[s.foe].life, s[s.me].life) == (100 - dealt, 30 + dealt * s.n("lifesteal") // 100)


def test_phantasm(duel):
    s = duel("chaos_knight/phantasm")
    s.use(s.foe, 1, 3)
    assert s[s.foe].life == 100 - s.hit(1) - s.hit(3)


def test_hoof_stomp(duel):
    s = duel("centaur_warrunner/hoof_stomp")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - s.magic(s.n("damage")), True)
    s = duel("centaur_warrunner/hoof_stomp", "aghanims_shard")
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("damage")) - s.magic(s.n("damage", 1))


def test_double_edge(duel):
    s = duel("centaur_warrunner/double_edge")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].life) == (100 - s.magic(s.n("damage")), 30 - s.n("amount"))


def test_retaliate(duel):
    s = duel("centaur_warrunner/retaliate")
    s.suffer(1)
    assert s[s.foe].life == 100 - s[s.me].max_life * s.n("percent") // 100


def test_stampede(duel):
    s = duel("centaur_warrunner/stampede")
    s.use()
    s.attack(1, 2, by=s.foe, victim=s.friend)
    assert (s[s.friend].life, s[s.friend].attack) == (30, 8 + s.n("attack"))
