"""A cattrs converter that coerces nothing, and errors that name the place."""

from __future__ import annotations

import re
import types
import typing
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any, Final, TypeAlias

import attrs
from cattrs import BaseValidationError, ClassValidationError, Converter, IterableValidationError
from cattrs.errors import IterableValidationNote
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from .._actions import Action
from .._catalog import BUILT_IN, Mechanic
from .._checks import hint, shown
from .._extension import Effect, Status
from .._frozen_map import FrozenMap
from .._limits import MAX_NUMBER
from .._values import Event
from .tags import ACTION_TAGS, EVENT_TAGS, tag_of

Hook: TypeAlias = Callable[[Any, Any], Any]
Path: TypeAlias = tuple[str | int, ...]

_PRIMITIVES: Final = {
    int: "a whole number",
    str: "a string",
    bool: "true or false",
    type(None): "null",
}
#: Mistakes reported for one list. Going on through a huge, wholly wrong one would be slow.
_MOST_MISTAKES: Final = 50


@lru_cache(maxsize=16)
def converter_for(classes: tuple[Mechanic, ...]) -> Converter:
    """Give the shared converter that knows these custom classes."""
    return make_converter(classes)


def make_converter(classes: tuple[Mechanic, ...]) -> Converter:
    converter = Converter()
    converter.register_structure_hook_factory(attrs.has, lambda kind: _read_object(converter, kind))
    converter.register_unstructure_hook_factory(
        attrs.has, lambda kind: _write_object(converter, kind)
    )
    converter.register_structure_hook_factory(_is_primitive, _read_primitive)
    converter.register_structure_hook_factory(_is_enum, _read_enum)
    converter.register_unstructure_hook_func(_is_enum, lambda member: member.name.lower())
    converter.register_structure_hook_factory(_is(tuple), lambda kind: _read_tuple(converter, kind))
    converter.register_structure_hook_factory(_is(Mapping), _read_mapping)
    converter.register_unstructure_hook_func(_is(Mapping), dict)
    converter.register_structure_hook_func(_exactly(Fraction), _read_fraction)
    converter.register_unstructure_hook_func(_exactly(Fraction), _write_fraction)

    mechanics = {**BUILT_IN, **{kind.tag: kind for kind in classes}}
    families: dict[type, Mapping[str, type]] = {
        Action: ACTION_TAGS,
        Event: EVENT_TAGS,
        Effect: {tag: kind for tag, kind in mechanics.items() if issubclass(kind, Effect)},
        Status: {tag: kind for tag, kind in mechanics.items() if issubclass(kind, Status)},
    }
    for base, members in families.items():
        converter.register_structure_hook_func(_exactly(base), _read_member(converter, members))
        converter.register_unstructure_hook_func(_exactly(base), converter.unstructure)
    return converter


def mistakes(error: BaseException, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Flatten cattrs's exception groups into places and plain reasons."""
    if isinstance(error, ClassValidationError | IterableValidationError):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            step = note.index if isinstance(note, IterableValidationNote) else note.name
            yield from mistakes(inner, (*path, step))
        for inner in others:
            yield from mistakes(inner, path)
    elif isinstance(error, KeyError):
        yield path, "is missing"
    else:
        yield path, str(error)


def expected(what: str, data: object) -> TypeError:
    spelt = {True: "true", False: "false", None: "null"}
    found = spelt[data] if data is None or isinstance(data, bool) else shown(data)
    return TypeError(f"expected {what}, not {found}")


def _exactly(wanted: type) -> Callable[[Any], bool]:
    return lambda kind: kind is wanted


def _is(origin: type) -> Callable[[Any], bool]:
    return lambda kind: typing.get_origin(kind) is origin


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)


def _choices(kind: Any) -> tuple[Any, ...]:
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if union else (kind,)


def _is_primitive(kind: Any) -> bool:
    return all(choice in _PRIMITIVES for choice in _choices(kind))


