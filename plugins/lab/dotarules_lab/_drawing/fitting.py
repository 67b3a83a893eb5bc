"""Choosing type sizes so that a card's text stays on the paper, with no script in the page.

The measures are in millimetres, and follow ``static/dotarules-cards.css``. Letters are taken to
be a little wider than Arial's, whose widths the stylesheet's other fonts share.
"""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterator, Sequence

import attrs

from .faces import Face, Paragraph

_WIDTH = 57.0
#: The card's 88, less its borders, its padding, and the line under the name.
_HEIGHT = 78.6
_STATS_HEIGHT = 8.0
#: The least height that a picture across the card is given, and the least type that pays for it.
_PICTURE_HEIGHT = 18.0
_LEAST_SIZE_UNDER_A_PICTURE = 2.4
#: A picture beside a name or an ability: its side, and the width that it takes with its gap.
_ICON, _ICON_WIDTH = 7.0, 8.5
_LINE_HEIGHT = 1.16
_PARAGRAPH_GAP = 0.45
_TEXT_SIZES = (3.8, 3.5, 3.2, 3.0, 2.8, 2.7, 2.6, 2.5, 2.4, 2.3, 2.2, 2.1, 2.0)
_HERO_SIZE = 3.0
_NAME_SIZES = (4.6, 4.2, 3.8, 3.4, 3.0, 2.6)
_BOLD = 1.12
#: Each character's width in ems, rounded up. One that is not listed may be as wide as it is tall.
_EMS = {
    character: width
    for width, characters in {
        0.23: "'ijl",
        0.29: " !,./:;I[\\]ft|í",
        0.36: '"()-`r{}¡',
        0.51: "*Jcksvxyz^",
        0.565: "#$0123456789?L_abdeghnopqu«»",
        0.62: "+<=>FTZ~¿",
        0.68: "&ABEKPSVXY",
        0.73: "CDHNRUw",
        0.84: "GMOQm",
    }.items()
    for character in characters
}


def fitted(face: Face) -> list[Face]:
    """Size a face. Text too long for the smallest legible size runs on to further cards."""
    sizes = [size for size in _TEXT_SIZES if size <= _HERO_SIZE or not face.stats]
    if face.picture:
        name_size, room = _room(face, _WIDTH)
        for size in sizes[: sizes.index(_LEAST_SIZE_UNDER_A_PICTURE) + 1]:
            if _height(face.paragraphs, size) + _PICTURE_HEIGHT <= room:
                return [attrs.evolve(face, size=size, name_size=name_size)]
    name_size, room = _room(face, _WIDTH - _ICON_WIDTH * bool(face.picture))
    size = next((size for size in sizes if _height(face.paragraphs, size) <= room), sizes[-1])
    face = attrs.evolve(face, size=size, name_size=name_size, is_crowded=True)
    parts = list(_split(face.paragraphs, size, room))
    if len(parts) == 1:
        return [face]
    return [
        attrs.evolve(face, paragraphs=part, kind=f"{face.kind} {number}/{len(parts)}", runs_on=True)
        for number, part in enumerate(parts, 1)
    ]


def _room(face: Face, name_width: float) -> tuple[float, float]:
    """Give the size of the name, and the height that is left under it and the stats."""
    lines = {size: _lines(face.name, "", name_width / size) for size in _NAME_SIZES}
    size = next((size for size in _NAME_SIZES if lines[size] == 1), _NAME_SIZES[-1])
    room = _HEIGHT - max(lines[size] * size * _LINE_HEIGHT, _ICON - 3)
    if face.stats:
        # Long numbers push the stats onto a second row.
        room -= _STATS_HEIGHT * (1 if max(n for _, n in face.stats) < 1_000 else 2)
    return size, room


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
            yield (attrs.evolve(paragraph, text=paragraph.text[:end]),)
            paragraph = Paragraph("", paragraph.text[end:].lstrip(), paragraph.is_flavor)
        card.append(paragraph)
    yield tuple(card)


def _longest_start(paragraph: Paragraph, size: float, room: float) -> int:
    end = min(len(paragraph.text), 4_000)
    while end > 1 and _height([attrs.evolve(paragraph, text=paragraph.text[:end])], size) > room:
        end = end * 19 // 20
    return max(paragraph.text.rfind(" ", 0, end), 0) or end


def _height(paragraphs: Sequence[Paragraph], size: float) -> float:
    height = 0.0
    for paragraph in paragraphs:
        has_icon = paragraph.picture is not None
        heading = f"{paragraph.heading}." if paragraph.heading else ""
        lines = _lines(heading, paragraph.text, (_WIDTH - _ICON_WIDTH * has_icon) / size)
        height += max(size * lines * _LINE_HEIGHT, _ICON * has_icon) + size * _PARAGRAPH_GAP
    return height


def _lines(bold: str, plain: str, line: float) -> int:
    """Wrap at a width in ems as a browser does, breaking only a word that is longer than a line."""
    widths = [_ems(word) * _BOLD for word in _words(bold)] + list(map(_ems, _words(plain)))
    lines, used, space = 0, math.inf, _ems(" ")
    for width in widths:
        if used + space + width <= line:
            used += space + width
        else:
            # Each break inside a word may waste the width of a letter.
            more, used = divmod(width, line - 1) if width > line else (0, width)
            lines += 1 + int(more)
    return lines


def _words(text: str) -> list[str]:
    # Not split(), which would also break at a no-break space.
    return [word for word in text.split(" ") if word]


def _ems(word: str) -> float:
    return sum(_EMS.get(x) or _EMS.get(unicodedata.normalize("NFKD", x)[0], 1.05) for x in word)
