"""The general trigger, the moments that it can wait for, and the condition that shares them."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Annotated, Any, Final, NamedTuple, TypeAlias

from attrs import field, frozen

from .._model import events as ev
from .._model.checks import Limit
from .._model.context import Context, Occasion
from .._model.errors import N_
from .._model.values import Event, Phase, Slot
from .._model.wording import Wording
from .._model.words import Change, Condition, Effect, Scope, Stat, Trigger, effect_list
from ._cards import CoolDown
from ._conditions import Cause, Not, Ready, Whether
from ._flow import If, SomeEffects


class Moment(StrEnum):
    """Something that happens to a hero, or that it does.

    ``HITS`` is an attack that is not evaded, even for no damage. ``ACTS`` is an attack, a cast or
    the use of an item. ``IS_CHOSEN`` is by an enemy's ability. ``ENDS`` and ``RUNS_OUT`` are about
    the status itself: the first is any end but its bearer's defeat, and the second only the end
    of its rounds.
    """

    ATTACKS = auto()
    IS_ATTACKED = auto()
    HITS = auto()
    EVADES = auto()
    DEALS_DAMAGE = auto()
    TAKES_DAMAGE = auto()
    HEALS = auto()
    CASTS = auto()
    IS_CHOSEN = auto()
    USES_ITEM = auto()
    ACTS = auto()
    LEARNS = auto()
    KILLS = auto()
    CHEATS_DEATH = auto()
    IS_DEFEATED = auto()
    ATTACKS_BEGIN = auto()
    ENDS = auto()
    RUNS_OUT = auto()


class Party(StrEnum):
    """Whose moments a trigger hears of, as its bearer sees them. ``ALLY`` is any other ally."""

    BEARER = auto()
    ALLY = auto()
    ENEMY = auto()
    ANYONE = auto()


#: For each class of event: its fields for the hero, and for the other party.
_Events: TypeAlias = Mapping[type[Event], tuple[str | None, str | None]]


class _Meaning(NamedTuple):
    words: str
    events: _Events
    scope: Scope = Scope.NOTHING
    #: The words for the other party.
    other: str = ""
    #: Which of those events count, if not all do.
    counts: Callable[[Any], object] | None = None


def _hostile(one: Slot | None, other: Slot) -> bool:
    return one is not None and one.player != other.player


_ATTACKS: Final[_Events] = {ev.Attacked: ("by", "hero")}
_CASTS: Final[_Events] = {ev.AbilityCast: ("hero", "target")}
_USES: Final[_Events] = {ev.ItemUsed: ("hero", "target")}
_BY_A_CARD: Final = Scope.OTHER | Scope.CAUSE
_HIT: Final = _BY_A_CARD | Scope.THAT_MUCH | Scope.DAMAGE
_VICTIM, _ATTACKER, _TARGET = N_("the victim"), N_("the attacker"), N_("its target")
_MEANINGS: Final = {
    Moment.ATTACKS: _Meaning(N_("{hero} attacks"), _ATTACKS, _BY_A_CARD, _VICTIM),
    Moment.IS_ATTACKED: _Meaning(
        N_("{hero} is attacked"), {ev.Attacked: ("hero", "by")}, _BY_A_CARD, _ATTACKER
    ),
    Moment.HITS: _Meaning(
        N_("{hero} hits with an attack"),
        {ev.Damaged: ("by", "hero")},
        _BY_A_CARD | Scope.THAT_MUCH,
        _VICTIM,
        lambda event: event.source is None,
    ),
    Moment.EVADES: _Meaning(
        N_("{hero} evades an attack"),
        {ev.Evaded: ("hero", "by")},
        Scope.OTHER,
        _ATTACKER,
        lambda event: event.hit_source is None,
    ),
    Moment.DEALS_DAMAGE: _Meaning(
        N_("{hero} deals damage"),
        {ev.Damaged: ("by", "hero")},
        _HIT,
        _VICTIM,
        lambda event: event.amount,
    ),
    Moment.TAKES_DAMAGE: _Meaning(
        N_("{hero} takes damage"),
        {ev.Damaged: ("hero", "by")},
        _HIT,
        N_("the hero that dealt it"),
        lambda event: event.amount,
    ),
    Moment.HEALS: _Meaning(
        N_("{hero} heals"),
        {ev.Healed: ("hero", None)},
        Scope.THAT_MUCH | Scope.CAUSE,
        counts=lambda event: event.amount,
    ),
    Moment.CASTS: _Meaning(N_("{hero} casts an ability"), _CASTS, _BY_A_CARD | Scope.CAST, _TARGET),
    Moment.IS_CHOSEN: _Meaning(
        N_("{hero} is chosen by an opposing ability"),
        {ev.AbilityCast: ("target", "hero")},
        _BY_A_CARD | Scope.CAST,
        N_("the caster"),
        lambda event: _hostile(event.target, event.hero),
    ),
    Moment.USES_ITEM: _Meaning(N_("{hero} uses an item"), _USES, _BY_A_CARD, _TARGET),
    Moment.ACTS: _Meaning(
        N_("{hero} attacks, casts or uses an item"),
        {**_ATTACKS, **_CASTS, **_USES},
        _BY_A_CARD,
        _TARGET,
    ),
    Moment.LEARNS: _Meaning(
        N_("{hero} learns an ability"), {ev.AbilityLearned: ("hero", None)}, Scope.CAUSE
    ),
    Moment.KILLS: _Meaning(
        N_("{hero} defeats an opposing hero"),
        {ev.Defeated: ("by", "hero")},
        _BY_A_CARD,
        _VICTIM,
        lambda event: _hostile(event.by, event.hero),
    ),
    Moment.CHEATS_DEATH: _Meaning(
        N_("{hero} cheats death"), {ev.Rescued: ("hero", None)}, Scope.CAUSE
    ),
    Moment.IS_DEFEATED: _Meaning(
        N_("{hero} is defeated"),
        {ev.Defeated: ("hero", "by")},
        _BY_A_CARD,
        N_("the hero that defeated it"),
    ),
    Moment.ATTACKS_BEGIN: _Meaning(
        N_("the Attacks step begins"),
        {ev.PhaseStarted: (None, None)},
        counts=lambda event: event.phase is Phase.ATTACKS,
    ),
    Moment.ENDS: _Meaning(N_("this status ends"), {ev.StatusEnded: ("hero", None)}),
    Moment.RUNS_OUT: _Meaning(
        N_("this status runs out"),
        {ev.StatusEnded: ("hero", None)},
        counts=lambda event: event.source is None,
    ),
}
_ACTORS: Final = {
    **dict.fromkeys([Moment.ATTACKS, Moment.HITS], _ATTACKER),
    **dict.fromkeys([Moment.IS_ATTACKED, Moment.TAKES_DAMAGE], _VICTIM),
    Moment.CASTS: N_("the caster"),
}
OWN_END: Final = (Moment.ENDS, Moment.RUNS_OUT)
_IMPERSONAL: Final = (*OWN_END, Moment.ATTACKS_BEGIN)
#: The field that names the card behind an event, where it is not ``source``. Even an extra attack
#: has none.
_SOURCES: Final[dict[type, str]] = {
    ev.AbilityCast: "ability",
    ev.AbilityLearned: "ability",
    ev.ItemUsed: "item",
    ev.Evaded: "hit_source",
    ev.Attacked: "",
}
#: For a bearer on the card's own side, and for any other.
_PARTIES: Final = {
    Party.ALLY: (N_("another ally"), N_("another hero on its side")),
    Party.ENEMY: (N_("an enemy"), N_("one of its enemies")),
    Party.ANYONE: (N_("any hero"), N_("any hero")),
}


def _actor(moment: Moment, event: Event, bearer: Slot) -> Slot | None:
    """Give the hero that has a moment in an event, if the event is such a moment."""
    meaning = _MEANINGS[moment]
    if type(event) not in meaning.events or (meaning.counts and not meaning.counts(event)):
        return None
    name = meaning.events[type(event)][0]
    return getattr(event, name) if name else bearer


def _occasion(moment: Moment, event: Any, bearer: Slot, attack_from: str | None) -> Occasion:
    actor, other = _MEANINGS[moment].events[type(event)]
    return Occasion(
        None,
        getattr(event, actor) if actor else bearer,
        getattr(event, other) if other else None,
        getattr(event, "amount", 0),
        getattr(event, _SOURCES.get(type(event), "source"), None),
        getattr(event, "kind", None),
        attack_from,
    )


@frozen
class When(Trigger[Any]):
    """A trigger: after a moment, run effects on the bearer if a condition holds for it.

    :class:`To` passes them on to the ``ACTOR`` or the ``OTHER`` party. A trigger that waits for
    its own bearer's defeat still runs, and so can pass effects on.
    """

    moment: Moment
    effects: SomeEffects = field(converter=effect_list)
    who: Party = Party.BEARER
    only_if: Whether | None = None

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.moment in _IMPERSONAL and self.who is not Party.BEARER:
            raise ValueError(N_("who cannot be given: no hero does this"))

    def events_awaited(self) -> Mapping[type[Event], str | None]:
        events = _MEANINGS[self.moment].events
        return {kind: events[kind][0] if self.who is Party.BEARER else None for kind in events}

    def matches(self, event: Any, bearer: Slot) -> bool:
        if (actor := _actor(self.moment, event, bearer)) is None:
            return False
        side = "ally" if actor.player == bearer.player else "enemy"
        return self.who in ("bearer" if actor is bearer else side, "anyone")

    def react(self, ctx: Context, event: Any, bearer: Slot) -> None:
        if self.moment in OWN_END and event.status is not ctx.record:
            return
        ctx.occasion = _occasion(self.moment, event, bearer, ctx.occasion.attack_from)
        if self.only_if is None or ctx.holds(self.only_if, bearer):
            ctx.run(self.effects, bearer)

    def runs_once(self, until: Condition) -> bool:
        if self.who is not Party.BEARER or "damage" in self.moment:
            return False  # Its until would also hear of a trigger's damage (rule 9.7).
        return (
            isinstance(until, It)
            and until.moment is self.moment
            and not (self.only_if or until.only_if)
        )

    def outlives_bearer(self) -> bool:
        return self.moment is Moment.IS_DEFEATED and self.who in (Party.BEARER, Party.ANYONE)

    def scope_needed(self) -> Scope:
        return Scope.APPLIED if self.moment in OWN_END else Scope.NOTHING

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope | Scope.ACTOR | _MEANINGS[self.moment].scope

    def describe(self, text: Wording) -> str:
        actor = text.hero
        if self.who is not Party.BEARER:
            is_not_ours = text.side != "ally" or text.is_group
            actor = text.say(_PARTIES[self.who][is_not_ours])
        text = inside(text, self)
        moment = text.say(
            "when {moment}", moment=text.say(_MEANINGS[self.moment].words, hero=actor)
        )
        if self.moment in (Moment.DEALS_DAMAGE, Moment.TAKES_DAMAGE):  # Rule 9.7.
            moment = text.say("{when} (other than from a trigger)", when=moment)
        if effects := self._without_cooldown(text):
            pace = text.plural("once a round", "once every {n} rounds", text.house_rules.cooldown)
            moment = text.say("{clause} ({notes})", clause=moment, notes=pace)
        elif (self.moment, self.only_if) == (Moment.CASTS, Not(Cause.THIS_CARD)):
            moment = text.say("when {hero} casts another ability", hero=actor)
        elif self.only_if is not None:
            moment = _provided(text, self.moment, moment, self.only_if, self.who is Party.BEARER)
        return text.but(repeats=self.moment not in OWN_END).when(moment, effects or self.effects)

    def _without_cooldown(self, text: Wording) -> list[Effect]:
        """If it waits for its own card's cooldown and starts it, give its other effects."""
        if not isinstance(self.only_if, Ready) or text.hero != text.owner:
            return []
        own, card = self.only_if.card, getattr(self.only_if.card, "card", None)
        is_shared = getattr(card, "uses", None) or getattr(card, "active", None)
        is_paced = own == text.card and not is_shared and CoolDown(own) in self.effects
        return [effect for effect in self.effects if is_paced and effect != CoolDown(own)]


