"""Language tags, which match in any case and with either separator."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

_T = TypeVar("_T")


@lru_cache(maxsize=256)
def fallbacks(tag: str) -> tuple[str, ...]:
    """List a tag and the wider ones that stand in for it: ``es_mx``, then ``es``."""
    parts = tag.lower().replace("-", "_").split("_")
    return tuple("_".join(parts[:length]) for length in range(len(parts), 0, -1))


def in_language(choices: Mapping[str, _T], tag: str) -> _T | None:
    """Choose the value whose key is nearest to a language, if any is for that language."""
    if tag in choices:
        return choices[tag]
    for wanted in fallbacks(tag) if choices else ():
        for key, choice in choices.items():
            if fallbacks(key)[0] == wanted:
                return choice
    return None
