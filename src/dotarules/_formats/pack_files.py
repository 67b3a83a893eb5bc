"""From pack files to cards, and changing cards with patch files. Mistakes are reported together."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.resources.abc import Traversable
from typing import Any, Final, NamedTuple, TypeAlias

import attrs

from .._model.cards import (
    PARTS,
    WORDS,
    Ability,
    Keyword,
    Offer,
    check_work,
    misplaced_words,
    parts_of,
    scope_of,
)
from .._model.catalog import LocalIds, check_keywords, link_ids, with_abilities
from .._model.checks import fields_of, hint, shown
from .._model.errors import Message, Mistake, PackError, Unlisted, gathered, joined, message_of
from .._model.limits import MAX_MISTAKES
from .._model.walking import misplaced, references, typed_words
from .._model.words import ROLES, Effect, Status, Word
from .converter import Classes, by_tag, converter_for, expected, mistakes_in
from .migrations import FILE_FORMAT, OLD_COUNTERS
from .short_form import SECTIONS, Rewriter, as_id, keyed, spelt, text_at
from .toml_text import documents, error_in

#: The heroes, items and runes of each pack, by their local ids.
Packs: TypeAlias = dict[str, dict[str, Offer]]

_HEADER: Final = '[patch."base:sven"]'
_NOT_A_PACK = Message("this file has a patch: give it with --patch or read_patch, not as a pack")
_NOT_A_PATCH = Message("a patch file only changes cards: put new cards in a pack file")
_KIT: Final = ("abilities", "ultimate", "spare")
_NOUNS: Final = {
    "heroes": Message("hero"),
    "items": Message("item"),
    "runes": Message("rune"),
    "keywords": Message("keyword"),
    "abilities": Message("ability"),
    "spare": Message("ability"),
    "ultimate": Message("ultimate"),
}
_DUPLICATES: Final = {
    "heroes": Message("duplicate id: an earlier hero has it too"),
    "items": Message("duplicate id: an earlier item has it too"),
    "runes": Message("duplicate id: an earlier rune has it too"),
    "keywords": Message("duplicate id: an earlier keyword has it too"),
}


class _Place(NamedTuple):
    """Where a card is typed: its file, the keys that lead to it, what to call it, and its id."""

    file: str
    keys: tuple[str | int, ...]
    label: str
    card: str | None


@attrs.define
class _Report:
    """The mistakes found so far in a file, or in a folder of them."""

    name: str
    classes: Classes = ()
    errors: list[PackError] = attrs.Factory(list)

    def add(self, error: PackError, *keys: str | int, card: str | None = None) -> None:
        if len(self.errors) == MAX_MISTAKES:
            raise self._all(
                Message("more than {most} mistakes; here are the first", most=MAX_MISTAKES)
            )
        error.keys, error.card = keys, card
        error.pack = card.partition(":")[0] if card and ":" in card else None
        self.errors.append(error)

    def raise_any(self) -> None:
        if self.errors[1:]:
            raise self._all(Message("{count} mistakes", count=len(self.errors)))
        if self.errors:
            raise self.errors[0]

    def _all(self, heading: str) -> PackError:
        lines = [error.args[0] for error in (error_in(self.name, heading), *self.errors)]
        return gathered(joined("\n", lines), self.errors)

    def card(self, data: Any, kind: type, place: _Place) -> Any:
        """Make a card from its long form, or else add its mistakes."""
        try:
            made: Any = converter_for(self.classes).structure(data, kind)
            check_work(made)
            return made
        except Exception as error:  # A pack's validator may raise anything.
            found = [*mistakes_in(error), *self._across_fields(data, kind)]
            for mistake in {str(each): each for each in found}.values():
                self.add_in_card(mistake, data, place)

    def _across_fields(self, data: Any, kind: type, *path: str | int) -> Iterator[Mistake]:
        """Find what only a whole card checks, since a bad field keeps it from being made."""
        for name, held in data.items() if type(data) is dict else ():
            if name == "abilities" and type(held) is list and len(held) != 3:
                yield Mistake(Message("abilities must be exactly 3, not {n}", n=len(held)))
            entries = (
                [((n,), x) for n, x in enumerate(held)] if type(held) is list else [((), held)]
            )
            for step, entry in entries[:MAX_MISTAKES]:
                if name in PARTS:
                    yield from self._across_fields(entry, Ability, *path, name, *step)
                elif name in WORDS and not isinstance(data.get("target"), Exception):
                    with suppress(Exception):  # Such a mistake has been reported already.
                        word = converter_for(self.classes).structure(
                            entry, Effect if name == "effects" else Status
                        )
                        if fault := misplaced(word, scope_of(kind, data.get("target"))):
                            yield Mistake(fault, *path, name, *step)

    def add_in_card(self, mistake: Mistake, data: Any, place: _Place) -> None:
        """Say where a mistake is in the file's own words. People count a list's entries from 1."""
        file, keys, label, card = place
        labels, field = [label], ""
        words = {tag: x for role in ROLES for tag, x in by_tag(role, self.classes).items()}
        for step in mistake.path:
            outer, data = data, data[step] if isinstance(step, int) else data.get(step)
            word = words.get(tag := text_at(outer, "type"))
            key = tag if word and [step] == [x.name for x in fields_of(word)[:1]] else step
            if word and step == ("x" if outer.get("x") is not None else "effects"):
                key = text_at(outer, "keyword") or key  # A keyword's id is the key of its value.
            keys = (*keys, key.strip() if isinstance(key, str) else key)
            if not isinstance(step, Unlisted):
                field += f"[{key + 1}]" if isinstance(key, int) else f".{key}"
            if text_at(data, "type") == "ability":
                noun, _, number = field.strip(".]").partition("[")
                labels, field = [*labels, _label(noun, data, number)], ""
                card = f"{card}/{text_at(data, 'id')}" if card and text_at(data, "id") else card
        self.add(error_in(file, mistake.reason, *labels, field.removeprefix(".")), *keys, card=card)


def _label(section: str, data: object, number: object) -> str:
    """Name a card by its id, or else by its name, or else by its position."""
    name = text_at(data, "id") or text_at(data, "name")
    return joined(" ", [_NOUNS[section], shown(name) if name else str(number)])


def _sections(source: Traversable, name: str, *known: str) -> Iterator[tuple[str, str, Any]]:
    """Give each file's sections in order, each after its file and its key. One may be an error."""
    for file, document in documents(source, name):
        if isinstance(document, PackError):
            yield file, "", document
            continue
        table = keyed(document, dict.fromkeys(["format", "patch", *SECTIONS]))
        number = table.pop("format", FILE_FORMAT)
        if type(number) is not int or number < 1:
            reason = message_of(expected(str(FILE_FORMAT), number))
            yield file, "format", error_in(file, reason, "format")
        elif number > FILE_FORMAT:
            reason = Message(
                "this file is of a newer format ({found}) than this dotarules reads "
                "({known}): upgrade dotarules",
                found=number,
                known=FILE_FORMAT,
            )
            raise error_in(file, reason, "format")
        for key, value in sorted(table.items(), key=lambda x: not isinstance(x[1], Exception)):
            if isinstance(value, Exception):
                value = error_in(file, message_of(value))
            elif key not in known:
                raise error_in(file, _NOT_A_PACK if key == "patch" else _NOT_A_PATCH)
            elif key != "patch" and type(value) is not list:
                reason = Message("start each card with [[{key}]], in double brackets", key=key)
                value = error_in(file, reason, key)
            for entry in value if type(value) is list and key != "patch" else [value]:
                yield file, key.strip(), entry


