"""From a state to what one player may know."""

from typing import Final

from .._model.frozen_map import FrozenMap
from .._model.roles import ActiveStatus, Block
from .._model.views import HeroView, View
from .answers import cost_of
from .cooldowns import ready_rounds
from .table import HeroState, State
from .traits import Force

_BLOCKS: Final = tuple(Block)
_NOTHING: Final[FrozenMap[int]] = FrozenMap()


def hero_view(state: State, hero: HeroState) -> HeroView:
    return HeroView(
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
        tuple([force.held for force in hero.statuses]),
        tuple([force.held for force in hero.passives]),
        ready_rounds(hero) if hero.cooldowns else _NOTHING,
        FrozenMap(hero.values) if hero.values else _NOTHING,
        hero.last_cast,
        hero.marked,
        hero.attacked,
        hero.acted,
        hero.used,
        tuple([_gift(gift) for gift in hero.received if gift in hero.forces()]),
        tuple([block for block in _BLOCKS if block in hero.blocks]) if hero.blocks else (),
        FrozenMap({ability.id: cost_of(state, hero, ability) for ability in hero.learned}),
    )


def _gift(force: Force) -> ActiveStatus:
    held = force.held
    lasting = held.end, held.tally, held.stacks, held.until, held.dispellable
    return ActiveStatus(force.traits.status, held.source, held.player, held.by, *lasting)


def shows(hero: HeroState, seen: HeroView) -> bool:
    """Tell whether a hero that was made from a view has the stats and passives in that view."""
    return (
        seen.slot is hero.slot
        and seen.alive == hero.alive
        and seen.max_life == hero.max_life
        and seen.attack == max(hero.attack, 0)
        and seen.defense == max(hero.defense, 0)
        and seen.magic_attack == max(hero.magic_attack, 0)
        and seen.magic_defense == max(hero.magic_defense, 0)
        and seen.items == tuple(sorted(seen.items))
        and seen.passives == tuple([force.held for force in hero.passives])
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
        setup.sorted_decks,
        (first.discards, second.discards),
        (first.hand_size, second.hand_size),
        (first.deck_size, second.deck_size),
        state.runes[player].hand if player is not None and setup.track_hands else None,
        tuple([action for action in state.sealed if action.player == player]),
        () if player is None else state.legal[player],
    )
