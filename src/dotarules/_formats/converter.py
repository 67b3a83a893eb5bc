"""The one cattrs converter, between our values and plain data. It coerces nothing.

An object's keys are its class's fields, and where several classes could stand, ``"type"`` has its
tag. Saves and clients depend on those: never change one without a migration.
"""

import json
import re
import typing
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, StrEnum
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, Final, Literal, TypeAlias

import attrs
from cattrs import ClassValidationError, Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from .. import effects
from .._model import actions, events
from .._model.actions import Action, Correction, Ending, Refusal, Retraction
from .._model.cards import Card, Keyword
from .._model.checks import (
    checker,
    class_of,
    fields_of,
    frozen_map,
    hint,
    members_of,
    shown,
    snake_case,
    unmarked,
)
from .._model.errors import Message, Mistake, Unlisted, either, joined, message_of
from .._model.limits import MAX_MISTAKES, MAX_NUMBER
from .._model.values import SLOTS, Event, Slot
from .._model.views import View
from .._model.words import ROLES, Word
from .migrations import renamed_word

Hook: TypeAlias = Callable[[Any, Any], Any]
Classes: TypeAlias = tuple[Any, ...]

#: The bases whose subclasses are told apart by their tags.
FAMILIES: Final = (Action, Event, *ROLES)
#: How a ``Slot`` is written as an object's key, and in a save.
SLOT_KEYS: Final = {slot: f"{slot.player}:{slot.attribute}" for slot in SLOTS}
_SLOTS: Final = {key: slot for slot, key in SLOT_KEYS.items()}
FRACTION: Final = r"-?[0-9]{1,999}/[1-9][0-9]{0,999}"
_BUILT_IN: Final = [
    kind
    for module in (actions, events, effects)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and issubclass(kind, FAMILIES) and name[0] != "_"
]
_WANTED: Final = {
    int: Message("a whole number"),
    str: Message("a string"),
    bool: Message("true or false"),
    type(None): "null",
}


def tag_of(kind: type) -> str | None:
    """Give a class's tag, or ``None`` if its place in a document is enough to tell it."""
    if issubclass(kind, Word) and not hasattr(kind, "tag"):
        raise TypeError(f'{kind.__name__} must set tag = "pack:name" to be written as JSON')
    is_tagged = issubclass(
        kind, Action | Event | Refusal | View | Card | Keyword | Correction | Retraction | Ending
    )
    return snake_case(kind.__name__) if is_tagged else kind.tag if issubclass(kind, Word) else None


@lru_cache(maxsize=256)
def by_tag(kind: type, classes: Classes = ()) -> dict[str | None, type]:
    """Give a family's classes by their tags. Any other class is its own one member."""
    known = [*_BUILT_IN, *classes] if kind in FAMILIES else [kind]
    return {tag_of(x): x for x in known if issubclass(x, kind) and attrs.has(x)}


@lru_cache(maxsize=1024)
def by_name(kind: Any) -> dict[object, object]:
    """Give the values of an enum or a ``Literal``, or a role's plain names, as they are written."""
    kind = unmarked(kind)[0]
    enums = [x for x in (_BUILT_IN if kind in ROLES else [kind]) if isinstance(x, type(Enum))]
    values = [value for enum in enums if issubclass(enum, kind) for value in enum]
    if typing.get_origin(kind) is Literal:
        values = list(typing.get_args(kind))
    return {_spelling(value): value for value in values}


def _spelling(value: object) -> object:
    return value.name.lower() if isinstance(value, Enum) else value


def expected(wanted: str, data: object, advice: str = "") -> Exception:
    """Give the error for some data. An earlier reading may have left one in the data's place."""
    if isinstance(data, Exception):
        return data
    found = json.dumps(data) if data is None or type(data) is bool else shown(data)
    found = found if len(found) < 100 else found[:77] + "..."
    fault = Message("expected {wanted}, not {found}", wanted=wanted, found=found)
    return ValueError(joined("", [fault, advice]))


def mistakes_in(error: BaseException, *path: str | int) -> Iterator[Mistake]:
    """Flatten what the converter raised into places and plain reasons."""
    group = error if isinstance(error, ExceptionGroup | Mistake) else error.__cause__
    if isinstance(group, ExceptionGroup):
        for inner in group.exceptions:
            notes = (
                getattr(inner, "__notes__", ()) if isinstance(group, ClassValidationError) else ()
            )
            yield from mistakes_in(inner, *path, *[note.name for note in notes[-1:]])
    elif isinstance(error, Mistake) and error.__cause__:
        yield from mistakes_in(error.__cause__, *path, *error.path)
    elif isinstance(error, Mistake):
        yield Mistake(error.reason, *path, *error.path)
    else:
        yield Mistake(
            Message("is missing") if type(error) is KeyError else message_of(error), *path
        )


