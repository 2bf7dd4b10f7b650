"""The operator's OpenID Connect provider: its signing keys, and the checking of its ID tokens."""

import asyncio
import logging
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any

import httpx
import jwt
from pydantic import BaseModel

from tenplus_campaign.core.person import Person
from tenplus_schemas.base import MAX_NAME
from tenplus_schemas.campaign.sign_in import is_loopback, is_secure
from tenplus_schemas.errors import Code, TenplusError

KEYS_FRESH_SECONDS = 600
KEYS_KEPT_SECONDS = 24 * 3600
"""How long the last keys serve while the provider is away."""
FETCH_INTERVAL_SECONDS = 1.0

_log = logging.getLogger("tenplus.campaign")
_FETCH_SECONDS = 4
_CLOCK_SKEW_SECONDS = 60
_MAX_SUBJECT = 255
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
_FAULTS: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "has expired",
    jwt.ImmatureSignatureError: "is not valid yet, by this server's clock",
    jwt.InvalidAudienceError: "is for another app",
    jwt.InvalidIssuerError: "is from another provider",
    jwt.InvalidSignatureError: "is not signed by the provider",
    jwt.InvalidAlgorithmError: "is not signed by the provider",
    jwt.MissingRequiredClaimError: "lacks one of `iss`, `sub`, `aud`, `exp`, `iat` and `nonce`",
}


class OpenIdProvider:
    """Checks ID tokens. It fetches the provider's keys on first use, when they are old, and when one is new to it."""

    def __init__(self, issuer: str, client_ids: list[str]) -> None:
        self.issuer, self.client_ids = issuer, client_ids
        self._keys: list[jwt.PyJWK] = []
        self._fetched_at = self._tried_at = -inf
        self._fetching = asyncio.Lock()

    async def verify(self, id_token: str, nonce: str) -> Person:
        """Raises INVALID_INPUT for a token that is not good, and UNAVAILABLE if the provider is needed and away."""
        try:
            claims = await self._claims(id_token)
        except jwt.PyJWTError as error:
            raise _refusal(_FAULTS.get(type(error), "is not a signed JSON Web Token")) from None
        is_shared = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
        if (is_shared or "azp" in claims) and claims.get("azp") not in self.client_ids:
            raise _refusal("is for another app")
        if claims["nonce"] != nonce:
            raise _refusal("does not have the nonce that came with this ticket")
        if not (_is_text(claims["sub"]) and len(claims["sub"]) <= _MAX_SUBJECT):
            raise _refusal("has no usable subject")
        names = (claims.get(each) for each in ("email", "preferred_username", "name"))
        return Person(
            self.issuer, claims["sub"], next((str(each)[:MAX_NAME] for each in names if _is_text(each)), None)
        )

    async def _claims(self, id_token: str) -> dict[str, Any]:
        key_id = jwt.get_unverified_header(id_token).get("kid")
        if monotonic() - self._fetched_at < KEYS_FRESH_SECONDS and (claims := self._decode(id_token, key_id)):
            return claims
        is_current = await self._refresh()
        if monotonic() - self._fetched_at < KEYS_KEPT_SECONDS and (claims := self._decode(id_token, key_id)):
            return claims
        if is_current:
            raise jwt.InvalidSignatureError
        raise TenplusError(Code.UNAVAILABLE, "The sign-in provider cannot be reached. Try again shortly.")

    def _decode(self, id_token: str, key_id: str | None) -> dict[str, Any] | None:
        """Returns a token's checked claims, or None if none of the known keys signed it."""
        for key in self._keys:
            if key_id in (None, key.key_id):
                with suppress(jwt.InvalidSignatureError):
                    return jwt.decode(
                        id_token,
                        key,
                        _ALGORITHMS,
                        {"require": ["iss", "sub", "aud", "exp", "iat", "nonce"]},
                        audience=self.client_ids,
                        issuer=self.issuer,
                        leeway=_CLOCK_SKEW_SECONDS,
                    )
        return None

    async def _refresh(self) -> bool:
        """Fetches the keys, and returns whether that worked. Callers share a fetch, so forged tokens cause few."""
        asked_at = monotonic()
        async with self._fetching:
            if self._tried_at < asked_at:
                await asyncio.sleep(max(0, self._tried_at + FETCH_INTERVAL_SECONDS - monotonic()))
                try:
                    async with asyncio.timeout(_FETCH_SECONDS):
                        self._keys = await self._fetch_keys()
                    self._fetched_at = monotonic()
                except (httpx.HTTPError, jwt.PyJWTError, TimeoutError, ValueError) as error:
                    _log.warning("the sign-in provider's keys were not read", extra={"fields": {"why": repr(error)}})
                self._tried_at = monotonic()
        return self._fetched_at >= asked_at

    async def _fetch_keys(self) -> list[jwt.PyJWK]:
        # A proxy from the environment is for other machines.
        async with httpx.AsyncClient(trust_env=not is_loopback(self.issuer)) as http:
            reply = await http.get(f"{self.issuer.rstrip('/')}/.well-known/openid-configuration")
            found = _Discovery.model_validate_json(reply.raise_for_status().content)
            if found.issuer != self.issuer:
                raise ValueError(f"the provider's issuer is {found.issuer}, and not {self.issuer}")
            if not is_secure(found.jwks_uri):
                raise ValueError("the provider's jwks_uri is not an https:// address")
            reply = await http.get(found.jwks_uri)
        keys = jwt.PyJWKSet(_KeySet.model_validate_json(reply.raise_for_status().content).keys).keys
        return [key for key in keys if key.public_key_use != "enc" and key.algorithm_name in _ALGORITHMS]


class _Discovery(BaseModel):
    issuer: str
    jwks_uri: str


class _KeySet(BaseModel):
    keys: list[dict[str, Any]]


def _is_text(claim: object) -> bool:
    return isinstance(claim, str) and claim != "" and claim.isprintable()


def _refusal(fault: str) -> TenplusError:
    return TenplusError(Code.INVALID_INPUT, f"This ID token {fault}. Start signing in again.", "idToken")
