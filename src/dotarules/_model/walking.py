"""The one walk over a card's words, and the checks that it serves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from operator import is_
from typing import Any, Final, Literal, TypeVar, get_args, get_origin

import attrs

from .checks import CardId, Names, fields_of, names_in, unmarked
from .errors import Message, about
from .limits import MAX_NESTING, MAX_PARTS, MAX_WORD_NESTING, MAX_WORDS
from .values import Bonus, Slot, Stats
from .words import Effect, Scope, Status, Word

_W = TypeVar("_W", bound=Any)

#: What any effect has. A status that is read at every checkpoint has neither.
IN_PLAY: Final = Scope.DICE | Scope.STATS
_LACKS: Final = {
    Scope.OWNER: Message("a rune has no hero"),
    Scope.CHOSEN: Message("only a card that chooses a hero has one, and not inside a status"),
    Scope.BEARER: Message("only a status has a bearer"),
    Scope.ACTOR: Message("only a trigger has an actor"),
    Scope.OTHER: Message("nothing here involves another hero, as an attack or a hit does"),
    Scope.TARGET: Message("that ability chooses a hero, so say which with 'on'"),
    Scope.THAT_MUCH: Message("there is no damage, healing or 'let' here for it to stand for"),
    Scope.CAUSE: Message("there is no hit, cast or event here to have a cause"),
    Scope.DAMAGE: Message("there is no damage here to be of that kind"),
    Scope.CAST: Message("no ability is being cast here, so name one"),
    Scope.ENDING: Message("it can only end a status, in the 'until' of 'apply'"),
    Scope.APPLIED: Message("a passive or an aura never ends, so put it inside 'apply'"),
    Scope.APPLYING: Message("it can take an amount only right inside 'apply', so give a number"),
    Scope.KEYWORD: Message("it stands for something only in the definition of a keyword"),
    Scope.DICE: Message("the game reads this many times, so it cannot roll a die or spend"),
    Scope.STATS: Message(
        "a bonus or a 'while' cannot depend on attack or defense, or it could loop"
    ),
    Scope.FLOW: Message("only 'more' and 'less' can name it; for its amount, write 'that_much'"),
}


def _may_hold_words(annotation: Any) -> bool:
    kind = unmarked(annotation)[0]
    if inner := get_args(kind):
        return get_origin(kind) is not Literal and any(map(_may_hold_words, inner))
    is_plain = kind in (int, str, bool, type(None), ..., Bonus, Stats, Slot)
    return not is_plain and (not isinstance(kind, type(Enum)) or issubclass(kind, Word))


@lru_cache(maxsize=1024)
def _word_fields(kind: type) -> tuple[str, ...]:
    """Name the fields of a class that may have words in them."""
    if not attrs.has(kind):
        return ()
    with suppress(NameError):  # A pack with such an annotation is told so when it loads.
        attrs.resolve_types(kind)
    return tuple([x.name for x in attrs.fields(kind) if x.init and _may_hold_words(x.type)])


def inside(value: Any, field: str = "", as_typed: bool = False) -> list[tuple[str, Word]]:
    """List the words directly inside a card, a word or a list, each with the field that has it."""
    defined = value.defined_as() if isinstance(value, Word) and not as_typed else None
    words = [] if defined is None else [("", word) for word in defined]
    is_list = isinstance(value, (tuple, list))
    for key in value if is_list else _word_fields(value.__class__):
        name, member = (field, key) if is_list else (field or key, getattr(value, key))
        if isinstance(member, Word):
            words.append((name, member))
        elif member and defined is None and type(member) is not int:
            words += inside(member, name, as_typed)
    return words


def walk(value: object, skip: type | tuple[type, ...] = ()) -> Iterator[Word]:
    """Give every word in a card, a word or a list of either, outermost first.

    Plain names such as ``Stat.LIFE`` are words too, and so is all that a keyword stands for. The
    walk does not go into words of the classes in ``skip``.
    """
    waiting = inside([value])[::-1]
    while waiting:
        yield (word := waiting.pop()[1])
        if not isinstance(word, (str, skip)):
            waiting += inside(word)[::-1]


def typed_words(value: object) -> list[Word]:
    """List the words in a value, innermost first, without what its keywords stand for."""
    words = [x for _, word in inside(value, as_typed=True) for x in typed_words(word)]
    return [*words, value] if isinstance(value, Word) else words


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """Give a card, a word or a tuple with each word typed in it changed, innermost first.

    ``change`` takes a word and gives one. What it leaves alone is shared.
    """
    if isinstance(value, tuple):
        members = tuple([rewritten(member, change) for member in value])
        return value if all(map(is_, members, value)) else members
    changes = {}
    for name in _word_fields(value.__class__):
        if (new := rewritten(old := getattr(value, name), change)) is not old:
            changes[name] = new
    value = attrs.evolve(value, **changes) if changes else value
    return change(value) if isinstance(value, Word) else value


@lru_cache(maxsize=1024)
def _naming_fields(kind: type) -> list[tuple[str, Names]]:
    fields = fields_of(kind) if attrs.has(kind) else ()
    return [(field.name, names) for field in fields if (names := names_in(field.type))]


def references(value: Any) -> Iterator[tuple[str, str, Names]]:
    """Give the ids in a word, an action or an event, each after its field and before its mark."""
    for field, names in _naming_fields(value.__class__):
        held = getattr(value, field)
        for card in held if isinstance(held, tuple) else [held] * (type(held) in (str, CardId)):
            yield field, card, names


def check_size(name: str, value: object) -> None:
    """Refuse words that are too many, or nested too deep."""
    waiting, parts, words = [(value, 0, 0)], 0, 0
    while waiting:
        outer, part_depth, depth = waiting.pop()
        if part_depth > MAX_NESTING or depth > MAX_WORD_NESTING:
            fault = Message(
                "must nest effects and statuses at most {most} deep, and all words at most {words}",
                most=MAX_NESTING,
                words=MAX_WORD_NESTING,
            )
            raise ValueError(about(name, fault))
        if parts > MAX_PARTS or words > MAX_WORDS:
            fault = Message(
                "must hold at most {most} effects and statuses, and {words} words in all",
                most=MAX_PARTS,
                words=MAX_WORDS,
            )
            raise ValueError(about(name, fault))
        for _, word in inside(outer):
            if not isinstance(word, Enum):
                is_part = isinstance(word, Effect | Status)
                parts, words = parts + is_part, words + 1
                waiting.append((word, part_depth + is_part, depth + 1))


def scope_inside(word: Word, field: str, scope: Scope) -> Scope:
    """Give the scope of the words in one of a word's fields."""
    # A status outlasts the cast or the event that put it there.
    if isinstance(word, Status):
        if Scope.APPLYING in scope and field in word.read_when_applied:
            return scope
        scope = scope & (Scope.OWNER | Scope.APPLIED | Scope.KEYWORD) | Scope.BEARER | IN_PLAY
    return word.scope_given(field, scope)


