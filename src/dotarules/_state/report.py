"""For each frequent event, one quick call that does ``state.emit(Event(...))``."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from .._model import events as _events
from .._model.values import Event
from .quick import compile_maker
from .table import State

_Fields = ParamSpec("_Fields")
_Event = TypeVar("_Event", bound=Event)

_EMIT = "state.events.append(made); Frozen in state.listeners and state.alert(made)"


def _reporter(kind: Callable[_Fields, _Event]) -> Callable[Concatenate[State, _Fields], _Event]:
    report: Callable[Concatenate[State, _Fields], _Event] = compile_maker(kind, ("state",), _EMIT)
    return report


damaged = _reporter(_events.Damaged)
die_rolled = _reporter(_events.DieRolled)
evaded = _reporter(_events.Evaded)
healed = _reporter(_events.Healed)
item_equipped = _reporter(_events.ItemEquipped)
mana_changed = _reporter(_events.ManaChanged)
max_life_changed = _reporter(_events.MaxLifeChanged)
status_applied = _reporter(_events.StatusApplied)
status_ended = _reporter(_events.StatusEnded)
