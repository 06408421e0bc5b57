"""Getting each chunk's results in order: from the cache, this process, a pool or a cluster."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass
from threading import RLock
from typing import NamedTuple, Self

from engine.errors import UserError
from engine.work.cache import Cache
from engine.work.chunks import Chunk
from engine.work.jobs import Job, Result, fingerprint, run_jobs, seconds_per_sentence

WORTH_A_POOL_SECONDS = 3.0
CHUNKS_AHEAD = 12
CHUNKS_AHEAD_PER_WORKER = 4
MOST_RESTARTS = 2


class Order(NamedTuple):
    chunk: Chunk
    jobs: Sequence[Job]


class Delivery(NamedTuple):
    chunk: Chunk
    results: dict[Job, Result]


class StoppedError(Exception):
    """The workers were closed while a caller still waited for them."""


@dataclass
class _Ticket:
    delivery: Delivery
    missing: dict[Job, str]
    future: Future[list[Result]] | None = None


class Workers:
    def __init__(
        self,
        processes: int | None = None,
        cluster: str | None = None,
        cache: Cache | None = None,
        interactive: bool = False,
    ) -> None:
        """By default, a process for each usable core.

        One process means the caller's own, unless it is `interactive` and must stay free.
        """
        self._processes, self._cluster, self._cache = processes, cluster, cache
        self._may_delegate = processes != 1 or interactive
        self._executor: Executor | None = None
        self._ahead = CHUNKS_AHEAD
        self._seconds_ordered = 0.0
        self._restarts = 0
        self._closed = False
        self._lock = RLock()

    def deliver(self, orders: Iterable[Order | None]) -> Iterator[Delivery]:
        """A None is a pause in the input: all that is ordered is delivered before reading on."""
        tickets: deque[_Ticket] = deque()
        for order in orders:
            if order is not None:
                tickets.append(self._accept(order))
                self._dispatch(tickets)
            while tickets and (order is None or self._is_due(tickets)):
                yield self._collect(tickets)
        while tickets:
            yield self._collect(tickets)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop_executor()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _accept(self, order: Order) -> _Ticket:
        ticket = _Ticket(Delivery(order.chunk, {}), {})
        for job in order.jobs:
            if self._cache and (result := self._cache.get(job, order.chunk.texts)):
                ticket.delivery.results[job] = result
            else:
                ticket.missing[job] = fingerprint(job)
                self._seconds_ordered += seconds_per_sentence(job) * len(order.chunk.texts)
        return ticket

    def _is_due(self, tickets: deque[_Ticket]) -> bool:
        first = tickets[0]
        ready = not first.missing or (first.future is not None and first.future.done())
        return ready or len(tickets) > self._ahead

    def _dispatch(self, tickets: deque[_Ticket]) -> None:
        worthwhile = self._may_delegate and self._seconds_ordered > WORTH_A_POOL_SECONDS
        with self._lock:
            if self._closed:
                raise StoppedError
            for ticket in tickets if self._cluster or worthwhile else ():
                if ticket.missing and ticket.future is None:
                    ticket.future = self._submit(ticket)

    def _submit(self, ticket: _Ticket) -> Future[list[Result]]:
        self._executor = self._executor or self._start_executor()
        try:
            return self._executor.submit(run_jobs, ticket.missing, ticket.delivery.chunk.texts)
        except (BrokenExecutor, OSError):  # The second, if a pool breaks while it starts.
            failed: Future[list[Result]] = Future()
            failed.set_exception(BrokenExecutor())
            return failed

    def _collect(self, tickets: deque[_Ticket]) -> Delivery:
        ticket = tickets[0]
        texts = ticket.delivery.chunk.texts
        while True:
            if self._closed:
                raise StoppedError
            try:
                results = (
                    ticket.future.result() if ticket.future else run_jobs(ticket.missing, texts)
                )
                break
            except BrokenExecutor:
                self._restart(tickets)
        for job, result in zip(ticket.missing, results, strict=True):
            ticket.delivery.results[job] = result
            if self._cache:
                self._cache.put(job, texts, result)
        return tickets.popleft().delivery

    def _restart(self, tickets: deque[_Ticket]) -> None:
        with self._lock:
            self._stop_executor()
            self._restarts += 1
            if self._restarts > MOST_RESTARTS and not self._closed:
                raise UserError("workers keep dying, perhaps for lack of memory; try fewer --jobs")
            for ticket in tickets:
                ticket.future = None
            self._dispatch(tickets)

    def _start_executor(self) -> Executor:
        from engine.work.cluster import Cluster
        from engine.work.pool import LocalPool, usable_cores

        executor: Executor
        if self._cluster:
            executor = cluster = Cluster(self._cluster)
            size = cluster.threads
        else:
            size = self._processes or usable_cores()
            executor = LocalPool(size)
        self._ahead = max(CHUNKS_AHEAD, CHUNKS_AHEAD_PER_WORKER * size)
        return executor

    def _stop_executor(self) -> None:
        if self._executor:
            self._executor.shutdown()
            self._executor = None
