"""A campaign as a file: JSON Lines, from a header to a last line that shows the file to be whole."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from io import TextIOWrapper
from typing import IO, Any, Literal, TypeVar

import orjson
from pydantic import ValidationError

from tenplus_campaign.core.ids import CAMPAIGN_ID, CHARACTER_ID, well_formed
from tenplus_campaign.core.store.records import (
    CampaignPart,
    CampaignRecord,
    CharacterRecord,
    EventRecord,
    MemberRecord,
    MetadataRecord,
    NoteRecord,
    PackRecord,
    PlayRecord,
    SeedRecord,
)
from tenplus_common.validation import invalid_input, with_place
from tenplus_schemas.base import Id, Model
from tenplus_schemas.campaign.images import is_image_url
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import PlayResult

Parsed = TypeVar("Parsed", bound=Model)

FORMAT, FORMAT_VERSION = "tenplus-campaign", 1
MAX_LINE = 32 * 2**20
MAX_HEADER_BYTES = 4 * 2**20
"""The most that an archive's first line may take."""

PARTS: dict[str, type[CampaignPart]] = {
    "member": MemberRecord,
    "pack": PackRecord,
    "seed": SeedRecord,
    "character": CharacterRecord,
    "note": NoteRecord,
    "metadata": MetadataRecord,
    "play": PlayRecord,
    "event": EventRecord,
}
_NOT_EXPORTED = {"campaign_id", "account_id", "request"}
_UNDECODED = re.compile("[\udc80-\udcff]")
_RESULT_FIELDS = [field.alias or name for name, field in PlayResult.model_fields.items()]
"""Format 1 has these directly in a play's line."""


class Header(Model):
    format: Literal["tenplus-campaign"]
    format_version: Literal[1]
    exported_by: Id
    """The GM whose seat the importer takes."""
    campaign: CampaignRecord
    """The campaign without the seed in use, which would let the GM foresee the dice."""


def exported(part: CampaignPart) -> dict[str, Any]:
    """Returns a record's fields as an archive has them."""
    fields = part.model_dump(mode="json", exclude=_NOT_EXPORTED)
    if isinstance(part, PlayRecord):
        fields |= fields.pop("result")
        if part.undo is None:
            del fields["undo"]
    return fields


def json_line(kind: str, record: Any) -> bytes:
    return orjson.dumps({kind: record}, option=orjson.OPT_APPEND_NEWLINE)


def refusal(reason: str) -> TenplusError:
    return TenplusError(Code.INVALID_INPUT, f"This archive cannot be imported: {reason}")


