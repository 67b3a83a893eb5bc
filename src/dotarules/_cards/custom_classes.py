"""What a pack's own effect, status and trigger classes must be like.

A class that could not be saved is refused when its pack loads, and not when a save fails to open.
"""

from __future__ import annotations

import inspect
import re
import types
import typing
from collections.abc import Iterable
from enum import Enum, Flag
from typing import Any, Final

import attrs

from .._model.checks import LOCAL_ID, shown
from .._model.events import EVENTS, SILENT_EVENTS
from .._model.limits import MAX_NUMBER
from .._model.roles import WORDS, Effect, Status, Trigger, Word
from .._model.values import Slot, Stats
from ..effects import HowMuch, Whether, Whom

_PLAIN: Final = (int, str, bool, type(None))
_OF_WORDS: Final = [set(typing.get_args(union)) for union in (HowMuch, Whether, Whom)]
_SAVEABLE: Final = (
    "int, str, bool, an enum, fx.Effect, fx.Status, fx.HowMuch, fx.Whether, fx.Whom, "
    "a frozen attrs class, tuple[X, ...] or X | None"
)


def check_classes(pack: str, classes: Iterable[type]) -> None:
    """Raise a ``ValueError`` that says why a class is unfit, if one is."""
    tags = set()
    for kind in classes:
        if not issubclass(kind, WORDS):
            fault: str | None = (
                "must subclass fx.Effect, fx.Status or fx.Trigger, "
                "or fx.Amount, fx.Condition or fx.Selector"
            )
        elif not (fault := _role_fault(pack, kind) or _data_fault(kind, set())):
            fault = f"repeats the tag {kind.tag!r}" if kind.tag in tags else None
            tags.add(kind.tag)
        if fault:
            raise ValueError(f"class {kind.__name__} {fault}")


def check_instance(place: str, value: Any) -> None:
    """Raise a ``ValueError`` if an instance of a fit class holds what its annotations rule out."""
    kind: Any = type(value)
    for field in _fields(kind):
        _check_value(f"{place}.{field.name}", getattr(value, field.name), field.type)


def _role_fault(pack: str, kind: type[Word]) -> str | None:
    if issubclass(kind, Effect) and issubclass(kind, Status):
        return "must be an effect or a status, not both"
    if sum(issubclass(kind, role) for role in WORDS) > 1:
        return "must have only one role"
    if "__attrs_attrs__" not in vars(kind):
        return "must be decorated with @attrs.frozen"
    if inspect.isabstract(kind):
        return f"must define {' and '.join(sorted(kind.__abstractmethods__))}"
    fields = [field.name for field in vars(kind)["__attrs_attrs__"]]
    tag = getattr(kind, "tag", None)
    named = isinstance(tag, str) and re.fullmatch(f"{re.escape(pack)}:{LOCAL_ID}", tag)
    if not named or "tag" in fields:
        return f'must set tag = "{pack}:some_name", with no annotation'
    if issubclass(kind, Trigger):
        event = getattr(kind, "event", None)
        if event not in EVENTS or "event" in fields:
            return "must set event to one of the library's event classes, with no annotation"
        if event in SILENT_EVENTS:
            return f"cannot wait for {kind.event.__name__}: nothing may resolve at that moment"
        roles = [name for name in ("hero", "by") if name in attrs.fields_dict(event)]
        if kind.bearer_is not in (None, *roles) and "bearer_is" not in fields:
            choices = " or ".join([*map(repr, roles), "None"])
            return (
                f"must set bearer_is to {choices} for {event.__name__}, not {shown(kind.bearer_is)}"
            )
    role = next(base for base in (Trigger, *WORDS) if issubclass(kind, base))
    for name in fields:
        if name == "type" or hasattr(role, name):
            return f"cannot have a field named {name!r}: fx.{role.__name__} uses that name"
    return None


def _data_fault(kind: Any, seen: set[type]) -> str | None:
    """Say what keeps an attrs class from coming back equal from a save."""
    seen.add(kind)
    # attrs gives every frozen class the same __setattr__.
    if kind.__setattr__ is not vars(Stats)["__setattr__"]:
        return "must be decorated with @attrs.frozen"
    if kind.__eq__ is object.__eq__ or kind.__hash__ is None:
        return "must compare and hash by value: use a plain @attrs.frozen"
    try:
        fields = _fields(kind)
    except Exception as error:
        return f"has an annotation that cannot be read at run time: {error}"
    for field in fields:
        if field.type is None or not (field.init and field.eq) or field.alias != field.name:
            return (
                f"cannot save its field {field.name!r}: it needs an annotation, "
                "a name with no leading '_' and no alias, and init and eq left on"
            )
        if not _is_saveable(field.type, seen):
            return f"cannot save its field {field.name}: {_name(field.type)}; use {_SAVEABLE}"
    return None


def _fields(kind: Any) -> tuple[Any, ...]:
    return tuple(attrs.fields(attrs.resolve_types(kind)))


def _is_union(annotation: Any) -> bool:
    return typing.get_origin(annotation) in (typing.Union, types.UnionType)


def _is_saveable(annotation: Any, seen: set[type]) -> bool:
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return all(type(member) in _PLAIN for member in members)
    if origin is tuple:
        return bool(members) and all(m is ... or _is_saveable(m, seen) for m in members)
    if _is_union(annotation):
        # JSON tells plain values apart, and null from anything. It tells nothing else apart.
        others = [member for member in members if member is not type(None)]
        plain = all(member in _PLAIN for member in others)
        return (
            plain
            or set(others) in _OF_WORDS
            or (len(others) == 1 and _is_saveable(others[0], seen))
        )
    if origin is not None or not isinstance(annotation, type):
        return False
    if annotation in (*_PLAIN, *WORDS, Slot) or annotation in seen:
        return True
    if issubclass(annotation, Enum):
        return not issubclass(annotation, Flag)
    return attrs.has(annotation) and _data_fault(annotation, seen) is None


def _check_value(place: str, value: Any, annotation: Any) -> None:
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if _is_union(annotation):
        chosen = next((member for member in members if member is type(value)), None)
        others = [member for member in members if member not in _PLAIN]
        roles = [member for member in others if member in WORDS and isinstance(value, member)]
        if chosen or others:
            return _check_value(place, value, chosen or (roles or others)[0])
    elif origin is typing.Literal:
        if any(type(value) is type(member) and value == member for member in members):
            return None
    elif origin is tuple:
        if type(value) is tuple and (members[-1] is ... or len(members) == len(value)):
            for n, member in enumerate(value):
                _check_value(f"{place}[{n}]", member, members[0 if members[-1] is ... else n])
            return None
    elif isinstance(value, WORDS):
        # The catalog visits each word in its turn.
        if annotation is type(value) or (annotation in WORDS and isinstance(value, annotation)):
            return None
    elif type(value) is annotation:
        if annotation is int and abs(value) > MAX_NUMBER:
            raise ValueError(f"{place} is too large to be saved: the limit is {MAX_NUMBER:,}")
        return check_instance(place, value) if attrs.has(annotation) else None
    advice = "; give the field converter=tuple" if isinstance(value, list) else ""
    raise ValueError(f"{place} holds {shown(value)}, but is annotated {_name(annotation)}{advice}")


def _name(annotation: Any) -> str:
    written = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    return re.sub(r"(?:\w+\.)+(?=\w)", "", written)
