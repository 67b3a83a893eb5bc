"""Rules 9.13 to 9.18: statuses that stack, end early, refuse, switch off, alter and cancel."""

import pytest
from rules.table import (
    ALL_ENEMIES,
    ALLY,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    advance,
    cast,
    each_round,
    hero,
    idle,
    item,
    lives,
    look,
    modify,
    new_game,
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
from dotarules.effects import Kind, Moment, Quality, Stat

STUN = fx.Apply(fx.Stun())
HALF = fx.Percent(50, fx.ThatMuch())


def test_9_13_stacks_add_up_to_their_number_and_end_together():
    rust = fx.Apply(modify(attack=-1), rounds=2, stacks=3)
    s = scene({A: hero(spell(rust, rust), wand(rust, rust, rust, rust, target=ALL_ENEMIES))})
    s.play(use(A))
    assert (s[X].attack, [held.stacks for held in s[X].statuses]) == (5 - 3, [3])
    s.play(cast(A, X))  # Another card's stacks are counted apart.
    assert s[X].attack == 0
    s.skip_to(Phase.ATTACKS, round=6)
    assert (s[X].attack, s[X].statuses) == (5, ())


def test_9_13_each_stack_runs_its_effects():
    burn = fx.Apply(each_round(pure(2)), rounds=2, stacks=5)
    s = scene({A: hero(spell(burn, burn, burn))})
    s.play(cast(A, X))
    s.skip_to(Phase.ATTACKS, round=5)
    assert sum(x.amount for x in of(dr.Damaged, s.game.events(None)) if x.source) == 3 * 2


def test_9_14_until_hears_of_a_triggers_damage():
    sleep = fx.Apply(fx.Stun(), rounds=3, until=fx.It(Moment.TAKES_DAMAGE))
    splash = fx.OnHit([fx.To(fx.Who.OTHER_ENEMIES, [pure(1)])])
    s = scene({A: hero(spell(pure(1), sleep), splash)})
    s.play(cast(A, X))
    assert statuses(s, X) == [fx.Stun()]  # The damage before it landed does not count.
    s.play(dr.Attack(A, Y), [1])
    assert statuses(s, X) == []


def test_9_14_until_ends_a_status_before_the_waiting_triggers():
    guard = fx.Apply(fx.MagicImmunity(), rounds=3, until=fx.Compare(Stat.LIFE, at_most=95))
    s = scene({A: hero(fx.OnHit([fx.Damage(7)]))}, hands=([rune(guard)], []))
    s.play(play(0, X))
    s.play(dr.Attack(A, X), [1])
    assert s[X].life == 100 - 6 - 7


def test_9_15_while_follows_its_condition_and_leaves_no_line_in_the_log():
    brave = fx.While(fx.Compare(Stat.LIFE, at_most=50), [modify(attack=4)])
    s = scene(
        {A: hero(brave, wand(pure(10), target=SELF), spell(fx.Heal(10), target=SELF), life=55)}
    )
    assert s[A].attack == 5
    events = s.play(use(A))
    assert (s[A].attack, of(dr.StatusApplied, events)) == (9, [])
    s.play(cast(A))
    assert s[A].attack == 5


def test_9_15_a_bonus_stays_as_it_is_between_checkpoints():
    rage = fx.More(Stat.ATTACK, Stat.MISSING_LIFE)
    blow = fx.Damage(fx.The(Stat.ATTACK, fx.Who.SELF), dr.DamageKind.PURE)
    s = scene({A: hero(rage, spell(fx.To(fx.Who.SELF, [fx.Lose(Stat.LIFE, 10)]), blow))})
    s.play(cast(A, X))
    assert (s[X].life, s[A].attack) == (95, 15)


@pytest.mark.parametrize(
    ("condition", "change"),
    [
        (fx.Compare(Stat.LIFE, at_most=99), pure(1)),
        (fx.Compare(Stat.MISSING_MANA, at_least=1), fx.BurnMana(1)),
        (fx.Compare(Stat.MAX_LIFE, at_least=101), fx.Apply(modify(life=1))),
        (fx.Compare(Stat.COUNTERS, at_least=1), fx.Gain(Stat.COUNTERS)),
        (Quality.SILENCED, fx.Apply(fx.Silence())),
        (fx.Not(fx.Ready("other")), fx.CoolDown("other")),
        (fx.Not(fx.Is(fx.Has("wand"), fx.Who.ALL_ENEMIES)), fx.LoseItem("wand")),
        (fx.Compare(fx.The(1, fx.Who.ALL_ENEMIES), at_most=2), pure(100)),
    ],
)
def test_9_15_a_while_notices_any_change_to_what_it_reads(condition, change):
    watchful = fx.While(fx.Is(condition, fx.Who.ALL_ENEMIES), [modify(attack=4)])
    s = scene({A: hero(watchful, wand(), spell(change)), X: hero(wand(), spell(id="other"))})
    # With no dice given, the game plays on in place, and so keeps what it has read.
    s.skip_to(Phase.ITEMS)
    s.game.apply(use(A, Y))
    s.game.apply(dr.Pass(1))
    assert s[A].attack == 5
    s.game.apply(cast(A, X))
    assert s[A].attack == 9


def test_9_15_a_bonus_that_was_switched_off_comes_back_as_it_is_now():
    rage = fx.More(Stat.ATTACK, Stat.MISSING_LIFE)
    off = fx.Apply(fx.SwitchOff(Kind.PASSIVE_ABILITIES))
    cure = spell(fx.Dispel(), target=SELF)
    s = scene({A: hero(rage, cure, life=90), X: hero(wand(off, pure(10)))})
    s.play(use(X, A))
    assert s[A].attack == 5
    s.play(cast(A))
    assert s[A].attack == 25


def test_9_15_a_while_cannot_keep_itself_on():
    s = scene(
        {A: hero(fx.While(Quality.SILENCED, [fx.Silence()]))},
        hands=([rune(fx.Apply(fx.Silence()))], []),
    )
    s.play(play(0, A))
    assert fx.Block.CASTS in s[A].blocks
    s.skip_to(Phase.ATTACKS, round=5)
    assert fx.Block.CASTS not in s[A].blocks


def test_9_16_immunity_refuses_only_the_opponents_statuses_of_its_kind():
    immune = hero(fx.ImmuneTo(Kind.STUNS))
    s = scene(
        {A: hero(spell(STUN, fx.Apply(fx.Mute()))), B: immune, X: immune},
        hands=([rune(STUN)], []),
    )
    s.play(play(0, B))
    (resisted,) = of(dr.Resisted, s.play(cast(A, X)))
    assert (resisted.hero, resisted.status.status, resisted.source) == (X, fx.Stun(), "t:x/passive")
    assert (statuses(s, B), statuses(s, X)) == ([fx.Stun()], [fx.Mute()])


def test_9_16_an_enemys_aura_passes_an_immune_hero_by():
    s = scene({A: hero(fx.Aura(fx.Mute(), ALL_ENEMIES)), X: hero(fx.ImmuneTo(Kind.DISABLES))})
    assert (fx.Block.ITEMS in s[X].blocks, fx.Block.ITEMS in s[Y].blocks) == (False, True)


def test_9_16_a_switched_off_passive_does_nothing_until_it_comes_back():
    silver = fx.Apply(fx.SwitchOff(Kind.PASSIVE_ABILITIES))
    victim = hero(fx.Aura(modify(attack=2)), item("club", modify(attack=1)))
    s = scene({X: victim}, hands=([rune(silver)], []))
    s.play(play(0, X))
    assert (s[X].attack, s[Y].attack) == (6, 5)
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s[X].attack, s[Y].attack) == (8, 7)


