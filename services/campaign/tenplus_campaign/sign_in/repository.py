"""The SQL of linked identities, and of the sign-ins that are under way."""

from datetime import datetime

from sqlalchemy import delete, func, insert, select

from tenplus_campaign.core.ids import not_found
from tenplus_campaign.core.person import Person
from tenplus_campaign.core.store.commits import Statement
from tenplus_campaign.core.store.database import Database
from tenplus_campaign.core.store.tables import identities, sign_in_attempts, tokens
from tenplus_schemas.campaign.sign_in import LinkedIdentity
from tenplus_schemas.errors import TenplusError


def add_attempt(nonce: str, expires_at: datetime) -> Statement:
    return Statement(insert(sign_in_attempts).values(nonce=nonce, expires_at=expires_at))


def use_attempt(nonce: str, if_gone: TenplusError) -> Statement:
    this = delete(sign_in_attempts).filter_by(nonce=nonce).where(sign_in_attempts.c.expires_at > func.now())
    return Statement(this, if_gone)


async def account_of(database: Database, person: Person) -> str | None:
    linked = select(identities.c.account_id).filter_by(issuer=person.issuer, subject=person.subject)
    return next((row["account_id"] for row in await database.read(linked)), None)


def hold_identity(account_id: str, person: Person, if_gone: TenplusError) -> Statement:
    """Keeps an identity from being unlinked until the transaction ends, and fails if it already is."""
    linked = select(identities.c.id).filter_by(account_id=account_id, issuer=person.issuer, subject=person.subject)
    return Statement(linked.with_for_update(read=True, key_share=True), if_gone)


async def list_identities(database: Database, account_id: str) -> list[LinkedIdentity]:
    listed = select(identities).filter_by(account_id=account_id).order_by(identities.c.created_at)
    return [LinkedIdentity.model_validate(dict(row), extra="ignore") for row in await database.read(listed)]


def add_identity(account_id: str, linked: LinkedIdentity) -> Statement:
    return Statement(insert(identities).values(**dict(linked), account_id=account_id))


def delete_identity(account_id: str, identity_id: str) -> Statement:
    this = delete(identities).filter_by(account_id=account_id, id=identity_id)
    return Statement(this, not_found("identity", identity_id))


def delete_oldest_sign_in_token(account_id: str) -> Statement:
    made = select(tokens.c.hash).filter_by(account_id=account_id, from_sign_in=True).order_by(tokens.c.created_at)
    return Statement(delete(tokens).where(tokens.c.hash == made.limit(1).correlate(None).scalar_subquery()))
