"""Checks on arguments and on fields, with messages that name the place.

A field's annotation is its whole rule. Constructors, the readers of JSON and TOML, the schemas and
the test strategies all follow it.
"""

from __future__ import annotations

import operator
import re
import reprlib
import types
import typing
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeAlias, TypeVar

import attrs
from immutabledict import immutabledict

from .errors import Message, about, either, joined
from .limits import MAX_NUMBER, MAX_PRINTED, MAX_TEXT

_T = TypeVar("_T")
#: Takes a place's name and a value, and gives the value frozen and plain, or raises.
Check: TypeAlias = Callable[[str, Any], Any]

LOCAL_ID = rf"[a-z0-9][a-z0-9_-]{{0,{MAX_TEXT - 1}}}"
# Control characters and direction overrides would act on a terminal instead of showing in it.
UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
#: A pair of bidi isolates, which a right-to-left language puts around a name or a number.
_ISOLATED: Final = r"[\u2066-\u2068]([^\u2066-\u2069]*)\u2069"
_SHORT = reprlib.Repr()
_SHORT.maxother = 80


def shown(value: object) -> str:
    """Quote a user's value for a message: escaped, and short whatever its size."""
    if isinstance(value, int) and value.bit_length() > 300:
        return Message("a huge number")
    if isinstance(value, str):
        return repr(value if len(value) <= 80 else value[:77] + "...")
    if isinstance(value, type):
        return f"the class {value.__name__}"
    return _SHORT.repr(value)


def without_isolates(text: str) -> str:
    """Take out the bidi isolates that are closed again, and so cannot disturb other text."""
    count = 1
    while count:
        text, count = re.subn(_ISOLATED, r"\1", text)
    return text


def brief(value: Any) -> str:
    """Write a repr that leaves out each field that is at its default."""
    held = [(x, getattr(value, x.name)) for x in attrs.fields(type(value))]
    fields = [
        f"{field.name}={str(x) if isinstance(x, str) else x!r}"
        for field, x in held
        if x != field.default
    ]
    return f"{type(value).__name__}({', '.join(fields)})"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Find the known word that was probably meant, even if its pack was left off."""
    import difflib

    word = word[:MAX_TEXT].lower()
    words = sorted(known)
    spellings = {re.split("[:/]", full)[-1]: full for full in reversed(words)}
    spellings.update({full: full for full in words})
    close = difflib.get_close_matches(word, spellings, n=1)
    return spellings[close[0]] if close else None


def hint(word: str, known: Iterable[str]) -> str:
    """Write the end of a message about an unknown word."""
    meant = nearest(word, known)
    return Message("; did you mean {word}?", word=repr(meant)) if meant else ""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def whole(value: Any) -> int | None:
    """Give any kind of integer, such as NumPy's, as an ``int``. A truth value is not one."""
    if type(value) is int:
        return value
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None


def require_int(name: str, value: object, low: int = 0, high: int = MAX_NUMBER) -> int:
    if type(value) is int and low <= value <= high:
        return value
    if (number := whole(value)) is None:
        fault = Message("must be a whole number, not {value}", value=shown(value))
        raise TypeError(about(name, fault))
    if not low <= number <= high:
        fault = Message(
            "must be from {low} to {high}, not {value}", low=low, high=high, value=shown(number)
        )
        raise ValueError(about(name, fault))
    return number


def require_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        uncalled = isinstance(value, type) and issubclass(value, kind)
        advice = ": call it to make one" if uncalled else ""
        raise TypeError(f"{name} must be of type {kind.__name__}, not {shown(value)}{advice}")


def require_text(name: str, value: str, longest: int = MAX_TEXT) -> None:
    require_type(name, value, str)
    if not value.strip() or len(value) > longest:
        found = len(value) if value.strip() else shown(value)
        fault = Message("must have 1 to {most} characters, not {found}", most=longest, found=found)
        raise ValueError(about(name, fault))
    if not value.isprintable() and re.search(UNPRINTABLE, value):
        fault = Message("must not hold control characters, as {text} does", text=shown(value))
        raise ValueError(about(name, fault))


def require_local_id(name: str, value: str) -> None:
    """Refuse what cannot be a pack's name, or a card's id within its pack."""
    if re.fullmatch(LOCAL_ID, value):
        return
    if not 1 <= len(value) <= MAX_TEXT:
        fault = Message(
            "must have 1 to {most} characters, not {found}", most=MAX_TEXT, found=len(value)
        )
        raise ValueError(about(name, fault))
    if re.fullmatch(LOCAL_ID, value.lower()):
        fault = Message("must be lower-case, not {value}", value=shown(value))
    elif stranger := re.search("[^A-Za-z0-9_-]", value):
        fault = Message(
            "must be lower-case a to z, digits, '_' and '-', but {value} holds {character}",
            value=shown(value),
            character=shown(stranger[0]),
        )
    else:
        fault = Message("must start with a letter or a digit, not {value}", value=shown(value))
    own = value.lower().rpartition("/")[2]  # An ability is named without its hero.
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", own))
    plain = re.sub("[^a-z0-9_-]+", "_", unaccented).strip("_-")
    cure = Message("write {id}", id=shown(plain)) if plain else ""
    raise ValueError(about(name, joined(": ", [fault, cure])))


