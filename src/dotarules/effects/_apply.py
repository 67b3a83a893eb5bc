"""Putting a status on a hero, and saying how long it lasts."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs
from attrs import field, frozen

from .._grammar.clauses import Clause, is_conditional
from .._model.checks import instance, integer, optional
from .._model.context import Context
from .._model.limits import MAX_ROUNDS, MAX_STACKS
from .._model.message import Message
from .._model.queries import Condition
from .._model.roles import Effect, Status
from .._model.values import Slot
from ..rules import COOLDOWN
from ._conditions import AllOf
from ._fields import WHETHER
from ._moments import OWN_END, Moment
from ._qualities import Whether
from ._scope import IN_PLAY, Scope, _Scoped
from ._statuses import Aura, CheatDeath, EachRound, Shield
from ._when import When

if TYPE_CHECKING:
    from .._grammar.wording import Wording


@frozen
class Apply(_Scoped, Effect):
    """Put a status on a hero for some rounds (rule 9.1), or for good with ``rounds=None``.

    Attributes:
        until: It ends early, at the first checkpoint at which this holds for its bearer.
        stacks: How many times it can count. Applying it again adds a stack, and renews them all.
        dispellable: Whether :class:`Dispel` can end it.
    """

    tag = "apply"
    status: Status = field(validator=instance(Status))
    rounds: int | None = field(default=1, validator=optional(integer(1, MAX_ROUNDS)))
    until: Whether | None = field(
        default=None, validator=optional(WHETHER), metadata={"optional": True}
    )
    stacks: int = field(default=1, validator=integer(1, MAX_STACKS), metadata={"optional": True})
    dispellable: bool = field(default=True, validator=instance(bool), metadata={"optional": True})

    def __attrs_post_init__(self) -> None:
        if self.stacks > 1 and isinstance(self.status, Aura | CheatDeath | Shield):
            raise ValueError(
                Message("a status like {word} cannot stack", word=repr(self.status.tag))
            )

    def resolve(self, ctx: Context, hero: Slot) -> None:
        until = self.until
        if until is not None and not isinstance(until, Condition):
            until = AllOf([until])
        ctx._apply(hero, self.status, self.rounds, until, self.stacks, self.dispellable)

    def describe(self, text: Wording) -> str:
        if self.until is None and isinstance(self.status, EachRound):
            return self._describe_each_round(text, self.status)
        if (
            self.until is None
            and self.rounds
            and isinstance(self.status, When)
            and self.status.moment in OWN_END
        ):
            return self._describe_delay(text, self.status, self.rounds)
        status = text.status(self.status)
        duration = self._duration(text)
        if not text._predicate(status):
            return text.lasting(status, self._noting_renewal(text, duration))
        clause = self._noting_renewal(text, text.lasting(status, duration))
        return Clause(clause, lasting=(self._noting_renewal(text, status), duration))

    def _gives(self, name: str, scope: Scope) -> Scope:
        if name == "until":
            return scope & Scope.OWNER | Scope.BEARER | Scope.ENDING | IN_PLAY & ~Scope.DICE
        return scope | Scope.APPLIED

    def _duration(self, text: Wording) -> str:
        if self.until is None:
            return text._rounds(self.rounds)
        bearer = text.about(text.say("that hero"), side=text.side) if text.is_group else text
        bearer = bearer._as_bearer()
        condition = bearer.pronoun(bearer.part(self.until))
        if self.rounds is None:
            return text.say("until {condition}", condition=condition)
        return text.say(
            "{duration} or until {condition}",
            duration=text._rounds(self.rounds),
            condition=condition,
        )

    def _noting_renewal(self, text: Wording, words: str) -> str:
        """Where it may be applied again while it lasts, say whether it adds up (rule 9.2)."""
        outlasts_cooldown = self.rounds is None or self.rounds > COOLDOWN
        has_numbers = attrs.has(kind := type(self.status)) and attrs.fields(kind)
        if self.stacks > 1:
            words = text.say("{clause} (stacks up to {n} times)", clause=words, n=self.stacks)
        elif has_numbers and (outlasts_cooldown or text._repeats):
            words = text.say("{clause} (does not stack)", clause=words)
        return (
            words if self.dispellable else text.say("{clause} (cannot be dispelled)", clause=words)
        )

    def _describe_delay(self, text: Wording, status: When, rounds: int) -> str:
        when = text.plural("{n} round later", "{n} rounds later", rounds)
        if status.moment is Moment.ENDS and self.dispellable:
            when = text.say("{when} or if dispelled", when=when)
        effects = status._what_follows(text)
        clause = text.say(
            "{when}, {effects}", when=self._noting_renewal(text, when), effects=effects
        )
        return Clause(clause, apart=True, conditional=is_conditional(effects))

    def _describe_each_round(self, text: Wording, status: EachRound) -> str:
        when = self._noting_renewal(text, self._rounds_to_come(text))
        text = text._as_bearer()
        effects = text._but(_later=True, _repeats=text._repeats or self.rounds != 1).effects(
            status.effects
        )
        if len(status.effects) == 1 and text._predicate(effects):
            return Clause(text.say("{effects} {when}", effects=effects, when=when), apart=True)
        return text.say("{when}, {effects}", effects=effects, when=when)

    def _rounds_to_come(self, text: Wording) -> str:
        if text._later:
            if self.rounds is None:
                return text.say("at the start of every round after that")
            return text.plural(
                "at the start of the round after that",
                "at the start of each of the {n} rounds after that",
                self.rounds,
            )
        if self.rounds is None:
            return text.say("at the start of every round from now on")
        return text.plural(
            "at the start of the next round",
            "at the start of each of the next {n} rounds",
            self.rounds,
        )
