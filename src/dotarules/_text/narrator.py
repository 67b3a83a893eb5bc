"""The names that sentences about one game use."""

from collections.abc import Sequence

from .._cards import Hero
from .._catalog import Catalog
from .._checks import shown
from .._values import Slot
from .messages import Messages
from .wording import Wording


class Narrator(Wording):
    __slots__ = ("_heroes",)

    def __init__(self, messages: Messages, catalog: Catalog, heroes: Sequence[Hero]) -> None:
        super().__init__(messages, catalog._cards)
        self._heroes = heroes

    def player(self, player: int) -> str:
        return self.say("Player {number}", number=player + 1)

    def card(self, card_id: str | None) -> str:
        """Name a card. An id that a client made up is quoted and escaped."""
        return (
            self.name(card_id) if card_id is not None and card_id in self._cards else shown(card_id)
        )

    def slot(self, slot: Slot) -> str:
        player = self.player(slot.player)
        if not self._heroes:
            attribute = self._term(slot.attribute)
            return self.say("{attribute} hero ({player})", attribute=attribute, player=player)
        name = self._heroes[slot._index].name_in(self.lang)
        twins = sum(hero.name_in(self.lang) == name for hero in self._heroes) > 1
        return f"{name} ({player})" if twins else name
