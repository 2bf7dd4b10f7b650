"""Making moves and rolls, cancelling and revealing plays, and reading plays, available moves and odds."""

from collections import Counter

from tenplus_campaign.characters.roster import in_play
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import not_found
from tenplus_campaign.core.resolution import advance, lock_holders, take_draws, visible_table
from tenplus_campaign.core.store.database import Database
from tenplus_campaign.core.store.queries import plays_by_id
from tenplus_campaign.core.store.records import PlayRecord
from tenplus_campaign.core.unit_of_work import Written, command
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.core.visibility.viewer import forbidden
from tenplus_schemas import rules
from tenplus_schemas.base import Model
from tenplus_schemas.campaign.plays import AskMoves, AskOdds, MakeMove, Play, PlayReply, Prompt, RollDice
from tenplus_schemas.campaign.queries import PlaysQuery
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import PlayResult
from tenplus_schemas.sheet import Sheet
from tenplus_schemas.story import StoryDetail


class PlayRef(Model):
    play: str


async def play_reply(written: Written[PlayRef]) -> PlayReply:
    return PlayReply(play=await written.play(written.result.play), version=written.view.snapshot.campaign.version)


@command("campaign", play_reply)
async def make_move(draft: Draft, campaign_id: str, body: MakeMove) -> PlayRef:
    """Roll, apply the rules and store the result. What needs an answer comes back as the play's prompts."""
    view = draft.view
    view.require_player()
    actor = [in_play(view.find_own(body.character_id, "characterId"), "characterId")] if body.character_id else []
    targets = [in_play(view.find(each, "targetIds"), "targetIds") for each in body.target_ids]
    named = [*(each.id for each in actor + targets), *view.find_all_in(body.answers, "answers")]
    view.check_dice(body.dice)
    if body.modifier:
        view.require_permission(draft.campaign.permissions.add_modifiers, "add a flat modifier", "modifier")
    draft.check_prompt_limit()
    play = draft.new_play(
        "MOVE", body.move, character_id=body.character_id, target_ids=body.target_ids, secret=body.secret
    )
    attempt = {name: value for name, value in vars(body).items() if name != "secret"}
    play = await advance(draft, play, draft.rules.port.resolve, rules.ResolveRequest, named, **attempt)
    draft.log("move.made", play)
    return PlayRef(play=play.id)


@command("campaign", play_reply)
async def roll_dice(draft: Draft, campaign_id: str, body: RollDice) -> PlayRef:
    """Roll any notation outside a move."""
    draft.view.require_player()
    roller = draft.view.find_own(body.character_id, "characterId") if body.character_id else None
    draft.view.check_dice(body.dice)
    random = rules.Randomness(seed=draft.campaign.seed, draws=draft.campaign.draws)
    sheet = draft.view.character(roller).sheet if roller else None
    numbers = _named_numbers(sheet) if sheet else []
    request = rules.RollRequest(notation=body.notation, random=random, dice=body.dice, numbers=numbers)
    rolled = await draft.rules.port.roll(request)
    roll = rolled.roll.replace(character_id=body.character_id)
    take_draws(draft, [roll], rolled.draws)
    name = body.label or rolled.comment or rolled.notation
    play = draft.new_play(
        "ROLL", name, character_id=body.character_id, secret=body.secret, result=PlayResult(rolls=[roll])
    )
    tags = f" ({', '.join(rolled.tags)})" if rolled.tags else ""
    reasons = ", ".join(filter(None, (body.label, rolled.comment)))
    what = f"{rolled.notation}{tags}{f' for {reasons}' if reasons else ''}"
    text = f"{roller.name if roller else draft.actor_name} rolls {what}: {rolled.roll.total}."
    total = StoryDetail(kind="roll", key=roll.key, name=name, text=str(roll.total), after=roll.total)
    draft.say(text, names=[roller.id] if roller else [], kind="roll", details=[total])
    draft.log("dice.rolled", play)
    return PlayRef(play=play.id)


