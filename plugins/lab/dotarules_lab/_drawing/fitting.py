"""Choosing type sizes so that a card's text stays on the paper, with no script in the page.

The measures are in millimetres, and follow ``static/dotarules-cards.css``.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

import dotarules as dr

from .._pictures import Pictures
from .._words import Words
from .faces import Artist, Face, Printable
from .paragraphs import Paragraph
from .wrapping import lines

#: The card's 63, less its borders and padding, and a little for a browser's rounding.
_WIDTH = 57.1
#: The card's 88, less its borders, its padding, and the line under the name.
_HEIGHT = 78.9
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
#: The least type that is used to make room for a keyword's reminder.
_LEAST_SIZE_WITH_REMINDERS = 2.2
#: In ems: a mode's indent, and the gap above it.
_MODE_INDENT, _MODE_GAP = 0.8, 0.15


def overflows(
    card: Printable, catalog: dr.Catalog, lang: str, pictures: Pictures | None = None
) -> bool:
    """Tell whether a card, or a hero's spare ability, has too much text for one printed card.

    Keywords' reminders do not count. Give ``pictures`` if the card comes from a file and has any.
    """
    artist = Artist(catalog, Words(lang), pictures or Pictures({}, ()))
    return any(len(fitted(face)) > 1 for face in artist.faces(card))


def fitted(face: Face) -> list[Face]:
    """Size a face. Text too long for the smallest legible size runs on to further cards."""
    face = _with_room_for_reminders(face)
    paragraphs = (*face.paragraphs, *face.reminders)
    sizes = [size for size in _TEXT_SIZES if size <= _HERO_SIZE or not face.stats]
    if face.picture:
        name_size, room = _room(face, _WIDTH)
        for size in sizes[: sizes.index(_LEAST_SIZE_UNDER_A_PICTURE) + 1]:
            if _height(paragraphs, size) + _PICTURE_HEIGHT <= room:
                return [attrs.evolve(face, size=size, name_size=name_size)]
    name_size, room = _room(face, _WIDTH - _ICON_WIDTH * bool(face.picture))
    size = next((size for size in sizes if _height(paragraphs, size) <= room), sizes[-1])
    face = attrs.evolve(face, size=size, name_size=name_size, is_crowded=True)
    parts = list(_split(face.paragraphs, size, room))
    if len(parts) == 1:
        return [face]
    return [
        attrs.evolve(face, paragraphs=part, kind=f"{face.kind} {number}/{len(parts)}", runs_on=True)
        for number, part in enumerate(parts, 1)
    ]


def _with_room_for_reminders(face: Face) -> Face:
    _, room = _room(face, _WIDTH - _ICON_WIDTH * bool(face.picture))
    kept: list[Paragraph] = []
    for reminder in face.reminders:
        if _height([*face.paragraphs, *kept, reminder], _LEAST_SIZE_WITH_REMINDERS) <= room:
            kept.append(reminder)
    return attrs.evolve(face, reminders=tuple(kept))


def _room(face: Face, name_width: float) -> tuple[float, float]:
    """Give the size of the name, and the height that is left under it and the stats."""
    taken = {size: lines(["", face.name], name_width / size) for size in _NAME_SIZES}
    size = next((size for size in _NAME_SIZES if taken[size] == 1), _NAME_SIZES[-1])
    room = _HEIGHT - max(taken[size] * size * _LINE_HEIGHT, _ICON - 3)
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
            paragraph = attrs.evolve(
                paragraph, heading="", picture=None, text=paragraph.text[end:].lstrip()
            )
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
        width = (_WIDTH - _ICON_WIDTH * has_icon) / size - _MODE_INDENT * paragraph.is_mode
        runs = paragraph.runs
        taken = lines(["", paragraph.lead, f" {runs[0]}", *runs[1:]], width)
        gap = _MODE_GAP if paragraph.is_mode else _PARAGRAPH_GAP
        height += max(size * taken * _LINE_HEIGHT, _ICON * has_icon) + size * gap
    return height
