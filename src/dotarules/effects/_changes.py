"""Statuses that change a number, or act on other statuses and cards."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, ClassVar, Final

from attrs import field, frozen

from .._model.checks import Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.walking import IN_PLAY
from .._model.wording import Clause, Wording
from .._model.words import (
    COMBAT,
    Change,
    Effect,
    HowMuch,
    KeywordId,
    Kind,
    Scope,
    Stat,
    Status,
    are_counters,
    effect_list,
    status_list,
)
from ._amounts import Cap, Percent, ThatMuch, in_figures
from ._cards import naming
from ._conditions import DAMAGE_OF, AppliedKind, Cause, OtherIs, Whether, require_statuses
from ._heroes import Gain, Heal
from ._selectors import any_of
from ._statuses import Aura, Modify, bearer_of, unfolded

_DAMAGE: Final = (Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN)
#: For each number that can change: the clause, and the words for its amount before the change.
_WORDS: Final = {
    Stat.DAMAGE_DEALT: (N_("{hero} deals {change}"), N_("that damage")),
    Stat.DAMAGE_TAKEN: (N_("{hero} takes {change}"), N_("that damage")),
    Stat.HEALING: (N_("{hero} receives {change}"), N_("that healing")),
    Stat.COST: (N_("{hero} pays {change} to cast"), N_("the cost")),
    **dict.fromkeys(COMBAT, (N_("{hero} has {change}"), N_("what it would be"))),
}
_CANCELS: Final = {
    Cause.ABILITY: N_("{hero} cancels each opposing ability that chooses it"),
    Cause.ITEM: N_("{hero} cancels each opposing item that chooses it"),
    Cause.RUNE: N_("{hero} cancels each opposing rune that chooses it"),
}


@frozen
class _Alter(Status):
    _change: ClassVar[Change]
    #: For a number, for any other amount, for all of it, for the change, and for a percentage.
    _words: ClassVar[tuple[str, str, str, str, str]]

    what: Annotated[Stat, Limit(choices=tuple(_WORDS))]
    by: HowMuch = field(default=ThatMuch())
    only_if: Whether | None = None
    then: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.then and self.what not in (*_DAMAGE, Stat.HEALING):
            raise ValueError(N_("then can follow only a change to damage or healing"))

    def stats_changed(self) -> Mapping[Stat, Change]:
        match self._change, self.by, self.then:
            case Change.LOWER, ThatMuch(), (Gain(what=to, amount=ThatMuch()),) if are_counters(to):
                return {self.what: Change.POSTPONE}
        return {self.what: self._change}

    def change_by(self, ctx: Context, stat: Stat, amount: int) -> int:
        bearer = bearer_of(ctx)
        applies = self.only_if is None or ctx.holds(self.only_if, bearer)
        return ctx.measure(self.by, bearer) if applies else 0

    def effects_after(self) -> Sequence[Effect]:
        return self.then

    def scope_given(self, field: str, scope: Scope) -> Scope:
        if field == "what":
            return Scope.FLOW | Scope.STATS
        if self.what in COMBAT:
            return scope & ~IN_PLAY | Scope.THAT_MUCH
        scope |= Scope.THAT_MUCH | Scope.CAUSE
        if self.what in _DAMAGE:
            return scope | Scope.OTHER | Scope.DAMAGE
        return scope & ~Scope.DICE if self.what is Stat.COST else scope

    def describe(self, text: Wording) -> str:
        template, that_much = _WORDS[self.what]
        what, condition = text.term(self.what), self.only_if
        if self.what in _DAMAGE:
            if isinstance(condition, Cause):
                what, condition = text.say(DAMAGE_OF[condition]), None
            dealt = self.what is Stat.DAMAGE_DEALT
            if isinstance(condition, OtherIs):
                party = N_("{what} to {hero}") if dealt else N_("{what} from {hero}")
                what, condition = text.say(party, what=what, hero=any_of(text, condition.who)), None
            other = text.say("the victim") if dealt else text.say("the hero that dealt it")
            text = text.with_role("other", other)
        text = text.with_role("that_much", text.say(that_much))
        if condition is None and (exchange := self._exchange(text, what)):
            return exchange
        clause = text.say(template, change=self._how(text.but(named=True), self.by, what))
        if condition is not None:
            words = text.pronoun(text.part(condition))
            clause = text.say("{clause} if {condition}", clause=clause, condition=words)
            clause = Clause(clause, conditional=True)
        return _followed(text.with_role("that_much", text.say(self._words[3])), clause, self.then)

    def _exchange(self, text: Wording, what: str) -> str | None:
        """Say it in one breath if all of something becomes as much of something else."""
        match self._change, self.what, self.by, self.then:
            case _, Stat.DAMAGE_DEALT, _, _:
                pass
            case Change.LOWER, _, ThatMuch(), (Gain(what=stat, amount=ThatMuch()),):
                return text.say(
                    "{hero} gains {something} in place of {what}",
                    something=text.term(stat),
                    what=what,
                )
            case Change.LOWER, Stat.DAMAGE_TAKEN, ThatMuch(), (Heal(amount=ThatMuch()),):
                return text.say("{hero} is healed by {what} instead of hurt", what=what)
        return None

    def _how(self, text: Wording, by: HowMuch, what: str) -> str:
        match by:
            case Cap(amount=ThatMuch() | Percent(of=ThatMuch())):
                share = Percent(100, by.amount) if by.amount == ThatMuch() else by.amount
                change, most = self._how(text, share, what), text.amount(by.at)
                return text.say("{change} (by at most {most})", change=change, most=most)
            case ThatMuch():
                return text.say(self._words[2], what=what)
            case Percent(percent=percent, of=ThatMuch()):
                return text.say(self._words[4], percent=text.percent(percent), what=what)
        figures = in_figures(text, by, lambda n: text.say(self._words[0], n=n, what=what))
        return figures or text.say(self._words[1], what=what, amount=text.amount(by))


def _followed(text: Wording, clause: str, effects: Sequence[Effect]) -> str:
    """Add to a status's clause what it goes on to do each time."""
    if not effects:
        return clause
    then = text.one().pronoun(text.one().effects(effects))
    return Clause(
        text.say("{clause}; each time, {effects}", clause=clause, effects=then), apart=True
    )


