import json
import shutil

import pytest

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import read_files
from tenplus_importers.foundry.packs.importing import import_pack
from tenplus_rules.playtest.random_game import RandomGame
from tenplus_schemas.errors import TenplusError
from tests.importers.foundry_files import FILES, item, pbta_move, said, saved
from tests.importers.harbour import write_module
from tests.importers.playing import by_ida, faults_of, grades_of, imported

SAMPLES = FILES / "pbta"
IDA = {"ida": {"answers": {"stats": {"brine": 0, "keel": 2}, "moves": []}}}
DECKHAND = {"playbook": "the-deckhand", "raised": "raw-luck", "moves": ["strong-back"], "choose-look": ["broad"]}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_module(tmp_path_factory.mktemp("harbour") / "module")


@pytest.fixture(scope="module")
def harbour(folder):
    return imported(shutil.make_archive(folder, "zip", folder.parent, folder.name), folder.parent / "pack")


def having(**values):
    return {"edit": "ida", "set": {"tracks": {"oil": 1}}, "expect": {f"ida.{k}": v for k, v in values.items()}}


def has(*ids, lacks=()):
    return having(**{f"has.{id_}": id_ in ids for id_ in (*ids, *lacks)})


def advance(*choose, expect=None, **more):
    return [{"edit": "ida", "set": {"tracks": {"xp": 2}}}, by_ida("advance", (), expect, choose=choose, **more)]


PLAYS = {
    "a playbook gives its stats, details and moves": [
        having(brine=2, keel=-1, look="Broad", creed="Pull {together}.", rot=1, **{"raw-luck": 1, "rot.max": 6}),
        has("sea-legs", "gaff", "strong-back", lacks=("tough", "old-hand", "star-sight")),
    ],
    "a miss marks experience, once": [
        by_ida("haul-the-net", (1, 1), {"ida.xp": 1}),
        by_ida("barter", (1, 1), {"ida.xp": 2}),
    ],
    "a hit does not": [by_ida("haul-the-net", (4, 4), {"ida.xp": 0})],
    "the house rule can be turned off": [
        {"settings": {"xp-on-miss": False}},
        by_ida("barter", (1, 1), {"ida.xp": 0}),
    ],
    "a swap with a condition is claimed, for its move only": [
        by_ida("haul-the-net", (1, 1), {"total": 4}),
        by_ida("haul-the-net", (1, 1), {"total": 1}, using=["strong-back"]),
        by_ida("roll-a-stat", answers={"stat": "brine"}, using=["strong-back"], refused="RULE_VIOLATION"),
    ],
    "hold buys what the move lists, and a 12+ is no 10+": [
        by_ida("haul-the-net", (4, 4), {"ida.hold.haul-the-net": 3, "ida.ongoing": 0}),
        by_ida("spend-hold", (), {"ida.hold.haul-the-net": 2, "ida.rot": 2}, choose=["mark-rot"]),
    ],
    "a result marks a condition": [
        by_ida("haul-the-net", (3, 3), {"ida.hold.haul-the-net": 1}, choose=["soaked"]),
        by_ida("haul-the-net", (1, 1), {"total": 2}),
    ],
    "forward with a scope waits to be claimed": [
        by_ida("read-the-sky", (3, 3), {"total": 7, "ida.forward": 1}),
        by_ida("haul-the-net", (1, 1), {"total": 4}),
        by_ida("haul-the-net", (1, 1), {"total": 5, "ida.forward": 0}, using=["read-the-sky"]),
    ],
    "ongoing from one move does not pile up": [by_ida("read-the-sky", (6, 6), {"ida.ongoing": 1})] * 2,
    "a move with no roll gives forward": [by_ida("rest", (), {"ida.forward": 1})],
    "results are read from a description": [
        by_ida("barter", (6, 6), {"total": 11, "ida.rot": 2}),
        by_ida("barter", (4, 4), {"ida.rot": 2}, choose=["fish"]),
    ],
    "advancing needs a full track": [by_ida("advance", refused="RULE_VIOLATION", says="Fill Yarns first")],
    "an advancement has as many boxes as it is listed": [
        *advance("get-1-keel-max-1", expect={"ida.keel": 0, "ida.xp": 0}, not_offered=["take-a-master-move"]),
        *advance("get-1-keel-max-1", expect={"ida.keel": 1, "ida.has.old-hand": True}),
        *advance("take-a-master-move", "command", expect={"ida.has.command": True}, not_offered=["get-1-keel-max-1"]),
    ],
    "an advancement offers the right list": [
        *advance("take-another-move-from-your-playbook", expect={"ida.has.tough": True, "ida.brine": 3}),
        *advance("take-a-move-from-another-playbook", "stew", expect={"ida.has.stew": True}, not_offered=["command"]),
    ],
    "others' moves are not on the own list": [by_ida("take-a-move", choose=["tough"], not_offered=["star-sight"])],
}


