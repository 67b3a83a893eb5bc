"""The groups that a gallery's filters put a card in."""

from __future__ import annotations

from collections.abc import Iterator

import dotarules as dr
from dotarules import effects as fx

from .._words import Words
from .faces import Printable


def facets(card: Printable, words: Words) -> dict[str, list[str]]:
    """Give, for each filter's label, the choices under which the card is shown."""
    say = words.say
    return {
        say("Pack"): [card.id.partition(":")[0]],
        say("Attribute"): [words.describe(card.attribute)] if isinstance(card, dr.Hero) else [],
        say("Tier"): [str(card.tier)] if isinstance(card, dr.Item) else [],
        say("What it does"): sorted(set(_uses(card, words))),
    }


def _uses(card: Printable, words: Words) -> Iterator[str]:
    if isinstance(card, dr.Item) and card.bonus != dr.Bonus():
        yield words.say("Bonuses and penalties")
    # A condition may name a status, which the card does not thereby give.
    for printed in fx.walk(card, skip=fx.Condition):
        for word in fx.walk(printed.expanded(), skip=fx.Condition):
            yield from _uses_of(word, words)


def _uses_of(word: fx.Word, words: Words) -> Iterator[str]:
    """Go by a word's class, or by the methods that it overrides, as a pack's own status does."""

    def overrides(*methods: str) -> bool:
        return isinstance(word, fx.Status) and any(
            getattr(type(word), name) is not getattr(fx.Status, name) for name in methods
        )

    say = words.say
    stat = word.what if isinstance(word, fx.Gain | fx.Lose | fx.Set) else None
    kinds = word.status_kinds() if isinstance(word, fx.Status) else ()
    changes = word.stats_changed() if isinstance(word, fx.Status) else {}
    if isinstance(word, fx.Damage | fx.ExtraAttack) or overrides("deal"):
        yield say("Damage")
    if isinstance(word, fx.Heal) or (isinstance(word, fx.Gain) and stat is fx.Stat.LIFE):
        yield say("Healing")
    if fx.Kind.DISABLES in kinds:
        yield say("Disables")
    if (
        isinstance(word, fx.Dispel)
        or fx.Kind.INVISIBILITY in kinds
        or overrides("evade", "absorb", "rescue", "cancels_card", "kinds_refused")
        or changes.get(fx.Stat.DAMAGE_TAKEN) in (fx.Change.LOWER, fx.Change.POSTPONE)
    ):
        yield say("Protection")
    if stat is fx.Stat.MANA:
        yield say("Mana")
    if overrides("adds"):
        yield say("Bonuses and penalties")
    if overrides("aura"):
        yield say("Auras")
    if overrides("each_round"):
        yield say("Each round")
    if isinstance(word, fx.ByHand):
        yield say("Resolved by hand")