def require_card_id(name: str, value: str) -> None:
    if not re.fullmatch(f"({LOCAL_ID}:)?{LOCAL_ID}(/{LOCAL_ID})?", value):
        pack, colon, path = value.partition(":")
        for part in [pack, *path.split("/", 1)] if colon else [value]:
            require_local_id(name, part)


def _require_languages(name: str, texts: Mapping[str, str]) -> None:
    for lang in texts:
        if not re.fullmatch(r"[A-Za-z]{2,3}([_-]\w{2,8}){0,2}", lang):
            fault = Message("must have keys like 'es' or 'pt_BR', not {key}", key=shown(lang))
            raise ValueError(about(name, fault))


class Limit(NamedTuple):
    """In an annotation, what a field may hold: ``Annotated[int, fx.Limit(1, 6)]``.

    Attributes:
        low: The least for a number, and the fewest members for a tuple.
        high: The most for a number, and the most characters for a text.
        choices: If given, the only members of an enum that are allowed.
    """

    low: int = -MAX_NUMBER
    high: int = MAX_NUMBER
    choices: tuple[Any, ...] = ()


class Names(NamedTuple):
    """In an annotation, marks a card's id: ``Annotated[str, fx.Names(("ability", "item"))]``.

    In a word, the id may be local to its pack. It is made full and checked when the pack loads.

    Attributes:
        kinds: Any of ``"hero"``, ``"ability"``, ``"item"``, ``"rune"`` and ``"keyword"``.
        optional: Whether the word only asks about the card, so that its pack need not be loaded.
    """

    kinds: tuple[str, ...]
    optional: bool = False


class CardId(str):
    """The id of a card, as a word holds it once its pack has loaded.

    Attributes:
        card: The card or the keyword, or ``None`` if it is not in the catalog.
        hero: For an ability, the hero whose it is.
    """

    card: Any = None
    hero: Any = None

    def __reduce__(self) -> tuple[Any, ...]:
        return CardId, (str(self),)  # A catalog finds the card again when it is unpickled.


Number: TypeAlias = Annotated[int, Limit(0, MAX_PRINTED)]
Positive: TypeAlias = Annotated[int, Limit(1, MAX_PRINTED)]
Player: TypeAlias = Annotated[int, Limit(0, 1)]
Face: TypeAlias = Annotated[int, Limit(1, 6)]
Text: TypeAlias = Annotated[str, Limit(1, MAX_TEXT)]
#: An id in an action or an event. It may come from a client, and is judged by the rules.
AnyId: TypeAlias = Annotated[str, Names(())]
#: A text in other languages, by their codes.
Translations: TypeAlias = Annotated[Mapping[str, _T], _require_languages]
EMPTY: Final[Mapping[str, Any]] = immutabledict()


def frozen_map(entries: Mapping[str, _T]) -> Mapping[str, _T]:
    """Copy a mapping into one that is read-only, hashable and sorted by key."""
    return immutabledict(sorted(entries.items())) if entries else EMPTY


def as_tuple(value: Any) -> Any:
    """Freeze a list, and leave anything else for the field's check to refuse by name."""
    return tuple(value) if isinstance(value, list) else value


@lru_cache(maxsize=1024)
def fields_of(kind: type) -> tuple[Any, ...]:
    """List the fields that an attrs class's constructor takes, with their annotations evaluated."""
    return tuple([field for field in attrs.fields(attrs.resolve_types(kind)) if field.init])


def unmarked(kind: Any) -> tuple[Any, Limit, tuple[Any, ...]]:
    """Split an annotation into its type, its limit and all its marks."""
    kind, *marks = typing.get_args(kind) if typing.get_origin(kind) is Annotated else [kind]
    return kind, next((x for x in marks if isinstance(x, Limit)), Limit()), tuple(marks)


def members_of(kind: Any) -> tuple[Any, ...]:
    """Give the members of a union, or else the one annotation."""
    is_union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if is_union else (kind,)


def class_of(kind: Any) -> Any:
    """Give the class of what an annotation allows: ``tuple`` for ``tuple[int, ...]``."""
    kind = unmarked(kind)[0]
    return typing.get_origin(kind) or kind


@lru_cache(maxsize=1024)
def names_in(kind: Any) -> Names | None:
    """Tell whether an annotation is of a card's id, alone, optional or in a tuple."""
    return kind if type(kind) is Names else next(filter(None, map(names_in, _parts(kind))), None)


