"""From a file or a folder to TOML's plain data, with a cure for each mistake of syntax."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import pairwise
from typing import Any, Final

import tomli

from .._model.checks import shown
from .._model.errors import Message, PackError, joined
from .._model.limits import (
    MAX_DIGITS,
    MAX_FILE_BYTES,
    MAX_FOLDER_BYTES,
    MAX_FOLDER_ENTRIES,
    MAX_TOML_DEPTH,
)

# Strings and comments come first, so that nothing in them is ever mended or counted.
_TOKENS: Final = re.compile(
    rf"""
    (?P<kept> \#[^\n\ufeff]*
        | "{{3}}(?:\\[\s\S]|[^\\])*?(?:"{{3,5}}|\\?\Z) | '{{3}}[\s\S]*?(?:'{{3,5}}|\Z)
        | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'? )
    | (?P<start> (?:^|\ufeff)\ufeff*+[^\S\n]*+
        (?: (?P<format> format[ \t]*+=[ \t]*+1 (?=[ \t]*+(?:\#|$)) )
        | (?P<header> \[\[?[A-Za-z_. \t]++\]\]? (?=[^\S\n]*+(?:\#|$))
            | \[(?i:patch)\.(?P<id>[\w-]++:[\w/-]++)? ) ) )
    | (?P<space> [^\S \t\n]++ | ^```[a-z]*+$ | \ufeff(?=\#|\n) | ^\ufeff )
    | (?P<number> [0-9][0-9a-fA-FxXoO_]{{{MAX_DIGITS}}} )
    | (?P<percentage> (?<![\w.+-]) [+-]?[0-9]++ [ ]?% )
    | (?<![\w-]) (?P<key> [A-Za-z]++ (?:[ ][A-Za-z]++){{1,2}} | [a-zA-Z_]*+ [À-ÿ] \w*+ )
        (?=[ \t]*+=)
    | [\[\]{{}}.,=\n]
    """,
    re.MULTILINE | re.VERBOSE,
)
_TOO_LARGE = Message("the folder is too large: the limit is {most} bytes", most=MAX_FOLDER_BYTES)
_TOO_MANY = Message("the folder holds more than {most} files", most=MAX_FOLDER_ENTRIES)
_A_PROJECT = Message("this folder holds a Python project: name its folder of cards, or install it")
_CURLY: Final = "[\u2018\u2019\u201c-\u201e\u00ab\u00bb]"
#: By the parser's reason, what the line holds before the error, and what from there on.
_CURES: Final = {
    f'\n{_CURLY}[^\n]*$|^(Illegal|Found|Unterminated|Expected ").*\n.*{_CURLY}': Message(
        'use straight quotes, "like these"'
    ),
    "\n[\u2010-\u2015\u2212][^\n]*$": Message("use a plain minus sign"),
    "\n[\ufeff\u200b][^\n]*$": Message("this is a special space: type a plain one"),
    r"""^(\w+ (invalid )?character '\\n'|Unterminated|Expected ")""": Message(
        'a text lacks its closing quote: "'
    ),
    "^(Illegal character|Found invalid)": Message("delete the invisible control character here"),
    "^(Unescaped|Invalid hex|Escaped)": Message(
        "write / in place of \\, or \\\\ if a backslash is meant"
    ),
    "^(Cannot|Duplicate)": Message("a key is given twice, or a card's header is missing"),
    r"[0-9]\n[, ][0-9][^\n]*$": Message("write a whole number, with no comma or space in it"),
    r"^Invalid value\n.*\n[^\W\d]": Message(
        'words go in "quotes", and true and false in lower case'
    ),
    r"^Expected '\]": Message(
        "a header goes on a line of its own, like [[runes]] or [heroes.ultimate]"
    ),
    "^Unclosed array": Message("a [ list ] lacks its closing ], or a comma between entries"),
    "^Unclosed inline": Message("a {{ table }} lacks its closing }}, or a comma between entries"),
    "^Expected newline": Message(
        "something follows the value: give each key a line, and put a text in one pair of quotes"
    ),
    "^Invalid (value|date)": Message(
        'a value must come here: a number, a "text", a [ list ] or a {{ table }}'
    ),
    r"\n[À-ÿ][^\n]*$": Message("keys are English words, with no accent"),
    "": Message("cards are typed in TOML, so write key = value, or start a comment with #"),
}


def error_in(file: str, reason: str, *place: str, line: int | None = None) -> PackError:
    """Give the error for a mistake in a file."""
    labels = [Message("line {number}", number=str(line))] * (line is not None)
    name = file if file and file.isprintable() else repr(file)
    error = PackError(joined(": ", [name, joined(", ", [*labels, *place]), reason]))
    error.line = line
    return error


def documents(source: Traversable, name: str) -> Iterator[tuple[str, dict[str, Any] | PackError]]:
    """Give the data of a file, or of each TOML file under a folder, in the order of their paths.

    A file that is not TOML comes card by card, with an error for each card that cannot be read.
    """
    if not name:  # To pathlib that is the current folder.
        raise error_in(name, Message("the name of the file is empty"))
    is_folder = os.path.isdir(name) if isinstance(source, os.PathLike) else source.is_dir()
    size = 0
    for path, file in _files_under(source, name) if is_folder else [(name, source)]:
        try:
            text = _text_of(file, path)
            size += len(text.encode(errors="replace"))
            parsed = [] if size > MAX_FOLDER_BYTES else _parsed(text, path)
        except PackError as error:
            parsed = [error]
        if size > MAX_FOLDER_BYTES:
            raise error_in(name, _TOO_LARGE)
        yield from [(path, document) for document in parsed]


def _files_under(root: Traversable, name: str) -> list[tuple[str, Traversable]]:
    found, seen = [], 0
    waiting: list[tuple[tuple[str, ...], Traversable]] = [((), root)]
    while waiting:
        names, folder = waiting.pop()
        try:
            for entry in folder.iterdir():
                if (seen := seen + 1) > MAX_FOLDER_ENTRIES:
                    raise error_in(name, _TOO_MANY)
                if entry.name.startswith(".") or entry.name in ("__pycache__", "__MACOSX"):
                    continue
                if entry.is_dir():
                    waiting.append(((*names, entry.name), entry))
                elif re.search(r"(?i)\.toml(\.(txt|rtf|docx?|odt))?$", entry.name):
                    found.append(((*names, entry.name), entry))
        except OSError as error:
            raise error_in(os.path.join(name, *names), _unreadable(error)) from None
    if not found:
        raise error_in(name, Message("the folder holds no file whose name ends in .toml"))
    if any(names[-1] == "pyproject.toml" for names, _ in found):
        raise error_in(name, _A_PROJECT)
    for names, file in found:
        if (ending := os.path.splitext(file.name)[1]).lower() != ".toml":
            raise error_in(os.path.join(name, *names), _misnamed(ending))
    # Systems differ in how they list a folder, and in how they store an accent in a name.
    found.sort(key=lambda file: [unicodedata.normalize("NFC", part) for part in file[0]])
    return [(os.path.join(name, *names), file) for names, file in found]


def _misnamed(ending: str) -> str:
    """Notepad adds ``.txt``, and Windows hides it."""
    return Message("its name ends in {ending}, so rename it without that", ending=ending)


def _unreadable(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        cause: str = Message("No such file or directory")
    elif isinstance(error, PermissionError):
        cause = Message("Permission denied")
    else:
        cause = getattr(error, "strerror", None) or str(error)
    return Message("cannot read the file: {cause}", cause=cause)


def _text_of(file: Traversable, path: str) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        advice = _misnamed(".txt") if os.path.isfile(f"{path}.txt") else ""
        raise error_in(path, joined("; ", [_unreadable(error), advice])) from None
    if len(data) > MAX_FILE_BYTES:
        raise error_in(
            path, Message("the file is too large: the limit is {most} bytes", most=MAX_FILE_BYTES)
        )
    try:
        return re.sub(r"\r\n?", "\n", data.decode(encoding := json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        # An older encoding cannot be told from its bytes, and a guess would garble names.
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        reason = Message(
            "the text is not valid {encoding}: save the file as UTF-8",
            encoding=error.encoding.upper(),
        )
        raise error_in(path, reason, line=line) from None


def _parsed(typed: str, path: str) -> list[dict[str, Any] | PackError]:
    depth = dots = 0
    has_cards = False

    def mended(token: re.Match[str]) -> str:
        """Mend a slip whose meaning is plain, and refuse what would be slow to parse."""
        nonlocal depth, dots, has_cards
        mark, kind = token[0], token.lastgroup
        if kind == "start" and (depth == 0 or mark.lstrip().startswith("[[")):
            # Files may have been joined, and [[Heroes]] must be the table of [[heroes.abilities]].
            start = "\n" if typed[token.start() - 1 : token.start()] not in "\n" else ""
            if token["format"]:
                return start if has_cards else token["format"]
            has_cards, depth = True, int(mark.count("[") > mark.count("]"))
            header = token["header"].lower()
            return start + (f'[patch."{token["id"]}"' if token["id"] else header)
        if kind in ("percentage", "key"):
            return f'"{mark}"'
        if kind is None:
            depth = max(depth + (mark in "[{") - (mark in "]}"), 0)
            dots = dots + 1 if mark == "." else 0
        if kind == "number" or max(depth, dots) > MAX_TOML_DEPTH:
            reason = Message(
                "lists and tables are nested more than {most} deep", most=MAX_TOML_DEPTH
            )
            if kind == "number":
                reason = Message("a number has more than {most} digits", most=MAX_DIGITS)
            raise error_in(path, reason, line=typed.count("\n", 0, token.start()) + 1)
        return " " * len(mark) if kind == "space" else mark  # Pasting from a page brings those.

    text = _TOKENS.sub(mended, typed)
    if not isinstance(whole := _loaded(text, 0, len(text), path), PackError):
        return [whole]
    headers = (
        x for x in _TOKENS.finditer(text) if re.match(r"\[\[\w+\]|\[patch", x["header"] or "")
    )
    cards = [
        _loaded(text, *span, path)
        for span in pairwise([0, *[x.start() for x in headers], len(text)])
    ]
    return cards if any(isinstance(card, PackError) for card in cards) else [whole]


def _loaded(text: str, start: int, end: int, path: str) -> dict[str, Any] | PackError:
    try:
        return tomli.loads(card := text[start:end])
    except tomli.TOMLDecodeError as error:
        # An open single quote is reported at the end of the text, however far away that is.
        at = card.find("\n", card.rindex("'")) if error.msg == 'Expected "\'"' else error.pos
        at = start + min(at % (len(card) + 1), len(card.rstrip()))
        before, after = text[:at].rpartition("\n")[2], text[at:].partition("\n")[0]
        cure = next(
            x for clue, x in _CURES.items() if re.search(clue, f"{error.msg}\n{before}\n{after}")
        )
        reason = Message(
            "cannot read {line}: {cure}", line=shown((before + after).strip()), cure=cure
        )
        column = Message("column {number}", number=str(len(before) + 1))
        return error_in(path, reason, column, line=text.count("\n", 0, at) + 1)
