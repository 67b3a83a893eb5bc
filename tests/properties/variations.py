"""Cards that differ from a given one in a single place, whatever words it is made of."""

import contextlib
from enum import Enum

import attrs

from dotarules import effects as fx

#: Fields that are no part of the rules text.
_LABELS = {"id", "name", "names", "copies", "flavor", "image"}


def _fields(value):
    fields = attrs.fields(type(value)) if attrs.has(type(value)) else ()
    return [field for field in fields if field.init and field.name not in _LABELS]


def _with(value, field, members):
    for member in members:
        with contextlib.suppress(TypeError, ValueError):  # Not every change makes a card.
            yield attrs.evolve(value, **{field.alias: member})


def _lists(effect):
    """Give each list of effects directly inside an effect or its status, and a way to set it."""
    for field in _fields(effect):
        member = getattr(effect, field.name)
        if isinstance(member, tuple) and all(isinstance(each, fx.Effect) for each in member):
            yield member, lambda new, field=field: _with(effect, field, [new])
        elif isinstance(member, fx.Status):
            for inner, put in _lists(member):
                yield inner, lambda new, field=field, put=put: _with(effect, field, put(new))


def _rearranged(members):
    for at, member in enumerate(members):
        before, after = members[:at], members[at + 1 :]
        yield before + after
        if after:
            yield (*before, after[0], member, *after[1:])
        for inner, put in _lists(member) if isinstance(member, fx.Effect) else ():
            yield before + inner + after
            if after:
                yield from ((*before, new, *after[1:]) for new in put((*inner, after[0])))
            if inner:
                yield from ((*before, new, inner[-1], *after) for new in put(inner[:-1]))
        yield from ((*before, new, *after) for new in variations(member))


def variations(value):
    """Change one field, or drop, swap or move one effect, at any depth."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, Enum):
        yield from (other for other in type(value) if other is not value)
    elif isinstance(value, int):
        yield from (value - 1, value + 1, None)
    elif value is None:
        yield 2
    elif isinstance(value, tuple):
        yield from _rearranged(value)
    for field in _fields(value):
        member = getattr(value, field.name)
        yield from _with(value, field, variations(member))
        if any(isinstance(value, role) and isinstance(member, role) for role in _WRAPPERS):
            yield member


_WRAPPERS = (fx.Effect, fx.Status)
