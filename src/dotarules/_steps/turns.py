"""The steps in which the players take turns to use cards: runes, items and abilities."""

from functools import lru_cache
from typing import Any

from .._engine import report, runes
from .._engine.cards import knows, start_cooldown
from .._engine.context import card_context
from .._engine.damage import COST, change_mana, cost_of
from .._engine.dispatch import emit
from .._engine.table import HeroState, State
from .._model.actions import Action, Cast, PlayRune, Refusal, RefusalCode, UseItem
from .._model.cards import Ability, Active, Item
from .._model.events import Fizzled
from .._model.values import Phase, RollPurpose, Slot, Target
from .._model.words import Block
from .step import PASS, TurnStep, unknown
from .targets import mark, open_targets, target_refusal

# Looking a member up on its enum is slow, and these are given for most cards at most decisions.
_ALREADY_ACTED, _DISABLED = RefusalCode.ALREADY_ACTED, RefusalCode.DISABLED
_NOT_ACTIVATABLE, _ON_COOLDOWN = RefusalCode.NOT_ACTIVATABLE, RefusalCode.ON_COOLDOWN
_NOT_ENOUGH_MANA, _CASTS, _ITEMS = RefusalCode.NOT_ENOUGH_MANA, Block.CASTS, Block.ITEMS
_BAD_TARGET, _OTHER_ALLY = RefusalCode.BAD_TARGET, Target.OTHER_ALLY


@lru_cache(maxsize=16384)
def _ways(
    kind: Any, who: object, card: str, targets: tuple[Slot | None, ...], *mode: str | None
) -> tuple[Action, ...]:
    return tuple([kind(who, card, target, *mode) for target in targets])


def actor_obstacle(hero: HeroState, acted: bool, block: Block) -> RefusalCode | None:
    """Judge a living hero (rule 9.3)."""
    return _ALREADY_ACTED if acted else _DISABLED if block in hero.hooks else None


def actor_refusal(action: Action, hero: HeroState, acted: bool, block: Block) -> Refusal | None:
    code = actor_obstacle(hero, acted, block) if hero.alive else RefusalCode.HERO_DEFEATED
    if code is RefusalCode.DISABLED:
        return Refusal(code, action, hero.hooks[block][0].source)
    return Refusal(code, action) if code else None


def _card_refusal(code: RefusalCode, action: Action, hero: HeroState, card: str) -> Refusal:
    ready = hero.cooldowns[card] if code is _ON_COOLDOWN else None
    return Refusal(code, action, card, ready)


def _use_refusal(
    state: State, action: Cast | UseItem, card: str, usable: Ability | Active
) -> Refusal | None:
    if action.mode not in usable.uses:
        return Refusal(RefusalCode.BAD_MODE, action, card)
    target = usable.uses[action.mode].target
    return target_refusal(state, action, card, target, action.target, type(action) is Cast)


def _activate(
    state: State, hero: HeroState, card: str, usable: Ability | Active, action: Cast | UseItem
) -> None:
    """Rules 3.3, 3.4 and 4.5."""
    chosen, mode = action.target, action.mode
    casting = (hero, usable, mode, chosen) if type(usable) is Ability else None
    ctx = card_context(state, card, hero.player, hero.slot, chosen, hero if casting else None)
    works = usable.chance == 6 or ctx.chance(usable.chance, RollPurpose.ACTIVATION)
    if works or state.setup.house_rules.failed_roll_cools_down:
        start_cooldown(state, hero, card)
    if not works:
        emit(state, Fizzled(hero.slot, card))
        return
    if casting:
        hero.last_cast = card
    if ctx.resolve(usable.uses[mode], chosen, casting):
        state.cast = casting


class RuneStep(TurnStep[PlayRune]):
    """Step 5 (rule 5)."""

    phase = Phase.RUNE
    action = PlayRune

    def ask(self, state: State) -> bool:
        # The draw comes here and not in ``perform``, so that odds stop short of it.
        if state.played is not None:
            runes.draw_up(state, state.played)
            state.played = None
        if TurnStep.ask(self, state):
            return True
        for player in (state.starter, 1 - state.starter):  # Rule 5.3.
            if state.runes[player].hand_size < state.setup.house_rules.hand_size:
                runes.draw_up(state, player)
        return False

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        cards, playable = state.setup.catalog._runes, runes.playable(state, player)
        options: tuple[Action, ...] = ()
        targets: dict[Target, tuple[Slot | None, ...]] = {}
        previous = None
        for rune in playable:
            if rune != previous:
                target, previous = cards[rune].target, rune
                if target not in targets:
                    targets[target] = open_targets(state, player, target, False)
                options += _ways(PlayRune, player, rune, targets[target])
        # Rule 2.5: asked even with nothing to play, or being skipped would give the hand away.
        return options + PASS[player] if playable else ()

    def refusal(self, state: State, action: PlayRune) -> Refusal | None:
        cards, rune = state.setup.catalog._runes, action.rune
        if rune not in cards:
            return unknown(action, rune, cards)
        if rune not in runes.playable(state, action.player):
            return Refusal(RefusalCode.NOT_IN_HAND, action, rune)
        return target_refusal(state, action, rune, cards[rune].target, action.target, False)

    def perform(self, state: State, action: PlayRune) -> None:
        player, card = action.player, state.setup.catalog._runes[action.rune]
        runes.take_out(state, player, card.id)
        state.done[player], state.played = True, player
        mark(state, player, action.target, False)
        emit(state, report.rune_played(player, card.id, action.target))
        ctx = card_context(state, card.id, player, None, action.target, None)
        ctx.resolve(card, action.target)
        runes.discard(state, player, card.id)


