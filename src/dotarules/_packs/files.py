"""Packs and patches written in TOML. The parser is slow to import, so it loads on first use."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from .._model.cards import Hero, Item, Keyword, Rune
from .._model.checks import shown
from .._model.errors import Message, PackError
from .._model.words import Word
from .checking import check_classes
from .hooks import hookimpl

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable


@frozen(kw_only=True)
class PackFile:
    """What :func:`read_pack` gives: a plugin that offers a file's cards.

    Attributes:
        heroes: The heroes, in the file's order and with local ids.
        items: Likewise the items.
        runes: Likewise the runes.
        keywords: Likewise the keywords.
        effects: The classes of word that :func:`read_pack` was given.
        files: The file that each card is in, by its id.
        folder: The folder that the cards' ``image`` paths start from, if it is on a disk.
    """

    heroes: tuple[Hero, ...] = ()
    items: tuple[Item, ...] = ()
    runes: tuple[Rune, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    effects: tuple[type[Word], ...] = ()
    files: Mapping[str, str] = field(factory=dict, eq=False, repr=False)
    folder: str | None = field(default=None, eq=False, repr=False)

    @staticmethod
    def json_schema() -> dict[str, Any]:
        """Give a JSON Schema of pack and patch files, for editors to complete and check them."""
        from .._formats.schemas import file_schema

        return file_schema()

    @hookimpl
    def dotarules_heroes(self) -> tuple[Hero, ...]:
        return self.heroes

    @hookimpl
    def dotarules_items(self) -> tuple[Item, ...]:
        return self.items

    @hookimpl
    def dotarules_runes(self) -> tuple[Rune, ...]:
        return self.runes

    @hookimpl
    def dotarules_keywords(self) -> tuple[Keyword, ...]:
        return self.keywords

    @hookimpl
    def dotarules_effects(self) -> tuple[type[Word], ...]:
        return self.effects


def read_pack(
    path: str | os.PathLike[str] | Traversable, *, effects: Iterable[type[Word]] = ()
) -> PackFile:
    """Read a TOML file of cards, or a folder of them. It is data only, and runs no code.

    A folder is one pack: every ``.toml`` file under it, in the order of their paths. ``path`` may
    also come from :func:`importlib.resources.files`, which works inside a zip file.

    Give the result to :func:`load_catalog` in ``plugins=``, or point an entry point at it.

    ``effects`` are classes of word that the file may use by their tags: the pack's own, which it
    then offers, and those of other packs, such as ``catalog.effects.values()``.

    Raises:
        PackError: A file cannot be read, or has mistakes. The message has a line for each, with
            the file, the card and the field.
    """
    from .._formats.pack_files import read_cards

    source, name = _located(path)
    classes = tuple(effects)
    for kind in classes:
        try:
            check_classes(str(getattr(kind, "tag", "pack")).partition(":")[0], [kind])
        except ValueError as error:
            raise PackError(f"{name}: {error}") from None
    cards = {**read_cards(source, name, classes), "effects": classes}
    if not isinstance(source, os.PathLike):
        return PackFile(**cards)
    full = os.path.abspath(source)
    return PackFile(**cards, folder=full if source.is_dir() else os.path.dirname(full))


@frozen(kw_only=True)
class Patch:
    """What :func:`read_patch` gives: changes to cards, for :func:`load_catalog` to make.

    Attributes:
        path: The file's name.
        changes: For each card's full id, its table as the file has it.
    """

    path: str = field(eq=False)
    changes: Mapping[str, Mapping[str, Any]] = field(hash=False)


def read_patch(path: str | os.PathLike[str] | Traversable) -> Patch:
    """Read a TOML file of changes to cards, to give to :func:`load_catalog` in ``patches=``.

    Raises:
        PackError: The file cannot be read, or is not a patch. Its ids and fields are checked
            later, by :func:`load_catalog`.
    """
    from .._formats.pack_files import read_changes

    source, name = _located(path)
    if os.path.isdir(name):
        raise PackError(Message("{name}: this is a folder, and a patch is one file", name=name))
    return Patch(path=name, changes=read_changes(source, name))


def _located(path: object) -> tuple[Traversable, str]:
    """Give something to read, and its name as the caller wrote it."""
    from importlib.resources.abc import Traversable
    from pathlib import Path

    if isinstance(path, str | os.PathLike):
        return Path(os.fsdecode(path)), os.fsdecode(path)
    if not isinstance(path, Traversable):
        raise TypeError(f"path must be the name of a file or a folder, not {shown(path)}")
    return path, str(path)
