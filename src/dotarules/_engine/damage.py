"""Damage, healing, mana and costs, with the statuses that step in (rules 7, 9.5, 9.17 and 9.18)."""

from typing import Any, Final

from .._model import formulas
from .._model.cards import Ability
from .._model.context import Occasion
from .._model.events import Cancelled, Evaded, LifeChanged
from .._model.limits import MAX_COUNT, MAX_NUMBER
from .._model.values import DamageKind, RollPurpose, Slot
from .._model.words import Hit, Stat
from . import report
from .behaviour import Held
from .dispatch import as_amount, ask, attack_from, emit, enter, is_barred, key_of, roll
from .statuses import change_by, in_turn
from .table import HeroState, State

# Looking a member up on its enum is slow.
_PHYSICAL, _MAGIC, _ATTACK = DamageKind.PHYSICAL, DamageKind.MAGIC, RollPurpose.ATTACK
_DEALT, _TAKEN, _HEALING = Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN, Stat.HEALING
COST: Final = Stat.COST


def attack(state: State, hero: HeroState, victim: HeroState, source: str | None = None) -> None:
    """Rule 7.2. ``source`` is the card that gives an extra attack."""
    emit(state, report.attacked(victim.slot, hero.slot, source))
    face = roll(state, hero.player, _ATTACK, hero.slot, None, None, victim.slot)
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
    if "evade" in victim.hooks:
        hit = report.hit(slot, by, source, kind, amount)
        for held in _not_ignored(state, victim, "evade", hit):
            if _step_in(state, victim, held, "evade", hit):
                emit(state, Evaded(slot, by, held.source, source))
                return
    if dealer is not None and dealer.hooks:
        if "deal" in dealer.hooks:
            amount = _pass_through(
                state, dealer, "deal", report.hit(slot, by, source, kind, amount)
            )
        if _DEALT in dealer.hooks:
            amount = _changed(state, dealer, _DEALT, amount, slot, source, kind)
    if "take" in victim.hooks:
        amount = _pass_through(state, victim, "take", report.hit(slot, by, source, kind, amount))
    defense = victim.defense if kind is _PHYSICAL else victim.magic_defense if kind is _MAGIC else 0
    left = damage = formulas.after_defense(amount, defense, state.setup.house_rules)
    if _TAKEN in victim.hooks:
        left = damage = _changed(state, victim, _TAKEN, left, by, source, kind)
    if "absorb" in victim.hooks:
        left = _pass_through(state, victim, "absorb", report.hit(slot, by, source, kind, left))
    victim.life -= left
    if victim.life <= 0:
        _run_out(state, victim, left, by, source)
    emit(state, report.damaged(slot, by, source, kind, left, damage - left, victim.life))


def heal(state: State, hero: HeroState, amount: int, by: Slot | None, source: str) -> None:
    if _HEALING in hero.hooks:
        amount = _changed(state, hero, _HEALING, amount, None, source, None)
    # In step 1 the cap waits for the checkpoint.
    if hero.life + amount > hero.max_life and not state.in_upkeep:
        amount = hero.max_life - hero.life
    hero.life += amount
    emit(state, report.healed(hero.slot, source, amount, hero.life, by))


def change_life(state: State, hero: HeroState, amount: int, by: Slot | None, source: str) -> None:
    """Rule 7.5. In step 1 the cap waits for the checkpoint."""
    if amount > 0 and not state.in_upkeep:
        amount = min(amount, hero.max_life - hero.life)
    if amount:
        hero.life += amount
        if hero.life <= 0:
            _run_out(state, hero, -amount, by, source)
        emit(state, LifeChanged(hero.slot, source, amount, hero.life, by))


def change_mana(
    state: State, hero: HeroState, amount: int, source: str | None, spent: bool = False
) -> None:
    """Rules 1.4 and 7.4."""
    mana = hero.mana + amount
    if mana < 0 or mana > hero.max_mana:
        mana = 0 if mana < 0 else hero.max_mana
        amount = mana - hero.mana
    if amount:
        hero.mana = mana
        emit(state, report.mana_changed(hero.slot, source, amount, mana, spent))


