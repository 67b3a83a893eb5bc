"""The ``"type"`` of each object in JSON. Saves and clients depend on these: never change one."""

import re
from typing import Final

from .._cards.cards import Card
from .._cards.catalog import BUILT_IN, Mechanic
from .._model import actions as _actions
from .._model.actions import Action
from .._model.events import EVENTS
from .._model.interventions import Correction, Retraction
from .._model.refusals import Refusal
from .._model.roles import WORDS
from .._model.values import Event
from .._model.views import View

#: The kinds of word that cards are made of, to which packs may add.
ROLES: Final[tuple[type, ...]] = WORDS
#: The bases whose subclasses are told apart by their tags.
FAMILIES: Final = (Action, Event, *ROLES)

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
    if issubclass(kind, ROLES):
        if (tag := getattr(kind, "tag", None)) is None:
            raise TypeError(f'{kind.__name__} must set tag = "pack:name" to be written as JSON')
        return str(tag)
    if issubclass(kind, Action | Event | Refusal | View | Card | Correction | Retraction):
        return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
    return None


def members_of(kind: type, custom: tuple[Mechanic, ...]) -> dict[str, type]:
    """Give a family's classes by their tags. Any other class is its own one member."""
    known = (*ACTIONS, *EVENTS, *BUILT_IN.values(), *custom) if kind in FAMILIES else (kind,)
    return {str(tag_of(member)): member for member in known if issubclass(member, kind)}
