"""From plain data to a value of any class of a card.

The keys are the fields of those classes, and the classes do the checking.
"""

from __future__ import annotations

import re
import types
import typing
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final, NamedTuple

import attrs

from .. import effects as fx
from .._cards.cards import Ability, Active, Item, Rune
from .._cards.work import check_work
from .._model.checks import shown
from .._model.message import Message, joined, message_of, without_field
from .._model.references import Reference, kind_named_by, references
from .report import Place, Report
from .scalars import percentage, read_scalar
from .spelling import expected, hint, meant_by, spelt, text_at
from .words import ROLES, general_form, word_of

#: TOML has no null, so this word stands for ``rounds=None``.
FOREVER: Final = "forever"

A_TABLE: Final = Message("a {{ table }}, or a header in single brackets")
_A_LIST: Final = Message("a [ list ], or a header in double brackets")
_RULES_TEXT: Final = ("text", "rules", "description", "texto", "descripcion", "descripción")


class Kept(NamedTuple):
    """In a table, a field's value that is already built: one that a patch leaves alone."""

    value: object


class ValueReader:
    """Goes on after a mistake: what it then gives is ``None``, or a value that lacks fields."""

    def __init__(self, report: Report) -> None:
        self.report = report
        #: The place of each ability, and each word that names a card, as they were read.
        self.abilities: list[Place] = []
        self.references: list[tuple[Place, Reference]] = []

    def read(self, data: Any, kind: Any, place: Place) -> Any:
        arguments = typing.get_args(kind)
        if typing.get_origin(kind) in (typing.Union, types.UnionType):
            return self._read_any(data, [x for x in arguments if x is not type(None)], place)
        if typing.get_origin(kind) is tuple:
            if type(data) is not list:
                return self.report.add(place, expected(_A_LIST, data))
            return tuple(self.read(x, arguments[0], place.entry(n)) for n, x in enumerate(data, 1))
        if kind in ROLES:
            return self._read_word(data, kind, place)
        if typing.get_origin(kind) is not Mapping and not attrs.has(kind):
            return self._read_scalar(data, kind, place)
        if type(data) is not dict:
            return self.report.add(place, expected(A_TABLE, data))
        if not attrs.has(kind):
            return self._read_translations(data, place)
        if kind is Ability:
            place = _ability_place(data, place)
            self.abilities.append(place)
        return self.read_fields(data, kind, place)

    def read_fields(self, data: dict[str, Any], kind: type, place: Place) -> Any:
        """Read a card, or one of its tables, that ``place`` already names."""
        before = len(self.report.mistakes)
        value = self._build(kind, data, place)
        if kind in (Ability, Item, Rune) and len(self.report.mistakes) == before:
            for name in ("effects", "passives", "active"):
                try:
                    check_work(getattr(value, name, None), getattr(value, "target", None))
                except ValueError as error:
                    self.report.add(place.key(name), message_of(error))
        return value

    def keyed(self, data: dict[str, Any], known: Collection[str], place: Place) -> dict[str, Any]:
        """Spell a table's keys as they are known. A misspelt key's value is checked as well."""
        given, unknown = {}, []
        for word, value in data.items():
            if (key := spelt(word, known)) is None:
                unknown.append(word)
            elif key in given:
                self.report.add(
                    place.at(word), Message("the key {key} is given twice", key=repr(key))
                )
            else:
                given[key] = value
        for word in unknown:
            if "flavor" in known and spelt(word, _RULES_TEXT):
                reason = Message(
                    "unknown key {key}: rules text is written from the effects, "
                    'so put your own words in flavor, or in the effect {{ by_hand = "..." }}',
                    key=shown(word),
                )
                self.report.add(place.at(word), reason)
                continue
            advice = hint(word, known) or Message(
                "; the keys here are {keys}", keys=", ".join(known)
            )
            self.report.add(
                place.at(word), joined("", [Message("unknown key {key}", key=shown(word)), advice])
            )
            if meant := meant_by(word, known):
                given.setdefault(meant, data[word])
        return given

    def _read_any(self, data: Any, kinds: list[Any], place: Place) -> Any:
        """Read a field that takes a word of one role, or a number or a plain name in its place."""
        if len(kinds) == 1:
            return self.read(data, kinds[0], place)
        is_quoted_number = type(data) is str and data.isdecimal()
        if int in kinds and (is_quoted_number or not isinstance(data, str | dict | list)):
            return self._read_scalar(data, int, place)
        role = next(kind for kind in kinds if kind in ROLES)
        names = ROLES[role].names
        if type(data) is str and (name := spelt(data, names)):
            return names[name]
        return self._read_word(data, role, place)

    def _read_scalar(self, data: Any, kind: type, place: Place) -> Any:
        try:
            return read_scalar(data, kind)
        except ValueError as error:
            return self.report.add(place, message_of(error))

    def _read_translations(self, data: dict[str, Any], place: Place) -> dict[str, Any]:
        texts = {}
        for key, text in data.items():
            lang = re.sub("^[A-Za-z]+", lambda code: code[0].lower(), key)
            if lang in texts:
                self.report.add(place, Message("the key {key} is given twice", key=shown(lang)))
            texts[lang] = self._read_scalar(text, str, place.translation(lang))
        return texts

    def _read_word(self, data: Any, role: type, place: Place) -> Any:
        try:
            kind = word_of(data, role)
        except ValueError as error:
            return self.report.add(place, message_of(error))
        before = len(self.report.mistakes)
        word = self._build(kind, {} if type(data) is str else data, place, kind.tag)
        if len(self.report.mistakes) == before:
            self.references += [(place.key(kind.tag), named) for named in references(word)]
        return word

    def _build(self, kind: Any, data: dict[str, Any], place: Place, tag: str = "") -> Any:
        """Check every field on its own, because a constructor stops at the first bad one."""
        before = len(self.report.mistakes)
        fields = {
            tag if tag and position == 0 else field.name: field
            for position, field in enumerate(attrs.fields(attrs.resolve_types(kind)))
        }
        given = self.keyed(data, fields, place)
        # This is how a word with no main value can still be given further keys.
        if tag and given.get(tag) is True and fields[tag].default is None:
            del given[tag]
        draft = object.__new__(kind)
        for key, field in fields.items():
            if isinstance(given.get(key), Kept):
                object.__setattr__(draft, field.name, given[key].value)
            elif key in given:
                self._set(draft, field, given[key], place.key(key))
            elif field.default is attrs.NOTHING:
                self.report.add(place.key(key), Message("is missing"))
            else:
                object.__setattr__(draft, field.name, field.default)
        try:
            if len(self.report.mistakes) == before:
                return kind(**{f.alias: getattr(draft, f.name) for f in fields.values()})
            # The checks across fields still run, as far as the fields that they need are there.
            with suppress(AttributeError):
                draft.__attrs_post_init__()
        except (TypeError, ValueError) as error:
            for its_place, reason in list(_entries_at_fault(draft, place)) or [
                (place, message_of(error))
            ]:
                self.report.add(its_place, reason)
        return draft

    def _set(self, draft: Any, field: Any, data: Any, place: Place) -> None:
        before = len(self.report.mistakes)
        if field.name == "percent" and percentage(data) is not None:
            data = percentage(data)
        if field is attrs.fields(fx.Apply).rounds and type(data) is not int:
            if type(data) is not str or not spelt(data, [FOREVER]):
                return self.report.add(
                    place, expected(Message('a whole number or "forever"'), data)
                )
            value = None
        elif general := general_form(draft, field, data):
            return self.report.add(place, general)
        else:
            value = self.read(data, field.type, place)
        if len(self.report.mistakes) == before:
            if isinstance(value, str) and (field.name == "id" or kind_named_by(field)):
                value = value.lower()
            try:
                value = field.converter(value) if field.converter else value
                if field.validator:
                    field.validator(draft, field, value)
                if field.name == "id" and ":" in str(value):
                    raise ValueError("must be local: the catalog adds the pack's name and the ':'")
            except (TypeError, ValueError) as error:
                return self.report.add(place, without_field(message_of(error), field.name))
        elif value is None:
            return None
        return object.__setattr__(draft, field.name, value)


