"""The finer sentences of the rules page, each played as it is written."""

import attrs
import pytest
from rules.table import (
    ALL_ENEMIES,
    ALLY,
    OTHER_ALLY,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    ability,
    cast,
    choices,
    code,
    hero,
    idle,
    item,
    lives,
    look,
    modify,
    new_game,
    of,
    passive,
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
from dotarules import effects as fx
from dotarules.effects import Kind, Moment, Quality, Stat, Who

ALWAYS = fx.Compare(Stat.LIFE, at_least=1)
SLOW = dr.Keyword(id="slow", name="Slow", statuses=[fx.Less(Stat.ATTACK, fx.X())])
WARD = dr.Keyword(id="ward", name="Ward", statuses=[fx.Shield(2), modify(attack=3)])
TWO_WAYS = dr.Ability(
    id="spell",
    name="spell",
    cost=3,
    modes=[
        dr.Mode(id="hurt", name="Hurt", target=dr.Target.ENEMY, effects=[pure(4)]),
        dr.Mode(id="burn", name="Burn", target=dr.Target.ENEMY, effects=[fx.BurnMana(2)]),
    ],
)


def test_3_7_modes_share_the_cost_and_the_cooldown():
    s = scene({A: hero(TWO_WAYS), B: hero(spell())})
    s.play(dr.Cast(A, ability(A), X, "burn"))
    assert (s[A].mana, s[X].mana, s[X].life) == (17, 18, 100)
    assert s[A].cooldowns == {ability(A): 6}


def test_6_3_another_ally_is_not_the_hero_itself():
    s = scene({A: hero(spell(target=OTHER_ALLY))}, phase=dr.Phase.ABILITIES)
    assert choices(s.game, A) == {B, C}


def test_9_4_a_hero_that_cannot_be_attacked_can_still_be_chosen():
    s = scene(
        {A: hero(spell(fx.ExtraAttack(), pure(1))), X: hero(fx.Cannot([fx.Block.BEING_ATTACKED]))}
    )
    s.play(cast(A, X))
    s.skip_to(dr.Phase.ATTACKS)
    assert (s[X].life, choices(s.game, A)) == (99, {Y, Z})


def test_9_4_an_extra_attack_reaches_an_invisible_hero():
    s = scene({A: hero(spell(fx.ExtraAttack(), target=ALL_ENEMIES)), X: hero(fx.Invisible())})
    s.play(cast(A), rolls=[1, 1, 1])
    assert s[X].life == 94


@pytest.mark.parametrize(("only", "left", "mana"), [(None, 2, 20), (Kind.SILENCES, 1, 21)])
def test_9_11_a_dispel_of_one_kind_ends_your_own_statuses_too(only, left, mana):
    dispel = fx.Dispel(only, then=[fx.GainMana(fx.ThatMuch())])
    s = scene({A: hero(spell(fx.Apply(fx.Silence()), fx.Apply(fx.Mute()), dispel))})
    s.play(cast(A, X))
    assert (len(statuses(s, X)), s[X].mana) == (left, mana)


def test_9_13_a_lower_limit_takes_no_stack_away():
    more, fewer = (fx.Apply(modify(attack=1), stacks=n) for n in (3, 1))
    s = scene({A: hero(spell(more, more, more, fewer))})
    s.play(cast(A, X))
    assert s[X].attack == 8


def test_9_14_statuses_whose_condition_holds_end_together():
    first = fx.Apply(fx.Silence(), until=Quality.MUTED)
    s = scene({A: hero(spell(first, fx.Apply(fx.Mute(), until=Quality.SILENCED)))})
    s.play(cast(A, X))
    assert statuses(s, X) == []


def test_9_16_immunity_refuses_a_while_whole_but_an_auras_in_part():
    both = fx.While(ALWAYS, [fx.Silence(), modify(attack=-1)])
    immune = hero(fx.ImmuneTo(Kind.SILENCES))
    s = scene({A: hero(spell(fx.Apply(both))), X: immune})
    s.play(cast(A, X))
    assert (s[X].attack, s[X].blocks) == (5, ())
    s = scene({A: hero(fx.Aura(both, ALL_ENEMIES)), X: immune})
    assert (s[X].attack, s[X].blocks) == (4, ())


def test_9_17_postponed_healing_is_changed_once():
    half = fx.Less(Stat.HEALING, fx.Percent(50, fx.ThatMuch()))
    card = wand(fx.Apply(fx.Postpone()), fx.Apply(half), fx.Heal(8), fx.Dispel("wand"), target=SELF)
    s = scene({A: hero(card, life=50)})
    s.play(use(A))
    assert s[A].life == 54


def test_9_19_an_extra_cast_can_be_aimed_though_its_hero_is_stunned():
    echo = wand(fx.Apply(fx.Stun()), fx.ExtraCast("t:a/spell", on=Who.WEAKEST_ENEMY), target=SELF)
    s = scene({A: hero(spell(pure(3), target=ALL_ENEMIES), echo), Y: hero(life=50)})
    s.play(use(A))
    assert lives(s, X, Y, Z) == [100, 47, 100]


def test_9_19_a_named_ability_is_cast_in_its_first_mode_and_a_repeat_in_the_same():
    echo = item("echo", fx.OnCast([fx.ExtraCast()]))
    s = scene({A: hero(TWO_WAYS, echo, wand(fx.ExtraCast("t:a/spell", by=Who.SELF)))})
    s.play(use(A, X))
    s.play(dr.Cast(A, ability(A), Y, "burn"))
    assert (s[X].life, s[Y].life, s[Y].mana) == (96, 100, 16)


def test_9_19_an_extra_attack_can_set_off_another_cards():
    s = scene({A: hero(spell(fx.ExtraAttack()), item("again", fx.OnHit([fx.ExtraAttack()])))})
    assert len(of(dr.Attacked, s.play(cast(A, X), rolls=[1, 1]))) == 2


@pytest.mark.parametrize(("per_card", "life"), [(False, 98), (True, 100)])
def test_9_20_all_cards_share_named_counters(per_card, life):
    souls = dr.Keyword(id="souls", name="Souls", per_card=per_card)
    give, read = fx.Gain(fx.Counters("souls"), 2), pure(fx.Counters("souls"))
    s = scene({A: hero(wand(give, target=SELF), spell(read, target=SELF))}, cards=[souls])
    s.play(use(A))
    s.play(cast(A))
    assert s[A].life == life


def test_9_22_a_trigger_runs_after_its_status_has_ended():
    answer = fx.Apply(
        fx.When(Moment.TAKES_DAMAGE, [fx.GainMana(1)]), until=fx.It(Moment.TAKES_DAMAGE)
    )
    s = scene({A: hero(spell(answer, pure(1)))})
    s.play(cast(A, X))
    assert (statuses(s, X), s[X].mana) == ([], 21)


def test_9_22_a_trigger_asks_its_condition_when_it_runs():
    answer = fx.When(Moment.TAKES_DAMAGE, [fx.GainMana(1)], only_if=Quality.STUNNED)
    s = scene({A: hero(spell(pure(1), fx.Apply(fx.Stun()))), X: hero(answer)})
    s.play(cast(A, X))
    assert s[X].mana == 21


def test_9_22_damage_or_healing_of_0_sets_nothing_off():
    answers = [fx.When(moment, [fx.GainMana(1)]) for moment in (Moment.TAKES_DAMAGE, Moment.HEALS)]
    s = scene({A: hero(spell(fx.Heal(3), pure(0))), X: hero(*answers)})
    s.play(cast(A, X))
    assert s[X].mana == 20


def test_9_22_an_ability_does_not_hear_its_own_learning():
    keen = passive(fx.When(Moment.LEARNS, [fx.GainMana(1)]), id="keen")
    teacher = spell(fx.Teach("t:x/keen"), fx.Teach("t:x/spell"), target=SELF)
    s = scene({A: hero(teacher), X: hero(keen, spell())})
    s.play(cast(A))
    assert s[A].mana == 21


def test_9_23_an_amount_is_read_once_and_a_new_reading_replaces_the_old():
    shield = fx.Apply(fx.Shield(Stat.MANA))
    s = scene({A: hero(spell(shield, fx.BurnMana(15), shield, fx.BurnMana(5), shield))})
    s.play(cast(A, X))
    assert statuses(s, X) == [fx.Shield(5)]


def test_9_24_a_keyword_from_two_cards_counts_twice():
    slow = fx.Apply(fx.KeywordStatus("slow", 2))
    s = scene(
        {A: hero(spell(slow, slow))}, hands=([rune(slow, target=ALL_ENEMIES)], []), cards=[SLOW]
    )
    s.play(play(0))
    s.play(cast(A, X))
    assert s[X].attack == 5 - 2 - 2


def test_9_24_a_keyword_ends_with_any_of_its_parts():
    s = scene({A: hero(spell(fx.Apply(fx.KeywordStatus("ward")), pure(2)))}, cards=[WARD])
    s.play(cast(A, X))
    assert (s[X].life, s[X].attack, statuses(s, X)) == (100, 5, [])


def test_9_25_past_life_is_that_at_the_start_of_a_round():
    back = spell(fx.Set(Stat.LIFE, fx.PastLife(1)), id="back", target=SELF)
    s = scene({A: hero(spell(pure(10), target=SELF), back, life=70)})
    s.skip_to(dr.Phase.ABILITIES, round=5)
    began_with = s[A].past_life[0]
    s.play(cast(A))
    s.skip_to(dr.Phase.ABILITIES, round=6)
    s.play(cast(A, id="back"))
    assert s[A].life == began_with


def test_9_25_a_printed_number_has_no_bonus():
    s = scene({A: hero(spell(pure(fx.Printed("defense")))), X: hero(modify(defense=5), defense=2)})
    s.play(cast(A, X))
    assert s[X].life == 98


def test_9_26_damage_moves_after_defense_and_before_shields():
    guard = wand(fx.Apply(fx.Redirect("damage", percent=50)), target=ALLY)
    s = scene({X: hero(fx.Shield(1), defense=2), Y: hero(guard, defense=9)})
    s.play(use(Y, X))
    s.play(dr.Attack(A, X), rolls=[3])  # 5 + 3 - 2, of which half moves.
    assert lives(s, X, Y) == [98, 97]


def test_9_26_a_redirected_ability_marks_only_the_hero_that_it_chose():
    guard = fx.Redirect("abilities", Who.WEAKEST_ALLY)
    s = scene({A: hero(spell(pure(3))), B: hero(spell()), X: hero(guard), Y: hero(life=50)})
    s.play(cast(A, X))
    assert lives(s, X, Y) == [100, 47]
    assert (code(s.game, cast(B, X)), code(s.game, cast(B, Y))) == ("already_targeted", None)


def test_9_27_renewing_keeps_what_is_postponed_and_a_dispel_settles_it():
    wait = fx.Apply(fx.Postpone())
    card = spell(wait, pure(9), wait, fx.Heal(2), fx.Dispel("t:a/spell"))
    s = scene({A: hero(card), X: hero(fx.Shield(5))})
    events = s.play(cast(A, X))
    assert (s[X].life, of(dr.Damaged, events)[0].absorbed) == (93, 0)


def test_9_28_a_bounce_reaches_no_hero_twice():
    s = scene({A: hero(spell(fx.Repeat(5, [pure(1)], next=fx.Unreached(Who.ALL_ENEMIES))))})
    s.play(cast(A, Y))
    assert lives(s, X, Y, Z) == [99, 99, 99]


def test_9_28_once_is_for_the_first_hero_reached():
    cost = fx.To(Who.SELF, [fx.Lose(Stat.LIFE, 3)], once=True)
    s = scene({A: hero(spell(cost, target=ALL_ENEMIES))})
    s.play(cast(A))
    assert s[A].life == 97


def test_9_29_typed_text_changes_nothing_in_play():
    s = scene({A: hero(attrs.evolve(spell(pure(3)), text="It deals 99."))})
    s.play(cast(A, X))
    assert s[X].life == 97


@pytest.mark.parametrize(
    "status", [fx.Shield(1), fx.CheatDeath(), fx.Aura(modify()), fx.Postpone()]
)
def test_9_13_some_statuses_cannot_stack(status):
    with pytest.raises(ValueError, match="cannot stack"):
        fx.Apply(status, stacks=2)


def test_1_7_house_passives_come_first_and_are_not_switched_off_with_a_heros():
    off = [fx.SwitchOff(kind) for kind in (Kind.PASSIVE_ABILITIES, Kind.ITEM_PASSIVES)]
    s = scene(
        {A: hero(spell(*map(fx.Apply, off))), X: hero(item("axe", modify(attack=10)))},
        passives=[modify(attack=1)],
    )
    s.play(cast(A, X))
    assert ([held.source for held in s[X].passives], s[X].attack) == (["house_rules", "t:axe"], 6)


@pytest.mark.parametrize(("ultimate", "rounds"), [(2, [1, 3, 4, 2]), (6, [1, 2, 3, 6])])
def test_1_7_basic_abilities_take_the_first_three_other_rounds(ultimate, rounds):
    game, learned = new_game(ultimate_round=ultimate), {}
    while game.round < 7:
        idle(game)
        learned = dict.fromkeys(look(game, A).learned, game.round) | learned
    order = [ability(A, name) for name in ("first", "second", "third", "ultimate")]
    assert [learned[name] for name in order] == rounds
