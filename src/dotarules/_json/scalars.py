"""Reading numbers, strings and enums with no coercion, which cattrs would do silently."""

import re
import types
import typing
from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any, Final

from .._model.checks import hint, shown
from .._model.limits import MAX_NUMBER
from .syntax import Repeated

_PRIMITIVES: Final = {
    int: "a whole number",
    str: "a string",
    bool: "true or false",
    type(None): "null",
}
_SPELT: Final = {True: "true", False: "false", None: "null"}


def expected(what: str, data: object) -> TypeError:
    if isinstance(data, Repeated):
        return TypeError("the key appears twice")
    found = _SPELT[data] if data is None or isinstance(data, bool) else shown(data)
    return TypeError(f"expected {what}, not {found if len(found) < 100 else found[:77] + '...'}")


def is_scalar(kind: Any) -> bool:
    return typing.get_origin(kind) is typing.Literal or all(
        choice in _PRIMITIVES for choice in _choices(kind)
    )


def read_scalar(data: Any, kind: Any) -> Any:
    return _reader(kind)(data)


def write_scalar(value: object) -> object:
    return value.name.lower() if isinstance(value, Enum) else value


def read_fraction(data: Any, _: object) -> Fraction:
    if type(data) is not str or not re.fullmatch(r"[0-9]{1,999}/[1-9][0-9]{0,999}", data):
        raise expected('a fraction such as "1/3"', data)
    return Fraction(data)


def write_fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def _choices(kind: Any) -> tuple[Any, ...]:
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if union else (kind,)


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    if typing.get_origin(kind) is typing.Literal:
        return _one_of(typing.get_args(kind))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _one_of(tuple(kind))
    allowed = _choices(kind)

    def read(data: Any) -> Any:
        if type(data) not in allowed:
            raise expected(" or ".join(_PRIMITIVES[choice] for choice in allowed), data)
        if type(data) is int and not -MAX_NUMBER <= data <= MAX_NUMBER:
            raise ValueError(f"the number is too large: the limit is {MAX_NUMBER:,}")
        return data

    return read


def _one_of(choices: tuple[object, ...]) -> Callable[[Any], Any]:
    spellings = [write_scalar(choice) for choice in choices]
    # The type is part of the key, because True == 1.
    members = {(type(x), x): choice for x, choice in zip(spellings, choices, strict=True)}
    words = [str(spelling) for spelling in spellings]

    def read(data: Any) -> Any:
        if type(data) in _PRIMITIVES and (type(data), data) in members:
            return members[type(data), data]
        advice = hint(data, words) if type(data) is str else ""
        raise ValueError(f"{expected('one of ' + ', '.join(words), data)}{advice}")

    return read
