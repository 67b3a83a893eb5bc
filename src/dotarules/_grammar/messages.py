"""Reading translations from gettext ``.po`` files.

The standard library reads only compiled ``.mo`` files. Reading the source keeps a language to
one file, with no build step and no further dependency.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from .._model.checks import _UNPRINTABLE, shown
from .._model.errors import FormatError
from .._model.limits import MAX_ROUNDS

#: A language code, or the path of a ``.po`` file.
Language: TypeAlias = str | os.PathLike[str]

LOCALE: Final = os.path.join(os.path.dirname(__file__), "locale")
_MAX_BYTES: Final = 2**20
_LINE: Final = r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*"((?:[^"\\]|\\["\\nt])*)"'
_ESCAPES: Final = {"n": "\n", "t": "\t"}


class Messages(NamedTuple):
    lang: str
    #: For each English message, its translation or its plural forms.
    forms: dict[str, list[str]]
    plural: Callable[[int], int]


ENGLISH: Final = Messages("en", {}, lambda n: int(n != 1))


def messages_for(lang: Language) -> Messages:
    if lang == "en":
        return ENGLISH
    if not isinstance(lang, str | os.PathLike):
        raise TypeError(f"lang must be a language code or a path, not {shown(lang)}")
    if isinstance(lang, str) and not lang.endswith(".po"):
        return _shipped(lang)
    try:
        stat = os.stat(lang)
        return _read(os.path.abspath(lang), stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        raise FormatError(f"{os.fspath(lang)}: {error.strerror}") from None


@lru_cache
def _shipped(lang: str) -> Messages:
    known = ["en", *sorted(name[:-3] for name in os.listdir(LOCALE) if name.endswith(".po"))]
    if lang not in known:
        listed = ", ".join(map(repr, known))
        raise ValueError(f"lang must be one of {listed} or a .po file's path, not {shown(lang)}")
    return _read(os.path.join(LOCALE, f"{lang}.po"), 0, 0)


@lru_cache(maxsize=32)
def _read(path: str, modified: int, size: int) -> Messages:
    """Parse a file. Its time and size are arguments so that an edited one is read again."""
    with open(path, "rb") as file:
        data = file.read(_MAX_BYTES + 1)
    try:
        if len(data) > _MAX_BYTES:
            raise ValueError("a message file holds at most 1 MiB")
        entries = list(_translations(data.decode("utf-8-sig")))
        forms = {english: texts for _, english, texts, _ in entries}
        header = forms.pop("", [""])[0]
        plural, count = _plural_rule(header)
        for number, _, texts, has_plural in entries:
            if has_plural and len(texts) < count:
                raise ValueError(f"line {number}: the plural rule needs {count} forms")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(f"{path}: line {line}: save the file as UTF-8") from None
    except ValueError as error:
        raise FormatError(f"{path}: {error}") from None
    code = re.search(r"^Language: *([\w-]+)", header, re.MULTILINE)
    return Messages(code[1] if code else os.path.basename(path)[:-3], forms, plural)


def _plural_rule(header: str) -> tuple[Callable[[int], int], int]:
    """Give the rule and how many forms it uses. Only rounds are counted, so try every number."""
    import gettext

    rule = re.search(r"^Plural-Forms:.*\bplural *=([^;\n]+)", header, re.MULTILINE)
    try:
        plural = gettext.c2py(rule[1]) if rule else ENGLISH.plural
        used = {plural(n) for n in range(1, MAX_ROUNDS + 1)}
    except ZeroDivisionError:
        raise ValueError("Plural-Forms: the rule divides by zero") from None
    except (ValueError, SyntaxError) as error:
        raise ValueError(f"Plural-Forms: {error}") from None
    if not used <= set(range(10)):
        raise ValueError("Plural-Forms: the rule must give a form from 0 to 9")
    return plural, max(used) + 1


def _translations(source: str) -> Iterator[tuple[int, str, list[str], bool]]:
    """Give each finished entry's line, its English, its forms and whether it has a plural."""
    seen = set()
    for number, fuzzy, entry in _entries(source):
        english = entry.get("msgid", "")
        forms = [text for key, text in sorted(entry.items()) if key.startswith("msgstr")]
        if "msgid" not in entry or not forms:
            raise ValueError(f"line {number}: an entry needs a msgid and a msgstr")
        if "msgctxt" in entry:  # None of ours has a context.
            continue
        if english in seen:
            raise ValueError(f"line {number}: {shown(english)} is translated twice")
        seen.add(english)
        if english and fuzzy:
            continue
        for form in forms if english else ():
            if problem := _problem(form, english + entry.get("msgid_plural", "")):
                raise ValueError(f"line {number}: {shown(form)} {problem}")
        if all(forms):
            yield number, english, forms, "msgid_plural" in entry
    if not seen:
        raise ValueError("there are no messages in it")


def _problem(form: str, english: str) -> str | None:
    if re.search(_UNPRINTABLE, form):
        return "holds a control character"
    for placeholder in re.findall(r"\{\w+\}", english):
        form = form.replace(placeholder, " ")
    return "has a placeholder that its msgid lacks" if "{" in form or "}" in form else None


def _entries(source: str) -> Iterator[tuple[int, bool, dict[str, str]]]:
    """Give each entry's first line, whether it is marked fuzzy, and its strings by keyword."""
    entry: dict[str, str] = {}
    start, keyword, fuzzy = 0, "", False
    for number, raw in enumerate([*re.split(r"\r\n?|\n", source), "#"], 1):
        line = raw.strip()
        if keyword.startswith("msgstr") and line.startswith(("#", "msgid", "msgctxt")):
            yield start, fuzzy, entry
            entry, keyword, fuzzy = {}, "", False
        if not line or line.startswith("#"):
            fuzzy = fuzzy or (line.startswith("#,") and "fuzzy" in line)
            fuzzy = fuzzy and not line.startswith("#~")  # The flag was an obsolete entry's.
            continue
        match = re.fullmatch(_LINE, line)
        if not match or not (match[1] or keyword) or match[1] in entry:
            raise ValueError(f"line {number}: cannot read {shown(line)}")
        start, keyword = start if entry else number, match[1] or keyword
        text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), match[2])
        entry[keyword] = entry.get(keyword, "") + text
    if entry:
        yield start, fuzzy, entry
