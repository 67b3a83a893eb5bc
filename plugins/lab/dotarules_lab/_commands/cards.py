"""``dotarules cards``."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule
from rich.text import Text

import dotarules as dr

from .._checksums import LABEL, is_unedited, with_checksum
from .._drawing import in_reading_order, sheets
from .._drawing.faces import Artist, Printable, kind_of
from .._drawing.sheets import Paper
from .._drawing.tokens import all_tokens
from .._export import pack_file, with_abilities
from .._files import require_replaceable, write_whole
from .._house_rules import explained, read_rules
from .._pictures import Pictures
from .._terminal import one_line, plain_console
from .._words import Language, Words
from . import (
    BadInput,
    Exclude,
    Force,
    Lang,
    Packs,
    Patches,
    Rules,
    card_called,
    open_illustrated,
    pack_name,
    split,
)

_HEROES_IN_PLAY = 6
_MOST_PRINTED_CARDS = 20_000


class Kind(StrEnum):
    """What is in the box."""

    HEROES = auto()
    ITEMS = auto()
    RUNES = auto()
    REMINDERS = auto()
    TOKENS = auto()
    LIFE = auto()


_CARDS = {Kind.HEROES: dr.Hero, Kind.ITEMS: dr.Item, Kind.RUNES: dr.Rune}


def cards(
    print_to: Annotated[
        Path | None,
        typer.Option("--print", metavar="FILE.html", help="Write sheets to print and cut out."),
    ] = None,
    toml: Annotated[
        Path | None, typer.Option(metavar="FILE.toml", help="Write the cards as a pack file.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--only", metavar="ID...", help="Only these, by id or name.")
    ] = None,
    kind: Annotated[
        list[Kind] | None,
        typer.Option(case_sensitive=False, metavar="KIND...", help=f"Only: {', '.join(Kind)}."),
    ] = None,
    item_copies: Annotated[
        int,
        typer.Option(
            min=1, max=_HEROES_IN_PLAY, metavar="N", help="How many of each item to print."
        ),
    ] = _HEROES_IN_PLAY,
    paper: Annotated[
        Paper,
        typer.Option(case_sensitive=False, help="letter also fits A4. a4 takes fewer sheets."),
    ] = Paper.LETTER,
    lang: Lang = Language.EN,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
    force: Force = False,
) -> None:
    """List the cards, print the whole game, or write cards as a pack file."""
    _check_outputs(print_to, toml, force)
    house_rules = read_rules(rule)
    words = Words(lang, house_rules)
    catalog, pictures = open_illustrated(packs, exclude, patch)
    if not catalog.cards:
        raise BadInput("there are no cards: every pack is left out, or none is installed")
    chosen = _chosen(catalog, words, split(only), kind or [])
    extras = {each for each in kind or ([] if only else Kind) if each not in _CARDS}
    if not chosen and not (print_to and extras):
        raise BadInput("no card is of that kind, and the rest of the box needs --print")

    if toml is not None:
        text = pack_file(chosen, catalog, pack_name(str(toml.absolute())))
        write_whole({**_pictures_beside(toml, chosen, pictures, force), toml: text.encode()})
        print(one_line(words.say("Wrote {file}. Cards: {cards}.", file=toml, cards=len(chosen))))
    elif print_to is not None:
        artist = Artist(catalog, words, pictures)
        faces = sheets.copies_of(chosen, artist, item_copies)
        if Kind.REMINDERS in extras:
            faces += sheets.reminders(house_rules, words)
        if len(faces) > _MOST_PRINTED_CARDS:
            raise BadInput(
                "that is over {n} cards: choose fewer with --packs", n=_MOST_PRINTED_CARDS
            )
        in_box = chosen or in_reading_order(catalog, words)
        tokens = all_tokens(in_box, artist) if Kind.TOKENS in extras else []
        page, count = sheets.page(faces, words, paper, tokens=tokens, life=Kind.LIFE in extras)
        write_whole({print_to: with_checksum("sheets", f"{page}\n<!-- {LABEL} -->\n")})
        done = words.say(
            "Wrote {file}. Cards: {cards}. Sheets: {sheets}.",
            file=print_to,
            cards=len(faces),
            sheets=count,
        )
        print(one_line(done))
        for name in dict.fromkeys(face.name for face in faces if face.runs_on):
            print(one_line(words.say("{name} has too much text for one card.", name=name)))
    else:
        _list(chosen, catalog, house_rules, words)


def _check_outputs(print_to: Path | None, toml: Path | None, force: bool) -> None:
    if print_to is not None and toml is not None:
        raise BadInput("give --print or --toml, not both")
    if print_to is not None:
        if print_to.suffix.lower() not in (".html", ".htm"):
            raise BadInput(
                "--print writes a web page, so its name must end in .html: {file}", file=print_to
            )
        require_replaceable(print_to, force, partial(is_unedited, "sheets"))
    if toml is not None:
        if toml.suffix.lower() != ".toml":
            raise BadInput("--toml writes a pack, so its name must end in .toml: {file}", file=toml)
        require_replaceable(toml, force)


def _pictures_beside(
    toml: Path, chosen: Sequence[Printable], pictures: Pictures, force: bool
) -> dict[Path, bytes]:
    """Make room for the pictures that the cards will look for, and give those not yet there."""
    wanted: dict[Path, bytes] = {}
    for card in with_abilities(chosen):
        if card.image and (data := pictures.original(card)):
            path = toml.parent / card.image
            if wanted.setdefault(path, data) != data:
                raise BadInput("two different pictures would be {file}: rename one", file=path)
    missing = {x: data for x, data in wanted.items() if not x.is_file() or x.read_bytes() != data}
    for path in missing:
        require_replaceable(path, force)
    for path in missing:
        path.parent.mkdir(parents=True, exist_ok=True)
    return missing


def _chosen(
    catalog: dr.Catalog, words: Words, only: Sequence[str], kinds: Sequence[Kind]
) -> list[Printable]:
    # An ability is on its hero's card.
    ids = {card_called(word, catalog).partition("/")[0] for word in only}
    classes = tuple(_CARDS[kind] for kind in kinds if kind in _CARDS)
    if not classes and (ids or not kinds):
        classes = tuple(_CARDS.values())
    return [
        card
        for card in in_reading_order(catalog, words)
        if isinstance(card, classes) and (not ids or card.id in ids)
    ]


def _list(
    listed: Sequence[Printable], catalog: dr.Catalog, house_rules: dr.HouseRules, words: Words
) -> None:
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
            text = dr.describe(card, words.lang, catalog=catalog, house_rules=house_rules)
            for line in text.splitlines():
                console.print(wrapper.fill(line))
            if isinstance(card, dr.Hero):
                # A patch names an ability by its id, which the name need not resemble.
                own = [ability.id for ability in card.all_abilities]
                console.print(Text(wrapper.fill(" ".join(own)), "dim"))
            if flavor := card.flavor_in(words.lang):
                console.print(Text(wrapper.fill(flavor), "italic"))
    if sentences := explained(house_rules, words):
        console.print(Rule(Text(words.say("House rules"), "bold"), style="dim"))
        for sentence in sentences:
            console.print(wrapper.fill(sentence))
