"""Datasworn files become overlays on Ironsworn. Each is checked by playing it."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from tenplus_cli import app
from tenplus_importers.common.report import Notes
from tenplus_importers.datasworn.importing import import_datasworn
from tenplus_importers.datasworn.phrases import read_ability, read_outcome
from tenplus_rules.packs import coverage
from tenplus_rules.packs.disk import DiskPack
from tenplus_rules.packs.folders import example_files
from tenplus_rules.packs.idle import idle
from tenplus_rules.packs.library import SHIPPED, Library
from tenplus_rules.playtest.examples import play_examples
from tenplus_schemas.errors import TenplusError
from tests.importers.foundry_files import FILES

SALTMARSH = FILES / "saltmarsh.json"
LIBRARY = Library([SHIPPED])
CAST = {"ash": {"answers": {"stats": {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}}}}
STRONG, WEAK, MISS = ({"d6": [3], "d10": faces} for faces in ([1, 2], [1, 10], [9, 10]))


def rows(*spans):
    return [{"roll": {"min": low, "max": high}, "text": f"Row {low}"} for low, high in spans]


def move(name, roll_type="action_roll", **more):
    outcomes = {key: {"text": f"{name}, {key}."} for key in ("strong_hit", "weak_hit", "miss")}
    return {"name": name, "roll_type": roll_type, "text": f"The words of {name}.", "outcomes": outcomes, **more}


def package(id_, ruleset="classic", **sections):
    return {"_id": id_, "datasworn_version": "0.1.0", "ruleset": ruleset, "title": id_.title(), **sections}


def classic():
    harm = {"endure_harm": {"name": "Harm", "rows": rows((1, 10), (11, 20), (21, 35), (36, 50), (51, 100))}}
    stress = {"endure_stress": {"name": "Stress", "rows": rows((1, 50), (51, 100))}}
    danger = move("Face Danger")
    danger["outcomes"]["strong_hit"]["text"] = "You {win}. Take +3 momentum."
    moves = {
        "face_danger": danger,
        "endure_harm": move("Endure Harm", oracles=harm),
        "endure_stress": move("Endure Stress", oracles=stress),
    }
    abilities = [{"text": f"Ability {number}."} for number in (1, 2, 3)]
    health = {"health": {"field_type": "condition_meter", "max": 6}}
    assets = {"archer": {"abilities": abilities}, "hound": {"abilities": abilities, "controls": health}}
    return package("classic", moves={"all": {"contents": moves}}, assets={"all": {"contents": assets}})


def delve():
    five = {"rows": rows((1, 20), (21, 40), (41, 60), (61, 80), (81, 100))}
    three = {"rows": rows((1, 30), (31, 45), (46, 100))}
    moves = {"delve_the_depths": move("Delve the Depths", oracles=dict.fromkeys(("edge", "shadow", "wits"), five))}
    for key in ("reveal_a_danger", "reveal_a_danger_alt", "find_an_opportunity", "advance_a_threat"):
        moves[key] = move(key, "no_roll", oracles={key: three})
    return package(
        "delve",
        moves={"delve": {"contents": moves}},
        site_themes={"damp": {"features": rows((1, 20)), "dangers": rows((1, 9), (10, 30))}},
        site_domains={"cellar": {"features": rows((21, 100)), "dangers": rows((31, 45))}},
        rarities={"yew_bow": {"asset": "asset:classic/combat_talent/archer", "xp_cost": 4}},
    )


class Imported:
    def __init__(self, folder, *packages):
        paths = []
        for place, each in enumerate(packages):
            paths.append(each if isinstance(each, Path) else folder / f"{place}.json")
            if not isinstance(each, Path):
                paths[-1].write_text(each if isinstance(each, str) else json.dumps(each), encoding="utf-8")
        self.folder = folder / "made"
        self.notes = [(note.kind, note.about, note.text) for note in import_datasworn(paths, self.folder).notes]
        self.rules = DiskPack(LIBRARY, self.folder).rules

    def play(self, *steps):
        (self.folder / "examples").mkdir(exist_ok=True)
        steps = [{"by": "ash", **step} if "move" in step else step for step in steps]
        text = yaml.safe_dump({"cast": CAST, "scenarios": {"it plays": steps}})
        (self.folder / "examples/play.yaml").write_text(text, encoding="utf-8")
        assert [each.fault for each in play_examples(self.rules, example_files(self.folder))] == [None]


@pytest.fixture(scope="module")
def marsh(tmp_path_factory):
    return Imported(tmp_path_factory.mktemp("marsh"), SALTMARSH, classic(), delve())


def test_oracles_are_rolled_and_nested(marsh):
    roll = {"move": "roll-on-table", "answers": {"random-table": "marsh-find"}, "dice": {"d6": [6, 1, 4], "d4": [3]}}
    marsh.play(*(roll | {"says": words} for words in ("Two finds", "A sunken boat", "A bird", "Bird, 3: Bittern")))


def test_shipped_rules_work_with_the_files_words(marsh):
    archer = {"edit": "ash", "set": {"addFeatures": ["archer"]}}
    danger = {"move": "face-danger", "answers": {"stat": "edge"}, "dice": STRONG}
    aim = {"move": "secure-an-advantage", "answers": {"stat": "edge"}, "using": ["archer"], "dice": WEAK}
    marsh.play(danger | {"says": "You {win}.", "expect": {"ash.momentum": 3}}, archer, aim | {"expect": {"total": 7}})

    assert marsh.rules.entries["archer-2"].rule.text.startswith("Ability 2.")
    assert marsh.rules.entries["hound.loyal"].rule.text.startswith("Ability 3.")
    mortal = marsh.rules.pack.tables["endure-harm"].ranged_rows()[0].row
    assert (mortal.key, mortal.text) == ("mortal", "Row 1")


def test_numbers_that_differ_from_the_shipped_ones_are_noted(marsh):
    assert [text for kind, _, text in marsh.notes if kind == "differs"] == [
        "The split of its rows is 1-50, 51-100 in the file, and 1-10, 11-25, 26-50, 51-100 by the rules.",
        "The momentum of a strong hit is 3 in the file, and 1 by the rules.",
        "Its maximum health is 6 in the file, and 4 by the rules.",
    ]


def test_homebrew_moves_and_assets_work(marsh):
    wade = {"move": "wade-in", "answers": {"stat": "supply"}}
    marsh.play(
        wade | {"dice": STRONG, "expect": {"total": 8, "ash.momentum": 4}},
        wade | {"dice": WEAK, "choose": ["soaked"], "expect": {"table.supply": 4}},
        {"edit": "ash", "set": {"tracks": {"xp": 3}}},
        {"move": "advance", "answers": {"asset": "otter", "ability": "diver"}, "expect": {"ash.otter.health": 2}},
        {"move": "resupply", "using": ["diver"], "dice": STRONG, "expect": {"total": 6, "ash.momentum": 5}},
    )


def test_nothing_is_full_that_does_nothing(marsh):
    grades = {each.id: each.grade for each in coverage.graded(marsh.rules)}
    wanted = {"wade-in": "full", "watch-the-tide": "narrative", "bargain": "partial", "playful": "partial"}
    assert {key: grades[key] for key in wanted} == wanted
    assert idle(marsh.rules) == {}


def test_each_part_keeps_its_licence(marsh):
    assert marsh.rules.pack.tables["marsh-bird"].text == "From Marsh Birds, by Tenplus, page 7 (CC BY-NC-SA 4.0)."
    assert marsh.rules.pack.moves["wade-in"].text.endswith("From The Salt Marsh, by Tenplus (CC BY 4.0).")
    lines = [text for kind, _, text in marsh.notes if kind == "licence"]
    assert any(
        line.startswith("Marsh Birds, by Tenplus: tables (1).") and "not for commercial" in line for line in lines
    )
    assert any(line.startswith("Classic:") and line.endswith("No licence given.") for line in lines)
    assert all(line in marsh.rules.pack.pack.terms for line in lines)


def test_a_site_is_delved(marsh):
    site = {"site": "Old Well", "theme": "damp", "domain": "cellar", "rank": "dangerous"}
    depths = {"move": "delve-the-depths", "answers": {"stat": "edge"}}
    marsh.play(
        {"move": "discover-a-site", "answers": site},
        depths | {"dice": WEAK | {"d100": [90, 5], "d30": [12]}, "says": "Damp theme: Dangers, 12: Row 10"},
        depths | {"dice": STRONG, "choose": ["pick", "prepare"], "expect": {"table.old-well.progress": 24}},
        {"move": "reveal-a-feature", "dice": {"d100": [21], "d80": [1]}, "says": "Cellar domain: Features, 21"},
        {"move": "locate-your-objective", "dice": {"d10": [5, 6]}, "expect": {"total": 6, "outcome": "weak-hit"}},
        {"move": "discover-a-site", "answers": {"site": "old well"}, "dice": {"d10": [9, 2]}},
        {"move": "check-your-gear", "dice": WEAK, "expect": {"table.supply": 4, "table.old-well.progress": 16}},
    )


def test_failures_threats_and_rarities(marsh):
    danger = {"move": "face-danger", "answers": {"stat": "wits"}}
    marsh.play(
        {"settings": {"failure-track": True}},
        danger | {"dice": MISS, "expect": {"ash.failures": 1}},
        {"edit": "ash", "set": {"addFeatures": ["archer"], "tracks": {"failures": 24, "xp": 2}}},
        {"move": "learn-from-your-failures", "dice": {"d10": [1, 9]}, "expect": {"ash.xp": 4, "ash.failures": 0}},
        {"move": "gain-a-rarity", "expect": {"ash.xp": 0}},
        danger
        | {"using": ["yew-bow"], "dice": MISS | {"d6": [6]}, "expect": {"outcome": "strong-hit", "ash.momentum": 4}},
        {"move": "swear-an-iron-vow", "answers": {"vow": "Drain it", "rank": "troublesome"}, "dice": STRONG},
        {"move": "name-a-threat", "answers": {"threat": "Flood"}},
        {"move": "advance-a-threat", "dice": {"d100": [90]}, "expect": {"ash.flood.menace": 24}},
        {"move": "take-a-hiatus", "dice": STRONG | {"d100": [90]}, "any": True, "expect": {"ash.has.drain-it": False}},
    )


def test_older_versions_broken_parts_and_other_games(tmp_path):
    link = [{"oracle": "old/oracles/fen/eel", "number_of_rolls": 1}]
    tables = {
        "catch": {
            "id": "old/oracles/fen/catch",
            "rows": [{"min": 1, "max": 90, "result": "**Eel**", "oracle_rolls": link}],
        },
        "eel": {"id": "old/oracles/fen/eel", "dice": "1d2", "rows": [{"min": 1, "max": 2, "result": "Long"}]},
        "broken": {"dice": "many", "rows": rows((1, 2))},
    }
    old = {"id": "old", "datasworn_version": "0.0.5", "ruleset": "classic", "oracles": {"fen": {"contents": tables}}}
    price = move("Pay the Price", "no_roll", oracles={"pay_the_price": {"rows": rows((1, 100))}})
    stars = package("starforged", "starforged", moves={"fate": {"contents": {"pay_the_price": price}}})

    made = Imported(tmp_path, old, stars, json.dumps(classic())[:200])

    tables, shipped = made.rules.pack.tables, LIBRARY.find("ironsworn").rules.pack
    assert [(low, row.text, row.then) for low, _, row in tables["fen-catch"].ranged_rows()] == [
        (1, "Eel", ["fen-eel"]),
        (91, "No result. Roll again.", ["fen-catch"]),
    ]
    assert "starforged-pay-the-price" in tables
    assert (tables["pay-the-price"], made.rules.pack.moves) == (shipped.tables["pay-the-price"], shipped.moves)
    left_out = " ".join(text for kind, _, text in made.notes if kind == "left-out")
    assert all(words in left_out for words in ("cut off", "should be dice", "the pack still plays Ironsworn"))


def test_an_asset_whose_rules_are_refused_stops_no_other(tmp_path):
    ability = [{"text": "It is handy.", "enabled": True}]
    assets = {
        "flask": {"abilities": ability, "controls": {"uses": {"field_type": "counter", "max": 3, "value": 3}}},
        "sieve": {"abilities": ability, "controls": {"holes": {"field_type": "counter", "label": "o" * 5000}}},
    }
    made = Imported(tmp_path, package("kit", assets={"path": {"contents": assets}}))
    made.play({"edit": "ash", "set": {"addFeatures": ["flask", "sieve"]}, "expect": {"ash.flask.meter-uses": 3}})
    assert [about for _, about, text in made.notes if "only text" in text] == ["Sieve"]


def test_a_file_that_cannot_be_read_is_refused_with_its_cause(tmp_path):
    with pytest.raises(TenplusError, match=r"0\.json: It is cut off"):
        Imported(tmp_path, json.dumps(classic())[:200])
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "text",
    [
        "If you win, take +1 momentum.",
        "You may suffer -1 supply.",
        "Take +1 momentum or +1 spirit.",
        "Your allies take +1 spirit.",
        "If it rains, you stop. Take +1 momentum.",
    ],
)
def test_an_uncertain_gain_is_left_to_the_table(text):
    reading = read_outcome(text, Notes())
    assert (reading.done, len(reading.left)) == ([], 1)


def test_a_bonus_with_a_price_that_is_not_read_is_not_given_for_free():
    text = "When you [Strike](move:classic/combat/strike), you may roll +wits. If you do, add +2 and suffer -1 supply."
    reading = read_ability(text, {"strike": "strike"}, [], Notes())
    assert (reading.done, len(reading.left)) == ([], 2)


def test_the_commands_of_the_manual_work(tmp_path, monkeypatch):
    for name, each in {"classic": classic(), "delve": delve()}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(each), encoding="utf-16")
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs/datasworn.md").read_text(encoding="utf-8")
    for command in re.findall(r"^\$ tenplus (.*)$", page, re.MULTILINE):
        ran = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
        assert ran.exit_code == 0, ran.output
    assert (tmp_path / "ironsworn-classic/tables.yaml").exists()
    assert (tmp_path / "my-packs/ironlands/delve.yaml").exists()
