"""The syntax of gettext's ``.po`` files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from .._model.checks import shown

_TOKEN: Final = r"""(?x)
    (?P<space>\s+)
  | (?P<comment>\#[^\n]*)
  | (?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d{1,9}\s*\])?|domain)
  | "(?P<string>(?:[^"\\\n]|\\(?:["\\abfnrtv\n]|[0-7]|x[0-9a-fA-F]))*)"
  | (?P<unknown>[^\n]+)
"""
_ESCAPE: Final = rb"(?s)\\(?:([0-7]{1,3})|x([0-9a-fA-F]+)|(.))"
_LETTERS: Final = dict(zip(b'"\\abfnrtv', b'"\\\a\b\f\n\r\t\v', strict=True))


class Entry(NamedTuple):
    line: int
    fuzzy: bool
    #: Its strings by keyword, such as ``msgid`` or ``msgstr[1]``.
    strings: dict[str, str]


def entries(source: str) -> Iterator[Entry]:
    """Read a file's entries. A ``ValueError`` gives the line of a mistake."""
    strings: dict[str, bytes] = {}
    start, keyword, fuzzy = 0, "", False
    for line, kind, token in _tokens(source):
        opens = kind == "comment" or token in ("msgctxt", "msgid", "domain")
        if kind != "string" and opens and keyword.startswith(("msgstr", "domain")):
            if keyword != "domain":
                yield _entry(start, fuzzy, strings)
            strings, keyword, fuzzy = {}, "", False
        if kind == "comment":
            fuzzy = fuzzy or (token.startswith("#,") and "fuzzy" in token)
            fuzzy = fuzzy and not token.startswith("#~")  # The flag was an obsolete entry's.
        elif kind == "keyword" and token not in strings:
            start, keyword = start if strings else line, token
            strings[keyword] = b""
        elif kind == "string" and keyword:
            strings[keyword] += re.sub(_ESCAPE, _unescaped, token.encode())
        else:
            raise ValueError(f"line {line}: cannot read {shown(token)}")
    if strings and keyword != "domain":
        yield _entry(start, fuzzy, strings)


def _tokens(source: str) -> Iterator[tuple[int, str, str]]:
    line = 1
    for found in re.finditer(_TOKEN, re.sub(r"\r\n?", "\n", source)):
        kind = found.lastgroup
        assert kind is not None
        if kind != "space":
            yield line, kind, "".join(found[0].split()) if kind == "keyword" else found[kind]
        line += found[0].count("\n")


def _unescaped(escape: re.Match[bytes]) -> bytes:
    """Give the byte that an escape stands for. Several may spell one character."""
    octal, hexadecimal, letter = escape.groups()
    if letter == b"\n":
        return b""
    if letter:
        return bytes([_LETTERS[letter[0]]])
    return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) % 256])


def _entry(line: int, fuzzy: bool, strings: dict[str, bytes]) -> Entry:
    try:
        return Entry(line, fuzzy, {keyword: data.decode() for keyword, data in strings.items()})
    except UnicodeDecodeError:
        raise ValueError(f"line {line}: its escapes do not spell UTF-8") from None
