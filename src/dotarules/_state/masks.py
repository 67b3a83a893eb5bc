"""Sets of heroes as integers: bit ``3 * player + attribute`` stands for that slot.

They copy for nothing, and turn the targeting rules into a few bit operations.
"""

from typing import Final

from .._model.values import SLOTS, Slot

SIDE: Final = (0b000111, 0b111000)
EVERYONE: Final = 0b111111
#: A seventh bit: the one "target" of a card that chooses nobody.
NOBODY: Final = 0b1000000

#: ``IN_ORDER[first][mask]`` lists a set's indexes, player ``first``'s side first (rule 9.6).
IN_ORDER: Final = tuple(
    tuple(tuple(index for index in order if mask >> index & 1) for mask in range(64))
    for order in ((0, 1, 2, 3, 4, 5), (3, 4, 5, 0, 1, 2))
)
#: The same, as slots.
SLOTS_IN_ORDER: Final = tuple(
    tuple(tuple(SLOTS[index] for index in indexes) for indexes in table) for table in IN_ORDER
)

#: Sets of players work likewise: ``PLAYERS[mask]`` lists one.
PLAYERS: Final[tuple[tuple[int, ...], ...]] = ((), (0,), (1,), (0, 1))
BOTH: Final = 0b11


def bit(slot: Slot | None) -> int:
    return NOBODY if slot is None else slot._bit


def targets_in(mask: int) -> tuple[Slot | None, ...]:
    return (None,) if mask == NOBODY else SLOTS_IN_ORDER[0][mask]
