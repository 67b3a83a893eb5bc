"""Conditions: whether."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from attrs import field, frozen

from .._model.cards import Keyword
from .._model.checks import Limit, Names
from .._model.context import Context
from .._model.errors import N_, Message
from .._model.values import Slot
from .._model.wording import Clause, Wording
from .._model.words import Condition, Counters, HowMuch, Kind, Scope, Stat, Status
from ._amounts import The
from ._selectors import Among, Whom, any_of, none_of

_Usable: TypeAlias = Annotated[str, Names(("ability", "item"), optional=True)]
#: What a status is known by.
Origin: TypeAlias = Annotated[str, Names(("ability", "item", "rune", "keyword"), optional=True)]


#: The kinds that an applied status can have.
AppliedKind: TypeAlias = Annotated[
    Kind, Limit(choices=tuple(x for x in Kind if "passive" not in x))
]


def is_keyword(card: str) -> bool:
    return isinstance(getattr(card, "card", None), Keyword)


def require_statuses(card: object) -> None:
    """Refuse the id of a keyword that no status can have."""
    if isinstance(keyword := getattr(card, "card", None), Keyword) and not keyword.statuses:
        fault = Message("has no statuses, so it cannot stand for one")
        raise ValueError(Message("{id} {fault}", id=repr(str(card)), fault=fault))


class Quality(Condition, StrEnum):
    """Something true of the hero that an effect has reached.

    A status counts whatever its source: applied, passive or from an aura. See :class:`Kind`.
    ``DEFEATED`` holds as soon as a hero has no life left, even before the checkpoint.
    """

    STUNNED = auto()
    SILENCED = auto()
    MUTED = auto()
    DISARMED = auto()
    TAUNTED = auto()
    DISABLED = auto()
    POISONED = auto()
    INVISIBLE = auto()
    DEFEATED = auto()
    ALLY = auto()
    ENEMY = auto()
    STRENGTH = auto()
    AGILITY = auto()
    INTELLIGENCE = auto()

    def holds(self, ctx: Context, hero: Slot) -> bool:
        if self in _KINDS:
            return ctx.is_under(hero, _KINDS[self])
        if self is Quality.DEFEATED:
            return ctx.life(hero) <= 0
        return self in (hero.attribute.value, "ally" if hero.player == ctx.player else "enemy")

    def describe(self, text: Wording) -> str:
        return text.say(_QUALITIES[self][0])

    def deny(self, text: Wording) -> str:
        return text.say(_QUALITIES[self][1])


#: The first eight qualities are of the first eight kinds.
_KINDS: Final = dict(zip(list(Quality)[:8], Kind, strict=False))
_QUALITIES: Final = {
    Quality.STUNNED: (N_("{hero} is stunned"), N_("{hero} is not stunned")),
    Quality.SILENCED: (N_("{hero} is silenced"), N_("{hero} is not silenced")),
    Quality.MUTED: (N_("{hero} is muted"), N_("{hero} is not muted")),
    Quality.DISARMED: (N_("{hero} is disarmed"), N_("{hero} is not disarmed")),
    Quality.TAUNTED: (N_("{hero} is taunted"), N_("{hero} is not taunted")),
    Quality.DISABLED: (N_("{hero} is disabled"), N_("{hero} is not disabled")),
    Quality.POISONED: (N_("{hero} is poisoned"), N_("{hero} is not poisoned")),
    Quality.INVISIBLE: (N_("{hero} is invisible"), N_("{hero} is not invisible")),
    Quality.DEFEATED: (N_("{hero} has no life left"), N_("{hero} has life left")),
    Quality.ALLY: (N_("{hero} is an ally"), N_("{hero} is an enemy")),
    Quality.ENEMY: (N_("{hero} is an enemy"), N_("{hero} is an ally")),
    Quality.STRENGTH: (N_("{hero} is a Strength hero"), N_("{hero} is not a Strength hero")),
    Quality.AGILITY: (N_("{hero} is an Agility hero"), N_("{hero} is not an Agility hero")),
    Quality.INTELLIGENCE: (
        N_("{hero} is an Intelligence hero"),
        N_("{hero} is not an Intelligence hero"),
    ),
}


class Cause(Condition, StrEnum):
    """The kind or the source of the hit, cast or event that a status is answering.

    An extra attack is due both to an attack and to the card that gave it.
    """

    PHYSICAL = auto()
    MAGIC = auto()
    PURE = auto()
    ATTACK = auto()
    ABILITY = auto()
    ITEM = auto()
    RUNE = auto()
    THIS_CARD = auto()

    def holds(self, ctx: Context, hero: Slot) -> bool:
        occasion = ctx.occasion
        if self not in _SOURCES:
            return occasion.kind == self.value
        if self is Cause.THIS_CARD:
            return ctx.card == (occasion.source or occasion.attack_from)
        if occasion.source is None:
            return self is Cause.ATTACK
        return type(ctx.catalog.cards.get(occasion.source)).__name__.lower() == self

    def describe(self, text: Wording) -> str:
        if self in _SOURCES:
            return text.say("it is due to {source}", source=text.say(_SOURCES[self]))
        return text.say("it is {damage}", damage=text.say(DAMAGE_OF[self]))

    def deny(self, text: Wording) -> str:
        if self in _SOURCES:
            return text.say("it is not due to {source}", source=text.say(_SOURCES[self]))
        return text.say("it is not {damage}", damage=text.say(DAMAGE_OF[self]))

    def scope_needed(self) -> Scope:
        return Scope.CAUSE if self in _SOURCES else Scope.DAMAGE


_SOURCES: Final = {
    Cause.ATTACK: N_("an attack"),
    Cause.ABILITY: N_("an ability"),
    Cause.ITEM: N_("an item"),
    Cause.RUNE: N_("a rune"),
    Cause.THIS_CARD: N_("this card"),
}
DAMAGE_OF: Final = {
    Cause.PHYSICAL: N_("physical damage"),
    Cause.MAGIC: N_("magic damage"),
    Cause.PURE: N_("pure damage"),
    Cause.ATTACK: N_("attack damage"),
    Cause.ABILITY: N_("ability damage"),
    Cause.ITEM: N_("item damage"),
    Cause.RUNE: N_("rune damage"),
    Cause.THIS_CARD: N_("damage from this card"),
}
#: The annotation of a field that takes any condition.
Whether: TypeAlias = Quality | Cause | Condition
#: By whether the bound is the least, and whether the clause is true.
_BOUNDS: Final = {
    (True, True): N_("at least {n}"),
    (True, False): N_("less than {n}"),
    (False, True): N_("at most {n}"),
    (False, False): N_("more than {n}"),
}


@frozen
class Compare(Condition):
    """An amount is ``at_least`` one amount, ``at_most`` another, or both."""

    amount: HowMuch
    at_least: HowMuch | None = None
    at_most: HowMuch | None = None

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.at_least is None and self.at_most is None:
            raise ValueError(N_("at_least or at_most must be given"))

    def holds(self, ctx: Context, hero: Slot) -> bool:
        amount = ctx.measure(self.amount, hero)
        if self.at_least is not None and amount < ctx.measure(self.at_least, hero):
            return False
        return self.at_most is None or amount <= ctx.measure(self.at_most, hero)

    def describe(self, text: Wording, true: bool = True) -> str:
        amount, least, most = self.amount, self.at_least, self.at_most
        is_none_or_any = (least, most) in ((None, 0), (1, None))
        if isinstance(amount, The) and amount.amount == 1 and is_none_or_any:
            nobody = none_of(text, amount.of)
            if nobody and (most == 0) == true:
                return nobody
            if nobody and not isinstance(amount.of, Among):
                return text.say("{hero} is alive", hero=any_of(text, amount.of))
        bounds = [x for x in (least, most) if x is not None]
        words = [text.grouped(text.amount(bound)) for bound in bounds]
        is_held = isinstance(amount, Stat | Counters) and all(Clause.of(x).numeral for x in words)
        if is_held and isinstance(amount, Stat | Counters):
            if most == 0 and true:
                return text.say("{hero} has no {what}", what=text.term(amount))
            words[-1] = text.so_many(
                bounds[-1] if isinstance(bounds[-1], int) else words[-1], amount
            )
        if least == most:
            bound = text.say("exactly {n}", n=words[-1])
        elif bounds[1:]:
            bound = text.say("from {least} to {most}", least=words[0], most=words[1])
        else:
            bound = text.say(_BOUNDS[least is not None, true], n=words[0])
        if is_held:
            return text.say("{hero} has {bound}", bound=bound)
        return text.say("{amount} is {bound}", amount=text.amount(amount), bound=bound)

    def deny(self, text: Wording) -> str:
        both = self.at_least is not None and self.at_most is not None
        return super().deny(text) if both else self.describe(text, true=False)


@frozen
class Is(Condition):
    """A condition holds for another hero than the one reached. For several, one is enough."""

    condition: Whether
    who: Whom

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return any(ctx.holds(self.condition, other) for other in ctx.select(self.who, hero))

    def describe(self, text: Wording) -> str:
        them = text.about(self.who)
        if not them.is_group:
            return them.part(self.condition)
        clause, someone = them.one().part(self.condition), any_of(text, self.who)
        if predicate := them.one().predicate(clause):
            return f"{someone} {predicate}"
        return Clause(text.say("for {hero}, {clause}", hero=someone, clause=clause), compound=True)

    def deny(self, text: Wording) -> str:
        them = text.about(self.who)
        if not them.is_group:
            return self.condition.deny(them)
        return none_of(text, Among(self.who, self.condition)) or super().deny(text)


@frozen
class OtherIs(Condition):
    """The other party to a hit or an event, such as the attacker, is one of some heroes."""

    who: Whom

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.occasion.other in ctx.select(self.who, hero)

    def describe(self, text: Wording) -> str:
        return text.say("{other} is {hero}", other=text.role("other"), hero=any_of(text, self.who))

    def deny(self, text: Wording) -> str:
        someone = any_of(text, self.who)
        return text.say("{other} is not {hero}", other=text.role("other"), hero=someone)

    def scope_needed(self) -> Scope:
        return Scope.OTHER


@frozen
class Has(Condition):
    """The hero holds an item, or has learned an ability."""

    card: _Usable

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.has(hero, self.card)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} has {card}", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        return text.say("{hero} does not have {card}", card=text.name(self.card))


@frozen
class Under(Condition):
    """A keyword, or some status from an ability, an item or a rune, is in force on the hero.

    For a keyword that names counters, the hero has at least one.
    """

    card: Origin

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not self._is_of_counters():
            require_statuses(self.card)

    def _is_of_counters(self) -> bool:
        return getattr(getattr(self.card, "card", None), "is_counter", False)

    def holds(self, ctx: Context, hero: Slot) -> bool:
        if self._is_of_counters():
            return ctx.measure(Counters(self.card), hero) > 0
        return ctx.is_under(hero, self.card)

    def describe(self, text: Wording) -> str:
        if is_keyword(self.card):
            return Has(self.card).describe(text)
        return text.say("{hero} is affected by {card}", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        if is_keyword(self.card):
            return Has(self.card).deny(text)
        return text.say("{hero} is not affected by {card}", card=text.name(self.card))


@frozen
class Bears(Condition):
    """An equal status has been applied to the hero. Passives and auras do not count."""

    status: Status

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return any(held.status == self.status for held in ctx.hero(hero).statuses)

    def describe(self, text: Wording) -> str:
        if self.status.tag in ("stun", "silence", "invisible"):
            has = text.status(self.status)
        else:
            # Quoted, since only this very status will do, and not another with the same result.
            bearer = text.about(text.say("the bearer"), side=text.side)
            clause = bearer.status(self.status)
            quoted = bearer.predicate(clause) or str(clause)
            has = text.say('{hero} has the status "{status}"', status=quoted)
        return text.say("{status} (not counting auras and passives)", status=has)


@frozen
class Ready(Condition):
    """An ability or an item is not cooling down for the hero."""

    card: _Usable

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return ctx.is_ready(hero, self.card)

    def describe(self, text: Wording) -> str:
        if (self.card, text.hero) == (text.card, text.owner):
            return text.say("this card is ready")
        return text.say("{hero} has {card} ready", card=text.name(self.card))

    def deny(self, text: Wording) -> str:
        if (self.card, text.hero) == (text.card, text.owner):
            return text.say("this card is cooling down")
        return text.say("{hero} has {card} cooling down", card=text.name(self.card))


@frozen
class Not(Condition):
    """A condition is false."""

    condition: Whether

    def holds(self, ctx: Context, hero: Slot) -> bool:
        return not ctx.holds(self.condition, hero)

    def describe(self, text: Wording) -> str:
        return self.condition.deny(text)

    def deny(self, text: Wording) -> str:
        return text.part(self.condition)

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope & ~Scope.ENDING  # At almost any moment, an event has not just happened.


def _condition_list(conditions: Sequence[Condition]) -> tuple[Condition, ...]:
    return tuple(conditions)


@frozen
class _Several(Condition):
    #: What joins them, and what joins their denials.
    _conjunctions: ClassVar[tuple[Literal["and", "or"], Literal["and", "or"]]]

    conditions: Annotated[tuple[Condition, ...], Limit(1)] = field(converter=_condition_list)

    def holds(self, ctx: Context, hero: Slot) -> bool:
        answers = (ctx.holds(condition, hero) for condition in self.conditions)
        return all(answers) if self._conjunctions[0] == "and" else any(answers)

    def describe(self, text: Wording) -> str:
        return _joined(text, [text.part(x) for x in self.conditions], self._conjunctions[0])

    def deny(self, text: Wording) -> str:
        return _joined(text, [x.deny(text) for x in self.conditions], self._conjunctions[1])


def _joined(text: Wording, clauses: list[str], conjunction: Literal["and", "or"]) -> str:
    if len(clauses) == 1:
        return clauses[0]
    first, *others = map(text.grouped, clauses)
    if all(map(text.predicate, [first, *others])):
        own, *others = predicates = [text.predicate(clause) for clause in [first, *others]]
        verb = own.partition(" ")[0]
        if all(x.count(" ") == 1 and x.startswith(f"{verb} ") for x in predicates):
            others = [x.partition(" ")[2] for x in others]  # "is stunned or silenced"
    return Clause(text.join([first, *others], conjunction), compound=True)


class AllOf(_Several):
    """Every one of some conditions holds. It stops at the first that does not."""

    __slots__ = ()
    _conjunctions = ("and", "or")


class AnyOf(_Several):
    """At least one of some conditions holds. It stops at the first that does."""

    __slots__ = ()
    _conjunctions = ("or", "and")
