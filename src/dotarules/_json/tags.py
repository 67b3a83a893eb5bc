"""The ``"type"`` of each object in JSON. Saves and clients depend on these: never change one."""

import re
from typing import Final

from .._cards.cards import Ability, Hero, Item, Rune
from .._model import actions as _actions
from .._model.actions import Action
from .._model.events import EVENTS
from .._model.refusals import Refusal
from .._model.roles import Effect, Status
from .._model.values import Event
from .._model.views import View

ACTIONS: Final[tuple[type[Action], ...]] = (
    _actions.Pick,
    _actions.Learn,
    _actions.Equip,
    _actions.PlayRune,
    _actions.UseItem,
    _actions.Cast,
    _actions.Attack,
    _actions.Pass,
    _actions.Resign,
)


def tag_of(kind: type) -> str | None:
    """Give a class's tag, or ``None`` if its place in a document is enough to tell it."""
    if issubclass(kind, Effect | Status):
        if not hasattr(kind, "tag"):
            raise TypeError(f'{kind.__name__} must set tag = "pack:name" to be written as JSON')
        return kind.tag
    if issubclass(kind, Action | Event | Refusal | View | Hero | Ability | Item | Rune):
        return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
    return None


ACTION_TAGS: Final = {str(tag_of(kind)): kind for kind in ACTIONS}
EVENT_TAGS: Final = {str(tag_of(kind)): kind for kind in EVENTS}
