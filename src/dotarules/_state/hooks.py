"""Calling a status's methods, which may be a pack's, and blaming its card if they fail."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from .._model.errors import blame
from .traits import Force

_A = TypeVar("_A")
_B = TypeVar("_B")
_Answer = TypeVar("_Answer")


def call(force: Force, method: Callable[[_A, _B], _Answer], first: _A, second: _B) -> _Answer:
    try:
        return method(first, second)
    except Exception as error:
        raise blame(force.held.source, error)  # noqa: B904


def as_amount(force: Force, method: str, answer: Any) -> int:
    """Check the number that a status's method gave. A negative one counts as 0."""
    if type(answer) is not int or answer >= 10**12:
        fault = TypeError(f"{method}() must return a whole number of at most 12 digits")
        raise blame(force.held.source, fault)
    return answer if answer > 0 else 0
