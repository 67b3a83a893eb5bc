"""Statuses that forbid, add to stats, act each round, or have a say in a hit or a defeat."""

from collections.abc import Collection, Sequence
from typing import Annotated, ClassVar, Final, TypeAlias

from attrs import field, frozen

from .._model.checks import Face, Limit, Names, Positive
from .._model.context import Context
from .._model.errors import N_
from .._model.values import Bonus, DamageKind, RollPurpose, Slot, Target
from .._model.walking import walk
from .._model.wording import Wording
from .._model.words import Amount, Block, Hit, Kind, Memory, Scope, Status, effect_list
from ._amounts import in_figures
from ._cards import naming
from ._flow import SomeEffects, To, succeeds
from ._heroes import Damage
from ._selectors import Who

ACTIONS: Final = (Block.ITEMS, Block.CASTS, Block.ATTACKS)
_FORBIDDEN: Final = {
    Block.ITEMS: N_("use items"),
    Block.CASTS: N_("cast"),
    Block.ATTACKS: N_("make attacks"),
    Block.BEING_CHOSEN: N_("be chosen by its enemies"),
    Block.BEING_ATTACKED: N_("be attacked"),
}
_Forbidden: TypeAlias = Annotated[Block, Limit(choices=tuple(_FORBIDDEN))]


def bearer_of(ctx: Context) -> Slot:
    assert ctx.bearer is not None
    return ctx.bearer


def unfolded(status: Status) -> list[Status]:
    """List a status and all that it puts in force."""
    return [status, *[x for inner in status.inner_statuses() for x in unfolded(inner)]]


def _block_list(blocks: Sequence[Block]) -> tuple[Block, ...]:
    return tuple(blocks)


@frozen
class Cannot(Status):
    """Any mix of what a stun forbids, of being chosen and of being attacked: a hex, a banishment.

    ``BEING_CHOSEN`` alone is invisibility. With another block it is not, so nothing reveals it.
    """

    do: Annotated[tuple[_Forbidden, ...], Limit(1)] = field(converter=_block_list)

    def blocks(self) -> Collection[Block]:
        return self.do

    def describe(self, text: Wording) -> str:
        if Kind.INVISIBILITY in self.status_kinds():
            return text.say("{hero} is invisible")
        deeds = [text.say(words) for block, words in _FORBIDDEN.items() if block in self.do]
        if set(self.do) >= set(ACTIONS):
            deeds[:3] = [text.say("act")]
        words = deeds[0]
        for deed in deeds[1:]:
            words = text.say("{first} nor {last}", first=words, last=deed)
        if len(deeds) > 1:
            return text.say("{hero} can neither {deeds}", deeds=words)
        return text.say("{hero} cannot {deed}", deed=words)


@frozen
class Taunt(Status):
    """The bearer must attack the hero whose card this is, while that hero can be attacked."""

    def blocks(self) -> Collection[Block]:
        return (Block.OTHER_VICTIMS,)

    def describe(self, text: Wording) -> str:
        if text.owner in (text.hero, text.say("the card's hero")):
            return text.say("{hero} must attack the hero that taunted it")
        return text.say("{hero} must attack {owner}", owner=text.owner)

    def scope_needed(self) -> Scope:
        return Scope.OWNER


@frozen
class Modify(Status):
    """Add a bonus to the bearer's stats."""

    bonus: Bonus

    def adds(self, memory: Memory) -> Bonus:
        return self.bonus

    def describe(self, text: Wording) -> str:
        return naming(text, N_("{hero} has {card}"), card=text.bonus(self.bonus))


@frozen
class EachRound(Status):
    """Run effects on the bearer in step 1: a poison, a regeneration."""

    effects: SomeEffects = field(converter=effect_list)

    def each_round(self, ctx: Context, hero: Slot) -> None:
        ctx.run(self.effects, hero)

    def status_kinds(self) -> Collection[Kind]:
        sent = [x for x in walk(self.effects, skip=Status) if isinstance(x, To)]
        own = [self.effects, *[x.effects for x in sent if x.who is Who.BEARER]]
        hurts = any(isinstance(word, Damage) for word in walk(own, skip=(To, Status)))
        return [Kind.POISONS] * hurts

    def describe(self, text: Wording) -> str:
        effects = text.but(later=True, rolled=False).effects(self.effects)
        return text.say("each round, {effects}", effects=effects)


