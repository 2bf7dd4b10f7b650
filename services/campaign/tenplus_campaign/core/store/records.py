"""The rows of the tables, with every secret in them. Only a `View` turns one into a reply."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, ClassVar, Literal, Self

import orjson
from pydantic import AfterValidator, AwareDatetime, Field
from sqlalchemy import Table

from tenplus_campaign.core.store import tables
from tenplus_schemas.base import Id, Model, Name, Text
from tenplus_schemas.campaign.campaigns import OfferSeconds, Permissions
from tenplus_schemas.campaign.images import ImageUrl
from tenplus_schemas.campaign.log import Draw, RecordChange
from tenplus_schemas.campaign.members import Role
from tenplus_schemas.campaign.metadata import MetadataValue
from tenplus_schemas.campaign.plays import PlayKind, PlayStatus
from tenplus_schemas.campaign.queries import MAX_SEQUENCE
from tenplus_schemas.changes import Change
from tenplus_schemas.content import RulesetSummary
from tenplus_schemas.fair_dice import commitment
from tenplus_schemas.play import Line, PlayResult, Prompt
from tenplus_schemas.rules import CharacterKind, CompiledPack, RulesetPin, Visibility
from tenplus_schemas.sheet import Sheet

EVERYONE = "*"

Count = Annotated[int, Field(ge=0, le=MAX_SEQUENCE)]
Time = Annotated[AwareDatetime, AfterValidator(lambda time: time.astimezone(UTC))]
PastVisibility = dict[str, Visibility]
"""The characters involved who were not fully visible at the time. Revealing one does not reveal its past.

Archives of format 1 call it "veils".
"""


def now() -> datetime:
    return datetime.now(UTC)


class Record(Model):
    """A row of a table. Requests share it, so it is never changed in place."""

    table: ClassVar[Table]

    @classmethod
    def read(cls, row: Any) -> Self:
        # During a rolling upgrade, a newer replica may have written fields that this one lacks.
        return cls.model_validate(dict(row), extra="ignore")

    def to_json(self) -> bytes:
        """Returns it as it is stored, with fields under their Python names. Pydantic would take four times as long."""
        return orjson.dumps(self, default=vars, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_UTC_Z)


class CampaignRecord(Record):
    table = tables.campaigns

    id: Id
    epoch: str
    """The API's `history`. It changes when the database is restored, or the campaign is deleted and imported again."""
    past_epochs: dict[str, Count] = {}
    """The last event that the log holds of each earlier epoch."""
    version: Count = 0
    name: Name
    ruleset_ref: Name
    ruleset_digest: Name
    """Of the rules as players may know them."""
    secret_digest: Name | None = None
    """Of the rules in play, if they have secret entries. Whoever knows it can read them at the rules service."""
    session: Count = 1
    permissions: Permissions
    house_rules: dict[str, Any]
    offer_time_limit: OfferSeconds | None = None
    sheet: Sheet
    sheet_version: Count = 0
    seed: str = Field(repr=False)
    seed_number: Count = 1
    seed_since: Count = 1
    draws: int = Field(0, ge=0, le=2**62)
    created_at: Time

    @property
    def pin(self) -> RulesetPin:
        return RulesetPin(ref=self.ruleset_ref, digest=self.secret_digest or self.ruleset_digest)

    def retired_seed(self, revealed: str | None) -> "SeedRecord":
        return SeedRecord(
            campaign_id=self.id,
            number=self.seed_number,
            commitment=commitment(self.seed),
            seed=revealed,
            next_draw=self.draws,
            since=self.seed_since,
        )


class CampaignPart(Record):
    campaign_id: Id


class MemberRecord(CampaignPart):
    table = tables.members

    id: Id
    account_id: str | None
    """Null for a seat that nobody holds: one given up, or imported and not yet handed over."""
    name: Name
    role: Role
    removed: bool = False
    sequence: Count


class CharacterRecord(CampaignPart):
    table = tables.characters

    id: Id
    name: Name
    kind: CharacterKind
    visibility: Visibility
    owner_id: Id | None
    archived: bool = False
    archived_under: RulesetPin | None = None
    """The rules that its sheet follows, as a change of ruleset leaves the archived alone."""
    sheet: Sheet | None
    """None for an archived character in a snapshot, until `with_sheets` loads it."""
    image_url: ImageUrl | None = None
    sequence: Count
    version: Count

    @property
    def loaded_sheet(self) -> Sheet:
        if self.sheet is None:
            raise LookupError(f"the sheet of {self.id} was not loaded")
        return self.sheet

    @property
    def sheet_type(self) -> str | None:
        return self.sheet.get("type") if self.sheet and self.kind == "NPC" else None

    @property
    def is_shared(self) -> bool:
        """Whether every player plays it. One that is archived, or not in full view, is its owner's alone."""
        return self.visibility == "FULL" and not self.archived and "shared" in self.loaded_sheet["computed"]


def _mark_declinable(prompt: Prompt) -> Prompt:
    """Fills in `declinable` for a prompt that 1.0.0 stored."""
    return prompt.replace(declinable=True) if prompt.example == [] and not prompt.declinable else prompt


