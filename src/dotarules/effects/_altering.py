"""Statuses that change a number: damage, healing, a cost or a stat."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final

from attrs import field, frozen

from .._grammar.clauses import Clause
from .._grammar.terms import N_
from .._model.checks import each, instance, optional
from .._model.context import Context
from .._model.message import Message
from .._model.roles import Effect, Status, effect_list
from .._model.values import Event, Flow, Slot
from ._amounts import Cap, Percent, ThatMuch
from ._fields import HOW_MUCH, WHETHER
from ._hooks import _Hooked
from ._measures import HowMuch, noun
from ._qualities import Cause, Whether
from ._quantities import Gain, Restore
from ._scope import IN_PLAY, Scope

if TYPE_CHECKING:
    from .._grammar.wording import Wording

_DAMAGE: Final = (Flow.DAMAGE_DEALT, Flow.DAMAGE_TAKEN)
#: These are read again and again, so reading them must change nothing.
_STANDING: Final = (Flow.COST, Flow.ATTACK, Flow.DEFENSE, Flow.MAGIC_ATTACK, Flow.MAGIC_DEFENSE)

#: The clause, the thing that changes, and the words for its amount before the change.
_WORDS: Final = {
    Flow.DAMAGE_DEALT: (N_("{hero} deals {change}"), N_("damage"), N_("that damage")),
    Flow.DAMAGE_TAKEN: (N_("{hero} takes {change}"), N_("damage"), N_("that damage")),
    Flow.HEALING: (N_("{hero} receives {change}"), N_("healing"), N_("that healing")),
    Flow.COST: (N_("{hero} pays {change} to cast"), N_("mana"), N_("the cost")),
    Flow.ATTACK: (N_("{hero} has {change}"), N_("attack"), ""),
    Flow.DEFENSE: (N_("{hero} has {change}"), N_("defense"), ""),
    Flow.MAGIC_ATTACK: (N_("{hero} has {change}"), N_("magic attack"), ""),
    Flow.MAGIC_DEFENSE: (N_("{hero} has {change}"), N_("magic defense"), ""),
}


@frozen
class _Alter(_Hooked, Status):
    what: Flow = field(validator=instance(Flow))
    by: HowMuch = field(default=ThatMuch(), validator=HOW_MUCH)
    only_if: Whether | None = field(default=None, validator=optional(WHETHER))
    then: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    _sign: ClassVar[int]
    #: For a number or a percentage, for any other amount, and for the change afterwards.
    _words: ClassVar[tuple[str, str, str]]

    def __attrs_post_init__(self) -> None:
        if self.then and self.what in _STANDING:
            raise ValueError(Message("then can follow only a change to damage or healing"))

    def describe(self, text: Wording) -> str:
        template, what, that_much = _WORDS[self.what]
        condition = self.only_if
        if self.what in _DAMAGE and isinstance(condition, Cause):
            what, condition = condition._damage(text), None
        else:
            what = text.say(what)
        if self.what in _DAMAGE:
            dealt = self.what is Flow.DAMAGE_DEALT
            other = text.say("the victim") if dealt else text.say("the hero that dealt it")
            text = text._with_role("other", other)
        if that_much:
            text = text._with_role("that_much", text.say(that_much))
        if condition is None and (exchange := self._exchange(text, what)):
            return exchange
        clause = text.say(template, change=self._how(text._but(_named=True), self.by, what))
        if condition is not None:
            words = text.pronoun(text.part(condition))
            clause = Clause(
                text.say("{clause} if {condition}", clause=clause, condition=words),
                conditional=True,
            )
        return followed(text._with_role("that_much", text.say(self._words[2])), clause, self.then)

    def _exchange(self, text: Wording, what: str) -> str | None:
        """Say it in one breath if all of something becomes as much of something else."""
        if self.what is Flow.DAMAGE_DEALT:
            return None
        match self._sign, self.by, self.then:
            case -1, ThatMuch(), (Gain(what=stat, amount=ThatMuch()),):
                return text.say(
                    "{hero} gains {something} in place of {what}",
                    something=noun(text, stat),
                    what=what,
                )
            case -1, ThatMuch(), (Restore(amount=ThatMuch()),) if self.what is Flow.DAMAGE_TAKEN:
                return text.say("{hero} is healed by {what} instead of hurt", what=what)
        return None

    def _how(self, text: Wording, by: HowMuch, what: str) -> str:
        match by:
            case Cap(amount=ThatMuch() | Percent(of=ThatMuch())):
                change = self._how(
                    text, Percent(100, by.amount) if by.amount == ThatMuch() else by.amount, what
                )
                return text.say(
                    "{change} (by at most {most})", change=change, most=text.amount(by.at)
                )
            case ThatMuch() if self._sign < 0:
                return text.say("no {what}", what=what)
            case ThatMuch():
                return text.say("double {what}", what=what)
            case Percent(of=ThatMuch()):
                share = text.say("{percent}", percent=text.percent(by.percent))
                return text.say(self._words[0], n=share, what=what)
            case int():
                return text.say(self._words[0], n=by, what=what)
        return text.say(self._words[1], what=what, amount=text.amount(by))

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("live",) if self.what in _STANDING and self.what is not Flow.COST else (self.what,)

    def _change(self, ctx: Context, bearer: Slot) -> int:
        if self.only_if is not None and not ctx.holds(self.only_if, bearer):
            return 0
        return self._sign * ctx.measure(self.by, bearer)

    def _stat(self) -> str:
        return self.what._value_

    def _follow_up(self, ctx: Context, bearer: Slot) -> None:
        ctx.run(self.then, bearer)

    def _gives(self, name: str, scope: Scope) -> Scope:
        if self.what in _DAMAGE:
            return scope | Scope.THAT_MUCH | Scope.CAUSE | Scope.OTHER | Scope.DAMAGE
        if self.what is Flow.HEALING:
            return scope | Scope.THAT_MUCH | Scope.CAUSE
        return scope & ~IN_PLAY | (Scope.THAT_MUCH if self.what is Flow.COST else Scope.NOTHING)


def followed(text: Wording, clause: str, effects: Sequence[Effect]) -> str:
    """Add to a status's clause what it goes on to do each time."""
    if not effects:
        return clause
    one = text.about(text.say("that hero"), side=text.side) if text.is_group else text
    then = one.pronoun(one.effects(effects))
    return Clause(
        text.say("{clause}; each time, {effects}", clause=clause, effects=then), apart=True
    )


@frozen
class More(_Alter):
    """Raise one of the bearer's numbers ``by`` an amount, if a condition holds.

    In ``by``, :class:`ThatMuch` is the damage, healing or cost so far, so the default doubles it.
    ``then`` runs on the bearer straight after a change, and there it is the size of the change.
    """

    tag = "more"
    _sign = 1
    _words = (N_("{n} more {what}"), N_("extra {what} equal to {amount}"), N_("the extra amount"))


@frozen
class Less(_Alter):
    """Lower one of the bearer's numbers, as :class:`More` raises it. By default it becomes 0."""

    tag = "less"
    _sign = -1
    _words = (N_("{n} less {what}"), N_("{what} reduced by {amount}"), N_("the amount prevented"))
