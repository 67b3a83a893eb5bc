"""House rules as they are typed on a command line, and as they are read at a table."""

from __future__ import annotations

import re
import tempfile
import typing
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs

import dotarules as dr
from dotarules import effects as fx

from ._bad_input import BadInput, nearest
from ._export import in_one_line
from ._words import Words


def read_rules(settings: Iterable[str] | None) -> dr.HouseRules:
    """Read words such as ``min_damage=1``."""
    kinds = typing.get_type_hints(dr.HouseRules)
    chosen: dict[str, Any] = {}
    # A shell splits "min_damage = 1" into three words. A list may hold anything.
    pattern = r"([^\s=]+)(?:\s*(=)\s*(\[.*\]|\S*))?"
    for typed, equals, text in re.findall(pattern, " ".join(settings or ()), re.DOTALL):
        if not (typed := typed.strip(",")):
            continue
        name = typed.lower().replace("-", "_")
        if name not in kinds:
            raise BadInput(
                "there is no house rule {rule}: the rules are {rules}",
                meant=nearest(name, kinds),
                rule=repr(typed),
                rules=", ".join(kinds),
            )
        if not equals:
            raise BadInput("give the rule a value: --rule {rule}=VALUE", rule=name)
        value = _value(name, text.rstrip(",").strip("\"'"), kinds[name])
        if chosen.setdefault(name, value) != value:
            raise BadInput("the rule {rule} is given two different values", rule=name)
    try:
        return dr.HouseRules(**chosen)
    except ValueError as error:
        raise BadInput("--rule {mistake}", mistake=dr.PackError(*error.args)) from error


def _value(name: str, text: str, kind: Any) -> object:
    if name == "passives":
        return _statuses(text)
    text = text.lower()
    if kind is int:
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
            raise BadInput("{rule} must be a whole number, not {text}", rule=name, text=repr(text))
        return int(text)
    choices = {
        str(x).lower(): x for x in ((True, False) if kind is bool else typing.get_args(kind))
    }
    if text not in choices:
        raise BadInput(
            "{rule} must be one of {choices}, not {text}",
            meant=nearest(text, choices),
            rule=name,
            choices=", ".join(choices),
            text=repr(text),
        )
    return choices[text]


class _BadStatus(BadInput):
    """It is told from the field on, since the user typed no file or item."""

    def said(self, words: Words) -> str:
        return "--rule " + super().said(words).partition("'x', ")[2]


def _statuses(text: str) -> tuple[fx.Status, ...]:
    """Read a list as a pack file has it, by making it an item's passives."""
    example = 'passives=[{ lifesteal = 25 }, "magic_immunity"]'
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rule.toml")
        line = " ".join(text.splitlines())
        path.write_text(f'[[items]]\nid = "x"\nname = "X"\ntier = 1\npassives = {line}', "utf-8")
        try:
            return dr.read_pack(path).items[0].passives
        except dr.PackError as error:
            if (first := error.mistakes[0]).keys[3:]:
                raise _BadStatus("--rule {mistake}", mistake=first) from error
            raise BadInput(
                "passives must be a list of statuses, in quotes: --rule '{example}'",
                example=example,
            ) from error


def changed_rules(rules: dr.HouseRules) -> dict[str, Any]:
    """Give the rules that are not as standard."""
    standard, chosen = (attrs.asdict(x, recurse=False) for x in (dr.HouseRules(), rules))
    return {name: value for name, value in chosen.items() if value != standard[name]}


def typed_rules(rules: Mapping[str, Any]) -> tuple[str, ...]:
    """Write rules as ``--rule`` takes them."""
    return tuple(
        f"{name}={in_one_line(value) if name == 'passives' else str(value).lower()}"
        for name, value in rules.items()
    )


def explained(rules: dr.HouseRules, words: Words) -> list[str]:
    """Give a sentence for each rule that is not as standard."""
    changed = changed_rules(rules).items()
    return [dr.describe(dr.HouseRules(**{name: value}), words.lang) for name, value in changed]
