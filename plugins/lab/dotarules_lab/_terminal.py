"""Writing a stranger's text to a terminal."""

from __future__ import annotations

import codecs
import errno
import io
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable

from rich.console import Console

from ._words import Words

_LONGEST_MESSAGE = 1_000
_LOOK_ALIKES = {"■": "#", "·": ".", "•": "*", "─": "-", "¿": " ", "¡": " "}


def tolerate_any_encoding() -> None:
    """Keep the standard streams from failing on a character that they cannot carry."""
    codecs.register_error("dotarules", _nearest_ascii)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "dotarules"),
        (sys.stderr, "dotarules"),
    ):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Swap one character for one, so that columns still line up."""
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    nearest = _LOOK_ALIKES.get(char, unicodedata.normalize("NFKD", char)[0])
    return nearest if nearest.isascii() else "?", error.start + 1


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
    line = printable("; ".join(part.strip() for part in message.splitlines() if part.strip()))
    half = _LONGEST_MESSAGE // 2
    return line if len(line) <= _LONGEST_MESSAGE else f"{line[:half]} ... {line[-half:]}"


def command_line(words: Iterable[str]) -> str:
    """Write a command for the user to paste into this system's shell."""
    if sys.platform != "win32":
        return shlex.join(words)
    # cmd.exe knows only double quotes, which PowerShell takes too. No path can hold one.
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def reason(error: Exception, words: Words) -> str:
    """Give an error's message, without the number that an ``OSError`` starts with."""
    if not (isinstance(error, OSError) and error.errno and error.strerror):
        return str(error)
    cause = {
        errno.ENOENT: words.say("No such file or directory"),
        errno.EACCES: words.say("Permission denied"),
        errno.EISDIR: words.say("Is a directory"),
        errno.ENOTDIR: words.say("Not a directory"),
        errno.ENOSPC: words.say("No space left on device"),
    }.get(error.errno, error.strerror)
    return f"{error.filename}: {cause}" if error.filename else cause


def plain_console(*, stderr: bool = False) -> Console:
    """Give a console on which ``[red]`` and ``:smile:`` are text like any other."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
