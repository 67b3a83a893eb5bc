"""The built-in triggers. They use only the interface that packs use."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from attrs import field, frozen

from .._model.checks import each, integer
from .._model.context import Context
from .._model.events import AbilityCast, Attacked, Damaged, Defeated
from .._model.limits import MAX_PRINTED
from .._model.roles import BearerIs, Effect, Trigger, effect_list, parts
from .._model.values import DamageKind, Event, Slot
from ._primitives import Damage, Heal, ScaledDamage

if TYPE_CHECKING:
    from .._grammar.wording import Wording

_effects = each(Effect, at_least=1)


def _share(percent: int, event: Damaged) -> int:
    return min(event.amount * percent // 100, MAX_PRINTED)


@frozen
class OnHit(Trigger[Damaged]):
    """When the bearer's attack is not evaded, run effects on its victim."""

    tag = "on_hit"
    event: ClassVar[type[Event]] = Damaged
    bearer_is: ClassVar[BearerIs] = "by"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=_effects)

    def matches(self, event: Damaged, bearer: Slot) -> bool:
        return event.source is None

    def react(self, ctx: Context, event: Damaged, bearer: Slot) -> None:
        ctx.run(self.effects, event.hero)

    def describe(self, text: Wording) -> str:
        victim = text.say("the victim")
        if text.hero == victim:
            victim = text.say("its own victim")
        return text.when(text.say("when {hero} hits with an attack"), self.effects, victim)


@frozen
class OnAttacked(Trigger[Attacked]):
    """After an attack on the bearer, evaded or not, run effects on the attacker."""

    tag = "on_attacked"
    event: ClassVar[type[Event]] = Attacked
    bearer_is: ClassVar[BearerIs] = "hero"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=_effects)

    def react(self, ctx: Context, event: Attacked, bearer: Slot) -> None:
        ctx.run(self.effects, event.by)

    def describe(self, text: Wording) -> str:
        attacker = text.say("the attacker")
        if text.hero == attacker:
            attacker = text.say("its own attacker")
        return text.when(text.say("when {hero} is attacked"), self.effects, attacker)


@frozen
class OnDamaged(Trigger[Damaged]):
    """When the bearer loses life to damage, run effects on it."""

    tag = "on_damaged"
    event: ClassVar[type[Event]] = Damaged
    bearer_is: ClassVar[BearerIs] = "hero"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=_effects)

    def matches(self, event: Damaged, bearer: Slot) -> bool:
        return event.amount > 0

    def react(self, ctx: Context, event: Damaged, bearer: Slot) -> None:
        ctx.run(self.effects, bearer)

    def describe(self, text: Wording) -> str:
        moment = text.say("when {hero} takes damage")
        if any(isinstance(part, Damage | ScaledDamage) for part in parts(self.effects)):
            # Without rule 9.7, it would read as a loop.
            moment = text.say("{when} (other than from a trigger)", when=moment)
        return text.when(moment, self.effects)


@frozen
class OnCast(Trigger[AbilityCast]):
    """After the bearer casts an ability, even one that fails its roll, run effects on it."""

    tag = "on_cast"
    event: ClassVar[type[Event]] = AbilityCast
    bearer_is: ClassVar[BearerIs] = "hero"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=_effects)

    def react(self, ctx: Context, event: AbilityCast, bearer: Slot) -> None:
        ctx.run(self.effects, bearer)

    def describe(self, text: Wording) -> str:
        return text.when(text.say("when {hero} casts an ability"), self.effects)


@frozen
class OnKill(Trigger[Defeated]):
    """When the bearer's attack or card defeats an enemy, run effects on the bearer."""

    tag = "on_kill"
    event: ClassVar[type[Event]] = Defeated
    bearer_is: ClassVar[BearerIs] = "by"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=_effects)

    def matches(self, event: Defeated, bearer: Slot) -> bool:
        return event.hero.player != bearer.player

    def react(self, ctx: Context, event: Defeated, bearer: Slot) -> None:
        ctx.run(self.effects, bearer)

    def describe(self, text: Wording) -> str:
        if text.side == "ally":
            return text.when(text.say("when {hero} defeats an enemy"), self.effects)
        return text.when(text.say("when {hero} defeats one of its enemies"), self.effects)


@frozen
class Lifesteal(Trigger[Damaged]):
    """The bearer heals a percentage of its attack's damage, rounded down."""

    tag = "lifesteal"
    event: ClassVar[type[Event]] = Damaged
    bearer_is: ClassVar[BearerIs] = "by"
    percent: int = field(validator=integer(1, 1_000))

    def matches(self, event: Damaged, bearer: Slot) -> bool:
        return event.source is None

    def react(self, ctx: Context, event: Damaged, bearer: Slot) -> None:
        if amount := _share(self.percent, event):
            ctx.run([Heal(amount)], bearer)

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} heals for {percent} of its attack damage", percent=text.percent(self.percent)
        )


@frozen
class Cleave(Trigger[Damaged]):
    """The victim's allies take a percentage of the bearer's attack damage, pure, rounded down."""

    tag = "cleave"
    event: ClassVar[type[Event]] = Damaged
    bearer_is: ClassVar[BearerIs] = "by"
    percent: int = field(validator=integer(1, 1_000))

    def matches(self, event: Damaged, bearer: Slot) -> bool:
        return event.source is None

    def react(self, ctx: Context, event: Damaged, bearer: Slot) -> None:
        if amount := _share(self.percent, event):
            others = [hero for hero in ctx.living(event.hero.player) if hero != event.hero]
            ctx.run([Damage(amount, DamageKind.PURE)], *others)

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} splashes {percent} of its attack damage onto the victim's allies "
            "as pure damage",
            percent=text.percent(self.percent),
        )


@frozen
class Reflect(Trigger[Damaged]):
    """An enemy that damages the bearer takes a percentage back as pure damage, rounded down."""

    tag = "reflect"
    event: ClassVar[type[Event]] = Damaged
    bearer_is: ClassVar[BearerIs] = "hero"
    percent: int = field(validator=integer(1, 1_000))

    def react(self, ctx: Context, event: Damaged, bearer: Slot) -> None:
        amount = _share(self.percent, event)
        if amount and event.by is not None and event.by.player != bearer.player:
            ctx.run([Damage(amount, DamageKind.PURE)], event.by)

    def describe(self, text: Wording) -> str:
        return text.say(
            "{hero} returns {percent} of the damage it takes from its enemies as pure damage",
            percent=text.percent(self.percent),
        )
