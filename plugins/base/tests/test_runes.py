def test_regeneration(bout):
    s = bout("regeneration")
    s.use(s.me)
    assert s.ours("life") == [30 + 5, 30, 30]


def test_double_damage(bout):
    s = bout("double_damage")
    s.use(s.me)
    s.attack(1)
    assert s[s.foe].life == 100 - (2 * (8 + 1) - 2)


def test_haste(bout):
    s = bout("haste")
    s.cast("curse", s.foe, s.me)
    s.use(s.me)
    assert (s[s.me].attack, s[s.me].defense) == (8 + 2, 2 + 2)


def test_invisibility(bout):
    s = bout("invisibility")
    s.use(s.me, rolls=[5])
    assert s[s.me].attack == 8 + 2
    assert s.foe_victims() == set(s.allies) - {s.me}
    s.use(s.me, rolls=[6])
    assert s.foe_victims() == set(s.allies)


def test_illusion(bout):
    s = bout("illusion")
    s.use(s.me)
    s.suffer(1, 3)
    assert s[s.me].life == 30


def test_arcane(bout):
    s = bout("arcane")
    s.use(s.me)
    assert s.ours("mana") == [20 + 4, 20, 20]
    assert s.ours("magic_attack") == [3, 0, 0]


def test_bounty(bout):
    s = bout("bounty")
    s.use()
    assert (s.ours("mana"), s.ours("life")) == ([20 + 2] * 3, [30 + 1] * 3)


def test_shield(bout):
    s = bout("shield")
    s.use(s.me)
    s.suffer(3)
    assert s[s.me].life == 30 - (8 + 3 - 2 - 5)


def test_water(bout):
    s = bout("water")
    s.use(s.me)
    assert (s[s.me].life, s[s.me].mana) == (30 + 3, 20 + 2)


def test_wisdom(bout):
    s = bout("wisdom")
    s.use(s.me)
    s.wait(5)
    assert (s[s.me].attack, s[s.me].magic_attack) == (8 + 1, 1)


def test_tower_shot(bout):
    s = bout("tower_shot")
    s.use(s.foe)
    assert s.theirs("life") == [100 - 8, 100, 100]


def test_creep_wave(bout):
    s = bout("creep_wave")
    s.use()
    assert s.theirs("life") == [100 - (5 - 2)] * 3
