"""Short forms. Each is a sentence of its own, and the general words that it stands for."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from attrs import field, frozen

from .._model.checks import Limit
from .._model.context import Context
from .._model.errors import N_
from .._model.values import DamageKind, Slot
from .._model.wording import Wording
from .._model.words import Amount, Block, Effect, HowMuch, Selector, Stat, Status, effect_list
from ._amounts import Percent, ThatMuch, The
from ._cards import ExtraCast
from ._changes import Cancel, Less
from ._conditions import AllOf, AnyOf, Cause, Compare, Is, Not, Quality
from ._flow import Branch, If, SomeEffects, To
from ._heroes import Damage, Gain, Heal, Lose
from ._selectors import OneOf, Who, Whom
from ._statuses import ACTIONS, Cannot
from ._triggers import Moment, When, inside

_Share: TypeAlias = Annotated[int, Limit(1, 1_000)] | Amount


@frozen
class _ShortEffect(Effect):
    @cached_property
    def _meaning(self) -> Any:
        return self.expanded()

    def resolve(self, ctx: Context, hero: Slot) -> None:
        self._meaning.resolve(ctx, hero)

    def describe(self, text: Wording) -> str:
        return text.part(self._meaning)


@frozen
class GainMana(_ShortEffect):
    """Add mana."""

    amount: HowMuch

    def expanded(self) -> Effect:
        return Gain(Stat.MANA, self.amount)


@frozen
class BurnMana(_ShortEffect):
    """Take mana away, down to 0."""

    amount: HowMuch

    def expanded(self) -> Effect:
        return Lose(Stat.MANA, self.amount)


@frozen
class IfLife(_ShortEffect, Branch):
    """Run ``then`` on a hero with ``at_most`` that much life, or ``otherwise``."""

    at_most: HowMuch
    then: tuple[Effect, ...] = field(converter=effect_list)
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def expanded(self) -> Effect:
        return If(Compare(Stat.LIFE, at_most=self.at_most), self.then, self.otherwise)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        condition = text.say("if {hero} has {life} life or less", life=text.number(self.at_most))
        return text.branch(condition, self.then, self.otherwise)


@frozen
class IfAlly(_ShortEffect, Branch):
    """Run ``then`` on a hero of the card's own side, or ``otherwise``."""

    then: tuple[Effect, ...] = field(converter=effect_list)
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def expanded(self) -> Effect:
        return If(Quality.ALLY, self.then, self.otherwise)


@frozen
class _Forbids(Status):
    _meaning: ClassVar[tuple[str, tuple[Block, ...]]]

    def blocks(self) -> Collection[Block]:
        return self._meaning[1]

    def expanded(self) -> Status:
        return Cannot(self._meaning[1])

    def describe(self, text: Wording) -> str:
        return text.say(self._meaning[0])


class Stun(_Forbids):
    """The bearer cannot use items, cast or attack."""

    __slots__ = ()
    _meaning = N_("{hero} is stunned"), ACTIONS


class Silence(_Forbids):
    """The bearer cannot cast."""

    __slots__ = ()
    _meaning = N_("{hero} is silenced"), (Block.CASTS,)


class Mute(_Forbids):
    """The bearer cannot use its items' actives."""

    __slots__ = ()
    _meaning = N_("{hero} cannot use items"), (Block.ITEMS,)


class Disarm(_Forbids):
    """The bearer cannot attack."""

    __slots__ = ()
    _meaning = N_("{hero} cannot attack"), (Block.ATTACKS,)


class Invisible(_Forbids):
    """The opponent cannot choose the bearer, for an attack or anything else."""

    __slots__ = ()
    _meaning = N_("{hero} is invisible"), (Block.BEING_CHOSEN,)


@frozen
class _On(Status):
    _moment: ClassVar[Moment]

    effects: SomeEffects = field(converter=effect_list)

    def expanded(self) -> When:
        return When(self._moment, self.effects)

    def describe(self, text: Wording) -> str:
        return text.part(self.expanded())


class OnHit(_On):
    """When the bearer's attack is not evaded, run effects on its victim."""

    __slots__ = ()

    def expanded(self) -> When:
        return When(Moment.HITS, [To(Who.OTHER, self.effects)])

    def describe(self, text: Wording) -> str:
        victim = text.say("the victim")
        victim = text.say("its own victim") if text.hero == victim else victim
        moment = text.say("when {hero} hits with an attack")
        return inside(text, self.expanded()).when(moment, self.effects, victim)


class OnAttacked(_On):
    """After an attack on the bearer, evaded or not, run effects on the attacker."""

    __slots__ = ()

    def expanded(self) -> When:
        return When(Moment.IS_ATTACKED, [To(Who.OTHER, self.effects)])

    def describe(self, text: Wording) -> str:
        attacker = text.say("the attacker")
        attacker = text.say("its own attacker") if text.hero == attacker else attacker
        moment = text.say("when {hero} is attacked")
        return inside(text, self.expanded()).when(moment, self.effects, attacker)


