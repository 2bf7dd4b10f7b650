"""The long-lived parts of one campaign process."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tenplus_campaign.core.event_hub import EventHub
from tenplus_campaign.core.identity import Identities
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.person import Verifier
from tenplus_campaign.core.rules_client import RulesClient
from tenplus_campaign.core.store.database import Database, TimedOut
from tenplus_campaign.core.store.health import Health
from tenplus_campaign.core.store.snapshots import Snapshots
from tenplus_campaign.settings import CampaignSettings
from tenplus_common.rates import RateLimit, RequestRate
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports.rules import RulesPort


class WriteQueues:
    """Queues each campaign's writes in this process. That only saves retries: the version check keeps them safe."""

    def __init__(self, maximum: int) -> None:
        self._maximum = maximum
        self._locks: dict[str, asyncio.Lock] = {}
        self._queued: Counter[str] = Counter()
        self._timeouts: dict[str, TimedOut] = {}

    @asynccontextmanager
    async def take(self, campaign_id: str) -> AsyncIterator[None]:
        check_limit(self._queued[campaign_id], self._maximum, "waiting writes", "Try again shortly.", retry_after=1)
        self._queued[campaign_id] += 1
        earlier = self._timeouts.get(campaign_id)
        try:
            async with self._locks.setdefault(campaign_id, asyncio.Lock()):
                # Writes that waited behind one that timed out give up with it, or their waits would add up.
                if (latest := self._timeouts.get(campaign_id)) and latest is not earlier:
                    raise TenplusError(Code.UNAVAILABLE, latest.message)
                yield
        except TimedOut as timeout:
            self._timeouts[campaign_id] = timeout
            raise
        finally:
            self._queued[campaign_id] -= 1
            if not self._queued[campaign_id]:
                del self._queued[campaign_id], self._locks[campaign_id]
                self._timeouts.pop(campaign_id, None)


class Resources:
    """The connections, caches and rate limits that all requests share."""

    def __init__(self, settings: CampaignSettings, rules: RulesPort) -> None:
        self.settings, self.limits = settings, settings.limits
        self.database = Database(
            settings.database_url,
            connections=settings.database_connections,
            pooled=settings.behind_pooler,
            timeout=settings.database_timeout_seconds,
        )
        self.health = Health(self.database)
        self.identities = Identities(self.database)
        self.snapshots = Snapshots(self.database, settings.cache_bytes)
        self.rules = RulesClient(rules, self.database)
        self.write_queues = WriteQueues(self.limits.waiting_writes)
        self.hub = EventHub(settings, self.database, self.snapshots)
        self.deliveries_due = asyncio.Event()
        self.deadline_set = asyncio.Event()
        limited = settings.limits_rates
        self.request_rate = RequestRate(self.limits.requests_per_minute if limited else None)
        self.invite_rate = RateLimit(self.limits.invite_attempts_per_minute if limited else None, "wrong invite codes")
        self.sign_in_rate = RateLimit(self.limits.sign_in_requests_per_minute if limited else None, "sign-in requests")
        self.provider: Verifier | None = None
        if settings.oidc_issuer:
            # Its cryptography takes 8 MB, which a server without sign-in need not pay.
            from tenplus_campaign.core.openid_provider import OpenIdProvider

            self.provider = OpenIdProvider(settings.oidc_issuer, settings.client_ids)

    async def ready(self) -> None:
        """Raises UNAVAILABLE unless the database takes writes. The rules service may be away: sheets still read."""
        await self.health.require_ready()
