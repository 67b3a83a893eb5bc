"""All that earlier releases wrote differently. Nothing else in the library knows an old spelling.

A stored file must open in every later release. To change the format of saves, raise
``SAVE_VERSION``, add a step to ``_STEPS``, and store saves of the new version in ``tests/saves/``.
New keys and words may join ``FILE_FORMAT`` 1, but a new meaning for an old one needs a new number.
"""

from collections.abc import Callable
from typing import Any, Final

SAVE_VERSION: Final = 3
FILE_FORMAT: Final = 1
#: The words of release 1.3 that have gone, each with the field that its tag is the key of in TOML.
OLD_WORDS: Final = {
    "deal": "amount",
    "restore": "amount",
    "scaled_damage": "percent",
    "for": "who",
    "if_status": "status",
}


def renamed_word(
    data: dict[str, Any],
    word: Callable[..., Any] = lambda tag, **fields: {"type": tag, **fields},
) -> Any:
    """Write an old word's JSON in today's words, each made by ``word``, or give nothing."""
    rest = {key: value for key, value in data.items() if key not in ("type", *OLD_WORDS.values())}
    match data:
        case {"type": "deal", "amount": amount}:  # It made no hit of 0, as a printed 0 does.
            return word(
                "damage",
                amount=word("sum", amounts=[0, 0]) if repr(amount) == "0" else amount,
                **rest,
            )
        case {"type": "restore", "amount": amount}:
            return word("heal", amount=amount, **rest)
        case {"type": "for", "who": who}:
            return word("to", who=who, **rest)
        case {"type": "if_status", "status": status}:
            return word("if", condition=word("bears", status=status), **rest)
        case {"type": "scaled_damage", "percent": percent, "of": str(of)}:
            own = of.lower().startswith("own") and word(
                "the", amount=of[3:].lstrip("_- "), of="self"
            )
            del rest["of"]
            return word("damage", amount=word("percent", percent=percent, of=own or of), **rest)
    return None


def _to_version_2(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 did not say where its log started, nor which mana paid for a cast."""
    log = data.get("log")
    if isinstance(log, list):
        data = {**data, "log": [_with_costs_marked(entry) for entry in log]}
    return {**data, "start": None}


def _with_costs_marked(entry: Any) -> Any:
    match entry:
        case {"events": [{"type": "ability_cast", "ability": cast}, dict(paid), *rest]} if (
            paid.get("type") == "mana_changed" and paid.get("source") == cast
        ):
            return {**entry, "events": [entry["events"][0], {**paid, "spent": True}, *rest]}
    return entry


def _to_version_3(data: Any) -> Any:
    """A status in play wrapped a plain name in its ``until``. Old words are renamed when read."""
    if isinstance(data, list):
        return [_to_version_3(member) for member in data]
    match data:
        case {"status": _, "until": {"type": "all_of", "conditions": [str(name)]}}:
            return _to_version_3({**data, "until": name})
        case dict():
            return {key: _to_version_3(value) for key, value in data.items()}
    return data


_STEPS: Final = {1: _to_version_2, 2: _to_version_3}


def current_save(data: dict[str, Any], version: int) -> dict[str, Any]:
    for old in range(version, SAVE_VERSION):
        data = _STEPS[old](data)
    return {**data, "version": SAVE_VERSION}
