"""JSON Schemas, worked out from the classes' annotations: of our JSON, and of the TOML files."""

from __future__ import annotations

import inspect
import re
import typing
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, Final, Literal, TypeAlias

import attrs

from .._model.actions import Action
from .._model.cards import Ability, Active, Hero, Item, Keyword, Rune
from .._model.checks import LOCAL_ID, Limit, class_of, fields_of, members_of, unmarked
from .._model.values import Bonus, Event, Slot, Stats
from .._model.words import ROLES, Amount, Counters, Effect, Status, Word
from .converter import FAMILIES, FRACTION, SLOT_KEYS, by_name, by_tag, tag_of
from .migrations import FILE_FORMAT
from .short_form import FOREVER, SECTIONS

Schema: TypeAlias = dict[str, Any]

_TYPES: Final = {int: "integer", str: "string", bool: "boolean", type(None): "null"}
#: The tables that a patch merges, and so may give in part.
_CARDS: Final = (Hero, Ability, Item, Rune, Keyword)
_MERGED: Final = (Stats, Bonus, Active, *_CARDS)
_CUSTOM: Final = {
    "description": "A pack's own class, which has keys of its own.",
    "type": "object",
    "properties": {"type": {"type": "string", "pattern": "^[^:]+:[^:]+$"}},
    "required": ["type"],
    "additionalProperties": True,
}


def schema_of(kind: Any, short: bool = False) -> Schema:
    maker = _Maker("json", {}, short)
    root = maker.of(kind)
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **root, "$defs": dict(sorted(maker.found.items()))}


def file_schema() -> Schema:
    """Give the schema of pack and patch files, in draft 7, the latest that editors follow.

    It knows each word's usual spelling only, and none of the checks that span several fields.
    """
    pack = _Maker("pack", {})
    changes = [_Maker("patch", pack.found).of(kind) for kind in _CARDS]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A dotarules pack file or patch file",
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "format": {"const": FILE_FORMAT},
            **{key: pack.of(list[kind]) for key, kind in SECTIONS.items()},  # type: ignore[valid-type]
            "patch": {
                "description": "Changes to cards of other packs, under each card's full id.",
                "type": "object",
                "additionalProperties": {
                    "type": "object",
                    "properties": {"id": False},
                    "anyOf": changes,
                },
            },
        },
        "definitions": pack.found | _packs_words(pack),
    }


def _packs_words(pack: _Maker) -> dict[str, Schema]:
    """Define the words that packs add. Any name may be one, unless the library has it."""
    built_in = {str(word) for role in ROLES for word in (*by_tag(role), *by_name(role))}
    name = {"$ref": "#/definitions/KeywordName"}
    given = [pack.of(int), pack.of(Amount), pack.of(list[Effect]), {"const": True}]
    return {
        "KeywordName": {
            "description": "A keyword or a named counter, by its id.",
            "type": "string",
            "pattern": f"^({LOCAL_ID}:)?[0-9_-]*[a-z][a-z0-9_-]*$",
            "not": {"enum": sorted(built_in)},
        },
        "KeywordUse": {
            "description": "A keyword with its number, its effects, or both.",
            "type": "object",
            "propertyNames": name,
            "minProperties": 1,
            "maxProperties": 2,
            "additionalProperties": {"anyOf": given},
        },
        "CustomWord": {
            "description": "A pack's own class, by its tag.",
            "anyOf": [
                {"type": "string", "pattern": ":"},
                {
                    "type": "object",
                    "not": {"propertyNames": {"type": "string", "pattern": "^[^:]*$"}},
                },
            ],
        },
    }


