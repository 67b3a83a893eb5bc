"""Writing and reading one JSON document of any kind."""

import json
import typing
from collections.abc import Mapping
from typing import Any

import attrs

from .._cards.catalog import Catalog, Mechanic
from .._game.game import Game
from .._game.positions import Inconsistent
from .._model.actions import Action
from .._model.checks import require_int, require_type, shown
from .._model.errors import FormatError, NeedsRoll, PackError
from .._model.limits import MAX_JSON_DEPTH, MAX_JSON_LENGTH
from .._model.roles import Effect, Status
from .._model.values import Event
from . import saves, syntax
from .converter import converter_for, mistakes


def write(value: object, indent: int | None) -> str:
    if indent is not None:
        require_int("indent", indent, 0, 16)
    separators = None if indent else (",", ":")
    text = json.dumps(_plain(value, 0), indent=indent, separators=separators, allow_nan=False)
    syntax.check_length(text, _longest(type(value)))
    syntax.check_density(text)
    return text


def read(text: str | bytes, kind: Any, catalog: Catalog | None) -> Any:
    member = _member_of(kind)
    if kind not in (Game, Catalog) and not _is_value(member or kind):
        raise TypeError(
            f"kind must be a class such as Game or Action, or list[Event], not {shown(kind)}"
        )
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    classes = tuple(catalog.effects.values()) if catalog else ()
    data = syntax.parse(text, _longest(kind))
    try:
        if kind is Game:
            return saves.game_of(_save(saves.current(data), classes), classes)
        if kind is Catalog:
            saves.check_type(data, "catalog")
            return saves.catalog_of(_structure(data, saves.SavedCatalog, classes), classes)
    except Inconsistent as error:
        raise FormatError(f"$.{error}") from None
    except ValueError as error:
        raise FormatError(f"$: {error}") from None
    except PackError as error:
        raise FormatError(f"$.position: {error}") from error
    if member:
        return typing.get_origin(kind)(_structure(data, tuple[member, ...], classes))  # type: ignore[valid-type]
    return _structure(data, kind, classes)


def _save(data: dict[str, Any], classes: tuple[Mechanic, ...]) -> saves.Save:
    try:
        save: saves.Save = _structure(data, saves.Save, classes)
    except FormatError:
        lighter = saves.without_absent_heroes(data, classes)
        if lighter is None:
            raise
        save = _structure(lighter, saves.Save, classes)
    return save


def _member_of(kind: Any) -> Any:
    """Give the ``X`` of ``list[X]`` or ``tuple[X, ...]``."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if (origin, arguments[1:]) in ((list, ()), (tuple, (...,))) and arguments:
        return arguments[0]
    return None


def _is_value(kind: Any) -> bool:
    if kind in (Action, Event, Effect, Status):
        return True
    if not isinstance(kind, type) or not attrs.has(kind):
        return False
    return issubclass(kind, Effect | Status) or kind.__module__.startswith("dotarules.")


def _plain(value: object, depth: int) -> object:
    """Unstructure one of our values, or a caller's lists and dicts that hold some."""
    converter = converter_for(())
    if depth > MAX_JSON_DEPTH:
        raise ValueError(f"value is nested more than {MAX_JSON_DEPTH} deep, or holds itself")
    if isinstance(value, Game):
        return {**saves.HEADER, **converter.unstructure(saves.save_of(value))}
    if isinstance(value, Catalog):
        return converter.unstructure(saves.saved_catalog(value))
    if attrs.has(type(value)) and _is_value(type(value)):
        return converter.unstructure(value)
    if isinstance(value, NeedsRoll):
        die = {
            name: getattr(value, name)
            for name in ("player", "purpose", "hero", "source", "chance", "target")
        }
        return _plain({"type": "needs_roll", **die}, depth)
    if isinstance(value, list | tuple):
        return [_plain(member, depth + 1) for member in value]
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {key: _plain(member, depth + 1) for key, member in value.items()}
    if depth and isinstance(value, str | int | float | None):
        return value
    raise TypeError(
        f"cannot write {shown(value)} as JSON: give a game, a view, an action or the like, "
        "alone, in a list, or in a dict with str keys"
    )


def _longest(kind: Any) -> int:
    is_action = isinstance(kind, type) and issubclass(kind, Action)
    return syntax.MAX_ACTION_LENGTH if is_action else MAX_JSON_LENGTH


def _structure(data: object, kind: Any, classes: tuple[Mechanic, ...]) -> Any:
    try:
        return converter_for(classes).structure(data, kind)
    except Exception as error:  # A pack's validator may raise anything.
        path, reason = next(mistakes(error))
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        raise FormatError(f"${place}: {reason}") from None
