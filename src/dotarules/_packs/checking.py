"""Checking what a pack offers, and making its cards' ids full.

A class that could not be saved is refused when its pack loads, and not when a save fails to open.
"""

from __future__ import annotations

import re
import typing
from collections.abc import Iterable, Sequence
from enum import Enum, Flag
from typing import Any, Final

import attrs

from .._model.cards import (
    WORDS,
    Ability,
    Hero,
    Offer,
    check_work,
    misplaced_words,
    parts_of,
    with_id,
)
from .._model.catalog import Catalog, LocalIds, UnfitCard
from .._model.checks import LOCAL_ID, Names, class_of, members_of, shown, unmarked
from .._model.errors import Message, Mistake, at, message_of
from .._model.events import EVENTS, SILENT_EVENTS
from .._model.values import Slot, Stats
from .._model.walking import references, rewritten, typed_words
from .._model.words import ROLES, Effect, Status, Trigger, Word

_PLAIN: Final = (int, str, bool, type(None))
_SAVEABLE: Final = (
    "int, str, bool, an enum, fx.Effect, fx.Status, fx.HowMuch, fx.Whether, fx.Whom, "
    "a frozen attrs class, tuple[X, ...] or X | None"
)


def check_classes(pack: str, classes: Iterable[type]) -> None:
    """Raise a ``ValueError`` that says why a class is unfit, if one is."""
    tags = set()
    for kind in classes:
        if not issubclass(kind, ROLES):
            fault: str | None = (
                "must subclass fx.Effect, fx.Status or fx.Trigger, "
                "or fx.Amount, fx.Condition or fx.Selector"
            )
        elif not (fault := _role_fault(pack, kind) or _data_fault(kind, set())):
            fault = f"repeats the tag {kind.tag!r}" if kind.tag in tags else None
            tags.add(kind.tag)
        if fault:
            raise ValueError(f"class {kind.__name__} {fault}")


def _role_fault(pack: str, kind: type[Word]) -> str | None:
    if issubclass(kind, Effect) and issubclass(kind, Status):
        return "must be an effect or a status, not both"
    if sum(issubclass(kind, role) for role in ROLES) > 1:
        return "must have only one role"
    if "__attrs_attrs__" not in vars(kind):
        return "must be decorated with @attrs.frozen"
    if lacking := [
        x for x in dir(kind) if getattr(getattr(kind, x), "__isabstractmethod__", False)
    ]:
        return f"must define {' and '.join(lacking)}"
    fields = [field.name for field in vars(kind)["__attrs_attrs__"]]
    tag = getattr(kind, "tag", None)
    named = isinstance(tag, str) and re.fullmatch(f"{re.escape(pack)}:{LOCAL_ID}", tag)
    if not named or "tag" in fields:
        return f'must set tag = "{pack}:some_name", with no annotation'
    if issubclass(kind, Trigger) and kind.events_awaited is Trigger.events_awaited:
        event = getattr(kind, "event", None)
        if event not in EVENTS or "event" in fields:
            return "must set event to one of the library's event classes, with no annotation"
        if event in SILENT_EVENTS:
            return f"cannot wait for {kind.event.__name__}: nothing may resolve at that moment"
        roles = [name for name in ("hero", "by") if name in attrs.fields_dict(event)]
        if kind.bearer_is not in (None, *roles) and "bearer_is" not in fields:
            choices = " or ".join([*map(repr, roles), "None"])
            return (
                f"must set bearer_is to {choices} for {event.__name__}, not {shown(kind.bearer_is)}"
            )
    role = next(base for base in (Trigger, *ROLES) if issubclass(kind, base))
    for name in fields:
        if name == "type" or hasattr(role, name):
            return f"cannot have a field named {name!r}: fx.{role.__name__} uses that name"
    return None


def _data_fault(kind: Any, seen: set[type]) -> str | None:
    """Say what keeps an attrs class from coming back equal from a save."""
    seen.add(kind)
    # attrs gives every frozen class the same __setattr__.
    if kind.__setattr__ is not vars(Stats)["__setattr__"]:
        return "must be decorated with @attrs.frozen"
    if kind.__eq__ is object.__eq__ or kind.__hash__ is None:
        return "must compare and hash by value: use a plain @attrs.frozen"
    try:
        fields = attrs.fields(attrs.resolve_types(kind))
    except Exception as error:
        return f"has an annotation that cannot be read at run time: {error}"
    for field in fields:
        if field.type is None or not (field.init and field.eq) or field.alias != field.name:
            return (
                f"cannot save its field {field.name!r}: it needs an annotation, "
                "a name with no leading '_' and no alias, and init and eq left on"
            )
        if not _is_saveable(field.type, seen):
            return f"cannot save its field {field.name}: {_name(field.type)}; use {_SAVEABLE}"
    return None


