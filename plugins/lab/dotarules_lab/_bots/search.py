"""The bot that tries its best few actions out."""

from typing import Final

import dotarules as dr

from .._draws import Draws
from .._workers import require_count
from .asking import decide
from .bot import options_in
from .greedy import GreedyBot
from .standing import verdict

#: The rest are sealed choices, which pay off long after a simulation has ended.
_SEARCHED: Final = (dr.Phase.RUNE, dr.Phase.ITEMS, dr.Phase.ABILITIES, dr.Phase.ATTACKS)
_CANDIDATES: Final = 4
#: An action is hopeless this far behind the best, in units of :meth:`Board.nominal`.
_HOPELESS: Final = 3
#: How much the greedy score counts beside a simulation's result. It damps the luck of the dice.
_PRIOR: Final = 0.3
_MOST_SIMULATIONS: Final = 1_000_000


class SearchBot:
    """Information-set Monte Carlo search, over the actions that the greedy bot likes best.

    It deals a game that fits its view, tries each candidate in that same game, lets the greedy
    bot finish the round for both sides, and scores the position. It repeats that with new deals,
    dropping the worst candidates as the budget runs out.

    Args:
        catalog: The cards.
        seed: Decides the deals. The same seed and views give the same actions.
        simulations: The most rounds to play out for one decision, at least 4.
    """

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int = 20) -> None:
        require_count("simulations", simulations, _CANDIDATES, _MOST_SIMULATIONS)
        self._catalog, self._simulations = catalog, simulations
        self._greedy = GreedyBot(catalog, seed)
        self._draws = Draws("search", seed)

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        if len(options_in(view)) == 1 or view.phase not in _SEARCHED:
            return self._greedy.choose(view)
        priors = self._candidates(view)
        totals = dict.fromkeys(priors, 0.0)
        running, spent = list(priors), 0
        while len(running) > 1 and spent + len(running) <= self._simulations:
            world = dr.Game.from_view(self._catalog, view, self._draws.seed())
            for action in running:
                totals[action] += self._play_out(world.copy(), action) + _PRIOR * priors[action]
            spent += len(running)
            running.sort(key=lambda action: -totals[action])
            del running[_CANDIDATES - (_CANDIDATES - 1) * spent // self._simulations :]
        return running[0]

    def _candidates(self, view: dr.View) -> dict[dr.Action, float]:
        scored = zip(view.legal_actions, self._greedy.scores(view), strict=True)
        best = sorted(scored, key=lambda pair: -pair[1])[:_CANDIDATES]
        floor = best[0][1] - _HOPELESS * self._greedy.board(view).nominal()
        return {action: score for action, score in best if score >= floor}

    def _play_out(self, game: dr.Game, action: dr.Action) -> float:
        this_round = game.round
        game.apply(action)
        while game.outcome is None and game.round == this_round:
            game.apply(decide(game, game.to_act[0], self._greedy))
        return verdict(self._greedy.board(game.view(None)), game.outcome, action.player)
