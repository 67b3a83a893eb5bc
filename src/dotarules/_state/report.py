"""Quick ways to make the frozen values, and log the events, that every decision needs.

A frozen class's own ``__init__`` goes through ``object.__setattr__`` for each field. These fill
in a mutable subclass and then change the object's class, which gives an identical value in a
quarter of the time. They take every field, by position, and skip validators.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

import attrs

from .. import _events
from .._values import Event
from .table import State

_Fields = ParamSpec("_Fields")
_Value = TypeVar("_Value")
_Event = TypeVar("_Event", bound=Event)

_MUTABLE = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}

# Filled in as attrs writes its own methods: a loop over the fields would undo the gain.
_MAKER = """
def function({fields}):
    value = Draft()
    {assignments}
    value.__class__ = Frozen
    return value
"""
_REPORTER = """
def function(state, {fields}):
    value = Draft()
    {assignments}
    value.__class__ = Frozen
    state.events.append(value)
    if Frozen in state.listeners:
        state.alert(value)
    return value
"""


def _compile(template: str, frozen: Any) -> Any:
    names = [field.name for field in attrs.fields(frozen)]
    assignments = "; ".join(f"value.{name} = {name}" for name in names)
    scope = {"Draft": type("Draft", (frozen,), _MUTABLE), "Frozen": frozen}
    exec(template.format(fields=", ".join(names), assignments=assignments), scope)
    return scope["function"]


def maker(kind: Callable[_Fields, _Value]) -> Callable[_Fields, _Value]:
    function: Callable[_Fields, _Value] = _compile(_MAKER, kind)
    return function


def _reporter(kind: Callable[_Fields, _Event]) -> Callable[Concatenate[State, _Fields], _Event]:
    """Give a function that does ``state.emit(kind(...))``."""
    function: Callable[Concatenate[State, _Fields], _Event] = _compile(_REPORTER, kind)
    return function


ability_cast = _reporter(_events.AbilityCast)
ability_learned = _reporter(_events.AbilityLearned)
attacked = _reporter(_events.Attacked)
damaged = _reporter(_events.Damaged)
die_rolled = _reporter(_events.DieRolled)
healed = _reporter(_events.Healed)
item_equipped = _reporter(_events.ItemEquipped)
item_used = _reporter(_events.ItemUsed)
mana_changed = _reporter(_events.ManaChanged)
rune_played = _reporter(_events.RunePlayed)
status_applied = _reporter(_events.StatusApplied)
status_ended = _reporter(_events.StatusEnded)
