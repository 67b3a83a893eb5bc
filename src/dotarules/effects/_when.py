"""The general trigger, and the condition that ends a status at the same moments."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from .._grammar.clauses import grouped
from .._model.checks import each, instance, one_of, optional
from .._model.context import Context
from .._model.message import Message
from .._model.queries import Condition
from .._model.roles import Effect, Status, effect_list, parts
from .._model.values import Event, Slot
from ._conditions import Not
from ._fields import WHETHER
from ._flow import If
from ._hooks import _Hooked
from ._moments import MEANINGS, OWN_END, READINGS, Moment, reading_of
from ._primitives import Damage, ScaledDamage
from ._qualities import Cause, Whether
from ._quantities import Deal
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


class Party(StrEnum):
    """Whose moments a trigger hears of, as its bearer sees them. ``ALLY`` is any other ally."""

    BEARER = auto()
    ALLY = auto()
    ENEMY = auto()
    ANYONE = auto()


_BEARER, _ALLY, _ENEMY, _ANYONE = Party


@frozen
class When(_Hooked, Status):
    """A trigger: after a moment, run effects on the bearer if a condition holds for it.

    :class:`For` passes them on to the ``ACTOR`` or the ``OTHER`` party. A trigger that waits for
    its own bearer's defeat still runs, and so can pass effects on.
    """

    tag = "when"
    moment: Moment = field(validator=instance(Moment))
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))
    who: Party = field(default=Party.BEARER, validator=instance(Party))
    only_if: Whether | None = field(default=None, validator=optional(WHETHER))

    def __attrs_post_init__(self) -> None:
        impersonal = self.moment in (*OWN_END, Moment.ATTACKS_BEGIN)
        if impersonal and self.who is not Party.BEARER:
            raise ValueError(Message("who cannot be given: no hero does this"))

    def describe(self, text: Wording) -> str:
        text, actor = self._inside(text), self._actor(text)
        moment = text.say("when {moment}", moment=text.say(MEANINGS[self.moment].words, hero=actor))
        if self.moment in (Moment.DEALS_DAMAGE, Moment.TAKES_DAMAGE) and any(
            isinstance(part, Damage | ScaledDamage | Deal) for part in parts(self.effects)
        ):
            # Without rule 9.7, it would read as a loop.
            moment = text.say("{when} (other than from a trigger)", when=moment)
        if (self.moment, self.only_if) == (Moment.CASTS, Not(Cause.THIS_CARD)):
            moment = text.say("when {hero} casts another ability", hero=actor)
        elif self.only_if is Cause.THIS_CARD and self.moment is not Moment.CASTS:
            moment = text.say("{when} because of this card", when=moment)
        elif self.only_if is not None:
            bearer = text.about(text.say("that hero"), side=text.side) if text.is_group else text
            condition = grouped(bearer.part(self.only_if))
            if self.who is Party.BEARER:
                condition = bearer._predicate(condition) or condition
            moment = text.say("{first} and {last}", first=moment, last=condition)
        return text.when(moment, self.effects)

    def _inside(self, text: Wording) -> Wording:
        meaning = MEANINGS[self.moment]
        if self.who is Party.BEARER:
            text = text._with_role("actor", *text._role("bearer"))
        else:
            text = text._with_role("actor", text.say("the hero that did so"))
        if meaning.other:
            text = text._with_role("other", text.say(meaning.other))
        if meaning.that_much:
            text = text._with_role("that_much", text.say(meaning.that_much))
        return text

    def _what_follows(self, text: Wording) -> str:
        """Write its effects alone, for a sentence that says the moment in its own way."""
        effects = self.effects if self.only_if is None else (If(self.only_if, self.effects),)
        return self._inside(text._as_bearer()).effects(effects)

    def _actor(self, text: Wording) -> str:
        own_side = text.side == "ally" and not text.is_group
        match self.who:
            case Party.ALLY:
                return (
                    text.say("another ally") if own_side else text.say("another hero on its side")
                )
            case Party.ENEMY:
                return text.say("an enemy") if own_side else text.say("one of its enemies")
            case Party.ANYONE:
                return text.say("any hero")
        return text.hero

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return tuple([reading.event for reading in MEANINGS[self.moment].readings])

    def _bearer_is(self) -> list[tuple[type[Event], str]]:
        readings = MEANINGS[self.moment].readings if self.who is Party.BEARER else ()
        return [(reading.event, reading.actor) for reading in readings if reading.actor]

    def _matches(self, event: Any, bearer: Slot) -> bool:
        reading = reading_of(self.moment, event)
        if reading is None or reading.actor is None:
            return reading is not None
        actor = getattr(event, reading.actor)
        if actor is None:
            return False
        party = _BEARER if actor is bearer else _ALLY if actor.player == bearer.player else _ENEMY
        return self.who is party or self.who is _ANYONE

    def _react(self, ctx: Context, event: Any, bearer: Slot) -> None:
        if self.moment in OWN_END and not ctx._is_own(event.status):
            return
        ctx._occasion = READINGS[self.moment][type(event)].occasion(event, bearer)
        if self.only_if is None or ctx.holds(self.only_if, bearer):
            ctx.run(self.effects, bearer)

    def _outlives_bearer(self) -> bool:
        return self.moment is Moment.IS_DEFEATED and self.who in (Party.BEARER, Party.ANYONE)

    def _needs(self) -> Scope:
        return Scope.APPLIED if self.moment in OWN_END else Scope.NOTHING

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope | Scope.ACTOR | MEANINGS[self.moment].scope


@frozen
class It(_Scoped, Condition):
    """The bearer has just had a moment. It goes in the ``until`` of :class:`Apply`.

    Unlike a trigger, it also hears of the damage that triggers deal.
    """

    tag = "it"
    moment: Moment = field(
        validator=[
            instance(Moment),
            one_of(
                *[
                    x
                    for x in Moment
                    if x not in (*OWN_END, Moment.ATTACKS_BEGIN, Moment.IS_DEFEATED)
                ]
            ),
        ]
    )

    def holds(self, ctx: Context, hero: Slot) -> bool:
        for event in ctx._recent():
            reading = reading_of(self.moment, event)
            if reading and reading.actor and getattr(event, reading.actor) is hero:
                return True
        return False

    def describe(self, text: Wording) -> str:
        return text.say(MEANINGS[self.moment].words)

    def _needs(self) -> Scope:
        return Scope.ENDING