def _use_obstacle(hero: HeroState, item: Item) -> RefusalCode | None:
    if item.active is None:
        return _NOT_ACTIVATABLE
    if item.id in hero.cooldowns:
        return _ON_COOLDOWN
    return None


class Items(TurnStep[UseItem]):
    """Step 6 (rule 4.5)."""

    phase = Phase.ITEMS
    action = UseItem

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        for hero in state.teams[player]:
            for item in hero.items:
                if item.active is not None and not (
                    _use_obstacle(hero, item) or actor_obstacle(hero, item.id in hero.used, _ITEMS)
                ):
                    for mode, use in item.active.uses.items():
                        targets = open_targets(state, player, use.target, False, hero.slot)
                        options += _ways(UseItem, hero.slot, item.id, targets, mode)
        return options + PASS[player] if options else ()

    def obstacles(self, state: State, player: int) -> set[RefusalCode]:
        return {
            actor_obstacle(hero, False, _ITEMS) or _use_obstacle(hero, item) or _BAD_TARGET
            for hero in state.teams[player]
            for item in hero.items
            if item.active is not None
        }

    def refusal(self, state: State, action: UseItem) -> Refusal | None:
        cards, hero = state.setup.catalog._items, state.heroes[action.hero._index]
        if action.item not in cards:
            return unknown(action, action.item, cards)
        item = cards[action.item]
        if refusal := actor_refusal(action, hero, item.id in hero.used, _ITEMS):
            return refusal
        if item not in hero.items:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, item.id)
        if code := _use_obstacle(hero, item):
            return _card_refusal(code, action, hero, item.id)
        assert item.active is not None
        return _use_refusal(state, action, item.id, item.active)

    def perform(self, state: State, action: UseItem) -> None:
        hero, item = state.heroes[action.hero._index], state.setup.catalog._items[action.item]
        assert item.active is not None
        hero.acted, hero.used = True, hero.used + (item.id,)
        mark(state, hero.player, action.target, False)
        emit(state, report.item_used(hero.slot, item.id, action.target, action.mode))
        _activate(state, hero, item.id, item.active, action)


def _cast_obstacle(state: State, hero: HeroState, card: Ability) -> RefusalCode | None:
    """Judge an ability that can be cast."""
    if card.id in hero.cooldowns:
        return _ON_COOLDOWN
    if (cost_of(state, hero, card) if COST in hero.hooks else card.cost) > hero.mana:
        return _NOT_ENOUGH_MANA
    return None


class Abilities(TurnStep[Cast]):
    """Step 7 (rule 3)."""

    phase = Phase.ABILITIES
    action = Cast

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        targets: dict[Target | None, tuple[Slot | None, ...]] = {}
        for hero in state.teams[player]:
            if actor_obstacle(hero, hero.acted, _CASTS) is None:
                for card in hero.learned:
                    if card.uses and _cast_obstacle(state, hero, card) is None:
                        for mode, use in card.uses.items():
                            if (whom := use.target) not in targets or whom is _OTHER_ALLY:
                                targets[whom] = open_targets(state, player, whom, True, hero.slot)
                            options += _ways(Cast, hero.slot, card.id, targets[whom], mode)
        return options + PASS[player] if options else ()

    def obstacles(self, state: State, player: int) -> set[RefusalCode]:
        return {
            actor_obstacle(hero, False, _CASTS) or _cast_obstacle(state, hero, card) or _BAD_TARGET
            for hero in state.teams[player]
            for card in hero.learned
            if card.uses
        }

    def refusal(self, state: State, action: Cast) -> Refusal | None:
        cards, hero = state.setup.catalog._abilities, state.heroes[action.hero._index]
        if action.ability not in cards:
            return unknown(action, action.ability, cards)
        card = cards[action.ability]
        if refusal := actor_refusal(action, hero, hero.acted, _CASTS):
            return refusal
        if not knows(hero, card.id):
            return Refusal(RefusalCode.NOT_LEARNED, action, card.id)
        code = _cast_obstacle(state, hero, card) if card.uses else _NOT_ACTIVATABLE
        if code is _NOT_ENOUGH_MANA:
            return Refusal(code, action, card.id, cost_of(state, hero, card), hero.mana)
        if code is not None:
            return _card_refusal(code, action, hero, card.id)
        return _use_refusal(state, action, card.id, card)

    def perform(self, state: State, action: Cast) -> None:
        hero = state.heroes[action.hero._index]
        card = state.setup.catalog._abilities[action.ability]
        hero.acted = True
        mark(state, hero.player, action.target, True)
        emit(state, report.ability_cast(hero.slot, card.id, action.target, action.mode))
        change_mana(state, hero, -cost_of(state, hero, card), card.id, spent=True)
        _activate(state, hero, card.id, card, action)
