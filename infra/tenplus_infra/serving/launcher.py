"""The life of `tenplus serve`, from taking its port to stopping its Postgres."""

import asyncio
import logging
import resource
import socket
from contextlib import ExitStack, suppress
from functools import partial

import uvloop

from tenplus_campaign.database_url import DatabaseUrl
from tenplus_infra.database import Database, migrate_database, open_database
from tenplus_infra.postgres import LocalPostgres
from tenplus_infra.serving.assembly import remote_urls
from tenplus_infra.serving.greeting import greeting
from tenplus_infra.serving.listening import bind, url_of
from tenplus_infra.serving.plan import Plan, Service
from tenplus_infra.serving.server import serve
from tenplus_infra.serving.signals import StopSignals
from tenplus_infra.serving.workers import serve_with_workers
from tenplus_schemas.errors import TenplusError

_log = logging.getLogger("tenplus.serve")
_MAX_OPEN_FILES = 65_536


def launch(plan: Plan) -> None:
    remote_urls(plan)  # Refuses a missing address before anything is started.
    _allow_many_connections()
    stop = StopSignals()
    with ExitStack() as held:
        listener = held.enter_context(bind(plan))
        database = None
        if plan.runs(Service.CAMPAIGN):
            database = held.enter_context(open_database(plan.database_url, plan.data_dir, workers=plan.workers))
        uvloop.run(_run(plan, listener, database, stop))


async def _run(plan: Plan, listener: socket.socket, database: Database | None, stop: StopSignals) -> None:
    if database and plan.migrate:
        await migrate_database(database.url)
    if database and DatabaseUrl.parse(database.url).binds_channel:
        _log.warning("The driver has no channel binding, so the database's certificate is verified in its place")
    greet = partial(print, greeting(plan, url_of(listener), database), flush=True)
    watching = asyncio.create_task(_keep_running(database.private)) if database and database.private else None
    try:
        run = serve if plan.workers == 1 else serve_with_workers
        await run(plan, listener, database.url if database else None, lambda: stop.asked, greet)
    finally:
        if watching:
            watching.cancel()


async def _keep_running(postgres: LocalPostgres) -> None:
    while True:
        await asyncio.sleep(1)
        if not postgres.running:
            _log.warning("Postgres has stopped; starting it again")
            try:
                await asyncio.to_thread(postgres.start)
            except (TenplusError, OSError) as error:
                _log.error("%s", error)
                await asyncio.sleep(10)


def _allow_many_connections() -> None:
    """Raises the open-file limit. Each subscriber is an open file, and the usual soft limit is 1,024 or less."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MAX_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MAX_OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
