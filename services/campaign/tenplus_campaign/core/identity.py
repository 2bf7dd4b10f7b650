"""Authentication: from a token to an account, and from an account to its member in a campaign."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson
from sqlalchemy import (
    JSON,
    Integer,
    Select,
    Text,
    bindparam,
    cast,
    column,
    func,
    literal_column,
    select,
    true,
)

from tenplus_campaign.core.ids import digest, hash_token, not_found
from tenplus_campaign.core.scopes import Access, Scope
from tenplus_campaign.core.store.batching import Batcher
from tenplus_campaign.core.store.database import Database, Prepared, Row
from tenplus_campaign.core.store.records import Receipt
from tenplus_campaign.core.store.snapshots import HEAD_COLUMNS, Head, Snapshot
from tenplus_campaign.core.store.tables import campaigns, receipts, tokens
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.core.visibility.viewer import forbidden
from tenplus_schemas.campaign import ACT_AS_HEADER, OBSERVER
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports.campaign import Credentials


@dataclass(frozen=True)
class Caller:
    """A request's credentials, parsed. Whether the token exists is not yet known."""

    token_hash: str | None
    act_as: str | None
    operator: bool
    """Whether the request carries the operator's key."""
    key: str | None = field(repr=False)
    """The idempotency key."""
    address: str
    access: Access = Access.FULL
    """What the request needs of its token."""
    fingerprint: str = ""
    """A hash of the whole request, if it has an idempotency key."""

    @property
    def key_hash(self) -> str | None:
        return digest(self.key) if self.key else None


def parse_credentials(credentials: Credentials, operator_key: str | None, access: Access) -> Caller:
    scheme, _, token = credentials.authorization.partition(" ")
    token = token.strip()
    if credentials.authorization and not (token and scheme.lower() == "bearer"):
        raise unauthenticated()
    # A script that has only one secret to send may send the operator's key in place of a token.
    sent_as_token = _matches(token, operator_key)
    operator = sent_as_token or _matches(credentials.operator_key, operator_key)
    token_hash = hash_token(token) if token and not sent_as_token else None
    act_as, key = credentials.act_as.strip() or None, credentials.idempotency_key or None
    return Caller(token_hash, act_as, operator, key, credentials.address, access)


def _matches(given: str | None, expected: str | None) -> bool:
    return bool(given and expected and hmac.compare_digest(digest(given), digest(expected)))


@dataclass(frozen=True)
class Identity:
    """What the database knows of a caller."""

    account_id: str | None
    head: Head | None
    """The version of the campaign that was asked about, if it exists."""
    receipt: Receipt | None
    """The receipt of an earlier request with the same idempotency key."""
    scope: Scope


def _identify_statement() -> Select[Any]:
    """Builds the query that gives a row per caller. As subqueries, its lookups use their indexes at any batch size."""
    given = func.json_to_recordset(cast(bindparam("asked", type_=Text), JSON))
    columns = column("place", Integer), column("token", Text), column("campaign", Text), column("key", Text)
    asked = given.table_valued(*columns).render_derived("asked", with_types=True)
    about = tokens.c.account_id, tokens.c.campaign_id, tokens.c.read_only
    token = select(*about).where(tokens.c.hash == asked.c.token).limit(_ONE).lateral()
    head = select(*HEAD_COLUMNS).where(campaigns.c.id == asked.c.campaign).limit(_ONE).lateral()
    receipt = (
        select(func.row_to_json(receipts.table_valued(), type_=JSON))
        .where(receipts.c.account_id == func.coalesce(token.c.account_id, literal_column("''")))
        .where(receipts.c.key_hash == asked.c.key)
        .scalar_subquery()
    )
    joined = asked.outerjoin(token, true()).outerjoin(head, true())
    return select(token, head, receipt.label("receipt")).select_from(joined).order_by(asked.c.place)


_ONE: Any = literal_column("1")
_IDENTIFY = Prepared(_identify_statement())


class Identities:
    """Looks up callers, in batches. Nothing is cached, so a revoked token or a newer version shows at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = Batcher(self._read)

    async def of(self, caller: Caller, campaign_id: str | None) -> Identity:
        asked = {"token": caller.token_hash, "campaign": campaign_id, "key": caller.key_hash}
        row = await self._rows.load(asked)
        if caller.token_hash and row["account_id"] is None:
            raise unauthenticated()
        scope = Scope(row["campaign_id"], bool(row["read_only"]))
        # Before the receipt, or a limited token could repeat a wider one's request and be given its secrets.
        scope.require(caller.access)
        receipt = Receipt.read(row["receipt"]) if row["receipt"] else None
        if receipt and receipt.fingerprint != caller.fingerprint:
            message = "This idempotency key was already used for a different request. Use a new key for each."
            raise TenplusError(Code.CONFLICT, message, "idempotencyKey")
        return Identity(row["account_id"], Head.read(row) if row["epoch"] else None, receipt, scope)

    async def is_known(self, caller: Caller) -> bool:
        """Whether the caller's token belongs to an account."""
        row = await self._rows.load({"token": caller.token_hash, "campaign": None, "key": None})
        return row["account_id"] is not None

    async def _read(self, asked: list[dict[str, str | None]]) -> Sequence[Row]:
        numbered = [{"place": place, **each} for place, each in enumerate(asked)]
        return await self._database.read(_IDENTIFY, {"asked": orjson.dumps(numbered).decode()})


def member_view(snapshot: Snapshot, account_id: str | None, act_as: str | None) -> View | None:
    """Returns the view of the account's member, or of the one as whom a GM acts. None if the account is no member."""
    member = snapshot.seat_of(account_id) if account_id else None
    if member is None:
        return None
    if act_as == OBSERVER:
        return View(snapshot, member.replace(id=OBSERVER, account_id=None, name="Observer", role="OBSERVER"))
    if act_as and act_as != member.id:
        if member.role != "GM":
            raise forbidden("Only a GM may act as another member.", ACT_AS_HEADER)
        member = snapshot.members.get(act_as)
        if member is None or member.removed:
            raise not_found("member", act_as, ACT_AS_HEADER)
    return View(snapshot, member)


def unauthenticated() -> TenplusError:
    message = "This needs a valid token, sent as `Authorization: Bearer TOKEN`. If yours is lost, ask for an invite."
    return TenplusError(Code.UNAUTHENTICATED, message)
