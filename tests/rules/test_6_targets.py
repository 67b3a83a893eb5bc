"""Rule 6: whom a card can choose, and the once-a-round mark."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ALL_ENEMIES,
    ALLY,
    ANY,
    ENEMY,
    EVERYONE,
    FALLEN,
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

ARMED = dict.fromkeys(EVERYONE, hero(spell(target=ANY), wand(target=ANY)))
HANDS = ([rune()], [rune()])
PHASES = {dr.PlayRune: Phase.RUNE, dr.UseItem: Phase.ITEMS, dr.Cast: Phase.ABILITIES}


def marked(s):
    return {slot for slot in EVERYONE if s[slot].marked}


def test_6_1_own_rune_shields_its_hero():
    s = scene(ARMED, hands=HANDS)
    s.play(play(0, A))
    for action in (play(1, A), use(X, A), cast(X, A)):
        s.skip_to(PHASES[type(action)], player=1)
        assert code(s.game, action) == "already_targeted"


@pytest.mark.parametrize("target_limit", ["literal", "hostile"])
@pytest.mark.parametrize(
    ("action", "limits"),
    [
        (play(1, A), "literal hostile"),
        (use(X, A), "literal hostile"),
        (cast(X, A), "literal hostile"),
        (play(0, A), "literal"),
        (use(B, A), "literal"),
        (use(A, A), "literal"),
        (cast(B, A), ""),
        (cast(A, A), ""),
    ],
)
def test_6_1_which_choices_mark_a_hero(action, limits, target_limit):
    s = scene(ARMED, hands=HANDS, target_limit=target_limit)
    s.play(action)
    assert marked(s) == ({A} if target_limit in limits else set())


@pytest.mark.parametrize("target_limit", ["literal", "hostile"])
@pytest.mark.parametrize(
    ("action", "limits"),
    [
        (use(X, A), "literal hostile"),
        (cast(X, A), "literal hostile"),
        (play(0, A), "literal"),
        (use(B, A), "literal"),
        (cast(B, A), ""),
    ],
)
def test_6_1_which_choices_a_mark_blocks(action, limits, target_limit):
    s = scene(ARMED, hands=HANDS, starter=1, target_limit=target_limit)
    s.play(play(1, A))
    s.skip_to(PHASES[type(action)], player=action.player)
    assert code(s.game, action) == ("already_targeted" if target_limit in limits else None)


def test_6_1_a_mark_is_cleared_when_a_round_starts():
    s = scene(ARMED)
    s.play(cast(A, X))
    s.play(dr.Attack(A, X))
    assert marked(s) == {X}
    s.skip_to(Phase.ITEMS, round=5, player=0)
    assert (marked(s), s[X].attacked, code(s.game, use(A, X))) == (set(), False, None)


def test_6_2_an_attack_neither_marks_nor_is_blocked():
    s = scene(ARMED)
    s.play(cast(A, X))
    s.play(dr.Attack(A, X), rolls=[1])
    s.play(dr.Attack(B, Y), rolls=[1])
    assert (lives(s, X, Y), marked(s)) == ([94, 94], {X})


@pytest.mark.parametrize(
    ("target", "reached"), [(SELF, [B]), (ALL_ALLIES, [A, B, C]), (ALL_ENEMIES, [X, Y, Z])]
)
@pytest.mark.parametrize("action", [cast(B), use(B)])
def test_6_2_what_chooses_nobody_neither_marks_nor_is_blocked(action, target, reached):
    s = scene({B: hero(spell(pure(1), target=target), wand(pure(1), target=target))}, hands=HANDS)
    s.play(play(0, B))
    s.play(play(1, Y))
    assert [event.hero for event in of(dr.Damaged, s.play(action))] == reached
    assert marked(s) == {B, Y}


@pytest.mark.parametrize(("target", "reached"), [(ALL_ALLIES, [X, Y, Z]), (ALL_ENEMIES, [A, B, C])])
def test_6_2_a_rune_that_chooses_nobody_reaches_a_side_as_its_player_sees_it(target, reached):
    s = scene(hands=([], [rune(pure(1), target=target)]))
    assert [event.hero for event in of(dr.Damaged, s.play(play(1)))] == reached
    assert marked(s) == set()


def test_6_2_passives_and_statuses_neither_mark_nor_are_blocked():
    burn = fx.OnCast([fx.To(fx.Who.ALL_ENEMIES, [pure(1)])])
    s = scene({A: hero(spell(fx.Apply(each_round(pure(2)))), burn)})
    s.play(cast(A, X))
    assert (lives(s, X, Y, Z), marked(s)) == ([99, 99, 99], {X})
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s[X].life, marked(s)) == (97, set())


@pytest.mark.parametrize(
    ("target", "chosen"),
    [
        (ENEMY, {A, B}),
        (ALLY, {X, Z}),
        (ANY, {A, B, X, Z}),
        (ALL_ENEMIES, {None}),
        (ALL_ALLIES, {None}),
    ],
)
def test_6_3_a_card_chooses_among_the_living_and_an_ally_may_be_the_hero_itself(target, chosen):
    heroes = {X: hero(spell(target=target), wand(target=target)), C: FALLEN, Y: FALLEN}
    game = scene(heroes, hands=([], [rune(target=target)])).game
    for make, who in ((play, 1), (use, X), (cast, X)):
        assert set(game.legal_actions(1)) == {dr.Pass(1), *(make(who, slot) for slot in chosen)}
        for slot in {*EVERYONE, None} - chosen:
            assert code(game, make(who, slot)) == "bad_target"
        game.apply(dr.Pass(1))


def test_6_3_defeated_heroes_are_never_affected():
    gifts = spell(fx.Heal(5), fx.GainMana(5), fx.Apply(fx.Shield(1)), target=ALL_ALLIES)
    s = scene({A: hero(gifts), B: FALLEN})
    before = s[B]
    events = s.play(cast(A))
    assert s[B] == before
    assert [event.hero for event in of(dr.StatusApplied, events)] == [A, C]


def test_6_3_an_action_that_would_change_nothing_is_legal():
    s = scene({A: hero(spell(fx.Heal(5), target=ALLY, cost=1))})
    s.play(cast(A, B))
    assert (s[B].life, s[A].mana) == (100, 19)
