"""Telling which word of the card language some data is.

A word is a table in which its tag is the key of its first field: ``{ damage = 3 }``. One that
needs no value is just its tag: ``"stun"``.
"""

from __future__ import annotations

import typing
from collections.abc import Mapping
from enum import Enum
from typing import Any, Final, NamedTuple

import attrs

from .. import effects as fx
from .._cards.catalog import BUILT_IN
from .._model.checks import shown
from .._model.message import Message, joined
from .._model.roles import Effect, Status
from .scalars import percentage
from .spanish import as_id
from .spelling import expected, hint, meant_by, spelt


class _Role(NamedTuple):
    """How messages speak of the words of one role."""

    example: Message
    #: How a message starts when there is no such word.
    unknown: Message
    one: Message
    #: The plain names that can stand in for a word, such as "life".
    names: Mapping[str, object] = {}


def _names(union: Any) -> dict[str, object]:
    enums = [kind for kind in typing.get_args(union) if issubclass(kind, Enum)]
    return {str(member): member for kind in enums for member in kind}


ROLES: Final[dict[type, _Role]] = {
    Effect: _Role(
        Message("an effect, such as {{ damage = 3 }}"),
        Message("there is no effect"),
        Message("an effect"),
    ),
    Status: _Role(
        Message('a status, such as "stun" or {{ shield = 3 }}'),
        Message("there is no status"),
        Message("a status"),
    ),
    fx.Amount: _Role(
        Message('an amount, such as 3, "life" or {{ percent = 50, of = "mana" }}'),
        Message("there is no amount"),
        Message("an amount"),
        _names(fx.HowMuch),
    ),
    fx.Condition: _Role(
        Message('a condition, such as "stunned" or {{ compare = "life", at_most = 10 }}'),
        Message("there is no condition"),
        Message("a condition"),
        _names(fx.Whether),
    ),
    fx.Selector: _Role(
        Message('a selector, such as "self" or {{ most = "mana", among = "all_enemies" }}'),
        Message("there is no selector"),
        Message("a selector"),
        _names(fx.Whom),
    ),
}

#: For a word that takes only a number or a plain name: how to say it with any amount or selector.
_GENERAL: Final[dict[type, tuple[type, str]]] = {
    fx.Damage: (fx.Amount, "{ deal = ... }"),
    fx.Heal: (fx.Amount, "{ restore = ... }"),
    fx.GainMana: (fx.Amount, '{ gain = "mana", amount = ... }'),
    fx.BurnMana: (fx.Amount, '{ lose = "mana", amount = ... }'),
    fx.To: (fx.Selector, "{ for = ..., effects = [...] }"),
}
#: What authors call the other party to an event.
_OTHER: Final = ("attacker", "victim", "caster", "killer", "dealer", "atacante", "victima", "otro")

_MOST_PARTS_OF_A_WORD: Final = 3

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
    # A tag may also be a key of another word, as in { one_of = ..., among = ... }.
    fitting = [
        tag for tag in fitting if not any(tag in _further_keys(x) for x in fitting)
    ] or fitting
    if len(fitting) > 1:
        raise ValueError(
            Message(
                "{first} and {second} share one {{ table }}: give each its own",
                first=fitting[0],
                second=fitting[1],
            )
        )
    if not fitting:
        raise ValueError(_misplaced(typed, tags, role) or _unknown(typed, role))
    tag = fitting[0]
    kind: Any = BUILT_IN[tag]
    fields = attrs.fields(kind)
    if type(data) is dict and not fields:
        raise ValueError(Message('{tag} takes no value: write just "{tag}"', tag=tag))
    if type(data) is str and fields and fields[0].default is attrs.NOTHING:
        raise ValueError(Message("{tag} needs a value: write {{ {tag} = ... }}", tag=tag))
    return kind


def general_form(word: object, field: attrs.Attribute[Any], data: object) -> str | None:
    """Say what to write if a word that takes a plain value was given an amount or a selector."""
    if type(word) not in _GENERAL or field is not attrs.fields(type(word))[0]:  # type: ignore[arg-type]
        return None
    role, form = _GENERAL[type(word)]
    typed = [data] if type(data) is str else list(data) if type(data) is dict else []
    if type(data) is str and role is fx.Selector and spelt(data, [str(who) for who in fx.Who]):
        return None
    if role is fx.Selector and type(data) is str and as_id(data) in _OTHER:
        return Message(
            "there is no selector {word}; in a trigger or a hit, write {form}",
            word=shown(data),
            form='{ for = "other", effects = [...] }',
        )
    if any(spelt(each, _words_of(role)) for each in typed):
        return Message("for {what}, write {form}", what=ROLES[role].one, form=form)
    return None


def _further_keys(tag: str) -> list[str]:
    kind: Any = BUILT_IN[tag]
    return [field.name for field in attrs.fields(kind)[1:]]


def _words_of(role: type) -> list[str]:
    return sorted(
        [*(tag for tag, kind in BUILT_IN.items() if issubclass(kind, role)), *ROLES[role].names]
    )


def _misplaced(typed: list[str], tags: list[str], role: type) -> str | None:
    """Say so if the data is a word of another role, and not a misspelling of one of this role."""
    if name := spelt(typed[0], ROLES[role].names):
        return Message('{tag} takes no value: write just "{tag}"', tag=name)
    tag = spelt(typed[0], [word for other in ROLES for word in _words_of(other)]) or next(
        iter(tags), None
    )
    if tag is None:
        return None
    actual = next(other for other in ROLES if tag in _words_of(other))
    if {actual, role} != {Effect, Status}:
        fault = Message(
            "{tag} is {actual}, but this needs {wanted}",
            tag=tag,
            actual=ROLES[actual].one,
            wanted=ROLES[role].example,
        )
        return joined("", [fault, hint(tag, _words_of(role))])
    if role is Effect:
        return Message("{tag} is a status, not an effect: put it inside {{ apply = ... }}", tag=tag)
    return Message(
        "{tag} is an effect, not a status: put it inside one, like {{ on_hit = [...] }}", tag=tag
    )


def _unknown(typed: list[str], role: type) -> str:
    tags = _words_of(role)
    advice: str
    if role is fx.Selector and as_id(typed[0]) in _OTHER:
        word, advice = typed[0], Message('; in a trigger or a hit, write "other"')
    elif role is fx.Amount and (share := percentage(typed[0])) is not None:
        form = f'{{ percent = {share}, of = "life" }}'
        word, advice = typed[0], Message("; say what it is a share of, like {form}", form=form)
    elif role is Effect and len(typed[0].split()) > _MOST_PARTS_OF_A_WORD:
        word, advice = typed[0], Message('; for your own text, write {{ by_hand = "..." }}')
    elif role in (Effect, Status) and (known := spelt(typed[0], _RECIPES)):
        word = typed[0]
        recipe = _RECIPES[known] if role is Status else f"{{ apply = {_RECIPES[known]} }}"
        advice = Message("; build it from other words, like {recipe}", recipe=recipe)
    else:
        word = next((word for word in typed[:5] if meant_by(word, tags)), typed[0])
        advice = hint(word, tags) or Message(
            "; a file cannot make up a word, so choose from {words}", words=", ".join(tags)
        )
    return joined("", [ROLES[role].unknown, f" {shown(word)}", advice])
