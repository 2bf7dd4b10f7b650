"""The SQL of webhooks and their deliveries. The sender's is in `queue`."""

from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from tenplus_campaign.core.ids import not_found
from tenplus_campaign.core.store.commits import Statement
from tenplus_campaign.core.store.database import Database, Row
from tenplus_campaign.core.store.tables import deliveries, webhooks
from tenplus_campaign.webhooks.messages import message_id
from tenplus_schemas.campaign import campaign_of
from tenplus_schemas.campaign.webhooks import Delivery, Webhook


async def get_webhook(database: Database, webhook_id: str) -> tuple[Webhook, str | None]:
    """Reads a webhook, and the id of its account if it is a member's own."""
    for row in await database.read(select(webhooks).where(_is(webhook_id))):
        return Webhook.model_validate(dict(row), extra="ignore"), row["account_id"]
    raise not_found("webhook", webhook_id)


async def list_webhooks(database: Database, campaign_id: str, account_id: str | None) -> list[Webhook]:
    """Reads an account's own webhooks in a campaign, or with None the campaign's."""
    listed = select(webhooks).filter_by(campaign_id=campaign_id, account_id=account_id).order_by(webhooks.c.created_at)
    return [Webhook.model_validate(dict(row), extra="ignore") for row in await database.read(listed)]


def add_webhook(webhook: Webhook, secret: str, account_id: str | None) -> Statement:
    return Statement(insert(webhooks).values(**dict(webhook), secret=secret, account_id=account_id))


def enable_webhook(webhook_id: str) -> list[Statement]:
    """Enables a webhook, and makes the deliveries that were on hold due."""
    enabled = update(webhooks).where(_is(webhook_id)).values(disabled_at=None, disabled_reason=None)
    held = update(deliveries).where(_of(webhook_id)).filter_by(status="PENDING", next_attempt_at=None)
    return [Statement(enabled, not_found("webhook", webhook_id)), Statement(held.values(next_attempt_at=func.now()))]


def replace_secret(webhook_id: str, secret: str, old_expires_at: datetime) -> Statement:
    this = update(webhooks).where(_is(webhook_id))
    replaced = this.values(secret=secret, old_secret=webhooks.c.secret, old_secret_expires_at=old_expires_at)
    return Statement(replaced, not_found("webhook", webhook_id))


def delete_webhook(webhook_id: str) -> Statement:
    return Statement(delete(webhooks).where(_is(webhook_id)), not_found("webhook", webhook_id))


async def list_deliveries(database: Database, webhook_id: str, through: int, first: int) -> list[Delivery]:
    """Reads the deliveries of the events up to `through`, newest first."""
    listed = select(deliveries).where(_of(webhook_id), deliveries.c.sequence <= through)
    return [_shown(row) for row in await database.read(listed.order_by(deliveries.c.sequence.desc()).limit(first))]


def queue_again(webhook_id: str, sequence: int) -> Statement:
    this = update(deliveries).where(_of(webhook_id), deliveries.c.sequence == sequence)
    return Statement(this.values(status="PENDING", next_attempt_at=func.now()), not_found("delivery", str(sequence)))


def _is(webhook_id: str) -> ColumnElement[bool]:
    return (webhooks.c.campaign_id == campaign_of(webhook_id)) & (webhooks.c.id == webhook_id)


def _of(webhook_id: str) -> ColumnElement[bool]:
    return (deliveries.c.campaign_id == campaign_of(webhook_id)) & (deliveries.c.webhook_id == webhook_id)


def _shown(row: Row) -> Delivery:
    return Delivery.model_validate(
        {**row, "id": message_id(row["webhook_id"], row["sequence"], row["epoch"])}, extra="ignore"
    )
