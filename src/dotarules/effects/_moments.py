"""The moments that a trigger can wait for, or that a status can last until."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any, Final, NamedTuple

from attrs import frozen

from .._grammar.terms import N_
from .._model import events as ev
from .._model.occasions import Occasion
from .._model.values import Event, Phase, Slot
from ._scope import Scope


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


#: The field that names the card behind an event, where it is not ``source``.
_SOURCES: Final = {
    ev.AbilityCast: "ability",
    ev.AbilityLearned: "ability",
    ev.ItemUsed: "item",
    ev.Evaded: "hit_source",
}


def _always(event: Any) -> bool:
    return True


@frozen
class Reading:
    """How an event of one class is a moment: its fields for the hero and for the other party."""

    event: type[Event]
    actor: str | None
    other: str | None = None
    counts: Callable[[Any], bool] = _always

    def occasion(self, event: Any, bearer: Slot) -> Occasion:
        actor = getattr(event, self.actor) if self.actor else bearer
        other = getattr(event, self.other) if self.other else None
        source = getattr(event, _SOURCES.get(self.event, "source"), None)
        if self.event is ev.Attacked:
            source = None  # Even an extra attack is an attack, whichever card gave it.
        amount, kind = getattr(event, "amount", 0), getattr(event, "kind", None)
        return Occasion(None, actor, other, amount, source, kind)


class Meaning(NamedTuple):
    words: str
    readings: tuple[Reading, ...]
    scope: Scope = Scope.NOTHING
    #: The words for the other party, and for the amount.
    other: str = ""
    that_much: str = ""


def _hurts(event: Any) -> bool:
    return bool(event.amount)


_ATTACKS: Final = Reading(ev.Attacked, "by", "hero")
_CASTS: Final = Reading(ev.AbilityCast, "hero", "target")
_USES: Final = Reading(ev.ItemUsed, "hero", "target")
_HIT: Final = Scope.OTHER | Scope.THAT_MUCH | Scope.CAUSE | Scope.DAMAGE
_CAST: Final = Scope.OTHER | Scope.CAUSE | Scope.CAST
_VICTIM: Final = N_("the victim")
_TARGET: Final = N_("its target")
_DAMAGE: Final = N_("that damage")

MEANINGS: Final = {
    Moment.ATTACKS: Meaning(N_("{hero} attacks"), (_ATTACKS,), Scope.OTHER, _VICTIM),
    Moment.IS_ATTACKED: Meaning(
        N_("{hero} is attacked"),
        (Reading(ev.Attacked, "hero", "by"),),
        Scope.OTHER,
        N_("the attacker"),
    ),
    Moment.HITS: Meaning(
        N_("{hero} hits with an attack"),
        (Reading(ev.Damaged, "by", "hero", lambda event: event.source is None),),
        Scope.OTHER | Scope.THAT_MUCH,
        _VICTIM,
        _DAMAGE,
    ),
    Moment.EVADES: Meaning(
        N_("{hero} evades an attack"),
        (Reading(ev.Evaded, "hero", "by", lambda event: event.hit_source is None),),
        Scope.OTHER,
        N_("the attacker"),
    ),
    Moment.DEALS_DAMAGE: Meaning(
        N_("{hero} deals damage"),
        (Reading(ev.Damaged, "by", "hero", _hurts),),
        _HIT,
        _VICTIM,
        _DAMAGE,
    ),
    Moment.TAKES_DAMAGE: Meaning(
        N_("{hero} takes damage"),
        (Reading(ev.Damaged, "hero", "by", _hurts),),
        _HIT,
        N_("the hero that dealt it"),
        _DAMAGE,
    ),
    Moment.HEALS: Meaning(
        N_("{hero} heals"),
        (Reading(ev.Healed, "hero", None, _hurts),),
        Scope.THAT_MUCH | Scope.CAUSE,
        that_much=N_("that healing"),
    ),
    Moment.CASTS: Meaning(N_("{hero} casts an ability"), (_CASTS,), _CAST, _TARGET),
    Moment.IS_CHOSEN: Meaning(
        N_("{hero} is chosen by an opposing ability"),
        (
            Reading(
                ev.AbilityCast,
                "target",
                "hero",
                lambda event: event.target is not None and event.target.player != event.hero.player,
            ),
        ),
        _CAST,
        N_("the caster"),
    ),
    Moment.USES_ITEM: Meaning(
        N_("{hero} uses an item"), (_USES,), Scope.OTHER | Scope.CAUSE, _TARGET
    ),
    Moment.ACTS: Meaning(
        N_("{hero} attacks, casts or uses an item"),
        (_ATTACKS, _CASTS, _USES),
        Scope.OTHER | Scope.CAUSE,
        _TARGET,
    ),
    Moment.LEARNS: Meaning(
        N_("{hero} learns an ability"), (Reading(ev.AbilityLearned, "hero"),), Scope.CAUSE
    ),
    Moment.KILLS: Meaning(
        N_("{hero} defeats an opposing hero"),
        (
            Reading(
                ev.Defeated,
                "by",
                "hero",
                lambda event: event.by is not None and event.by.player != event.hero.player,
            ),
        ),
        Scope.OTHER | Scope.CAUSE,
        _VICTIM,
    ),
    Moment.CHEATS_DEATH: Meaning(
        N_("{hero} cheats death"), (Reading(ev.Rescued, "hero"),), Scope.CAUSE
    ),
    Moment.IS_DEFEATED: Meaning(
        N_("{hero} is defeated"),
        (Reading(ev.Defeated, "hero", "by"),),
        Scope.OTHER | Scope.CAUSE,
        N_("the hero that defeated it"),
    ),
    Moment.ATTACKS_BEGIN: Meaning(
        N_("the Attacks step begins"),
        (Reading(ev.PhaseStarted, None, None, lambda event: event.phase is Phase.ATTACKS),),
    ),
    Moment.ENDS: Meaning(N_("this status ends"), (Reading(ev.StatusEnded, "hero"),)),
    Moment.RUNS_OUT: Meaning(
        N_("this status runs out"),
        (Reading(ev.StatusEnded, "hero", None, lambda event: event.source is None),),
    ),
}
OWN_END: Final = (Moment.ENDS, Moment.RUNS_OUT)
READINGS: Final = {
    moment: {reading.event: reading for reading in meaning.readings}
    for moment, meaning in MEANINGS.items()
}


def reading_of(moment: Moment, event: Event) -> Reading | None:
    """Tell how an event is such a moment, for whichever hero, if it is one."""
    reading = READINGS[moment].get(type(event))
    return reading if reading is not None and reading.counts(event) else None