class ArchiveReader:
    """Reads an untrusted archive. Only once `parts` has run to its end is the archive known to be whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.taken = 0
        """The characters read so far."""
        first = next(self._lines(), (1, ""))[1]
        try:
            fields = orjson.loads(first)
        except orjson.JSONDecodeError:
            fields = None
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise refusal("it does not begin as a campaign's export does. Send the file as it was saved.")
        if isinstance(version := fields.get("formatVersion"), int) and version > FORMAT_VERSION:
            raise refusal(f"this server reads only version {FORMAT_VERSION} of the format. Upgrade it.")
        self.header = _parse(Header, fields, 1)
        if not re.fullmatch(CAMPAIGN_ID, self.header.campaign.id):
            raise refusal("the campaign's id is malformed.")
        self._first = first

    def campaign(self, campaign_id: str) -> Header:
        """Returns the header for a campaign that is to have this id."""
        header = _parse(Header, orjson.loads(self._renamed(self._first, campaign_id)), 1)
        return header.replace(campaign=header.campaign.replace(id=campaign_id))

    def parts(self, campaign_id: str) -> Iterator[CampaignPart]:
        check, lines, seen = _Consistency(self.campaign(campaign_id)), self._lines(), 1
        next(lines)
        for number, line in lines:
            seen += 1
            kind, fields = _split(line, number)
            if kind == "end":
                if fields != {"lines": seen} or next(lines, None):
                    raise refusal("lines were added to it or taken out.")
                check.finish()
                return
            # A pack is left as it is, or it would no longer match its digest.
            if kind != "pack" and campaign_id != self.header.campaign.id:
                kind, fields = _split(self._renamed(line, campaign_id), number)
            if kind not in PARTS:
                raise refusal(f"line {number} is of no kind that this server knows.")
            if kind == "play":
                fields["result"] = {name: fields.pop(name) for name in _RESULT_FIELDS if name in fields}
            ours = {"campaignId": campaign_id, **({"accountId": None} if kind == "member" else {})}
            part = _parse(PARTS[kind], fields | ours, number)
            check.take(part, number)
            yield part
        raise refusal("it is cut off. Export it again.")

    def _lines(self) -> Iterator[tuple[int, str]]:
        """Yields the lines that are not blank, however an editor or a shell has saved the file."""
        self._file.seek(0)
        encoding = json.detect_encoding(self._file.read(4))
        self._file.seek(0)
        text = TextIOWrapper(self._file, encoding, errors="surrogateescape")
        try:
            for number, line in enumerate(iter(partial(text.readline, MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    message = f"Line {number} of this archive is longer than the limit of {MAX_LINE:,} characters."
                    raise TenplusError(Code.LIMIT_EXCEEDED, message)
                self.taken += len(line)
                if line.strip():
                    yield number, line
        except UnicodeError:
            raise refusal("it is cut off or damaged. Export it again.") from None
        finally:
            # The file is the caller's to close.
            if not text.closed:
                text.detach()

    def _renamed(self, line: str, campaign_id: str) -> str:
        """Replaces the campaign's id throughout a line, except in a pack's namespace, which a slash follows."""
        old = self.header.campaign.id
        return line if old == campaign_id else re.sub(f"{old}(?!/)", campaign_id, line)


def _split(line: str, number: int) -> tuple[str, dict[str, Any]]:
    if not line.isascii() and _UNDECODED.search(line):
        raise refusal(f"line {number} is not UTF-8. Send the file as it was saved.")
    try:
        ((kind, fields),) = orjson.loads(line).items()
    except (ValueError, AttributeError):
        raise refusal(f"line {number} is cut off or damaged.") from None
    if not isinstance(fields, dict):
        raise refusal(f"line {number} is damaged.")
    return kind, fields


def _parse(kind: type[Parsed], fields: dict[str, Any], number: int) -> Parsed:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise refusal(f"line {number}: {with_place(invalid_input(error.errors(), kind))}") from None


class _Consistency:
    """Checks an archive for what the rest of the service assumes of its rows."""

    def __init__(self, header: Header) -> None:
        self._header, self._campaign = header, header.campaign
        self._known: set[str] = set()
        self._needed: set[str] = set()
        """The ids that were referred to before their records were read."""
        self._counts: Counter[type[CampaignPart]] = Counter()
        self._metadata_keys: set[tuple[str, str, str]] = set()
        self._has_gm = False

    def take(self, part: CampaignPart, number: int) -> None:
        if fault := self._fault(part):
            raise refusal(f"line {number}: {fault}.")
        self._counts[type(part)] += 1

    def finish(self) -> None:
        if self._counts[EventRecord] != self._campaign.version or not self._campaign.version:
            raise refusal("events are missing from its log.")
        if self._counts[SeedRecord] != self._campaign.seed_number:
            raise refusal("seeds are missing from it.")
        if not self._has_gm:
            raise refusal("the GM who exported it is not among its members.")
        if self._needed - self._known:
            raise refusal("it refers to a character or a play that is not in it.")

    def _need(self, *ids: str | None) -> None:
        self._needed.update(each for each in ids if each is not None and each not in self._known)

    def _fault(self, part: CampaignPart) -> str | None:
        if max(getattr(part, "sequence", 0), getattr(part, "version", 0)) > self._campaign.version:
            return "it is dated after the last event"
        if (record_id := getattr(part, "id", None)) is not None:
            if not well_formed(record_id) or not record_id.startswith(f"{self._campaign.id}-"):
                return "its id is not one of this campaign's"
            if record_id in self._known:
                return "its id is used twice"
            self._known.add(record_id)
        match part:
            case MemberRecord() if part.id == self._header.exported_by:
                self._has_gm = part.role == "GM" and not part.removed
            case SeedRecord() if not 0 < part.number <= self._campaign.seed_number:
                return "the seed's number is out of range"
            case CharacterRecord() if part.sheet is None or not re.fullmatch(CHARACTER_ID, part.id):
                return "the character lacks a sheet or a proper id"
            case MetadataRecord():
                if part.value is None or (place := (part.record_id, part.namespace, part.key)) in self._metadata_keys:
                    return "a metadata key has no value, or has two"
                self._metadata_keys.add(place)
                self._need(None if part.record_id == self._campaign.id else part.record_id)
            case PlayRecord():
                if (part.status == "WAITING") != (part.paused is not None):
                    return "only a waiting play is paused, and every waiting play is"
                if part.undo:
                    if part.status != "UNDONE" or not 0 < part.undo.sequence <= self._campaign.version:
                        return "it has an undo that did not happen"
                    if (part.undo.status == "WAITING") != (part.undo.paused is not None):
                        return "only a waiting play is paused, and every waiting play is"
                self._need(part.character_id, *part.target_ids)
            case EventRecord():
                if part.sequence != self._counts[EventRecord] + 1:
                    return "an event is missing before it"
                self._need(part.play_id, *(change.character_id for change in part.changes))
                self._need(*(record.id for record in part.records if record.kind == "character"))
                return _record_fault(part)
        return None


def _record_fault(event: EventRecord) -> str | None:
    """Checks an event's record changes, as undo and history copy their values into characters and the campaign."""
    for record in event.records:
        for name, value in [*(record.before or {}).items(), *(record.after or {}).items()]:
            if record.kind == "character" and not _CHARACTER_FIELDS.get(name, lambda _: False)(value):
                return "it changes a character in a way that cannot be"
            if name == "session" and not (isinstance(value, int) and 0 < value < 2**30):
                return "its session is not written as a whole number, or is out of range"
    return None


_CHARACTER_FIELDS: dict[str, Any] = {
    "name": lambda value: isinstance(value, str) and 0 < len(value.strip()) <= 200,
    "kind": lambda value: value in ("PC", "NPC"),
    "visibility": lambda value: value in ("FULL", "NAME_ONLY", "HIDDEN"),
    "ownerId": lambda value: value is None or (isinstance(value, str) and well_formed(value)),
    "imageUrl": lambda value: value is None or is_image_url(value),
    "archived": lambda value: isinstance(value, bool),
}
