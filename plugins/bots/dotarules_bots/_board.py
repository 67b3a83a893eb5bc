"""A view reduced to the few numbers that the bots judge by.

Every value is in points: one point is about one life of a hero at half health. Floats are added
in loops or with ``fsum``, because ``sum`` rounds differently from Python 3.12 on.
"""

from collections.abc import Callable
from math import sqrt
from typing import Final, NamedTuple

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from ._status_trials import Profile

DIE_BONUSES: Final = tuple(sorted({rules.die_bonus(face) for face in range(1, 7)}))
MEAN_DIE_BONUS: Final = sum(DIE_BONUSES) / len(DIE_BONUSES)
_SEATS: Final = {attribute: seat for seat, attribute in enumerate(dr.Attribute)}


def seat_of(slot: dr.Slot) -> int:
    """Give a hero's place in ``view.heroes``."""
    return 3 * slot.player + _SEATS[slot.attribute]


class Caster(NamedTuple):
    """What a hero's abilities yield in an ordinary round."""

    #: The points that one mana buys, and the most mana that is worth keeping.
    mana_price: float
    reserve: float
    casts: float
    #: What one more magic attack adds, and one more magic defense on every enemy takes away.
    per_magic_attack: float
    per_magic_defense: float
    #: The points that its casts give in all.
    output: float = 0.0


class Team:
    """One side's living heroes, with their mean stats."""

    __slots__ = ("attack", "defense", "heroes", "size", "weight")

    def __init__(self, board: "Board", heroes: tuple[dr.HeroView, ...]) -> None:
        self.heroes = [hero for hero in heroes if hero.alive]
        self.size = size = len(self.heroes) or 1
        attack = defense = weight = 0.0
        for hero in self.heroes:
            attack += hero.attack
            defense += hero.defense
            weight += board.weight(hero)
        self.attack, self.defense, self.weight = attack / size, defense / size, weight / size


class Board:
    """The heroes of one view.

    Attributes:
        caster: Gives a hero card's habits, by id.
        profile: Gives what a status does: see :meth:`Profiler.profile`.
    """

    __slots__ = ("_half", "_teams", "caster", "catalog", "heroes", "profile", "round", "rules")

    def __init__(
        self,
        catalog: dr.Catalog,
        view: dr.View,
        caster: Callable[[str], Caster],
        profile: Callable[[fx.Status, bool, fx.Condition | None], Profile],
    ) -> None:
        self.catalog, self.caster, self.profile = catalog, caster, profile
        self.heroes, self.round, self.rules = view.heroes, view.round, view.house_rules
        self._half = sum([hero.max_life for hero in view.heroes]) / (2 * len(view.heroes))
        self._teams: tuple[Team, Team] | None = None

    def hero(self, slot: dr.Slot) -> dr.HeroView:
        return self.heroes[seat_of(slot)]

    def team(self, player: int) -> Team:
        if self._teams is None:
            self._teams = Team(self, self.heroes[:3]), Team(self, self.heroes[3:])
        return self._teams[player]

    def foes(self, hero: dr.HeroView) -> Team:
        return self.team(1 - hero.slot.player)

    def worth(self, hero: dr.HeroView, life: float) -> float:
        """Value a hero by its life. The last points count most, so the bots finish heroes off."""
        if life <= 0:
            return 0.0
        return 0.5 * life + sqrt(life * self._half) + 0.2 * self._half

    def weight(self, hero: dr.HeroView) -> float:
        """Give what one life is worth to a hero: the slope of :meth:`worth`, a blow further on."""
        return 0.5 + 0.5 * sqrt(self._half / (hero.life + 0.1 * self._half))

    def blow(self, attack: float, defense: float) -> float:
        """Estimate an attack's damage from stats that may be means."""
        damage = attack + MEAN_DIE_BONUS - defense
        return damage if damage > self.rules.min_damage else self.rules.min_damage

    def strike(self, hero: dr.HeroView) -> float:
        """Value a hero's attack."""
        foes = self.foes(hero)
        return self.blow(hero.attack, foes.defense) * foes.weight

    def exposure(self, hero: dr.HeroView) -> float:
        """Give how many attacks a hero takes in a round."""
        return self.foes(hero).size / self.team(hero.slot.player).size

    def incoming(self, hero: dr.HeroView) -> float:
        """Give the life that attacks take from a hero in a round."""
        return self.exposure(hero) * self.blow(self.foes(hero).attack, hero.defense)

    def horizon(self, hero: dr.HeroView) -> float:
        """Estimate the rounds that a hero has left, up to as many as are worth planning for."""
        rounds = hero.life / (1.4 * self.incoming(hero) + 1)
        return 1.0 if rounds < 1 else 5.0 if rounds > 5 else rounds

    def nominal(self) -> float:
        """Give a value for something that cannot be judged: about half an attack."""
        return 0.1 * self._half

    def mana_change(self, hero: dr.HeroView, amount: float) -> float:
        """Value a gain or a loss of mana. Mana is cheap to a hero that will not live to use it."""
        return self._mana_worth(hero, amount, min(hero.life / (0.6 * self._half), 1.0))

    def _mana_worth(self, hero: dr.HeroView, amount: float, urgency: float) -> float:
        caster = self.caster(hero.card)
        before, after = hero.mana, max(hero.mana + amount, 0)
        useful = min(after, caster.reserve) - min(before, caster.reserve)
        return caster.mana_price * urgency * (0.75 * useful + 0.25 * (after - before))