class More(_Alter):
    """Raise one of the bearer's numbers ``by`` an amount, if a condition holds.

    In ``by``, :class:`ThatMuch` is the number so far, so the default doubles it. After a change to
    damage or healing, ``then`` runs on the bearer, and there it is the size of the change.
    """

    __slots__ = ()
    _change = Change.RAISE
    _words = (
        N_("{n} more {what}"),
        N_("extra {what} equal to {amount}"),
        N_("double {what}"),
        N_("the extra amount"),
        N_("{percent} more {what}"),
    )


class Less(_Alter):
    """Lower one of the bearer's numbers, as :class:`More` raises it. By default it becomes 0.

    One that turns all of it into counters comes after every other change (rule 9.17).
    """

    __slots__ = ()
    _change = Change.LOWER
    _words = (
        N_("{n} less {what}"),
        N_("{what} reduced by {amount}"),
        N_("no {what}"),
        N_("the amount prevented"),
        N_("{percent} less {what}"),
    )


@frozen
class Cancel(Status):
    """An enemy's ability, item or rune that chooses the bearer has no effect on anybody.

    It is still paid for, cools down and marks. ``then`` runs on the bearer straight after, and
    there :class:`ExtraCast` can cast the ability that was cancelled.
    """

    what: Annotated[Cause, Limit(choices=tuple(_CANCELS))]
    only_if: Whether | None = None
    then: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def cancels_card(self, ctx: Context, card: str) -> bool:
        return all(x is None or ctx.holds(x, bearer_of(ctx)) for x in (self.what, self.only_if))

    def effects_after(self) -> Sequence[Effect]:
        return self.then

    def scope_given(self, field: str, scope: Scope) -> Scope:
        scope |= Scope.CAST if self.what is Cause.ABILITY else Scope.NOTHING
        return scope | Scope.CAUSE | (Scope.NOTHING if self.what is Cause.RUNE else Scope.OTHER)

    def describe(self, text: Wording) -> str:
        text = text.with_role("other", text.say("the hero that chose it"))
        clause = text.say(_CANCELS[self.what])
        if self.only_if is not None:
            condition = text.say("if {condition}", condition=text.part(self.only_if))
            clause = text.say("{condition}, {effects}", condition=condition, effects=clause)
            clause = Clause(clause, conditional=True)
        return _followed(text, clause, self.then)


@frozen
class ImmuneTo(Status):
    """The other side's statuses of a kind or a keyword never land on the bearer, even from an aura.

    Those that it already has stay.
    """

    kind: AppliedKind | KeywordId

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        require_statuses(self.kind)

    def kinds_refused(self) -> Collection[str]:
        return (self.kind,)

    def describe(self, text: Wording) -> str:
        if not isinstance(self.kind, Kind):
            return text.say(
                "{hero} cannot be given {card} by its enemies", card=text.name(self.kind)
            )
        return text.say("{hero} is immune to opposing {kind}", kind=text.term(self.kind))


@frozen
class SwitchOff(Status):
    """The bearer's statuses of a kind do nothing for now. Their rounds still run."""

    kind: Kind

    def kinds_switched_off(self) -> Collection[Kind]:
        return (self.kind,)

    def describe(self, text: Wording) -> str:
        return naming(text, N_("{hero} has its {kind} switched off"), kind=text.term(self.kind))


@frozen
class Ignore(Status):
    """The bearer's attacks take no notice of the victim's evasion or shields. No die is rolled."""

    kind: Annotated[Kind, Limit(choices=(Kind.EVASION, Kind.SHIELDS))]

    def kinds_ignored(self) -> Collection[Kind]:
        return (self.kind,)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} ignores {kind} when it attacks", kind=text.term(self.kind))


@frozen
class While(Status):
    """Statuses that are in force only while a condition holds for the bearer.

    The condition is read at each checkpoint. It takes no notice of statuses that are themselves
    under a ``While``, and cannot read attack, defense or a die.
    """

    condition: Whether
    statuses: Annotated[tuple[Status, ...], Limit(1)] = field(converter=status_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        for status in unfolded(self):
            if isinstance(status, Aura):
                raise ValueError(N_("statuses cannot hold an aura: put the while inside it"))
            if isinstance(status, SwitchOff):
                raise ValueError(N_("statuses cannot switch others off, or it could loop"))
            if isinstance(status, Modify) and status.bonus.life:
                raise ValueError(N_("statuses cannot change maximum life, or it could loop"))

    def inner_statuses(self) -> Sequence[Status]:
        return self.statuses

    def inner_in_force(self, ctx: Context) -> bool:
        return ctx.holds(self.condition, bearer_of(ctx))

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope & ~IN_PLAY if field == "condition" else scope

    def describe(self, text: Wording) -> str:
        one = text.one().but(shared=text.shared)
        condition = one.part(self.condition)
        statuses = one.pronoun(one.statuses(self.statuses), after=condition)
        clause = text.say("while {condition}, {status}", condition=condition, status=statuses)
        if text.is_group:
            clause = text.say("for {hero}, {clause}", clause=clause)
        return Clause(clause, conditional=True)
