"""The bot that looks ahead in every step."""

from collections.abc import Callable, Mapping
from typing import Final

import dotarules as dr
from dotarules import rules

from .._draws import Draws
from .._workers import require_count
from .bot import options_in
from .instinct import Instinct
from .lore import lore_of
from .plans import Plan, moves, sealed_choices
from .race import Race

_FEWEST_SIMULATIONS, _MOST_SIMULATIONS = 12, 1_000_000
#: For how many simulations the instinct's own score counts. It damps the luck of the dice.
_TRUST_IN_TURNS, _TRUST_WHEN_SEALED = 2, 5
#: A new card needs two rounds to show all that it does, since actives cool down.
_ROUNDS_WHEN_SEALED: Final = rules.COOLDOWN
_SHORTLIST: Final = 4
#: What a win adds to a lead, in units of :meth:`Board.nominal`.
_PRIZE: Final = 10


class ExpertBot:
    """Tries its best few plans out in games that fit its view, from the draft to the last attack.

    It plays each plan on for both sides: a pick until the ultimates are learned, a lesson or a
    purchase for two rounds, and anything else to the end of the round. It then judges the rest of
    the game as a race between the teams' damage and life.

    Args:
        catalog: The cards.
        seed: Decides the deals. The same seed and views give the same actions.
        simulations: The most plans to play on for one decision, at least 12. Picks, lessons and
            purchases take half as many, since each is longer.
    """

    def __init__(self, catalog: dr.Catalog, seed: int, simulations: int = 24) -> None:
        require_count("simulations", simulations, _FEWEST_SIMULATIONS, _MOST_SIMULATIONS)
        self._catalog, self._simulations = catalog, simulations
        self._draws = Draws("expert", seed)
        #: The last plan for a sealed step, and the heroes as they were when it was made.
        self._plan: Plan = ()
        self._planned_for: tuple[dr.HeroView, ...] = ()

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        options = options_in(view)
        if len(options) == 1:
            return options[0]
        if view.phase is dr.Phase.PICK:
            return self._draft(view)
        instinct = Instinct(self._catalog, self._draws.seed())
        if view.phase in (dr.Phase.LEARN, dr.Phase.EQUIP):
            return self._seal(view, instinct)
        return self._move(view, instinct)

    def _draft(self, view: dr.View) -> dr.Action:
        """Compare a few heroes of one attribute, each beside the same allies and enemies."""
        heroes = self._catalog.heroes
        picks = [action for action in view.legal_actions if isinstance(action, dr.Pick)]
        attribute = heroes[picks[0].hero].attribute
        rivals = [pick for pick in picks if heroes[pick.hero].attribute is attribute]
        shortlist = self._draws.some_of(rivals, _SHORTLIST)

        def result(game: dr.Game, seed: int) -> float:
            instinct = Instinct(self._catalog, seed)
            _play_on(game, instinct, rules.ULTIMATE_ROUND)
            race = instinct.board(game.view(None))
            return _verdict(race, game.outcome, picks[0].player, race.unit)

        priors: dict[Plan, float] = {(pick,): 0 for pick in shortlist}
        return self._compare(view, priors, self._simulations // 2, result)[0]

    def _seal(self, view: dr.View, instinct: Instinct) -> dr.Action:
        if view.sealed and view.heroes == self._planned_for:
            for action in self._plan[len(view.sealed) :][:1]:
                if action in view.legal_actions:
                    return action
        start = instinct.board(view)

        def result(game: dr.Game, seed: int) -> float:
            _play_on(game, Instinct(self._catalog, seed), view.round + _ROUNDS_WHEN_SEALED - 1)
            return self._judge(game, start, view)

        trust = _TRUST_WHEN_SEALED * _ROUNDS_WHEN_SEALED
        priors = {plan: trust * score for plan, score in sealed_choices(instinct, view).items()}
        self._plan = self._compare(view, priors, self._simulations // 2, result)
        self._planned_for = view.heroes
        return self._plan[0]

    def _move(self, view: dr.View, instinct: Instinct) -> dr.Action:
        start = instinct.board(view)

        def result(game: dr.Game, _: int) -> float:
            _play_on(game, instinct, view.round)
            return self._judge(game, start, view)

        priors = {plan: _TRUST_IN_TURNS * score for plan, score in moves(instinct, view).items()}
        return self._compare(view, priors, self._simulations, result)[0]

    def _compare(
        self,
        view: dr.View,
        priors: Mapping[Plan, float],
        budget: int,
        result: Callable[[dr.Game, int], float],
    ) -> Plan:
        """Try every plan in the same deals, and drop the worst as the budget runs out."""
        totals, running, spent = dict(priors), list(priors), 0
        while len(running) > 1 and spent + len(running) <= budget:
            seed = self._draws.seed()
            world = dr.Game.from_view(self._catalog, view, seed)
            for plan in running:
                game = world.copy()
                for action in plan:
                    game.apply(action)
                totals[plan] += result(game, seed)
            spent += len(running)
            running.sort(key=lambda plan: -totals[plan])
            del running[len(priors) - (len(priors) - 1) * spent // budget :]
        return running[0]

    def _judge(self, game: dr.Game, start: Race, view: dr.View) -> float:
        """Score a position in the points of the one that it came from."""
        assert view.player is not None
        race = Race(lore_of(self._catalog, view.house_rules), game.view(None), start.outputs)
        return _verdict(race, game.outcome, view.player, start.unit)


def _play_on(game: dr.Game, instinct: Instinct, last_round: int) -> None:
    while game.outcome is None and game.round <= last_round:
        player = game.to_act[0]
        options = game.legal_actions(player)
        forced = len(options) == 1
        game.apply(options[0] if forced else instinct.choose_by(game.view(player), game.odds))


def _verdict(race: Race, outcome: dr.Outcome | None, player: int, unit: float) -> float:
    if outcome is None:
        return race.lead(player) / unit
    if outcome.winner is None:
        return 0.0
    prize = _PRIZE * race.nominal()
    return race.lead(player) / unit + (prize if outcome.winner == player else -prize)
