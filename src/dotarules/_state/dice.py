"""Rolling a die, from the seed or from the real dice given."""

from .._errors import NeedsRoll
from .._values import RollPurpose, Slot
from ..rules import chance_succeeds
from . import make
from .table import State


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
    state.events.append(make.DieRolled(player, purpose, hero, source, chance, face))
    return face


def roll_chance(
    state: State, player: int, purpose: RollPurpose, hero: Slot | None, source: str, chance: int
) -> bool:
    """Rule 3.4: no die is rolled at 6/6."""
    return chance == 6 or chance_succeeds(
        chance, roll(state, player, purpose, hero, source, chance)
    )
