"""Reading cards' pictures, and making them safe to put in a page."""

from __future__ import annotations

import hashlib
import importlib
import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from attrs import frozen

import dotarules as dr

from .._bad_input import BadInput, nearest
from . import raster, svg
from .raster import MAX_PIXELS as MAX_PIXELS

MAX_BYTES: Final = 10 * 2**20
_SUFFIXES: Final = (".png", ".jpg", ".jpeg", ".webp", ".svg")


@frozen
class Picture:
    """A picture for a stylesheet's ``background-image``, where an SVG runs and fetches nothing.

    Attributes:
        url: A data URL.
        is_wide: Whether it can fill a card's width with little cut off.
    """

    url: str
    is_wide: bool

    @property
    def key(self) -> str:
        return hashlib.sha256(self.url.encode()).hexdigest()[:16]


class Pictures:
    """Finds each card's picture: in its pack's folder, or beside the patch that named it."""

    def __init__(self, files: Mapping[str, dr.PackFile], patches: Sequence[dr.Patch]) -> None:
        self._files = files
        self._patches = patches
        self._read: dict[Path, Picture] = {}

    def of(self, card: dr.Card) -> Picture | None:
        if card.image is None:
            return None
        folder = Path(os.path.realpath(self._folder_of(card)))
        path = Path(os.path.realpath(folder / card.image))
        try:
            if not path.is_relative_to(folder):
                raise BadInput("it is a link to a file outside the pack's folder")
            if path not in self._read:
                self._read[path] = _picture(_content(path))
        except BadInput as error:
            raise BadInput(
                "card {card}, image {image}: {fault}",
                card=repr(card.id),
                image=repr(card.image),
                fault=error,
            ) from error
        return self._read[path]

    def original(self, card: dr.Card) -> bytes | None:
        """Give a sound picture's file. A pack must not get a file of any other kind copied."""
        with suppress(BadInput):
            if card.image and card.image.lower().endswith(_SUFFIXES) and self.of(card):
                return _content(Path(self._folder_of(card), card.image))
        return None

    def _folder_of(self, card: dr.Card) -> str:
        for patch in reversed(self._patches):
            tables = [patch.changes.get(id_) for id_ in (card.id, card.id.partition("/")[0])]
            if card.image in set(_texts(tables)):
                return os.path.dirname(patch.path)
        pack = card.id.partition(":")[0]
        entry_point = None if pack in self._files else dr.installed_packs()[pack]
        plugin = entry_point.load() if entry_point else self._files[pack]
        if isinstance(plugin, dr.PackFile) and plugin.folder:
            return plugin.folder
        assert entry_point is not None
        return os.path.dirname(importlib.import_module(entry_point.module).__file__ or "")


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield unicodedata.normalize("NFC", data)
    elif isinstance(data, Mapping | list):
        for member in data.values() if isinstance(data, Mapping) else data:
            yield from _texts(member)


def _content(path: Path) -> bytes:
    try:
        if not path.is_file():
            beside = os.listdir(path.parent) if path.parent.is_dir() else []
            meant = nearest(path.name, beside)
            raise BadInput("there is no such file in {folder}", meant=meant, folder=path.parent)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput("it cannot be read: {cause}", cause=error.strerror) from error
    if len(data) > MAX_BYTES:
        raise BadInput("it is over {size} MiB: save it smaller", size=MAX_BYTES // 2**20)
    return data


def _picture(data: bytes) -> Picture:
    """Go by what the file holds, not by its name."""
    if image := raster.read(data):
        return Picture(raster.data_url(image), is_wide=image.width >= 1.3 * image.height)
    return Picture(svg.data_url(data), is_wide=False)
