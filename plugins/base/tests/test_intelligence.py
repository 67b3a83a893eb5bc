import dotarules as dr


def test_dragon_slave(bout):
    s = bout("lina/dragon_slave")
    s.use(s.foe)
    assert s.theirs("life") == [100 - (3 + 4 - 1), 100 - (3 + 1 - 1), 100 - (3 + 1 - 1)]


def test_light_strike_array(bout):
    s = bout("lina/light_strike_array")
    s.use(s.foe, rolls=[4])
    assert s[s.foe].life == 100 - (3 + 3 - 1)
    assert not s.foe_can(dr.Attack)


def test_fiery_soul(bout):
    s = bout("lina/fiery_soul")
    assert s[s.me].attack == 5
    s.cast("zap", s.me, s.enemies[1])
    s.attack(1)
    assert s[s.foe].life == 100 - (5 + 3 + 1 - 2)


def test_laguna_blade(bout):
    s = bout("lina/laguna_blade")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (3 + 13)


def test_earth_spike(bout):
    s = bout("lion/earth_spike")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (3 + 2 - 1)
    assert not s.foe_can(dr.Attack)


def test_hex(bout):
    s = bout("lion/hex")
    s.use(s.foe, rolls=[5])
    assert s[s.foe].defense == 0
    assert not s.foe_can(dr.Cast)
    assert not s.foe_can(dr.Attack)


def test_mana_drain(bout):
    s = bout("lion/mana_drain")
    s.use(s.foe)
    assert (s[s.foe].mana, s[s.me].mana) == (20 - 3, 20 + 3)


def test_finger_of_death(bout):
    s = bout("lion/finger_of_death")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (3 + 16 - 1)


def test_arc_lightning(bout):
    s = bout("zeus/arc_lightning")
    s.use(s.foe, rolls=[4, 5])
    assert s.theirs("life") == [100 - (3 + 3 - 1), 100 - (3 + 1 - 1), 100]


def test_lightning_bolt(bout):
    s = bout("zeus/lightning_bolt")
    s.cast("rally", s.foe)
    s.use(s.foe)
    assert (s[s.foe].life, s[s.foe].attack) == (100 - (3 + 6 - 1), 8)


def test_static_field(bout):
    s = bout("zeus/static_field")
    s.play(dr.Cast(s.me, "partner:strength/zap", s.foe), [2])
    assert s.theirs("life") == [100 - (3 + 10 - 1) - 2, 100 - 2, 100 - 2]


def test_thundergods_wrath(bout):
    s = bout("zeus/thundergods_wrath")
    s.use()
    assert s.theirs("life") == [100 - (3 + 4 - 1)] * 3


def test_poison_touch(bout):
    s = bout("dazzle/poison_touch")
    s.use(s.foe)
    s.wait(3)
    assert s[s.foe].life == 100 - 2 * 3


def test_shallow_grave(bout):
    s = bout("dazzle/shallow_grave")
    s.use(s.me)
    assert s[s.me].life == 30 + 4
    s.cast("smite", s.foe, s.me)
    s.suffer(1)
    assert s[s.me].life == 1
    s.wait(1)
    s.suffer(1)
    assert not s[s.me].alive


def test_shadow_wave(bout):
    s = bout("dazzle/shadow_wave", foe_life=50)
    s.use()
    assert s.ours("life") == [30 + 2] * 3
    assert s.theirs("life") == [50 - 3 * (2 + 3 - 1), 100, 100]


def test_weave(bout):
    s = bout("dazzle/weave")
    s.use()
    s.wait(2)
    assert (s.ours("defense"), s.theirs("defense")) == ([2 + 1] * 3, [2 - 1] * 3)


def test_death_pulse(bout):
    s = bout("necrophos/death_pulse")
    s.use()
    assert (s.ours("life"), s.theirs("life")) == ([30 + 1] * 3, [100 - (2 + 2 - 1)] * 3)


def test_ghost_shroud(bout):
    s = bout("necrophos/ghost_shroud")
    s.use()
    s.skip_to(dr.Phase.ATTACKS)
    assert s.game.check(dr.Attack(s.me, s.foe)).code == "disabled"
    s.suffer(3)
    assert s[s.me].life == 30 + 3


def test_heartstopper_aura(bout):
    s = bout("necrophos/heartstopper_aura", foe_life=25)
    s.wait(2)
    assert (s.ours("life"), s.theirs("life")) == ([30] * 3, [25 - 2 * 2, 100, 100])


def test_reapers_scythe(bout):
    s = bout("necrophos/reapers_scythe", foe_life=60)
    s.use(s.foe)
    assert s[s.foe].life == 60 - (2 + 40 * 50 // 100 - 1)
