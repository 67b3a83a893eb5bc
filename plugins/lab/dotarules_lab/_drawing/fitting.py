"""Choosing type sizes so that a card's text stays on the paper, with no script in the page.

The measures are in millimetres, and follow ``static/dotarules-cards.css``. Letters are taken to
be a little wider than Arial's, whose widths the stylesheet's other fonts share.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import attrs

from .faces import Face, Paragraph

_WIDTH = 57.0
#: The card's 88, less its borders, padding, the line under the name, and the footer.
_HEIGHT = 73.5
_STATS_HEIGHT = 12.0
#: When long numbers push their labels onto further lines.
_WRAPPED_STATS_HEIGHT = 21.0
_LINE_HEIGHT = 1.2
_PARAGRAPH_GAP = 0.45
_TEXT_SIZES = (3.8, 3.5, 3.2, 3.0, 2.8, 2.7, 2.6, 2.5, 2.4, 2.3, 2.2, 2.1, 2.0)
_HERO_SIZE = 3.0
_NAME_SIZES = (4.6, 4.2, 3.8, 3.4, 3.0, 2.6)


def fitted(face: Face) -> list[Face]:
    """Size a face. Text too long for the smallest legible size runs on to further cards."""
    name_size = next(
        (size for size in _NAME_SIZES if _lines(face.name, "", size) == 1), _NAME_SIZES[-1]
    )
    name_height = _lines(face.name, "", name_size) * name_size * _LINE_HEIGHT
    room = _HEIGHT - name_height
    if face.stats:
        room -= _STATS_HEIGHT if max(n for _, n in face.stats) < 100 else _WRAPPED_STATS_HEIGHT
    sizes = [size for size in _TEXT_SIZES if size <= _HERO_SIZE or not face.stats]
    size = next((size for size in sizes if _height(face.paragraphs, size) <= room), sizes[-1])
    face = attrs.evolve(face, size=size, name_size=name_size)
    parts = list(_split(face.paragraphs, size, room))
    if len(parts) == 1:
        return [face]
    return [
        attrs.evolve(face, paragraphs=part, kind=f"{face.kind} {number}/{len(parts)}")
        for number, part in enumerate(parts, 1)
    ]


def _split(
    paragraphs: Sequence[Paragraph], size: float, room: float
) -> Iterator[tuple[Paragraph, ...]]:
    card: list[Paragraph] = []
    for paragraph in paragraphs:
        if card and _height([*card, paragraph], size) > room:
            yield tuple(card)
            card = []
        while _height([paragraph], size) > room:
            end = _longest_start(paragraph, size, room)
            yield (Paragraph(paragraph.heading, paragraph.text[:end]),)
            paragraph = Paragraph("", paragraph.text[end:].lstrip())
        card.append(paragraph)
    yield tuple(card)


def _longest_start(paragraph: Paragraph, size: float, room: float) -> int:
    end = min(len(paragraph.text), 4_000)
    while end > 1 and _height([Paragraph(paragraph.heading, paragraph.text[:end])], size) > room:
        end = end * 19 // 20
    return max(paragraph.text.rfind(" ", 0, end), 0) or end


def _height(paragraphs: Sequence[Paragraph], size: float) -> float:
    lines = sum(_lines(paragraph.heading, paragraph.text, size) for paragraph in paragraphs)
    return size * (lines * _LINE_HEIGHT + len(paragraphs) * _PARAGRAPH_GAP)


def _lines(bold: str, plain: str, size: float) -> int:
    """Wrap as a browser does, breaking inside a word only if it is longer than a line."""
    line, space = _WIDTH / size, _ems(" ")
    widths = [_ems(word) * 1.1 for word in bold.split()] + list(map(_ems, plain.split()))
    lines, used = 0, math.inf
    for width in widths:
        if used + space + width <= line:
            used += space + width
        else:
            # Each break inside a word may waste the width of a letter.
            more, used = divmod(width, line - 1) if width > line else (0, width)
            lines += 1 + int(more)
    return lines


def _ems(word: str) -> float:
    return sum(map(_em, word))


def _em(char: str) -> float:
    if char in " .,:;'!()fijlrtIí":
        return 0.32
    if char in "mwMW%@" or char > "\u024f":
        return 1.05
    return 0.78 if char.isupper() else 0.58
