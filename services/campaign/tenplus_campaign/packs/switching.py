"""Storing a pack, and putting it in play."""

from typing import Any

from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.resolution import table_of, take_sheets
from tenplus_campaign.core.store.records import PackRecord, now
from tenplus_campaign.packs import repository
from tenplus_schemas.campaign.campaigns import RulesetChange
from tenplus_schemas.content import RulesetSummary
from tenplus_schemas.homebrew import CUSTOM_SUFFIX, HomebrewReply, HomebrewRequest
from tenplus_schemas.rules import RulesetPin


def pin_of(summary: RulesetSummary) -> RulesetPin:
    return RulesetPin(ref=f"{summary.id}@{summary.version}", digest=summary.digest)


async def store(draft: Draft, summary: RulesetSummary, *, supersedes: bool = False, **fields: Any) -> None:
    """Puts a pack into the draft, unless it is stored already.

    At the limit, an old version of the homebrew makes room. With `supersedes`, so may one of this pack.
    """
    campaign_id = draft.campaign.id
    stored = await repository.summaries(draft.database, campaign_id)
    if any(each.digest == summary.digest for each in stored):
        return
    if len(stored) >= draft.limits.packs and (
        outdated := await _outdated(draft, [*stored, summary], summary.id if supersedes else None)
    ):
        draft.statements.append(repository.delete_pack(campaign_id, outdated.digest))
    else:
        check_limit(len(stored), draft.limits.packs, "uploaded packs", "Carry on in a new campaign.")
    draft.others.append(
        PackRecord(campaign_id=campaign_id, created_at=now(), digest=summary.digest, summary=summary, **fields)
    )


async def _outdated(draft: Draft, oldest_first: list[RulesetSummary], pack_id: str | None) -> RulesetSummary | None:
    """The oldest version that is not its pack's newest, and that nothing plays by or builds on."""
    newest = {each.id: each for each in oldest_first}.values()
    used = {draft.campaign.pin.digest, *await repository.archived_digests(draft.database, draft.campaign.id)}
    kept = [*newest, *(each for each in oldest_first if each.digest in used)]
    extended = {each.extends for each in kept}
    spare = (each for each in oldest_first if each.id == pack_id or each.id.endswith(CUSTOM_SUFFIX))
    return next((each for each in spare if each not in kept and pin_of(each).ref not in extended), None)


async def ask_rules(draft: Draft, **fields: Any) -> HomebrewReply:
    """Has the rules service make the next pack, and carry the whole table over to it."""
    campaign = draft.campaign
    request = HomebrewRequest.model_construct(
        namespace=campaign.id,
        ruleset=campaign.pin,
        table=table_of(draft, set(), everybody=True),
        paused={play.id: play.paused for play in draft.snapshot.waiting.values() if play.paused},
        **fields,
    )
    return await draft.rules.send(campaign.id, draft.rules.port.edit_homebrew, request)


async def switch(draft: Draft, reply: HomebrewReply, news: dict[str, bool] | None) -> RulesetChange:
    """Moves the campaign to a reply's pack. `news` maps lines to log to their secrecy; without it, only reports."""
    campaign, pack, migration = draft.campaign, reply.pack, reply.migration
    assert pack and migration
    if news is not None and pack.ruleset.digest != campaign.pin.digest:
        if pack.document:
            await store(draft, pack.ruleset, document=pack.document, public=pack.public)
        draft.campaign = campaign.replace(
            ruleset_ref=pin_of(pack.ruleset).ref,
            ruleset_digest=(pack.public or pack).ruleset.digest,
            secret_digest=pack.ruleset.digest if pack.public else None,
            house_rules=migration.settings,
        )
        take_sheets(draft, migration.resolution)
        for play_id in migration.stranded_play_ids:
            draft.put_play(draft.snapshot.waiting[play_id].closed("CANCELLED"))
        for line, is_secret in news.items():
            draft.say(line, secret=is_secret)
        draft.log("ruleset.changed", draft.new_play("MIGRATION", "Change of ruleset"))
    return RulesetChange(
        ruleset=migration.ruleset,
        applied=news is not None,
        migration_notes=migration.notes,
        changes=migration.resolution.changes,
        cancelled_play_ids=migration.stranded_play_ids,
        version=draft.campaign.version,
    )
