"""What is written and drawn on each kind of card."""

from __future__ import annotations

import math
import zlib
from collections.abc import Sequence
from typing import TypeAlias

from attrs import frozen

import dotarules as dr
from dotarules import rules

from .._pictures import Picture, Pictures
from .._words import Words
from .keywords import has_reminder, is_counter, keywords_of, title_of
from .paragraphs import Paragraph, by_modes

Printable: TypeAlias = dr.Hero | dr.Item | dr.Rune


@frozen(kw_only=True)
class Face:
    """One card as it is drawn.

    Attributes:
        style: Chooses its colour: an attribute, ``tier1`` to ``tier3``, ``rune`` or ``reminder``.
        kind: The line under its name.
        reminders: What its keywords mean. Once it is fitted, only those that have room.
        id: The id of its card, if it has one.
        stats: Labels and numbers.
        picture: Its own picture, which fills the room that the text leaves.
        emblem: The points of an SVG polygon, to draw if it has no picture.
        pack: Its pack's name.
        size: Its text's size on paper, in millimetres, once it is fitted.
        name_size: Likewise for its name.
        is_crowded: Whether the text leaves so little room that the picture goes beside the name.
        runs_on: Whether its text takes several cards.
    """

    name: str
    style: str
    kind: str
    paragraphs: tuple[Paragraph, ...]
    reminders: tuple[Paragraph, ...] = ()
    id: str = ""
    stats: tuple[tuple[str, int], ...] = ()
    picture: Picture | None = None
    emblem: str = ""
    pack: str = ""
    size: float | None = None
    name_size: float | None = None
    is_crowded: bool = False
    runs_on: bool = False


@frozen
class Artist:
    """Lays out the cards of a catalog. All their rules text is the engine's."""

    catalog: dr.Catalog
    words: Words
    pictures: Pictures

    def faces(self, card: Printable) -> list[Face]:
        """Give a card's face, and after a hero's, one for each of its spare abilities."""
        words = self.words
        if isinstance(card, dr.Item):
            return [self._face(card, f"tier{card.tier}", kind_of(card, words))]
        if isinstance(card, dr.Rune):
            return [self._face(card, "rune", words.say("Rune, {n} in each deck", n=card.copies))]
        spare = words.say("Spare ability of {hero}", hero=words.name(card))
        return [
            self._face(card, card.attribute, kind_of(card, words)),
            *(self._face(each, card.attribute, spare) for each in card.spare),
        ]

    def keyword(self, keyword: dr.Keyword) -> Face:
        """Give the face that explains a keyword in a gallery."""
        say = self.words.say
        if is_counter(keyword):
            style, kind = "reminder", say("Counter")
        elif keyword.harmful:
            style, kind = "harm", say("Harmful keyword")
        else:
            style, kind = "boon", say("Keyword")
        return Face(
            id=keyword.id,
            name=title_of(keyword, self.words),
            style=f"keyword dotarules-{style}",
            kind=kind,
            paragraphs=(Paragraph("", self.words.rules(keyword, self.catalog)),),
            pack=self.words.pack(keyword.id.partition(":")[0]),
        )

    def _face(self, card: dr.Card, style: str, kind: str) -> Face:
        words, catalog = self.words, self.catalog
        keywords = keywords_of(card, catalog, words)
        terms = tuple(
            name for each in keywords for name in (words.name(each), each.singular_in(words.lang))
        )
        if isinstance(card, dr.Hero):
            paragraphs = self._abilities(card, terms)
        else:
            text = words.rules(card, catalog)
            if isinstance(card, dr.Item):
                # The line under the name already gives the tier.
                text = text.removeprefix(words.say("Tier {tier}.", tier=card.tier)).strip()
            paragraphs = list(by_modes(Paragraph("", text, terms=terms), card, catalog, words))
        return Face(
            id=card.id,
            name=words.name(card),
            style=style,
            kind=kind,
            paragraphs=(*paragraphs, *self._flavor(card)),
            reminders=tuple(
                Paragraph(title_of(each, words), words.rules(each, catalog), is_reminder=True)
                for each in keywords
                if has_reminder(each, words)
            ),
            stats=_stats(card.stats, words) if isinstance(card, dr.Hero) else (),
            picture=self.pictures.of(card),
            emblem="" if isinstance(card, dr.Hero) else _star(card.id),
            pack=words.pack(card.id.partition(":")[0]),
        )

    def _abilities(self, hero: dr.Hero, terms: tuple[str, ...]) -> list[Paragraph]:
        words = self.words
        paragraphs: list[Paragraph] = []
        for ability in (*hero.abilities, hero.ultimate):
            name = words.name(ability)
            if ability is hero.ultimate:
                name = words.say("{name} (ultimate)", name=name)
            text, picture = words.rules(ability, self.catalog), self.pictures.of(ability)
            whole = Paragraph(name, text, picture=picture, id=ability.id, terms=terms)
            paragraphs += [*by_modes(whole, ability, self.catalog, words), *self._flavor(ability)]
        return paragraphs

    def _flavor(self, card: dr.Card) -> list[Paragraph]:
        flavor = card.flavor_in(self.words.lang)
        return [Paragraph("", flavor, is_flavor=True)] if flavor else []


def kind_of(card: Printable, words: Words) -> str:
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


def house_rules_card(sentences: Sequence[str], words: Words) -> Face:
    return Face(
        name=words.say("House rules"),
        style="reminder",
        kind=words.say("Reminder"),
        paragraphs=tuple(Paragraph("", sentence) for sentence in sentences),
    )


def keywords_card(reminders: Sequence[Paragraph], words: Words) -> Face:
    return Face(
        name=words.say("Keywords"),
        style="reminder",
        kind=words.say("Reminder"),
        paragraphs=tuple(Paragraph(each.heading, each.text) for each in reminders),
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
