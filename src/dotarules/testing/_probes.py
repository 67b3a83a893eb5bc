"""A copy of a catalog whose cards tell which of their branches run."""

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from typing import Any

import attrs

import dotarules as dr

from .. import effects as fx
from .._model.cards import Offer

_CONDITIONAL = (fx.While, fx.More, fx.Less, fx.Cancel, fx.Apply)
_CONDITIONS = ("condition", "only_if", "until")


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
    """Puts a probe in each list of effects inside a word, and around each condition of a status.

    Attributes:
        catalog: The copy. It plays the same games as the original, with other texts and saves.
        waiting: By its probe's number, each branch that has not run, or condition not held.
    """

    def __init__(self, catalog: dr.Catalog, ids: Collection[str]) -> None:
        self.waiting: dict[int, Branch] = {}
        #: For each probe, those that are inside its branch.
        self._inner: list[set[int]] = []
        waiting = self.waiting

        @attrs.frozen
        class Ran(fx.Effect):
            tag = "dotarules-probes:ran"
            number: int
            goes_on: bool

            def resolve(self, ctx: fx.Context, hero: dr.Slot) -> None:
                waiting.pop(self.number, None)

            def reaches_others(self) -> bool:
                return self.goes_on

            def describe(self, text: fx.Wording) -> str:
                return self.tag

        @attrs.frozen
        class Held(fx.Condition):
            tag = "dotarules-probes:held"
            number: int
            condition: fx.Condition

            def holds(self, ctx: fx.Context, hero: dr.Slot) -> bool:
                if holds := ctx.holds(self.condition, hero):
                    waiting.pop(self.number, None)
                return holds

            def describe(self, text: fx.Wording) -> str:
                return self.tag

        self._ran, self._held = Ran, Held
        packs, cards, classes = catalog._contents()
        # A catalog ties the ids in its words to its own cards, so the copy can share no word.
        own = {card.partition(":")[0] for card in ids}
        probed = {*ids, *[x for x in catalog.keywords if x.partition(":")[0] in own]}
        copies = [self._probed(x) if x.id in probed else deepcopy(x) for x in cards]
        self.catalog = dr.Catalog(packs, copies, [*classes, Ran, Held])
        # A keyword's branches count only if one of the cards uses that meaning of it.
        used = self._numbers(fx.walk([self.catalog.cards[card] for card in ids]))
        for number in waiting.keys() - used:
            del waiting[number]

    def never_ran(self) -> list[Branch]:
        """List the branches that are waiting, but not those inside them."""
        inner = {number for outer in self.waiting for number in self._inner[outer]}
        return [branch for number, branch in self.waiting.items() if number not in inner]

    def _numbers(self, words: Iterable[fx.Word]) -> set[int]:
        return {word.number for word in words if isinstance(word, (self._ran, self._held))}

    def _probed(self, card: Offer) -> Any:
        parts = getattr(card, "all_abilities", [card])
        typed = ((part.id, word) for part in parts for word in fx.typed_words(part))
        return fx.rewritten(deepcopy(card), lambda word: self._with_probes(word, *next(typed)))

    def _with_probes(self, word: Any, card: str, typed: Any) -> Any:
        def number(field: str, words: Sequence[fx.Word]) -> int:
            self.waiting[len(self._inner)] = Branch(card, f"{word.tag}.{field}", tuple(words))
            self._inner.append(self._numbers(fx.typed_words(getattr(word, field))))
            return len(self._inner) - 1

        fields = attrs.asdict(typed, recurse=False) if attrs.has(type(typed)) else {}
        # A probe in what follows a change to counters would alter that change's turn (rule 9.17).
        postpones = (
            isinstance(word, fx.Less) and fx.Change.POSTPONE in word.stats_changed().values()
        )
        changes: dict[str, object] = {}
        for field, held in fields.items():
            if held and type(held) is tuple and isinstance(held[0], fx.Effect) and not postpones:
                goes_on = any(effect.reaches_others() for effect in held)
                changes[field] = (self._ran(number(field, held), goes_on), *getattr(word, field))
        for field, held in () if changes else fields.items():
            if held and field in _CONDITIONS and isinstance(word, _CONDITIONAL):
                changes[field] = self._held(number(field, [held]), getattr(word, field))
        return attrs.evolve(word, **changes) if changes else word
