"""Telling what has happened, a paragraph for each deed."""

from __future__ import annotations

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import dotarules as dr

from .._words import Words
from .board import SEAT_COLOURS

_REVEALS = (dr.AbilityLearned, dr.ItemEquipped)


def journal(game: dr.Game, events: Iterable[dr.Event], words: Words) -> RenderableType:
    """Write the events up, leaving out the bookkeeping that the board shows anyway."""
    paragraphs: list[list[Text]] = []
    previous: dr.Event | None = None
    named = ""
    for event in events:
        style = _heading_style(event)
        opens = style and not _same_reveal(event, previous)
        if opens or not paragraphs or isinstance(event, dr.PhaseStarted):
            paragraphs.append([])
            named = ""
        # The outcome is announced under the last board.
        if not dr.is_routine(event) and not isinstance(event, dr.GameEnded):
            # A paragraph names a card once, not before each thing that the card does.
            sentence = game.describe(event, words.lang).removeprefix(named)
            style = "bold red" if isinstance(event, dr.Defeated) else style
            paragraphs[-1].append(Text(sentence[:1].upper() + sentence[1:], style))
            named = f"{words.name(game.catalog.cards[card])}: " if (card := _card(event)) else ""
        previous = event
    table = Table.grid(padding=(0, 1))
    for sentences in filter(None, paragraphs):
        table.add_row(Text("•", "dim"), Text(" ").join(sentences))
    return table if table.row_count else Group()


def _card(event: dr.Event) -> str | None:
    match event:
        case dr.AbilityCast(ability=card) | dr.ItemUsed(item=card) | dr.RunePlayed(rune=card):
            return card
        case dr.StatusApplied(status=held):
            return held.source
        case dr.Damaged() | dr.Healed() | dr.ManaChanged():
            return event.source
    return None


def _heading_style(event: dr.Event) -> str:
    """Give the style of an event that opens a paragraph, or nothing for a consequence."""
    match event:
        case dr.RoundStarted() | dr.Corrected():
            return "bold"
        case dr.RunePlayed(player=player) | dr.Passed(player=player):
            return SEAT_COLOURS[player]
        case (
            dr.Attacked(by=hero)
            | dr.AbilityCast(hero=hero)
            | dr.ItemUsed(hero=hero)
            | dr.ItemEquipped(hero=hero)
            | dr.AbilityLearned(hero=hero, source=None)
        ):
            return SEAT_COLOURS[hero.player]
    return ""


def _same_reveal(event: dr.Event, previous: dr.Event | None) -> bool:
    return (
        isinstance(event, _REVEALS)
        and isinstance(previous, (*_REVEALS, dr.MaxLifeChanged))
        and event.hero.player == previous.hero.player
    )
