"""Matching what was typed to what is known, and saying what was expected."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Final

from .._model.checks import nearest, shown
from .._model.message import Message
from .spanish import english_for

_SYNONYMS: Final = {"else": "otherwise", "duration": "rounds", "target": "chosen"}


def spelt(word: str, known: Collection[str]) -> str | None:
    """Find a known word whatever its letter case, and however its parts are joined."""
    if word in known:
        return word
    letters = re.sub(r"[\s_-]", "", word.lower())
    return next((name for name in known if name.replace("_", "") == letters), None)


def meant_by(word: str, known: Collection[str]) -> str | None:
    """Find the known word that an unknown one misspells, or is another word for."""
    if (usual := _SYNONYMS.get(word.lower(), "")) in known:
        return usual
    return english_for(word, known) or nearest(word, known)


def hint(word: str, known: Collection[str]) -> str:
    """Write the end of a message about an unknown word."""
    meant = meant_by(word, known)
    return Message("; did you mean {word}?", word=repr(meant)) if meant else ""


def text_at(data: object, key: str) -> str:
    """Give the text under a key of what should be a table, or nothing."""
    table = data if isinstance(data, dict) else {}
    return next((x for word, x in table.items() if spelt(word, [key]) and type(x) is str), "")


def expected(wanted: str, data: object) -> Message:
    found = str(data).lower() if isinstance(data, bool) else shown(data)
    found = found if len(found) < 100 else found[:77] + "..."
    return Message("expected {wanted}, not {found}", wanted=wanted, found=found)
