"""The built-in statuses. They use only the interface that packs use."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from .._grammar.terms import N_
from .._model.checks import as_tuple, each, instance, integer, one_of
from .._model.context import Context
from .._model.roles import Block, Effect, Hit, Memory, Status, effect_list
from .._model.values import Bonus, DamageKind, RollPurpose, Slot, Target
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording


@frozen
class Stun(Status):
    """The bearer cannot use items, cast or attack."""

    tag = "stun"

    def blocks(self) -> Collection[Block]:
        return (Block.ITEMS, Block.CASTS, Block.ATTACKS)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is stunned")


@frozen
class Silence(Status):
    """The bearer cannot cast."""

    tag = "silence"

    def blocks(self) -> Collection[Block]:
        return (Block.CASTS,)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is silenced")


@frozen
class Mute(Status):
    """The bearer cannot use its items' actives."""

    tag = "mute"

    def blocks(self) -> Collection[Block]:
        return (Block.ITEMS,)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} cannot use items")


@frozen
class Disarm(Status):
    """The bearer cannot attack."""

    tag = "disarm"

    def blocks(self) -> Collection[Block]:
        return (Block.ATTACKS,)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} cannot attack")


@frozen
class Invisible(Status):
    """The opponent cannot choose the bearer, for an attack or anything else."""

    tag = "invisible"

    def blocks(self) -> Collection[Block]:
        return (Block.BEING_CHOSEN,)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is invisible")


@frozen
class Taunt(_Scoped, Status):
    """The bearer must attack the hero whose card this is, while that hero can be attacked."""

    tag = "taunt"

    def blocks(self) -> Collection[Block]:
        return (Block.OTHER_VICTIMS,)

    def describe(self, text: Wording) -> str:
        if text.owner in (text.hero, text.say("the card's hero")):
            return text.say("{hero} must attack the hero that taunted it")
        return text.say("{hero} must attack {owner}", owner=text.owner)

    def _needs(self) -> Scope:
        return Scope.OWNER


_DEEDS: Final = {
    Block.ITEMS: N_("use items"),
    Block.CASTS: N_("cast"),
    Block.ATTACKS: N_("make attacks"),
    Block.BEING_CHOSEN: N_("be chosen by its enemies"),
}


def _block_list(blocks: Sequence[Block]) -> tuple[Block, ...]:
    frozen_list: tuple[Block, ...] = as_tuple(blocks)
    return frozen_list


@frozen
class Cannot(Status):
    """Any mix of what a stun forbids and of being chosen: a hex, a banishment.

    Together with another block, ``BEING_CHOSEN`` is not invisibility, so nothing reveals it.
    """

    tag = "cannot"
    do: tuple[Block, ...] = field(
        converter=_block_list, validator=each(Block, at_least=1, among=list(_DEEDS))
    )

    def blocks(self) -> Collection[Block]:
        return self.do

    def describe(self, text: Wording) -> str:
        deeds = [text.say(words) for block, words in _DEEDS.items() if block in self.do]
        if set(self.do) >= set(Stun().blocks()):
            deeds[:3] = [text.say("act")]
        words = deeds[0]
        for deed in deeds[1:]:
            words = text.say("{first} nor {last}", first=words, last=deed)
        if len(deeds) > 1:
            return text.say("{hero} can neither {deeds}", deeds=words)
        return text.say("{hero} cannot {deed}", deed=words)


@frozen
class Modify(Status):
    """Add a bonus to the bearer's stats."""

    tag = "modify"
    bonus: Bonus = field(validator=instance(Bonus))

    def adds(self, memory: Memory) -> Bonus:
        return self.bonus

    def describe(self, text: Wording) -> str:
        return text.say("{hero} has {bonus}", bonus=text.bonus(self.bonus))


@frozen
class EachRound(Status):
    """Run effects on the bearer in step 1: a poison, a regeneration."""

    tag = "each_round"
    effects: tuple[Effect, ...] = field(converter=effect_list, validator=each(Effect, at_least=1))

    def each_round(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, hero)

    def describe(self, text: Wording) -> str:
        effects = text._but(_later=True, _rolled=False).effects(self.effects)
        return text.say("each round, {effects}", effects=effects)


