"""Closed-loop load on loopback, with every reply checked.

The load shares its cores with the servers, so requests are written as bytes: an HTTP client would cost more than the
quickest of the replies that it measures.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple, cast

import httptools
import orjson
import psutil

from benchmarks.processes import HOST, Server

_WARMING_SECONDS = 1.5
_TURN_SECONDS = 0.8
"""A pass is cut into turns of about this length, as a shared machine's speed changes within seconds."""
_ACCEPTING_SECONDS = 0.002
_PATIENCE_SECONDS = 60


class WrongReply(Exception):
    """A figure is worth nothing if the work was not done."""


class Exchange(NamedTuple):
    request: bytes
    check: Callable[[bytes], None]


class Share(NamedTuple):
    server: Server
    exchanges: Iterator[Exchange]
    """Without end."""


Work = list[Share]
"""The connections are dealt out evenly among the shares."""


@dataclass(frozen=True)
class Effort:
    passes: int
    seconds: float
    """Of each pass."""


class Figures(NamedTuple):
    per_second: float
    p50_ms: float
    p99_ms: float
    server_cpu_ms: float
    """For each request."""
    other_cpu_ms: float
    """What the rest of the machine used meanwhile: on a quiet one, Postgres and the load itself."""


def post(path: str, body: Any, token: str | None = None) -> bytes:
    content = orjson.dumps(body)
    lines = [
        f"POST {path} HTTP/1.1",
        f"Host: {HOST}",
        "Content-Type: application/json",
        f"Content-Length: {len(content)}",
        *([f"Authorization: Bearer {token}"] if token else []),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + content


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


async def interleaved(works: Mapping[str, Work], connections: int, effort: Effort) -> dict[str, Figures]:
    """The median of each figure. The works take turns, so that a slow minute of the machine hits them all."""
    for work in works.values():
        await run(work, connections, min(effort.seconds, _WARMING_SECONDS))
    passes: dict[str, list[Figures]] = {name: [] for name in works}
    turns = max(1, round(effort.seconds / _TURN_SECONDS))
    for _ in range(effort.passes * turns):
        for name, work in works.items():
            passes[name].append(await run(work, connections, effort.seconds / turns))
    return {name: Figures(*map(median, zip(*each, strict=True))) for name, each in passes.items()}


async def run(work: Work, connections: int, seconds: float) -> Figures:
    loop, waits = asyncio.get_running_loop(), list[float]()
    async with asyncio.timeout(seconds + _PATIENCE_SECONDS):
        callers = [
            (await loop.create_connection(partial(_Caller, share.exchanges, waits), HOST, share.server.port))[1]
            for share in islice(cycle(work), connections)
        ]
        # A busy server is slow to accept, which would leave some connections out of the pass.
        await asyncio.sleep(_ACCEPTING_SECONDS * (connections - 1))
        cpu, started = _cpu_seconds(work), perf_counter()
        await asyncio.gather(*(caller.call_until(started + seconds) for caller in callers))
    elapsed, count = perf_counter() - started, len(waits)
    used = (1000 * (now - then) / count for now, then in zip(_cpu_seconds(work), cpu, strict=True))
    return Figures(count / elapsed, 1000 * median(waits), 1000 * percentile(waits, 0.99), *used)


def _cpu_seconds(work: Work) -> tuple[float, float]:
    """Of the servers, and of all else."""
    servers, machine = sum(server.cpu_seconds() for server in {share.server for share in work}), psutil.cpu_times()
    return servers, machine.user + machine.system - servers


class _Caller(asyncio.Protocol):
    """One connection, which sends its next request as soon as it has a reply."""

    def __init__(self, exchanges: Iterator[Exchange], waits: list[float]) -> None:
        self._exchanges, self._waits = exchanges, waits
        self._parser = httptools.HttpResponseParser(self)
        self._body: list[bytes] = []
        self._finished: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def call_until(self, deadline: float) -> None:
        """At least once."""
        self._until = deadline
        self._send()
        await self._finished

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._finish(error or WrongReply("The server closed the connection."))

    def on_body(self, part: bytes) -> None:
        self._body.append(part)

    def on_message_complete(self) -> None:
        now, body = perf_counter(), b"".join(self._body)
        self._waits.append(now - self._sent)
        self._body.clear()
        try:
            if self._parser.get_status_code() != 200:
                raise WrongReply(f"status {self._parser.get_status_code()}")
            self._exchange.check(body)
        except Exception as error:
            self._finish(WrongReply(f"{error!r} in the reply {body[:1000]!r}"))
        else:
            self._send() if now < self._until else self._finish(None)

    def _send(self) -> None:
        self._exchange = next(self._exchanges)
        self._sent = perf_counter()
        self._transport.write(self._exchange.request)

    def _finish(self, error: Exception | None) -> None:
        if not self._finished.done():
            self._finished.set_exception(error) if error else self._finished.set_result(None)
        self._transport.close()
