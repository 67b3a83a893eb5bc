"""Hypothesis strategies for the words of a card, which follow from their classes' annotations."""

import random
import typing
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Final, NamedTuple

import attrs
from hypothesis import strategies as st

import dotarules as dr

from .. import effects as fx
from .._formats.converter import by_name, by_tag
from .._model.checks import class_of, fields_of, members_of, names_in, unmarked
from .._model.limits import MAX_EFFECTS
from .._model.walking import misplaced, references, scope_inside, work_of

BONUS: Final = st.dictionaries(
    st.sampled_from([field.name for field in attrs.fields(dr.Bonus)]),
    st.integers(-6, 6),
    max_size=3,
).map(lambda changes: dr.Bonus(**changes))

#: These keep games moving and statuses common. Every other word has a weight of 1.
_WEIGHTS: Final[dict[type, int]] = {
    fx.Damage: 5,
    fx.Modify: 3,
    fx.Apply: 10,
    fx.When: 3,
    fx.Aura: 2,
    fx.EachRound: 2,
    fx.Less: 2,
    fx.OtherIs: 6,
    fx.ThatMuch: 8,
}
#: For each role, what stands in for a word whose fields came out unfit for each other or its place.
_SIMPLEST: Final[dict[type, object]] = {
    fx.Effect: fx.Damage(2),
    fx.Status: fx.Shield(2),
    fx.Amount: fx.Stat.MANA,
    fx.Condition: fx.Quality.STUNNED,
    fx.Selector: fx.Who.ALL_ENEMIES,
}
#: By a field's name, better numbers to try than 0 to 9.
_NUMBERS: Final = {
    "percent": (50, 1, 34, 100, 250),
    "at_most": range(31),
    "stacks": (1, 1, 1, 3),
    "rounds": (1, 2, 3),
    "times": (2, 3),
    "runes": (1, 2),
}
_PLAIN: Final[dict[object, st.SearchStrategy[Any]]] = {
    type(None): st.none(),
    bool: st.sampled_from([True, True, False]),
    str: st.sampled_from(["The players decide", "Swap {hero} <b>seats</b>."]),
    Mapping: st.sampled_from([{}, {"es": "Lo deciden los jugadores"}]),
    dr.Bonus: BONUS,
}


_AIMED: Final = SimpleNamespace(
    uses={None: SimpleNamespace(target=dr.Target.ENEMY)}, statuses=(), effects=()
)
#: The keywords of every generated catalog, which its words may name.
COUNTERS, HEX = ("generated:souls", "generated:charges"), "generated:hex"
_SORTS: Final = {HEX: "keyword", **dict.fromkeys(COUNTERS, "counter")}


class Allowed(NamedTuple):
    """What a word may use: the cards to name, its scope, and how many levels may nest inside it."""

    cards: tuple[str, ...]
    scope: fx.Scope
    depth: int


def either(options: Sequence[st.SearchStrategy[Any]]) -> st.SearchStrategy[Any]:
    """Choose like ``one_of``, but keep repeats, which give weight, and keep the repr short."""
    possible = [option for option in options if not option.is_empty]
    if len(possible) < 2:
        return st.one_of(possible)
    return st.sampled_from(range(len(possible))).flatmap(lambda number: possible[number])


def _any_of(values: Sequence[object]) -> st.SearchStrategy[Any]:
    return st.sampled_from(values) if values else st.nothing()


@lru_cache(maxsize=4096)
def words(role: type, allowed: Allowed) -> st.SearchStrategy[Any]:
    """Make a built-in word of one role: a plain name, or an instance of one of its classes."""
    # Hypothesis favours the first, so the plainest come first.
    known: list[Any] = [*_WEIGHTS, *by_tag(role).values()]
    listed = [kind for kind in dict.fromkeys(known) if issubclass(kind, role)]
    kinds = [x for x in listed if _can_make(x, allowed) for _ in range(_WEIGHTS.get(x, 1))]

    @st.composite
    def word(draw: st.DrawFn) -> object:
        draft = _draft_of(kind := draw(st.sampled_from(kinds)))
        # What a word gives to the words inside it may depend on its other fields.
        for field in sorted(fields_of(kind), key=lambda x: _stand_in(x.type) is not None):
            scope = allowed.scope
            if _stand_in(field.type) is not None:
                scope = scope_inside(draft.expanded(), field.name, scope)
            object.__setattr__(draft, field.name, draw(_field(kind, field, allowed, scope)))
        return attrs.evolve(draft) if _fits(draft, allowed.scope) else _SIMPLEST[role]

    return either([_names(list(by_name(role).values()), allowed), *[word()] * bool(kinds)])


def _can_make(kind: type, allowed: Allowed) -> bool:
    if allowed.depth < 0:
        return False
    if not (fields := fields_of(kind)):
        return _fits(kind(), allowed.scope)
    return not any(_field(kind, field, allowed, ~fx.Scope.NOTHING).is_empty for field in fields)


