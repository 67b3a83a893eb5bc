"""Where a word may stand: what it needs around it, and what it gives to the words inside it."""

from __future__ import annotations

from enum import Flag, auto
from typing import Any, Final

import attrs

from .._model.message import Message, about
from .._model.roles import WORDS, Status


class Scope(Flag):
    NOTHING = 0
    #: The card belongs to a hero, as a rune does not.
    OWNER = auto()
    CHOSEN = auto()
    BEARER = auto()
    ACTOR = auto()
    OTHER = auto()
    THAT_MUCH = auto()
    #: The card or attack behind an event, the kind of a hit, and an ability being cast.
    CAUSE = auto()
    DAMAGE = auto()
    CAST = auto()
    #: Straight inside ``Apply``'s ``until``.
    ENDING = auto()
    #: Not a passive, and not given by an aura, so that it can end.
    APPLIED = auto()
    #: Reading it may change the game, as a roll does.
    DICE = auto()
    STATS = auto()


#: What any effect has. A status that is looked at again and again has neither.
IN_PLAY: Final = Scope.DICE | Scope.STATS

_LACKS: Final = {
    Scope.OWNER: Message("a rune has no hero"),
    Scope.CHOSEN: Message("only a card that chooses a hero has one, and not inside a status"),
    Scope.BEARER: Message("only a status has a bearer"),
    Scope.ACTOR: Message("only a trigger made with 'when' has an actor"),
    Scope.OTHER: Message("nothing here involves another hero, as an attack or a hit does"),
    Scope.THAT_MUCH: Message("there is no damage, healing or 'let' here for it to stand for"),
    Scope.CAUSE: Message("there is no hit, cast or event here to have a cause"),
    Scope.DAMAGE: Message("there is no damage here to be of that kind"),
    Scope.CAST: Message("no ability is being cast here, so name one"),
    Scope.ENDING: Message("it can only end a status, in the 'until' of 'apply'"),
    Scope.APPLIED: Message("a passive or an aura never ends, so put it inside 'apply'"),
    Scope.DICE: Message("this is looked at again and again, so it cannot roll or spend"),
    Scope.STATS: Message("this may read life, mana and counters, but not a stat, or it could loop"),
}


class _Scoped:
    """A built-in word that cannot stand just anywhere, or that changes what its parts can say."""

    __slots__ = ()

    def _needs(self) -> Scope:
        return Scope.NOTHING

    def _gives(self, name: str, scope: Scope) -> Scope:
        """Give the scope of the words in one of its fields."""
        return scope

    def _repeats(self) -> int:
        """Give how many times it is sure to run its effects while every hero lives."""
        return 1


def needs(word: object) -> Scope:
    return word._needs() if isinstance(word, _Scoped) else Scope.NOTHING


def scope_inside(word: object, field: str, scope: Scope) -> Scope:
    if isinstance(word, Status):
        # A status outlasts the cast or the event that put it there.
        scope = scope & (Scope.OWNER | Scope.APPLIED) | Scope.BEARER | IN_PLAY
    if isinstance(word, _Scoped):
        return word._gives(field, scope)
    # A pack's own class may apply the statuses that it holds.
    return scope | Scope.APPLIED


def check_scope(field: str, value: Any, scope: Scope, typed: object = None) -> None:
    """Raise a ``ValueError`` if some word in a card's field lacks what it refers to.

    ``typed`` is the word to blame in its place, when it is only that word's default.
    """
    if isinstance(value, tuple):
        for member in value:
            check_scope(field, member, scope)
        return
    for lacking in needs(value) & ~scope:
        word = repr(str(getattr(typed or value, "tag", value)))
        fault = Message("cannot hold this {word}: {reason}", word=word, reason=_LACKS[lacking])
        raise ValueError(about(field, fault))
    if attrs.has(type(value)):
        for name, part in attrs.fields_dict(type(value)).items():
            inside = scope_inside(value, name, scope) if isinstance(value, WORDS) else scope
            held = getattr(value, name)
            check_scope(field, held, inside, value if held is part.default else None)
