import dotarules as dr


def test_blade_fury(bout):
    s = bout("juggernaut/blade_fury")
    s.use()
    s.cast("zap", s.foe, s.me)
    assert s.theirs("life") == [100 - (1 + 3 - 1)] * 3
    assert s[s.me].life == 30


def test_healing_ward(bout):
    s = bout("juggernaut/healing_ward")
    s.use()
    s.wait(4)
    assert s.ours("life") == [30 + 3 * 1] * 3


def test_blade_dance(bout):
    s = bout("juggernaut/blade_dance")
    s.attack(1, 3)
    assert s[s.foe].life == 100 - (7 + 1 + 3 - 2)


def test_omnislash(bout):
    s = bout("juggernaut/omnislash")
    s.use(s.foe, rolls=[3, 4])
    assert s.theirs("life") == [100 - (14 - 2), 100 - (10 - 2), 100]


def test_stifling_dagger(bout):
    s = bout("phantom_assassin/stifling_dagger")
    s.use(s.foe)
    assert s[s.foe].life == 100 - (7 - 2)


def test_phantom_strike(bout):
    s = bout("phantom_assassin/phantom_strike")
    s.use()
    s.attack(1)
    assert s[s.foe].life == 100 - (7 + 5 + 1 - 2)


def test_blur(bout):
    s = bout("phantom_assassin/blur")
    s.suffer(1, 2)
    assert s[s.me].life == 30
    s.wait(1)
    s.suffer(1, 3)
    assert s[s.me].life == 30 - (8 + 1 - 3)


def test_coup_de_grace(bout):
    s = bout("phantom_assassin/coup_de_grace")
    s.attack(1, 1)
    assert s[s.foe].life == 100 - (7 + 1 + 20 - 2)


def test_mana_break(bout):
    s = bout("anti_mage/mana_break")
    s.attack(1)
    assert (s[s.foe].life, s[s.foe].mana) == (100 - (7 + 1 - 2) - 2, 20 - 1)


def test_blink(bout):
    s = bout("anti_mage/blink")
    s.use()
    s.suffer(1, 4)
    assert (s[s.me].life, s[s.me].mana) == (30, 20 - 1)


def test_counterspell(bout):
    s = bout("anti_mage/counterspell")
    s.cast("zap", s.foe, s.me)
    assert s[s.me].life == 30 - (10 - (2 + 3))


def test_mana_void(bout):
    s = bout("anti_mage/mana_void")
    s.game.adjust(s.foe, mana=2)  # 4 below its printed 6.
    s.use(s.foe)
    assert s.theirs("life") == [100 - (1 + 5 + 2 * 4 - 1), 100 - (1 + 5 - 1), 100 - (1 + 5 - 1)]


def test_poison_attack(bout):
    s = bout("viper/poison_attack")
    s.attack(1)
    s.wait(3)
    assert s[s.foe].life == 100 - (6 + 1 - 2) - 2


def test_nethertoxin(bout):
    s = bout("viper/nethertoxin")
    s.use()
    assert s.theirs("magic_defense") == [1 - 1] * 3
    s.wait(3)
    assert s.theirs("life") == [100 - 2] * 3


def test_corrosive_skin(bout):
    s = bout("viper/corrosive_skin")
    s.suffer(1)
    assert s[s.foe].life == 100 - 2


def test_viper_strike(bout):
    s = bout("viper/viper_strike")
    s.use(s.foe)
    assert s[s.foe].attack == 8 - 2
    s.wait(3)
    assert (s[s.foe].life, s[s.foe].attack) == (100 - 2 * 6, 8)


def test_smoke_screen(bout):
    s = bout("riki/smoke_screen")
    s.use(rolls=[3, 4, 4])
    assert s.theirs("attack") == [8 - 1] * 3
    assert [len(held) for held in s.theirs("statuses")] == [2, 1, 1]
    assert not s.foe_can(dr.Cast)


def test_blink_strike(bout):
    s = bout("riki/blink_strike")
    s.use(s.foe, rolls=[5])
    assert s[s.foe].life == 100 - (1 + 5)


def test_backstab(bout):
    s = bout("riki/backstab", foe_life=32)
    s.attack(1)
    assert s[s.foe].life == 32 - (7 + 1 - 2)
    s.wait(1)
    s.attack(1)
    assert s[s.foe].life == 26 - (7 + 1 - 2) - 3


def test_cloak_and_dagger(bout):
    s = bout("riki/cloak_and_dagger")
    s.use()
    assert s[s.me].attack == 7 + 4
    assert s.foe_victims() == set(s.allies) - {s.me}
