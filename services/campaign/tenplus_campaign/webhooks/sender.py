"""Sending the deliveries that writes have queued. Any replica may send any of them, at least once."""

import asyncio
import logging
import random
import re
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from time import time
from typing import Any

from sqlalchemy import func

from tenplus_campaign.core.event_hub import wait_for
from tenplus_campaign.core.resources import Resources
from tenplus_campaign.core.store.database import Row
from tenplus_campaign.core.store.queries import event_batches, plays_by_id
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.webhooks import queue
from tenplus_campaign.webhooks.messages import (
    USER_AGENTS,
    asked,
    discord_body,
    message_id,
    signed_headers,
    standard_body,
)
from tenplus_campaign.webhooks.network import Network, NotSent, parse_url
from tenplus_schemas.campaign.log import Event
from tenplus_schemas.campaign.webhooks import Asked
from tenplus_schemas.errors import TenplusError

RETRY_SECONDS = (5, 30, 300, 1800, 2 * 3600, 5 * 3600, 10 * 3600, 24 * 3600)

_log = logging.getLogger("tenplus.campaign")
_MAX_CONCURRENT = 16
_LEAST_PAUSE = 0.05


class WebhookSender:
    def __init__(self, resources: Resources, network: Network) -> None:
        self._resources, self._database, self._network = resources, resources.database, network
        self._free = asyncio.Semaphore(_MAX_CONCURRENT)

    async def run(self) -> None:
        due = self._resources.deliveries_due
        async with asyncio.TaskGroup() as sending:
            while True:
                due.clear()
                await self._free.acquire()
                if claimed := await self._claim():
                    sending.create_task(self._deliver(claimed))
                else:
                    self._free.release()
                    if not due.is_set():
                        await wait_for(due, await self._pause())

    async def _claim(self) -> Row | None:
        try:
            return await queue.claim(self._database)
        except TenplusError:
            return None

    async def _pause(self) -> float:
        """Returns how long to sleep: until a delivery is due, or it is time to look for any that a replica left."""
        settings = self._resources.settings
        try:
            return min(max(await queue.seconds_until_due(self._database), _LEAST_PAUSE), settings.webhook_sweep_seconds)
        except TenplusError:
            return settings.poll_seconds

    async def _deliver(self, delivery: Row) -> None:
        try:
            if message := await self._message(delivery):
                values = await self._attempt(delivery, message)
                record = queue.record_and_disable if _is_gone(delivery, values["response_status"]) else queue.record
                await record(self._database, delivery, values)
            else:
                await queue.drop(self._database, delivery)
        except TenplusError:
            pass  # The database is away. The lease runs out, and the delivery is tried again.
        except Exception:
            _log.exception("a delivery failed")
        finally:
            self._free.release()
            self._resources.deliveries_due.set()

    async def _message(self, delivery: Row) -> Event | Asked | None:
        """Reads what a delivery says, as the webhook's member may see it now."""
        campaign_id, sequence = delivery["campaign_id"], delivery["sequence"]
        if snapshot := await self._resources.snapshots.load(campaign_id):
            member = snapshot.members.get(delivery["member_id"])
            view = View(snapshot, member if member and not member.removed else None)
            async for (event,) in event_batches(self._database, campaign_id, after=sequence - 1, through=sequence):
                if account_id := delivery["account_id"]:
                    holds_seat = member is not None and member.account_id == account_id
                    return asked(view, event, delivery["prompt_ids"]) if holds_seat else None
                plays = await plays_by_id(self._database, snapshot, [event.play_id or ""])
                return view.event(event, plays.get(event.play_id or ""))
        return None

    async def _attempt(self, delivery: Row, message: Event | Asked) -> dict[str, Any]:
        """Sends a delivery once, and returns the new values of its row."""
        url = parse_url(delivery["url"])
        if delivery["format"] == "DISCORD":
            # Without `wait`, Discord reports success even for a message that it does not save.
            url, body = url.copy_set_param("wait", "true"), discord_body(message)
        else:
            body = standard_body(message)
        secrets = filter(None, (delivery["secret"], delivery["old_secret"]))
        headers = signed_headers(
            secrets, message_id(delivery["webhook_id"], message.sequence, delivery["epoch"]), int(time()), body
        )
        headers["user-agent"] = USER_AGENTS[delivery["format"]]
        settings = self._resources.settings
        allow_private = (
            settings.allow_private_own_webhooks if delivery["account_id"] else settings.allow_private_webhooks
        )
        status, error, retry_after = None, None, ""
        try:
            response = await self._network.post(url, headers, body, allow_private=allow_private)
            status, retry_after = response.status_code, response.headers.get("retry-after", "")
            error = None if response.is_success else f"The receiver answered {status}."
        except NotSent as failure:
            error = str(failure)
        made = delivery["attempts"]
        row = {"attempts": made + 1, "last_attempt_at": func.now(), "response_status": status, "error": error}
        if error is None or _is_gone(delivery, status) or made >= len(RETRY_SECONDS):
            return row | {"status": "FAILED" if error else "DELIVERED", "next_attempt_at": None}
        wait = max(RETRY_SECONDS[made] * random.uniform(1, 1.2), min(_seconds_asked(retry_after), RETRY_SECONDS[-1]))
        return row | {"next_attempt_at": func.now() + timedelta(seconds=wait)}


def _is_gone(delivery: Row, status: int | None) -> bool:
    """Whether the receiver wants no more. Discord restricts a sender that goes on after a 404."""
    return status == HTTPStatus.GONE or (status == HTTPStatus.NOT_FOUND and delivery["format"] == "DISCORD")


def _seconds_asked(retry_after: str) -> float:
    """Reads `Retry-After`, as seconds or as a date. What is neither asks for no wait."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return float(retry_after)
    try:
        date = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return 0
    return (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
