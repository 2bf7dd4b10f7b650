"""Limits on how often a caller may ask."""

from collections.abc import Awaitable, Callable
from math import ceil
from time import monotonic

from cachetools import LRUCache
from pydantic import BaseModel
from pydantic_settings import BaseSettings, SettingsConfigDict

from tenplus_schemas.campaign.limits import Limits
from tenplus_schemas.errors import Code, TenplusError

CALLED_FOR_HEADER = "x-called-for"
"""The address that a service calls the rules for. That service has already counted its request against a rate."""
_MAX_CALLERS = 50_000


class _Limits(BaseModel):
    requests_per_minute: int = Limits().requests_per_minute


class RateSettings(BaseSettings):
    """The variables that set the campaign service's rate, as the other two services read them."""

    model_config = SettingsConfigDict(env_prefix="TENPLUS_", env_nested_delimiter="__", env_ignore_empty=True)

    rate_limits: bool | None = None
    limits: _Limits = _Limits()

    def per_minute(self, *, is_public: bool) -> int | None:
        is_limited = is_public if self.rate_limits is None else self.rate_limits
        return self.limits.requests_per_minute if is_limited else None


class RateLimit:
    """A token bucket for each caller, which holds one minute's allowance. `per_minute` None is no limit."""

    def __init__(self, per_minute: int | None, what: str) -> None:
        self._maximum, self._what = per_minute, what
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_MAX_CALLERS)

    def spend(self, caller: str) -> None:
        if self._maximum is None:
            return
        at = monotonic()
        left, since = self._buckets.get(caller, (self._maximum, at))
        left = min(self._maximum, left + (at - since) * self._maximum / 60)
        if left < 1:
            wait = ceil((1 - left) * 60 / max(self._maximum, 1))
            message = f"The limit of {self._maximum:,} {self._what} a minute is reached. Try again in {wait} s."
            raise TenplusError(Code.LIMIT_EXCEEDED, message, retry_after=wait)
        self._buckets[caller] = left - 1, at

    def refund(self, caller: str) -> None:
        if bucket := self._buckets.get(caller):
            self._buckets[caller] = bucket[0] + 1, bucket[1]


class RequestRate:
    """Counts a request against its token if that is real, and otherwise against its address."""

    def __init__(self, per_minute: int | None) -> None:
        self.is_limited = per_minute is not None
        self._by_token, self._by_address = RateLimit(per_minute, "requests"), RateLimit(per_minute, "requests")
        self._real: LRUCache[str, bool] = LRUCache(_MAX_CALLERS)

    async def spend(self, address: str, token_hash: str | None, is_real: Callable[[], Awaitable[bool]]) -> None:
        """`is_real` is asked about a new token even if its address is spent, so a flood starves no member there."""
        if not self.is_limited:
            return
        if token_hash and (self._real.get(token_hash) or await is_real()):
            self._real[token_hash] = True
            self._by_token.spend(token_hash)
        else:
            self._by_address.spend(address)
