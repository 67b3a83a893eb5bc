"""Packs written in TOML. The parser and cattrs are slow to import, so they load on first use."""

from __future__ import annotations

import os

from attrs import frozen

from .._cards.cards import Hero, Item, Rune
from .._model.checks import shown
from .hooks import hookimpl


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


def read_pack(path: str | os.PathLike[str]) -> PackFile:
    """Read a TOML file of cards. It is data only, and reading it runs no code.

    Give the result to :func:`load_catalog` in ``plugins=``, or point an entry point at it.

    Raises:
        PackError: The file cannot be read, or has mistakes. The message has a line for each, with
            the file, the card and the field.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"path must be the name of a file, not {shown(path)}")
    from .._toml.cards import read_cards

    return PackFile(**read_cards(os.fsdecode(path)))
