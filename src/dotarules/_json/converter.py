"""A cattrs converter that coerces nothing, and errors that name the place."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

import attrs
from cattrs import ClassValidationError, Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from .._cards.catalog import BUILT_IN, Mechanic
from .._model.actions import Action
from .._model.checks import hint, shown
from .._model.frozen_map import FrozenMap
from .._model.roles import Effect, Status
from .._model.values import Event
from .bounds import checker
from .scalars import expected, is_scalar, read_fraction, read_scalar, write_fraction, write_scalar
from .tags import ACTION_TAGS, EVENT_TAGS, tag_of

Hook: TypeAlias = Callable[[Any, Any], Any]
Path: TypeAlias = tuple[str | int, ...]

__all__ = ["converter_for", "expected", "make_converter", "mistakes"]


class _Inside(ValueError):
    """A mistake one step further into the data."""

    def __init__(self, step: str | int, error: Exception) -> None:
        super().__init__(f"{step}: {error}")
        self.step = step
        self.error = error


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
    # cattrs tries its hooks for these classes before any predicate, even for a StrEnum.
    for scalar in (int, str, Enum):
        converter.register_structure_hook(scalar, read_scalar)
        converter.register_unstructure_hook(scalar, write_scalar)
    converter.register_structure_hook_func(is_scalar, read_scalar)
    converter.register_unstructure_hook_func(is_scalar, write_scalar)
    converter.register_structure_hook_factory(_is(tuple), lambda kind: _read_tuple(converter, kind))
    converter.register_structure_hook_factory(_is(Mapping), _read_mapping)
    converter.register_unstructure_hook_func(_is(Mapping), dict)
    converter.register_structure_hook_func(_exactly(Fraction), read_fraction)
    converter.register_unstructure_hook_func(_exactly(Fraction), write_fraction)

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
    if isinstance(error, _Inside):
        yield from mistakes(error.error, (*path, error.step))
    elif isinstance(error, ClassValidationError):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            yield from mistakes(inner, (*path, note.name))
        for inner in others:
            yield from mistakes(inner, path)
    elif isinstance(error, KeyError):
        yield path, "is missing"
    else:
        yield path, str(error)


def _exactly(wanted: type) -> Callable[[Any], bool]:
    return lambda kind: kind is wanted


def _is(origin: type) -> Callable[[Any], bool]:
    return lambda kind: typing.get_origin(kind) is origin


def _read_tuple(converter: Converter, kind: Any) -> Hook:
    kinds = typing.get_args(kind)
    any_length = kinds[-1] is ...

    def read(data: Any, _: object) -> tuple[Any, ...]:
        if type(data) is not list or not (any_length or len(data) == len(kinds)):
            raise expected("a list" if any_length else f"a list of {len(kinds)}", data)
        members = []
        for index, member in enumerate(data):
            try:
                members.append(converter.structure(member, kinds[0 if any_length else index]))
            except Exception as error:
                # Going on through a huge, wholly wrong list would be slow.
                raise _Inside(index, error) from None
        return tuple(members)

    return read


def _read_mapping(kind: Any) -> Hook:
    wanted = typing.get_args(kind)[1]

    def read(data: Any, _: object) -> FrozenMap[Any]:
        if type(data) is not dict:
            raise expected("an object", data)
        for key, value in data.items():
            try:
                read_scalar(value, wanted)
            except (TypeError, ValueError) as error:
                raise _Inside(shown(key)[1:-1], error) from None
        return FrozenMap(data)

    return read


def _read_object(converter: Converter, kind: Any) -> Hook:
    read_fields = make_dict_structure_fn(kind, converter)
    tag, check = tag_of(kind), checker(kind)
    keys = {field.name for field in attrs.fields(kind) if field.init} | ({"type"} if tag else set())

    def read(data: Any, _: object) -> Any:
        if type(data) is not dict:
            raise expected("an object", data)
        if tag and data.get("type") != tag:
            raise _wrong_type(f'"{tag}"', data)
        if not data.keys() <= keys:
            key = next(key for key in data if key not in keys)
            raise ValueError(f"unknown key {shown(key)}{hint(key, keys)}")
        value = read_fields(data, kind)
        if check:
            check(value)
        return value

    return read


def _wrong_type(wanted: str, data: dict[str, Any]) -> _Inside:
    return _Inside("type", expected(wanted, data["type"]) if "type" in data else KeyError())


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
            raise _wrong_type("a string", data)
        if tag in members:
            return converter.structure(data, members[tag])
        if ":" in tag and base in (Effect, Status):
            raise ValueError(
                f"{shown(tag)} is a custom class of the pack {shown(tag.partition(':')[0])}: "
                "that pack must be installed, and in the catalog= given"
            )
        raise ValueError(f"there is no {base.__name__.lower()} {shown(tag)}{hint(tag, members)}")

    return read
