import json
from pathlib import Path

import pytest
import yaml

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import read_files
from tenplus_importers.foundry.markup import as_text, blocks_of
from tenplus_schemas.errors import TenplusError
from tests.importers.foundry_files import FILES, in_old_shape, item, saved

ROPE = item("Café rope", "equipment", weight="−1")
AS_JSON = json.dumps(ROPE, indent=2, ensure_ascii=False)


def read(tmp_path, content, name="a.json"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_files([tmp_path / name], Notes())


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (AS_JSON.encode("utf-8-sig"), "a.json"),
        (AS_JSON.replace("\n", "\r\n").encode("utf-16"), "A.JSON"),
        (AS_JSON.replace("−", "-").encode("cp1252"), "a.txt"),
        (f"```json\n[{AS_JSON}]\n```", "a.json"),
        (json.dumps(in_old_shape(ROPE)), "a.db"),
        (yaml.safe_dump(ROPE | {"type": "Equipment"}).replace(": ", ":\xa0"), "a.yml"),
    ],
)
def test_a_document_reads_the_same_however_it_was_saved(tmp_path, content, name):
    (document,) = read(tmp_path, content, name).documents
    assert (document.name, document.type, document.fields.number("weight")) == ("Café rope", "equipment", -1)


def test_nedb_keeps_the_last_line_of_each_id(tmp_path):
    lines = (
        ROPE | {"_id": "a"},
        ROPE | {"_id": "b"},
        ROPE | {"_id": "a", "name": "New"},
        {"_id": "b", "$$deleted": True},
    )
    assert [each.name for each in read_files([saved(tmp_path, *lines, name="a.db")], Notes()).documents] == ["New"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.json", "empty"),
        (AS_JSON[:-9], "a.json", "cut off at line"),
        (f"\n{json.dumps(ROPE)[:20]}", "a.db", "cut off at line 2"),
        ("{“name”: 1}", "a.json", "straight quotes"),
        ('{"id": "a-module"}', "package.json", "not a Foundry document"),
        ('{"id": "a-module"}', "module.json", "Give the folder"),
        ("name: Goblin\ntype: npc\n", "a.yml", "no fields under"),
        ("name: 'Gob", "a.yml", "cut off"),
        ((FILES / "tidewatch.toml").read_text(encoding="utf-8")[:168], "a.toml", "TOML"),
        (b"PK\x03\x04", "a.zip", "not a whole zip"),
        (b"\x1f\x8b", "a.tgz", "Unpack"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a.png", "not text"),
        ("[" * 100_000, "a.json", "deep"),
        ("a: " + "[" * 100, "a.yml", "deep"),
        ("&a {name: A, type: move, system: *a}".replace("&a {", "--- &a {"), "a.yml", "deep"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_file_is_refused_with_its_name_and_the_cause(tmp_path, content, name, cause):
    with pytest.raises(TenplusError, match=f"{name}.*{cause}"):
        read(tmp_path, content, name)


def test_what_cannot_be_read_is_reported_and_stops_nothing_else(tmp_path):
    lines = (json.dumps(ROPE)[:20], json.dumps({"name": "Nameless"}), json.dumps(ROPE))
    (tmp_path / "a.db").write_text("\n".join(lines))
    (tmp_path / "b.json").write_bytes(b"\x89PNG\0")
    saved(tmp_path, ROPE | {"name": "Twine"}, name="c.json")
    notes = Notes()
    assert [each.name for each in read_files([tmp_path], notes).documents] == ["Café rope", "Twine"]
    assert [(note.kind, Path(note.about).name) for note in notes.listed] == [
        ("left-out", name) for name in ("a.db", "a.db", "b.json")
    ]


def test_a_field_of_the_wrong_type_is_named(tmp_path):
    (document,) = read(tmp_path, json.dumps(item("Rope", "equipment", weight="heavy"))).documents
    with pytest.raises(TenplusError, match=r"Rope: `weight` should be a whole number.*'heavy'"):
        document.fields.number("weight")


def test_html_becomes_plain_text():
    html = (
        "<p>Use <b>@UUID[Compendium.a.b]{Haul}</b>&nbsp;&amp; roll [[/r 1d4]].</p><script>x()</script>"
        "<ul><li><p>One</p></li><li>Two &lt; 3\x1b</li></ul><p>• Three</p>"
    )
    assert as_text(blocks_of(html)) == "Use Haul & roll 1d4.\n• One\n• Two < 3\n• Three"
