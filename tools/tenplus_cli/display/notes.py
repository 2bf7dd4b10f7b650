"""Printing an import's notes."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from tenplus_cli.display.output import say

if TYPE_CHECKING:
    from tenplus_importers.common.report import Note


def print_notes(notes: "Sequence[Note]") -> None:
    for about, group in groupby(notes, lambda note: note.about):
        say(about, bold=True)
        for note in group:
            say(f"  {note.kind.replace('-', ' '):9}{note.text}")