class OnDamaged(_On):
    """When the bearer loses life to damage, run effects on it."""

    __slots__ = ()
    _moment = Moment.TAKES_DAMAGE


class OnCast(_On):
    """After the bearer casts an ability, even one that fails its roll, run effects on it."""

    __slots__ = ()
    _moment = Moment.CASTS


class OnKill(_On):
    """When the bearer's attack or card defeats an enemy, run effects on the bearer."""

    __slots__ = ()
    _moment = Moment.KILLS

    def describe(self, text: Wording) -> str:
        if text.side == "ally":
            moment = text.say("when {hero} defeats an enemy")
        else:
            moment = text.say("when {hero} defeats one of its enemies")
        return inside(text, self.expanded()).when(moment, self.effects)


@frozen
class _Sharing(Status):
    _sentence: ClassVar[str]
    read_when_applied: ClassVar[tuple[str, ...]] = ("percent",)

    percent: _Share

    @property
    def _share(self) -> Percent:
        own = self.percent if isinstance(self.percent, int) else The(self.percent, Who.BEARER)
        return Percent(own, ThatMuch())

    def describe(self, text: Wording) -> str:
        return text.say(self._sentence, percent=text.but(named=True).percent(self.percent))


class Lifesteal(_Sharing):
    """The bearer heals a percentage of its attack's damage, rounded down."""

    __slots__ = ()
    _sentence = N_("{hero} heals for {percent} of its attack damage")

    def expanded(self) -> Status:
        return When(Moment.HITS, [Heal(self._share)], only_if=Compare(self._share, at_least=1))


class Cleave(_Sharing):
    """The victim's allies take a percentage of the bearer's attack damage, pure, rounded down."""

    __slots__ = ()
    _sentence = N_(
        "{hero} splashes {percent} of its attack damage onto the victim's allies as pure damage"
    )

    def expanded(self) -> Status:
        splash = Damage(self._share, DamageKind.PURE)
        return When(Moment.HITS, [To(Who.OTHER, [To(Who.ITS_ALLIES, [splash])])])


class Reflect(_Sharing):
    """An enemy that damages the bearer takes a percentage back as pure damage, rounded down."""

    __slots__ = ()
    _sentence = N_(
        "{hero} returns {percent} of the damage it takes from its enemies "
        "(other than from a trigger) as pure damage"
    )

    def expanded(self) -> Status:
        back = Damage(self._share, DamageKind.PURE)
        sides = [(Quality.ALLY, Quality.ENEMY), (Quality.ENEMY, Quality.ALLY)]
        opposed = AnyOf([AllOf([own, Is(other, Who.OTHER)]) for own, other in sides])
        return When(Moment.TAKES_DAMAGE, [To(Who.OTHER, [back])], only_if=opposed)


@frozen
class _NotBearer(Selector):
    among: Whom

    def select(self, ctx: Context, hero: Slot) -> Sequence[Slot]:
        return [other for other in ctx.select(self.among, hero) if other is not ctx.bearer]

    def describe(self, text: Wording) -> str:
        return text.about(self.among).hero


@frozen
class Redirect(Status):
    """Damage to the bearer, or an enemy's ability that chooses it, goes ``to`` another living hero.

    Damage moves after the bearer's defense, and lands as pure damage. ``percent`` is the share of
    it that moves. An ability is cancelled, and its caster casts it on that hero for free.
    """

    what: Literal["damage", "abilities"]
    to: Whom = Who.SELF
    percent: Annotated[int, Limit(1, 100)] = 100

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.what == "abilities" and self.percent < 100:
            raise ValueError(N_("percent is only for damage"))

    def expanded(self) -> Status:
        is_picked = isinstance(self.to, OneOf)
        others = _NotBearer(self.to.among if isinstance(self.to, OneOf) else self.to)
        is_there, to = Is(Not(Quality.DEFEATED), others), OneOf(others) if is_picked else others
        if self.what == "abilities":
            return Cancel(Cause.ABILITY, is_there, [ExtraCast(on=to, by=Who.OTHER)])
        moved = To(to, [Damage(ThatMuch(), DamageKind.PURE)])
        return Less(Stat.DAMAGE_TAKEN, Percent(self.percent, ThatMuch()), is_there, [moved])

    def describe(self, text: Wording) -> str:
        other = text.with_role("other", text.say("the hero that it came from")).about(self.to).hero
        if self.what == "abilities":
            return text.say(
                "{hero} passes each opposing ability that chooses it on to {other}", other=other
            )
        if self.percent == 100:
            return text.say("{hero} passes the damage that it takes on to {other}", other=other)
        share = text.percent(self.percent)
        return text.say(
            "{hero} passes {percent} of the damage that it takes on to {other}",
            percent=share,
            other=other,
        )
