"""A client that sees only events can keep the whole board."""

from collections import Counter

from hypothesis import given
from properties.playing import (
    VIEWERS,
    any_action,
    choosers,
    decisions,
    examples,
    new_games,
    play_out,
)

import dotarules as dr
from dotarules.testing import Invariants

MOVES_A_RUNE = dr.RuneDrawn | dr.RunePlayed | dr.RuneDiscarded


@examples(35)
@given(choosers, new_games)
def test_life_mana_items_statuses_and_counters_follow_from_the_events_alone(chooser, game):
    # With no hero revealed yet, all that the invariants know of the heroes comes from events.
    assert game.view(None).heroes == ()
    invariants = Invariants(game)
    for _ in decisions(game, chooser):
        invariants.check()
    invariants.check()


@examples(20)
@given(choosers, new_games.filter(lambda game: game.track_hands))
def test_a_hand_follows_from_its_players_events(chooser, game):
    hand, read = Counter(), 0
    for _ in decisions(game, chooser):
        for event in game.events(0, since=read):
            read += 1
            if isinstance(event, MOVES_A_RUNE) and event.player == 0:
                hand[event.rune] += 1 if isinstance(event, dr.RuneDrawn) else -1
        assert hand == Counter(game.view(0).hand)


@examples(20)
@given(choosers, new_games)
def test_every_event_has_a_sentence_and_survives_json(chooser, game):
    for event in dict.fromkeys(play_out(game, chooser).events(0)):
        assert dr.loads(dr.dumps(event), dr.Event) == event
        assert game.describe(event, "en") != game.describe(event, "es")


@examples(15)
@given(choosers, new_games)
def test_frames_give_each_event_with_the_numbers_that_it_tells(chooser, game):
    while game.outcome is None:
        player, read = chooser.choice(VIEWERS), len(game.events(None))
        game.apply(any_action(game, chooser))
        if chooser.random() < 0.85:
            continue
        frames = game.frames(player)
        assert tuple(event for event, _ in frames) == game.events(player, read)
        assert [view for _, view in frames[-1:]] in ([], [game.view(player)])
        for event, view in frames[:-1]:
            match event:
                case dr.Damaged() | dr.Healed() | dr.LifeChanged():
                    assert view.hero(event.hero).life == event.life
                case dr.ManaChanged():
                    assert view.hero(event.hero).mana == event.mana
                case dr.ValueChanged():
                    assert view.hero(event.hero).values.get(event.name) == event.value
                case dr.StatusApplied():
                    assert event.status in view.hero(event.hero).statuses
