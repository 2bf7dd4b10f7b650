"""Reading and editing sheets, with <tenplus-sheet>, <tenplus-roster> and <tenplus-clocks>."""

import pytest
from playwright.sync_api import expect

from tenplus_rules.packs.library import SHIPPED
from tests.web.sheets import dialog, fill, finish, overview, press, reading

GAMES = sorted(pack.parent.name for pack in SHIPPED.glob("*/pack.yaml"))


@pytest.mark.parametrize("game", GAMES)
def test_a_narrow_sheet_shows_all_that_a_character_has(demo, game):
    table = demo(game)
    sheet = table.find(table.hero).sheet
    page = table.page(table.hero, table.hero, viewport={"width": 320, "height": 700})
    assert page.locator("[part=stat] dt").all_text_contents() == [
        stat["name"] for stat in sheet["computed"]["stats"].values()
    ]
    expect(overview(page).locator("[part=track]")).to_have_count(len(sheet["computed"]["tracks"]))
    for tab, section in ("Features", "features"), ("Inventory", "items"):
        page.get_by_role("tab", name=tab).click()
        listed = [thing for thing in sheet[section].values() if not thing.get("unlisted")]
        expect(page.locator("[part=thing]")).to_have_count(len(listed))
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_progress_is_drawn_in_ticks_and_a_player_with_no_right_to_edit_only_reads(demo, assert_accessible):
    table = demo("ironsworn")
    page, progress = table.page(table.hero, table.hero), "Progress of Find my brother"
    page.get_by_role("button", name=f"Raise {progress}").dblclick()
    expect(reading(page, progress)).to_have_text("0/10 and 2 ticks")
    assert_accessible(page)
    table.gm.edit_campaign(table.id, permissions={"editSheets": False})
    expect(page.get_by_role("button", name="Raise")).to_have_count(0)


def test_the_pencil_sets_a_base_and_refills_a_field_and_keeps_anothers_change(demo, assert_accessible):
    table = demo("daggerheart")
    hero = table.find(table.hero).id
    table.gm.edit_character(hero, {"add": [{"section": "items", "key": "stride-relic"}], "fields": {"pronouns": ""}})
    page = table.page(table.hero)
    press(page, "Edit the sheet")
    agility = dialog(page).get_by_label("Agility")
    expect(agility).to_have_value("1")
    expect(agility).to_have_accessible_description("Before a bonus of +1")
    agility.fill("3")
    dialog(page).get_by_text("Empty fields").click()
    fill(page, "Pronouns", "<b>they</b>")
    fill(page, "Stress", 1)
    assert_accessible(page)

    table.gm.edit_character(hero, {"tracks": {"hope": 5, "stress": 4}}, name="Renamed")
    press(dialog(page), "Save")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Stress became “4”")
    assert table.find("Renamed").sheet["tracks"]["stress"] == 4
    finish(page, "Save")
    sheet = table.find("Renamed").sheet
    assert (sheet["stats"]["agility"], sheet["tracks"]["hope"], sheet["tracks"]["stress"]) == (3, 5, 1)
    expect(page.locator("[part=fields]")).to_contain_text("<b>they</b>")


def test_an_effect_is_listed_once_and_takes_the_number_that_was_typed(demo):
    table = demo("daggerheart")
    page = table.page(table.hero)
    press(page, "Add an effect")
    vulnerable = dialog(page).locator(".entry", has=page.get_by_text("Vulnerable", exact=True))
    fill(page, "Search", "vulnerable")
    expect(vulnerable).to_have_text(["Vulnerable Rolls against you have advantage."])
    fill(page, "Search", "courtesan")
    expect(vulnerable).to_contain_text(["the better of the Courtesan"])
    fill(page, "Search", "bonus to the next roll")
    page.keyboard.press("Enter")
    fill(page, "Bonus or hold", 2)
    finish(page, "Add")
    expect(page.get_by_role("group", name="Effects")).to_contain_text("Bonus to the next roll +2")


def test_the_plus_beside_a_level_points_to_its_move(demo):
    table = demo("daggerheart")
    page = table.page(table.hero, table.hero, attributes="")
    press(page, "Raise Level")
    press(dialog(page), "Go to Level up")
    expect(page.get_by_role("dialog", name="Level Up", exact=True)).to_be_visible()
    finish(page, "Close")
    expect(reading(page, "Level")).to_have_text("1/10")
    press(page, "Raise Level")
    finish(page, "Raise by hand")
    expect(reading(page, "Level")).to_have_text("2/10")


