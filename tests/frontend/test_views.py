"""What each player may know, and games made from that."""

from collections import Counter

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    FOE_KNIGHT,
    KNIGHT,
    SAGE,
    midgame,
    play,
    started,
)

import dotarules as dr
from dotarules.testing import Placed, Scenario


def test_heroes_and_hands_wait_for_the_reveal():
    game = dr.Game(CATALOG, seed=1)
    game.apply(dr.Pick(0, "sampler:sage"))
    assert (game.view(0).hero(SAGE), game.view(0).hand, game.teams) == (None, (), None)
    assert game.view(0).sealed == (dr.Pick(0, "sampler:sage"),)
    play(game, lambda game: game.round == 1)
    assert game.view(1).hero(SAGE).card == "sampler:sage"
    assert len(game.view(0).hand) == 3


def test_a_spectator_has_a_players_view_less_the_secrets():
    game = started()
    game.apply(game.legal_actions(0)[0])
    public = attrs.evolve(game.view(0), player=None, hand=None, sealed=(), legal_actions=())
    assert game.view(None) == public
    assert (public.hand_sizes, public.deck_sizes) == ((3, 3), (2, 2))


def test_the_opponent_learns_only_that_a_player_has_finished():
    game = started()
    before = game.view(1)
    assert [game.apply(game.legal_actions(0)[0]) for _ in range(2)] == [(), ()]
    assert game.view(1) == before
    assert game.apply(game.legal_actions(0)[0]) == (dr.ChoicesSealed(0),)
    assert game.view(1) == attrs.evolve(before, to_act=(1,), finished=(0,))


def test_a_view_is_a_snapshot():
    game = started()
    view, text = game.view(0), dr.dumps(game.view(0))
    play(game)
    assert dr.dumps(view) == text
    with pytest.raises(TypeError):
        view.heroes[0].cooldowns["sampler:wand"] = 1


def test_a_hero_view_shows_bonuses_statuses_and_cooldowns():
    guard = "sampler:knight/guard"
    knight = Placed("sampler:knight", learned=[guard, "sampler:knight/rebirth"], mana=5)
    table = Scenario(CATALOG, [knight], phase=dr.Phase.ABILITIES, round=4)
    table.play(dr.Cast(KNIGHT, guard))
    hero = table[KNIGHT]
    assert (hero.life, hero.max_life, hero.defense, hero.mana) == (43, 43, 3, 4)
    assert hero.cooldowns == {guard: 6}
    assert [(held.source, held.end.round) for held in hero.statuses] == [(guard, 6), (guard, 5)]


def test_only_the_player_who_draws_sees_the_rune():
    game = started()
    for player in (0, 1, None):
        draws = [event for event in game.events(player) if isinstance(event, dr.RuneDrawn)]
        assert len(draws) == 6
        assert all((draw.rune is not None) == (draw.player == player) for draw in draws)
        assert tuple(sorted(x.rune for x in draws if x.rune)) == (game.view(player).hand or ())


def test_apply_gives_the_spectators_events():
    game = started()
    log = game.events(None)
    while game.outcome is None:
        log += game.apply(game.legal_actions(game.to_act[0])[0])
    assert log == game.events(None)


def test_since_counts_in_the_players_own_list():
    game = midgame()
    for player in (0, 1, None):
        log = game.events(player)
        for since in range(len(log) + 3):
            assert game.events(player, since) == log[since:]


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.view(2),
        lambda game: game.view(True),
        lambda game: game.events("0"),
        lambda game: game.events(0, since=-1),
    ],
)
def test_a_bad_argument_is_refused(call):
    with pytest.raises((TypeError, ValueError), match=r"player|since"):
        call(started())


@pytest.mark.parametrize("player", [0, 1, None])
def test_from_view_agrees_with_the_view_and_plays_on(player):
    view = dr.loads(dr.dumps(midgame().view(player)), dr.View)
    guess = dr.Game.from_view(CATALOG, view, seed=1)
    assert (guess.view(player), guess.history, guess.can_undo) == (view, (), False)
    assert play(guess).outcome is not None


def test_from_view_deals_the_hidden_hand_fairly():
    view = started().view(0)
    hands = Counter(dr.Game.from_view(CATALOG, view, seed).view(1).hand for seed in range(500))
    # Of the ten hands from three Waters and two others, one is all Water and three each are not.
    assert sorted(round(count / 50) for count in hands.values()) == [1, 3, 3, 3]


def test_from_view_makes_up_the_choices_of_an_opponent_who_has_finished():
    game = started()
    for _ in range(3):
        game.apply(game.legal_actions(1)[0])
    guesses = {dr.Game.from_view(CATALOG, game.view(0), seed).view(1).sealed for seed in range(9)}
    assert {len(sealed) for sealed in guesses} == {3}
    assert len(guesses) > 1


def test_from_view_refuses_a_view_that_the_cards_do_not_give():
    view = midgame().view(0)
    with pytest.raises(dr.SetupError, match="there is no"):
        dr.Game.from_view(dr.load_catalog([]), view)
    heroes = [attrs.evolve(x, attack=99) if x.slot == FOE_KNIGHT else x for x in view.heroes]
    with pytest.raises(dr.SetupError, match="stats"):
        dr.Game.from_view(CATALOG, attrs.evolve(view, heroes=tuple(heroes)))
