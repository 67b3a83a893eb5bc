"""Playing on a Dask cluster."""

from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from importlib.metadata import version
from itertools import islice
from typing import Any, Final, TypeVar

_T = TypeVar("_T")
_PATIENCE_SECONDS: Final = 3
_LARGEST_BATCH: Final = 50


def on_cluster(
    address: str, play: Callable[[range], _T], games: int
) -> Generator[tuple[int, _T], None, None]:
    """Call ``play`` on batches of game numbers, and give each one's size and result as it ends.

    This does without joblib's Dask backend, which leaves a cluster of one thread idle.
    """
    if not isinstance(address, str) or not address.strip():
        raise ValueError("scheduler must be an address, such as tcp://127.0.0.1:8786")
    try:
        import distributed
    except ImportError as error:
        raise ImportError("a scheduler needs Dask: install dotarules-lab[dask]") from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except Exception as error:
        raise ConnectionError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        _require_workers(client, address)
        threads = max(sum(client.nthreads().values()), 1)
        size = min(games // (8 * threads) + 1, _LARGEST_BATCH)
        batches = (range(first, min(first + size, games)) for first in range(0, games, size))
        # Only a few batches are out at a time, so the scheduler's memory stays flat too.
        sizes = {
            client.submit(play, batch, pure=False): len(batch)
            for batch in islice(batches, 3 * threads)
        }
        finished = dask.as_completed(list(sizes), loop=client.loop)
        try:
            for future in finished:
                yield sizes.pop(future), future.result()
                for batch in islice(batches, 1):
                    following = client.submit(play, batch, pure=False)
                    sizes[following] = len(batch)
                    finished.add(following)
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            raise ConnectionError(f"lost the Dask cluster at {address}: {error}") from error


def _require_workers(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
    except TimeoutError:
        raise ConnectionError(f"the Dask scheduler at {address} has no workers") from None
    # Another release might play other games from the same seed.
    for name in ("dotarules", "dotarules-lab"):
        for worker, found in client.run(version, name, on_error="return").items():
            if found != version(name):
                raise ConnectionError(f"the Dask worker at {worker} needs {name} {version(name)}")
