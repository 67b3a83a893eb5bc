"""Ranges for what the engine builds unchecked for speed, but a text may get wrong."""

from collections.abc import Callable
from typing import Any, Final

import attrs

from .._game.odds import Branch
from .._model.actions import Move
from .._model.checks import require_int
from .._model.interventions import Correction
from .._model.roles import ActiveStatus
from .._model.values import SLOTS, Event
from .._model.views import View
from .tags import ROLES

_UNCHECKED: Final = (Event, View, ActiveStatus, Move, Correction, Branch)
_PLAYER: Final = (0, 1)
_FACE: Final = (1, 6)
_RANGES: Final = {
    "player": _PLAYER,
    "starter": _PLAYER,
    "to_act": _PLAYER,
    "finished": _PLAYER,
    "face": _FACE,
    "chance": _FACE,
    "rolls": _FACE,
}


def ranges_of(kind: type[Any]) -> list[tuple[str, int, int]]:
    """List the fields of one of our classes whose numbers have a range, with its two ends."""
    if issubclass(kind, ROLES) or not kind.__module__.startswith("dotarules."):
        return []
    return [(name, *_RANGES[name]) for name in attrs.fields_dict(kind) if name in _RANGES]


def checker(kind: type[Any]) -> Callable[[Any], None] | None:
    """Give the check for a class's values, if it needs one."""
    ranged = ranges_of(kind) if issubclass(kind, _UNCHECKED) else []

    def check(value: Any) -> None:
        for name, low, high in ranged:
            held = getattr(value, name)
            for number in held if type(held) is tuple else (held,):
                if number is not None and not low <= number <= high:
                    require_int(name, number, low, high)
        if kind is View and tuple(hero.slot for hero in value.heroes) not in ((), SLOTS):
            raise ValueError("heroes must be none, or all six in the order of their slots")
        if kind is Branch and not 0 < value.probability <= 1:
            raise ValueError("probability must be above 0 and at most 1")

    return check if ranged else None