@attrs.frozen
class _Maker:
    form: Literal["json", "pack", "patch"]
    found: dict[str, Schema]
    #: Whether it is for JSON as a save has it.
    short: bool = False

    def of(self, annotation: Any) -> Schema:
        kind, limit, _ = unmarked(annotation)
        inner, is_json = typing.get_args(kind), self.form == "json"
        if len(members := members_of(kind)) > 1:
            # TOML has no null, and a role's definition has the plain names of its words.
            roles = tuple(x for x in members if x in ROLES)
            kept = [x for x in members if x in roles or not issubclass(class_of(x), roles)]
            choices = [self.of(x) for x in kept if is_json or x is not type(None)]
            choices += [{"const": False}] * (self.form == "patch" and type(None) in members)
            return {"anyOf": choices} if choices[1:] else choices[0]
        if kind is int:
            bounds = zip(("minimum", "maximum"), limit, Limit(), strict=False)
            return {"type": "integer"} | {key: n for key, n, widest in bounds if n != widest}
        if kind in _TYPES:
            return {"type": _TYPES[kind]} | ({"maxLength": limit.high} if limit.low > 0 else {})
        if kind is Slot and self.short:
            return {"enum": list(SLOT_KEYS.values())}
        if kind is Fraction:
            return {"type": "string", "pattern": f"^{FRACTION}$"}
        if class_of(kind) is Literal or limit.choices:
            names = [name for name, x in by_name(kind).items() if x in (limit.choices or inner)]
            return {"enum": names} if names[1:] else {"const": names[0]}
        if class_of(kind) in (Mapping, dict):
            keys = {"propertyNames": {"enum": list(SLOT_KEYS.values())}} if inner[0] is Slot else {}
            values = self.of(inner[1] | None if self.form == "patch" else inner[1])
            return {"type": "object", **keys, "additionalProperties": values}
        if class_of(kind) is tuple and inner[-1] is not ...:
            items = [self.of(x) for x in inner]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
        if inner:
            fewest = {"minItems": limit.low} if limit.low > 0 else {}
            return {"type": "array", **fewest, "items": self.of(inner[0])}
        maker = self if self.form != "patch" or kind in _MERGED else _Maker("pack", self.found)
        # A word may be named as an action is.
        role = next((x.__name__ for x in ROLES if issubclass(kind, x) and attrs.has(kind)), "")
        name = kind.__name__ + role + "Change" * (maker.form == "patch")
        name += "InSave" * (self.short and name != "Save")
        if name not in self.found:
            self.found[name] = {"description": _summary(kind)}
            self.found[name] |= maker._definition(kind)
        return {"$ref": f"#/{'$defs' if is_json else 'definitions'}/{name}"}

    def _definition(self, kind: type) -> Schema:
        names, classes = list(by_name(kind)), list(by_tag(kind).values())
        if kind is Counters and self.form != "json":
            return {"anyOf": [{"$ref": "#/definitions/KeywordName"}, self._object(kind)]}
        if kind not in FAMILIES:
            return {"enum": names} if names else self._object(kind)
        if self.form != "json":  # A word that needs no value is just its tag.
            names += [tag_of(x) for x in classes if all(_has_default(f) for f in fields_of(x))]
            classes = [x for x in classes if fields_of(x)]
        members = [{"type": "string", "enum": sorted(map(str, names))}] * bool(names)
        members += map(self.of, classes)
        if kind in ROLES and self.form == "json":
            self.found["CustomWord"] = _CUSTOM
            members.append({"$ref": "#/$defs/CustomWord"})
        elif kind in ROLES:
            added = ["CustomWord", *["KeywordName", "KeywordUse"] * (kind in (Effect, Status))]
            members += [{"$ref": f"#/definitions/{name}"} for name in added]
        return {"anyOf": members}

    def _object(self, kind: type) -> Schema:
        tag, fields = tag_of(kind), fields_of(kind)
        properties = {field.name: self.of(field.type) for field in fields}
        required = [x.name for x in fields if not _has_default(x) and self.form != "patch"]
        if self.short and issubclass(kind, Event):
            items = [{"const": tag}, *properties.values()]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
        if self.form == "json":
            properties = ({"type": {"const": tag}} if tag else {}) | properties
            # All keys are written, but a client that sends an action may leave out a default.
            is_short = self.short or issubclass(kind, Action)
            required = ["type"] * bool(tag) + required if is_short else list(properties)
        elif issubclass(kind, Word):
            main = [
                properties.pop(fields[0].name),
                *[{"const": True}] * (fields[0].default is None),
            ]
            required = [kind.tag, *[name for name in required if name in properties]]
            properties = {kind.tag: {"description": _summary(kind), "anyOf": main}, **properties}
            if "rounds" in properties:
                properties["rounds"] = {"anyOf": [properties["rounds"], {"const": FOREVER}]}
        elif "id" in properties:
            properties["id"]["pattern"] = f"^{LOCAL_ID}$"
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }


def _has_default(field: Any) -> bool:
    return field.default is not attrs.NOTHING


def _summary(kind: type) -> str:
    """Give the first paragraph of a class's docstring, less its Sphinx markup."""
    paragraph = (inspect.getdoc(kind) or kind.__name__).partition("\n\n")[0]
    return re.sub(r":\w+:`~?([^`]+)`", r"`\1`", " ".join(paragraph.split())).replace("``", "`")
