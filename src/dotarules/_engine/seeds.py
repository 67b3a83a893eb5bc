"""Randomness that is the same on every Python and platform."""

from hashlib import blake2b
from typing import Final

from .._model.limits import MAX_COUNT

# Each use has a stream of its own, so that real dice or a given starter shift no other draw.
_DICE: Final = 0
FIRST_PLAYER: Final = 1
DEALING: Final = 2
#: The first starter's deck, and the other deck one higher: the same seed then mirrors (9.8).
DECKS: Final = 3

#: Dice and draws are counted modulo this, so that any game can be saved.
COUNTS: Final = MAX_COUNT + 1

_FACES: Final = bytes(byte % 6 + 1 for byte in range(256))
#: Dropping these leaves 252 bytes, so that each face is equally likely.
_SPARE: Final = bytes(range(252, 256))
#: Copying one is twice as quick as making one.
_HASHERS: Final = {size: blake2b(digest_size=size) for size in (8, 64)}


class Seed:
    """A keyed hash of a counter: the dice seen so far tell nothing about those to come."""

    __slots__ = ("_key", "_last", "number")

    def __init__(self, number: int) -> None:
        self.number = number
        self._key = blake2b(b"%d" % number, digest_size=32).digest()
        self._last = (-1, b"")

    def die(self, count: int) -> int:
        """Give the ``count``-th die. One 64-byte hash serves for 32 of them."""
        block, faces = self._last
        if block != count // 32:
            faces = self._hash(_DICE, count // 32, 64).translate(_FACES, _SPARE)
            self._last = (count // 32, faces)
        return faces[count % 32]

    def below(self, bound: int, stream: int, count: int) -> int:
        """Give a stream's ``count``-th number, from 0 to ``bound`` - 1."""
        return int.from_bytes(self._hash(stream, count, 8)) % bound

    def _hash(self, stream: int, count: int, size: int) -> bytes:
        hasher = _HASHERS[size].copy()
        hasher.update(b"%b%d:%d" % (self._key, stream, count))
        return hasher.digest()
