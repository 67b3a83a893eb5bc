"""Finding the cards that can lock a game, by playing each one alone, as often as it can be used.

Nothing here reads a card's effects. It watches what is legal and whose life falls, so it can judge
any word, a pack's own classes included.
"""

import random
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import product
from typing import Final, NamedTuple, TypeAlias

import dotarules as dr

from .. import effects as fx
from .._model.errors import Message
from .._model.limits import MAX_PRINTED
from .._model.walking import references
from ..rules import ULTIMATE_ROUND
from ._cards import hero_of, with_cards
from ._scenario import Placed, Scenario


class _Denial(Enum):
    """What a card can deny to its opponent. The first three befall enemies, the rest allies."""

    ITEMS = auto()
    CASTS = auto()
    ATTACKS = auto()
    BEING_CHOSEN = auto()
    HURT_BY_MAGIC = auto()
    HURT_BY_ATTACKS = auto()
    DEFEAT = auto()


_Denied: TypeAlias = set[tuple[_Denial, dr.Slot]]
#: The states that a card may keep a hero in for ever.
_LOCKS: Final = {
    Message("disabled"): {_Denial.ITEMS, _Denial.CASTS, _Denial.ATTACKS},
    Message("invisible"): {_Denial.BEING_CHOSEN},
    Message("immune"): {_Denial.HURT_BY_MAGIC, _Denial.HURT_BY_ATTACKS, _Denial.DEFEAT},
}

_ALLIES, _ENEMIES = Scenario.allies, Scenario.enemies
_HOLDER, _VICTIM, _MORTAL = _ALLIES[0], _ENEMIES[0], _ENEMIES[2]
_CHOSEN: Final[dict[object, list[dr.Slot]]] = {
    dr.Target.ENEMY: [_VICTIM],
    dr.Target.ALLY: [_HOLDER],
    dr.Target.OTHER_ALLY: [_ALLIES[1]],
    dr.Target.ANY: [_VICTIM, _HOLDER],
}

_PACK: Final = "dotarules-locks"
_BOLT, _WAVE, _IDLE, _DOOM = (f"{_PACK}:strength/{x}" for x in ("bolt", "wave", "idle", "doom"))
_UNDYING, _WAND, _BOMB = (f"{_PACK}:{x}" for x in ("agility/undying", "wand", "bomb"))
#: Each test is made by an item and by a spell, since a status of one round that a hero gives itself
#: can cover the same step in two rounds (rule 9.1).
_MAGIC: Final = (_WAND, _WAVE)
_DEADLY: Final = {dr.Phase.ITEMS: _BOMB, dr.Phase.ABILITIES: _DOOM}
_TEAMS: Final = (dr.Target.ALL_ALLIES, dr.Target.ALL_ENEMIES)
#: Marks by the holder's own items must not look like invisibility.
_RULES: Final = dr.HouseRules(target_limit="hostile")
#: Rounds in which a lock may be set up, and rounds for which it must then hold.
_OPENING, _WATCHED = 3, 20
#: The damage of a hit, unless a team of the catalog's heroes deals more.
_LEAST_DAMAGE: Final = 30


def locks(catalog: dr.Catalog, card: dr.Card) -> list[str]:
    """List the states in which an ability, an item or a rune can keep a hero for ever."""
    denied: _Denied = set()
    for choice, dying in product(_choices(card), (False, True)):
        # If the card's own code fails, whole games report it, with a seed that repeats it.
        with suppress(dr.PackError):
            # Luck may have to set a lock up, but then it must hold with high dice and with low.
            for opening in (1, 6):
                high = _GameAlone(catalog, card, _Plan(choice, dying, opening, later_face=6))
                lasting = high.lasting_denials()
                if lasting and high.rolled:
                    low = _GameAlone(catalog, card, _Plan(choice, dying, opening, later_face=1))
                    lasting &= low.lasting_denials()
                denied |= lasting
                if not high.rolled:
                    break
    return [state for state, kinds in _LOCKS.items() if any(kind in kinds for kind, _ in denied)]


