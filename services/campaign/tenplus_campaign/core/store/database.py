"""Connections to Postgres, with its failures turned into coded errors."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import asyncpg
import orjson
from sqlalchemy import Executable, Select, event
from sqlalchemy.exc import DBAPIError, DisconnectionError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from tenplus_campaign.database_url import DatabaseUrl
from tenplus_schemas.errors import Code, TenplusError

Row = Mapping[str, Any]
Values = Mapping[str, Any]

CONNECTION_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_log = logging.getLogger("tenplus.campaign")
_SCHEME = "postgresql+asyncpg://"
_DIALECT = create_async_engine(_SCHEME).dialect
_UNWRAPPED_FAILURE: type[Exception] = _DIALECT.loaded_dbapi.Error
"""What `raw_connection` raises when Postgres turns a connection away. Only `connect` makes that a `DBAPIError`."""
_BULK_STATEMENT_SECONDS = 60
_CANCEL_SECONDS = 0.5
_UNIQUE_VIOLATION, _READ_ONLY, _DISK_FULL = "23505", "25006", "53100"
_BAD_DATA, _PROGRAMMING_ERRORS = "22", ("23", "42")


class Duplicate(Exception):
    """Raised when another transaction stored a row with the same key first."""


class ConnectionLost(TenplusError):
    """Raised when a connection proved unusable. The pool has been emptied, so another attempt gets a new one."""


class _ReadOnly(ConnectionLost):
    pass


class _Disconnected(OSError):
    """Raised when a prepared statement fails and its connection is closed."""


class TimedOut(TenplusError):
    """Raised when the database did not answer in time."""


def create_engine(url: str, *, pooled: bool, **options: Any) -> AsyncEngine:
    arguments = DatabaseUrl.parse(url).for_asyncpg | options.pop("connect_args", {})
    if pooled:
        arguments |= {
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
            "prepared_statement_name_func": str,
        }
    return create_async_engine(
        _SCHEME,
        connect_args=arguments,
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
        **options,
    )


class Prepared:
    """A statement that nearly every request runs. It is compiled once, and then goes straight to the driver.

    No SQLAlchemy type converts its parameters or its results, so JSON goes in as text.
    """

    def __init__(self, statement: Select[Any]) -> None:
        self.statement = statement
        compiled = statement.compile(dialect=_DIALECT)
        self.sql, self._names, self._constants = compiled.string, compiled.positiontup or [], compiled.params

    def arguments(self, values: Values) -> Iterator[Any]:
        return map({**self._constants, **values}.__getitem__, self._names)


class Database:
    def __init__(self, url: str, *, connections: int, pooled: bool, timeout: float = 5) -> None:
        self._pooled, self._timeout = pooled, timeout
        self._engine = create_engine(
            url,
            pooled=pooled,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=timeout,
            # A lone statement is atomic by itself. Only a pooler needs BEGIN, to keep its parts on one server.
            isolation_level="READ COMMITTED" if pooled else "AUTOCOMMIT",
            connect_args={"command_timeout": _BULK_STATEMENT_SECONDS},
        )
        self._generation = 0
        """Raising it has the pool replace every connection that it has now."""
        event.listen(self._engine.sync_engine, "checkout", self._replace_if_outdated)

    async def read(self, statement: Executable | Prepared, values: Values | None = None) -> Sequence[Row]:
        """Runs a statement that is safe to repeat, and retries once if the connection had died while idle."""
        try:
            return await self.run(statement, values)
        except ConnectionLost:
            return await self.run(statement, values)

    async def run(self, statement: Executable | Prepared, values: Values | None = None) -> Sequence[Row]:
        """Runs and commits one statement."""
        try:
            return await self._run(statement, values)
        except _ReadOnly:
            return await self._run(statement, values)

    async def _run(self, statement: Executable | Prepared, values: Values | None) -> Sequence[Row]:
        with self._coded_failures():
            if isinstance(statement, Prepared):
                if not self._pooled:  # A pooler keeps nothing prepared.
                    return await self._run_on_driver(statement, values or {})
                statement = statement.statement
            async with self._engine.connect() as connection, _deadline(connection, self._timeout):
                result = await connection.execute(statement, values)
                rows: Sequence[Any] = result.mappings().all() if result.returns_rows else []
                if self._pooled:
                    await connection.commit()
                return rows

    async def _run_on_driver(self, prepared: Prepared, values: Values) -> Sequence[Row]:
        connection = await self._engine.raw_connection()
        driver: asyncpg.Connection = connection.driver_connection
        try:
            rows: Sequence[Row] = await driver.fetch(prepared.sql, *prepared.arguments(values), timeout=self._timeout)
            return rows
        except (TimeoutError, asyncio.CancelledError):
            try:
                # Closing waits until the statement is cancelled, which a frozen server never confirms.
                with suppress(*CONNECTION_FAILURES):
                    await asyncio.wait_for(driver.close(), _CANCEL_SECONDS)
            finally:
                connection.invalidate()
            raise
        except CONNECTION_FAILURES as failure:
            if driver.is_closed():
                raise _Disconnected from failure
            raise
        finally:
            connection.close()

    @asynccontextmanager
    async def transaction(self, *, one_snapshot: bool = False, bulk: bool = False) -> AsyncIterator[AsyncConnection]:
        """Opens a transaction that must end within the timeout. With `bulk`, each statement has a minute instead."""
        level, seconds = "REPEATABLE READ" if one_snapshot else "READ COMMITTED", None if bulk else self._timeout
        with self._coded_failures():
            async with self._engine.connect() as connection, _deadline(connection, seconds):
                await connection.execution_options(isolation_level=level)
                async with connection.begin():
                    yield connection

    async def close(self) -> None:
        await self._engine.dispose()

    def _replace_if_outdated(self, _: object, entry: ConnectionPoolEntry, __: object) -> None:
        if entry.info.setdefault("generation", self._generation) != self._generation:
            raise DisconnectionError

    @contextmanager
    def _coded_failures(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, PoolTimeout, _UNWRAPPED_FAILURE, *CONNECTION_FAILURES) as failure:
            if (error := _coded(failure)) is None:
                raise
            if isinstance(error, ConnectionLost):
                # The other connections may be as dead, or lead to a server that a failover has demoted.
                self._generation += 1
            raise error from failure


@asynccontextmanager
async def _deadline(connection: AsyncConnection, seconds: float | None) -> AsyncIterator[None]:
    """Cancels what runs too long, and then cuts the connection, as a frozen server does not answer a cancellation."""
    if seconds is None:
        yield
        return
    assert connection.sync_connection
    driver: Any = connection.sync_connection.connection.driver_connection
    cut = asyncio.get_running_loop().call_later(seconds + _CANCEL_SECONDS, driver.terminate)
    try:
        async with asyncio.timeout(seconds):
            yield
    finally:
        cut.cancel()


def _coded(failure: Exception) -> TenplusError | Duplicate | None:
    """The error to raise for a failure of the database. None if it is a bug of ours."""
    cause = getattr(failure, "orig", failure)
    state = getattr(cause, "sqlstate", None) or ""
    if state == _UNIQUE_VIOLATION:
        return Duplicate()
    if state.startswith(_BAD_DATA):
        message = "A value cannot be stored: it holds a NUL character, or a number out of range."
        return TenplusError(Code.INVALID_INPUT, message)
    if state.startswith(_PROGRAMMING_ERRORS):
        return None
    _log.warning("database unavailable", extra={"fields": {"cause": type(cause).__name__, "state": state}})
    error, fault = TenplusError, "is not answering"
    if state == _READ_ONLY:
        error, fault = _ReadOnly, "is read-only"
    elif state == _DISK_FULL:
        fault = "has a full disk"
    elif isinstance(failure, TimeoutError | PoolTimeout):
        error = TimedOut
    elif isinstance(failure, _Disconnected) or getattr(failure, "connection_invalidated", False):
        error = ConnectionLost
    return error(Code.UNAVAILABLE, f"The database {fault}. Try again shortly, with the same idempotency key.")
