"""The built-in statuses and triggers that the numbered rules do not already cover."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ALL_ENEMIES,
    ANY,
    EVERYONE,
    PHYSICAL,
    A,
    B,
    C,
    X,
    Y,
    Z,
    cast,
    choices,
    each_round,
    equip,
    hero,
    item,
    lives,
    modify,
    of,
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

GAIN = [fx.GainMana(1)]


def attacked(heroes, *rolls):
    """Give the scenario after A attacks X for 5 and a die of 2, so 7 before defense."""
    s = scene(heroes)
    s.play(dr.Attack(A, X), rolls=[2, *rolls])
    return s


def test_a_shield_wears_down_over_several_hits_and_then_ends():
    s = scene(hands=([rune(fx.Apply(fx.Shield(5)), pure(3), pure(3), pure(3))], []))
    events = s.play(play(0, X))
    assert [(e.amount, e.absorbed) for e in of(dr.Damaged, events)] == [(0, 3), (1, 2), (3, 0)]
    assert (statuses(s, X), [e.source for e in of(dr.StatusEnded, events)]) == ([], ["t:rune"])


def test_the_oldest_shield_absorbs_first():
    s = scene(hands=([rune(fx.Apply(fx.Shield(5)), fx.Apply(fx.Shield(4)), pure(6))], []))
    s.play(play(0, X))
    assert [(held.status, held.tally) for held in s[X].statuses] == [(fx.Shield(4), 1)]


def test_a_renewed_shield_is_whole_again():
    shield = fx.Apply(fx.Shield(5))
    s = scene(hands=([rune(shield, pure(3), shield, pure(6))], []))
    s.play(play(0, X))
    assert s[X].life == 99


def test_a_passive_shield_stays_spent_when_the_hero_gains_another_card():
    s = scene({X: hero(fx.Shield(5))}, hands=([rune(pure(4))], []), cards=[item("p", fx.Mute())])
    s.play(play(0, X))
    s.play(equip(X, "p"))
    s.play(play(0, X))
    assert (s[X].items, s[X].life) == (("t:p",), 97)


@pytest.mark.parametrize(("face", "life"), [(2, 100), (3, 93)])
def test_evasion(face, life):
    assert attacked({X: hero(fx.Evasion(2))}, face)[X].life == life


@pytest.mark.parametrize(("face", "life"), [(2, 89), (3, 93)])
def test_critical(face, life):
    assert attacked({A: hero(fx.Critical(2, 4))}, face)[X].life == life


def test_two_criticals_each_roll_and_add_up():
    assert attacked({A: hero(fx.Critical(2, 4), fx.Critical(3, 10))}, 1, 1)[X].life == 79


def test_evasion_and_critical_do_not_touch_a_cards_physical_damage():
    s = scene({A: hero(spell(fx.Damage(3, PHYSICAL)), fx.Critical(6, 9)), X: hero(fx.Evasion(6))})
    s.play(cast(A, X))
    assert s[X].life == 97


@pytest.mark.parametrize(("once", "alive"), [(True, False), (False, True)])
@pytest.mark.parametrize("applied", [False, True])
def test_cheat_death_saves_once_or_every_time(applied, once, alive):
    status = fx.CheatDeath(3, once=once)
    blow = [fx.Apply(status), pure(500)] if applied else [pure(500)]
    s = scene({X: hero() if applied else hero(status)}, hands=([rune(*blow)], []))
    source = "t:rune" if applied else "t:x/passive"
    assert of(dr.Rescued, s.play(play(0, X))) == [dr.Rescued(X, source, 3)]
    s.play(dr.Attack(A, X))
    assert (s[X].alive, s[X].life) == (alive, 3 * alive)


def test_cheat_death_gives_at_most_maximum_life_and_only_the_first_is_spent():
    s = attacked({X: hero(fx.CheatDeath(500), fx.CheatDeath(2), life=1)})
    assert (s[X].life, [held.tally for held in s[X].passives]) == (100, [1, 0])


def test_cheat_death_is_not_spent_on_a_hero_that_a_heal_saved():
    s = scene({X: hero(fx.CheatDeath(50))}, hands=([rune(pure(100), fx.Heal(1))], []))
    s.play(play(0, X))
    assert (s[X].life, s[X].passives[0].tally) == (1, 0)


@pytest.mark.parametrize(
    ("target", "attacks"), [(ALL_ALLIES, [5, 5, 5, 7, 7, 7]), (ALL_ENEMIES, [7, 7, 7, 5, 5, 5])]
)
def test_an_aura_reaches_one_side(target, attacks):
    s = scene({Y: hero(fx.Aura(modify(attack=2), target))})
    assert [s[slot].attack for slot in EVERYONE] == attacks


@pytest.mark.parametrize(("second", "attack"), [("drum", 7), ("horn", 9)])
def test_equal_auras_stack_only_from_different_ids(second, attack):
    aura = fx.Aura(modify(attack=2))
    assert scene({A: hero(item("drum", aura)), B: hero(item(second, aura))})[C].attack == attack


def test_an_aura_holds_when_one_of_two_equal_givers_falls():
    drum = item("drum", fx.Aura(modify(attack=2)))
    assert attacked({X: hero(drum, life=1), Y: hero(drum)})[Z].attack == 7


def test_an_aura_of_life_heals_as_it_comes_and_cuts_as_its_bearer_falls():
    banner = item("banner", fx.Aura(modify(life=10)))
    s = scene(
        {X: hero(life=1), Y: hero(life=95), Z: hero(life=50)},
        cards=[banner],
        phase=Phase.EQUIP,
        hands=([rune(pure(11))], []),
    )
    s.play(equip(X, "banner"))
    s.skip_to(Phase.RUNE)
    assert lives(s, X, Y, Z) == [11, 105, 60]
    s.play(play(0, X))
    assert (lives(s, X, Y, Z), s[Y].max_life) == ([0, 100, 60], 100)


def test_an_applied_aura_ends_for_everybody():
    s = scene(hands=([rune(fx.Apply(fx.Aura(fx.Disarm())))], []))
    s.play(play(0, B))
    assert (s.game.phase, s.game.to_act) == (Phase.ATTACKS, (1,))
    s.skip_to(Phase.ATTACKS, round=5, player=0)
    assert choices(s.game, A) == {X, Y, Z}


def test_an_aura_can_carry_each_round_effects_and_triggers():
    giver = hero(fx.Aura(each_round(pure(1)), ALL_ENEMIES), fx.Aura(fx.Lifesteal(100)))
    s = scene({B: giver, A: hero(life=50)}, phase=Phase.PASSIVES)
    s.play(dr.Attack(A, X), rolls=[2])
    assert lives(s, A, X, Y, Z) == [57, 92, 99, 99]


@pytest.mark.parametrize(
    ("victim", "mana"), [(hero(), 21), (hero(defense=50), 21), (hero(fx.Evasion(6)), 20)]
)
def test_on_hit_reaches_the_victim_of_an_attack_that_is_not_evaded(victim, mana):
    s = attacked({A: hero(fx.OnHit(GAIN)), B: hero(fx.OnHit(GAIN)), X: victim})
    assert (s[A].mana, s[X].mana) == (20, mana)


@pytest.mark.parametrize("trigger", [fx.OnHit([pure(9)]), fx.Lifesteal(100), fx.Cleave(100)])
def test_a_cards_damage_is_not_an_attack(trigger):
    s = scene({A: hero(spell(fx.Damage(3, PHYSICAL)), trigger, life=50)})
    s.play(cast(A, X))
    assert lives(s, A, X, Y) == [50, 97, 100]


@pytest.mark.parametrize("more", [[], [fx.Evasion(6)]])
def test_on_attacked_reaches_the_attacker_evaded_or_not(more):
    s = attacked({X: hero(fx.OnAttacked(GAIN), *more), Y: hero(fx.OnAttacked(GAIN))})
    assert (s[A].mana, s[X].mana) == (21, 20)


@pytest.mark.parametrize(("defense", "mana"), [(6, 21), (7, 20)])
def test_on_damaged_needs_life_to_be_lost(defense, mana):
    s = attacked({X: hero(fx.OnDamaged(GAIN), defense=defense), Y: hero(fx.OnDamaged(GAIN))})
    assert (s[X].mana, s[Y].mana) == (mana, 20)


@pytest.mark.parametrize("face", [1, 6])
def test_on_cast_follows_its_bearers_cast_even_one_that_fails(face):
    s = scene({A: hero(spell(chance=1, cost=5), fx.OnCast(GAIN)), B: hero(fx.OnCast(GAIN))})
    s.play(cast(A, X), rolls=[face])
    assert (s[A].mana, s[B].mana) == (16, 20)


@pytest.mark.parametrize(("victim", "mana"), [(X, 21), (C, 20)])
def test_on_kill_rewards_the_hero_that_defeats_an_enemy(victim, mana):
    s = scene({A: hero(spell(pure(100), target=ANY), fx.OnKill(GAIN)), B: hero(fx.OnKill(GAIN))})
    s.play(cast(A, victim))
    assert (s[A].mana, s[B].mana) == (mana, 20)


def test_on_kill_credits_a_poison_to_the_hero_that_applied_it():
    s = scene({A: hero(spell(fx.Apply(each_round(pure(100)))), fx.OnKill(GAIN))})
    s.play(cast(A, X))
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[A].mana == 20 + 1 + 2


def test_lifesteal_heals_a_share_of_what_got_through_rounded_down():
    s = attacked({A: hero(fx.Lifesteal(50), life=50), X: hero(fx.Shield(1), defense=1)})
    assert s[A].life == 50 + (7 - 1 - 1) // 2


def test_cleave_splashes_pure_damage_on_the_victims_allies():
    s = attacked({A: hero(fx.Cleave(50), magic_attack=9), Y: hero(defense=9, magic_defense=9)})
    assert lives(s, X, Y, Z, B) == [93, 97, 97, 100]


def test_reflect_returns_pure_damage():
    assert attacked({A: hero(defense=9, magic_defense=9), X: hero(fx.Reflect(50))})[A].life == 97


@pytest.mark.parametrize(
    ("action", "lost"), [(cast(A, X), 4), (use(A, X), 4), (cast(Y, X), 0), (play(0, X), 0)]
)
def test_reflect_answers_an_enemy_heros_card_but_not_an_ally_or_a_rune(action, lost):
    armed = hero(spell(pure(8), target=ANY), wand(pure(8)))
    s = scene({A: armed, Y: armed, X: hero(fx.Reflect(50))}, hands=([rune(pure(8))], []))
    s.play(action)
    assert lives(s, A, Y) == [100 - lost, 100]
