"""Remembering a pure function's answers in nested dicts: ``table[a][b]`` is ``function(a, b)``.

Two or three plain lookups cost less than half of one through ``functools.lru_cache``, which
builds, hashes and compares a tuple each time.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, TypeVar

_A = TypeVar("_A")
_B = TypeVar("_B")
_C = TypeVar("_C")
_Answer = TypeVar("_Answer")

#: A table that grows past this starts again, so that ever new cards cannot fill the memory.
_MOST_ENTRIES: Final = 1024


class _Table(dict[Any, Any]):
    __slots__ = ("_arguments", "_function")

    def __init__(self, function: Callable[..., object], arguments: int) -> None:
        self._function = function
        self._arguments = arguments

    def __missing__(self, key: object) -> object:
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        if self._arguments == 1:
            answer = self._function(key)
        else:
            answer = _Table(partial(self._function, key), self._arguments - 1)
        self[key] = answer
        return answer


def table2(function: Callable[[_A, _B], _Answer]) -> dict[_A, dict[_B, _Answer]]:
    return _Table(function, 2)


def table3(function: Callable[[_A, _B, _C], _Answer]) -> dict[_A, dict[_B, dict[_C, _Answer]]]:
    return _Table(function, 3)
