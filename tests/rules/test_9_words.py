"""Rules 4.7, 5.3, 7.5 and 9.19 to 9.22, and how amounts, conditions and selectors are read."""

import attrs
import pytest
from rules.table import (
    ALL_ENEMIES,
    SELF,
    A,
    B,
    Unwritten,
    X,
    Y,
    Z,
    advance,
    cast,
    choices,
    hero,
    item,
    lives,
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
from dotarules.effects import Moment, Quality, Stat, Who

PURE = dr.DamageKind.PURE
HEROES = {
    A: hero(mana=7, life=60),
    X: hero(item("cup"), fx.Mute(), life=40, mana=3, defense=2),
    Y: hero(life=30, mana=9),
    Z: hero(life=30, mana=3),
}


def used_on_x(*effects, rolls=None):
    """Have A use an item with these effects on X."""
    s = scene({**HEROES, A: hero(wand(*effects), mana=7, life=60)})
    return s, s.play(use(A, X), rolls)


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        (Stat.MISSING_LIFE, 60),
        (Stat.DEFENSE, 2),
        (fx.The(Stat.MANA, Who.SELF), 7),
        (fx.The(Stat.MANA, Who.ALL_ENEMIES), 15),
        (fx.The(1, Who.EVERYONE), 6),
        (fx.Percent(33, Stat.LIFE), 13),
        (fx.Sum([Stat.MANA, 4, Stat.DEFENSE]), 9),
        (fx.Difference(Stat.LIFE, 10), 30),
        (fx.Sum([fx.Difference(Stat.MANA, 10), 2]), 2),
        (fx.Cap(Stat.LIFE, Stat.MANA), 3),
    ],
)
def test_an_amount(amount, number):
    s, _ = used_on_x(fx.Gain(Stat.MANA, amount))
    assert s[X].mana == 3 + number


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (Quality.MUTED, True),
        (Quality.DISABLED, True),
        (Quality.STUNNED, False),
        (fx.Compare(Stat.LIFE, at_most=40), True),
        (fx.Compare(Stat.LIFE, at_least=41), False),
        (fx.Is(Quality.MUTED, Who.SELF), False),
        (fx.Is(Quality.AGILITY, Who.OTHER_ENEMIES), True),
        (fx.Has("cup"), True),
        (fx.Has("wand"), False),
        (fx.Is(fx.Ready("wand"), Who.SELF), False),
        (fx.Under("t:x/passive"), True),
        (fx.Not(Quality.ENEMY), False),
        (fx.AllOf([Quality.ENEMY, Quality.AGILITY]), False),
        (fx.AnyOf([Quality.ENEMY, Quality.AGILITY]), True),
    ],
)
def test_a_condition(condition, holds):
    s, _ = used_on_x(fx.If(condition, [pure(1)], [pure(2)]))
    assert s[X].life == (39 if holds else 38)


@pytest.mark.parametrize(
    ("whom", "rolls", "found"),
    [
        (fx.Among(Who.EVERYONE, Quality.STRENGTH), [], [A, X]),
        (fx.Most(Stat.MANA, Who.ALL_ENEMIES), [], [Y]),
        (fx.Least(Stat.LIFE, Who.ALL_ENEMIES), [], [Y]),
        (fx.OneOf(Who.ALL_ENEMIES), [3], [Z]),
        (fx.OneOf(Who.ALL_ENEMIES), [5], [Y]),
        (fx.OneOf(fx.Among(Who.ALL_ENEMIES, Quality.MUTED)), [], [X]),
        (fx.OneOf(fx.Among(Who.ALL_ENEMIES, Quality.STUNNED)), [], []),
    ],
)
def test_9_21_a_selector(whom, rolls, found):
    _, events = used_on_x(fx.To(whom, [pure(1)]), rolls=rolls)
    assert [event.hero for event in of(dr.Damaged, events)] == found


def test_let_rolls_once_and_a_die_rolls_each_time():
    twice = [fx.Damage(fx.ThatMuch(), PURE)] * 2
    s, _ = used_on_x(fx.Let(fx.Die(), twice), fx.Damage(fx.Die(), PURE), rolls=[5, 1])
    assert s[X].life == 40 - 5 - 5 - 1


