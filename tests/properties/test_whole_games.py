"""A state machine over whole games on generated cards and house rules."""

import pickle
import random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from properties.playing import (
    any_action,
    apply_with_dice,
    candidates,
    choosers,
    everything,
    examples,
    new_games,
    views,
)

import dotarules as dr
from dotarules.testing import Invariants, strategies

going_on = precondition(lambda machine: machine.game.outcome is None)


class WholeGame(RuleBasedStateMachine):
    """Every move is checked against the invariants, and repeated on a twin.

    The twin is replaced now and then by a copy, a reloaded save or an unpickled game.
    """

    game = None

    @initialize(game=new_games)
    def start(self, game):
        self.game, self.twin, self.watch = game, game.copy(), Invariants(game)

    def move(self, action, chooser=None):
        if chooser is None:
            events, rolls = self.game.apply(action), None
        else:
            events = apply_with_dice(self.game, action, lambda: chooser.randint(1, 6))
            rolls = [event.face for event in events if isinstance(event, dr.DieRolled)]
        self.watch.check()
        assert self.twin.apply(action, rolls) == events
        assert self.twin.view(action.player) == self.game.view(action.player)

    @going_on
    @rule(chooser=choosers, moves=st.sampled_from([12, 1, 5, 25]), real_dice=st.booleans())
    def play(self, chooser, moves, real_dice):
        for _ in range(moves):
            if self.game.outcome is None:
                self.move(any_action(self.game, chooser), chooser if real_dice else None)

    @going_on
    @rule()
    def every_listed_action_is_accepted_by_an_independent_copy(self):
        before = everything(self.game)
        for player in self.game.to_act:
            for action in (*self.game.legal_actions(player), dr.Resign(player)):
                copy = self.game.copy()
                invariants = Invariants(copy)
                copy.apply(action)
                invariants.check()
        assert everything(self.game) == before

    @rule(chooser=choosers, player=st.integers(0, 1))
    def a_refused_action_changes_nothing(self, chooser, player):
        before, legal = everything(self.game), self.game.legal_actions(player)
        refused = [action for action in candidates(self.game, player) if action not in legal]
        for action in chooser.sample(refused, 10):
            with pytest.raises(dr.IllegalAction) as caught:
                self.game.apply(action)
            assert caught.value.refusal == self.game.check(action)
        assert everything(self.game) == before

    @going_on
    @rule(chooser=choosers)
    def undo_takes_a_move_back(self, chooser):
        before, action = everything(self.game), any_action(self.game, chooser)
        events = self.game.apply(action)
        assert self.game.undo().action == action
        assert everything(self.game) == before
        assert self.game.copy().apply(action) == events

    @precondition(lambda machine: machine.game.outcome is None and machine.game.teams)
    @rule(chooser=choosers, status=strategies.statuses())
    def the_referee_corrects_a_hero(self, chooser, status):
        hero = chooser.choice([hero for hero in self.game.view(None).heroes if hero.alive])
        changes = [
            {"apply": status, "by": hero.slot, "rounds": chooser.choice([1, 2, None])},
            {"values": dict.fromkeys(hero.values, 2)},
            {"marked": not hero.marked, "life": 1},
        ]
        change = chooser.choice(changes)
        assert self.game.adjust(hero.slot, **change) == self.twin.adjust(hero.slot, **change)
        self.watch.check()

    @going_on
    @rule(winner=st.sampled_from([0, 1, None]))
    def the_referees_result_is_saved_and_undone(self, winner):
        before = everything(self.game)
        self.game.end(winner, "time")
        self.watch.check()
        assert everything(dr.loads(dr.dumps(self.game), dr.Game)) == everything(self.game)
        assert self.game.outcome.winner == winner
        self.game.undo()
        assert everything(self.game) == before

    @rule(how=st.sampled_from(["save", "pickle", "copy"]))
    def replace_the_twin(self, how):
        if how == "save":
            self.twin = dr.loads(dr.dumps(self.twin), dr.Game)
        else:
            self.twin = self.twin.copy() if how == "copy" else pickle.loads(pickle.dumps(self.twin))
        assert everything(self.twin) == everything(self.game)

    def teardown(self):
        if self.game is None:
            return
        # In one round a player makes at most 3 + 4 + 1 + 10 + 4 + 3 moves.
        moves_left = 6 + 50 * self.game.house_rules.max_rounds
        chooser = random.Random(self.game.seed)
        while self.game.outcome is None:
            assert moves_left, "every game ends"
            moves_left -= 1
            self.move(any_action(self.game, chooser))
        assert views(self.twin) == views(self.game)
        assert self.game.events(None)[-1] == dr.GameEnded(self.game.outcome)


TestWholeGame = WholeGame.TestCase
TestWholeGame.settings = examples(40, stateful_step_count=20)
