"""The HTTP client that the adapters share."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import quote

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport
from pydantic import BaseModel, TypeAdapter, ValidationError

from tenplus_common.api import KEEP_ALIVE_SECONDS
from tenplus_common.logs import request_id
from tenplus_common.observing import client_address
from tenplus_common.problems import ServerFault
from tenplus_common.work import WORK_LEFT_HEADER, read_work_left, work_budget
from tenplus_schemas.errors import Code, Problem, TenplusError

T = TypeVar("T")
Body = BaseModel | bytes | None
Headers = Mapping[str, str] | None
Params = Mapping[str, Any] | None


_TRANSPORT_FAILURES = (httpx.TransportError, aiohttp.ClientError, OSError)
_CONNECT_SECONDS, _READ_SECONDS = 3.0, 30.0
_log = logging.getLogger("tenplus.upstream")


class Reply(NamedTuple):
    status: int
    content: bytes
    etag: str | None = None


class Upstream:
    """A client of another service. A refusal is raised as the `TenplusError` that it was there.

    Paths are whole. A body is a model, or JSON already encoded. Parameters that are None are left out.
    """

    def __init__(self, name: str, url: str, transport: httpx.AsyncBaseTransport | None = None) -> None:
        self.name, self._url = name, url.rstrip("/")
        self.address_header = "x-forwarded-for"
        """The header that passes on the address of the caller being served."""
        # Each open stream holds a connection, so a cap here would starve calls.
        limits = httpx.Limits(max_connections=None, keepalive_expiry=KEEP_ALIVE_SECONDS)
        # An httpx client would add a cookie jar shared by all callers, so this uses the transport alone.
        self._transport = transport or AiohttpTransport(trust_env=False, limits=limits)

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def raw(
        self, method: str, path: str, *, body: Body = None, headers: Headers = None, params: Params = None
    ) -> Reply:
        """Returns the whole reply, if its status is below 400. That includes 304."""
        async with self._exchange(method, path, body, headers, params, _READ_SECONDS) as response:
            return Reply(response.status_code, await response.aread(), response.headers.get("etag"))

    @asynccontextmanager
    async def stream(
        self, path: str, *, headers: Headers = None, params: Params = None
    ) -> AsyncIterator[AsyncIterator[bytes]]:
        """Gives the body of a GET as it arrives. Reading never times out."""
        async with self._exchange("GET", path, None, headers, params, None) as response:
            yield response.aiter_bytes()

    async def call(
        self,
        method: str,
        path: str,
        *,
        body: Body = None,
        reply: type[T],
        headers: Headers = None,
        params: Params = None,
    ) -> T:
        """Returns the reply as `reply`: a model, or any type that Pydantic can read, such as a list of models."""
        return self.parse((await self.raw(method, path, body=body, headers=headers, params=params)).content, reply)

    def parse(self, content: bytes, reply: type[T]) -> T:
        """Validates a reply. It ignores unknown fields, as in a rolling upgrade the other service may be newer."""
        try:
            return cast(T, _adapter(cast(Any, reply)).validate_json(content or b"null", extra="ignore"))
        except ValidationError as error:
            faults = error.errors(include_input=False, include_url=False, include_context=False)
            raise self._unavailable(f"unreadable reply: {faults[:3]}") from None

    async def ready(self) -> None:
        """Raises `UNAVAILABLE` unless the service is ready."""
        await self.raw("GET", "/healthz")

    @asynccontextmanager
    async def _exchange(
        self, method: str, path: str, body: Body, headers: Headers, params: Params, read_seconds: float | None
    ) -> AsyncIterator[httpx.Response]:
        content = body.__pydantic_serializer__.to_json(body) if isinstance(body, BaseModel) else body or b""
        timeouts = {"timeout": {"connect": _CONNECT_SECONDS, "read": read_seconds}}
        try:
            query = httpx.QueryParams({name: value for name, value in (params or {}).items() if value is not None})
            url = f"{self._url}{path}{'?' if query else ''}{query}"
            sent_headers = _headers(headers, body, self.address_header)
            sent = httpx.Request(method, url, headers=sent_headers, content=content, extensions=timeouts)
        except (httpx.InvalidURL, UnicodeError):
            raise TenplusError(Code.INVALID_INPUT, "An id or filter is too long, or is not valid text.") from None
        try:
            response = await self._transport.handle_async_request(sent)
            response.request = sent
            left = read_work_left(response.headers.get(WORK_LEFT_HEADER))
            if left is not None and (budget := work_budget.get()):
                budget.left = min(budget.left, left)
            try:
                if response.status_code >= 400:
                    raise self._refusal(response.status_code, await response.aread())
                yield response
            finally:
                await response.aclose()
        except _TRANSPORT_FAILURES as failure:
            raise self._unavailable(type(failure).__name__) from None

    def _refusal(self, status: int, content: bytes) -> TenplusError:
        try:
            kind = ServerFault if status == 500 else TenplusError
            return kind.from_problem(Problem.model_validate_json(content, extra="ignore"))
        except ValidationError:
            if status in (413, 414, 431):
                return TenplusError(Code.LIMIT_EXCEEDED, f"The request is too large for the {self.name} service.")
            return self._unavailable(f"status {status}")

    def _unavailable(self, cause: str) -> TenplusError:
        _log.warning("upstream unavailable", extra={"fields": {"upstream": self.name, "cause": cause}})
        message = f"The {self.name} service is not answering. Try again shortly, with the same idempotency key."
        return TenplusError(Code.UNAVAILABLE, message)


def path_segment(text: str) -> str:
    """Escapes text for a URL's path. That includes dots, or `..` would name another route."""
    return quote(text, safe="@", errors="replace").replace(".", "%2E")


def _headers(given: Headers, body: Body, address_header: str) -> dict[str, str]:
    sent = dict(given or {})
    if current := request_id.get():
        sent["x-request-id"] = current
    if address := client_address.get():
        sent.setdefault(address_header, address)
    if budget := work_budget.get():
        sent[WORK_LEFT_HEADER] = str(max(budget.left, 0))
    if body is not None:
        sent["content-type"] = "application/json"
    for name, value in sent.items():
        if not (value.isascii() and value.isprintable()):
            raise TenplusError(Code.INVALID_INPUT, f"{name} may hold only printable ASCII characters.", name)
    return sent


@cache
def _adapter(reply: Any) -> TypeAdapter[Any]:
    return TypeAdapter(reply)
