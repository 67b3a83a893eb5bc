"""What a tuning comes to, and the patch file that makes its changes."""

from collections.abc import Iterable, Mapping

from attrs import frozen

import dotarules as dr

from .._export import changed_keys
from .._rates import Rate
from .._terminal import printable
from .numbers import Number, numbers_of, value_at


@frozen(kw_only=True)
class TunedCard:
    """A hero, item or rune that was changed.

    Attributes:
        id: Its id.
        changes: The old and the new value of each number that moved, by the number's name.
        before: Its win rate with the old cards, in games that took no part in the choice.
        after: Likewise with the new cards.
    """

    id: str
    changes: Mapping[str, tuple[int, int]]
    before: Rate
    after: Rate


@frozen(kw_only=True)
class Tuning:
    """What :func:`tune` gives.

    Attributes:
        original: The cards as they were.
        catalog: The cards as they are now.
        cards: Those that were changed.
        uneven: The tuned cards that still seem too far from even, with their estimated win rates.
        precision: The games could tell a typical tuned card from even only if it was this far off.
    """

    original: dr.Catalog
    catalog: dr.Catalog
    cards: tuple[TunedCard, ...]
    uneven: Mapping[str, float]
    precision: float

    def patch(self, comments: Iterable[str] = ()) -> str:
        """Give the text of a patch file that makes the changes, under some lines of comment."""
        blocks = [[f"# {printable(line)}" for line in comments]]
        for tuned in self.cards:
            old, new = self.original.cards[tuned.id], self.catalog.cards[tuned.id]
            assert not isinstance(old, dr.Ability)
            by_card: dict[str, list[Number]] = {}
            for number in numbers_of(old):
                if number.name in tuned.changes:
                    by_card.setdefault(number.card, []).append(number)
            for card, numbers in by_card.items():
                notes = [f"# {x.label}: {x.value} -> {value_at(new, x.path)}" for x in numbers]
                keys = changed_keys(self.original.cards[card], self.catalog.cards[card])
                blocks.append([f'[patch."{card}"]', *notes, *keys])
        if not self.cards:
            header = f'[patch."{next(iter(self.catalog.heroes))}"]'
            blocks.append(["# Nothing was changed. A patch must still name a card.", header])
        return "\n\n".join(["\n".join(block) for block in blocks if block]) + "\n"
