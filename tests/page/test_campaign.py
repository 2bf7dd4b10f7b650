"""What a GM does to a campaign as a whole: its settings, sessions and rules, and moving or deleting it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.page.using import answer, dialog, from_menu, heading, press, submit

PACK = Path(__file__).with_name("homebrew.yaml").read_text()


def test_two_gms_undo_none_of_each_others_settings_and_start_a_session_once(new_table, assert_accessible):
    table = new_table("dungeon-world")
    page = table.open()
    from_menu(page, "Settings")
    page.get_by_label("Use their own dice").uncheck()
    page.get_by_label("XP per level").fill("9")
    assert_accessible(page)
    table.gm.edit_campaign(table.id, name="Renamed", permissions={"editSheets": False})
    expect(page.get_by_label("Campaign name")).to_have_value("Renamed")
    expect(page.get_by_label("Edit their sheets by hand")).not_to_be_checked()
    table.gm.start_session(table.id)
    expect(page.locator(".bar")).to_contain_text("Session 2")

    def change_it_just_before(route):
        if "editCampaign" in route.request.post_data:
            table.gm.edit_campaign(table.id, name="Renamed again", offer_time_limit=45)
        route.fallback()

    page.route("**/graphql", change_it_just_before)
    submit(page, "Save")
    saved = table.read()
    assert (saved.name, saved.offer_time_limit, list(saved.house_rules.values())) == ("Renamed again", 45, [9])
    assert (saved.permissions.supply_dice, saved.permissions.edit_sheets) == (False, False)

    from_menu(page, "Start session 3")
    table.gm.start_session(table.id)
    submit(page, "Start it")
    assert table.read().session == 3
    from_menu(page, "Start session 4")
    submit(page, "Start it")
    assert table.read().session == 4


def test_a_pack_is_uploaded_and_played_only_after_its_dry_run(table, tmp_path):
    table.gm.create_character(table.id, "Hawke")
    before = table.read().ruleset_ref
    table.gm.add_custom_move(table.id, "whistle", {"trigger": "You whistle."})
    with_homebrew = table.read().ruleset_ref
    folder = tmp_path / "odd jobs"
    (folder / "examples").mkdir(parents=True)
    (folder / "examples" / "binary.yaml").write_bytes(b"\0\1")
    (folder / "cover.png").write_bytes(b"\0\1")
    (folder / "pack.yaml").write_text(PACK.replace("change: dread", "change: dred"))
    page = table.open()
    from_menu(page, "Rules and packs")
    expect(page.get_by_label("Ruleset", exact=True)).to_have_value(before)
    page.get_by_label("Choose files").set_input_files(folder / "pack.yaml")
    expect(dialog(page).get_by_role("alert").filter(has_text="pack.yaml")).to_contain_text("dred")

    (folder / "pack.yaml").write_text(PACK.replace("Odd Jobs", "Café Jobs"), "utf-16", newline="\r\n")
    page.get_by_label("Choose a folder").set_input_files(folder)
    report = page.get_by_role("dialog", name="Change to Café Jobs 1.0.0?")
    expect(report.get_by_role("heading", name="Hawke")).to_be_visible()
    assert table.read().ruleset_ref == with_homebrew

    table.gm.create_character(table.id, "Wren")
    press(page, "Change the ruleset")
    expect(report).to_contain_text("The table has changed meanwhile")
    expect(report.get_by_role("heading", name="Wren")).to_be_visible()
    assert table.read().ruleset_ref == with_homebrew
    submit(page, "Change the ruleset")
    expect(page.locator(".bar")).to_contain_text("Café Jobs")
    assert "dread" in table.read().characters[0].sheet["tracks"]

    page.get_by_label("Ruleset", exact=True).select_option(before)
    press(page, "See what would change")
    expect(dialog(page).locator(".migration li", has_text="Dread").first).to_contain_text("Warning Dread")
    submit(page, "Change the ruleset")
    assert "dread" not in table.read().characters[0].sheet["tracks"]


def test_the_tables_questions_that_came_with_a_new_ruleset_are_asked_from_its_sheet(table):
    home = "{ask: home, kind: text, question: Where is home}"
    source = PACK.replace("sheets:", f"sheets:\n  table: {{creation: {{home: {{steps: [{home}]}}}}}}")
    pack = table.gm.upload_pack(table.id, {"pack.yaml": source})
    table.gm.change_ruleset(table.id, f"{pack.id}@{pack.version}")
    page = table.open()
    press(page, "Finish setting up")
    page.get_by_label("Where is home").fill("Saltmarket")
    expect(page.locator(".unfinished")).to_have_count(0)
    answer(page)
    expect(page.locator(".prompt, .unfinished")).to_have_count(0)


def test_a_campaign_is_exported_deleted_and_imported(table, tmp_path):
    table.gm.roll_dice(table.id, "d1+40")
    page = table.open()
    with page.expect_download() as download:
        from_menu(page, "Export the campaign")
    assert download.value.suggested_filename == "The Long Night.tenplus.jsonl"
    archive, cut = download.value.path(), tmp_path / "cut.jsonl"
    cut.write_bytes(archive.read_bytes()[:-30])

    from_menu(page, "Settings")
    press(page, "Delete the campaign")
    page.get_by_label("Type its name").fill("The Short Night")
    press(page, "Delete it for good")
    expect(dialog(page)).to_contain_text("That is not this campaign's name.")
    page.get_by_label("Type its name").fill(" the long night")
    submit(page, "Delete it for good")
    expect(heading(page)).to_have_text("Pull up a chair.")
    assert table.gm.get_account().seats == []

    page.get_by_text("Import a campaign").click()
    page.get_by_label("Exported file").set_input_files(cut)
    press(page, "Import")
    expect(page.locator("details .problem")).to_contain_text("cut off")
    page.get_by_label("Exported file").set_input_files(archive)
    press(page, "Import")
    expect(page.locator(".total")).to_have_text("Total 41")
