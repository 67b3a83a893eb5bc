"""Picking heroes by how they fare in practice games."""

from collections import Counter
from typing import Final

import dotarules as dr

from ._dice import play_on
from ._draws import Draws
from ._rollout import RolloutBot

#: A few games tell more about a few heroes than about all of them.
_SHORTLIST: Final = 6
#: By now the lead in life shows who is winning, even if neither side can finish the other.
_LAST_ROUND: Final = 12


class Draft:
    """Keeps what it has seen from pick to pick, since each game tries all three attributes."""

    def __init__(self, catalog: dr.Catalog, draws: Draws) -> None:
        self._catalog, self._draws = catalog, draws
        heroes = catalog.heroes.values()
        self._shortlists = [
            draws.some_of([hero.id for hero in heroes if hero.attribute is one], _SHORTLIST)
            for one in dr.Attribute
        ]
        self._leads: Counter[str] = Counter()
        self._games: Counter[str] = Counter()

    def pick(self, view: dr.View, games: int) -> dr.Action:
        """Play some more games, and take the hero that stands out most."""
        for _ in range(games):
            self._practise(view)
        picks = [x for x in view.legal_actions if isinstance(x, dr.Pick) and x.hero in self._games]
        return max(picks, key=lambda pick: self._leads[pick.hero] / self._games[pick.hero])

    def _practise(self, view: dr.View) -> None:
        pairs = []
        for heroes in self._shortlists:
            least_seen = sorted(
                self._draws.some_of(heroes, len(heroes)), key=self._games.__getitem__
            )
            pairs.append((least_seen * 2)[:2])
        teams = list(zip(*pairs, strict=True))
        seed, house_rules = self._draws.seed(), view.house_rules
        # Runes are left out, because their luck would hide the differences between the heroes.
        game = dr.Game(self._catalog, teams, decks=[(), ()], seed=seed, house_rules=house_rules)
        play_on(game, RolloutBot(self._catalog, seed), _LAST_ROUND, seed)
        lead = sum([hero.life * (1 - 2 * hero.slot.player) for hero in game.view(None).heroes])
        for team, sign in zip(teams, (1, -1), strict=True):
            self._games.update(team)
            self._leads.update(dict.fromkeys(team, sign * lead))
