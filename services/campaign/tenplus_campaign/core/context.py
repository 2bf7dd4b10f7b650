"""One request to the service, whichever adapter it came through."""

from dataclasses import replace
from typing import Any, Self

from tenplus_campaign.core.idempotency import fingerprint
from tenplus_campaign.core.identity import Caller, Identity, member_view, parse_credentials, unauthenticated
from tenplus_campaign.core.ids import not_found, well_formed
from tenplus_campaign.core.resources import Resources
from tenplus_campaign.core.scopes import Access, access_for
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.core.visibility.viewer import forbidden
from tenplus_schemas.campaign import MAX_KEY, OPERATOR_KEY_HEADER, campaign_of
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports.campaign import Credentials, Operation

_MIN_ANONYMOUS_KEY = 32


class Context:
    """A caller and the process's resources. It authenticates the caller, and reads campaigns as they may see them."""

    def __init__(self, resources: Resources, caller: Caller) -> None:
        self.resources, self.caller = resources, caller
        self.database, self.rules, self.limits = resources.database, resources.rules, resources.limits
        self.etag = ""
        """The ETag of the view that was read last."""

    @classmethod
    async def begin(cls, resources: Resources, credentials: Credentials, access: Access) -> Self:
        """Parses a request's credentials, and counts it against the caller's rate limit."""
        if len(credentials.idempotency_key) > MAX_KEY:
            message = f"An idempotency key is at most {MAX_KEY} characters."
            raise TenplusError(Code.INVALID_INPUT, message, "idempotencyKey")
        caller = parse_credentials(credentials, resources.settings.operator_key, access)
        if caller.token_hash or not caller.operator:
            await resources.request_rate.spend(
                caller.address, caller.token_hash, lambda: resources.identities.is_known(caller)
            )
        return cls(resources, caller)

    def performing(self, operation: Operation[..., Any]) -> "Context":
        """Returns a context that admits only the tokens whose limits allow this operation."""
        return Context(self.resources, replace(self.caller, access=access_for(operation)))

    def with_fingerprint(self, method: str, path: str, body_hash: str) -> "Context":
        """Returns a context that can tell a retry of this request from another request with the same key."""
        return Context(
            self.resources, replace(self.caller, fingerprint=fingerprint(method, path, self.caller.act_as, body_hash))
        )

    def with_token(self, token_hash: str | None) -> "Context":
        """Returns a context for the holder of this token, acting as nobody and with no idempotency key."""
        return Context(self.resources, replace(self.caller, token_hash=token_hash, act_as=None, key=None))

    async def identify(self, record_id: str | None = None, *, token_needed: bool = True) -> Identity:
        """Authenticates the caller, and reads the version of this record's campaign in the same statement."""
        caller = self.caller
        if caller.token_hash is None:
            if token_needed:
                raise unauthenticated()
            if caller.key and len(caller.key) < _MIN_ANONYMOUS_KEY:
                message = "Without a token, an idempotency key must be as hard to guess as a UUID. Use a random one."
                raise TenplusError(Code.INVALID_INPUT, message, "idempotencyKey")
        campaign_id = campaign_of(record_id) if record_id and well_formed(record_id) else None
        known = self.resources.snapshots.peek(campaign_id) if campaign_id else None
        identity = await self.resources.identities.of(caller, campaign_id)
        if known and (identity.head is None or identity.head.version < known.campaign.version):
            # It was deleted, or the database went back in time. Loading it deals with either.
            await self.resources.snapshots.load(known.campaign.id)
        return identity

    def require_operator(self, action: str) -> None:
        if self.resources.settings.operator_key and not self.caller.operator:
            message = f"On this server, {action} needs the operator's key, sent as `{OPERATOR_KEY_HEADER}`."
            if self.caller.token_hash:
                raise forbidden(message, OPERATOR_KEY_HEADER)
            raise TenplusError(Code.UNAUTHENTICATED, message, OPERATOR_KEY_HEADER)

    async def view(self, record_id: str, what: str = "campaign", *, seatless: bool = False) -> View:
        """Returns the caller's view of this record's campaign. `seatless` admits a caller who is no member."""
        identity = await self.identify(record_id, token_needed=not seatless)
        view = await self.view_as(identity, record_id, what, seatless)
        self.etag = f'"{view.snapshot.campaign.epoch}.{view.snapshot.campaign.version}.{view.member_id}"'
        return view

    async def view_as(self, identity: Identity, record_id: str, what: str, seatless: bool) -> View:
        """The same as `view`, for a caller who is already identified. `what` names the record in NOT_FOUND."""
        head = identity.head if identity.scope.reaches(campaign_of(record_id)) else None
        snapshot = await self.resources.snapshots.at_least(campaign_of(record_id), head) if head else None
        if snapshot is None or (what == "campaign" and snapshot.campaign.id != record_id):
            raise not_found(what, record_id)
        view = member_view(snapshot, identity.account_id, self.caller.act_as)
        if view is None and not seatless:
            raise not_found(what, record_id)
        return view or View(snapshot, None)
