"""Rule 2: the eight steps, sealed choices, whose go it is, and passing."""

import pytest
from rules.table import (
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
    advance,
    cast,
    code,
    each_round,
    equip,
    hero,
    item,
    learn,
    look,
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
from dotarules import Phase, rules
from dotarules import effects as fx

STEPS = ["passives", "mana", "learn", "equip", "rune", "items", "abilities", "attacks"]
ARMED = dict.fromkeys(EVERYONE, hero(spell(target=SELF), wand(target=SELF)))
ACTS = {
    Phase.ITEMS: use,
    Phase.ABILITIES: cast,
    Phase.ATTACKS: lambda slot: dr.Attack(slot, dr.Slot(1 - slot.player, slot.attribute)),
}


def test_2_1_every_round_has_the_eight_steps_in_order():
    events = advance(new_game(), Phase.ATTACKS, round=5).events(None)
    assert [event.phase for event in of(dr.PhaseStarted, events)][-40:] == STEPS * 5
    assert list(rules.ROUND_PHASES) == STEPS


def test_2_1_a_round_is_announced_before_its_first_step():
    events = of(dr.RoundStarted | dr.PhaseStarted, new_game().events(None))
    assert events[-4:] == [dr.RoundStarted(1, 0), *(dr.PhaseStarted(Phase(s)) for s in STEPS[:3])]


def test_2_1_step_1_fires_items_passive_abilities_and_statuses():
    bearer = hero(item("thorn", each_round(pure(1))), each_round(pure(2)))
    s = scene({A: bearer}, hands=([rune(fx.Apply(each_round(pure(4))))], []))
    s.play(play(0, A))
    assert s[A].life == 100
    s.skip_to(Phase.ATTACKS, round=5)
    assert s[A].life == 100 - 1 - 2 - 4


def test_2_1_step_1_comes_before_the_mana_of_step_2():
    s = scene({A: hero(each_round(fx.BurnMana(9)), mana=3)}, phase=Phase.PASSIVES)
    assert s[A].mana == 2


def test_2_1_step_2_gives_every_living_hero_two_mana_starter_first():
    s = scene({B: FALLEN}, phase=Phase.MANA, starter=1)
    gains = [dr.ManaChanged(slot, None, 2, 22) for slot in (X, Y, Z, A, C)]
    assert of(dr.ManaChanged, s.game.events(None)) == gains
    assert s[B].mana == 20


@pytest.mark.parametrize(("first", "order"), [(0, [A, B, C, X, Y, Z]), (1, [X, Y, Z, A, B, C])])
@pytest.mark.parametrize(
    ("phase", "choose", "event", "field"),
    [
        (Phase.LEARN, learn, dr.AbilityLearned, "learned"),
        (Phase.EQUIP, equip, dr.ItemEquipped, "items"),
    ],
)
def test_2_2_sealed_choices_wait_for_both_players_and_apply_starter_first(
    phase, choose, event, field, first, order
):
    game = advance(new_game(cards=[item("second")], first_player=first), phase)
    for slot in (Z, B, X):
        assert game.to_act == (0, 1)
        assert game.apply(choose(slot, "second")) == ()
    assert game.apply(choose(Y, "second")) == (dr.ChoicesSealed(1),)
    assert game.apply(choose(C, "second")) == ()
    assert (game.to_act, game.view(0).finished, game.legal_actions(1)) == ((0,), (1,), ())
    assert not any(getattr(look(game, slot), field) for slot in EVERYONE)
    events = game.apply(choose(A, "second"))
    assert events[0] == dr.ChoicesSealed(0)
    assert [each.hero for each in of(event, events)] == order
    assert all(len(getattr(look(game, slot), field)) == 1 for slot in EVERYONE)


@pytest.mark.parametrize(("phase", "choose"), [(Phase.LEARN, learn), (Phase.EQUIP, equip)])
def test_2_2_the_opponent_learns_nothing_from_an_unfinished_choice(phase, choose):
    game = advance(new_game(cards=[item("second", life=9)]), phase)
    before = game.view(1), game.events(1)
    game.apply(choose(A, "second"))
    assert (game.view(1), game.events(1)) == before
    assert game.view(0).sealed == (choose(A, "second"),)


@pytest.mark.parametrize("phase", ACTS)
@pytest.mark.parametrize(
    ("alternation", "starter", "order"),
    [
        ("step", 0, [C, A, B, Y, Z, X]),
        ("step", 1, [Y, Z, X, C, A, B]),
        ("action", 0, [C, Y, A, Z, B, X]),
        ("action", 1, [Y, C, Z, A, X, B]),
    ],
)
def test_2_3_players_take_whole_goes_or_single_actions(phase, alternation, starter, order):
    s = scene(ARMED, phase=phase, starter=starter, alternation=alternation)
    for slot in order:
        assert (s.game.phase, s.game.to_act) == (phase, (slot.player,))
        assert s.game.legal_actions(1 - slot.player) == ()
        s.game.apply(ACTS[phase](slot))
    assert s.game.phase is not phase


@pytest.mark.parametrize("phase", [Phase.ITEMS, Phase.ABILITIES])
@pytest.mark.parametrize(("starter", "others"), [(0, [X, Y, Z]), (1, [A, B, C])])
def test_2_3_alternating_once_one_player_has_passed_the_other_finishes(phase, starter, others):
    game = scene(ARMED, phase=phase, starter=starter, alternation="action").game
    game.apply(dr.Pass(starter))
    for slot in others:
        assert (game.phase, game.to_act) == (phase, (slot.player,))
        game.apply(ACTS[phase](slot))
    assert game.phase is not phase


def test_2_3_alternating_once_one_player_has_nothing_left_the_other_finishes():
    game = scene({B: FALLEN, C: FALLEN}, alternation="action").game
    for attack in (dr.Attack(A, X), dr.Attack(X, A), dr.Attack(Y, A), dr.Attack(Z, A)):
        assert (game.round, game.to_act) == (4, (attack.player,))
        game.apply(attack)
    assert game.round == 5


@pytest.mark.parametrize("phase", [Phase.RUNE, Phase.ITEMS, Phase.ABILITIES])
def test_2_4_a_pass_ends_the_go_in_steps_5_to_7(phase):
    game = scene(ARMED, hands=([rune()], [rune()]), phase=phase, starter=1).game
    assert code(game, dr.Pass(1)) is None
    assert game.apply(dr.Pass(1)) == (dr.Passed(1),)
    assert (game.phase, game.to_act, game.view(None).finished) == (phase, (0,), (1,))
    game.apply(dr.Pass(0))
    assert game.phase == STEPS[STEPS.index(phase) + 1]


@pytest.mark.parametrize("phase", [Phase.PICK, Phase.LEARN, Phase.ATTACKS])
def test_2_4_no_pass_while_picking_learning_or_attacking(phase):
    assert code(advance(new_game(teams=None), phase), dr.Pass(0)) == "must_act"


def test_2_4_a_pass_in_step_4_waits_for_the_mandatory_equips():
    full = hero(item("p"), item("q"))
    s = scene({A: full, B: hero(item("p")), C: full}, cards=[item("r", tier=2)], phase=Phase.EQUIP)
    s.game.apply(equip(A, "r", replacing="p"))
    assert code(s.game, dr.Pass(0)) == "must_act"
    s.game.apply(equip(B, "q"))
    assert code(s.game, dr.Pass(0)) is None
    # It looks like any other way to finish, or it would give away a sealed choice.
    assert s.game.apply(dr.Pass(0)) == (dr.ChoicesSealed(0),)
    advance(s.game, Phase.ATTACKS)
    assert [s[slot].items for slot in (A, B, C)] == [("t:q", "t:r"), ("t:p", "t:q"), ("t:p", "t:q")]


def test_2_4_a_pass_in_step_4_leaves_the_opponents_choices_as_they_were():
    full = dict.fromkeys(EVERYONE, hero(item("p"), item("q")))
    game = scene(full, cards=[item("r", tier=2)], phase=Phase.EQUIP).game
    game.apply(equip(X, "r", replacing="p"))
    game.apply(dr.Pass(0))
    game.apply(equip(Y, "r", replacing="p"))
    assert {getattr(action, "hero", None) for action in game.legal_actions(1)} == {Z, None}


def test_2_2_a_pass_in_step_4_is_sealed_like_any_choice():
    full = dict.fromkeys(EVERYONE, hero(item("p"), item("q")))
    game = scene(full, cards=[item("r", tier=2)], phase=Phase.EQUIP).game
    game.apply(dr.Pass(0))
    assert (game.view(0).sealed, game.view(1).sealed) == ((dr.Pass(0),), ())


def test_2_5_a_player_who_could_only_pass_is_not_asked():
    game = scene({A: hero(spell(cost=21)), X: hero(spell())}).game
    assert (game.phase, game.to_act) == (Phase.ABILITIES, (1,))
    game.apply(cast(X, A))
    assert game.phase is Phase.ATTACKS
    assert of(dr.Passed, game.events(None)) == []


@pytest.mark.parametrize("alternation", ["step", "action"])
def test_2_5_a_skipped_go_is_over_for_good(alternation):
    s = scene({A: hero(spell(cost=21)), X: hero(spell(fx.GainMana(5)))}, alternation=alternation)
    s.game.apply(cast(X, A))
    assert (s[A].mana, s.game.phase) == (25, Phase.ATTACKS)


@pytest.mark.parametrize("alternation", ["step", "action"])
def test_2_5_a_go_is_not_skipped_before_the_turn_comes(alternation):
    s = scene({A: hero(spell(fx.GainMana(5))), X: hero(spell(cost=21))}, alternation=alternation)
    s.game.apply(cast(A, X))
    assert code(s.game, cast(X, A)) is None


def test_2_5_a_player_who_holds_a_card_is_asked_once_even_with_nothing_to_play():
    hidden = dict.fromkeys((X, Y, Z), hero(fx.Invisible()))
    game = scene(hidden, hands=([rune(target=ENEMY)], [])).game
    assert (game.phase, game.legal_actions(0)) == (Phase.RUNE, (dr.Pass(0),))
    game.apply(dr.Pass(0))
    assert game.phase is Phase.ATTACKS


def test_2_5_a_player_who_holds_no_card_is_not_asked_for_a_rune():
    game = scene(hands=([], [rune()])).game
    assert (game.phase, game.to_act) == (Phase.RUNE, (1,))


def test_2_5_a_sealed_step_does_not_ask_a_player_with_nothing_to_choose():
    done = hero(item("p", tier=3), item("q", tier=3))
    game = scene(dict.fromkeys((A, B, C), done), cards=[item("r")], phase=Phase.EQUIP).game
    assert (game.phase, game.to_act, game.legal_actions(0)) == (Phase.EQUIP, (1,), ())
