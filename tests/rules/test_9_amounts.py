"""Rules 9.23 and 9.25: amounts in place of numbers, past life and printed numbers."""

import pytest
from rules.table import (
    SELF,
    A,
    X,
    cast,
    hero,
    item,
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

MANA, LIFE = fx.Stat.MANA, fx.Stat.LIFE


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (fx.Shield(MANA), fx.Shield(9)),
        (fx.Evasion(MANA), fx.Evasion(6)),
        (fx.Critical(fx.Percent(25, MANA), MANA), fx.Critical(2, 9)),
        (fx.CheatDeath(MANA), fx.CheatDeath(9)),
        (fx.Lifesteal(MANA), fx.Lifesteal(9)),
        (fx.Cleave(fx.Percent(10_000, LIFE)), fx.Cleave(1_000)),
    ],
    ids=lambda status: status.tag,
)
def test_9_23_a_number_is_read_once_and_stops_at_its_limit(typed, kept):
    s = scene({A: hero(spell(fx.Apply(typed), fx.Set(MANA, 0), target=SELF), mana=9)})
    s.play(cast(A))
    assert statuses(s, A) == [kept]


@pytest.mark.parametrize("effect", [fx.Apply(fx.Shield(MANA)), fx.Apply(fx.Stun(), MANA)])
def test_9_23_nothing_is_applied_for_0(effect):
    s = scene({A: hero(spell(effect)), X: hero(mana=0)})
    assert of(dr.StatusApplied, s.play(cast(A, X))) == []


def test_9_23_another_number_replaces_the_earlier_one():
    shield = fx.Apply(fx.Shield(MANA))
    s = scene({A: hero(spell(shield, fx.Lose(MANA, 5), shield, target=SELF), mana=9)})
    s.play(cast(A))
    assert statuses(s, A) == [fx.Shield(4)]


def test_9_23_rounds_may_be_a_die():
    s = scene({A: hero(spell(fx.Apply(fx.Stun(), fx.Die())))})
    s.play(cast(A, X), [3])
    assert s[X].statuses[0].end.round == 4 + 3


def test_9_23_a_passive_reads_its_amount_each_time():
    s = scene({A: hero(fx.Critical(6, MANA), spell(cost=7, target=SELF), mana=9)})
    s.play(cast(A))
    s.play(dr.Attack(A, X), [1])
    assert s[X].life == 100 - (5 + dr.rules.die_bonus(1) + 2)


@pytest.mark.parametrize(
    ("mana", "rolls", "life"), [(0, [], 100), (2, [2], 96), (2, [3], 100), (9, [], 96)]
)
def test_9_23_a_chance_of_0_or_of_6_needs_no_die(mana, rolls, life):
    s = scene({A: hero(spell(fx.Chance(MANA, [pure(4)]))), X: hero(mana=mana)})
    s.play(cast(A, X), rolls)
    assert s[X].life == life


def test_9_23_a_percentage_may_be_an_amount():
    s = scene({A: hero(spell(pure(fx.Percent(MANA, LIFE)))), X: hero(mana=15, life=70)})
    s.play(cast(A, X))
    assert s[X].life == 70 - 10  # 15% of 70, rounded down.


def test_9_23_a_status_with_an_amount_cannot_stack():
    with pytest.raises(ValueError, match="cannot stack if its number is an amount"):
        fx.Apply(fx.Evasion(MANA), stacks=2)


@pytest.mark.parametrize(("rounds_ago", "life"), [(0, 70), (1, 80), (2, 90), (3, 90)])
def test_9_25_past_life_is_that_at_the_start_of_a_round(rounds_ago, life):
    back = spell(fx.Set(LIFE, fx.PastLife(rounds_ago)), target=SELF)
    hurt = wand(pure(10), fx.To(fx.Who.SELF, [fx.Refresh("wand")]))
    s = scene({A: hero(back, life=90), X: hero(hurt)})
    for round in (4, 5, 6):
        s.skip_to(dr.Phase.ITEMS, round=round)
        s.play(use(X, A))
    assert lives(s, A) == [60]
    s.play(cast(A))
    assert lives(s, A) == [life]


def test_9_25_life_is_remembered_for_three_rounds():
    with pytest.raises(ValueError, match="rounds_ago must be from 0 to 3"):
        fx.PastLife(4)


def test_9_25_a_bonus_may_be_a_share_of_a_printed_number():
    half = fx.More(fx.Stat.DEFENSE, fx.Percent(50, fx.Printed("defense")))
    s = scene({A: hero(half, modify(defense=10), item("mail", defense=4), defense=5)})
    assert s[A].defense == 5 + 10 + 4 + 2
