"""Damage on its way to a hero's life, in the order of rule 9.5, and life lost without damage."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from .._model import formulas
from .._model.limits import MAX_HIT_DEPTH, MAX_NUMBER
from .._model.occasions import Occasion
from .._model.roles import Hit
from .._model.values import DamageKind, Flow, RollPurpose
from . import dice, hooks, report, triggers
from .answers import altered
from .table import Blow, HeroState, State
from .traits import Force

_PHYSICAL: Final = DamageKind.PHYSICAL
_MAGIC: Final = DamageKind.MAGIC
_ATTACK: Final = RollPurpose.ATTACK
_DEALT: Final = Flow.DAMAGE_DEALT
_TAKEN: Final = Flow.DAMAGE_TAKEN
_hit: Final = lru_cache(maxsize=4096)(Hit)


def attack(state: State, hero: HeroState, victim: HeroState, source: str | None = None) -> None:
    """Rule 7.2. ``source`` is the card that gives an extra attack."""
    report.emit(state, report.attacked(victim.slot, hero.slot, source))
    face = dice.roll(state, hero.player, _ATTACK, hero.slot, None, None, victim.slot)
    strike(state, victim, hero, None, _PHYSICAL, formulas.attack(hero.attack, face))


def strike(
    state: State,
    victim: HeroState,
    dealer: HeroState | None,
    source: str | None,
    kind: DamageKind,
    amount: int,
) -> None:
    """Deal an amount, as it is before defense, to a living hero."""
    slot, by = victim.slot, None if dealer is None else dealer.slot
    if "evade" in victim.hooks and _evades(state, victim, _hit(slot, by, source, kind, amount)):
        return
    if dealer is not None and dealer.hooks:
        if "deal" in dealer.hooks:
            amount = _pass_through(state, dealer, "deal", _hit(slot, by, source, kind, amount))
        if _DEALT in dealer.hooks:
            amount = altered(
                state, dealer, _DEALT, Occasion(None, None, slot, amount, source, kind)
            )
    if "take" in victim.hooks:
        amount = _pass_through(state, victim, "take", _hit(slot, by, source, kind, amount))

    defense = victim.defense if kind is _PHYSICAL else victim.magic_defense if kind is _MAGIC else 0
    left = damage = formulas.after_defense(amount, defense, state.setup.house_rules)
    if victim.hooks:
        if _TAKEN in victim.hooks:
            left = damage = altered(
                state, victim, _TAKEN, Occasion(None, None, by, left, source, kind)
            )
        if "absorb" in victim.hooks:
            left = _pass_through(state, victim, "absorb", _hit(slot, by, source, kind, left))

    victim.life -= left
    if victim.life <= 0:
        _run_out(state, victim, left, Blow(by, source))
    report.damaged(state, slot, by, source, kind, left, damage - left, victim.life)


def change_life(state: State, hero: HeroState, amount: int, blow: Blow) -> None:
    """Rule 7.5. In step 1 the cap waits for the checkpoint."""
    if amount > 0 and not state.in_upkeep:
        amount = min(amount, hero.max_life - hero.life)
    if amount:
        hero.life += amount
        if hero.life <= 0:
            _run_out(state, hero, -amount, blow)
        assert blow.source is not None
        report.life_changed(state, hero.slot, blow.source, amount, hero.life)


def _evades(state: State, victim: HeroState, hit: Hit) -> bool:
    for force in _heeded(state, victim, "evade", hit):
        if _consult(state, victim, force, "evade", hit):
            report.evaded(state, hit.victim, hit.by, force.held.source, hit.source)
            return True
    return False


def _pass_through(state: State, hero: HeroState, method: str, hit: Hit) -> int:
    """Give a hit's amount after each of a hero's statuses with this method has had its say."""
    amount = hit.amount
    for force in _heeded(state, hero, method, hit):
        if method == "absorb" and not amount:
            break
        if amount != hit.amount:
            hit = Hit(hit.victim, hit.by, hit.source, hit.kind, amount)
        answer = hooks.as_amount(force, method, _consult(state, hero, force, method, hit))
        amount = max(amount - answer, 0) if method == "absorb" else answer
    return amount


def _heeded(state: State, hero: HeroState, method: str, hit: Hit) -> tuple[Force, ...]:
    """List a hero's statuses with a method, less those of the victim that its attacker ignores."""
    forces = hero.hooks[method]
    if "ignore" in state.awaited and hit.is_attack and hit.by and hero.slot is hit.victim:
        ignored = {x.traits.against for x in state.heroes[hit.by._index].hooks.get("ignore", ())}
        return tuple([force for force in forces if ignored.isdisjoint(force.traits.kinds)])
    return forces


def _consult(state: State, hero: HeroState, force: Force, method: str, hit: Hit) -> object:
    """Ask a status about a hit. It may deal damage in turn, so the depth is limited (9.7)."""
    state.running.append(force.held.source)
    if len(state.running) > MAX_HIT_DEPTH:
        triggers.cut(state, state.running)
    ctx = state.setup.contexts.of_status(state, hero, force, hit.victim)
    answer = hooks.call(force, getattr(force.traits.status, method), ctx, hit)
    state.running.pop()
    return answer


def _run_out(state: State, hero: HeroState, lost: int, blow: Blow) -> None:
    if hero.life + lost > 0:
        state.dying[hero.slot] = blow
    # However it is beaten before the checkpoint, the log must fit in a save.
    hero.life = max(hero.life, -MAX_NUMBER)
