"""Refusing a position that no game with these cards could reach.

Only what a person states is held to this. A save is not, since rules and cards may be corrected.
"""

import re
from collections.abc import Container, Iterable
from functools import cached_property

from .._engine.context import counters_key
from .._engine.table import HeroState, State
from .._model.cards import Ability, Hero, Item, Keyword
from .._model.catalog import Catalog
from .._model.checks import hint, require_int, shown
from .._model.errors import Mistake, at
from .._model.house_rules import HOUSE_RULES, NOT_CARDS
from .._model.limits import MAX_PRINTED
from .._model.values import Phase
from .._model.walking import IN_PLAY, misplaced, references, typed_words, walk
from .._model.words import Scope, Word, are_counters
from ..effects import Apply, CoolDown, Discard, Draw, Forget, LoseItem, Teach
from ..rules import ROUND_PHASES, next_tier


def reachable(catalog: Catalog, cards: Iterable[str]) -> dict[str, list[Word]]:
    """Give some cards and all that they can bring into play, each with the words on it."""
    found: dict[str, list[Word]] = {}
    pending = list(cards)
    while pending:
        if (card_id := pending.pop()) not in found:
            card = catalog._named[card_id]
            words = found[card_id] = [] if isinstance(card, Hero) else list(walk(card))
            pending += [x.id for x in card.all_abilities] if isinstance(card, Hero) else []
            pending += needed_by(words)
    return found


def needed_by(words: Iterable[Word]) -> list[str]:
    """List the cards that words can bring in, and every keyword that they name."""
    return [
        card
        for word in words
        for _, card, names in references(word)
        if not names.optional or isinstance(vars(card).get("card"), Keyword)
    ]


def check_words(catalog: Catalog, word: Word, scope: Scope) -> None:
    """Hold a word that a caller gives to what a card's are held to when its pack loads."""
    if fault := misplaced(catalog.link(word), IN_PLAY | scope):
        raise ValueError(fault)
    for _, card, names in [x for each in typed_words(word) for x in references(each)]:
        if card.partition(":")[0] in (*catalog.packs, card) and not catalog._known(card):
            catalog._find(card, *names.kinds)


