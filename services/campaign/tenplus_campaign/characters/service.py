"""Making characters, and reading them as they are and as they were."""

import itertools
from typing import Any

from pydantic.alias_generators import to_snake

from tenplus_campaign.characters import repository
from tenplus_campaign.characters.roster import check_may_have_made, in_play, new_character
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import new_id, not_found
from tenplus_campaign.core.limits import check_page_size
from tenplus_campaign.core.resolution import advance, rules_character
from tenplus_campaign.core.store.queries import with_sheets
from tenplus_campaign.core.store.records import CharacterRecord, PlayRecord
from tenplus_campaign.core.unit_of_work import Written, command
from tenplus_campaign.core.visibility.view import View
from tenplus_schemas.base import MAX_KEY, MAX_NAME, Model
from tenplus_schemas.campaign.characters import Character, CharacterReply, CreateCharacter, ResumeCreation
from tenplus_schemas.campaign.queries import MAX_PAGE, CharacterQuery, CharactersQuery
from tenplus_schemas.changes import Change, apply
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.rules import BuildRequest
from tenplus_schemas.sheet import Sheet, blank_sheet, secret_ids, without
from tenplus_schemas.text import plain, to_key


class CharacterRef(Model):
    character: str
    play: str
    others: list[str] = []


async def character_reply(written: Written[CharacterRef]) -> CharacterReply:
    view = written.view
    ids = written.result.character, *written.result.others
    first, *others = map(view.character, await with_sheets(written.context.database, [view.find(each) for each in ids]))
    play = await written.play(written.result.play)
    return CharacterReply(character=first, others=others, play=play, version=view.snapshot.campaign.version)


@command("campaign", character_reply)
async def create_character(draft: Draft, campaign_id: str, body: CreateCharacter) -> CharacterRef:
    """What is answered applies at once. The other creation steps stay open as the play's prompts."""
    kind = body.kind or ("NPC" if body.template or body.sheet_type else "PC")
    sheet = blank_sheet(body.sheet_type and (to_key(body.sheet_type)[:MAX_KEY] or "-"))
    character = new_character(draft, body.name, kind, body.visibility, body.owner_id, sheet)
    character = character.replace(image_url=body.image_url or None)
    draft.view.check_dice(body.dice)
    if body.count > 1:
        return await _create_several(draft, character, body)
    play = await build(draft, character, answers=body.answers, template=body.template, dice=body.dice)
    check_may_have_made(draft, character.id)
    draft.log("character.created", play)
    return CharacterRef(character=character.id, play=play.id)


async def _create_several(draft: Draft, model: CharacterRecord, body: CreateCharacter) -> CharacterRef:
    """Makes `count` NPCs like `model` in one play, so that one undo takes them all back."""
    draft.view.require_gm("make several characters at a time", "count")
    if model.kind != "NPC":
        raise TenplusError(Code.INVALID_INPUT, "Only NPCs can be made several at a time.", "count")
    if body.dice:
        raise TenplusError(Code.INVALID_INPUT, "Dice can be supplied for only one character at a time.", "dice")
    names = _numbered(model.name, body.count, {each.name for each in draft.roster().values() if not each.archived})
    ids = sorted(new_id(draft.campaign.id, "character") for _ in names)  # Those made together are listed by id.
    made = [model.replace(id=id_, name=name) for id_, name in zip(ids, names, strict=True)]
    draft.say(f"{', '.join(names[:-1])} and {names[-1]} enter play.", names=ids)
    plays = []
    for character in made:
        plays.append(await build(draft, character, answers=body.answers, template=body.template))
        if plays[-1].prompts:
            keys = ", ".join(prompt.key for prompt in plays[-1].prompts.values())
            raise TenplusError(Code.INVALID_INPUT, f"To make several at a time, answer: {keys}.", "answers")
    rolls = [roll for each in plays for roll in each.result.rolls]
    play = plays[0].replace(result=plays[0].result.replace(rolls=rolls))
    draft.log("character.created", play)
    return CharacterRef(character=ids[0], play=play.id, others=ids[1:])


def _numbered(name: str, count: int, taken: set[str]) -> list[str]:
    """The first `count` of `name 1`, `name 2` and so on that nobody in play has."""
    names = (f"{name[: MAX_NAME - len(str(number)) - 1]} {number}" for number in itertools.count(1))
    return list(itertools.islice((each for each in names if each not in taken), count))