def _parts(kind: Any) -> tuple[Any, ...]:
    return () if typing.get_origin(kind) is Literal else typing.get_args(kind)


class Checked:
    """An attrs class whose fields are held to their annotations. Lists and dicts are frozen."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        check_fields("", self)


def check_fields(name: str, value: Any) -> Any:
    """Check and freeze each field of an instance of an attrs class."""
    for field, check in _field_checks(value.__class__):
        held = getattr(value, field)
        if (plain := check(f"{name}.{field}" if name else field, held)) is not held:
            object.__setattr__(value, field, plain)
    return value


@lru_cache(maxsize=1024)
def _field_checks(kind: type) -> list[tuple[str, Check]]:
    try:
        return [(field.name, checker(field.type)) for field in fields_of(kind)]
    except NameError:  # A pack with such an annotation is told so when it loads.
        return []


@lru_cache(maxsize=4096)
def checker(annotation: Any) -> Check:
    """Make the check for an annotation. One that no save could hold is left unchecked."""
    kind, limit, marks = unmarked(annotation)
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    check: Check = partial(_check_instance, kind if isinstance(kind, type) else object, limit)
    if len(members_of(kind)) > 1:
        check = _union_check(inner)
    elif kind is int:
        check = partial(require_int, low=limit.low, high=limit.high)
    elif origin is Literal:
        check = partial(_check_instance, object, Limit(choices=inner))
    elif origin is tuple and inner:
        check = partial(_check_tuple, [checker(x) for x in inner if x is not ...], inner, limit)
    elif origin is Mapping:
        check = partial(_check_mapping, checker(inner[1]))
    elif kind is str and (names := names_in(annotation)) and names.kinds:
        check = _check_card_id
    for rule in filter(callable, marks):
        check = partial(_check_rule, check, rule)
    return check


def _check_card_id(name: str, value: str) -> CardId:
    require_type(name, value, str)
    require_card_id(name, value)
    return value if type(value) is CardId else CardId(value)


def _check_rule(check: Check, rule: Check, name: str, value: object) -> object:
    rule(name, value := check(name, value))
    return value


def _check_instance(kind: Any, limit: Limit, name: str, value: Any) -> object:
    if type(value) is not kind:
        require_type(name, value, kind)
        if hasattr(kind, "__attrs_attrs__"):  # A save would bring it back as its base class.
            raise TypeError(f"{name} must be of type {kind.__name__}, not {shown(value)}")
    if limit.choices and not any(type(x) is type(value) and x == value for x in limit.choices):
        listed = either(repr(getattr(x, "value", x)) for x in limit.choices)
        found = shown(getattr(value, "value", value))
        fault = Message("must be {choices}, not {value}", choices=listed, value=found)
        raise ValueError(about(name, fault))
    if kind is str and limit.low > 0:
        require_text(name, value, limit.high)
    is_unchecked = hasattr(kind, "__attrs_attrs__") and not isinstance(value, Checked)
    return check_fields(name, value) if is_unchecked else value


def _check_tuple(
    checks: list[Check], inner: tuple[Any, ...], limit: Limit, name: str, value: object
) -> object:
    repeats = inner[-1] is ...
    if not isinstance(value, tuple | list) or not (repeats or len(value) == len(checks)):
        size = "" if repeats else f" of {len(checks)}"
        raise TypeError(f"{name} must be a list{size}, not {shown(value)}")
    if len(value) < limit.low:
        few = Message("must hold at least {least} values", least=limit.low)
        raise ValueError(about(name, few if value else Message("must not be empty")))
    return tuple([checks[0 if repeats else n](f"{name}[{n}]", x) for n, x in enumerate(value)])


def _check_mapping(check: Check, name: str, value: Mapping[str, object]) -> object:
    if value is EMPTY:
        return value
    require_type(name, value, Mapping)
    for key in value:
        require_type(f"each key of {name}", key, str)
    return frozen_map({key: check(f"{name}[{shown(key)}]", value[key]) for key in value})


def _union_check(members: tuple[Any, ...]) -> Check:
    checks = {class_of(member): checker(member) for member in members}
    wanted = [kind for kind in checks if kind is not type(None)]

    def check(name: str, value: object) -> object:
        if type(value) in checks:
            return checks[type(value)](name, value)
        for kind in wanted:
            if not wanted[1:] or (isinstance(kind, type) and isinstance(value, kind)):
                return checks[kind](name, value)
        if int in checks and whole(value) is not None:
            return checks[int](name, value)
        what = getattr(wanted[-1], "_wanted", " or ".join(kind.__name__ for kind in wanted))
        raise TypeError(f"{name} must be {what}, not {shown(value)}")

    return check
