"""Rules 9.3 to 9.5: disables, taunts, invisibility, and the stages of an attack."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ALL_ENEMIES,
    ALLY,
    ANY,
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
    equip,
    hero,
    item,
    learn,
    lives,
    look,
    new_game,
    play,
    pure,
    rune,
    scene,
    spell,
    statuses,
    use,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

TAUNT = spell(fx.Apply(fx.Taunt()), target=ALL_ENEMIES)


@pytest.mark.parametrize(
    ("status", "codes"),
    [
        (fx.Stun(), ["disabled", "disabled", "disabled"]),
        (fx.Mute(), ["disabled", None, None]),
        (fx.Silence(), [None, "disabled", None]),
        (fx.Disarm(), [None, None, "disabled"]),
    ],
)
def test_9_3_each_disable_stops_its_own_actions(status, codes):
    s = scene(dict.fromkeys((X, Y), hero(spell(), wand())), hands=([rune(fx.Apply(status))], []))
    s.play(play(0, X))
    tries = {Phase.ITEMS: use(X, A), Phase.ABILITIES: cast(X, A), Phase.ATTACKS: dr.Attack(X, A)}
    for (phase, action), expected in zip(tries.items(), codes, strict=True):
        s.skip_to(phase, player=1)
        assert code(s.game, action) == expected


@pytest.mark.parametrize("status", [fx.Stun(), fx.Mute(), fx.Silence(), fx.Disarm()])
def test_9_3_no_disable_stops_mana_learning_equipping_or_passives(status):
    disabling = rune(fx.Apply(status, rounds=None))
    game = new_game({X: hero(each_round(pure(1)), defense=9)}, cards=[disabling, item("p", life=9)])
    game.apply(learn(X, "passive"))
    advance(game, Phase.RUNE).apply(play(0, X))
    seen = look(advance(game, Phase.RUNE, round=2), X)
    assert (seen.mana, len(seen.learned), seen.life, seen.max_life) == (24, 2, 108, 109)


def test_9_3_a_disable_holds_when_another_that_overlaps_it_ends():
    s = scene(hands=([rune(fx.Apply(fx.Stun()), fx.Apply(fx.Disarm(), rounds=2))], []))
    s.play(play(0, X))
    for round, expected in ((5, "disabled"), (6, None)):
        s.skip_to(Phase.ATTACKS, round=round, player=1)
        assert code(s.game, dr.Attack(X, A)) == expected


def test_9_3_a_stunned_hero_still_has_to_equip():
    game = scene({A: hero(fx.Stun())}, cards=[item("p")], phase=Phase.EQUIP).game
    assert code(game, equip(A, "p")) is None


def test_9_3_a_hero_freed_during_its_players_go_acts():
    heroes = {
        A: hero(spell(fx.Apply(fx.Stun()))),
        X: hero(spell()),
        Y: hero(spell(fx.Dispel(), target=ALLY)),
    }
    s = scene(heroes)
    s.play(cast(A, X))
    s.play(cast(Y, X))
    assert code(s.game, cast(X, A)) is None


def test_9_4_a_taunt_overrides_the_spread_of_attacks():
    s = scene({B: hero(TAUNT)})
    s.play(cast(B))
    s.skip_to(Phase.ATTACKS, player=1)
    for attacker in (X, Y, Z):
        assert choices(s.game, attacker) == {B}
        assert code(s.game, dr.Attack(attacker, A)) == "bad_target"
        s.play(dr.Attack(attacker, B))


def test_9_4_a_taunt_binds_only_its_bearer_and_only_attacks():
    s = scene({B: hero(spell(fx.Apply(fx.Taunt()))), X: hero(spell())})
    s.play(cast(B, X))
    assert choices(s.game, X) == {A, B, C}
    s.play(dr.Attack(X, B))
    assert choices(s.game, Y) == {A, C}


def test_9_4_a_taunt_lets_go_when_the_taunter_falls():
    s = scene({B: hero(TAUNT, life=1)})
    s.play(cast(B))
    s.play(dr.Attack(X, B))
    s.play(dr.Attack(Y, A))
    assert code(s.game, dr.Attack(Z, A)) == "already_attacked"
    assert choices(s.game, Z) == {C}


def test_9_4_an_invisible_taunter_forces_nobody():
    s = scene({B: hero(TAUNT, fx.Invisible())})
    s.play(cast(B))
    s.play(dr.Attack(X, A))
    assert choices(s.game, Y) == {C}


def test_9_4_a_hero_cannot_be_taunted_by_its_own_side():
    s = scene({B: hero(spell(fx.Apply(fx.Taunt()), target=ALL_ALLIES))})
    s.play(cast(B))
    assert choices(s.game, A) == choices(s.game, B) == {X, Y, Z}


def test_9_4_a_hero_with_two_taunters_attacks_either():
    s = scene({A: hero(TAUNT), C: hero(TAUNT)})
    s.play(cast(A))
    s.play(cast(C))
    s.skip_to(Phase.ATTACKS, player=1)
    assert choices(s.game, X) == {A, C}


def test_9_4_only_the_opponent_cannot_choose_an_invisible_hero():
    armed = hero(spell(target=ANY), wand(target=ANY))
    s = scene({A: armed, X: armed, Y: hero(fx.Invisible())}, hands=([rune()], [rune()]))
    for phase, theirs, own in [
        (Phase.RUNE, play(0, Y), play(1, Y)),
        (Phase.ITEMS, use(A, Y), use(X, Y)),
        (Phase.ABILITIES, cast(A, Y), cast(X, Y)),
    ]:
        assert code(s.game, theirs) == "bad_target"
        s.skip_to(phase, player=1)
        assert code(s.game, own) is None
        s.game.apply(dr.Pass(1))
    assert code(s.game, dr.Attack(A, Y)) == "bad_target"


def test_9_4_what_chooses_nobody_reaches_an_invisible_hero():
    s = scene({A: hero(spell(pure(3), target=ALL_ENEMIES)), Y: hero(fx.Invisible())})
    s.play(cast(A))
    assert lives(s, X, Y, Z) == [97, 97, 97]


def test_9_4_a_hero_with_nobody_to_attack_does_not_attack():
    game = scene(dict.fromkeys((X, Y, Z), hero(fx.Invisible()))).game
    assert (game.round, game.phase, game.to_act) == (4, Phase.ATTACKS, (1,))


def test_9_5_an_attack_rolls_its_die_then_evasion_then_critical():
    victim = hero(fx.Evasion(2), fx.Shield(3), fx.OnDamaged([fx.GainMana(1)]), defense=8)
    s = scene({A: hero(fx.Critical(1, 10)), X: victim})
    assert s.play(dr.Attack(A, X), rolls=[5, 3, 1]) == (
        dr.Attacked(X, A),
        dr.DieRolled(0, dr.RollPurpose.ATTACK, A, None, None, 5, X),
        dr.DieRolled(1, dr.RollPurpose.EVASION, X, "t:x/passive", 2, 3, X),
        dr.DieRolled(0, dr.RollPurpose.CRITICAL, A, "t:a/passive", 1, 1, X),
        dr.Damaged(X, A, None, PHYSICAL, 5 + 2 + 10 - 8 - 3, 3, 94),
        dr.ManaChanged(X, "t:x/passive", 1, 21),
    )


def test_9_5_an_evaded_attack_rolls_no_critical_and_spends_no_shield():
    s = scene({A: hero(fx.Critical(1, 10)), X: hero(fx.Evasion(2), fx.Shield(6))})
    assert s.play(dr.Attack(A, X), rolls=[1, 2])[-1] == dr.Evaded(X, A, "t:x/passive", None)
    assert [held.tally for held in s[X].passives] == [0, 0]


def test_9_5_critical_damage_is_added_before_defense():
    s = scene({A: hero(fx.Critical(6, 10)), X: hero(defense=12)})
    s.play(dr.Attack(A, X), rolls=[1])
    assert s[X].life == 100 - (5 + 1 + 10 - 12)


@pytest.mark.parametrize(("kind", "lost"), [(PHYSICAL, 4), (MAGIC, 3), (PURE, 6)])
def test_9_5_shields_absorb_any_kind_of_damage_after_the_formula(kind, lost):
    victim = hero(fx.Shield(4), defense=2, magic_defense=3)
    s = scene({X: victim}, hands=([rune(fx.Damage(10, kind))], []))
    s.play(play(0, X))
    assert s[X].life == 100 - lost


@pytest.mark.parametrize("min_damage", [0, 2])
@pytest.mark.parametrize(("kind", "lost"), [(PHYSICAL, 10), (MAGIC, 0), (PURE, 10)])
def test_9_5_magic_immunity_makes_magic_damage_0(kind, lost, min_damage):
    caster = hero(spell(fx.Damage(10, kind), fx.Apply(fx.Mute())))
    s = scene({A: caster, X: hero(fx.MagicImmunity())}, min_damage=min_damage)
    s.play(cast(A, X))
    assert (s[X].life, statuses(s, X)) == (100 - lost, [fx.Mute()])
