import json
from pathlib import Path

import pytest

from tenplus_cli.audit.checking import audit
from tenplus_cli.audit.evidence import from_server
from tenplus_client import Client
from tenplus_schemas.fair_dice import commitment
from tests.clients.python.tables import Table, d6
from tests.support import Tenplus
from tests.support.databases import query


def test_a_campaign_moves_to_an_empty_server_with_a_key(table, tenplus, database_url, monkeypatch):
    waiting = table.gm.make_move(table.id, "defy-danger", table.fighter())
    tenplus("campaign", "export", table.id, "--out", "fen.jsonl")
    with Tenplus("--database-url", database_url, "--operator-key", "a key for this test only") as other:
        monkeypatch.setenv("TENPLUS_URL", other.url)
        assert "TENPLUS_OPERATOR_KEY" in tenplus("campaign", "import", "fen.jsonl", status=4).err
        monkeypatch.setenv("TENPLUS_OPERATOR_KEY", "a key for this test only")
        loaded = tenplus("campaign", "import", "fen.jsonl", "--json").json
        assert loaded["campaignId"] == table.id and loaded["token"] != table.gm.token
        with Client(other.url, loaded["token"]) as client:
            assert client.answer_prompt(waiting.prompts[0].id, "str").outcome

        monkeypatch.delenv("TENPLUS_TOKEN")
        code = tenplus("campaign", "invite", table.id, "--seat", "GM").out.strip()
        assert "Joined as GM (gm)" in tenplus("campaign", "join", code).err


def test_files_are_whole_or_refused(table, tenplus, tmp_path):
    assert "could not be written" in tenplus("campaign", "export", "--out", "no/such.jsonl", status=2).err
    assert "a folder" in tenplus("campaign", "export", "--out", ".", status=2).err
    assert "could not be read" in tenplus("campaign", "import", "absent.jsonl", status=2).err
    assert "NOT_FOUND" in tenplus("campaign", "verify", "火" * 100, status=1).err  # Too long to be a file's name.
    assert list(tmp_path.iterdir()) == []

    tenplus("campaign", "export", "--out", "fen.jsonl")
    text = Path("fen.jsonl").read_text()
    for damaged in (text[:-30], text[: text.rindex('{"end"')], "", "[]", text + text):
        Path("bad.jsonl").write_text(damaged)
        tenplus("campaign", "import", "bad.jsonl", status=2)
        tenplus("campaign", "verify", "bad.jsonl", status=2)
    assert len(table.gm.get_account().seats) == 1

    for encoding in ("utf-8-sig", "utf-16"):
        Path("saved.jsonl").write_text(text + "\n", encoding=encoding, newline="\r\n")
        tenplus("campaign", "verify", "saved.jsonl")
        assert tenplus("campaign", "import", "saved.jsonl", "--json").json["token"] == table.gm.token


def test_a_character_moves_between_campaigns(table, tenplus):
    hawke, friend = table.fighter("Zoë"), table.fighter("Avon")
    table.gm.edit_character(hawke, {"relationships": [{"withId": friend, "addBond": "I owe Avon."}]})
    other = Table.start(table.gm, name="The Moor")
    saved = tenplus("character", "export", "zoe", "-c", "fen", "--out", "zoe.json", "--json").json
    assert saved == {"characterId": hawke, "file": "zoe.json", "bytes": Path("zoe.json").stat().st_size}
    assert "Left behind: the bond “I owe Avon.”" in tenplus("character", "import", "zoe.json", "-c", "moor").out
    assert [(each.name, each.sheet["tracks"]["hp"]) for each in table.gm.list_characters(other.id)] == [("Zoë", 23)]
    for wrong in (Path("zoe.json").read_text()[:200], "[]"):
        Path("wrong.json").write_text(wrong)
        assert "wrong.json" in tenplus("character", "import", "wrong.json", "-c", "moor", status=2).err


def test_deleting_needs_the_whole_name_and_a_yes(table, tenplus):
    assert "--yes" in tenplus("campaign", "delete", table.id, status=2).err
    assert "whole name" in tenplus("campaign", "delete", "fen", "--yes", status=2).err
    assert table.gm.get_account().seats
    assert tenplus("campaign", "delete", "the fen", "--yes", "--json").json == {"campaignId": table.id}
    assert not table.gm.get_account().seats


def counts(report):
    return [report[key] for key in ("verified", "unrevealed", "unseen", "supplied")]


