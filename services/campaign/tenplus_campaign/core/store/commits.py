"""Storing a write: the version check, the new state, its events, its receipt and its deliveries, as one statement."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from sqlalchemy import (
    CTE,
    JSON,
    ColumnElement,
    Executable,
    Integer,
    Table,
    Text,
    any_,
    bindparam,
    case,
    cast,
    column,
    exists,
    func,
    literal_column,
    or_,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import ARRAY, Insert, insert
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.elements import KeyedColumnElement

from tenplus_campaign.core.store.database import Database, Prepared
from tenplus_campaign.core.store.records import CampaignRecord, Record
from tenplus_campaign.core.store.tables import (
    campaigns,
    characters,
    deliveries,
    events,
    members,
    metadata_values,
    notes,
    plays,
    webhooks,
)
from tenplus_schemas.campaign.log import METADATA_CHANGED
from tenplus_schemas.errors import TenplusError

_REWRITTEN = (members, characters, plays, notes, metadata_values)


class VersionConflict(Exception):
    """Raised when another writer committed first. Nothing was stored."""


@dataclass(frozen=True)
class Statement:
    """A statement in the same transaction as a write."""

    sql: Executable
    if_no_row: TenplusError | None = None
    bulk: bool = False
    """Whether it may touch a whole campaign's rows, and so outlast the usual timeout."""


@dataclass(frozen=True)
class Asking:
    """The prompts that one event newly puts to one member."""

    sequence: int
    member_id: str
    prompt_ids: list[str]


def _json(records: Iterable[Record]) -> str:
    return (b"[" + b",".join(map(Record.to_json, records)) + b"]").decode()


def _rows(table: Table) -> Any:
    """Selects any number of rows from one JSON parameter, so that the text of the statement never varies."""
    rows = cast(bindparam(f"new_{table.name}", type_=Text), JSON)
    return func.json_populate_recordset(literal_column(f"NULL::{table.name}"), rows).table_valued(
        *_record_columns(table)
    )


def _record_columns(table: Table) -> list[str]:
    return [column.name for column in table.c if column.info.get("in_record", True)]


def _insert(table: Table, *conditions: Any) -> Insert:
    return insert(table).from_select(_record_columns(table), select(_rows(table)).where(*conditions))


def _store(table: Table, updated: CTE) -> CTE:
    statement = _insert(table, exists(updated.select()))
    if table in _REWRITTEN:
        newer = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
        statement = statement.on_conflict_do_update(constraint=table.primary_key, set_=newer)
    return statement.cte(f"stored_{table.name}")


def _queue_events(updated: CTE) -> CTE:
    lists = bindparam("event_sequences", type_=ARRAY(Integer)), bindparam("event_kinds", type_=ARRAY(Text))
    logged = func.unnest(*lists).table_valued("sequence", "kind").render_derived("logged")
    wanted_by_default = (func.cardinality(webhooks.c.kinds) == 0) & (logged.c.kind != METADATA_CHANGED)
    wanted = or_(wanted_by_default, logged.c.kind == any_(webhooks.c.kinds))
    return _queue("queued", updated, wanted, logged.c.sequence)


def _queue_askings(updated: CTE) -> CTE:
    given = func.json_to_recordset(cast(bindparam("askings", type_=Text), JSON))
    columns = column("sequence", Integer), column("member_id", Text), column("prompt_ids", ARRAY(Text))
    asked = given.table_valued(*columns).render_derived("asked", with_types=True)
    wanted = webhooks.c.account_id.is_not(None) & (webhooks.c.member_id == asked.c.member_id)
    return _queue("queued_askings", updated, wanted, asked.c.sequence, asked.c.prompt_ids)


def _queue(name: str, updated: CTE, wanted: ColumnElement[bool], *values: KeyedColumnElement[Any]) -> CTE:
    """Queues a delivery with these values for each of the campaign's enabled webhooks that is `wanted`."""
    due = select(webhooks.c.campaign_id, webhooks.c.id, updated.c.epoch, *values).where(
        webhooks.c.campaign_id == updated.c.id, webhooks.c.disabled_at.is_(None), wanted
    )
    # The lock makes a webhook that is being deleted drop out, where its foreign key would fail the write.
    due = due.with_for_update(read=True, key_share=True, of=webhooks)
    names = ["campaign_id", "webhook_id", "epoch", *(value.name for value in values)]
    return insert(deliveries).from_select(names, due).returning(deliveries.c.webhook_id).cte(name)


@cache
def _statement(tables: frozenset[Table], asks: bool) -> Prepared:
    new = _rows(campaigns)
    epoch_if_restored = case((cast(campaigns.c.past_epochs, Text) != "{}", campaigns.c.epoch))
    updated = (
        update(campaigns)
        .where(campaigns.c.id == bindparam("campaign", type_=Text), campaigns.c.epoch == new.c.epoch)
        .where(campaigns.c.version == bindparam("expected", type_=Integer))
        .values({name: new.c[name] for name in _record_columns(campaigns) if name != "id"})
        .returning(campaigns.c.id, campaigns.c.version, epoch_if_restored.label("epoch"))
        .cte("turn")
    )
    queued: ColumnElement[bool] = (
        exists(_queue_events(updated).select()) if events in tables else literal_column("false")
    )
    if asks:
        queued |= exists(_queue_askings(updated).select())
    stored = (_store(table, updated) for table in sorted(tables, key=lambda table: table.name))
    return Prepared(select(queued.label("queued")).select_from(updated).add_cte(*stored))


def insertion(records: Sequence[Record]) -> Executable:
    """Builds a plain insert of records of one kind."""
    table = records[0].table
    rows = select(_rows(table)).params({f"new_{table.name}": _json(records)})
    return insert(table).from_select(_record_columns(table), rows)


async def run_statements(connection: AsyncConnection, statements: Iterable[Statement]) -> None:
    for each in statements:
        result = await connection.execute(each.sql)
        if each.if_no_row and not result.rowcount:
            raise each.if_no_row


async def commit(
    database: Database,
    expected: int,
    campaign: CampaignRecord,
    records: Sequence[Record],
    statements: Sequence[Statement],
    askings: Sequence[Asking] = (),
) -> bool:
    """Stores everything if the campaign is still at version `expected`. Returns whether a delivery was queued."""
    by_table = defaultdict[Table, list[Any]](list)
    for record in records:
        by_table[record.table].append(record)
    values: dict[str, Any] = {"campaign": campaign.id, "expected": expected, "new_campaigns": _json([campaign])}
    for table, rows in by_table.items():
        values[f"new_{table.name}"] = _json(rows)
    if logged := by_table.get(events):
        values["event_sequences"] = [event.sequence for event in logged]
        values["event_kinds"] = [event.kind for event in logged]
    if askings:
        values["askings"] = orjson.dumps(askings).decode()
    statement = _statement(frozenset(by_table), bool(askings))
    if not statements:
        return _queued(await database.run(statement, values))
    async with database.transaction(bulk=any(each.bulk for each in statements)) as connection:
        await run_statements(connection, statements)
        return _queued((await connection.execute(statement.statement, values)).mappings().all())


def _queued(rows: Sequence[Any]) -> bool:
    if not rows:
        raise VersionConflict
    return bool(rows[0]["queued"])


async def transact(database: Database, statements: Iterable[Statement]) -> None:
    statements = list(statements)
    async with database.transaction(bulk=any(each.bulk for each in statements)) as connection:
        await run_statements(connection, statements)
