"""Quick constructors for the frozen values that the engine makes on every decision.

A frozen class's own ``__init__`` goes through ``object.__setattr__`` for each field. These fill
in a mutable subclass and then change the object's class, which gives an identical value in a
quarter of the time. They skip validators, so give them only what the engine has checked.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

from .. import _events, _extension

_Fields = ParamSpec("_Fields")
_Value = TypeVar("_Value")

_MUTABLE = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}


def quick(kind: Callable[_Fields, _Value]) -> Callable[_Fields, _Value]:
    """Make a constructor that takes all of a frozen class's fields, by position."""
    frozen: Any = kind
    names = [field.name for field in attrs.fields(frozen)]
    # Written out as attrs writes its own methods: a loop over the names would undo the gain.
    lines = [f"value.{name} = {name}" for name in names]
    body = "; ".join(["value = Draft()", *lines, "value.__class__ = Frozen", "return value"])
    scope = {"Draft": type("Draft", (frozen,), _MUTABLE), "Frozen": frozen}
    exec(f"def make({', '.join(names)}): {body}", scope)
    make: Callable[_Fields, _Value] = scope["make"]
    return make


AbilityCast = quick(_events.AbilityCast)
AbilityLearned = quick(_events.AbilityLearned)
ActiveStatus = quick(_extension.ActiveStatus)
Attacked = quick(_events.Attacked)
Damaged = quick(_events.Damaged)
DieRolled = quick(_events.DieRolled)
Healed = quick(_events.Healed)
Hit = quick(_extension.Hit)
ItemEquipped = quick(_events.ItemEquipped)
ItemUsed = quick(_events.ItemUsed)
ManaChanged = quick(_events.ManaChanged)
RunePlayed = quick(_events.RunePlayed)
StatusApplied = quick(_events.StatusApplied)
StatusEnded = quick(_events.StatusEnded)
