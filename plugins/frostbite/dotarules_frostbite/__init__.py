"""Frostbite, an expansion. Dota's names are Valve's; the numbers and the Spanish names are ours."""

import dotarules as dr
from dotarules import effects as fx

from .heroes import HEROES
from .items import ITEMS
from .mechanics import Blizzard, Endure, Execute, Harvest, Pierce, ResetOnKill, Steal, Wounds
from .runes import RUNES


@dr.hookimpl
def dotarules_heroes() -> list[dr.Hero]:
    return HEROES


@dr.hookimpl
def dotarules_items() -> list[dr.Item]:
    return ITEMS


@dr.hookimpl
def dotarules_runes() -> list[dr.Rune]:
    return RUNES


@dr.hookimpl
def dotarules_effects() -> list[type[fx.Effect] | type[fx.Status]]:
    return [Blizzard, Endure, Execute, Harvest, Pierce, ResetOnKill, Steal, Wounds]
