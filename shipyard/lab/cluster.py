"""Workers on a Dask cluster. The scheduler plays a batch again if its worker is lost."""

import hashlib
import logging
import pickle
import warnings
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from shipyard.files.errors import RequestError, ShipyardError
from shipyard.lab.batch import Batch, Played, play_batch

CONNECT_SECONDS = 4.0
NO_WORKERS_SECONDS = 15.0
_HEADCOUNT_SECONDS = 1.0
_START_A_SCHEDULER = "Run `dask scheduler`, and give the tcp:// address that it prints."
_SAME_INSTALL = "Install this same Shipyard on the scheduler and on every worker, and restart them."


class Cluster:
    batch_seconds = 0.3

    def __init__(self, address: str) -> None:
        self._address = address
        self._client = _connect(address)
        self._threads = 0
        self._counted_at = -_HEADCOUNT_SECONDS
        self._manned_at = monotonic()
        # Dask drops a task when the last reference to its future goes.
        self._tasks: set[Any] = set()

    def width(self) -> int:
        """Asked again every second, because workers come and go."""
        now = monotonic()
        if now - self._counted_at >= _HEADCOUNT_SECONDS:
            self._threads, self._counted_at = self._count_threads(), now
            if self._threads:
                self._manned_at = now
        if self._counted_at - self._manned_at > NO_WORKERS_SECONDS:
            raise ShipyardError(
                f"The cluster at {self._address} has no workers.",
                f"Start some with: dask worker {self._address} --nworkers auto --nthreads 1",
            )
        return max(self._threads, 1)

    def submit(self, batch: Batch) -> Future[Played]:
        try:
            task = self._client.submit(play_packed, fingerprint(), pickle.dumps(batch), pure=False)
        except Exception as error:
            raise self._failure(error) from error
        self._tasks.add(task)
        future: Future[Played] = Future()
        task.add_done_callback(lambda done: self._deliver(done, future))
        return future

    def close(self) -> None:
        self._client.close(timeout=CONNECT_SECONDS)

    def _count_threads(self) -> int:
        try:
            threads = self._client.sync(
                self._client.scheduler.ncores, callback_timeout=CONNECT_SECONDS
            )
        except Exception as error:
            raise self._failure(error) from error
        return int(sum(threads.values()))

    def _deliver(self, task: Any, future: Future[Played]) -> None:
        try:
            future.set_result(pickle.loads(task.result()))
        except ShipyardError as error:
            future.set_exception(error)
        except Exception as error:
            future.set_exception(self._failure(error))
        self._tasks.discard(task)

    def _failure(self, error: Exception) -> ShipyardError:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        return ShipyardError(
            f"The cluster at {self._address} could not play the games: {cause}",
            f"Check that the scheduler is still running. {_SAME_INSTALL}",
        )


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise RequestError(
            "Running on a cluster needs Dask, which is not installed.",
            'Install Shipyard with its "cluster" extra, or run: pip install "dask[distributed]"',
        ) from None
    # Dask logs tracebacks for troubles that it goes on to raise or to recover from.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    client: Any = distributed.Client
    if not address.strip():
        raise RequestError("The cluster's address is empty.", _START_A_SCHEDULER)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise RequestError(
            f'No Dask scheduler answers at "{address}".',
            _START_A_SCHEDULER,
        ) from error


@cache
def fingerprint() -> str:
    """A digest of the code that decides and counts games. A version number could lag behind it."""
    package = Path(__file__).parent.parent
    sources = [
        path for part in ("battle", "games", "lab") for path in (package / part).rglob("*.py")
    ]
    digest = hashlib.sha256()
    for path in sorted(sources, key=lambda path: path.parts):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def play_packed(wanted: str, batch: bytes) -> bytes:
    """The task that a worker runs. Each one checks the version, as a worker may join late."""
    if wanted != fingerprint():
        raise ShipyardError(
            "A worker of the cluster has another version of Shipyard, so its games would differ.",
            _SAME_INSTALL,
        )
    return pickle.dumps(play_batch(pickle.loads(batch)))
