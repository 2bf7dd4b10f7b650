import pytest

from tenplus_client import Client
from tests.clients.python.tables import Table

HEAD = "# Ours, with café.\r\npack: {format: 2, id: fen, version: 1.0.0, name: The Fen, extends: godwrot@1.1.0}\r\n"


@pytest.fixture
def table(server, tenplus, monkeypatch):
    with Client(server.url) as client:
        table = Table.start(client, "godwrot")
        for name, value in table.env.items():
            monkeypatch.setenv(name, value)
        yield table


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mine" / "examples").mkdir(parents=True)
    for name, text in {"../pack.yaml": HEAD, "a.yaml": "cast: {}\n", "../README.md": "Hello"}.items():
        (folder / name).write_bytes(text.encode())
    return folder.parent


def moves(table):
    return {move.key for move in table.gm.get_ruleset_of(table.gm.get_campaign(table.id)).moves}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_entries_are_added_changed_listed_and_removed(tenplus, table, tmp_path):
    assert "on-miss" in tenplus("homebrew", "forms", "move").out
    pray = ["homebrew", "add", "move", "Pray", "-s", "trigger=You pray.", "-s", "on-miss.effects.0.effect=harm"]
    assert "Strong hit 17%" in tenplus(*pray, "--dry-run").out
    assert "Trigger is needed" in tenplus(*pray[:4], "--dry-run", status=1).out
    assert "pray" not in moves(table)
    tenplus(*pray)
    tenplus("homebrew", "change", "Pray", "--set", "name=Beseech")
    (tmp_path / "more.yaml").write_text("moves: {hum: {trigger: Hum., roll: {type: move}, outcomes: {10+: Sweet.}}}")
    tenplus("homebrew", "load", "more.yaml")
    listed = tenplus("homebrew", "list", "--json").json
    assert [(each["name"], list(each["data"]["outcomes"])) for each in listed] == [
        ("Beseech", ["miss"]),
        ("Hum", ["strong-hit"]),
    ]
    tenplus("homebrew", "remove", "beseech")
    assert moves(table) & {"pray", "hum"} == {"hum"}


def test_a_pushed_pack_is_played_with_the_homebrew_and_comes_back_as_written(tenplus, table, folder, tmp_path):
    tenplus("homebrew", "add", "move", "Pray", "-s", "trigger=You pray.")
    assert "fen@1.0.0" in tenplus("pack", "push", folder).out
    (folder / "moves.yaml").write_text("moves:\n  hum: {triger: Hum.}\n  sing: {trigger: [La]}\n")
    faults = tenplus("pack", "push", folder, status=2).err.splitlines()
    assert ["moves.yaml:2:" in faults[0], faults[1].startswith("moves.yaml:3:")] == [True, True]
    (folder / "moves.yaml").write_text("moves:\n  hum: {trigger: Hum.}\n")
    pushed = tenplus("pack", "push", folder).out
    assert "The move Hum is new." in pushed and "fen@1.0.1" in pushed
    assert {"pray", "hum"} <= moves(table)
    tenplus("pack", "pull")
    assert contents(tmp_path / "fen") == contents(folder)
    (folder / "moves.yaml").write_text("# Unsaved work")
    assert "--force" in tenplus("pack", "pull", folder, status=2).err
    assert "Hum has no counterpart" in tenplus("campaign", "ruleset", "fen@1.0.0").out


def test_a_new_move_joins_the_homebrew_heading_of_a_pack_that_was_pulled_with_one(tenplus, table):
    tenplus("homebrew", "add", "move", "Pray", "-s", "trigger=You pray.")
    tenplus("pack", "pull", "ours")
    tenplus("pack", "push", "ours")
    tenplus("homebrew", "add", "move", "Hum", "-s", "trigger=You hum.")
    ann = table.gm.create_character(table.id, "Ann").character.id
    headings = {move.key: move.group.name for move in table.gm.list_available_moves(table.id, ann)}
    assert (headings["pray"], headings["hum"]) == ("Homebrew", "Homebrew")


def test_watching_pushes_each_change_and_outlasts_a_fault(tenplus, table, folder, monkeypatch):
    def saves(*_, **__):
        for text in ("", "", "moves: [", "moves: {hum: {trigger: Hum.}}"):
            (folder / "moves.yaml").write_text(text)
            yield set()

    monkeypatch.setattr("watchfiles.watch", saves)
    ran = tenplus("pack", "push", folder, "--watch")
    assert (ran.out.count("now plays"), "moves.yaml:" in ran.err, "hum" in moves(table)) == (2, True, True)


def test_a_pull_writes_nothing_outside_its_folder(tenplus, table, tmp_path):
    table.gm.upload_pack(table.id, {"pack.yaml": HEAD, "../beside.txt": "No."})
    assert "outside its folder" in tenplus("pack", "pull", "--pack", "fen", status=2).err
    assert list(tmp_path.iterdir()) == []
