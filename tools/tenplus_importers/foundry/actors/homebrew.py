"""The entries that an import adds to a campaign, for what its rules lack."""

import zlib
from dataclasses import dataclass, field

from tenplus_client import ApiError
from tenplus_importers.common.draft import Node
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.rulebook import Rulebook
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.names import match_key
from tenplus_schemas.homebrew import MAX_PER_EDIT, EntryDraft, Finding

IMPORTED = "imported-"


@dataclass(frozen=True, slots=True)
class Wanted:
    draft: EntryDraft
    name: str
    actor: str
    by_hand: list[str] = field(default_factory=list)


def id_by_content(key: str, content: object) -> str:
    """An id for what is not known by its name alone: two features called Bite may differ."""
    return f"{IMPORTED}{zlib.crc32(ascii(content).encode()):08x}.{key}"


class Homebrew:
    """Collects entries while sheets are built, tries them on the rules service, and saves them at the end."""

    def __init__(self, rules: Rulebook, notes: Notes) -> None:
        self.rules, self.notes = rules, notes
        self.is_allowed = rules.campaign.viewer.role == "GM"
        self.accepted: list[Wanted] = []
        self.actors: dict[str, Document] = {}
        """The actors of the import, by their id in Foundry."""
        self._pending: dict[str, Wanted] = {}
        self._refused: set[str] = set()
        self._ids: dict[tuple[str, str], str] = {}
        keys = [entry.key for entry in rules.entries.values()] + [move.key for move in rules.ruleset.moves]
        self._keys = Keys([*rules.entries, *keys])
        self._saved: list[str] = []

    def withdraw(self, actor: str) -> None:
        self._pending = {id_: each for id_, each in self._pending.items() if each.actor != actor}

    def id_for(self, kind: str, name: str) -> str:
        """The id that the entry of this name has, or will have."""
        if entry := self.rules.find(name, kind):
            return entry.id
        if (identity := (kind, match_key(name))) not in self._ids:
            self._ids[identity] = self._keys.new(name, "homebrew")
        return self._ids[identity]

    def want(self, kind: str, id_: str, data: Node, actor: str, by_hand: list[str], *, secret: bool = False) -> bool:
        """Asks for an entry, and returns whether it is on its way."""
        if not self.is_allowed:
            self.notes.about(actor).by_hand("Only a GM can add homebrew. Imported by one, it would have working rules.")
        if not self.is_allowed or id_ in self._refused or id_ in self.rules.entries:
            return False
        draft = EntryDraft(kind=kind, id=id_, data=data, secret=secret or None)
        self._pending.setdefault(id_, Wanted(draft, data["name"], actor, by_hand))
        return True

    def try_pending(self) -> None:
        """Adds the pending entries to the rulebook, which stores nothing. One that is refused stops no other."""
        waiting, self._pending = list(self._pending.values()), {}
        for start in range(0, len(waiting), MAX_PER_EDIT):
            batch = waiting[start : start + MAX_PER_EDIT]
            while batch and (errors := self._errors_of(batch)):
                faults = {_culprit(error, batch): error.message for error in errors}
                for each in batch:
                    if message := faults.get(each.draft.id) or (faults.keys() == {None} and faults[None]):
                        self._refused.add(each.draft.id or "")
                        self.notes.about(each.actor).left_out(
                            f"The rules of “{each.name}”, which are refused: {message}"
                        )
                batch = [each for each in batch if each.draft.id not in self._refused]
            self.accepted += batch

    def _errors_of(self, batch: list[Wanted]) -> list[Finding]:
        try:
            return self.rules.add_entries([each.draft for each in batch])
        except ApiError as error:
            if error.temporary:
                raise
            return [Finding(message=error.message)]

    def report(self) -> None:
        for each in self.accepted:
            notes = self.notes.about(each.actor)
            notes.changed(f"“{each.name}” joins the campaign's homebrew{', as a secret' * bool(each.draft.secret)}.")
            for line in each.by_hand:
                notes.by_hand(line)

    def save(self) -> None:
        for start in range(0, len(self.accepted), MAX_PER_EDIT):
            drafts = [each.draft for each in self.accepted[start : start + MAX_PER_EDIT]]
            saved = self.rules.client.edit_homebrew(self.rules.campaign.id, save=drafts)
            self._saved += [entry.id for entry in saved.entries]

    def take_back(self) -> None:
        while self._saved:
            self.rules.client.edit_homebrew(self.rules.campaign.id, remove=self._saved[-MAX_PER_EDIT:])
            del self._saved[-MAX_PER_EDIT:]


def _culprit(error: Finding, batch: list[Wanted]) -> str | None:
    """The id of the entry that an error is about."""
    ids, place = [each.draft.id for each in batch], (error.field or "").removeprefix("save.").partition(".")[0]
    return error.entry_id if error.entry_id in ids else ids[int(place)] if place.isdecimal() else None
