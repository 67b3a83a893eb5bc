"""Logging an event, and queueing the triggers that wait for it.

Making events is the largest single cost of a game, because a frozen class's ``__init__`` goes
through ``object.__setattr__`` for each field. So events with few possible values are made once and
shared, and each other frequent event has a generated function:
``report.damaged(state, ...)`` does what ``report.emit(state, Damaged(...))`` does, by filling in
a mutable subclass and then changing the object's class.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar

import attrs

from .._model import events
from .._model.values import Event
from .table import State
from .triggers import alert

_Fields = ParamSpec("_Fields")
_Event = TypeVar("_Event", bound=Event)

_MUTABLE = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}
_SOURCE = """
def report(state, {parameters}):
    event = Draft()
    {assignments}
    event.__class__ = Frozen
    state.events.append(event)
    if Frozen in state.awaited:
        alert(state, event)
"""


def emit(state: State, event: Event) -> None:
    state.events.append(event)
    if type(event) in state.awaited:
        alert(state, event)


def _shared(kind: Callable[_Fields, _Event]) -> Callable[_Fields, _Event]:
    made: Any = lru_cache(maxsize=4096)(kind)
    return made  # type: ignore[no-any-return]


def _reporter(kind: Callable[_Fields, _Event]) -> Callable[Concatenate[State, _Fields], None]:
    frozen: Any = kind
    names = [field.name for field in attrs.fields(frozen)]
    assignments = "; ".join(f"event.{name} = {name}" for name in names)
    scope = {"Draft": type("Draft", (frozen,), _MUTABLE), "Frozen": frozen, "alert": alert}
    exec(_SOURCE.format(parameters=", ".join(names), assignments=assignments), scope)
    report: Callable[Concatenate[State, _Fields], None] = scope["report"]
    report.__defaults__ = frozen.__init__.__defaults__
    return report


altered = _reporter(events.Altered)
damaged = _reporter(events.Damaged)
die_rolled = _reporter(events.DieRolled)
evaded = _reporter(events.Evaded)
healed = _reporter(events.Healed)
item_equipped = _reporter(events.ItemEquipped)
life_changed = _reporter(events.LifeChanged)
mana_changed = _reporter(events.ManaChanged)
max_life_changed = _reporter(events.MaxLifeChanged)
status_applied = _reporter(events.StatusApplied)
status_ended = _reporter(events.StatusEnded)
value_changed = _reporter(events.ValueChanged)

ability_cast = _shared(events.AbilityCast)
ability_learned = _shared(events.AbilityLearned)
attacked = _shared(events.Attacked)
hero_revealed = _shared(events.HeroRevealed)
item_used = _shared(events.ItemUsed)
round_started = _shared(events.RoundStarted)
rune_played = _shared(events.RunePlayed)
