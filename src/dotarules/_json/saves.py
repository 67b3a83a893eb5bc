"""The format of a saved game.

A save must open in every later release. To change the format, raise ``VERSION``, add to
``MIGRATIONS`` a function from the old version's plain data to the new one's, and commit saves
of the new version beside the others in ``tests/saves/``.
"""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, Literal

from attrs import frozen

from .._cards.cards import Hero, Item, Rune
from .._cards.catalog import Catalog, Mechanic, find
from .._game import log as _log
from .._game.game import Game
from .._game.positions import Inconsistent, Position, at, position_of
from .._game.restoring import reopen
from .._game.setup import make_seed, require_heroes
from .._model.actions import Action
from .._model.checks import LOCAL_ID, shown
from .._model.errors import FormatError
from .._model.events import SECRET_EVENTS, Corrected
from .._model.identity import Same
from .._model.interventions import Correction, Retraction
from .._model.references import cards_named_by
from .._model.roles import ActiveStatus
from .._model.values import Event, Phase
from .._state.table import State
from .reading import read_value
from .scalars import expected
from .writing import write_object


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


VERSION: Final = 2
#: ``MIGRATIONS[n]`` turns the data of a version n save into version n + 1.
MIGRATIONS: Final[dict[int, Callable[[dict[str, Any]], dict[str, Any]]]] = {1: _to_version_2}
HEADER: Final = {"type": "game", "version": VERSION}

_NO_CARDS: Final = {"type": "catalog", "packs": [], "heroes": [], "items": [], "runes": []}


@frozen
class SavedCatalog:
    """A catalog: the names of its packs, and all their cards."""

    type: Literal["catalog"]
    packs: tuple[str, ...]
    heroes: tuple[Hero, ...]
    items: tuple[Item, ...]
    runes: tuple[Rune, ...]


@frozen
class SavedEntry:
    """The set-up, a move or an intervention, with its public events and the runes that it drew."""

    action: Action | Correction | Retraction | None
    events: tuple[Event, ...]
    drawn: tuple[str, ...]


@frozen
class Save:
    """A saved game. It holds every secret."""

    type: Literal["game"]
    version: int
    #: In decimal digits, because a browser would round so large a number.
    seed: str
    position: Position
    catalog: SavedCatalog
    log: tuple[SavedEntry, ...]
    #: The position after the set-up, from which the log can be replayed.
    start: Position | None


def saved_catalog(catalog: Catalog) -> SavedCatalog:
    heroes, items, runes = catalog.heroes.values(), catalog.items.values(), catalog.runes.values()
    return SavedCatalog("catalog", catalog.packs, tuple(heroes), tuple(items), tuple(runes))


def text_of(game: Game) -> str:
    """Write a :class:`Save`. What cannot change is written once, so saving often is cheap."""
    entries = []
    for entry in _log.backwards(game._log):
        if entry.saved is None:
            entry.saved = _text(SavedEntry(entry.action, entry.events, entry.drawn))
        entries.append(entry.saved)
    return (
        f'{{"type":"game","version":{VERSION},"seed":"{game.seed}",'
        f'"position":{_text(position_of(game._state))},'
        f'"catalog":{_catalog_text(Same(game.catalog))},'
        f'"log":[{",".join(reversed(entries))}],'
        f'"start":{_start_text(game, entry)}}}'
    )


def _start_text(game: Game, set_up: _log.Entry) -> str:
    start = set_up.snapshot if game._past is None else game._past.start
    return "null" if start is None else _fixed_position_text(Same(start))


@lru_cache(maxsize=64)
def _fixed_position_text(start: Same[State | Position]) -> str:
    return _text(position_of(start.value) if isinstance(start.value, State) else start.value)


def _text(value: object) -> str:
    return json.dumps(write_object(value), separators=(",", ":"))


@lru_cache(maxsize=8)
def _catalog_text(catalog: Same[Catalog]) -> str:
    return _text(saved_catalog(catalog.value))


def read_game(data: Any, classes: tuple[Mechanic, ...]) -> Game:
    data = current(data)
    try:
        catalog = _read_catalog(data, classes)
    except FormatError:
        lighter = without_absent_heroes(data, classes)
        if lighter is None:
            raise
        catalog = _read_catalog(lighter, classes)
    # The cards have been read already.
    save = read_value({**data, "catalog": _NO_CARDS}, Save, classes)
    return game_of(save, catalog)


def _read_catalog(data: dict[str, Any], classes: tuple[Mechanic, ...]) -> Catalog:
    if "catalog" not in data:
        raise Inconsistent("catalog", "is missing")
    try:
        text = json.dumps(data["catalog"])
    except (TypeError, ValueError):  # It is not even JSON, and reading it will say where.
        return _catalog_from(data["catalog"], classes)
    return _known_catalog(text, classes)


@lru_cache(maxsize=8)
def _known_catalog(text: str, classes: tuple[Mechanic, ...]) -> Catalog:
    """Saves with the same cards share one catalog, which never changes."""
    return _catalog_from(json.loads(text), classes)


