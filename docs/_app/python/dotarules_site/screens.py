"""All that the page draws of a game, with every sentence already written."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeAlias

import dotarules as dr

from . import artwork
from .drafts import PACK
from .match import Match

Frame: TypeAlias = dict[str, Any]
Screen: TypeAlias = dict[str, Any]

LOG_LINES = 60

_glossary = lru_cache(maxsize=2)(dr.glossary)


def current(match: Match, lang: str) -> Screen:
    """Describe the table and the viewer's choices, with the save that the page should keep."""
    game, viewer = match.game, match.viewer
    options = () if viewer is None else game.options(viewer)
    # A designer's own cards go before the many that are shipped.
    in_order = sorted(options, key=lambda option: not (option.card or "").startswith(f"{PACK}:"))
    return {
        "table": _table(game, viewer, lang),
        "glossary": _glossary(game.catalog, lang),
        "against": match.against,
        "chooser": match.chooser,
        "choices": [_choice(game, option, lang) for option in in_order],
        "can_undo": match.can_undo,
        "undoing": bool(match.to_agree),
        "save": dr.dumps(game),
    }


def frame(game: dr.Game, number: int, lang: str) -> Frame:
    """Describe one moment of a replay. Moves that show nothing, such as sealed ones, have none."""
    moves = game.events_by_move(None)
    stops = [n for n, events in enumerate(moves) if n == 0 or not all(map(dr.is_routine, events))]
    table = _table(game.at(stops[number]), None, lang)
    return {"table": table, "number": number, "last": len(stops) - 1}


def _table(game: dr.Game, viewer: int | None, lang: str) -> dict[str, Any]:
    view = game.view(viewer)
    return {
        "view": view,
        "steps": [str(phase) for phase in dr.rules.ROUND_PHASES],
        "heroes": [_hero(game, hero, lang) for hero in view.heroes],
        "sealed": [game.describe(action, lang) for action in view.sealed],
        "log": _log(game, lang),
        "outcome": game.outcome and game.describe(game.outcome, lang),
    }


def _hero(game: dr.Game, hero: dr.HeroView, lang: str) -> dict[str, Any]:
    card = game.catalog.heroes[hero.card]
    printed = [ability.id for ability in (*card.abilities, card.ultimate)]
    return {
        "emblem": artwork.emblem(card.id),
        "abilities": list(dict.fromkeys([*printed, *hero.learned])),
        "statuses": [
            {
                "source": held.source,
                "text": game.describe(held, lang),
                "hostile": held.player != hero.slot.player,
            }
            for held in hero.statuses + hero.auras
        ],
        "counters": [game.describe(counter, lang) for counter in hero.values.items()],
    }


def _log(game: dr.Game, lang: str) -> list[dict[str, Any]]:
    """Give the latest public events, by move. The latest move is always whole."""
    log, lines = [], 0
    for number, events in reversed(list(enumerate(game.events_by_move(None)))):
        news = [event for event in events if not dr.is_routine(event)]
        if news:
            told = [{"event": event, "text": game.describe(event, lang)} for event in news]
            log.append({"move": number, "lines": told})
        if (lines := lines + len(news)) >= LOG_LINES:
            break
    return log[::-1]


def _choice(game: dr.Game, option: dr.Option, lang: str) -> dict[str, Any]:
    card = game.catalog.cards.get(option.card or "")
    return {
        "hero": option.hero,
        "card": option.card,
        "face": artwork.face(card.id, game.catalog, lang) if card else None,
        "attribute": str(card.attribute) if isinstance(card, dr.Hero) else None,
        "reason": option.refusal and game.describe(option.refusal, lang),
        "ways": [_way(game, action, lang) for action in option.actions],
        "refused": [
            {"action": refusal.action, "text": game.describe(refusal, lang)}
            for refusal in option.refused
        ],
    }


def _way(game: dr.Game, action: dr.Action, lang: str) -> dict[str, Any]:
    text = game.describe(action, lang)
    return {"action": action, "text": text, "forecasts": game.forecast(action)}
