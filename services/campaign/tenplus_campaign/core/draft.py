"""The uncommitted changes of one write, from which its event is worked out."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any, cast

import orjson

from tenplus_campaign.core.idempotency import SecretSource
from tenplus_campaign.core.ids import characters_in, new_id
from tenplus_campaign.core.limits import check_limit
from tenplus_campaign.core.rules_client import RulesClient
from tenplus_campaign.core.store.commits import Statement
from tenplus_campaign.core.store.database import Database
from tenplus_campaign.core.store.queries import with_sheets
from tenplus_campaign.core.store.records import (
    EVERYONE,
    CampaignRecord,
    CharacterRecord,
    EventRecord,
    MemberRecord,
    NoteRecord,
    PastVisibility,
    PlayRecord,
    Record,
    now,
)
from tenplus_campaign.core.store.snapshots import Snapshot
from tenplus_campaign.core.visibility.secret_things import without_secrets
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.core.visibility.viewer import asked_members, stricter
from tenplus_schemas import fair_dice
from tenplus_schemas.campaign.limits import Limits
from tenplus_schemas.campaign.log import Draw, EventKind, RecordChange, RecordKind
from tenplus_schemas.campaign.plays import PlayKind
from tenplus_schemas.changes import Change, diff, same
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import Line
from tenplus_schemas.sheet import Sheet, Status
from tenplus_schemas.story import LineKind, StoryDetail

_LOGGED_FIELDS: dict[RecordKind, set[str]] = {
    "campaign": {"name", "ruleset_ref", "ruleset_digest", "session", "permissions", "house_rules", "offer_time_limit"},
    "member": {"name", "role", "removed"},
    "character": {"name", "kind", "visibility", "owner_id", "archived", "image_url"},
    "note": {"author_id", "character_id", "title", "text", "secret"},
}
_LOGGED_VALUES = {kind: attrgetter(*names) for kind, names in _LOGGED_FIELDS.items()} | {
    "campaign": attrgetter("seed", *_LOGGED_FIELDS["campaign"])
}
_STATUS_WORDS: dict[Status, str] = {
    "ACTIVE": "is back up",
    "DYING": "is dying",
    "DOWN": "is down",
    "DEAD": "is dead",
    "RETIRED": "has retired",
}
_ABOUT_A_PLAY = ("play.cancelled", "play.undone", "play.redone", "play.revealed")


class Draft:
    """The records that a command changes. It is discarded, and the command run again, if another write wins."""

    def __init__(
        self,
        view: View,
        database: Database,
        rules: RulesClient,
        limits: Limits,
        secret_source: SecretSource,
        account_id: str | None,
    ) -> None:
        self.view, self.database, self.limits, self.secret_source, self.account_id = (
            view,
            database,
            limits,
            secret_source,
            account_id,
        )
        self.rules, self.snapshot = rules, view.snapshot
        self.campaign = view.snapshot.campaign
        self.sequence = self.campaign.version + 1
        self.actor = view.member
        self.members: dict[str, MemberRecord] = {}
        self.characters: dict[str, CharacterRecord] = {}
        self.plays: dict[str, PlayRecord] = {}
        self.posed: set[str] = set()
        """The ids of the plays whose prompts the rules have posed in this draft."""
        self.sequels: list[Draft] = []
        """Further events that the command logs. They change no sheet, and no play's status."""
        self.others: list[Record] = []
        self.statements: list[Statement] = []
        self.lines: list[Line] = []
        self.draws: list[Draw] = []
        self.request: dict[str, Any] | None = None
        self.event: EventRecord | None = None
        self._unarchived: dict[str, CharacterRecord] = {}
        self._note_changes: list[RecordChange] = []

    @property
    def actor_name(self) -> str:
        return self.actor.name if self.actor else "The operator"

    @cached_property
    def after(self) -> Snapshot:
        """The campaign with this draft's changes. Read it only once the draft is complete."""
        if self.event is None:
            return self.snapshot
        changed = sorted(self.characters.values(), key=lambda character: character.id)
        return self.snapshot.advanced(self.campaign, self.members.values(), changed, self.plays.values())

    def next_draft(self, member_id: str | None) -> "Draft":
        """Starts the draft of a further event in the same write. The server is its actor, with this member's rights."""
        view = View(self.after, self.after.members.get(member_id or ""))
        draft = Draft(view, self.database, self.rules, self.limits, self.secret_source, self.account_id)
        draft.actor = None
        draft._unarchived = {key: each for key, each in (self._unarchived | self.characters).items() if each.archived}
        return draft

    def say(
        self,
        text: str,
        *,
        names: Iterable[str] = (),
        secret: bool = False,
        kind: LineKind = "notice",
        details: Iterable[StoryDetail] = (),
    ) -> None:
        """Adds a line to the event. It is about the first of the characters whom it `names`."""
        about = list(names)
        line = Line(
            kind=kind,
            text=text,
            character_id=next(iter(about), None),
            details=list(details),
            names=about,
            secret=secret,
        )
        self.lines.append(line)

    def say_about(self, play: PlayRecord, text: str) -> None:
        """Adds a line that names a play, visible only to those who could know of that play."""
        about = [play.character_id] if play.character_id else []
        unseen = play.kind == "EDIT" and all(line.secret for line in play.lines)
        reveals = about if play.kind == "EDIT" else []
        self.lines.append(Line(kind="notice", text=text, names=about, reveals=reveals, secret=unseen))

    def roster(self) -> dict[str, CharacterRecord]:
        """Returns every character as it now stands in this draft."""
        return {**self.snapshot.characters, **self._unarchived, **self.characters}

    def character(self, character_id: str) -> CharacterRecord:
        return self.characters.get(character_id) or cast(CharacterRecord, self._original(character_id))

    async def load_sheets(self, character_ids: Iterable[str]) -> None:
        """Loads archived characters' sheets, which must be done before one is read or changed."""
        originals = (self._original(each) for each in character_ids)
        lacking = [each for each in originals if each and each.sheet is None]
        self._unarchived |= {each.id: each for each in await with_sheets(self.database, lacking)}

    def put_character(self, character: CharacterRecord) -> None:
        before = self.characters.get(character.id) or self._original(character.id)
        if not character.archived and (before is None or before.archived):
            self._check_character_limits(new=before is None)
        if before is None or not same(character.sheet, before.sheet) or character != before:
            self._check_size(character.loaded_sheet, before.sheet if before else None)
            self.characters[character.id] = character.replace(version=self.sequence)

    def put_table_sheet(self, sheet: Sheet) -> None:
        if not same(sheet, self.campaign.sheet):
            self._check_size(sheet, self.campaign.sheet)
            self.campaign = self.campaign.replace(sheet=sheet, sheet_version=self.sequence)

    def put_play(self, play: PlayRecord) -> None:
        self.plays[play.id] = play.with_deadlines(self.campaign.offer_time_limit).replace(version=self.sequence)

    def put_note(self, before: NoteRecord | None, after: NoteRecord | None) -> None:
        self._note_changes += _record_change("note", cast(NoteRecord, after or before).id, before, after)
        self.others += [after] if after else []

    def new_play(self, kind: PlayKind, name: str, **fields: Any) -> PlayRecord:
        return PlayRecord.model_construct(
            campaign_id=self.campaign.id,
            id=new_id(self.campaign.id, "play"),
            kind=kind,
            name=name,
            actor_id=self.view.member_id,
            sequence=self.sequence,
            version=self.sequence,
            created_at=now(),
            **fields,
        )

    def _check_character_limits(self, *, new: bool) -> None:
        roster = self.roster().values()
        in_play = sum(not each.archived for each in roster)
        check_limit(in_play, self.limits.characters, "characters in play", "Archive some first.")
        if new:
            check_limit(len(roster), self.limits.characters_with_archived, "characters", "Start a new campaign.")

    def check_prompt_limit(self) -> None:
        """Checks the caller's limit on open prompts. Call it before any die, so that no refusal depends on one."""
        waiting = sum(len(play.prompts) for play in self.snapshot.waiting.values() if self.view.is_me(play.actor_id))
        remedy = "Answer some, or have the GM cancel their plays."
        check_limit(waiting, self.limits.open_prompts, "open prompts in your plays", remedy)

    def log(
        self,
        kind: EventKind,
        play: PlayRecord | None = None,
        *,
        secret: bool = False,
        witnesses: Iterable[str] = (),
        about: Iterable[str] = (),
    ) -> None:
        """Completes the draft with its one event. The lines added so far go into the event and into the play."""
        changes, open_changes = self._sheet_changes()
        for character in self._with_new_shown_status():
            status = character.loaded_sheet["status"]
            detail = StoryDetail(kind="status", key=status, name=status.title(), text=f"now {status.lower()}")
            self.say(
                f"{character.name} {_STATUS_WORDS[status]}.", names=[character.id], kind="changes", details=[detail]
            )
            witnesses = [*witnesses, EVERYONE]
        concerned = [*((play.character_id, *play.target_ids) if play else ()), *self.characters, *about]
        character_ids = [each for each in dict.fromkeys(concerned) if each]
        roster = self.roster()
        past_visibility = self._past_visibility(roster, character_ids, changes, play)
        if play:
            past_visibility = {**play.past_visibility, **past_visibility} if kind in _ABOUT_A_PLAY else past_visibility
            told = kind not in _ABOUT_A_PLAY
            merged = play.past_visibility | {
                key: stricter(visibility, play.past_visibility.get(key, "FULL"))
                for key, visibility in past_visibility.items()
            }
            self.put_play(play.replace(lines=play.lines + self.lines, past_visibility=merged) if told else play)
        self.event = EventRecord.model_construct(
            campaign_id=self.campaign.id,
            sequence=self.sequence,
            kind=kind,
            session=self.campaign.session if kind == "session.started" else self.snapshot.campaign.session,
            at=now(),
            actor_id=self.actor.id if self.actor else None,
            play_id=play.id if play else None,
            character_ids=character_ids,
            lines=self.lines,
            changes=changes,
            open_changes=None if open_changes == changes else open_changes,
            records=list(self._record_changes()),
            draws=self.draws,
            request=self.request,
            past_visibility=past_visibility,
            secret=secret,
            witnesses=list(dict.fromkeys([*witnesses, *self._witnesses()])),
        )
        after = Snapshot(self.campaign, self.snapshot.members, roster)
        self.event.public = View(after, None).sees_event(self.event, self.plays[play.id] if play else None)
        self.campaign = self.campaign.replace(version=self.sequence)

    def records(self) -> list[Record]:
        event = [self.event] if self.event else []
        return [*self.members.values(), *self.characters.values(), *self.plays.values(), *self.others, *event]

    def _original(self, character_id: str) -> CharacterRecord | None:
        return self._unarchived.get(character_id) or self.snapshot.characters.get(character_id)

    def _check_size(self, sheet: Sheet, before: Sheet | None) -> None:
        size, maximum = len(orjson.dumps(sheet)), self.limits.sheet_bytes
        if size > maximum and size > len(orjson.dumps(before)):
            message = (
                f"The sheet would pass the limit of {maximum:,} bytes. Remove something, or move long text to a note."
            )
            raise TenplusError(Code.LIMIT_EXCEEDED, message)

    def _sheet_changes(self) -> tuple[list[Change], list[Change]]:
        """Returns all changes to sheets, and then the same without secret things."""
        sheets: list[tuple[str | None, Sheet | None, Sheet]] = []
        for character in self.characters.values():
            original = self._original(character.id)
            sheets.append((character.id, original.loaded_sheet if original else None, character.loaded_sheet))
        table = self.snapshot.campaign.sheet if self.sequence > 1 else None
        if table is not self.campaign.sheet:
            sheets.append((None, table, self.campaign.sheet))
        changes, open_changes = [], []
        for character_id, before, after in sheets:
            found = diff(character_id, before, after)
            open_before, open_after = before and without_secrets(before), without_secrets(after)
            plain = open_before is before and open_after is after
            changes += found
            seen = found if plain else diff(character_id, open_before, open_after)
            # A secret thing's rules can set this flag, which alone must not make an event public.
            open_changes += [] if not plain and all(each.path == "computed.listens" for each in seen) else seen
        return changes, open_changes

    def _with_new_shown_status(self) -> Iterator[CharacterRecord]:
        """Yields the name-only characters whose status has changed, if players see that. No other line tells them."""
        for character in self.characters.values() if self.campaign.permissions.see_status else ():
            before = self._original(character.id) if character.visibility == "NAME_ONLY" else None
            was_known = before is not None and before.visibility != "HIDDEN"
            if before and was_known and before.loaded_sheet["status"] != character.loaded_sheet["status"]:
                yield character

    def _record_changes(self) -> Iterator[RecordChange]:
        before = self.snapshot.campaign
        yield from _record_change("campaign", before.id, before if self.sequence > 1 else None, self.campaign)
        for member in self.members.values():
            yield from _record_change("member", member.id, self.snapshot.members.get(member.id), member)
        for character in self.characters.values():
            yield from _record_change("character", character.id, self._original(character.id), character)
        yield from self._note_changes

    def _past_visibility(
        self,
        roster: dict[str, CharacterRecord],
        character_ids: list[str],
        changes: list[Change],
        play: PlayRecord | None,
    ) -> PastVisibility:
        involved: set[str | None] = {*character_ids}
        for line in self.lines:
            involved.update(line.names, line.reveals)
        if play:
            involved.update(play.cast_ids, (result.target_id for result in play.result.results))
            involved.update(roll.character_id for roll in play.result.rolls)
            involved.update(term.source_id for roll in play.result.rolls for term in roll.terms)
        if any(each.visibility != "FULL" and each.id not in involved for each in roster.values()):
            values = [(change.path, change.before, change.after) for change in changes]
            involved.update(characters_in([values, [roster[each].sheet for each in character_ids]]))
        return {each: roster[each].visibility for each in roster.keys() & involved if roster[each].visibility != "FULL"}

    def _witnesses(self) -> Iterator[str]:
        """Yields the members who gain or lose a prompt or a character, and so must get even a hidden event."""
        for play_id, after in self.plays.items():
            for play in filter(None, (self.snapshot.waiting.get(play_id), after)):
                for prompt in play.prompts.values():
                    yield from asked_members(self.snapshot, play, prompt)
        for character in self.characters.values():
            original = self._original(character.id)
            if original and original.visibility not in ("HIDDEN", character.visibility):
                yield EVERYONE
            if original and original.owner_id and original.owner_id != character.owner_id:
                yield original.owner_id


def _logged(kind: RecordKind, record: Record) -> dict[str, Any]:
    fields = record.model_dump(include=_LOGGED_FIELDS[kind])
    if isinstance(record, CampaignRecord):
        fields["diceCommitment"] = fair_dice.commitment(record.seed)
    return fields


def _record_change(kind: RecordKind, record_id: str, before: Record | None, after: Record | None) -> list[RecordChange]:
    if before and after and _LOGGED_VALUES[kind](before) == _LOGGED_VALUES[kind](after):
        return []  # The usual case, which needs no dump of either record.
    old, new = (_logged(kind, record) if record else None for record in (before, after))
    if same(old, new):
        return []
    if old and new:
        changed = [name for name in new if not same(old[name], new[name])]
        old, new = {name: old[name] for name in changed}, {name: new[name] for name in changed}
    return [RecordChange(kind=kind, id=record_id, before=old, after=new)]
