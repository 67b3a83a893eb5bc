"""A snapshot of all that is public, so that a change to it shows in a review.

Run this file to take a new snapshot. Whatever goes from it needs a line in the changelog.
"""

import enum
import importlib
import inspect
import json
import re
from pathlib import Path

import attrs
import pytest
import typer
from dotarules_lab._cli import app

import dotarules as dr

RECORD = Path(__file__).with_name("surface.txt")
SAVES = Path(__file__).parents[1] / "saves"
MODULES = [
    "dotarules",
    "dotarules.effects",
    "dotarules.rules",
    "dotarules.testing",
    "dotarules.testing.strategies",
    "dotarules_bots",
    "dotarules_lab",
    "dotarules_lab.env",
]


def shown(value):
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    plain = isinstance(value, int | float | str | tuple | None)
    return repr(value) if plain else "..."


def parameters(path, function):
    """One line a parameter, so that a new one adds a line and changes none."""
    yield f"{path}()"
    listed = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, parameter in enumerate(listed):
        if not parameter.name.startswith("_"):
            place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"#{position}"
            stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(
                parameter.kind, ""
            )
            default = (
                "" if parameter.default is parameter.empty else f" = {shown(parameter.default)}"
            )
            yield f"{path}({stars}{parameter.name}) {place}{default}"


def members(path, kind):
    for base in kind.__mro__[1:]:
        if base.__module__.startswith("dotarules") and not base.__name__.startswith("_"):
            yield f"{path} is a {base.__name__}"
    if issubclass(kind, enum.Enum):
        yield from (f"{path}.{member.name} = {member.value!r}" for member in kind)
        return
    if "__init__" in vars(kind) and not getattr(kind, "_is_protocol", False):
        yield from parameters(path, kind.__init__)
    elif attrs.has(kind):
        yield from parameters(path, kind.__new__)
    ours = [
        c
        for c in kind.__mro__
        if c is kind or re.match(r"dotarules.*\._\w+$", f"{c.__module__}.{c.__name__}")
    ]
    for name in {name for c in ours for name in vars(c) if not name.startswith("_")}:
        member = getattr(kind, name)
        if inspect.isroutine(member):
            yield from parameters(f"{path}.{name}", member)
        else:
            yield f"{path}.{name}" + (f" = {member!r}" if name == "tag" else "")


def names():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            yield path + (f" = {value}" if type(value) is int else "")
            if inspect.isclass(value):
                yield from members(path, value)
            elif inspect.isfunction(value):
                yield from parameters(path, value)


def json_keys():
    """The tags and keys in the saves of every version, which hold each action, event and effect."""
    found = set()

    def note(data):
        found.update(f"json {data['type']}: {key}" for key in data if "type" in data)
        return data

    for save in SAVES.glob("v*/*.json"):
        json.loads(save.read_text(encoding="utf-8"), object_hook=note)
    game = dr.Game(dr.load_catalog(["base"]), seed=1)
    for value in (game.view(0), game.check(dr.Pass(0))):
        json.loads(dr.dumps(value), object_hook=note)
    return found


def flags():
    for name, command in typer.main.get_command(app).commands.items():
        yield f"command {name}"
        yield from (f"command {name} {flag}" for each in command.params for flag in each.opts)


def surface():
    return {*names(), *json_keys(), *flags()}


def test_the_public_names_are_those_of_the_snapshot():
    assert set(RECORD.read_text(encoding="utf-8").splitlines()) ^ surface() == set()


@pytest.mark.parametrize("name", MODULES)
def test_a_public_module_lists_each_name_once(name):
    listed = importlib.import_module(name).__all__
    assert len(set(listed)) == len(listed)


def test_the_facade_shows_its_names_and_no_others():
    assert [name for name in dir(dr) if not name.startswith("__")] == sorted(dr.__all__)
    with pytest.raises(AttributeError, match="no attribute 'State'"):
        _ = dr.State


if __name__ == "__main__":
    RECORD.write_text("".join(f"{x}\n" for x in sorted(surface())), "utf-8", newline="\n")
