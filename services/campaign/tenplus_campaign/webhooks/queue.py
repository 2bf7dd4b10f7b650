"""The SQL of the queue of deliveries, which all replicas share."""

from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, and_, case, delete, exists, func, select, text, tuple_, update

from tenplus_campaign.core.store.commits import Statement, transact
from tenplus_campaign.core.store.database import Database, Row
from tenplus_campaign.core.store.tables import deliveries, webhooks
from tenplus_campaign.webhooks.network import SEND_SECONDS

_LEASE = timedelta(seconds=2 * SEND_SECONDS)
_due, _earlier, _owner = deliveries.alias("due"), deliveries.alias("earlier"), webhooks.alias("owner")


def _is_behind(condition: str) -> ColumnElement[bool]:
    """Tests for an earlier delivery. `condition` is literal, so that Postgres can use its partial index."""
    return exists().where(
        _earlier.c.campaign_id == _due.c.campaign_id,
        _earlier.c.webhook_id == _due.c.webhook_id,
        _earlier.c.sequence < _due.c.sequence,
        text(condition),
    )


# First attempts go in order, and wait for a throttled delivery. Any other retry holds up nothing.
_IS_NEXT = and_(
    text("due.status = 'PENDING'"),
    ~_is_behind("earlier.attempts = 0"),
    ~_is_behind("earlier.status = 'PENDING' AND earlier.response_status = 429"),
    exists().where(
        _owner.c.campaign_id == _due.c.campaign_id, _owner.c.id == _due.c.webhook_id, _owner.c.disabled_at.is_(None)
    ),
)
_FIRST_DUE = (
    select(*_due.primary_key)
    .where(_IS_NEXT, _due.c.next_attempt_at <= func.now())
    .order_by(_due.c.next_attempt_at)
    .limit(1)
    .with_for_update(skip_locked=True, of=_due)
    .scalar_subquery()
)
_OLD_SECRET = case((webhooks.c.old_secret_expires_at > func.now(), webhooks.c.old_secret)).label("old_secret")
_CLAIM = (
    update(deliveries)
    .where(tuple_(*deliveries.primary_key) == _FIRST_DUE)
    .where(webhooks.c.campaign_id == deliveries.c.campaign_id, webhooks.c.id == deliveries.c.webhook_id)
    .values(next_attempt_at=func.now() + _LEASE)
    .returning(*deliveries.c, webhooks.c.url, webhooks.c.format, webhooks.c.secret, _OLD_SECRET, webhooks.c.member_id)
    .returning(webhooks.c.account_id)
)
_NEXT_WAIT = (
    select((_due.c.next_attempt_at - func.now()).label("wait"))
    .where(_IS_NEXT, _due.c.next_attempt_at.is_not(None))
    .order_by(_due.c.next_attempt_at)
    .limit(1)
)


async def claim(database: Database) -> Row | None:
    """Leases a delivery that is due, and returns it with its webhook's address and secrets."""
    return next(iter(await database.run(_CLAIM)), None)


async def seconds_until_due(database: Database) -> float:
    """Returns the time until the next retry or the end of a lease, which is infinite if the queue is empty."""
    return next((row["wait"].total_seconds() for row in await database.read(_NEXT_WAIT)), float("inf"))


async def record(database: Database, delivery: Row, values: dict[str, Any]) -> None:
    await database.run(update(deliveries).where(_is(delivery)).values(values))


async def record_and_disable(database: Database, delivery: Row, values: dict[str, Any]) -> None:
    """Records a failed attempt, and disables its webhook for the same reason. Its other deliveries are put on hold."""
    campaign_id, webhook_id = delivery["campaign_id"], delivery["webhook_id"]
    webhook = update(webhooks).filter_by(campaign_id=campaign_id, id=webhook_id)
    waiting = update(deliveries).filter_by(campaign_id=campaign_id, webhook_id=webhook_id, status="PENDING")
    statements = (
        webhook.values(disabled_at=func.now(), disabled_reason=values["error"]),
        update(deliveries).where(_is(delivery)).values(values),
        waiting.values(next_attempt_at=None),
    )
    await transact(database, map(Statement, statements))


async def drop(database: Database, delivery: Row) -> None:
    await database.run(delete(deliveries).where(_is(delivery)))


def _is(delivery: Row) -> ColumnElement[bool]:
    return and_(*(column == delivery[column.name] for column in deliveries.primary_key))
