"""Reading what a player types."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

import dotarules as dr

from .._words import Words

_LONGEST_LINE = 4_096


def ask(console: Console, prompt: Text) -> str:
    """Read one line, or raise ``EOFError``.

    Not ``input``: its history would hand one seat's sealed choices to the other.
    """
    console.print(prompt, end="")
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while rest and not rest.endswith("\n") and len(rest) == _LONGEST_LINE:
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        console.print()
    return line.lstrip("\ufeff").strip()


def folded(text: str) -> str:
    """Drop what people type in more than one way: case, accents, spaces and punctuation."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())


def number_in(text: str) -> int | None:
    """Read ``3``, ``3.`` or ``3)``, but never ``1 2`` or ``-3``."""
    match = re.fullmatch(r"(\d{1,9})[.)]?", text)
    return int(match[1]) if match else None


def spellings(card: dr.Card) -> set[str]:
    """Give the ways to type a card: its name in any language, its id or its short id."""
    names = (card.name, *card.names.values(), card.id, re.split("[:/]", card.id)[-1])
    return set(map(folded, names)) - {""}


def cards_called(text: str, cards: Iterable[dr.Card]) -> list[dr.Card]:
    """Find the cards with this name or, failing that, with a name that holds it."""
    typed = folded(text)
    known = [(card, spellings(card)) for card in cards]
    return [card for card, names in known if typed in names] or [
        card
        for card, _ in known
        if len(typed) >= 3 and any(typed in folded(n) for n in (card.name, *card.names.values()))
    ]


def commands(words: Words) -> dict[str, tuple[str, str, str]]:
    """Give each command's word, argument and purpose, by its English name."""
    say = words.say
    return {
        "pass": (say("pass"), "", say("End your go in this step")),
        "info": (say("info"), say("NUMBER or CARD"), say("Show an option, a hero or a card")),
        "board": (say("board"), "", say("Show both teams again")),
        "history": (say("history"), "", say("Show everything that has happened")),
        "undo": (say("undo"), "", say("Take back the last choice")),
        "save": (say("save"), say("[FILE]"), say("Save the game")),
        "load": (say("load"), say("FILE"), say("Save this game and open another")),
        "resign": (say("resign"), "", say("Give up")),
        "quit": (say("quit"), "", say("Save and leave, as Ctrl-C does")),
        "help": (say("help"), "", say("Show this list")),
    }


def command_in(word: str, words: Words) -> str | None:
    """Name the command that a word is, or starts. English works in every language."""
    if word in ("?", "h"):
        return "help"
    typed = folded(word)
    table = commands(words)
    for names in ({entry[0]: name for name, entry in table.items()}, {n: n for n in table}):
        found = [name for spelling, name in names.items() if folded(spelling).startswith(typed)]
        if len(found) == 1:
            return found[0]
    return None
