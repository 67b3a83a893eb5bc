"""The rest of a game in brief: what each side will do before it falls.

A team's strength is the sum, over its heroes, of what each does in a round times how long it will
last. The enemy is taken to go for them in the order that suits it best. So a point of life counts
somewhat more on the hero that will fall first, since it also keeps the other two from being next.

The constants here and in :mod:`._rollout` were fitted in games between bots that differed in them.
"""

from collections.abc import Sequence
from math import fsum
from typing import Final

import dotarules as dr

from ._board import SEATS, TYPICAL, Board
from ._estimates import Estimates
from ._values import held_value, passive_value, profile_of

#: Attacks must be spread (rule 7.1), so a hero loses life more slowly than its whole team does.
#: These are how much longer a point lasts on the first and the second to fall, and how much longer
#: the second lasts for each point on the first.
_FIRST, _SECOND, _CARRIED = 1.7, 1.4, 1.05
#: The order seldom holds, so a point of any hero's life also counts for this many mean outputs.
_ANY_LIFE: Final = 4.0
#: A hero with any life left still takes a blow: this share of an ordinary hero's life.
_LAST_BLOW: Final = 0.09
#: What mana is worth beside greedy's price, and the rounds that a hero needs in order to spend it.
_MANA_PRICE, _ROUNDS_TO_SPEND = 0.4, 1.8
#: Heroes outlive the estimate, since not all of a hero's output is damage.
_LONGEVITY: Final = 1.7
_LONGEST_PLAN: Final = 5.0
_SIDES: Final = ((0, 1, 2), (3, 4, 5))


def outputs_of(estimates: Estimates, view: dr.View) -> list[float]:
    """Give what each of the six heroes does in an ordinary round, in points."""
    board = estimates.board(view)
    attacks, defenses = zip(*[_lasting_stats(board, hero) for hero in view.heroes], strict=True)
    outputs = [0.0] * len(view.heroes)
    for seat, hero in enumerate(view.heroes):
        if hero.alive:
            foes = [SEATS[foe.slot] for foe in board.prospects(hero).foes.heroes]
            blow = _mean([board.blow(attacks[seat], defenses[foe]) for foe in foes])
            outputs[seat] = blow + 1.1 * _other_output(board, estimates, hero) + 0.3 * board.nominal
    return outputs


def _other_output(board: Board, estimates: Estimates, hero: dr.HeroView) -> float:
    output = board.caster(hero.card).output
    for held in hero.passives:
        if not profile_of(board, held, hero).rescue:
            output += passive_value(board, held.status, hero)
    for item in hero.items:
        if estimates.item(item).active:
            output += estimates.use(item, TYPICAL).best / board.rules.cooldown
    return max(output, 0)


def _lasting_stats(board: Board, hero: dr.HeroView) -> tuple[int, int]:
    """Give a hero's attack and defense without the statuses that will end."""
    attack, defense = hero.attack, hero.defense
    for held in hero.statuses:
        bonus = profile_of(board, held, hero).bonuses[hero.slot.attribute].own
        if bonus is not None and held.end is not None:
            attack -= held.stacks * bonus.attack
            defense -= held.stacks * bonus.defense
    return attack, defense


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / (len(values) or 1)


class Outlook(Board):
    """A board on which a hero's life is worth what it adds to its team's strength.

    Attributes:
        outputs: As :func:`outputs_of` gives them.
        unit: The strength that makes one point. A point of an average hero's life is worth one.
    """

    def __init__(self, estimates: Estimates, view: dr.View, outputs: Sequence[float]) -> None:
        super().__init__(estimates, view)
        self.outputs = outputs
        self._spare = [_LAST_BLOW * 2 * self._half + self._rescues(hero) for hero in view.heroes]
        lives = [
            x.life and x.life + spare for x, spare in zip(view.heroes, self._spare, strict=True)
        ]
        weights, rounds = [0.0] * len(lives), [0.0] * len(lives)
        for team, foes in (_SIDES, _SIDES[::-1]):
            a, b, c = sorted(team, key=lambda seat: lives[seat] / (outputs[seat] or 1))
            weights[a] = _FIRST * outputs[a] + _CARRIED * outputs[b] + outputs[c]
            weights[b] = _SECOND * outputs[b] + outputs[c]
            weights[c] = outputs[c]
            rate = fsum([outputs[foe] for foe in foes if lives[foe]]) or 1.0
            rounds[a] = _FIRST * lives[a] / rate
            rounds[b] = (_CARRIED * lives[a] + _SECOND * lives[b]) / rate
            rounds[c] = (lives[a] + lives[b] + lives[c]) / rate
        floor = _ANY_LIFE * _mean([output for output in outputs if output])
        weights = [weight + floor for weight in weights]
        self.unit = _mean([x for x, life in zip(weights, lives, strict=True) if life]) or 1.0
        self._weights, self._rounds = [weight / self.unit for weight in weights], rounds

    def _rescues(self, hero: dr.HeroView) -> int:
        return sum([profile_of(self, x, hero).rescue for x in hero.passives if not x.tally])

    def worth(self, hero: dr.HeroView, life: float) -> float:
        seat = SEATS[hero.slot]
        return (life + self._spare[seat]) * self._weights[seat] if life > 0 else 0.0

    def weight(self, hero: dr.HeroView) -> float:
        return self._weights[SEATS[hero.slot]]

    def horizon(self, hero: dr.HeroView) -> float:
        return min(max(_LONGEVITY * self._rounds[SEATS[hero.slot]], 1.0), _LONGEST_PLAN)

    def mana_change(self, hero: dr.HeroView, amount: float) -> float:
        urgency = min(self._rounds[SEATS[hero.slot]] / _ROUNDS_TO_SPEND, 1.0)
        return (
            _MANA_PRICE * self.prospects(hero).foes.weight * self._mana_worth(hero, amount, urgency)
        )

    def lead(self, player: int) -> float:
        """Give by how many points a player's team is the stronger, with its mana and statuses."""
        lead = 0.0
        for hero in self.heroes:
            if hero.alive:
                value = self.worth(hero, hero.life) - self.mana_change(hero, -hero.mana)
                for held in hero.statuses:
                    value += held_value(self, held, hero)
                lead += value if hero.slot.player == player else -value
        return lead
