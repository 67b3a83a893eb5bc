"""All the fixed text that a client needs, in one document."""

from __future__ import annotations

import re
from collections.abc import Mapping

from attrs import frozen

from .._cards.catalog import Catalog
from .._grammar.messages import Language, messages_for
from .._grammar.terms import STATS, TERMS
from .._grammar.wording import Wording
from .._model.checks import require_type
from .._model.frozen_map import FrozenMap
from .cards import describe


@frozen
class CardText:
    """A card's name and rules text in one language."""

    name: str
    rules: str


@frozen
class Glossary:
    """The words for a catalog's cards and the game's terms, in one language.

    Attributes:
        lang: The language's code.
        cards: Each hero, ability, item and rune, by its id.
        labels: By the name of an enum in snake case, such as ``"damage_kind"``, the label of each
            of its words in JSON. ``"stat"`` has those of a hero's numbers, by their fields.
    """

    lang: str
    cards: Mapping[str, CardText]
    labels: Mapping[str, Mapping[str, str]]


def glossary(catalog: Catalog, lang: Language = "en") -> Glossary:
    """Gather every card's name and rules text, and the labels of the game's terms.

    Args:
        catalog: The cards.
        lang: As for :func:`describe`.
    """
    require_type("catalog", catalog, Catalog)
    text = Wording(messages_for(lang), catalog._cards)
    cards = {
        card.id: CardText(str(text._name(card.id)), describe(card, lang, catalog=catalog))
        for card in catalog._cards.values()
    }
    labels = {"stat": {field: text.say(english) for field, english in STATS.items()}}
    for kind, terms in TERMS.items():
        name = re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
        labels[name] = labels.get(name, {}) | {str(term): text.term(term) for term in terms}
    groups = {name: FrozenMap(group) for name, group in labels.items()}
    return Glossary(text.lang, FrozenMap(cards), FrozenMap(groups))