def _catalog_from(data: object, classes: tuple[Mechanic, ...]) -> Catalog:
    saved = read_value(data, SavedCatalog, classes, "$.catalog")
    with at("catalog"):
        return catalog_of(saved, classes)


def check_type(data: object, tag: str) -> None:
    """Refuse another kind of document as such, and not for the first key that it lacks."""
    if isinstance(data, dict) and data.get("type", tag) != tag:
        raise Inconsistent("type", str(expected(f'"{tag}"', data["type"])))


def current(data: Any) -> dict[str, Any]:
    """Check a save's header, and give its data in the current version."""
    if type(data) is not dict:
        raise FormatError(f"$: {expected('a saved game', data)}")
    check_type(data, "game")
    for key in HEADER:
        if key not in data:
            raise Inconsistent(key, "is missing")
    version = data["version"]
    if type(version) is not int or version < 1:
        raise Inconsistent("version", str(expected("a whole number from 1 up", version)))
    if version > VERSION:
        raise Inconsistent(
            "version",
            f"this save is of a newer version ({shown(version)}) than this dotarules reads "
            f"({VERSION}): upgrade dotarules",
        )
    for old in range(version, VERSION):
        data = MIGRATIONS[old](data)
    return {**data, **HEADER}


def without_absent_heroes(
    data: dict[str, Any], classes: tuple[Mechanic, ...]
) -> dict[str, Any] | None:
    """Leave out the heroes that need a missing class and can no longer enter the game, if any.

    So a game between base heroes still opens after an expansion is uninstalled.
    """
    match data:
        case {"position": {"heroes": [_, *_]}, "catalog": {"heroes": list(heroes)} as catalog}:
            pass
        case _:
            return None
    known = {kind.tag for kind in classes}
    absent, kept = set(), []
    for hero in heroes:
        if set(re.findall(r'"type": "([^":]+:[^"]+)"', json.dumps(hero, default=str))) <= known:
            kept.append(hero)
        elif isinstance(hero, dict) and isinstance(hero.get("id"), str):
            absent.add(hero["id"])
        else:
            return None
    if not absent:
        return None
    lighter = {**data, "catalog": {**catalog, "heroes": kept}}
    named = set(re.findall(r'"([\w-]+:[\w-]+)["/]', json.dumps(lighter, default=str)))
    if absent & named:  # Those stay, so that the error names a pack that the game does need.
        kept += [hero for hero in heroes if hero not in kept and hero["id"] in named]
    return lighter


def game_of(save: Save, catalog: Catalog) -> Game:
    with at("seed"):
        if not re.fullmatch(r"-?[0-9]{1,78}", save.seed):
            raise ValueError(str(expected("decimal digits", save.seed)))
        seed = make_seed(int(save.seed))
    with at("catalog"):
        if save.position.phase is Phase.PICK:
            require_heroes(catalog)
    with at("position"):
        state = reopen(catalog, save.position, seed)
    if not save.log:
        raise Inconsistent("log", "the set-up's entry is missing")
    for number, entry in enumerate(save.log):
        with at(f"log[{number}]"):
            _check_entry(catalog, entry, number == 0, save.position.track_hands)
    return Game._resumed(
        state, [_log.Record(e.action, e.events, e.drawn) for e in save.log], save.start
    )


def catalog_of(saved: SavedCatalog, classes: tuple[Mechanic, ...]) -> Catalog:
    for pack in saved.packs:
        if not re.fullmatch(LOCAL_ID, pack):
            raise Inconsistent("packs", f"{shown(pack)} is not a pack's name")
    own = [kind for kind in classes if kind.tag.partition(":")[0] in saved.packs]
    catalog = Catalog(saved.packs, (*saved.heroes, *saved.items, *saved.runes), own)
    for card in catalog.cards:
        if ":" not in card or card.partition(":")[0] not in saved.packs:
            raise ValueError(f"{card!r} is not the full id of a card in one of its packs")
    return catalog


def _check_entry(catalog: Catalog, entry: SavedEntry, first: bool, track_hands: bool) -> None:
    """Check a log entry far enough that listing and describing it is safe."""
    if first != (entry.action is None):
        raise ValueError("only the first entry has no action")
    draws = [event for event in entry.events if isinstance(event, SECRET_EVENTS)]
    if len(entry.drawn) != len(draws) * track_hands or any(draw.rune for draw in draws):
        raise ValueError("the runes drawn do not match the events")
    named = list(entry.drawn)
    for part in (entry.action, *entry.events):
        named += cards_named_by(part)
        if isinstance(part, Corrected):
            named += [*(part.cooldowns or ()), *(part.items or ())]
            named += [held.source for held in part.statuses or ()]
        if isinstance(held := getattr(part, "status", None), ActiveStatus):
            named.append(held.source)
    for card in named:
        if card not in catalog._cards:
            find(catalog._cards, card, "card")
