"""Writing and reading one JSON document of any kind."""

import json
import typing
from collections.abc import Mapping
from typing import Any, Literal

import attrs

from .._cards.catalog import Catalog, Mechanic
from .._game.game import Game
from .._game.positions import Inconsistent
from .._model.actions import Action, Move
from .._model.checks import require_int, require_type, shown
from .._model.errors import FormatError, NeedsRoll, PackError
from .._model.limits import MAX_JSON_DEPTH, MAX_JSON_LENGTH
from .._model.values import RollPurpose, Slot
from . import saves, syntax
from .kinds import SLOT_KEYS, choices, is_mapping, repeated_member
from .reading import read_value
from .schema import schema_of
from .tags import FAMILIES, ROLES, tag_of
from .writing import write_object


@attrs.frozen
class RollNeeded:
    """A real die that must be rolled before an action can be applied."""

    type: Literal["needs_roll"]
    player: int
    purpose: RollPurpose
    hero: Slot | None
    source: str | None
    chance: int | None
    target: Slot | None


def write(value: object, indent: int | None) -> str:
    if indent is not None:
        require_int("indent", indent, 0, 16)
    if indent is None and isinstance(value, Game):
        text = saves.text_of(value)
    else:
        separators = None if indent else (",", ":")
        text = json.dumps(plain(value), indent=indent, separators=separators, allow_nan=False)
    syntax.check_length(text, _longest(type(value)))
    syntax.check_density(text)
    return text


def plain(value: object, depth: int = 0) -> Any:
    """Unstructure one of our values, or a caller's lists and dicts that hold some."""
    if depth > MAX_JSON_DEPTH:
        raise ValueError(f"value is nested more than {MAX_JSON_DEPTH} deep, or holds itself")
    if _is_value(type(value)):
        return write_object(value)
    if isinstance(value, Game):
        return json.loads(saves.text_of(value))
    if isinstance(value, Catalog):
        return write_object(saves.saved_catalog(value))
    if isinstance(value, NeedsRoll):
        die = [getattr(value, field.name) for field in attrs.fields(RollNeeded)[1:]]
        return write_object(RollNeeded("needs_roll", *die))
    if isinstance(value, list | tuple):
        return [plain(member, depth + 1) for member in value]
    if isinstance(value, Mapping) and all(isinstance(key, str | Slot) for key in value):
        return {SLOT_KEYS.get(key, key): plain(member, depth + 1) for key, member in value.items()}
    if depth and isinstance(value, str | int | float | None):
        return value
    raise TypeError(
        f"cannot write {shown(value)} as JSON: give a game, a view, an action or the like, "
        "alone, in a list, or in a dict with str keys"
    )


def read_text(text: str | bytes, kind: Any, catalog: Catalog | None) -> Any:
    classes = _checked(kind, catalog)
    return _read(syntax.parse(text, _longest(kind)), kind, classes)


def read_data(data: object, kind: Any, catalog: Catalog | None) -> Any:
    classes = _checked(kind, catalog)
    syntax.check_data(data)
    return _read(data, kind, classes)


def schema(kind: Any) -> dict[str, Any]:
    if kind is NeedsRoll:
        return schema_of(RollNeeded)
    _checked(kind, None)
    return schema_of({Game: saves.Save, Catalog: saves.SavedCatalog}.get(kind, kind))


def _checked(kind: Any, catalog: Catalog | None) -> tuple[Mechanic, ...]:
    """Check the arguments, and give the custom classes that may be read."""
    if kind not in (Game, Catalog) and not _is_readable(kind):
        raise TypeError(
            f"kind must be a class such as Game or Action, or list[Event], not {shown(kind)}"
        )
    if catalog is None:
        return ()
    require_type("catalog", catalog, Catalog)
    return tuple(catalog.effects.values())


def _read(data: Any, kind: Any, classes: tuple[Mechanic, ...]) -> Any:
    try:
        if kind is Game:
            return saves.read_game(data, classes)
        if kind is Catalog:
            saves.check_type(data, "catalog")
            return saves.catalog_of(read_value(data, saves.SavedCatalog, classes), classes)
    except Inconsistent as error:
        raise FormatError(f"$.{error}") from None
    except ValueError as error:
        raise FormatError(f"$: {error}") from None
    except PackError as error:
        raise FormatError(f"$.position: {error}") from error
    return read_value(data, kind, classes)


def _is_readable(kind: Any) -> bool:
    """Tell whether a kind is made of our values, and JSON can tell the members of a union apart."""
    if member := repeated_member(kind):
        return _is_readable(member)
    if is_mapping(kind) and typing.get_args(kind)[:1] in ((str,), (Slot,)):
        return _is_readable(typing.get_args(kind)[-1])
    members = choices(kind)
    if not all(member in FAMILIES or _is_value(member) for member in members):
        return False
    # A move is known by having no "type". A word of a card may share its tag with an action.
    return not members[1:] or all(
        member is Move or (not issubclass(member, ROLES) and tag_of(member)) for member in members
    )


def _is_value(kind: Any) -> bool:
    if not isinstance(kind, type) or not hasattr(kind, "__attrs_attrs__"):
        return False
    return kind.__module__.startswith("dotarules.") or issubclass(kind, ROLES)


def _longest(kind: Any) -> int:
    is_action = isinstance(kind, type) and issubclass(kind, Action)
    return syntax.MAX_ACTION_LENGTH if is_action else MAX_JSON_LENGTH
