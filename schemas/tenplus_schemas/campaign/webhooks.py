"""Webhooks, signed as the Standard Webhooks specification says. A GM manages the campaign's, and members their own."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from tenplus_schemas.base import Id, Model, Text
from tenplus_schemas.campaign.log import EventKind
from tenplus_schemas.campaign.plays import Play, Prompt

ASKED = "prompt.asked"
"""The one kind of message that a member's own webhook is sent."""

WebhookFormat = Literal["STANDARD", "DISCORD"]
DeliveryStatus = Literal["PENDING", "DELIVERED", "FAILED"]


class CreateWebhook(Model):
    """`POST /campaigns/{id}/webhooks`. Gives `WebhookReply`."""

    url: Text = Field(min_length=1, max_length=2000)
    format: WebhookFormat = "STANDARD"
    kinds: list[EventKind] = Field([], max_length=40)
    """The kinds of event to send. Empty for all but `metadata.changed`."""
    member_id: Id | None = None
    """Send what this member may see. By default, only what an observer may."""


class CreateOwnWebhook(Model):
    """`POST /campaigns/{id}/own-webhooks`: an address that is told when the caller is asked. Gives `WebhookReply`."""

    url: Text = Field(min_length=1, max_length=2000)
    format: WebhookFormat = "STANDARD"


class Asked(Model):
    """The `data` of a `prompt.asked` message."""

    campaign_id: str
    campaign_name: str
    member_id: str
    sequence: int
    """Of the event that asked."""
    at: datetime
    summary: str
    """A line for a notification."""
    prompts: list[Prompt]
    """Those that the event put to this member, and that are still open."""
    plays: list[Play]
    """The plays of those prompts, as this member sees them."""


class Webhook(Model):
    """`GET /campaigns/{id}/webhooks` lists them. `DELETE /webhooks/{id}` removes one."""

    id: str
    campaign_id: str
    url: str
    format: WebhookFormat
    kinds: list[str]
    member_id: str | None
    created_at: datetime
    disabled_at: datetime | None = None
    """When its receiver said that it is gone. Nothing is queued or sent until `POST /webhooks/{id}/enable`."""
    disabled_reason: str | None = None
    old_secret_expires_at: datetime | None = None
    """When the secret that was last replaced stops signing."""


class RotateWebhookSecret(Model):
    """`POST /webhooks/{id}/secret`. Gives `WebhookReply`."""

    overlap_hours: int = Field(24, ge=0, le=24 * 7)
    """How long the old secret goes on signing, beside the new one."""


class WebhookReply(Model):
    webhook: Webhook
    secret: str
    """The `whsec_` key that signs its deliveries, shown only here."""


class Delivery(Model):
    """`GET /webhooks/{id}/deliveries` lists them, newest first, by `before` (a sequence) and `first`.

    `POST /webhooks/{id}/deliveries/{sequence}/retry` queues one again, and gives it.
    """

    id: str
    """The `webhook-id` header, the same on each attempt."""
    webhook_id: str
    sequence: int
    """Of its event."""
    status: DeliveryStatus
    attempts: int
    last_attempt_at: datetime | None
    next_attempt_at: datetime | None
    response_status: int | None
    error: str | None
