"""Step 8: attacking (rules 7.1, 7.2, 9.4 and 9.5)."""

from typing import Final

from .._model.actions import Action, Attack
from .._model.events import Attacked
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import DamageKind, Phase, RollPurpose
from .._state import dice, hits
from .._state.context import context_of
from .._state.masks import IN_ORDER, SIDE, SLOTS_IN_ORDER, bit
from .._state.memo import table2
from .._state.table import HeroState, State
from .._state.traits import SHIFT
from .step import TurnStep
from .targets import blocking, explain_actor, in_sight

_BLOCK: Final = SHIFT[Block.ATTACKS]
_TAUNT: Final = SHIFT[Block.OTHER_VICTIMS]
_PHYSICAL: Final = DamageKind.PHYSICAL
_DIE: Final = RollPurpose.ATTACK
_attacked: Final = table2(Attacked)


class Attacks(TurnStep[Attack]):
    phase = Phase.ATTACKS
    action = Attack

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        attackers = state.alive & ~(state.blocked >> _BLOCK | state.acted) & SIDE[player]
        if not attackers:
            return ()
        enemies = in_sight(state, player) & SIDE[1 - player]
        spread = enemies & ~state.attacked or enemies
        if not state.blocked >> _TAUNT & attackers:
            return _attacks[attackers][spread]
        options: tuple[Action, ...] = ()
        for index in IN_ORDER[0][attackers]:
            options += _attacks[1 << index][_taunters(state.heroes[index]) & enemies or spread]
        return options

    def perform(self, state: State, action: Attack) -> None:
        hero, victim = state.heroes[action.hero._index], state.heroes[action.target._index]
        by = hero.slot
        state.acted |= hero.slot._bit
        state.attacked |= victim.slot._bit
        state.emit(_attacked[victim.slot][by])
        face = dice.roll(state, by.player, _DIE, by, None, None)
        amount = state.setup.formulas.attack[hero.attack][face]
        hits.strike(state, context_of, victim, by, None, _PHYSICAL, amount)

    def explain(self, state: State, action: Attack) -> Refusal:
        hero = state.heroes[action.hero._index]
        if refusal := explain_actor(
            state, action, hero, _BLOCK, bool(state.acted >> hero.index & 1)
        ):
            return refusal
        enemies = in_sight(state, action.player) & SIDE[1 - action.player]
        if not enemies & bit(action.target):
            return Refusal(RefusalCode.BAD_TARGET, action)
        for taunt in blocking(hero, _TAUNT):
            if enemies & bit(taunt.by):
                return Refusal(RefusalCode.BAD_TARGET, action, taunt.source)
        return Refusal(RefusalCode.ALREADY_ATTACKED, action)


def _taunters(hero: HeroState) -> int:
    return sum({bit(taunt.by) for taunt in blocking(hero, _TAUNT)})


@table2
def _attacks(attackers: int, victims: int) -> tuple[Action, ...]:
    slots = SLOTS_IN_ORDER[0]
    return tuple([Attack(hero, victim) for hero in slots[attackers] for victim in slots[victims]])
