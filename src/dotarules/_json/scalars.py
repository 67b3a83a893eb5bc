"""Reading numbers, strings and enums with no coercion, which cattrs would do silently."""

import re
from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from typing import Any, Final

from .._model.checks import hint, shown
from .._model.limits import MAX_NUMBER
from .kinds import choices, fixed_values
from .syntax import Repeated

_PRIMITIVES: Final = {
    int: "a whole number",
    str: "a string",
    bool: "true or false",
    type(None): "null",
}
FRACTION: Final = r"-?[0-9]{1,999}/[1-9][0-9]{0,999}"
_SPELT: Final = {True: "true", False: "false", None: "null"}


def expected(what: str, data: object) -> TypeError:
    if isinstance(data, Repeated):
        return TypeError("the key appears twice")
    found = _SPELT[data] if data is None or isinstance(data, bool) else shown(data)
    return TypeError(f"expected {what}, not {found if len(found) < 100 else found[:77] + '...'}")


def write_scalar(value: object) -> object:
    return value.name.lower() if isinstance(value, Enum) else value


def read_fraction(data: Any, _: object) -> Fraction:
    if type(data) is not str or not re.fullmatch(FRACTION, data):
        raise expected('a fraction such as "1/3"', data)
    return Fraction(data)


def write_fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def scalar_reader(kind: Any, *others: str) -> Callable[[Any, object], Any]:
    """Make the reader of a scalar or a union of them. ``others`` says what else would do."""
    plain = [choice for choice in choices(kind) if choice in _PRIMITIVES]
    values = [value for choice in choices(kind) for value in fixed_values(choice)]
    # The type is part of the key, because True == 1.
    fixed = {(type(write_scalar(value)), write_scalar(value)): value for value in values}
    words = [str(spelling) for _, spelling in fixed]
    wanted = [f"one of {', '.join(words)}"] * bool(words) + [_PRIMITIVES[each] for each in plain]

    unbounded = frozenset(plain) - {int} if not fixed else frozenset()

    def read(data: Any, _: object) -> Any:
        found = type(data)
        if found in unbounded:
            return data
        if fixed and found in _PRIMITIVES and (found, data) in fixed:
            return fixed[found, data]
        if found not in plain:
            advice = hint(data, words) if found is str else ""
            raise ValueError(f"{expected(' or '.join([*wanted, *others]), data)}{advice}")
        if found is int and not -MAX_NUMBER <= data <= MAX_NUMBER:
            raise ValueError(f"the number is too large: the limit is {MAX_NUMBER:,}")
        return data

    return read
