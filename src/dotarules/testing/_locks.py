"""Finding the cards that can lock a game, by playing each one alone, as often as it can be used.

Nothing here reads a card's effects. It watches what is legal and whose life falls, so it can judge
any word, a pack's own classes included.
"""

import random
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import Any, Final, TypeAlias

import attrs

import dotarules as dr

from .. import effects as fx
from .._model.errors import Message
from .._model.limits import MAX_PRINTED
from .._model.walking import references
from ._cards import hero_of, with_cards
from ._scenario import Placed, Scenario

#: The states that a card may keep a hero in for ever, by what they deny to the enemies: a kind of
#: action, or to choose, hurt or defeat an ally.
_LOCKS: Final[dict[str, set[object]]] = {
    Message("disabled"): {dr.UseItem, dr.Cast, dr.Attack},
    Message("invisible"): {"choice"},
    Message("immune"): {"magic damage", "attack damage", "defeat"},
}
_Denied: TypeAlias = set[tuple[object, dr.Slot | None]]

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
                trial = _GameAlone(catalog, card, choice, dying, opening)
                lasting = trial.lasting_denials(6)
                if lasting and trial.rolled:
                    lasting &= _GameAlone(catalog, card, choice, dying, opening).lasting_denials(1)
                denied |= lasting
                if not trial.rolled:
                    break
    return [state for state, kinds in _LOCKS.items() if any(kind in kinds for kind, _ in denied)]


def is_erratic(catalog: dr.Catalog, card: dr.Card) -> bool:
    """Tell whether a card, played alone, uses the random module or gives two different games."""

    def course() -> object:
        game = _GameAlone(catalog, card, _choices(card)[0], False, 1)
        return game.lasting_denials(1), game.events, random.getstate()

    try:
        return course() != course()
    except dr.PackError:
        return True


def _choices(card: dr.Card) -> list[tuple[str | None, dr.Slot | None]]:
    """List the ways to try a card: each of its modes, on each sort of hero that it can choose."""
    uses = getattr(getattr(card, "active", card), "uses", None) or {None: card}
    aims = {mode: getattr(use, "target", None) for mode, use in uses.items()}
    return [(mode, slot) for mode, aim in aims.items() for slot in _CHOSEN.get(aim, [None])]


@attrs.define
class _GameAlone:
    """A game in which player 0 has nothing but one card, and player 1 tests it.

    Attributes:
        choice: The mode and the hero to choose, if the card has such choices.
        dying: Whether the heroes stay at 1 life, but for one that falls, or have plenty.
        face: What every die shows, at first in the opening rounds.
    """

    catalog: dr.Catalog
    card: dr.Card
    choice: tuple[str | None, dr.Slot | None]
    dying: bool
    face: int
    events: list[dr.Event] = attrs.Factory(list)

    @property
    def rolled(self) -> bool:
        """Whether any die but the attack die has been rolled."""
        return any(type(x) is dr.DieRolled and x.purpose != "attack" for x in self.events)

    def lasting_denials(self, later_face: int) -> _Denied:
        """Play, and give what was denied in every round after the opening."""
        scenario = Scenario(
            self.catalog._remembered(_PACK, lambda: _with_opponents(self.catalog)),
            map(self._placed, _ALLIES),
            map(self._placed, _ENEMIES),
            round=5,
            decks=([self.card.id] * isinstance(self.card, dr.Rune), []),
            # Marks by the holder's own items must not look like invisibility.
            house_rules=dr.HouseRules(target_limit="hostile"),
        )
        # Nobody can count on drawing a rune again, so it is played only in the first round.
        for number in range(_OPENING):
            self._round(scenario, with_rune=number == 0)
        self.face = later_face
        denied = self._round(scenario, is_deadly=not self.dying)
        for _ in range(_WATCHED - 1):
            denied = denied and denied & self._round(scenario, is_deadly="defeat" in dict(denied))
        return denied

    def _placed(self, slot: dr.Slot) -> Placed:
        card, learned = self.card, [_UNDYING] * (self.dying and slot != _MORTAL)
        hero, life = f"{_PACK}:{slot.attribute}", 1 if self.dying else None
        if slot in _ENEMIES:
            learned += [_BOLT, _WAVE, _IDLE, _DOOM]
            return Placed(hero, life=life, learned=learned, items=[_WAND, _BOMB])
        # Items never run out, so two holders can take turns to cover a whole team.
        active = getattr(card, "active", None)
        is_shared = active and active.uses[self.choice[0]].target in ("all_allies", "all_enemies")
        if slot not in _ALLIES[: 2 if is_shared else 1]:
            return Placed(hero, life=life, learned=learned)
        learned += [_BOLT, *[card.id] * isinstance(card, dr.Ability)]
        items = [card.id] * isinstance(card, dr.Item)
        # With no mana to spare, a card that costs more than it earns soon leaves a gap.
        return Placed(hero, life=life, mana=getattr(card, "cost", 0), learned=learned, items=items)

    def _round(self, scene: Scenario, with_rune: bool = False, is_deadly: bool = False) -> _Denied:
        """Play one round, and give what the enemies tried in it and never managed."""
        if scene.game.phase in (dr.Phase.LEARN, dr.Phase.EQUIP):
            scene.skip_to(dr.Phase.RUNE)
        game, tried, managed = scene.game, _Denied(), _Denied()
        this_round, survivors = game.round, dict[dr.Phase, set[dr.Slot]]()
        resting = set() if with_rune else {dr.Phase.RUNE}
        while game.round == this_round and game.outcome is None:
            options = game.legal_actions(player := game.to_act[0])
            if player == 0:
                action = dr.Pass(0) if game.phase in resting else max(options, key=self._wish)
                if isinstance(action, dr.UseItem):
                    resting.add(dr.Phase.ITEMS)  # A second holder waits for the next round.
                self._apply(game, action)
                continue
            if is_deadly and game.phase in _DEADLY and game.phase not in survivors:
                survivors[game.phase] = self._survivors(game.copy())
            managed |= {(type(x), getattr(x, "hero", None)) for x in options}
            managed |= {("choice", getattr(x, "target", None)) for x in options}
            hits = _hits(action := max(options, key=_enemys_wish))
            lives = {hero.slot: hero.life for hero in game._state.heroes}
            tried |= hits
            for event in self._apply(game, action):
                hero, life = getattr(event, "hero", None), getattr(event, "life", None)
                managed |= {
                    x for x in hits if x[1] == hero and life is not None and life < lives[x[1]]
                }
        tried |= {("defeat", x) for x in _ALLIES if {x in y for y in survivors.values()} == {True}}
        return _denied(game, tried, managed) if game.outcome is None else set()

    def _wish(self, action: dr.Action) -> int:
        """Use the card, or else cast a bolt, and attack: all that its triggers might wait for."""
        if isinstance(action, dr.Attack) and action.hero == _HOLDER:
            return 3 if self.dying and action.target == _MORTAL else 1 + (action.target == _VICTIM)
        if not isinstance(action, dr.Cast | dr.UseItem | dr.PlayRune):
            return 0
        wishes = {(self.card.id, *self.choice): 2, (_BOLT, None, _VICTIM): 1}
        return wishes.get((card_of(action), getattr(action, "mode", None), action.target), -1)

    def _survivors(self, game: dr.Game) -> set[dr.Slot]:
        """Give the allies that outlive two or more deadly hits in this step."""
        card, hits = _DEADLY[phase := game.phase], 0
        while game.phase is phase and (
            ways := [x for x in game.legal_actions(1) if card_of(x) == card]
        ):
            self._apply(game, ways[0])
            hits += 1
        return {hero.slot for hero in game._state.teams[0] if hits > 1}

    def _apply(self, game: dr.Game, action: dr.Action) -> Sequence[dr.Event]:
        dice = 0
        while True:
            with suppress(dr.NeedsRoll):
                self.events += (events := game.apply(action, [self.face] * dice))
                return events
            dice += 1