def read_cards(source: Traversable, name: str, classes: Classes) -> dict[str, Any]:
    """Give the cards of a file or a folder by section, or raise one error with all its mistakes."""
    report, ids = _Report(name, classes), LocalIds()
    entries = list(_sections(source, name, *SECTIONS))
    ids.is_complete = all(section for _, section, _ in entries)
    for _, section, entry in [x for x in entries if type(x[2]) is dict]:
        ids.add(card := text_at(entry, "id").lower(), SECTIONS[section])
        for kit in [entry[key] for key in entry if spelt(key, _KIT)]:
            for ability in kit if type(kit) is list else [kit]:
                ids.add(f"{card}/{text_at(ability, 'id').lower()}", Ability)
    cards: dict[str, list[Any]] = {section: [] for section in SECTIONS}
    owners: dict[str, tuple[str, str]] = {}
    counts, old, made = Counter[tuple[str, str]](), set[str](), []
    keywords = {
        text_at(entry, "id").lower(): not any(spelt(key, WORDS) for key in entry)
        for _, section, entry in entries
        if section == "keywords" and type(entry) is dict
    }
    for file, section, entry in entries:
        if isinstance(entry, PackError):
            report.add(entry, *filter(None, [section]))
            continue
        card, number = text_at(entry, "id").lower(), counts[file, section]
        counts[file, section] += 1
        data = Rewriter(classes, keywords, old, ids, card).value(entry, SECTIONS[section])
        if card and card in owners:
            where = Message("in {file}", file=owners[card][1]) if owners[card][1] != file else ""
            data["id"] = ValueError(joined(", ", [_DUPLICATES[owners[card][0]], where]))
        owners.setdefault(card, (section, file))
        label = _label(section, entry, number + 1)
        place = _Place(file, (section, number), label, card or None)
        cards[section].append(new := report.card(data, SECTIONS[section], place))
        made += [(new, data, place)] if new else []
    cards["keywords"] += _old_counters(old)
    # Each card now learns the names of those it mentions, and the meaning of its keywords.
    named = {x.id: x for x in cards["keywords"] if x}
    for new, _, _ in made:
        named |= {new.id: new} | {f"{new.id}/{x.id}": x for x in getattr(new, "all_abilities", ())}
    typed = [
        [_tied(x, new.id, ids, named) for x in typed_words(new) if any(references(x))]
        for new, _, _ in made
    ]
    for (new, data, place), words in zip(made, typed, strict=True):
        if not words:
            continue
        try:
            check_keywords(new, words)
            check_work(new)
            for path, part in parts_of(new):
                for mistake in misplaced_words(part, *path):
                    report.add_in_card(mistake, data, place)
        except Mistake as mistake:
            report.add_in_card(mistake, data, place)
    report.raise_any()
    if not entries:
        raise error_in(name, Message("there is no card: add [[heroes]], [[items]] or [[runes]]"))
    files = {card: file for card, (_, file) in owners.items()}
    return {section: tuple(listed) for section, listed in cards.items()} | {"files": files}


