"""Damage on its way to a hero's life, in the order of rule 9.5."""

from collections.abc import Callable
from typing import Final, TypeAlias

from .._model.errors import blame
from .._model.roles import Context, Hit
from .._model.values import DamageKind, Slot
from . import report
from .quick import maker
from .table import HeroState, State
from .traits import ABSORB, DEAL, EVADE, TAKE, Force

#: ``context.context_of``, which is passed in because that module imports this one.
ContextOf: TypeAlias = Callable[[State, Slot, Force], Context]

_PHYSICAL: Final = DamageKind.PHYSICAL
_MAGIC: Final = DamageKind.MAGIC
_DEFENSIVE: Final = EVADE | TAKE
_hit: Final = maker(Hit)


def strike(
    state: State,
    context_of: ContextOf,
    victim: HeroState,
    by: Slot | None,
    source: str | None,
    kind: DamageKind,
    amount: int,
) -> None:
    """Deal an amount, as it is before defense, to a living hero."""
    slot = victim.slot
    dealer = victim if by is None else state.heroes[by._index]
    if victim.hooks & _DEFENSIVE or dealer.hooks & DEAL:
        hit = _hit(slot, by, source, kind, amount)
        if victim.hooks & EVADE and _evades(state, context_of, victim, hit):
            return
        if by is not None and dealer.hooks & DEAL:
            hit = _alter(state, context_of, dealer, DEAL, hit)
        if victim.hooks & TAKE:
            hit = _alter(state, context_of, victim, TAKE, hit)
        amount = hit.amount

    defense = victim.defense if kind is _PHYSICAL else victim.magic_defense if kind is _MAGIC else 0
    left = damage = state.setup.formulas.after_defense[amount][defense]
    if victim.hooks & ABSORB:
        left = _alter(
            state, context_of, victim, ABSORB, _hit(slot, by, source, kind, damage)
        ).amount

    victim.life = life = victim.life - left
    event = report.damaged(state, slot, by, source, kind, left, damage - left, life)
    if life <= 0 < life + left:
        state.dying[victim.index] = event


def _evades(state: State, context_of: ContextOf, victim: HeroState, hit: Hit) -> bool:
    for force in victim.passives + victim.statuses + victim.received:
        if force.status._traits.hooks & EVADE:
            try:
                evaded = force.status.evade(context_of(state, victim.slot, force), hit)
            except Exception as error:
                raise blame(force.source, error)  # noqa: B904
            if evaded:
                report.evaded(state, victim.slot, hit.by, force.source, hit.source)
                return True
    return False


def _alter(state: State, context_of: ContextOf, hero: HeroState, hook: int, hit: Hit) -> Hit:
    """Pass a hit through those of a hero's statuses that have one of the three hooks."""
    for force in hero.passives + hero.statuses + hero.received:
        status = force.status
        if status._traits.hooks & hook:
            ctx = context_of(state, hero.slot, force)
            try:
                if hook == DEAL:
                    amount = status.deal(ctx, hit)
                elif hook == TAKE:
                    amount = status.take(ctx, hit)
                else:
                    amount = hit.amount and hit.amount - as_amount(
                        "absorb", status.absorb(ctx, hit)
                    )
                if amount is not hit.amount:
                    amount = as_amount("deal" if hook == DEAL else "take", amount)
                    hit = _hit(hit.victim, hit.by, hit.source, hit.kind, amount)
            except Exception as error:
                raise blame(force.source, error)  # noqa: B904
    return hit


def as_amount(method: str, answer: object) -> int:
    """Check the number that a status's method gave. A negative one counts as 0."""
    if type(answer) is not int or answer >= 10**12:
        raise TypeError(f"{method}() must return a whole number of at most 12 digits")
    return answer if answer > 0 else 0
