"""Rules 9.26 to 9.28, and the narrower forms of 9.4, 9.11, 9.14 and 9.18."""

import pytest
from rules.table import (
    ALL_ENEMIES,
    ALLY,
    NOTHING,
    PHYSICAL,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    cast,
    code,
    each_round,
    hero,
    lives,
    modify,
    of,
    pure,
    scene,
    spell,
    statuses,
    use,
    wand,
)

import dotarules as dr
from dotarules import effects as fx

OWN, OTHER, FOES = fx.Who.SELF, fx.Who.OTHER, fx.Who.ALL_ENEMIES


def guarded(status, attack):
    """A has put a status on B, who has 2 defense. X is about to cast."""
    heroes = {A: hero(spell(fx.Apply(status), target=ALLY), defense=9), B: hero(defense=2)}
    s = scene({**heroes, X: hero(spell(attack))})
    s.play(cast(A, B))
    return s


@pytest.mark.parametrize(("percent", "after"), [(100, [91, 100]), (50, [96, 95])])
def test_9_26_damage_moves_after_the_bearers_defense_and_lands_pure(percent, after):
    s = guarded(fx.Redirect("damage", percent=percent), fx.Damage(11, PHYSICAL))
    s.play(cast(X, B))
    assert lives(s, A, B) == after


def test_9_26_an_ability_is_cast_on_the_other_hero_and_marks_the_bearer():
    s = guarded(fx.Redirect("abilities"), pure(7))
    s.play(cast(X, B))
    assert (lives(s, A, B), s[A].marked, s[B].marked) == ([93, 100], False, True)


def test_9_26_nothing_moves_to_a_hero_with_no_life():
    s = guarded(fx.Redirect("damage"), fx.Repeat(2, [pure(100)]))
    s.play(cast(X, B))
    assert lives(s, A, B) == [0, 0]


@pytest.mark.parametrize("what", ["damage", "abilities"])
def test_9_26_nothing_moves_to_the_bearer_itself(what):
    s = scene({A: hero(fx.Redirect(what)), X: hero(spell(pure(7)))})
    events = s.play(cast(X, A))
    assert [x.source for x in of(dr.Damaged, events)] == ["t:x/spell"]
    assert of(dr.Recast, events) == []


def test_9_26_two_guards_do_not_pass_a_hit_for_ever():
    to_ally = fx.Redirect("damage", fx.Among(fx.Who.OTHER_ALLIES, fx.Not(fx.Quality.INTELLIGENCE)))
    s = scene({A: hero(to_ally), B: hero(to_ally), X: hero(spell(pure(7)))})
    s.play(cast(X, A))
    assert sum(lives(s, A, B)) == 200 - 7


def test_9_18_a_cancelled_ability_can_be_cast_back():
    back = fx.Cancel(fx.Cause.ABILITY, then=[fx.ExtraCast(on=OTHER)])
    s = scene({A: hero(back), X: hero(spell(pure(7)), magic_attack=2)})
    s.play(cast(X, A))
    assert lives(s, A, X) == [100, 100 - (7 + 2)]


def promised(*effects, more=(), ender=NOTHING):
    """A, at 50 life, postpones its damage and healing, and then takes some effects."""
    promise = spell(fx.Apply(fx.Postpone()), *effects, target=SELF)
    s = scene({A: hero(promise, *more, life=50), X: hero(spell(ender))})
    s.play(cast(A))
    assert s[A].life == 50
    return s


@pytest.mark.parametrize(("hurt", "life"), [(4, 56), (30, 30), (70, 0)])
def test_9_27_the_difference_is_settled_at_the_end(hurt, life):
    s = promised(pure(hurt), fx.Heal(10))
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[A].life == life


def test_9_27_a_postponed_heal_is_halved_once():
    s = promised(fx.Heal(12), more=[fx.Less(fx.Stat.HEALING, fx.Percent(50, fx.ThatMuch()))])
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[A].life == 50 + 6


def test_9_27_a_dispel_settles_it_and_a_shield_takes_none():
    s = promised(fx.Apply(fx.Shield(5), 3, dispellable=False), pure(8), ender=fx.Dispel())
    s.play(cast(X, A))
    assert (s[A].life, [held.tally for held in s[A].statuses]) == (42, [0])


def test_9_27_renewing_keeps_what_was_counted():
    s = promised(pure(8), fx.Apply(fx.Postpone(), 2))
    s.skip_to(dr.Phase.ATTACKS, round=6)
    assert s[A].life == 42


