"""The error for something impossible that the user asked for."""

from __future__ import annotations

import difflib
from collections.abc import Iterable

import dotarules as dr

from ._words import Language, Words


class BadInput(Exception):
    """Its message is shown on one line, in the language of the command.

    Args:
        message: English text. With ``values`` it is a template, as for :meth:`Words.say`.
        meant: What the user probably meant to type.
        values: Text, numbers, or errors, which are translated too.
    """

    def __init__(self, message: str, /, meant: str | None = None, **values: object) -> None:
        super().__init__(message)
        self._meant = meant
        self._values = values

    def said(self, words: Words) -> str:
        values = {name: _said(value, words) for name, value in self._values.items()}
        text = words.translated(self.args[0])
        # A mistake that ends in a question needs no full stop after it.
        text = text.format(**values).replace("?. ", "? ") if values else text
        if self._meant is None:
            return text
        return words.say("{mistake}; did you mean {word}?", mistake=text, word=repr(self._meant))

    def __str__(self) -> str:
        return self.said(Words(Language.EN))


def _said(value: object, words: Words) -> object:
    if isinstance(value, dr.PackError):
        return "; ".join(words.mistakes(value))
    return value.said(words) if isinstance(value, BadInput) else value


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Find the choice nearest to a mistyped word."""
    close = difflib.get_close_matches(word[:100].lower(), sorted(choices), n=1)
    return close[0] if close else None
