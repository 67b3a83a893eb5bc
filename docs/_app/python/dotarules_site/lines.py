"""Finding a mistake's line. The library gives the keys that lead to it."""

from __future__ import annotations

import re
from collections import Counter
from typing import TypeAlias

import dotarules as dr

#: Keys, and positions in lists from 1, such as ``("heroes", "1", "stats", "life")``.
Path: TypeAlias = tuple[str, ...]

_NAME = r"""(?: [\w:/-]++ (?:[ ][\w-]++)*+ | "[^"\n]*+" | '[^'\n]*+' )"""
_KEY = rf"{_NAME} (?: [ \t]*+ \. [ \t]*+ {_NAME} ){{0,32}}+"
_TOKEN = re.compile(
    rf"""
    \#.*
    | ^[ \t]*+ (?P<brackets> \[\[? ) [ \t]*+ (?=[A-Za-z]) (?P<header> {_KEY} ) [ \t]*+ \]\]?
    | (?P<key> {_KEY} ) [ \t]*+ =
    | (?P<value> "{{3}}[\s\S]*?(?:"{{3}}|\Z) | '{{3}}[\s\S]*?(?:'{{3}}|\Z)
        | "(?:\\.|[^"\\\n])*+"? | {_NAME} )
    | (?P<mark> [][{{}},\n] )
    """,
    re.MULTILINE | re.VERBOSE,
)
#: The library refuses anything nested more deeply, and gives the line itself.
_DEEPEST = 80


class Lines:
    """Where each key and entry of a TOML text starts. The text need not be valid."""

    def __init__(self, text: str) -> None:
        self._lines: dict[Path, int] = {}
        self._values: dict[Path, str] = {}
        self._lengths: Counter[Path] = Counter()
        table: Path = ()
        here: Path = ()
        enclosing: list[tuple[Path, str]] = []
        line = 1
        for token in _TOKEN.finditer(text):
            mark = token["mark"]
            if token["header"]:
                here = table = self._table(token["header"], is_entry=token["brackets"] == "[[")
                enclosing.clear()
            elif token["key"]:
                here = (enclosing[-1][0] if enclosing else table) + _keys(token["key"])
            elif token["value"] or mark in ("[", "{"):
                if enclosing and enclosing[-1][1] == "[":
                    here = self._next_entry(enclosing[-1][0])
                if mark:
                    enclosing.append((here, mark))
                else:
                    self._values[here] = token["value"].strip("\"'").lower()
            elif mark in ("]", "}") and enclosing:
                enclosing.pop()
            if len(here) > _DEEPEST:
                break
            if here not in self._lines:
                for length in range(len(here)):
                    self._lines.setdefault(here[: length + 1], line)
            line += token[0].count("\n")

    def of(self, mistake: dr.PackError) -> int | None:
        """Give the line of a mistake, or ``None`` if it has none."""
        if mistake.line is not None:
            return mistake.line
        path = tuple(str(x + 1) if isinstance(x, int) else _plain(x) for x in mistake.keys)
        if not path and mistake.card:
            path = self._by_id(mistake.card.lower())
        # A key that is missing has no line, so the table that lacks it is marked.
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def of_name(self, card: str, name: str) -> int | None:
        """Give the line on which a card's ``name`` is typed, if it is."""
        if (line := self._lines.get(("patch", card, "name"))) is not None:
            return line
        typed = (
            x for x, value in self._values.items() if x[-1:] == ("name",) and value == name.lower()
        )
        return next((self._lines.get(x) for x in typed if x[0] != "patch"), None)

    def _table(self, header: str, is_entry: bool) -> Path:
        path: Path = ()
        for key in _keys(header):
            path += (str(self._lengths[path]), key) if self._lengths[path] else (key,)
        return self._next_entry(path) if is_entry else path

    def _next_entry(self, path: Path) -> Path:
        self._lengths[path] += 1
        return (*path, str(self._lengths[path]))

    def _by_id(self, card: str) -> Path:
        """Find a card whose mistake showed only when it was loaded beside the other packs."""
        if ("patch", card) in self._lines:
            return "patch", card
        own = re.split("[:/]", card)[-1]
        return next((x for x, value in self._values.items() if (*x[-1:], value) == ("id", own)), ())


def _keys(dotted: str) -> Path:
    return tuple(_plain(name.strip("\"'")) for name in re.findall(_NAME, dotted, re.VERBOSE))


def _plain(key: str) -> str:
    return key.strip().lower().replace(" ", "_")