def cost_of(state: State, hero: HeroState, ability: Ability) -> int:
    """Give what a cast costs a hero now."""
    cost = ability.cost
    for held in in_turn(hero, COST) if COST in hero.hooks and ability.uses else ():
        occasion = Occasion(that_much=cost, source=ability.id)
        cost = max(cost + change_by(state, hero, held, COST, occasion, "read"), 0)
    return cost


def is_cancelled(state: State, hero: HeroState, card: str, by: Slot | None) -> bool:
    """Let a hero's statuses answer an enemy's card that chose it, until one cancels it."""
    occasion = Occasion(other=by, source=card)
    for held in hero.hooks["cancels_card"]:
        if not is_barred(state, key_of(hero.slot, held)) and _step_in(
            state, hero, held, "cancels_card", card, occasion
        ):
            emit(state, Cancelled(hero.slot, card, held.source))
            _follow_up(state, hero, held, occasion)
            return True
    return False


def _changed(
    state: State,
    hero: HeroState,
    stat: Stat,
    amount: int,
    other: Slot | None,
    source: str | None,
    kind: DamageKind | None,
) -> int:
    """Give an amount of damage or healing after each of a hero's statuses has changed it."""
    extra_attack = attack_from(state.causes) if state.causes and source is None else None
    at_stake = other if stat is _DEALT else hero.slot
    for held in in_turn(hero, stat):
        if not (state.causes and is_barred(state, key_of(hero.slot, held))):
            occasion = Occasion(None, None, other, amount, source, kind, extra_attack)
            outer = enter(state, held.source)
            change = change_by(state, hero, held, stat, occasion, "act", at_stake)
            state.causes = outer
            before, amount = amount, max(min(amount + change, MAX_COUNT), 0) if change else amount
            if amount != before:
                emit(state, report.altered(hero.slot, held.source, stat, before, amount))
                _follow_up(state, hero, held, occasion.of(abs(amount - before)))
    return amount


def _follow_up(state: State, hero: HeroState, held: Held, occasion: Occasion) -> None:
    if held.behaviour.effects_after:
        outer = enter(state, held.source, key_of(hero.slot, held), "trigger")
        ctx = state.setup.context(state, hero, held, "act", None)
        ctx.occasion = occasion
        ctx.run(held.behaviour.effects_after, hero.slot)
        state.causes = outer


def _pass_through(state: State, hero: HeroState, method: str, hit: Hit) -> int:
    """Give a hit's amount after each of a hero's statuses with this method has had its say."""
    amount = hit.amount
    for held in _not_ignored(state, hero, method, hit):
        if method == "absorb" and not amount:
            break
        if amount != hit.amount:
            hit = report.hit(hit.victim, hit.by, hit.source, hit.kind, amount)
        answer = as_amount(held, method, _step_in(state, hero, held, method, hit))
        amount = max(amount - answer, 0) if method == "absorb" else answer
    return amount


def _not_ignored(state: State, hero: HeroState, method: str, hit: Hit) -> tuple[Held, ...]:
    """List a hero's statuses with a method, less those of the victim that its attacker ignores."""
    statuses = hero.hooks[method]
    if "kinds_ignored" in state.awaited and hit.is_attack and hit.by and hero.slot is hit.victim:
        for ignoring in state.heroes[hit.by._index].hooks.get("kinds_ignored", ()):
            ignored = ignoring.behaviour.ignores
            statuses = tuple([x for x in statuses if ignored.isdisjoint(x.behaviour.kinds)])
    return statuses


def _step_in(
    state: State,
    hero: HeroState,
    held: Held,
    method: str,
    subject: Any,
    occasion: Occasion | None = None,
) -> object:
    """Ask a status about a hit or a card. It may deal damage in turn, so depth is limited (9.7)."""
    outer = enter(state, held.source)
    at_stake = subject.victim if occasion is None else hero.slot
    answer = ask(state, hero, held, method, (subject,), occasion, "act", at_stake)
    state.causes = outer
    return answer


def _run_out(state: State, hero: HeroState, lost: int, by: Slot | None, source: str | None) -> None:
    if hero.life + lost > 0:
        state.dying[hero.slot] = by, source, None if source else attack_from(state.causes)
    # However it is beaten before the checkpoint, the log must fit in a save.
    hero.life = max(hero.life, -MAX_NUMBER)
