"""Short forms. Each is a sentence of its own, and the general words that it stands for."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, ClassVar, TypeAlias

from attrs import field, frozen

from .._model.checks import Limit, Number
from .._model.context import Context
from .._model.errors import N_
from .._model.values import DamageKind, Slot
from .._model.wording import Wording
from .._model.words import Block, Effect, HowMuch, Stat, Status, effect_list
from ._amounts import Percent, ThatMuch
from ._conditions import AllOf, AnyOf, Compare, Is, Quality
from ._flow import Branch, If, SomeEffects, To
from ._heroes import Damage, Gain, Heal, Lose
from ._selectors import Who
from ._statuses import ACTIONS, Cannot
from ._triggers import Moment, When, inside

_Share: TypeAlias = Annotated[int, Limit(1, 1_000)]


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

    at_most: Number
    then: tuple[Effect, ...] = field(converter=effect_list)
    otherwise: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def expanded(self) -> Effect:
        return If(Compare(Stat.LIFE, at_most=self.at_most), self.then, self.otherwise)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        condition = text.say("if {hero} has {life} life or less", life=self.at_most)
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

    percent: _Share

    def describe(self, text: Wording) -> str:
        return text.say(self._sentence, percent=text.percent(self.percent))


class Lifesteal(_Sharing):
    """The bearer heals a percentage of its attack's damage, rounded down."""

    __slots__ = ()
    _sentence = N_("{hero} heals for {percent} of its attack damage")

    def expanded(self) -> Status:
        share = Percent(self.percent, ThatMuch())
        return When(Moment.HITS, [Heal(share)], only_if=Compare(share, at_least=1))


class Cleave(_Sharing):
    """The victim's allies take a percentage of the bearer's attack damage, pure, rounded down."""

    __slots__ = ()
    _sentence = N_(
        "{hero} splashes {percent} of its attack damage onto the victim's allies as pure damage"
    )

    def expanded(self) -> Status:
        splash = Damage(Percent(self.percent, ThatMuch()), DamageKind.PURE)
        return When(Moment.HITS, [To(Who.OTHER, [To(Who.ITS_ALLIES, [splash])])])


class Reflect(_Sharing):
    """An enemy that damages the bearer takes a percentage back as pure damage, rounded down."""

    __slots__ = ()
    _sentence = N_(
        "{hero} returns {percent} of the damage it takes from its enemies "
        "(other than from a trigger) as pure damage"
    )

    def expanded(self) -> Status:
        back = Damage(Percent(self.percent, ThatMuch()), DamageKind.PURE)
        sides = [(Quality.ALLY, Quality.ENEMY), (Quality.ENEMY, Quality.ALLY)]
        opposed = AnyOf([AllOf([own, Is(other, Who.OTHER)]) for own, other in sides])
        return When(Moment.TAKES_DAMAGE, [To(Who.OTHER, [back])], only_if=opposed)
