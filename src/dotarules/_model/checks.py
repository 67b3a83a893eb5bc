"""Checks on arguments and attrs fields, with messages that name the field."""

from __future__ import annotations

import operator
import re
import reprlib
import unicodedata
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from .limits import MAX_NUMBER, MAX_PRINTED, MAX_TEXT
from .message import Message, about, either, joined

if TYPE_CHECKING:
    import attrs

Validator: TypeAlias = "Callable[[Any, attrs.Attribute[Any], Any], None]"

LOCAL_ID = rf"[a-z0-9][a-z0-9_-]{{0,{MAX_TEXT - 1}}}"
# Control characters and direction overrides would act on a terminal instead of showing in it.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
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


def whole(value: Any) -> int | None:
    """Give any kind of integer, such as NumPy's, as an ``int``. A truth value is not one."""
    if type(value) is int:
        return value
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None


def require_int(name: str, value: object, low: int = 0, high: int = MAX_NUMBER) -> int:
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
    if not value.isprintable() and re.search(_UNPRINTABLE, value):
        fault = Message("must not hold control characters, as {text} does", text=shown(value))
        raise ValueError(about(name, fault))


def integer(low: int = 0, high: int = MAX_PRINTED) -> Validator:
    def check(owner: object, field: attrs.Attribute[Any], value: object) -> None:
        if (number := require_int(field.name, value, low, high)) is not value:
            object.__setattr__(owner, field.name, number)

    return check


def instance(kind: type) -> Validator:
    def check(_: object, field: attrs.Attribute[Any], value: object) -> None:
        require_type(field.name, value, kind)

    return check


def optional(validator: Validator) -> Validator:
    def check(owner: object, field: attrs.Attribute[Any], value: object) -> None:
        if value is not None:
            validator(owner, field, value)

    return check


def one_of(*choices: str) -> Validator:
    def check(_: object, field: attrs.Attribute[Any], value: object) -> None:
        if value not in choices:
            listed = either(repr(str(choice)) for choice in choices)
            found = shown(str(value) if isinstance(value, str) else value)
            fault = Message("must be {choices}, not {value}", choices=listed, value=found)
            raise ValueError(about(field.name, fault))

    return check


def each(kind: type, *, at_least: int = 0) -> Validator:
    def check(_: object, field: attrs.Attribute[Any], value: object) -> None:
        if not isinstance(value, tuple):
            raise TypeError(f"{field.name} must be a list, not {shown(value)}")
        if len(value) < at_least:
            raise ValueError(about(field.name, Message("must not be empty")))
        for position, member in enumerate(value):
            require_type(f"{field.name}[{position}]", member, kind)

    return check


def text(_: object, field: attrs.Attribute[Any], value: str) -> None:
    require_text(field.name, value)


def card_id(_: object, field: attrs.Attribute[Any], value: str) -> None:
    require_type(field.name, value, str)
    if not re.fullmatch(f"{LOCAL_ID}(:{LOCAL_ID}(/{LOCAL_ID})?)?", value):
        pack, colon, path = value.partition(":")
        for part in [pack, *path.split("/", 1)] if colon else [value]:
            require_local_id(field.name, part)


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
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", value.lower()))
    plain = re.sub("[^a-z0-9_-]+", "_", unaccented).strip("_-")
    cure = Message("write {id}", id=shown(plain)) if plain else ""
    raise ValueError(about(name, joined(": ", [fault, cure])))


def as_tuple(value: Any) -> Any:
    """Freeze a list, and leave anything else for the field's validator to refuse by name."""
    return tuple(value) if isinstance(value, list) else value
