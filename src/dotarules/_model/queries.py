"""The words that ask something of a game: how much, whether, and who."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from .values import Slot

if TYPE_CHECKING:
    from .._grammar.wording import Wording
    from .context import Context


class Amount(ABC):
    """A number that is read from the game. Subclass it with ``@attrs.frozen``.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
    """

    __slots__ = ()

    tag: ClassVar[str]

    @abstractmethod
    def measure(self, ctx: Context, hero: Slot) -> int:
        """Give the number, for the hero that the effect has reached. Below 0 counts as 0."""

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Give words that can follow "equal to", such as ``text.say("{hero}'s age")``."""


class Condition(ABC):
    """Something that is true or false of the game. Subclass it with ``@attrs.frozen``.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
    """

    __slots__ = ()

    tag: ClassVar[str]

    @abstractmethod
    def holds(self, ctx: Context, hero: Slot) -> bool:
        """Tell whether it is true, for the hero that the effect has reached."""

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Give a clause that can follow "if", such as ``text.say("{hero} is old")``."""

    def deny(self, text: Wording) -> str:
        """Give the opposite clause. By default it starts "it is not true that"."""
        return text._untrue(text.part(self))


class Selector(ABC):
    """A way to find heroes. Nobody is chosen or marked. Subclass it with ``@attrs.frozen``.

    Attributes:
        tag: The class's name in JSON: ``"pack:name"``. Saved games hold it, so never change it.
        is_group: Set it to ``False`` if it never finds more than one hero.
    """

    __slots__ = ()

    tag: ClassVar[str]
    is_group: ClassVar[bool] = True

    @abstractmethod
    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        """List the heroes, given the one that the effect has reached."""

    @abstractmethod
    def describe(self, text: Wording) -> str:
        """Give singular words that can be a subject, such as ``text.say("each old enemy")``."""
