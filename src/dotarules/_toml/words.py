"""Telling which word of the card language some data is.

A word is a table in which its tag is the key of its first field: ``{ damage = 3 }``. One that
needs no value is just its tag: ``"stun"``.
"""

from __future__ import annotations

from typing import Any, Final, NamedTuple

import attrs

from .._cards.catalog import BUILT_IN
from .._model.checks import hint, nearest, shown
from .._model.message import Message, joined
from .._model.roles import Effect, Status
from .spelling import expected, spelt


class _Role(NamedTuple):
    """How messages speak of the words of one role."""

    example: Message
    #: How a message starts when there is no such word.
    unknown: Message


ROLES: Final[dict[type, _Role]] = {
    Effect: _Role(Message("an effect, such as {{ damage = 3 }}"), Message("there is no effect")),
    Status: _Role(
        Message('a status, such as "stun" or {{ shield = 3 }}'), Message("there is no status")
    ),
}

_POISON: Final = "{ each_round = [{ damage = 2 }] }"
_REGENERATION: Final = "{ each_round = [{ heal = 2 }] }"
#: Statuses that authors expect to have a word, and that are made of other words.
_RECIPES: Final = {
    "poison": _POISON,
    "burn": _POISON,
    "bleed": _POISON,
    "veneno": _POISON,
    "regen": _REGENERATION,
    "regeneration": _REGENERATION,
    "armor": "{ modify = { defense = 2 } }",
    "slow": "{ modify = { attack = -2 } }",
    "weaken": "{ modify = { attack = -2 } }",
}


def word_of(data: Any, role: type) -> Any:
    """Give the class of a word in that role, or raise a ``ValueError`` that says what to write."""
    if type(data) not in (str, dict) or not data:
        raise ValueError(expected(ROLES[role].example, data))
    typed = [data] if type(data) is str else list(data)
    tags = [tag for word in typed if (tag := spelt(word, BUILT_IN))]
    fitting = [tag for tag in tags if issubclass(BUILT_IN[tag], role)]
    if len(fitting) > 1:
        raise ValueError(
            Message(
                "{first} and {second} share one {{ table }}: give each its own",
                first=fitting[0],
                second=fitting[1],
            )
        )
    if not fitting:
        raise ValueError(_misplaced(tags[0], role) if tags else _unknown(typed, role))
    tag = fitting[0]
    kind: Any = BUILT_IN[tag]
    fields = attrs.fields(kind)
    if type(data) is dict and not fields:
        raise ValueError(Message('{tag} takes no value: write just "{tag}"', tag=tag))
    if type(data) is str and fields and fields[0].default is attrs.NOTHING:
        raise ValueError(Message("{tag} needs a value: write {{ {tag} = ... }}", tag=tag))
    return kind


def _misplaced(tag: str, role: type) -> str:
    if role is Effect:
        return Message("{tag} is a status, not an effect: put it inside {{ apply = ... }}", tag=tag)
    return Message(
        "{tag} is an effect, not a status: put it inside one, like {{ on_hit = [...] }}", tag=tag
    )


def _unknown(typed: list[str], role: type) -> str:
    tags = sorted(tag for tag, kind in BUILT_IN.items() if issubclass(kind, role))
    if known := spelt(typed[0], _RECIPES):
        word = typed[0]
        recipe = _RECIPES[known] if role is Status else f"{{ apply = {_RECIPES[known]} }}"
        advice: str = Message("; build it from other words, like {recipe}", recipe=recipe)
    else:
        word = next((word for word in typed[:5] if nearest(word, tags)), typed[0])
        advice = hint(word, tags) or Message(
            "; a file cannot make up a word, so choose from {words}", words=", ".join(tags)
        )
    return joined("", [ROLES[role].unknown, f" {shown(word)}", advice])
