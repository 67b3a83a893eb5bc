"""Rolling a die, from the seed or from the real dice given."""

from .._model.errors import NeedsRoll
from .._model.values import RollPurpose, Slot
from . import report
from .seeds import COUNTS
from .table import State


def roll(
    state: State,
    player: int,
    purpose: RollPurpose,
    hero: Slot | None,
    source: str | None,
    chance: int | None,
    target: Slot | None,
) -> int:
    if state.rolls is None:
        face = state.setup.seed.die(state.rolled)
    elif state.rolls:
        face = state.rolls.pop()
    else:
        message = f"player {player} must roll one more die, for the {purpose} roll"
        if hero is not None:
            message += f" of {state.heroes[hero._index].card.id}"
        if source is not None:
            message += f" ({source})"
        if target is not None and target is not hero:
            message += f" on player {target.player}'s {state.heroes[target._index].card.id}"
        raise NeedsRoll(message, player, purpose, hero, source, chance, target)
    state.rolled = (state.rolled + 1) % COUNTS
    report.die_rolled(state, player, purpose, hero, source, chance, face, target)
    return face
