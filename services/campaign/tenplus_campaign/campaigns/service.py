"""Starting, reading, setting up and deleting a campaign."""

from tenplus_campaign.campaigns import repository
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import digest, new_id, new_seed, random_id
from tenplus_campaign.core.resolution import build_table, refresh
from tenplus_campaign.core.sessions import refuse_repeated_start
from tenplus_campaign.core.store.accounts import account_for_seat
from tenplus_campaign.core.store.commits import Statement, transact
from tenplus_campaign.core.store.records import CampaignRecord, MemberRecord, now
from tenplus_campaign.core.store.snapshots import Snapshot
from tenplus_campaign.core.unit_of_work import Transaction, Written, command, commit_draft, run_once
from tenplus_campaign.core.visibility.view import View
from tenplus_schemas.base import Model
from tenplus_schemas.campaign.campaigns import Campaign, CampaignReply, CreateCampaign, EditCampaign, Permissions
from tenplus_schemas.campaign.limits import Limits
from tenplus_schemas.sheet import blank_sheet
from tenplus_schemas.text import to_key


class CampaignRef(Model):
    campaign: str


async def _campaign_reply(written: Written[None]) -> Campaign:
    return written.view.campaign()


async def create_campaign(context: Context, body: CreateCampaign) -> CampaignReply:
    """Start a campaign as its GM. A caller with no token is given one."""
    identity = await context.identify(token_needed=False)
    context.require_operator("creating a campaign")
    made, secret_source = await run_once(context, identity, _create_campaign, body)
    # Reading with the new token means that a retry learns nothing once that token is revoked.
    view = await context.with_token(context.caller.token_hash or digest(secret_source.token)).view(made.campaign)
    token = None if identity.account_id else secret_source.token
    return CampaignReply.model_construct(campaign=view.campaign(), token=token)


async def _create_campaign(transaction: Transaction, body: CreateCampaign) -> CampaignRef:
    context = transaction.context
    ruleset = await context.rules.summary(body.ruleset)
    campaign = CampaignRecord(
        id=random_id(),
        epoch=random_id(),
        name=body.name,
        ruleset_ref=f"{ruleset.id}@{ruleset.version}",
        ruleset_digest=ruleset.digest,
        permissions=Permissions(see_status=True).replace(
            **body.permissions.model_dump(by_alias=False, exclude_none=True)
        ),
        house_rules=_with_house_rules({}, body.house_rules),
        sheet=blank_sheet(),
        seed=new_seed(),
        created_at=now(),
    )
    account_id, statements = await account_for_seat(
        context.database, context.limits, transaction.account_id, transaction.secret_source.token
    )
    gm = MemberRecord(
        campaign_id=campaign.id,
        id=new_id(campaign.id, "member"),
        account_id=account_id,
        name=body.gm_name,
        role="GM",
        sequence=1,
    )
    draft = Draft(
        View(Snapshot(campaign), gm),
        context.database,
        context.rules,
        context.limits,
        transaction.secret_source,
        transaction.account_id,
    )
    draft.statements += [*statements, repository.add_campaign(campaign)]
    draft.members[gm.id] = gm
    await refresh(draft, new=True)
    draft.say(f"{gm.name} starts {campaign.name}, a game of {ruleset.name}.")
    draft.log("campaign.created", await build_table(draft) if draft.campaign.sheet["pending"] else None)
    result = CampaignRef(campaign=campaign.id)
    await commit_draft(context, draft, result)
    return result


@command("campaign", _campaign_reply)
async def edit_campaign(draft: Draft, campaign_id: str, body: EditCampaign) -> None:
    """Rename the campaign, or change what players may do, its house rules, or its time limit on offers."""
    draft.view.require_gm("change the campaign's settings")
    before = draft.campaign
    draft.campaign = before.replace(
        name=body.name or before.name,
        permissions=before.permissions.replace(**body.permissions.model_dump(by_alias=False, exclude_none=True)),
        house_rules=_with_house_rules(before.house_rules, body.house_rules),
    )
    if body.offer_time_limit is not None:
        _set_offer_time_limit(draft, body.offer_time_limit or None)
    if body.house_rules:
        await refresh(draft)
    if draft.campaign != before:
        draft.say(f"{draft.actor_name} changes the campaign's settings.")
        draft.log("campaign.edited")


@command("campaign", _campaign_reply)
async def start_session(draft: Draft, campaign_id: str) -> None:
    """Start the next game session. In a game with an end-of-session move, that move does this."""
    draft.view.require_gm("start a session")
    await refuse_repeated_start(draft)
    draft.campaign = draft.campaign.replace(session=draft.campaign.session + 1)
    draft.say(f"Session {draft.campaign.session} begins.")
    draft.log("session.started")


async def delete_campaign(context: Context, campaign_id: str) -> None:
    """Remove the campaign and everything in it, for good."""
    identity = await context.identify()
    await run_once(context, identity, _delete_campaign, campaign_id)


async def _delete_campaign(transaction: Transaction, campaign_id: str) -> None:
    context = transaction.context
    (await context.view(campaign_id)).require_gm("delete the campaign")
    await erase(context, campaign_id, transaction.receipt(None))


async def get_limits(context: Context) -> Limits:
    """This server's limits."""
    return context.limits


async def erase(context: Context, campaign_id: str, statements: list[Statement]) -> None:
    """Deletes a campaign, in one transaction with these statements, and ends its streams."""
    await transact(context.database, [repository.delete_campaign(campaign_id), *statements])
    context.resources.snapshots.forget(campaign_id)
    context.resources.hub.announce(campaign_id)


def _set_offer_time_limit(draft: Draft, seconds: int | None) -> None:
    """Sets the limit, and starts the time of the open offers anew."""
    if seconds != draft.campaign.offer_time_limit:
        draft.campaign = draft.campaign.replace(offer_time_limit=seconds)
        for play in draft.snapshot.waiting.values():
            if any(prompt.offer for prompt in play.prompts.values()):
                draft.put_play(play.replace(deadlines={}))


def _with_house_rules(current: dict[str, object], changes: dict[str, object]) -> dict[str, object]:
    merged = current | {to_key(key) or key: value for key, value in changes.items()}
    return {key: value for key, value in merged.items() if value is not None}