def _provided(text: Wording, moment: Moment, words: str, condition: Condition, own: bool) -> str:
    """Add a condition to the words for a moment, which may be the bearer's ``own``."""
    if condition is Cause.THIS_CARD and moment is not Moment.CASTS:
        return text.say("{when} because of this card", when=words)
    clause = text.grouped(text.one().part(condition))
    last = (own and text.one().predicate(clause)) or clause
    return text.say("{first} and {last}", first=words, last=last)


def inside(text: Wording, trigger: "When | It") -> Wording:
    """Give the wording of a trigger's effects, which names the parties to its moment."""
    meaning = _MEANINGS[trigger.moment]
    if getattr(trigger, "who", Party.BEARER) is Party.BEARER:
        text = text.with_role("actor", text.role("bearer"), text.side)
    else:
        actor = _ACTORS.get(trigger.moment, N_("the hero that did so"))
        text = text.with_role("actor", text.say(actor))
    if meaning.other:
        text = text.with_role("other", text.say(meaning.other))
    that_much = N_("that healing") if trigger.moment is Moment.HEALS else N_("that damage")
    return text.with_role("that_much", text.say(that_much))


def what_follows(text: Wording, trigger: When) -> str:
    """Write a trigger's effects alone, for a sentence that says the moment in its own way."""
    effects = trigger.effects if trigger.only_if is None else [If(trigger.only_if, trigger.effects)]
    return inside(text.as_bearer(), trigger).effects(effects)


