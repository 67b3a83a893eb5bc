"""The Spanish words that change where two fragments meet."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Final

from .clauses import Name

_MAY_CHANGE: Final = re.compile(r"[AaEe] el |y [HhIiÍí]|o [HhOoÓó]")
_PLACEHOLDER: Final = r"((?<!\{)\{\w+\})"


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fill in a template, so that "a" and "el" make "al", and "y" is "e" before an "i".

    A name stays whole: "a El Cid" is right, and so is whatever a player calls themselves.
    """
    text = template.format_map(values)
    if not _MAY_CHANGE.search(text):
        return text
    text, fixed = "", 0  # Up to ``fixed``, the text ends in a name and must not change.
    for piece in re.split(_PLACEHOLDER, template):
        words = piece.format_map(values)
        if isinstance(values.get(piece[1:-1]), Name):
            text = text[:fixed] + _before(text[fixed:], words) + words
            fixed = len(text)
        else:
            text = text[:fixed] + _contracted(_before(text[fixed:], words), words)
    return text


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