def test_rerolled_exploded_and_fate_dice_pass(table, tenplus):
    dice = table.gm.roll_dice(table.id, "(20d6r1! + 4dF) * 2", dice=d6(1, 6)).rolls[0].dice
    assert len(dice) >= 26
    assert counts(tenplus("campaign", "verify", "--reveal", "--json").json) == [len(dice) - 2, 0, 0, 2]


def test_honest_dice_pass(table, tenplus):
    noted = table.gm.get_campaign(table.id).dice_commitment
    table.gm.add_member(table.id, "Alice")
    table.gm.roll_dice(table.id, "3d6", dice=d6(2))
    table.gm.undo_play(table.gm.redo_play(table.gm.undo_play(table.gm.roll_dice(table.id, "2d20").id).id).id)
    table.gm.roll_dice(table.id, "4d8", secret=True)
    assert "--reveal" in tenplus("campaign", "verify", status=5).out
    assert "No fault" in tenplus("campaign", "verify", "--reveal", "--commitment", noted.upper()).out
    assert "No seed has" in tenplus("campaign", "verify", "--commitment", commitment("other"), status=1).out

    table.gm.roll_dice(table.id, "d4")
    tenplus("campaign", "export", "--out", "fen.jsonl")
    assert counts(tenplus("campaign", "verify", "--json").json) == [8, 1, 0, 1]
    assert counts(tenplus("campaign", "verify", "fen.jsonl", "--json").json) == [8, 1, 0, 1]
    assert counts(tenplus("campaign", "verify", "--act-as", "alice", "--json").json) == [4, 1, 4, 1]

    copy = tenplus("campaign", "import", "fen.jsonl", "--json").json["campaignId"]
    table.gm.roll_dice(copy, "2d6")
    assert counts(tenplus("campaign", "verify", copy, "--reveal", "--json").json) == [10, 1, 0, 1]


def test_play_during_a_check_is_no_fault(table, monkeypatch):
    table.gm.roll_dice(table.id, "2d6")
    table.gm.rotate_seed(table.id)
    get_campaign = table.gm.get_campaign
    table.gm.get_campaign = lambda campaign_id: table.gm.roll_dice(table.id, "d6") and get_campaign(campaign_id)
    report = audit(from_server(table.gm, table.id, lambda *_: table.gm.roll_dice(table.id, "d6")))
    assert (report.verified, report.faults) == (2, [])


def another_face(die):
    die["face"] = die["face"] % die["sides"] + 1


def both_changed(draws, dice, seed):
    another_face(draws[1])
    another_face(dice[1])


def die_dropped(draws, dice, seed):
    del draws[1], dice[1]


def die_repeated(draws, dice, seed):
    draws[2], dice[2] = draws[0], dice[0]


TAMPERING = {
    "but the seed gives": both_changed,
    "differs from draw 1": lambda draws, dice, seed: another_face(dice[1]),
    "Draw 1 is missing": die_dropped,
    "draw 0 is used twice": die_repeated,
    "is out of order": lambda draws, dice, seed: draws.reverse(),
    "was never drawn": lambda draws, dice, seed: dice[0].update(draw=None),
    "not the one that its commitment promised": lambda draws, dice, seed: seed.update(seed="0" * 64),
}


@pytest.mark.parametrize("fault", TAMPERING)
def test_tampering_is_caught_in_a_file_and_on_a_server(table, tenplus, fault):
    table.gm.roll_dice(table.id, "3d20")
    table.gm.rotate_seed(table.id)
    table.gm.export_campaign(table.id, "fen.jsonl")
    lines = [json.loads(line) for line in Path("fen.jsonl").read_text().splitlines()]

    def the(kind, field):
        (found,) = [line[kind] for line in lines if line.get(kind, {}).get(field)]
        return found

    TAMPERING[fault](the("event", "draws")["draws"], the("play", "rolls")["rolls"][0]["dice"], the("seed", "seed"))
    Path("fen.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert fault in tenplus("campaign", "verify", "fen.jsonl", status=1).out
    assert fault in tenplus("campaign", "verify", table.gm.import_campaign("fen.jsonl").campaign_id, status=1).out


def test_dice_verify_across_a_restore(table, tenplus, server):
    table.gm.roll_dice(table.id, "3d6")
    query(server.database_url, "UPDATE campaigns SET lineage = '' WHERE id = $1", table.id)
    table.gm.roll_dice(table.id, "2d6")
    report = tenplus("campaign", "verify", table.id, "--reveal", "--json").json
    assert (report["verified"], report["revealedSeeds"], report["faults"]) == (5, 2, [])
