"""From a state to what one player may know."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Final

import attrs

from .._model.checks import frozen_map
from .._model.views import HeroView, View
from .._model.words import ActiveStatus, Block
from . import report
from .behaviour import Held
from .damage import COST, cost_of
from .table import HeroState, State

_BLOCKS: Final = tuple(Block)
_AFTER_STATUS: Final = attrgetter(*[field.name for field in attrs.fields(ActiveStatus)[1:]])
_ANY_BLOCK: Final = frozenset(Block)
_PARTS: Final = attrgetter(*[name for name in HeroState.__slots__ if name != "last_view"])


@lru_cache(maxsize=4096)
def _shared_map(*entries: tuple[str, int]) -> Mapping[str, int]:
    """Cooldowns and costs take few values, and making a frozen map is slow."""
    return frozen_map(dict(entries))


def hero_view(state: State, hero: HeroState, printed_costs: bool = False) -> HeroView:
    if COST in hero.hooks:  # Its costs may depend on anything.
        return _new_view(state, hero, printed_costs)
    parts, last = _PARTS(hero), hero.last_view
    if last is None or last[0] != parts:  # Most moves leave most heroes as they were.
        last = hero.last_view = parts, _new_view(state, hero, True)
    return last[1]


def _new_view(state: State, hero: HeroState, printed_costs: bool) -> HeroView:
    hooks = hero.hooks
    auras = hero.from_auras and [held for held in hero.from_auras if held in hero.in_force]
    if printed_costs:
        costs = [(x.id, x.cost) for x in hero.learned]
    else:
        costs = [(x.id, cost_of(state, hero, x)) for x in hero.learned]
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
        tuple([held.record for held in hero.statuses]) if hero.statuses else (),
        tuple([held.record for held in hero.passives]),
        _shared_map(*hero.cooldowns.items()),
        frozen_map(hero.values),
        hero.last_cast,
        hero.marked,
        hero.attacked,
        hero.acted,
        hero.used,
        tuple([_from_aura(held) for held in auras]) if auras else (),
        () if _ANY_BLOCK.isdisjoint(hooks) else tuple([x for x in _BLOCKS if x in hooks]),
        _shared_map(*costs),
        hero.past_life,
    )


def _from_aura(held: Held) -> ActiveStatus:
    return report.active_status(held.behaviour.status, *_AFTER_STATUS(held.record))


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
