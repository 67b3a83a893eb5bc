"""The format of a saved game."""

import json
import re
from functools import lru_cache
from typing import Any, Final, Literal

from attrs import frozen

from .._game import log as _log
from .._game.game import Game
from .._game.positions import Position, position_of, reopen
from .._game.setup import make_seed, require_heroes
from .._model.actions import Input
from .._model.cards import Hero, Item, Keyword, Rune
from .._model.catalog import Catalog
from .._model.checks import LOCAL_ID, shown
from .._model.errors import Mistake, at
from .._model.events import SECRET_EVENTS, Corrected
from .._model.values import Event, Phase
from .._model.walking import references
from .._model.words import ActiveStatus
from .converter import Classes, converter_for, expected, mistakes_in
from .migrations import SAVE_VERSION, current_save

_NO_CARDS: Final = {"type": "catalog", "packs": [], "heroes": [], "items": [], "runes": []}


@frozen
class SavedCatalog:
    """A catalog: the names of its packs, and all their cards."""

    type: Literal["catalog"]
    packs: tuple[str, ...]
    heroes: tuple[Hero, ...]
    items: tuple[Item, ...]
    runes: tuple[Rune, ...]
    keywords: tuple[Keyword, ...] = ()


@frozen
class SavedEntry:
    """The set-up, a move or an intervention, with its public events and the runes that it drew."""

    action: Input | None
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
    return SavedCatalog(
        "catalog",
        catalog.packs,
        tuple(heroes),
        tuple(items),
        tuple(runes),
        tuple(catalog.keywords.values()),
    )


def text_of(game: Game) -> str:
    """Write a :class:`Save`. What cannot change is written once, so saving often is cheap."""
    entries, catalog = [], game.catalog
    for entry in _log.backwards(game._log):
        entry.saved = entry.saved or _text(SavedEntry(entry.action, entry.events, entry.drawn))
        entries.append(entry.saved)
    start = game._past.start if game._past else entry.snapshot and position_of(entry.snapshot)
    return (
        f'{{"type":"game","version":{SAVE_VERSION},"seed":"{game.seed}",'
        f'"position":{_text(position_of(game._state))},'
        f'"catalog":{catalog._remembered(Save, lambda: _text(saved_catalog(catalog)))},'
        f'"log":[{",".join(reversed(entries))}],"start":{_text(start)}}}'
    )


def _text(value: object) -> str:
    return json.dumps(converter_for().unstructure(value), separators=(",", ":"))


def read_game(data: Any, classes: Classes) -> Game:
    _check_type(data, "game", "version", "catalog")
    if type(version := data["version"]) is not int or version < 1:
        raise Mistake(str(expected("a whole number from 1 up", version)), "version")
    if version > SAVE_VERSION:
        reason = f"this save is of a newer version ({shown(version)}) than this dotarules reads"
        raise Mistake(f"{reason} ({SAVE_VERSION}): upgrade dotarules", "version")
    data = current_save(data, version)
    with at("catalog"):
        try:
            catalog = read_catalog(data["catalog"], classes)
        except ValueError:
            catalog = read_catalog(_without_absent_heroes(data, classes), classes)
    save = converter_for(classes).structure({**data, "catalog": _NO_CARDS}, Save)
    with at("seed"):
        if not re.fullmatch(r"-?[0-9]{1,78}", save.seed):
            raise expected("decimal digits", save.seed)
        seed = make_seed(int(save.seed))
    if save.position.phase is Phase.PICK:
        with at("catalog"):
            require_heroes(catalog)
    with at("position"):
        state = reopen(catalog, save.position, seed)
    if not save.log:
        raise Mistake("the set-up's entry is missing", "log")
    for number, entry in enumerate(save.log):
        with at("log", number):
            _check_entry(catalog, entry, number == 0, save.position.track_hands)
    return Game._resumed(
        state, [_log.Record(x.action, x.events, x.drawn) for x in save.log], save.start
    )


def _check_type(data: Any, tag: str, *keys: str) -> None:
    """Refuse another kind of document as such, and not for the first key that it lacks."""
    if type(data) is not dict:
        raise expected(f"a saved {tag}", data)
    if data.get("type", tag) != tag:
        raise Mistake(str(expected(f'"{tag}"', data["type"])), "type")
    for key in ("type", *keys):
        if key not in data:
            raise Mistake("is missing", key)


def read_catalog(data: Any, classes: Classes) -> Catalog:
    _check_type(data, "catalog")
    return _known_catalog(_Cards(data), classes)


class _Cards(str):
    """A catalog's data, known by its text."""

    data: object

    def __new__(cls, data: object) -> "_Cards":
        cards = super().__new__(cls, json.dumps(data, default=lambda other: [repr(other)]))
        cards.data = data
        return cards


@lru_cache(maxsize=8)
def _known_catalog(cards: _Cards, classes: Classes) -> Catalog:
    """Saves with the same cards share one catalog, which never changes."""
    try:
        saved = converter_for(classes).structure(cards.data, SavedCatalog)
    except ExceptionGroup as error:
        raise next(mistakes_in(error)) from None
    for pack in saved.packs:
        if not re.fullmatch(LOCAL_ID, pack):
            raise Mistake(f"{shown(pack)} is not a pack's name", "packs")
    own = [kind for kind in classes if kind.tag.partition(":")[0] in saved.packs]
    catalog = Catalog(
        saved.packs, (*saved.heroes, *saved.items, *saved.runes, *saved.keywords), own
    )
    for card in catalog._named:
        if ":" not in card or card.partition(":")[0] not in saved.packs:
            raise ValueError(f"{card!r} is not the full id of a card in one of its packs")
    return catalog


def _without_absent_heroes(data: dict[str, Any], classes: Classes) -> object:
    """Give a save's cards, less the heroes that need a missing class and cannot enter the game.

    So a game between base heroes still opens after an expansion is uninstalled.
    """
    match data:
        case {"position": {"heroes": [_, *_]}, "catalog": {"heroes": list(heroes)} as catalog}:
            tags = [re.findall(r'"type": "([^":]+:[^"]+)"', _Cards(hero)) for hero in heroes]
            known = {kind.tag for kind in classes}
            kept = [hero for hero, used in zip(heroes, tags, strict=True) if known >= set(used)]
            # Those that are named stay, so that the error names a pack that the game does need.
            rest = _Cards({**data, "catalog": {**catalog, "heroes": kept}})
            named = re.findall(r'"([\w-]+:[\w-]+)["/]', rest)
            kept = [
                x for x in heroes if x in kept or not isinstance(x, dict) or x.get("id") in named
            ]
            return {**catalog, "heroes": kept}
    return data["catalog"]


def _check_entry(catalog: Catalog, entry: SavedEntry, first: bool, track_hands: bool) -> None:
    """Check a log entry far enough that listing and describing it is safe."""
    if first != (entry.action is None):
        raise ValueError("only the first entry has no action")
    draws = [event for event in entry.events if isinstance(event, SECRET_EVENTS)]
    if len(entry.drawn) != len(draws) * track_hands or any(draw.rune for draw in draws):
        raise ValueError("the runes drawn do not match the events")
    named = list(entry.drawn)
    for part in (entry.action, *entry.events):
        named += [card for _, card, _ in references(part)]
        if isinstance(part, Corrected):
            named += [*(part.cooldowns or ()), *[held.source for held in part.statuses or ()]]
        if isinstance(held := getattr(part, "status", None), ActiveStatus):
            named.append(held.source)
    for card in named:
        catalog._find(card)
