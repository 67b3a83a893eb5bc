"""Hypothesis strategies for the words of a card, which follow from the words' own classes."""

from __future__ import annotations

import types
import typing
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

import attrs
from hypothesis import strategies as st

from .. import effects as fx
from .._cards.catalog import BUILT_IN
from .._model.checks import facts_of
from .._model.references import kind_named_by
from .._model.roles import WORDS
from .._model.values import Bonus
from ..effects._scope import Scope, needs, scope_inside

BONUS: Final = st.dictionaries(
    st.sampled_from([field.name for field in attrs.fields(Bonus)]), st.integers(-6, 6), max_size=3
).map(lambda changes: Bonus(**changes))

#: These keep games moving and statuses common. Every other word has a weight of 1.
_WEIGHTS: Final[dict[type, int]] = {
    fx.Apply: 10,
    fx.Damage: 4,
    fx.Modify: 3,
    fx.When: 3,
    fx.Aura: 2,
    fx.EachRound: 2,
}
#: For a word whose fields came out unfit for each other, or for its place.
_SIMPLEST: Final[dict[type, object]] = {
    fx.Effect: fx.Damage(2),
    fx.Status: fx.Shield(2),
    fx.Amount: 2,
    fx.Condition: fx.Quality.STUNNED,
    fx.Selector: fx.Who.ALL_ENEMIES,
}
_NUMBERS: Final = {
    "percent": (50, 1, 34, 100, 250),
    "at_most": range(31),
    "stacks": (1, 1, 1, 3),
    "rounds": (1, 2, 3),
    "times": (2, 3),
    "runes": (1, 2),
}


class Place(NamedTuple):
    """Where a word is to stand: what it can refer to, and how many levels may nest inside it."""

    cards: tuple[str, ...]
    scope: Scope
    depth: int


@lru_cache(maxsize=4096)
def words(role: type, place: Place) -> st.SearchStrategy[Any]:
    """Make a built-in word of one role."""
    kinds = [
        kind
        for kind in BUILT_IN.values()
        for _ in range(_WEIGHTS.get(kind, 1))
        if issubclass(kind, role)
        and (kind is fx.Apply or all(_can_fill(field, place) for field in _fields(kind)))
    ]
    # Hypothesis favours the first, so that is the plainest.
    kinds.sort(key=lambda kind: kind not in (fx.Damage, fx.Modify))

    @st.composite
    def word(draw: st.DrawFn) -> object:
        kind: Any = draw(st.sampled_from(kinds))
        draft = object.__new__(kind)
        for field in _fields(kind):
            # What a word gives to the words inside it may depend on its earlier fields.
            scope = (
                scope_inside(draft, field.name, place.scope)
                if _holds_words(field.type)
                else place.scope
            )
            inside = Place(place.cards, scope, place.depth - (kind is not fx.Apply))
            object.__setattr__(draft, field.name, draw(_values(field.type, field, inside)))
        try:
            made = attrs.evolve(draft)
        except ValueError:
            return _SIMPLEST[role]
        return _SIMPLEST[role] if needs(made) & ~place.scope else made

    return word()


@cache
def _fields(kind: Any) -> Sequence[Any]:
    return list(attrs.fields(attrs.resolve_types(kind)))


def _holds_words(kind: Any) -> bool:
    return kind in WORDS or any(map(_holds_words, typing.get_args(kind)))


def _can_fill(field: Any, place: Place) -> bool:
    if field.default is not attrs.NOTHING:
        return True
    if kind := kind_named_by(field):
        return bool(_cards(kind, place))
    member = (
        typing.get_args(field.type)[0] if typing.get_origin(field.type) is tuple else field.type
    )
    return place.depth > 0 or member not in WORDS


def _cards(kind: str, place: Place) -> list[str]:
    return [card for card in place.cards if kind == "card" or ("/" in card) == (kind == "ability")]


@lru_cache(maxsize=16384)
def _values(kind: Any, field: Any, place: Place) -> st.SearchStrategy[Any]:
    facts, members = facts_of(field), typing.get_args(kind)
    if typing.get_origin(kind) in (typing.Union, types.UnionType):
        fitting = [x for x in members if x not in WORDS or place.depth >= 0]
        options = [values for x in fitting if not (values := _values(x, field, place)).is_empty]
        # What may be left out usually is.
        return st.one_of(
            [*[st.none()] * (field.default is None), st.sampled_from(options).flatmap(lambda x: x)]
        )
    if typing.get_origin(kind) is tuple:
        least = facts.get("at_least") or int(field.default is attrs.NOTHING)
        if members[0] in WORDS and place.depth < 0:
            return st.just(())
        listed = st.lists(
            _values(members[0], field, place), min_size=least, max_size=max(least, 1 + bool(least))
        )
        return listed.map(tuple)
    if kind in WORDS:
        return words(kind, place)
    if named := kind_named_by(field):
        return st.none() if kind is type(None) else _any_of(_cards(named, place))
    if kind is int:
        low = facts["low"]
        return st.sampled_from(_NUMBERS.get(field.name) or range(low, min(facts["high"], 9) + 1))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _any_of([x for x in facts.get("choices", kind) if not needs(x) & ~place.scope])
    if typing.get_origin(kind) is Mapping:
        return st.sampled_from([{}, {"es": "Lo deciden los jugadores"}])
    return _PLAIN[kind]


def _any_of(values: Sequence[object]) -> st.SearchStrategy[Any]:
    return st.sampled_from(values) if values else st.nothing()


_PLAIN: Final[dict[object, st.SearchStrategy[Any]]] = {
    type(None): st.none(),
    bool: st.sampled_from([True, True, False]),
    str: st.sampled_from(["The players decide", "Swap {hero} <b>seats</b>."]),
    Bonus: BONUS,
}