class Undo(Model):
    """What a redo needs: how a play was undone, and how it stood before."""

    sequence: Count
    """Of the event that took its changes back."""
    play_ids: list[Id]
    """All the plays that were undone together."""
    status: Literal["WAITING", "DONE", "CANCELLED"]
    prompts: dict[int, Prompt] = {}
    paused: dict[str, Any] | None = None
    cast_ids: list[Id] = []
    locks: list[Text] = Field([], max_length=200)


_RESTORED_BY_REDO = Undo.model_fields.keys() - {"sequence", "play_ids"}


class PlayRecord(CampaignPart):
    table = tables.plays

    id: Id
    kind: PlayKind
    status: PlayStatus = "DONE"
    move: str | None = None
    name: str
    actor_id: Id | None
    character_id: Id | None = None
    target_ids: list[Id] = []
    secret: bool = False
    revealed: bool = False
    result: PlayResult = Field(default_factory=PlayResult.model_construct)
    """What the rules last gave as its rolls and outcome, whole."""
    lines: list[Line] = []
    prompts: dict[int, Annotated[Prompt, AfterValidator(_mark_declinable)]] = {}
    """The open prompts, by their number in this play. They are in the order of the rules, not of their numbers."""
    deadlines: dict[int, Time] = {}
    """When each offer expires, by its number."""
    next_deadline: Time | None = None
    """The earliest of those, for the index."""
    locks: list[Text] = Field([], max_length=200)
    """What it holds while it waits, which keeps exclusive moves from being made. Once done, what it held last."""
    prompts_asked: Count = 0
    paused: dict[str, Any] | None = None
    cast_ids: list[Id] = []
    undo: Undo | None = None
    """Set while it is undone, unless release 1.0.0 undid it."""
    past_visibility: PastVisibility = Field({}, alias="veils")
    sequence: Count
    version: Count
    created_at: Time

    def closed(self, status: PlayStatus) -> Self:
        return self.replace(status=status, prompts={}, paused=None, cast_ids=[], locks=[])

    def with_deadlines(self, seconds: int | None) -> Self:
        """Returns a copy in which each open offer keeps its deadline, or gets one so many seconds from now."""
        if not (seconds or self.next_deadline):
            return self
        offers = [number for number, prompt in self.prompts.items() if prompt.offer and seconds]
        deadline = now() + timedelta(seconds=seconds or 0)
        deadlines = {number: self.deadlines.get(number, deadline) for number in offers}
        return self.replace(deadlines=deadlines, next_deadline=min(deadlines.values(), default=None))

    def undone(self, sequence: int, play_ids: list[str]) -> Self:
        kept = {name: getattr(self, name) for name in _RESTORED_BY_REDO}
        return self.closed("UNDONE").replace(undo=Undo(sequence=sequence, play_ids=play_ids, **kept))

    def redone(self, undo: Undo) -> Self:
        return self.replace(undo=None, **{name: getattr(undo, name) for name in _RESTORED_BY_REDO})


class EventRecord(CampaignPart):
    table = tables.events

    sequence: Count
    kind: Name
    session: Count
    at: Time
    actor_id: Id | None
    play_id: Id | None
    character_ids: list[Id]
    lines: list[Line]
    changes: list[Change]
    open_changes: list[Change] | None
    """The changes as they look without secret things, if that differs."""
    records: list[RecordChange]
    draws: list[Draw]
    past_visibility: PastVisibility = Field(alias="veils")
    secret: bool
    """Whether only a GM and the witnesses may see it."""
    witnesses: list[str]
    """Members who must learn that something happened, even if they may see none of it. `EVERYONE` stands for all."""
    public: bool = True
    """Whether an observer could see some of it when it was written. It speeds up reads, and grants no access."""
    request: dict[str, Any] | None = None
    """What it asked of the rules, without the table, the seed or the paused play. Archives leave it out."""


class NoteRecord(CampaignPart):
    table = tables.notes

    id: Id
    author_id: Id
    character_id: Id | None
    title: Name | None
    text: Text
    secret: bool
    sequence: Count
    updated_at: Time


class MetadataRecord(CampaignPart):
    """One value that an integration keeps on a campaign, a member or a character."""

    table = tables.metadata_values

    record_id: Id
    namespace: Name
    key: Name
    value: MetadataValue


class SeedRecord(CampaignPart):
    """A seed that is no longer in use."""

    table = tables.seeds

    number: Count
    commitment: str
    seed: str | None
    """Null if an export left it out, or if a restore retired it and the GM has not revealed it since."""
    next_draw: int = Field(ge=0, le=2**62)
    """The number of the first draw from the seed after it."""
    since: Count


class PackRecord(CampaignPart):
    table = tables.packs

    digest: Name
    summary: RulesetSummary
    document: dict[str, Any]
    files: dict[str, str] | None = None
    """As they were uploaded."""
    public: CompiledPack | None = None
    """What players get in its place, if it has secret entries."""
    created_at: Time

    def as_seen(self, by_gm: bool) -> CompiledPack:
        return self.public if self.public and not by_gm else CompiledPack(ruleset=self.summary, document=self.document)


class Receipt(Record):
    """What a write with an idempotency key did."""

    table = tables.receipts

    account_id: str
    """Empty for a request with no token, and the token's hash for one that may end that token."""
    key_hash: str
    fingerprint: str
    """A hash of the request."""
    salt: str
    result: dict[str, Any]
    created_at: Time
