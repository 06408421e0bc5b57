import multiprocessing
import os
import signal
import socket

import pytest
from distributed import LocalCluster

from engine.errors import UserError
from engine.work import cluster, workers
from engine.work.cache import Cache
from engine.work.chunks import Chunk
from engine.work.jobs import Scoring, run_jobs
from engine.work.workers import Order, Workers
from tests.builders import passage

JOB = Scoring("en", "linear")
ORDERS = [
    Order(Chunk((passage(f"Plan {n} is {'an awful ' * (n % 7)}plan.", "It rained."),)), [JOB])
    for n in range(60)
]


def scores(deliveries):
    return [delivery.results[JOB].opinion.tolist() for delivery in deliveries]


@pytest.fixture
def expected():
    return [JOB.run(order.chunk.texts).opinion.tolist() for order in ORDERS]


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "WORTH_A_POOL_SECONDS", 0)


def new_children(before):
    return set(multiprocessing.active_children()) - before


def test_small_input_starts_no_worker(expected):
    before = set(multiprocessing.active_children())
    with Workers(2) as team:
        assert scores(team.deliver(ORDERS)) == expected
        assert not new_children(before)


def test_a_killed_worker_costs_no_sentence_and_none_outlives_the_run(eager, expected):
    before = set(multiprocessing.active_children())
    with Workers(2) as team:
        deliveries = team.deliver(ORDERS)
        first = next(deliveries)
        new_children(before).pop().kill()
        assert scores([first, *deliveries]) == expected
    assert not new_children(before)


def test_workers_that_keep_dying_give_an_error(eager, monkeypatch):
    monkeypatch.setattr(workers, "MOST_RESTARTS", 0)
    before = set(multiprocessing.active_children())

    def orders():
        yield ORDERS[0]
        new_children(before).pop().kill()
        yield from ORDERS

    with Workers(2) as team, pytest.raises(UserError, match="workers keep dying"):
        list(team.deliver(orders()))


def test_an_interrupted_run_resumes_where_it_stopped(tmp_path, monkeypatch, expected):
    deliveries = Workers(1, cache=Cache(tmp_path)).deliver(ORDERS)
    for _ in range(25):
        next(deliveries)
    computed, run = [], Scoring.run
    monkeypatch.setattr(
        Scoring, "run", lambda job, texts: computed.append(texts) or run(job, texts)
    )
    assert scores(Workers(1, cache=Cache(tmp_path)).deliver(ORDERS)) == expected
    assert computed == [order.chunk.texts for order in ORDERS[25:]]


def test_a_pause_delivers_what_was_ordered_before_reading_on():
    def orders():
        yield from (ORDERS[0], None)
        raise AssertionError("read past the pause")

    assert next(Workers(1).deliver(orders())).chunk is ORDERS[0].chunk


def test_a_worker_with_other_models_refuses():
    with pytest.raises(UserError, match="another version"):
        run_jobs({JOB: "something else"}, ["Text."])


def test_a_cluster_that_loses_a_worker_gives_the_local_result(expected):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with (
        LocalCluster(n_workers=2, **options) as dask,
        Workers(cluster=dask.scheduler_address) as team,
    ):
        deliveries = team.deliver(ORDERS)
        first = next(deliveries)
        os.kill(dask.workers[0].pid, signal.SIGKILL)
        assert scores([first, *deliveries]) == expected


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(UserError, match=f"{address}: no Dask scheduler"):
            list(Workers(cluster=address).deliver(ORDERS))


def test_a_cluster_with_no_worker_or_a_malformed_address_gives_an_error(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=0, **options) as dask,
        Workers(cluster=dask.scheduler_address) as team,
        pytest.raises(UserError, match="no worker"),
    ):
        list(team.deliver(ORDERS))
    with pytest.raises(UserError, match="unknown address scheme"):
        list(Workers(cluster="nonsense://").deliver(ORDERS))
