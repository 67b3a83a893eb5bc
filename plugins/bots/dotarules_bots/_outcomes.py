"""What an action is worth, from the events that the engine says it would cause."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Final

import attrs

import dotarules as dr

from ._board import Board, Way
from ._values import held_value, profile_of, rescued_life

#: Events that name a card and change nothing themselves.
_IDLE: Final = (
    dr.Altered,
    dr.Attacked,
    dr.Cancelled,
    dr.Defeated,
    dr.DieRolled,
    dr.Evaded,
    dr.Fizzled,
    dr.Recast,
    dr.Resisted,
)
_WEIGHED: Final = (
    dr.StatusApplied,
    dr.StatusEnded,
    dr.Damaged,
    dr.CooldownReset,
    dr.CooldownStarted,
    dr.AbilityLearned,
    dr.AbilityLost,
    dr.ItemLost,
)


def card_and_way(action: dr.Cast | dr.UseItem | dr.PlayRune) -> tuple[str, Way]:
    side = None if action.target is None else action.target.player ^ action.player
    if isinstance(action, dr.PlayRune):
        return action.rune, (None, side)
    return action.ability if isinstance(action, dr.Cast) else action.item, (action.mode, side)


def heroes_reached(branches: Sequence[dr.Branch]) -> list[dr.Slot]:
    events: list[Any] = [event for branch in branches for event in branch.events]
    return [event.hero for event in events if hasattr(event, "hero")]


def expected_gain(board: Board, branches: Iterable[dr.Branch], player: int, card: str) -> float:
    """Give what a player gains, on average, by an action with a card."""
    value = 0.0
    for branch in branches:
        chance = branch.probability
        value += chance.numerator / chance.denominator * gain(board, branch.events, player, card)
    return value


def gain(board: Board, events: Sequence[Any], player: int, card: str) -> float:
    """Give what a player gains by some events. Those of a kind that is new count too."""
    lives: dict[dr.Slot, float] = {}
    manas: dict[dr.Slot, int] = {}
    applied, others = {}, []
    for event in events:
        has_life, has_mana, has_source = _fields(event.__class__)
        if has_life:
            rescued = type(event) is dr.Rescued
            lives[event.hero] = rescued_life(board.hero(event.hero)) if rescued else event.life
        if has_mana:
            manas[event.hero] = event.mana
        if type(event) is dr.StatusApplied:
            # If a card applies one status twice, the second takes the place of the first.
            applied[event.hero, event.status.source, id(event.status.status)] = event
        elif (has_source and not has_life and not has_mana) or _is_absorbed(event):
            others.append(event)

    value = 0.0
    for slot, life in lives.items():
        hero = board.hero(slot)
        change = board.worth(hero, life) - board.worth(hero, hero.life)
        value += change if slot.player == player else -change
    for slot, mana in manas.items():
        hero = board.hero(slot)
        change = board.mana_change(hero, mana - hero.mana)
        value += change if slot.player == player else -change
    for event in (*applied.values(), *others):
        value += _other_gain(board, event, player, card, lives)
    return value


@cache
def _fields(kind: type) -> tuple[bool, bool, bool]:
    """Tell whether events of a class give a hero's life, its mana, and a card that caused them."""
    names = attrs.fields_dict(kind).keys()
    caused = "source" in names and kind not in _IDLE
    return {"hero", "life"} <= names, {"hero", "mana"} <= names, caused


def _is_absorbed(event: dr.Event) -> bool:
    return type(event) is dr.Damaged and event.absorbed > 0


def _other_gain(
    board: Board, event: Any, player: int, card: str, lives: dict[dr.Slot, float]
) -> float:
    if not isinstance(event, _WEIGHED):
        # A counter, or a kind that is new: trust that a card is meant to help its player.
        return 0.5 * board.nominal if event.source == card else 0.0
    hero = board.hero(event.hero)
    if lives.get(hero.slot, hero.life) <= 0:
        return 0.0
    match event:
        case dr.StatusApplied(status=held):
            value = held_value(board, held, hero)
            value -= overlap(board, held, hero, held.player == hero.slot.player, value)
        case dr.StatusEnded(status=held):
            # One that ends by its own card's doing is spent, and its work is counted already.
            value = 0.0 if event.source == held.source else -held_value(board, held, hero)
        case dr.Damaged():
            value = -0.5 * event.absorbed * board.weight(hero)
        case dr.CooldownReset():
            value = 0.7 * board.nominal
        case dr.CooldownStarted():
            value = -0.7 * board.nominal
        case dr.AbilityLearned():
            value = 3 * board.nominal
        case dr.AbilityLost() | dr.ItemLost():
            value = -2 * board.nominal
    return value if hero.slot.player == player else -value


def overlap(
    board: Board, new: dr.ActiveStatus, hero: dr.HeroView, friendly: bool, worth: float
) -> float:
    """Value what a hero has already of a status that it is given again (rule 9.2)."""
    for held in hero.statuses:
        if held.source == new.source:
            is_same = held.status == new.status
        else:  # A second stun adds nothing, however its card writes it.
            profile = board.profile(new.status, friendly, new.until)
            is_same = bool(profile.blocks) and profile_of(board, held, hero) == profile
        if is_same:
            return min(held_value(board, held, hero), worth, key=abs)
    return 0.0
