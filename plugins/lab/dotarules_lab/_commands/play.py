"""``dotarules play``."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer

import dotarules as dr

from .. import BOTS
from .._house_rules import read_rules
from .._play.match import HOT_SEAT, Match
from .._play.opponent import OPPONENTS, ask_opponent
from .._play.saves import read_game
from .._play.screen import Screen
from .._terminal import plain_console, printable
from .._words import Language, Words
from . import BadInput, Exclude, Lang, Packs, Patches, Rules, open_catalog, require_teams


def play(
    against: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help=f"{', '.join(BOTS)}, or {HOT_SEAT} for two people at one keyboard. "
            "By default greedy, but a loaded game asks.",
        ),
    ] = None,
    lang: Lang = Language.EN,
    load: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Decides the dice and draws of a new game.")
    ] = None,
    packs: Packs = None,
    exclude: Exclude = None,
    patch: Patches = None,
    rule: Rules = None,
) -> None:
    """Play in the terminal, against a bot or another person."""
    if against not in (None, *OPPONENTS):
        raise BadInput(
            "{rule} must be one of {choices}, not {text}",
            rule="--against",
            choices=", ".join(OPPONENTS),
            text=repr(against),
        )
    if load is not None and seed is not None:
        raise BadInput("--seed cannot go with --load: a saved game has its own seed")
    if load is not None and (patch or rule):
        raise BadInput("--patch and --rule cannot go with --load: a saved game has its own")
    read = partial(read_game, packs=packs, exclude=exclude)
    console, words = plain_console(), Words(lang)
    if load is None:
        house_rules, catalog = read_rules(rule), open_catalog(packs, exclude, patch)
        require_teams(catalog, words)
        match = Match(_new_game(catalog, house_rules, seed), against or "greedy")
    else:
        game, file = read(load)
        try:
            match = Match(game, against or ask_opponent(game, console, words), file)
        except EOFError:
            raise BadInput("a saved game does not say who plays it: add --against") from None
    screen = Screen(match, words, console, read)
    try:
        with _on_signals(_interrupt), contextlib.suppress(EOFError):
            screen.play()
    finally:
        # Whatever ended the game, a second Ctrl-C must not stop it being saved.
        with _on_signals(signal.SIG_IGN):
            if farewell := screen.rescue():
                # The standard output may be the pipe that has just closed.
                print(f"\n{printable(farewell)}", file=sys.stderr)


def _new_game(catalog: dr.Catalog, house_rules: dr.HouseRules, seed: int | None) -> dr.Game:
    try:
        return dr.Game(catalog, seed=seed, house_rules=house_rules)
    except ValueError as error:
        raise BadInput(str(error)) from error


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt


@contextlib.contextmanager
def _on_signals(handler: Callable[[int, FrameType | None], None] | int) -> Iterator[None]:
    """Handle Ctrl-C, a closed terminal and a polite kill alike."""
    names = ("SIGINT", "SIGHUP", "SIGTERM")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    with contextlib.ExitStack() as restore:
        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            restore.callback(signal.signal, number, signal.signal(number, handler))
        yield
