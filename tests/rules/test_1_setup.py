"""Rule 1: teams, picks, starting numbers, hands and the first starter."""

import pytest
from rules.table import (
    EVERYONE,
    IDS,
    TEAMS,
    A,
    B,
    C,
    X,
    Y,
    Z,
    advance,
    hero,
    look,
    new_game,
    of,
    play,
    rune,
    scene,
)

import dotarules as dr
from dotarules import Phase
from dotarules import effects as fx

RUNES = [rune(id=id) for id in "pqrstu"]


def pick(game, player, ids):
    return [event for id in ids for event in game.apply(dr.Pick(player, id))]


def test_1_1_a_team_is_one_hero_of_each_attribute_in_any_order():
    game = new_game(teams=(["t:z", "t:a", "t:y"], ["t:b", "t:c", "t:x"]))
    assert game.teams == (("t:a", "t:y", "t:z"), ("t:x", "t:b", "t:c"))
    assert [look(game, slot).card for slot in EVERYONE] == [*game.teams[0], *game.teams[1]]


def test_1_1_a_pick_closes_its_attribute_for_that_player_only():
    game = new_game(teams=None)
    game.apply(dr.Pick(0, "t:y"))
    assert {action.hero for action in game.legal_actions(0)} == {"t:a", "t:x", "t:c", "t:z"}
    assert {action.hero for action in game.legal_actions(1)} == set(IDS.values())


@pytest.mark.parametrize("early", [0, 1])
def test_1_2_picks_are_sealed_until_both_teams_are_complete(early):
    game, late = new_game(teams=None), 1 - early
    assert (game.round, game.phase, game.to_act) == (0, Phase.PICK, (0, 1))
    assert pick(game, early, TEAMS[early]) == [dr.ChoicesSealed(early)]
    assert pick(game, late, TEAMS[late][:2]) == []
    assert (game.to_act, game.teams, game.view(late).hero(A)) == ((late,), None, None)
    assert game.view(late).sealed == tuple(dr.Pick(late, id) for id in TEAMS[late][:2])
    pick(game, late, TEAMS[late][2:])
    assert (game.teams, game.round, game.phase) == (TEAMS, 1, Phase.LEARN)
    assert game.view(late).sealed == ()


@pytest.mark.parametrize(("first", "order"), [(0, [A, B, C, X, Y, Z]), (1, [X, Y, Z, A, B, C])])
def test_1_2_picks_are_revealed_starter_first_whatever_order_they_were_made_in(first, order):
    game = new_game(teams=None, first_player=first)
    events = pick(game, 1, TEAMS[1][::-1]) + pick(game, 0, TEAMS[0][::-1])
    assert of(dr.HeroRevealed, events) == [dr.HeroRevealed(s, IDS[s], 100, 20) for s in order]


def test_1_2_both_players_may_pick_the_same_hero_and_each_gets_their_own():
    game = new_game(teams=None)
    pick(game, 0, TEAMS[0])
    pick(game, 1, TEAMS[0])
    advance(game, Phase.ATTACKS).apply(dr.Attack(A, X), rolls=[1])
    assert look(game, X).card == look(game, A).card == "t:a"
    assert (look(game, A).life, look(game, X).life) == (100, 94)


def test_1_3_a_hero_starts_with_its_printed_numbers():
    printed = hero(max_life=31, attack=7, defense=3, magic_attack=4, magic_defense=2)
    seen = look(new_game({Y: printed}), Y)
    assert (seen.life, seen.max_life, seen.attack, seen.defense) == (31, 31, 7, 3)
    assert (seen.magic_attack, seen.magic_defense) == (4, 2)
    assert (seen.learned, seen.items, seen.statuses, seen.alive) == ((), (), (), True)


@pytest.mark.parametrize(("printed_mana", "mana"), [("start", 55), ("cap", 5)])
def test_1_4_mana_from_cards_has_no_cap_unless_the_house_rule_sets_one(printed_mana, mana):
    s = scene({A: hero(mana=5)}, hands=([rune(fx.GainMana(50))], []), printed_mana=printed_mana)
    s.play(play(0, A))
    assert s[A].mana == mana


def test_1_5_each_player_draws_three_cards_of_their_own_deck():
    decks = (["t:p", "t:q", "t:r", "t:p"], ["t:s", "t:t", "t:u", "t:s", "t:t"])
    game = new_game(cards=RUNES, decks=decks)
    assert (game.view(None).hand_sizes, game.view(None).deck_sizes) == ((3, 3), (1, 2))
    assert all(set(game.view(player).hand) <= set(decks[player]) for player in (0, 1))


def test_1_5_each_deck_is_shuffled_on_its_own():
    games = [new_game(cards=RUNES, seed=seed) for seed in range(20)]
    for player in (0, 1):
        assert len({id for game in games for id in game.view(player).hand}) == len(RUNES)
    assert any(game.view(0).hand != game.view(1).hand for game in games)


def test_1_5_hands_are_dealt_after_the_picks_are_revealed():
    game = new_game(cards=RUNES, teams=None)
    pick(game, 0, TEAMS[0])
    assert (game.view(0).hand, game.view(0).hand_sizes) == ((), (0, 0))
    kinds = [type(e) for e in of(dr.HeroRevealed | dr.RuneDrawn, pick(game, 1, TEAMS[1]))]
    assert kinds == [dr.HeroRevealed] * 6 + [dr.RuneDrawn] * 6


@pytest.mark.parametrize("first", [0, 1])
def test_1_5_the_starter_draws_first(first):
    draws = of(dr.RuneDrawn, new_game(cards=RUNES, first_player=first).events(None))
    assert [event.player for event in draws] == [first] * 3 + [1 - first] * 3


def test_1_5_the_default_deck_holds_the_copies_of_every_rune():
    game = new_game(cards=[rune(id="p", copies=3), rune(id="q")])
    assert game.decks == (("t:p", "t:p", "t:p", "t:q"),) * 2


@pytest.mark.parametrize("size", [0, 1, 2, 3])
def test_1_5_a_deck_of_fewer_than_three_cards_gives_a_smaller_hand(size):
    view = new_game(cards=RUNES, decks=(["t:p"] * size, ["t:q"] * 4)).view(0)
    assert (view.hand, view.hand_sizes, view.deck_sizes) == (("t:p",) * size, (size, 3), (0, 1))


def test_1_6_the_first_starter_is_drawn_from_the_seed_and_known_while_picking():
    def starters():
        return [new_game(teams=None, first_player=None, seed=n).view(0).starter for n in range(12)]

    assert set(starters()) == {0, 1}
    assert starters() == starters()


@pytest.mark.parametrize(("first", "starters"), [(0, [0, 1, 0, 1]), (1, [1, 0, 1, 0])])
def test_1_6_the_starter_swaps_every_round(first, starters):
    game = new_game(first_player=first)
    for round, starter in enumerate(starters, 1):
        advance(game, Phase.ATTACKS, round)
        assert (game.starter, game.to_act) == (starter, (starter,))
        assert of(dr.RoundStarted, game.events(None))[-1] == dr.RoundStarted(round, starter)


@pytest.mark.parametrize("first", [0, 1])
def test_1_6_a_view_of_the_picks_tells_who_starts_round_1(first):
    game = new_game(teams=None, first_player=first)
    guess = dr.Game.from_view(game.catalog, game.view(0), seed=1)
    assert advance(guess, Phase.ATTACKS).to_act == (first,)
