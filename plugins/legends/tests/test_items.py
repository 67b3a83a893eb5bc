"""Items are held by a partner, which has 8 attack, 2 defense and 1 magic defense."""

import dotarules as dr
from dotarules import effects as fx


def test_gem_of_true_sight(duel):
    s = duel("gem_of_true_sight", foes=["fade"])
    s.cast(s.friend, "zap", s.foe)
    assert s[s.foe].life == 100 - 10


def test_ghost_scepter(duel):
    s = duel("ghost_scepter")
    s.use()
    s.cast(s.foe, "zap", s.me)
    s.suffer(3)
    assert (s[s.me].life, s[s.me].blocks) == (30 - (10 + 4), (fx.Block.ATTACKS,))


def test_aghanims_shard_upgrades_an_ability_and_both_cards_say_so(duel):
    catalog = duel("aghanims_shard").game.catalog
    s = duel("lich/frost_blast", "aghanims_shard")
    s.use(s.foe)
    assert s.lives() == [100 - s.magic(s.n("damage", index)) for index in (0, 1, 1)]
    shard = catalog.items["legends:aghanims_shard"]
    for note in shard.passives:
        ability = catalog.abilities[note.ability]
        assert shard.name in dr.describe(ability, catalog=catalog)
        assert ability.name in dr.describe(shard, catalog=catalog)


def test_holy_locket_gathers_charges_and_spends_them_all(duel):
    s = duel("holy_locket")
    s.cast(s.friend, "mend", s.friend)
    for enemy in s.enemies:
        s.cast(enemy, "mend", enemy)
    s.use()
    assert (s[s.me].life, s[s.me].values) == (30 + 3, {})


def test_minotaur_horn_keeps_disables_from_landing(duel):
    s = duel("minotaur_horn")
    s.use()
    s.cast(s.foe, "bash", s.me)
    assert s[s.me].life == 30 - (6 - 2)
    assert fx.Stun() not in [held.status for held in s[s.me].statuses]


def test_euls_scepter(duel):
    s = duel("euls_scepter")
    s.use(s.foe, 4)
    assert "can neither act nor be chosen" in dr.describe(s.game.catalog.items[s.card])
    s.cast(s.enemies[1], "smite", s.foe)
    s.skip_to(dr.Phase.ATTACKS, player=0)
    assert s.game.check(dr.Attack(s.me, s.foe)).fault is dr.TargetFault.OUT_OF_REACH
    assert (s[s.foe].life, s.stunned()[0]) == (100, True)


def test_spirit_vessel_halves_healing(duel):
    s = duel("spirit_vessel", foe={"life": 50})
    s.use(s.foe)
    s.cast(s.foe, "mend", s.foe)
    s.wait()
    assert s[s.foe].life == 50 + 5 - 3


def test_linkens_sphere_cancels_stun_and_all_and_then_recharges(duel):
    s = duel("linkens_sphere")
    s.cast(s.foe, "bash", s.me)
    assert (s[s.me].life, s[s.me].blocks, s[s.foe].mana) == (30, (), 20 - 4)
    s.wait()
    s.cast(s.foe, "zap", s.me)
    assert s[s.me].life == 30 - 10
    s.wait()
    s.cast(s.foe, "smite", s.me)
    assert s[s.me].life == 20


def test_lotus_orb_hits_the_caster_for_the_same_damage(duel):
    s = duel("lotus_orb", foe={"life": 100, "items": ["legends:refresher_orb"]})  # +2 magic attack.
    s.use()
    s.cast(s.foe, "bash", s.me)
    assert (s[s.me].life, s[s.foe].life) == (30 - (2 + 6 - 1), 100 - (2 + 6 - 1))
    assert s.stunned()[0]


def test_refresher_orb(duel):
    s = duel("refresher_orb")
    s.cast(s.me, "zap", s.foe)
    s.use()
    s.cast(s.me, "zap", s.foe)
    assert (s.game.round, s[s.foe].life) == (5, 100 - 2 * (2 + 11 - 1))


def test_octarine_core_makes_a_dear_cast_legal_and_magic_stronger(duel):
    s = duel("octarine_core", mana=2)
    assert s[s.me].costs["partner:brute/bash"] == 4 - 2
    s.cast(s.me, "bash", s.foe)
    assert (s[s.me].mana, s[s.foe].life) == (0, 100 - (6 + 6 // 4 - 1))


def test_silver_edge_stops_passive_abilities_for_a_time(duel):
    s = duel("silver_edge", foes=["blur"])
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - (8 + 4 + 1 - 2)
    s.wait()
    assert isinstance(s.attack(1, 5)[3], dr.Evaded)


def test_monkey_king_bar_rolls_no_evasion_die(duel):
    s = duel("monkey_king_bar", foes=["blur"])
    s.attack(1)
    assert s[s.foe].life == 100 - (8 + 4 + 1 - 2)


def test_aegis_cheats_death_once_and_leaves_its_slot(duel):
    s = duel("aegis")
    s.cast(s.foe, "smite", s.me)
    assert (s[s.me].life, s[s.me].items) == (4, ("dummy:tier_3",))
    s.wait()
    s.cast(s.enemies[1], "smite", s.me)
    assert not s[s.me].alive


def test_cursed_rapier_is_lost_to_a_heavy_blow(duel):
    s = duel("cursed_rapier")
    s.suffer(1)
    assert s[s.me].attack == 8 + 6
    s.cast(s.foe, "zap", s.me)
    assert (s[s.me].attack, s[s.me].items) == (8, ("dummy:tier_3",))


def test_smoke_of_deceit_draws_and_discards_in_secret(duel):
    deck = ["legends:smoke_of_deceit"] + ["partner:blank"] * 5
    s = duel("smoke_of_deceit", decks=(deck, deck))
    events = s.play(dr.PlayRune(0, s.card, s.me))
    assert s.game.view(None).hand_sizes == (3 - 1 + 2, 3 - 1)
    assert [x.rune for x in events if isinstance(x, dr.RuneDrawn | dr.RuneDiscarded)] == [None] * 3
    assert s.game.view(None).discards == ((s.card,), ())
