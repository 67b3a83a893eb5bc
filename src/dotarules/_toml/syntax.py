"""From text to plain data. Slips whose meaning is plain are mended on the way."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Final

from .._model.message import Message
from .report import Place, Report
from .syntax_errors import explained, other_format

#: Open brackets, or parts of a dotted key. The deepest card that can be built needs 25.
MAX_DEPTH: Final = 32
MAX_DIGITS: Final = 100

_STRING_OR_COMMENT: Final = r"""
    \#.* | "{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z) | '{3}[\s\S]*?(?:'{3,5}|\Z)
    | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'?
"""
# What tomllib would recurse on or take quadratic time over, apart from strings and comments.
_TOKENS: Final = re.compile(
    rf"""
    (?P<skipped> {_STRING_OR_COMMENT} )
    | (?P<number> [0-9][0-9a-fA-FxXoO_]{{{MAX_DIGITS}}} )
    | (?P<card> ^[ \t]*+\[\[[ \t]*+(?:heroes|items|runes)[ \t]*+\]\] )
    | (?P<patch> ^[ \t]*+\[patch\."[^"\n]*+"\] )
    | [\[\]{{}}.,=\n]
    """,
    re.MULTILINE | re.VERBOSE,
)
# None of these is valid TOML, so mending them changes no file that is.
_SLIPS: Final = re.compile(
    rf"""
    (?P<skipped> {_STRING_OR_COMMENT} )
    | (?P<bare_id> (?<=\[patch\.) [\w-]++:[\w/-]++ )
    | (?P<space> [^\S \t\n]++ | ^```[a-z]*+$ )
    | (?P<last_comma> , (?=[ \t]*+\}}) )
    | (?P<percentage> (?<![\w.+-]) [+-]?[0-9]++ [ ]?% )
    | (?P<accented_key> (?<![\w-]) [a-zA-Z_]*+ [À-ÿ] \w*+ (?=[ \t]*+=) )
    | (?P<spaced_key> (?:^|(?<=[{{,])) [ \t]*+ [A-Za-z]++ (?:[ ][A-Za-z]++){{1,2}} (?=[ \t]*+=) )
    """,
    re.MULTILINE | re.VERBOSE,
)
_HEADER: Final = re.compile(
    r"^[ \t]*+\[\[?(?:[A-Za-z_. \t]++\]\]?(?=[ \t]*+(#|$))|(?i:patch)\.)", re.MULTILINE
)
_FORMAT_1: Final = re.compile(r"^[ \t]*+format[ \t]*+=[ \t]*+1(?=[ \t]*+(#|$))", re.MULTILINE)


def documents(text: str, file: Place, report: Report) -> Iterator[dict[str, Any]]:
    """Parse a file. If it is not TOML, parse it card by card, so as to find every mistake."""
    typed = _unjoined(text)
    # Left to tomllib, [[Heroes]] and [[heroes.abilities]] would be unrelated tables.
    text = _SLIPS.sub(_mended, _HEADER.sub(lambda header: header[0].lower(), typed))
    if (starts := _card_starts(text, file, report)) is None:
        return
    try:
        whole = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if not starts and (reason := other_format(text)):
            report.add_unread(file, reason)
            return
        lines, before = typed.split("\n"), len(report.mistakes)
        yield from _card_by_card(text, starts, lines, file, report)
        if len(report.mistakes) == before:
            report.add_unread(*explained(error, text, lines, 0, file))
    else:
        yield whole


def _unjoined(text: str) -> str:
    """Drop what each of several files starts with, once they have been joined into one."""
    text = re.sub("(?m)^\ufeff+", "", text)
    text = re.sub("\ufeff(?=\\[\\[|#|format|\n)", "\n", text)
    if first := _HEADER.search(text):
        text = text[: first.start()] + _FORMAT_1.sub("", text[first.start() :])
    return text


def _mended(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "last_comma" | "space":  # Pasting from a page brings special spaces, or its fence.
            return " " * len(slip[0])
        case "percentage" | "bare_id" | "accented_key":
            return f'"{slip[0]}"'
        case "spaced_key":
            return re.sub(r"(?<=\w) ", "_", slip[0])
    return slip[0]


def _card_starts(text: str, file: Place, report: Report) -> list[int] | None:
    """Find where each card's header is, unless the text is past a limit."""
    starts, depth, dots = [], 0, 0
    for token in _TOKENS.finditer(text):
        if token.lastgroup == "skipped":
            continue
        if token.lastgroup in ("card", "patch"):
            starts.append(token.start())
            depth = 0
        mark = token[0]
        depth = max(depth + (mark in "[{") - (mark in "]}"), 0)
        dots = dots + 1 if mark == "." else 0
        if token.lastgroup == "number":
            reason = Message("a number has more than {most} digits", most=MAX_DIGITS)
        elif max(depth, dots) > MAX_DEPTH:
            reason = Message("lists and tables are nested more than {most} deep", most=MAX_DEPTH)
        else:
            continue
        report.add_unread(file.line(text.count("\n", 0, token.start()) + 1), reason)
        return None
    return starts


def _card_by_card(
    text: str, starts: list[int], typed: list[str], file: Place, report: Report
) -> Iterator[dict[str, Any]]:
    lines_before = 0
    for start, end in pairwise([0, *starts, len(text)]):
        card = text[start:end]
        try:
            document = tomllib.loads(card)
        except tomllib.TOMLDecodeError as error:
            report.add_unread(*explained(error, card, typed, lines_before, file))
        else:
            yield document
        lines_before += card.count("\n")
