"""Following campaigns as they change. A notification only wakes a reader; the log says what happened."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property

import asyncpg
from sqlalchemy import Text, bindparam, func, select

from tenplus_campaign.core.ids import random_id
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.store.database import CONNECTION_FAILURES, Database, Prepared
from tenplus_campaign.core.store.queries import event_batches, one_of, plays_by_id
from tenplus_campaign.core.store.records import EventRecord, PlayRecord
from tenplus_campaign.core.store.snapshots import HEAD_COLUMNS, Head, Snapshot, Snapshots
from tenplus_campaign.core.store.tables import campaigns, tokens
from tenplus_campaign.database_url import DatabaseUrl
from tenplus_campaign.settings import CampaignSettings
from tenplus_schemas.campaign.log import Event
from tenplus_schemas.errors import TenplusError

_log = logging.getLogger("tenplus.campaign")
_CHANNEL = "tenplus"
_NOTIFY = Prepared(select(func.pg_notify(_CHANNEL, bindparam("notice", type_=Text))))
_PAGE = 100
_IDS_PER_NOTICE = 400
_NOTICE_PAUSE = 0.02
_PING_SECONDS = 20
_MAX_POLLS_SKIPPED = 30
_ANY_TOKEN = "*"
"""Announced in place of a campaign's id when a token is revoked."""


@dataclass
class ShownEvents:
    """Events as one member sees them. That member's streams share it."""

    events: list[Event]

    @cached_property
    def as_sse(self) -> bytes:
        return b"".join(
            b"id: %d\ndata: %b\n\n" % (each.sequence, each.model_dump_json().encode()) for each in self.events
        )


@dataclass(frozen=True)
class Page:
    """The events after some sequence number, read once for all the streams that have reached it."""

    snapshot: Snapshot | None
    revoked: set[str]
    events: list[EventRecord] = field(default_factory=list)
    plays: dict[str, PlayRecord] = field(default_factory=dict)
    shown: dict[object, ShownEvents] = field(default_factory=dict)
    """What each member sees of it through each filter."""


@dataclass(eq=False)
class Reader:
    token_hash: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class _Feed:
    readers: set[Reader] = field(default_factory=set)
    head: Head | None = None
    reading: dict[int, asyncio.Task[Page]] = field(default_factory=dict)

    def wake(self) -> None:
        self.reading.clear()
        for reader in self.readers:
            reader.woken.set()


