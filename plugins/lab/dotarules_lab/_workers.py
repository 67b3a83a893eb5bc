"""Playing many games on all cores or on a cluster, and adding up what they count."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final, TypeAlias

from ._cluster import cluster

#: Counts by key. Whole numbers add up to the same in any order, so on any number of workers.
Tally: TypeAlias = Counter[tuple[str | int, ...]]
Trial: TypeAlias = Callable[[int], Tally]

MAX_GAMES: Final = 10**9
MAX_JOBS: Final = 1_024


def require_count(name: str, value: int, least: int, most: int) -> None:
    if type(value) is not int:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most:,}")


def add_up(
    trial: Trial,
    games: int,
    jobs: int | None,
    scheduler: str | None,
    progress: Callable[[int], object] | None,
) -> Tally:
    """Run ``trial`` on each number below ``games``. ``progress`` hears how many are done."""
    if jobs is not None:
        require_count("jobs", jobs, 1, MAX_JOBS)
        if scheduler is not None:
            raise ValueError("give jobs or scheduler, not both: a cluster uses all its workers")
    total: Tally = Counter()
    with _tallies(trial, games, jobs, scheduler) as tallies:
        for done, tally in enumerate(tallies, 1):
            total.update(tally)
            if progress is not None:
                progress(done)
    return total


@contextmanager
def _tallies(
    trial: Trial, games: int, jobs: int | None, scheduler: str | None
) -> Iterator[Iterator[Tally]]:
    import cloudpickle
    import joblib

    workers = min(jobs or joblib.cpu_count(), games)
    if workers == 1 and scheduler is None:
        yield map(trial, range(games))
        return
    # Packed once here and unpacked once in each worker, which so keeps the bots' caches warm.
    packed = cloudpickle.dumps(trial)
    tasks = (joblib.delayed(_run)(packed, number) for number in range(games))
    if scheduler is None:
        yield joblib.Parallel(workers, return_as="generator_unordered")(tasks)
        return
    with cluster(scheduler), joblib.parallel_config(backend="dask"):
        yield joblib.Parallel(-1, return_as="generator_unordered")(tasks)


def _run(packed: bytes, number: int) -> Tally:
    return _unpack(packed)(number)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Trial:
    import cloudpickle

    trial: Trial = cloudpickle.loads(packed)
    return trial