@command("character", character_reply)
async def resume_creation(draft: Draft, character_id: str, body: ResumeCreation) -> CharacterRef:
    """Ask the unanswered creation steps again, after the creation's play was cancelled."""
    character = in_play(draft.view.find_own(character_id), None)
    check_may_resume(draft, character_id, character.name, character.loaded_sheet, body)
    play = await build(draft, character, answers=body.answers, dice=body.dice)
    draft.log("character.edited", play)
    return CharacterRef(character=character_id, play=play.id)


def check_may_resume(draft: Draft, character_id: str | None, name: str, sheet: Sheet, body: ResumeCreation) -> None:
    if not sheet["pending"]:
        raise TenplusError(Code.CONFLICT, f"{name} has no creation step left to answer.")
    draft.view.check_dice(body.dice)
    for waiting in draft.snapshot.waiting.values():
        if waiting.kind == "CREATION" and waiting.character_id == character_id:
            message = f"{name} is still being made. Answer the open prompts."
            raise TenplusError(Code.CONFLICT, message, play_id=waiting.id)


async def get_character(context: Context, character_id: str, query: CharacterQuery) -> Character:
    """A character now, or with `at` as it stood after that event."""
    view = await context.view(character_id, "character")
    (character,) = await with_sheets(context.database, [view.find(character_id)])
    return view.character(character) if query.at is None else await _past_character(context, view, character, query.at)


async def list_characters(context: Context, campaign_id: str, query: CharactersQuery) -> list[Character]:
    """In the order made. With `id`, those characters, archived or not."""
    check_page_size(query.first)
    view, first, status = await context.view(campaign_id), query.first, query.status
    roster = list(view.snapshot.characters.values())
    if query.after:
        roster = roster[list(view.snapshot.characters).index(view.find(query.after, "after").id) + 1 :]
    wanted, part = set(query.id or ()), plain(query.name).casefold()
    matching = [
        each
        for each in roster
        if view.visibility_of(each.id) != "HIDDEN"
        and (each.id in wanted if wanted else each.archived == query.archived)
        and query.kind in (None, each.kind)
        and query.owner_id in (None, each.owner_id)
        and part in plain(each.name).casefold()
    ]
    page: list[Character] = []
    # A status and a type are on the sheet, and those of the archived are loaded a page at a time.
    size = MAX_PAGE if status or query.sheet_type else first
    while matching and len(page) < first:
        shown, matching = map(view.character, await with_sheets(context.database, matching[:size])), matching[size:]
        page += (
            each for each in shown if status in (None, each.status) and query.sheet_type in (None, each.sheet_type)
        )
    return page[:first]


async def build(draft: Draft, character: CharacterRecord, **fields: Any) -> PlayRecord:
    """Puts the character into the draft, and takes it through the creation steps that are open."""
    if character.kind == "PC" or character.sheet_type:
        draft.check_prompt_limit()
    named = draft.view.find_all_in(fields.get("answers"), "answers")
    play = draft.new_play("CREATION", "Creation", character_id=character.id)
    draft.put_character(character)
    sent = rules_character(draft.view, character)
    play = await advance(
        draft, play, draft.rules.port.build, BuildRequest, [*named, character.id], character=sent, **fields
    )
    if not draft.lines:
        draft.say(f"{draft.actor_name} creates {character.name}.", names=[character.id])
    return play


async def _past_character(context: Context, view: View, character: CharacterRecord, at: int) -> Character:
    """Rebuilds a character from the log. It shows only what could be seen then, and can be now."""
    latest = view.snapshot.campaign.version
    if at > latest:
        raise TenplusError(Code.INVALID_INPUT, f"The last event is number {latest}.", "at")
    # Release 1.0.0 logged a new character without its picture, as it had none.
    then, sheet = character.replace(image_url=None), None
    async for batch in repository.history(context.database, character, at):
        sheet = _changed(sheet, [change for _, changes, _ in batch for change in changes])
        versions = [sequence for sequence, changes, records in batch if changes or records]
        afters = (record.after or {} for _, _, records in batch for record in records)
        fields = {to_snake(name): value for after in afters for name, value in after.items()}
        then = then.replace(version=versions[-1], **fields) if versions else then
    past_visibility = {character.id: then.visibility}
    if sheet is None or view.visibility_of(character.id, past_visibility) == "HIDDEN":
        raise not_found("character", character.id)
    if not view.gm:
        sheet = without(sheet, secret_ids(sheet) | secret_ids(character.loaded_sheet))
    return view.character(then.replace(sheet=sheet), past_visibility)


def _changed(sheet: Sheet | None, changes: list[Change]) -> Sheet | None:
    try:
        return apply(sheet, changes) if changes else sheet
    except (KeyError, TypeError, AttributeError):
        raise TenplusError(Code.CONFLICT, "The log that this campaign was imported with does not add up.") from None
