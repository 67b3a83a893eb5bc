"""The errors that the library raises for bad input, and the messages that they carry."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .actions import Action, Refusal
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


class UnclearMove(DotaRulesError, ValueError):
    """A typed move fits several legal actions, or no action at all.

    Attributes:
        candidates: The legal actions that it fits.
    """

    def __init__(self, message: str, candidates: tuple[Action, ...]) -> None:
        super().__init__(message, candidates)
        self.candidates = candidates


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


class Message(str):
    """English text that remembers the template and the values that it was made from.

    Raise it like any string: ``ValueError(Message("there is no {word}", word=shown(word)))``.
    A value may be another message. An ``int`` is a quantity, written with commas in English, so
    give a line number or a seed as a string.
    """

    __slots__ = ("template", "values")

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        written = {name: f"{x:,}" if type(x) is int else x for name, x in values.items()}
        message = super().__new__(cls, template.format_map(written))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), dict(self.values)

    def translated(self, translate: Callable[[str], str]) -> str:
        """Say it in another language, given a function that translates each template."""
        values = {
            name: x.translated(translate) if isinstance(x, Message) else x
            for name, x in self.values.items()
        }
        return translate(self.template).format_map(values)


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Join texts as ``str.join`` does, but keep each message whole and drop empty ones."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part}
    return Message(separator.join(f"{{{name}}}" for name in values), **values)


def either(parts: Iterable[str]) -> str:
    """Join alternatives with "or"."""
    first, *others = parts
    return joined(" ", [first, *(Message("or {other}", other=other) for other in others)])


def message_of(error: BaseException) -> Message:
    """Give what an error says. A plain string is its own template, with no values."""
    said = error.args[0] if error.args else None
    if isinstance(said, Message):
        return said
    return Message(str(error).replace("{", "{{").replace("}", "}}"))


def about(field: str, fault: str) -> str:
    """Say something of a field or an argument: "cost" and "must be from 0 to 9"."""
    return joined(" ", [field, fault])


def N_(english: str) -> str:
    """Mark a message for translators, under the name that gettext's tools know."""
    return english


class Unlisted(str):
    """A last step of a mistake's path that its reason names already."""

    __slots__ = ()


class Mistake(ValueError):
    """A fault at some place in a position, a card or a file: the keys and indexes in ``path``."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason, *path)
        self.reason = reason
        self.path = path

    def __str__(self) -> str:
        steps = [step for step in self.path if not isinstance(step, Unlisted)]
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)
        return joined(": ", [place.removeprefix("."), self.reason])


class at:
    """A context that turns a ``ValueError`` into a ``Mistake`` at, or below, a place."""

    def __init__(self, *path: str | int) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Mistake):
            raise Mistake(error.reason, *self._path, *error.path) from None
        if isinstance(error, ValueError):
            raise Mistake(message_of(error), *self._path) from None
