"""The games of a pack's check, which lean towards the cards and the branches that have not run."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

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
_USES = (dr.Cast, dr.UseItem, dr.PlayRune)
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
            **{(card.id, None): None for card in cards},
            **{
                (x.id, y.id): Branch(x.id, f"modes.{y.id}", (y,))
                for x in cards
                for y in modes_of(x)
            },
        }
        #: For each hero, item, rune and keyword, its own id and all those in its words.
        self._names = {card.id: _names(card) for card in catalog._contents()[1]}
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
            for _ in range(_TRIES):
                if card in self._wanted():
                    self._try_out(card)
        modes = [branch for branch in self._unused.values() if branch]
        self.never_ran = [*modes, *self._probes.never_ran()]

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

        def need(other: Offer, weight: int = 9) -> float:
            is_related = not self._names[goal].isdisjoint(self._names[other.id])
            bias = 0.7 * is_related + 0.5 * other.id.startswith(SPARRING_PACK)
            return weight * (other.id == goal) + bias + self._random.random()

        def placed(hero: dr.Hero) -> Placed:
            own = [x.id for x in (*hero.abilities, hero.ultimate) if pick(range(6))]
            item = max(self._catalog.items.values(), key=lambda x: need(x, pick([0, 9])))
            pair = [f"{SPARRING_PACK}:{x}_{item.tier}" for x in ("wand", "mail")]
            pair = [x for x in pair if x != item.id][: item.tier > 1]
            is_dear = (card, None) in self._unused
            return Placed(
                hero.id,
                life=pick([None, None, 1 + pick(range(hero.stats.life)), pick(range(1, 11))]),
                mana=MAX_PRINTED if is_dear else pick([0, 5, 10, 30]),
                learned=dict.fromkeys(own + [card] * (hero.id == goal != card)),
                items=[item.id, *pair] * pick([0, 1, 1]),
            )

        (ours, deck), (theirs, other) = self._line_up(need), self._line_up(partial(need, weight=0))
        start = partial(
            Scenario,
            allies=list(map(placed, ours)),
            enemies=list(map(placed, theirs)),
            phase=dr.Phase.PASSIVES,
            round=pick([2, 4, 7]),
            decks=(deck, other),
            house_rules=_RULES[0],
            seed=seed,
        )
        try:
            with suppress(dr.SetupError):  # A bonus may leave a hero less life than it was given.
                self._play(lambda catalog: start(catalog).game)
        except CheckFailed:
            raise
        except dr.PackError as error:
            message = Message(
                "{card} failed in the game with seed {seed}: {fault}",
                card=error.card or card,
                seed=str(seed),
                fault=message_of(error),
            )
            raise CheckFailed(message, (error.card or card,), seed) from error

    def _play(self, start: Callable[[dr.Catalog], dr.Game]) -> None:
        self.played += 1
        before = len(self._unused) + len(self._probes.waiting)
        game, actions, worth = start(self._probes.catalog), list[dr.Action](), 0
        self._count(game.events(None))
        # The checked game will tell what went wrong, in terms of the real cards.
        with suppress(dr.PackError):
            while game.outcome is None:
                actions.append(self._choose(game))
                earlier, worth = worth, len(actions)
                is_cut = self._count(game.apply(actions[-1]))
                left = len(self._unused) + len(self._probes.waiting)
                if left == before and not is_cut and self.played > _LEAST_GAMES:
                    worth = earlier
                before = left
        if worth:
            checked = CheckedGame(game := start(self._catalog))
            # A class with hidden state may take this game another way.
            for action in (x for x in actions[: worth + 20] if game.check(x) is None):
                events = checked.play(action)
                applied = [x.status.status for x in events if isinstance(x, dr.StatusApplied)]
                self.applied.update(dict.fromkeys(applied))

    def _choose(self, game: dr.Game) -> dr.Action:
        actions = game.legal_actions(self._pick(game.to_act))
        waiting = self._probes.waiting
        cards, before = {branch.card for branch in waiting.values()}, len(waiting)
        # A card's probes tell of a move that is only tried, too.
        for action in (x for x in actions if isinstance(x, _USES) and card_of(x) in cards):
            with suppress(dr.PackError):
                game.copy().apply(action)
            if len(waiting) < before:
                return action
        wanted = [x for x in actions if (card_of(x), getattr(x, "mode", None)) in self._unused]
        # A hero saves its mana for an ability that has not been used yet.
        thrifty = [x for x in actions if not isinstance(x, dr.Cast) or not self._is_saving(game, x)]
        busy = [x for x in thrifty if not isinstance(x, dr.Pass)] * self._pick([0, 1])
        return self._pick(wanted or busy or thrifty)

    def _is_saving(self, game: dr.Game, cast: dr.Cast) -> bool:
        hero = game._state.heroes[cast.hero._index].card
        waiting = [x for x in (*hero.abilities, hero.ultimate) if (x.id, None) in self._unused]
        free = not game.catalog.abilities[cast.ability].cost
        return self.played > 1 and not free and any(ability.cost for ability in waiting)

    def _count(self, events: Sequence[dr.Event]) -> bool:
        """Note the cards that are used, and tell whether a chain was cut.

        A card counts once all of it has been in play: its active part, if it has one.
        """
        fizzled = {event.source for event in events if isinstance(event, dr.Fizzled)}
        for event in events:
            match event:
                case dr.HeroRevealed(card=card) | dr.RunePlayed(rune=card):
                    self._unused.pop((card, None), None)
                case (
                    dr.AbilityCast(ability=card) | dr.Recast(ability=card) | dr.ItemUsed(item=card)
                ) if card not in fizzled:
                    self._unused.pop((card, None), None)
                    self._unused.pop((card, event.mode), None)
                case dr.AbilityLearned(ability=card) | dr.ItemEquipped(item=card):
                    if card in self._own and _is_passive(self._catalog.cards[card]):
                        self._unused.pop((card, None), None)
        return any(isinstance(event, dr.ChainCut) for event in events)


def _is_passive(card: dr.Card) -> bool:
    return not (
        card.uses if isinstance(card, dr.Ability) else isinstance(card, dr.Item) and card.active
    )


def _names(card: Offer) -> set[str]:
    ids = [x for word in fx.walk(card) for _, x, _ in references(word)]
    return {card.id, *[x.partition("/")[0] for x in ids]}
