"""Rule 4: the ladder, bonuses, actives and maximum life."""

import attrs
import pytest
from rules.table import (
    ALL_ALLIES,
    EVERYONE,
    FALLEN,
    NOTHING,
    SELF,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    cast,
    code,
    each_round,
    equip,
    hero,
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
    use,
    wand,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

SHOP = {f"{name}{tier}": item(f"{name}{tier}", tier=tier) for tier in (1, 2, 3) for name in "pqr"}


def offers(game, slot):
    return {action for action in game.legal_actions(0) if getattr(action, "hero", None) == slot}


def equipped(holder, action, *cards):
    """Give the scenario just after a step 4 in which A makes this choice."""
    s = scene({A: holder}, cards=cards, phase=Phase.EQUIP)
    s.game.apply(action)
    s.skip_to(Phase.RUNE)
    return s


@pytest.mark.parametrize(
    ("held", "new", "replacing"),
    [
        ("", "p1 q1 r1", [None]),
        ("q1", "p1 r1", [None]),
        ("p1 q1", "p2 q2 r2", ["p1", "q1"]),
        ("q1 p2", "q2 r2", ["q1"]),
        ("p2 r2", "p3 q3 r3", ["p2", "r2"]),
        ("p2 r3", "p3 q3", ["p2"]),
        ("p3 q3", "", []),
    ],
)
def test_4_1_tiers_climb_the_ladder_and_replace_the_lowest(held, new, replacing):
    holder = hero(*(SHOP[id] for id in held.split()))
    game = scene({A: holder}, cards=SHOP.values(), phase=Phase.EQUIP).game
    assert offers(game, A) == {equip(A, id, old) for id in new.split() for old in replacing}


def test_4_1_a_hero_equips_one_item_a_round_and_holds_at_most_two():
    game = new_game(cards=SHOP.values())
    climb = [("q1", None), ("p1", None), ("r2", "q1"), ("p2", "p1"), ("p3", "r2"), ("q3", "p2")]
    held = ["q1", "p1 q1", "p1 r2", "p2 r2", "p2 p3", "p3 q3"]
    for round, (new, old) in enumerate(climb, 1):
        advance(game, Phase.EQUIP, round).apply(equip(A, new, old))
        assert offers(game, A) == set()
        advance(game, Phase.ATTACKS, round)
        assert look(game, A).items == tuple(f"t:{id}" for id in held[round - 1].split())
    events = [e for e in of(dr.ItemEquipped, game.events(None)) if e.hero == A]
    assert events == [dr.ItemEquipped(A, f"t:{new}", old and f"t:{old}") for new, old in climb]


def test_4_2_a_slot_stays_empty_when_no_item_fits():
    game = advance(new_game(cards=[SHOP["p1"], SHOP["p2"]]), Phase.ATTACKS, round=3)
    assert [look(game, slot).items for slot in EVERYONE] == [("t:p1",)] * 6


def test_4_2_an_empty_slot_that_nothing_fits_does_not_forbid_a_pass():
    heroes = {A: hero(SHOP["p2"], SHOP["q2"]), B: hero(SHOP["p1"]), C: FALLEN}
    game = scene(heroes, cards=[SHOP["p3"]], phase=Phase.EQUIP).game
    assert code(game, dr.Pass(0)) is None


def test_4_2_items_are_free_and_never_run_out():
    game = advance(new_game(cards=[SHOP["p1"]]), Phase.ATTACKS)
    assert {(seen.items, seen.mana) for seen in game.view(None).heroes} == {(("t:p1",), 22)}


@pytest.mark.parametrize(("rule", "attacks"), [("matching", [6, 7, 9]), ("any", [12, 12, 12])])
def test_4_3_an_attribute_bonus_adds_to_physical_attack_only(rule, attacks):
    holder = hero(item("orb", strength=1, agility=2, intelligence=4))
    s = scene(dict.fromkeys((A, B, C), holder), attribute_bonus=rule)
    assert [s[slot].attack for slot in (A, B, C)] == attacks
    assert {(s[slot].magic_attack, s[slot].max_life) for slot in (A, B, C)} == {(0, 100)}


def test_4_4_a_bonus_is_in_force_at_once_and_each_round_effects_from_the_next_round():
    mail = item("mail", each_round(pure(3)), attack=1, defense=2, magic_attack=3, magic_defense=4)
    s = equipped(hero(), equip(A, "mail"), mail)
    assert (s[A].attack, s[A].defense, s[A].magic_attack, s[A].magic_defense) == (6, 2, 3, 4)
    assert s[A].life == 100
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[A].life == 97


def test_4_4_a_replaced_item_takes_its_bonus_and_passives_with_it():
    holder = hero(item("old", each_round(pure(3)), attack=4), SHOP["p1"])
    s = equipped(holder, equip(A, "p2", "old"), SHOP["p2"])
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s[A].attack, s[A].life) == (5, 100)