def _named_numbers(sheet: Sheet) -> list[rules.NamedNumber]:
    """The numbers that a sheet shows: its stats' modifiers, its worked-out values and its tracks.

    A stat also goes by its first three letters, if no other stat has them.
    """
    computed = sheet["computed"]
    abbreviations = Counter(key[:3] for key in computed["stats"])
    abbreviated = {key[:3]: stat for key, stat in computed["stats"].items() if abbreviations[key[:3]] == 1}
    shown = [
        *((key, stat["name"], stat["modifier"]) for key, stat in computed["stats"].items()),
        *((key, derived["name"], derived["value"]) for key, derived in computed["derived"].items()),
        *((key, track["name"], sheet["tracks"].get(key, 0)) for key, track in computed["tracks"].items()),
        *((key, stat["name"], stat["modifier"]) for key, stat in abbreviated.items()),
    ]
    return [rules.NamedNumber(key=key, name=name, value=value) for key, name, value in shown[: rules.MAX_NAMED_NUMBERS]]


@command("play", play_reply)
async def cancel_play(draft: Draft, play_id: str) -> PlayRef:
    """Close a waiting play's prompts. What has happened stays."""
    play = await find_play(draft.database, draft.view, play_id)
    draft.view.require_gm("cancel a play")
    require_waiting(play, "cancel")
    draft.say_about(play, f"{draft.actor_name} cancels {play.name}.")
    draft.log("play.cancelled", play.closed("CANCELLED"))
    return PlayRef(play=play_id)


@command("play", play_reply)
async def reveal_play(draft: Draft, play_id: str) -> PlayRef:
    """Show a play's secret rolls and Difficulties, and the part of any character who has since been revealed."""
    play = await find_play(draft.database, draft.view, play_id)
    draft.view.require_gm("reveal a play")
    if not play.revealed:
        draft.say_about(play, f"{draft.actor_name} reveals {play.name}:")
        draft.lines += play.lines
        draft.log("play.revealed", play.replace(secret=False, revealed=True))
    return PlayRef(play=play_id)


async def get_play(context: Context, play_id: str) -> Play:
    """A play as it stands now."""
    view = await context.view(play_id, "play")
    return view.play(await find_play(context.database, view, play_id))


async def list_plays(context: Context, campaign_id: str, query: PlaysQuery) -> list[Play]:
    """The plays with these ids, or else those that are waiting."""
    view = await context.view(campaign_id)
    wanted = dict.fromkeys(query.id or view.snapshot.waiting)
    found = await plays_by_id(context.database, view.snapshot, wanted)
    return [view.play(found[each]) for each in wanted if each in found and view.knows_of(found[each])]


async def list_prompts(context: Context, campaign_id: str) -> list[Prompt]:
    """The open prompts that the caller may answer."""
    view = await context.view(campaign_id)
    return [each for play in view.snapshot.waiting.values() for each in view.prompts(play)]


async def list_available_moves(context: Context, campaign_id: str, body: AskMoves) -> rules.MovesReply:
    """What each character can do now, with inputs, claims and costs, and for an unavailable move, why."""
    view = await context.view(campaign_id)
    archived = {each for each in body.character_ids if each and view.find(each, "characterIds").archived}
    asked = [
        each
        for each in dict.fromkeys(body.character_ids)
        if view.visibility_of(each) == "FULL" and each not in archived
    ]
    request = rules.MovesRequest.model_construct(**visible_table(view), character_ids=asked)
    request.table.waiting = lock_holders(view)
    answered = await context.rules.send(campaign_id, context.rules.port.moves, request)
    moves = dict(zip(asked, answered.moves, strict=True))
    return rules.MovesReply.model_construct(moves=[moves.get(each, []) for each in body.character_ids])


async def get_odds(context: Context, campaign_id: str, body: AskOdds) -> rules.OddsReply:
    """The exact chance of each outcome of these attempts."""
    view = await context.view(campaign_id)
    for attempt in body.attempts:
        for each in filter(None, (attempt.character_id, *attempt.target_ids)):
            in_play(view.find(each, "attempts"), "attempts")
        if view.visibility_of(attempt.character_id) != "FULL":
            raise forbidden("Odds come from a sheet, and you cannot see this character's.", "attempts")
    request = rules.OddsRequest.model_construct(**visible_table(view), attempts=body.attempts)
    return await context.rules.send(campaign_id, context.rules.port.odds, request)


async def find_play(database: Database, view: View, play_id: str) -> PlayRecord:
    play = (await plays_by_id(database, view.snapshot, [play_id])).get(play_id)
    if play is None or not view.knows_of(play):
        raise not_found("play", play_id)
    return play


def require_waiting(play: PlayRecord, action: str) -> None:
    if play.status != "WAITING":
        raise TenplusError(Code.CONFLICT, f"This play is {play.status.lower()}, so nothing is left to {action}.")
