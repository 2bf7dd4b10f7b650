"""A campaign's own packs, and moving it from one ruleset to another."""

from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import not_found
from tenplus_campaign.core.store.queries import find_pack
from tenplus_campaign.core.store.records import PackRecord
from tenplus_campaign.core.unit_of_work import command, result_reply
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.packs import repository
from tenplus_campaign.packs.switching import ask_rules, pin_of, store, switch
from tenplus_schemas.campaign.campaigns import ChangeRuleset, PackFiles, RulesetChange, UploadPack
from tenplus_schemas.campaign.queries import RulesetQuery
from tenplus_schemas.content import Ruleset, RulesetSummary
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.rules import CompiledPack, CompileRequest, RulesetPin


@command("campaign", result_reply)
async def upload_pack(draft: Draft, campaign_id: str, body: UploadPack) -> RulesetSummary:
    """Check and store a homebrew pack. A stored version never changes. Change the ruleset to play it."""
    draft.view.require_gm("upload a pack")
    last = await repository.newest_upload(draft.database, campaign_id) if body.raise_version else None
    if last and last.files == body.files and await _has_its_base(draft, last):
        return last.summary
    base = pin_of(await _find(draft, body.base)) if body.base else None
    stored = {pin_of(each).ref: each.digest for each in await repository.summaries(draft.database, campaign_id)}
    taken = list(stored) if body.raise_version else []
    request = CompileRequest(namespace=campaign_id, files=body.files, base=base, taken=taken)
    pack = await draft.rules.send(campaign_id, draft.rules.port.compile, request)
    if stored.get(pin_of(pack.ruleset).ref, pack.ruleset.digest) != pack.ruleset.digest:
        raise TenplusError(
            Code.CONFLICT, "This version is stored with other content. Raise the pack's version.", "files"
        )
    await store(draft, pack.ruleset, supersedes=body.raise_version, document=pack.document, files=body.files)
    return pack.ruleset


async def _has_its_base(draft: Draft, pack: PackRecord) -> bool:
    """Whether a stored pack still compiles. It does not once the operator has edited the pack below it."""
    try:
        await draft.rules.send(draft.campaign.id, draft.rules.port.homebrew_entries, pin_of(pack.summary))
    except TenplusError as error:
        if error.code is Code.UNAVAILABLE:
            raise
        return False
    return True


async def list_packs(context: Context, campaign_id: str) -> list[RulesetSummary]:
    """The packs uploaded to this campaign, oldest first. Other members than a GM see only the one in play."""
    view = await context.view(campaign_id)
    if view.gm:
        return await repository.summaries(context.database, campaign_id)
    in_play = await _readable(context, view, view.snapshot.campaign.ruleset_digest)
    return [in_play.ruleset] if in_play else []


async def get_pack(context: Context, campaign_id: str, digest: str) -> CompiledPack:
    """An uploaded pack's document, to give to the rules service when it asks for it."""
    if pack := await _readable(context, await context.view(campaign_id), digest):
        return pack
    raise not_found("pack", digest)


async def get_pack_files(context: Context, campaign_id: str, digest: str) -> PackFiles:
    """An uploaded pack's files, as they were written. For a GM."""
    (await context.view(campaign_id)).require_gm("read a pack's files")
    if digest.isprintable() and (pack := await find_pack(context.database, campaign_id, digest)):
        return PackFiles(files=pack.files or {})
    raise not_found("pack", digest)


async def describe_ruleset(context: Context, campaign_id: str, query: RulesetQuery) -> Ruleset:
    """All the content of a shipped ruleset, or of an uploaded one that the caller may read."""
    view, pin = await context.view(campaign_id), RulesetPin(ref=query.ref, digest=query.digest)
    if "/" in query.ref:
        if not (pack := await _readable(context, view, query.digest)):
            raise not_found("pack", query.digest)
        pin.document = pack.document
    return await context.rules.send(campaign_id, context.rules.port.describe, pin)


@command("campaign", result_reply)
async def change_ruleset(draft: Draft, campaign_id: str, body: ChangeRuleset) -> RulesetChange:
    """Carry the sheets and the homebrew over to another version or pack, or with `dryRun` only report."""
    draft.view.require_gm("change the ruleset")
    summary = await _find(draft, body.ruleset)
    news = {f"{draft.actor_name} changes the ruleset to {summary.name} {summary.version}.": False}
    reply = await ask_rules(draft, to=pin_of(summary), dry_run=body.dry_run)
    change = await switch(draft, reply, None if body.dry_run else news)
    # A dry run does not store the pack that has the homebrew on top, so nobody could read that one.
    return change.replace(ruleset=summary) if body.dry_run else change


async def _readable(context: Context, view: View, digest: str) -> CompiledPack | None:
    """Anybody may read the pack in play, without its secrets. A GM may read every pack."""
    campaign = view.snapshot.campaign
    if digest == campaign.ruleset_digest:
        in_play = await find_pack(context.database, campaign.id, campaign.pin.digest)
        return in_play.as_seen(by_gm=False) if in_play else None
    pack = await find_pack(context.database, campaign.id, digest) if view.gm and digest.isprintable() else None
    return pack.as_seen(by_gm=True) if pack else None


async def _find(draft: Draft, ref: str) -> RulesetSummary:
    """Finds the newest upload of this name, or else a pack of the rules service."""
    for summary in reversed(await repository.summaries(draft.database, draft.campaign.id)):
        if ref in (summary.id, pin_of(summary).ref):
            return summary
    return await draft.rules.summary(ref)