@pytest.mark.parametrize("name", PLAYS)
def test_a_zipped_module_plays_by_its_files(harbour, name):
    assert faults_of(harbour[0], {"ida": {"answers": DECKHAND}}, *PLAYS[name]) is None


def test_a_playbook_from_before_choice_sets_is_read_from_its_description(harbour):
    pilot = {"playbook": "the-pilot", "stat-line": "line-1", "moves": ["star-sight"]}
    steps = [having(brine=1, keel=0, **{"raw-luck": -1}), has("star-sight", lacks=["soundings"])]
    steps += advance("get-1-luck-max-2", expect={"ida.raw-luck": 0})
    steps += advance(expect={"ida.has.soundings": True})
    assert faults_of(harbour[0], {"ida": {"answers": pilot}}, *steps) is None


def test_an_array_is_dealt_to_the_stats_that_a_playbook_leaves_open(harbour):
    cook = {"playbook": "the-cook", "stats": {"brine": 1, "raw-luck": 1}, "moves": ["stew"]}
    assert faults_of(harbour[0], {"ida": {"answers": cook}}, having(brine=1, keel=2), has("stew")) is None


def test_random_play_of_a_module_finds_no_fault(harbour):
    game = RandomGame(harbour[0], "1")
    game.play(150)
    assert not game.findings


def test_grades_and_notes_say_what_is_not_carried_out(harbour):
    rules, notes = harbour
    grades = grades_of(rules)
    assert [grades[id_] for id_ in ("read-the-sky", "barter", "rest", "strong-back", "tough")] == ["full"] * 5
    assert [grades[id_] for id_ in ("haul-the-net", "soundings", "broken")] == ["partial"] * 3
    assert grades["the-deckhand.advancements.buy-a-boat"] == "partial"
    assert said(notes, "left-out").splitlines() == [
        "The compendium “Maps” is missing. Give the module's published zip.",
        "`rollType` should be text, not {'stat': 'keel'}.",
    ]


def test_a_module_is_drawn_by_its_own_types_and_playbooks(harbour):
    pack = harbour[0].pack
    names = [group.name for group in pack.move_groups.values()]
    assert (pack.pack.name, names[:3]) == ("Harbour Tales", ["Core Moves", "Playbook Moves", "Master Moves"])
    assert pack.sheets["pc"].tracks["charts"].shown == "self.has('the-pilot')"
    assert (pack.sheets["ship"].shared, pack.moves["ram"].by) == (True, "ship")


def test_roll_tables_keep_their_overlaps_gaps_weights_and_links(harbour):
    rows = {
        key: (table.dice, [(low, high, row.text, row.then) for low, high, row in table.ranged_rows()])
        for key, table in harbour[0].pack.tables.items()
    }
    weather = [(2, 5, "Rain", []), (6, 6, "Rain; Wind", ["wind"]), (7, 10, "Wind", ["wind"]), (11, 12, "No result", [])]
    assert rows == {"weather": ("2d6", weather), "wind": ("1d4", [(1, 3, "West", []), (4, 4, "East", [])])}


def test_another_language_falls_back_on_english(folder):
    (sheet,) = read_files([folder], Notes(), with_scripts=True, language="FR").sheets
    assert [each.line("label") for _, each in sheet.each("actorTypes.character.stats")] == ["Brine", "Quille", "Luck"]
    with pytest.raises(TenplusError, match="It has: fr, en"):
        read_files([folder], Notes(), with_scripts=True, language="de")


