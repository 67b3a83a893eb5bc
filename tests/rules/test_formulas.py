"""The pure functions of ``dotarules.rules``: their values, properties and bad arguments."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules import rules

quick = settings(max_examples=40)
numbers = st.integers(0, 12) | st.integers(0, 10**6)
points = st.integers(-20, 20)
faces = st.integers(1, 6)
house_rules = st.builds(
    dr.HouseRules, min_damage=st.integers(0, 3), pure_adds_magic_attack=st.booleans()
)


def test_the_constants():
    assert (rules.MANA_PER_ROUND, rules.ULTIMATE_ROUND) == (2, 4)
    assert (rules.COOLDOWN, rules.HAND_SIZE) == (2, 3)


def test_7_2_die_bonus():
    assert [rules.die_bonus(face) for face in range(1, 7)] == [1, 2, 3, 1, 2, 3]


@pytest.mark.parametrize("chance", range(1, 7))
def test_3_4_a_chance_of_n_succeeds_on_the_n_lowest_faces(chance):
    results = [rules.chance_succeeds(chance, face) for face in range(1, 7)]
    assert results == [True] * chance + [False] * (6 - chance)


def test_3_3_is_ready():
    assert [rules.is_ready(last_used=1, round=n) for n in (1, 2, 3, 4)] == [
        False,
        False,
        True,
        True,
    ]
    assert rules.is_ready(last_used=None, round=1) is True


def test_4_1_next_tier_knows_the_ladder_in_either_order_and_nothing_else():
    ladder = {(): 1, (1,): 1, (1, 1): 2, (1, 2): 2, (2, 2): 3, (2, 3): 3, (3, 3): None}
    for held in (each for size in range(4) for each in product((1, 2, 3), repeat=size)):
        if tuple(sorted(held)) in ladder:
            assert rules.next_tier(held) == rules.next_tier([*held]) == ladder[tuple(sorted(held))]
        else:
            with pytest.raises(ValueError, match=rf"tiers \({min(held)},.*not on the ladder"):
                rules.next_tier(held)


def test_the_worked_examples_of_damage():
    assert [rules.physical_damage(5, 0, face, 3) for face in range(1, 7)] == [3, 4, 5, 3, 4, 5]
    assert rules.physical_damage(attack=6, item_attack=3, face=5, defense=4) == 7
    assert rules.physical_damage(attack=2, item_attack=0, face=1, defense=9) == 0
    assert rules.magic_damage(magic_attack=4, damage=5, magic_defense=3) == 6
    assert rules.magic_damage(magic_attack=0, damage=5, magic_defense=3) == 2
    assert rules.pure_damage(magic_attack=4, damage=6) == 10


@pytest.mark.parametrize(("item_attack", "damage"), [(-4, 4), (-5, 3), (-6, 3), (-50, 3)])
def test_4_6_attack_is_never_below_0_before_the_die_is_added(item_attack, damage):
    assert rules.physical_damage(attack=5, item_attack=item_attack, face=3, defense=0) == damage


@quick
@given(numbers, numbers, faces, numbers, house_rules)
def test_7_2_physical_damage_is_the_sum_less_defense(attack, extra, face, defense, house):
    total = attack + extra + (1, 2, 3, 1, 2, 3)[face - 1] - defense
    damage = rules.physical_damage(attack, extra, face, defense, house_rules=house)
    assert damage == max(total, house.min_damage)


@quick
@given(numbers, numbers, numbers, house_rules)
def test_7_3_magic_damage_is_the_sum_less_magic_defense(magic_attack, printed, defense, house):
    damage = rules.magic_damage(magic_attack, printed, defense, house_rules=house)
    assert damage == max(magic_attack + printed - defense, house.min_damage)


@quick
@given(numbers, numbers, house_rules)
def test_7_3_pure_damage_is_magic_damage_against_no_defense(magic_attack, printed, house):
    added = magic_attack if house.pure_adds_magic_attack else 0
    damage = rules.pure_damage(magic_attack, printed, house_rules=house)
    assert damage == rules.magic_damage(added, printed, 0, house_rules=house)


@quick
@given(numbers, numbers, house_rules)
def test_7_4_a_point_of_defense_saves_a_point_of_damage_down_to_the_least(damage, defense, house):
    weak, strong = (rules.after_defense(damage, defense + n, house_rules=house) for n in (0, 1))
    assert strong >= house.min_damage
    assert weak - strong == (1 if damage - defense > house.min_damage else 0)


@quick
@given(points, points, points, points)
def test_4_3_attribute_attack_counts_attribute_points_only(strength, agility, intelligence, other):
    own = {"strength": strength, "agility": agility, "intelligence": intelligence}
    bonus = dr.Bonus(**own, attack=other, magic_attack=other)
    anyone = dr.HouseRules(attribute_bonus="any")
    for attribute in dr.Attribute:
        assert rules.attribute_attack(attribute, bonus) == own[attribute]
        assert rules.attribute_attack(attribute, bonus, house_rules=anyone) == sum(own.values())


@quick
@given(st.integers(1, 999), st.integers(0, 5))
def test_3_3_a_cooldown_depends_only_on_the_rounds_that_have_gone_by(last_used, gone_by):
    assert rules.is_ready(last_used, last_used + gone_by) == (gone_by >= 2)


GOOD = {
    rules.die_bonus: {"face": 1},
    rules.after_defense: {"damage": 1, "defense": 1},
    rules.physical_damage: {"attack": 1, "item_attack": 1, "face": 1, "defense": 1},
    rules.magic_damage: {"magic_attack": 1, "damage": 1, "magic_defense": 1},
    rules.pure_damage: {"magic_attack": 1, "damage": 1},
    rules.chance_succeeds: {"chance": 1, "face": 1},
    rules.is_ready: {"last_used": 1, "round": 1},
    rules.attribute_attack: {"attribute": dr.Attribute.AGILITY, "bonus": dr.Bonus()},
}
ARGUMENTS = [(function, name) for function, arguments in GOOD.items() for name in arguments]
OUT_OF_RANGE = {
    "face": [0, 7],
    "chance": [0, 7],
    "round": [0],
    "last_used": [0],
    "item_attack": [-(10**20), 10**20],
    "attribute": [],
    "bonus": [],
}


@pytest.mark.parametrize(("function", "name"), ARGUMENTS)
def test_a_bad_argument_is_named(function, name):
    for wrong_type in ("3", 3.0, True, [3]):
        with pytest.raises(
            TypeError, match=f"^{name} must be .*, not {re.escape(repr(wrong_type))}$"
        ):
            function(**{**GOOD[function], name: wrong_type})
    for number in OUT_OF_RANGE.get(name, [-1, 10**20]):
        with pytest.raises(ValueError, match=f"^{name} must be from .*, not {number}$"):
            function(**{**GOOD[function], name: number})


@pytest.mark.parametrize(
    "function",
    [f for f in GOOD if f not in (rules.die_bonus, rules.chance_succeeds, rules.is_ready)],
)
def test_house_rules_of_the_wrong_type_are_named(function):
    with pytest.raises(TypeError, match=r"^house_rules must be of type HouseRules, not {}"):
        function(**GOOD[function], house_rules={})


@pytest.mark.parametrize(
    ("held", "error"),
    [([0], ValueError), ([4, 3], ValueError), ([True], TypeError), ("1", TypeError)],
)
def test_a_bad_tier_is_named(held, error):
    with pytest.raises(error, match=r"^tier must be"):
        rules.next_tier(held)
