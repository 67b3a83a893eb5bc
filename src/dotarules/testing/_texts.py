"""Checking that a pack's own classes write their text, in both languages."""

import re
from collections.abc import Mapping
from typing import cast

import dotarules as dr

from .. import effects as fx

LANGUAGES = ("en", "es")


def _has_words(text: str) -> bool:
    return any(character.isalpha() for character in text)


class _NotingWording:
    """Stands in for a ``Wording``, and notes the templates that stay in English."""

    def __init__(self, text: fx.Wording) -> None:
        self._text, self.untranslated = text, False

    def __getattr__(self, name: str) -> object:
        return getattr(self._text, name)

    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
        said = self._text.say(english, translations, **values)
        unchanged = said == english.format_map({"hero": self._text.hero, **values})
        if unchanged and self._text.lang not in (translations or ()):
            self.untranslated |= _has_words(re.sub(r"\{.*?\}", "", english))
        return said


class _TextOf(fx.Word):
    """Gets one class to describe itself, and keeps what it said apart from its subject."""

    def __init__(self, part: fx.Word, lang: str) -> None:
        self._part, self.words, self.untranslated = part, "", False
        dr.describe(self, lang)

    def describe(self, text: fx.Wording) -> str:
        noting = _NotingWording(text)
        clause: object = self._part.describe(cast(fx.Wording, noting))
        if not isinstance(clause, str) or not clause.strip():
            raise ValueError(f"{type(self._part).__name__}.describe() gave {clause!r}")
        if "{hero}" in clause:
            raise ValueError(
                f"{type(self._part).__name__}.describe() must fill in {{hero}} with text.say"
            )
        self.words, self.untranslated = clause.replace(text.hero, ""), noting.untranslated
        return clause


def lacks_spanish(part: fx.Word) -> bool:
    english, spanish = (_TextOf(part, lang) for lang in LANGUAGES)
    return spanish.untranslated or (english.words == spanish.words and _has_words(english.words))
