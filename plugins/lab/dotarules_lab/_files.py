"""Writing files so that a failure never leaves half of one."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from pathlib import Path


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
