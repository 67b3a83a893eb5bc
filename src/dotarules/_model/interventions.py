"""The entries of a history that are not moves. Neither is an ``Action``, so no client sends one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import attrs
from attrs import field, frozen

from .actions import Action
from .checks import Check, as_tuple, each, instance, integer, optional, require_int, require_type
from .frozen_map import FrozenMap
from .limits import MAX_COUNT, MAX_NUMBER, MAX_ROUNDS
from .roles import ActiveStatus, Expiry, Status
from .values import Phase, Slot


def frozen_numbers(name: str, numbers: Mapping[str, int]) -> Mapping[str, int]:
    require_type(name, numbers, Mapping)
    for key in numbers:
        require_type(f"each key of {name}", key, str)
    return FrozenMap({key: require_int(f"{name}[{key!r}]", numbers[key]) for key in numbers})


def require_held(name: str, held: ActiveStatus) -> None:
    """Check a record that a caller made. The engine makes its own unchecked, for speed."""
    require_type(name, held, ActiveStatus)
    require_type(f"{name}.status", held.status, Status)
    require_type(f"{name}.source", held.source, str)
    if held.by is not None:
        require_type(f"{name}.by", held.by, Slot)
        if held.by.player != held.player:
            raise ValueError(f"{name}.by must be a hero of {name}.player")
    numbers = {key: getattr(held, key) for key in _NUMBERS}
    if held.end is not None:
        require_type(f"{name}.end", held.end, Expiry)
        require_type(f"{name}.end.phase", held.end.phase, Phase)
        require_type(f"{name}.end.after", held.end.after, bool)
        numbers["end.round"] = held.end.round
        require_int(f"{name}.end.round", held.end.round, 1, 2 * MAX_ROUNDS)
    for key, number in numbers.items():
        require_int(f"{name}.{key}", number, -MAX_NUMBER)
        require_type(f"{name}.{key}", number, int)


_NUMBERS = [field.name for field in attrs.fields(ActiveStatus) if field.type in (int, "int")]


def _cooldowns(cooldowns: Mapping[str, int] | None) -> Mapping[str, int] | None:
    return None if cooldowns is None else frozen_numbers("cooldowns", cooldowns)


def _items(items: Sequence[str] | None) -> tuple[str, ...] | None:
    listed: tuple[str, ...] | None = as_tuple(items)
    return listed


def _statuses(statuses: Sequence[ActiveStatus] | None) -> tuple[ActiveStatus, ...] | None:
    listed: tuple[ActiveStatus, ...] | None = as_tuple(statuses)
    return listed


def _records(name: str, statuses: tuple[ActiveStatus, ...]) -> None:
    each(ActiveStatus).require(name, statuses)
    for position, held in enumerate(statuses):
        require_held(f"{name}[{position}]", held)


@frozen
class Correction:
    """A call of :meth:`Game.adjust`, as the history keeps it. What it left alone is ``None``."""

    hero: Slot = field(validator=instance(Slot))
    life: int | None = field(default=None, validator=optional(integer(0, MAX_NUMBER)))
    mana: int | None = field(default=None, validator=optional(integer(0, MAX_COUNT)))
    cooldowns: Mapping[str, int] | None = field(default=None, converter=_cooldowns)
    items: tuple[str, ...] | None = field(
        default=None, converter=_items, validator=optional(each(str))
    )
    statuses: tuple[ActiveStatus, ...] | None = field(
        default=None, converter=_statuses, validator=optional(Check(_records))
    )
    #: Every die rolled from the correction up to the next decision.
    rolls: tuple[int, ...] = ()


@frozen
class Retraction:
    """A call of :meth:`Game.retract`, as the history keeps it, with the choice taken back."""

    taken_back: Action
