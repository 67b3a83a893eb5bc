"""A copy of a catalog whose cards tell which of their branches run."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Any

import attrs

import dotarules as dr

from .. import effects as fx
from .._model.cards import Offer

_CONDITIONAL = (fx.While, fx.More, fx.Less, fx.Cancel, fx.Apply)


@attrs.frozen
class Branch:
    """A part of a card that only some games reach.

    Attributes:
        card: The id of the ability, item, rune or keyword.
        place: A word and its field, such as ``"if.otherwise"``, or ``"modes."`` and a mode's id.
        words: The effects or the condition in that field, or the mode.
    """

    card: str
    place: str
    words: tuple[fx.Word | dr.Mode, ...]


class Probes:
    """Puts a probe in each list of effects inside a word, and after each condition of a status.

    Attributes:
        catalog: The copy. It plays the same games as the original, with other texts and saves.
        waiting: By its probe's number, each branch that has not run, or condition not held.
    """

    def __init__(self, catalog: dr.Catalog, ids: Collection[str]) -> None:
        self.waiting = waiting = dict[int, Branch]()
        #: For each probe, the words inside its branch, other probes among them.
        self._inside: list[list[fx.Word]] = []

        @attrs.frozen
        class Probe(fx.Effect, fx.Condition):
            """An effect that does nothing and a condition that holds, but either is noted."""

            tag = "dotarules-probes:probe"
            number: int
            #: Whether the effects beside it have something to do for a defeated hero.
            goes_on: bool = attrs.field(default=False, eq=False)

            def holds(self, ctx: fx.Context, hero: dr.Slot) -> Any:
                return waiting.pop(self.number, True)

            def reaches_others(self) -> bool:
                return self.goes_on

            resolve, describe = holds, repr  # type: ignore[assignment]

        self._probe = Probe
        packs, cards, classes = catalog._contents()
        # A catalog ties the ids in its words to its own cards, so the copy can share no word.
        own = {card.partition(":")[0] for card in ids}
        probed = {*ids, *[x for x in catalog.keywords if x.partition(":")[0] in own]}
        copies = [self._probed(x) if x.id in probed else deepcopy(x) for x in cards]
        self.catalog = dr.Catalog(packs, copies, [*classes, Probe])
        # A keyword's branches count only if one of the cards uses that meaning of it.
        words = fx.walk([self.catalog.cards[card] for card in ids])
        for number in waiting.keys() - {word.number for word in words if type(word) is Probe}:
            del waiting[number]

    def never_ran(self) -> list[Branch]:
        """List the branches that are waiting, but not those inside them."""
        inner = [word for number in self.waiting for word in self._inside[number]]
        return [x for number, x in self.waiting.items() if self._probe(number) not in inner]

    def _probed(self, card: Offer) -> Any:
        parts = getattr(card, "all_abilities", [card])
        typed = ((part.id, word) for part in parts for word in fx.typed_words(part))
        return fx.rewritten(deepcopy(card), lambda word: self._with_probes(word, *next(typed)))

    def _with_probes(self, word: Any, card: str, typed: Any) -> Any:
        def probe(field: str, words: Sequence[fx.Word], goes_on: bool = False) -> Any:
            self.waiting[len(self._inside)] = Branch(card, f"{word.tag}.{field}", tuple(words))
            self._inside.append(fx.typed_words(getattr(word, field)))
            return self._probe(len(self._inside) - 1, goes_on)

        fields = attrs.asdict(typed, recurse=False) if attrs.has(type(typed)) else {}
        # A probe in what follows a change to counters would alter that change's turn (rule 9.17).
        waits = isinstance(word, fx.Less) and fx.Change.POSTPONE in word.stats_changed().values()
        changes: dict[str, object] = {}
        for field, held in fields.items():
            if held and type(held) is tuple and isinstance(held[0], fx.Effect) and not waits:
                goes_on = any(effect.reaches_others() for effect in held)
                changes[field] = (probe(field, held, goes_on), *getattr(word, field))
        for field, held in () if changes else fields.items():
            if held and field in ("condition", "only_if", "until") and type(word) in _CONDITIONAL:
                changes[field] = fx.AllOf([getattr(word, field), probe(field, [held])])
        return attrs.evolve(word, **changes) if changes else word
