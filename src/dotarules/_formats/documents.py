"""Writing and reading one JSON document of any kind."""

import builtins
import json
import typing
from collections import Counter, abc
from collections.abc import Callable, Mapping
from types import EllipsisType
from typing import Any, Final, Literal, TypeVar

import attrs

from .._game.game import Game
from .._model.actions import Action, Move
from .._model.catalog import Catalog
from .._model.checks import Face, Player, members_of, require_int, require_type, shown
from .._model.errors import FormatError, Message, Mistake, NeedsRoll, PackError, joined
from .._model.limits import MAX_ACTION_LENGTH, MAX_JSON_DEPTH, MAX_JSON_LENGTH, MAX_JSON_MARKS
from .._model.values import RollPurpose, Slot
from .._model.words import Word
from . import saves
from .converter import FAMILIES, SLOT_KEYS, Classes, converter_for, mistakes_in, tag_of
from .schemas import schema_of

_T = TypeVar("_T")
_SQUARE: Final = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS: Final = bytes(set(range(256)) - set(b'[]{}"'))
#: The parser's usual reasons, so that they can be translated.
_REASONS: Final[dict[str, str]] = {
    str(reason): reason
    for reason in (
        Message("Expecting value"),
        Message("Expecting ',' delimiter"),
        Message("Expecting ':' delimiter"),
        Message("Expecting property name enclosed in double quotes"),
        Message("Extra data"),
        Message("Unterminated string"),
    )
}


@attrs.frozen
class RollNeeded:
    """A real die that must be rolled before an action can be applied."""

    type: Literal["needs_roll"]
    player: Player
    purpose: RollPurpose
    hero: Slot | None
    source: str | None
    chance: Face | None
    target: Slot | None


def dumps(value: object, /, *, indent: int | None = None) -> str:
    """Write a game, or anything that one gives you, as JSON text.

    A saved game holds every secret, and the cards that it can reach.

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
    if indent is None and isinstance(value, Game):
        text = saves.text_of(value)
    else:
        indent = indent and require_int("indent", indent, 0, 16)
        separators = None if indent else (",", ":")
        text = json.dumps(to_data(value), indent=indent, separators=separators, allow_nan=False)
    _check_size(text, type(value))
    return text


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
            may hold more than moves is a ``list[Move | Correction | Retraction | Ending]``.
        catalog: Supplies the classes of packs' custom effects, and nothing else.

    Raises:
        FormatError: The text is not a valid ``kind``. The message names the place.
    """
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"text must be a str or bytes, not {shown(text)}")
    _check_kind(kind)
    try:
        _check_size(text, kind)
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        _check_depth(text)
        data = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise FormatError(
            Message(
                "byte {number}: the text is not valid {encoding}",
                number=str(error.start),
                encoding=error.encoding,
            )
        ) from None
    except json.JSONDecodeError as error:
        place = {"line": str(error.lineno), "column": str(error.colno)}
        fault = Message("line {line}, column {column}: not valid JSON", **place)
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FormatError(joined(": ", [fault, _REASONS.get(reason, reason)])) from None
    except ValueError:
        raise FormatError(Message("the text holds a number that is too large")) from None
    return _read(data, kind, catalog)  # type: ignore[no-any-return]


def to_data(value: object, /) -> Any:
    """Give what :func:`dumps` would write as dicts, lists, strings, numbers and ``None``.

    It suits a web framework or a database that does its own encoding.
    """
    return _plain(value, 0)


def from_data(
    data: object, kind: type[_T] | Callable[..., _T], *, catalog: Catalog | None = None
) -> _T:
    """Do as :func:`loads` does, and as strictly, with JSON that is already parsed.

    Raises:
        FormatError: The data is not a valid ``kind``. The message names the place.
    """
    _check_kind(kind)
    _check_data(data)
    return _read(data, kind, catalog)  # type: ignore[no-any-return]


def json_schema(kind: type | Callable[..., object], /) -> dict[str, Any]:
    """Give the JSON Schema (2020-12) of what :func:`dumps` writes for a kind of value.

    Args:
        kind: Any kind that :func:`loads` takes, or :class:`NeedsRoll`.
    """
    if kind is not NeedsRoll:
        _check_kind(kind)
    documents = {Game: saves.Save, Catalog: saves.SavedCatalog, NeedsRoll: RollNeeded}
    return schema_of(documents.get(kind, kind), short=kind is Game)  # type: ignore[arg-type]