def is_erratic(catalog: dr.Catalog, card: dr.Card) -> bool:
    """Tell whether a card, played alone, uses the random module or gives two different games."""

    def course() -> object:
        game = _GameAlone(catalog, card, _Plan(_choices(card)[0], False, 1, 1))
        return game.lasting_denials(), game.scenario.game.events(None), random.getstate()

    try:
        return course() != course()
    except dr.PackError:
        return True


def _choices(card: dr.Card) -> list[tuple[str | None, dr.Slot | None]]:
    """List the ways to try a card: each of its modes, on each sort of hero that it can choose."""
    uses = getattr(getattr(card, "active", card), "uses", None) or {None: card}
    aims = {mode: getattr(use, "target", None) for mode, use in uses.items()}
    return [(mode, slot) for mode, aim in aims.items() for slot in _CHOSEN.get(aim, [None])]


class _Plan(NamedTuple):
    """How a card is tried.

    Attributes:
        choice: The mode and the hero to choose, if the card has such choices.
        dying: Whether the heroes stay at 1 life, but for one that falls, or have plenty.
        opening_face: What every die shows in the opening rounds.
        later_face: What every die shows from then on.
    """

    choice: tuple[str | None, dr.Slot | None]
    dying: bool
    opening_face: int
    later_face: int


