import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch
from uuid import uuid4

import asyncpg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Engine, event

from tenplus_campaign.background import prune
from tenplus_campaign.core.identity import Caller, Identities
from tenplus_campaign.core.ids import digest
from tenplus_campaign.core.store.database import Database, create_engine
from tenplus_campaign.core.store.tables import metadata
from tenplus_campaign.migrate import migrate
from tenplus_schemas.changes import Change, apply
from tenplus_schemas.errors import Code, TenplusError
from tests.campaign.harness import Table, dice, refused, replica
from tests.support.databases import query


@pytest.mark.anyio
async def test_replicas_migrate_together_to_exactly_the_tables(database_url):
    await asyncio.gather(*(migrate(database_url) for _ in range(3)))
    engine = create_engine(database_url, pooled=False)
    async with engine.connect() as connection:
        options = {"compare_server_default": True}
        drift = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c, opts=options), metadata)
        )
    await engine.dispose()
    assert drift == []


def test_every_table_of_a_campaign_is_keyed_by_it_first():
    others = {name for name, table in metadata.tables.items() if table.primary_key.columns[0].name != "campaign_id"}
    assert others == {"accounts", "tokens", "identities", "sign_in_attempts", "receipts", "campaigns"}


@pytest.mark.parametrize("replicas", [1, 2])
def test_fifty_writers_to_one_character_all_count(table, other_api, replicas):
    odo = table.pc("Odo")
    start = table.read()["version"]
    callers = [table.gm, table.gm.at(other_api)][:replicas]
    with ThreadPoolExecutor(50) as pool:
        plays = list(pool.map(lambda n: table.edit(odo, callers[n % replicas], adjustTracks={"xp": 1}), range(50)))
    assert sorted(play["sequence"] for play in plays) == list(range(start + 1, start + 51))
    assert [table.sheet(odo, caller)["tracks"]["xp"] for caller in callers] == [50] * replicas


def test_twins_with_one_key_make_one_move(table, other_api):
    odo = table.pc("Odo")
    start = table.read()["version"]
    callers = [table.gm.keyed("once"), table.gm.at(other_api).keyed("once")] * 5
    with ThreadPoolExecutor(10) as pool:
        plays = list(pool.map(lambda caller: table.act(odo, caller), callers))
    assert all(play == plays[0] for play in plays)
    assert table.read()["version"] == start + 1


def test_twins_with_one_key_give_one_answer(table):
    (prompt,) = table.act(table.pc("Odo"), dice=dice(4, 4))["prompts"]
    with ThreadPoolExecutor(6) as pool:
        plays = list(pool.map(lambda _: table.answer(prompt, "accept", table.gm.keyed("yes")), range(6)))
    assert {play["status"] for play in plays} == {"DONE"}


def test_a_repeat_gives_the_play_as_it_now_stands(table):
    odo, again = table.pc("Odo"), table.gm.keyed("m%C3%B6ve")
    first = table.act(odo, again, dice=dice(4, 4))
    table.answer(first["prompts"][0], "accept")
    repeat = table.act(odo, again, dice=dice(4, 4))
    assert (repeat["id"], first["status"], repeat["status"]) == (first["id"], "WAITING", "DONE")
    with refused("CONFLICT", "different request"):
        table.act(odo, again, dice=dice(4, 5))


def test_keys_belong_to_an_account(table):
    ann = table.join("Ann")
    rolls = [caller.keyed("1").post(f"{table.path}/rolls", notation="d6")["play"]["id"] for caller in (table.gm, ann)]
    assert rolls[0] != rolls[1]


def test_a_repeat_gives_the_same_token_until_that_is_revoked(api, shared_url):
    body, again = {"name": "Fen", "ruleset": "godwrot"}, api.keyed(str(uuid4()))
    made = again.post("/campaigns", **body)
    assert again.post("/campaigns", **body) == made
    stored = query(shared_url, "SELECT t::text AS row FROM tokens t UNION ALL SELECT r::text FROM receipts r")
    assert not any(made["token"] in row["row"] for row in stored)
    gm = api.holding(made["token"])
    gm.delete(f"/tokens/{gm.get('/tokens')[0]['id']}")
    with refused("UNAUTHENTICATED"):
        again.post("/campaigns", **body)
    with refused("INVALID_INPUT", "UUID"):
        api.keyed("short").post("/campaigns", **body)


def test_no_replica_serves_a_stale_view_or_another_members(table, other_api):
    odo, ann, elsewhere = table.pc("Odo"), table.join("Ann"), table.gm.at(other_api)
    held = {"If-None-Match": elsewhere.raw("GET", table.path).headers["etag"]}
    assert elsewhere.sending(held).raw("GET", table.path).status_code == 304
    assert table.read(ann.at(other_api).sending(held))["viewer"]["name"] == "Ann"
    waiting = table.act(odo, dice=dice(4, 4))
    assert table.read(elsewhere.sending(held))["waitingPlays"] == [waiting]
    table.answer(waiting["prompts"][0], "accept")
    table.change(odo, archived=True)
    assert table.read(elsewhere) == table.read()


