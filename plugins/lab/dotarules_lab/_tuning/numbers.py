"""Finding the numbers on any card, naming them, and changing one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, TypeAlias

import attrs
from dotarules_bots._catalogs import Whole

import dotarules as dr
from dotarules import effects as fx

Path: TypeAlias = tuple[str | int, ...]
#: The least and the most that numbers may become, by name.
Bounds: TypeAlias = Mapping[str, tuple[int, int]]


@attrs.frozen
class Number:
    """A number that is printed on a card.

    Attributes:
        card: The id of the hero, ability, item or rune that has it.
        label: What it is on that card, such as ``cost`` or ``damage``.
        value: What it was before any tuning.
        path: The fields and places that lead to it from the whole card.
    """

    card: str
    label: str
    value: int
    path: Path

    @property
    def name(self) -> str:
        return f"{self.card}.{self.label}"

    @property
    def step(self) -> int:
        """A round percentage stays round."""
        return 5 if self.path[-1] == "percent" and self.value % 5 == 0 else 1

    def span(self, bounds: Bounds) -> tuple[int, int]:
        """Give the least and the most that it may become. By default it keeps its sign."""
        if self.name in bounds:
            return bounds[self.name]
        size = abs(self.value)
        low, high = min(size, max(size // 4, 1)), max(2 * size, size + 2)
        return (low, high) if self.value >= 0 else (-high, -low)


def numbers_of(whole: Whole) -> list[Number]:
    """List the numbers of a hero and its abilities, of an item or of a rune, as they are read."""
    numbers: list[Number] = []
    seen: Counter[tuple[str, str]] = Counter()
    for card, label, value, path in _found(whole, whole.id, "", "", ()):
        seen[card, label] += 1
        repeat = seen[card, label]
        numbers.append(Number(card, f"{label}_{repeat}" if repeat > 1 else label, value, path))
    return numbers


def _found(
    value: Any, card: str, mode: str, label: str, path: Path
) -> Iterator[tuple[str, str, int, Path]]:
    if type(value) is int:
        yield card, mode + label, value, path
    elif isinstance(value, tuple):
        for place, member in enumerate(value):
            yield from _found(member, card, mode, label, (*path, place))
    elif attrs.has(type(value)) and not isinstance(value, Enum | dr.Slot):
        card = value.id if isinstance(value, dr.Ability) else card
        mode = f"{value.id}." if isinstance(value, dr.Mode) else mode
        for place, field in enumerate(attrs.fields(type(value))):
            held = getattr(value, field.name)
            # A number at its default is not printed, and to change it would add a rule.
            if field.name not in ("tier", "copies") and (
                held != field.default or isinstance(value, dr.Stats)
            ):
                name = _label(value, field.name, place)
                yield from _found(held, card, mode, name, (*path, field.name))


def _label(owner: Any, field: str, place: int) -> str:
    """Name a field as a pack file does, where a word's tag is the key of its first field."""
    if isinstance(owner, fx.KeywordEffect | fx.KeywordStatus):
        return owner.keyword.partition(":")[2]
    is_main = isinstance(owner, fx.Word) and (place == 0 or field in ("amount", "by"))
    return str(owner.tag).rpartition(":")[2] if is_main else field


def value_at(whole: Any, path: Path) -> Any:
    for step in path:
        whole = whole[step] if isinstance(step, int) else getattr(whole, step)
    return whole


def with_value(whole: Any, path: Path, value: int) -> Any:
    """Give a card with one number changed, or raise ``ValueError`` if its field forbids that."""
    if not path:
        return value
    step, changed = path[0], with_value(value_at(whole, path[:1]), path[1:], value)
    if isinstance(step, int):
        return (*whole[:step], changed, *whole[step + 1 :])
    return attrs.evolve(whole, **{step: changed})