def test_a_monster_is_edited_and_a_double_click_reveals_nothing(demo):
    table = demo("dungeon-world")
    table.gm.edit_character(table.find("Bell-ringer").id, visibility="HIDDEN")
    page = table.page("Bell-ringer")
    press(page, "Edit the sheet")
    fill(page, "Maximum HP", -1)
    press(dialog(page), "Save")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Maximum HP")
    for label, value in ("Maximum HP", 14), ("Attack damage", "d10+1"), ("Moves", "Toll, twice\nFlee"):
        fill(page, label, value)
    finish(page, "Save")
    expect(reading(page, "HP")).to_have_text("14/14")
    expect(overview(page)).to_contain_text("1d10+1")
    expect(page.locator("[part=fields] li")).to_have_text(["Toll, twice", "Flee"])

    page.get_by_role("button", name="Reveal").dblclick()
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert table.find("Bell-ringer").visibility == "HIDDEN"
    dialog(page).get_by_role("button", name="Reveal its name").dblclick()
    expect(overview(page)).to_contain_text("Players see only its name")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_removing_and_archiving_ask_first_and_can_be_taken_back(demo):
    table = demo("dungeon-world")
    page = table.page("Hawke")
    press(page, "Edit Armored")
    press(dialog(page), "Remove")
    press(dialog(page), "Go back")
    assert "armored" in [thing["key"] for thing in table.find("Hawke").sheet["features"].values()]
    press(dialog(page), "Remove")
    finish(page, "Remove")
    expect(page.get_by_role("button", name="Edit Armored")).to_have_count(0)
    press(page, "Undo")
    press(page, "Edit Armored")
    press(dialog(page), "Remove")
    finish(page, "Remove")
    expect(page.locator(".toast")).to_contain_text("Armored is removed.")

    press(page, "Edit the sheet")
    expect(dialog(page)).to_be_visible()
    assert page.locator(".toast").count() == 0, "It would cover the dialog."
    press(dialog(page), "Archive")
    expect(dialog(page)).to_have_accessible_name("Archive Hawke?")
    assert not table.find("Hawke").archived
    finish(page, "Archive")
    page.get_by_text("Archived", exact=True).click()
    press(page, "Restore Hawke")
    expect(overview(page)).to_be_visible()

    table.gm.edit_character(table.find("Wren").id, {"status": "DEAD"})
    expect(page.locator("details", has_text="Fallen and retired (1)")).to_contain_text("Wren")


def test_tick_goes_the_way_that_a_clock_runs(demo):
    table = demo("daggerheart")
    table.gm.make_move(table.id, "start-countdown", answers={"name": "Flood", "start": "4", "ticks": "fear"})
    clocks = table.page().locator("tenplus-clocks")
    for step, name, after in (
        ("Tick", "Flood", "3 of 4 left"),
        ("Wind back", "Flood", "4 of 4 left"),
        ("Tick", "The fire spreads", "3 of 6"),
    ):
        press(clocks, f"{step} {name}")
        expect(clocks.get_by_role("group", name=name).locator(".clock-reading")).to_have_text(after)


def test_a_player_keeps_the_crews_sheet_its_ties_and_its_notes(demo):
    table = demo("forged-in-the-dark")
    table.gm.edit_character(table.find("The Low Tide").id, {"tracks": {"tier": 2}, "fields": {"hold": "weak"}})
    page = table.page("the low tide", table.hero)
    page.get_by_role("tab", name="Status").click()
    press(page, "Status with The Harbor Watch")
    fill(page, "Status", -3)
    finish(page, "Save")
    expect(overview(page).locator("div:has(> dt:text-is('Tier while at war')) > dd")).to_have_text("1")
    page.get_by_role("tab", name="Status").press("End")
    press(page, "Write a note")
    fill(page, "Text", "The lair leaks.")
    finish(page, "Save")
    expect(page.locator("[part=note]")).to_contain_text("The lair leaks.")


def test_a_standing_answer_is_listed_until_it_is_asked_again(demo):
    table = demo("daggerheart")
    hero = table.find(table.hero).id
    table.gm.set_standing_answer(hero, "mark-armor", "ALWAYS")
    page = table.page(table.hero, table.hero)
    expect(page.locator("[part=standing]")).to_contain_text("Always uses")
    page.get_by_role("button", name="Ask again").click()
    expect(page.locator("[part=standing]")).to_have_count(0)
    assert "standing" not in table.gm.get_character(hero).sheet
