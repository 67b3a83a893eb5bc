"""The lab's own text, and the cards' text, in the player's language."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files

import dotarules as dr


class Language(StrEnum):
    """The languages that both the engine and ``locale/`` have."""

    EN = "en"
    ES = "es"


class Words:
    """Writes in one language, and words cards for a table with some house rules.

    Babel finds the messages by the name of :meth:`say`.
    """

    def __init__(self, lang: str, house_rules: dr.HouseRules | None = None) -> None:
        self.house_rules = house_rules or dr.HouseRules()
        self.lang = Language(lang).value
        self._translations = _translations(self.lang)

    def say(self, message: str, **values: object) -> str:
        """Translate a message and fill in its placeholders."""
        return self.translated(message).format(**values)

    def translated(self, message: str) -> str:
        return self._translations.get(message, message)

    def mistakes(self, error: dr.PackError) -> list[str]:
        """Give each mistake that the library reports."""
        return [dr.describe(mistake, self.lang) for mistake in error.mistakes]

    def count(self, number: float) -> str:
        """Write a number with the language's separator of thousands."""
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self.lang)

    def listed(self, things: Sequence[str]) -> str:
        """Write ``a, b and c``."""
        from babel.lists import format_list

        return format_list(things, locale="en_GB" if self.lang == Language.EN else self.lang)

    def percent(self, share: float) -> str:
        """Write a share of 1 as a percentage, to one decimal."""
        from babel.numbers import get_decimal_symbol

        return f"{share:.1%}".replace(".", get_decimal_symbol(self.lang))

    def name(self, card: dr.Card | dr.Keyword) -> str:
        """Give a card's name."""
        return card.name_in(self.lang)

    def pack(self, name: str) -> str:
        """Give the name to show for a pack. Only the project's own have one apart from their id."""
        say = self.say
        own = {"base": say("Base"), "legends": say("Legends"), "frostbite": say("Frostbite")}
        return own.get(name, name)

    def describe(
        self, thing: dr.Card | dr.Phase | dr.Attribute | dr.Stats, catalog: dr.Catalog | None = None
    ) -> str:
        """Give a card's rules text, or the engine's words for a part of the game."""
        return dr.describe(thing, self.lang, catalog=catalog, house_rules=self.house_rules)

    def rules(self, card: dr.Card | dr.Keyword | dr.Mode, catalog: dr.Catalog) -> str:
        """Give a card's rules text without the reminders of its keywords."""
        return dr.describe(
            card, self.lang, catalog=catalog, reminders=False, house_rules=self.house_rules
        )

    def player(self, player: int) -> str:
        """Name a seat as the engine's sentences do."""
        return self.say("Player {number}", number=player + 1)


@cache
def _translations(lang: str) -> dict[str, str]:
    if lang == Language.EN:
        return {}
    from babel.messages.pofile import read_po

    with (files(__package__) / "locale" / f"{lang}.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.string}
