"""The whole game on paper: cards, tokens and a sheet for life."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeVar

import attrs

import dotarules as dr

from .._house_rules import explained
from .._words import Words
from .faces import Artist, Face, Printable, house_rules_card, keywords_card, reminder
from .fitting import fitted
from .paragraphs import Paragraph
from .templates import render
from .tokens import Token

_T = TypeVar("_T")

_PLAYERS: Final = 2
_CARD: Final = (63, 88)
_TOKEN: Final = 21
#: The rounds of each sheet for life. The longest of 1,100 games between bots took 24.
_LIFE_SHEETS: Final = (range(1, 19), range(19, 37))


class Paper(StrEnum):
    LETTER = auto()
    A4 = auto()


class _Layout(NamedTuple):
    """Cards across and down, and the page's margins in CSS."""

    columns: int
    rows: int
    orientation: str
    margin: str

    @property
    def width(self) -> int:
        return self.columns * _CARD[0]

    @property
    def height(self) -> int:
        return self.rows * _CARD[1]


# Three rows of cards would leave Letter under 8 mm at each end, and many printers need 12.7.
_LAYOUTS: Final = {
    Paper.LETTER: _Layout(4, 2, "landscape", "12.7mm"),
    Paper.A4: _Layout(3, 3, "A4 portrait", "15mm 10mm"),
}


def copies_of(cards: Iterable[Printable], artist: Artist, item_copies: int) -> list[Face]:
    """List the printed cards of a game: both players may pick one hero, and each has a deck.

    If a card has no room for a keyword's reminder, each player gets that on a card of keywords.
    """
    faces: list[Face] = []
    left_off: set[Paragraph] = set()
    for card in cards:
        match card:
            case dr.Hero():
                copies = _PLAYERS
            case dr.Item():
                copies = item_copies
            case dr.Rune():
                copies = _PLAYERS * card.copies
        parts: list[Face] = []
        for face in artist.faces(card):
            parts += fitted(face)
            left_off |= set(face.reminders) - set(parts[-1].reminders)
        faces += parts * copies
    if left_off:
        listed = sorted(left_off, key=lambda each: (each.heading, each.text))
        # These may take several cards without any being at fault.
        parts = fitted(keywords_card(listed, artist.words))
        faces += [attrs.evolve(part, runs_on=False) for part in parts] * _PLAYERS
    return faces


def reminders(house_rules: dr.HouseRules, words: Words) -> list[Face]:
    faces = fitted(reminder(words))
    if sentences := explained(house_rules, words):
        faces += fitted(house_rules_card(sentences, words))
    return faces * _PLAYERS


def page(
    faces: Sequence[Face], words: Words, paper: Paper, *, tokens: Sequence[Token], life: bool
) -> tuple[str, int]:
    """Give a self-contained page to print, and its number of sheets."""
    layout = _LAYOUTS[paper]
    across, down = layout.width // _TOKEN, layout.height // _TOKEN
    card_sheets = _in_groups(faces, layout.columns * layout.rows)
    token_sheets = _in_groups(tokens, across * down)
    life_sheets = _LIFE_SHEETS if life else ()
    text = render(
        "sheets.html",
        faces,
        words,
        layout=layout,
        is_a4=paper is Paper.A4,
        card_sheets=card_sheets,
        token_sheets=token_sheets,
        across=across,
        life_sheets=life_sheets,
        attributes={each: words.describe(each) for each in dr.Attribute},
        players=[words.player(player) for player in range(_PLAYERS)],
    )
    return text, len(card_sheets) + len(token_sheets) + len(life_sheets)


def _in_groups(things: Sequence[_T], size: int) -> list[Sequence[_T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]
