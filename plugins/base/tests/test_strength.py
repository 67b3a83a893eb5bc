import dotarules as dr


def test_storm_hammer(bout):
    s = bout("sven/storm_hammer")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].mana) == (100 - (1 + 4 - 1), 20 - 4)
    assert not s.foe_can(dr.Cast)
    assert not s.foe_can(dr.Attack)


def test_great_cleave(bout):
    s = bout("sven/great_cleave")
    s.attack(3)
    assert s.theirs("life") == [100 - (6 + 3 - 2), 100 - 7 * 35 // 100, 100 - 7 * 35 // 100]


def test_warcry(bout):
    s = bout("sven/warcry")
    s.use()
    assert s.ours("defense") == [2 + 2, 2 + 2, 2 + 2]
    s.wait(2)
    assert s.ours("defense") == [2, 2, 2]


def test_gods_strength(bout):
    s = bout("sven/gods_strength")
    s.use()
    s.wait(1)
    s.attack(1)
    assert s[s.foe].life == 100 - (6 + 4 + 1 - 2)


def test_gush(bout):
    s = bout("tidehunter/gush")
    s.use(s.foe)
    s.attack(1)
    assert s[s.foe].life == 100 - (1 + 5 - 1) - (5 + 1 - (2 - 2))


def test_kraken_shell(bout):
    s = bout("tidehunter/kraken_shell")
    s.cast("curse", s.foe, s.me)
    s.suffer(1)
    assert (s[s.me].life, s[s.me].attack) == (30 - (8 + 1 - (2 + 1)), 5)


def test_anchor_smash(bout):
    s = bout("tidehunter/anchor_smash")
    s.use()
    assert s.theirs("life") == [100 - (5 - 2)] * 3
    assert s.theirs("attack") == [8 - 1] * 3


def test_ravage(bout):
    s = bout("tidehunter/ravage")
    s.use(rolls=[3, 4, 1])
    assert s.theirs("life") == [100 - (1 + 3 - 1)] * 3
    assert [len(held) for held in s.theirs("statuses")] == [1, 0, 1]
    assert not s.foe_can(dr.Attack)


def test_purification(bout):
    s = bout("omniknight/purification", foe_life=50)
    s.use(s.allies[1])
    assert s.ours("life") == [30, 30 + 5, 30]
    assert s.theirs("life") == [50 - (1 + 2), 100, 100]


def test_repel(bout):
    s = bout("omniknight/repel")
    s.cast("curse", s.foe, s.me)
    s.use(s.me)
    s.cast("zap", s.foe, s.me)
    assert (s[s.me].life, s[s.me].attack) == (30 + 3, 5)


def test_degen_aura(bout):
    s = bout("omniknight/degen_aura")
    assert s.theirs("attack") == [8 - 1] * 3
    assert s.ours("attack") == [5, 8, 8]


def test_guardian_angel(bout):
    s = bout("omniknight/guardian_angel")
    s.use()
    s.suffer(1)
    assert s[s.me].life == 30 - (8 + 1 - (2 + 5))
    assert s.ours("defense") == [2 + 5] * 3


def test_wraithfire_blast(bout):
    s = bout("wraith_king/wraithfire_blast")
    s.use(s.foe)
    assert not s.foe_can(dr.Attack)
    s.wait(3)
    assert s[s.foe].life == 100 - 2 * 2


def test_vampiric_spirit(bout):
    s = bout("wraith_king/vampiric_spirit")
    s.attack(3)
    assert s[s.me].life == 30 + (6 + 3 - 2) * 40 // 100


def test_mortal_strike(bout):
    s = bout("wraith_king/mortal_strike")
    s.attack(1, 2)
    assert s[s.foe].life == 100 - (6 + 1 + 4 - 2)


def test_reincarnation(bout):
    s = bout("wraith_king/reincarnation")
    s.cast("smite", s.foe, s.me)
    assert s[s.me].life == 12
    s.wait(2)
    s.cast("smite", s.foe, s.me)
    assert not s[s.me].alive


def test_overwhelming_odds(bout):
    s = bout("legion_commander/overwhelming_odds")
    s.use()
    assert s.theirs("life") == [100 - (1 + 3 - 1)] * 3


def test_press_the_attack(bout):
    s = bout("legion_commander/press_the_attack")
    s.cast("curse", s.foe, s.me)
    s.use(s.me)
    s.wait(3)
    assert (s[s.me].life, s[s.me].attack) == (30 + 2 * 3, 6)


def test_moment_of_courage(bout):
    s = bout("legion_commander/moment_of_courage")
    s.suffer(1, 2)
    assert (s[s.me].life, s[s.foe].life) == (30 - (8 + 1 - 3) + 2, 100 - 3)


def test_duel(bout):
    s = bout("legion_commander/duel")
    s.use(s.foe, rolls=[1])
    assert s[s.foe].life == 100 - (6 + 1 - 2)
    assert not s.foe_can(dr.Cast)
    assert s.foe_victims() == {s.me}
    s.wait(5)
    assert s[s.me].attack == 6


def test_duel_rewards_a_win(bout):
    s = bout("legion_commander/duel", foe_life=5)
    s.use(s.foe, rolls=[1])
    s.wait(5)
    assert s[s.me].attack == 6 + 4
