"""Workers on a Dask cluster, behind the same executor interface as local ones."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from contextlib import suppress
from threading import Event, Thread
from typing import Any, ParamSpec, TypeVar

from engine.errors import UserError, missing_extra

P = ParamSpec("P")
T = TypeVar("T")

CONNECT_SECONDS = 10
CLOSE_SECONDS = 2
PATIENCE_SECONDS = 30
"""How long to wait for a cluster that has no worker, or whose scheduler has gone."""


class Cluster(Executor):
    """Dask itself moves a dead worker's chunks to the others."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
            from distributed.comm.addressing import resolve_address
        except ImportError:
            raise missing_extra("cluster", "--cluster") from None
        logging.disable()  # Dask's many loggers each print a traceback for a lost peer.
        try:
            resolve_address(address)  # A client made with a malformed one cannot be closed.
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"{address}: no Dask scheduler answers there ({error})") from error
        self._address = address
        self._remote = self._client.get_executor(pure=False)
        self._pending: set[Future[Any]] = set()
        self._closed = Event()
        self.threads = sum(self._client.nthreads().values())
        Thread(target=self._watch, daemon=True).start()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        self._pending.add(future)

        def deliver(remote: Future[T]) -> None:
            try:
                self._settle(future, future.set_result, remote.result())
            except UserError as error:
                self._settle(future, future.set_exception, error)
            except CancelledError:
                self._settle(future, future.set_exception, self._failure("the scheduler has gone"))
            except Exception as error:  # Whatever a remote machine raised must reach the caller.
                self._settle(future, future.set_exception, self._failure(repr(error)))

        try:
            self._remote.submit(fn, *args, **kwargs).add_done_callback(deliver)
        except Exception as error:
            raise self._failure(repr(error)) from error
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()
        self._fail_pending("the run was stopped")
        with suppress(TimeoutError):
            self._client.close(timeout=CLOSE_SECONDS)

    def _watch(self) -> None:
        last_seen = time.monotonic()
        while not self._closed.wait(1):
            with suppress(Exception):
                if self._client.nthreads():
                    last_seen = time.monotonic()
            if time.monotonic() - last_seen > PATIENCE_SECONDS:
                self._fail_pending(f"no worker for {PATIENCE_SECONDS} seconds")

    def _fail_pending(self, cause: str) -> None:
        for future in list(self._pending):
            self._settle(future, future.set_exception, self._failure(cause))

    def _settle(self, future: Future[Any], set_outcome: Callable[[Any], None], value: Any) -> None:
        with suppress(KeyError):
            self._pending.remove(future)
            set_outcome(value)

    def _failure(self, cause: str) -> UserError:
        return UserError(f"{self._address}: the cluster failed ({cause}); run again to resume")
