"""Playing on a Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, Final

_PATIENCE_SECONDS: Final = 4
_DISTRIBUTIONS: Final = ("dotarules", "dotarules-lab")


@contextmanager
def cluster(address: str) -> Iterator[int]:
    """Make a scheduler the one that joblib's Dask backend uses, and give its workers' threads."""
    try:
        import distributed
    except ImportError as error:
        raise ImportError("a scheduler needs Dask: install dotarules-lab[dask]") from error
    if not isinstance(address, str) or not address.strip():
        raise ValueError("scheduler must be an address, such as tcp://127.0.0.1:8786")
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE_SECONDS)
    except Exception as error:
        raise ConnectionError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            raise ConnectionError(f"the Dask scheduler at {address} has no workers") from None
        for name in _DISTRIBUTIONS:
            for worker, found in client.run(version, name, on_error="return").items():
                if found != version(name):
                    raise ConnectionError(f"the Dask worker {worker} needs {name} {version(name)}")
        try:
            yield sum(client.nthreads().values())
        except (CancelledError, dask.KilledWorker, dask.comm.CommClosedError) as error:
            raise ConnectionError(f"lost the Dask cluster at {address}: {error}") from error
