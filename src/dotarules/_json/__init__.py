"""Games and their parts as JSON. cattrs is slow to import, so it is loaded on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from .._cards.cards import Card
    from .._cards.catalog import Catalog
    from .._game.forecasts import Forecast
    from .._game.game import Game
    from .._game.odds import Branch
    from .._game.options import Option
    from .._model.actions import Action, Move
    from .._model.errors import NeedsRoll
    from .._model.interventions import Correction, Retraction
    from .._model.refusals import Refusal
    from .._model.roles import ActiveStatus, Effect, Status
    from .._model.values import Event, HouseRules, Outcome, Slot
    from .._model.views import HeroView, View
    from .._text.glossary import Glossary

    _Value: TypeAlias = (
        View
        | Action
        | Event
        | Refusal
        | NeedsRoll
        | Card
        | Effect
        | Status
        | Move
        | Correction
        | Retraction
        | Branch
        | Option
        | Forecast
        | Mapping[Slot, Forecast]
        | Glossary
        | ActiveStatus
        | Outcome
        | HouseRules
        | HeroView
        | Slot
    )

_T = TypeVar("_T")


def dumps(
    value: Game | Catalog | _Value | Sequence[_Value] | Mapping[str, object],
    /,
    *,
    indent: int | None = None,
) -> str:
    """Write a game, or anything that one gives you, as JSON text.

    A saved game holds every secret, and the cards that it is played with.

    Args:
        value: A game, a catalog, a glossary, or a view, option, forecast, action, event, refusal,
            card, effect, status, entry of a history, branch, outcome, slot, house rules or
            :class:`NeedsRoll`. Lists, tuples and dicts may hold these and plain values, to make a
            message:
            ``{"view": view, "events": events, "clock": 90}``.
        indent: Spaces for each level, for people to read. By default there is no white space.

    Raises:
        FormatError: The text would be too long for :func:`loads`.
    """
    from .documents import write

    return write(value, indent)


# Type checkers refuse an abstract class such as Effect as a type[_T], but take it as a Callable.
def loads(
    text: str | bytes, kind: type[_T] | Callable[..., _T], *, catalog: Catalog | None = None
) -> _T:
    """Read what :func:`dumps` wrote. The text is only data: no name in it is imported or called.

    Args:
        text: JSON of at most 32 Mi characters (64 Ki for an action), of which at most 3 Mi are
            commas and opening brackets, nested at most 48 deep.
        kind: What to expect: :class:`Game`, :class:`View`, :class:`Action`, :class:`Event`,
            :class:`Hero` and so on, or an array of one: ``list[Event]``, ``tuple[Event, ...]``.
            What :meth:`Game.forecast` gives is a ``dict[Slot, Forecast]``, and a history that
            may hold more than moves is a ``list[Move | Correction | Retraction]``.
        catalog: Supplies the classes of packs' custom effects, and nothing else.

    Raises:
        FormatError: The text is not a valid ``kind``. The message names the place.
    """
    from .documents import read_text

    value: _T = read_text(text, kind, catalog)
    return value


def to_data(value: Game | Catalog | _Value | Sequence[_Value] | Mapping[str, object], /) -> Any:
    """Give what :func:`dumps` would write as dicts, lists, strings, numbers and ``None``.

    It suits a web framework or a database that does its own encoding.
    """
    from .documents import plain

    return plain(value)


def from_data(
    data: object, kind: type[_T] | Callable[..., _T], *, catalog: Catalog | None = None
) -> _T:
    """Do as :func:`loads` does, and as strictly, with JSON that is already parsed.

    Raises:
        FormatError: The data is not a valid ``kind``. The message names the place.
    """
    from .documents import read_data

    value: _T = read_data(data, kind, catalog)
    return value


def json_schema(kind: type | Callable[..., object], /) -> dict[str, Any]:
    """Give the JSON Schema (2020-12) of what :func:`dumps` writes for a kind of value.

    Args:
        kind: Any kind that :func:`loads` takes, or :class:`NeedsRoll`.
    """
    from .documents import schema

    return schema(kind)
