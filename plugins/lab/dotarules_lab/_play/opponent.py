"""Asking who plays a loaded game, which a save does not say."""

from __future__ import annotations

from rich.console import Console
from rich.text import Text

import dotarules as dr

from .. import BOTS
from .._words import Words
from . import keyboard
from .match import HOT_SEAT

OPPONENTS = (*BOTS, HOT_SEAT)


def ask_opponent(game: dr.Game, console: Console, words: Words) -> str:
    """Read a name, or raise ``EOFError``. No number will do, since it may be a script's move."""
    if game.outcome:
        return HOT_SEAT
    question = words.say(
        "Who is {player}? Type {human} for a person, or a bot: {bots}.",
        player=words.player(1),
        human=HOT_SEAT,
        bots=", ".join(BOTS),
    )
    while True:
        typed = keyboard.folded(keyboard.ask(console, Text(f"{question}\n> ")))
        # "hum" and "humano" both mean human.
        named = [name for name in OPPONENTS if name.startswith(typed[: len(name)])]
        if len(named) == 1:
            return named[0]
        if keyboard.command_in(typed, words) == "quit":
            raise EOFError
