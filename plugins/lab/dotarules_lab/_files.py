"""Writing files so that none is lost, and a failure never leaves half of one."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from pathlib import Path

from ._bad_input import BadInput


def require_replaceable(path: Path, force: bool, ours: str | None = None) -> None:
    """Refuse to lose a user's file. One with the text ``ours`` near its start is our own output."""
    if force or not path.is_file():
        return
    with path.open(encoding="utf-8", errors="replace") as file:
        start = file.read(1_000)
    if start and (ours is None or ours not in start):
        raise BadInput("{file} already exists: choose another name, or add --force", file=path)


def write_whole(path: Path, text: str) -> None:
    """Replace a file's text in one step. If that fails, the file is as it was."""
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced, and a directory is refused by name.
        path.write_text(text, encoding="utf-8")
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".dotarules-{secrets.token_hex(8)}.tmp")
    try:
        file = draft.open("x", encoding="utf-8", errors="replace", newline="")
        try:
            with file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
