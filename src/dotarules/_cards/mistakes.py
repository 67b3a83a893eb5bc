"""Saying a card's mistakes in another language.

They have a message file of their own, so that a language can have rules text without them.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache

from .._grammar import po
from .._grammar.languages import in_language
from .._grammar.messages import Language, messages_for
from .._model.errors import PackError
from .._model.message import Message, message_of


def describe_error(error: PackError, lang: Language) -> str:
    """Give what an error says in a language. What has no translation stays in English."""
    return translated(message_of(error), lang)


def translated(message: str, lang: Language) -> str:
    tag = messages_for(lang).lang
    if not isinstance(message, Message) or not (templates := in_language(_shipped(), tag)):
        return str(message)
    return message.translated(templates)


@cache
def _shipped() -> Mapping[str, Mapping[str, str]]:
    from importlib.resources import files  # The library may be inside a zip file.

    return {
        os.path.splitext(file.name)[0]: {
            entry.strings["msgid"]: entry.strings["msgstr"]
            for entry in po.entries(file.read_text(encoding="utf-8"))
            if entry.strings["msgid"]
        }
        for file in (files(__name__.rpartition(".")[0]) / "locale").iterdir()
        if file.name.endswith(".po")
    }
