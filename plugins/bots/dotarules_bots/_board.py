"""A view reduced to the few numbers that the bots judge by.

Every value is in points: one point is about one life of a hero at half health. Floats are added
in loops or with ``fsum``, because ``sum`` rounds differently from Python 3.12 on.
"""

from collections.abc import Mapping
from enum import Enum, auto
from math import sqrt
from typing import Final, NamedTuple, Protocol, TypeAlias

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from ._status_trials import Profile

DIE_BONUSES: Final = tuple(sorted({rules.die_bonus(face) for face in range(1, 7)}))
MEAN_DIE_BONUS: Final = sum(DIE_BONUSES) / len(DIE_BONUSES)
#: Each hero's place in ``view.heroes``.
SEATS: Final = {
    dr.Slot(player, attribute): 3 * player + seat
    for player in (0, 1)
    for seat, attribute in enumerate(dr.Attribute)
}

#: How a card is used: its mode, and whether it chooses an ally (0), an enemy (1) or nobody.
Way: TypeAlias = tuple[str | None, int | None]


class Role(Enum):
    """A hero's part in an action."""

    USER = auto()
    CHOSEN = auto()
    OTHER_ALLY = auto()
    OTHER_ENEMY = auto()


class Impact(NamedTuple):
    """What a card did to each hero of a role.

    Attributes:
        chance: The chance that its life changed. The next three are the means if it did.
        life: The life that it gained.
        magic_hits: How often it took magic damage.
        physical_hits: How often it took physical damage.
        mana: The mana that it gained, apart from the card's cost.
        statuses: Each status that it got, after its chance and before the rounds that it had left.
        usual: The hero, with the magic attack of the card's user.
    """

    role: Role
    chance: float
    life: float
    magic_hits: float
    physical_hits: float
    mana: float
    statuses: tuple[tuple[float, dr.ActiveStatus, int | None], ...]
    usual: dr.HeroView


class Result(NamedTuple):
    """What a card did in a practice game, used in one way.

    Attributes:
        summary: Its life, mana and statuses.
        rest: The points that the summary does not show.
        aftermath: The part of those which its events do not show either.
        steady: Whether it does much the same in every position.
        dispels: Whether it may do more to a hero that has statuses of the other side's.
        intricate: Whether its dice fall in too many ways to follow at every decision.
    """

    summary: tuple[Impact, ...] = ()
    rest: float = 0.0
    aftermath: float = 0.0
    steady: bool = False
    dispels: bool = False
    intricate: bool = False


class Use(NamedTuple):
    """A card's result in each way of using it, and the gain of the best, before its cost."""

    results: Mapping[Way, Result]
    best: float = 0.0


class Setting(NamedTuple):
    """How a practice game differs from the typical one, in which everybody is at half life."""

    unhurt: bool = False
    magic_attack: int | None = None
    enemies_magic_defense: int = 0


TYPICAL: Final = Setting()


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


class Knowledge(Protocol):
    """What a board needs to know of the cards. See :class:`Estimates`."""

    def item(self, card: str, /) -> dr.Item: ...
    def ability(self, card: str, /) -> dr.Ability: ...
    def use(self, card: str, setting: Setting, /) -> Use: ...
    def caster(self, hero: str, /) -> Caster: ...
    def profile(self, status: fx.Status, friendly: bool, until: fx.Condition | None) -> Profile: ...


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


class Prospects(NamedTuple):
    """How a hero stands in the attacks of an ordinary round.

    Attributes:
        team: Its own side.
        foes: The other.
        strike: The value of its attack.
        exposure: How many attacks it takes.
        incoming: The life that those take from it.
    """

    team: Team
    foes: Team
    strike: float
    exposure: float
    incoming: float


class Board:
    """The heroes of one view.

    Attributes:
        nominal: A value for something that cannot be judged: about half an attack.
    """

    def __init__(self, known: Knowledge, view: dr.View) -> None:
        self.known, self.caster, self.profile = known, known.caster, known.profile
        self.heroes, self.round, self.rules = view.heroes, view.round, view.house_rules
        self._half = sum([hero.max_life for hero in view.heroes]) / (2 * len(view.heroes))
        self.nominal = 0.1 * self._half
        self._teams: tuple[Team, Team] | None = None
        self._prospects: dict[dr.Slot, Prospects] = {}
        self._answers: dict[dr.Slot, bool] = {}

    def hero(self, slot: dr.Slot) -> dr.HeroView:
        return self.heroes[SEATS[slot]]

    def team(self, player: int) -> Team:
        if self._teams is None:
            self._teams = Team(self, self.heroes[:3]), Team(self, self.heroes[3:])
        return self._teams[player]

    def prospects(self, hero: dr.HeroView) -> Prospects:
        known = self._prospects.get(slot := hero.slot)
        if known is None:
            team, foes = self.team(slot.player), self.team(1 - slot.player)
            strike = self.blow(hero.attack, foes.defense) * foes.weight
            exposure = foes.size / team.size
            incoming = exposure * self.blow(foes.attack, hero.defense)
            known = self._prospects[slot] = Prospects(team, foes, strike, exposure, incoming)
        return known

    def answers_cards(self, slot: dr.Slot) -> bool:
        """Tell whether a hero has anything that may change what a card does to it."""
        if (known := self._answers.get(slot)) is None:
            hero, known = self.hero(slot), False
            for held in hero.statuses + hero.passives + hero.auras:
                friendly = held.player == slot.player
                known = known or self.profile(held.status, friendly, held.until).answers_cards
            self._answers[slot] = known
        return known

    def worth(self, hero: dr.HeroView, life: float) -> float:
        """Value a hero by its life. The last points count most, so the bots finish heroes off."""
        if life <= 0:
            return 0.0
        return 0.5 * life + sqrt(life * self._half) + 0.2 * self._half

    def weight(self, hero: dr.HeroView) -> float:
        """Give what one life is worth to a hero: the slope of :meth:`worth`, a blow further on."""
        return 0.5 + 0.5 * sqrt(self._half / (hero.life + self.nominal))

    def blow(self, attack: float, defense: float) -> float:
        """Estimate an attack's damage from stats that may be means."""
        damage = attack + MEAN_DIE_BONUS - defense
        return damage if damage > self.rules.min_damage else self.rules.min_damage

    def horizon(self, hero: dr.HeroView) -> float:
        """Estimate the rounds that a hero has left, up to as many as are worth planning for."""
        rounds = hero.life / (1.4 * self.prospects(hero).incoming + 1)
        return 1.0 if rounds < 1 else 5.0 if rounds > 5 else rounds

    def mana_change(self, hero: dr.HeroView, amount: float) -> float:
        """Value a gain or a loss of mana. Mana is cheap to a hero that will not live to use it."""
        return self._mana_worth(hero, amount, min(hero.life / (0.6 * self._half), 1.0))

    def _mana_worth(self, hero: dr.HeroView, amount: float, urgency: float) -> float:
        caster = self.caster(hero.card)
        before, after = hero.mana, max(hero.mana + amount, 0)
        useful = min(after, caster.reserve) - min(before, caster.reserve)
        return caster.mana_price * urgency * (0.75 * useful + 0.25 * (after - before))
