"""Telling what has happened, a paragraph for each deed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import dotarules as dr

from .._words import Words
from .board import SEAT_COLOURS

_REVEALS = (dr.AbilityLearned, dr.ItemEquipped)


def paragraphs(events: Iterable[dr.Event]) -> list[list[dr.Event]]:
    """Group events under the deed that caused them, less the routine ones."""
    groups: list[list[dr.Event]] = [[]]
    previous: dr.Event | None = None
    for event in events:
        if isinstance(event, dr.PhaseStarted):
            # What happens in step 1 goes with the round's heading.
            groups += [] if event.phase is dr.Phase.PASSIVES else [[]]
        elif heading_style(event) and not _same_reveal(event, previous):
            groups.append([])
        elif isinstance(event, dr.StatusEnded) and event.source is None:
            # What a status does as it runs out is no part of the last deed.
            groups += [[]] if groups[-1] and not isinstance(groups[-1][0], dr.RoundStarted) else []
        # The outcome is announced under the last board.
        if not dr.is_routine(event) and not isinstance(event, dr.GameEnded):
            groups[-1].append(event)
        previous = event
    return [group for group in groups if group]


def journal(game: dr.Game, events: Iterable[dr.Event], words: Words) -> Iterator[Text]:
    """Tell each event in its own sentence."""
    for paragraph in paragraphs(events):
        sentences, named = [], ""
        for event in paragraph:
            # A paragraph names a card once, not before each thing that the card does.
            sentence = game.describe(event, words.lang).removeprefix(named)
            style = "bold red" if isinstance(event, dr.Defeated) else heading_style(event)
            sentences.append(Text(sentence[:1].upper() + sentence[1:], style))
            card = game.catalog.cards.get(_card(event) or "")
            named = f"{words.name(card)}: " if card else ""
        yield Text(" ").join(sentences)


def bulleted(lines: Iterable[Text]) -> RenderableType:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for line in lines:
        table.add_row(Text("•", "dim"), line)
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


def heading_style(event: dr.Event) -> str:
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
