"""The mistakes of a pack's files, gathered so that they are reported together."""

from __future__ import annotations

from typing import Final, NamedTuple

from .._model.checks import shown
from .._model.errors import PackError, gathered
from .._model.message import Message, joined

MAX_MISTAKES: Final = 100


class Place(NamedTuple):
    """Where a mistake is, in the file's own words."""

    file: str
    #: Such as ``("hero 'sven'", "ability 'warcry'")``, or a line.
    labels: tuple[str, ...] = ()
    #: Such as ``effects[1].damage``.
    field: str = ""
    #: The id of the innermost card, such as ``sven/warcry``, if it has one.
    card: str | None = None
    #: The same place as ``PackError`` gives it to programs.
    keys: tuple[str | int, ...] = ()
    line_number: int | None = None

    def at(self, *keys: str | int) -> Place:
        """Narrow the place for programs, where the reason or the label says it to people."""
        return self._replace(keys=self.keys + keys)

    def key(self, name: str) -> Place:
        return self.at(name)._replace(field=f"{self.field}.{name}" if self.field else name)

    def entry(self, number: int) -> Place:
        return self.at(number - 1)._replace(field=f"{self.field}[{number}]")

    def translation(self, lang: str) -> Place:
        return self.at(lang)._replace(field=f"{self.field}[{shown(lang)}]")

    def inside(self, label: str, card: str | None = None) -> Place:
        return self._replace(labels=(*self.labels, label), field="", card=card)

    def line(self, number: int) -> Place:
        label = Message("line {number}", number=str(number))
        return self.inside(label)._replace(line_number=number)

    def error(self, reason: str) -> PackError:
        """Give the error for a mistake here."""
        file = self.file if self.file and self.file.isprintable() else repr(self.file)
        where = joined(", ", (*self.labels, self.field))
        error = PackError(joined(": ", (file, where, reason)), card=self.card)
        error.keys, error.line = self.keys, self.line_number
        return error


class Report:
    """The mistakes found so far in a file, or in a folder of them."""

    def __init__(self, path: str) -> None:
        self.top = Place(path)
        self.mistakes: list[PackError] = []
        #: Whether some card could not be read at all, so that not every id is known.
        self.unread = False

    def add(self, place: Place, reason: str) -> None:
        if len(self.mistakes) == MAX_MISTAKES:
            heading = Message("more than {most} mistakes; here are the first", most=MAX_MISTAKES)
            raise self._error(heading)
        self.mistakes.append(place.error(reason))

    def add_unread(self, place: Place, reason: str) -> None:
        self.unread = True
        self.add(place, reason)

    def raise_any(self) -> None:
        if len(self.mistakes) == 1:
            raise self.mistakes[0]
        if self.mistakes:
            raise self._error(Message("{count} mistakes", count=len(self.mistakes)))

    def _error(self, heading: str) -> PackError:
        lines = [error.args[0] for error in (self.top.error(heading), *self.mistakes)]
        return gathered(joined("\n", lines), self.mistakes)
