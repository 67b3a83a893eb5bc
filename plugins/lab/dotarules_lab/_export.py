"""Writing cards as a pack file, laid out as a person would type them.

The keys are the fields of the cards' classes, so a new word needs nothing here.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, Final, TypeAlias, TypeVar

import attrs

import dotarules as dr
from dotarules import effects as fx

from ._bad_input import BadInput

_WIDTH: Final = 100
_SECTIONS: Final = {dr.Hero: "heroes", dr.Item: "items", dr.Rune: "runes", dr.Keyword: "keywords"}

_Card = TypeVar("_Card", bound=dr.Card | dr.Keyword)
_Data: TypeAlias = "str | int | list[_Data] | dict[str, _Data]"


def pack_file(cards: Sequence[dr.Hero | dr.Item | dr.Rune], catalog: dr.Catalog, pack: str) -> str:
    """Give the text of a file from which these cards read back equal, as the pack ``pack``."""
    for local, count in Counter(_local(card.id) for card in cards).items():
        if count > 1:
            raise BadInput(
                "one file cannot hold two cards with the id {id}: write one pack at a time",
                id=repr(local),
            )
    written = [*_keywords_for(cards, catalog), *cards]
    blocks, names = ["format = 1"], _Names(written, pack)
    for card in written:
        blocks += _blocks(f"[[{_SECTIONS[type(card)]}]]", card, names, card.id)
    return "\n\n".join(blocks) + "\n"


def in_one_line(words: Sequence[fx.Word]) -> str:
    """Write a list of words as a pack file would have it, with full ids."""
    return _flat(_data(tuple(words), _Names([], ""), ""))


def with_abilities(cards: Sequence[_Card]) -> Iterator[_Card | dr.Ability]:
    for card in cards:
        yield card
        yield from card.all_abilities if isinstance(card, dr.Hero) else ()


def changed_keys(old: Any, new: Any, prefix: str = "") -> list[str]:
    """Give the lines of a patch that turn one card into another, but for a hero's abilities."""
    lines = []
    for name, held in attrs.asdict(new, recurse=False).items():
        if held == getattr(old, name) or name in ("abilities", "ultimate", "spare"):
            continue
        if isinstance(held, dr.Stats | dr.Bonus | dr.Active):
            lines += changed_keys(getattr(old, name), held, f"{prefix}{name}.")
        else:
            lines += _lines(prefix + name, _data(held, _Names([], ""), ""))
    return lines


def _keywords_for(cards: Sequence[dr.Card], catalog: dr.Catalog) -> list[dr.Keyword]:
    """List the keywords of the cards' own packs that they use, or all those of a whole pack.

    One whose local id is taken stays out of the file, where its full id still names it.
    """
    ids = {card.id for card in with_abilities(cards)}
    packs = set(map(_pack, ids))
    whole = packs - {_pack(card) for card in catalog.cards if card not in ids}
    used = {
        held
        for word in fx.walk(list(cards))
        for held in (_given(word).values() if attrs.has(type(word)) else ())
        if isinstance(held, str)
    }
    taken = {_local(card.id) for card in cards}
    found: dict[str, dr.Keyword] = {}
    for id_, keyword in catalog.keywords.items():
        if _pack(id_) in (packs if id_ in used else whole) and _local(id_) not in taken:
            found.setdefault(_local(id_), keyword)
    return list(found.values())


def _pack(full: str) -> str:
    return full.partition(":")[0]


def _local(full: str) -> str:
    return re.split("[:/]", full)[-1]


class _Names:
    """How a word names a card: by a local id if it is in the file, which can then be renamed."""

    def __init__(self, cards: Sequence[dr.Card | dr.Keyword], pack: str) -> None:
        self._ids = {card.id for card in with_abilities(cards) if not isinstance(card, dr.Hero)}
        self._uses = Counter(map(_local, self._ids))
        self._keywords = {card.id for card in cards if isinstance(card, dr.Keyword)}
        self._pack = pack

    def keyword(self, text: str) -> str:
        """Give the id to write where only a keyword can stand."""
        return _local(text) if text in self._ids else str(text)

    def shortest(self, text: str, home: str) -> str:
        """Give the id to write on the hero, item or rune ``home``."""
        if text not in self._ids:
            return str(text)
        if text in self._keywords and f"{home}/{_local(text)}" not in self._ids:
            return _local(text)
        if text.partition("/")[0] == home or self._uses[_local(text)] == 1:
            return _local(text)
        path = text.partition(":")[2]
        # An item or a rune that is called as an ability is has no local id of its own.
        return path if "/" in path else f"{self._pack}:{path}"


