"""What is written and drawn on each kind of card."""

from __future__ import annotations

import math
import zlib

from attrs import frozen

import dotarules as dr
from dotarules import rules

from .._words import Words


@frozen
class Paragraph:
    """Rules text, perhaps under an ability's name."""

    heading: str
    text: str


@frozen(kw_only=True)
class Face:
    """One card as it is drawn.

    Attributes:
        style: Chooses its colour: an attribute, ``tier1`` to ``tier3``, ``rune`` or ``reminder``.
        kind: The line under its name.
        stats: Labels and numbers.
        emblem: The points of an SVG polygon that fills the room that the text leaves.
        footer: Its pack.
        size: Its text's size on paper, in millimetres, once it is fitted.
        name_size: Likewise for its name.
    """

    name: str
    style: str
    kind: str
    paragraphs: tuple[Paragraph, ...]
    stats: tuple[tuple[str, int], ...] = ()
    emblem: str = ""
    footer: str = ""
    size: float | None = None
    name_size: float | None = None


def face_of(card: dr.Hero | dr.Item | dr.Rune, words: Words) -> Face:
    """Lay out a card. All its rules text is the engine's."""
    name, pack = words.name(card), card.id.partition(":")[0]
    if isinstance(card, dr.Hero):
        paragraphs = [Paragraph(words.name(each), words.describe(each)) for each in card.abilities]
        ultimate = words.say("{name} (ultimate)", name=words.name(card.ultimate))
        return Face(
            name=name,
            style=card.attribute,
            kind=kind_of(card, words),
            paragraphs=(*paragraphs, Paragraph(ultimate, words.describe(card.ultimate))),
            stats=_stats(card.stats, words),
            footer=pack,
        )
    text = words.describe(card)
    if isinstance(card, dr.Item):
        # The line under the name already gives the tier.
        text = text.removeprefix(words.say("Tier {tier}.", tier=card.tier)).strip()
    return Face(
        name=name,
        style=f"tier{card.tier}" if isinstance(card, dr.Item) else "rune",
        kind=kind_of(card, words),
        paragraphs=(Paragraph("", text),),
        emblem=_star(card.id),
        footer=pack,
    )


def kind_of(card: dr.Hero | dr.Item | dr.Rune, words: Words) -> str:
    """Name the group that a card belongs to."""
    if isinstance(card, dr.Hero):
        return words.say("{attribute} hero", attribute=words.describe(card.attribute))
    if isinstance(card, dr.Item):
        return words.say("Tier {tier} item", tier=card.tier)
    return words.say("Rune")


def reminder(words: Words) -> Face:
    """Lay out a card with the steps of the round and the attack die."""
    steps = [
        Paragraph("", f"{number}. {words.describe(phase)}")
        for number, phase in enumerate(rules.ROUND_PHASES, 1)
    ]
    bonuses = ", ".join(f"+{rules.die_bonus(face)}" for face in range(1, 7))
    die = Paragraph(words.say("Attack die, faces 1 to 6"), bonuses)
    return Face(
        name=words.say("The round"),
        style="reminder",
        kind=words.say("Reminder"),
        paragraphs=(*steps, die),
    )


def _stats(stats: dr.Stats, words: Words) -> tuple[tuple[str, int], ...]:
    say = words.say
    return (
        (say("Life"), stats.life),
        (say("Attack"), stats.attack),
        (say("Defense"), stats.defense),
        (say("Mana"), stats.mana),
        (say("Magic atk."), stats.magic_attack),
        (say("Magic def."), stats.magic_defense),
    )


def _star(card_id: str) -> str:
    """Draw a star from an id, so that cards are told apart across a table without any art."""
    seed = zlib.crc32(card_id.encode())
    points, inner, middle = 3 + seed % 6, 10 + seed // 6 % 22, 22 + seed // 132 % 24
    radii = (48, inner, middle, inner) * points
    angles = (math.tau * step / len(radii) for step in range(len(radii)))
    return " ".join(
        f"{50 + radius * math.sin(angle):.0f},{50 - radius * math.cos(angle):.0f}"
        for radius, angle in zip(radii, angles, strict=True)
    )
