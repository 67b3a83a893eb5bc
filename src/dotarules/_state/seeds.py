"""Randomness that is the same on every Python and platform."""

from hashlib import blake2b
from typing import Final

# Each use has a stream of its own, so that real dice or a given starter shift no other draw.
DICE: Final = 0
FIRST_PLAYER: Final = 1
DEALING: Final = 2
#: The first starter's deck, and the other deck one higher: the same seed then mirrors (9.8).
DECKS: Final = 3


class Seed:
    """A keyed hash of a counter: the dice seen so far tell nothing about those to come."""

    __slots__ = ("_key", "number")

    def __init__(self, number: int) -> None:
        self.number = number
        self._key = blake2b(b"%d" % number, digest_size=32).digest()

    def below(self, bound: int, stream: int, count: int) -> int:
        """Give a stream's ``count``-th number, from 0 to ``bound`` - 1."""
        digest = blake2b(b"%b%d:%d" % (self._key, stream, count), digest_size=8).digest()
        return int.from_bytes(digest) % bound