def test_9_28_a_bounce_stops_when_every_hero_has_been_reached():
    s = scene({A: hero(spell(fx.Repeat(9, [pure(3)], fx.Unreached(FOES))))})
    hits = of(dr.Damaged, s.play(cast(A, Y)))
    assert [hit.hero for hit in hits] == [Y, X, Z]


@pytest.mark.parametrize(("once", "life"), [(True, 96), (False, 88)])
def test_9_28_a_cost_for_a_whole_team_may_be_paid_once(once, life):
    cost = fx.To(OWN, [fx.Lose(fx.Stat.LIFE, 4)], once)
    s = scene({A: hero(spell(pure(100), cost, target=ALL_ENEMIES)), Z: hero(max_life=200)})
    s.play(cast(A))
    assert lives(s, A, X, Z) == [life, 0, 100]


def test_9_4_a_hero_that_cannot_be_attacked_can_be_chosen():
    strike = spell(pure(2), fx.ExtraAttack())
    s = scene({A: hero(strike), X: hero(fx.Cannot([fx.Block.BEING_ATTACKED]))})
    s.play(cast(A, X))
    s.skip_to(dr.Phase.ATTACKS, player=0)
    assert (s[X].life, code(s.game, dr.Attack(A, X))) == (98, "bad_target")


def test_9_4_with_another_block_it_is_not_invisibility():
    gone = fx.Cannot([fx.Block.BEING_CHOSEN, fx.Block.BEING_ATTACKED])
    s = scene({X: hero(gone, fx.SwitchOff(fx.Kind.INVISIBILITY))})
    assert fx.Block.BEING_CHOSEN in s[X].blocks
    assert dr.describe(gone) == "This hero can neither be chosen by its enemies nor be attacked."


@pytest.mark.parametrize("stacks", [1, 2])
def test_9_14_the_next_time_is_once_even_for_two_attacks_in_one_action(stacks):
    trap = fx.Apply(fx.OnAttacked([pure(5)]), until=fx.It(fx.Moment.IS_ATTACKED), stacks=stacks)
    flurry = spell(fx.ExtraAttack(), fx.ExtraAttack())
    s = scene({A: hero(spell(trap, trap, target=SELF)), X: hero(flurry)})
    s.play(cast(A))
    s.play(cast(X, A))
    assert (s[X].life, statuses(s, A)) == (100 - 5 * stacks, [])


def test_9_17_a_change_may_ask_who_dealt_the_hit():
    grudge = fx.Less(fx.Stat.DAMAGE_TAKEN, 3, fx.OtherIs(fx.Who.WEAKEST_ENEMY))
    volley = spell(pure(5), target=ALL_ENEMIES)
    s = scene({A: hero(grudge), X: hero(volley), Y: hero(volley, life=9)})
    s.play(cast(X))
    s.play(cast(Y))
    assert lives(s, A, C) == [100 - 5 - 2, 100 - 5 - 5]


@pytest.mark.parametrize(
    ("only", "left", "life"),
    [(fx.Kind.SILENCES, 2, 51), ("wand", 0, 53), (fx.Kind.STUNS, 3, 50), (None, 3, 50)],
)
def test_9_11_a_narrow_dispel_ends_a_heros_own_statuses_and_counts_them(only, left, life):
    applied = [fx.Apply(x) for x in (fx.Silence(), fx.Disarm(), modify(attack=1))]
    cure = spell(fx.Dispel(only, [fx.Heal(fx.ThatMuch())]), target=ALLY)
    s = scene({A: hero(cure), B: hero(wand(*applied, target=SELF), life=50)})
    s.play(use(B))
    s.play(cast(A, B))
    assert (len(statuses(s, B)), s[B].life) == (left, life)


def test_9_11_a_dispel_cannot_promise_to_end_passives():
    with pytest.raises(ValueError, match="only must be"):
        fx.Dispel(fx.Kind.PASSIVE_ABILITIES)


def test_9_16_damage_sent_to_the_bearer_is_still_a_poison():
    poison = fx.Apply(each_round(fx.To(fx.Who.BEARER, [pure(2)])))
    s = scene({A: hero(spell(poison)), X: hero(fx.ImmuneTo(fx.Kind.POISONS))})
    assert len(of(dr.Resisted, s.play(cast(A, X)))) == 1