def test_the_folder_is_named_after_the_input_by_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert import_pack([SAMPLES / "playbook"]).ref == "playbook-pack@0.1.0"


def test_keys_are_matched_as_foundry_cleans_them(tmp_path):
    head = (SAMPLES / "playbook/sheet.toml").read_text().partition("[character")[0]
    stats = '[character.stats]\nraw_power = "Might"\n"coração" = "Heart"\n'
    types = '[character.moveTypes]\ncore_moves = {label = "Core", creation = true}\n'
    (tmp_path / "sheet.toml").write_text(head + stats + types, encoding="utf-8")
    rolled = {"Lift": "rawpower", "Love": "corao", "Heave": "raw_power", "Long": "coração"}
    saved(tmp_path, *(pbta_move(name, moveType="coremoves", rollType=stat) for name, stat in rolled.items()))
    rules, _ = imported(tmp_path, tmp_path / "out")
    assert [rules.pack.moves[name.lower()].roll.stat for name in rolled] == ["raw-power", "coracao"] * 2


def test_moves_that_name_their_playbooks_imply_them(tmp_path):
    moves = [pbta_move(name, moveType="own", playbook=f"The {name[:-1]}") for name in ("Cooks", "Pilots")]
    rules, _ = imported(saved(tmp_path, *moves), tmp_path / "out")
    cook = {"answers": {"playbook": "the-cook"}}
    assert faults_of(rules, {"ida": cook}, by_ida("take-a-move", (), {"ida.has.cooks": True})) is None


def test_the_system_id_decides_before_any_field(tmp_path):
    sample = SAMPLES / "pbta-taken-for-dungeon-world"
    for name, paths in (("whole", [sample]), ("bare", list(sample.glob("*.json")))):
        assert import_pack(paths, tmp_path / name).extends is None


def test_an_old_move_and_one_of_another_system_stop_nothing(tmp_path):
    shutil.copy(SAMPLES / "playbook/sheet.toml", tmp_path)
    saved(tmp_path, item("Row", "move", moveGroup=""), item("Axe", "weapon") | {"_stats": {"systemId": "dnd5e"}})
    rules, notes = imported(tmp_path, tmp_path / "out")
    assert "row" in rules.entries
    assert "'dnd5e'" in said(notes, "left-out")


def test_a_journal_is_skipped_with_a_note(tmp_path):
    rules, notes = imported(SAMPLES / "journal-among-moves", tmp_path / "out")
    assert (said(notes, "left-out"), "haul-the-net" in rules.moves) == ("Journals are not imported. It has 1.", True)


def test_a_lone_script_is_the_sheet(tmp_path):
    rules, _ = imported(SAMPLES / "sheet-in-javascript", tmp_path / "out")
    step = by_ida("haul-the-net", (4, 4), {"outcome": "fine", "ida.hold.haul-the-net": 3})
    assert faults_of(rules, {"ida": {"answers": {"stats": 2}}}, step) is None


def test_a_playbook_is_chosen_with_its_stats_and_granted_moves(tmp_path):
    rules, _ = imported(SAMPLES / "playbook", tmp_path / "out")
    expect = {"ida.has.the-deckhand": True, "ida.brine": 2, "ida.keel": -1, "ida.has.sea-legs": True}
    assert faults_of(rules, {"ida": {}}, {"build": "ida", "expect": expect}) is None


def test_a_swap_with_no_condition_applies_by_itself(tmp_path):
    rules, _ = imported(SAMPLES / "one-stat-for-another", tmp_path / "out")
    steps = [
        by_ida("haul-the-net", (4, 4), {"total": 8, "ida.hold.haul-the-net": 1}),
        by_ida("take-a-move"),
        by_ida("haul-the-net", (4, 4), {"total": 10, "ida.hold.haul-the-net": 4}),
        by_ida("steady-back", (4, 4), {"total": 10, "ida.hold.haul-the-net": 7}),
    ]
    assert faults_of(rules, IDA, *steps) is None


