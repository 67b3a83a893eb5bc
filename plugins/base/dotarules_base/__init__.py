"""The base pack. Dota's names are Valve's; the numbers and the Spanish names are ours.

Two habits keep a game from locking: whatever disables, hides or protects a hero lasts one round
and comes from a card that cools down, and a friendly item active chooses nobody.
"""

import dotarules as dr

from . import agility, intelligence, items, runes, strength


@dr.hookimpl
def dotarules_heroes() -> list[dr.Hero]:
    return [*strength.HEROES, *agility.HEROES, *intelligence.HEROES]


@dr.hookimpl
def dotarules_items() -> list[dr.Item]:
    return items.ITEMS


@dr.hookimpl
def dotarules_runes() -> list[dr.Rune]:
    return runes.RUNES


@dr.hookimpl
def dotarules_keywords() -> list[dr.Keyword]:
    return [items.CHARGES]
