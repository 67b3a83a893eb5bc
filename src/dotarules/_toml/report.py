"""The mistakes of one file, gathered so that they are reported together."""

from __future__ import annotations

from typing import Final, NamedTuple

from .._model.errors import PackError

MAX_MISTAKES: Final = 100


class Place(NamedTuple):
    """Where a mistake is, in the file's own words."""

    #: Such as ``("hero 'sven'", "ability 'warcry'")``, or a line.
    card: tuple[str, ...] = ()
    #: Such as ``effects[1].damage``.
    field: str = ""

    def key(self, name: str) -> Place:
        return Place(self.card, f"{self.field}.{name}" if self.field else name)

    def entry(self, number: int) -> Place:
        return Place(self.card, f"{self.field}[{number}]")

    def __str__(self) -> str:
        return ", ".join(filter(None, (*self.card, self.field)))


class Report:
    def __init__(self, path: str) -> None:
        self.path = path
        self.mistakes: list[str] = []
        #: Whether a syntax error hid some card, so that not every id is known.
        self.unread = False

    def add(self, place: Place, reason: str) -> None:
        if len(self.mistakes) == MAX_MISTAKES:
            raise self.error(f"more than {MAX_MISTAKES} mistakes; here are the first")
        self.mistakes.append(self._line(place, reason))

    def refusal(self, place: Place, reason: str) -> PackError:
        """Give the error for a mistake after which nothing else can be read."""
        return PackError(self._line(place, reason))

    def error(self, heading: str = "") -> PackError:
        if len(self.mistakes) == 1:
            return PackError(self.mistakes[0])
        heading = self._line(Place(), heading or f"{len(self.mistakes)} mistakes")
        return PackError("\n".join([heading, *self.mistakes]))

    def _line(self, place: Place, reason: str) -> str:
        path = self.path if self.path and self.path.isprintable() else repr(self.path)
        return ": ".join(filter(None, (path, str(place), reason)))
