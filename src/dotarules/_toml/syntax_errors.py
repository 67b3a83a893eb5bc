"""What is wrong with text that is not TOML, and the cure, for someone who does not program."""

from __future__ import annotations

import re
import tomllib
from typing import Final

from .._model.checks import shown
from .._model.message import Message
from .report import Place

_CURLY: Final = "[\u2018\u2019\u201c-\u201e\u00ab\u00bb]"
_STRAIGHT: Final = Message('use straight quotes, "like these"')
_UNCLOSED_TEXT: Final = Message('a text lacks its closing quote: "')
_BACKSLASH: Final = Message("write / in place of \\, or \\\\ if a backslash is meant")
_TWICE: Final = Message("a key is given twice, or a card's header is missing")
_HEADER: Final = Message("a header goes on a line of its own, like [[runes]] or [heroes.ultimate]")
_KEY_AND_VALUE: Final = Message("write key = value, or start a comment with #")

#: By what the line holds from the error on.
_BY_REST: Final = {
    _CURLY: _STRAIGHT,
    "[\u2010-\u2015\u2212]": Message("use a plain minus sign"),
    "[\ufeff\u200b]": Message("this is a special space: type a plain one"),
}
#: By how tomllib's own reason starts.
_BY_REASON: Final = {
    ("Illegal character '\\n'", "Found invalid character '\\n'", "Unterminated", 'Expected "'): (
        _UNCLOSED_TEXT
    ),
    ("Illegal character", "Found invalid"): Message("delete the invisible control character here"),
    ("Unescaped", "Invalid hex", "Escaped character"): _BACKSLASH,
    ("Cannot", "Duplicate"): _TWICE,
    ("Expected ']",): _HEADER,
    ("Unclosed array",): Message("a [ list ] lacks its closing ], or a comma between entries"),
    ("Unclosed inline",): Message("a {{ table }} lacks its closing }}, or a comma between entries"),
    ("Expected newline",): Message(
        "something follows the value: give each key a line, and put a text in one pair of quotes"
    ),
    ("Invalid value", "Invalid date"): Message(
        'a value must come here: a number, a "text", a [ list ] or a {{ table }}'
    ),
}


def explained(
    error: tomllib.TOMLDecodeError, text: str, typed: list[str], lines_before: int, file: Place
) -> tuple[Place, str]:
    """Explain an error in ``text``, which starts some lines into the file that was ``typed``."""
    lines = text.split("\n")
    reason, _, where = str(error).rpartition(" (at ")
    if found := re.fullmatch(r"line (\d+), column (\d+)\)", where):
        number, column = int(found[1]), int(found[2])
    else:
        # An open single quote is reported at the end of the text, however far away that is.
        end = text.rindex("'") if reason == 'Expected "\'"' else len(text.rstrip())
        number = text.count("\n", 0, end) + 1
        column = len(lines[number - 1]) + 1
    line = lines[number - 1]
    place = file.line(lines_before + number).inside(Message("column {number}", number=str(column)))
    return place, Message(
        "cannot read {line}: {cure}",
        line=shown(typed[lines_before + number - 1].strip()),
        cure=_cure(reason, line[: column - 1], line[column - 1 :]),
    )


def _cure(reason: str, before: str, after: str) -> str:
    for pattern, cure in _BY_REST.items():
        if re.match(pattern, after):
            return cure
    cure = next(
        (x for starts, x in _BY_REASON.items() if reason.startswith(starts)), _KEY_AND_VALUE
    )
    if cure is _UNCLOSED_TEXT:
        return _STRAIGHT if re.search(_CURLY, before + after) else cure
    if reason == "Invalid value" and after[:1].isalpha():
        return Message('words go in "quotes", and true and false in lower case')
    if cure is not _TWICE and not after.strip() and before.count("{") > before.count("}"):
        return Message("close the {{ table }}: it can break its line only inside a [ list ]")
    if cure is _KEY_AND_VALUE and after[:1].isalpha() and not after[0].isascii():
        return Message("keys are English words, with no accent")
    if re.search(r"[0-9]\Z", before) and re.match(r"[, ][0-9]", after):
        return Message("write a whole number, with no comma or space in it")
    return cure


def other_format(text: str) -> str | None:
    """Say what to do if the text is not meant as TOML at all."""
    lines = [line for line in text[:10_000].split("\n") if line.strip()[:1] not in ("", "#")]
    if not lines or any(re.match(r"\s*[\w.\"-]+\s*=(?![,;\t]$)", line) for line in lines[1:]):
        return None
    if re.match(r'\s*(\[\s*)?\{\s*"', "".join(lines)):
        kind = "JSON"
    elif sum(bool(re.search("[,;\t]", line.strip())) for line in lines) > len(lines) / 2:
        kind = "CSV"
    elif re.match(r"[\w -]+:(\s|$)|---", lines[0]):
        kind = "YAML"
    else:
        return None
    if kind == "CSV" and len(lines) == 1 and "=" in lines[0]:
        return None
    return Message(
        "this looks like {kind}, but cards are written in TOML: "
        "a header such as [[runes]], and then a line of key = value for each field",
        kind=kind,
    )
