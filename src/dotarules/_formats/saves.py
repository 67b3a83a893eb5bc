"""The format of a saved game."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Final, Literal

from attrs import astuple, evolve, frozen

from .._game import log as _log
from .._game.game import Game
from .._game.plausible import reachable
from .._game.positions import Position, position_of, reopen
from .._game.setup import make_seed, require_heroes
from .._model.actions import Input
from .._model.cards import Hero, Item, Keyword, Mention, Rune
from .._model.catalog import Catalog
from .._model.checks import EMPTY, LOCAL_ID, fields_of, shown
from .._model.errors import Message, Mistake, at
from .._model.events import SECRET_EVENTS, Corrected
from .._model.house_rules import NOT_CARDS
from .._model.values import Event, Phase
from .._model.walking import references, typed_words
from .._model.words import ActiveStatus
from .converter import Classes, by_tag, converter_for, expected, mistakes_in, tag_of
from .migrations import SAVE_VERSION, current_save

_NO_CARDS: Final = {"type": "catalog", "packs": [], "heroes": [], "items": [], "runes": []}
#: The id of a hero, an item, a rune or a keyword, alone or at the start of an ability's.
_IDS: Final = re.compile(r'"([a-z0-9_-]+:[a-z0-9_-]+)["/]')
#: What is not JSON, such as the mark of a repeated key, is written so that it cannot be read back.
_compact: Final = json.JSONEncoder(separators=(",", ":"), default=lambda x: [repr(x)]).encode


@frozen
class SavedCatalog:
    """The names of some packs, and their cards. ``mentions`` only name cards that are not here."""

    type: Literal["catalog"]
    packs: tuple[str, ...]
    heroes: tuple[Hero, ...]
    items: tuple[Item, ...]
    runes: tuple[Rune, ...]
    keywords: tuple[Keyword, ...] = ()
    mentions: tuple[Mention, ...] = ()


@frozen
class SavedEntry:
    """The set-up, a move or a referee's call, with its public events and the runes it drew."""

    action: Input | None
    events: tuple[Event, ...] = ()
    drawn: tuple[str, ...] = ()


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
    tags: Mapping[str, str] = EMPTY


def saved_catalog(catalog: Catalog, named: Iterable[str] | None = None) -> SavedCatalog:
    """Give a catalog's cards, or only its items and those that some ``named`` cards lead to."""
    kept = catalog._named
    if named is not None:
        needed = set(catalog._items).union(catalog._named.keys() & named)
        # A card may teach another hero's ability, and is then saved with that whole hero.
        while heroes := {x.partition("/")[0] for x in reachable(catalog, needed)} - needed:
            needed |= heroes
        own = [x for card in needed for x in typed_words(kept[card]) if _is_a_packs(x, catalog)]
        if not any(word.needs_every_card for word in own):
            kept = {card: kept[card] for card in sorted(needed)}
    words = [word for card in kept.values() for word in typed_words(card)]
    ids = {x for word in words for _, x, _ in references(word) if x.partition("/")[0] not in kept}
    absent = map(catalog._known, sorted(ids | {x.partition("/")[0] for x in ids}))
    cards: list[Any] = [
        tuple([card for card in kept.values() if type(card) is kind])
        for kind in (Hero, Item, Rune, Keyword)
    ]
    cards.append(tuple([Mention(id=x.id, name=x.name, names=x.names) for x in absent if x]))
    return SavedCatalog("catalog", catalog.packs, *cards)


def _is_a_packs(word: object, catalog: Catalog) -> bool:
    return getattr(word, "tag", "") in catalog._effects


def text_of(game: Game) -> str:
    """Write a :class:`Save`. What cannot change is written once, so saving often is cheap."""
    log = list(_log.backwards(game._log))[::-1]
    for entry in log:
        entry.saved = entry.saved or _entry_text(
            SavedEntry(entry.action, entry.events, entry.drawn)
        )
    start = game._past.start if game._past else log[0].snapshot and position_of(log[0].snapshot)
    play = (
        f'"position":{_text(position_of(game._state))},'
        f'"log":[{",".join([entry.saved for entry in log])}],"start":{_text(start)}'
    )
    catalog, is_open = game.catalog, not game.teams
    is_open = is_open or any(
        x.needs_every_card for x in typed_words(game.house_rules) if _is_a_packs(x, catalog)
    )
    named = None if is_open else frozenset(_IDS.findall(play)).difference(catalog._items)
    cards = catalog._remembered((Save, named), lambda: _text(saved_catalog(catalog, named)))
    return (
        f'{{"type":"game","version":{SAVE_VERSION},"tags":{_compact(dict(game.tags))},'
        f'"seed":"{game.seed}","catalog":{cards},{play}}}'
    )


def _text(value: object) -> str:
    return _compact(converter_for(short=True).unstructure(value))


