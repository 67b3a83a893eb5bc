"""A JSON Schema of pack and patch files, made from the classes that read them.

It is of draft 7, the latest that editors' TOML support follows. It knows each word's usual
spelling only, and none of the checks that span several fields.
"""

from __future__ import annotations

import inspect
import re
import types
import typing
from collections.abc import Mapping
from enum import Enum
from typing import Any, Final, TypeAlias

import attrs

from .. import effects as fx
from .._cards.cards import Ability, Active, Hero, Item, Rune
from .._cards.catalog import BUILT_IN
from .._model.checks import LOCAL_ID, facts_of
from .._model.values import Bonus, Stats
from .cards import FORMAT, SECTIONS
from .values import FOREVER
from .words import ROLES

Schema: TypeAlias = dict[str, Any]

_TYPES: Final = {int: "integer", str: "string", bool: "boolean"}
_BOUNDS: Final = {"low": "minimum", "high": "maximum", "longest": "maxLength"}
#: The tables that a patch merges, and so may give in part.
_MERGED: Final = (Stats, Bonus, Active, Ability)


def file_schema() -> Schema:
    definitions = {kind.__name__: _table(kind) for kind in (Hero, Item, Rune, *_MERGED)}
    definitions |= {f"{kind.__name__}Change": _table(kind, partial=True) for kind in _MERGED}
    definitions |= {role.__name__: _role(role) for role in ROLES}
    changes = [_table(kind, partial=True) for kind in (Hero, Ability, Item, Rune)]
    for change in changes:
        del change["properties"]["id"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A dotarules pack file or patch file",
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "format": {"const": FORMAT},
            **{key: {"type": "array", "items": _ref(kind)} for key, kind in SECTIONS.items()},
            "patch": {
                "description": "Changes to cards of other packs, under each card's full id.",
                "type": "object",
                "additionalProperties": {"anyOf": changes},
            },
        },
        "definitions": definitions,
    }


def _ref(kind: type, suffix: str = "") -> Schema:
    return {"$ref": f"#/definitions/{kind.__name__}{suffix}"}


def _role(role: type) -> Schema:
    names, tables = list(ROLES[role].names), []
    for tag, kind in sorted(BUILT_IN.items()):
        if issubclass(kind, role):
            fields = attrs.fields(typing.cast(Any, kind))
            if all(field.default is not attrs.NOTHING for field in fields):
                names.append(tag)
            if fields:
                tables.append(_table(kind, tag=tag))
    return {"anyOf": [{"type": "string", "enum": sorted(names)}, *tables]}


def _table(kind: Any, *, tag: str = "", partial: bool = False) -> Schema:
    """Describe a class as a table. A word's ``tag`` is the key of its first field."""
    properties, required = {}, []
    for position, field in enumerate(attrs.fields(attrs.resolve_types(kind))):
        key = tag if tag and position == 0 else field.name
        properties[key] = _field(field, partial)
        if key == tag:
            no_value = [{"const": True}] if field.default is None else []
            properties[key] = {"description": _summary(kind), "anyOf": [properties[key], *no_value]}
        if key == tag or (field.default is attrs.NOTHING and not partial):
            required.append(key)
    return {
        "description": _summary(kind),
        "type": "object",
        "required": required,
        "additionalProperties": False,
        "properties": properties,
    }


def _field(field: Any, partial: bool) -> Schema:
    schema = _value(field.type, facts_of(field), partial)
    if field.name == "id":
        return schema | {"pattern": f"^{LOCAL_ID}$"}
    if field is attrs.fields(fx.Apply).rounds:
        return {"anyOf": [schema, {"const": FOREVER}]}
    if partial and type(None) in typing.get_args(field.type):
        return {"anyOf": [schema, {"const": False}]}
    return schema


def _value(kind: Any, facts: Mapping[str, Any], partial: bool) -> Schema:
    origin, members = typing.get_origin(kind), typing.get_args(kind)
    if origin in (typing.Union, types.UnionType):
        # A role's definition has the plain names that stand in for its words.
        has_role = any(member in ROLES for member in members)
        choices = [
            _value(member, facts, partial)
            for member in members
            if member is not type(None) and not (has_role and issubclass(member, Enum))
        ]
        return choices[0] if len(choices) == 1 else {"anyOf": choices}
    if origin is tuple:
        entry = _value(members[0], facts, partial)
        return {"type": "array", "minItems": facts.get("at_least", 0), "items": entry}
    if origin is Mapping:
        text = {"anyOf": [{"type": "string"}, {"const": False}]} if partial else {"type": "string"}
        return {"type": "object", "additionalProperties": text}
    if kind in ROLES or attrs.has(kind):
        return _ref(kind, "Change" if partial and kind in _MERGED else "")
    if issubclass(kind, Enum):
        return {"type": "string", "enum": [x.name.lower() for x in facts.get("choices", kind)]}
    bounds = {word: facts[fact] for fact, word in _BOUNDS.items() if fact in facts}
    return {"type": _TYPES[kind], **bounds}


def _summary(kind: type) -> str:
    """Give a docstring's first paragraph, less its markup."""
    paragraph = (inspect.getdoc(kind) or "").partition("\n\n")[0]
    return re.sub(r":\w+:`~?([^`]+)`", r"`\1`", " ".join(paragraph.split())).replace("``", "`")
