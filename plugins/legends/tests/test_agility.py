import dotarules as dr
from dotarules import effects as fx


def test_split_shot(duel):
    s = duel("medusa/split_shot")
    s.attack(1)
    assert s.lives() == [100 - s.hit()] + [100 - s.n("damage")] * 2


def test_mystic_snake(duel):
    s = duel("medusa/mystic_snake", foe={"mana": 5})
    s.use(s.enemies[1])
    assert s.lives() == [100] + [100 - s.magic(s.n("damage"))] * 2
    assert [s[slot].mana for slot in s.enemies] == [5, 19, 19]


def test_mana_shield_pays_in_mana_and_is_not_called_a_shield(duel):
    s = duel("medusa/mana_shield", mana=7)
    events = s.cast(s.foe, "zap", s.me)
    assert (s[s.me].life, s[s.me].mana) == (30 - 5, 7 - 5)
    assert "absorbed" not in " ".join(map(s.game.describe, events))
    s.suffer(3)
    assert (s[s.me].life, s[s.me].mana) == (25 - (8 + 3 - 3 - 2), 0)


def test_stone_gaze(duel):
    s = duel("medusa/stone_gaze")
    s.use()
    s.suffer(1)
    assert s.stunned() == [True, False, False]


def test_reflection(duel):
    s = duel("terrorblade/reflection")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.foe].attack) == (100 - (8 - 2), 8 - s.n("slow"))


