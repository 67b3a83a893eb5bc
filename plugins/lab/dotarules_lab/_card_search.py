"""Making the cards of a Sphinx site results of its search, each leading to its own card."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Set
from typing import Any

from sphinx.domains import Domain, ObjType


class CardDomain(Domain):
    """Knows, for each page, the name and language of each card that has an anchor there."""

    name = "dotarules"
    label = "dotarules"
    object_types = {"en": ObjType("card"), "es": ObjType("carta")}  # noqa: RUF012
    data_version = 1
    initial_data = {"pages": {}}  # noqa: RUF012

    def names_on(self, page: str) -> dict[str, tuple[str, str]]:
        names: dict[str, tuple[str, str]] = self.data["pages"].setdefault(page, {})
        return names

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for page, names in self.data["pages"].items():
            for anchor, (name, lang) in names.items():
                yield f"{page}#{anchor}", _findable(name), lang, page, anchor, 0

    def get_type_name(self, type: ObjType, primary: bool = False) -> str:
        return type.lname

    def clear_doc(self, docname: str) -> None:
        self.data["pages"].pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        for page in otherdata["pages"].keys() & docnames:
            self.data["pages"][page] = otherdata["pages"][page]

    def resolve_any_xref(self, *arguments: Any, **options: Any) -> list[Any]:
        return []


def _unaccented(text: str) -> str:
    return "".join(x for x in unicodedata.normalize("NFD", text) if not unicodedata.combining(x))


def _findable(name: str) -> str:
    """Sphinx matches letters exactly, so add each accented word as it is typed without them."""
    others = [_unaccented(word).lower() for word in name.split() if _unaccented(word) != word]
    # Sphinx escapes a name twice, which would show an apostrophe as "&#x27;".
    name = name.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    return f"{name} ({' '.join(others)})" if others else name
