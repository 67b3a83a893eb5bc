"""Games and their parts as JSON. cattrs is slow to import, so it is loaded on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from .._actions import Action, Move
    from .._cards import Card
    from .._catalog import Catalog
    from .._extension import Effect, Status
    from .._game import Game
    from .._odds import Branch
    from .._refusals import Refusal
    from .._values import Event, HouseRules, Outcome
    from .._views import View

_T = TypeVar("_T")


def dumps(
    value: Game
    | View
    | Action
    | Event
    | Refusal
    | Card
    | Effect
    | Status
    | Move
    | Branch
    | Outcome
    | HouseRules,
    *,
    indent: int | None = None,
) -> str:
    """Write a game, or anything that one gives you, as JSON text.

    A saved game holds every secret, and the cards that it is played with.

    Raises:
        FormatError: The text would be too long for :func:`loads`.
    """
    from .documents import write

    return write(value, indent)


def loads(text: str | bytes, kind: type[_T], *, catalog: Catalog | None = None) -> _T:
    """Read what :func:`dumps` wrote. It never imports or runs anything that the text names.

    Args:
        text: JSON of at most 32 Mi characters, nested at most 48 deep.
        kind: What to expect: :class:`Game`, :class:`View`, :class:`Action`, :class:`Event`,
            :class:`Hero` and so on.
        catalog: Supplies the classes of packs' custom effects, and nothing else.

    Raises:
        FormatError: The text is not a valid ``kind``. The message names the place.
    """
    from .documents import read

    return read(text, kind, catalog)