def test_repeat_moves_on_from_the_hero_before():
    _, events = used_on_x(fx.Repeat(3, [pure(1)], fx.OneOf(Who.OTHER_ENEMIES)), rolls=[2, 1])
    assert [event.hero for event in of(dr.Damaged, events)] == [X, Z, X]


def test_a_pack_may_add_an_amount_a_condition_and_a_selector():
    @attrs.frozen
    class Round(Unwritten, fx.Amount):
        tag = "t:round"

        def measure(self, ctx, hero):
            return ctx.round

    @attrs.frozen
    class Odd(Unwritten, fx.Condition):
        tag = "t:odd"

        def holds(self, ctx, hero):
            return ctx.hero(hero).mana % 2 == 1

    @attrs.frozen
    class Rivals(Unwritten, fx.Selector):
        tag = "t:rivals"

        def select(self, ctx, hero):
            return [dr.Slot(player, hero.attribute) for player in (0, 1)]

    s, _ = used_on_x(fx.To(fx.Among(Rivals(), Odd()), [fx.Damage(Round(), PURE)]))
    assert lives(s, A, X, Y) == [56, 36, 30]
    assert dr.loads(dr.dumps(s.game), dr.Game, catalog=s.game.catalog).view(0) == s.game.view(0)


def test_4_7_a_lost_item_takes_its_bonus_and_is_replaced_one_tier_below_the_other():
    held = [item("axe", tier=3, attack=4), item("mail", tier=3)]
    s = scene(
        {X: hero(*held)},
        hands=([rune(fx.LoseItem("axe"))], []),
        cards=[item("cap", tier=2), item("rag")],
    )
    assert of(dr.ItemLost, s.play(play(0, X))) == [dr.ItemLost(X, "t:axe", "t:rune")]
    assert (s[X].items, s[X].attack) == (("t:mail",), 5)
    game = advance(s.game, Phase.EQUIP, 5)
    assert [x.item for x in game.legal_actions(1) if getattr(x, "hero", None) == X] == ["t:cap"]
    assert dr.Pass(1) not in game.legal_actions(1)


def test_5_3_a_discard_is_counted_for_all_and_named_only_to_its_player():
    runes = [rune(id=name) for name in ("red", "green", "blue")]
    s = scene({A: hero(wand(fx.Discard(2)))}, hands=([], runes))
    assert of(dr.RuneDiscarded, s.play(use(A, X))) == [dr.RuneDiscarded(1, None)] * 2
    lost = [event.rune for event in of(dr.RuneDiscarded, s.game.events(1))]
    assert sorted([*lost, *s.game.view(1).hand]) == ["t:blue", "t:green", "t:red"]
    assert {event.rune for event in of(dr.RuneDiscarded, s.game.events(0))} == {None}
    s.skip_to(Phase.ATTACKS, round=5)
    assert len(s.game.view(1).hand) == 3


def test_5_3_a_draw_may_go_past_three():
    runes = [rune(id=f"rune{number}") for number in range(6)]
    s = scene({A: hero(wand(fx.Draw(2), target=SELF))}, hands=(runes, []))
    s.play(use(A))
    assert len(s.game.view(0).hand) == 5


def test_7_5_lost_life_is_not_damage_and_gained_life_is_not_healing():
    wary = hero(fx.Shield(9), fx.OnDamaged([fx.GainMana(1)]), fx.Less(fx.Stat.HEALING), life=50)
    s = scene({X: wary}, hands=([rune(fx.Lose(Stat.LIFE, 5), fx.Gain(Stat.LIFE, 70))], []))
    events = s.play(play(0, X))
    assert [(x.amount, x.life) for x in of(dr.LifeChanged, events)] == [(-5, 45), (55, 100)]
    assert (of(dr.Damaged | dr.Healed, events), s[X].mana) == ([], 20)


def test_7_5_a_hero_whose_life_is_set_to_0_is_defeated_by_that_card():
    _, events = used_on_x(fx.Set(Stat.LIFE, 0))
    assert of(dr.Defeated, events) == [dr.Defeated(X, A, "t:wand")]


def test_9_19_an_extra_attack_has_its_die_and_triggers_and_uses_nothing_up():
    s = scene({A: hero(spell(fx.ExtraAttack()), fx.OnHit([fx.BurnMana(2)]))})
    s.play(cast(A, X), [3])
    assert (s[X].life, s[X].mana) == (100 - 5 - 3, 18)
    s.skip_to(Phase.ATTACKS)
    assert choices(s.game, A) == {X, Y, Z}


