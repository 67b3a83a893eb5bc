"""Telling our own output, with not a byte changed, from a file that holds somebody's work."""

from __future__ import annotations

import hashlib
from typing import Final

#: A file's checksum goes after the last of these, in a comment.
LABEL: Final = "dotarules checksum: "


def checksum(kind: str, data: bytes) -> str:
    """The kind of file counts too, so that one command never replaces another's output."""
    return hashlib.sha256(kind.encode() + data).hexdigest()


def with_checksum(kind: str, text: str) -> bytes:
    data = text.encode(errors="replace")
    before, label, after = data.rpartition(LABEL.encode())
    return before + label + checksum(kind, data).encode() + after


def is_unedited(kind: str, data: bytes) -> bool:
    before, label, after = data.rpartition(LABEL.encode())
    return after[:64] == checksum(kind, before + label + after[64:]).encode()
