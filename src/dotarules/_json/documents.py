"""Writing and reading one JSON document of any kind."""

import json
from typing import Any, TypeVar

import attrs

from .._actions import Action
from .._catalog import Catalog
from .._checks import require_type, shown
from .._errors import FormatError
from .._extension import Effect, Status
from .._game import Game
from .._positions import Inconsistent
from .._values import Event
from . import saves, syntax
from .converter import converter_for, mistakes

_T = TypeVar("_T")


def write(value: object, indent: int | None) -> str:
    converter = converter_for(())
    if isinstance(value, Game):
        data = {**saves.HEADER, **converter.unstructure(saves.save_of(value))}
    elif attrs.has(type(value)):
        data = converter.unstructure(value)
    else:
        raise TypeError(
            f"cannot write {shown(value)} as JSON: give one game, view, action or the like"
        )
    text = json.dumps(data, indent=indent, separators=None if indent else (",", ":"))
    syntax.check_length(text)
    return text


def read(text: str | bytes, kind: type[_T], catalog: Catalog | None) -> _T:
    if kind not in (Game, Action, Event, Effect, Status) and not attrs.has(kind):
        raise TypeError(f"kind must be a class such as Game or Action, not {shown(kind)}")
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    classes = tuple(catalog.effects.values()) if catalog else ()
    data = syntax.parse(text)
    value: Any
    try:
        if kind is Game:
            value = saves.game_of(_structure(saves.current(data), saves.Save, classes), classes)
        else:
            value = _structure(data, kind, classes)
    except Inconsistent as error:
        raise FormatError(f"$.{error}") from None
    loaded: _T = value
    return loaded


def _structure(data: object, kind: type[_T], classes: tuple[Any, ...]) -> _T:
    try:
        return converter_for(classes).structure(data, kind)
    except (ExceptionGroup, TypeError, ValueError) as error:
        path, reason = next(mistakes(error))
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        raise FormatError(f"${place}: {reason}") from None
