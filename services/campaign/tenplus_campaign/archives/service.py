"""Exporting and importing a campaign or one character."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from copy import deepcopy
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Any

import orjson

from tenplus_campaign.archives import repository
from tenplus_campaign.archives.file_format import ArchiveReader
from tenplus_campaign.archives.thing_ids import with_fresh_ids
from tenplus_campaign.campaigns.service import CampaignRef
from tenplus_campaign.characters.roster import check_may_have_made, migrate_sheet, new_character
from tenplus_campaign.characters.service import CharacterRef, build, character_reply
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import new_seed, random_id
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.resolution import refresh
from tenplus_campaign.core.store.accounts import account_for_seat
from tenplus_campaign.core.store.metadata import read_metadata
from tenplus_campaign.core.store.queries import find_pack, with_sheets
from tenplus_campaign.core.store.records import (
    CampaignPart,
    CharacterRecord,
    MemberRecord,
    MetadataRecord,
    NoteRecord,
    PackRecord,
    PlayRecord,
)
from tenplus_campaign.core.unit_of_work import Transaction, Written, command, run_once
from tenplus_campaign.metadata.service import check_size, size_of
from tenplus_schemas.campaign.campaigns import CampaignImport
from tenplus_schemas.campaign.characters import CharacterArchive, CharacterImport, ImportCharacter
from tenplus_schemas.campaign.limits import Limits
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.rules import MigrationNote, RulesetPin
from tenplus_schemas.sheet import SECTIONS, Sheet, secret_ids

_CHUNK = 256 * 1024
_LIMIT_ADVICE = "The operator can raise it for this archive."


class ImportedCharacter(CharacterRef):
    notes: list[MigrationNote]


async def _imported_reply(written: Written[ImportedCharacter]) -> CharacterImport:
    return CharacterImport(**dict(await character_reply(written)), migration_notes=written.result.notes)


async def export_campaign(context: Context, campaign_id: str) -> IO[bytes]:
    """Writes the archive to a temporary file, so that a slow reader holds neither memory nor a connection."""
    view = await context.view(campaign_id)
    view.require_gm("export the campaign")
    file = TemporaryFile()  # noqa: SIM115
    try:
        await repository.write_archive(context.database, campaign_id, view.member_id or "", file)
    except BaseException:
        file.close()
        raise
    return file


async def chunks_of(file: IO[bytes]) -> AsyncGenerator[bytes, None]:
    """Reads a file from its start, and closes it."""
    with file:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, _CHUNK):
            yield chunk


async def check_may_import(context: Context) -> None:
    """Makes the checks that need no body, so that a refused upload is never taken in."""
    await context.with_token(context.caller.token_hash).identify(token_needed=False)
    context.require_operator("importing a campaign")


async def import_campaign(context: Context, archive: bytes) -> CampaignImport:
    await check_may_import(context)
    return await load_archive(context, ArchiveReader(BytesIO(archive)))


async def load_archive(context: Context, reader: ArchiveReader) -> CampaignImport:
    identity = await context.identify(token_needed=False)
    made, secret_source = await run_once(context, identity, _import_campaign, reader)
    token = None if identity.account_id else secret_source.token
    return CampaignImport(campaign_id=made.campaign, token=token)


async def _import_campaign(transaction: Transaction, reader: ArchiveReader) -> CampaignRef:
    context = transaction.context
    old_id = reader.header.campaign.id
    campaign_id = random_id() if await repository.has_campaign(context.database, old_id) else old_id
    header = reader.campaign(campaign_id)
    was = header.campaign
    _check_sheet(context.limits, was.sheet)
    campaign = was.replace(
        epoch=random_id(), past_epochs={}, seed=new_seed(), seed_number=was.seed_number + 1, seed_since=was.version
    )
    account_id, statements = await account_for_seat(
        context.database, context.limits, transaction.account_id, transaction.secret_source.token
    )
    result = CampaignRef(campaign=campaign_id)
    parts = (
        part.replace(account_id=account_id)
        if isinstance(part, MemberRecord) and part.id == header.exported_by
        else part
        for part in _check_limits(context.limits, reader.parts(campaign_id))
    )
    await repository.store(context.database, [*statements, *transaction.receipt(result)], campaign, parts, reader)
    return result


async def export_character(context: Context, character_id: str) -> CharacterArchive:
    """One character, as far as the caller may see it."""
    view = await context.view(character_id, "character")
    (character,) = await with_sheets(context.database, [view.find_own(character_id)])
    pin = character.archived_under or view.snapshot.campaign.pin
    stored = await find_pack(context.database, character.campaign_id, pin.digest)
    pack = stored.as_seen(view.gm) if stored else None
    metadata: dict[str, dict[str, Any]] = {}
    for each in await read_metadata(context.database, character.campaign_id, [character.id]):
        metadata.setdefault(each.namespace, {})[each.key] = each.value
    return CharacterArchive(
        format="tenplus-character",
        format_version=1,
        ruleset_ref=pin.ref,
        ruleset_digest=pack.ruleset.digest if pack else pin.digest or "",
        ruleset_document=pack.document if pack else None,
        name=character.name,
        kind=character.kind,
        sheet=view.sheet(character.loaded_sheet),
        image_url=character.image_url,
        metadata=metadata,
    )


@command("campaign", _imported_reply)
async def import_character(draft: Draft, campaign_id: str, body: ImportCharacter) -> ImportedCharacter:
    """Add an exported character, carried over to this campaign's ruleset. The reply says what that changed."""
    archive = body.archive
    sheet, notes = _without_ties(with_fresh_ids(archive.sheet))
    if "unfinished" in sheet and not draft.view.gm:
        sheet["unfinished"]["paused"] = ""  # A forged one could run any rule of the pack.
    character = new_character(draft, body.name or archive.name, archive.kind, body.visibility, body.owner_id, sheet)
    draft.view.require_permission(draft.campaign.permissions.edit_sheets, "import a sheet", "archive")
    if secret_ids(sheet):
        draft.view.require_gm("import a sheet that holds secrets", "archive")
    made_under = RulesetPin(ref=archive.ruleset_ref, digest=archive.ruleset_digest, document=archive.ruleset_document)
    sheet, changed = await migrate_sheet(draft, character, made_under)
    draft.put_character(character.replace(sheet=sheet, image_url=archive.image_url or None))
    _import_metadata(draft, character.id, archive)
    await refresh(draft, [character.id])
    check_may_have_made(draft, character.id)
    draft.say(f"{draft.actor_name} brings in {character.name}.", names=[character.id])
    if sheet["pending"]:
        play = await build(draft, draft.character(character.id))
    else:
        play = draft.new_play("CREATION", "Import", character_id=character.id)
    draft.log("character.created", play)
    notes = [note.replace(character_id=character.id) for note in notes + changed]
    return ImportedCharacter(character=character.id, play=play.id, notes=notes)


