import dotarules as dr


def test_bracer(bout):
    s = bout("bracer")
    assert (s[s.me].max_life, s[s.me].attack) == (100 + 3, 8 + 2)
    assert bout("bracer", holder="agility").ours("attack") == [8] * 3


def test_wraith_band(bout):
    s = bout("wraith_band", holder="agility")
    assert (s[s.me].defense, s[s.me].attack) == (2 + 1, 8 + 2)


def test_null_talisman(bout):
    s = bout("null_talisman", holder="intelligence")
    s.cast("zap", s.me, s.foe)
    assert (s[s.foe].life, s[s.me].attack) == (100 - (1 + 10 - 1), 8 + 2)


def test_blades_of_attack(bout):
    s = bout("blades_of_attack")
    s.attack(1)
    assert s[s.foe].life == 100 - (8 + 2 + 1 - 2)


def test_cloak(bout):
    s = bout("cloak")
    s.cast("zap", s.foe, s.me)
    assert s[s.me].life == 30 - (10 - (1 + 3))


def test_ring_of_regen(bout):
    s = bout("ring_of_regen")
    s.wait(2)
    assert s.ours("life") == [30 + 2 * 2, 30, 30]


def test_magic_wand(bout):
    s = bout("magic_wand")
    for enemy in s.enemies:
        s.cast("rally", enemy)
    s.use()
    assert (s[s.me].life, s[s.me].mana, s[s.me].values) == (30 + 3, 20 + 2 + 3 // 2, {})
    assert s[s.me].max_life == 100 + 1


def test_ring_of_protection(bout):
    s = bout("ring_of_protection")
    s.suffer(1)
    assert s[s.me].life == 30 - (8 + 1 - (2 + 2))


def test_dagon(bout):
    s = bout("dagon", holder="intelligence")
    s.use(s.foe)
    assert (s[s.foe].life, s[s.me].attack, s[s.me].max_life) == (100 - (8 - 1), 8 + 2, 100 + 3)


def test_blade_mail(bout):
    s = bout("blade_mail")
    s.use()
    s.suffer(3)
    assert (s[s.me].life, s[s.me].max_life) == (30 - (8 + 3 - (2 + 1)), 100 + 1)
    assert s[s.foe].life == 100 - 8 * 50 // 100


def test_crystalys(bout):
    s = bout("crystalys")
    s.attack(1, 2)
    assert s[s.foe].life == 100 - (8 + 2 + 1 + 4 - 2)


def test_vanguard(bout):
    s = bout("vanguard")
    s.suffer(1)
    assert (s[s.me].life, s[s.me].max_life) == (30 - (8 + 1 - (2 + 2)), 100 + 7)


def test_mekansm(bout):
    s = bout("mekansm")
    s.use()
    assert s.ours("life") == [30 + 2] * 3
    assert s[s.me].magic_defense == 1 + 1


def test_arcane_boots(bout):
    s = bout("arcane_boots")
    s.use()
    assert (s.ours("mana"), s[s.me].magic_attack) == ([20 + 2] * 3, 1)


def test_shadow_blade(bout):
    s = bout("shadow_blade")
    s.use(rolls=[5])
    assert s[s.me].attack == 8 + 2
    assert s.foe_victims() == set(s.allies) - {s.me}


def test_a_second_shadow_blade_hides_nobody(bout):
    s = bout("shadow_blade", enemy_items=["base:shadow_blade"])
    for enemy in s.enemies[:2]:
        s.play(dr.UseItem(enemy, s.card), [5])
    assert s.theirs("blocks") == [(dr.effects.Block.BEING_CHOSEN,), (), ()]
    assert s.theirs("attack") == [8 + 2, 8 + 2 + 3, 8 + 2]


def test_sange(bout):
    s = bout("sange")
    assert (s[s.me].max_life, s[s.me].attack) == (100 + 5, 8 + 3)


def test_black_king_bar(bout):
    s = bout("black_king_bar")
    s.cast("curse", s.foe, s.me)
    s.use()
    s.cast("zap", s.foe, s.me)
    assert (s[s.me].life, s[s.me].attack) == (30, 8 + 1 + 2)


def test_black_king_bar_keeps_disables_off(bout):
    s = bout("black_king_bar", enemy_items=["base:scythe_of_vyse"])
    s.use()
    s.play(dr.UseItem(s.foe, "base:scythe_of_vyse", s.me), [1])
    assert s[s.me].blocks == ()


def test_butterfly(bout):
    s = bout("butterfly", holder="agility")
    s.suffer(1, 2)
    assert (s[s.me].life, s[s.me].attack) == (30, 8 + 4)


def test_divine_rapier(bout):
    s = bout("divine_rapier")
    s.attack(1)
    assert s[s.foe].life == 100 - (8 + 5 + 1 - 2)


def test_heart_of_tarrasque(bout):
    s = bout("heart_of_tarrasque")
    s.use()
    assert (s[s.me].life, s[s.me].max_life, s[s.me].attack) == (30 + 3, 100 + 5, 8 + 2)


def test_scythe_of_vyse(bout):
    s = bout("scythe_of_vyse", holder="intelligence")
    s.use(s.foe, rolls=[3])
    assert (s[s.me].max_life, s[s.me].attack) == (100 + 5, 8 + 3)
    assert not s.foe_can(dr.Cast)
    assert not s.foe_can(dr.Attack)


def test_assault_cuirass(bout):
    s = bout("assault_cuirass")
    assert (s.ours("defense"), s.theirs("defense")) == ([2 + 1] * 3, [2 - 1] * 3)
    assert s[s.me].attack == 8 + 1


def test_aghanims_scepter(bout):
    s = bout("aghanims_scepter")
    s.cast("zap", s.me, s.foe)
    assert (s[s.foe].life, s[s.me].max_life) == (100 - (5 + 10 - 1), 100 + 4)


def test_heavens_halberd(bout):
    s = bout("heavens_halberd", enemy_items=["base:magic_wand"])
    s.use(s.foe, rolls=[5])
    assert (s[s.me].max_life, s[s.me].attack) == (100 + 5, 8 + 3)
    assert not s.foe_can(dr.UseItem)
    assert s.foe_can(dr.Cast)
    assert not s.foe_can(dr.Attack)
