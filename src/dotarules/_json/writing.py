"""From our values to plain data."""

from __future__ import annotations

import typing
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

import attrs
from cattrs import Converter, override
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn

from .._model.values import Slot
from .kinds import (
    PRIMITIVES,
    SLOT_KEYS,
    choices,
    fields_of,
    fixed_values,
    is_array,
    is_mapping,
    is_optional,
    repeated_member,
)
from .scalars import write_fraction, write_scalar
from .tags import tag_of

Writer: TypeAlias = Callable[[Any], Any]


def write_object(value: object) -> dict[str, Any]:
    """Write an instance of an attrs class."""
    data: dict[str, Any] = _object_writer(type(value))(value)  # type: ignore[arg-type]
    return data


@lru_cache(maxsize=1024)
def _object_writer(kind: type) -> Writer:
    hooks: dict[str, Any] = {
        field.name: override(unstruct_hook=_writer(field.type), omit_if_default=is_optional(field))
        for field in fields_of(kind)
    }
    write_fields: Writer = make_dict_unstructure_fn(kind, _converter(), **hooks)
    tag = tag_of(kind)
    return (lambda value: {"type": tag, **write_fields(value)}) if tag else write_fields


@lru_cache(maxsize=1)
def _converter() -> Converter:
    return Converter()


def _writer(kind: Any) -> Writer:
    if all(choice in PRIMITIVES for choice in choices(kind)):
        return identity
    if kind is Slot:
        return _write_slot
    if kind is Fraction:
        return write_fraction
    if values := fixed_values(kind):
        spellings = {value: write_scalar(value) for value in values}
        return lambda value: spellings.get(value, value)
    if is_array(kind):
        return _array_writer(kind)
    if is_mapping(kind):
        return _mapping_writer(kind)
    return _union_writer(kind) if len(choices(kind)) > 1 else write_object


def _write_slot(slot: Slot) -> dict[str, Any]:
    return {"player": slot.player, "attribute": str(slot.attribute)}


def _array_writer(kind: Any) -> Writer:
    if member := repeated_member(kind):
        write = _writer(member)
        return list if write is identity else lambda values: list(map(write, values))
    writers = [_writer(member) for member in typing.get_args(kind)]
    return lambda values: [write(value) for write, value in zip(writers, values, strict=True)]


def _mapping_writer(kind: Any) -> Writer:
    keys, values = typing.get_args(kind)
    write = _writer(values)
    if keys is Slot:
        return lambda mapping: {SLOT_KEYS[key]: write(mapping[key]) for key in mapping}
    return lambda mapping: {key: write(mapping[key]) for key in mapping}


def _union_writer(kind: Any) -> Writer:
    others = [choice for choice in choices(kind) if choice is not type(None)]
    if len(others) == 1:
        write = _writer(others[0])
        return lambda value: None if value is None else write(value)
    arrays = [_array_writer(choice) for choice in others if is_array(choice)]

    def write_any(value: Any) -> Any:
        if isinstance(value, tuple):
            return arrays[0](value)
        return write_object(value) if attrs.has(type(value)) else write_scalar(value)

    return write_any