def test_9_19_a_disarmed_hero_makes_no_extra_attack():
    s = scene({A: hero(spell(fx.ExtraAttack()), fx.Disarm())})
    assert of(dr.Attacked, s.play(cast(A, X))) == []


def test_9_19_two_counterattacks_cannot_loop():
    riposte = hero(fx.OnAttacked([fx.ExtraAttack()]))
    s = scene({A: riposte, X: riposte})
    events = s.play(dr.Attack(A, X), [1, 1, 1])
    assert [event.hero for event in of(dr.Attacked, events)] == [X, A, X]


def test_9_19_an_extra_cast_is_free_adds_magic_attack_and_sets_off_no_cast_trigger():
    echo = fx.When(Moment.CASTS, [fx.ExtraCast()])
    s = scene({A: hero(spell(fx.Damage(3), cost=4), echo, magic_attack=2)})
    events = s.play(cast(A, X))
    assert of(dr.Recast, events) == [dr.Recast(A, "t:a/spell", X, "t:a/passive")]
    assert (s[X].life, s[A].mana) == (100 - 2 * (3 + 2), 16)


def test_9_19_a_failed_cast_is_not_repeated():
    s = scene({A: hero(spell(pure(3), chance=2), fx.When(Moment.CASTS, [fx.ExtraCast()]))})
    assert of(dr.Recast | dr.Damaged, s.play(cast(A, X), [6])) == []


def test_9_20_a_heros_abilities_share_counters_and_an_item_keeps_its_own():
    mark, reap = fx.Gain(Stat.COUNTERS, 3), fx.Damage(fx.Spent(Stat.COUNTERS), PURE)
    marker = fx.When(Moment.ATTACKS_BEGIN, [fx.To(Who.ALL_ENEMIES, [mark])])
    s = scene(
        {A: hero(marker, wand(reap, mark, target=ALL_ENEMIES), spell(fx.Dispel(), reap, reap))}
    )
    s.skip_to(Phase.ITEMS, round=5)
    assert of(dr.Damaged, s.play(use(A))) == []
    assert [event.amount for event in of(dr.Damaged, s.play(cast(A, X)))] == [3]


@pytest.mark.parametrize(("moment", "damage"), [(Moment.ENDS, [7]), (Moment.RUNS_OUT, [])])
def test_9_22_a_dispel_is_an_end_but_not_a_running_out(moment, damage):
    bomb = spell(fx.Apply(fx.When(moment, [pure(7)]), 2))
    s = scene({A: hero(bomb), Y: hero(spell(fx.Dispel(), target=dr.Target.ALLY))})
    s.play(cast(A, X))
    assert [event.amount for event in of(dr.Damaged, s.play(cast(Y, X)))] == damage


def test_9_22_a_trigger_hears_of_its_bearers_defeat_and_affects_only_others():
    last = fx.When(Moment.IS_DEFEATED, [fx.Heal(9), fx.To(Who.OTHER, [pure(4)])])
    s = scene({X: hero(last, life=1)})
    s.play(dr.Attack(B, X), [1])
    assert lives(s, X, B) == [0, 96]


def test_a_trigger_may_hear_of_other_heroes():
    grudge = fx.When(Moment.IS_ATTACKED, [fx.To(Who.OTHER, [fx.BurnMana(1)])], fx.Party.ALLY)
    s = scene({Y: hero(grudge)})
    s.play(dr.Attack(A, X), [1])
    assert s[A].mana == 19


@pytest.mark.parametrize(("left", "tier"), [([], 1), ([1], 1), ([2], 1), ([3], 2)])
def test_4_7_the_tier_after_a_loss(left, tier):
    assert dr.rules.next_tier(left, after_loss=True) == tier


def test_the_chosen_hero_is_still_known_inside_another_selector():
    steal = fx.To(Who.WEAKEST_ALLY, [fx.Gain(Stat.MANA, fx.The(Stat.MANA, Who.CHOSEN))])
    s = scene(HEROES, hands=([rune(steal)], []))
    s.play(play(0, Y))
    assert s[A].mana == 7 + 9