def _read_primitive(kind: Any) -> Hook:
    allowed = _choices(kind)

    def read(data: Any, _: object) -> Any:
        if type(data) not in allowed:
            raise expected(" or ".join(_PRIMITIVES[choice] for choice in allowed), data)
        if type(data) is int and not -MAX_NUMBER <= data <= MAX_NUMBER:
            raise ValueError(f"the number is too large: the limit is {MAX_NUMBER:,}")
        return data

    return read


def _read_enum(kind: type[Enum]) -> Hook:
    members = {member.name.lower(): member for member in kind}

    def read(data: Any, _: object) -> Enum:
        if type(data) is not str or data not in members:
            advice = hint(data, members) if type(data) is str else ""
            raise ValueError(f"{expected('one of ' + ', '.join(members), data)}{advice}")
        return members[data]

    return read


def _read_tuple(converter: Converter, kind: Any) -> Hook:
    kinds = typing.get_args(kind)
    any_length = kinds[-1] is ...

    def read(data: Any, _: object) -> tuple[Any, ...]:
        if type(data) is not list or not (any_length or len(data) == len(kinds)):
            raise expected("a list" if any_length else f"a list of {len(kinds)}", data)
        members, errors = [], []
        for index, member in enumerate(data):
            wanted = kinds[0 if any_length else index]
            try:
                members.append(converter.structure(member, wanted))
            except Exception as error:
                error.add_note(IterableValidationNote(f"at index {index}", index, wanted))
                errors.append(error)
                if len(errors) == _MOST_MISTAKES:
                    break
        if errors:
            raise IterableValidationError("in a list", errors, kind)
        return tuple(members)

    return read


def _read_mapping(kind: Any) -> Hook:
    read_value = _read_primitive(typing.get_args(kind)[1])

    def read(data: Any, _: object) -> FrozenMap[Any]:
        if type(data) is not dict:
            raise expected("an object", data)
        return FrozenMap({key: read_value(value, None) for key, value in data.items()})

    return read


def _read_fraction(data: Any, _: object) -> Fraction:
    if type(data) is not str or not re.fullmatch(r"[0-9]{1,999}/[1-9][0-9]{0,999}", data):
        raise expected('a fraction such as "1/3"', data)
    return Fraction(data)


def _write_fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _read_object(converter: Converter, kind: Any) -> Hook:
    read_fields = make_dict_structure_fn(kind, converter)
    tag = tag_of(kind)
    keys = {field.name for field in attrs.fields(kind) if field.init} | ({"type"} if tag else set())

    def read(data: Any, _: object) -> Any:
        if type(data) is not dict:
            raise expected("an object", data)
        if tag and data.get("type") != tag:
            raise expected(f'"type" to be "{tag}"', data.get("type"))
        if data.keys() <= keys:
            return read_fields(data, kind)
        errors: list[Exception] = [
            ValueError(f"unknown key {shown(key)}{hint(key, keys)}")
            for key in [key for key in data if key not in keys][:_MOST_MISTAKES]
        ]
        try:
            read_fields(data, kind)
        except BaseValidationError as error:
            errors.append(error)
        raise ClassValidationError("in an object", errors, kind)

    return read


def _write_object(converter: Converter, kind: Any) -> Callable[[Any], dict[str, Any]]:
    write_fields = make_dict_unstructure_fn(kind, converter)
    tag = tag_of(kind)
    return (lambda value: {"type": tag, **write_fields(value)}) if tag else write_fields


def _read_member(converter: Converter, members: Mapping[str, type]) -> Hook:
    def read(data: Any, base: type) -> Any:
        if type(data) is not dict:
            raise expected("an object", data)
        tag = data.get("type")
        if type(tag) is not str:
            raise expected(f'a "type" that names the {base.__name__.lower()}', tag)
        if tag in members:
            return converter.structure(data, members[tag])
        if ":" in tag and base in (Effect, Status):
            raise ValueError(
                f"{shown(tag)} is a custom class of the pack {shown(tag.partition(':')[0])}: "
                "install that pack, and pass catalog= with it loaded"
            )
        raise ValueError(f"there is no {base.__name__.lower()} {shown(tag)}{hint(tag, members)}")

    return read
