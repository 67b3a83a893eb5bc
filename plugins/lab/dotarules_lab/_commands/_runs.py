"""What the commands that play many games share: their options, progress bar and failures."""

import logging
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from dotarules_bots import BOTS

import dotarules as dr

from .._house_rules import read_rules
from .._setup import Setup, checksum_of
from .._terminal import one_line, plain_console
from .._words import Words
from .._workers import MAX_GAMES, MAX_JOBS
from . import BadInput, Exclude, Packs, Patches, Rules, open_catalog, split


def count_option(least: int, most: int, help: str) -> Any:
    return typer.Option(min=least, max=most, metavar="N", help=help)


Games = Annotated[int, count_option(1, MAX_GAMES, "How many games to play.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same figures.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1, max=MAX_JOBS, metavar="J", help="Processes to use. By default, one for each core."
    ),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
BotName = Annotated[
    str, typer.Option("--bot", metavar="BOT", help=f"Plays both sides: {', '.join(BOTS)}.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


def set_up(packs: Packs, exclude: Exclude, patch: Patches, rule: Rules) -> tuple[dr.Catalog, Setup]:
    house_rules, catalog = read_rules(rule), open_catalog(packs, exclude, patch)
    left_out, patches = tuple(split(exclude)), tuple(split(patch))
    return catalog, Setup(catalog.packs, left_out, patches, checksum_of(catalog), house_rules)


def print_setup(setup: Setup, seed: int, words: Words) -> None:
    for sentence in (words.say("Seed: {seed}.", seed=seed), *setup.sentences(words)):
        print(one_line(sentence))


def require_bot(name: str) -> None:
    if name not in BOTS:
        raise BadInput(
            "there is no bot {bot}: the bots are {bots}", bot=repr(name), bots=", ".join(BOTS)
        )


@contextmanager
def running(games: int, label: str = "games") -> Iterator[Callable[[int], None]]:
    """Show progress if stderr is a terminal, and turn what stops a run into a message."""
    from rich import progress

    console = plain_console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(label),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", total=games)
    # Dask logs tracebacks for the failures that are put into one line here.
    logged = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        with _tidy_when_terminated(), bar:
            yield lambda done: bar.update(task, completed=done)
    except (ValueError, ImportError) as error:
        raise BadInput(str(error)) from error
    except BrokenExecutor as error:
        raise BadInput(f"a worker process failed; try --jobs 1. {error}") from error
    finally:
        logging.disable(logged)


@contextmanager
def _tidy_when_terminated() -> Iterator[None]:
    """Unwind as after Ctrl-C, so that the workers stop and the terminal gets its cursor back."""

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    # Windows has no SIGHUP. A signal that is ignored, as under nohup, stays so.
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in known if signal.getsignal(number) is signal.SIG_DFL]
    if threading.current_thread() is not threading.main_thread():
        fatal = []
    for number in fatal:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
