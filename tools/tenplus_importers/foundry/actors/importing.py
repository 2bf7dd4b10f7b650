"""From actors' files to characters in a campaign."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tenplus_client import ApiError, Client
from tenplus_importers.common.report import Note, Notes, refusal
from tenplus_importers.foundry.actors import daggerheart, dungeon_world, pbta
from tenplus_importers.foundry.actors.homebrew import Homebrew
from tenplus_importers.foundry.actors.rulebook import Rulebook
from tenplus_importers.foundry.actors.sheet_builder import Bond, SheetBuilder
from tenplus_importers.foundry.documents import Document, read_files
from tenplus_importers.foundry.tables import table
from tenplus_schemas.base import MAX_NAME
from tenplus_schemas.campaign.campaigns import Campaign
from tenplus_schemas.campaign.characters import CharacterReply
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.sheet import blank_sheet

_READERS = {"pbta": pbta.read_actor, "dungeonworld": dungeon_world.read_actor, "daggerheart": daggerheart.read_actor}


@dataclass(slots=True)
class Imported:
    id: str | None
    """The character's id, or None in a dry run."""
    name: str
    kind: str
    questions: list[str] = field(default_factory=list)
    """The questions that now wait for an answer."""


@dataclass(frozen=True, slots=True)
class ImportedActors:
    characters: list[Imported]
    notes: list[Note]


def read_actors(paths: list[Path], notes: Notes) -> list[tuple[Document, str]]:
    """Reads the actors in some files, each with the id of its Foundry system."""
    found, actors = read_files(paths, notes), []
    refusals = [*found.unreadable]
    for sheet in found.sheets:
        refusals.append(
            refusal(sheet.where, "This is a sheet configuration. Make a pack of it with `tenplus pack import`.")
        )
    for document in found.documents:
        by_fields = (each for each in _READERS if set(table(each)["own-actor-fields"]) & set(document.fields.value))
        system = document.system_id or next(by_fields, "")
        is_own_type = system == "pbta" and "items" in document.envelope.value
        if is_own_type or (system in _READERS and document.type in table(system)["actor-types"]):
            actors.append((document, system))
        elif document.type in ("character", "npc"):
            cause = f"It is of the system {system!r}" if system else "Its system cannot be told from its fields"
            refusals.append(refusal(document.where, f"{cause}. Actors are read from: {', '.join(_READERS)}."))
        else:
            notes.about(document.name).left_out(f"A document of the type {document.type!r} is not read as a character.")
    if not actors:
        types = ", ".join(sorted({repr(each.type) for each in found.documents})) or "none"
        hint = f"No character or NPC is here, only: {types}. For moves, use `tenplus pack import`."
        raise refusals[0] if refusals else refusal(paths[0], hint)
    for error in refusals:
        notes.unreadable(error)
    return actors


