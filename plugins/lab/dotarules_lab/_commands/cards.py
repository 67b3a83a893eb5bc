"""``dotarules cards``."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule
from rich.text import Text

import dotarules as dr

from .._drawing import in_reading_order, sheets, table_set
from .._drawing.faces import kind_of
from .._files import write_whole
from .._terminal import one_line, plain_console
from .._words import Language, Words
from . import BadInput, Exclude, Lang, Packs, open_catalog

_HEROES_IN_PLAY = 6
_MOST_PRINTED_CARDS = 20_000


def cards(
    print_to: Annotated[
        Path | None,
        typer.Option("--print", metavar="FILE.html", help="Write sheets to print and cut out."),
    ] = None,
    item_copies: Annotated[
        int,
        typer.Option(
            min=1, max=_HEROES_IN_PLAY, metavar="N", help="How many of each item to print."
        ),
    ] = _HEROES_IN_PLAY,
    lang: Lang = Language.EN,
    packs: Packs = None,
    exclude: Exclude = None,
) -> None:
    """List the cards, or write them as printable sheets."""
    if print_to is not None and print_to.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--print writes a web page, so its name must end in .html: {print_to}")
    catalog, words = open_catalog(packs, exclude), Words(lang)
    if not catalog.cards:
        raise BadInput("there are no cards: every pack is left out, or none is installed")
    if print_to is None:
        _list(in_reading_order(catalog, words), words)
        return
    faces = table_set(catalog, words, item_copies)
    if len(faces) > _MOST_PRINTED_CARDS:
        raise BadInput(f"that is over {_MOST_PRINTED_CARDS:,} cards: choose fewer with --packs")
    page, count = sheets(faces, words)
    write_whole(print_to, page)
    done = words.say(
        "Wrote {file}. Cards: {cards}. Sheets: {sheets}.",
        file=print_to,
        cards=len(faces),
        sheets=count,
    )
    print(one_line(done))


def _list(listed: Sequence[dr.Hero | dr.Item | dr.Rune], words: Words) -> None:
    console = plain_console()
    wrapper = textwrap.TextWrapper(
        max(console.width, 20),
        initial_indent="  ",
        subsequent_indent="    ",
        break_on_hyphens=False,
    )
    for kind, group in groupby(listed, lambda card: kind_of(card, words)):
        console.print(Rule(Text(kind, "bold"), style="dim"))
        for card in group:
            copies = f" x{card.copies}" if isinstance(card, dr.Rune) else ""
            console.print(
                Text.assemble((words.name(card), "bold"), copies, (f"  {card.id}", "dim"))
            )
            for line in words.describe(card).splitlines():
                console.print(wrapper.fill(line))
