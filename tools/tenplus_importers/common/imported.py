"""What every import of a pack begins and ends with: a folder to write to, and an account of what was written."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tenplus_importers.common.draft import Node
from tenplus_importers.common.report import Note, refusal
from tenplus_rules.engine import Rules
from tenplus_rules.packs import coverage


@dataclass(frozen=True, slots=True)
class ImportedPack:
    ref: str
    folder: str
    extends: str | None
    automation: dict[str, int]
    """How many of the imported moves and entries have each grade of automation."""
    notes: list[Note]


def refuse_used_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refusal(folder, "It already holds something. Name a new folder.")


def count_grades(rules: Rules, files: Iterable[Node]) -> dict[str, int]:
    """Counts the moves and entries in these files of a pack, by grade of automation."""
    groups = (group for file in files for group in (file.get("moves", {}), *file.get("content", {}).values()))
    written = {key for group in groups for key in group}
    grades = [each.grade for each in coverage.graded(rules) if each.id in written]
    return {grade: grades.count(grade) for grade in coverage.GRADES}
