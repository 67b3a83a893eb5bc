"""What is typed in the workshop: a pack file or a patch."""

from __future__ import annotations

import random
import re
import tempfile
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen
from dotarules_lab import _drawing
from dotarules_lab._drawing import sheets
from dotarules_lab._drawing.faces import Printable
from dotarules_lab._export import with_abilities
from dotarules_lab._words import Language

import dotarules as dr

from .artwork import PACK, artist
from .lines import Lines
from .match import ready_teams

#: It fills the seats that a draft leaves empty.
COMPANY = "base"
MOST_DRAWN = 24
MOST_PRINTED = 2_000
#: Every hero in play could hold the same item.
ITEM_COPIES = 6


@frozen
class Draft:
    """The cards that a text adds or changes, and a catalog that has them."""

    cards: list[Printable]
    catalog: dr.Catalog

    def rivals(self) -> list[list[dr.Hero]]:
        """Group the heroes that share an attribute, since a team has room for one of each."""
        heroes = [card for card in self.cards if isinstance(card, dr.Hero)]
        groups = ([hero for hero in heroes if hero.attribute is each] for each in dr.Attribute)
        return [group for group in groups if len(group) > 1]

    def game(self, benched: Collection[str] = ()) -> dr.Game:
        """Start a game in which player 0 has the draft's runes, and its heroes but the benched."""
        teams = ready_teams(self.catalog, [x.id for x in self.cards if x.id not in benched])
        usual = dr.Game(self.catalog, teams).decks[0]
        runes = [card.id for card in self.cards if isinstance(card, dr.Rune)]
        own = [rune for rune in usual if rune in runes]
        game = dr.Game(self.catalog, teams, decks=[own or usual, usual])
        if all(isinstance(card, dr.Item) for card in self.cards):
            return _when_offered(game, {card.id for card in self.cards})
        return game

    def is_played_by(self, game: dr.Game) -> bool:
        """Tell whether a game has the draft's cards as they stand. It holds few others."""
        now = {**self.catalog.cards, **self.catalog.keywords}
        then = {**game.catalog.cards, **game.catalog.keywords}
        benched = {hero.id for group in self.rivals() for hero in group}
        return all(now.get(key) == card for key, card in then.items()) and all(
            card.id in then or card.id in benched for card in self.cards
        )


def _when_offered(start: dr.Game, items: set[str]) -> dr.Game:
    """Skip to where player 0 may equip one of the items, with as little fighting as may be."""
    game = start.copy()
    while game.to_act:
        if any(option.actions and option.card in items for option in game.options(0)):
            return game
        actions = game.legal_actions(game.to_act[0])
        purchases = [action for action in actions if isinstance(action, dr.Equip)]
        passes = [action for action in actions if isinstance(action, dr.Pass)]
        game.apply(random.choice(purchases or passes or actions))
    return start


@cache
def _classes(pack: str) -> tuple[type, ...]:
    """Give the words that an installed pack has written in Python."""
    return tuple(dr.load_catalog([pack]).effects.values())


def read(text: str) -> Draft:
    """Load a text beside the packs that it names, or raise a ``PackError`` with its mistakes."""
    lowered = text.lower()
    packs = [pack for pack in dr.installed_packs() if pack == COMPANY or f"{pack}:" in lowered]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{PACK}.toml")
        path.write_bytes(text.encode(errors="replace"))
        if re.search(r"(?m)^[ \t]*\[?patch[].]", lowered):
            patch = dr.read_patch(path)
            catalog = dr.load_catalog(packs, patches=[patch])
            ids = [changed.lower().partition("/")[0] for changed in patch.changes]
        else:
            pack = dr.read_pack(path, effects=[x for each in packs for x in _classes(each)])
            catalog = dr.load_catalog(packs, plugins={PACK: pack})
            typed: list[Printable] = [*pack.heroes, *pack.items, *pack.runes]
            ids = [f"{PACK}:{card.id}" for card in typed]
    cards = [catalog.cards[card] for card in dict.fromkeys(ids) if card in catalog.cards]
    return Draft([card for card in cards if not isinstance(card, dr.Ability)], catalog)


def review(text: str, lang: str) -> dict[str, Any]:
    """Give a text's mistakes with their lines, or else its cards, first in ``lang``."""
    lines = Lines(text)
    try:
        draft = read(text)
    except dr.PackError as error:
        mistakes = [
            {
                "line": lines.of(mistake),
                "text": without_file(dr.describe(mistake, lang)),
            }
            for mistake in error.mistakes
        ]
        return {"mistakes": mistakes, "drawing": None}
    drawn = draft.cards[:MOST_DRAWN]
    cards = [
        {
            "lang": each,
            "html": _drawing.gallery([card], artist(draft.catalog, each)),
            "unused_names": _unused_names(card, each, lines),
        }
        for card in drawn
        for each in sorted(Language, key=lambda each: each != lang)
    ]
    return {"mistakes": [], "drawing": {"cards": cards, "undrawn": len(draft.cards) - len(drawn)}}


def _unused_names(card: Printable, lang: str, lines: Lines) -> list[dict[str, Any]]:
    """Find each typed ``name`` that a drawing does not show, because ``names`` has another."""
    return [
        {"line": line, "shown": each.name_in(lang), "is_own": each is card}
        for each in with_abilities([card])
        if each.name_in(lang) != each.name and (line := lines.of_name(each.id, each.name))
    ]


def printed(text: str, paper: str, lang: str) -> dict[str, Any]:
    """Lay out a text's cards on sheets, in as many copies as a game needs."""
    draft = read(text)
    painter = artist(draft.catalog, lang)
    faces = sheets.copies_of(draft.cards, painter, ITEM_COPIES)
    if len(faces) > MOST_PRINTED:
        return {"html": None, "cards": len(faces), "most": MOST_PRINTED}
    html, count = sheets.page(faces, painter.words, sheets.Paper(paper), tokens=(), life=False)
    long = dict.fromkeys(face.name for face in faces if face.runs_on)
    return {"html": html, "cards": len(faces), "sheets": count, "long": list(long)}


def without_file(message: str) -> str:
    return message.split(f"{PACK}.toml: ", 1)[-1]
