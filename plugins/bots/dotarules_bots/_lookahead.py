"""Trying plans out in games that fit a view, and the two bots that choose in that way."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from math import sqrt
from typing import ClassVar, Final

import dotarules as dr

from ._bot import options_in, require_count
from ._dice import apply_with_even_luck, play_on
from ._draft import pick
from ._draws import Draws
from ._estimates import estimates_for
from ._greedy import SEALED, GreedyBot
from ._outlook import Outlook, outputs_of
from ._plans import Plan, moves, sealed_choices
from ._rollout import RolloutBot

_MOST_SIMULATIONS: Final = 1_000_000
#: For how many simulations a plan's score at first sight counts. It damps the luck of the dice.
_TRUST_IN_TURNS, _TRUST_WHEN_SEALED = 1.5, 4
#: A plan is dropped this far behind after one deal, in units of :attr:`Board.nominal`.
_OUT_OF_REACH: Final = 4
#: What a win adds to a lead, in units of :attr:`Board.nominal`.
_PRIZE: Final = 10


def rounds_to_play(view: dr.View) -> int:
    """A new card needs two rounds to show all that it does, since actives cool down."""
    return 2 if view.phase in SEALED else 1


def trust_in_scores(view: dr.View) -> float:
    return _TRUST_WHEN_SEALED if view.phase in SEALED else _TRUST_IN_TURNS


def played_out(
    catalog: dr.Catalog, view: dr.View, plans: Iterable[Plan], players: GreedyBot, seed: int
) -> Iterator[dr.Game]:
    """Deal one game that fits the view. Give it as it goes on after each plan, with even luck.

    Each plan is played on by a copy of ``players``, which has scored the view but chosen nothing.
    """
    dealt = dr.Game.from_view(catalog, view, seed)
    for plan in plans:
        game = dealt.copy()
        for action in plan:
            apply_with_even_luck(game, action, seed)
        play_on(game, copy(players), view.round + rounds_to_play(view) - 1, seed)
        yield game


class _LookAheadBot:
    """Tries every plan in the same deals, and drops the worst as the budget runs out."""

    #: The bot that proposes plans, plays them on, and decides in the steps that are left to it.
    _player: ClassVar[type[GreedyBot]]
    _steps_left_to_it: ClassVar[tuple[dr.Phase, ...]]
    _fewest_simulations: ClassVar[int]

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int) -> None:
        require_count("simulations", simulations, self._fewest_simulations, _MOST_SIMULATIONS)
        self._catalog, self._simulations = catalog, simulations
        self._draws = Draws("look-ahead", seed)
        #: The last plan for a sealed step, and the heroes as they were when it was made.
        self._plan: Plan = ()
        self._planned_for: tuple[dr.HeroView, ...] = ()

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        bot = self._player(self._catalog, self._draws.seed())
        if len(options_in(view)) == 1 or view.phase in self._steps_left_to_it:
            return bot.choose(view)
        if view.phase is dr.Phase.PICK:
            return pick(self._catalog, view, self._draws)
        if view.phase not in SEALED:
            return self._best(view, bot, moves(bot, view), self._simulations)[0]
        if view.sealed and view.heroes == self._planned_for:
            for action in self._plan[len(view.sealed) :][:1]:
                if action in view.legal_actions:
                    return action
        self._plan = self._best(view, bot, sealed_choices(bot, view), self._simulations * 2 // 5)
        self._planned_for = view.heroes
        return self._plan[0]

    def _best(
        self, view: dr.View, bot: GreedyBot, scores: Mapping[Plan, float], budget: int
    ) -> Plan:
        estimates, rounds = estimates_for(self._catalog, view.house_rules), rounds_to_play(view)
        start = Outlook(estimates, view, outputs_of(estimates, view))
        player, trust = view.legal_actions[0].player, trust_in_scores(view) * rounds
        running = list(scores)[:budget]
        results, spent, deals = dict.fromkeys(running, 0.0), 0, 0
        while len(running) > 1 and spent + len(running) <= budget:
            games = played_out(self._catalog, view, running, bot, self._draws.seed())
            for plan, game in zip(running, games, strict=True):
                end = Outlook(estimates, game.view(None), start.outputs)
                results[plan] += _points(start, end, game.outcome, player)
            spent, deals = spent + len(running), deals + 1
            running.sort(key=lambda plan: -trust * scores[plan] - results[plan])
            if deals > 1:
                del running[len(results) - (len(results) - 1) * spent // budget :]
            floor = results[running[0]] - _OUT_OF_REACH * rounds * start.nominal * sqrt(deals)
            running = [plan for plan in running if results[plan] >= floor]
        return running[0]


def _points(start: Outlook, end: Outlook, outcome: dr.Outcome | None, player: int) -> float:
    """Score a position in the points of the one that it came from."""
    lead = end.lead(player) * end.unit / start.unit
    if outcome is None:
        return lead
    if outcome.winner is None:
        return 0.0
    return lead + _PRIZE * start.nominal * (1 if outcome.winner == player else -1)


class SearchBot(_LookAheadBot):
    """Tries the greedy bot's best few actions out, in games that fit its view.

    The greedy bot then finishes the round for both sides. It also picks, learns and equips.

    Args:
        catalog: The cards.
        seed: Decides the deals. The same seed and views give the same actions.
        simulations: The most rounds to play out for one decision, at least 4.
    """

    _player = GreedyBot
    _steps_left_to_it = (dr.Phase.PICK, *SEALED)
    _fewest_simulations = 4

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int = 20) -> None:
        super().__init__(catalog, seed, simulations)


class ExpertBot(_LookAheadBot):
    """Tries its best few plans out in games that fit its view, from lessons to the last attack.

    It plays each plan on for both sides: the team's lessons or purchases for two rounds, and any
    other action to the end of the round. It values a hero's life by what the hero will yet do.

    Args:
        catalog: The cards.
        seed: Decides the deals. The same seed and views give the same actions.
        simulations: The most plans to play on for one decision, at least 12. Lessons and
            purchases take fewer, since each is longer.
    """

    _player = RolloutBot
    _steps_left_to_it = ()
    _fewest_simulations = 12

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int = 24) -> None:
        super().__init__(catalog, seed, simulations)
