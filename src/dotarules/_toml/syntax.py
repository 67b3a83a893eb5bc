"""From a file, however it was saved, to plain data."""

from __future__ import annotations

import json
import os
import re
import tomllib
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Final

from .._model.checks import shown
from .report import Place, Report

MAX_BYTES: Final = 2**20
#: Open brackets, or parts of a dotted key. The deepest card that can be built needs 25.
MAX_DEPTH: Final = 32
MAX_DIGITS: Final = 100

# What tomllib would recurse on or take quadratic time over, apart from strings and comments.
_TOKENS: Final = re.compile(
    rf"""
    (?P<skipped> \#.* | "{{3}}(?:\\[\s\S]|[^\\])*?(?:"{{3,5}}|\\?\Z) | '{{3}}[\s\S]*?(?:'{{3,5}}|\Z)
               | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'? )
    | (?P<number> [0-9][0-9a-fA-FxXoO_]{{{MAX_DIGITS}}} )
    | (?P<card> ^[ \t]*+\[\[[ \t]*+(?:heroes|items|runes)[ \t]*+\]\] )
    | [\[\]{{}}.,=\n]
    """,
    re.MULTILINE | re.VERBOSE,
)
_HEADER: Final = re.compile(r"^[ \t]*+\[\[?[A-Za-z_. \t]++\]\]?(?=[ \t]*+(#|$))", re.MULTILINE)
#: Likely causes of a syntax error, by what the line holds from the error on.
_ADVICE: Final = {
    r"[\u2018\u2019\u201c-\u201e\u00ab\u00bb]": 'use straight quotes, "like these"',
    r"[\u2010-\u2015\u2212]": "use a plain minus sign",
    r"[^\S \t]": "this is a special space: type a plain one",
}


def documents(report: Report) -> Iterator[dict[str, Any]]:
    """Parse the file. If it is not TOML, parse it card by card, so as to find every mistake."""
    text = re.sub(r"\r\n?", "\n", _text(report))
    # Left to tomllib, [[Heroes]] and [[heroes.abilities]] would be unrelated tables.
    text = _HEADER.sub(lambda header: header[0].lower(), text)
    starts = _card_starts(text, report)
    try:
        whole = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        yield from _card_by_card(text, starts, report)
        if not report.mistakes:
            report.add(*_explained(error, text, 0))
    else:
        yield whole


def _text(report: Report) -> str:
    if os.path.isdir(report.path):
        raise report.refusal(Place(), "this is a directory: name the TOML file inside it")
    try:
        with open(report.path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise report.refusal(Place(), f"cannot read the file: {reason}") from None
    if len(data) > MAX_BYTES:
        raise report.refusal(Place(), f"the file is too large: the limit is {MAX_BYTES:,} bytes")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # An older encoding cannot be told from its bytes, and a guess would garble names.
        before = error.object[: error.start].decode(encoding, "replace")
        raise report.refusal(
            _line_at(before, len(before)),
            f"the text is not valid {error.encoding.upper()}: save the file as UTF-8",
        ) from None


def _card_starts(text: str, report: Report) -> list[int]:
    """Find where each card's header is, and refuse text that is past a limit."""
    starts, depth, dots = [], 0, 0
    for token in _TOKENS.finditer(text):
        if token.lastgroup == "skipped":
            continue
        if token.lastgroup == "number":
            reason = f"a number has more than {MAX_DIGITS} digits"
            raise report.refusal(_line_at(text, token.start()), reason)
        if token.lastgroup == "card":
            starts.append(token.start())
            depth = 0
        mark = token[0]
        depth = max(depth + (mark in "[{") - (mark in "]}"), 0)
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > MAX_DEPTH:
            reason = f"lists and tables are nested more than {MAX_DEPTH} deep"
            raise report.refusal(_line_at(text, token.start()), reason)
    return starts


def _card_by_card(text: str, starts: list[int], report: Report) -> Iterator[dict[str, Any]]:
    lines_before = 0
    for start, end in pairwise([0, *starts, len(text)]):
        card = text[start:end]
        try:
            document = tomllib.loads(card)
        except tomllib.TOMLDecodeError as error:
            report.add(*_explained(error, card, lines_before))
            report.unread = True
        else:
            yield document
        lines_before += card.count("\n")


def _explained(error: tomllib.TOMLDecodeError, text: str, lines_before: int) -> tuple[Place, str]:
    lines = text.split("\n")
    reason, _, where = str(error).rpartition(" (at ")
    if found := re.fullmatch(r"line (\d+), column (\d+)\)", where):
        number, column = int(found[1]), int(found[2])
    else:
        number = text.rstrip().count("\n") + 1
        column = len(lines[number - 1]) + 1
    line = lines[number - 1]
    advice = _advice(reason, line[: column - 1], line[column - 1 :])
    place = Place((f"line {lines_before + number}", f"column {column}"))
    return place, f"not valid TOML: {reason[:200]}, in {shown(line.strip())}{advice}"


def _advice(reason: str, before: str, after: str) -> str:
    for pattern, advice in _ADVICE.items():
        if re.match(pattern, after):
            return f"; {advice}"
    if reason == "Invalid value" and after[:1].isalpha():
        return '; words go in "quotes", and true and false in lower case'
    if reason == "Cannot overwrite a value":
        return "; a key is given twice, or a card's header is missing"
    if not after.strip() and before.count("{") > before.count("}"):
        return "; a { table } can break its line only inside a [ list ]"
    return ""


def _line_at(text: str, position: int) -> Place:
    number = text.count("\n", 0, position) + 1
    return Place((f"line {number}",))
