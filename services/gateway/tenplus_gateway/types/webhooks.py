"""Webhooks, and the log of their deliveries."""

from __future__ import annotations

from datetime import datetime
from typing import Annotated

from strawberry import Private

from tenplus_gateway.declare import CALL_PRICE, arg, field, from_wire, node
from tenplus_gateway.deferred import MaybeDeferred
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types import members
from tenplus_gateway.types.arguments import First, page_size, sequence_number
from tenplus_gateway.types.enums import DeliveryStatus, WebhookFormat
from tenplus_gateway.types.nodes import Identity, Node
from tenplus_gateway.types.scalars import ID
from tenplus_schemas.campaign import webhooks as models
from tenplus_schemas.campaign.queries import DeliveriesQuery
from tenplus_schemas.ports import campaign as operations


@node
class Delivery(Node):
    """The sending of one event to one webhook."""

    wire: Private[models.Delivery]

    id: ID = from_wire("The `webhook-id` header, the same on each attempt.")
    sequence: int = from_wire("The sequence number of its event.")
    status: DeliveryStatus = from_wire("Where it stands.")
    attempts: int = from_wire("How often it was tried.")
    last_attempt_at: datetime | None = from_wire("When it was last tried.")
    next_attempt_at: datetime | None = from_wire("When it will be tried next.")
    response_status: int | None = from_wire("The HTTP status of the last reply.")
    error: str | None = from_wire("Why the last attempt failed.")

    def identity(self) -> Identity:
        return self.wire.webhook_id, str(self.wire.sequence), self.wire.id


@node
class Webhook(Node):
    """An address to which a campaign's events are posted. The GMs own it, unless it is a member's own."""

    wire: Private[models.Webhook]

    id: ID = from_wire("Unique on the server.")
    url: str = from_wire("Where they go.")
    format: WebhookFormat = from_wire("The body of a delivery.")
    kinds: list[str] = from_wire("The kinds of event sent. Empty for all but `metadata.changed`.")
    created_at: datetime = from_wire("When it was made.")
    disabled_at: datetime | None = from_wire("When its receiver said that it is gone. Null while it is enabled.")
    disabled_reason: str | None = from_wire("Why it is disabled.")
    old_secret_expires_at: datetime | None = from_wire("When the secret that was last replaced stops signing.")

    def identity(self) -> Identity:
        return (self.wire.id,)

    @field
    def member(self, info: Info) -> MaybeDeferred[members.Member | None]:
        """Whose view is sent. Null for an observer's."""
        return members.member_by_id(info, self.wire.member_id)

    @field(size=100, price=CALL_PRICE)
    async def deliveries(
        self,
        info: Info,
        before: Annotated[int | None, arg("Only those of events before this sequence number.")] = None,
        first: First = 100,
    ) -> list[Delivery]:
        """Newest first. A page shorter than `first` is the last."""
        if not page_size(first):
            return []
        query = DeliveriesQuery(before=sequence_number(before, "before"), first=first)
        found = await info.context.read(operations.LIST_DELIVERIES, self.wire.id, query)
        return [Delivery(wire=each) for each in found]
