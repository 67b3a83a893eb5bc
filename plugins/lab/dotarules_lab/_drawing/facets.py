"""The groups that a gallery's filters put a card in."""

from __future__ import annotations

from collections.abc import Iterator

import dotarules as dr
from dotarules import effects as fx

from .._words import Words
from .faces import Artist
from .keywords import has_reminder, keywords_of


def menus(words: Words) -> dict[str, str]:
    """Give each filter's label, by its name in a page's address."""
    say = words.say
    return {
        "kind": say("Kind of card"),
        "pack": say("Pack"),
        "attribute": say("Attribute"),
        "tier": say("Tier"),
        "does": say("What it does"),
        "status": say("Status"),
        "keyword": say("Keyword"),
    }


def facets(card: dr.Card | dr.Keyword, artist: Artist) -> dict[str, dict[str, str]]:
    """Give, for each filter, the label of each choice under which a face is shown.

    A choice's key is the same in every language. An ability is a spare one, with its own face.
    """
    words, catalog = artist.words, artist.catalog
    pack = card.id.partition(":")[0]
    found = {"kind": dict([_kind(card, words)]), "pack": {pack: words.pack(pack)}}
    if isinstance(card, dr.Keyword):
        return found | {"keyword": {card.id: words.name(card)}}
    if hero := catalog.heroes.get(card.id.partition("/")[0]):
        found["attribute"] = {hero.attribute.value: words.describe(hero.attribute)}
    given = list(_given((*card.abilities, card.ultimate) if isinstance(card, dr.Hero) else card))
    found["does"] = dict(use for word in given for use in _uses_of(word, words))
    if isinstance(card, dr.Item):
        found["tier"] = {str(card.tier): str(card.tier)}
        if card.bonus != dr.Bonus():
            found["does"]["bonuses"] = words.say("Bonuses and penalties")
    kinds = {kind for word in given if isinstance(word, fx.Status) for kind in word.status_kinds()}
    found["status"] = {kind.value: x for kind, x in _statuses(words).items() if kind in kinds}
    keywords = keywords_of(card, catalog, words)
    found["keyword"] = {each.id: words.name(each) for each in keywords if has_reminder(each, words)}
    return found


def _kind(card: dr.Card | dr.Keyword, words: Words) -> tuple[str, str]:
    match card:
        case dr.Hero():
            return "hero", words.say("Hero")
        case dr.Ability():
            return "spare", words.say("Spare ability")
        case dr.Item():
            return "item", words.say("Item")
        case dr.Rune():
            return "rune", words.say("Rune")
    return "keyword", words.say("Keyword")


def _statuses(words: Words) -> dict[fx.Kind, str]:
    say = words.say
    return {
        fx.Kind.STUNS: say("Stunned"),
        fx.Kind.SILENCES: say("Silenced"),
        fx.Kind.MUTES: say("No items"),
        fx.Kind.DISARMS: say("Disarmed"),
        fx.Kind.TAUNTS: say("Taunted"),
        fx.Kind.POISONS: say("Hurt each round"),
        fx.Kind.INVISIBILITY: say("Invisible"),
        fx.Kind.EVASION: say("Evasion"),
        fx.Kind.SHIELDS: say("Shield"),
    }


def _given(cards: object) -> Iterator[fx.Word]:
    # A condition may name a status, which the card does not thereby give.
    for word in fx.walk(cards, skip=fx.Condition):
        meant = word.expanded()
        yield from [word] if meant is word else fx.walk(meant, skip=fx.Condition)


def _uses_of(word: fx.Word, words: Words) -> Iterator[tuple[str, str]]:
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
        yield "damage", say("Damage")
    if isinstance(word, fx.Heal) or (isinstance(word, fx.Gain) and stat is fx.Stat.LIFE):
        yield "healing", say("Healing")
    if fx.Kind.DISABLES in kinds:
        yield "disables", say("Disables")
    if (
        isinstance(word, fx.Dispel)
        or fx.Kind.INVISIBILITY in kinds
        or overrides("evade", "absorb", "rescue", "cancels_card", "kinds_refused")
        or changes.get(fx.Stat.DAMAGE_TAKEN) in (fx.Change.LOWER, fx.Change.POSTPONE)
    ):
        yield "protection", say("Protection")
    if stat is fx.Stat.MANA:
        yield "mana", say("Mana")
    if overrides("adds"):
        yield "bonuses", say("Bonuses and penalties")
    if overrides("aura"):
        yield "auras", say("Auras")
    if overrides("each_round"):
        yield "each_round", say("Each round")
    if isinstance(word, fx.ByHand):
        yield "by_hand", say("Resolved by hand")
