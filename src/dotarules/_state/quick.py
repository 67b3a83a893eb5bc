"""Quick constructors for the frozen values that the engine makes all the time.

A frozen class's own ``__init__`` goes through ``object.__setattr__`` for each field. These fill
in a mutable subclass and then change the object's class, which gives an identical value in a
quarter of the time. They take every field, by position, and skip validators.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

_Fields = ParamSpec("_Fields")
_Value = TypeVar("_Value")

_MUTABLE = {
    "__slots__": (),
    "__init__": object.__init__,
    "__setattr__": object.__setattr__,
    "__delattr__": object.__delattr__,
}

# Filled in as attrs writes its own methods: a loop over the fields would undo the gain.
_SOURCE = """
def make({parameters}):
    made = Draft()
    {assignments}
    made.__class__ = Frozen
    {then}
    return made
"""


def compile_maker(frozen: Any, first: tuple[str, ...] = (), then: str = "") -> Any:
    """Write a constructor that takes some further parameters ``first``, and runs a last line."""
    names = [field.name for field in attrs.fields(frozen)]
    source = _SOURCE.format(
        parameters=", ".join([*first, *names]),
        assignments="; ".join(f"made.{name} = {name}" for name in names),
        then=then,
    )
    scope = {"Draft": type("Draft", (frozen,), _MUTABLE), "Frozen": frozen}
    exec(source, scope)
    return scope["make"]


def maker(kind: Callable[_Fields, _Value]) -> Callable[_Fields, _Value]:
    make: Callable[_Fields, _Value] = compile_maker(kind)
    return make
