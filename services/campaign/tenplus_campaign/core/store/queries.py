"""Reads of what a snapshot leaves out: finished plays, archived sheets, and the log."""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, Table, Text, any_, func, literal, select
from sqlalchemy.dialects.postgresql import ARRAY

from tenplus_campaign.core.ids import well_formed
from tenplus_campaign.core.store.database import Database, Row
from tenplus_campaign.core.store.records import (
    CampaignPart,
    CampaignRecord,
    CharacterRecord,
    EventRecord,
    PackRecord,
    PlayRecord,
)
from tenplus_campaign.core.store.snapshots import Snapshot
from tenplus_campaign.core.store.tables import events, packs
from tenplus_schemas.rules import RulesetPin

Part = TypeVar("Part", bound=CampaignPart)


BATCH_ROWS = 500


def one_of(column: ColumnElement[str], values: Iterable[str]) -> ColumnElement[bool]:
    """Works like IN, but is the same statement for any number of values."""
    return column == any_(literal(list(values), ARRAY(Text)))


async def count(database: Database, table: Table, *conditions: ColumnElement[bool]) -> int:
    rows = await database.read(select(func.count().label("rows")).select_from(table).where(*conditions))
    return int(rows[0]["rows"])


async def by_id(database: Database, kind: type[Part], campaign_id: str, ids: Iterable[str]) -> dict[str, Part]:
    wanted = [each for each in ids if well_formed(each)]
    if not wanted:
        return {}
    table = kind.table
    rows = await database.read(select(table).where(table.c.campaign_id == campaign_id, one_of(table.c.id, wanted)))
    return {row["id"]: kind.read(row) for row in rows}


async def plays_by_id(database: Database, snapshot: Snapshot, ids: Iterable[str]) -> dict[str, PlayRecord]:
    wanted = set(ids)
    waiting = {play_id: snapshot.waiting[play_id] for play_id in wanted if play_id in snapshot.waiting}
    return waiting | await by_id(database, PlayRecord, snapshot.campaign.id, wanted - waiting.keys())


async def with_sheets(database: Database, characters: Iterable[CharacterRecord]) -> list[CharacterRecord]:
    """Returns the same characters, with the sheets of the archived ones loaded."""
    listed = list(characters)
    lacking = [each for each in listed if each.sheet is None]
    if not lacking:
        return listed
    whole = await by_id(database, CharacterRecord, lacking[0].campaign_id, (each.id for each in lacking))
    return [each.replace(sheet=whole[each.id].sheet) if each.id in whole else each for each in listed]


async def pack_document(database: Database, campaign_id: str, pin: RulesetPin) -> dict[str, Any] | None:
    """Reads a pack's document. Returns None unless it was uploaded to this campaign."""
    rows = await database.read(select(packs.c.document).filter_by(campaign_id=campaign_id, digest=pin.digest))
    return rows[0]["document"] if rows else None


async def find_pack(database: Database, campaign_id: str, digest: str | None) -> PackRecord | None:
    rows = await database.read(select(packs).filter_by(campaign_id=campaign_id, digest=digest))
    return PackRecord.read(rows[0]) if rows else None


async def pin_with_secrets(database: Database, then: CampaignRecord) -> RulesetPin:
    """The rules that a campaign of the past played by. The log has only the digest that players see."""
    behind = packs.c.public[("ruleset", "digest")].as_string() == then.ruleset_digest
    rows = await database.read(select(packs.c.digest).filter_by(campaign_id=then.id).where(behind))
    return RulesetPin(ref=then.ruleset_ref, digest=rows[0]["digest"] if rows else then.ruleset_digest)


async def event_batches(
    database: Database,
    campaign_id: str,
    *conditions: ColumnElement[bool],
    after: int,
    through: int,
    size: int = BATCH_ROWS,
    newest_first: bool = False,
) -> AsyncIterator[list[EventRecord]]:
    listed = select(events).where(events.c.campaign_id == campaign_id, *conditions)
    async for rows in in_batches(database, listed, after, through, size, newest_first):
        yield [EventRecord.read(row) for row in rows]


async def in_batches(
    database: Database, listed: Select[Any], after: int, through: int, size: int, newest_first: bool
) -> AsyncIterator[Sequence[Row]]:
    """Reads events in batches, of which the first has `size` rows."""
    listed = listed.order_by(events.c.sequence.desc() if newest_first else events.c.sequence.asc())
    while after < through:
        rows = await database.read(listed.where(events.c.sequence > after, events.c.sequence <= through).limit(size))
        if rows:
            yield rows
        if len(rows) < size:
            return
        last = rows[-1]["sequence"]
        after, through = (after, last - 1) if newest_first else (last, through)
        size = BATCH_ROWS
