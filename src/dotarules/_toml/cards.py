"""From a pack's files to its cards.

A file must open in every later release. New keys and tags may join ``FORMAT`` 1, but a change to
what an existing one means needs a new number, with the old reading kept beside it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from typing import Any, Final

from .._cards.cards import Hero, Item, Rune
from .._cards.local_ids import LocalIds
from .._model.message import Message, joined, message_of
from .files import texts
from .report import Place, Report
from .spelling import expected, spelt, text_at
from .syntax import documents
from .values import ValueReader, label

FORMAT: Final = 1

SECTIONS: Final = {"heroes": Hero, "items": Item, "runes": Rune}
_NOUNS: Final = {"heroes": Message("hero"), "items": Message("item"), "runes": Message("rune")}
_DUPLICATES: Final = {
    "heroes": Message("duplicate id: an earlier hero has it too"),
    "items": Message("duplicate id: an earlier item has it too"),
    "runes": Message("duplicate id: an earlier rune has it too"),
}


def read_cards(source: Traversable, name: str) -> dict[str, Any]:
    """Give the cards of a file or a folder by section, or raise one error with all its mistakes."""
    report = Report(name)
    pack = _Pack(report)
    for file, document in documents_of(source, report):
        pack.read_document(document, file)
    if not report.unread:
        pack.check_references()
    report.raise_any()
    if not any(pack.cards.values()):
        raise report.top.error(Message("there is no card: add [[heroes]], [[items]] or [[runes]]"))
    return {section: tuple(cards) for section, cards in pack.cards.items()}


def documents_of(source: Traversable, report: Report) -> Iterator[tuple[Place, dict[str, Any]]]:
    """Give each document of a format that this release reads."""
    for file, text in texts(source, report):
        for document in documents(text, file, report):
            number = next((document[key] for key in document if spelt(key, ["format"])), FORMAT)
            if type(number) is not int or number < 1:
                report.add(file.key("format"), expected(str(FORMAT), number))
            elif number > FORMAT:
                raise file.key("format").error(
                    Message(
                        "this file is of a newer format ({found}) than this dotarules reads "
                        "({known}): upgrade dotarules",
                        found=number,
                        known=FORMAT,
                    )
                )
            yield file, document


class _Pack:
    """The cards read so far, from any number of files."""

    def __init__(self, report: Report) -> None:
        self.cards: dict[str, list[Any]] = {section: [] for section in SECTIONS}
        self._report = report
        self._values = ValueReader(report)
        #: The section and the file of each id.
        self._owners: dict[str, tuple[str, Place]] = {}
        self._counts: Counter[tuple[str, Place]] = Counter()

    def read_document(self, document: dict[str, Any], file: Place) -> None:
        if any(spelt(key, ["patch"]) for key in document):
            raise file.error(
                Message("this file has a patch: give it with --patch or read_patch, not as a pack")
            )
        for section, entries in self._values.keyed(document, ("format", *SECTIONS), file).items():
            if section == "format":
                continue
            if type(entries) is not list:
                reason = Message("start each card with [[{key}]], in double brackets", key=section)
                self._report.add(file.key(section), reason)
                continue
            for entry in entries:
                self._read_card(section, entry, file)

    def check_references(self) -> None:
        ids = LocalIds()
        for card, (section, _) in self._owners.items():
            if section == "items":
                ids.add_item(card)
        for place in self._values.abilities:
            hero, _, ability = (place.card or "").partition("/")
            ids.add_ability(hero, ability)
        for place, named in self._values.references:
            try:
                ids.resolve(named, (place.card or "").partition("/")[0])
            except ValueError as error:
                self._report.add(place, message_of(error))

    def _read_card(self, section: str, data: object, file: Place) -> None:
        self._counts[section, file] += 1
        card = text_at(data, "id").lower()
        name = label(_NOUNS[section], data, str(self._counts[section, file]))
        place = file.at(section, self._counts[section, file] - 1).inside(name, card or None)
        if card in self._owners:
            first, its_file = self._owners[card]
            where = Message("in {file}", file=its_file.file) if its_file != file else ""
            self._report.add(place.key("id"), joined(", ", [_DUPLICATES[first], where]))
        elif card:
            self._owners[card] = section, file
        self.cards[section].append(self._values.read(data, SECTIONS[section], place))
