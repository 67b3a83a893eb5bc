"""Rule 5: playing, drawing and refilling, and what stays secret."""

import pytest
from rules.table import (
    ALL_ALLIES,
    ALL_ENEMIES,
    PURE,
    A,
    X,
    advance,
    code,
    hero,
    new_game,
    of,
    play,
    pure,
    rune,
    scene,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

RUNES = [rune(pure(1), id=id, target=ALL_ENEMIES) for id in "pqrst"]
DECK = [f"t:{id}" for id in "pqrst"]


def play_first_rune(game, round, player=0):
    action = advance(game, Phase.RUNE, round).legal_actions(player)[0]
    return action.rune, game.apply(action)


@pytest.mark.parametrize("alternation", ["step", "action"])
def test_5_1_each_player_plays_at_most_one_rune_a_round(alternation):
    game = scene(hands=(RUNES, RUNES), starter=1, alternation=alternation).game
    game.apply(play(1, id="p"))
    assert game.to_act == (0,)
    game.apply(play(0, id="q"))
    assert game.phase is Phase.ATTACKS


def test_5_1_the_card_resolves_is_discarded_and_then_the_player_draws():
    s = scene(hands=([], [rune(pure(4)), *RUNES[:3]]))
    assert s.play(play(1, A))[:3] == (
        dr.RunePlayed(1, "t:rune", A),
        dr.Damaged(A, None, "t:rune", PURE, 4, 0, 96),
        dr.RuneDrawn(1, None),
    )
    view = s.game.view(1)
    assert (view.hand, view.discards) == (("t:p", "t:q", "t:r"), ((), ("t:rune",)))
    assert (view.hand_sizes, view.deck_sizes) == ((0, 3), (0, 0))


def test_5_1_the_draw_comes_after_the_runes_triggers():
    s = scene({X: hero(fx.OnDamaged([fx.Heal(1)]))}, hands=(RUNES, []))
    events = of(dr.Healed | dr.RuneDrawn, s.play(play(0, id="p")))
    assert [type(event) for event in events] == [dr.Healed, dr.RuneDrawn]


def test_5_1_a_player_who_passes_keeps_their_hand():
    s = scene(hands=(RUNES, []))
    assert of(dr.RuneDrawn, s.game.apply(dr.Pass(0))) == []
    assert s.game.view(0).hand == ("t:p", "t:q", "t:r")


def test_5_1_two_copies_in_hand_are_one_choice_and_only_one_is_spent():
    s = scene(hands=([RUNES[0], RUNES[0], RUNES[1], RUNES[2]], []))
    assert s.game.legal_actions(0) == (play(0, id="p"), play(0, id="q"), dr.Pass(0))
    s.play(play(0, id="p"))
    assert s.game.view(0).hand == ("t:p", "t:q", "t:r")


@pytest.mark.parametrize("player", [0, 1])
def test_5_1_the_discards_refill_the_deck_only_when_a_card_must_be_drawn(player):
    game = new_game(cards=RUNES, decks=([], DECK) if player else (DECK, []))
    played = []
    for round, (left, discarded) in enumerate([(1, 1), (0, 2), (2, 0), (1, 1), (0, 2), (2, 0)], 1):
        id, events = play_first_rune(game, round, player)
        played.append(id)
        view = game.view(player)
        assert (view.hand_sizes[player], view.deck_sizes[player]) == (3, left)
        assert view.discards[player] == tuple(played[round - discarded :])
        assert of(dr.DeckRefilled, events) == ([] if discarded else [dr.DeckRefilled(player)])
        assert len({*view.hand, *view.discards[player]}) == 3 + discarded


def test_5_1_the_refill_is_shuffled_and_includes_the_card_just_played():
    came_back = set()
    for seed in range(12):
        game = new_game(cards=RUNES, decks=(DECK[:4], []), seed=seed)
        play_first_rune(game, 1)
        id, _ = play_first_rune(game, 2)
        came_back.add(id in game.view(0).hand)
    assert came_back == {True, False}


def test_5_1_a_long_deck_deals_every_card_once_before_any_comes_back():
    runes = [rune(id=f"r{n}", target=ALL_ALLIES) for n in range(9)]
    game = new_game(cards=runes, decks=([f"t:{each.id}" for each in runes], []))
    for round in range(1, 7):
        play_first_rune(game, round)
    assert len({event.rune for event in of(dr.RuneDrawn, game.events(0))}) == 9


@pytest.mark.parametrize("size", [1, 2, 3])
def test_5_1_with_a_tiny_deck_the_card_just_played_comes_straight_back(size):
    game = new_game(cards=RUNES, decks=(DECK[:size], []))
    for round in (1, 2):
        _, events = play_first_rune(game, round)
        draws = of(dr.DeckRefilled | dr.RuneDrawn, events)
        assert draws == [dr.DeckRefilled(0), dr.RuneDrawn(0, None)]
        assert (game.view(0).hand, game.view(0).discards[0]) == (tuple(DECK[:size]), ())


def test_5_1_real_decks_allow_any_rune_with_a_copy_outside_the_discards():
    deck = ["t:p", "t:p", "t:q", "t:r", "t:s"]
    game = new_game(cards=RUNES, decks=(deck, []), track_hands=False)
    for round, (playable, id) in enumerate([("pqrs", "p"), ("pqrs", "p"), ("qrs", "s")], 1):
        advance(game, Phase.RUNE, round)
        assert game.legal_actions(0) == (*(play(0, id=each) for each in playable), dr.Pass(0))
        assert (game.view(0).hand, game.view(0).hand_sizes) == (None, (3, 0))
        events = game.apply(play(0, id=id))
    assert dr.DeckRefilled(0) in events
    assert code(advance(game, Phase.RUNE, 4), play(0, id="p")) is None
    assert {event.rune for event in of(dr.RuneDrawn, game.events(0))} == {None}


def test_5_2_a_draw_is_shown_only_to_the_player_who_draws():
    game = new_game(cards=RUNES)
    for player in (0, 1, None):
        named = [event for event in of(dr.RuneDrawn, game.events(player)) if event.rune]
        assert {event.player for event in named} <= {player}
        assert sorted(event.rune for event in named) == list(game.view(player).hand or ())


def test_5_2_deck_lists_discards_and_counts_are_public_but_hands_are_not():
    hands = [RUNES, [RUNES[0], *RUNES[:0:-1]]]
    views = []
    for hand in hands:
        s = scene(hands=(hand, []))
        s.play(play(0, id="p"))
        views.append(s.game.view(1))
    assert views[0] == views[1]
    assert (views[0].decks[0], views[0].discards[0]) == (tuple(DECK), ("t:p",))
    assert (views[0].hand_sizes[0], views[0].deck_sizes[0]) == (3, 1)
