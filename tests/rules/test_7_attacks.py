"""Rule 7: who attacks whom, and how much damage each source deals."""

import pytest
from rules.table import (
    EVERYONE,
    FALLEN,
    MAGIC,
    PHYSICAL,
    PURE,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    cast,
    choices,
    code,
    each_round,
    hero,
    idle,
    item,
    lives,
    modify,
    of,
    play,
    pure,
    rune,
    scene,
    spell,
    use,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

ARMOURED = hero(defense=2, magic_defense=3)


def test_7_1_each_hero_attacks_once():
    s = scene()
    s.play(dr.Attack(B, X))
    assert code(s.game, dr.Attack(B, Y)) == "already_acted"
    assert set(s.game.legal_actions(0)) == {dr.Attack(h, t) for h in (A, C) for t in (Y, Z)}


def test_7_1_an_attack_must_choose_an_enemy_not_yet_attacked():
    s = scene(starter=1)
    s.play(dr.Attack(X, B))
    assert [slot for slot in EVERYONE if s[slot].attacked] == [B]
    assert code(s.game, dr.Attack(Y, B)) == "already_attacked"
    assert choices(s.game, Y) == {A, C}


def test_7_1_everyone_can_be_attacked_again_in_the_next_round():
    game = scene().game
    while game.round == 4:
        idle(game)
    assert choices(advance(game, Phase.ATTACKS), X) == {A, B, C}


@pytest.mark.parametrize("absent", [FALLEN, hero(fx.Invisible())], ids=["defeated", "invisible"])
def test_7_1_only_living_enemies_that_can_be_attacked_count(absent):
    s = scene({Z: absent})
    s.play(dr.Attack(A, X))
    s.play(dr.Attack(B, Y))
    assert choices(s.game, C) == {X, Y}


def test_7_1_an_enemy_that_falls_during_the_step_no_longer_counts():
    s = scene({X: hero(life=1), Z: FALLEN})
    s.play(dr.Attack(A, Y))
    s.play(dr.Attack(B, X))
    assert choices(s.game, C) == {Y}


@pytest.mark.parametrize("victim", [hero(fx.Evasion(6)), hero(defense=50)], ids=["miss", "zero"])
def test_7_1_a_miss_or_no_damage_counts_as_an_attack(victim):
    s = scene({X: victim})
    s.play(dr.Attack(A, X))
    assert (s[X].life, choices(s.game, A), choices(s.game, B)) == (100, set(), {Y, Z})


def test_7_2_attack_damage_is_attack_plus_item_attack_plus_die_bonus_minus_defense():
    victim = hero(item("mail", defense=3), defense=2, magic_defense=50)
    s = scene({X: hero(item("sword", attack=4), attack=7, magic_attack=50), B: victim}, starter=1)
    assert s.play(dr.Attack(X, B), rolls=[5]) == (
        dr.Attacked(B, X),
        dr.DieRolled(1, dr.RollPurpose.ATTACK, X, None, None, 5, B),
        dr.Damaged(B, X, None, PHYSICAL, 7 + 4 + 2 - 5, 0, 92),
    )


def test_7_2_the_die_adds_to_an_attack_that_bonuses_have_brought_down_to_0():
    s = scene({A: hero(modify(attack=-50))})
    s.play(dr.Attack(A, X), rolls=[3])
    assert s[X].life == 97


@pytest.mark.parametrize(
    ("kind", "adds", "damage"),
    [
        (MAGIC, True, 4 + 10 - 3),
        (MAGIC, False, 4 + 10 - 3),
        (PURE, True, 4 + 10),
        (PURE, False, 10),
        (PHYSICAL, True, 10 - 2),
    ],
)
def test_7_3_damage_from_a_cast_ability(kind, adds, damage):
    caster = hero(spell(fx.Damage(10, kind)), item("staff", magic_attack=1), magic_attack=3)
    s = scene({A: caster, X: ARMOURED}, pure_adds_magic_attack=adds)
    hit = dr.Damaged(X, A, "t:a/spell", kind, damage, 0, 100 - damage)
    assert of(dr.Damaged, s.play(cast(A, X))) == [hit]


@pytest.mark.parametrize(("kind", "damage"), [(MAGIC, 10 - 3), (PURE, 10), (PHYSICAL, 10 - 2)])
@pytest.mark.parametrize("source", ["item", "rune", "status", "passive", "trigger"])
def test_7_3_damage_from_anything_else_adds_no_magic_attack(source, kind, damage):
    effect = fx.Damage(10, kind)
    from_afar = fx.To(fx.Who.WEAKEST_ENEMY, [effect])
    cards, action = {
        "item": ([wand(effect)], use(A, X)),
        "rune": ([], play(0, X)),
        "status": ([spell(fx.Apply(each_round(effect)))], cast(A, X)),
        "passive": ([spell(passives=[each_round(from_afar)])], cast(A, X)),
        "trigger": ([spell(passives=[fx.OnCast([from_afar])])], cast(A, X)),
    }[source]
    s = scene({A: hero(*cards, magic_attack=4), X: ARMOURED}, hands=([rune(effect)], []))
    s.play(action)
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[X].life == 100 - damage


def test_7_3_every_damage_of_a_cast_adds_magic_attack_however_it_is_nested():
    nested = fx.Chance(6, then=[fx.To(fx.Who.OTHER_ENEMIES, [fx.Damage(1)])])
    s = scene({A: hero(spell(fx.Damage(2), fx.Damage(3), nested), magic_attack=4)})
    s.play(cast(A, X))
    assert lives(s, X, Y, Z) == [100 - 6 - 7, 95, 95]


@pytest.mark.parametrize("least", [0, 2])
@pytest.mark.parametrize("action", [dr.Attack(A, X), cast(A, X), use(A, X), play(0, X)])
def test_7_4_no_formula_gives_less_than_min_damage(action, least):
    attacker = hero(spell(fx.Damage(1)), wand(fx.Damage(1, PHYSICAL)))
    heroes = {A: attacker, X: hero(defense=50, magic_defense=50, life=50)}
    s = scene(heroes, hands=([rune(pure(0))], []), min_damage=least)
    s.play(action)
    assert s[X].life == 50 - least


def test_7_4_min_damage_comes_after_defense_and_not_before_it_too():
    # Attack 0 + 1 for the die + 5 critical - 1 defense. A minimum of 3 before defense would give 7.
    heroes = {A: hero(fx.Critical(6, 5), attack=0), X: hero(defense=1, life=50)}
    s = scene(heroes, min_damage=3)
    s.play(dr.Attack(A, X), [1])
    assert s[X].life == 45


@pytest.mark.parametrize(("life", "healed"), [(90, 6), (94, 6), (97, 3)])
def test_7_4_healing_stops_at_maximum_life(life, healed):
    s = scene({A: hero(life=life)}, hands=([rune(fx.Heal(6))], []))
    assert of(dr.Healed, s.play(play(0, A))) == [dr.Healed(A, "t:rune", healed, life + healed)]
    assert s[A].life == life + healed


def test_7_4_outside_step_1_a_heal_is_capped_at_once():
    s = scene(hands=([rune(fx.Heal(6), pure(4))], []))
    s.play(play(0, A))
    assert s[A].life == 96


def test_7_4_mana_never_goes_below_0():
    s = scene({X: hero(mana=3)}, hands=([rune(fx.BurnMana(5), fx.GainMana(1))], []))
    changes = [(event.amount, event.mana) for event in of(dr.ManaChanged, s.play(play(0, X)))]
    assert changes == [(-3, 0), (1, 1)]
