"""From a file or a folder, however it was saved, to text."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Final

from .._model.message import Message, joined
from .report import Place, Report

MAX_BYTES: Final = 2**20
MAX_FOLDER_BYTES: Final = 8 * 2**20
#: Files and folders of any kind, so that a wrong path is not searched for minutes.
MAX_ENTRIES: Final = 10_000

#: How the files of word processors and spreadsheets start.
_DOCUMENTS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
#: Folders that tools leave behind, besides those that start with a dot.
_LITTER: Final = ("__pycache__", "__MACOSX")


def texts(source: Traversable, report: Report) -> Iterator[tuple[Place, str]]:
    """Give a file's text, or that of each TOML file under a folder, in the order of their paths."""
    files = _toml_files(source, report.top) if _is_folder(source, report.top) else None
    contents, size = [], 0
    for place, file in files or [(report.top, source)]:
        contents.append((place, _content(file, place, report)))
        size += len(contents[-1][1] or b"")
        if size > MAX_FOLDER_BYTES:
            raise report.top.error(
                Message("the folder is too large: the limit is {most} bytes", most=MAX_FOLDER_BYTES)
            )
    for place, data in contents:
        if data is not None and (text := _decoded(data, place, report)) is not None:
            yield place, re.sub(r"\r\n?", "\n", text)


def _is_folder(source: Traversable, place: Place) -> bool:
    # To pathlib an empty name is the current folder.
    if not place.file:
        raise place.error(Message("the name of the file is empty"))
    return os.path.isdir(source) if isinstance(source, Path) else source.is_dir()


def _toml_files(root: Traversable, top: Place) -> list[tuple[Place, Traversable]]:
    found, seen = [], 0
    waiting: list[tuple[tuple[str, ...], Traversable]] = [((), root)]
    while waiting:
        names, folder = waiting.pop()
        try:
            for entry in folder.iterdir():
                if (seen := seen + 1) > MAX_ENTRIES:
                    raise top.error(
                        Message("the folder holds more than {most} files", most=MAX_ENTRIES)
                    )
                if entry.name.startswith(".") or entry.name in _LITTER:
                    continue
                if entry.is_dir():
                    waiting.append(((*names, entry.name), entry))
                elif entry.name.lower().endswith(".toml"):
                    found.append(((*names, entry.name), entry))
        except OSError as error:
            place = Place(os.path.join(top.file, *names))
            raise place.error(_unreadable(error)) from None
    if not found:
        raise top.error(Message("the folder holds no file whose name ends in .toml"))
    if any(names[-1] == "pyproject.toml" for names, _ in found):
        raise top.error(
            Message("this folder holds a Python project: name its folder of cards, or install it")
        )
    # Systems differ in how they list a folder, and in how they store an accent in a name.
    found.sort(key=lambda file: [unicodedata.normalize("NFC", name) for name in file[0]])
    return [(Place(os.path.join(top.file, *names)), file) for names, file in found]


def _content(file: Traversable, place: Place, report: Report) -> bytes | None:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        advice = ""
        if os.path.isfile(f"{place.file}.txt"):  # Notepad adds this, and Windows hides it.
            advice = Message("its name ends in .txt, so rename it without that")
        report.add_unread(place, joined("; ", [_unreadable(error), advice]))
        return None
    if data.startswith(_DOCUMENTS):
        reason = Message("this is a document or a spreadsheet: type the cards as plain text")
    elif len(data) > MAX_BYTES:
        reason = Message("the file is too large: the limit is {most} bytes", most=MAX_BYTES)
    else:
        return data
    report.add_unread(place, reason)
    return None


def _unreadable(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        cause: str = Message("No such file or directory")
    elif isinstance(error, PermissionError):
        cause = Message("Permission denied")
    else:
        cause = getattr(error, "strerror", None) or str(error)
    return Message("cannot read the file: {cause}", cause=cause)


def _decoded(data: bytes, place: Place, report: Report) -> str | None:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # An older encoding cannot be told from its bytes, and a guess would garble names.
        before = error.object[: error.start].decode(encoding, "replace")
        reason = Message(
            "the text is not valid {encoding}: save the file as UTF-8",
            encoding=error.encoding.upper(),
        )
        report.add_unread(place.line(before.count("\n") + 1), reason)
        return None
