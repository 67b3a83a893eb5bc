"""What holds in every game, whatever its cards. It is worked out from views and events alone."""

from __future__ import annotations

from collections import Counter

import attrs
from attrs import Factory, define

from .._game.game import Game
from .._model import events as ev
from .._model.checks import require_type
from .._model.roles import ActiveStatus, Status
from .._model.values import Event, Phase, Slot
from .._model.views import HeroView, View
from ..effects import Discard, Draw, LoseItem
from ..rules import COOLDOWN, HAND_SIZE, ULTIMATE_ROUND, next_tier


def _require(holds: object, rule: str, *seen: object) -> None:
    # Not ``assert``, which ``python -O`` would drop.
    if not holds:
        raise AssertionError(f"{rule}, but found {', '.join(map(repr, seen))}")


@define
class _Sheet:
    """A hero as a client would keep it. The fields are named as in a ``HeroView``."""

    card: str
    life: int
    max_life: int
    mana: int
    alive: bool = True
    marked: bool = False
    learned: list[str] = Factory(list)
    items: list[str] = Factory(list)
    statuses: dict[tuple[str, Status], ActiveStatus] = Factory(dict)
    cooldowns: dict[str, int] = Factory(dict)

    @classmethod
    def of(cls, hero: HeroView) -> _Sheet:
        statuses = {(held.source, held.status): _untallied(held) for held in hero.statuses}
        return cls(
            hero.card,
            hero.life,
            # No event follows the stats of the defeated.
            hero.max_life if hero.alive else 0,
            hero.mana,
            hero.alive,
            hero.marked,
            list(hero.learned),
            list(hero.items),
            statuses,
            dict(hero.cooldowns),
        )


def _untallied(held: ActiveStatus) -> ActiveStatus:
    """Drop the one thing about a status that no event reports."""
    return attrs.evolve(held, tally=0) if held.tally else held


