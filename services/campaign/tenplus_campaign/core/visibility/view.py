"""Records as one member may see them. Every read, reply, stream, export and webhook is made here.

It goes by the marks on lines, terms, options and things, and never by their words: a match would itself give one away.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, cast

from tenplus_campaign.core.ids import characters_in
from tenplus_campaign.core.store.records import (
    EVERYONE,
    CharacterRecord,
    EventRecord,
    MemberRecord,
    NoteRecord,
    PastVisibility,
    PlayRecord,
)
from tenplus_campaign.core.visibility.secret_things import without_secrets
from tenplus_campaign.core.visibility.shown_plays import waiting_plays
from tenplus_campaign.core.visibility.viewer import Viewer, asked_members, has_player, stricter
from tenplus_schemas import fair_dice
from tenplus_schemas.campaign.campaigns import Campaign
from tenplus_schemas.campaign.characters import Character
from tenplus_schemas.campaign.log import Event, RecordChange
from tenplus_schemas.campaign.members import Member
from tenplus_schemas.campaign.notes import Note
from tenplus_schemas.campaign.plays import Play, Prompt
from tenplus_schemas.changes import Change, same
from tenplus_schemas.play import Cause, Line, Question, Roll, Term
from tenplus_schemas.sheet import Sheet
from tenplus_schemas.story import StoryLine

Asked = TypeVar("Asked", bound=Question)

_UNSEEN = "Something happens."
_ENDINGS = {"CANCELLED": " (cancelled)", "UNDONE": " (undone)"}


def show_member(member: MemberRecord) -> Member:
    return Member(
        id=member.id, campaign_id=member.campaign_id, name=member.name, role=member.role, removed=member.removed
    )


class View(Viewer):
    """Turns stored records into replies, leaving out what the viewer may not see."""

    def campaign(self) -> Campaign:
        snapshot, campaign = self.snapshot, self.snapshot.campaign
        known = [each for each in snapshot.characters.values() if self.visibility_of(each.id) != "HIDDEN"]
        characters = [self.character(each) for each in known if not each.archived]
        waiting = waiting_plays(self, lambda play: self.play(play) if self.knows_of(play) else None)
        plays = [each.play for each in waiting if each.play]
        sheet = self.sheet(campaign.sheet)
        mentioned: set[str] = set()
        if len(characters) < len(known):
            mentioned = set(characters_in([sheet, [each.sheet for each in characters]]))
            mentioned.update(*(each.character_ids for each in waiting))
        return Campaign.model_construct(
            id=campaign.id,
            name=campaign.name,
            ruleset_ref=campaign.ruleset_ref,
            ruleset_digest=(self.gm and campaign.secret_digest) or campaign.ruleset_digest,
            version=campaign.version,
            history=campaign.epoch,
            session=campaign.session,
            permissions=campaign.permissions,
            house_rules=campaign.house_rules,
            offer_time_limit=campaign.offer_time_limit,
            dice_commitment=fair_dice.commitment(campaign.seed),
            created_at=campaign.created_at,
            viewer=show_member(cast(MemberRecord, self.member)),
            members=[show_member(member) for member in snapshot.members.values() if not member.removed],
            characters=characters,
            mentioned=[self.character(each) for each in known if each.archived and each.id in mentioned],
            sheet=sheet,
            prompts=[prompt for play in plays for prompt in play.prompts],
            waiting_plays=plays,
        )

    def character(self, character: CharacterRecord, past_visibility: PastVisibility | None = None) -> Character:
        """Shows a character, who must not be hidden from this member."""
        whole = self.visibility_of(character.id, past_visibility) == "FULL"
        owner = self.snapshot.members.get(character.owner_id or "")
        return Character.model_construct(
            id=character.id,
            campaign_id=character.campaign_id,
            name=character.name,
            kind=character.kind,
            visibility=character.visibility,
            owner_id=owner.id if owner and not owner.removed else None,
            has_player=has_player(self.snapshot, character),
            archived=character.archived,
            image_url=character.image_url,
            version=character.version if whole else character.sequence,
            sheet=self.sheet(character.sheet) if whole and character.sheet else None,
            status=self.status_of(character, past_visibility),
            sheet_type=character.sheet_type,
            shared=character.is_shared,
        )

    def sheet(self, sheet: Sheet) -> Sheet:
        if self.gm:
            return sheet
        sheet = without_secrets(sheet)
        hidden = self.hidden_in(sheet)
        return cast(Sheet, self.scrubbed(sheet, hidden)) if hidden else sheet

    def note(self, note: NoteRecord) -> Note | None:
        """Shows a note, or returns None. One on a character is as visible as its sheet."""
        if (
            self.gm
            or self.is_me(note.author_id)
            or (not note.secret and self.visibility_of(note.character_id) == "FULL")
        ):
            character_id = None if self.visibility_of(note.character_id) == "HIDDEN" else note.character_id
            return Note(**note.model_dump(exclude={"sequence", "character_id"}), character_id=character_id)
        return None

    def knows_of(self, play: PlayRecord) -> bool:
        if self.gm or self.is_me(play.actor_id) or self.prompts(play):
            return True
        if play.kind in ("MOVE", "ROLL") and not self._conceals(play):
            return True
        return not play.secret and bool(_summary(self._story(play.lines, _past_visibility(play))))

    def play(self, play: PlayRecord) -> Play:
        """Shows a play. One that is concealed from this member shows only their own prompts."""
        past_visibility, shown = _past_visibility(play), not self._conceals(play)
        name = (
            play.name
            if shown and (play.kind == "MOVE" or self.visibility_of(play.character_id, past_visibility) != "HIDDEN")
            else ""
        )
        # A creation's later lines would spell out the whole sheet. Its events have them.
        lines = play.lines[:1] if play.kind == "CREATION" else play.lines
        story = [] if self._is_secret_from_me(play) else self._story(lines, past_visibility)
        known = [prompt for prompt in play.prompts.values() if self.visibility_of(prompt.character_id) != "HIDDEN"]
        # That somebody else would be asked further on can tell of a sheet that this member does not see.
        known = [prompt for prompt in known if not prompt.early or self.may_answer(play, prompt)]
        asked = (each for prompt in known if shown for each in asked_members(self.snapshot, play, prompt))
        return Play.model_construct(
            id=play.id,
            campaign_id=play.campaign_id,
            kind=play.kind,
            status=play.status,
            move=play.move if shown else None,
            name=name or _UNSEEN.rstrip("."),
            actor_id=play.actor_id,
            character_id=play.character_id if shown else None,
            target_ids=[
                each for each in play.target_ids if shown and self.visibility_of(each, past_visibility) != "HIDDEN"
            ],
            secret=play.secret,
            revealable=self.gm and self._is_revealable(play),
            prompts=self.prompts(play),
            waiting_for=list(dict.fromkeys(asked)),
            summary=(_summary(story) or name or _UNSEEN) + _ENDINGS.get(play.status, ""),
            story=story,
            sequence=play.sequence,
            created_at=play.created_at,
            **self.result(play),
        )

    def result(self, play: PlayRecord) -> dict[str, Any]:
        """The allow-list for a play's result: what this member sees of each field. A test requires every field."""
        result, past_visibility, shown = play.result, _past_visibility(play), not self._conceals(play)
        if not (self.gm or play.revealed) and any(roll.secret and roll.key == "main" for roll in result.rolls):
            shown = False
        return {
            "outcome": result.outcome if shown else None,
            "outcome_name": result.outcome_name if shown else None,
            "outcome_tone": result.outcome_tone if shown else None,
            "results": [
                each
                for each in result.results
                if shown and self.visibility_of(each.target_id, past_visibility) != "HIDDEN"
            ],
            "rolls": self._rolls(play),
            "gm_moves": result.gm_moves if self.gm else [],
        }

    def prompts(self, play: PlayRecord) -> list[Prompt]:
        found = []
        for number, prompt in play.prompts.items():
            if self.may_answer(play, prompt):
                ours = {"id": f"{play.id}-{number}", "play_id": play.id, "expires_at": play.deadlines.get(number)}
                shown = Prompt.model_construct(**{**vars(prompt), **ours})
                shown.cause = self._cause(play, prompt.cause)
                found.append(self._with_fallen(shown if self.gm else self._player_prompt(shown)))
        return found

    def sees_event(self, event: EventRecord, play: PlayRecord | None) -> bool:
        """Checks whether this member may see any part of an event."""
        if self.gm or self.is_me(event.actor_id) or self.member_id in event.witnesses:
            return True
        past_visibility = {} if play and play.revealed else event.past_visibility
        lines = () if play and self._is_secret_from_me(play) else event.lines
        return not event.secret and (
            EVERYONE in event.witnesses
            or any(line.text.strip() and self._sees_line(line, past_visibility) for line in lines)
            or any(self._changes(event, past_visibility))
            or any(self._records(event, past_visibility))
        )

    def event(self, event: EventRecord, play: PlayRecord | None) -> Event | None:
        if not self.sees_event(event, play):
            return None
        past_visibility = {} if play and play.revealed else event.past_visibility
        kept = play is not None and self._is_secret_from_me(play)
        story = [] if kept else self._story(event.lines, past_visibility)
        summary = _summary(story)
        changes = list(self._changes(event, past_visibility))
        records = list(self._records(event, past_visibility))
        touched = {change.character_id for change in changes} | {record.id for record in records}
        if EVERYONE in event.witnesses and self.snapshot.campaign.permissions.see_status:
            risen_or_fallen = (change.character_id for change in event.changes if change.path == "status")
            touched.update(each for each in risen_or_fallen if self.visibility_of(each, past_visibility) != "HIDDEN")
        told = bool(summary) and not (play and self._conceals(play))
        rolls = self._rolls(play) if play and event.draws and not self.gm else []
        drawn = {(die.draw, die.sides, die.face) for roll in rolls for die in roll.dice}
        shown = self.play(play) if play and self.knows_of(play) else None
        actor = self.snapshot.members.get(event.actor_id or "")
        return Event.model_construct(
            campaign_id=event.campaign_id,
            sequence=event.sequence,
            history=self.snapshot.campaign.epoch,
            kind=event.kind,
            summary=summary or (f"{shown.name}." if shown else _UNSEEN),
            story=story,
            session=event.session,
            at=event.at,
            actor=show_member(actor) if actor else None,
            character_ids=[
                each
                for each in event.character_ids
                if each in touched or (told and self.visibility_of(each, past_visibility) != "HIDDEN")
            ],
            changes=changes,
            records=records,
            draws=[draw for draw in event.draws if self.gm or (draw.number, draw.sides, draw.face) in drawn],
            play=shown,
        )

    def _is_revealable(self, play: PlayRecord) -> bool:
        """Whether it has a secret, or a part of somebody who has come into view since."""
        if play.revealed:
            return False
        known = self.snapshot.characters
        return (
            play.secret
            or any(roll.secret or roll.secret_difficulty for roll in play.result.rolls)
            or any(
                each in known and stricter(then, known[each].visibility) != known[each].visibility
                for each, then in play.past_visibility.items()
            )
        )

    def _is_secret_from_me(self, play: PlayRecord) -> bool:
        return play.secret and not (self.gm or self.is_me(play.actor_id))

    def _conceals(self, play: PlayRecord) -> bool:
        return (
            self._is_secret_from_me(play) or self.visibility_of(play.character_id, _past_visibility(play)) == "HIDDEN"
        )

    def _story(self, lines: Iterable[Line], past_visibility: PastVisibility) -> list[StoryLine]:
        return [
            StoryLine(
                kind=line.kind,
                text=" ".join(line.text.split()),
                character_id=line.character_id,
                target_ids=line.target_ids,
                details=line.details,
            )
            for line in lines
            if self.gm or self._sees_line(line, past_visibility)
        ]

    def _sees_line(self, line: Line, past_visibility: PastVisibility) -> bool:
        for named in line.names:
            if self.visibility_of(named, past_visibility) == "HIDDEN":
                return False
        for revealed in line.reveals:
            if self.visibility_of(revealed, past_visibility) != "FULL":
                return False
        return not line.secret

    def _rolls(self, play: PlayRecord) -> list[Roll]:
        if self.gm:
            return play.result.rolls
        if self._is_secret_from_me(play):
            return []
        past_visibility, shown = _past_visibility(play), []
        for roll in play.result.rolls:
            sight = self.visibility_of(roll.character_id or play.character_id, past_visibility)
            if sight == "HIDDEN" or (roll.secret and not play.revealed):
                continue
            update: dict[str, Any]
            if sight == "FULL":
                terms, pool = ([self._term(each, past_visibility) for each in part] for part in (roll.terms, roll.pool))
                update = {"terms": terms, "pool": pool}
            else:
                dice = [die.replace(changed_by=None) for die in roll.dice]
                update = {"terms": [Term(label="Total", value=roll.total)], "pool": [], "dice": dice}
            if roll.secret_difficulty and not play.revealed:
                update["difficulty"] = None
            shown.append(roll.replace(**update))
        return shown

    def _term(self, term: Term, past_visibility: PastVisibility) -> Term:
        sight = self.visibility_of(term.source_id, past_visibility)
        if term.secret or sight == "HIDDEN":
            return Term(label="Secret", value=term.value, secret=True)
        if sight == "NAME_ONLY":
            return term.replace(label=self.snapshot.characters[term.source_id or ""].name)
        return term

    def _cause(self, play: PlayRecord, cause: Cause | None) -> Cause | None:
        if self.gm or cause is None:
            return cause
        if self._conceals(play) or self.visibility_of(cause.character_id) == "HIDDEN":
            return None
        is_hidden = self.visibility_of(cause.attacker_id) == "HIDDEN"
        return cause.replace(attacker_id=None) if is_hidden else cause

    def _player_prompt(self, prompt: Prompt) -> Prompt:
        shown = self._question(prompt)
        if hidden := self.hidden_in(shown.example):
            shown.example = self.scrubbed(shown.example, hidden)
        if shown.kind == "CHOICE" and len(shown.options) < len(prompt.options):
            picks = [option.key for option in shown.options for _ in range(option.max_count)]
            shown.example = picks[: shown.min or 0]
        return shown

    def _question(self, question: Asked) -> Asked:
        options = [
            each for each in question.options if not each.gm_only and self.visibility_of(each.character_id) != "HIDDEN"
        ]
        fields = question.fields and [self._question(field) for field in question.fields]
        return question.replace(options=options, fields=fields)

    def _with_fallen(self, question: Asked) -> Asked:
        """Marks the options whose characters this member knows to have fallen, as the table now stands."""
        if not (question.fields or any(option.character_id for option in question.options)):
            return question
        options = []
        for option in question.options:
            character = self.snapshot.characters.get(option.character_id or "")
            fallen = character is not None and self.status_of(character) not in (None, "ACTIVE")
            options.append(option.replace(fallen=fallen))
        fields = question.fields and [self._with_fallen(field) for field in question.fields]
        return question.replace(options=options, fields=fields)

    def _changes(self, event: EventRecord, past_visibility: PastVisibility) -> Iterator[Change]:
        if self.gm:
            yield from event.changes
            return
        for change in event.changes if event.open_changes is None else event.open_changes:
            if self.visibility_of(change.character_id, past_visibility) != "FULL" or self.hidden_in(
                change.path, past_visibility
            ):
                continue
            if hidden := self.hidden_in([change.before, change.after], past_visibility):
                before, after = self.scrubbed(change.before, hidden), self.scrubbed(change.after, hidden)
                if not same(before, after):
                    yield change.replace(before=before, after=after)
            else:
                yield change

    def _records(self, event: EventRecord, past_visibility: PastVisibility) -> Iterator[RecordChange]:
        for record in event.records:
            if self.gm or record.kind in ("campaign", "member"):
                yield record
            elif record.kind == "note":
                # The log outlives a note's secrecy and the note itself, so only a GM reads its words there.
                yield record.replace(before=record.before and {}, after=record.after and {})
            elif self.visibility_of(record.id, past_visibility) != "HIDDEN":
                was_hidden = record.before is not None and record.before.get("visibility") == "HIDDEN"
                yield record.replace(before={"visibility": "HIDDEN"}) if was_hidden else record


def _summary(story: list[StoryLine]) -> str:
    return " ".join(line.text for line in story if line.text)


def _past_visibility(play: PlayRecord) -> PastVisibility:
    return {} if play.revealed else play.past_visibility
