"""A campaign's webhooks and its members' own, and the log of their deliveries."""

from datetime import timedelta
from typing import Any

from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.idempotency import SecretSource
from tenplus_campaign.core.ids import new_id, not_found
from tenplus_campaign.core.limits import check_limit, check_page_size
from tenplus_campaign.core.store.database import Database
from tenplus_campaign.core.store.records import Count, now
from tenplus_campaign.core.unit_of_work import UnitOfWork, Written, command, result_reply
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.webhooks import repository
from tenplus_campaign.webhooks.messages import signing_secret
from tenplus_campaign.webhooks.network import parse_url
from tenplus_schemas.campaign.queries import MAX_SEQUENCE, DeliveriesQuery
from tenplus_schemas.campaign.webhooks import (
    ASKED,
    CreateOwnWebhook,
    CreateWebhook,
    Delivery,
    RotateWebhookSecret,
    Webhook,
    WebhookReply,
)
from tenplus_schemas.errors import Code, TenplusError

_MANAGE = "manage webhooks"


async def _webhook_reply(written: Written[Webhook]) -> WebhookReply:
    return WebhookReply(webhook=written.result, secret=_secret(written.secret_source))


@command("campaign", _webhook_reply)
async def create_webhook(draft: Draft, campaign_id: str, body: CreateWebhook) -> Webhook:
    """Send this campaign's events to an address, from now on."""
    draft.view.require_gm(_MANAGE)
    member = draft.snapshot.members.get(body.member_id or "")
    if body.member_id and (member is None or member.removed):
        raise not_found("member", body.member_id, "memberId")
    made = await repository.list_webhooks(draft.database, campaign_id, None)
    check_limit(len(made), draft.limits.webhooks, "webhooks", "Delete one first.")
    return _add(draft, None, **dict(body))


@command("campaign", _webhook_reply)
async def create_own_webhook(draft: Draft, campaign_id: str, body: CreateOwnWebhook) -> Webhook:
    """Tell an address whenever a play waits for the caller's answer, for as long as they hold their seat."""
    draft.view.require_player()
    if (account_id := _account_of(draft.view)) is None:
        raise TenplusError(Code.CONFLICT, "Nobody holds this seat. Invite somebody to it first.")
    made = await repository.list_webhooks(draft.database, campaign_id, account_id)
    check_limit(len(made), draft.limits.own_webhooks, "webhooks for one member", "Delete one first.")
    return _add(draft, account_id, **dict(body), kinds=[ASKED], member_id=draft.view.member_id)


def _add(draft: Draft, account_id: str | None, url: str, **fields: Any) -> Webhook:
    campaign_id = draft.campaign.id
    webhook = Webhook(
        id=new_id(campaign_id, "webhook"), campaign_id=campaign_id, url=str(parse_url(url)), created_at=now(), **fields
    )
    draft.statements.append(repository.add_webhook(webhook, _secret(draft.secret_source), account_id))
    return webhook


async def list_webhooks(context: Context, campaign_id: str) -> list[Webhook]:
    """Oldest first, without their secrets. Members' own are not among them."""
    (await context.view(campaign_id)).require_gm(_MANAGE)
    return await repository.list_webhooks(context.database, campaign_id, None)


async def list_own_webhooks(context: Context, campaign_id: str) -> list[Webhook]:
    """The caller's own, oldest first, without their secrets."""
    account_id = _account_of(await context.view(campaign_id))
    return await repository.list_webhooks(context.database, campaign_id, account_id) if account_id else []


async def enable_webhook(context: Context, webhook_id: str) -> Webhook:
    """Send to a disabled webhook again, starting with the deliveries that were waiting."""
    written = await UnitOfWork(context, webhook_id, "webhook").run(_enable, webhook_id)
    context.resources.deliveries_due.set()
    return await _managed(context.database, written.view, webhook_id)


async def _enable(draft: Draft, webhook_id: str) -> None:
    await _managed(draft.database, draft.view, webhook_id)
    draft.statements += repository.enable_webhook(webhook_id)


@command("webhook", _webhook_reply)
async def rotate_webhook_secret(draft: Draft, webhook_id: str, body: RotateWebhookSecret) -> Webhook:
    """Get a new secret. During the overlap, each delivery is signed with both it and the one before."""
    webhook = await _managed(draft.database, draft.view, webhook_id)
    expires_at = now() + timedelta(hours=body.overlap_hours)
    draft.statements.append(repository.replace_secret(webhook_id, _secret(draft.secret_source), expires_at))
    return webhook.replace(old_secret_expires_at=expires_at)


@command("webhook", result_reply)
async def delete_webhook(draft: Draft, webhook_id: str) -> None:
    """Its deliveries go with it, sent or not."""
    await _managed(draft.database, draft.view, webhook_id)
    draft.statements.append(repository.delete_webhook(webhook_id))


async def list_deliveries(context: Context, webhook_id: str, query: DeliveriesQuery) -> list[Delivery]:
    """Newest first."""
    check_page_size(query.first)
    await _managed(context.database, await context.view(webhook_id, "webhook"), webhook_id)
    through = MAX_SEQUENCE if query.before is None else query.before - 1
    return await repository.list_deliveries(context.database, webhook_id, through, query.first)


async def retry_delivery(context: Context, webhook_id: str, sequence: Count) -> Delivery:
    """Send it again now. This enables its webhook too."""
    await UnitOfWork(context, webhook_id, "webhook").run(_queue_again, webhook_id, sequence)
    found = await repository.list_deliveries(context.database, webhook_id, sequence, 1)
    context.resources.deliveries_due.set()
    if not found or found[0].sequence != sequence:
        raise not_found("delivery", str(sequence))
    return found[0]


async def _queue_again(draft: Draft, webhook_id: str, sequence: int) -> None:
    await _enable(draft, webhook_id)
    draft.statements.append(repository.queue_again(webhook_id, sequence))


async def _managed(database: Database, view: View, webhook_id: str) -> Webhook:
    """Reads a webhook that this member manages: one of their own, or for a GM one of the campaign's."""
    webhook, account_id = await repository.get_webhook(database, webhook_id)
    if account_id is None:
        view.require_gm(_MANAGE)
    elif account_id != _account_of(view):
        raise not_found("webhook", webhook_id)
    return webhook


def _account_of(view: View) -> str | None:
    return view.member.account_id if view.member else None


def _secret(secret_source: SecretSource) -> str:
    return signing_secret(secret_source.secret("webhook"))
