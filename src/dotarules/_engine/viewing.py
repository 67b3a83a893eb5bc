"""From a state to what one player may know."""

from typing import Final

import attrs

from .._model.checks import frozen_map
from .._model.views import HeroView, View
from .._model.words import Block
from . import report
from .damage import cost_of
from .table import HeroState, State

_BLOCKS: Final = tuple(Block)


def hero_view(state: State, hero: HeroState, printed_costs: bool = False) -> HeroView:
    auras = [held for held in hero.from_auras if held in hero.in_force]
    return report.hero_view(
        hero.slot,
        hero.card.id,
        hero.alive,
        hero.life,
        hero.max_life,
        hero.mana,
        hero.attack if hero.attack > 0 else 0,
        hero.defense if hero.defense > 0 else 0,
        hero.magic_attack if hero.magic_attack > 0 else 0,
        hero.magic_defense if hero.magic_defense > 0 else 0,
        tuple([ability.id for ability in hero.learned]),
        tuple([item.id for item in hero.items]),
        tuple([held.record for held in hero.statuses]),
        tuple([held.record for held in hero.passives]),
        frozen_map(hero.cooldowns),
        frozen_map(hero.values),
        hero.last_cast,
        hero.marked,
        hero.attacked,
        hero.acted,
        hero.used,
        tuple([attrs.evolve(held.record, status=held.behaviour.status) for held in auras]),
        tuple([block for block in _BLOCKS if block in hero.hooks]),
        frozen_map(
            {x.id: x.cost if printed_costs else cost_of(state, hero, x) for x in hero.learned}
        ),
        hero.past_life,
    )


def view_of(state: State, player: int | None, heroes: tuple[HeroView, ...] = ()) -> View:
    """Give a player's view. ``heroes`` saves making the heroes' views, if they are known."""
    setup = state.setup
    first, second = state.runes
    return View(
        player,
        state.round,
        state.phase,
        state.starter,
        state.to_act,
        tuple([each for each in (0, 1) if state.done[each]]),
        state.outcome,
        setup.house_rules,
        setup.track_hands,
        heroes or tuple([hero_view(state, hero) for hero in state.heroes]),
        (tuple(sorted(setup.decks[0])), tuple(sorted(setup.decks[1]))),
        (first.discards, second.discards),
        (first.hand_size, second.hand_size),
        (first.deck_size, second.deck_size),
        state.runes[player].hand if player is not None and setup.track_hands else None,
        tuple([action for action in state.sealed if action.player == player]),
        () if player is None else state.legal[player],
    )
