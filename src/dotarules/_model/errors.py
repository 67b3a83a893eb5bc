"""The errors that the library raises for bad input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .refusals import Refusal
    from .values import RollPurpose, Slot


class DotaRulesError(Exception):
    """The base of every error below."""

    def __str__(self) -> str:
        # Further arguments are there so that the error survives pickling.
        return str(self.args[0]) if self.args else ""


class IllegalAction(DotaRulesError):
    """The rules refuse an action. The game is unchanged.

    Attributes:
        refusal: Why, as data.
    """

    def __init__(self, message: str, refusal: Refusal) -> None:
        super().__init__(message, refusal)
        self.refusal = refusal


class NeedsRoll(DotaRulesError):
    """``rolls=`` ran out. Roll one more die and apply the action again with all of them.

    Attributes:
        player: Who rolls.
        purpose: What the die decides.
        hero: The hero it is rolled for, or ``None`` for a rune.
        source: The id of the card that asks for it, or ``None`` for the attack die.
        chance: The highest face that succeeds, or ``None`` if the face itself counts.
        target: The hero at stake, or ``None`` if the die is for a card that chooses nobody.
    """

    def __init__(
        self,
        message: str,
        player: int,
        purpose: RollPurpose,
        hero: Slot | None,
        source: str | None,
        chance: int | None,
        target: Slot | None = None,
    ) -> None:
        super().__init__(message, player, purpose, hero, source, chance, target)
        self.player = player
        self.purpose = purpose
        self.hero = hero
        self.source = source
        self.chance = chance
        self.target = target


class SetupError(DotaRulesError, ValueError):
    """A game cannot start from these teams, decks, view or position, or be so corrected."""


class PackError(DotaRulesError):
    """A pack cannot be loaded, or the code of one of its cards failed in play.

    Attributes:
        card: The id of the card at fault, or ``None`` if no single card is.
        pack: The name of the pack at fault, or ``None`` if that is not known. A file does not
            know its pack, so an error from :func:`read_pack` has none, and its ``card`` is local.
        line: For a file that is not valid TOML, the line at fault, from 1. Otherwise ``None``.
        keys: For any other mistake in a file, the keys and the positions, from 0, that lead to
            it, such as ``("items", 0, "tier")``. An editor can mark that place.
    """

    card: str | None
    pack: str | None
    line: int | None = None
    keys: tuple[str | int, ...] = ()
    _mistakes: tuple[PackError, ...] = ()

    def __init__(self, *args: object, card: str | None = None, pack: str | None = None) -> None:
        super().__init__(*args)
        self.card = card
        self.pack = card.partition(":")[0] if pack is None and card and ":" in card else pack

    @property
    def mistakes(self) -> tuple[PackError, ...]:
        """An error for each mistake that this one reports, with its own ``card`` and ``pack``."""
        return self._mistakes or (self,)


class FormatError(DotaRulesError):
    """A JSON text or a message file cannot be read. The message names the place."""


class NothingToUndo(DotaRulesError):
    """The game is where it began or was loaded, or a player has no sealed choice to retract."""


class CannotReplay(DotaRulesError):
    """A loaded game's log does not lead to its position, so ``Game.at`` cannot go back in it."""


class TooManyBranches(DotaRulesError):
    """An action rolls too many dice for ``Game.odds`` to list what can happen."""


# Tracebacks then show the public name.
for _error in (DotaRulesError, *DotaRulesError.__subclasses__()):
    _error.__module__ = "dotarules"


def gathered(message: str, mistakes: Sequence[PackError]) -> PackError:
    """Make one error of several. It has a card, or a pack, if they all have the same one."""
    cards, packs = {each.card for each in mistakes}, {each.pack for each in mistakes}
    error = PackError(
        message,
        card=cards.pop() if len(cards) == 1 else None,
        pack=packs.pop() if len(packs) == 1 else None,
    )
    error._mistakes = tuple(mistakes)
    return error


def blame(card: str, error: Exception) -> Exception:
    """Turn a failure in a card's code into an error that names the innermost card."""
    if isinstance(error, PackError | NeedsRoll):
        return error
    failure = PackError(f"card {card!r} failed in play: {type(error).__name__}: {error}", card=card)
    failure.__cause__ = error
    return failure