class Invariants:
    """Watches a game from where it now stands. After an undo, make a new one.

    - Life, mana and stats are in bounds. A defeated hero has no life or statuses, and does not act.
    - Hand, deck and discards add up to the deck list.
    - A hero's items differ and are on the ladder.
    - Nothing is used while it cools down, and nothing that is once a round happens twice.
    - No marked hero is chosen, and no ultimate is learned before round 4.
    - Somebody can act until the game ends, which it does by the last round.
    - The events alone give each hero's life, mana, items, abilities, statuses, cooldowns and mark.
    """

    def __init__(self, game: Game) -> None:
        require_type("game", game, Game)
        self._game = game
        self._read = len(game.events(None))
        self._round = game.round
        self._sheets = {hero.slot: _Sheet.of(hero) for hero in game.view(None).heroes}
        self._hands = list(game.view(None).hand_sizes)
        self._done_this_round: set[tuple[object, ...]] = set()

    def check(self) -> None:
        """Check the game as it is now, and every event since the last check.

        Raises:
            AssertionError: An invariant is broken. The message says which.
        """
        game = self._game
        events = game.events(None, self._read)
        self._read += len(events)
        for event in events:
            self._follow_choice(event)
            self._follow_change(event)
        views = game.view(0), game.view(1)
        for player, view in enumerate(views):
            _check_runes(
                view, player, not (game.catalog._may_use(Draw) or game.catalog._may_use(Discard))
            )
            _check_turn(view)
        _require(
            tuple(self._hands) == views[0].hand_sizes,
            "the events give each hand's size",
            self._hands,
        )
        for hero in views[0].heroes:
            self._check_hero(hero)

    def _check_hero(self, hero: HeroView) -> None:
        game = self._game
        if hero.alive:
            _require(0 < hero.life <= hero.max_life, "life is from 1 to its maximum", hero)
        else:
            _require(not hero.life and not hero.statuses, "defeat takes life and statuses", hero)
        stats = hero.mana, hero.attack, hero.defense, hero.magic_attack, hero.magic_defense
        _require(min(stats) >= 0, "no stat is below 0", hero)
        if game.house_rules.printed_mana == "cap":
            _require(hero.mana <= game.catalog.heroes[hero.card].stats.mana, "mana is capped", hero)
        _require(len(set(hero.items)) == len(hero.items), "a hero's items differ", hero)
        try:
            tiers = [game.catalog.items[item].tier for item in hero.items]
            next_tier(tiers, after_loss=game.catalog._may_use(LoseItem))
        except ValueError:
            _require(False, "a hero's items are on the ladder", hero)
        shown = _Sheet.of(hero)
        _require(len(shown.statuses) == len(hero.statuses), "equal statuses do not stack", hero)
        for held in hero.statuses:
            _require(not held.end or held.end.round >= game.round, "statuses run out", held)
        followed = self._sheets.get(hero.slot)
        _require(followed == shown, "the events and the view agree", followed, shown)

    def _follow_choice(self, event: Event) -> None:
        """Check what a player did against the limits of a round."""
        match event:
            case ev.RoundStarted():
                _require(event.round == self._round + 1, "rounds count up", event)
                self._round = event.round
                self._done_this_round.clear()
                for sheet in self._sheets.values():
                    sheet.marked = False
                    sheet.cooldowns = {x: n for x, n in sheet.cooldowns.items() if n > event.round}
            case ev.RunePlayed():
                self._once(event, event.player)
                self._choose(event, event.player, event.target)
            case ev.ItemUsed():
                self._once(event, event.hero, event.item)
                self._activate(event, event.item, self._living(event, event.hero).items)
                self._choose(event, event.hero.player, event.target)
            case ev.AbilityCast():
                self._once(event, event.hero)
                self._activate(event, event.ability, self._living(event, event.hero).learned)
                self._choose(event, event.hero.player, event.target)
            case ev.Fizzled() if not self._game.house_rules.failed_roll_cools_down:
                self._sheets[event.hero].cooldowns.pop(event.source, None)
            case ev.Attacked():
                if event.source is None:
                    self._once(event, event.by)
                self._living(event, event.by)
                self._living(event, event.hero)
            case ev.ItemEquipped():
                self._once(event, event.hero)
            case ev.AbilityLearned(source=None):
                self._once(event, event.hero)
                ultimate = self._game.catalog.heroes[self._sheets[event.hero].card].ultimate
                early = event.ability == ultimate.id and self._round < ULTIMATE_ROUND
                _require(not early, "the ultimate waits for round 4", event)

    def _once(self, event: Event, *who: object) -> None:
        deed = (type(event), *who)
        _require(deed not in self._done_this_round, "this happens once a round", event)
        self._done_this_round.add(deed)

    def _living(self, event: Event, slot: Slot) -> _Sheet:
        sheet = self._sheets[slot]
        _require(sheet.alive, "a defeated hero neither acts nor is affected", event)
        return sheet

    def _activate(self, event: ev.ItemUsed | ev.AbilityCast, card: str, own: list[str]) -> None:
        cooldowns = self._sheets[event.hero].cooldowns
        _require(card in own, "a hero uses only its own cards", event)
        _require(card not in cooldowns, "nothing is used in two rounds running", event)
        cooldowns[card] = self._round + COOLDOWN

    def _choose(self, event: Event, player: int, target: Slot | None) -> None:
        if target is None:
            return
        sheet = self._living(event, target)
        literal = self._game.house_rules.target_limit == "literal"
        if target.player != player or (literal and not isinstance(event, ev.AbilityCast)):
            _require(not sheet.marked, "a hero is marked once a round", event)
            sheet.marked = True

    def _follow_change(self, event: Event) -> None:
        if isinstance(event, ev.HeroRevealed):
            self._sheets[event.hero] = _Sheet(event.card, event.life, event.life, event.mana)
        if isinstance(event, ev.RuneDrawn | ev.RunePlayed | ev.RuneDiscarded):
            self._hands[event.player] += 1 if isinstance(event, ev.RuneDrawn) else -1
        slot = getattr(event, "hero", None)
        if slot is None or isinstance(event, ev.DieRolled):
            return
        sheet = self._living(event, slot)
        match event:
            case ev.Damaged() | ev.Healed():
                sheet.life += event.amount if isinstance(event, ev.Healed) else -event.amount
                _require(event.amount >= 0 and sheet.life == event.life, "life adds up", event)
            case ev.LifeChanged():
                sheet.life += event.amount
                _require(sheet.life == event.life, "life adds up", event)
            case ev.ItemLost():
                _require(event.item in sheet.items, "only an item that is held is lost", event)
                sheet.items.remove(event.item)
                sheet.cooldowns.pop(event.item, None)
            case ev.CooldownStarted():
                sheet.cooldowns[event.card] = self._round + COOLDOWN
            case ev.LifeCapped() | ev.Rescued():
                sheet.life = event.life
            case ev.MaxLifeChanged():
                sheet.life, sheet.max_life = event.life, event.max_life
            case ev.ManaChanged():
                sheet.mana += event.amount
                _require(0 <= sheet.mana == event.mana, "mana adds up", event)
            case ev.AbilityLearned():
                sheet.learned.append(event.ability)
            case ev.AbilityLost():
                sheet.learned = [each for each in sheet.learned if each != event.ability]
            case ev.ItemEquipped():
                kept = [item for item in sheet.items if item != event.replacing]
                sheet.items = sorted([*kept, event.item])
                sheet.cooldowns.pop(event.replacing or "", None)
            case ev.CooldownReset():
                sheet.cooldowns.pop(event.card, None)
            case ev.StatusApplied(status=held):
                sheet.statuses[held.source, held.status] = _untallied(held)
            case ev.StatusEnded(status=held):
                ended = sheet.statuses.pop((held.source, held.status), None)
                _require(ended, "a status ends only if it was there", event)
            case ev.Defeated():
                _require(sheet.life <= 0, "a hero falls only at 0 life or less", event, sheet)
                sheet.alive, sheet.life, sheet.max_life, sheet.statuses = False, 0, 0, {}


def _check_runes(view: View, player: int, always_three: bool) -> None:
    deck, discards, held = view.decks[player], view.discards[player], view.hand_sizes[player]
    sizes = held, view.deck_sizes[player], len(discards)
    _require(min(sizes) >= 0 and sum(sizes) == len(deck), "no rune is made or lost", sizes, deck)
    _require(view.hand is None or len(view.hand) == held, "a hand has its size", view.hand, held)
    seen = (view.hand or ()) + discards
    _require(Counter(seen) <= Counter(deck), "every rune is from the deck list", seen, deck)
    if always_three and view.round and view.outcome is None:
        _require(held == min(HAND_SIZE, len(deck)), "a player draws back to three", held)


def _check_turn(view: View) -> None:
    actions, over = view.legal_actions, view.outcome is not None
    _require(
        over == (view.phase is Phase.OVER) == (not view.to_act),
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
