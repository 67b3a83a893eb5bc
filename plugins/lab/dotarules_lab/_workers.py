"""Playing many games on all cores or on a cluster, and adding up what they count."""

import os
import pickle
import signal
import threading
import time
import warnings
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from itertools import islice
from typing import Final, TypeAlias

from dotarules_bots._bot import require_count as require_count

from ._cluster import on_cluster

#: Counts by key. Whole numbers add up to the same in any order, so on any number of workers.
Tally: TypeAlias = Counter[tuple[str | int, ...]]
Trial: TypeAlias = Callable[[int], Tally]

MAX_GAMES: Final = 10**9
MAX_JOBS: Final = 1_024
_GAMES_A_LIST: Final = 50


class Workers:
    """Where a run's games are played. ``progress`` hears how many of them all are done."""

    def __init__(
        self, jobs: int | None, scheduler: str | None, progress: Callable[[int], object] | None
    ) -> None:
        if jobs is not None:
            require_count("jobs", jobs, 1, MAX_JOBS)
            if scheduler is not None:
                raise ValueError("give jobs or scheduler, not both: a cluster uses all its workers")
        self._place, self._progress, self._done = (jobs, scheduler), progress, 0

    def add_up(self, trial: Trial, games: int) -> Tally:
        """Run ``trial`` on each number below ``games``."""
        total: Tally = Counter()
        with closing(_batches(trial, games, *self._place)) as batches:
            for size, tally in batches:
                total.update(tally)
                self._done += size
                if self._progress is not None:
                    self._progress(self._done)
        return total


def _batches(
    trial: Trial, games: int, jobs: int | None, scheduler: str | None
) -> Generator[tuple[int, Tally], None, None]:
    if scheduler is not None:
        yield from on_cluster(scheduler, _portable(trial), games)
        return
    import joblib

    workers = min(jobs or joblib.cpu_count(), games)
    if workers == 1:
        yield from ((1, trial(number)) for number in range(games))
        return
    # One game a task: joblib groups tasks by how long they turn out to take.
    play = joblib.delayed(_portable(trial))
    tasks = (play([number]) for number in range(games))
    backend, _ = joblib.parallel.get_active_backend()
    run = _streamed if backend.supports_return_generator else _in_lists
    with closing(run(tasks, workers)) as tallies:
        yield from ((1, tally) for tally in tallies)


def _streamed(tasks: Iterator[object], workers: int) -> Generator[Tally, None, None]:
    import joblib

    pool = joblib.Parallel(workers, return_as="generator_unordered", initializer=_follow_parent)
    with _deaf_to_ctrl_c():
        tallies = pool(tasks)
    try:
        for tally in tallies:  # noqa: UP028 - "yield from" would close it outside the filter.
            yield tally
    finally:
        # After Ctrl-C, joblib would warn that some results were never read.
        with warnings.catch_warnings(action="ignore"):
            tallies.close()


def _in_lists(tasks: Iterator[object], workers: int) -> Generator[Tally, None, None]:
    """Serve a back end that gives only whole lists, with short ones so that memory stays flat."""
    import joblib

    with ExitStack() as stack:
        with _deaf_to_ctrl_c():
            pool = stack.enter_context(joblib.Parallel(workers, initializer=_follow_parent))
        while some := list(islice(tasks, workers * _GAMES_A_LIST)):
            yield from pool(some)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started in here ignore Ctrl-C and print no traceback. Their parent stops them."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is None or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _follow_parent() -> None:
    """Make a new worker end when its parent does. A parent that is killed cannot stop it."""
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent is not None
    # A forked worker inherits its parent's handler.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def watch() -> None:
        if parent.sentinel is not None:
            parent.join()
        else:  # joblib's own workers get no sentinel on Unix, where an orphan's parent changes.
            while os.getppid() == parent.pid:
                time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _portable(trial: Trial) -> Callable[[Iterable[int]], Tally]:
    """Pack a trial once. Each worker unpacks it once, and so keeps the bots' caches warm."""
    import cloudpickle  # type: ignore[import-untyped]

    return partial(_play, cloudpickle.dumps(trial))


def _play(packed: bytes, numbers: Iterable[int]) -> Tally:
    trial = _unpack(packed)
    total: Tally = Counter()
    for number in numbers:
        total.update(trial(number))
    return total


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Trial:
    trial: Trial = pickle.loads(packed)
    return trial
