"""The format of a saved game."""

import json
import re
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from typing import Any, Final, Literal

from attrs import astuple, evolve, frozen

from .._engine.table import State
from .._game import log as _log
from .._game.game import Game
from .._game.plausible import reachable
from .._game.positions import Position, position_of, reopen
from .._game.setup import make_seed, require_heroes
from .._model.actions import Input
from .._model.cards import Hero, Item, Keyword, Mention, Rune
from .._model.catalog import Catalog
from .._model.checks import EMPTY, LOCAL_ID, fields_of, shown
from .._model.errors import Message, Mistake, at, message_of
from .._model.events import SECRET_EVENTS, Corrected
from .._model.house_rules import NOT_CARDS
from .._model.values import Event, Phase
from .._model.walking import references, typed_words, walk
from .._model.words import ActiveStatus, Word
from .converter import Classes, by_tag, converter_for, expected, mistakes_in, tag_of, wrong_type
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


def saved_catalog(catalog: Catalog, ids: Container[str] | None = None) -> SavedCatalog:
    """Give all of a catalog's cards, or some and the names of those that they speak of."""
    kept = {key: card for key, card in catalog._named.items() if ids is None or key in ids}
    words = typed_words(tuple(kept.values())) if ids or catalog._mentions else []
    spoken = {card for word in words for _, card, _ in references(word)}
    absent = sorted((spoken | {card.partition("/")[0] for card in spoken}) - kept.keys())
    cards: list[Any] = [
        tuple([card for card in kept.values() if type(card) is kind])
        for kind in (Hero, Item, Rune, Keyword)
    ]
    known = filter(None, map(catalog._known, absent))
    cards.append(tuple([Mention(id=x.id, name=x.name, names=x.names) for x in known]))
    return SavedCatalog("catalog", catalog.packs, *cards)


def _reached(catalog: Catalog, named: frozenset[str]) -> frozenset[str]:
    """Give the items, some other cards and all that those lead to."""

    def worked_out() -> frozenset[str]:
        needed = catalog._items.keys() | catalog._named.keys() & named
        # A card may teach another hero's ability, and is then saved with that whole hero.
        found = reachable(catalog, needed)
        while heroes := {card.partition("/")[0] for card in found} - found.keys():
            found |= reachable(catalog, heroes)
        words = [word for words in found.values() for word in words]
        return frozenset(catalog._named if _need_every_card(catalog, words) else found)

    return catalog._remembered((_reached, named), worked_out)


def _need_every_card(catalog: Catalog, words: Iterable[Word]) -> bool:
    return any(x.needs_every_card for x in words if getattr(x, "tag", "") in catalog._effects)


def text_of(game: Game) -> str:
    """Write a :class:`Save`. What cannot change is written once, so saving often is cheap."""
    log = _log.forwards(game._log)
    for entry in [entry for entry in log if entry.saved is None]:
        entry.saved = _with_ids(_entry_text(SavedEntry(entry.action, entry.events, entry.drawn)))
    if not hasattr(log[0], "start"):
        log[0].start = _position_text(game._past.start if game._past else log[0].snapshot)
    texts, ids = zip(
        _position_text(game._state),
        log[0].start,
        *[entry.saved for entry in log],
        strict=True,
    )
    return (
        f'{{"type":"game","version":{SAVE_VERSION},"tags":{_compact(dict(game.tags))},'
        f'"seed":"{game.seed}","catalog":{_cards_text(game, set().union(*ids))},'
        f'"position":{texts[0]},"log":[{",".join(texts[2:])}],"start":{texts[1]}}}'
    )


def _position_text(position: Position | State | None) -> tuple[str, frozenset[str]]:
    return _with_ids(_text(position_of(position) if isinstance(position, State) else position))


def _with_ids(text: str) -> tuple[str, frozenset[str]]:
    return str(text), frozenset(_IDS.findall(text))


def _cards_text(game: Game, named: set[str]) -> str:
    catalog, rules = game.catalog, game.house_rules
    is_open = not game.teams or _need_every_card(catalog, walk(rules.passives))
    # Most keywords come with a hero, so each is not a new set of cards when it is first named.
    cards = None if is_open else _reached(catalog, frozenset(named - catalog._keywords.keys()))
    if cards is not None and not named & catalog._named.keys() <= cards:
        cards = _reached(catalog, frozenset(named))
    return catalog._remembered((Save, cards), lambda: _text(saved_catalog(catalog, cards)))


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
    _check_type(data, Message("a saved game"), "game", "version", "catalog")
    if type(version := data["version"]) is not int or version < 1:
        raise Mistake(message_of(expected(Message("a whole number from 1 up"), version)), "version")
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
    rest: Any = {**data, "catalog": _NO_CARDS} | ({"log": []} if type(log) is list else {})
    save = converter_for(classes).structure(rest, Save)
    with at("seed"):
        if not re.fullmatch(r"-?[0-9]{1,78}", save.seed):
            raise expected(Message("decimal digits"), save.seed)
        seed = make_seed(int(save.seed))
    if save.position.phase is Phase.PICK:
        with at("catalog"):
            require_heroes(catalog)
    with at("position"):
        state = reopen(catalog, save.position, seed)
    if not log:
        raise Mistake("the set-up's entry is missing", "log")
    last = None
    for number, text in enumerate(map(_Known, log)):
        try:
            read = _known_entry if len(text) < 20_000 else _known_entry.__wrapped__
            entry, named, saved = read(text, classes, number == 0, save.position.track_hands)
            for card in [card for card in named if card not in catalog._named]:
                catalog._find(card)
        except Exception as error:  # A pack's validator may raise anything.
            raise next(mistakes_in(error, "log", number)) from None
        last = _log.Entry(last, entry.action, entry.events, entry.drawn)
        last.saved = saved if version == SAVE_VERSION else None
    game = Game._resumed(state, last, save.start)
    with at("tags"):
        game.tags = save.tags
    return game


@lru_cache(maxsize=4096)
def _known_entry(
    text: "_Known", classes: Classes, is_first: bool, track_hands: bool
) -> tuple[SavedEntry, list[str], object]:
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
    return entry, cards, _with_ids(text)


def _check_type(data: Any, wanted: str, tag: str, *keys: str) -> None:
    """Refuse another kind of document as such, and not for the first key that it lacks."""
    if type(data) is not dict:
        raise expected(wanted, data)
    if data.get("type") != tag:
        raise wrong_type(f'"{tag}"', data)
    for key in keys:
        if key not in data:
            raise Mistake(Message("is missing"), key)


def read_catalog(data: Any, classes: Classes) -> Catalog:
    _check_type(data, Message("a saved catalog"), "catalog")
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
