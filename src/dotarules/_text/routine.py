"""Which events are worth a line of a log."""

from .._model import events as ev
from .._model.checks import require_type
from .._model.values import Event


def is_routine(event: Event) -> bool:
    """Tell whether an event is bookkeeping that a log for people may leave out.

    Those are the start of a step, a hero's entry, a draw, a player's finishing a sealed step, the
    mana of step 2, the cost of a cast, a heal of nothing, and a status that has run its time.
    """
    require_type("event", event, Event)
    match event:
        case ev.PhaseStarted() | ev.HeroRevealed() | ev.RuneDrawn():
            return True
        case ev.ChoicesSealed() | ev.ChoicesReopened():
            return True
        case ev.ManaChanged(source=None) | ev.ManaChanged(spent=True):
            return True
        case ev.Healed(amount=0) | ev.StatusEnded(source=None):
            return True
    return False