def _plain(value: object, depth: int) -> Any:
    """Unstructure one of our values, or a caller's lists and dicts that hold some."""
    if depth > MAX_JSON_DEPTH:
        raise ValueError(f"value is nested more than {MAX_JSON_DEPTH} deep, or holds itself")
    if _is_value(type(value)):
        return converter_for().unstructure(value)
    if isinstance(value, Game):
        return json.loads(saves.text_of(value))
    if isinstance(value, Catalog):
        return converter_for().unstructure(saves.saved_catalog(value))
    if isinstance(value, NeedsRoll):
        die = [getattr(value, field.name) for field in attrs.fields(RollNeeded)[1:]]
        return converter_for().unstructure(RollNeeded("needs_roll", *die))
    if isinstance(value, list | tuple):
        return [_plain(member, depth + 1) for member in value]
    if isinstance(value, Mapping) and all(isinstance(key, str | Slot) for key in value):
        return {SLOT_KEYS.get(key, key): _plain(member, depth + 1) for key, member in value.items()}
    if depth and isinstance(value, str | int | float | None):
        return value
    raise TypeError(
        f"cannot write {shown(value)} as JSON: give a game, a view, an action or the like, "
        "alone, in a list, or in a dict with str keys"
    )


def _read(data: Any, kind: Any, catalog: Catalog | None) -> Any:
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    classes: Classes = () if catalog is None else tuple(catalog.effects.values())
    try:
        if kind in (Game, Catalog):
            return (saves.read_game if kind is Game else saves.read_catalog)(data, classes)
        return converter_for(classes).structure(data, kind)
    except PackError as error:
        raise FormatError(f"$.position: {error}") from error
    except Exception as error:  # A pack's validator may raise anything.
        first = next(mistakes_in(error))
        raise FormatError(str(Mistake(first.reason, "$", *first.path))) from None


def _check_kind(kind: Any) -> None:
    if kind not in (Game, Catalog) and not _is_readable(kind):
        raise TypeError(
            f"kind must be a class such as Game or Action, or list[Event], not {shown(kind)}"
        )


def _is_readable(kind: Any) -> bool:
    """Tell whether a kind is made of our values, and JSON can tell the members of a union apart."""
    match typing.get_origin(kind), typing.get_args(kind):
        case (builtins.list, [member]) | (builtins.tuple, [member, EllipsisType()]):
            return _is_readable(member)
        case builtins.dict | abc.Mapping, [key, member] if key in (str, Slot):
            return _is_readable(member)
    members = members_of(kind)
    # A move is known by having no "type". A word of a card may share its tag with an action.
    return all(x in FAMILIES or _is_value(x) for x in members) and (
        not members[1:]
        or all(x is Move or (not issubclass(x, Word) and tag_of(x)) for x in members)
    )


def _is_value(kind: Any) -> bool:
    is_attrs = isinstance(kind, type) and attrs.has(kind)
    return is_attrs and (kind.__module__.startswith("dotarules.") or issubclass(kind, Word))


def _check_size(text: Any, kind: Any) -> None:
    is_action = isinstance(kind, type) and issubclass(kind, Action)
    if len(text) > (most := MAX_ACTION_LENGTH if is_action else MAX_JSON_LENGTH):
        raise FormatError(
            Message("the text is too large: the limit is {most} characters", most=most)
        )
    marks = "[{," if isinstance(text, str) else b"[{,"
    if len(text) > MAX_JSON_MARKS and sum(map(text.count, marks)) > MAX_JSON_MARKS:
        raise FormatError(
            f"the text is too large: the limit is {MAX_JSON_MARKS:,} brackets and commas"
        )


def _check_depth(text: str) -> None:
    """Check before parsing, since in a browser a parser that runs out of stack ends Python."""
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace")
    marks = unescaped.translate(_SQUARE, _NOT_MARKS)
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(MAX_JSON_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # This takes off the innermost level.
    if b"[]" in brackets or b"[" * (MAX_JSON_DEPTH + 1) in brackets:
        raise FormatError(Message("the text is nested more than {most} deep", most=MAX_JSON_DEPTH))


def _check_data(data: object) -> None:
    """Hold data that did not come from a text to the same limits, and to JSON's string keys."""
    level, size = [data], 0
    for _ in range(MAX_JSON_DEPTH + 1):
        objects = [x for x in level if isinstance(x, dict)]
        containers = [*(x.values() for x in objects), *(x for x in level if isinstance(x, list))]
        if not containers:
            return
        if (size := size + sum(map(len, containers))) > MAX_JSON_MARKS:
            raise FormatError(f"the data is too large: the limit is {MAX_JSON_MARKS:,} values")
        if keys := [key for x in objects for key in x if not isinstance(key, str)]:
            raise FormatError(f"every key must be a string, not {shown(keys[0])}")
        level = [member for container in containers for member in container]
    raise FormatError(f"the data is nested more than {MAX_JSON_DEPTH} deep, or holds itself")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Leave an error in place of a repeated key's value, to be raised when its path is known."""
    members = dict(pairs)
    if len(members) < len(pairs):
        for key, count in Counter(key for key, _ in pairs).items():
            members[key] = (
                ValueError(Message("the key appears twice")) if count > 1 else members[key]
            )
    return members
