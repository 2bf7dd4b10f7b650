"""Zips and LevelDB. The database in `leveldb.zip` was written by LevelDB itself.

Its table has several compressed blocks. Its log has a deletion, a change, and a record that spans blocks. An older
table, which still has a deleted move, was left beside them.
"""

import json
import shutil
import zipfile

import pytest

from tenplus_importers.common.files import MAX_BYTES
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import read_files
from tenplus_schemas.errors import TenplusError
from tests.importers.foundry_files import FILES, item, said


def test_leveldb_gives_the_latest_of_each_document_with_its_parts():
    found = read_files([FILES / "leveldb.zip"], Notes())
    named = {each.name: each for each in found.documents}
    assert list(named) == ["Gull", "Bowline", *(f"Knot {number}" for number in range(2, 20)), "Yarn"]
    assert named["Bowline"].fields.text("description") == "Tie it at High tide."
    assert named["Yarn"].fields.take("description") == "and on " * 6000
    assert [each.name for each in named["Gull"].items] == ["Peck"]
    assert [row["text"] for row in found.tables[0].value["results"]] == ["Cod", "A boot"]


@pytest.mark.parametrize("pattern", ["*.ldb", "*.log", "MANIFEST-*"])
def test_a_database_that_is_cut_off_is_reported(tmp_path, pattern):
    shutil.unpack_archive(FILES / "leveldb.zip", tmp_path)
    for path in tmp_path.glob(f"moves/{pattern}"):
        path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(TenplusError, match="moves: This LevelDB compendium is damaged"):
        read_files([tmp_path], Notes())


def test_a_zip_is_read_within_limits_and_never_unpacked(tmp_path):
    (tmp_path / "in").mkdir()
    with zipfile.ZipFile(tmp_path / "in/a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../outside.json", json.dumps(item("Outside", "equipment")))
        archive.writestr("__MACOSX/._rope.json", b"\0")
        archive.writestr("gear\\rope.json", json.dumps(item("Rope", "equipment")))
        archive.writestr("large.json", b" " * (MAX_BYTES + 1))
    notes = Notes()
    assert [each.name for each in read_files([tmp_path / "in/a.zip"], notes).documents] == ["Rope"]
    assert said(notes.listed) == "A file is limited to 32 MiB."
    assert [path.name for path in tmp_path.rglob("*.*")] == ["a.zip"]
