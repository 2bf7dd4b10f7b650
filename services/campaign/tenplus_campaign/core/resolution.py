"""Builds requests to the rules service from a draft, and puts their resolutions into it."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import characters_in, new_id, well_formed
from tenplus_campaign.core.sessions import refuse_repeated_move
from tenplus_campaign.core.store.records import CharacterRecord, PlayRecord
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.core.visibility.viewer import has_player
from tenplus_schemas import rules as wire
from tenplus_schemas.campaign.log import Draw
from tenplus_schemas.errors import Need, TenplusError
from tenplus_schemas.play import Play, PlayResult, Prompt, Roll
from tenplus_schemas.sheet import Sheet, blank_sheet

_Request = TypeVar("_Request", bound=wire.TableRequest)


def visible_table(view: View) -> dict[str, Any]:
    """Returns the fields of a `TableRequest` as one member sees them, so that no answer can hold a secret."""
    campaign = view.snapshot.campaign
    known = [each for each in view.snapshot.characters.values() if view.visibility_of(each.id) != "HIDDEN"]
    characters = [_with_sheet(view, each, _visible_sheet(view, each)) for each in known if not each.archived]
    table = wire.Table.model_construct(
        characters=characters, complete=True, sheet=view.sheet(campaign.sheet), settings=campaign.house_rules
    )
    table.status_shown = campaign.permissions.see_status
    return {"ruleset": campaign.pin, "table": table, "caller": _caller(view, known)}


def _visible_sheet(view: View, character: CharacterRecord) -> Sheet:
    shown = view.character(character)
    return shown.sheet or {**blank_sheet(shown.sheet_type), "status": shown.status or "ACTIVE"}


def lock_holders(view: View, but: str | None = None) -> list[wire.WaitingPlay]:
    """Returns the waiting plays that hold locks. One that is concealed from this member has no id or name."""
    holders = [play for play in view.snapshot.waiting.values() if play.locks and play.id != but]
    return [
        wire.WaitingPlay.model_construct(id=play.id, name=play.name, locks=play.locks)
        if view.knows_of(play) and view.play(play).move
        else wire.WaitingPlay.model_construct(id=None, name="Another play", locks=play.locks)
        for play in holders
    ]


async def refresh(draft: Draft, named: Iterable[str] | None = None, *, new: bool = False) -> None:
    """Works out the derived values again: everybody's, or at least those of the characters named."""
    fields = {"caller": wire.Caller(), "new": new}
    take_sheets(draft, await _resolve(draft, draft.rules.port.refresh, wire.RefreshRequest, named, fields))


async def advance(
    draft: Draft,
    play: PlayRecord,
    method: Callable[[_Request], Awaitable[wire.Resolution]],
    kind: type[_Request],
    named: Iterable[str],
    **fields: Any,
) -> PlayRecord:
    """Takes a play one request further, and puts all that it changes into the draft."""
    campaign = draft.campaign
    fields |= {
        "caller": _caller(draft.view, draft.roster().values()),
        "random": wire.Randomness(seed=campaign.seed, draws=campaign.draws),
        "nonce": f"{play.id}-{draft.sequence}",
        "secret": play.secret,
    }
    resolution = await _resolve(draft, method, kind, named, fields, play.id)
    if resolution.marks_session:
        await refuse_repeated_move(draft, resolution.play.move)
    draft.posed.add(play.id)
    draft.request = {name: value for name, value in fields.items() if value and name not in ("random", "paused")}
    take_sheets(draft, resolution)
    take_draws(draft, resolution.play.rolls, resolution.draws)
    if resolution.ends_session:
        draft.campaign = draft.campaign.replace(session=campaign.session + 1)
    return _updated_play(draft, play, resolution.play)


async def build_table(draft: Draft, **fields: Any) -> PlayRecord:
    """Takes the table's own sheet through the creation steps that are open."""
    named = draft.view.find_all_in(fields.get("answers"), "answers")
    play = draft.new_play("CREATION", "Creation")
    return await advance(draft, play, draft.rules.port.build, wire.BuildRequest, named, **fields)


async def resume(draft: Draft, play: PlayRecord, answers: Mapping[int, Any], **fields: Any) -> PlayRecord:
    """Carries a waiting play on with these answers, by their prompts' numbers. With none, it is posed anew."""
    given = [
        wire.PromptAnswer.model_construct(prompt_id=play.prompts[number].id, answer=answer)
        for number, answer in answers.items()
    ]
    # An answer that the paused play keeps for later may name characters who are not yet in its cast.
    mentioned = characters_in([play.paused, list(answers.values())])
    named = [each for each in (*involved_in(play), *mentioned) if each in draft.snapshot.characters]
    # If an answered prompt is asked again it gets a new number, so that a second tap cannot answer it.
    rest = play.replace(prompts={number: each for number, each in play.prompts.items() if number not in answers})
    method = draft.rules.port.resume
    return await advance(draft, rest, method, wire.ResumeRequest, named, paused=play.paused, answers=given, **fields)


def involved_in(play: PlayRecord) -> list[str]:
    """Returns the ids of the characters who make a waiting play, are its targets, or have a part in its rest."""
    asked = (prompt.character_id for prompt in play.prompts.values())
    return [each for each in (play.character_id, *play.target_ids, *play.cast_ids, *asked) if each]


