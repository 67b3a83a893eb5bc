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
#: The coloured counters of release 1.3, as the keywords that a file which uses them is given.
OLD_COUNTERS: Final = {
    f"{colour}_counters": {
        "type": "keyword",
        "id": f"{colour}_counters",
        "name": f"{colour} counters",
        "names": {"es": f"contadores {spanish}s"},
        "singular": f"{colour} counter",
        "singulars": {"es": f"contador {spanish}"},
        "per_card": True,
    }
    for colour, spanish in (("red", "rojo"), ("green", "verde"))
}
_HOLD_AMOUNTS: Final = (
    "what",
    "amount",
    "amounts",
    "by",
    "of",
    "to",
    "at",
    "minus",
    "times",
    "at_least",
    "at_most",
)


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


def _to_version_3(data: dict[str, Any]) -> dict[str, Any]:
    """Version 2 had coloured counters, and wrapped a plain name in a status's ``until``.

    Its other old words are renamed as they are read. It wrote slots and events as objects, which
    can still be read.
    """
    match data["catalog"]:
        case {"packs": [str(pack), *_]}:
            used: dict[str, Any] = {}
            data = _renewed(data, "", pack, used)
            return {**data, "catalog": {**data["catalog"], "keywords": list(used.values())}}
    return data


def _renewed(data: Any, key: str, pack: str, used: dict[str, Any]) -> Any:
    match data:
        case str() if data in OLD_COUNTERS and key in _HOLD_AMOUNTS:
            used[data] = {**OLD_COUNTERS[data], "id": f"{pack}:{data}"}
            return {"type": "counters", "keyword": f"{pack}:{data}"}
        case list():
            return [_renewed(member, key, pack, used) for member in data]
        case {"status": _, "until": {"type": "all_of", "conditions": [str(name)]}}:
            return _renewed({**data, "until": name}, key, pack, used)
        case dict():
            return {key: _renewed(value, key, pack, used) for key, value in data.items()}
    return data


_STEPS: Final = {1: _to_version_2, 2: _to_version_3}


def current_save(data: dict[str, Any], version: int) -> dict[str, Any]:
    for old in range(version, SAVE_VERSION):
        data = _STEPS[old](data)
    return {**data, "version": SAVE_VERSION}