def _gathered(reading: Iterator[tuple[Any, Hook, Any, Any]]) -> list[Any]:
    """Read the members of a list or a mapping, and go on after a mistake, but not for long."""
    members, errors = [], []
    for step, hook, data, kind in reading:
        try:
            members.append(hook(data, kind))
        except Exception as error:
            errors.append(Mistake("", step))
            errors[-1].__cause__ = error
            if len(errors) > MAX_MISTAKES:
                break
    if errors:
        raise ExceptionGroup("", errors)
    return members


def _choice(kind: Any, converter: Converter, classes: Classes) -> Hook:
    """Read a scalar, a family or a union, by JSON's own types and then by tags."""
    members = {class_of(member): member for member in members_of(kind)}
    plain = {x: checker(members[x]) for x in members if x in _WANTED}
    names = {(type(k), k): x for member in members.values() for k, x in by_name(member).items()}
    objects = {
        tag: x
        for each in members
        if each in FAMILIES or attrs.has(each)
        for tag, x in by_tag(each, classes).items()
    }
    names |= {(str, key): slot for key, slot in _SLOTS.items() if Slot in members}
    others = {list if x is tuple else dict: members[x] for x in members if x in (tuple, Mapping)}
    words = [str(name) for _, name in names if name not in _SLOTS]
    wanted: list[str] = [Message("one of {choices}", choices=", ".join(words))] * bool(words)
    wanted += [*[Message("an object")] * bool(objects), *[Message("a list")] * (list in others)]
    wanted += [_WANTED[x] for x in plain]

    def read(data: Any, _: object) -> Any:
        found = type(data)
        if found is int and abs(data) > MAX_NUMBER:
            raise ValueError(
                Message("the number is too large: the limit is {most}", most=MAX_NUMBER)
            )
        if found in _WANTED and (found, data) in names:  # The type tells True from 1.
            return names[found, data]
        if found in plain:
            return plain[found]("", data)
        if found in others:
            return converter.structure(data, others[found])
        if found is not dict or not objects:
            raise expected(either(wanted), data, hint(data, words) if found is str else "")
        # A move has no tag, and a lone class checks its own.
        tag = data.get("type") if len(objects) > 1 else next(iter(objects))
        if (type(tag) is str or "type" not in data or len(objects) == 1) and tag in objects:
            return converter.structure(data, objects[tag])
        if type(tag) is not str:
            raise wrong_type(Message("a string"), data)
        first = next(iter(objects.values()))
        if issubclass(first, Word) and (renamed := renamed_word(data)):
            return read(renamed, None)
        if ":" in tag and issubclass(first, Word):
            raise ValueError(
                Message(
                    "{tag} is a custom class of the pack {pack}: "
                    "that pack must be installed, and in the catalog= given",
                    tag=shown(tag),
                    pack=shown(tag.partition(":")[0]),
                )
            )
        absent = "there is no " + next(x for x in members if issubclass(first, x)).__name__.lower()
        raise ValueError(
            joined("", [Message(absent), f" {shown(tag)}", hint(tag, map(str, objects))])
        )

    return read


def wrong_type(wanted: str, data: dict[str, Any]) -> Mistake:
    return Mistake(
        message_of(expected(wanted, data["type"])) if "type" in data else Message("is missing"),
        "type",
    )


def _object(kind: Any, converter: Converter) -> Hook:
    tag = tag_of(kind)
    keys = {field.name for field in fields_of(kind)} | ({"type"} if tag else set())
    # Made on first use, since a class may hold its own kind, and most documents need only a few.
    fields = lru_cache(partial(make_dict_structure_fn, kind, converter))

    def read(data: Any, _: object) -> Any:
        if type(data) is not dict:
            if kind is Slot and type(data) is str and data in _SLOTS:
                return _SLOTS[data]
            raise expected(Message("an object"), data)
        if tag and data.get("type") != tag:
            raise wrong_type(f'"{tag}"', data)
        if keys.issuperset(data):
            return fields()(data, kind)
        errors: list[Exception] = []
        for key in [key for key in data if key not in keys][: MAX_MISTAKES + 1]:
            reason = joined("", [Message("unknown key {key}", key=shown(key)), hint(key, keys)])
            reason = message_of(data[key]) if isinstance(data[key], Exception) else reason
            errors.append(Mistake(reason, Unlisted(key)))
        try:
            fields()(data, kind)
        except ClassValidationError as error:
            errors.append(error)
        raise ExceptionGroup("", errors)

    return read