class EventHub:
    """Wakes streams and reads pages for them. A slow stream holds one page, and an idle one nothing."""

    def __init__(self, settings: CampaignSettings, database: Database, snapshots: Snapshots) -> None:
        self._settings, self._database, self._snapshots = settings, database, snapshots
        self._name = random_id()
        self._feeds: dict[str, _Feed] = {}
        self._streams: Counter[str] = Counter()
        self._unannounced: set[str] = set()
        self._has_news, self._has_readers = asyncio.Event(), asyncio.Event()
        self._listening = False
        self._quiet_polls = 0

    def announce(self, campaign_id: str) -> None:
        """Wakes a campaign's streams, here and on other replicas. Call it after a commit."""
        self._wake(campaign_id)
        self._unannounced.add(campaign_id)
        self._has_news.set()

    def announce_revocation(self) -> None:
        """Has every replica's next poll look for streams whose token is gone."""
        self.announce(_ANY_TOKEN)

    def check_limit(self, token_hash: str) -> None:
        maximum = self._settings.limits.streams_per_token
        check_limit(self._streams[token_hash], maximum, "open streams for one token", "Close one first.")

    @contextmanager
    def reading(self, campaign_id: str, token_hash: str) -> Iterator[Reader]:
        feed, reader = self._feeds.setdefault(campaign_id, _Feed()), Reader(token_hash)
        feed.readers.add(reader)
        feed.reading.clear()
        self._streams[token_hash] += 1
        self._has_readers.set()
        try:
            yield reader
        finally:
            feed.readers.remove(reader)
            self._streams[token_hash] -= 1
            if not self._streams[token_hash]:
                del self._streams[token_hash]
            if not feed.readers:
                del self._feeds[campaign_id]

    async def page(self, campaign_id: str, after: int) -> Page:
        feed = self._feeds[campaign_id]
        if (task := feed.reading.get(after)) is None:
            task = feed.reading[after] = asyncio.create_task(self._read(campaign_id, feed, after))

            def forget(done: asyncio.Task[Page]) -> None:
                if not done.cancelled():
                    done.exception()
                if feed.reading.get(after) is done:
                    del feed.reading[after]

            task.add_done_callback(forget)
        return await asyncio.shield(task)

    async def _read(self, campaign_id: str, feed: _Feed, after: int) -> Page:
        snapshot = await self._snapshots.load(campaign_id)
        # After the snapshot, so that no event reaches a token that was revoked before it happened.
        revoked = await self._revoked({reader.token_hash for reader in feed.readers})
        if snapshot is None:
            return Page(None, revoked)
        campaign = snapshot.campaign
        through = min(campaign.version, after + _PAGE)
        batches = event_batches(self._database, campaign_id, after=after, through=through)
        events = [event async for batch in batches for event in batch]
        plays = await plays_by_id(self._database, snapshot, (event.play_id for event in events if event.play_id))
        feed.head = Head(campaign.epoch, campaign.version)
        return Page(snapshot, revoked, events, plays)

    async def _revoked(self, hashes: set[str]) -> set[str]:
        rows = await self._database.read(select(tokens.c.hash).where(one_of(tokens.c.hash, hashes)))
        return hashes - {row["hash"] for row in rows}

    def _wake(self, campaign_id: str) -> None:
        self._quiet_polls = 0
        if feed := self._feeds.get(campaign_id):
            feed.wake()

    def _poll_is_due(self) -> bool:
        """While notifications arrive, a poll only backs them up, so it grows rarer as long as nothing happens."""
        self._quiet_polls += 1
        return not self._listening or self._quiet_polls in (1, 2, 4, 8) or self._quiet_polls % _MAX_POLLS_SKIPPED == 0

    async def poll(self) -> None:
        """Wakes the streams that missed a notification, and those whose token was revoked."""
        if not self._feeds or not self._poll_is_due():
            return
        heads = select(campaigns.c.id, *HEAD_COLUMNS).where(one_of(campaigns.c.id, self._feeds))
        found = {row["id"]: Head.read(row) for row in await self._database.read(heads)}
        revoked = await self._revoked(set(self._streams))
        for campaign_id, feed in self._feeds.items():
            if feed.head != found.get(campaign_id) or any(reader.token_hash in revoked for reader in feed.readers):
                self._wake(campaign_id)

    async def notify_others(self) -> None:
        """Notifies other replicas in batches, outside the writes' transactions, as NOTIFY would serialise those."""
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            news, self._unannounced = list(self._unannounced), set()
            try:
                for start in range(0, len(news), _IDS_PER_NOTICE):
                    notice = " ".join([self._name, *news[start : start + _IDS_PER_NOTICE]])
                    await self._database.run(_NOTIFY, {"notice": notice})
            except TenplusError:
                self._unannounced.update(news)
                self._has_news.set()
                raise
            await asyncio.sleep(_NOTICE_PAUSE)

    async def listen(self) -> None:
        """Listens for other replicas' notifications on one connection, from the process's first stream on."""
        settings = self._settings
        url = settings.database_listen_url or (None if settings.behind_pooler else settings.database_url)
        await self._has_readers.wait()
        while url:
            try:
                await self._listen_on(await asyncpg.connect(**DatabaseUrl.parse(url).for_asyncpg))
            except CONNECTION_FAILURES as failure:
                _log.warning("not listening", extra={"fields": {"cause": type(failure).__name__}})
            await asyncio.sleep(min(settings.poll_seconds, 1))

    async def _listen_on(self, connection: asyncpg.Connection) -> None:
        def heard(_connection: object, _pid: int, _channel: str, notice: object) -> None:
            sender, *campaign_ids = str(notice).split(" ")
            if sender != self._name:
                for campaign_id in campaign_ids:
                    self._wake(campaign_id)

        lost = asyncio.Event()
        try:
            connection.add_termination_listener(lambda _connection: lost.set())
            await connection.add_listener(_CHANNEL, heard)
            self._listening = True
            for feed in self._feeds.values():
                feed.wake()
            while not await wait_for(lost, _PING_SECONDS):
                await connection.execute("SELECT 1", timeout=self._settings.database_timeout_seconds)
        finally:
            self._listening = False
            connection.terminate()


async def wait_for(event: asyncio.Event, seconds: float) -> bool:
    """Waits for an event, and returns whether it was set in time."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
