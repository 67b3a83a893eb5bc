"""Numbers, texts and fixed words. Nothing is coerced."""

from __future__ import annotations

import re
import unicodedata
from enum import Enum
from typing import Any, Final

from .._model.limits import MAX_NUMBER
from .._model.message import Message, joined
from .spelling import expected, hint, spelt

_WANTED: Final = {
    int: Message("a whole number"),
    str: Message("a string"),
    bool: Message("true or false"),
}
#: Normalising takes quadratic time, and a longer text is refused anyway.
_LONGEST_NORMALISED: Final = 4_000


def read_scalar(data: Any, kind: type) -> Any:
    """Give a value of that type, or raise a ``ValueError`` that says what was expected."""
    if issubclass(kind, Enum):
        return _read_choice(data, kind)
    if type(data) is not kind:
        advice = _number_advice(data) if kind is int and type(data) is str else ""
        raise ValueError(joined("; ", [expected(_WANTED[kind], data), advice]))
    if type(data) is int and abs(data) > MAX_NUMBER:
        raise ValueError(Message("the number is too large: the limit is {most}", most=MAX_NUMBER))
    if type(data) is str and len(data) <= _LONGEST_NORMALISED:
        if "\n" in data:  # A long text may be typed over several lines.
            data = " ".join(data.split())
        # Some systems save an accent as a character of its own.
        return unicodedata.normalize("NFC", data)
    return data


def percentage(data: object) -> int | None:
    """Give the number in ``25%``."""
    found = re.fullmatch(r"([+-]?[0-9]{1,9}) ?%", data) if type(data) is str else None
    return int(found[1]) if found else None


def _read_choice(data: Any, kind: type[Enum]) -> Enum:
    members = {member.name.lower(): member for member in kind}
    if type(data) is str and (word := spelt(data, members)):
        return members[word]
    wanted = Message("one of {choices}", choices=", ".join(members))
    advice = hint(data, members) if type(data) is str else ""
    raise ValueError(joined("", [expected(wanted, data), advice]))


def _number_advice(text: str) -> str:
    if percentage(text) is not None:
        return Message("this is not a percentage, so take the % off")
    return Message("take the quotes off") if text.lstrip("+-").isdigit() else ""
