"""Finding the cards that can lock a game, by reading them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from math import ceil, inf

from .. import effects as fx
from .._cards.cards import Ability, Active, Card, Item, Rune
from .._cards.catalog import Catalog
from .._model.values import NO_BONUS, Target
from ..rules import COOLDOWN, MANA_PER_ROUND

#: Whom an effect may reach: ``True`` is the card's own side, and ``False`` the other.
_Sides = frozenset[bool]
_OWN, _OTHER = frozenset({True}), frozenset({False})
_DISABLES = frozenset({fx.Block.ITEMS, fx.Block.CASTS, fx.Block.ATTACKS})


class Hazard(StrEnum):
    """What is suspect about a card."""

    # It can keep a hero in one of these three states for ever.
    DISABLED = auto()
    INVISIBLE = auto()
    IMMUNE = auto()
    #: Its active can choose an ally, and so mark it.
    MARKS_ALLIES = auto()
    #: It is an item that does nothing.
    BLANK = auto()


def hazards(card: Card, catalog: Catalog) -> Iterator[Hazard]:
    locks: list[str] = []
    if isinstance(card, Ability | Item):
        for passive in card.passives:
            locks += _held(passive, _OWN, 1)
    use = card.active if isinstance(card, Item) else card
    if isinstance(use, Ability | Active | Rune) and use.target is not None:
        locks += _repeated(use.effects, _sides(use.target), _period(card.id, use))
    yield from map(Hazard, dict.fromkeys(locks))
    if isinstance(use, Active) and use.target in (Target.ALLY, Target.ANY):
        yield Hazard.MARKS_ALLIES
    if isinstance(card, Item) and not (card.active or card.passives or card.bonus != NO_BONUS):
        yield Hazard.BLANK


def _period(card: str, use: Ability | Active | Rune) -> float:
    """Give the number of rounds in which a player can count on using a card again."""
    if isinstance(use, Rune) or use.chance < 6:
        return inf
    if isinstance(use, Active):
        # Items never run out, so two holders can take turns to cover a whole team.
        return 1 if use.target in (Target.ALL_ALLIES, Target.ALL_ENEMIES) else COOLDOWN
    on_self = [
        effect
        for outer in use.effects
        for effect in (
            outer.effects
            if isinstance(outer, fx.To) and outer.who is fx.Who.SELF
            else [outer] * (True in _sides(use.target or Target.SELF))
        )
    ]
    cooldown = 1 if fx.Refresh() in on_self or fx.Refresh(card) in on_self else COOLDOWN
    refund = sum(effect.amount for effect in on_self if isinstance(effect, fx.GainMana))
    return max(cooldown, ceil((use.cost - refund) / MANA_PER_ROUND))


def _sides(whom: Target | fx.Who) -> _Sides:
    if whom is Target.ANY:
        return _OWN | _OTHER
    return _OTHER if "ENEM" in whom.name else _OWN


def _repeated(effects: Sequence[fx.Effect], sides: _Sides, period: float) -> Iterator[str]:
    """Name the locks in effects that can be run every ``period`` rounds."""
    for effect in effects:
        match effect:
            case fx.Apply(rounds=rounds):
                gap = 0 if rounds is None else max(period - rounds, 0)
                yield from _held(effect.status, sides, gap + 1)
            case fx.To():
                yield from _repeated(effect.effects, _sides(effect.who), period)
            case fx.IfAlly():
                yield from _repeated(effect.then, sides & _OWN, period)
                yield from _repeated(effect.otherwise, sides & _OTHER, period)
            case fx.Chance(chance=6):
                yield from _repeated(effect.then, sides, period)
            case fx.Chance():
                yield from _repeated(effect.then + effect.otherwise, sides, inf)
            case fx.IfLife() | fx.IfStatus():
                yield from _repeated(effect.then + effect.otherwise, sides, period)


def _held(status: fx.Status, sides: _Sides, period: float) -> Iterator[str]:
    """Name the locks in a status that is in force at least once every ``period`` rounds."""
    across = frozenset(not side for side in sides)
    match status:
        case fx.Aura():
            reached = sides if status.target is Target.ALL_ALLIES else across
            yield from _held(status.status, reached, period)
        case fx.EachRound() | fx.OnCast() | fx.OnDamaged():
            yield from _repeated(status.effects, sides, period)
        case fx.OnHit() | fx.OnAttacked():
            yield from _repeated(status.effects, across, period)
        case fx.OnKill():
            yield from _repeated(status.effects, sides, inf)
        case _ if period == 1:
            blocks = set(status.blocks())
            # A drawback on the card's own side, or a gift to the other, locks nobody out.
            if False in sides and blocks & _DISABLES:
                yield "disabled"
            if True in sides and fx.Block.BEING_CHOSEN in blocks:
                yield "invisible"
            if True in sides and _is_immunity(status):
                yield "immune"


def _is_immunity(status: fx.Status) -> bool:
    match status:
        case fx.MagicImmunity() | fx.Evasion(chance=6) | fx.CheatDeath(once=False):
            return True
    return False