def _import_metadata(draft: Draft, character_id: str, archive: CharacterArchive) -> None:
    records = [
        MetadataRecord(campaign_id=draft.campaign.id, record_id=character_id, namespace=namespace, key=key, value=value)
        for namespace, values in archive.metadata.items()
        for key, value in values.items()
        if value is not None
    ]
    check_size(draft.limits, sum(map(size_of, records)), "archive")
    draft.others += records


def _check_limits(limits: Limits, parts: Iterator[CampaignPart]) -> Iterator[CampaignPart]:
    maximum: dict[type[CampaignPart], int] = {
        CharacterRecord: limits.characters_with_archived,
        NoteRecord: limits.notes,
        PackRecord: limits.packs,
    }
    used: Counter[str] = Counter()
    metadata_bytes: Counter[str] = Counter()
    for part in parts:
        counted = {kind.table.name: limit for kind, limit in maximum.items() if isinstance(part, kind)}
        if isinstance(part, CharacterRecord) and not part.archived:
            counted["characters in play"] = limits.characters
        if isinstance(part, MemberRecord) and not part.removed:
            counted["members"] = limits.members
        if isinstance(part, PlayRecord) and part.paused:
            counted["waiting plays"] = limits.open_prompts * limits.members
        if isinstance(part, CharacterRecord):
            _check_sheet(limits, part.loaded_sheet)
        if isinstance(part, MetadataRecord):
            metadata_bytes[part.record_id] += size_of(part)
            check_size(limits, metadata_bytes[part.record_id])
        for what, limit in counted.items():
            check_limit(used[what], limit, what, _LIMIT_ADVICE)
            used[what] += 1
        yield part


def _check_sheet(limits: Limits, sheet: Sheet) -> None:
    if len(orjson.dumps(sheet)) > limits.sheet_bytes:
        raise TenplusError(
            Code.LIMIT_EXCEEDED, f"A sheet passes the limit of {limits.sheet_bytes:,} bytes. {_LIMIT_ADVICE}"
        )


def _without_ties(original: Sheet) -> tuple[Sheet, list[MigrationNote]]:
    """Returns the sheet without its ties to characters who stay behind, and notes on what was dropped."""
    sheet, notes = deepcopy(original), []
    for tie in sheet["relationships"].values():
        lost = [f"the bond “{text}”" for text in tie["bonds"].values()]
        for what in lost or [f"a relationship of {tie['value']:+} with another character"]:
            notes.append(MigrationNote(kind="NO_COUNTERPART", path="relationships", text=f"Left behind: {what}."))
    sheet["relationships"] = {}
    for section in SECTIONS:
        for thing_id, thing in sheet[section].items():
            thing.pop("source", None)
            if thing.pop("over", None):
                text = f"{thing['name']} is no longer about any one character."
                notes.append(MigrationNote(kind="CHANGED", path=f"{section}.{thing_id}", text=text))
    return sheet, notes
