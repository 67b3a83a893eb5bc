"""Counting the lines that a browser gives a text, in Arial or a font with the same widths."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache


def _by_character(widths: dict[float, str]) -> dict[str, float]:
    return {character: ems for ems, characters in widths.items() for character in characters}


#: Each character's width in ems. One that is not listed may be as wide as it is tall.
_PLAIN = _by_character(
    {
        0.191: "'",
        0.2222: "ijl\N{RIGHT SINGLE QUOTATION MARK}",
        0.2779: " !,./:;I[\\]ft|íìîï",
        0.3331: "()-`r{}¡",
        0.3892: '"*',
        0.5: "Jcksvxyz^",
        0.5562: "#$0123456789?L_abdeghnopqu«»",
        0.584: "+<=>~",
        0.611: "FTZ¿",
        0.667: "&ABEKPSVXY",
        0.7222: "CDHNRUw",
        0.778: "GOQ",
        0.8331: "Mm",
        0.8892: "%",
        0.944: "W",
    }
)
_BOLD = _by_character(
    {
        0.238: "'",
        0.2779: " ,./I\\ijlíìîï\N{RIGHT SINGLE QUOTATION MARK}",
        0.3331: "!()-:;[]`ft|¡",
        0.3892: "*r{}",
        0.5: '"z',
        0.5562: "#$0123456789J_aceksvxy«»",
        0.584: "+<=>^~",
        0.611: "?FLTZbdghnopqu¿",
        0.667: "EPSVXY",
        0.7222: "&ABCDHKNRU",
        0.778: "GOQw",
        0.8331: "M",
        0.8892: "%m",
        0.944: "W",
    }
)
_SPACE = _PLAIN[" "]


def lines(runs: Sequence[str], line: float) -> int:
    """Wrap plain and bold runs at a width in ems. Only a word longer than a line is broken."""
    count, used = 0, math.inf
    for gap, width in _pieces(tuple(runs)):
        if used + gap + width <= line:
            used += gap + width
        else:
            # Each break inside a word may waste the width of a letter.
            more, used = divmod(width, line - 1) if width > line else (0, width)
            count += 1 + int(more)
    return count


def widest_word(bold: str) -> float:
    """Give the width in ems of the longest word in a bold text."""
    return max((width for _, width in _pieces(("", bold))), default=0)


@lru_cache(maxsize=64)
def _pieces(runs: tuple[str, ...]) -> list[tuple[float, float]]:
    """Give the width of each piece that may start a line, after that of the gap before it."""
    widths = [_ems(x, n % 2 == 1) for n, run in enumerate(runs) for x in run]
    return [(gap, sum(widths[start:end])) for gap, start, end in _breaks("".join(runs))]


def _breaks(text: str) -> Iterator[tuple[float, int, int]]:
    # A line may end at a space, but not a no-break one, or after a hyphen between letters.
    for piece in re.finditer(r"( *)([^ ]+?)(?:(?<=\w-)(?=[^\W\d])|(?= )|$)", text):
        yield _SPACE * bool(piece[1]), *piece.span(2)


def _ems(character: str, is_bold: bool) -> float:
    widths = _BOLD if is_bold else _PLAIN
    if character in widths:
        return widths[character]
    # A letter with an accent is as wide as the letter. An ellipsis is three characters.
    plain = [x for x in unicodedata.normalize("NFKD", character) if not unicodedata.combining(x)]
    return sum(widths.get(x, 1.05) for x in plain)
