"""Playing on a Dask cluster."""

from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from importlib.metadata import version
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, Final, TypeVar

_T = TypeVar("_T")
_PATIENCE_SECONDS: Final = 3
#: In mid-run: how often to look for workers, and how long one may take to restart.
_LOOK_SECONDS: Final = 1
_GRACE_SECONDS: Final = 10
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
        sizes: dict[Any, int] = {}
        finished: SimpleQueue[Any] = SimpleQueue()

        def submit(count: int) -> None:
            for batch in islice(batches, count):
                future = client.submit(play, batch, pure=False)
                sizes[future] = len(batch)
                future.add_done_callback(finished.put)

        try:
            # Only a few batches are out at a time, so the scheduler's memory stays flat too.
            submit(3 * threads)
            while sizes:
                future, result = _next_result(client, address, finished)
                yield sizes.pop(future), result
                submit(1)
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            raise ConnectionError(f"lost the Dask cluster at {address}: {error}") from error


def _next_result(client: Any, address: str, finished: SimpleQueue[Any]) -> tuple[Any, Any]:
    """Wait for a batch for as long as there is a worker. Dask itself would wait for ever."""
    future = None
    while True:
        try:
            future = future or finished.get(timeout=_LOOK_SECONDS)
            # A result stays on its worker, and is lost with it.
            return future, future.result(timeout=_GRACE_SECONDS)
        except (Empty, TimeoutError):
            if future is not None and future.status == "error":
                raise
        try:
            client.wait_for_workers(1, timeout=_GRACE_SECONDS)
        except TimeoutError:
            raise ConnectionError(f"every worker has left the Dask cluster at {address}") from None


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