def _tied(word: Word, home: str, ids: LocalIds, named: Mapping[str, Any]) -> Word:
    paths = {
        x: ids.resolve(x, names, home) for _, x, names in references(word) if x not in OLD_COUNTERS
    }
    return link_ids(word, lambda card: named.get(paths.get(card) or card))


def _old_counters(used: set[str]) -> list[Keyword]:
    return [converter_for().structure(OLD_COUNTERS[name], Keyword) for name in sorted(used)]


def read_changes(source: Traversable, name: str) -> dict[str, dict[str, Any]]:
    """Give a patch's table for each card. Their fields can be checked only against the cards."""
    report, changes = _Report(name), dict[str, dict[str, Any]]()
    for file, _, tables in _sections(source, name, "patch"):
        if type(tables) is not dict or any(type(table) is not dict for table in tables.values()):
            reason = Message("start each change with a header like {header}", header=_HEADER)
            report.add(tables if isinstance(tables, PackError) else error_in(file, reason))
            continue
        for card, table in tables.items():
            if card.strip().lower() in changes:
                reason = Message("the key {key} is given twice", key=shown(card))
                report.add(error_in(file, reason), "patch", card)
            changes[card.strip().lower()] = table
    report.raise_any()
    if not changes:
        raise error_in(
            name, Message("there is no change: add a header like {header}", header=_HEADER)
        )
    return changes


def patched(packs: Packs, changes: Mapping[str, Any], path: str, classes: Classes) -> Packs:
    """Give the packs with one patch's changes, or raise one error with all its mistakes."""
    report, packs = _Report(path, classes), {name: dict(cards) for name, cards in packs.items()}
    for full, table in changes.items():
        pack, owner, ability = [*re.split("[:/]", full, maxsplit=2), "", ""][:3]
        card: Any = packs.get(pack, {}).get(owner)
        own = {x.id: x for x in getattr(card, "all_abilities", ())}
        if (target := own.get(ability) if "/" in full else card) is None:
            report.add(error_in(path, _unknown(full, packs)), "patch", full, card=full)
            continue
        old, abilities = converter_for().unstructure(target), converter_for().unstructure(own)
        own_keywords = [x for x in packs[pack].values() if isinstance(x, Keyword)]
        keywords, used = {x.id: x.is_counter for x in own_keywords}, set[str]()
        change = Rewriter(classes, keywords, used).table(dict(table), type(target))
        packs[pack] |= {keyword.id: keyword for keyword in _old_counters(used)}
        if "id" in change:
            change["id"] = ValueError(Message("cannot change: a patched card keeps its id"))
        place = _Place(path, ("patch", full), Message("card {id}", id=shown(full)), full)
        new = report.card(_merged(old, change, abilities), type(target), place)
        if new is not None and target is not card:
            kit = [new if each is target else each for each in card.all_abilities]
            new = attrs.evolve(card, abilities=kit[:3], ultimate=kit[3], spare=kit[4:])
        packs[pack][owner] = new or card
    report.raise_any()
    return packs


def _merged(old: Any, new: Any, abilities: dict[str, Any]) -> Any:
    """Merge tables key by key. A list is replaced, but an ability in it is merged by its id."""
    if text_at(new, "type") == "ability" and "id" in new and abilities:
        old = abilities.get(text_at(new, "id"), {})
    if isinstance(new, list):
        return [_merged(None, member, abilities) for member in new]
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    changed = {key.lower() for key in new}
    if "texts" in old and changed & {*WORDS, "active", "modes", "target", "chance"}:
        old = {**old, "text": None, "texts": {}}  # What was typed would no longer be true.
    merged = {key: _merged(old.get(key), value, abilities) for key, value in new.items()}
    merged |= {key: value for key, value in old.items() if key.lower() not in changed}
    return {key: value for key, value in merged.items() if value is not None}


def _unknown(full: str, packs: Packs) -> str:
    cards = {
        f"{name}:{card.id}" + f"/{each.id}" * (each is not card): each
        for name in packs
        for card in packs[name].values()
        for each in with_abilities([card])
    }
    by_name = {
        as_id(x): id_ for id_, card in cards.items() for x in (card.name, *card.names.values())
    }
    pack, colon, _ = full.partition(":")
    # The pack's name, which most ids share, would make any of them seem near.
    last = re.split("[:/]", full)[-1]
    absent = Message("; the pack {name} is not loaded", name=shown(pack))
    advice = hint(by_name.get(as_id(last), last), cards)
    advice = joined("", [absent, advice]) if colon and pack not in packs else advice
    return joined("", [Message("there is no card"), f" {shown(full)}", advice])
