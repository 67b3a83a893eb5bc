"""Writing files so that none is lost, and a failure never leaves half of one."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path


class FileInTheWay(FileExistsError):
    """Writing would replace a file of the user's."""


def require_replaceable(
    path: Path, force: bool, is_ours: Callable[[bytes], bool] = lambda _: False
) -> None:
    """Refuse to lose what a file holds, unless ``is_ours`` says that it is all our own output."""
    _require_writable(path)
    if not force and path.is_file() and (held := path.read_bytes()) and not is_ours(held):
        raise FileInTheWay(errno.EEXIST, "Only force=True replaces this file", str(path))


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Replace each file in one step, and none of them until all have been written."""
    drafts: dict[Path, Path] = {}
    with ExitStack() as cleanup:
        try:
            for path, data in files.items():
                _require_writable(path)
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # A device or a pipe must not be replaced.
                    continue
                target = Path(os.path.realpath(path))
                draft = target.with_name(f".dotarules-{secrets.token_hex(8)}.tmp")
                with draft.open("xb") as file:
                    cleanup.callback(draft.unlink, missing_ok=True)
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    shutil.copymode(path, draft)
                drafts[path] = draft
            for path, draft in drafts.items():
                draft.replace(os.path.realpath(path))
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from error


def _require_writable(path: Path) -> None:
    if path.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
        number = errno.EISDIR if path.is_dir() else errno.EACCES
        raise OSError(number, os.strerror(number), str(path))
