"""Step 7: casting abilities (rule 3)."""

from typing import Final

from .._model.actions import Action, Cast
from .._model.events import AbilityCast
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import SLOTS, Phase
from .._state.heroes import change_mana, learned
from .._state.masks import IN_ORDER, SIDE, targets_in
from .._state.memo import table3
from .._state.quick import maker
from .._state.table import State
from .._state.traits import SHIFT
from .activation import activate, explain_cooldown
from .step import PASS, TurnStep, unknown
from .targets import explain_actor, explain_target, open_targets

_BLOCK: Final = SHIFT[Block.CASTS]
_cast = maker(Cast)
_ability_cast = table3(AbilityCast)


class Abilities(TurnStep[Cast]):
    phase = Phase.ABILITIES
    action = Cast

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        targets = None
        casters = state.alive & ~(state.blocked >> _BLOCK | state.acted) & SIDE[player]
        for index in IN_ORDER[0][casters]:
            hero = state.heroes[index]
            for card in hero.learned:
                if card.effects and card.cost <= hero.mana and card.id not in hero.cooldowns:
                    targets = targets or open_targets(state, player, True)
                    options += _casts[index][card.id][targets[card.target]]
        return options + PASS[player] if options else ()

    def perform(self, state: State, action: Cast) -> None:
        hero = state.heroes[action.hero._index]
        card = state.setup.catalog._abilities[action.ability]
        state.emit(_ability_cast[hero.slot][card.id][action.target])
        change_mana(state, hero, -card.cost, card.id)
        activate(state, hero, card.id, card, action.target)

    def explain(self, state: State, action: Cast) -> Refusal:
        cards, hero = state.setup.catalog._abilities, state.heroes[action.hero._index]
        if action.ability not in cards:
            return unknown(action, action.ability, cards)
        card = cards[action.ability]
        if refusal := explain_actor(
            state, action, hero, _BLOCK, bool(state.acted >> hero.index & 1)
        ):
            return refusal
        if not learned(hero, card.id):
            return Refusal(RefusalCode.NOT_LEARNED, action, card.id)
        if not card.effects:
            return Refusal(RefusalCode.NOT_ACTIVATABLE, action, card.id)
        if card.id in hero.cooldowns:
            return explain_cooldown(action, hero, card.id)
        if card.cost > hero.mana:
            return Refusal(RefusalCode.NOT_ENOUGH_MANA, action, card.id, card.cost, hero.mana)
        return explain_target(state, action, card.id, card.target, action.target)


@table3
def _casts(index: int, ability: str, targets: int) -> tuple[Action, ...]:
    return tuple([_cast(SLOTS[index], ability, target) for target in targets_in(targets)])
