"""Random choices that are the same on every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


class Draws:
    """A stream named by a few values. It uses ``random()`` alone, the only stable method."""

    def __init__(self, *name: int | str) -> None:
        # A string is hashed whole, so that -5 and 5 give different streams.
        self._random = Random("/".join(map(str, name)))

    def fraction(self) -> float:
        return self._random.random()

    def one_of(self, options: Sequence[_T]) -> _T:
        return options[int(self.fraction() * len(options))]

    def seed(self) -> int:
        return int(self.fraction() * 2**53)

    def some_of(self, options: Sequence[_T], count: int) -> list[_T]:
        """Give different options, or all of them if there are too few."""
        return sorted(options, key=lambda _: self.fraction())[:count]