def test_a_top_result_with_no_text_has_that_of_the_next(tmp_path):
    rules, _ = imported(SAMPLES / "result-named-crit", tmp_path / "out")
    step = by_ida("haul-the-net", (5, 6), {"outcome": "success", "ida.hold.haul-the-net": 3})
    crit = by_ida("haul-the-net", (6, 6), {"outcome": "crit", "ida.hold.haul-the-net": 6})
    assert faults_of(rules, {"ida": {"answers": {"stats": {"brine": 0, "keel": 0}}}}, step, crit) is None


def ticked(label, *boxes):
    return {"label": label, "values": {str(place): {"value": box} for place, box in enumerate(boxes)}}


@pytest.mark.parametrize(("manifest", "cause"), [('{"id": "harbour",}', "Cannot read this JSON"), ("", "is empty")])
def test_a_module_with_a_broken_manifest_makes_no_pack(tmp_path, manifest, cause):
    module = write_module(tmp_path / "module")
    (module / "module.json").write_text(manifest)
    with pytest.raises(TenplusError, match=rf"module\.json: .*{cause}"):
        import_pack([module], tmp_path / "pack")
    assert not (tmp_path / "pack").exists()


def test_actors_import_into_a_campaign_of_their_game(harbour, folder, start):
    table = start("godwrot")
    table.play_by(folder.parent / "pack")
    system = {
        "playbook": {"name": "The Deckhand"},
        "advancements": 1,
        "stats": {"brine": {"value": 3, "toggle": True}, "keel": {"value": -1}, "raw_luck": {"value": 1}},
        "resources": {"forward": {"value": 2}, "hold": {"value": 0}},
        "details": {"look": {"label": "Look", "value": "<p>Wiry</p>"}},
        "attributes": {
            "xp": {"type": "Xp", "value": 1, "max": 2},
            "oil": {"type": "Resource", "value": 4, "max": 5},
            "conditions": {"options": [{"label": "Soaked (-2 to haul)", "value": True}, {"label": "Lost"}]},
            "advancements": {"options": [ticked("Get +1 Keel (max +1)", True, False)]},
            "omen": {"type": "Text", "value": "Crows"},
        },
    }
    items = [pbta_move("Tough"), pbta_move("Haul the Net"), pbta_move("Whistle"), item("Gaff", "equipment", quantity=2)]
    wren = item("Wren", "character", **system) | {"items": items}
    gull = item("Gull", "npc", attrTop={"harm": {"value": 2}}) | {"items": []}
    ketch = item("Ketch", "other", customType="ship", stats={"hull": {"value": 1}}) | {"items": []}
    character, result = table.bring(wren, gull, ketch)

    sheet = character.sheet
    assert (sheet["stats"], sheet["fields"]["look"]) == ({"brine": 3, "keel": -1, "raw-luck": 1}, "Wiry")
    assert [sheet["tracks"][key] for key in ("xp", "oil", "advances")] == [1, 4, 1]
    names = sorted(thing["name"] for thing in sheet["features"].values())
    assert names == ["Get +1 Keel (max +1)", "The Deckhand", "Tough", "Whistle"]
    assert said(result.notes, "left-out") == "No place for: attributes.omen.value."
    play = table.gm.make_move(table.id, "haul-the-net", character_id=character.id, dice=[{"sides": 6, "face": 1}] * 2)
    assert play.rolls[0].total == 2 + 3 - 1 - 2 + 2
    others = {each.name: each for each in table.characters}
    assert (others["Gull"].sheet["tracks"]["harm"], others["Ketch"].sheet_type) == (2, "ship")

    marl = json.loads((SAMPLES / "pbta-character.json").read_text())
    assert table.bring(marl)[0].sheet["stats"] == {"brine": 2, "keel": -1, "raw-luck": 0}
    with pytest.raises(TenplusError, match=r"no sheets of the type 'raft\.'"):
        table.bring(item("Plank", "other", customType="raft.", stats={"hull": {"value": 1}}) | {"items": []})
    with pytest.raises(TenplusError, match=r"another game.*no hot, cool"):
        table.bring(item("Keeler", "character", stats={"hot": {"value": 1}, "cool": {"value": 1}}))
