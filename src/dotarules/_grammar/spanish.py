"""The Spanish words that change where two fragments meet."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from .clauses import Name

_PLACEHOLDER: Final = r"((?<!\{)\{\w+\})"
#: Where a word that may change stands beside a value, or two values meet.
_SEAM: Final = r"\b(?:[Aa]|[Dd]e|[yo]) \{|\} ?(?:el |\{)"
_MAY_CHANGE: Final = re.compile(r"[ («](?:[Aa] el |[Dd]e el |y [HhIiÍí]|o [HhOoÓó])")


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fill in a template, so that "a" and "el" make "al", and "y" is "e" before an "i".

    A name stays whole: "a El Cid" is right, and so is whatever a player calls themselves.
    """
    text = template.format_map(values)
    pieces = _pieces(template)
    if not pieces or not _MAY_CHANGE.search(f" {text}"):
        return text
    text, fixed = "", 0  # Up to ``fixed``, the text ends in a name and must not change.
    for piece in pieces:
        words = piece.format_map(values)
        if isinstance(values.get(piece[1:-1]), Name):
            text = text[:fixed] + _before(text[fixed:], words) + words
            fixed = len(text)
        else:
            text = text[:fixed] + _contracted(_before(text[fixed:], words), words)
    return text


@lru_cache(maxsize=2048)
def _pieces(template: str) -> list[str]:
    """Split a template at its placeholders, unless nothing in it could change."""
    return re.split(_PLACEHOLDER, template) if re.search(_SEAM, template) else []


def _before(left: str, right: str) -> str:
    """Change a last "y" or "o" that would run into the same sound."""
    if re.match(r"(?i)h?[ií](?![aeou])", right):
        return re.sub(r"\by $", "e ", left)
    if re.match(r"(?i)h?[oó]", right):
        return re.sub(r"\bo $", "u ", left)
    return left


def _contracted(left: str, right: str) -> str:
    article = re.match(r" ?el(?= )", right)
    preposition = re.search(r"\b([Aa]|[Dd]e) ?$", left)
    if article and preposition and " " in preposition[0] + article[0]:
        return f"{left.rstrip()}l{right[article.end() :]}"
    return left + right
