"""From plain data to our values. Nothing is coerced, and an error names the place."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, Final, TypeAlias

from cattrs import ClassValidationError, Converter, override
from cattrs.gen import make_dict_structure_fn

from .._cards.catalog import Mechanic
from .._model.actions import Move
from .._model.checks import hint, shown
from .._model.errors import FormatError
from .._model.frozen_map import FrozenMap
from .._model.values import SLOTS, Slot
from .bounds import checker
from .kinds import (
    SLOT_KEYS,
    choices,
    fields_of,
    is_array,
    is_mapping,
    is_scalar,
    repeated_member,
)
from .scalars import expected, read_fraction, scalar_reader
from .tags import FAMILIES, ROLES, members_of, tag_of

#: As cattrs calls it: with the data, and a type that these have no need of.
Hook: TypeAlias = Callable[[Any, Any], Any]
Path: TypeAlias = tuple[str | int, ...]

_SLOTS_BY_KEY: Final = {key: slot for slot, key in SLOT_KEYS.items()}
_SLOTS_BY_FIELDS: Final = {(slot.player, str(slot.attribute)): slot for slot in SLOTS}


class _Inside(ValueError):
    """A mistake one step further into the data."""

    def __init__(self, step: str | int, error: Exception) -> None:
        super().__init__(f"{step}: {error}")
        self.step = step
        self.error = error


def read_value(data: object, kind: Any, classes: tuple[Mechanic, ...], root: str = "$") -> Any:
    """Read data of some kind, in which these custom classes may appear."""
    try:
        return _readers_for(classes).of(kind)(data, None)
    except Exception as error:  # A pack's validator may raise anything.
        path, reason = next(_mistakes(error))
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        raise FormatError(f"{root}{place}: {reason}") from None


def _mistakes(error: BaseException, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Flatten cattrs's exception groups into places and plain reasons."""
    if isinstance(error, _Inside):
        yield from _mistakes(error.error, (*path, error.step))
    elif isinstance(error, ClassValidationError):
        noted, others = error.group_exceptions()
        for inner, note in noted:
            yield from _mistakes(inner, (*path, note.name))
        for inner in others:
            yield from _mistakes(inner, path)
    elif isinstance(error, KeyError):
        yield path, "is missing"
    else:
        yield path, str(error)


