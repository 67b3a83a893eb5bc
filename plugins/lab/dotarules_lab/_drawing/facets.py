"""The groups that a gallery's filters put a card in."""

from __future__ import annotations

from collections.abc import Iterator

import dotarules as dr
from dotarules import effects as fx

from .._parts import parts
from .._words import Words
from .faces import Printable

_HARM = (fx.Damage, fx.Deal, fx.ScaledDamage, fx.ExtraAttack, fx.Cleave, fx.Reflect)
_HEALING = (fx.Heal, fx.Restore, fx.Lifesteal)
_PROTECTION = (fx.Dispel, fx.ImmuneTo, fx.Cancel, fx.Invisible)


def facets(card: Printable, words: Words) -> dict[str, list[str]]:
    """Give, for each filter's label, the choices under which the card is shown."""
    say = words.say
    return {
        say("Pack"): [card.id.partition(":")[0]],
        say("Attribute"): [words.describe(card.attribute)] if isinstance(card, dr.Hero) else [],
        say("Tier"): [str(card.tier)] if isinstance(card, dr.Item) else [],
        say("What it does"): sorted({deed for part in parts(card) for deed in _deeds(part, words)}),
    }


def _deeds(part: object, words: Words) -> Iterator[str]:
    """Go by a word's class, or by the methods that it overrides, as a pack's own status does."""

    def overrides(*methods: str) -> bool:
        return isinstance(part, fx.Status) and any(
            getattr(type(part), name) is not getattr(fx.Status, name) for name in methods
        )

    say = words.say
    is_ours = ":" not in getattr(part, "tag", "")
    stat = part.what if isinstance(part, fx.Gain | fx.Lose | fx.Set) else None
    flow = part.what if isinstance(part, fx.Less | fx.More) else None
    if isinstance(part, (*_HARM, fx.Critical)) or (not is_ours and overrides("deal")):
        yield say("Damage")
    if isinstance(part, _HEALING) or (isinstance(part, fx.Gain) and stat is fx.Stat.LIFE):
        yield say("Healing")
    if isinstance(part, fx.Status) and set(part.blocks()) - {fx.Block.BEING_CHOSEN}:
        yield say("Disables")
    if (
        isinstance(part, _PROTECTION)
        or overrides("evade", "absorb", "rescue")
        or (isinstance(part, fx.Less) and flow is fx.Flow.DAMAGE_TAKEN)
    ):
        yield say("Protection")
    if isinstance(part, fx.GainMana | fx.BurnMana) or stat is fx.Stat.MANA:
        yield say("Mana")
    if isinstance(part, dr.Bonus) and part != dr.Bonus():
        yield say("Bonuses and penalties")
    if overrides("aura"):
        yield say("Auras")
    if isinstance(part, fx.EachRound):
        yield say("Each round")
    if isinstance(part, fx.ByHand):
        yield say("Resolved by hand")
