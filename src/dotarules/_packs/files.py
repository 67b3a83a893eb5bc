"""Packs written in TOML. The parser is slow to import, so it loads on first use."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from attrs import frozen

from .._cards.cards import Hero, Item, Rune
from .._model.checks import shown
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
    """

    heroes: tuple[Hero, ...] = ()
    items: tuple[Item, ...] = ()
    runes: tuple[Rune, ...] = ()

    @hookimpl
    def dotarules_heroes(self) -> tuple[Hero, ...]:
        return self.heroes

    @hookimpl
    def dotarules_items(self) -> tuple[Item, ...]:
        return self.items

    @hookimpl
    def dotarules_runes(self) -> tuple[Rune, ...]:
        return self.runes


def read_pack(path: str | os.PathLike[str] | Traversable) -> PackFile:
    """Read a TOML file of cards, or a folder of them. It is data only, and runs no code.

    A folder is one pack: every ``.toml`` file under it, in the order of their paths. ``path`` may
    also come from :func:`importlib.resources.files`, which works inside a zip file.

    Give the result to :func:`load_catalog` in ``plugins=``, or point an entry point at it.

    Raises:
        PackError: A file cannot be read, or has mistakes. The message has a line for each, with
            the file, the card and the field.
    """
    from .._toml.cards import read_cards

    return PackFile(**read_cards(*_located(path)))


def _located(path: object) -> tuple[Traversable, str]:
    """Give something to read, and its name as the caller wrote it."""
    from importlib.resources.abc import Traversable
    from pathlib import Path

    if isinstance(path, str | os.PathLike):
        return Path(os.fsdecode(path)), os.fsdecode(path)
    if not isinstance(path, Traversable):
        raise TypeError(f"path must be the name of a file or a folder, not {shown(path)}")
    return path, str(path)
