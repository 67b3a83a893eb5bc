"""Rules 9.1 and 9.2: how long a status lasts, and when statuses stack."""

import pytest
from rules.table import (
    ANY,
    EVERYONE,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    ability,
    cast,
    each_round,
    hero,
    idle,
    item,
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

START, END = False, True
ACTIONS = (dr.UseItem, dr.Cast, dr.Attack)
HEX = fx.Apply(modify(defense=1))
ARMED = hero(
    spell(target=SELF),
    spell(HEX, id="hex", target=ANY),
    wand(target=SELF),
    wand(HEX, id="hex", target=ANY),
    fx.OnHit([HEX]),
)
BUSY = {
    Phase.ITEMS: (use, lambda slot, bearer: use(slot, bearer, "hex")),
    Phase.ABILITIES: (cast, lambda slot, bearer: cast(slot, bearer, "hex")),
}


def ends(s, slot):
    return [held.end for held in s[slot].statuses]


@pytest.mark.parametrize("phase", BUSY)
@pytest.mark.parametrize(
    ("alternation", "before", "by", "bearer", "when"),
    [
        pytest.param("step", [], A, X, START, id="enemy still to go"),
        pytest.param("step", [], A, A, END, id="the applying action counts"),
        pytest.param("step", [], A, B, START, id="ally still to act"),
        pytest.param("step", [B], A, B, END, id="ally that has acted"),
        pytest.param("step", [0], X, A, END, id="enemy whose player passed"),
        pytest.param("step", [A, 0], X, A, END, id="enemy that has acted"),
        pytest.param("step", [0], X, Y, START, id="second player's ally"),
        pytest.param("action", [], A, X, START, id="alternating, enemy still to act"),
        pytest.param("action", [A], X, A, END, id="alternating, enemy that has acted"),
        pytest.param("action", [A], X, B, START, id="alternating, starter's hero still to act"),
        pytest.param("action", [A, X], B, X, END, id="alternating, second player's hero acted"),
        pytest.param("action", [A, 1], B, Y, END, id="alternating, enemy whose player passed"),
    ],
)
def test_9_1_in_steps_6_and_7_the_end_depends_on_the_bearers_chance(
    phase, alternation, before, by, bearer, when
):
    s = scene(dict.fromkeys(EVERYONE, ARMED), phase=phase, alternation=alternation)
    act, curse = BUSY[phase]
    for who in before:
        s.game.apply(act(who) if who in EVERYONE else dr.Pass(who))
    s.game.apply(curse(by, bearer))
    assert ends(s, bearer) == [dr.Expiry(5, phase, when)]


@pytest.mark.parametrize("alternation", ["step", "action"])
def test_9_1_a_go_that_was_skipped_is_over(alternation):
    s = scene({X: hero(spell(HEX))}, alternation=alternation)
    s.game.apply(cast(X, A))
    assert ends(s, A) == [dr.Expiry(5, Phase.ABILITIES, END)]


def test_9_1_acting_in_an_earlier_step_does_not_count():
    s = scene({A: ARMED, X: ARMED})
    s.play(use(X))
    s.play(cast(A, X, "hex"))
    assert ends(s, X) == [dr.Expiry(5, Phase.ABILITIES, START)]


@pytest.mark.parametrize(
    ("alternation", "attacks", "when"),
    [
        ("step", [(A, X)], START),
        ("step", [(A, X), (B, Y), (C, Z), (X, B)], END),
        ("action", [(A, X), (X, A)], END),
        ("action", [(A, X), (X, B)], START),
    ],
)
def test_9_1_in_step_8_the_end_depends_on_whether_the_bearer_has_attacked(
    alternation, attacks, when
):
    s = scene(dict.fromkeys(EVERYONE, ARMED), alternation=alternation)
    for attacker, victim in attacks:
        s.play(dr.Attack(attacker, victim))
    assert ends(s, victim) == [dr.Expiry(5, Phase.ATTACKS, when)]


@pytest.mark.parametrize("bearer", [A, X])
@pytest.mark.parametrize("player", [0, 1])
def test_9_1_a_runes_status_ends_at_the_start_of_step_5(player, bearer):
    s = scene(hands=([rune(fx.Apply(fx.Shield(1), rounds=3))],) * 2)
    s.play(play(player, bearer))
    assert ends(s, bearer) == [dr.Expiry(7, Phase.RUNE, START)]


@pytest.mark.parametrize(("by", "after"), [(X, END), (A, START)])
def test_9_1_a_status_ends_at_the_moment_that_its_expiry_names(by, after):
    s = scene(dict.fromkeys(EVERYONE, ARMED))
    s.play(cast(by, X, "hex"))
    (held,) = s[X].statuses
    assert held == dr.ActiveStatus(
        HEX.status, ability(by, "hex"), by.player, by, dr.Expiry(5, Phase.ABILITIES, after)
    )
    s.skip_to(Phase.ITEMS, round=5)
    assert s[X].defense == 1
    s.skip_to(Phase.ABILITIES, round=5)
    assert s[X].defense == (1 if after else 0)
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[X].defense == 0
    assert of(dr.StatusEnded, s.game.events(None)) == [dr.StatusEnded(X, held, None)]


def test_9_1_what_ends_at_the_start_of_a_step_leaves_what_ends_at_its_end():
    s = scene({A: ARMED, B: ARMED})
    s.play(cast(A, B, "hex"))
    s.play(cast(B, B, "hex"))
    s.skip_to(Phase.ABILITIES, round=5)
    assert ends(s, B) == [dr.Expiry(5, Phase.ABILITIES, END)]


@pytest.mark.parametrize("rounds", [1, 2, 3])
@pytest.mark.parametrize("from_step_1", [False, True])
def test_9_1_a_poison_of_n_rounds_ticks_n_times(rounds, from_step_1):
    poison = fx.Apply(each_round(pure(1)), rounds=rounds)
    seed = fx.Apply(each_round(poison)) if from_step_1 else poison
    s = scene(hands=([rune(seed)], []))
    s.play(play(0, X))
    first = 6 if from_step_1 else 5
    for round in range(5, 10):
        s.skip_to(Phase.RUNE, round=round)
        assert s[X].life == 100 - min(max(round - first + 1, 0), rounds)


def test_9_1_a_status_applied_in_step_1_ends_at_the_end_of_step_1():
    s = scene({A: hero(each_round(fx.Apply(fx.Shield(1), rounds=2)))}, phase=Phase.PASSIVES)
    assert ends(s, A) == [dr.Expiry(6, Phase.PASSIVES, END)]


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("alternation", ["step", "action"])
@pytest.mark.parametrize("starter", [0, 1])
@pytest.mark.parametrize("by", [play, use, cast, dr.Attack])
def test_9_1_a_stun_of_n_rounds_costs_n_chances_in_each_step(by, starter, alternation, rounds):
    """X acts whenever it can, with cards that always fail their roll and so never cool down."""
    stun = fx.Apply(fx.Stun(), rounds=rounds)
    victim = hero(spell(target=SELF, chance=1), wand(id="dud", target=SELF, chance=1), item("p"))
    heroes = {A: hero(spell(stun), wand(stun), fx.OnHit([stun]), max_life=999), X: victim}
    s = scene(heroes, hands=([rune(stun)], []), starter=starter, alternation=alternation)
    game, stunning = s.game, by(0 if by is play else A, X)
    taken = []
    while game.round < 8:
        legal = game.legal_actions(game.to_act[0])
        own = [a for a in legal if getattr(a, "hero", None) == X and type(a) in ACTIONS]
        if game.round == 4 and stunning in legal:
            game.apply(stunning)
        elif own:
            taken.append(type(own[0]))
            game.apply(own[0], rolls=[6])
        elif dr.Attack(A, Y) in legal:
            game.apply(dr.Attack(A, Y))
        else:
            idle(game)
    assert [taken.count(kind) for kind in ACTIONS] == [4 - rounds] * 3


def test_9_2_an_equal_status_from_the_same_id_does_not_stack_whoever_used_it():
    s = scene({A: ARMED, X: ARMED}, target_limit="hostile")
    s.play(use(A, B, "hex"))
    s.play(use(X, B, "hex"))
    assert (s[B].defense, ends(s, B)) == (1, [dr.Expiry(5, Phase.ITEMS, END)])


@pytest.mark.parametrize(
    ("first", "second", "last"), [(1, 3, 7), (3, 1, 7), (None, 1, None), (1, None, None)]
)
def test_9_2_the_later_end_stands(first, second, last):
    twice = rune(fx.Apply(HEX.status, rounds=first), fx.Apply(HEX.status, rounds=second))
    s = scene(hands=([twice], []))
    s.play(play(0, X))
    assert (s[X].defense, ends(s, X)) == (1, [last and dr.Expiry(last, Phase.RUNE, START)])


def test_9_2_the_end_of_a_step_is_later_than_its_start():
    s = scene(dict.fromkeys((A, B), ARMED), target_limit="hostile")
    s.play(use(A, B, "hex"))
    s.play(use(B, B, "hex"))
    assert ends(s, B) == [dr.Expiry(5, Phase.ITEMS, END)]


def test_9_2_a_status_does_not_stack_with_an_equal_passive_of_the_same_card():
    s = scene({A: hero(spell(HEX, target=SELF, passives=[HEX.status]))})
    s.play(cast(A))
    assert s[A].defense == 1


def test_9_2_an_equal_status_from_different_ids_stacks():
    s = scene({A: ARMED, B: ARMED})
    s.play(cast(A, C, "hex"))
    s.play(cast(B, C, "hex"))
    assert s[C].defense == 2


def test_9_2_different_statuses_from_one_id_both_apply():
    s = scene(hands=([rune(HEX, fx.Apply(modify(defense=2)))], []))
    s.play(play(0, X))
    assert s[X].defense == 3


def test_9_2_a_status_may_last_for_the_rest_of_the_game():
    s = scene(hands=([rune(fx.Apply(HEX.status, rounds=None))], []))
    s.play(play(0, X))
    s.skip_to(Phase.ATTACKS, round=30)
    assert (s[X].defense, ends(s, X)) == (1, [None])
