"""Saved games on disk. They are the library's own JSON, and hold nothing else."""

from __future__ import annotations

import contextlib
import itertools
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

import dotarules as dr

from .._commands import BadInput, installed_packs, open_catalog
from .._files import write_whole

# Past the library's own limit in any encoding, so an endless file is refused, not read.
_MOST_BYTES = 2**27 + 1


@frozen
class Save:
    """A file, and what it held when this program last read or wrote it."""

    path: Path
    data: bytes

    @property
    def is_untouched(self) -> bool:
        """Whether it still holds that. Another terminal may have saved its own game there."""
        return self.path.is_file() and self.path.read_bytes() == self.data


def read_game(
    path: Path, packs: Sequence[str] | None, exclude: Sequence[str] | None
) -> tuple[dr.Game, Save]:
    """Load a game. Packs are imported only if it needs their custom effects."""
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES)
    save = Save(path, data)
    try:
        try:
            return dr.loads(data, dr.Game), save
        except dr.FormatError:
            # An editor may have saved it as UTF-16, with a zero beside each letter.
            letters = data.replace(b"\0", b"")
            named = [pack for pack in installed_packs() if f'"{pack}:'.encode() in letters]
            if not named:
                raise
        return dr.loads(data, dr.Game, catalog=open_catalog(packs or named, exclude)), save
    except dr.FormatError as error:
        raise BadInput(f"{path}: {error}") from error


def write_game(game: dr.Game, path: Path) -> Save:
    """Save a game in one step."""
    save = Save(path, dr.dumps(game).encode())
    write_whole({path: save.data})
    return save


def write_new_game(game: dr.Game) -> Save:
    """Save a game under a name that no file has, here if this folder allows it."""
    for folder in (Path(), Path(os.path.expanduser("~"))):
        with contextlib.suppress(OSError):
            return _write_new(game, folder)
    return _write_new(game, Path(tempfile.gettempdir()))


def _write_new(game: dr.Game, folder: Path) -> Save:
    for number in itertools.count(1):
        path = folder / f"dotarules-game-{number}.json"
        with contextlib.suppress(FileExistsError):
            # Creating it claims the name, even against another game in the same folder.
            path.touch(exist_ok=False)
            break
    try:
        return write_game(game, path)
    except BaseException:
        path.unlink()
        raise
