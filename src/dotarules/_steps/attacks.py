"""Step 8: attacking (rules 7.1 and 9.4)."""

from functools import cache
from typing import Final

from .._engine import damage
from .._engine.table import HeroState, State
from .._model.actions import Action, Attack, Refusal, RefusalCode, TargetFault
from .._model.values import Phase, Slot
from .._model.words import Block
from .step import TurnStep
from .targets import HIDDEN, not_a_candidate, why_hidden
from .turns import actor_obstacle, actor_refusal

_BLOCK: Final = Block.ATTACKS
_SHELTERED: Final = Block.BEING_ATTACKED
_TAUNT: Final = Block.OTHER_VICTIMS


def _enemies(state: State, player: int) -> tuple[tuple[Slot, ...], tuple[Slot, ...]]:
    """List the enemies in sight, and those of them that the attacks may be spread to."""
    in_sight: tuple[Slot, ...] = ()
    fresh: tuple[Slot, ...] = ()
    for enemy in state.teams[1 - player]:
        if HIDDEN not in enemy.hooks and _SHELTERED not in enemy.hooks:
            in_sight += (enemy.slot,)
            if not enemy.attacked:
                fresh += (enemy.slot,)
    return in_sight, fresh or in_sight


def _taunts(hero: HeroState, in_sight: tuple[Slot, ...]) -> dict[Slot, str]:
    """Give the taunters that a hero could attack, each with the card that it used."""
    taunts: dict[Slot, str] = {}
    for held in hero.hooks.get(_TAUNT, ()):
        if (by := held.record.by) is not None and by in in_sight:
            taunts.setdefault(by, held.source)
    return taunts


class Attacks(TurnStep[Attack]):
    phase = Phase.ATTACKS
    action = Attack

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        in_sight = None
        for hero in state.teams[player]:
            if actor_obstacle(hero, hero.acted, _BLOCK) is None:
                if in_sight is None:
                    in_sight, spread = _enemies(state, player)
                if _TAUNT in hero.hooks and (taunts := _taunts(hero, in_sight)):
                    options += _attacks(hero.slot, tuple([x for x in in_sight if x in taunts]))
                else:
                    options += _attacks(hero.slot, spread)
        return options

    def obstacles(self, state: State, player: int) -> set[RefusalCode]:
        codes = [actor_obstacle(hero, False, _BLOCK) for hero in state.teams[player]]
        return {code or RefusalCode.BAD_TARGET for code in codes}

    def refusal(self, state: State, action: Attack) -> Refusal | None:
        hero, victim = state.heroes[action.hero._index], state.heroes[action.target._index]
        if refusal := actor_refusal(action, hero, hero.acted, _BLOCK):
            return refusal
        if victim not in state.teams[1 - hero.player]:
            return not_a_candidate(action, None, victim)
        in_sight, spread = _enemies(state, hero.player)
        if victim.slot not in in_sight:
            return Refusal(RefusalCode.BAD_TARGET, action, fault=why_hidden(victim))
        if taunts := _taunts(hero, in_sight):
            if victim.slot in taunts:
                return None
            card = next(iter(taunts.values()))
            return Refusal(RefusalCode.BAD_TARGET, action, card, fault=TargetFault.TAUNTED)
        return None if victim.slot in spread else Refusal(RefusalCode.ALREADY_ATTACKED, action)

    def perform(self, state: State, action: Attack) -> None:
        hero, victim = state.heroes[action.hero._index], state.heroes[action.target._index]
        hero.acted = victim.attacked = True
        damage.attack(state, hero, victim)


@cache
def _attacks(hero: Slot, victims: tuple[Slot, ...]) -> tuple[Action, ...]:
    return tuple([Attack(hero, victim) for victim in victims])