def test_4_5_an_active_cools_down_for_that_heros_copy_only():
    s = scene({A: hero(wand(pure(4))), B: hero(wand(pure(4)))})
    assert s.play(use(A, X))[0] == dr.ItemUsed(A, "t:wand", X)
    assert (s[X].life, s[A].cooldowns, s[B].cooldowns) == (96, {"t:wand": 6}, {})
    s.skip_to(Phase.ITEMS, round=5)
    assert (code(s.game, use(A, X)), code(s.game, use(B, X))) == ("on_cooldown", None)
    s.skip_to(Phase.ITEMS, round=6)
    assert code(s.game, use(A, X)) is None


def test_4_5_a_newly_equipped_item_is_ready_at_once():
    s = scene({A: hero(wand(), SHOP["p1"])}, cards=[wand(pure(4), id="staff", tier=2)])
    s.play(use(A, X))
    s.play(equip(A, "staff", "wand"))
    s.play(use(A, X, "staff"))
    assert (s.game.round, s[X].life, s[A].cooldowns) == (5, 96, {"t:staff": 7})


def test_4_5_a_hero_may_use_both_items_for_no_mana_and_still_cast():
    s = scene({A: hero(wand(pure(1)), wand(pure(2), id="staff"), spell(pure(3)), mana=0)})
    for action in (use(A, X), use(A, Y, "staff"), cast(A, Z)):
        s.game.apply(action)
    assert (lives(s, X, Y, Z), s[A].mana) == ([99, 98, 97], 0)


def test_4_5_a_chance_is_rolled_as_for_an_ability():
    s = scene({X: hero(wand(pure(4), chance=2))})
    events = s.play(use(X, A), rolls=[2])
    assert dr.DieRolled(1, dr.RollPurpose.ACTIVATION, X, "t:wand", 2, 2, A) in events
    assert (s[A].life, s[X].cooldowns, s[X].last_cast) == (96, {"t:wand": 6}, None)


@pytest.mark.parametrize(("cools", "next_round"), [(False, None), (True, "on_cooldown")])
def test_4_5_a_failed_roll_spends_this_rounds_use_and_the_mark(cools, next_round):
    s = scene({A: hero(wand(pure(4), chance=2), wand(id="staff"))}, failed_roll_cools_down=cools)
    assert dr.Fizzled(A, "t:wand") in s.play(use(A, X), rolls=[3])
    assert (s[X].life, s[A].used) == (100, ("t:wand",))
    assert code(s.game, use(A, Y)) == "already_acted"
    assert code(s.game, use(A, X, "staff")) == "already_targeted"
    s.skip_to(Phase.ITEMS, round=5)
    assert code(s.game, use(A, X)) == next_round


def test_4_5_using_the_other_item_gives_no_second_try():
    s = scene({A: hero(wand(chance=1), wand(id="staff")), B: hero(wand(chance=1))})
    s.play(use(A, X), rolls=[6])
    s.play(use(A, Y, "staff"))
    assert code(s.game, use(A, Z)) == "already_acted"


def test_4_5_only_the_active_cools_down():
    active = dr.Active(target=SELF, effects=[NOTHING])
    both = dr.Item(id="wand", name="W", tier=1, passives=[each_round(pure(1))], active=active)
    s = scene({A: hero(both)})
    s.play(use(A))
    s.skip_to(Phase.ATTACKS, round=6)
    assert s[A].life == 98


def test_4_6_life_rises_with_maximum_life():
    s = equipped(hero(life=40), equip(A, "heart"), item("heart", life=10))
    assert of(dr.MaxLifeChanged, s.game.events(None)) == [dr.MaxLifeChanged(A, "t:heart", 110, 50)]
    assert (s[A].life, s[A].max_life) == (50, 110)