class _GameAlone:
    """A game in which player 0 has nothing but one card, and player 1 tests it.

    Attributes:
        rolled: Whether any die but the attack die has been rolled.
    """

    def __init__(self, catalog: dr.Catalog, card: dr.Card, plan: _Plan) -> None:
        self.rolled = False
        self._card, self._plan, self._face = card, plan, plan.opening_face
        self._holders = [_HOLDER]
        active = getattr(card, "active", None)
        if active and active.uses[plan.choice[0]].target in _TEAMS:
            # Items never run out, so two holders can take turns to cover a whole team.
            self._holders.append(_ALLIES[1])
        self.scenario = Scenario(
            catalog._remembered(_PACK, lambda: _with_opponents(catalog)),
            [self._placed(slot) for slot in _ALLIES],
            [self._placed(slot) for slot in _ENEMIES],
            round=ULTIMATE_ROUND + 1,
            decks=([card.id] * isinstance(card, dr.Rune), []),
            house_rules=_RULES,
        )

    def lasting_denials(self) -> _Denied:
        """Play on, and give what was denied in every round after the opening."""
        # Nobody can count on drawing a rune again, so it is played only in the first round.
        for number in range(_OPENING):
            self._round(with_rune=number == 0)
        self._face = self._plan.later_face
        denied = self._round(with_deadly_hits=not self._plan.dying)
        for _ in range(_WATCHED - 1):
            if not denied:
                break
            denied &= self._round(with_deadly_hits=_Denial.DEFEAT in dict(denied))
        return denied

    def _placed(self, slot: dr.Slot) -> Placed:
        card, dying = self._card, self._plan.dying
        learned = [_UNDYING] * (dying and slot != _MORTAL)
        hero, life = f"{_PACK}:{slot.attribute}", 1 if dying else None
        if slot in _ENEMIES:
            learned += [_BOLT, _WAVE, _IDLE, _DOOM]
            return Placed(hero, life=life, learned=learned, items=[_WAND, _BOMB])
        if slot not in self._holders:
            return Placed(hero, life=life, learned=learned)
        learned += [_BOLT, *[card.id] * isinstance(card, dr.Ability)]
        # With no mana to spare, a card that costs more than it earns soon leaves a gap.
        mana = card.cost if isinstance(card, dr.Ability) else 0
        items = [card.id] * isinstance(card, dr.Item)
        return Placed(hero, life=life, mana=mana, learned=learned, items=items)

    def _round(self, *, with_rune: bool = False, with_deadly_hits: bool = False) -> _Denied:
        """Play one round, and give what the enemies were denied in it."""
        scenario = self.scenario
        if scenario.game.phase in (dr.Phase.LEARN, dr.Phase.EQUIP):
            scenario.skip_to(dr.Phase.RUNE)
        game = scenario.game
        this_round, seen = game.round, _Round()
        resting = set() if with_rune else {dr.Phase.RUNE}
        while game.round == this_round and game.outcome is None:
            player = game.to_act[0]
            options = game.legal_actions(player)
            if player == 0:
                action = dr.Pass(0) if game.phase in resting else self._holders_action(options)
                if isinstance(action, dr.UseItem):
                    resting.add(dr.Phase.ITEMS)  # A second holder waits for the next round.
                self._apply(game, action)
                continue
            if with_deadly_hits and game.phase in _DEADLY and game.phase not in seen.survivors:
                seen.survivors[game.phase] = self._survivors(game.copy())
            seen.note_options(options)
            action = _enemys_action(options)
            lives = {hero.slot: hero.life for hero in game._state.heroes}
            seen.note_hit(action, lives, self._apply(game, action))
        return seen.denied(game) if game.outcome is None else set()

    def _holders_action(self, options: Sequence[dr.Action]) -> dr.Action:
        """Use the card, or else cast a bolt, and attack: all that its triggers might wait for."""

        def rank(action: dr.Action) -> int:
            if isinstance(action, dr.Attack) and action.hero == _HOLDER:
                kills = self._plan.dying and action.target == _MORTAL
                return 3 if kills else 1 + (action.target == _VICTIM)
            if not isinstance(action, dr.Cast | dr.UseItem | dr.PlayRune):
                return 0
            wishes = {(self._card.id, *self._plan.choice): 2, (_BOLT, None, _VICTIM): 1}
            return wishes.get((card_of(action), getattr(action, "mode", None), action.target), -1)

        return max(options, key=rank)

    def _survivors(self, game: dr.Game) -> set[dr.Slot]:
        """Give the allies that outlive two or more deadly hits in this step."""
        phase, hits = game.phase, 0
        while game.phase is phase:
            deadly = [x for x in game.legal_actions(1) if card_of(x) == _DEADLY[phase]]
            if not deadly:
                break
            self._apply(game, deadly[0])
            hits += 1
        alive = {hero.slot for hero in game.view(None).heroes if hero.alive}
        return alive.intersection(_ALLIES) if hits > 1 else set()

    def _apply(self, game: dr.Game, action: dr.Action) -> tuple[dr.Event, ...]:
        rolls: list[int] = []
        while True:
            try:
                events = game.apply(action, rolls)
            except dr.NeedsRoll:
                rolls.append(self._face)
            else:
                purposes = {event.purpose for event in events if isinstance(event, dr.DieRolled)}
                self.rolled = self.rolled or bool(purposes - {dr.RollPurpose.ATTACK})
                return events


def _enemys_action(options: Sequence[dr.Action]) -> dr.Action:
    """Send one bolt at the holder, hit its whole team with magic, and attack the hero opposite."""

    def rank(action: dr.Action) -> int:
        if isinstance(action, dr.Attack):
            return 1 + (action.hero.attribute is action.target.attribute)
        if isinstance(action, dr.Cast) and (action.hero, action.target) == (_MORTAL, _HOLDER):
            return 2
        return 1 if card_of(action) in _MAGIC else 0 if isinstance(action, dr.Pass) else -1

    return max(options, key=rank)


def card_of(action: dr.Action) -> str:
    """Give the card that an action picks, learns, equips or uses, or nothing."""
    return next((card for _, card, _ in references(action)), "")


