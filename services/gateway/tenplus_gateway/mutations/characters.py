"""Making characters, and changing them by hand."""

from typing import Any

from tenplus_gateway.declare import doc, input_type, mutation, node
from tenplus_gateway.mutations.edits import ItemInput, ItemRemovalInput, KeyValueInput, SheetEditing, edit_request
from tenplus_gateway.mutations.plays import SUPPLIED_DICE, DieInput
from tenplus_gateway.mutations.rulesets import MigrationNote
from tenplus_gateway.mutations.writing import Idempotent, write
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types.characters import Character
from tenplus_gateway.types.enums import CharacterKind, CharacterStatus, Visibility
from tenplus_gateway.types.plays import Play
from tenplus_gateway.types.scalars import ID, JSON
from tenplus_schemas.campaign import characters as models
from tenplus_schemas.ports import campaign as operations

_CREATION_ANSWERS = "Answers to the ruleset's creation steps, by key. The steps left out stay open as prompts."
_DEFAULT_VISIBILITY = "FULL for a PC and NAME_ONLY for an NPC by default."
_DEFAULT_OWNER = "The member who plays it; the caller by default."


@input_type
class CreateCharacterInput(Idempotent):
    """A new PC or NPC."""

    campaign_id: ID = doc("The campaign.")
    name: str = doc("Its name.")
    # A plain string, so that a PC by default can be told from one that was asked for.
    kind: CharacterKind = doc("Left out beside a `template` or a `sheetType`, it is NPC.", default="PC")
    sheet_type: str | None = doc("One of `Ruleset.sheetTypes`. A player may create a shared one.", default=None)
    visibility: Visibility | None = doc(_DEFAULT_VISIBILITY, default=None)
    owner_id: ID | None = doc(_DEFAULT_OWNER, default=None)
    image_url: str | None = doc("The `https` or `http` address of its picture.", default=None)
    template: str | None = doc("The key of a monster or adversary to copy.", default=None)
    answers: JSON | None = doc(_CREATION_ANSWERS, default=None)
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)
    count: int | None = doc("Makes up to 20 NPCs alike, with a number after each name, in one play.", default=None)


@input_type
class ResumeCreationInput(Idempotent):
    """A character with creation steps still unanswered."""

    character_id: ID = doc("The character.")
    answers: JSON | None = doc(_CREATION_ANSWERS, default=None)
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)


@input_type
class EditCharacterInput(SheetEditing):
    """Changes to one character. What is left out stays."""

    character_id: ID = doc("The character.")
    name: str | None = doc("Renames it.", default=None)
    visibility: Visibility | None = doc("Hides or reveals it. For a GM.", default=None)
    owner_id: ID | None = doc("Gives it to another member. For a GM.", default=None)
    image_url: str | None = doc("The `https` or `http` address of its picture. An empty one removes it.", default=None)
    status: CharacterStatus | None = doc("Sets whether it is in the action.", default=None)
    stats: list[KeyValueInput] | None = doc("Sets scores, or modifiers in games that have no scores.", default=None)
    add_features: list[str] | None = doc("The keys of features to add.", default=None)
    remove_features: list[str] | None = doc("The keys or ids of features to remove.", default=None)
    add_conditions: list[str] | None = doc("The keys of conditions to add.", default=None)
    remove_conditions: list[str] | None = doc("The keys or ids of conditions to remove.", default=None)
    add_items: list[ItemInput] | None = doc("Items of the ruleset to add.", default=None)
    remove_items: list[ItemRemovalInput] | None = doc("Items to drop.", default=None)


@input_type
class EditRelationshipInput(Idempotent):
    """A change in how one character stands to another."""

    character_id: ID = doc("Whose sheet it is on.")
    with_id: ID = doc("The other character.")
    value: int | None = doc("Sets the score, in a game that keeps one.", default=None)
    add_bond: str | None = doc("The text of a new bond.", default=None)
    remove_bond_id: ID | None = doc("A bond to strike out.", default=None)


