"""The rules API's rate limit."""

from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from tenplus_common.observing import client_address
from tenplus_common.problems import problem_response
from tenplus_common.rates import CALLED_FOR_HEADER, RateLimit
from tenplus_schemas.errors import TenplusError


class LimitRate:
    """Middleware that limits requests by address, before their bodies are read.

    Where the service `runs_alone`, the calls of the other services are exempt: each has counted its own caller.
    """

    def __init__(self, app: ASGIApp, prefix: str, per_minute: int | None, runs_alone: bool) -> None:
        self._app, self._prefix, self._runs_alone = app, prefix, runs_alone
        self._rate = RateLimit(per_minute, "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].startswith(self._prefix):
            address, headers = client_address.get() or "", Headers(scope=scope)
            if self._runs_alone and _is_from_a_service(address, headers):
                client_address.set(headers[CALLED_FOR_HEADER])
            else:
                try:
                    self._rate.spend(address)
                except TenplusError as refusal:
                    await problem_response(refusal.problem())(scope, receive, send)
                    return
        await self._app(scope, receive, send)


def _is_from_a_service(address: str, headers: Headers) -> bool:
    """A service calls from a private address, and not through the public proxy, which adds `X-Forwarded-For`."""
    try:
        return CALLED_FOR_HEADER in headers and "x-forwarded-for" not in headers and not ip_address(address).is_global
    except ValueError:
        return False
