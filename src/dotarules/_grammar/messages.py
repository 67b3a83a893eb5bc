"""Reading translations from gettext ``.po`` files.

The standard library reads only compiled ``.mo`` files. Reading the source keeps a language to
one file, with no build step and no further dependency.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Final, TypeAlias

import attrs

from .._model.checks import _UNPRINTABLE, shown
from .._model.errors import FormatError
from .._model.limits import MAX_ROUNDS
from . import po, spanish
from .languages import fallbacks, in_language

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

#: A language code, or the path of a ``.po`` file.
Language: TypeAlias = str | os.PathLike[str]

_MAX_BYTES: Final = 2**20
#: A pair of bidi isolates, which a right-to-left language puts around a name or a number.
_ISOLATED: Final = r"[\u2066-\u2068]([^\u2066-\u2069]*)\u2069"


@attrs.frozen(eq=False)
class Messages:
    """One language's translations.

    Attributes:
        lang: The language that they are in.
        tag: The language that was asked for, which may be narrower: it chooses cards' names.
        forms: For each English message, its translation or its plural forms.
        plural: Which form a number takes.
        wider: What a regional file falls back on.
    """

    lang: str
    tag: str
    forms: Mapping[str, list[str]]
    plural: Callable[[int], int]
    wider: Messages | None = None
    #: The first form of each message, those of ``wider`` included.
    templates: dict[str, str] = attrs.field(init=False)
    #: Puts values in a template.
    fill: Callable[[str, Mapping[str, object]], str] = attrs.field(init=False)

    @templates.default
    def _templates(self) -> dict[str, str]:
        own = {english: forms[0] for english, forms in self.forms.items()}
        return own if self.wider is None else self.wider.templates | own

    @fill.default
    def _fill(self) -> Callable[[str, Mapping[str, object]], str]:
        return spanish.fill if fallbacks(self.lang)[-1] == "es" else str.format_map

    def plural_form(self, english: str, n: int) -> str | None:
        """Give a message's translation, in the form for a number."""
        if forms := self.forms.get(english):
            index = min(self.plural(n), len(forms) - 1)
            if forms[index]:
                return forms[index]
        return None if self.wider is None else self.wider.plural_form(english, n)


ENGLISH: Final = Messages("en", "en", {}, lambda n: int(n != 1))


def messages_for(lang: Language) -> Messages:
    if lang == "en":
        return ENGLISH
    if isinstance(lang, str) and not lang.endswith(".po"):
        return _nearest(lang)
    if not isinstance(lang, str | os.PathLike):
        raise TypeError(f"lang must be a language code or a path, not {shown(lang)}")
    try:
        stat = os.stat(lang)
        return _from_path(os.path.abspath(lang), stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        raise FormatError(f"{os.fspath(lang)}: {error.strerror}") from None


def without_isolates(text: str) -> str:
    """Take out the bidi isolates that are closed again, and so cannot disturb other text."""
    count = 1
    while count:
        text, count = re.subn(_ISOLATED, r"\1", text)
    return text


@lru_cache(maxsize=1)
def _shipped_files() -> dict[str, Traversable]:
    from importlib.resources import files  # The library may be inside a zip file.

    folder = files(__name__.rpartition(".")[0]) / "locale"
    return {file.name[:-3]: file for file in folder.iterdir() if file.name.endswith(".po")}


@lru_cache(maxsize=32)
def _shipped(lang: str) -> Messages:
    if lang == "en":
        return ENGLISH
    file = _shipped_files()[lang]
    return _parsed(file.read_bytes(), str(file))


def _shipped_for(tag: str) -> Messages | None:
    lang = in_language({name: name for name in ("en", *_shipped_files())}, tag)
    return None if lang is None else _shipped(lang)


@lru_cache(maxsize=32)
def _nearest(tag: str) -> Messages:
    messages = _shipped_for(tag)
    if messages is None:
        listed = ", ".join(map(repr, ["en", *sorted(_shipped_files())]))
        raise ValueError(f"lang must be one of {listed} or a .po file's path, not {shown(tag)}")
    return attrs.evolve(messages, tag=tag)


@lru_cache(maxsize=32)
def _from_path(path: str, modified: int, size: int) -> Messages:
    """Read a file. Its time and size are arguments so that an edited one is read again."""
    with open(path, "rb") as file:
        return _parsed(file.read(_MAX_BYTES + 1), path)


def _parsed(data: bytes, path: str) -> Messages:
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
    lang = code[1] if code else os.path.basename(path)[:-3]
    _, *wider = fallbacks(lang)
    return Messages(lang, lang, forms, plural, _shipped_for(wider[0]) if wider else None)


def _plural_rule(header: str) -> tuple[Callable[[int], int], int]:
    """Give the rule and how many forms it uses. It is tried on every number of rounds."""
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
    for number, fuzzy, entry in po.entries(source):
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
        if forms[0]:
            yield number, english, forms, "msgid_plural" in entry
    if not seen:
        raise ValueError("there are no messages in it")


def _problem(form: str, english: str) -> str | None:
    if re.search(_UNPRINTABLE, without_isolates(form)):
        return "holds a control character"
    for placeholder in re.findall(r"\{\w+\}", english):
        form = form.replace(placeholder, " ")
    return "has a placeholder that its msgid lacks" if "{" in form or "}" in form else None