def _entries_at_fault(draft: Any, place: Place) -> Iterator[tuple[Place, str]]:
    """Find each of a card's effects and passives that holds a word in the wrong place.

    A card's own check stops at the first, and names only the list. So try it on each entry alone.
    """
    if not isinstance(draft, Ability | Active | Item | Rune):
        return
    lists = {name: getattr(draft, name) for name in ("effects", "passives") if hasattr(draft, name)}
    for name, entries in lists.items():
        for number, entry in enumerate(entries, 1):
            alone = object.__new__(type(draft))
            for key in attrs.fields_dict(type(draft)):
                object.__setattr__(
                    alone, key, () if key in ("effects", "passives") else getattr(draft, key, None)
                )
            object.__setattr__(alone, name, (entry,))
            try:
                alone.__attrs_post_init__()
            except ValueError as error:
                said = message_of(error)
                if (fault := without_field(said, name)) is not said:
                    yield place.key(name).entry(number), fault


def label(what: str, data: object, number: str) -> str:
    """Name a card by its id, or else by its name, or else by its position."""
    name = text_at(data, "id") or text_at(data, "name")
    return joined(" ", [what, shown(name) if name else number])


def _ability_place(data: dict[str, Any], place: Place) -> Place:
    field, _, number = place.field.rstrip("]").partition("[")
    what = Message("ultimate") if field == "ultimate" else Message("ability")
    own = text_at(data, "id").lower()
    return place.inside(
        label(what, data, number), f"{place.card}/{own}" if place.card and own else place.card
    )
