"""What the cards of one game could ever do, as against all those of its catalog."""

from collections.abc import Iterable
from itertools import chain

from .._cards.cards import Hero
from .._cards.catalog import Catalog
from .._model.references import references
from .._model.roles import parts


def may_use(
    catalog: Catalog, heroes: Iterable[str], decks: Iterable[Iterable[str]], *words: type
) -> bool:
    """Tell whether a game could come to one of some built-in words. A pack's code may run any."""
    if not any(map(catalog._may_use, words)):
        return False
    pending = [*heroes, *catalog._items, *chain(*decks)]
    seen = set()
    while pending:
        if (card_id := pending.pop()) in seen:
            continue
        seen.add(card_id)
        if isinstance(card := catalog._cards[card_id], Hero):
            pending += [ability.id for ability in card.all_abilities]
            continue
        for part in parts(card):
            if isinstance(part, words) or part.tag in catalog._effects:
                return True
            pending += [named.card for named in references(part) if not named.weak]
    return False
