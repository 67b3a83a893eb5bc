import dotarules as dr
from dotarules import effects as fx


def test_fireblast(duel):
    s = duel("ogre_magi/fireblast")
    s.use(s.foe, 2)
    assert (s[s.foe].life, s.stunned()) == (100 - (2 + 6 - 1), [True, False, False])


def test_ignite(duel):
    s = duel("ogre_magi/ignite")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - (2 + 3 - 1) - 3 - 3


def test_bloodlust(duel):
    s = duel("ogre_magi/bloodlust")
    s.use(s.friend)
    s.wait(2)
    s.use(s.friend)
    assert s[s.friend].attack == 8 + 2 + 2


def test_multicast_resolves_again_with_magic_attack_at_no_cost(duel):
    s = duel("ogre_magi/multicast", "ogre_magi/fireblast")
    s.use(s.foe, 6, 3, 6, card="ogre_magi/fireblast")
    assert (s[s.foe].life, s[s.me].mana) == (100 - 2 * (2 + 6 - 1), 20 - 3)


def test_multicast_may_fail(duel):
    s = duel("ogre_magi/multicast")
    s.cast(s.me, "zap", s.foe, 4)
    assert s[s.foe].life == 100 - (2 + 11 - 1)


def test_mist_coil(duel):
    s = duel("abaddon/mist_coil")
    s.use(s.friend)
    assert (s[s.friend].life, s[s.me].life) == (30 + 6, 30 - 2)
    s.wait(2)
    s.use(s.foe)
    assert s[s.foe].life == 100 - (1 + 6 - 1)


def test_aphotic_shield(duel):
    s = duel("abaddon/aphotic_shield", starter=1)
    s.cast(s.foe, "hush", s.friend)
    s.use(s.friend)
    s.attack(1, by=s.foe, victim=s.friend)
    assert (s[s.friend].blocks, s[s.friend].life) == ((), 30 - (8 + 1 - 2 - 6))


def test_curse_of_avernus(duel):
    s = duel("abaddon/curse_of_avernus")
    s.attack(1, 2)
    assert s[s.foe].blocks == (fx.Block.CASTS,)
    s = duel("abaddon/curse_of_avernus")
    s.cast(s.friend, "hush", s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - (6 + 1 - 2) - 3


def test_borrowed_time_heals_instead(duel):
    s = duel("abaddon/borrowed_time")
    s.use()
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    assert s[s.me].life == 30 + (11 - 2) + (8 + 1 - 3)


def test_inner_fire(duel):
    s = duel("huskar/inner_fire")
    s.use(None, 2, 1, 2)
    assert s.lives() == [100 - (1 + 4 - 1)] * 3
    assert [s[slot].blocks for slot in s.enemies] == [(), (fx.Block.ATTACKS,), ()]


def test_burning_spear(duel):
    s = duel("huskar/burning_spear")
    s.attack(1)
    s.wait()
    s.attack(1)
    s.wait()
    assert (s[s.foe].life, s[s.me].life) == (100 - 2 * (5 + 1 - 2) - 2 - 2 * 2, 30 - 2)


def test_berserkers_blood_grows_as_life_falls(duel):
    s = duel("huskar/berserkers_blood")
    assert s[s.me].attack == 5 + (s[s.me].max_life - 30) // 10
    s.cast(s.foe, "zap", s.me)
    assert s[s.me].attack == 5 + (s[s.me].max_life - 21) // 10


def test_life_break_costs_exactly_its_printed_life(duel):
    s = duel("huskar/life_break")
    events = s.use(s.foe)
    assert (s[s.me].life, s[s.foe].life) == (30 - 5, 100 - (1 + 30 - 1))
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
    assert s.lives() == [100 - (6 - 2) - (7 - 2) - (8 - 2)] * 3


def test_bristleback(duel):
    s = duel("bristleback/bristleback")
    s.cast(s.foe, "zap", s.me)
    s.suffer(1)
    assert s[s.me].life == 30 - (11 - 1) - (8 + 1 - 2 - 1)


def test_warpath(duel):
    s = duel("bristleback/warpath", "bristleback/quill_spray")
    s.cast(s.me, "zap", s.foe)
    s.wait()
    s.use(card="bristleback/quill_spray")
    assert s[s.me].attack == 6 + 2 + 2


def test_torrent_lands_a_round_later_and_says_so(duel):
    s = duel("kunkka/torrent")
    applied = s.use(s.foe)[-1]
    assert "1 round later" in dr.describe(s.game.catalog.abilities[s.card])
    assert s.game.describe(applied) == (
        "Torrent: when the Abilities step begins in round 5, "
        "Brute takes 6 magic damage and is stunned for 1 round."
    )
    s.wait()
    s.skip_to(dr.Phase.ABILITIES, round=5)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - (6 - 1), True)


def test_tidebringer(duel):
    s = duel("kunkka/tidebringer")
    s.attack(3)
    assert s.lives() == [100 - 7 - 7 // 2, 100 - 7 // 2, 100 - 7 // 2]
    s.wait()
    s.attack(3)
    assert s.lives() == [90 - 7, 97, 97]


def test_x_marks_the_spot(duel):
    s = duel("kunkka/x_marks_the_spot")
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - (6 + 1 - 2 + 2)


def test_ghostship(duel):
    s = duel("kunkka/ghostship")
    s.use()
    s.cast(s.foe, "zap", s.friend)
    assert (s.lives(), s[s.friend].life) == ([100 - (1 + 4 - 1)] * 3, 30 - (10 - 3))


def test_chaos_bolt_takes_damage_and_stun_from_one_die(duel):
    for face, stuns in [(3, True), (4, False)]:
        s = duel("chaos_knight/chaos_bolt")
        s.use(s.foe, face)
        assert (s[s.foe].life, s.stunned()[0]) == (100 - (1 + face + 2 - 1), stuns)


def test_reality_rift(duel):
    s = duel("chaos_knight/reality_rift")
    s.use(s.foe, 2)
    s.cast(s.foe, "purge", s.foe)
    assert (s[s.foe].life, s[s.foe].defense) == (100 - (5 + 2 - 0), 0)


def test_chaos_strike(duel):
    s = duel("chaos_knight/chaos_strike")
    s.attack(3, 2)
    assert (s[s.foe].life, s[s.me].life) == (100 - (5 + 3 + 3 - 2), 30 + 9 * 20 // 100)


def test_phantasm(duel):
    s = duel("chaos_knight/phantasm")
    s.use(s.foe, 1, 3)
    assert s[s.foe].life == 100 - (5 + 1 - 2) - (5 + 3 - 2)


def test_hoof_stomp(duel):
    s = duel("centaur_warrunner/hoof_stomp")
    s.use(s.foe)
    assert (s[s.foe].life, s.stunned()[0]) == (100 - (1 + 3 - 1), True)
    s = duel("centaur_warrunner/hoof_stomp", "aghanims_shard")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (1 + 3 - 1) - (1 + 5 - 1)


def test_double_edge(duel):
    s = duel("centaur_warrunner/double_edge")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].life) == (100 - (1 + 9 - 1), 30 - 4)


def test_retaliate(duel):
    s = duel("centaur_warrunner/retaliate")
    s.suffer(1)
    assert s[s.foe].life == 100 - s[s.me].max_life * 3 // 100


def test_stampede(duel):
    s = duel("centaur_warrunner/stampede")
    s.use()
    s.cast(s.foe, "bash", s.friend)
    assert (s[s.friend].blocks, s[s.friend].attack) == ((), 8 + 3)
