"""JSON Schema for what we write, worked out from the classes' annotations."""

from __future__ import annotations

import inspect
import typing
from fractions import Fraction
from typing import Any, Final, TypeAlias

import attrs

from .._model.actions import Action
from .._model.values import Slot
from .bounds import ranges_of
from .kinds import (
    SLOT_KEYS,
    choices,
    fields_of,
    fixed_values,
    is_array,
    is_mapping,
    is_optional,
    repeated_member,
)
from .scalars import FRACTION, write_scalar
from .tags import FAMILIES, ROLES, members_of, tag_of

Schema: TypeAlias = dict[str, Any]

_DIALECT: Final = "https://json-schema.org/draft/2020-12/schema"
_TYPES: Final = {int: "integer", str: "string", bool: "boolean", type(None): "null"}
_CUSTOM: Final = "CustomWord"


def schema_of(kind: Any) -> Schema:
    definitions = _Definitions()
    root = definitions.of(kind)
    return {"$schema": _DIALECT, **root, "$defs": dict(sorted(definitions.found.items()))}


class _Definitions:
    def __init__(self) -> None:
        self.found: dict[str, Schema] = {}
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> Schema:
        if kind in _TYPES:
            return {"type": _TYPES[kind]}
        if kind is Fraction:
            return {"type": "string", "pattern": f"^{FRACTION}$"}
        if len(members := choices(kind)) > 1:
            return {"anyOf": [self.of(member) for member in members]}
        if typing.get_origin(kind) is typing.Literal:
            values = list(fixed_values(kind))
            return {"enum": values} if values[1:] else {"const": values[0]}
        if is_array(kind):
            return self._array(kind)
        if is_mapping(kind):
            keys, values = typing.get_args(kind)
            names = {"propertyNames": {"enum": list(SLOT_KEYS.values())}} if keys is Slot else {}
            return {"type": "object", **names, "additionalProperties": self.of(values)}
        if kind not in self._names:
            name = self._names[kind] = self._free_name(kind)
            self.found[name] = {"description": _summary(kind), **self._definition(kind)}
        return {"$ref": f"#/$defs/{self._names[kind]}"}

    def _free_name(self, kind: type) -> str:
        """Name a definition as its class is named. A card's word may be named as an action is."""
        role = next((role for role in ROLES if issubclass(kind, role) and kind is not role), None)
        name = kind.__name__ + (role.__name__ if role else "")
        while name in self._names.values():
            name += "_"
        return name

    def _array(self, kind: Any) -> Schema:
        if member := repeated_member(kind):
            return {"type": "array", "items": self.of(member)}
        members = [self.of(member) for member in typing.get_args(kind)]
        return {"type": "array", "prefixItems": members, "minItems": len(members), "items": False}

    def _definition(self, kind: type) -> Schema:
        if values := fixed_values(kind):
            return {"enum": [write_scalar(value) for value in values]}
        if kind not in FAMILIES:
            return self._object(kind)
        members = [self.of(member) for member in members_of(kind, ()).values()]
        if kind in ROLES:
            self.found[_CUSTOM] = {
                "description": "A pack's own class, which has keys of its own.",
                "type": "object",
                "properties": {"type": {"type": "string", "pattern": "^[^:]+:[^:]+$"}},
                "required": ["type"],
            }
            members.append({"$ref": f"#/$defs/{_CUSTOM}"})
        return {"anyOf": members}

    def _object(self, kind: type) -> Schema:
        tag, fields = tag_of(kind), fields_of(kind)
        properties = {"type": {"const": tag}} if tag else {}
        properties |= {field.name: self.of(field.type) for field in fields}
        for name, low, high in ranges_of(kind):
            numbers: Schema = properties[name]
            numbers.get("items", numbers).update(minimum=low, maximum=high)
        # A client that sends an action may leave out a default.
        optional = [
            field.name
            for field in fields
            if is_optional(field)
            or (issubclass(kind, Action) and field.default is not attrs.NOTHING)
        ]
        return {
            "type": "object",
            "properties": properties,
            "required": [name for name in properties if name not in optional],
            "additionalProperties": False,
        }


def _summary(kind: type) -> str:
    """Give the first paragraph of a class's own docstring, less its Sphinx markup."""
    paragraph = inspect.cleandoc(vars(kind).get("__doc__") or kind.__name__).partition("\n\n")[0]
    for markup in (":class:", ":meth:", ":func:", ":attr:", "~"):
        paragraph = paragraph.replace(markup, "")
    return " ".join(paragraph.replace("``", "`").split())