def _blocks(header: str, card: Any, names: _Names, home: str) -> list[str]:
    """Write a card under its header, and then each of its abilities and modes under their own."""
    lines, below = [header], []
    for name, value in _given(card).items():
        if isinstance(value, dr.Ability):
            below += _blocks(f"[heroes.{name}]", value, names, home)
        elif isinstance(value, tuple) and isinstance(value[0], dr.Ability | dr.Mode):
            for part in value:
                below += _blocks(f"[[{header.strip('[]')}.{name}]]", part, names, home)
        elif name == "id":
            lines.append(_entry(name, _local(value)))
        else:
            lines += _lines(name, _data(value, names, home))
    return ["\n".join(lines), *below]


def _given(value: Any) -> dict[str, Any]:
    """Give the fields that are not at their defaults."""
    return {
        field.name: held
        for field in attrs.fields(type(value))
        if (held := getattr(value, field.name)) != field.default
    }


def _data(value: Any, names: _Names, home: str) -> _Data:
    if value is None:
        return "forever"  # TOML has no null, and only a status's rounds can need one.
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, tuple):
        return [_data(member, names, home) for member in value]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, str) and type(value) is not str:  # Only a card's id is of a subclass.
        return names.shortest(value, home)
    if isinstance(value, fx.Counters):
        return names.keyword(value.keyword)
    if not attrs.has(type(value)):
        plain: str | int = value
        return plain
    table = {name: _data(held, names, home) for name, held in _given(value).items()}
    if not hasattr(value, "tag"):
        return table
    if isinstance(value, fx.KeywordEffect | fx.KeywordStatus):
        # Its id is the key of its number, or else of its effects.
        keyword, *given = table
        del table[keyword]
        keyword = names.keyword(value.keyword)
        return {keyword: table.pop(given[0]), **table} if given else keyword
    if not table and all(field.default is not attrs.NOTHING for field in attrs.fields(type(value))):
        tag: str = value.tag
        return tag
    # A word's tag is the key of its first field, which is then written even at its default,
    # or as true if it has no value.
    first, *others = attrs.fields(type(value))
    main = getattr(value, first.name)
    return {value.tag: True if main is None else _data(main, names, home)} | {
        field.name: table[field.name] for field in others if field.name in table
    }


def _lines(key: str, data: _Data) -> list[str]:
    """Write one key. A table that is too long for a line gets a dotted key for each entry."""
    if isinstance(data, dict) and len(_entry(key, data)) > _WIDTH:
        return [line for name, held in data.items() for line in _lines(f"{key}.{_key(name)}", held)]
    return [f"{key} = {_laid_out(data, len(key) + 3, '')}"]


def _laid_out(data: _Data, column: int, indent: str) -> str:
    """Break what is too long where TOML allows it: between the entries of a list."""
    flat = _flat(data)
    if column + len(flat) < _WIDTH or not isinstance(data, list | dict):
        return flat
    if isinstance(data, list):
        inner = indent + "  "
        entries = "".join(f"{inner}{_laid_out(each, len(inner), inner)},\n" for each in data)
        return f"[\n{entries}{indent}]"
    text = "{ "
    for key, held in data.items():
        text += f"{_key(key)} = "
        start = len(text.rpartition("\n")[2]) + (0 if "\n" in text else column)
        text += f"{_laid_out(held, start + 2, indent)}, "
    return text.removesuffix(", ") + " }"


def _entry(key: str, data: _Data) -> str:
    return f"{key} = {_flat(data)}"


def _flat(data: _Data) -> str:
    if isinstance(data, list):
        return f"[{', '.join(map(_flat, data))}]"
    if isinstance(data, dict):
        entries = ", ".join(_entry(_key(key), held) for key, held in data.items())
        return f"{{ {entries} }}" if entries else "{}"
    # JSON's numbers, truth values and escapes are TOML's too.
    return json.dumps(data, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _flat(key)
