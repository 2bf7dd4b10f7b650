"""One process that answers requests: the services of a plan, under uvicorn."""

import gc
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn

from tenplus_common.api import KEEP_ALIVE_SECONDS
from tenplus_infra.serving.assembly import assemble
from tenplus_infra.serving.listening import cannot_listen
from tenplus_infra.serving.plan import Plan
from tenplus_infra.serving.streams import EndableStreams

_DRAIN_SECONDS = 10
_MAX_WEBSOCKET_MESSAGE = 4 * 1024 * 1024
# At Python's default of 700, each move triggers several collections that free almost nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
# While a thread computes, the event loop waits this long for the GIL after each system call. The default is 5 ms.
_SECONDS_BETWEEN_THREAD_SWITCHES = 0.001


async def serve(
    plan: Plan,
    listener: socket.socket,
    database_url: str | None,
    should_stop: Callable[[], bool],
    on_ready: Callable[[], None],
) -> None:
    # What starting creates (code, schemas, packs) stays for good, so it is kept out of collections, now and later.
    gc.disable()
    async with assemble(plan, database_url) as app:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        sys.setswitchinterval(_SECONDS_BETWEEN_THREAD_SWITCHES)
        if not should_stop():
            await _Server(plan, EndableStreams(app), should_stop, on_ready).serve([listener])


class _Server(uvicorn.Server):
    def __init__(
        self, plan: Plan, app: EndableStreams, should_stop: Callable[[], bool], on_ready: Callable[[], None]
    ) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                forwarded_allow_ips=plan.trusted_proxies,
                # Longer than our own clients and the usual load balancers keep theirs.
                timeout_keep_alive=KEEP_ALIVE_SECONDS + 45,
                timeout_graceful_shutdown=_DRAIN_SECONDS,
                ws_max_size=_MAX_WEBSOCKET_MESSAGE,
                # A compressor would cost each idle subscription more memory than all the rest.
                ws_per_message_deflate=False,
            )
        )
        self._plan, self._streams, self._should_stop, self._on_ready = plan, app, should_stop, on_ready

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to `StopSignals`."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            for listener in sockets or ():
                listener.listen()
        except OSError as error:
            raise cannot_listen(self._plan, error) from None
        await super().startup(sockets)
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._should_stop()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.end()
        await super().shutdown(sockets)
