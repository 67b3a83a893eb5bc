"""The bot that plays the expert's plans on: greedy, on a board that sees the rest of the game."""

from collections.abc import Mapping, Sequence

import dotarules as dr

from ._board import Board
from ._greedy import SEALED, GreedyBot
from ._outlook import Outlook, outputs_of
from ._scores import Scored
from ._turn import Turn


class RolloutBot(GreedyBot):
    """Follows one line of play. It measures the heroes again only as they change their cards."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        super().__init__(catalog, seed)
        self._measured: tuple[int, bool] | None = None
        self._outputs: Sequence[float] = ()

    def board(self, view: dr.View) -> Outlook:
        estimates = self._estimates(view)
        if (now := (view.round, view.phase in SEALED)) != self._measured:
            self._measured, self._outputs = now, outputs_of(estimates, view)
        return Outlook(estimates, view, self._outputs)

    def _scored(self, board: Board, turn: Turn, quickly: bool) -> list[Scored]:
        scored = super()._scored(board, turn, quickly)
        if turn.phase is not dr.Phase.ATTACKS:
            return scored
        scores = _with_the_other_attacks(turn.options, [each.score for each in scored])
        return [each._replace(score=score) for each, score in zip(scored, scores, strict=True)]


def _with_the_other_attacks(attacks: Sequence[dr.Action], scores: Sequence[float]) -> list[float]:
    """Add to each attack's score the most that the other heroes' attacks can then add."""
    victims: dict[dr.Slot, dict[dr.Slot, float]] = {}
    for attack, score in zip(attacks, scores, strict=True):
        assert isinstance(attack, dr.Attack)
        victims.setdefault(attack.hero, {})[attack.target] = score
    return [
        # Of equal plans, start with the best attack.
        1.001 * score + _best_attacks(victims, (hero,), (victim,))
        for hero, choices in victims.items()
        for victim, score in choices.items()
    ]


def _best_attacks(
    victims: Mapping[dr.Slot, Mapping[dr.Slot, float]],
    done: tuple[dr.Slot, ...],
    attacked: tuple[dr.Slot, ...],
) -> float:
    totals = []
    for hero, choices in victims.items():
        if hero not in done:
            for victim in [x for x in choices if x not in attacked] or choices:  # Rule 7.1.
                rest = _best_attacks(victims, (*done, hero), (*attacked, victim))
                totals.append(choices[victim] + rest)
    return max(totals, default=0.0)