class _Round:
    """What the enemies could do in one round, and what came of it."""

    def __init__(self) -> None:
        self.survivors: dict[dr.Phase, set[dr.Slot]] = {}
        self._tried: _Denied = set()
        self._managed: _Denied = set()

    def note_options(self, options: Sequence[dr.Action]) -> None:
        for action in options:
            if isinstance(action, dr.UseItem):
                self._managed.add((_Denial.ITEMS, action.hero))
            elif isinstance(action, dr.Cast | dr.Attack):
                kind = _Denial.CASTS if isinstance(action, dr.Cast) else _Denial.ATTACKS
                self._managed.add((kind, action.hero))
                if action.target is not None:
                    self._managed.add((_Denial.BEING_CHOSEN, action.target))

    def note_hit(
        self, action: dr.Action, lives: dict[dr.Slot, int], events: Sequence[dr.Event]
    ) -> None:
        if isinstance(action, dr.Attack):
            kind, aimed_at = _Denial.HURT_BY_ATTACKS, [action.target]
        elif card_of(action) in _MAGIC:
            kind, aimed_at = _Denial.HURT_BY_MAGIC, list(_ALLIES)
        else:
            return
        self._tried.update((kind, hero) for hero in aimed_at)
        for event in events:
            hero, life = getattr(event, "hero", None), getattr(event, "life", None)
            if hero in aimed_at and life is not None and life < lives[hero]:
                self._managed.add((kind, hero))

    def denied(self, game: dr.Game) -> _Denied:
        alive = [hero for hero in game.view(None).heroes if hero.alive]
        allies = [hero.slot for hero in alive if hero.slot in _ALLIES]
        tried = set(self._tried)
        if self.survivors:
            tried |= {(_Denial.DEFEAT, hero) for hero in set.intersection(*self.survivors.values())}
        hidden = {(_Denial.BEING_CHOSEN, hero) for hero in allies} - self._managed
        anyone_casts = any(kind is _Denial.CASTS for kind, _ in self._managed)
        if anyone_casts:
            tried |= hidden
        for hero in alive:
            if hero.slot in _ENEMIES:
                # To lose an item or an ability, or to see nobody to attack, is not to be disabled.
                expected = {
                    _Denial.ITEMS: _WAND in hero.items,
                    _Denial.CASTS: _IDLE in hero.learned,
                    _Denial.ATTACKS: len(hidden) < len(allies) or not anyone_casts,
                }
                tried |= {(kind, hero.slot) for kind, due in expected.items() if due}
        living = {hero.slot for hero in alive}
        return {(kind, hero) for kind, hero in tried - self._managed if hero in living}


def _with_opponents(catalog: dr.Catalog) -> dr.Catalog:
    """Add the cards that test a lock. Their spells and their items are free, and always ready."""
    attacks = [3 * hero.stats.attack for hero in catalog.heroes.values()]
    damage = min(max([_LEAST_DAMAGE, *attacks]), MAX_PRINTED // 1_000)
    magic, deadly = fx.Damage(damage), fx.Damage(MAX_PRINTED, dr.DamageKind.PURE)

    def again(card: str) -> fx.Effect:
        return fx.To(fx.Who.SELF, [fx.Refresh(card)])

    def spell(card: str, target: dr.Target, effect: fx.Effect) -> dr.Ability:
        return dr.Ability(id=card, name="Spell", target=target, effects=[effect, again(card)])

    def item(card: str, effect: fx.Effect) -> dr.Item:
        use = dr.Active(target=dr.Target.ALL_ENEMIES, effects=[effect, again(card)])
        return dr.Item(id=card, name="Item", tier=1, active=use)

    abilities = {
        dr.Attribute.STRENGTH: [
            spell("bolt", dr.Target.ENEMY, fx.Damage(1)),
            spell("wave", dr.Target.ALL_ENEMIES, magic),
            spell("idle", dr.Target.SELF, fx.Heal(0)),
            spell("doom", dr.Target.ALL_ENEMIES, deadly),
        ],
        dr.Attribute.AGILITY: [
            dr.Ability(id="undying", name="Passive", passives=[fx.CheatDeath(once=False)])
        ],
    }
    stats = dr.Stats(life=300 * damage, attack=damage)
    heroes = [hero_of(x, "Opponent", stats, *abilities.get(x, ())) for x in dr.Attribute]
    return with_cards(catalog, _PACK, [*heroes, item("wand", magic), item("bomb", deadly)])
