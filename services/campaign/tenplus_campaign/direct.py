"""The direct adapter of `CampaignPort`, for a caller in the same process."""

import hashlib
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from typing import Any, ParamSpec, TypeVar, cast

from tenplus_campaign.archives.service import chunks_of, export_campaign
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.idempotency import hash_body
from tenplus_campaign.core.limits import MAX_BODY, MAX_BODY_WITH_PACK
from tenplus_campaign.core.resources import Resources
from tenplus_campaign.core.scopes import Access, access_for
from tenplus_campaign.log.stream import open_stream
from tenplus_campaign.subjects import SUBJECTS
from tenplus_common.observing import client_address
from tenplus_common.problems import InternalError
from tenplus_schemas.campaign.queries import StreamQuery
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports import campaign as operations
from tenplus_schemas.ports.campaign import Credentials, EventBatch, Operation, TaggedCampaign

P = ParamSpec("P")
Reply = TypeVar("Reply")

_HANDLERS = {operation: handler for subject in SUBJECTS for operation, handler in subject.handlers.items()}


class DirectCampaign(operations.CampaignPort):
    """Calls the handlers that the endpoints call, under the same limits, and returns their models as they are."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._max_bodies: dict[Operation[..., Any], int] = {
            operations.IMPORT_CAMPAIGN: resources.limits.archive_bytes,
            operations.IMPORT_CHARACTER: MAX_BODY_WITH_PACK,
            operations.UPLOAD_PACK: MAX_BODY_WITH_PACK,
        }

    async def call(
        self, operation: Operation[P, Reply], credentials: Credentials, /, *args: P.args, **_: P.kwargs
    ) -> Reply:
        with _faults_coded():
            body, maximum = operation.body(args) or b"", self._max_bodies.get(operation, MAX_BODY)
            if len(body) > maximum:
                message = f"The request's body is larger than the limit of {maximum:,} bytes."
                raise TenplusError(Code.LIMIT_EXCEEDED, message)
            context = await self._begin(credentials, access_for(operation), writes=operation.writes)
            if context.caller.key:
                body_hash = hashlib.sha256(body).hexdigest() if operation.request_type is bytes else hash_body(body)
                context = context.with_fingerprint(operation.method, operation.url_path(args), body_hash)
            return cast(Reply, await _HANDLERS[operation](context, *args))

    async def snapshot(self, credentials: Credentials, campaign_id: str, etag: str | None) -> TaggedCampaign | None:
        with _faults_coded():
            context = await self._begin(credentials)
            view = await context.view(campaign_id)
            return None if etag == context.etag else TaggedCampaign(view.campaign(), context.etag, view.snapshot.size)

    async def events(
        self, credentials: Credentials, campaign_id: str, after: int | None, history: str | None = None
    ) -> AsyncGenerator[EventBatch, None]:
        with _faults_coded():
            stream = await open_stream(
                await self._begin(credentials),
                campaign_id,
                StreamQuery.model_construct(after=after, history=history, with_metadata=True),
            )
            async with aclosing(stream.batches()) as batches:
                async for batch in batches:
                    yield EventBatch(stream.after, batch.events, stream.history)

    async def export(self, credentials: Credentials, campaign_id: str) -> AsyncGenerator[bytes, None]:
        with _faults_coded():
            async with aclosing(
                chunks_of(await export_campaign(await self._begin(credentials), campaign_id))
            ) as chunks:
                async for chunk in chunks:
                    yield chunk

    async def ready(self) -> None:
        with _faults_coded():
            await self._resources.ready()

    async def _begin(self, credentials: Credentials, access: Access = Access.READ, *, writes: bool = False) -> Context:
        credentials.headers()  # Refuses what the HTTP adapter could not send.
        key, address = credentials.idempotency_key if writes else "", credentials.address or client_address.get() or ""
        return await Context.begin(self._resources, credentials._replace(idempotency_key=key, address=address), access)


@contextmanager
def _faults_coded() -> Iterator[None]:
    """Logs an unexpected exception, and raises the error that an HTTP caller would get for it."""
    try:
        yield
    except TenplusError:
        raise
    except Exception:
        raise InternalError from None
