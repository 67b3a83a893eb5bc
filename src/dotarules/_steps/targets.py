"""Who may act, whom a card may choose, and the mark (rules 6 and 9.3)."""

from typing import Final

from .._actions import Action
from .._extension import Block
from .._refusals import Refusal, RefusalCode
from .._state.masks import EVERYONE, NOBODY, SIDE, SLOTS_IN_ORDER, bit
from .._state.table import HeroState, State
from .._values import Slot, Target

_HIDDEN: Final = Block.BEING_CHOSEN
_CHOOSES: Final[dict[Target | None, tuple[int, int]]] = {
    Target.ENEMY: (SIDE[1], SIDE[0]),
    Target.ALLY: (SIDE[0], SIDE[1]),
    Target.ANY: (EVERYONE, EVERYONE),
}


def able(state: State, block: Block) -> int:
    """Give the living heroes that no status stops from acting in this way."""
    return state.alive & ~state.having.get(block, 0)


def explain_actor(
    state: State, action: Action, hero: HeroState, block: Block, acted: bool
) -> Refusal | None:
    if not state.alive >> hero.index & 1:
        return Refusal(RefusalCode.HERO_DEFEATED, action)
    if acted:
        return Refusal(RefusalCode.ALREADY_ACTED, action)
    if not able(state, block) >> hero.index & 1:
        return Refusal(RefusalCode.DISABLED, action, hero.bindings[block][0][1].source)
    return None


def in_sight(state: State, player: int) -> int:
    """Give the living heroes that are not hidden from a player."""
    return state.alive & ~(state.having.get(_HIDDEN, 0) & SIDE[1 - player])


def _candidates(state: State, player: int, target: Target | None) -> int:
    return _CHOOSES[target][player] & in_sight(state, player) if target in _CHOOSES else NOBODY


def _markable(state: State, player: int, ability: bool) -> int:
    """Give the heroes that this kind of card marks, and cannot choose once they are marked."""
    if ability or state.setup.house_rules.target_limit == "hostile":
        return SIDE[1 - player]
    return EVERYONE


def open_targets(state: State, player: int, target: Target | None, ability: bool = False) -> int:
    if target not in _CHOOSES:
        return NOBODY
    candidates = _candidates(state, player, target)
    return candidates & ~(state.marked & _markable(state, player, ability))


def explain_target(
    state: State, action: Action, card: str, target: Target | None, chosen: Slot | None
) -> Refusal:
    if not _candidates(state, action.player, target) & bit(chosen):
        return Refusal(RefusalCode.BAD_TARGET, action, card)
    return Refusal(RefusalCode.ALREADY_TARGETED, action, card)


def aim(
    state: State,
    player: int,
    user: Slot | None,
    target: Target | None,
    chosen: Slot | None,
    ability: bool = False,
) -> tuple[Slot, ...]:
    """Mark the chosen hero if this card does, and give the heroes that the card reaches."""
    if chosen is not None:
        state.marked |= 1 << chosen._index & _markable(state, player, ability)
        return (chosen,)
    if user is not None and target is Target.SELF:
        return (user,)
    side = player if target is Target.ALL_ALLIES else 1 - player
    return SLOTS_IN_ORDER[0][state.alive & SIDE[side]]