def _draft_of(kind: type) -> Any:
    """Make an unchecked word, which can be asked about scopes while its fields are being drawn."""
    draft: Any = object.__new__(kind)
    for field in fields_of(kind):
        object.__setattr__(draft, field.name, _stand_in(field.type))
    return draft


@lru_cache(maxsize=1024)
def _stand_in(annotation: Any) -> object:
    """Give the simplest value of an annotation that takes words, and ``None`` for any other."""
    for member in members_of(unmarked(annotation)[0]):
        if class_of(member) is tuple:
            inner = _stand_in(typing.get_args(unmarked(member)[0])[0])
            return inner and (inner,)
        for role in _SIMPLEST.keys() & getattr(class_of(member), "__mro__", ()):
            return _SIMPLEST[role]
    return None


def _fits(draft: Any, scope: fx.Scope) -> bool:
    """Tell whether a pack could load with a word in a scope, whatever the cards that it names."""
    try:
        word = attrs.evolve(draft)
    except ValueError:
        return False
    for _, card, _ in references(word):
        vars(card)["card"] = _AIMED  # It asks the most of a scope.
    # A card may have two effects, each on three heroes.
    return not misplaced(word, scope) and work_of([word]) * 6 <= MAX_EFFECTS


def _names(names: Sequence[Any], allowed: Allowed) -> st.SearchStrategy[Any]:
    return _any_of(
        [x for x in names if not (isinstance(x, fx.Word) and misplaced(x, allowed.scope))]
    )


@lru_cache(maxsize=16384)
def _field(kind: type, field: Any, outer: Allowed, scope: fx.Scope) -> st.SearchStrategy[Any]:
    allowed = Allowed(outer.cards, scope, outer.depth - (kind is not fx.Apply))
    if field.name == "keyword":  # Any other use of a keyword is made out of a finished word.
        return _any_of([x for x in COUNTERS if kind is fx.Counters and x in allowed.cards])
    values = _values(field.type, field.name, allowed)
    # What may be left out usually is.
    return either([st.just(field.default), values]) if field.default in (None, ()) else values


def _values(annotation: Any, field: str, allowed: Allowed) -> st.SearchStrategy[Any]:
    kind, limit, _ = unmarked(annotation)
    if members_of(kind)[1:]:
        return either([_values(member, field, allowed) for member in members_of(kind)])
    if class_of(kind) is tuple:
        member, least = _values(typing.get_args(kind)[0], field, allowed), max(limit.low, 1)
        listed = st.lists(member, min_size=least, max_size=max(least, 2)).map(tuple)
        return member if member.is_empty else listed
    if kind is fx.Counters:
        return _any_of([fx.Counters(x) for x in COUNTERS if x in allowed.cards])
    if kind in _SIMPLEST:
        return words(kind, allowed)
    if names := names_in(annotation):
        sorts = {x: _SORTS.get(x, "ability" if "/" in x else "item") for x in allowed.cards}
        return _any_of([card for card, sort in sorts.items() if sort in names.kinds])
    if kind is int:
        numbers = _NUMBERS.get(field, range(10))
        return _any_of([x for x in numbers if limit.low <= x <= limit.high] or [limit.low])
    if choices := limit.choices or list(by_name(kind).values()):
        return _names(choices, allowed)
    return _PLAIN[class_of(kind)]


def with_keywords(card: Any, keywords: list[dr.Keyword], chooser: random.Random) -> Any:
    """Turn some of a card's words into uses of new keywords, which go into the list."""

    def used(word: Any) -> Any:
        is_fit = isinstance(word, fx.Status | fx.Effect) and fx.Aura not in map(type, fx.walk(word))
        if not is_fit or chooser.random() > 0.15:
            return word
        if (is_status := isinstance(word, fx.Status)) and chooser.random() < 0.3:
            return fx.KeywordStatus(HEX, chooser.randint(1, 4))
        given, read = dict[str, Any](), getattr(word, "read_when_applied", ())
        for name, held in attrs.asdict(word, recurse=False).items():
            is_list = type(held) is tuple and held and isinstance(held[0], fx.Effect)
            blank = "effects" if is_list else "x"
            if blank not in given and (is_list or type(held) is int or name in read) and held:
                with suppress(TypeError, ValueError):  # Not every number may be an amount.
                    word = attrs.evolve(word, **{name: [fx.These()] if is_list else fx.X()})
                    given[blank] = held
        meaning: dict[str, Any] = {"statuses" if is_status else "effects": [word]}
        local = f"keyword_{len(keywords)}"
        keywords.append(dr.Keyword(id=local, name=local.title(), **meaning))
        return (fx.KeywordStatus if is_status else fx.KeywordEffect)(local, **given)

    return fx.rewritten(card, used)
