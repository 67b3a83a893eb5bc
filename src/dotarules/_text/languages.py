"""Languages, each of which is one gettext ``.po`` file that is read as it is."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Final, TypeAlias

import attrs

from .._model.cards import fallbacks, in_language
from .._model.checks import UNPRINTABLE, shown, without_isolates
from .._model.errors import FormatError, Message
from .._model.limits import MAX_FILE_BYTES, MAX_ROUNDS
from .._model.wording import Clause

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

#: A language code, or the path of a ``.po`` file.
Language: TypeAlias = str | os.PathLike[str]
#: What polib would misread in silence: a text that lacks a quote, or has a character's code.
_STRAY_LINE: Final = r'^(?![ \t]*(#.*|(msg\S+ +)?"([^"\\\n]|\\[^x0-7])*"[ \t]*)?$).+'


@attrs.define(eq=False)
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

    def template(self, english: str, n: int | None = None) -> str | None:
        """Give a message's translation, in the form for a number if it has several."""
        forms = self.forms.get(english, [""])
        form = forms[0 if n is None else min(self.plural(n), len(forms) - 1)]
        return form or (None if self.wider is None else self.wider.template(english, n))

    def fill(self, template: str, values: Mapping[str, object]) -> str:
        """Put values in a template. A name that ends in a full stop does for the sentence's too."""
        text = template.format_map(values)
        if ".." in text or (self.lang.startswith("es") and _MAY_CHANGE.search(f" {text}")):
            return _joined_with_care(template, values, fallbacks(self.lang)[-1] == "es")
        return text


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


def translated(message: str, lang: Language) -> str:
    """Give an error's or a warning's message in a language. What it lacks stays in English."""
    messages = messages_for(lang)
    if not isinstance(message, Message) or not messages.forms:
        return str(message)
    return message.translated(lambda english: messages.template(english) or english)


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
        return _parsed(file.read(MAX_FILE_BYTES + 1), path)


def _parsed(data: bytes, path: str) -> Messages:
    import polib

    try:
        if len(data) > MAX_FILE_BYTES:
            raise ValueError("a message file holds at most 1 MiB")
        source = re.sub(r"\r\n?", "\n", data.decode("utf-8-sig")) + "\n"  # So it is no file's name.
        if stray := re.search(_STRAY_LINE, source, re.MULTILINE):
            number = source.count("\n", 0, stray.start()) + 1
            raise ValueError(f"line {number}: cannot read {shown(stray[0])}")
        po = polib.pofile(source, encoding="utf-8")
        if not po and not po.metadata:
            raise ValueError("there are no messages in it")
        plural, count = _plural_rule(po.metadata.get("Plural-Forms", ""))
        forms: dict[str, list[str]] = {}
        for entry in [
            x for x in po if not (x.fuzzy or x.obsolete) and x.msgctxt in (None, "typed")
        ]:
            texts = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            english = f"typed {entry.msgid}" if entry.msgctxt else entry.msgid
            if english in forms:
                raise ValueError(
                    f"line {entry.linenum or 1}: {shown(entry.msgid)} is translated twice"
                )
            if entry.msgid_plural and texts[0] and len(texts) < count:
                raise ValueError(f"line {entry.linenum or 1}: the plural rule needs {count} forms")
            for text in texts:
                if problem := _problem(text, entry.msgid + entry.msgid_plural):
                    raise ValueError(f"line {entry.linenum or 1}: {shown(text)} {problem}")
            forms[english] = texts
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FormatError(f"{path}: line {line}: save the file as UTF-8") from None
    except (OSError, ValueError) as error:
        raise FormatError(f"{path}: {error}") from None
    lang = po.metadata.get("Language") or os.path.basename(path)[:-3]
    _, *wider = fallbacks(lang)
    return Messages(lang, lang, forms, plural, _shipped_for(wider[0]) if wider else None)


def _plural_rule(header: str) -> tuple[Callable[[int], int], int]:
    """Give the rule and how many forms it uses. It is tried on every number of rounds."""
    import gettext

    rule = re.search(r"\bplural *=([^;]+)", header)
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


def _problem(form: str, english: str) -> str | None:
    if re.search(UNPRINTABLE, without_isolates(form)):
        return "holds a control character"
    for allowed in re.findall(r"\{\{|\}\}|\{\w+\}", english):
        form = form.replace(allowed, " ")
    return "has a placeholder that its msgid lacks" if "{" in form or "}" in form else None


_MAY_CHANGE: Final = re.compile(r"[ («](?:[Aa] el |[Dd]e el |y [HhIiÍí]|o [HhOoÓó])")


def _joined_with_care(template: str, values: Mapping[str, object], spanish: bool) -> str:
    """Mend the seams. In Spanish "a" and "el" make "al", and "y" is "e" before an "i".

    A name stays whole: "a El Cid" is right, and so is whatever a player calls themselves.
    """
    done = text = ""  # What is done ends in a name, and must not change.
    for piece in re.split(r"((?<!\{)\{\w+\})", template):
        words, is_name = piece.format_map(values), Clause.of(values.get(piece[1:-1])).name
        if piece.startswith(".") and (done + text).endswith("."):
            words = words[1:]
        if spanish and re.match(r"(?i)h?[ií](?![aeou])", words):
            text = re.sub(r"\by $", "e ", text)
        elif spanish and re.match(r"(?i)h?[oó]", words):
            text = re.sub(r"\bo $", "u ", text)
        article, preposition = re.match(r" ?el(?= )", words), re.search(r"\b([Aa]|[Dd]e) ?$", text)
        if is_name:
            done, text = done + text + words, ""
        elif spanish and article and preposition and " " in preposition[0] + article[0]:
            text = f"{text.rstrip()}l{words[article.end() :]}"
        else:
            text += words
    return done + text