@pytest.mark.parametrize(
    ("old", "new", "life", "after"),
    [(10, 14, 40, 44), (10, 14, 110, 114), (10, 10, 40, 40), (10, 4, 40, 40), (10, 4, 107, 104)],
)
def test_4_6_a_replacement_is_one_change_of_new_minus_old(old, new, life, after):
    holder = hero(item("old", life=old), SHOP["p1"], life=life)
    s = equipped(holder, equip(A, "new", "old"), item("new", tier=2, life=new))
    assert (s[A].life, s[A].max_life) == (after, 100 + new)


@pytest.mark.parametrize(
    ("bonus", "life", "during", "after"),
    [(10, 50, 60, 60), (10, 95, 105, 100), (-10, 50, 50, 50), (-10, 95, 90, 90)],
)
def test_4_6_the_end_of_a_status_may_cut_life_but_never_heals(bonus, life, during, after):
    s = scene({A: hero(life=life)}, hands=([rune(fx.Apply(modify(life=bonus)))], []))
    s.play(play(0, A))
    assert (s[A].life, s[A].max_life) == (during, 100 + bonus)
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s[A].life, s[A].max_life) == (after, 100)


def test_4_6_a_dispelled_status_does_not_heal_either():
    s = scene(
        {A: hero(spell(fx.Apply(modify(life=-10)))), X: hero(spell(fx.Dispel(), target=SELF))}
    )
    s.play(cast(A, X))
    s.play(cast(X))
    assert (s[X].life, s[X].max_life) == (90, 100)


def test_4_6_a_renewed_status_does_not_raise_life_again():
    growth = rune(fx.Apply(modify(life=10), rounds=2))
    s = scene({A: hero(life=50)}, hands=([growth], []))
    s.play(play(0, A))
    s.play(play(0, A))
    assert (s.game.round, s[A].life, s[A].max_life) == (5, 60, 110)


def test_4_6_maximum_life_is_never_below_1_and_no_other_stat_below_0():
    curse = modify(life=-999, attack=-9, defense=-9, magic_attack=-9, magic_defense=-9)
    s = scene(hands=([rune(fx.Apply(curse))], []))
    s.play(play(0, X))
    assert (s[X].alive, s[X].life, s[X].max_life) == (True, 1, 1)
    assert (s[X].attack, s[X].defense, s[X].magic_attack, s[X].magic_defense) == (0, 0, 0, 0)


def test_4_6_the_floors_apply_to_the_sum_of_all_bonuses():
    s = scene({A: hero(item("p", attack=-9, life=-150), item("q", strength=6, life=70))})
    assert (s[A].attack, s[A].max_life) == (5 - 9 + 6, 100 - 150 + 70)


@pytest.mark.parametrize("action", [dr.Attack(A, X), cast(A, X), cast(A, X, "bolt")])
def test_4_6_a_stat_that_is_brought_below_0_counts_as_0_in_the_formulas(action):
    curse = modify(attack=-9, defense=-9, magic_attack=-9, magic_defense=-9)
    s = scene({A: hero(spell(fx.Damage(3)), spell(pure(3), id="bolt"), curse), X: hero(curse)})
    s.play(action, rolls=[3] if isinstance(action, dr.Attack) else [])
    assert s[X].life == 97


def test_4_6_a_stat_comes_back_whole_from_below_its_floor():
    s = scene(hands=([rune(fx.Apply(modify(life=-999, attack=-9)))], []))
    s.play(play(0, X))
    s.skip_to(Phase.ATTACKS, round=5)
    assert (s[X].life, s[X].max_life, s[X].attack) == (1, 100, 5)


@pytest.mark.parametrize(("shared", "life"), [(modify(defense=1), 60), (modify(life=4), 64)])
def test_4_6_an_item_whose_passive_takes_over_from_a_status_is_still_one_change(shared, life):
    active = dr.Active(target=ALL_ALLIES, effects=[fx.Apply(shared, rounds=3)])
    ward = attrs.evolve(item("wand", shared, life=10), active=active)
    s = scene({A: hero(life=50), B: hero(ward)})
    s.play(use(B))
    s.play(equip(A, "wand"))
    s.skip_to(Phase.RUNE)
    assert s[A].life == life
