"""Making the frequent values quickly.

Making events is the largest single cost of a game, because a frozen class's ``__init__`` goes
through ``object.__setattr__`` for each field. So events with few possible values are made once and
shared, and each other frequent one has a generated function: ``report.damaged(...)`` gives what
``Damaged(...)`` does, by filling in a mutable subclass and then changing the object's class.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

import attrs

from .._model import events
from .._model.views import HeroView
from .._model.words import ActiveStatus, Expiry, Hit

_Fields = ParamSpec("_Fields")
_T = TypeVar("_T")

_MUTABLE = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}
_SOURCE = """
def make({parameters}):
    made = Draft()
    {assignments}
    made.__class__ = Frozen
    return made
"""


def _shared(kind: Callable[_Fields, _T]) -> Callable[_Fields, _T]:
    return lru_cache(maxsize=4096)(kind)  # type: ignore[return-value]


def _generated(kind: Callable[_Fields, _T]) -> Callable[_Fields, _T]:
    frozen: Any = kind
    names = [field.name for field in attrs.fields(frozen)]
    assignments = "; ".join(f"made.{name} = {name}" for name in names)
    scope = {"Draft": type("Draft", (frozen,), _MUTABLE), "Frozen": frozen}
    exec(_SOURCE.format(parameters=", ".join(names), assignments=assignments), scope)
    scope["make"].__defaults__ = frozen.__init__.__defaults__
    return scope["make"]  # type: ignore[no-any-return]


def copier(kind: type[_T]) -> Callable[[_T], _T]:
    """Make a function that copies each slot of an instance."""
    assignments = "; ".join(f"made.{name} = old.{name}" for name in vars(kind)["__slots__"])
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec(f"def copy(old):\n    made = new(kind); {assignments}; return made", scope)
    return scope["copy"]  # type: ignore[no-any-return]


active_status = _generated(ActiveStatus)
altered = _generated(events.Altered)
damaged = _generated(events.Damaged)
die_rolled = _generated(events.DieRolled)
healed = _generated(events.Healed)
hero_view = _generated(HeroView)
hit = _generated(Hit)
item_equipped = _generated(events.ItemEquipped)
mana_changed = _generated(events.ManaChanged)
max_life_changed = _generated(events.MaxLifeChanged)
status_applied = _generated(events.StatusApplied)
status_ended = _generated(events.StatusEnded)
value_changed = _generated(events.ValueChanged)

ability_cast = _shared(events.AbilityCast)
ability_learned = _shared(events.AbilityLearned)
attacked = _shared(events.Attacked)
expiry = _shared(Expiry)
hero_revealed = _shared(events.HeroRevealed)
item_used = _shared(events.ItemUsed)
round_started = _shared(events.RoundStarted)
rune_played = _shared(events.RunePlayed)
skipped = _shared(events.Skipped)
