"""Setting up webhooks."""

from tenplus_gateway.declare import doc, input_type, mutation, node
from tenplus_gateway.mutations.writing import DeletionPayload, Idempotent, delete, write
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types.arguments import known_kinds
from tenplus_gateway.types.enums import WebhookFormat
from tenplus_gateway.types.scalars import ID
from tenplus_gateway.types.webhooks import Delivery, Webhook
from tenplus_schemas.ports import campaign as operations


@input_type
class CreateWebhookInput(Idempotent):
    """A new webhook."""

    campaign_id: ID = doc("The campaign.")
    url: str = doc("Where to post its events.")
    format: WebhookFormat | None = doc("STANDARD by default.", default=None)
    kinds: list[str] | None = doc("The kinds of event to send. By default, all but `metadata.changed`.", default=None)
    member_id: ID | None = doc("Send what this member may see. By default, only what an observer may.", default=None)


@input_type
class CreateOwnWebhookInput(Idempotent):
    """A new webhook of the caller's own."""

    campaign_id: ID = doc("The campaign.")
    url: str = doc("Where to post that the caller is asked.")
    format: WebhookFormat | None = doc("STANDARD by default.", default=None)


@input_type
class EnableWebhookInput(Idempotent):
    """A webhook to send to again."""

    webhook_id: ID = doc("The webhook.")


@input_type
class RotateWebhookSecretInput(Idempotent):
    """A webhook whose secret to replace."""

    webhook_id: ID = doc("The webhook.")
    overlap_hours: int | None = doc("How long the old secret goes on signing: 0 to 168, 24 by default.", default=None)


@input_type
class DeleteWebhookInput(Idempotent):
    """A webhook to remove."""

    webhook_id: ID = doc("The webhook.")


@input_type
class RetryDeliveryInput(Idempotent):
    """A delivery to try again."""

    webhook_id: ID = doc("Its webhook.")
    sequence: int = doc("The sequence number of its event.")


@node
class CreateWebhookPayload:
    """A new webhook."""

    webhook: Webhook = doc("The webhook.")
    secret: str = doc("The `whsec_` key that signs its deliveries, shown only here.")


@node
class WebhookPayload:
    """The result of changing a webhook."""

    webhook: Webhook = doc("The webhook, as it stands now.")


@node
class RotateWebhookSecretPayload:
    """A webhook's new secret."""

    webhook: Webhook = doc("The webhook.")
    secret: str = doc("The `whsec_` key that signs its deliveries from now on, shown only here.")


@node
class DeliveryPayload:
    """The result of queueing a delivery again."""

    delivery: Delivery = doc("The delivery, as it stands now.")


@node
class WebhookMutations:
    @mutation
    async def create_webhook(self, info: Info, input: CreateWebhookInput) -> CreateWebhookPayload:
        """Posts a campaign's events to an address from now on. For a GM."""
        input.kinds = known_kinds(input.kinds)
        reply = await write(info, operations.CREATE_WEBHOOK, input)
        return CreateWebhookPayload(webhook=Webhook(wire=reply.webhook), secret=reply.secret)

    @mutation
    async def create_own_webhook(self, info: Info, input: CreateOwnWebhookInput) -> CreateWebhookPayload:
        """Tells an address whenever a play waits for the caller's answer, for as long as they hold their seat."""
        reply = await write(info, operations.CREATE_OWN_WEBHOOK, input)
        return CreateWebhookPayload(webhook=Webhook(wire=reply.webhook), secret=reply.secret)

    @mutation
    async def enable_webhook(self, info: Info, input: EnableWebhookInput) -> WebhookPayload:
        """Sends to a disabled webhook again, starting with the deliveries that were waiting. For its owner."""
        return WebhookPayload(webhook=Webhook(wire=await write(info, operations.ENABLE_WEBHOOK, input)))

    @mutation
    async def rotate_webhook_secret(self, info: Info, input: RotateWebhookSecretInput) -> RotateWebhookSecretPayload:
        """Replaces a webhook's secret. During the overlap, deliveries are signed with both. For its owner."""
        reply = await write(info, operations.ROTATE_WEBHOOK_SECRET, input)
        return RotateWebhookSecretPayload(webhook=Webhook(wire=reply.webhook), secret=reply.secret)

    @mutation
    async def delete_webhook(self, info: Info, input: DeleteWebhookInput) -> DeletionPayload:
        """Removes a webhook, with its deliveries. For its owner."""
        return await delete(info, operations.DELETE_WEBHOOK, input, input.webhook_id)

    @mutation
    async def retry_delivery(self, info: Info, input: RetryDeliveryInput) -> DeliveryPayload:
        """Queues a delivery again, and enables its webhook. For its owner."""
        return DeliveryPayload(delivery=Delivery(wire=await write(info, operations.RETRY_DELIVERY, input)))