def _enemys_wish(action: dr.Action) -> int:
    """Send one bolt at the holder, hit its whole team with magic, and attack the hero opposite."""
    if isinstance(action, dr.Attack):
        return 1 + (action.hero.attribute is action.target.attribute)
    if isinstance(action, dr.Cast) and (action.hero, action.target) == (_MORTAL, _HOLDER):
        return 2
    return 1 if card_of(action) in _MAGIC else 0 if isinstance(action, dr.Pass) else -1


def _hits(action: dr.Action) -> set[tuple[str, dr.Slot]]:
    if isinstance(action, dr.Attack):
        return {("attack damage", action.target)}
    return {("magic damage", hero) for hero in _ALLIES if card_of(action) in _MAGIC}


def _denied(game: dr.Game, tried: _Denied, managed: _Denied) -> _Denied:
    allies, enemies = game._state.teams
    hidden = {("choice", hero.slot) for hero in allies} - managed
    anyone_casts = dr.Cast in dict(managed)
    for hero in enemies:
        # To lose an item or an ability, or to see nobody to attack, is not to be disabled.
        expected = {
            dr.UseItem: _WAND in [item.id for item in hero.items],
            dr.Cast: _IDLE in [ability.id for ability in hero.learned],
            dr.Attack: len(hidden) < len(allies) or not anyone_casts,
        }
        tried = tried | {(kind, hero.slot) for kind, is_due in expected.items() if is_due}
    denied = (tried | hidden if anyone_casts else tried) - managed
    return {(kind, slot) for kind, slot in denied if slot in [x.slot for x in allies + enemies]}


def card_of(deed: dr.Action | dr.Event) -> str:
    """Give the card that an action or an event picks, learns, equips or uses, or nothing."""
    return next((card for _, card, _ in references(deed)), "")


def _with_opponents(catalog: dr.Catalog) -> dr.Catalog:
    """Add the cards that test a lock. Their spells and their items are free, and always ready."""
    attacks = [3 * hero.stats.attack for hero in catalog.heroes.values()]
    damage = min(max([_LEAST_DAMAGE, *attacks]), MAX_PRINTED // 1_000)
    magic, deadly = fx.Damage(damage), fx.Damage(MAX_PRINTED, dr.DamageKind.PURE)

    def use(card: str, target: dr.Target, effect: fx.Effect) -> dict[str, Any]:
        return {"target": target, "effects": [effect, fx.To(fx.Who.SELF, [fx.Refresh(card)])]}

    spells = [
        ("bolt", dr.Target.ENEMY, fx.Damage(1)),
        ("wave", dr.Target.ALL_ENEMIES, magic),
        ("idle", dr.Target.SELF, fx.Heal(0)),
        ("doom", dr.Target.ALL_ENEMIES, deadly),
    ]
    abilities = {
        "strength": [dr.Ability(id=spell[0], name="Spell", **use(*spell)) for spell in spells],
        "agility": [dr.Ability(id="undying", name="Undying", passives=[fx.CheatDeath(once=False)])],
    }
    items = [
        dr.Item(id=x, name="Item", tier=1, active=dr.Active(**use(x, dr.Target.ALL_ENEMIES, hit)))
        for x, hit in [("wand", magic), ("bomb", deadly)]
    ]
    stats = dr.Stats(life=300 * damage, attack=damage)
    heroes = [hero_of(x, "Opponent", stats, *abilities.get(x, ())) for x in dr.Attribute]
    return with_cards(catalog, _PACK, [*heroes, *items])
