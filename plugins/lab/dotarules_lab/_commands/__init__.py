"""What the commands share: their error, their options, and choosing cards with them."""

from __future__ import annotations

import difflib
import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

import dotarules as dr

from .._words import Language


class BadInput(Exception):
    """The user asked for something impossible. The message is shown on one line."""


Lang = Annotated[Language, typer.Option(case_sensitive=False, help="The language.")]
Packs = Annotated[
    list[str] | None,
    typer.Option(
        "--packs",
        metavar="PACK...",
        help="Installed packs, TOML files or folders of them. By default, every installed pack.",
    ),
]
Exclude = Annotated[
    list[str] | None,
    typer.Option("--exclude", metavar="ID...", help="Packs, heroes, items or runes to leave out."),
]
#: Options that take every word up to the next option: ``--packs base frostbite``.
LIST_OPTIONS = ("--packs", "--exclude")


def open_catalog(packs: Iterable[str] | None, exclude: Iterable[str] | None = None) -> dr.Catalog:
    """Load what ``--packs`` and ``--exclude`` ask for. Only the packs in use are imported."""
    wanted = list(map(as_path, _words(packs))) or sorted(installed_packs())
    files: dict[str, object] = {}
    for path in dict.fromkeys(filter(is_pack_file, wanted)):
        if pack_name(path) in files or pack_name(path) in wanted:
            raise BadInput(f"two packs would be called {pack_name(path)!r}: rename {path}")
        files[pack_name(path)] = dr.read_pack(path)
    names = [word for word in wanted if not is_pack_file(word)]
    left_out = _words(exclude)
    whole_packs = [word for word in left_out if word in {*installed_packs(), *files}]
    try:
        catalog = dr.load_catalog(names, exclude=whole_packs, plugins=files)
        ids = [*catalog.heroes, *catalog.items, *catalog.runes]
        cards = [full_id(word, ids) for word in left_out if word not in whole_packs]
        if cards:
            catalog = dr.load_catalog(names, exclude=whole_packs + cards, plugins=files)
    except dr.PackError as error:
        said = "\n".join(map(str, error.mistakes))
        broken = {each.pack for each in error.mistakes} & {*installed_packs(), *files}
        if broken:
            without = " ".join(sorted({*whole_packs, *map(str, broken)}))
            said += f". To go on with the other packs, add --exclude {without}"
        raise BadInput(said) from error
    return catalog


def installed_packs() -> set[str]:
    """Name the installed packs without importing them."""
    return set(dr.installed_packs())


def is_pack_file(word: str) -> bool:
    """Tell a path from a pack's name, which never holds a dot or a slash."""
    return bool(re.search(r"[./\\]", word))


def as_path(word: str) -> str:
    """Take a bare word for the file or folder of that name, unless it is an installed pack."""
    here = not is_pack_file(word) and os.path.exists(word) and word not in installed_packs()
    return os.path.join(os.curdir, word) if here else word


def pack_name(word: str) -> str:
    """Name a TOML pack after its file or folder: ``Mis Héroes.toml`` is ``mis_heroes``."""
    if not is_pack_file(word):
        return word
    path = Path(os.path.abspath(word))
    letters = unicodedata.normalize("NFKD", path.name if os.path.isdir(path) else path.stem)
    plain = "".join(letter for letter in letters.casefold() if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9_-]+", "_", plain)[:100].strip("_-") or "cards"


def full_id(word: str, ids: Iterable[str]) -> str:
    """Find the one id that a word stands for: ``sven`` for ``base:sven``."""
    forms = {id_: {id_, id_.partition(":")[2], re.split("[:/]", id_)[-1]} for id_ in ids}
    found = [id_ for id_, spellings in forms.items() if word.lower() in spellings]
    if len(found) > 1:
        raise BadInput(f"{word!r} could be {' or '.join(found)}: give the full id")
    if not found:
        raise BadInput(f"there is no card {word!r}{suggestion(word, set().union(*forms.values()))}")
    return found[0]


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Offer the choice nearest to a mistyped word, as the end of a message."""
    nearest = difflib.get_close_matches(word[:100].lower(), sorted(choices), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def _words(values: Iterable[str] | None) -> list[str]:
    """Accept ``a,b`` as well as ``a b``, except in the name of a file that exists."""
    words: list[str] = []
    for value in values or ():
        words += [value] if is_pack_file(value) and os.path.exists(value) else value.split(",")
    return [word.strip() for word in words]
