"""From plain data to cards.

The keys are the fields of the cards' own classes, and those classes do the checking. An effect or
a status is a table in which its tag is the key of its first field: ``{ damage = 3 }``.

A file must open in every later release. New keys and tags may join ``FORMAT`` 1, but a change to
what an existing one means needs a new number, with the old reading kept beside it.
"""

from __future__ import annotations

import re
import typing
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from enum import Enum
from typing import Any, Final

import attrs

from .. import effects as fx
from .._cards.cards import Ability, Hero, Item, Rune
from .._cards.catalog import BUILT_IN
from .._cards.local_ids import LocalIds, reference
from .._json.converter import converter_for, expected, mistakes
from .._model.checks import hint, nearest, shown
from .._model.limits import MAX_TEXT
from .._model.roles import Effect, Status
from .report import Place, Report
from .syntax import documents

FORMAT: Final = 1
#: TOML has no null, so this word stands for ``rounds=None``.
FOREVER: Final = "forever"

_SECTIONS: Final = {"heroes": Hero, "items": Item, "runes": Rune}


def read_cards(path: str) -> dict[str, Any]:
    """Give a file's cards by section, or raise one error with all its mistakes."""
    report = Report(path)
    reader = _Reader(report)
    for document in documents(report):
        reader.read_document(document)
    if not report.unread:
        reader.check_references()
    if report.mistakes:
        raise report.error()
    if not any(reader.cards.values()):
        raise report.refusal(Place(), "there is no card: add [[heroes]], [[items]] or [[runes]]")
    return {section: tuple(cards) for section, cards in reader.cards.items()}


def _spelt(word: str, known: Collection[str]) -> str | None:
    """Find a known word whatever its letter case, and however its parts are joined."""
    if word in known:
        return word
    letters = re.sub(r"[\s_-]", "", word.lower())
    return next((name for name in known if name.replace("_", "") == letters), None)


