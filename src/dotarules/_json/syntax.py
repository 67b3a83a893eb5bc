"""From JSON text to plain data, refusing what the ``json`` module would let through."""

import json
import re
from typing import Any, Final

from .._model.checks import shown
from .._model.errors import FormatError
from .._model.limits import MAX_JSON_DEPTH

#: Actions come from clients, so a server should not have to parse megabytes to refuse one.
MAX_ACTION_LENGTH: Final = 2**16
#: Opening brackets and commas. Millions of empty objects would take long to refuse.
_MAX_MARKS: Final = 3 * 2**20
_SQUARE: Final = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS: Final = bytes(set(range(256)) - set(b'[]{}"'))
_TOKENS = r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|\d{100,}'


class Repeated:
    """Stands for the value of a key that an object has twice, until its path is known."""


def parse(text: str | bytes, longest: int) -> Any:
    if not isinstance(text, str | bytes | bytearray):
        raise TypeError(f"text must be a str or bytes, not {shown(text)}")
    check_length(text, longest)
    if not isinstance(text, str):
        try:
            text = text.decode(json.detect_encoding(text))
        except UnicodeDecodeError as error:
            raise FormatError(
                f"byte {error.start}: the text is not valid {error.encoding}"
            ) from None
    text = text.removeprefix("\ufeff")
    check_density(text)
    if _is_too_deep(text):
        raise _past_limit(text)
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise _error_at(
            text,
            error.pos,
            f"not valid JSON: {error.msg.removesuffix(' at').removesuffix(' starting')}",
        ) from None
    except (RecursionError, ValueError):
        raise _past_limit(text) from None


def check_data(data: object) -> None:
    """Hold data that did not come from a text to the same limits, and to JSON's string keys."""
    level, size = [data], 0
    for _ in range(MAX_JSON_DEPTH + 1):
        objects = [x for x in level if isinstance(x, dict)]
        containers = [*(x.values() for x in objects), *(x for x in level if isinstance(x, list))]
        if not containers:
            return
        if (size := size + sum(map(len, containers))) > _MAX_MARKS:
            raise FormatError(f"the data is too large: the limit is {_MAX_MARKS:,} values")
        if keys := [key for x in objects for key in x if not isinstance(key, str)]:
            raise FormatError(f"every key must be a string, not {shown(keys[0])}")
        level = [member for container in containers for member in container]
    raise FormatError(f"the data is nested more than {MAX_JSON_DEPTH} deep, or holds itself")


def _is_too_deep(text: str) -> bool:
    """Tell before parsing, since in a browser a parser that runs out of stack ends Python."""
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode(errors="replace")
    marks = unescaped.translate(_SQUARE, _NOT_MARKS)
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(MAX_JSON_DEPTH):
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")  # This takes off the innermost level.
    return b"[]" in brackets or b"[" * (MAX_JSON_DEPTH + 1) in brackets


def check_length(text: str | bytes, longest: int) -> None:
    if len(text) > longest:
        raise FormatError(f"the text is too large: the limit is {longest:,} characters")


def check_density(text: str) -> None:
    if len(text) > _MAX_MARKS and sum(map(text.count, "[{,")) > _MAX_MARKS:
        raise FormatError(f"the text is too large: the limit is {_MAX_MARKS:,} brackets and commas")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        members.clear()
        for key, value in pairs:
            members[key] = Repeated() if key in members else value
    return members


def _past_limit(text: str) -> FormatError:
    depth = 0
    for token in re.finditer(_TOKENS, text):
        first = token[0][0]
        if first.isdigit():
            return _error_at(text, token.start(), "the number is too large")
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_JSON_DEPTH:
            return _error_at(text, token.start(), f"nested more than {MAX_JSON_DEPTH} deep")
    return FormatError("the text is nested too deeply")


def _error_at(text: str, position: int, reason: str) -> FormatError:
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    return FormatError(f"line {line}, column {column}: {reason}")