class ActorImport:
    """Builds every sheet, and then stores them. An actor that is refused gets a note, and stops no other."""

    def __init__(self, client: Client, campaign: Campaign, notes: Notes) -> None:
        self.client, self.campaign, self.notes = client, campaign, notes
        self.rules = Rulebook(client, campaign)
        self.homebrew = Homebrew(self.rules, notes)
        self._built: dict[Document, tuple[str, SheetBuilder]] = {}
        self._refusals: list[TenplusError] = []
        self._written: list[CharacterReply] = []

    @property
    def builders(self) -> list[SheetBuilder]:
        return [builder for _, builder in self._built.values()]

    def prepare(self, actors: list[tuple[Document, str]], advance: Callable[[], None] = lambda: None) -> None:
        """Builds the actors' sheets, and stores nothing."""
        self.homebrew.actors = {actor.id: actor for actor, _ in actors if actor.id}
        for actor, system in actors:
            self._build(actor, system)
            advance()
        self._add_homebrew()
        if not self._built:
            raise self._refusals[0]

    def _build(self, actor: Document, system: str) -> None:
        about = table(system)
        builder = SheetBuilder(
            self.homebrew, actor.name, about["actor-types"].get(actor.type, "NPC"), about["ask-again"]
        )
        try:
            if not set(about["needs"]) <= self.rules.entries.keys():
                plays = f"{self.campaign.name} plays {self.campaign.ruleset_ref}"
                raise refusal(actor.where, f"It needs the rules {about['pack']}, and {plays}.")
            _READERS[system](actor, builder)
        except TenplusError as error:
            if isinstance(error, ApiError) and error.temporary:
                error.idempotency_key = None
                raise
            self._refuse(actor, error)
            self.homebrew.withdraw(actor.name)
        else:
            self._built[actor] = (system, builder)

    def _refuse(self, actor: Document, error: TenplusError) -> None:
        refused = refusal(actor.where, error.message, error.code) if isinstance(error, ApiError) else error
        self._refusals.append(refused)
        self._built.pop(actor, None)
        self.notes.about(actor.name).left_out(f"The whole actor. {refused.message}")

    def _add_homebrew(self) -> None:
        """Adds to the rulebook what the sheets have asked for, and builds those again with it."""
        while waiting := [(actor, system) for actor, (system, each) in self._built.items() if each.awaits_homebrew]:
            self.homebrew.try_pending()
            for actor, system in waiting:
                self._build(actor, system)

    def refuse_duplicates(self) -> None:
        names = [each.name.casefold() for each in self.campaign.characters if each.kind == "PC"]
        for builder in (each for each in self.builders if each.kind == "PC"):
            if builder.name.casefold() in names:
                message = "There would be two PCs of this name, so nothing was imported. To allow it, add --duplicates."
                raise refusal(builder.name, message, Code.CONFLICT)
            names.append(builder.name.casefold())

    def _other(self, builder: SheetBuilder, bond: Bond) -> str | None:
        """Returns the name of the PC whom a bond names, if it names exactly one."""
        cast = {each.name for each in self.campaign.characters if each.kind == "PC"}
        cast = (cast | {each.name for each in self.builders if each.kind == "PC"}) - {builder.name}
        if bond.other in cast:
            return bond.other
        for called in ({name: name for name in cast}, {name: name.split()[0] for name in cast}):
            named = [name for name in cast if re.search(rf"(?<!\w){re.escape(called[name])}(?!\w)", bond.text)]
            if len(named) == 1 and called[named[0]].lower() not in ("the", "a"):
                return named[0]
        return None

    def finish(self, *, owner_id: str | None, dry_run: bool, advance: Callable[[], None]) -> ImportedActors:
        ties: list[list[tuple[str, str]]] = []
        for builder in self.builders:
            ties.append([])
            for bond in builder.bonds:
                if other := self._other(builder, bond):
                    ties[-1].append((other, bond.text))
                else:
                    builder.place("features", bond.text, text=bond.text * (len(bond.text) > MAX_NAME), tags=["bond"])
                    builder.notes.changed(
                        f"The bond “{bond.text}” names no one PC of the campaign. It is kept as text."
                    )
        made = [Imported(None, builder.name, builder.kind) for builder in self.builders]
        if not dry_run:
            try:
                self._write(made, ties, owner_id, advance)
            except (TenplusError, KeyboardInterrupt) as error:
                outcome = self._roll_back()
                if not isinstance(error, TenplusError):
                    raise
                unsure = " The last write may stand: check the campaign." * (error.code is Code.UNAVAILABLE)
                raise TenplusError(error.code, f"{error.message} {outcome}{unsure}") from None
        self.homebrew.report()
        notes = [*self.notes.listed, *(note for builder in self.builders for note in builder.notes.listed)]
        made = [each for each in made if each.id or dry_run]
        return ImportedActors(made, sorted(dict.fromkeys(notes), key=lambda note: note.about))

    def _write(
        self, made: list[Imported], ties: list[list[tuple[str, str]]], owner_id: str | None, advance: Callable[[], None]
    ) -> None:
        ids = {each.name: each.id for each in self.campaign.characters if each.kind == "PC"}
        if self.homebrew.accepted:
            self.homebrew.save()
            self.campaign = self.client.get_campaign(self.campaign.id)
        stored = []
        for (actor, (_, builder)), result, bonds in zip(list(self._built.items()), made, ties, strict=True):
            try:
                reply = self._store(builder, owner_id)
            except ApiError as error:
                if error.code not in (Code.INVALID_INPUT, Code.LIMIT_EXCEEDED) or error.temporary:
                    raise
                self._refuse(actor, error)
            else:
                self._keep(reply, result)
                result.id = reply.character.id
                stored.append((result, bonds, builder.deferred_on(reply.character.sheet or blank_sheet())))
                ids |= {builder.name: result.id} if builder.kind == "PC" else {}
            advance()
        if not stored:
            raise self._refusals[-1]
        for result, bonds, again in stored:
            for other, text in (bond for bond in bonds if bond[0] not in ids):
                self.notes.about(result.name).left_out(f"The bond “{text}”, as {other} was not imported.")
            edit = {
                "relationships": [{"withId": ids[other], "addBond": text} for other, text in bonds if other in ids],
                "remove": [{"id": id_} for id_ in again],
                "add": [
                    {"section": "features", "key": each["entry"], "parent": each.get("parent")}
                    for each in again.values()
                ],
            }
            if result.id and any(edit.values()):
                self._keep(self.client.edit_character(result.id, edit), result)

    def _store(self, builder: SheetBuilder, owner_id: str | None) -> CharacterReply:
        archive = {
            "format": "tenplus-character",
            "formatVersion": 1,
            "rulesetRef": self.campaign.ruleset_ref,
            "rulesetDigest": self.campaign.ruleset_digest,
            "name": builder.name,
            "kind": builder.kind,
            "sheet": builder.sheet,
        }
        owner = owner_id if builder.kind == "PC" else None
        reply = self.client.import_character(self.campaign.id, archive, owner_id=owner)
        for note in reply.migration_notes:
            builder.notes.changed(note.text)
        return reply

    def _keep(self, reply: CharacterReply, result: Imported) -> None:
        self._written.append(reply)
        result.questions += [prompt.question for prompt in reply.play.prompts]

    def _roll_back(self) -> str:
        while self._written:
            try:
                self._undo(self._written[-1])
            except ApiError as error:
                names = ", ".join(dict.fromkeys(reply.character.name for reply in self._written))
                return f"These were imported, and could not be taken back ({error.message}): {names}."
            self._written.pop()
        try:
            self.homebrew.take_back()
        except ApiError as error:
            return f"No character was imported. Their homebrew was, and could not be taken back ({error.message})."
        return "Nothing was imported."

    def _undo(self, reply: CharacterReply) -> None:
        try:
            self.client.undo_play(reply.play.id)
        except ApiError as error:
            if error.code not in (Code.FORBIDDEN, Code.CONFLICT):
                raise
            self.client.edit_character(reply.character.id, archived=True)  # Only a GM may undo.
