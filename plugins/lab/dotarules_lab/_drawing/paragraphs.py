"""A card's rules text, divided for the eye. The words themselves are all the engine's."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs
from attrs import frozen

import dotarules as dr

from .._pictures import Picture
from .._words import Words


@frozen
class Paragraph:
    """Rules text, perhaps under an ability's name and beside its picture, or flavour text.

    Attributes:
        is_mode: Whether it is one of the choices that the paragraph before it offers.
        is_reminder: Whether it explains the keyword in its heading.
        terms: The names of keywords, which are in bold wherever the text has them.
    """

    heading: str
    text: str
    is_flavor: bool = False
    picture: Picture | None = None
    id: str = ""
    is_mode: bool = False
    is_reminder: bool = False
    terms: tuple[str, ...] = ()

    @property
    def lead(self) -> str:
        """The heading with its punctuation."""
        return self.heading and self.heading + (":" if self.is_mode or self.is_reminder else ".")

    @property
    def runs(self) -> list[str]:
        """The text in pieces, which are plain and bold by turns."""
        if not self.terms:
            return [self.text]
        names = "|".join(map(re.escape, sorted(self.terms, key=len, reverse=True)))
        return re.split(rf"(?<!\w)((?:{names})(?: \d+)?)(?!\w)", self.text)


def by_modes(
    whole: Paragraph, card: dr.Card, catalog: dr.Catalog, words: Words
) -> Iterator[Paragraph]:
    """Give each mode a paragraph. Typed text that does not name the modes stays as one."""
    modes: tuple[dr.Mode, ...] = getattr(getattr(card, "active", card), "modes", ())
    text, after = whole.text, ""
    if modes and isinstance(card, dr.Ability) and card.passives:
        cast = words.rules(attrs.evolve(card, passives=()), catalog)
        if text.startswith(cast):
            text, after = cast, text.removeprefix(cast).strip()
    paragraphs = [attrs.evolve(whole, text=text)]
    for mode in modes:
        name, rest = mode.name_in(words.lang), paragraphs[-1].text
        # A mode's name may also stand inside an earlier mode, so look first for its whole text.
        start = rest.rfind(f" {name}: {words.rules(mode, catalog)}")
        start = start if start >= 0 else rest.find(f" {name}: ")
        if start < 0:
            yield whole
            return
        paragraphs[-1] = attrs.evolve(paragraphs[-1], text=rest[:start])
        own = rest[start:].removeprefix(f" {name}: ")
        paragraphs.append(Paragraph(name, own, is_mode=True, terms=whole.terms))
    yield from paragraphs
    if after:
        yield Paragraph("", after, terms=whole.terms)
