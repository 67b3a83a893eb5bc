"""Rule 3: learning, casting, cooldowns, chances and passive abilities."""

import pytest
from rules.table import (
    EVERYONE,
    PURE,
    SELF,
    A,
    B,
    X,
    Y,
    Z,
    ability,
    advance,
    cast,
    code,
    hero,
    idle,
    learn,
    look,
    modify,
    new_game,
    of,
    pure,
    scene,
    spell,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx


@pytest.mark.parametrize(
    "order",
    [("first", "second", "third"), ("third", "first", "second"), ("second", "third", "first")],
)
def test_3_1_basics_are_learned_one_a_round_in_any_order_and_the_ultimate_in_round_4(order):
    game = new_game()
    expected = tuple(ability(A, id) for id in (*order, "ultimate"))
    for round in (1, 2, 3, 4, 5):
        if round <= 2:
            advance(game, Phase.LEARN, round)
            offered = {action for action in game.legal_actions(0) if action.hero == A}
            assert offered == {learn(A, id) for id in order[round - 1 :]}
            game.apply(learn(A, order[round - 1]))
        advance(game, Phase.ATTACKS, round)
        assert look(game, A).learned == expected[:round]
    events = [e for e in of(dr.AbilityLearned, game.events(None)) if e.hero == A]
    assert events == [dr.AbilityLearned(A, id, None) for id in expected]


def test_3_1_learning_is_automatic_in_rounds_3_and_4():
    game = advance(new_game(), Phase.ATTACKS, round=2)
    while game.round < 6:
        assert game.phase is Phase.ATTACKS
        idle(game)
    assert all(len(look(game, slot).learned) == 4 for slot in EVERYONE)


def test_3_1_a_defeated_hero_learns_nothing():
    game = new_game({X: hero(max_life=1)})
    advance(game, Phase.ATTACKS).apply(dr.Attack(A, X))
    assert {action.hero for action in advance(game, Phase.LEARN).legal_actions(1)} == {Y, Z}
    assert len(look(advance(game, Phase.ATTACKS, round=4), X).learned) == 1


def test_3_1_an_ability_can_be_cast_in_the_round_it_is_learned():
    game = new_game({A: hero(spell(pure(7)))})
    game.apply(learn(A, "spell"))
    advance(game, Phase.ABILITIES, round=1).apply(cast(A, X))
    assert look(game, X).life == 93


def test_3_2_a_hero_casts_at_most_one_ability_a_round():
    s = scene({A: hero(spell(), spell(id="other")), B: hero(spell())})
    s.play(cast(A, X))
    assert code(s.game, cast(A, Y, "other")) == "already_acted"
    assert code(s.game, cast(B, Y)) is None
    s.skip_to(Phase.ABILITIES, round=5, player=0)
    assert code(s.game, cast(A, Y, "other")) is None


def test_3_2_a_cast_pays_its_cost_before_its_effects():
    s = scene({A: hero(spell(pure(1), cost=7), mana=7)})
    assert s.play(cast(A, X))[:3] == (
        dr.AbilityCast(A, "t:a/spell", X),
        dr.ManaChanged(A, "t:a/spell", -7, 0, spent=True),
        dr.Damaged(X, A, "t:a/spell", PURE, 1, 0, 99),
    )
    assert (s[A].mana, s[A].last_cast) == (0, "t:a/spell")


def test_3_2_a_free_ability_needs_no_mana():
    s = scene({A: hero(spell(pure(1)), mana=0)})
    assert of(dr.ManaChanged, s.play(cast(A, X))) == []
    assert s[X].life == 99


def test_3_3_an_ability_cast_in_round_n_is_ready_in_round_n_plus_2():
    s = scene({A: hero(spell(), spell(id="other"))})
    s.play(cast(A, X))
    assert s[A].cooldowns == {"t:a/spell": 6}
    s.skip_to(Phase.ABILITIES, round=5, player=0)
    assert code(s.game, cast(A, X)) == "on_cooldown"
    s.skip_to(Phase.ABILITIES, round=6, player=0)
    assert (code(s.game, cast(A, X)), s[A].cooldowns) == (None, {})


@pytest.mark.parametrize("chance", [1, 3, 5])
def test_3_4_a_chance_of_n_activates_on_a_face_of_n_or_less(chance):
    for face in range(1, 7):
        s = scene({A: hero(spell(pure(9), chance=chance))})
        events = s.play(cast(A, X), rolls=[face])
        roll = dr.DieRolled(0, dr.RollPurpose.ACTIVATION, A, "t:a/spell", chance, face, X)
        assert of(dr.DieRolled, events) == [roll]
        expected = (91, []) if face <= chance else (100, [dr.Fizzled(A, "t:a/spell")])
        assert (s[X].life, of(dr.Fizzled, events)) == expected


def test_3_4_no_die_is_rolled_at_six_in_six():
    s = scene({A: hero(spell(pure(9), chance=6))})
    assert of(dr.DieRolled, s.play(cast(A, X), rolls=[])) == []
    assert s[X].life == 91


@pytest.mark.parametrize(("cools", "next_round"), [(False, None), (True, "on_cooldown")])
def test_3_4_a_failed_roll_spends_the_mana_the_cast_and_the_mark(cools, next_round):
    caster = hero(spell(cost=3, chance=2), spell(id="other"))
    s = scene({A: caster, B: hero(spell())}, failed_roll_cools_down=cools)
    s.play(cast(A, X), rolls=[3])
    assert (s[A].mana, s[A].last_cast) == (17, None)
    assert code(s.game, cast(A, Y, "other")) == "already_acted"
    assert code(s.game, cast(B, X)) == "already_targeted"
    s.skip_to(Phase.ABILITIES, round=5, player=0)
    assert code(s.game, cast(A, X)) == next_round


def test_3_4_a_successful_roll_starts_the_cooldown():
    s = scene({A: hero(spell(chance=2))})
    s.play(cast(A, X), rolls=[2])
    assert s[A].cooldowns == {"t:a/spell": 6}


def test_3_5_a_passive_ability_is_in_force_from_when_it_is_learned():
    game = new_game({A: hero(modify(attack=3))})
    game.apply(learn(A, "second"))
    assert look(advance(game, Phase.LEARN, round=2), A).attack == 5
    game.apply(learn(A, "passive"))
    assert look(advance(game, Phase.ATTACKS), A).attack == 8


def test_3_5_a_passive_ability_is_never_cast():
    game = scene({A: hero(spell(target=SELF), modify(attack=3))}).game
    assert set(game.legal_actions(0)) == {cast(A), dr.Pass(0)}


def test_3_5_an_ability_that_is_cast_keeps_its_passives_while_it_cools_down():
    s = scene({A: hero(spell(pure(1), passives=[fx.Modify(dr.Bonus(defense=2))]))})
    s.play(cast(A, X))
    assert (s[A].defense, s[X].life) == (2, 99)