class Plausibility:
    """The checks on one game. Cards of the catalog that are not in it change none of them."""

    def __init__(self, state: State) -> None:
        self._state, self._catalog = state, state.setup.catalog
        self._rules = state.setup.house_rules

    @cached_property
    def _in_game(self) -> dict[str, list[Word]]:
        heroes, (first, second) = [x.card.id for x in self._state.heroes], self._state.setup.decks
        given = list(walk(self._catalog.link(self._rules.passives)))
        cards = [*heroes, *self._catalog._items, *first, *second, *needed_by(given)]
        return {HOUSE_RULES: given, **reachable(self._catalog, cards)}

    @cached_property
    def _has_run_code(self) -> bool:
        """Whether a card with a pack's own class, which may do anything, is on the table."""
        heroes = self._state.heroes
        cards = [x.id for hero in heroes for x in (*hero.learned, *hero.items)]
        cards += [x.source for hero in heroes for x in hero.statuses if x.source not in NOT_CARDS]
        cards += [rune for runes in self._state.runes for rune in runes.discards]
        words = [self._in_game[HOUSE_RULES], *reachable(self._catalog, cards).values()]
        return any(map(self._is_coded, words))

    def _is_coded(self, words: list[Word]) -> bool:
        return any(getattr(word, "tag", "") in self._catalog._effects for word in words)

    def _may(self, *kinds: type) -> bool:
        words = (word for words in self._in_game.values() for word in words)
        return any(isinstance(word, kinds) for word in words) or self._has_run_code

    def check(self, strict: bool) -> None:
        """Unless ``strict``, refuse only what could be nothing but a slip of the keyboard."""
        for player, runes in enumerate(self._state.runes if strict else ()):
            full = min(self._rules.hand_size, len(self._state.setup.decks[player]))
            if runes.hand_size != full and not self._may(
                Draw if runes.hand_size > full else Discard
            ):
                reason = f"hand_size must be {full}, not {runes.hand_size}"
                raise Mistake(reason, "sides", player)
        for hero in self._state.heroes:
            with at("heroes", hero.slot._index):
                if strict:
                    self.check_items(hero)
                    self.check_cooldowns(hero)
                    self._check_progress(hero)
                self.check_values(hero)
                self.check_statuses(hero)

    def check_items(self, hero: HeroState) -> None:
        with at("items"):
            if len(hero.items) > self._rules.item_slots:
                raise ValueError(f"a hero has {self._rules.item_slots} slots for items (rule 4.1)")
            tiers = [item.tier for item in hero.items]
            next_tier(tiers, after_loss=self._may(LoseItem), house_rules=self._rules)

    def check_cooldowns(self, hero: HeroState, known: Container[str] = ()) -> None:
        """Check a hero's cooldowns, other than those ``known`` to be sound."""
        now, wait = self._state.round, self._rules.cooldown
        with at("cooldowns"):
            for card_id, ready in hero.cooldowns.items():
                require_int(card_id, ready, max(now, wait) + 1, now + wait)
        for card in [self._catalog._find(x) for x in hero.cooldowns if x not in known]:
            # An ability that a hero forgets goes on cooling down.
            has = card in (*hero.learned, *hero.items) or (
                type(card) is Ability and self._may(Forget)
            )
            is_usable = card.active if isinstance(card, Item) else getattr(card, "uses", ())
            if not (has and (is_usable or self._may(CoolDown))):
                raise Mistake(f"the hero cannot cast or use {card.id!r}", "cooldowns")

    def check_statuses(self, hero: HeroState) -> None:
        for held in [held.record for held in hero.statuses]:
            owner = Scope.NOTHING if held.by is None else Scope.OWNER
            printed = list(walk(self._catalog._cards.get(held.source)))
            with at("statuses"):
                if held.status not in printed or held.until not in (None, *printed):
                    check_words(self._catalog, held.status, owner | Scope.APPLIED)
                    check_words(self._catalog, Apply(held.status, until=held.until), owner)

    def check_values(self, hero: HeroState, known: Container[str] = ()) -> None:
        taught = reachable(self._catalog, [card.id for card in hero.learned])
        counters = {
            counters_key(self._catalog, card, word)
            for card, words in (self._in_game | taught if hero.values else {}).items()
            for word in words
            if are_counters(word)
        }
        with at("values"):
            for name, value in hero.values.items():
                if name in counters and isinstance(value, str):
                    raise ValueError(f"{name!r} must be a whole number, not {shown(value)}")
                if name in counters:
                    require_int(repr(name), value, 0, MAX_PRINTED)
                elif name not in known and not self._is_a_packs_own(name):
                    advice = hint(name, counters)
                    raise ValueError(f"no card of this game keeps {shown(name)}{advice}")

    def _is_a_packs_own(self, name: str) -> bool:
        """Tell whether a pack's code may keep a value, under its card's id or another name."""
        coded = [card for card, words in self._in_game.items() if self._is_coded(words)]
        if name in self._catalog._cards or re.search(r"/|counters$", name):
            return name in coded
        if ":" not in name:
            return self._has_run_code
        return any(card.partition(":")[0] == name.partition(":")[0] for card in coded)

    def _check_progress(self, hero: HeroState) -> None:
        state, step = self._state, ROUND_PHASES.index(self._state.phase)
        lessons, equips = (
            state.round - (step <= ROUND_PHASES.index(x)) for x in (Phase.LEARN, Phase.EQUIP)
        )
        # Rule 4.1: each item equipped raises the sum of a hero's tiers by one.
        if (climbed := sum(item.tier for item in hero.items)) > equips:
            raise Mistake(f"these take {climbed} rounds of equipping (rule 4.1)", "items")
        if hero.used and state.phase is not Phase.ITEMS:
            raise Mistake("it is only for the Items step", "used")
        if hero.acted and step < ROUND_PHASES.index(Phase.ITEMS):
            raise Mistake("heroes act only in steps 6 to 8", "acted")
        own = [
            *hero.card.abilities,
            *[hero.card.ultimate] * (lessons >= self._rules.ultimate_round),
        ]
        strays, due = [x.id for x in hero.learned if x not in own], min(lessons, len(own))
        fits = len(hero.learned) == due if hero.alive else len(hero.learned) <= due
        if (strays or not fits) and not self._may(Teach, Forget):
            reason = f"the hero cannot have learned {strays[0]!r}" if strays else ""
            reason = reason or f"by now it is {due}, not {len(hero.learned)}"
            raise Mistake(f"{reason} (rule 3.1)", "learned")