def test_9_16_switching_off_comes_before_immunity():
    silver = fx.Apply(fx.SwitchOff(Kind.PASSIVE_ABILITIES))
    s = scene({X: hero(fx.ImmuneTo(Kind.STUNS))}, hands=([rune(silver, STUN)], []))
    s.play(play(0, X))
    assert fx.Stun() in statuses(s, X)


def test_9_17_the_order_is_critical_dealt_defense_taken_shield():
    attacker = hero(fx.Critical(6, extra=4), fx.More(Stat.DAMAGE_DEALT, HALF))
    s = scene({A: attacker, X: hero(fx.Shield(1), fx.Less(Stat.DAMAGE_TAKEN, HALF), defense=3)})
    events = s.play(dr.Attack(A, X), [1])
    # 5 + 1 + 4 is 10, half as much again is 15, defense leaves 12, half is 6, the shield takes 1.
    assert [(x.hero, x.before, x.after) for x in of(dr.Altered, events)] == [
        (A, 10, 15),
        (X, 12, 6),
    ]
    assert s[X].life == 95


def test_9_17_healing_is_changed_before_the_cap():
    s = scene({A: hero(fx.Less(Stat.HEALING, HALF), life=94)}, hands=([rune(fx.Heal(10))], []))
    s.play(play(0, A))
    assert s[A].life == 99