def _collection(annotation: Any, converter: Converter) -> Hook:
    kind, _, marks = unmarked(annotation)
    inner, make = typing.get_args(kind), typing.get_origin(kind)
    kinds = inner[1:] if make in (Mapping, dict) else [x for x in inner if x is not ...]
    hooks, check = [converter.get_structure_hook(x) for x in kinds], checker(annotation)
    size = len(kinds) if make is tuple and inner[-1] is not ... else None

    def read(data: Any, _: object) -> Any:
        if make in (Mapping, dict):
            if type(data) is not dict:
                raise expected(Message("an object"), data)
            members = _gathered((shown(k)[1:-1], hooks[0], x, kinds[0]) for k, x in data.items())
            if inner[0] is Slot and (strays := data.keys() - _SLOTS):
                raise expected('keys such as "0:strength"', min(strays))
            value: Any = dict(zip(data, members, strict=True))
            value = {_SLOTS[k]: value[k] for k in value} if inner[0] is Slot else frozen_map(value)
        elif type(data) is not list or size not in (None, len(data)):
            raise expected(Message("a list of {n}", n=size) if size else Message("a list"), data)
        else:
            n = len(kinds)
            value = make(
                _gathered((i, hooks[i % n], x, kinds[i % n]) for i, x in enumerate(data))
                if data
                else ()
            )
        return check("", value) if marks else value

    return read


def _fraction(data: Any, _: object) -> Fraction:
    if type(data) is not str or not re.fullmatch(FRACTION, data):
        raise expected('a fraction such as "1/3"', data)
    return Fraction(data)


def _writer(kind: Any, converter: Converter, short: bool) -> Callable[[Any], Any]:
    """Make the function that writes what has some annotation."""
    classes = {class_of(member) for member in members_of(kind)}
    if classes <= {int, bool, type(None)}:
        return lambda value: value
    if classes <= {str, type(None)}:
        return lambda text: text and str(text)
    if classes == {tuple} and set(map(class_of, typing.get_args(unmarked(kind)[0]))) == {str, ...}:
        return lambda texts: list(map(str, texts))
    if classes <= {tuple, list}:
        return lambda values: [converter.unstructure(value) for value in values]
    if len(classes) == 1 and isinstance(only := class_of(kind), type) and issubclass(only, Mapping):
        return lambda mapping: {
            SLOT_KEYS.get(k, k): converter.unstructure(mapping[k]) for k in mapping
        }
    if not attrs.has(kind):
        return converter.unstructure  # The value's own class decides.
    if short and kind is Slot:
        return SLOT_KEYS.get
    fields_of(kind)
    write = make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=short)
    tag = tag_of(kind)
    return (lambda value: {"type": tag, **write(value)}) if tag else write


@lru_cache(maxsize=16)
def converter_for(classes: Classes = (), short: bool = False) -> Converter:
    """Give the converter that also reads these classes of packs.

    If ``short``, it writes as a save does: no field that is at its default, and slots as strings.
    """
    converter = Converter()
    choice = lru_cache(maxsize=1024)(partial(_choice, converter=converter, classes=classes))
    converter.register_structure_hook_factory(lambda kind: True, choice)
    converter.register_structure_hook_factory(attrs.has, lambda kind: _object(kind, converter))
    converter.register_structure_hook_factory(
        lambda kind: class_of(kind) in (tuple, list, Mapping, dict),
        lambda kind: _collection(kind, converter),
    )
    converter.register_structure_hook(Fraction, _fraction)
    converter.register_unstructure_hook_factory(
        lambda kind: True, lambda kind: _writer(kind, converter, short)
    )
    converter.register_unstructure_hook(Fraction, lambda x: f"{x.numerator}/{x.denominator}")
    # cattrs has its own hooks for these, which coerce: it would read "false" as true.
    for scalar in (int, bool, str, Enum):
        converter.register_structure_hook(scalar, lambda data, kind: choice(kind)(data, kind))
    converter.register_unstructure_hook(str, str)
    for enum in (Enum, StrEnum):
        converter.register_unstructure_hook(enum, lambda member: member._name_.lower())
    return converter
