"""Real dice and real decks."""

import json

import pytest
from frontend.sampler import CATALOG, FOE_ROGUE, KNIGHT, ROGUE, play, started

import dotarules as dr
from dotarules.testing import Placed, Scenario

BLUR, FANGS = "sampler:rogue/blur", "sampler:rogue/fangs"
ATTACK = dr.Attack(ROGUE, FOE_ROGUE)


@pytest.fixture
def game():
    allies, enemies = ([Placed("sampler:rogue", learned=[x])] for x in (FANGS, BLUR))
    return Scenario(CATALOG, allies, enemies, phase=dr.Phase.ATTACKS).game


@pytest.mark.parametrize(
    ("rolls", "asked", "sentence"),
    [
        ([], (0, "attack", ROGUE, None, None), "for Rogue (Player 1)'s attack."),
        (
            [5],
            (1, "evasion", FOE_ROGUE, BLUR, 2),
            "for Rogue (Player 2) to evade with Blur: it works on a roll of 2 or less.",
        ),
        (
            [5, 3],
            (0, "critical", ROGUE, FANGS, 2),
            "for Rogue (Player 1)'s critical strike with Fangs: it works on a roll of 2 or less.",
        ),
    ],
)
def test_too_few_dice_say_who_rolls_and_what_for(game, rolls, asked, sentence):
    before = dr.dumps(game)
    with pytest.raises(dr.NeedsRoll) as caught:
        game.apply(ATTACK, rolls)
    need = caught.value
    assert (need.player, need.purpose, need.hero, need.source, need.chance) == asked
    assert game.describe(need) == f"Player {asked[0] + 1} must roll a die {sentence}"
    assert " debe lanzar un dado para " in game.describe(need, "es")
    assert dr.dumps(game) == before


def test_the_dice_given_decide_and_are_recorded(game):
    events = game.apply(ATTACK, iter([5, 3, 2]))
    assert [event.face for event in events if isinstance(event, dr.DieRolled)] == [5, 3, 2]
    assert game.history[-1] == dr.Move(ATTACK, (5, 3, 2))
    assert game.view(0).hero(FOE_ROGUE).life == 40 - (6 + 2 + 4 - 2)


def test_undo_keeps_the_real_dice_of_earlier_moves(game):
    game.apply(ATTACK, [3, 6, 1])
    before = dr.dumps(game)
    game.apply(game.legal_actions(0)[0])
    game.undo()
    assert dr.dumps(game) == before


@pytest.mark.parametrize("rolls", [[5, 1, 1], [0], [7], [True], [2.0], "5"], ids=repr)
def test_too_many_dice_or_a_bad_face_change_nothing(game, rolls):
    before = dr.dumps(game)
    with pytest.raises(ValueError, match=r"too many dice|faces from 1 to 6"):
        game.apply(ATTACK, rolls)
    assert dr.dumps(game) == before


def next_rune_step(game, round_):
    play(game, lambda game: (game.round, game.phase, game.to_act) == (round_, "rune", (0,)))
    return {action.rune for action in game.legal_actions(0) if isinstance(action, dr.PlayRune)}


def test_with_real_decks_any_rune_outside_the_discards_can_be_played():
    game = started(track_hands=False)
    assert next_rune_step(game, 1) == {"sampler:amnesia", "sampler:lesson", "sampler:water"}
    assert (game.view(0).hand, game.view(0).hand_sizes) == (None, (3, 3))
    game.apply(dr.PlayRune(0, "sampler:amnesia"))
    assert next_rune_step(game, 2) == {"sampler:lesson", "sampler:water"}
    assert game.check(dr.PlayRune(0, "sampler:amnesia")).code == "not_in_hand"
    assert all(event.rune is None for event in game.events(0) if isinstance(event, dr.RuneDrawn))


def test_a_real_deck_is_refilled_when_it_runs_out():
    deck = ["sampler:amnesia", "sampler:lesson", "sampler:water", "sampler:water"]
    game = started(track_hands=False, decks=(deck, []))
    next_rune_step(game, 1)
    assert dr.DeckRefilled(0) not in game.apply(dr.PlayRune(0, "sampler:lesson", KNIGHT))
    next_rune_step(game, 2)
    assert dr.DeckRefilled(0) in game.apply(dr.PlayRune(0, "sampler:amnesia"))
    assert next_rune_step(game, 3) == set(deck)


def test_a_request_for_a_die_can_be_sent_to_a_browser():
    attacker, victim = (dr.Slot(player, dr.Attribute.AGILITY) for player in (0, 1))
    scenario = Scenario(dr.load_catalog([]), phase=dr.Phase.ATTACKS)
    with pytest.raises(dr.NeedsRoll) as asked:
        scenario.game.apply(dr.Attack(attacker, victim), rolls=[])
    assert json.loads(dr.dumps(asked.value)) == {
        "type": "needs_roll",
        "player": 0,
        "purpose": "attack",
        "hero": {"player": 0, "attribute": "agility"},
        "source": None,
        "chance": None,
        "target": {"player": 1, "attribute": "agility"},
    }