@pytest.mark.parametrize(
    ("change", "cost"), [(fx.Less(Stat.COST, 9), 0), (fx.More(Stat.COST, 2), 7)]
)
def test_9_17_a_cost_changes_but_never_below_0(change, cost):
    s = scene({A: hero(change, spell(cost=5))})
    s.play(cast(A, X))
    assert s[A].mana == 20 - cost


def test_9_17_two_heroes_that_pass_damage_on_cannot_loop():
    back = fx.To(fx.Who.OTHER, [fx.Damage(fx.ThatMuch(), dr.DamageKind.PURE)])
    mirror = hero(fx.Less(Stat.DAMAGE_TAKEN, then=[back]))
    s = scene({A: mirror, X: mirror})
    events = s.play(dr.Attack(A, X), [1])
    # X turns the 6 on A, who turns it back. X's status does not answer what it caused (9.7).
    assert (lives(s, A, X), of(dr.ChainCut, events)) == ([100, 94], [])


def test_9_18_a_cancelled_card_is_paid_for_and_does_nothing_to_anybody():
    drain = spell(STUN, fx.To(fx.Who.SELF, [fx.Heal(5)]), cost=3)
    guards = [item(name, fx.Cancel(fx.Cause.ABILITY)) for name in ("first", "second")]
    s = scene({A: hero(drain, fx.OnCast([fx.GainMana(1)]), life=50), X: hero(*guards)})
    events = s.play(cast(A, X))
    assert of(dr.Cancelled, events) == [dr.Cancelled(X, "t:a/spell", "t:first")]
    assert (s[A].life, s[A].mana, statuses(s, X), s[X].marked) == (50, 20 - 3 + 1, [], True)
    assert "t:a/spell" in s[A].cooldowns


def test_9_18_only_an_enemys_card_of_that_kind_that_chooses_the_bearer_is_cancelled():
    guarded = hero(fx.Cancel(fx.Cause.ABILITY), life=50)
    heroes = {A: hero(wand(pure(1)), spell(pure(2), target=ALL_ENEMIES)), X: guarded, C: guarded}
    s = scene({**heroes, B: hero(spell(fx.Heal(4), target=ALLY))})
    s.play(use(A, X))
    s.play(cast(A))
    s.play(cast(B, C))
    assert lives(s, X, C) == [47, 54]


def test_an_attacker_that_ignores_evasion_rolls_no_die_for_it():
    s = scene({A: hero(fx.Ignore(Kind.EVASION)), X: hero(fx.Evasion(5))})
    assert len(of(dr.DieRolled, s.play(dr.Attack(A, X), [1]))) == 1
    assert s[X].life == 94


def test_9_11_a_status_may_survive_a_dispel():
    curse = spell(fx.Apply(fx.Mute(), 2, dispellable=False), fx.Apply(fx.Disarm(), 2))
    s = scene({A: hero(curse), Y: hero(spell(fx.Dispel(), target=ALLY))})
    s.play(cast(A, X))
    s.play(cast(Y, X))
    assert statuses(s, X) == [fx.Mute()]


def test_9_17_the_changed_cost_decides_what_is_legal():
    thrifty = hero(fx.Less(Stat.COST, 2), spell(cost=5), spell(id="dear", cost=6), mana=3)
    s = scene({A: thrifty}, phase=Phase.ABILITIES)
    refusal = s.game.check(cast(A, X, "dear"))
    assert (refusal.code, refusal.needed, refusal.actual) == ("not_enough_mana", 4, 3)
    assert cast(A, X) in s.game.legal_actions(0)


def test_9_19_a_cancelled_cast_is_not_repeated():
    echo = fx.When(Moment.CASTS, [fx.ExtraCast()])
    s = scene({A: hero(spell(pure(3)), echo), X: hero(fx.Cancel(fx.Cause.ABILITY))})
    assert of(dr.Recast, s.play(cast(A, X))) == []


def test_9_15_a_while_holds_from_the_reveal_that_brings_it():
    brave = item("flag", fx.While(Quality.ALLY, [modify(attack=4)]))
    game = advance(new_game(cards=[brave]), Phase.EQUIP)
    while game.phase is Phase.EQUIP:
        idle(game)
    assert (game.round, look(game, A).attack) == (1, 9)


def test_9_15_a_while_is_looked_at_as_a_round_begins():
    rested = fx.While(fx.Ready("spell"), [each_round(fx.Heal(3))])
    s = scene({A: hero(spell(), rested, life=50)})
    s.play(cast(A, X))
    s.skip_to(Phase.ATTACKS, round=6)
    assert s[A].life == 53  # The spell is cooling down in round 5, and ready as round 6 begins.
