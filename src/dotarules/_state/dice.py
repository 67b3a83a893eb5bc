"""Rolling a die, from the seed or from the real dice given."""

from typing import Final

from .._model.errors import NeedsRoll
from .._model.values import RollPurpose, Slot
from ..rules import chance_succeeds
from . import report
from .memo import table2
from .table import State

succeeds: Final = table2(chance_succeeds)


def roll(
    state: State,
    player: int,
    purpose: RollPurpose,
    hero: Slot | None,
    source: str | None,
    chance: int | None,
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
        raise NeedsRoll(message, player, purpose, hero, source, chance)
    state.rolled += 1
    report.die_rolled(state, player, purpose, hero, source, chance, face)
    return face
