"""Fitting short entries into lines, so that none is broken or cut short."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

_INDENT = 3


def flowed(entries: Iterable[Text], width: int, separator: str = "  ") -> RenderableType:
    """Put as many entries on each line as fit. Lines after the first are set in."""
    lines: list[Text] = []
    for entry in entries:
        room = width - _INDENT * (len(lines) > 1)
        if lines and lines[-1].cell_len + len(separator) + entry.cell_len <= room:
            lines[-1] = Text.assemble(lines[-1], separator, entry)
        else:
            lines.append(entry)
    return Group(*lines[:1], *map(set_in, lines[1:]))


def set_in(line: Text) -> RenderableType:
    return Padding(line, (0, 0, 0, _INDENT), expand=False)


def padded(text: Text, width: int) -> Text:
    return text + " " * (width - text.cell_len)
