"""What holds in every game, whatever its cards. It is worked out from views and events alone."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Self

import attrs

import dotarules as dr

from .. import effects as fx
from .._game.log import backwards
from .._model.checks import require_type
from ..rules import ROUND_PHASES, next_tier

_BEFORE_RUNES = (dr.Phase.PICK, *ROUND_PHASES[: ROUND_PHASES.index(dr.Phase.RUNE)])


def _require(holds: object, rule: str, *seen: object) -> None:
    # Not ``assert``, which ``python -O`` would drop.
    if not holds:
        raise AssertionError(f"{rule}, but found {', '.join(map(repr, seen))}")


@attrs.define
class _Hero:
    """A hero as a client would keep it. The fields are named as in a ``HeroView``."""

    card: str
    life: int
    max_life: int
    mana: int
    alive: bool = True
    marked: bool = False
    learned: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    statuses: dict[tuple[str, fx.Status], dr.ActiveStatus] = attrs.Factory(dict)
    cooldowns: dict[str, int] = attrs.Factory(dict)
    values: Mapping[str, object] = attrs.field(factory=dict, eq=dict)

    @classmethod
    def of(cls, hero: dr.HeroView) -> Self:
        shown = {field.name: getattr(hero, field.name) for field in attrs.fields(cls)}
        shown.update(statuses=_keyed(hero.statuses), cooldowns=dict(hero.cooldowns))
        return cls(**shown)

    def hold(self, items: Collection[str]) -> None:
        """Change its items. A cooldown goes with its item (rule 4.7)."""
        dropped = set(self.items) - set(items)
        self.items = tuple(sorted(items))
        self.cooldowns = {x: ready for x, ready in self.cooldowns.items() if x not in dropped}


def _keyed(statuses: Collection[dr.ActiveStatus]) -> dict[tuple[str, fx.Status], dr.ActiveStatus]:
    """Key statuses as rule 9.2 tells them apart, and drop their tallies, which no event reports."""
    return {
        (x.source, x.status): attrs.evolve(x, tally=0, tallies=()) if x.tally or x.tallies else x
        for x in statuses
    }


class Invariants:
    """Watches a game from where it now stands, through moves, corrections and undoing.

    - Life, mana and stats are in bounds. A defeated hero has no life or statuses, and does not act.
    - Hand, deck and discards add up to the deck list.
    - A hand is short only from a discard until it is refilled. It is over its size only once
      a card that can draw has come into play.
    - A hero's items differ and are on the ladder, unless it has lost one and not yet replaced it.
    - Nothing is used while it cools down, and nothing that is once a round happens twice.
    - No marked hero is chosen, and no ultimate is learned before its round.
    - Somebody can act until the game ends, which it does by the last round.
    - The events alone give each hero's life, maximum life, mana, items, abilities, statuses,
      counters, cooldowns and mark, even after its defeat.

    The numbers are those of the game's house rules.
    """

    def __init__(self, game: dr.Game) -> None:
        require_type("game", game, dr.Game)
        self._game, self._rules, self._catalog = game, game.house_rules, game.catalog
        self._start()

    def _start(self) -> None:
        """Take the position on trust, since the events that led to it are not followed."""
        view, self._last = self._game.view(None), self._game._log
        self._round, self._phase = view.round, view.phase
        self._heroes = {hero.slot: _Hero.of(hero) for hero in view.heroes}
        #: What has happened in this round, of all that may happen only once in it.
        self._done: set[tuple[object, ...]] = set()
        #: With more than two slots, a loss can leave its mark on a full set of items too.
        self._is_mended = self._rules.item_slots <= 2
        full = (0, self._rules.item_slots) if self._is_mended else (0,)
        self._lost_an_item = {hero.slot for hero in view.heroes if len(hero.items) not in full}
        self._hands = list(view.hand_sizes)
        #: For each player who may be short of runes, the round whose step 5 must refill the hand.
        self._refill_due = {
            player: self._next_refill()
            for player, held in enumerate(view.hand_sizes)
            if view.heroes and held < min(self._rules.hand_size, len(view.decks[player]))
        }
        #: The ids of the cards that have been in play, and the statuses that no event brought.
        self._cards = {card for hero in view.heroes for card in hero.learned + hero.items}
        self._statuses = [
            *self._rules.passives,
            *[x.status for y in view.heroes for x in y.statuses],
        ]

    def check(self) -> None:
        """Check the game as it is now, and every event since the last check.

        Raises:
            AssertionError: An invariant is broken. The message says which.
        """
        game = self._game
        if self._last not in backwards(game._log):  # What was checked has been undone.
            self._start()
        events, self._last = game.events(None, self._last.total), game._log
        for event in events:
            self._follow_choice(event)
            self._follow_cards(event)
            self._follow_hero(event)
        views = game.view(0), game.view(1)
        for player, view in enumerate(views):
            self._check_runes(view, player)
            _check_turn(view)
        for hero in views[0].heroes:
            self._check_hero(hero)

    def _check_runes(self, view: dr.View, player: int) -> None:
        deck, discards, held = view.decks[player], view.discards[player], view.hand_sizes[player]
        sizes, seen = (held, view.deck_sizes[player], len(discards)), (view.hand or ()) + discards
        _require(min(sizes) >= 0 and sum(sizes) == len(deck), "no rune is made or lost", sizes)
        _require(view.hand is None or len(view.hand) == held, "a hand has its size", view.hand)
        _require(Counter(seen) <= Counter(deck), "every rune is from the deck list", seen, deck)
        if view.heroes and view.outcome is None and held < min(self._rules.hand_size, len(deck)):
            has_passed = view.phase not in (*_BEFORE_RUNES, dr.Phase.RUNE)
            is_due = view.round + has_passed > self._refill_due.get(player, 0)
            _require(not is_due, "a player draws back to a full hand", held)
        _require(held == self._hands[player], "the events give each hand's size", self._hands)

    def _check_hero(self, hero: dr.HeroView) -> None:
        if hero.alive:
            _require(0 < hero.life <= hero.max_life, "life is from 1 to its maximum", hero)
        else:
            _require(not hero.life and not hero.statuses, "defeat takes life and statuses", hero)
        stats = hero.mana, hero.attack, hero.defense, hero.magic_attack, hero.magic_defense
        _require(min(stats) >= 0, "no stat is below 0", hero)
        if self._rules.printed_mana == "cap":
            _require(
                hero.mana <= self._catalog.heroes[hero.card].stats.mana, "mana is capped", hero
            )
        _require(len(set(hero.items)) == len(hero.items), "a hero's items differ", hero)
        tiers = [self._catalog.items[item].tier for item in hero.items]
        try:
            next_tier(tiers, after_loss=hero.slot in self._lost_an_item, house_rules=self._rules)
        except ValueError:
            _require(False, "a hero's items are on the ladder", hero)
        shown = _Hero.of(hero)
        _require(len(shown.statuses) == len(hero.statuses), "equal statuses do not stack", hero)
        for held in hero.statuses:
            _require(not held.end or held.end.round >= self._game.round, "statuses run out", held)
        followed = self._heroes.get(hero.slot)
        _require(followed == shown, "the events and the view agree", followed, shown)

    def _follow_choice(self, event: dr.Event) -> None:
        """Check what a player did against the limits of a round."""
        match event:
            case dr.RoundStarted():
                _require(event.round == self._round + 1, "rounds count up", event)
                self._round, self._phase, self._done = event.round, dr.Phase.PASSIVES, set()
                for hero in self._heroes.values():
                    hero.marked = False
                    hero.cooldowns = {x: n for x, n in hero.cooldowns.items() if n > event.round}
            case dr.PhaseStarted():
                self._phase = event.phase
            case dr.RunePlayed():
                self._once(event, event.player)
                self._choose(event, event.player, event.target)
            case dr.ItemUsed():
                self._once(event, event.hero, event.item)
                self._activate(event, event.item)
            case dr.AbilityCast():
                self._once(event, event.hero)
                self._activate(event, event.ability)
            case dr.Fizzled() if not self._rules.failed_roll_cools_down:
                self._heroes[event.hero].cooldowns.pop(event.source, None)
            case dr.Attacked():
                if event.source is None:
                    self._once(event, event.by)
                self._living(event, event.by)
            case dr.ItemEquipped():
                self._once(event, event.hero)
            case dr.AbilityLearned(source=None):
                self._once(event, event.hero)
                ultimate = self._catalog.heroes[self._heroes[event.hero].card].ultimate
                early = event.ability == ultimate.id and self._round < self._rules.ultimate_round
                _require(not early, "the ultimate waits for its round", event)

    def _once(self, event: dr.Event, *who: object) -> None:
        key = (type(event), *who)
        _require(key not in self._done, "this happens once a round", event)
        self._done.add(key)

    def _living(self, event: dr.Event, slot: dr.Slot) -> _Hero:
        hero = self._heroes[slot]
        _require(hero.alive, "a defeated hero neither acts nor is affected", event)
        return hero

    def _activate(self, event: dr.ItemUsed | dr.AbilityCast, card: str) -> None:
        hero = self._living(event, event.hero)
        _require(card in hero.items + hero.learned, "a hero uses only its own cards", event)
        _require(card not in hero.cooldowns, "nothing is used while it cools down", event)
        hero.cooldowns[card] = self._round + self._rules.cooldown
        self._choose(event, event.hero.player, event.target)

    def _choose(self, event: dr.Event, player: int, target: dr.Slot | None) -> None:
        if target is None:
            return
        hero = self._living(event, target)
        literal = self._rules.target_limit == "literal"
        if target.player != player or (literal and not isinstance(event, dr.AbilityCast)):
            _require(not hero.marked, "a hero is marked once a round", event)
            hero.marked = True

    def _follow_cards(self, event: dr.Event) -> None:
        """Note the cards that come into play, and follow the size of each hand (rule 5)."""
        match event:
            case dr.AbilityLearned(ability=x) | dr.Recast(ability=x) | dr.ItemEquipped(item=x):
                self._cards.add(x)
            case dr.Corrected():
                self._cards.update(event.items or (), event.learned or ())
                self._statuses += [held.status for held in event.statuses or ()]
            case dr.StatusApplied() if event.status.source == "referee":
                self._statuses.append(event.status.status)
            case dr.RunePlayed():
                _require(self._hands[event.player], "a rune is played from a hand", event)
                self._cards.add(event.rune)
                self._hands[event.player] -= 1
                self._refill_due.pop(event.player, None)
            case dr.RuneDiscarded():
                self._hands[event.player] -= 1
                self._refill_due[event.player] = self._next_refill()
            case dr.RuneDrawn():
                self._hands[event.player] += 1
                is_allowed = self._hands[event.player] <= self._rules.hand_size or self._can_draw()
                _require(is_allowed, "only a card draws past a full hand", event, self._hands)

    def _next_refill(self) -> int:
        """Give the round of the next step 5 that is sure to end after what has just happened."""
        return self._round + (self._phase not in _BEFORE_RUNES)

    def _can_draw(self) -> bool:
        """Tell whether anything that has been in play draws, as a pack's own class always may."""
        words = fx.walk([*self._statuses, *[self._catalog.cards[card] for card in self._cards]])
        return any(type(x.expanded()) in (fx.Draw, *self._catalog.effects.values()) for x in words)

    def _follow_hero(self, event: dr.Event) -> None:
        if isinstance(event, dr.HeroRevealed):
            self._heroes[event.hero] = _Hero(event.card, event.life, event.life, event.mana)
        slot = getattr(event, "hero", None)
        if slot is None or isinstance(event, dr.DieRolled):
            return
        # A hero's passives and statuses go with its defeat, and its maximum life may then change.
        is_fitting = isinstance(event, dr.MaxLifeChanged) and not event.life
        hero = self._heroes[slot] if is_fitting else self._living(event, slot)
        match event:
            case dr.Damaged() | dr.Healed() | dr.LifeChanged():
                hero.life += -event.amount if isinstance(event, dr.Damaged) else event.amount
                is_sound = event.amount >= 0 or isinstance(event, dr.LifeChanged)
                _require(is_sound and hero.life == event.life, "life adds up", event)
            case dr.LifeCapped() | dr.Rescued():
                hero.life = event.life
            case dr.MaxLifeChanged():
                hero.life, hero.max_life = event.life, event.max_life
            case dr.ManaChanged():
                hero.mana += event.amount
                _require(0 <= hero.mana == event.mana, "mana adds up", event)
            case dr.AbilityLearned():
                hero.learned += (event.ability,)
            case dr.AbilityLost():
                hero.learned = tuple(each for each in hero.learned if each != event.ability)
            case dr.ItemEquipped():
                hero.hold([*[item for item in hero.items if item != event.replacing], event.item])
                self._lost_an_item -= {slot} if self._is_mended else set()
            case dr.ItemLost():
                _require(event.item in hero.items, "only an item that is held is lost", event)
                hero.hold([item for item in hero.items if item != event.item])
                self._lost_an_item.add(slot)
            case dr.CooldownStarted():
                hero.cooldowns[event.card] = self._round + self._rules.cooldown
            case dr.CooldownReset():
                hero.cooldowns.pop(event.card, None)
            case dr.ValueChanged():
                values = {**hero.values, event.name: event.value}
                hero.values = {name: x for name, x in values.items() if x is not None}
            case dr.StatusApplied():
                hero.statuses |= _keyed([event.status])
            case dr.StatusEnded(status=held):
                ended = hero.statuses.pop((held.source, held.status), None)
                _require(ended, "a status ends only if it was there", event)
            case dr.Defeated():
                _require(hero.life <= 0, "a hero falls only at 0 life or less", event, hero)
                hero.alive, hero.life, hero.statuses = False, 0, {}
            case dr.Corrected():
                self._correct(hero, event)

    def _correct(self, hero: _Hero, event: dr.Corrected) -> None:
        if event.items is not None:
            hero.hold(event.items)
            self._lost_an_item.add(event.hero)
        for name in ("life", "mana", "learned", "marked", "cooldowns", "values"):
            if (value := getattr(event, name)) is not None:
                setattr(hero, name, dict(value) if isinstance(value, Mapping) else value)
        hero.statuses = hero.statuses if event.statuses is None else _keyed(event.statuses)


def _check_turn(view: dr.View) -> None:
    actions, over = view.legal_actions, view.outcome is not None
    _require(
        over == (view.phase is dr.Phase.OVER) == (not view.to_act),
        "somebody is to act until the game is over",
        *(view.outcome, view.phase, view.to_act),
    )
    _require(
        bool(actions) == (view.player in view.to_act),
        "a player has actions exactly when they are to act",
        *(view.player, view.to_act, actions),
    )
    _require(len(set(actions)) == len(actions), "no action is listed twice", actions)
    _require(view.round <= view.house_rules.max_rounds, "the game ends in time", view.round)
    if view.heroes and not over:
        standing = {hero.slot.player for hero in view.heroes if hero.alive}
        _require(len(standing) == 2, "the game ends when a team has fallen", view.heroes)
