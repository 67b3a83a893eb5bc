"""The worked examples of the rules, each played in a game."""

from fractions import Fraction

import pytest
from rules.table import (
    FALLEN,
    A,
    B,
    C,
    X,
    Y,
    advance,
    cast,
    choices,
    code,
    hero,
    idle,
    item,
    look,
    new_game,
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


def damage(heroes, action, rolls=(), **options):
    s = scene(heroes, **options)
    s.play(action, rolls)
    return 100 - s[X].life


def test_attack_5_against_defense_3_on_each_face():
    heroes = {A: hero(attack=5), X: hero(defense=3)}
    assert [damage(heroes, dr.Attack(A, X), [face]) for face in range(1, 7)] == [3, 4, 5, 3, 4, 5]


def test_the_odds_of_attack_5_against_defense_3():
    game = scene({X: hero(defense=3)}).game
    odds = [(each.events[-1].amount, each.probability) for each in game.odds(dr.Attack(A, X))]
    assert sorted(odds) == [(3, Fraction(1, 3)), (4, Fraction(1, 3)), (5, Fraction(1, 3))]


@pytest.mark.parametrize(("attacker", "expected"), [(A, 7), (B, 4)], ids=["strength", "agility"])
def test_attack_6_with_3_strength_on_face_5_against_defense_4(attacker, expected):
    heroes = {attacker: hero(item("belt", strength=3), attack=6), X: hero(defense=4)}
    assert damage(heroes, dr.Attack(attacker, X), [5]) == expected


def test_attack_2_on_face_1_against_defense_9():
    assert damage({A: hero(attack=2), X: hero(defense=9)}, dr.Attack(A, X), [1]) == 0


@pytest.mark.parametrize("items", [[], [item("robe", intelligence=3)]])
def test_magic_attack_4_and_ability_damage_5_against_magic_defense_3(items):
    heroes = {C: hero(spell(fx.Damage(5)), *items, magic_attack=4), X: hero(magic_defense=3)}
    assert damage(heroes, cast(C, X)) == 6


def test_magic_attack_4_and_pure_ability_damage_6():
    heroes = {C: hero(spell(pure(6)), magic_attack=4), X: hero(defense=2, magic_defense=3)}
    assert damage(heroes, cast(C, X)) == 10


def test_a_rune_with_magic_damage_5_against_magic_defense_3():
    assert damage({X: hero(magic_defense=3)}, play(0, X), hands=([rune(fx.Damage(5))], [])) == 2


@pytest.mark.parametrize(("rule", "expected"), [("start", [7, 9, 11]), ("cap", [2, 4, 5])])
def test_printed_mana_5_in_rounds_1_to_3(rule, expected):
    game = new_game({A: hero(mana=5)}, printed_mana=rule)
    assert [look(advance(game, Phase.ATTACKS, n), A).mana for n in (1, 2, 3)] == expected


@pytest.mark.parametrize(
    ("fallen", "expected"), [([], [3, 2, 1]), ([Y], [2, 1, 2]), ([X, Y], [1, 1, 1])]
)
def test_legal_victims_of_each_attacker(fallen, expected):
    game = scene(dict.fromkeys(fallen, FALLEN)).game
    for attacker, count in zip((A, B, C), expected, strict=True):
        assert len(choices(game, attacker)) == count
        idle(game)


@pytest.mark.parametrize(
    ("first_player", "expected"),
    [
        pytest.param(1, ["abilities 2", "attacks 2", "items 3"], id="by the starter"),
        pytest.param(0, ["attacks 2", "items 3", "abilities 3"], id="by the other player"),
    ],
)
def test_a_stun_of_1_round_cast_in_round_2(first_player, expected):
    heroes = {A: hero(spell(fx.Apply(fx.Stun()))), X: hero(spell()), Y: hero(spell())}
    game = new_game(heroes, cards=[wand()], first_player=first_player)
    tries = {Phase.ITEMS: use(X, A), Phase.ABILITIES: cast(X, A), Phase.ATTACKS: dr.Attack(X, A)}
    lost = {}
    while game.round < 5:
        if game.phase in tries and code(game, tries[game.phase]) == "disabled":
            lost[f"{game.phase} {game.round}"] = True
        if game.round == 2 and game.check(cast(A, X)) is None:
            game.apply(cast(A, X))
        else:
            idle(game)
    assert list(lost) == expected
