"""The two kinds of game that a balance study plays, and what it counts in them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias

from attrs import frozen
from dotarules_bots._asking import decide
from dotarules_bots._draws import Draws
from dotarules_bots._factories import BotFactory

import dotarules as dr

from .._simulation import ending
from .._workers import Tally

#: A card that a player could use, or did, in one round: round, player, kind and id.
_Use: TypeAlias = tuple[int, int, str, str]


@frozen
class Experiment:
    """Plays the game of a number: an ordinary one below ``games``, and a dealt one from there.

    If some heroes are ``featured``, one is dealt to just one side of every game. The other
    attributes are dealt as usual, so that the featured heroes meet the whole field.
    """

    catalog: dr.Catalog
    factory: BotFactory
    games: int
    seed: int
    house_rules: dr.HouseRules
    featured: Collection[str] = ()

    def __call__(self, number: int) -> Tally:
        game, dealt, offered, chosen = self.play(number)
        assert game.teams is not None
        is_dealt = number >= self.games
        tally = (
            _contrast(game, dealt) if is_dealt else ending(game, 0) + _contrast(game, game.teams)
        )
        # Actives are counted in dealt games, where every item gets held.
        for name, uses in (("offered", offered), ("chosen", chosen)):
            tally.update([(name, *use[2:]) for use in uses if (use[2] == "active") == is_dealt])
        return tally

    def play(self, number: int) -> tuple[dr.Game, list[list[str]], set[_Use], set[_Use]]:
        """Give the game, each side's dealt items and runes, the cards offered and those chosen."""
        if number < self.games:
            draws = Draws("ordinary", self.seed, number)
            game = self._start(number, draws, None)
            return game, [[], []], *self._finish(game, draws, {})
        # Each hero is dealt two items of every tier, and each player half the runes.
        number, runes = number - self.games, self.catalog.runes
        draws = Draws("dealt", self.seed, number)
        dealt = [[rune for rune in runes if draws.fraction() < 0.5] for _ in (0, 1)]
        decks = [[rune for rune in deck for _ in range(runes[rune].copies)] for deck in dealt]
        tiers = [
            [item.id for item in self.catalog.items.values() if item.tier == tier]
            for tier in (1, 2, 3)
        ]
        builds = {
            dr.Slot(player, attribute): [item for tier in tiers for item in draws.some_of(tier, 2)]
            for player in (0, 1)
            for attribute in dr.Attribute
        }
        # An item counts even if its hero fell too soon to equip it. Otherwise late items would
        # get the credit for their heroes' survival.
        for slot, build in builds.items():
            dealt[slot.player] += build
        game = self._start(number, draws, decks)
        return game, dealt, *self._finish(game, draws, builds)

    def _start(self, number: int, draws: Draws, decks: list[list[str]] | None) -> dr.Game:
        heroes = self.catalog.heroes.values()
        pools = [[hero.id for hero in heroes if hero.attribute is one] for one in dr.Attribute]
        rivals = [[draws.one_of(pool), draws.one_of(pool)] for pool in pools]
        if featured := [x for pool in pools if pool[1:] for x in pool if x in self.featured]:
            hero = draws.one_of(featured)
            place = next(n for n, pool in enumerate(pools) if hero in pool)
            rival = draws.one_of([x for x in pools[place] if x != hero])
            rivals[place] = draws.one_of([[hero, rival], [rival, hero]])
        return dr.Game(
            self.catalog,
            list(zip(*rivals, strict=True)),
            decks=decks,
            seed=draws.seed(),
            first_player=number % 2,
            house_rules=self.house_rules,
        )

    def _finish(
        self, game: dr.Game, draws: Draws, builds: Mapping[dr.Slot, Collection[str]]
    ) -> tuple[set[_Use], set[_Use]]:
        """Play to the end, and give the cards that were on offer and those that were chosen."""
        bots = [self.factory(self.catalog, draws.seed()) for _ in (0, 1)]
        offered: set[_Use] = set()
        chosen: set[_Use] = set()
        goes = set()
        while game.outcome is None:
            player, phase, round_ = game.to_act[0], game.phase, game.round
            options = game.legal_actions(player)
            if (round_, phase, player) not in goes:
                goes.add((round_, phase, player))
                offered.update(_uses(round_, player, options))
            dealt = builds and [
                action
                for action in options
                if isinstance(action, dr.Equip) and action.item in builds[action.hero]
            ]
            action = draws.one_of(dealt) if dealt else decide(game, player, bots[player])
            chosen.update(_uses(round_, player, [action]))
            game.apply(action)
        return offered | chosen, chosen


def _uses(round_: int, player: int, actions: Sequence[dr.Action]) -> list[_Use]:
    uses = []
    for action in actions:
        if isinstance(action, dr.Equip):
            uses.append((round_, player, "item", action.item))
        elif isinstance(action, dr.Cast):
            uses.append((round_, player, "ability", action.ability))
        elif isinstance(action, dr.PlayRune):
            uses.append((round_, player, "rune", action.rune))
        elif isinstance(action, dr.UseItem):
            uses.append((round_, player, "active", action.item))
    return uses


def _contrast(game: dr.Game, cards: Sequence[Sequence[str]]) -> Tally:
    """Count a win or a loss for each card of which one side had more than the other."""
    assert game.outcome is not None
    tally: Tally = Counter()
    if (winner := game.outcome.winner) is not None:
        winners, losers = Counter(cards[winner]), Counter(cards[1 - winner])
        tally.update([("won", card) for card in winners - losers])
        tally.update([("lost", card) for card in losers - winners])
    return tally
