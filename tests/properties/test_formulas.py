"""Laws that the formulas obey for any numbers."""

from hypothesis import given
from hypothesis import strategies as st

from dotarules import rules
from dotarules.testing import strategies

numbers = st.integers(0, 30) | st.integers(0, 10**6)
faces = st.integers(1, 6)


@given(numbers, numbers, faces, numbers, strategies.house_rules())
def test_an_attack_point_and_a_defense_point_cancel(attack, items, face, defense, house):
    def damage(attack, items, defense):
        return rules.physical_damage(attack, items, face, defense, house_rules=house)

    plain = damage(attack, items, defense)
    assert plain == damage(attack + 1, items, defense + 1) == damage(attack + items, 0, defense)
    assert house.min_damage <= plain <= damage(attack + 1, items, defense) <= plain + 1


@given(numbers, numbers, numbers, strategies.house_rules())
def test_a_magic_point_and_a_magic_defense_point_cancel(attack, printed, defense, house):
    def damage(attack, printed, defense):
        return rules.magic_damage(attack, printed, defense, house_rules=house)

    plain = damage(attack, printed, defense)
    assert plain == damage(attack + 1, printed, defense + 1) == damage(printed, attack, defense)
    assert house.min_damage <= plain <= damage(attack, printed + 1, defense) <= plain + 1


@given(numbers, numbers)
def test_pure_damage_is_magic_damage_against_no_defense(attack, printed):
    assert rules.pure_damage(attack, printed) == rules.magic_damage(attack, printed, 0)


@given(faces)
def test_a_chance_of_n_succeeds_on_n_faces(chance):
    assert sum(rules.chance_succeeds(chance, face) for face in range(1, 7)) == chance


@given(st.integers(1, 1_000), st.integers(0, 1_000))
def test_a_card_waits_out_its_own_round_and_the_next(used, later):
    assert rules.is_ready(used, used + later) == (later >= 2)
