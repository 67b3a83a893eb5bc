"""The bot that plays the expert's plans on: greedy, on a board that sees the rest of the game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import attrs

import dotarules as dr

from ._board import Board
from ._estimates import Estimates
from ._greedy import GreedyBot, Odds, active_value, passives_value
from ._outlook import Outlook, outputs_of
from ._values import bonus_value

#: What it is worth to use up a hero's mark (rule 6.1), in units of :meth:`Board.nominal`: a gain
#: on an ally, which enemy spells then miss, and a loss on an enemy.
_SHIELDING, _WASTING = 0.35, 0.9
#: How much each part of an item counts, beside greedy's estimate of it.
_ATTACK, _OTHER_STATS, _LIFE, _PASSIVES, _ACTIVE, _TIER = 2.6, 1.7, 1.5, 1.2, 1.5, 2.0


class RolloutBot(GreedyBot):
    """Follows one line of play. It measures the heroes again only as they change their cards."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        super().__init__(catalog, seed)
        self._measured: tuple[int, bool] | None = None
        self._outputs: Sequence[float] = ()

    def board(self, view: dr.View) -> Outlook:
        estimates = self._estimates(view)
        now = view.round, view.phase in (dr.Phase.LEARN, dr.Phase.EQUIP)
        if now != self._measured:
            self._measured, self._outputs = now, outputs_of(estimates, view)
        return Outlook(estimates, view, self._outputs)

    def scores(self, view: dr.View, odds: Odds | None = None) -> list[float]:
        scores = super().scores(view, odds)
        if view.phase is dr.Phase.ATTACKS:
            return _with_the_other_attacks(view.legal_actions, scores)
        return scores

    def _card(self, board: Board, estimates: Estimates, action: dr.Action, odds: Odds) -> float:
        score = super()._card(board, estimates, action, odds)
        if isinstance(action, dr.PlayRune | dr.UseItem) and action.target is not None:
            on_an_ally = action.target.player == action.player
            score += board.nominal() * (_SHIELDING if on_an_ally else -_WASTING)
        return score

    def _item(self, board: Board, estimates: Estimates, hero: dr.HeroView, item: dr.Item) -> float:
        attack, other_stats = _split(item.bonus)
        value = _ATTACK * bonus_value(board, attack, hero)
        value += _OTHER_STATS * bonus_value(board, other_stats, hero)
        value += _PASSIVES * passives_value(board, hero, item)
        rounds = 2 if item.tier < 3 else board.horizon(hero)
        value += _LIFE * item.bonus.life * board.weight(hero) / rounds
        value += _ACTIVE * active_value(board, estimates, item)
        return value + _TIER * item.tier * board.nominal()


@lru_cache(maxsize=1_024)
def _split(bonus: dr.Bonus) -> tuple[dr.Bonus, dr.Bonus]:
    """Part what adds to attack from the other stats."""
    return (
        attrs.evolve(bonus, defense=0, magic_attack=0, magic_defense=0),
        attrs.evolve(bonus, attack=0, strength=0, agility=0, intelligence=0),
    )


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
