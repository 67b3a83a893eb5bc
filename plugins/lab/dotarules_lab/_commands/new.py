"""``dotarules new``."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path
from typing import Annotated

import typer

from .._terminal import command_line, printable
from . import BadInput, installed_packs

_NAME = r"[a-z][a-z0-9]*([_-][a-z0-9]+)*"
_LONGEST_NAME = 40
#: The names of the library's own distributions, and of the packs that its test kit adds.
_RESERVED = {"base", "lab", "dummy", "dotarules_sparring"}
#: What a folder may hold and still count as empty.
_NOT_WORK = {".git", ".venv"}
_FILES = {
    "pyproject.toml": "pyproject.toml.jinja",
    "README.md": "README.md.jinja",
    "{module}/__init__.py": "init.py.jinja",
    "{module}/cards.toml": "cards.toml.jinja",
    "{module}/effects.py": "effects.py.jinja",
    "tests/test_{module}.py": "test_cards.py.jinja",
}


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The pack's name, such as swamp.")],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="A new or empty folder. By default, dotarules-NAME."),
    ] = None,
) -> None:
    """Start a pack, with sample cards, a custom effect and tests."""
    _check_name(name)
    project = "dotarules-" + name.replace("_", "-")
    folder = Path(project) if folder is None else folder
    if folder.exists() and {entry.name for entry in folder.iterdir()} - _NOT_WORK:
        raise BadInput(f"{folder} is not empty: name a new or empty folder")
    _write_all({folder / path: text for path, text in _starter(name, project).items()})
    # An absolute path, because pip reads a bare word as a name to look up.
    steps = [
        ["pip", "install", "-e", f"{folder.absolute()}[test]"],
        ["pytest", str(folder)],
        ["dotarules", "cards", "--packs", name],
    ]
    lines = [f"Wrote the pack {name!r} in {folder}. Next:", *map(command_line, steps)]
    print(printable("\n  ".join(lines)))


def _check_name(name: str) -> None:
    if len(name) > _LONGEST_NAME or not re.fullmatch(_NAME, name):
        raise BadInput(
            f"{name!r} cannot name a pack: use up to {_LONGEST_NAME} lower-case letters and "
            "digits, starting with a letter, with '_' or '-' between words"
        )
    # Python's packaging does not tell '-' from '_'.
    if name.replace("-", "_") in _RESERVED | {p.replace("-", "_") for p in installed_packs()}:
        raise BadInput(f"the name {name!r} is taken: choose another")


def _starter(name: str, project: str) -> dict[str, str]:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("dotarules_lab", "_starter"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    names = {"name": name, "project": project, "module": project.replace("-", "_")}
    return {
        path.format(**names): templates.get_template(template).render(names)
        for path, template in _FILES.items()
    }


def _write_all(files: dict[Path, str]) -> None:
    """Write every file, or leave nothing behind."""
    with contextlib.ExitStack() as undo:
        for path, text in files.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            path.write_text(text, encoding="utf-8")
        undo.pop_all()
