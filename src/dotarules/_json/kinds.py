"""What a type annotation says, for the reader, the writer and the schema alike."""

import types
import typing
from collections.abc import Mapping
from enum import Enum
from typing import Any, Final

import attrs

from .._model.values import SLOTS

PRIMITIVES: Final = (int, str, bool, type(None))
#: How a ``Slot`` is written where it is an object's key.
SLOT_KEYS: Final = {slot: f"{slot.player}:{slot.attribute}" for slot in SLOTS}


def choices(kind: Any) -> tuple[Any, ...]:
    """Give the members of a union, or else the one kind."""
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if union else (kind,)


def fixed_values(kind: Any) -> tuple[object, ...]:
    """Give all the values of an enum or a ``Literal``, and none for any other kind."""
    if typing.get_origin(kind) is typing.Literal:
        return typing.get_args(kind)
    return tuple(kind) if isinstance(kind, type) and issubclass(kind, Enum) else ()


def is_scalar(kind: Any) -> bool:
    return kind in PRIMITIVES or bool(fixed_values(kind))


def is_mapping(kind: Any) -> bool:
    return typing.get_origin(kind) in (Mapping, dict)


def is_array(kind: Any) -> bool:
    return typing.get_origin(kind) in (tuple, list)


def repeated_member(kind: Any) -> Any:
    """Give the ``X`` of ``list[X]`` or ``tuple[X, ...]``, or else ``None``."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if (origin, arguments[1:]) in ((list, ()), (tuple, (...,))) and arguments:
        return arguments[0]
    return None


def is_optional(field: "attrs.Attribute[Any]") -> bool:
    """Tell whether a field is left out while it has its default, to keep older JSON as it is."""
    return bool(field.metadata.get("optional"))


def fields_of(kind: type) -> list["attrs.Attribute[Any]"]:
    """List the fields that JSON holds, with their annotations evaluated."""
    return [field for field in attrs.fields(attrs.resolve_types(kind)) if field.init]