class _Readers:
    """The reader of each kind, made when it is first needed."""

    def __init__(self, classes: tuple[Mechanic, ...]) -> None:
        self._classes = classes
        self._converter = Converter()
        self.of: Callable[[Any], Hook] = lru_cache(maxsize=1024)(self._reader)

    def _reader(self, kind: Any) -> Hook:
        if all(map(is_scalar, choices(kind))):
            return scalar_reader(kind)
        if kind is Fraction:
            return read_fraction
        if is_array(kind):
            return self._array(kind)
        if is_mapping(kind):
            return self._mapping(kind)
        if len(choices(kind)) > 1:
            return self._union(kind)
        if kind in FAMILIES:
            return self._tagged([kind])
        return _slot_or(self._object(kind)) if kind is Slot else self._object(kind)

    def _array(self, kind: Any) -> Hook:
        repeated, make = repeated_member(kind), typing.get_origin(kind)
        readers = [
            self.of(member) for member in ([repeated] if repeated else typing.get_args(kind))
        ]

        def read(data: Any, _: object) -> Any:
            if not isinstance(data, list) or not (repeated or len(data) == len(readers)):
                raise expected("a list" if repeated else f"a list of {len(readers)}", data)
            if not data:
                return make()
            members: list[Any] = []
            try:
                for member in data:
                    members.append(readers[0 if repeated else len(members)](member, None))
            except Exception as error:
                # Going on through a huge, wholly wrong list would be slow.
                raise _Inside(len(members), error) from None
            return make(members)

        return read

    def _mapping(self, kind: Any) -> Hook:
        keys, values = typing.get_args(kind)
        read_member = self.of(values)

        def read(data: Any, _: object) -> Mapping[Any, Any]:
            if not isinstance(data, dict):
                raise expected("an object", data)
            members: dict[Any, Any] = {}
            for key, value in data.items():
                try:
                    if keys is Slot and key not in _SLOTS_BY_KEY:
                        raise expected('a key such as "0:strength"', key)
                    members[_SLOTS_BY_KEY[key] if keys is Slot else key] = read_member(value, None)
                except Exception as error:
                    raise _Inside(shown(key)[1:-1], error) from None
            return members if keys is Slot else FrozenMap(members)

        return read

    def _union(self, kind: Any) -> Hook:
        """Tell the members apart by JSON's own types, and several objects by their tags."""
        scalars = [choice for choice in choices(kind) if is_scalar(choice)]
        arrays = [choice for choice in choices(kind) if is_array(choice)]
        objects = [choice for choice in choices(kind) if choice not in scalars + arrays]
        read_object = self._tagged(objects) if objects[1:] else self.of((objects or arrays)[0])
        read_array = self.of(arrays[0]) if arrays else read_object
        if scalars in ([], [type(None)]):
            read_scalar = read_object
        else:
            read_scalar = scalar_reader(typing.Union[tuple(scalars)], "an object")  # noqa: UP007
        optional = type(None) in scalars

        def read(data: Any, _: object) -> Any:
            if data is None and optional:
                return None
            if isinstance(data, dict):
                return read_object(data, None)
            return read_array(data, None) if isinstance(data, list) else read_scalar(data, None)

        return read

    def _tagged(self, kinds: list[Any]) -> Hook:
        members = {
            tag: self.of(member)
            for kind in kinds
            if kind is not Move
            for tag, member in members_of(kind, self._classes).items()
        }

        def read(data: Any, _: object) -> Any:
            if not isinstance(data, dict):
                raise expected("an object", data)
            tag = data.get("type")
            if type(tag) is not str:
                if "type" not in data and Move in kinds:  # Alone of a history's entries.
                    return self.of(Move)(data, None)
                raise _wrong_type("a string", data)
            if tag in members:
                return members[tag](data, None)
            if ":" in tag and any(kind in ROLES for kind in kinds):
                raise ValueError(
                    f"{shown(tag)} is a custom class of the pack {shown(tag.partition(':')[0])}: "
                    "that pack must be installed, and in the catalog= given"
                )
            what = kinds[0].__name__.lower()
            raise ValueError(f"there is no {what} {shown(tag)}{hint(tag, members)}")

        return read

    def _object(self, kind: Any) -> Hook:
        tag, check = tag_of(kind), checker(kind)
        keys = {field.name for field in fields_of(kind)} | ({"type"} if tag else set())
        read_fields: Hook | None = None

        def read(data: Any, _: object) -> Any:
            nonlocal read_fields
            if not isinstance(data, dict):
                raise expected("an object", data)
            if tag and data.get("type") != tag:
                raise _wrong_type(f'"{tag}"', data)
            if not keys.issuperset(data):
                key = next(key for key in data if key not in keys)
                raise ValueError(f"unknown key {shown(key)}{hint(key, keys)}")
            if read_fields is None:  # Not sooner, since a class may hold its own kind.
                read_fields = self._fields(kind)
            value = read_fields(data, kind)
            if check:
                check(value)
            return value

        return read

    def _fields(self, kind: Any) -> Hook:
        hooks: dict[str, Any] = {
            field.name: override(struct_hook=self.of(field.type)) for field in fields_of(kind)
        }
        return make_dict_structure_fn(kind, self._converter, **hooks)


_readers_for: Final = lru_cache(maxsize=16)(_Readers)


def _slot_or(read_object: Hook) -> Hook:
    """Look a slot up, as there are only six. Anything else is left to say what is wrong."""

    def read(data: Any, _: object) -> Any:
        if type(data) is dict and len(data) == 2:
            player, attribute = data.get("player"), data.get("attribute")
            if type(player) is int and type(attribute) is str:
                return _SLOTS_BY_FIELDS.get((player, attribute)) or read_object(data, None)
        return read_object(data, None)

    return read


def _wrong_type(wanted: str, data: dict[str, Any]) -> _Inside:
    return _Inside("type", expected(wanted, data["type"]) if "type" in data else KeyError())
