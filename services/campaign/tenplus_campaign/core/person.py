"""Somebody whom the sign-in provider vouches for, and the check that says so."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Person:
    """Whom an ID token is about."""

    issuer: str
    subject: str
    name: str | None


class Verifier(Protocol):
    """Checks the ID tokens of one sign-in provider."""

    issuer: str
    client_ids: list[str]

    async def verify(self, id_token: str, nonce: str) -> Person:
        """Returns whom an ID token is about, or refuses it."""