class _Reader:
    """Goes on after a mistake: what it then gives is ``None``, or a value that lacks fields."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.cards: dict[str, list[Any]] = {section: [] for section in _SECTIONS}
        self._owners: dict[str, str] = {}
        self._ids = LocalIds()
        self._references: list[tuple[Place, Effect, str]] = []
        #: The id of the hero, item or rune that is being read.
        self._home = ""

    def read_document(self, document: dict[str, Any]) -> None:
        self._check_format(document)
        for section, entries in self._keyed(document, ("format", *_SECTIONS), Place()).items():
            if section == "format":
                continue
            if type(entries) is not list:
                reason = f"start each card with [[{section}]], in double brackets"
                self.report.add(Place().key(section), reason)
                continue
            for entry in entries:
                self._read_card(section, entry)

    def check_references(self) -> None:
        for place, effect, home in self._references:
            try:
                self._ids.resolve(effect, home)
            except ValueError as error:
                self.report.add(place, str(error))

    def _check_format(self, document: dict[str, Any]) -> None:
        number = next((document[key] for key in document if _spelt(key, ["format"])), FORMAT)
        if type(number) is not int or number < 1:
            self.report.add(Place().key("format"), str(expected(str(FORMAT), number)))
        elif number > FORMAT:
            raise self.report.refusal(
                Place().key("format"),
                f"this file is of a newer format ({number}) than this dotarules reads ({FORMAT}): "
                "upgrade dotarules",
            )

    def _read_card(self, section: str, data: object) -> None:
        kind, cards = _SECTIONS[section], self.cards[section]
        what = kind.__name__.lower()
        self._home = _id_of(data)
        place = Place((_label(what, data, len(cards) + 1),))
        if self._home in self._owners:
            reason = f"duplicate id: an earlier {self._owners[self._home]} has it too"
            self.report.add(place.key("id"), reason)
        elif self._home:
            self._owners[self._home] = what
        if kind is Item:
            self._ids.add_item(self._home)
        cards.append(self._read(data, kind, place))

    def _read(self, data: Any, kind: Any, place: Place) -> Any:
        arguments = typing.get_args(kind)
        if type(None) in arguments:
            return self._read(data, arguments[0], place)
        if typing.get_origin(kind) is tuple:
            if type(data) is not list:
                return self._wrong(place, "a [ list ], or a header in double brackets", data)
            return tuple(self._read(x, arguments[0], place.entry(n)) for n, x in enumerate(data, 1))
        if kind in (Effect, Status):
            return self._read_mechanic(data, kind, place)
        if typing.get_origin(kind) is not Mapping and not attrs.has(kind):
            return self._read_plain(data, kind, place)
        if type(data) is not dict:
            return self._wrong(place, "a { table }, or a header in single brackets", data)
        if not attrs.has(kind):
            return self._read_names(data, place)
        if kind is Ability:
            self._ids.add_ability(self._home, _id_of(data))
            what, _, number = place.field.rstrip("]").partition("[")
            place = Place((*place.card, _label("ability" if number else what, data, number)))
        return self._build(kind, data, place)

    def _read_plain(self, data: Any, kind: type, place: Place) -> Any:
        if type(data) is str and issubclass(kind, Enum):
            data = _spelt(data, [member.name.lower() for member in kind]) or data
        # Some systems save an accent as a character of its own. Longer text is refused anyway.
        elif type(data) is str and len(data) <= 4 * MAX_TEXT:
            data = unicodedata.normalize("NFC", data)
        try:
            return converter_for(()).structure(data, kind)
        except (ExceptionGroup, TypeError, ValueError) as error:
            quoted = kind is int and type(data) is str and data.lstrip("+-").isdigit()
            advice = "; take the quotes off" if quoted else ""
            self.report.add(place, next(mistakes(error))[1] + advice)
            return None

    def _read_names(self, data: dict[str, Any], place: Place) -> dict[str, Any]:
        names = {}
        for key, name in data.items():
            lang = re.sub("^[A-Za-z]+", lambda code: code[0].lower(), key)
            if lang in names:
                self.report.add(place, f"the key {shown(lang)} is given twice")
            names[lang] = self._read_plain(name, str, Place(place.card, f"names[{shown(lang)}]"))
        return names

    def _read_mechanic(self, data: Any, role: type, place: Place) -> Any:
        if type(data) not in (str, dict) or not data:
            example = "{ damage = 3 }" if role is Effect else '"stun" or { shield = 3 }'
            return self._wrong(place, f"{_a(role)}, such as {example}", data)
        words = [data] if type(data) is str else list(data)
        tagged = {word: tag for word in words if (tag := _spelt(word, BUILT_IN))}
        fitting = [word for word, tag in tagged.items() if issubclass(BUILT_IN[tag], role)]
        if len(fitting) != 1:
            self.report.add(place, _unrecognised(words, tagged, fitting, role))
            return None
        tag = tagged[fitting[0]]
        kind: Any = BUILT_IN[tag]
        fields = attrs.fields(kind)
        if type(data) is dict and not fields:
            self.report.add(place, f'{tag} takes no value: write just "{tag}"')
            return None
        if type(data) is str and fields and fields[0].default is attrs.NOTHING:
            self.report.add(place, f"{tag} needs a value: write {{ {tag} = ... }}")
            return None
        before = len(self.report.mistakes)
        mechanic = self._build(kind, {} if type(data) is str else data, place, tag)
        if len(self.report.mistakes) == before and reference(mechanic):
            self._references.append((place.key(tag), mechanic, self._home))
        return mechanic

    def _build(self, kind: Any, data: dict[str, Any], place: Place, tag: str = "") -> Any:
        """Check every field on its own, because a constructor stops at the first bad one."""
        before = len(self.report.mistakes)
        fields = {
            tag if tag and position == 0 else field.name: field
            for position, field in enumerate(attrs.fields(attrs.resolve_types(kind)))
        }
        given = self._keyed(data, fields, place)
        draft = object.__new__(kind)
        for key, field in fields.items():
            if key in given:
                self._set(draft, field, given[key], place.key(key))
            elif field.default is attrs.NOTHING:
                self.report.add(place.key(key), "is missing")
            else:
                object.__setattr__(draft, field.name, field.default)
        try:
            if len(self.report.mistakes) == before:
                return kind(**{f.alias: getattr(draft, f.name) for f in fields.values()})
            # The checks across fields still run, as far as the fields that they need are there.
            with suppress(AttributeError):
                draft.__attrs_post_init__()
        except (TypeError, ValueError) as error:
            self.report.add(place, str(error))
        return draft

    def _set(self, draft: Any, field: Any, data: Any, place: Place) -> None:
        before = len(self.report.mistakes)
        if field is attrs.fields(fx.Apply).rounds and type(data) is not int:
            if type(data) is not str or not _spelt(data, [FOREVER]):
                return self._wrong(place, f'a whole number or "{FOREVER}"', data)
            value = None
        else:
            value = self._read(data, field.type, place)
        if len(self.report.mistakes) == before:
            if isinstance(value, str) and field.name in ("id", "card", "ability"):
                value = value.lower()
            try:
                value = field.converter(value) if field.converter else value
                if field.validator:
                    field.validator(draft, field, value)
                if field.name == "id" and ":" in str(value):
                    raise ValueError("must be local: the catalog adds the pack's name and the ':'")
            except (TypeError, ValueError) as error:
                return self.report.add(place, str(error).removeprefix(f"{field.name} "))
        elif value is None:
            return None
        return object.__setattr__(draft, field.name, value)

    def _keyed(self, data: dict[str, Any], known: Collection[str], place: Place) -> dict[str, Any]:
        """Spell a table's keys as they are known. A misspelt key's value is checked as well."""
        given, unknown = {}, []
        for word, value in data.items():
            if (key := _spelt(word, known)) is None:
                unknown.append(word)
            elif key in given:
                self.report.add(place, f"the key {key!r} is given twice")
            else:
                given[key] = value
        for word in unknown:
            meant = nearest(word, known)
            advice = hint(word, known) or f"; the keys here are {', '.join(known)}"
            self.report.add(place, f"unknown key {shown(word)}{advice}")
            if meant:
                given.setdefault(meant, data[word])
        return given

    def _wrong(self, place: Place, wanted: str, data: object) -> None:
        self.report.add(place, str(expected(wanted, data)))


def _text_at(data: object, key: str) -> str:
    table = data if isinstance(data, dict) else {}
    return next((x for word, x in table.items() if _spelt(word, [key]) and type(x) is str), "")


def _id_of(data: object) -> str:
    return _text_at(data, "id").lower()


def _label(what: str, data: object, number: int | str) -> str:
    """Name a card by its id, or else by its name, or else by its position."""
    name = _text_at(data, "id") or _text_at(data, "name")
    return f"{what} {shown(name) if name else number}".rstrip()


def _a(role: type) -> str:
    return "an effect" if role is Effect else "a status"


def _unrecognised(words: list[str], tagged: dict[str, str], fitting: list[str], role: type) -> str:
    if fitting:
        both = " and ".join(tagged[word] for word in fitting[:2])
        return f"{both} share one {{ table }}: give each its own"
    tags = [tag for tag, kind in BUILT_IN.items() if issubclass(kind, role)]
    for tag in tagged.values():
        if role is Effect:
            return f"{tag} is a status, not an effect: put it inside {{ apply = ... }}"
        return f"{tag} is an effect, not a status: put it inside one, like {{ on_hit = [...] }}"
    word = next((word for word in words[:5] if nearest(word, tags)), words[0])
    advice = hint(word, tags) or f"; choose from {', '.join(sorted(tags))}"
    return f"there is no {role.__name__.lower()} {shown(word)}{advice}"
