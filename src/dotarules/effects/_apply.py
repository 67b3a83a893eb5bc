"""Putting a status on a hero, and saying how long it lasts."""

from typing import Annotated

import attrs
from attrs import frozen

from .._model.checks import Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.limits import MAX_ROUNDS, MAX_STACKS
from .._model.values import Slot
from .._model.wording import Clause, Wording
from .._model.words import Amount, Effect, HowMuch, Scope, Status
from ._changes import While
from ._conditions import Whether
from ._keywords import X
from ._statuses import Aura, CheatDeath, EachRound, Shield, unfolded
from ._triggers import OWN_END, Moment, Postpone, When, what_follows


@frozen
class Apply(Effect):
    """Put a status on a hero for some rounds (rule 9.1), or for good with ``rounds=None``.

    If ``rounds`` is an amount that comes to 0, nothing is applied.

    Attributes:
        until: It ends early, at the first checkpoint at which this holds for its bearer.
        stacks: How many times it can count. Applying it again adds a stack, and renews them all.
        dispellable: Whether :class:`Dispel` can end it.
    """

    status: Status
    rounds: Annotated[int, Limit(1, MAX_ROUNDS)] | Amount | None = 1
    until: Whether | None = None
    stacks: Annotated[int, Limit(1, MAX_STACKS)] = 1
    dispellable: bool = True

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        status = self.status
        parts = [status] if isinstance(status, While) else unfolded(status)
        if self.stacks > 1 and any(
            isinstance(x, Aura | CheatDeath | Shield | Postpone) for x in parts
        ):
            raise ValueError(N_("a shield, a rescue, an aura or a postponement cannot stack"))
        numbers = [getattr(status, name) for name in status.read_when_applied]
        if self.stacks > 1 and any(isinstance(x, Amount) and x != X() for x in numbers):
            raise ValueError(N_("a status cannot stack if its number is an amount"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        rounds = self.rounds
        if rounds is not None and type(rounds) is not int:
            rounds = min(ctx.measure(rounds, hero), MAX_ROUNDS)
        if rounds != 0:
            ctx.apply(hero, self.status, rounds, self.until, self.stacks, self.dispellable)

    def scope_given(self, field: str, scope: Scope) -> Scope:
        if field == "until":
            return scope & Scope.OWNER | Scope.BEARER | Scope.ENDING | Scope.STATS
        return super().scope_given(field, scope)

    def describe(self, text: Wording) -> str:
        status = self.status
        if self.until is None and isinstance(status, EachRound):
            return self._describe_each_round(text, status)
        ends = [Moment.RUNS_OUT] if self.until else OWN_END
        if self.rounds and isinstance(status, When) and status.moment in ends:
            return self._describe_delay(text, status, self.rounds)
        when = status.expanded()
        if self.until and isinstance(when, When) and when.runs_once(self.until):
            return self._describe_next_time(text)
        clause = text.status(status)
        duration = self._duration(text, bool(text.is_group or text.predicate(clause)))
        if not (text.is_group or text.is_named_in(clause)):
            alive = text.say("while {hero} lives")
            duration = f"{duration} {alive}" if self.rounds or self.until else alive
        if not text.predicate(clause):
            return text.lasting(clause, self._with_notes(text, duration))
        whole = self._with_notes(text, text.lasting(clause, duration))
        *form, named = Clause.of(clause).naming
        noted = Clause(
            self._with_notes(text, clause), naming=(*form, self._with_notes(text, named))
        )
        return Clause(whole, lasting=(noted, duration), open_ended=self.until is not None)

    def _duration(self, text: Wording, as_it: bool) -> str:
        if self.until is None:
            return text.rounds(self.rounds)
        bearer = text.one().as_bearer()
        condition = bearer.part(self.until)
        condition = bearer.pronoun(condition) if as_it else condition
        if self.rounds is None:
            return text.say("until {condition}", condition=condition)
        duration = text.rounds(self.rounds)
        return text.say("{duration} or until {condition}", duration=duration, condition=condition)

    def _with_notes(self, text: Wording, words: str, may_recur: bool = False) -> str:
        """Where it is likely to be applied again while it lasts, say whether it adds up (9.2)."""
        has_numbers = attrs.has(kind := type(self.status)) and attrs.fields(kind)
        is_for_good = self.rounds is None and self.until is None
        is_renewed = may_recur or is_for_good or (text.repeats and self.rounds != 1)
        notes = []
        if self.stacks > 1:
            notes.append(text.say("stacks up to {n} times", n=self.stacks))
        elif has_numbers and is_renewed:
            notes.append(text.say("does not stack"))
        if not self.dispellable:
            notes.append(text.say("cannot be dispelled"))
        if not notes:
            return words
        return text.say("{clause} ({notes})", clause=words, notes="; ".join(notes))

    def _describe_next_time(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        moment, effects = Clause.of(text.status(self.status)).trigger
        moment = moment.removeprefix(text.say("when {moment}", moment=""))
        moment = self._with_notes(text, text.say("the next time {moment}", moment=moment))
        clause = text.say("{when}, {effects}", when=moment, effects=effects)
        return clause if self.rounds is None else text.lasting(clause, text.rounds(self.rounds))

    def _describe_delay(self, text: Wording, status: When, rounds: HowMuch) -> str:
        when = text.plural("{n} round later", "{n} rounds later", rounds)
        if status.moment is Moment.ENDS and self.dispellable:
            when = text.say("{when} or if dispelled", when=when)
        # A second one would seem to promise its effects twice, and only puts the first off. A team
        # may have an item or a rune twice, but an ability has to cool down first.
        is_brief = isinstance(rounds, int) and rounds < text.house_rules.cooldown
        may_recur = text.repeats or not (is_brief and "/" in str(text.card))
        when = self._with_notes(text, when, may_recur)
        effects = _naming_bearer(text, what_follows(text, status))
        if self.until is not None:
            bearer = text.one().as_bearer()
            when = text.say(
                "{when}, unless {condition} first", when=when, condition=bearer.part(self.until)
            )
        clause = text.say("{when}, {effects}", when=when, effects=effects)
        return Clause(clause, apart=True, conditional=Clause.of(effects).conditional)

    def _describe_each_round(self, text: Wording, status: EachRound) -> str:
        when = self._with_notes(text, self._rounds_to_come(text))
        later = text.as_bearer().but(later=True, repeats=text.repeats or self.rounds != 1)
        effects = _naming_bearer(text, later.effects(status.effects))
        if len(status.effects) == 1 and text.predicate(effects):
            return Clause(text.say("{effects} {when}", effects=effects, when=when), apart=True)
        return text.say("{when}, {effects}", effects=effects, when=when)

    def _rounds_to_come(self, text: Wording) -> str:
        if self.rounds is None and text.later:
            return text.say("at the start of every round after that")
        if self.rounds is None:
            return text.say("at the start of every round from now on")
        if text.later:
            return text.plural(
                "at the start of the round after that",
                "at the start of each of the {n} rounds after that",
                self.rounds,
            )
        return text.plural(
            "at the start of the next round",
            "at the start of each of the next {n} rounds",
            self.rounds,
        )


def _naming_bearer(text: Wording, clause: str) -> str:
    """A status ends with its bearer, so its text names that hero even if its effects do not."""
    if text.is_group or text.is_named_in(clause):
        return clause
    return Clause(text.say("if {hero} still stands, {effects}", effects=clause), conditional=True)