def with_numbers(word: _W, numbers: Mapping[str, int]) -> _W:
    """Give a word with numbers in some of its fields. Each stops at its field's limit."""
    changes = {name: min(number, word.most_allowed(name)) for name, number in numbers.items()}
    return attrs.evolve(word, **changes) if changes else word


def misplaced(word: Word, scope: Scope, typed: Word | None = None) -> str | None:
    """Say what is wrong if a word, or one inside it, lacks what it refers to.

    ``typed`` is the word to blame in its place, when it is only that word's default.
    """
    blamed, word = typed or word, word.expanded()
    if (needed := word.scope_needed()) and (Scope.CHOSEN in scope or Scope.OTHER in scope):
        needed &= ~Scope.TARGET
    for lacking in needed & ~scope if needed else ():
        name = repr(str(getattr(blamed, "tag", blamed)))
        return Message("cannot hold this {word}: {reason}", word=name, reason=_LACKS[lacking])
    for field, inner in inside(word):
        is_default = field and inner is getattr(attrs.fields(word.__class__), field).default
        within = scope_inside(word, field, scope)
        if fault := misplaced(inner, within, word if is_default else None):
            return fault
    return None


def work_of(value: object) -> int:
    """Count the effects that a word or a list resolves at once, on its longest branch."""
    work: dict[str, int] = {"": 0}
    for field, word in inside(value):
        if isinstance(word, Effect):
            work[field] = work.get(field, 0) + 1 + word.times_run() * work_of(word)
    return max(work.values())
