"""Statuses that act on other statuses and cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from .._grammar.clauses import Clause
from .._grammar.joining import listed, merged
from .._grammar.terms import N_
from .._model.checks import card_id, each, instance, one_of, optional
from .._model.context import Context
from .._model.message import Message
from .._model.occasions import Kind
from .._model.references import names
from .._model.roles import Effect, Status, effect_list, status_list
from .._model.values import Event, Slot
from ._altering import followed
from ._fields import WHETHER
from ._hooks import _Hooked
from ._qualities import Cause, Whether
from ._scope import IN_PLAY, Scope
from ._statuses import Aura, Modify

if TYPE_CHECKING:
    from .._grammar.wording import Wording

_KINDS: Final = {
    Kind.STUNS: N_("stuns"),
    Kind.SILENCES: N_("silences"),
    Kind.MUTES: N_("mutes"),
    Kind.DISARMS: N_("disarms"),
    Kind.TAUNTS: N_("taunts"),
    Kind.DISABLES: N_("disables"),
    Kind.POISONS: N_("poisons"),
    Kind.INVISIBILITY: N_("invisibility"),
    Kind.EVASION: N_("evasion"),
    Kind.SHIELDS: N_("shields"),
    Kind.PASSIVE_ABILITIES: N_("passive abilities"),
    Kind.ITEM_PASSIVES: N_("item passives"),
}
_CARDS: Final = {
    Cause.ABILITY: N_("{hero} cancels each opposing ability that chooses it"),
    Cause.ITEM: N_("{hero} cancels each opposing item that chooses it"),
    Cause.RUNE: N_("{hero} cancels each opposing rune that chooses it"),
}


@frozen
class ImmuneTo(_Hooked, Status):
    """The other side's statuses of a kind never land on the bearer, not even from an aura.

    Those that it already has stay.
    """

    tag = "immune_to"
    kind: Kind = field(
        validator=[instance(Kind), one_of(*[kind for kind in Kind if "PASSIVE" not in kind.name])]
    )

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is immune to opposing {kind}", kind=text.say(_KINDS[self.kind]))

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("refuse",)

    def _against(self) -> Kind:
        return self.kind


@frozen
class SwitchOff(_Hooked, Status):
    """The bearer's statuses of a kind do nothing for now. Their rounds still run."""

    tag = "switch_off"
    kind: Kind = field(validator=instance(Kind))

    def describe(self, text: Wording) -> str:
        return text.say("{hero} has its {kind} switched off", kind=text.say(_KINDS[self.kind]))

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("switch_off",)

    def _against(self) -> Kind:
        return self.kind


@frozen
class Ignore(_Hooked, Status):
    """The bearer's attacks take no notice of the victim's evasion or shields. No die is rolled."""

    tag = "ignore"
    kind: Kind = field(validator=[instance(Kind), one_of(Kind.EVASION, Kind.SHIELDS)])

    def describe(self, text: Wording) -> str:
        return text.say("{hero} ignores {kind} when it attacks", kind=text.say(_KINDS[self.kind]))

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("ignore",)

    def _against(self) -> Kind:
        return self.kind


@frozen
class Cancel(_Hooked, Status):
    """An enemy's ability, item or rune that chooses the bearer has no effect on anybody.

    It is still paid for, cools down and marks. ``then`` runs on the bearer straight after.
    """

    tag = "cancel"
    what: Cause = field(validator=[instance(Cause), one_of(*_CARDS)])
    only_if: Whether | None = field(default=None, validator=optional(WHETHER))
    then: tuple[Effect, ...] = field(default=(), converter=effect_list, validator=each(Effect))

    def describe(self, text: Wording) -> str:
        text = text._with_role("other", text.say("the hero that chose it"))
        clause = text.say(_CARDS[self.what])
        if self.only_if is not None:
            condition = text.say("if {condition}", condition=text.part(self.only_if))
            clause = text.say("{condition}, {effects}", condition=condition, effects=clause)
            clause = Clause(clause, conditional=True)
        return followed(text, clause, self.then)

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("cancel",)

    def _applies(self, ctx: Context, bearer: Slot) -> bool:
        return ctx.holds(self.what, bearer) and (
            self.only_if is None or ctx.holds(self.only_if, bearer)
        )

    def _follow_up(self, ctx: Context, bearer: Slot) -> None:
        ctx.run(self.then, bearer)

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope | Scope.CAUSE | (Scope.NOTHING if self.what is Cause.RUNE else Scope.OTHER)


@frozen
class While(_Hooked, Status):
    """Statuses that are in force only while a condition holds for the bearer.

    The condition is looked at again at each checkpoint. It takes no notice of statuses that are
    themselves under a ``While``, and cannot read a stat or a die.
    """

    tag = "while"
    condition: Whether = field(validator=WHETHER)
    statuses: tuple[Status, ...] = field(converter=status_list, validator=each(Status, at_least=1))

    def __attrs_post_init__(self) -> None:
        for status in self.statuses:
            if isinstance(status, Aura):
                raise ValueError(Message("statuses cannot hold an aura: put the while inside it"))
            if isinstance(status, SwitchOff):
                raise ValueError(Message("statuses cannot switch others off, or it could loop"))
            if isinstance(status, Modify) and status.bonus.life:
                raise ValueError(Message("statuses cannot change maximum life, or it could loop"))

    def describe(self, text: Wording) -> str:
        one = text.about(text.say("that hero"), side=text.side) if text.is_group else text
        one = one._but(shared=text.shared)
        condition = one.part(self.condition)
        statuses = listed(one, merged(one, [one.part(status) for status in self.statuses]))
        if one._alone_in(condition):
            statuses = one.pronoun(statuses)
        clause = text.say("while {condition}, {status}", condition=condition, status=statuses)
        if text.is_group:
            clause = text.say("for {hero}, {clause}", clause=clause)
        return Clause(clause, conditional=True)

    def _hooks(self) -> tuple[str | type[Event], ...]:
        return ("live",)

    def _applies(self, ctx: Context, bearer: Slot) -> bool:
        return ctx.holds(self.condition, bearer)

    def _inner(self) -> tuple[Status, ...]:
        return self.statuses

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope & ~IN_PLAY if name == "condition" else scope


@frozen
class Upgrades(Status):
    """A note on an item that an ability does more with it. The ability asks, with :class:`Has`."""

    tag = "upgrades"
    ability: str = field(validator=card_id, metadata=names("ability", weak=True))

    def describe(self, text: Wording) -> str:
        return text._naming(N_("{hero} does more with {card}"), self.ability)