def test_conjure_image(duel):
    s = duel("terrorblade/conjure_image")
    s.use()
    s.suffer(3)
    assert s[s.foe].life == 100 - (s.stats.attack * s.n("percent") // 100 - 2)
    assert s[s.me].life == 30 - (8 + 3 - 3 - s.n("summon"))


def test_metamorphosis(duel):
    s = duel("terrorblade/metamorphosis")
    s.use()
    s.cast(s.foe, "purge", s.me)
    s.wait()
    assert s[s.me].attack == s.stats.attack + s.n("attack")


def test_sunder_swaps_life_and_nobody_takes_damage(duel):
    s = duel("terrorblade/sunder", life=3, foe={"life": 44})
    events = s.use(s.foe)
    assert (s[s.me].life, s[s.foe].life) == (44, 3)
    assert not any(isinstance(event, dr.Damaged | dr.Healed) for event in events)


def test_the_swarm(duel):
    s = duel("weaver/the_swarm")
    s.use()
    assert [s[slot].defense for slot in s.enemies] == [2 - 1] * 3


def test_shukuchi(duel):
    s = duel("weaver/shukuchi")
    s.use(s.foe, 3)
    assert s[s.foe].life == 100 - s.magic(s.n("damage"))
    assert s[s.me].blocks == (fx.Block.BEING_CHOSEN,)


def test_geminate_attack_is_a_real_attack_with_its_own_die_and_triggers(duel):
    s = duel("weaver/geminate_attack", "slark/essence_shift")
    s.attack(1, 3)
    # Both hits land before the first one's trigger gets its turn.
    assert s[s.foe].life == 100 - s.hit(1) - s.hit(3)
    assert s[s.foe].attack == 8 - 2
    s.wait()
    assert sum(isinstance(event, dr.Attacked) for event in s.attack(1)) == 1


def test_time_lapse_goes_back_a_round_up_or_down(duel):
    for by, spell in [("foe", "zap"), ("friend", "mend")]:
        s = duel("weaver/time_lapse")
        s.wait()
        s.cast(getattr(s, by), spell, s.me)
        assert s[s.me].life != 30
        s.use()
        assert s[s.me].life == 30


def test_time_lapse_works_in_the_round_in_which_it_is_learned(duel):
    s = duel("weaver/the_swarm", round=2)
    s.wait()
    s.suffer(1)
    s.use(card="weaver/time_lapse")
    assert (s.game.round, s[s.me].life) == (4, 30)


def test_dark_pact(duel):
    s = duel("slark/dark_pact")
    s.use()
    assert (s[s.me].life, s.lives()) == (30 - s.n("amount"), [100 - s.magic(s.n("damage"))] * 3)


def test_pounce(duel):
    s = duel("slark/pounce", "aghanims_shard")
    s.use(s.foe, 1)
    assert s[s.foe].life == 100 - s.magic(s.n("damage")) - s.hit()
    assert s[s.foe].blocks == (fx.Block.ITEMS,)


def test_essence_shift_moves_a_point_with_each_hit(duel):
    s = duel("slark/essence_shift")
    for hits in (1, 2, 3):
        s.attack(1)
        assert (s[s.me].attack, s[s.foe].attack) == (s.stats.attack + hits, 8 - hits)
        s.wait()


def test_shadow_dance(duel):
    s = duel("slark/shadow_dance")
    s.use()
    assert (s[s.me].life, s[s.me].blocks) == (
        30 + (s[s.me].max_life - 30) * s.n("percent") // 100,
        (fx.Block.BEING_CHOSEN,),
    )


def test_bloodrage(duel):
    s = duel("bloodseeker/bloodrage")
    s.use(s.me)
    s.attack(3)
    extra = (s.stats.attack + 3) * s.n("percent") // 100
    assert (s[s.me].life, s[s.foe].life) == (30 - s.n("amount"), 100 - s.hit(3) - extra)


def test_blood_rite(duel):
    s = duel("bloodseeker/blood_rite")
    s.use()
    assert s.lives() == [100] * 3
    s.wait(2)
    assert s.lives() == [100 - s.n("damage")] * 3


def test_thirst(duel):
    s = duel("bloodseeker/thirst", foe={"life": 21})
    assert s[s.me].attack == s.stats.attack
    s.cast(s.friend, "zap", s.foe)
    assert s[s.me].attack == s.stats.attack + s.n("attack")
    s.cast(s.foe, "mend", s.foe)
    assert s[s.me].attack == s.stats.attack


def test_rupture_hurts_each_time_that_its_bearer_acts(duel):
    s = duel("bloodseeker/rupture")
    s.use(s.foe)
    s.cast(s.foe, "hush", s.friend)
    s.suffer(1)
    assert s[s.foe].life == 100 - 2 * s.n("damage")


def test_spectral_dagger(duel):
    s = duel("spectre/spectral_dagger", foes=["blur"])
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - s.magic(s.n("damage")) - s.hit()


def test_desolate(duel):
    s = duel("spectre/desolate")
    s.attack(1)
    assert s[s.foe].life == 100 - s.hit() - s.n("damage")


def test_dispersion_gives_enemies_the_difference(duel):
    s = duel("spectre/dispersion")
    s.cast(s.foe, "zap", s.me)
    after = (30 - (10 - s.n("by")), [100 - s.n("by")] * 3)
    assert (s[s.me].life, s.lives()) == after
    s.suffer(3)
    assert (s[s.me].life, s.lives()) == (after[0] - (8 + 3 - 3), after[1])


def test_haunt(duel):
    s = duel("spectre/haunt")
    s.use(None, 1, 2, 3)
    assert s.lives() == [100 - s.hit(bonus) for bonus in (1, 2, 3)]


def test_shadowraze(duel):
    s = duel("shadow_fiend/shadowraze")
    s.use(s.foe)
    s.wait(2)
    s.use(s.foe)
    assert s[s.foe].life == 100 - s.magic(s.n("sum")) - s.magic(s.n("sum") + s.n("percent") // 100)


def test_necromastery(duel):
    s = duel("shadow_fiend/necromastery")
    for _ in range(2):
        assert s[s.me].attack == s.stats.attack
        s.attack(1)
        s.wait()
    assert s[s.me].attack == s.stats.attack + 2 * s.n("percent") // 100


def test_presence_of_the_dark_lord(duel):
    s = duel("shadow_fiend/presence_of_the_dark_lord")
    assert [s[slot].defense for slot in s.enemies] == [2 - 1] * 3


def test_requiem_of_souls(duel):
    s = duel("shadow_fiend/requiem_of_souls", "shadow_fiend/necromastery")
    s.attack(1)
    s.use()
    assert s.lives()[1:] == [100 - s.magic(s.n("sum") + 1)] * 2
