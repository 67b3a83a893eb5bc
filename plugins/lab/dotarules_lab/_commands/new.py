"""``dotarules new``."""

from __future__ import annotations

import contextlib
import os
import re
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from .._terminal import command_line, printable
from .._words import Language, Words
from . import BadInput, Lang, installed_packs, pack_name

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
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            help="The pack's name, such as swamp, or swamp.toml for a pack of one file.",
        ),
    ],
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="A new or empty folder. By default, dotarules-NAME."),
    ] = None,
    lang: Lang = Language.EN,
) -> None:
    """Start a pack: one commented TOML file, or a Python package with a custom effect and tests."""
    if name.lower().endswith(".toml"):
        _new_file(Path(folder or "", name), Words(lang))
    else:
        _new_package(name, folder, Words(lang))


def _new_file(path: Path, words: Words) -> None:
    if (name := pack_name(str(path))) in installed_packs():
        raise BadInput("the name {name} is taken: choose another", name=repr(name))
    if os.path.lexists(path):
        raise BadInput("{file} already exists: choose another name", file=path)
    starter = files("dotarules_lab") / "_starter" / f"commented.{words.lang}.toml"
    _write_all({path: starter.read_text(encoding="utf-8")})
    lang = [] if words.lang == Language.EN else ["--lang", words.lang]
    steps = [
        ["dotarules", "check", str(path), *lang],
        ["dotarules", "cards", "--packs", str(path), "--print", f"{name}.html", *lang],
    ]
    _say_next(words.say("Wrote {file}. Edit it in any text editor, and then:", file=path), steps)


def _new_package(name: str, folder: Path | None, words: Words) -> None:
    _check_name(name)
    project = "dotarules-" + name.replace("_", "-")
    folder = Path(project) if folder is None else folder
    if folder.exists() and {entry.name for entry in folder.iterdir()} - _NOT_WORK:
        raise BadInput("{folder} is not empty: name a new or empty folder", folder=folder)
    _write_all({folder / path: text for path, text in _starter(name, project).items()})
    # An absolute path, because pip reads a bare word as a name to look up.
    steps = [
        ["pip", "install", "-e", f"{folder.absolute()}[test]"],
        ["pytest", str(folder)],
        ["dotarules", "cards", "--packs", name],
    ]
    done = words.say("Wrote the pack {name} in {folder}. Next:", name=repr(name), folder=folder)
    _say_next(done, steps)


def _say_next(done: str, steps: list[list[str]]) -> None:
    print(printable("\n  ".join([done, *map(command_line, steps)])))


def _check_name(name: str) -> None:
    if len(name) > _LONGEST_NAME or not re.fullmatch(_NAME, name):
        raise BadInput(
            "{name} cannot name a pack: use up to {n} lower-case letters from a to z and "
            "digits, starting with a letter, with '_' or '-' between words",
            name=repr(name),
            n=_LONGEST_NAME,
        )
    # Python's packaging does not tell '-' from '_'.
    if name.replace("-", "_") in _RESERVED | {p.replace("-", "_") for p in installed_packs()}:
        raise BadInput("the name {name} is taken: choose another", name=repr(name))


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


def _write_all(texts: dict[Path, str]) -> None:
    """Write every file, or leave nothing behind."""
    with contextlib.ExitStack() as undo:
        for path, text in texts.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            path.write_text(text, encoding="utf-8")
        undo.pop_all()
