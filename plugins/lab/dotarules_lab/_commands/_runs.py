"""What ``simulate`` and ``balance`` share: their options, progress bar and failures."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Annotated

import typer

from .._terminal import plain_console
from .._workers import MAX_GAMES, MAX_JOBS
from . import BadInput

Games = Annotated[
    int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="How many games to play.")
]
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


@contextmanager
def running(games: int) -> Iterator[Callable[[int], None]]:
    """Show progress if stderr is a terminal, and turn what stops a run into a message."""
    from rich import progress

    console = plain_console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games"),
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
        with bar:
            yield lambda done: bar.update(task, completed=done)
    except (ValueError, ImportError) as error:
        raise BadInput(str(error)) from error
    except BrokenExecutor as error:
        raise BadInput(f"a worker process failed; try --jobs 1. {error}") from error
    finally:
        logging.disable(logged)
