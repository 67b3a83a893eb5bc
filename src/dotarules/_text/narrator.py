"""The names that sentences about one game use."""

from collections.abc import Sequence

from .._cards.cards import Hero
from .._cards.catalog import Catalog
from .._grammar.clauses import Name
from .._grammar.messages import Messages
from .._grammar.wording import Wording
from .._model.checks import shown
from .._model.roles import ActiveStatus
from .._model.values import Slot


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
            attribute = self.term(slot.attribute)
            return self.say("{attribute} hero ({player})", attribute=attribute, player=player)
        name = self.name(self._heroes[slot._index].id)
        twins = sum(self.name(hero.id) == name for hero in self._heroes) > 1
        return Name(f"{name} ({player})") if twins else name

    def held(self, held: ActiveStatus, bearer: Slot) -> str:
        """Write the clause of a status on the hero that the sentence is about."""
        owner = self.say("the card's hero") if held.by is None else self.slot(held.by)
        side = "ally" if held.player == bearer.player else "enemy"
        clause = self._but(owner=owner, side=side).status(held.status)
        return clause if self.hero in clause else self.say("on {hero}: {status}", status=clause)
