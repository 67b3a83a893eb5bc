"""All that the page draws of a game, with every sentence already written."""

from __future__ import annotations

from functools import cache
from typing import Any, TypeAlias
from unicodedata import normalize

import attrs

import dotarules as dr

from .artwork import PACK, Cards, emblem
from .match import Match

Frame: TypeAlias = dict[str, Any]
Screen: TypeAlias = dict[str, Any]


def current(match: Match, cards: Cards, *, just_moved: bool = False) -> Screen:
    """Describe the table and the viewer's choices, with the save that the page should keep."""
    game, viewer = match.game, match.viewer
    options = () if viewer is None else game.options(viewer)
    hand = game.view(viewer).hand or ()
    choices = [_choice(game, option, hand, cards) for option in _grey_modes_joined(options)]
    if game.teams is None:
        choices.sort(
            key=lambda choice: normalize("NFD", choice["face"]["name"]) if choice["face"] else ""
        )
    # A designer's own cards go before the many that are shipped.
    choices.sort(key=lambda choice: not (choice["face"] or {"id": ""})["id"].startswith(f"{PACK}:"))
    return {
        "table": _table(game, viewer, cards),
        "story": _story(game, cards) if just_moved else [],
        "against": match.against,
        "chooser": match.chooser,
        "choices": choices,
        "can_undo": match.can_undo,
        "undoing": bool(match.to_agree),
        "save": dr.dumps(game),
    }


def frame(game: dr.Game, entries: int, cards: Cards) -> Frame:
    """Describe a replay after some entries of the history, and list where else it can stop.

    It has no stop at a move that shows nothing, such as a sealed one.
    """
    moves = game.events_by_move(None)
    stops = [n for n, events in enumerate(moves) if n == 0 or any(map(is_news, events))]
    entries = max(stop for stop in stops if stop <= entries)
    return {"table": _table(game.at(entries), None, cards), "entries": entries, "stops": stops}


def is_news(event: dr.Event) -> bool:
    return not dr.is_routine(event)


@cache
def _labels(lang: str) -> Any:
    return dr.glossary(dr.load_catalog([]), lang).labels


def _table(game: dr.Game, viewer: int | None, cards: Cards) -> dict[str, Any]:
    view = game.view(viewer)
    return {
        "view": view,
        "labels": _labels(cards.lang),
        "steps": [str(phase) for phase in dr.rules.ROUND_PHASES],
        "scene": _scene(game, view, cards),
        "runes": [cards.text(rune) for rune in view.hand or ()],
        "sealed": [game.describe(action, cards.lang) for action in view.sealed],
        "log": _log(game, cards),
        "outcome": game.outcome and game.describe(game.outcome, cards.lang),
    }


def _story(game: dr.Game, cards: Cards) -> list[dict[str, Any]]:
    """Tell the last move: each event that is news, and the table just after it."""
    return [
        {"event": event, "line": _line(game, event, cards), "scene": _scene(game, view, cards)}
        for event, view in game.frames(None)
        if is_news(event)
    ]


def _scene(game: dr.Game, view: dr.View, cards: Cards) -> dict[str, Any]:
    return {
        "round": view.round,
        "phase": view.phase,
        "starter": view.starter,
        "heroes": [_hero(game, hero, cards) for hero in view.heroes],
    }


def _hero(game: dr.Game, hero: dr.HeroView, cards: Cards) -> dict[str, Any]:
    card = game.catalog.heroes[hero.card]
    abilities = dict.fromkeys([*(ability.id for ability in card.all_abilities), *hero.learned])
    return {
        "view": hero,
        "name": card.name_in(cards.lang),
        "emblem": emblem(card.id),
        "abilities": [cards.text(each) for each in abilities],
        "spare": [ability.id for ability in card.spare],
        "items": [cards.text(item) for item in hero.items],
        "statuses": [_status(game, held, hero, cards) for held in hero.statuses + hero.auras],
        "counters": [game.describe(counter, cards.lang) for counter in hero.values.items()],
    }


def _status(
    game: dr.Game, held: dr.ActiveStatus, bearer: dr.HeroView, cards: Cards
) -> dict[str, Any]:
    keyword = game.catalog.keywords.get(getattr(held.status, "keyword", ""))
    return {
        "label": game.label(held, cards.lang),
        "text": game.describe(held, cards.lang),
        "reminder": keyword and cards.text(keyword.id),
        "is_good": held.player == bearer.slot.player and not (keyword and keyword.harmful),
    }


def _log(game: dr.Game, cards: Cards) -> list[dict[str, Any]]:
    """Give the public events of the whole game, by move."""
    return [
        {"move": number, "lines": [_line(game, event, cards) for event in news]}
        for number, events in enumerate(game.events_by_move(None))
        if (news := list(filter(is_news, events)))
    ]


def _line(game: dr.Game, event: dr.Event, cards: Cards) -> dict[str, Any]:
    return {
        "kind": type(event).__name__,
        "text": game.describe(event, cards.lang),
        "die": event.face if isinstance(event, dr.DieRolled) else None,
    }


def _grey_modes_joined(options: tuple[dr.Option, ...]) -> list[dr.Option]:
    """Give a card one button in place of one for each mode, if none of them can be used."""
    lit = {(option.hero, option.card) for option in options if option.actions}
    buttons: dict[object, dr.Option] = {}
    for option in options:
        mode = option.mode if (option.hero, option.card) in lit else None
        buttons.setdefault((option.hero, option.card, mode), attrs.evolve(option, mode=mode))
    return list(buttons.values())


def _choice(
    game: dr.Game, option: dr.Option, hand: tuple[str, ...], cards: Cards
) -> dict[str, Any]:
    card = game.catalog.cards.get(option.card or "")
    return {
        "hero": option.hero,
        "face": cards.face(card.id, option.mode) if card else None,
        "copies": max(1, hand.count(option.card)),
        "attribute": str(card.attribute) if isinstance(card, dr.Hero) else None,
        "reason": option.refusal and game.describe(option.refusal, cards.lang),
        "ways": [_way(game, action, cards) for action in option.actions],
        "refused": [
            {"action": refusal.action, "text": game.describe(refusal, cards.lang)}
            for refusal in option.refused
        ],
    }


def _way(game: dr.Game, action: dr.Action, cards: Cards) -> dict[str, Any]:
    dropped = action.replacing if isinstance(action, dr.Equip) else None
    return {
        "action": action,
        "text": game.describe(action, cards.lang),
        "drops": dropped and cards.text(dropped),
        "forecasts": game.forecast(action),
    }