async def _resolve(
    draft: Draft,
    method: Callable[[_Request], Awaitable[wire.Resolution]],
    kind: type[_Request],
    named: Iterable[str] | None,
    fields: dict[str, Any],
    play_id: str | None = None,
) -> wire.Resolution:
    wanted, campaign = set(named or ()), draft.campaign
    await draft.load_sheets(wanted)
    table = table_of(draft, wanted, named is None or play_id in draft.rules.plays_needing_everybody)
    table.waiting = lock_holders(draft.view, but=play_id) if play_id else []
    request: Any = kind.model_construct(ruleset=campaign.pin, table=table, **fields)
    try:
        resolution = await draft.rules.send(campaign.id, method, request)
    except TenplusError as error:
        if error.need is not Need.ALL_CHARACTERS:
            raise
        request.table = table_of(draft, wanted, True)
        request.table.waiting = table.waiting
        resolution = await draft.rules.send(campaign.id, method, request)
        if play_id and resolution.play.prompts:
            draft.rules.plays_needing_everybody[play_id] = True
    return _with_our_ids(resolution, campaign.id)


def table_of(draft: Draft, named: set[str], everybody: bool) -> wire.Table:
    sent, complete = [], True
    for character in draft.roster().values():
        if character.id not in named:
            if character.archived:
                continue
            computed = character.loaded_sheet["computed"]
            if not (everybody or character.kind == "PC" or computed["listens"] or "shared" in computed):
                complete = False
                continue
        sent.append(_with_sheet(draft.view, character, character.loaded_sheet, archived=character.archived))
    campaign = draft.campaign
    return wire.Table.model_construct(
        characters=sent, complete=complete, sheet=campaign.sheet, settings=campaign.house_rules
    )


def rules_character(view: View, character: CharacterRecord) -> wire.Character:
    return _with_sheet(view, character, character.loaded_sheet)


def _with_sheet(view: View, character: CharacterRecord, sheet: Sheet, *, archived: bool = False) -> wire.Character:
    return wire.Character.model_construct(
        id=character.id,
        name=character.name,
        kind=character.kind,
        visibility=character.visibility,
        has_player=has_player(view.snapshot, character),
        keeper_id=None,
        archived=archived,
        sheet=sheet,
    )


def _caller(view: View, characters: Iterable[CharacterRecord]) -> wire.Caller:
    if view.gm:
        return wire.Caller()
    own = [each.id for each in characters if view.plays(each) and not each.archived]
    return wire.Caller(gm=False, character_ids=own)


def _with_our_ids(resolution: wire.Resolution, campaign_id: str) -> wire.Resolution:
    """Gives the characters that a rule made ids of this campaign."""
    made = [each.id for each in resolution.characters if not well_formed(each.id)]
    if not made:
        return resolution
    # An id can be anywhere, even in a path or the opaque paused play, so this rare case goes through JSON.
    text = resolution.model_dump_json()
    for theirs in made:
        text = text.replace(theirs, new_id(campaign_id, "character"))
    return wire.Resolution.model_validate_json(text)


def take_sheets(draft: Draft, resolution: wire.Resolution) -> None:
    for changed in resolution.characters:
        if known := draft.character(changed.id):
            draft.put_character(known.replace(sheet=changed.sheet))
            continue
        keeper = draft.character(changed.keeper_id) if changed.keeper_id else None
        made = CharacterRecord.model_construct(
            campaign_id=draft.campaign.id,
            id=changed.id,
            name=changed.name,
            kind=changed.kind,
            visibility=changed.visibility,
            owner_id=keeper.owner_id if keeper else None,
            sheet=changed.sheet,
            sequence=draft.sequence,
            version=draft.sequence,
        )
        draft.put_character(made)
    if resolution.table_sheet:
        draft.put_table_sheet(resolution.table_sheet)


def take_draws(draft: Draft, rolls: Iterable[Roll], next_draw: int) -> None:
    campaign = draft.campaign
    fresh = {
        die.draw: Draw(seed=campaign.seed_number, number=die.draw, sides=die.sides, face=die.face)
        for roll in rolls
        for die in roll.dice
        if die.draw is not None and campaign.draws <= die.draw < next_draw
    }
    draft.draws += [fresh[number] for number in sorted(fresh)]
    if next_draw != campaign.draws:
        draft.campaign = campaign.replace(draws=next_draw)


def _updated_play(draft: Draft, play: PlayRecord, latest: Play) -> PlayRecord:
    numbers = {prompt.id: number for number, prompt in play.prompts.items()}
    prompts: dict[int, Prompt] = {}
    asked = play.prompts_asked
    for prompt in latest.prompts:
        if prompt.id not in numbers:
            asked += 1
        prompts[numbers.get(prompt.id, asked)] = prompt
    draft.lines += latest.lines
    return play.replace(
        status=latest.status,
        move=latest.move or play.move,
        name=latest.name,
        secret=latest.secret and not play.revealed,
        result=PlayResult.model_construct(**{name: getattr(latest, name) for name in PlayResult.model_fields}),
        prompts=prompts,
        prompts_asked=asked,
        # As plain JSON, so that the cached play is what another replica would read from the database.
        paused=to_jsonable_python(latest.paused),
        cast_ids=latest.cast,
        locks=latest.locks if latest.prompts else latest.locks or play.locks,
    )
