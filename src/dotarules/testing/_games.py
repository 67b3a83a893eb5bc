"""The games of a pack's check, which lean towards the cards and the branches that have not run."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import dotarules as dr

from .. import effects as fx
from .._model.cards import Offer, modes_of
from .._model.errors import Message, message_of
from .._model.limits import MAX_PRINTED
from .._model.walking import references
from ._cards import SPARRING_PACK
from ._locks import card_of
from ._moves import CheckedGame, CheckFailed
from ._probes import Branch, Probes
from ._scenario import Placed, Scenario

_T = TypeVar("_T")

_LEAST_GAMES = 4
#: Whole games in a row that use no new card, before those left are put in play directly.
_PATIENCE = 8
#: The prepared games that a card gets, before a branch of it is given up.
_TRIES = 100
_DECK_SIZE = 8
_GETTING = (dr.HeroRevealed, dr.AbilityLearned, dr.ItemEquipped)
_USING = (dr.RunePlayed, dr.AbilityCast, dr.Recast, dr.ItemUsed)
_RULES = (
    *[dr.HouseRules(max_rounds=15)] * 2,
    dr.HouseRules(max_rounds=15, alternation="action", target_limit="hostile", min_damage=1),
)


class Games:
    """Each game is first played quickly, with probes. If it reaches anything new, it is checked.

    Attributes:
        played: How many games there have been.
        is_too_large: Whether the games had to do without probes.
        whole_games: How many of them began at the start.
        unused: The cards that no whole game used.
        never_ran: The branches and the modes that no game reached.
        applied: Every status that was applied, since a class's code may make some up.
    """

    def __init__(self, catalog: dr.Catalog, cards: Sequence[dr.Card], seed: int) -> None:
        self.played, self.applied = 0, dict[fx.Status, None]()
        self._catalog, self._seed, self._random = catalog, seed, random.Random(seed)
        self._own = {card.id for card in cards}
        #: Each card that has not been used, and each mode, after its card's id.
        self._unused: dict[tuple[str, str | None], Branch | None] = {
            (card.id, x.id if x else None): Branch(card.id, f"modes.{x.id}", (x,)) if x else None
            for card in cards
            for x in (None, *modes_of(card))
        }
        self._passive = {x.id for x in cards if not getattr(getattr(x, "active", x), "uses", ())}
        #: For each hero, item, rune and keyword, its own id and all those in its words.
        self._names = {
            card.id: {
                card.id,
                *[x[1].partition("/")[0] for y in fx.walk(card) for x in references(y)],
            }
            for card in catalog._contents()[1]
        }
        try:
            self._probes, self.is_too_large = Probes(catalog, self._own), False
        except ValueError:  # The probes take a card past the limits on its size.
            self._probes, self.is_too_large = Probes(catalog, ()), True

        idle = 0
        while self.played < _LEAST_GAMES or (self._unused and idle < _PATIENCE):
            before = len(self._unused)
            self._play(self._whole_game())
            idle = idle + 1 if len(self._unused) == before else 0
        self.unused, self.whole_games = [x for x, mode in self._unused if not mode], self.played
        for card in self._wanted():
            last = self.played + _TRIES
            while self.played < last and card in self._wanted():
                self._try_out(card)
        self.never_ran = (*filter(None, self._unused.values()), *self._probes.never_ran())

    def _wanted(self) -> list[str]:
        cards = [x for x, _ in self._unused] + [x.card for x in self._probes.waiting.values()]
        return list(dict.fromkeys(cards))

    def _pick(self, options: Sequence[_T]) -> _T:
        # Only random() gives the same numbers on every Python.
        return options[int(self._random.random() * len(options))]

    def _line_up(self, need: Callable[[Offer], float]) -> tuple[list[dr.Hero], list[str]]:
        """Choose the team and the deck that are most needed."""
        heroes = self._catalog.heroes.values()
        team = [max([x for x in heroes if x.attribute is each], key=need) for each in dr.Attribute]
        return team, [x.id for x in sorted(self._catalog.runes.values(), key=need)[-_DECK_SIZE:]]

    def _whole_game(self) -> Callable[[dr.Catalog], dr.Game]:
        unused = {card.partition("/")[0] for card, _ in self._unused}

        def need(card: Offer) -> float:
            return 2 * (card.id in unused) + (card.id in self._own) / 2 + self._random.random()

        sides = self._line_up(need), self._line_up(need)
        teams, decks = [[x.id for x in team] for team, _ in sides], [deck for _, deck in sides]
        if self.played % 2:  # The sparring heroes do things that the pack's own may never do.
            teams[1] = [f"{SPARRING_PACK}:{attribute}" for attribute in dr.Attribute]
        rules, seed = _RULES[self.played % len(_RULES)], self._seed + self.played
        return partial(dr.Game, teams=teams, decks=decks, seed=seed, house_rules=rules)

    def _try_out(self, card: str) -> None:
        """Start in mid-game with a card ready, among others that name what it names."""
        goal, seed, pick = card.partition("/")[0], self._seed + self.played, self._pick

        shop = [x for x in self._catalog.items.values() if f"{SPARRING_PACK}:wand" not in x.id]

        def need(other: Offer, weight: int = 9) -> float:
            is_related = not self._names[goal].isdisjoint(self._names[other.id])
            bias = 0.7 * is_related + 0.5 * other.id.startswith(SPARRING_PACK)
            return weight * (other.id == goal) + bias + self._random.random()

        def placed(hero: dr.Hero) -> Placed:
            own = [x.id for x in (*hero.abilities, hero.ultimate) if pick(range(6))]
            item = max(shop, key=lambda x: need(x, pick([0, 9])))
            pair = {item.id, f"{SPARRING_PACK}:wand_{item.tier}"}
            return Placed(
                hero.id,
                life=pick([None, None, 1 + pick(range(hero.stats.life)), pick(range(1, 11))]),
                mana=MAX_PRINTED if (card, None) in self._unused else pick([0, 5, 10, 30]),
                learned=dict.fromkeys(own + [card] * (hero.id == goal != card)),
                items=sorted(pair) * pick([0, 1, 1]),
            )

        (ours, deck), (theirs, other) = self._line_up(need), self._line_up(partial(need, weight=0))
        teams, now = [list(map(placed, team)) for team in (ours, theirs)], pick([2, 4, 7])

        def start(catalog: dr.Catalog) -> dr.Game:
            given: dict[str, Any] = {"decks": (deck, other), "house_rules": _RULES[0], "seed": seed}
            try:
                return Scenario(catalog, *teams, phase=dr.Phase.PASSIVES, round=now, **given).game
            except dr.PackError as error:
                message = Message(
                    "{card} failed in the game with seed {seed}: {fault}",
                    card=error.card or card,
                    seed=str(seed),
                    fault=message_of(error),
                )
                raise CheckFailed(message, (error.card or card,), seed) from error

        with suppress(dr.SetupError):  # A bonus may leave a hero less life than it was given.
            self._play(start)

    def _play(self, start: Callable[[dr.Catalog], dr.Game]) -> None:
        self.played += 1
        actions, left = list[dr.Action](), [len(self._unused) + len(self._probes.waiting)]
        self._count((game := start(self._probes.catalog)).events(None))
        # The checked game will tell what went wrong, in terms of the real cards.
        with suppress(dr.PackError):
            while game.outcome is None:
                actions.append(self._choose(game))
                self._count(game.apply(actions[-1]))
                left.append(len(self._unused) + len(self._probes.waiting))
        is_sound = game.outcome and dr.ChainCut not in map(type, game.events(None))
        if is_sound and self.played > _LEAST_GAMES:
            # Only what is new needs checking, with the moves that show what comes of it.
            actions = actions[: left.index(left[-1]) + 20] if left[-1] < left[0] else []
        checked = CheckedGame(game := start(self._catalog))
        # A class with hidden state may take this game another way.
        for action in (x for x in actions if game.check(x) is None):
            events = checked.play(action)
            self.applied |= {x.status.status: None for x in events if type(x) is dr.StatusApplied}

    def _choose(self, game: dr.Game) -> dr.Action:
        actions = game.legal_actions(self._pick(game.to_act))
        waiting = self._probes.waiting
        cards, before = {branch.card for branch in waiting.values()}, len(waiting)
        # A card's probes tell of a move that is only tried, too.
        for action in (x for x in actions if hasattr(x, "target") and card_of(x) in cards):
            with suppress(dr.PackError):
                game.copy().apply(action)
            if len(waiting) < before:
                return action
        wanted = [x for x in actions if (card_of(x), getattr(x, "mode", None)) in self._unused]
        thrifty = [x for x in actions if not isinstance(x, dr.Cast) or not self._is_saving(game, x)]
        busy = [x for x in thrifty if not isinstance(x, dr.Pass)] * self._pick([0, 1])
        return self._pick(wanted or busy or thrifty)

    def _is_saving(self, game: dr.Game, cast: dr.Cast) -> bool:
        """Tell whether a hero should keep its mana for an ability that has not been used yet."""
        hero = game._state.heroes[cast.hero._index].card
        is_due = any(x.cost and (x.id, None) in self._unused for x in hero.all_abilities[:4])
        return self.played > 1 and is_due and game.catalog.abilities[cast.ability].cost > 0

    def _count(self, events: Sequence[dr.Event]) -> None:
        """Count a card as used once all of it has been in play: its active part, if it has one."""
        fizzled = {event.source for event in events if isinstance(event, dr.Fizzled)}
        for event in (x for x in events if isinstance(x, _GETTING + _USING)):
            card = card_of(event)
            if card not in fizzled and (isinstance(event, _USING) or card in self._passive):
                for mode in (None, getattr(event, "mode", None)):
                    self._unused.pop((card, mode), None)