@frozen
class Shield(Status):
    """Absorb ``amount`` damage of any kind, after defense, and then end."""

    tag = "shield"
    amount: int = field(validator=integer(1))

    def absorb(self, ctx: Context, hit: Hit) -> int:
        absorbed = min(hit.amount, max(self.amount - ctx.tally, 0))
        if absorbed:
            ctx.tally += absorbed
            if ctx.tally == self.amount:
                ctx.end_status()
        return absorbed

    def describe(self, text: Wording) -> str:
        if text.tally:
            left = max(self.amount - text.tally, 0)
            if text.shared:
                return text.say("{hero} is behind one shared shield with {left} left", left=left)
            return text.say("{hero} has a shield with {left} left", left=left)
        if text.shared:
            return text.say(
                "{hero} is behind one shared shield that absorbs {amount} damage in all",
                amount=self.amount,
            )
        return text.say("{hero} has a shield that absorbs {amount} damage", amount=self.amount)


@frozen
class Evasion(Status):
    """An attack on the bearer misses on a face of ``chance`` or less."""

    tag = "evasion"
    chance: int = field(validator=integer(1, 6))

    def evade(self, ctx: Context, hit: Hit) -> bool:
        return hit.is_attack and ctx.chance(self.chance, RollPurpose.EVASION)

    def describe(self, text: Wording) -> str:
        if self.chance == 6:
            return text.say("{hero} evades every attack")
        return text.say("{hero} evades attacks {roll}", roll=text.roll(self.chance))


@frozen
class Critical(Status):
    """The bearer's attack deals ``extra`` damage, before defense, on ``chance`` or less."""

    tag = "critical"
    chance: int = field(validator=integer(1, 6))
    extra: int = field(validator=integer(1))

    def deal(self, ctx: Context, hit: Hit) -> int:
        if hit.is_attack and ctx.chance(self.chance, RollPurpose.CRITICAL):
            return hit.amount + self.extra
        return hit.amount

    def describe(self, text: Wording) -> str:
        clause = text.say("{hero} adds {extra} damage to its attack", extra=self.extra)
        if self.chance == 6:
            return clause
        return text.say("{clause} {roll}", clause=clause, roll=text.roll(self.chance))


@frozen
class MagicImmunity(Status):
    """Magic damage to the bearer is 0. Other damage and statuses still reach it."""

    tag = "magic_immunity"

    def evade(self, ctx: Context, hit: Hit) -> bool:
        return hit.kind is DamageKind.MAGIC

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is immune to magic damage")


@frozen
class CheatDeath(Status):
    """The bearer keeps ``life`` instead of being defeated: ``once``, or while the status lasts."""

    tag = "cheat_death"
    life: int = field(default=1, validator=integer(1))
    once: bool = field(default=True, validator=instance(bool))

    def rescue(self, ctx: Context) -> int:
        if self.once:
            if ctx.tally:
                return 0
            ctx.tally = 1
            ctx.end_status()
        return self.life

    def describe(self, text: Wording) -> str:
        if self.once and text.tally:
            return text.say("{hero} can no longer cheat death: that has been used")
        if self.once and text.shared:
            return text.say(
                "{hero} shares a single rescue: the first to be defeated survives with {life} life",
                life=self.life,
            )
        if self.once:
            return text.say(
                "{hero} survives its next defeat with {life} life (once only)", life=self.life
            )
        return text.say("{hero} survives every defeat with {life} life", life=self.life)


@frozen
class Aura(_Scoped, Status):
    """Give a status to all the bearer's allies, itself included, or to all its enemies.

    It holds while the bearer lives. Equal auras from the same card id do not stack, and those
    who receive an aura share its tally.
    """

    tag = "aura"
    status: Status = field(validator=instance(Status))
    target: Target = field(
        default=Target.ALL_ALLIES,
        validator=[instance(Target), one_of(Target.ALL_ALLIES, Target.ALL_ENEMIES)],
    )

    def __attrs_post_init__(self) -> None:
        if type(self.status).aura is not Status.aura:
            raise ValueError("status cannot be another aura")

    def _gives(self, name: str, scope: Scope) -> Scope:
        return scope & ~Scope.APPLIED

    def aura(self, ally: bool) -> Status | None:
        return self.status if ally == (self.target is Target.ALL_ALLIES) else None

    def describe(self, text: Wording) -> str:
        if text.hero == text.owner:
            return text.about(self.target)._but(shared=True).status(self.status)
        # The sides are the bearer's, and the bearer may be the reader's enemy.
        if self.target is Target.ALL_ALLIES:
            them = text.about(text.say("each hero on its side"), is_group=True, side=text.side)
        else:
            them = text.about(text.say("each of its enemies"), is_group=True)
        status = them._but(shared=True).status(self.status)
        return text.say("while {hero} lives, {status}", status=status)