def _is_saveable(annotation: Any, seen: set[type]) -> bool:
    annotation = unmarked(annotation)[0]
    origin, members = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return all(type(member) in _PLAIN for member in members)
    if origin is tuple:
        return bool(members) and all(m is ... or _is_saveable(m, seen) for m in members)
    if members_of(annotation)[1:]:
        # JSON tells plain values apart, null from anything, and a number from a role's words.
        others = [member for member in members if member is not type(None)]
        kinds = set(map(class_of, others))
        is_role = any(
            x in kinds and all(k is int or issubclass(k, x) for k in kinds) for x in ROLES
        )
        return (
            kinds <= set(_PLAIN) or is_role or (len(others) == 1 and _is_saveable(others[0], seen))
        )
    if origin is not None or not isinstance(annotation, type):
        return False
    if issubclass(annotation, Enum) or annotation in (*_PLAIN, *ROLES, Slot, *seen):
        return not issubclass(annotation, Flag)
    return attrs.has(annotation) and _data_fault(annotation, seen) is None


def _name(annotation: Any) -> str:
    written = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    return re.sub(r"(?:\w+\.)+(?=\w)", "", written)


def qualified(pack: str, cards: Sequence[Offer]) -> list[Offer]:
    """Give a pack's cards with full ids, or raise a ``ValueError`` that names card and field."""
    ids, seen = LocalIds(), set()
    for card in cards:
        if card.id in seen:
            raise ValueError(
                f"duplicate id {card.id!r}: no two heroes, items, runes or keywords share an id"
            )
        seen.add(card.id)
        ids.add(card.id, type(card))
        for ability in getattr(card, "all_abilities", ()):
            ids.add(f"{card.id}/{ability.id}", Ability)
    return [_with_full_ids(card, f"{pack}:", ids, card.id) for card in cards]


def _with_full_ids(card: Any, prefix: str, ids: LocalIds, home: str) -> Any:
    def linked(word: Any) -> Any:
        pack = prefix.partition(":")[0]
        paths = {field: (x, ids.resolve(x, names, home)) for field, x, names in references(word)}
        changes = {
            field: f"{pack}:{path}" if path else str(x) for field, (x, path) in paths.items()
        }
        return attrs.evolve(word, **changes) if changes else word  # Each catalog links its own.

    if (local := re.split("[:/]", card.id)[-1]) != card.id:
        raise UnfitCard(
            card.id, "id", Message("a pack writes local ids, such as {id}", id=repr(local))
        )
    full, changes = prefix + card.id, dict[str, Any]()
    if isinstance(card, Hero):
        kit = [_with_full_ids(x, f"{full}/", ids, home) for x in card.all_abilities]
        changes = {"abilities": kit[:3], "ultimate": kit[3], "spare": kit[4:]}
    for name in (*WORDS, "active", "modes"):
        try:
            if (old := getattr(card, name, ())) and (new := rewritten(old, linked)) is not old:
                changes[name] = new
        except ValueError as error:
            raise UnfitCard(full, name, message_of(error)) from None
    return attrs.evolve(card, id=full, **changes) if changes else with_id(card, full)


def checked_catalog(
    packs: Sequence[str],
    cards: list[Offer],
    classes: Iterable[type[Word]],
    left_out: set[str],
) -> Catalog:
    """Make a catalog, and refuse a card that could never do what it says.

    A save is not held to this, since its game has already begun.
    """
    catalog = Catalog(packs, [card for card in cards if card.id not in left_out], classes)
    for card in [card for card in catalog._named.values() if not isinstance(card, Hero)]:
        try:
            check_work(card)
            for path, part in parts_of(card):
                for name in WORDS:
                    words = typed_words(getattr(part, name, ()))
                    if named := [x for word in words for x in references(word)]:
                        with at(*path, name):
                            _check_names(catalog, named, left_out)
                        for mistake in misplaced_words(part, *path):
                            raise mistake
        except Mistake as error:
            raise UnfitCard(card.id, error.path[0], error.reason) from None
    return catalog


def _check_names(catalog: Catalog, named: list[tuple[str, str, Names]], left_out: set[str]) -> None:
    """A word that only asks about a card may name one of an absent pack, but no other in vain."""
    for _, card, names in named:
        pack, _, path = card.partition(":")
        # A pack's name with its letters in another order is a slip, not an absent pack.
        meant = [f"{x}:{path}" for x in catalog.packs if sorted(x) == sorted(pack)]
        is_loaded = pack in catalog.packs or any(x in catalog._named for x in meant)
        if is_loaded and card.partition("/")[0] not in left_out:
            catalog._find(card, *names.kinds)
