"""Step 8: attacking (rules 7.1, 7.2, 9.4 and 9.5)."""

from functools import cache
from typing import Final

from .._actions import Action, Attack
from .._events import Attacked
from .._extension import Block
from .._refusals import Refusal, RefusalCode
from .._state import dice, hits
from .._state.context import consult
from .._state.masks import IN_ORDER, SIDE, SLOTS_IN_ORDER, bit
from .._state.table import HeroState, State
from .._values import SLOTS, DamageKind, Phase, RollPurpose
from ..rules import die_bonus, physical_damage
from .step import TurnStep
from .targets import able, explain_actor, in_sight

_BLOCK: Final = Block.ATTACKS
_TAUNT: Final = Block.OTHER_VICTIMS
_PHYSICAL: Final = DamageKind.PHYSICAL
_DIE: Final = RollPurpose.ATTACK


class Attacks(TurnStep[Attack]):
    phase = Phase.ATTACKS
    action = Attack

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        attackers = able(state, _BLOCK) & ~state.acted & SIDE[player]
        if not attackers:
            return ()
        enemies = _attackable(state, player)
        spread = enemies & ~state.attacked or enemies
        options: tuple[Action, ...] = ()
        for index in IN_ORDER[0][attackers]:
            hero = state.heroes[index]
            taunters = _taunters(hero) & enemies if _TAUNT in hero.bindings else 0
            options += _attacks(index, taunters or spread)
        return options

    def perform(self, state: State, action: Attack) -> None:
        hero, victim = state.heroes[action.hero._index], state.heroes[action.target._index]
        by, attack = hero.slot, hero.attack
        state.acted |= 1 << hero.index
        state.attacked |= 1 << victim.index
        state.emit(Attacked(victim.slot, by))
        face = dice.roll(state, by.player, _DIE, by, None, None)
        plain = attack + die_bonus(face)
        altered = hits.before_defense(state, consult, victim, by, None, _PHYSICAL, plain)
        if altered is not None:
            house_rules = state.setup.house_rules
            damage = physical_damage(
                attack, altered - plain, face, victim.defense, house_rules=house_rules
            )
            hits.land(state, consult, victim, by, None, _PHYSICAL, damage)

    def explain(self, state: State, action: Attack) -> Refusal:
        hero = state.heroes[action.hero._index]
        if refusal := explain_actor(
            state, action, hero, _BLOCK, bool(state.acted >> hero.index & 1)
        ):
            return refusal
        enemies = _attackable(state, action.player)
        if not enemies & bit(action.target):
            return Refusal(RefusalCode.BAD_TARGET, action)
        for _, taunt, _ in hero.bindings.get(_TAUNT, ()):
            if enemies & bit(taunt.by):
                return Refusal(RefusalCode.BAD_TARGET, action, taunt.source)
        return Refusal(RefusalCode.ALREADY_ATTACKED, action)


def _attackable(state: State, player: int) -> int:
    return in_sight(state, player) & SIDE[1 - player]


def _taunters(hero: HeroState) -> int:
    return sum({bit(taunt.by) for _, taunt, _ in hero.bindings[_TAUNT]})


@cache
def _attacks(index: int, victims: int) -> tuple[Action, ...]:
    return tuple([Attack(SLOTS[index], victim) for victim in SLOTS_IN_ORDER[0][victims]])
