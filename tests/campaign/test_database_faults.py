"""The service against a database that is read-only, full, frozen, locked or at another revision."""

import asyncio
import os
import signal
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import asyncpg
import pytest
from sqlalchemy import event

from tenplus_campaign.core.store.health import REVISION
from tests.campaign.harness import Table, refused, replica
from tests.support import wait_until
from tests.support.databases import query

OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
CLIENTS = f"{OTHERS} AND backend_type = 'client backend'"


def roll(table):
    return table.gm.post(f"{table.path}/rolls", notation="d6")


def health(api):
    reply = api.http.get(api.http.base_url.copy_with(path="/healthz"))
    return "ready" if reply.status_code == 200 else reply.json()["detail"]


def reconnect_with(postgres, url, setting):
    query(postgres.url(), f"ALTER DATABASE {urlsplit(url).path[1:]} {setting}")
    query(url, f"SELECT pg_terminate_backend(pid, 5000) {CLIENTS}")


def test_writes_work_as_soon_as_the_database_is_writable_again(postgres, own_url, rules_app):
    with replica(own_url, rules_app) as api:
        table = Table(api)
        reconnect_with(postgres, own_url, "SET default_transaction_read_only = on")
        assert "read-only" in health(api)
        with refused("UNAVAILABLE", "read-only"):
            roll(table)
        assert table.read()["version"] == 1  # This leaves a read-only connection in the pool.
        query(postgres.url(), f"ALTER DATABASE {urlsplit(own_url).path[1:]} RESET ALL")
        assert roll(table)["version"] == 2
        assert health(api) == "ready"


def test_a_database_that_turns_connections_away_is_unavailable(postgres, own_url, rules_app):
    name = urlsplit(own_url).path[1:]
    with replica(own_url, rules_app) as api:
        table = Table(api)
        query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        query(postgres.url(), "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1", name)
        with refused("UNAVAILABLE", "not answering"):
            roll(table)
        query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert roll(table)["version"] == 2


def test_health_needs_room_on_the_disk_and_our_revision(postgres, own_url, rules_app):
    with replica(own_url, rules_app) as api:
        assert query(own_url, "SELECT version_num FROM alembic_version")[0][0] == REVISION
        for revision, advice in (("0001", "tenplus migrate"), ("9999", "Upgrade Tenplus"), (REVISION, "ready")):
            query(own_url, "UPDATE alembic_version SET version_num = $1", revision)
            assert advice in health(api)
        reconnect_with(postgres, own_url, "SET temp_file_limit = 0")
        assert health(api) != "ready"


@contextmanager
def frozen(url):
    backends = [row["pid"] for row in query(url, f"SELECT pid {CLIENTS}")]
    try:
        for pid in backends:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in backends:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


def test_a_frozen_database_is_given_up_on(own_url, rules_app):
    with replica(own_url, rules_app, database_timeout_seconds=2, database_connections=1) as api:
        table = Table(api)
        with frozen(own_url):
            assert "not answering" in health(api)
        wait_until(lambda: health(api) == "ready", "the service is ready again")
        with frozen(own_url), refused("UNAVAILABLE", "not answering"):
            roll(table)
        assert roll(table)["version"] == 2


@pytest.mark.anyio
async def test_writes_behind_a_lock_give_up_together_and_store_nothing(own_url, rules_app):
    with replica(own_url, rules_app, database_timeout_seconds=1) as api:
        table, locker = Table(api), await asyncpg.connect(own_url)
        await locker.execute("BEGIN; SELECT FROM campaigns FOR UPDATE")
        writes = [
            asyncio.create_task(asyncio.to_thread(table.gm.raw, "POST", f"{table.path}/rolls", json={"notation": "d6"}))
            for _ in range(4)
        ]
        await asyncio.wait(writes, return_when=asyncio.FIRST_COMPLETED)
        await locker.close()
        assert [reply.status_code for reply in await asyncio.gather(*writes)] == [503] * 4
        assert table.read()["version"] == 1


def test_a_quiet_stream_is_seldom_polled_for(own_url, rules_app):
    with replica(own_url, rules_app, poll_seconds=0.02) as api:
        table, polls = Table(api), []
        engine = api.app.state.resources.database._engine.sync_engine
        event.listen(engine, "before_cursor_execute", lambda _c, _k, sql, *_: polls.append("FROM tokens" in sql))
        with table.gm.stream(f"{table.path}/events/stream"):
            wait_until(lambda: query(own_url, f"SELECT 1 {OTHERS} AND query LIKE 'LISTEN%'"), "the replica listens")
            polls.clear()
            time.sleep(1)
        assert sum(polls) <= 8
