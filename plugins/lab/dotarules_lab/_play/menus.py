"""A question with numbered answers, and its drawing."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import count, groupby

from attrs import frozen
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import dotarules as dr

from .layout import flowed, set_in

_KEY = "bold yellow"


@frozen
class Option:
    """One entry of a menu.

    Attributes:
        label: Its name.
        text: What is written beside it, where there is room.
        leads_to: The action that it stands for, or the next question.
        card: The id of the card that it is about, whose name or id also chooses it.
        ways: The answers to that next question, if each has a number in this menu as well.
    """

    label: Text
    text: str
    leads_to: dr.Action | Menu
    card: str | None = None
    ways: Sequence[Option] = ()


@frozen
class Menu:
    """A question.

    Attributes:
        options: The answers.
        skip: What ``pass`` does, if it is allowed.
        focus: The player's hero that it is about, if the other two can be left off the board.
        heading: If the options are the rows of a table, its heading.
        layout: A drawing of the options, if a list will not do.
        several: Whether one answer may give several numbers, to be played in that order.
        search: Gives a narrower question for some typed words, if anything matches them.
    """

    question: str
    options: Sequence[Option]
    skip: Option | None = None
    focus: dr.Slot | None = None
    heading: Text | None = None
    layout: RenderableType | None = None
    several: bool = False
    search: Callable[[str], Menu | None] | None = None

    @property
    def numbered(self) -> list[Option]:
        """The answers that have numbers, from 1."""
        return [way for option in self.options for way in option.ways or [option]]

    def draw(self, width: int, explained: Container[int] | None = None) -> RenderableType:
        """Draw every option, with the texts of those at some positions, or by default of all."""
        question = [Text(self.question, "bold")]
        if self.skip:
            question.append(Text.assemble(("p", _KEY), " ", self.skip.label))
        if self.layout:
            return Group(flowed(question, width), self.layout)
        lines = [flowed(question, width), *filter(None, [self.heading])]
        entries = zip(self.options, self._entries(), strict=True)
        for in_full, run in groupby(
            enumerate(entries), lambda x: explained is None or x[0] in explained
        ):
            if in_full or self.heading:
                lines += [self._in_full(*entry, width, in_full) for _, entry in run]
            else:
                lines += _names_only([entry for _, (_, entry) in run], width)
        return Group(*lines)

    def _entries(self) -> Iterator[list[Text]]:
        """Give each option's numbers and label, and then its ways if they have labels."""
        numbers = count(1)
        for option in self.options:
            own = [next(numbers) for _ in option.ways or [option]]
            label = option.label.copy()
            label.stylize("bold", 0, len(label.plain.partition("  ")[0]))
            if any(way.label for way in option.ways):
                pairs = zip(own, option.ways, strict=True)
                yield [label, *(Text.assemble((f"[{n}]", _KEY), " ", x.label) for n, x in pairs)]
            else:
                yield [Text.assemble((f"{'/'.join(map(str, own)):>2}", _KEY), " ", label)]

    def _in_full(self, option: Option, entry: list[Text], width: int, text: bool) -> RenderableType:
        if entry[1:] or self.heading:
            below = [set_in(Text(option.text, "dim"))] if text and option.text else []
            return Group(flowed(entry, width), *below)
        key, _, _ = entry[0].plain.lstrip().partition(" ")
        start = entry[0].plain.index(key) + len(key)
        row = Table.grid(padding=(0, 1))
        row.add_column(no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(entry[0][:start], entry[0][start + 1 :] + f"  {option.text}".rstrip())
        return row


def _names_only(entries: list[list[Text]], width: int) -> Iterator[RenderableType]:
    for has_ways, run in groupby(entries, lambda entry: len(entry) > 1):
        if has_ways:
            yield from (flowed(entry, width) for entry in run)
        else:
            yield flowed([entry for (entry,) in run], width)
