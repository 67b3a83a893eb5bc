"""Writing a stranger's text to a terminal."""

from __future__ import annotations

import unicodedata

from rich.console import Console

_LONGEST_MESSAGE = 1_000


def printable(text: str) -> str:
    """Disarm escape sequences and other characters that would move the cursor."""
    if text.isprintable():
        return text
    return "".join(
        "?" if unicodedata.category(char) in ("Cc", "Cs") and char != "\n" else char
        for char in text
    )


def one_line(message: str) -> str:
    """Make a message fit on one line, whatever it quotes."""
    line = printable(" ".join(message.split()))
    half = _LONGEST_MESSAGE // 2
    return line if len(line) <= _LONGEST_MESSAGE else f"{line[:half]} ... {line[-half:]}"


def plain_console(*, stderr: bool = False) -> Console:
    """Give a console on which ``[red]`` and ``:smile:`` are text like any other."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
