"""The bot that looks ahead in every step."""

from collections.abc import Mapping
from math import sqrt
from typing import Final

import dotarules as dr
from dotarules import rules

from .._draws import Draws
from .._workers import require_count
from .bot import options_in
from .dice import apply_with_even_luck
from .draft import Scout
from .estimates import estimates_for
from .plans import Plan, moves, sealed_choices
from .race import Race
from .rollout import RolloutBot

_FEWEST_SIMULATIONS, _MOST_SIMULATIONS = 12, 1_000_000
#: For how many simulations the rollout bot's own score counts. It damps the luck of the dice.
_TRUST_IN_TURNS, _TRUST_WHEN_SEALED = 1.5, 5
#: A new card needs two rounds to show all that it does, since actives cool down.
_ROUNDS_WHEN_SEALED: Final = rules.COOLDOWN
#: A plan is dropped this far behind after one deal, in units of :meth:`Board.nominal`.
_OUT_OF_REACH: Final = 4
#: What a win adds to a lead, in units of :meth:`Board.nominal`.
_PRIZE: Final = 10


class ExpertBot:
    """Tries its best few plans out in games that fit its view, from the draft to the last attack.

    It plays each plan on for both sides: the team's lessons or purchases for two rounds, and any
    other action to the end of the round. It then judges the rest of the game as a race between the
    teams' damage and life. It picks the heroes that do best in whole practice games.

    Args:
        catalog: The cards.
        seed: Decides the deals. The same seed and views give the same actions.
        simulations: The most plans to play on for one decision, at least 12. Picks, lessons and
            purchases take half as many at most, since each is longer.
    """

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int = 24) -> None:
        require_count("simulations", simulations, _FEWEST_SIMULATIONS, _MOST_SIMULATIONS)
        self._catalog, self._simulations = catalog, simulations
        self._draws = Draws("expert", seed)
        self._scout = Scout(catalog, self._draws)
        #: The last plan for a sealed step, and the heroes as they were when it was made.
        self._plan: Plan = ()
        self._planned_for: tuple[dr.HeroView, ...] = ()

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        options = options_in(view)
        if len(options) == 1:
            return options[0]
        if view.phase is dr.Phase.PICK:
            return self._scout.pick(view, self._simulations // 2)
        rollout = RolloutBot(self._catalog, self._draws.seed())
        if view.phase in (dr.Phase.LEARN, dr.Phase.EQUIP):
            return self._seal(view, rollout)
        priors = {plan: _TRUST_IN_TURNS * score for plan, score in moves(rollout, view).items()}
        return self._compare(view, rollout, priors, self._simulations, rounds=1)[0]

    def _seal(self, view: dr.View, rollout: RolloutBot) -> dr.Action:
        if view.sealed and view.heroes == self._planned_for:
            for action in self._plan[len(view.sealed) :][:1]:
                if action in view.legal_actions:
                    return action
        trust = _TRUST_WHEN_SEALED * _ROUNDS_WHEN_SEALED
        priors = {plan: trust * score for plan, score in sealed_choices(rollout, view).items()}
        budget = self._simulations * 2 // 5
        self._plan = self._compare(view, rollout, priors, budget, _ROUNDS_WHEN_SEALED)
        self._planned_for = view.heroes
        return self._plan[0]

    def _compare(
        self,
        view: dr.View,
        rollout: RolloutBot,
        priors: Mapping[Plan, float],
        budget: int,
        rounds: int,
    ) -> Plan:
        """Try every plan in the same deals, and drop the worst as the budget runs out."""
        start, player = rollout.board(view), view.legal_actions[0].player
        results, running, spent, deals = dict.fromkeys(priors, 0.0), list(priors), 0, 0
        while len(running) > 1 and spent + len(running) <= budget:
            seed = self._draws.seed()
            world = dr.Game.from_view(self._catalog, view, seed)
            for plan in running:
                game = world.copy()
                for action in plan:
                    apply_with_even_luck(game, action, seed)
                # New cards change what the heroes do, so a sealed plan is measured afresh.
                players = rollout if rounds == 1 else RolloutBot(self._catalog, seed)
                players.play_on(game, view.round + rounds - 1, seed)
                results[plan] += self._judge(game, start, player)
            spent, deals = spent + len(running), deals + 1
            running.sort(key=lambda plan: -priors[plan] - results[plan])
            if deals > 1:
                del running[len(priors) - (len(priors) - 1) * spent // budget :]
            floor = results[running[0]] - _OUT_OF_REACH * rounds * start.nominal() * sqrt(deals)
            running = [plan for plan in running if results[plan] >= floor]
        return running[0]

    def _judge(self, game: dr.Game, start: Race, player: int) -> float:
        """Score a position in the points of the one that it came from."""
        if game.outcome is not None and game.outcome.winner is None:
            return 0.0
        race = Race(estimates_for(self._catalog, game.house_rules), game.view(None), start.outputs)
        prize = 0.0 if game.outcome is None else _PRIZE * start.nominal()
        lost = game.outcome is not None and game.outcome.winner != player
        return race.lead(player) / start.unit + (-prize if lost else prize)
