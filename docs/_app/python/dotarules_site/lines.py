"""Finding a mistake's line. The library names a card and a field, as a terminal's user needs."""

from __future__ import annotations

import re
from collections import Counter
from typing import TypeAlias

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
_LABEL = re.compile(r"""(hero|item|rune|ability|ultimate)\b ?('.*?'|".*?"|\d*)(?:, |(?=: ))""")
_LISTS = {
    "hero": ["heroes"],
    "item": ["items"],
    "rune": ["runes"],
    "ability": ["abilities", "spare"],
}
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

    def of(self, message: str, card: str | None) -> int | None:
        """Give the line of a mistake, from its English message, or ``None`` if it has none."""
        if stated := re.match(r"line (\d+)", message):
            return int(stated[1])
        path: Path = ()
        is_repeat = "duplicate id" in message
        while label := _LABEL.match(message):
            path = self._card(path, label[1], label[2].strip("\"'").lower(), is_repeat)
            message = message[label.end() :]
        if card and not path:
            path = self._by_id(card)
            message = re.sub(r"^.*?card '.*?'(, )?", "", message, count=1)
        field = re.match(r"[\w.\[\]'-]*(?=: )", message)
        path += _keys(field[0].replace("[", ".").replace("]", "")) if field else ()
        # A misspelt key is quoted in the reason, and is not part of the place.
        if quoted := re.search(r"'(.+?)'", message):
            path += _keys(quoted[1])
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def _table(self, header: str, is_entry: bool) -> Path:
        path: Path = ()
        for key in _keys(header):
            path += (str(self._lengths[path]), key) if self._lengths[path] else (key,)
        return self._next_entry(path) if is_entry else path

    def _next_entry(self, path: Path) -> Path:
        self._lengths[path] += 1
        return (*path, str(self._lengths[path]))

    def _card(self, owner: Path, kind: str, name: str, is_repeat: bool = False) -> Path:
        """Find a card by its id, its name or its position, which is how the library labels it."""
        if kind == "ultimate":
            return (*owner, kind)
        found = [
            entry
            for key in _LISTS[kind]
            for number in range(self._lengths[*owner, key])
            if name in self._names(entry := (*owner, key, str(number + 1)))
        ]
        return found[-1 if is_repeat else 0] if found else owner

    def _names(self, card: Path) -> tuple[str | None, ...]:
        return self._values.get((*card, "id")), self._values.get((*card, "name")), card[-1]

    def _by_id(self, card: str) -> Path:
        if ("patch", card.lower()) in self._lines:
            return "patch", card.lower()
        owner, _, ability = card.rpartition(":")[2].partition("/")
        path = max(self._card((), kind, owner) for kind in ("hero", "item", "rune"))
        if ability and ability in self._names((*path, "ultimate")):
            return (*path, "ultimate")
        return self._card(path, "ability", ability) if ability else path


def _keys(dotted: str) -> Path:
    names = re.findall(_NAME, dotted, re.VERBOSE)
    return tuple(name.strip("\"'").lower().replace(" ", "_") for name in names)
