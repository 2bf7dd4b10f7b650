"""`tenplus recap`, `stats` and `metadata`."""

import pytest
from markdown_it import MarkdownIt

from tenplus_client._api import plays
from tests.clients.python.tables import d6, finish


def test_a_recap_tells_one_session_without_what_was_undone(tenplus, table, monkeypatch):
    monkeypatch.setattr(plays, "MAX_PAGE", 2)
    gm, hawke = table.gm, table.fighter()
    gm.roll_dice(table.id, "d6", label="last week")
    gm.start_session(table.id)
    move = gm.make_move(table.id, "defy-danger", hawke, answers={"stat": "str"}, dice=d6(6, 5))
    gm.undo_play(gm.roll_dice(table.id, "d6", label="a slip").id)
    gm.roll_dice(table.id, "d6", label="an ambush", secret=True)
    gm.start_session(table.id)

    ran = tenplus("recap")
    assert ran.out.startswith("# The Fen: session 2\n\n1 move, with Hawke.\n\n## ")
    assert move.summary in ran.out and "an ambush" in ran.out and "--act-as observer" in ran.err
    assert "a slip" not in ran.out and "last week" not in ran.out
    assert "an ambush" not in tenplus("recap", "--act-as", "observer").out
    assert "last week" in tenplus("recap", "--session", 1).out
    assert "Nothing has happened" in tenplus("recap", "--session", 3).out
    assert "has not begun" in tenplus("recap", "--session", 4, status=2).err


def test_users_text_is_no_markup_in_a_recap(tenplus, table):
    text = r"<b>*a*</b> _b_ `c` [d](https://example.com) ![e](f) ~~g~~ &amp; \* #"
    table.gm.edit_campaign(table.id, name=text)
    table.gm.roll_dice(table.id, "d6", label=f"{text}\n# heading")
    blocks = MarkdownIt("commonmark").enable("strikethrough").parse(tenplus("recap").out)
    title, _, _, line = (block.children for block in blocks if block.children)
    assert [each.content for each in title] == [f"{text}: session 1"]
    assert {each.type for each in line} == {"text", "strong_open", "strong_close"}
    assert f"{text} # heading" in line[-1].content


def test_stats_compare_each_players_dice_with_their_odds(tenplus, table):
    assert "Nobody has rolled" in tenplus("stats").err
    gm = table.gm
    hawke = table.fighter(owner_id=gm.add_member(table.id, "Ada").member.id)
    for faces in ((6, 6), (6, 5), (3, 4)):
        gm.make_move(table.id, "defy-danger", hawke, answers={"stat": "wis"}, dice=d6(*faces))
    gm.undo_play(gm.roll_dice(table.id, "2d6", hawke, dice=d6(1, 1)).id)
    gm.roll_dice(table.id, "d6+10", dice=d6(1))
    gm.roll_dice(table.id, "d1000")

    of_gm, ada = tenplus("stats", "--json").json["players"]
    assert [(each["notation"], len(each["totals"])) for each in of_gm["dice"]] == [("1d6", 6), ("1d1000", 0)]
    assert (ada["name"], ada["rolls"], ada["suppliedRolls"], sorted(ada["outcomes"].values())) == ("Ada", 3, 3, [1, 2])
    (dice,) = ada["dice"]
    assert (dice["notation"], dice["mean"], dice["expectedMean"]) == ("2d6", 10, 7)
    assert dice["totals"][5] == {"total": 7, "rolled": 1, "expected": 0.5}
    assert ada["percentile"] == pytest.approx(98.4, abs=0.05)  # 9 over, where three throws deviate by 4.18

    chart = tenplus("stats", "--character", "hawke").out
    assert f" 7 {'#' * 20}|{'#' * 19}     1 against 0.5" in chart and "GM" not in chart


def test_stats_count_the_rolls_of_an_npc_with_no_player_for_whoever_rolled(tenplus, table):
    gm = table.gm
    finish(gm, gm.make_move(table.id, "make-monster"))
    (monster,) = gm.get_campaign(table.id).characters
    assert monster.owner_id is None
    gm.roll_dice(table.id, "d6", monster.id)
    assert [each["name"] for each in tenplus("stats", "--json").json["players"]] == ["GM"]


def test_metadata_and_pictures(tenplus, table):
    table.fighter()
    tenplus("metadata", "set", "vtt", "token", "17", "--character", "hawke")
    tenplus("metadata", "set", "vtt", "scene", "[1, 2]", "--typed")
    tenplus("metadata", "set", "vtt", "colour", "red", "--member", "gm")
    assert tenplus("metadata", "get", "vtt", "--json").json == {"scene": [1, 2]}
    assert '"red"' in tenplus("metadata", "get", "vtt", "--member", "gm").out
    assert "Hawke" in tenplus("metadata", "find", "vtt", "token", "17").out
    assert tenplus("metadata", "find", "vtt", "token", "17", "--typed", "--json").json == []
    assert tenplus("metadata", "unset", "vtt", "scene", "--json").json["values"] == {}
    assert [each.values for each in table.gm.list_metadata(table.id, "vtt")] == [{"token": "17"}, {"colour": "red"}]
    assert "not JSON" in tenplus("metadata", "set", "vtt", "scene", "{", "--typed", status=2).err
    assert "https://example.com/h.png" in tenplus("character", "image", "hawke", "https://example.com/h.png").out