def test_the_log_alone_rebuilds_the_sheets(table):
    odo, mab = table.pc("Odo"), table.pc("Mab")
    table.edit_table(add=[{"section": "clocks", "name": "Flood", "size": 8}])
    table.undo(table.move("betray-trust", odo, [mab]))
    table.move("sacrifice", mab, [odo])
    table.move("deal-harm", targets=[odo, mab], answers={"harm": 2})
    sheets = {}
    for logged in table.events():
        for change in map(Change.model_validate, logged["changes"]):
            sheets[change.character_id] = apply(sheets.get(change.character_id), [change])
    campaign = table.read()
    assert sheets == {None: campaign["sheet"]} | {each["id"]: each["sheet"] for each in campaign["characters"]}


@contextmanager
def statements():
    seen = []

    def note(_connection, _cursor, statement, *_):
        if "pg_notify" not in statement and "SKIP LOCKED" not in statement:
            seen.append(statement)

    def fetch(connection, statement, *args, **kwargs):
        note(connection, None, statement)
        return on_driver(connection, statement, *args, **kwargs)

    on_driver = asyncpg.Connection.fetch
    event.listen(Engine, "before_cursor_execute", note)
    try:
        with patch.object(asyncpg.Connection, "fetch", fetch):
            yield seen
    finally:
        event.remove(Engine, "before_cursor_execute", note)


def test_a_move_takes_two_statements_and_sends_only_the_npcs_it_names(shared_url, rules_app, monkeypatch):
    sent, resolve = [], rules_app.state.service.resolve

    async def watched(request):
        sent.append(request.model_dump_json())
        return await resolve(request)

    monkeypatch.setattr(rules_app.state.service, "resolve", watched)
    with replica(shared_url, rules_app) as api:
        table = Table(api)
        odo, rat, *bystanders = table.pc("Odo"), *(table.npc(f"Rat {n}") for n in range(4))
        sent.clear()
        with statements() as seen:
            table.act(odo, table.gm.keyed("k"), targets=[rat], dice=dice(6, 6))
        assert len(seen) == 2
        (request,) = sent
        assert [each in request for each in (rat, *bystanders)] == [True, False, False, False]
        with statements() as seen:
            table.read()
        assert len(seen) == 1


def test_sheets_read_while_rules_is_away_and_after_connections_are_cut(own_url, rules_app):
    away = []

    async def refuse(_):
        raise TenplusError(Code.UNAVAILABLE, "The rules service is not answering.")

    class Rules:
        def __getattr__(self, name):
            return refuse if away else getattr(rules_app.state.service, name)

    with replica(own_url, SimpleNamespace(state=SimpleNamespace(service=Rules())), cache_bytes=0) as api:
        table = Table(api)
        odo = table.pc("Odo")
        Table(api)
        away.append(True)
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()"
        query(own_url, f"{cut} AND pid <> pg_backend_pid()")
        assert table.sheet(odo)["stats"]["strength"] == 2
        with refused("UNAVAILABLE"):
            table.act(odo, table.gm.keyed("k"))
        away.clear()
        assert table.act(odo, table.gm.keyed("k"))["sequence"] == 3


def test_receipts_are_kept_for_seven_days_and_then_pruned(own_url):
    for days in (7, 9):
        query(own_url, f"INSERT INTO receipts VALUES ('', '{days}', '', '', '{{}}', now() - interval '{days} days')")

    async def run():
        database = Database(own_url, connections=1, pooled=False)
        await prune(database)
        await database.close()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()
    assert [row["key_hash"] for row in query(own_url, "SELECT key_hash FROM receipts")] == ["7"]


@pytest.mark.anyio
async def test_requests_that_share_a_statement_each_get_their_own_answer(shared_url, rules_app):
    with replica(shared_url, rules_app) as api:
        ours, theirs = Table(api), Table(api)
        theirs.pc("Odo")
    database = Database(shared_url, connections=1, pooled=False)
    identities = Identities(database)

    def ask(caller, table):
        token = caller.headers["Authorization"].removeprefix("Bearer ") if caller else "revoked"
        return identities.of(Caller(digest(token), None, False, None, ""), table.id)

    with statements() as seen:
        asked = ask(ours.gm, ours), ask(None, ours), ask(theirs.gm, theirs), ask(ours.gm, theirs)
        first, stranger, second, visitor = await asyncio.gather(*asked, return_exceptions=True)
    await database.close()
    assert len(seen) == 1
    assert stranger.code == "UNAUTHENTICATED"
    assert first.account_id == visitor.account_id != second.account_id
    assert first.head != second.head == visitor.head
