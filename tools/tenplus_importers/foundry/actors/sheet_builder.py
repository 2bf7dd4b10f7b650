"""Builds a sheet outside the campaign, so that it can then be added in one write."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from tenplus_client import ApiError
from tenplus_importers.common.draft import without_blanks
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.homebrew import Homebrew
from tenplus_schemas.base import MAX_NAME, MAX_TEXT
from tenplus_schemas.content import EntryInfo
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.names import distinct_key
from tenplus_schemas.rules import CharacterKind
from tenplus_schemas.sheet import SECTIONS, Sheet, blank_sheet

Thing = dict[str, Any]
_SELF = "imported"


@dataclass(frozen=True, slots=True)
class Bond:
    text: str
    other: str | None = None
    """The other character's name, if the file gives it."""


def _shown(value: object) -> object:
    return "none" if value in ("", None) else value


class SheetBuilder:
    def __init__(self, homebrew: Homebrew, name: str, kind: CharacterKind, ask_again: Collection[str]) -> None:
        self.homebrew, self.rules, self.name, self.kind = homebrew, homebrew.rules, name, kind
        self.notes, self._ask_again = Notes(name), ask_again
        self.awaits_homebrew = False
        """It has asked for entries, and is to be built again once the rules have them."""
        self.sheet: dict[str, Any] = dict(blank_sheet())
        self.bonds: list[Bond] = []
        self.deferred: list[str] = []
        """The things whose questions are to be put once the character is in the campaign."""

    def want(self, kind: str, id_: str, data: dict[str, Any], by_hand: list[str], *, secret: bool = False) -> bool:
        """Asks for a new entry, and returns whether it is on its way."""
        is_coming = self.homebrew.want(kind, id_, data, self.name, by_hand, secret=secret)
        self.awaits_homebrew |= is_coming
        return is_coming

    @contextmanager
    def skipping(self, name: str) -> Iterator[None]:
        """Leaves out an item that cannot be read or added, and goes on with the others."""
        try:
            yield
        except TenplusError as error:
            if isinstance(error, ApiError) and error.temporary:
                raise
            self.notes.left_out(f"“{name}”: {error.message.rpartition(f'{name}: ')[2]}")

    def things(self, *kinds: str) -> Iterator[tuple[str, Thing]]:
        for section in SECTIONS:
            for id_, thing in list(self.sheet[section].items()):
                if not kinds or self.rules.kind_of(thing.get("entry")) in kinds:
                    yield id_, thing

    def thing(self, id_: str) -> Thing:
        """Returns a thing on the sheet. The reference is stale after the next call to the rules service."""
        return dict(self.things())[id_]

    def holding(self, entry_id: str) -> str | None:
        return next((id_ for id_, thing in self.things() if thing.get("entry") == entry_id), None)

    def text(self, text: str) -> str:
        if len(text) > MAX_TEXT:
            self.notes.left_out(f"The end of a text longer than {MAX_TEXT} characters, from “{text[MAX_TEXT:][:40]}”.")
        return text[:MAX_TEXT]

    def _resolve(self, operation: str, **request: Any) -> dict[str, Any]:
        character = {"id": _SELF, "name": self.name, "kind": self.kind, "sheet": self.sheet}
        reply = self.rules.resolve(operation, character, **request)
        self.sheet = next((each["sheet"] for each in reply["characters"] if each["id"] == _SELF), self.sheet)
        for _, thing in self.things():
            thing.pop("over", None)
        return reply

    def refresh(self) -> None:
        self._resolve("refresh")

    def edit(self, **edit: Any) -> list[dict[str, Any]]:
        """Applies an edit through the rules service, and returns the prompts that it raised."""
        reply = self._resolve("edit", characterId=_SELF, edit=edit, nonce=uuid4().hex)
        return list(reply["play"]["prompts"])

    def add(self, entry: EntryInfo, **values: Any) -> str:
        """Adds an entry with everything that the rules grant along with it. Returns the new thing's id."""
        before = {id_ for id_, _ in self.things()}
        given = {name: value for name, value in values.items() if value not in (None, "", {})}
        prompts = self.edit(add=[{"section": self.rules.sections[entry.kind], "key": entry.id, **given}])
        new = {id_: thing.get("entry") for id_, thing in self.things() if id_ not in before}
        again = [id_ for id_, entry_id in new.items() if entry_id in self._ask_again]
        self.deferred += again
        for prompt in () if again else prompts:
            self.notes.by_hand(f"{entry.name} would ask “{prompt['question']}” The sheet has only what the file lists.")
        return next((id_ for id_, entry_id in new.items() if entry_id == entry.id), self.holding(entry.id) or "")

    def deferred_on(self, imported: Sheet) -> dict[str, Thing]:
        """Finds the deferred things on the sheet as it was imported, where they have new ids."""
        entries = [thing["entry"] for id_, thing in self.things() if id_ in self.deferred]
        features = imported["features"].items()
        return {id_: dict(thing) for entry in entries for id_, thing in features if thing.get("entry") == entry}

    def place(self, section: str, name: str, **values: Any) -> str:
        """Puts one thing on the sheet without running any rule, and returns its id. `entry` links it to an entry."""
        id_ = f"{slug(name) or 'thing'}_{uuid4().hex[:12]}"
        key = distinct_key(name, ((thing["key"], thing["name"]) for thing in self.sheet[section].values()))
        self.sheet[section][id_] = {"key": key, "name": name[:MAX_NAME].strip(), **without_blanks(values)}
        return id_

    def keep_as_text(self, name: str, text: str, tag: str) -> str:
        self.notes.by_hand(f"The rules have no {tag.replace('-', ' ')} “{name}”. It is on the sheet as text.")
        return self.place("features", name, text=self.text(text), tags=[tag])

    def remove(self, ids: Collection[str]) -> None:
        """Removes things, and those that they granted."""
        for section in SECTIONS:
            self.sheet[section] = {id_: thing for id_, thing in self.sheet[section].items() if id_ not in ids}
        if children := [id_ for id_, thing in self.things() if thing.get("parent") in ids]:
            self.remove(children)

    def leave_open(self, key: str) -> None:
        """Marks a creation step that the file does not answer as pending."""
        sheets = self.rules.ruleset.sheets
        known = {step.key: step for sheet in sheets if sheet.of == "pc" for step in sheet.creation_steps}
        self.sheet["pending"][key] = known[key].essential
        self.notes.by_hand(f"The file has no {key}. Creation asks for it.")

    def set_tracks(self, wanted: dict[str, int | None]) -> None:
        """Sets tracks without firing hooks, and reports any value that the rules then clamp."""
        given = {key: value for key, value in wanted.items() if value is not None}
        self.sheet["tracks"] |= given
        self.refresh()
        for key, value in given.items():
            name = self.sheet["computed"]["tracks"].get(key, {}).get("name", key.capitalize())
            self.notes.compare(name, value, self.sheet["tracks"][key])

    def compare_with_entry(self, name: str, what: str, in_file: object, in_entry: object) -> None:
        """Notes a value that is kept, although the pack's entry of that name has another."""
        if in_file != in_entry:
            self.notes.differs(f"{name} keeps the file's {what}, {_shown(in_file)}. The rules have {_shown(in_entry)}.")

    def compare_maximum(self, key: str, in_file: int | None) -> None:
        track = self.sheet["computed"]["tracks"][key]
        self.notes.compare(f"Maximum {track['name']}", in_file, track["max"])

    def compare_derived(self, key: str, in_file: int | None) -> None:
        derived = self.sheet["computed"]["derived"][key]
        self.notes.compare(derived["name"], in_file, derived["value"])