@frozen
class It(Condition):
    """The bearer has just had a moment, of which ``only_if`` holds. It goes in an ``until``.

    Unlike a trigger, it also hears of the damage that triggers deal. A stance lasts until
    ``It(Moment.ACTS, Cause.THIS_CARD)``.
    """

    moment: Annotated[
        Moment, Limit(choices=tuple(x for x in Moment if x not in (*_IMPERSONAL, "is_defeated")))
    ]
    only_if: Whether | None = None

    def holds(self, ctx: Context, hero: Slot) -> bool:
        for event in ctx.recent_events():
            if _actor(self.moment, event, hero) is hero:
                ctx.occasion = _occasion(self.moment, event, hero, None)
                if self.only_if is None or ctx.holds(self.only_if, hero):
                    return True
        return False

    def describe(self, text: Wording) -> str:
        is_a_use = self.moment in (Moment.ACTS, Moment.CASTS, Moment.USES_ITEM)
        if is_a_use and self.only_if is Cause.THIS_CARD:
            return text.say("{hero} uses this card again")
        words = text.say(_MEANINGS[self.moment].words)
        if self.only_if is None:
            return words
        return _provided(inside(text, self), self.moment, words, self.only_if, True)

    def scope_needed(self) -> Scope:
        return Scope.ENDING

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope & ~Scope.ENDING | _MEANINGS[self.moment].scope


@frozen
class Postpone(Trigger[ev.StatusEnded]):
    """The bearer's damage and healing wait. When this ends, it gains or loses the difference.

    They are counted after every other change to them (rule 9.17).
    """

    def events_awaited(self) -> Mapping[type[Event], str | None]:
        return {ev.StatusEnded: "hero"}

    def stats_changed(self) -> Mapping[Stat, Change]:
        return {Stat.DAMAGE_TAKEN: Change.POSTPONE, Stat.HEALING: Change.POSTPONE}

    def change_by(self, ctx: Context, stat: Stat, amount: int) -> int:
        ctx.tally += amount if stat is Stat.HEALING else -amount
        return amount

    def react(self, ctx: Context, event: ev.StatusEnded, bearer: Slot) -> None:
        if event.status is ctx.record:
            ctx.gain(bearer, Stat.LIFE, ctx.tally)

    def describe(self, text: Wording) -> str:
        clause = text.say("{hero}'s damage and healing wait, and are settled when this ends")
        if text.tally:
            return text.say("{clause} ({n} life so far)", clause=clause, n=format(text.tally, "+"))
        return clause

    def scope_needed(self) -> Scope:
        return Scope.APPLIED
