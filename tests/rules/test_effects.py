"""The built-in effects that the numbered rules do not already cover."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ALL_ENEMIES,
    ALLY,
    ANY,
    EVERYONE,
    FALLEN,
    PURE,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    ability,
    advance,
    cast,
    code,
    hero,
    learn,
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

MEASURES = {
    "life": fx.Stat.LIFE,
    "missing_life": fx.Stat.MISSING_LIFE,
    "mana": fx.Stat.MANA,
    "own_attack": fx.The(fx.Stat.ATTACK, fx.Who.SELF),
    "own_mana": fx.The(fx.Stat.MANA, fx.Who.SELF),
}


def after_cast(*effects, chosen=X, **victim):
    s = scene({A: hero(spell(*effects, target=ANY)), X: hero(**victim)})
    s.play(cast(A, chosen))
    return s


@pytest.mark.parametrize(
    ("measure", "damage"),
    [("life", 35), ("missing_life", 14), ("mana", 4), ("own_attack", 3), ("own_mana", 8)],
)
def test_scaled_damage_is_a_percentage_rounded_down(measure, damage):
    caster = hero(
        spell(fx.Damage(fx.Percent(50, MEASURES[measure]), PURE), cost=3), modify(attack=2)
    )
    s = scene({A: caster, X: hero(life=71, mana=9, attack=50)})
    s.play(cast(A, X))
    assert s[X].life == 71 - damage


def test_scaled_damage_goes_through_the_formula_like_a_printed_number():
    caster = hero(spell(fx.Damage(fx.Percent(10, fx.Stat.LIFE))), magic_attack=4)
    s = scene({A: caster, X: hero(magic_defense=3)})
    s.play(cast(A, X))
    assert s[X].life == 100 - (4 + 10 - 3)


@pytest.mark.parametrize(("measure", "damage"), [("life", []), ("missing_life", [100])])
def test_negative_life_counts_as_0_and_an_amount_of_0_is_no_hit(measure, damage):
    s = after_cast(pure(130), fx.Damage(fx.Percent(100, MEASURES[measure]), PURE))
    assert [hit.amount for hit in of(dr.Damaged, s.game.events(None))] == [130, *damage]


@pytest.mark.parametrize(("effect", "mana"), [(fx.GainMana(3), 23), (fx.BurnMana(3), 17)])
def test_gain_mana_and_burn_mana(effect, mana):
    assert after_cast(effect)[X].mana == mana


@pytest.mark.parametrize(("face", "life"), [(2, 99), (3, 95)])
def test_chance_runs_then_or_otherwise(face, life):
    s = scene(hands=([], [rune(fx.Chance(2, then=[pure(1)], otherwise=[pure(5)]))]))
    roll = dr.DieRolled(1, dr.RollPurpose.EFFECT, None, "t:rune", 2, face, A)
    assert of(dr.DieRolled, s.play(play(1, A), rolls=[face])) == [roll]
    assert s[A].life == life


@pytest.mark.parametrize(("life", "after"), [(10, 9), (11, 6)])
def test_if_life_includes_its_threshold(life, after):
    assert after_cast(fx.IfLife(10, [pure(1)], [pure(5)]), life=life)[X].life == after


@pytest.mark.parametrize(("slot", "life"), [(A, 99), (B, 99), (X, 95)])
def test_if_ally_asks_from_the_cards_side(slot, life):
    assert after_cast(fx.IfAlly([pure(1)], [pure(5)]), chosen=slot)[slot].life == life


@pytest.mark.parametrize(
    ("held", "mana"), [(fx.Shield(1), 21), (fx.Shield(2), 25), (fx.Mute(), 25)]
)
def test_if_status_looks_for_an_equal_status(held, mana):
    asking = fx.If(fx.Bears(fx.Shield(1)), [fx.GainMana(1)], [fx.GainMana(5)])
    assert after_cast(fx.Apply(held), asking)[X].mana == mana


@pytest.mark.parametrize(
    ("who", "chosen", "reached"),
    [
        ("self", A, [Y]),
        ("all_allies", A, [X, Y, Z]),
        ("all_enemies", A, [A, B, C]),
        ("other_allies", X, [Y, Z]),
        ("other_enemies", B, [A, C]),
        ("weakest_ally", A, [Z]),
        ("weakest_enemy", A, [B]),
    ],
)
def test_to_reaches_other_heroes_without_marking_them(who, chosen, reached):
    caster = hero(spell(fx.To(fx.Who(who), [pure(1)]), target=ANY))
    s = scene({Y: caster, Z: hero(life=60), B: hero(life=70), C: hero(life=70, max_life=900)})
    assert [event.hero for event in of(dr.Damaged, s.play(cast(Y, chosen)))] == reached
    assert {slot for slot in EVERYONE if s[slot].marked} <= {chosen}


def test_to_the_weakest_skips_the_defeated():
    s = scene({A: hero(spell(fx.To(fx.Who.WEAKEST_ENEMY, [pure(1)]), target=SELF)), X: FALLEN})
    s.play(cast(A))
    assert lives(s, Y, Z) == [99, 100]


@pytest.mark.parametrize(("player", "left"), [(0, [fx.Mute()]), (1, [fx.Shield(1)])])
def test_dispel_ends_what_the_opponents_cards_applied_and_leaves_passives(player, left):
    dispeller = hero(spell(fx.Dispel(), target=ALL_ALLIES if player else ALL_ENEMIES))
    heroes = {X: hero(modify(attack=1)), B: dispeller, Y: dispeller}
    hands = [rune(fx.Apply(fx.Mute()), id="p")], [rune(fx.Apply(fx.Shield(1), rounds=None))]
    s = scene(heroes, hands=hands, target_limit="hostile")
    s.play(play(0, X, "p"))
    s.play(play(1, X))
    caster = Y if player else B
    (ended,) = of(dr.StatusEnded, s.play(cast(caster)))
    assert (statuses(s, X), s[X].attack, ended.source) == (left, 6, ability(caster))


@pytest.mark.parametrize(
    ("card", "ready", "cooling"),
    [
        (None, "t:a/spell", "t:wand"),
        ("t:a/spell", "t:a/spell", "t:wand"),
        ("t:wand", "t:wand", "t:a/spell"),
    ],
)
def test_refresh_ends_one_cooldown_or_those_of_all_abilities(card, ready, cooling):
    s = scene({A: hero(spell(target=SELF), wand()), B: hero(spell(fx.Refresh(card), target=ALLY))})
    s.play(use(A, X))
    s.play(cast(A))
    assert of(dr.CooldownReset, s.play(cast(B, A))) == [dr.CooldownReset(A, ready, "t:b/spell")]
    assert s[A].cooldowns == {cooling: 6}


def test_refresh_gives_no_second_cast_in_one_round():
    s = scene({A: hero(spell(fx.Refresh(), target=SELF)), B: hero(spell())})
    s.play(cast(A))
    assert (s[A].cooldowns, code(s.game, cast(A))) == ({}, "already_acted")


def test_teach_gives_another_heros_ability_once_with_its_passives():
    lesson = rune(fx.Teach("t:x/spell"), fx.Teach("t:x/spell"))
    teacher = hero(spell(pure(2), cost=3, passives=[modify(defense=1)]), magic_attack=50)
    s = scene({A: hero(magic_attack=1), X: teacher}, hands=([lesson], []))
    assert of(dr.AbilityLearned, s.play(play(0, A))) == [
        dr.AbilityLearned(A, "t:x/spell", "t:rune")
    ]
    s.play(dr.Cast(A, "t:x/spell", Y))
    assert (s[Y].life, s[A].mana, s[A].defense, s[X].cooldowns) == (97, 17, 1, {})


def test_forget_takes_an_ability_and_its_passives_away():
    amnesia = rune(fx.Forget("t:x/spell"), fx.Forget("t:x/spell"))
    s = scene(
        {X: hero(spell(passives=[modify(defense=1)]), spell(id="other"))}, hands=([amnesia], [])
    )
    assert of(dr.AbilityLost, s.play(play(0, X))) == [dr.AbilityLost(X, "t:x/spell", "t:rune")]
    assert (s[X].defense, code(s.game, cast(X, A))) == (0, "not_learned")


def test_a_hero_that_has_forgotten_an_ability_is_asked_in_round_3_and_the_others_are_not():
    game = new_game(cards=[rune(fx.Forget("t:a/first"))])
    advance(game, Phase.RUNE, round=2).apply(play(1, A))
    advance(game, Phase.LEARN, round=3)
    assert (game.to_act, game.legal_actions(0)) == ((0,), (learn(A, "first"), learn(A, "third")))
    events = game.apply(learn(A, "third"))
    assert [event.hero for event in of(dr.AbilityLearned, events)] == list(EVERYONE)


def test_a_hero_that_was_taught_its_ultimate_learns_nothing_in_round_4():
    game = new_game(cards=[rune(fx.Teach("t:a/ultimate"))])
    advance(game, Phase.RUNE).apply(play(0, A))
    learned = look(advance(game, Phase.RUNE, round=4), A).learned
    assert learned == tuple(ability(A, id) for id in ("first", "ultimate", "second", "third"))