@input_type
class ArchiveCharacterInput(Idempotent):
    """A character to put away."""

    character_id: ID = doc("The character.")


@input_type
class RestoreCharacterInput(Idempotent):
    """An archived character to bring back."""

    character_id: ID = doc("The character.")


@input_type
class ImportCharacterInput(Idempotent):
    """A character from another campaign."""

    campaign_id: ID = doc("The campaign that it joins.")
    archive: JSON = doc("As `exportCharacter` gave it.")
    name: str | None = doc("A new name for it.", default=None)
    visibility: Visibility | None = doc(_DEFAULT_VISIBILITY, default=None)
    owner_id: ID | None = doc(_DEFAULT_OWNER, default=None)


@node
class CharacterPayload:
    """The result of making or changing a character."""

    character: Character = doc("The character, as it stands now.")
    play: Play = doc("The change as a play, to undo it by. It waits while it has questions.")
    version: int = doc("The campaign's version after it.")
    others: list[Character] = doc("For a creation with a `count`: the second and later.", size=1)


@node
class ImportCharacterPayload(CharacterPayload):
    """The result of importing a character."""

    migration_notes: list[MigrationNote] = doc("What changed on the way, such as bonds with those who stayed behind.")


def character_payload(reply: models.CharacterReply) -> CharacterPayload:
    return CharacterPayload(
        character=Character(wire=reply.character),
        play=Play(wire=reply.play),
        version=reply.version,
        others=[Character(wire=each) for each in reply.others],
    )


async def edit(info: Info, input: Idempotent, body: dict[str, Any], names: dict[str, str]) -> models.CharacterReply:
    return await write(info, operations.EDIT_CHARACTER, input, body=body, names=names)


@node
class CharacterMutations:
    @mutation
    async def create_character(self, info: Info, input: CreateCharacterInput) -> CharacterPayload:
        """Makes a character. It can play once the essential creation steps are answered."""
        if (input.template or input.sheet_type) and not isinstance(input.kind, CharacterKind):
            input.kind = CharacterKind.NPC
        return character_payload(await write(info, operations.CREATE_CHARACTER, input))

    @mutation
    async def resume_creation(self, info: Info, input: ResumeCreationInput) -> CharacterPayload:
        """Asks a character's unanswered creation steps again, as after their play was cancelled."""
        return character_payload(await write(info, operations.RESUME_CREATION, input))

    @mutation
    async def edit_character(self, info: Info, input: EditCharacterInput) -> CharacterPayload:
        """A change by hand, outside any move. It is logged like one."""
        return character_payload(await edit(info, input, *edit_request(input)))

    @mutation
    async def edit_relationship(self, info: Info, input: EditRelationshipInput) -> CharacterPayload:
        """Sets a trust score, or writes or strikes out a bond."""
        change = {"withId": input.with_id, "value": input.value, "addBond": input.add_bond}
        body = {"edit": {"relationships": [{**change, "removeBondId": input.remove_bond_id}]}}
        return character_payload(await edit(info, input, body, {"edit": "", "edit.relationships.0": ""}))

    @mutation
    async def archive_character(self, info: Info, input: ArchiveCharacterInput) -> CharacterPayload:
        """Takes a character out of play, and cancels the plays that are its alone. Nothing of it is lost."""
        return character_payload(await edit(info, input, {"archived": True}, {"archived": "characterId"}))

    @mutation
    async def restore_character(self, info: Info, input: RestoreCharacterInput) -> CharacterPayload:
        """Brings an archived character back into play."""
        return character_payload(await edit(info, input, {"archived": False}, {"archived": "characterId"}))

    @mutation
    async def import_character(self, info: Info, input: ImportCharacterInput) -> ImportCharacterPayload:
        """Copies in a character from another campaign, on this server or another."""
        reply = await write(info, operations.IMPORT_CHARACTER, input)
        notes = [MigrationNote(wire=note) for note in reply.migration_notes]
        return ImportCharacterPayload(**vars(character_payload(reply)), migration_notes=notes)
