"""What the commands share: their options, and choosing cards with them."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

import dotarules as dr

from .._bad_input import BadInput as BadInput
from .._bad_input import nearest
from .._pictures import Pictures
from .._words import Language, Words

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
Patches = Annotated[
    list[str] | None,
    typer.Option("--patch", metavar="FILE...", help="Patch files to apply, in this order."),
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE...", help="House rules, such as min_damage=1."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is in the way.")]
#: Options that take every word up to the next option: ``--packs base frostbite``.
LIST_OPTIONS = ("--packs", "--exclude", "--patch", "--rule", "--only", "--fix", "--bound", "--kind")


def open_catalog(
    packs: Iterable[str] | None,
    exclude: Iterable[str] | None = None,
    patches: Iterable[str] | None = None,
) -> dr.Catalog:
    """Load what ``--packs``, ``--exclude`` and ``--patch`` ask for."""
    return open_illustrated(packs, exclude, patches)[0]


def open_illustrated(
    packs: Iterable[str] | None, exclude: Iterable[str] | None, patches: Iterable[str] | None
) -> tuple[dr.Catalog, Pictures]:
    """Load cards, with the means to find their pictures. Only the packs in use are imported."""
    wanted = list(map(as_path, split(packs))) or sorted(installed_packs())
    files: dict[str, dr.PackFile] = {}
    for path in dict.fromkeys(filter(is_pack_file, wanted)):
        name = pack_name(path)
        if name in files or name in wanted:
            raise BadInput(
                "two packs would be called {name}: rename {path}", name=repr(name), path=path
            )
        files[name] = read_pack_file(path)
    names = [word for word in wanted if not is_pack_file(word)]
    left_out, changes = split(exclude), read_patches(patches)
    available = {*installed_packs(), *files}
    whole_packs = [word for word in left_out if word in available]
    try:
        catalog = dr.load_catalog(names, exclude=whole_packs, plugins=files)
    except dr.PackError as error:
        if not (broken := available & {each.pack for each in error.mistakes}):
            raise
        raise BadInput(
            "{mistakes}. To go on with the other packs, add --exclude {packs}",
            mistakes=error,
            packs=" ".join(sorted({*whole_packs, *broken})),
        ) from error
    ids = [*catalog.heroes, *catalog.items, *catalog.runes]
    cards = [full_id(word, ids) for word in left_out if word not in whole_packs]
    if cards or changes:
        catalog = dr.load_catalog(
            names, exclude=whole_packs + cards, plugins=files, patches=changes
        )
    return catalog, Pictures(files, changes)


def read_pack_file(path: str) -> dr.PackFile:
    """Read a file or a folder of cards, which may use the words of an installed pack by tag."""
    found = islice(Path(path).rglob("*.[Tt][Oo][Mm][Ll]"), 10_000)
    quoted: set[str] = set()
    with suppress(OSError):  # Reading it as a pack will name the cause.
        for file in filter(Path.is_file, found if os.path.isdir(path) else [Path(path)]):
            with file.open(encoding="latin-1") as opened:
                text = opened.read(2**20).replace("\0", "")
            quoted.update(re.findall(r"""["']([\w-]+):[\w-]+["']""", text))
    # Only the packs that it may take a tag from are imported.
    classes = dr.load_catalog(sorted(quoted & installed_packs())).effects if quoted else {}
    return dr.read_pack(path, effects=classes.values())


def read_patches(paths: Iterable[str] | None) -> list[dr.Patch]:
    return [dr.read_patch(path) for path in split(paths)]


def installed_packs() -> set[str]:
    """Name the installed packs without importing them."""
    return set(dr.installed_packs())


def is_pack_file(word: str) -> bool:
    """Tell a path from a pack's name, which never holds a dot or a slash."""
    return bool(re.search(r"[./\\]", word))


def as_path(word: str) -> str:
    """Take a bare word for the file or folder of that name, unless it is an installed pack."""
    if is_pack_file(word) or not word:
        return word
    here = [name for name in (word, f"{word}.toml") if os.path.exists(name)]
    return os.path.join(os.curdir, here[0]) if here and word not in installed_packs() else word


def pack_name(word: str) -> str:
    """Name a TOML pack after its file or folder: ``Mis Héroes.toml`` is ``mis_heroes``."""
    if not is_pack_file(word):
        return word
    path = Path(os.path.abspath(word))
    return _as_id(path.name if os.path.isdir(path) else path.stem)[:100].strip("_-") or "cards"


def _as_id(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9_-]+", "_", plain)


def card_called(word: str, catalog: dr.Catalog) -> str:
    """Find a card by its id, full or short, or else by its name in any language."""
    try:
        return full_id(word, catalog.cards)
    except BadInput:
        named = [
            card.id
            for card in catalog.cards.values()
            if _as_id(word) in map(_as_id, (card.name, *card.names.values()))
        ]
        if len(named) != 1:
            raise
        return named[0]


def require_teams(catalog: dr.Catalog, words: Words) -> None:
    """Refuse cards that no game can start with, as a designer's first pack is by itself."""
    present = {hero.attribute for hero in catalog.heroes.values()}
    for attribute in dr.Attribute:
        if attribute not in present:
            raise BadInput(
                "no team can be picked, as there is no {attribute} hero: add base to --packs",
                attribute=words.describe(attribute),
            )


def full_id(word: str, ids: Iterable[str]) -> str:
    """Find the one id that a word stands for: ``sven`` for ``base:sven``."""
    forms = {id_: {id_, id_.partition(":")[2], re.split("[:/]", id_)[-1]} for id_ in ids}
    found = [id_ for id_, spellings in forms.items() if word.lower() in spellings]
    if len(found) > 1:
        raise BadInput(
            "{word} could be {first} or {second}: give the full id",
            word=repr(word),
            first=", ".join(found[:-1]),
            second=found[-1],
        )
    if not found:
        meant = nearest(word, set().union(*forms.values()))
        raise BadInput("there is no card {word}", meant=meant, word=repr(word))
    return found[0]


def split(values: Iterable[str] | None) -> list[str]:
    """Accept ``a,b`` as well as ``a b``, except in the name of a file that exists."""
    words: list[str] = []
    for value in values or ():
        words += [value] if os.path.exists(value) else value.split(",")
    return [word.strip() for word in words]
