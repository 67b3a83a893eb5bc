"""The names that sentences about one game use."""

from collections.abc import Sequence

from .._cards.cards import Ability, Hero
from .._cards.catalog import Catalog
from .._grammar.clauses import Name
from .._grammar.messages import Messages
from .._grammar.wording import Wording
from .._model.checks import shown
from .._model.events import ManaChanged
from .._model.roles import ActiveStatus, parts
from .._model.values import Slot
from ..effects import BurnMana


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

    def is_cost(self, change: ManaChanged) -> bool:
        """Tell whether a hero paid for its own ability. In doubt it did not: "loses" is true."""
        ability = self._cards.get(change.source or "")
        if not isinstance(ability, Ability) or not 0 < ability.cost == -change.amount:
            return False
        owners = [
            index for index, hero in enumerate(self._heroes) if ability.id.startswith(f"{hero.id}/")
        ]
        if change.hero._index not in owners:
            return False
        # When both players field this hero, one may have burnt just that much from the other.
        return len(owners) == 1 or not any(isinstance(x, BurnMana) for x in parts(ability))
