"""Which kinds a status is of. It is judged by what it does, so a pack's own statuses count too."""

from collections.abc import Iterator
from typing import Final

from .._model.occasions import Kind
from .._model.roles import Block, Effect, Status
from ._flow import _Branch
from ._guards import While
from ._primitives import Damage, ScaledDamage
from ._quantities import Deal
from ._statuses import EachRound, MagicImmunity

_DISABLES: Final = {
    Block.ITEMS: Kind.MUTES,
    Block.CASTS: Kind.SILENCES,
    Block.ATTACKS: Kind.DISARMS,
}


def kinds_of(status: Status) -> Iterator[Kind]:
    if isinstance(status, While):
        for inner in status.statuses:
            yield from kinds_of(inner)
        return
    blocks = set(status.blocks())
    if blocks >= _DISABLES.keys():
        yield Kind.STUNS
    else:
        yield from [kind for block, kind in _DISABLES.items() if block in blocks]
    if Block.OTHER_VICTIMS in blocks:
        yield Kind.TAUNTS
    if blocks - {Block.BEING_CHOSEN}:
        yield Kind.DISABLES
    elif blocks:
        yield Kind.INVISIBILITY
    if isinstance(status, EachRound) and any(map(_hurts, status.effects)):
        yield Kind.POISONS
    if type(status).evade is not Status.evade and not isinstance(status, MagicImmunity):
        yield Kind.EVASION
    if type(status).absorb is not Status.absorb:
        yield Kind.SHIELDS


def _hurts(effect: Effect) -> bool:
    if isinstance(effect, _Branch):
        return any(map(_hurts, effect.then + effect.otherwise))
    return isinstance(effect, Damage | ScaledDamage | Deal)
