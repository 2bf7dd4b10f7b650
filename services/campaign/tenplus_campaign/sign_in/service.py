"""Linking an identity at the operator's provider to an account, and trading its ID token for a token.

A nonce is the hash of a ticket that only the app holds. So neither a stolen ID token nor the database signs anybody in.
"""

from datetime import datetime, timedelta

from tenplus_campaign.accounts.repository import count_tokens, hold_token
from tenplus_campaign.accounts.service import TokenRef, own_identity
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.ids import digest, not_found, random_id, well_formed
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.person import Person, Verifier
from tenplus_campaign.core.store.accounts import add_token
from tenplus_campaign.core.store.commits import Statement, transact
from tenplus_campaign.core.store.records import now
from tenplus_campaign.core.unit_of_work import Transaction, run_once
from tenplus_campaign.sign_in import repository
from tenplus_schemas.base import Model
from tenplus_schemas.campaign.members import TokenReply
from tenplus_schemas.campaign.sign_in import (
    LinkedIdentity,
    LinkIdentity,
    SignIn,
    SignInAttempt,
    SignInOptions,
    SignInProvider,
)
from tenplus_schemas.errors import Code, TenplusError

_ATTEMPT_LIFETIME = timedelta(minutes=15)


class AttemptRef(Model):
    expires_at: datetime


class IdentityRef(Model):
    identity: str


async def get_sign_in_options(context: Context) -> SignInOptions:
    """The provider with which people may sign in to this server, if there is one."""
    known = context.resources.provider
    return SignInOptions(provider=SignInProvider(issuer=known.issuer, client_ids=known.client_ids) if known else None)


async def start_sign_in(context: Context) -> SignInAttempt:
    """Get a nonce for the provider, and the ticket with which to sign in or link once."""
    identity = await context.identify(token_needed=False)
    _admit(context)
    made, secret_source = await run_once(context, identity, _start)
    ticket = secret_source.secret("sign-in")
    return SignInAttempt(nonce=digest(ticket), ticket=ticket, expires_at=made.expires_at)


async def _start(transaction: Transaction) -> AttemptRef:
    made = AttemptRef(expires_at=now() + _ATTEMPT_LIFETIME)
    added = repository.add_attempt(digest(transaction.secret_source.secret("sign-in")), made.expires_at)
    await transact(transaction.context.database, [added, *transaction.receipt(made)])
    return made


async def sign_in(context: Context, body: SignIn) -> TokenReply:
    """Trade an ID token for a new token of the account to which its identity is linked."""
    identity = await context.identify(token_needed=False)
    made, secret_source = await run_once(context, identity, _sign_in, _admit(context), body)
    return TokenReply(token=secret_source.token, token_id=made.token)


async def _sign_in(transaction: Transaction, provider: Verifier, body: SignIn) -> TokenRef:
    context, made = transaction.context, TokenRef(token=random_id())
    person, used = await _prove(provider, body)
    message = "This identity is linked to no account here. Join by an invite, and then link it."
    unlinked = TenplusError(Code.NOT_FOUND, message, "idToken")
    if (account_id := await repository.account_of(context.database, person)) is None:
        raise unlinked
    statements = [used, repository.hold_identity(account_id, person, unlinked)]
    # Somebody who must sign in has no token with which to make room.
    if is_full := await count_tokens(context.database, account_id) >= context.limits.tokens_per_account:
        statements.append(repository.delete_oldest_sign_in_token(account_id))
    statements.append(add_token(account_id, transaction.secret_source.token, made.token, body.label, from_sign_in=True))
    await transact(context.database, [*statements, *transaction.receipt(made)])
    if is_full:
        context.resources.hub.announce_revocation()
    return made


async def link_identity(context: Context, body: LinkIdentity) -> LinkedIdentity:
    """Let the identity in an ID token sign in to the caller's account."""
    identity = await own_identity(context)
    made, _ = await run_once(context, identity, _link, _admit(context), body)
    for linked in await repository.list_identities(context.database, identity.account_id or ""):
        if linked.id == made.identity:
            return linked
    raise not_found("identity", made.identity)


async def _link(transaction: Transaction, provider: Verifier, body: LinkIdentity) -> IdentityRef:
    context, account_id = transaction.context, transaction.account_id or ""
    person, used = await _prove(provider, body)
    if await repository.account_of(context.database, person) not in (None, account_id):
        message = (
            "This identity is linked to another account. Sign in with it, and use that account or unlink it there."
        )
        raise TenplusError(Code.CONFLICT, message, "idToken")
    statements = [used, hold_token(context.caller.token_hash)]
    held = await repository.list_identities(context.database, account_id)
    linked = next((each for each in held if (each.issuer, each.subject) == (person.issuer, person.subject)), None)
    if linked is None:
        check_limit(len(held), context.limits.identities_per_account, "identities for one account", "Unlink one first.")
        linked = LinkedIdentity(id=random_id(), created_at=now(), **vars(person))
        statements.append(repository.add_identity(account_id, linked))
    made = IdentityRef(identity=linked.id)
    await transact(context.database, [*statements, *transaction.receipt(made)])
    return made


async def list_identities(context: Context) -> list[LinkedIdentity]:
    """The identities that can sign in to the caller's account, oldest first."""
    return await repository.list_identities(context.database, (await own_identity(context)).account_id or "")


async def unlink_identity(context: Context, identity_id: str) -> None:
    """It can no longer sign in. The tokens that it was given go on working until they are revoked."""
    identity = await own_identity(context)
    if not well_formed(identity_id):
        raise not_found("identity", identity_id)
    await run_once(context, identity, _unlink, identity_id)


async def _unlink(transaction: Transaction, identity_id: str) -> None:
    deletion = repository.delete_identity(transaction.account_id or "", identity_id)
    await transact(transaction.context.database, [deletion, *transaction.receipt(None)])


def _admit(context: Context) -> Verifier:
    """Returns the provider, and counts the request against its address."""
    if (provider := context.resources.provider) is None:
        raise TenplusError(Code.NOT_FOUND, "This server has no sign-in provider. Ask the GM for an invite.")
    context.resources.sign_in_rate.spend(context.caller.address)
    return provider


async def _prove(provider: Verifier, body: SignIn | LinkIdentity) -> tuple[Person, Statement]:
    """Checks an ID token. Returns whom it is about, and the statement that uses up its nonce or fails."""
    nonce = digest(body.ticket)
    spent = TenplusError(Code.INVALID_INPUT, "This ticket is wrong, used or expired. Start signing in again.", "ticket")
    return await provider.verify(body.id_token, nonce), repository.use_attempt(nonce, spent)