def _entry_text(entry: SavedEntry) -> str:
    """Events are most of a save, so each is a list: its tag, and then its fields in order."""
    write = converter_for(short=True).unstructure
    events = [[tag_of(type(x)), *map(write, astuple(x, recurse=False))] for x in entry.events]  # type: ignore[arg-type]
    return _compact(write(evolve(entry, events=())) | ({"events": events} if events else {}))


def _as_object(event: Any) -> Any:
    match event:
        case [str(tag), *values]:
            kind = by_tag(Event).get(tag)
            names = [field.name for field in fields_of(kind)] if kind else []
            return {"type": tag, **dict(zip([*names, "extra"], values, strict=False))}
    return event


def read_game(data: Any, classes: Classes) -> Game:
    _check_type(data, "game", "version", "catalog")
    if type(version := data["version"]) is not int or version < 1:
        raise Mistake(str(expected("a whole number from 1 up", version)), "version")
    if version > SAVE_VERSION:
        reason = Message(
            "this save is of a newer version ({found}) than this dotarules reads ({known}): "
            "upgrade dotarules",
            found=shown(version),
            known=SAVE_VERSION,
        )
        raise Mistake(reason, "version")
    data = current_save(data, version)
    with at("catalog"):
        try:
            catalog = read_catalog(data["catalog"], classes)
        except ValueError:
            catalog = read_catalog(_without_absent_heroes(data, classes), classes)
    log = data.get("log")
    rest = {**data, "catalog": _NO_CARDS} | ({"log": []} if type(log) is list else {})
    save = converter_for(classes).structure(rest, Save)
    with at("seed"):
        if not re.fullmatch(r"-?[0-9]{1,78}", save.seed):
            raise expected("decimal digits", save.seed)
        seed = make_seed(int(save.seed))
    if save.position.phase is Phase.PICK:
        with at("catalog"):
            require_heroes(catalog)
    with at("position"):
        state = reopen(catalog, save.position, seed)
    if not log:
        raise Mistake("the set-up's entry is missing", "log")
    records, texts = [], list(map(_Known, log))
    for number, text in enumerate(texts):
        try:
            read = _known_entry if len(text) < 20_000 else _known_entry.__wrapped__
            record, named = read(text, classes, number == 0, save.position.track_hands)
            for card in [card for card in named if card not in catalog._named]:
                catalog._find(card)
        except Exception as error:  # A pack's validator may raise anything.
            raise next(mistakes_in(error, "log", number)) from None
        records.append(record)
    game = Game._resumed(state, records, save.start)
    for entry in _log.backwards(game._log) if version == SAVE_VERSION else ():
        entry.saved = str(texts[entry.moves])
    with at("tags"):
        game.tags = save.tags
    return game


@lru_cache(maxsize=4096)
def _known_entry(
    text: "_Known", classes: Classes, is_first: bool, track_hands: bool
) -> tuple[_log.Record, list[str]]:
    """Read an entry, checked far enough that describing it is safe, and list the cards it names.

    A server that loads a game for each move has seen all but its last entry before.
    """
    data = vars(text).pop("data")
    if type(data) is dict and type(data.get("events")) is list:
        data = {**data, "events": list(map(_as_object, data["events"]))}
    entry = converter_for(classes).structure(data, SavedEntry)
    if is_first != (entry.action is None):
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
    cards = [card for card in dict.fromkeys(named) if card not in NOT_CARDS]
    return _log.Record(entry.action, entry.events, entry.drawn), cards


def _check_type(data: Any, tag: str, *keys: str) -> None:
    """Refuse another kind of document as such, and not for the first key that it lacks."""
    if type(data) is not dict:
        raise expected(
            Message("a saved game") if tag == "game" else Message("a saved catalog"), data
        )
    if data.get("type", tag) != tag:
        raise Mistake(str(expected(f'"{tag}"', data["type"])), "type")
    for key in ("type", *keys):
        if key not in data:
            raise Mistake("is missing", key)


def read_catalog(data: Any, classes: Classes) -> Catalog:
    _check_type(data, "catalog")
    return _known_catalog(_Known(data), classes)


class _Known(str):
    """Some data, known by its text."""

    data: Any

    def __new__(cls, data: object) -> "_Known":
        known = super().__new__(cls, _compact(data))
        known.data = data
        return known


@lru_cache(maxsize=128)
def _known_catalog(cards: _Known, classes: Classes) -> Catalog:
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
        saved.packs,
        (*saved.heroes, *saved.items, *saved.runes, *saved.keywords),
        own,
        saved.mentions,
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
            tags = [re.findall(r'"type":"([^":]+:[^"]+)"', _Known(hero)) for hero in heroes]
            known = {kind.tag for kind in classes}
            kept = [hero for hero, used in zip(heroes, tags, strict=True) if known >= set(used)]
            # Those that are named stay, so that the error names a pack that the game does need.
            rest = _Known({**data, "catalog": {**catalog, "heroes": kept}})
            named = _IDS.findall(rest)
            kept = [
                x for x in heroes if x in kept or not isinstance(x, dict) or x.get("id") in named
            ]
            return {**catalog, "heroes": kept}
    return data["catalog"]
