"""Who may act, whom a card may choose, and the mark (rules 6 and 9.3)."""

from collections.abc import Mapping
from typing import Final

from .._model.actions import Action
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import Slot, Target
from .._state.masks import EVERYONE, NOBODY, SIDE, SLOTS_IN_ORDER, bit
from .._state.memo import table2
from .._state.table import HeroState, State
from .._state.traits import SHIFT, Force

_HIDDEN: Final = SHIFT[Block.BEING_CHOSEN]
#: For an ability (``True``), or another card under a ``target_limit``, and then for each player:
#: the heroes that it marks, and cannot choose once they are marked.
_MARKS: Final[dict[object, tuple[int, int]]] = {
    True: (SIDE[1], SIDE[0]),
    "hostile": (SIDE[1], SIDE[0]),
    "literal": (EVERYONE, EVERYONE),
}
_SELF: Final = Target.SELF
_ALL_ALLIES: Final = Target.ALL_ALLIES


def blocking(hero: HeroState, shift: int) -> list[Force]:
    """List the statuses that put a hero under a block."""
    in_force = hero.passives + hero.statuses + hero.received
    return [force for force in in_force if force.status._traits.blocks >> shift & 1]


def explain_actor(
    state: State, action: Action, hero: HeroState, shift: int, acted: bool
) -> Refusal | None:
    if not state.alive >> hero.index & 1:
        return Refusal(RefusalCode.HERO_DEFEATED, action)
    if acted:
        return Refusal(RefusalCode.ALREADY_ACTED, action)
    if statuses := blocking(hero, shift):
        return Refusal(RefusalCode.DISABLED, action, statuses[0].source)
    return None


def in_sight(state: State, player: int) -> int:
    """Give the living heroes that are not hidden from a player."""
    if not state.blocked:
        return state.alive
    return state.alive & ~(state.blocked >> _HIDDEN & SIDE[1 - player])


@table2
def _by_target(player: int, heroes: int) -> Mapping[Target | None, int]:
    return {
        **dict.fromkeys(Target, NOBODY),
        Target.ENEMY: heroes & SIDE[1 - player],
        Target.ALLY: heroes & SIDE[player],
        Target.ANY: heroes,
    }


def open_targets(state: State, player: int, ability: bool) -> Mapping[Target | None, int]:
    """Give, for each ``Target``, the heroes that a player's card of this kind may choose."""
    heroes = in_sight(state, player)
    if state.marked:
        heroes &= ~(state.marked & _MARKS[ability or state.setup.house_rules.target_limit][player])
    return _by_target[player][heroes]


def explain_target(
    state: State, action: Action, card: str, target: Target | None, chosen: Slot | None
) -> Refusal:
    if not _by_target[action.player][in_sight(state, action.player)][target] & bit(chosen):
        return Refusal(RefusalCode.BAD_TARGET, action, card)
    return Refusal(RefusalCode.ALREADY_TARGETED, action, card)


def mark(state: State, player: int, chosen: Slot, ability: bool) -> None:
    """Mark the hero that a card has chosen, if this kind of card does."""
    state.marked |= chosen._bit & _MARKS[ability or state.setup.house_rules.target_limit][player]


def unchosen(
    state: State, player: int, user: Slot | None, target: Target | None
) -> tuple[Slot, ...]:
    """Give the heroes that a card reaches when it chooses nobody."""
    if user is not None and target is _SELF:
        return (user,)
    side = player if target is _ALL_ALLIES else 1 - player
    return SLOTS_IN_ORDER[0][state.alive & SIDE[side]]
