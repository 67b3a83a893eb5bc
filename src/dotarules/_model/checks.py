"""Checks on arguments and attrs fields, with messages that name the field."""

from __future__ import annotations

import operator
import re
import reprlib
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final

from .frozen_map import FrozenMap
from .limits import MAX_NUMBER, MAX_PRINTED, MAX_TEXT
from .message import Message, about, either, joined

if TYPE_CHECKING:
    import attrs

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


class Check:
    """A field's validator that can also say what it accepts, for schemas and test strategies.

    Attributes:
        facts: Any of ``low`` and ``high`` for a number, ``choices``, ``at_least`` for the length
            of a list, and ``longest`` for a text. In a list, the others are about its members.
    """

    def __init__(self, require: Callable[[str, Any], object], **facts: Any) -> None:
        self.require = require
        self.facts = facts

    def __call__(self, owner: object, field: attrs.Attribute[Any], value: object) -> None:
        # A check that gives a value has made it plain, as an int is beside NumPy's.
        if (plain := self.require(field.name, value)) is not None and plain is not value:
            object.__setattr__(owner, field.name, plain)


def facts_of(field: attrs.Attribute[Any]) -> dict[str, Any]:
    """Gather what a field's validators say of it."""
    validators = getattr(field.validator, "_validators", (field.validator,))
    return {k: v for x in validators if isinstance(x, Check) for k, v in x.facts.items()}


def integer(low: int = 0, high: int = MAX_PRINTED) -> Check:
    return Check(lambda name, value: require_int(name, value, low, high), low=low, high=high)


def instance(kind: type) -> Check:
    return Check(lambda name, value: require_type(name, value, kind))


def any_of(kinds: tuple[type, ...], what: str) -> Check:
    """Accept one of some classes, and if ``int`` is among them a number that a card can hold."""

    def require(name: str, value: object) -> int | None:
        if int in kinds and (whole(value) is not None or isinstance(value, bool)):
            return require_int(name, value, 0, MAX_PRINTED)
        if not isinstance(value, kinds):
            raise TypeError(f"{name} must be {what}, not {shown(value)}")
        return None

    return Check(require, **({"low": 0, "high": MAX_PRINTED} if int in kinds else {}))


def optional(check: Check) -> Check:
    return Check(
        lambda name, value: None if value is None else check.require(name, value), **check.facts
    )


def one_of(*choices: str) -> Check:
    def require(name: str, value: object) -> None:
        if value not in choices:
            listed = either(repr(str(choice)) for choice in choices)
            found = shown(str(value) if isinstance(value, str) else value)
            fault = Message("must be {choices}, not {value}", choices=listed, value=found)
            raise ValueError(about(name, fault))

    return Check(require, choices=choices)


def each(kind: type | Check, *, at_least: int = 0, among: Sequence[str] = ()) -> Check:
    checks = [
        kind if isinstance(kind, Check) else instance(kind),
        *([one_of(*among)] if among else []),
    ]

    def require(name: str, value: object) -> tuple[object, ...] | None:
        if not isinstance(value, tuple):
            raise TypeError(f"{name} must be a list, not {shown(value)}")
        if len(value) < at_least:
            few = Message("must hold at least {least} values", least=at_least)
            raise ValueError(about(name, few if value else Message("must not be empty")))
        members = list(value)
        for check in checks:
            for position, member in enumerate(members):
                if (plain := check.require(f"{name}[{position}]", member)) is not None:
                    members[position] = plain
        return tuple(members) if any(map(operator.is_not, members, value)) else None

    return Check(require, at_least=at_least, **checks[-1].facts)


def text_of(longest: int) -> Check:
    return Check(lambda name, value: require_text(name, value, longest), longest=longest)


text: Final = text_of(MAX_TEXT)


def translations(
    field: str, texts: Mapping[str, str], longest: int = MAX_TEXT
) -> Mapping[str, str]:
    """Check and freeze a text's translations, which are keyed by language."""
    require_type(field, texts, Mapping)
    for lang, words in texts.items():
        if not isinstance(lang, str) or not re.fullmatch(r"[A-Za-z]{2,3}([_-]\w{2,8}){0,2}", lang):
            fault = Message("must have keys like 'es' or 'pt_BR', not {key}", key=shown(lang))
            raise ValueError(about(field, fault))
        require_text(f"{field}[{lang!r}]", words, longest)
    return FrozenMap(texts)


def _require_card_id(name: str, value: str) -> None:
    require_type(name, value, str)
    if not re.fullmatch(f"{LOCAL_ID}(:{LOCAL_ID}(/{LOCAL_ID})?)?", value):
        pack, colon, path = value.partition(":")
        for part in [pack, *path.split("/", 1)] if colon else [value]:
            require_local_id(name, part)


card_id: Final = Check(_require_card_id)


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


def as_tuple(value: Any) -> Any:
    """Freeze a list, and leave anything else for the field's validator to refuse by name."""
    return tuple(value) if isinstance(value, list) else value
