"""Refusing a card that is sure to ask for more work than one action may do (rule 9.7)."""

from typing import Any

import attrs

from .._model.limits import MAX_EFFECTS
from .._model.message import Message
from .._model.roles import Effect, Status, parts
from .._model.values import Target
from ..effects._flow import _Branch
from ..effects._scope import _Scoped
from .cards import Active

_TEAM = 3


def check_work(value: Any, target: Target | None) -> None:
    """Raise a ``ValueError`` if a card's field would pass the limit while every hero lives."""
    if isinstance(value, Active):
        value, target = value.effects, value.target
    heroes = _TEAM if target in (Target.ALL_ALLIES, Target.ALL_ENEMIES) else 1
    later = [_inside(part) for part in parts(value) if isinstance(part, Status)]
    work = max([heroes * _total(value or ()), *later])
    if work > MAX_EFFECTS:
        raise ValueError(
            Message(
                "it would resolve {work} effects at once, and the limit is {most}",
                work=work,
                most=MAX_EFFECTS,
            )
        )


def _total(effects: tuple[object, ...]) -> int:
    return sum(1 + _inside(effect) for effect in effects if isinstance(effect, Effect))


def _inside(word: object) -> int:
    if isinstance(word, _Branch):
        return max(_total(word.then), _total(word.otherwise))
    # What a pack's own class does with the effects that it holds cannot be told.
    if ":" in getattr(word, "tag", ":") or not attrs.has(kind := type(word)):
        return 0
    lists = [x for field in attrs.fields(kind) if isinstance(x := getattr(word, field.name), tuple)]
    return (word._repeats() if isinstance(word, _Scoped) else 1) * sum(map(_total, lists))
