"""The heroes that have a plain name."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Final, TypeAlias

from .._model.context import Context
from .._model.queries import Selector
from .._model.values import Slot
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class Who(_Scoped, StrEnum):
    """Heroes as the card's player sees them. Nobody is chosen or marked.

    ``SELF`` is the hero whose card it is. ``OTHER_`` leaves out the hero that the effect had
    reached. ``WEAKEST_`` is the one with the least life, the first by rule 9.6 in a tie.
    """

    SELF = auto()
    ALL_ALLIES = auto()
    ALL_ENEMIES = auto()
    OTHER_ALLIES = auto()
    OTHER_ENEMIES = auto()
    WEAKEST_ALLY = auto()
    WEAKEST_ENEMY = auto()

    def _select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        if self is _SELF:
            return () if ctx.owner is None else (ctx.owner,)
        side = ctx.living(ctx.player if self in _FRIENDLY else 1 - ctx.player)
        if self in _OTHERS:
            return [other for other in side if other is not hero]
        if self in WEAKEST:
            return sorted(side, key=lambda other: ctx._read(other).life)[:1]
        return side

    def _describe(self, text: Wording) -> str:
        return subject(text, self).hero

    def _needs(self) -> Scope:
        return Scope.OWNER if self is _SELF else Scope.NOTHING

    def _repeats(self) -> int:
        return 1 if self is _SELF or self in WEAKEST else 2 if self in _OTHERS else 3


_SELF: Final = Who.SELF
_FRIENDLY: Final = frozenset({Who.ALL_ALLIES, Who.OTHER_ALLIES, Who.WEAKEST_ALLY})
_OTHERS: Final = frozenset({Who.OTHER_ALLIES, Who.OTHER_ENEMIES})
WEAKEST: Final = (Who.WEAKEST_ALLY, Who.WEAKEST_ENEMY)


class Role(_Scoped, StrEnum):
    """Heroes by their part in what is happening.

    ``CHOSEN`` is the card's target, and ``BEARER`` the hero that a status is on. In a trigger,
    ``ACTOR`` is the hero that the event is about. ``OTHER`` is the other party to an event or a
    hit: the attacker, the victim, the caster. ``EVERYONE`` is all the living heroes.
    """

    CHOSEN = auto()
    BEARER = auto()
    ACTOR = auto()
    OTHER = auto()
    EVERYONE = auto()

    def _select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        if self is _EVERYONE:
            return ctx.living()
        found = ctx.bearer if self is _BEARER else getattr(ctx._occasion, self._value_)
        return () if found is None else (found,)

    def _describe(self, text: Wording) -> str:
        return subject(text, self).hero

    def _needs(self) -> Scope:
        return Scope.NOTHING if self is Role.EVERYONE else Scope[self.name]

    def _repeats(self) -> int:
        return 6 if self is Role.EVERYONE else 1


_EVERYONE, _BEARER = Role.EVERYONE, Role.BEARER

Whom: TypeAlias = Who | Role | Selector


def subject(text: Wording, whom: Whom) -> Wording:
    """Give a wording that is about some other heroes."""
    if isinstance(whom, Who):
        return text.about(whom)
    if isinstance(whom, Selector):
        return text.about(text.part(whom), is_group=whom.is_group)
    if whom is Role.EVERYONE:
        return text.about(text.say("each hero"), is_group=True)
    words, side = text._role(whom)
    return text.about(words, side=side)