@frozen
class Shield(Status):
    """Absorb ``amount`` damage of any kind, after defense, and then end."""

    read_when_applied: ClassVar[tuple[str, ...]] = ("amount",)

    amount: Positive | Amount

    def absorb(self, ctx: Context, hit: Hit) -> int:
        left = ctx.measure(self.amount, hit.victim) - (used := ctx.tally)
        if absorbed := max(min(hit.amount, left), 0):
            ctx.tally = used + absorbed
            if absorbed == left:
                ctx.end_status()
        return absorbed

    def describe(self, text: Wording) -> str:
        amount = text.but(named=True).number(self.amount)
        if text.tally and isinstance(self.amount, int):
            left = max(self.amount - text.tally, 0)
            if text.shared:
                return text.say("{hero} is behind one shared shield with {left} left", left=left)
            return text.say("{hero} has a shield with {left} left", left=left)
        if text.shared:
            return text.say(
                "{hero} is behind one shared shield that absorbs {amount} damage in all",
                amount=amount,
            )
        plain = N_("{hero} has a shield that absorbs {amount} damage")
        figures = in_figures(text, self.amount, lambda n: text.say(plain, amount=n))
        return figures or text.say(plain, amount=amount)


@frozen
class Evasion(Status):
    """An attack on the bearer misses on a face of ``chance`` or less."""

    read_when_applied: ClassVar[tuple[str, ...]] = ("chance",)

    chance: Face | Amount

    def evade(self, ctx: Context, hit: Hit) -> bool:
        return hit.is_attack and succeeds(ctx, self.chance, hit.victim, RollPurpose.EVASION)

    def describe(self, text: Wording) -> str:
        if self.chance == 6:
            return text.say("{hero} evades every attack")
        return text.say("{hero} evades attacks {roll}", roll=text.but(named=True).roll(self.chance))


@frozen
class Critical(Status):
    """The bearer's attack deals ``extra`` damage, before defense, on ``chance`` or less."""

    read_when_applied: ClassVar[tuple[str, ...]] = ("chance", "extra")

    chance: Face | Amount
    extra: Positive | Amount

    def deal(self, ctx: Context, hit: Hit) -> int:
        if hit.is_attack and succeeds(ctx, self.chance, bearer_of(ctx), RollPurpose.CRITICAL):
            return hit.amount + ctx.measure(self.extra, bearer_of(ctx))
        return hit.amount

    def describe(self, text: Wording) -> str:
        text = text.but(named=True)
        clause = text.say("{hero} adds {extra} damage to its attack", extra=text.number(self.extra))
        if self.chance == 6:
            return clause
        return text.say("{clause} {roll}", clause=clause, roll=text.roll(self.chance))


@frozen
class MagicImmunity(Status):
    """Magic damage to the bearer is 0. Other damage and statuses still reach it."""

    def evade(self, ctx: Context, hit: Hit) -> bool:
        return hit.kind is DamageKind.MAGIC

    def status_kinds(self) -> Collection[Kind]:
        return ()

    def describe(self, text: Wording) -> str:
        return text.say("{hero} is immune to magic damage")


@frozen
class CheatDeath(Status):
    """The bearer keeps ``life`` instead of being defeated: ``once``, or while the status lasts."""

    read_when_applied: ClassVar[tuple[str, ...]] = ("life",)

    life: Positive | Amount = 1
    once: bool = True

    def rescue(self, ctx: Context) -> int:
        if self.once:
            if ctx.tally:
                return 0
            ctx.tally = 1
            ctx.end_status()
        return ctx.measure(self.life, bearer_of(ctx))

    def describe(self, text: Wording) -> str:
        life = text.but(named=True).number(self.life)
        if not self.once:
            return text.say("{hero} survives every defeat with {life} life", life=life)
        if text.tally:
            return text.say("{hero} can no longer cheat death: that has been used")
        if text.shared:
            return text.say(
                "{hero} shares a single rescue: the first to be defeated survives with {life} life",
                life=life,
            )
        return text.say("{hero} survives its next defeat with {life} life (once only)", life=life)


@frozen
class Aura(Status):
    """Give a status to all the bearer's allies, itself included, or to all its enemies.

    It holds while the bearer lives. Equal auras from the same card id do not stack, and those
    who receive an aura share its tally.
    """

    status: Status
    target: Annotated[Target, Limit(choices=(Target.ALL_ALLIES, Target.ALL_ENEMIES))] = (
        Target.ALL_ALLIES
    )

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if type(self.status).aura is not Status.aura:
            raise ValueError(N_("status cannot be another aura"))

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope & ~Scope.APPLIED

    def aura(self, ally: bool) -> Status | None:
        return self.status if ally == (self.target is Target.ALL_ALLIES) else None

    def describe(self, text: Wording) -> str:
        if text.hero == text.owner:
            return text.about(self.target).but(shared=True).status(self.status)
        # The sides are the bearer's, and the bearer may be the reader's enemy.
        if self.target is Target.ALL_ALLIES:
            them = text.about(text.say("each hero on its side"), is_group=True, side=text.side)
        else:
            them = text.about(text.say("each of its enemies"), is_group=True)
        status = them.but(shared=True).status(self.status)
        return text.say("while {hero} lives, {status}", status=status)


@frozen
class Upgrades(Status):
    """A note on an item that an ability does more with it. The ability asks, with :class:`Has`."""

    ability: Annotated[str, Names(("ability",), optional=True)]

    def describe(self, text: Wording) -> str:
        return naming(text, N_("{hero} does more with {card}"), card=text.name(self.ability))
