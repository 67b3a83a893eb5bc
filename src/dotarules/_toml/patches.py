"""Patch files, and changing cards with them.

A patch is read like a card in which every field that it leaves out is already filled in. Tables
are merged key by key, and a list is replaced whole.
"""

from __future__ import annotations

import re
import typing
from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Any, TypeAlias

import attrs

from .._cards.cards import Ability, Active, Card, Hero, Item, Rune
from .._model.checks import hint, shown
from .._model.message import Message, joined
from .._model.values import Bonus, Stats
from .cards import documents_of
from .report import Place, Report
from .spanish import as_id, english_for
from .spelling import spelt, text_at
from .values import Kept, ValueReader

#: The heroes, items and runes of each pack, by their local ids.
Packs: TypeAlias = dict[str, dict[str, Hero | Item | Rune]]

_HEADER = '[patch."base:sven"]'


def read_changes(source: Traversable, name: str) -> dict[str, dict[str, Any]]:
    """Give a file's table for each card. Their fields can be checked only against the cards."""
    report = Report(name)
    changes: dict[str, dict[str, Any]] = {}
    for file, document in documents_of(source, report):
        if any(spelt(key, ("heroes", "items", "runes")) for key in document):
            raise file.error(
                Message("a patch file only changes cards: put new cards in a pack file")
            )
        tables = ValueReader(report).keyed(document, ("format", "patch"), file).get("patch", {})
        if type(tables) is not dict or any(type(table) is not dict for table in tables.values()):
            report.add(
                file, Message("start each change with a header like {header}", header=_HEADER)
            )
            continue
        for card, table in tables.items():
            if card.strip().lower() in changes:
                report.add(
                    file.at("patch", card), Message("the key {key} is given twice", key=shown(card))
                )
            changes[card.strip().lower()] = table
    report.raise_any()
    if not changes:
        raise report.top.error(
            Message("there is no change: add a header like {header}", header=_HEADER)
        )
    return changes


def patched(packs: Packs, changes: Mapping[str, Mapping[str, Any]], path: str) -> Packs:
    """Give the packs with one patch's changes, or raise one error with all its mistakes."""
    report = Report(path)
    packs = {name: dict(cards) for name, cards in packs.items()}
    for full, table in changes.items():
        pack, _, local = full.partition(":")
        owner, slash, ability = local.partition("/")
        card = packs.get(pack, {}).get(owner)
        target = _abilities(card).get(ability) if slash else card
        if card is None or target is None:
            report.add(report.top.at("patch", full)._replace(card=full), _unknown(full, packs))
            continue
        place = report.top.at("patch", full).inside(Message("card {id}", id=shown(full)), full)
        if any(spelt(key, ["id"]) for key in table):
            report.add(place.key("id"), Message("cannot change: a patched card keeps its id"))
            continue
        before = len(report.mistakes)
        table = _without_stray_keys(target, table, place, report)
        changed = ValueReader(report).read_fields(_over(target, table), type(target), place)
        if len(report.mistakes) == before:
            packs[pack][owner] = _with_ability(card, changed) if slash else changed
    report.raise_any()
    return packs


def _without_stray_keys(
    card: Any, table: Mapping[str, Any], place: Place, report: Report
) -> dict[str, Any]:
    """Report a key such as ``life``, which belongs in one of the card's own tables."""
    fields = attrs.fields_dict(type(card))
    homes = {
        inner: name
        for name in fields
        if isinstance(value := getattr(card, name), Stats | Bonus | Active)
        for inner in attrs.fields_dict(type(value))
    }
    stray = {
        key: known
        for key in table
        if not spelt(key, fields) and (known := spelt(key, homes) or english_for(key, homes))
    }
    for key, known in stray.items():
        reason = Message(
            "unknown key {key}; it goes inside {table}: write {table}.{field} = ...",
            key=shown(key),
            table=homes[known],
            field=known,
        )
        report.add(place.at(key), reason)
    return {key: data for key, data in table.items() if key not in stray}


def _over(value: Any, table: Mapping[str, Any]) -> dict[str, Any]:
    """Give a table of every field of a value: as the patch has it, or else as it is."""
    fields = attrs.fields_dict(attrs.resolve_types(type(value)))
    named = {key: spelt(key, fields) for key in table}
    merged = {name: Kept(getattr(value, name)) for name in fields if name not in named.values()}
    return merged | {
        key: table[key] if name is None else _field_over(value, fields[name], table[key])
        for key, name in named.items()
    }


def _field_over(value: Any, field: Any, data: Any) -> Any:
    old = getattr(value, field.name)
    if data is False and type(None) in typing.get_args(field.type):
        return Kept(None)
    if type(data) is list and field.type == tuple[Ability, ...]:
        return [_ability_over(_abilities(value), entry) for entry in data]
    if type(data) is not dict:
        return data
    if isinstance(old, Ability):
        return _ability_over(
            _abilities(value), data if text_at(data, "id") else {**data, "id": old.id}
        )
    if isinstance(old, Mapping):
        changed = {lang.lower() for lang in data}
        kept = {lang: text for lang, text in old.items() if lang.lower() not in changed}
        return kept | {lang: text for lang, text in data.items() if text is not False}
    return _over(old, data) if isinstance(old, Stats | Bonus | Active) else data


def _ability_over(own: Mapping[str, Ability], data: Any) -> Any:
    """An ability with the id of one of the hero's own changes that one. Any other is new."""
    old = own.get(text_at(data, "id").lower())
    return data if old is None else _over(old, data)


def _abilities(card: object) -> dict[str, Ability]:
    if not isinstance(card, Hero):
        return {}
    return {ability.id: ability for ability in card.all_abilities}


def _with_ability(hero: Any, changed: Ability) -> Any:
    def swapped(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(swapped, value))
        return changed if isinstance(value, Ability) and value.id == changed.id else value

    return attrs.evolve(
        hero, **{f.name: swapped(getattr(hero, f.name)) for f in attrs.fields(Hero)}
    )


def _unknown(full: str, packs: Packs) -> str:
    cards: dict[str, Card] = {}
    for name, own in packs.items():
        for card in own.values():
            cards[f"{name}:{card.id}"] = card
            cards |= {f"{name}:{card.id}/{x.id}": x for x in _abilities(card).values()}
    by_name = {
        as_id(x): id_ for id_, card in cards.items() for x in (card.name, *card.names.values())
    }
    pack, colon, _ = full.partition(":")
    # The pack's name, which most ids share, would make any of them seem near.
    last = re.split("[:/]", full)[-1]
    advice = hint(by_name.get(as_id(last), last), cards)
    if colon and pack not in packs:
        advice = joined("", [Message("; the pack {name} is not loaded", name=shown(pack)), advice])
    return joined("", [Message("there is no card"), f" {shown(full)}", advice])
