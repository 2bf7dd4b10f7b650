"""Tracing a play after the fact, by making it again on the table as it was. Nothing is stored, and no die is drawn."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from pydantic import ValidationError

from tenplus_campaign.core.context import Context
from tenplus_campaign.core.ids import characters_in, well_formed
from tenplus_campaign.core.resolution import rules_character
from tenplus_campaign.core.store.queries import event_batches, pin_with_secrets
from tenplus_campaign.core.store.records import EventRecord, PlayRecord
from tenplus_campaign.core.store.snapshots import Snapshot
from tenplus_campaign.core.store.tables import events
from tenplus_campaign.core.visibility.view import View
from tenplus_campaign.plays.past import tables_before
from tenplus_campaign.plays.service import find_play
from tenplus_schemas import rules as wire
from tenplus_schemas.campaign.plays import PlayTrace
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import Line, SuppliedDie

MAX_EVENTS_SINCE = 1000
MAX_REQUESTS = 30


async def trace_play(context: Context, play_id: str) -> PlayTrace:
    """Each hook that a play considered, and why it applied or did not. For a GM."""
    view = await context.view(play_id, "play")
    view.require_gm("trace a play")
    play = await find_play(context.database, view, play_id)
    if play.kind == "ROLL":
        return PlayTrace()
    asked = await _requests(context, view.snapshot, play)
    asked, more = asked[:MAX_REQUESTS], asked[MAX_REQUESTS:]
    named = characters_in([(event.request, event.character_ids) for event in asked])
    tables = await tables_before(context.database, view.snapshot, {event.sequence for event in asked}, named)
    trace, paused = PlayTrace(), None
    for event in asked:
        try:
            resolution = await _repeat(context, play, event, tables[event.sequence], paused)
        except (TenplusError, ValidationError) as error:
            if isinstance(error, TenplusError) and (event is asked[0] or error.code is Code.UNAVAILABLE):
                raise
            return trace.replace(exact=False, truncated=True)
        trace = trace.followed_by(resolution.trace or PlayTrace())
        trace.exact &= set(map(_content, resolution.play.lines)) <= set(map(_content, event.lines))
        paused = _paused(resolution, event)
        if trace.truncated:
            break
    trace.truncated |= bool(more)
    return trace


def _content(line: Line) -> tuple[str, ...]:
    """What a line says. The order in which it lists things is left out, since the log does not keep a sheet's."""
    if line.kind != "things":
        return (line.text,)
    return tuple(sorted(f"{each.kind} {each.text}" for each in line.details))


async def _requests(context: Context, now: Snapshot, play: PlayRecord) -> list[EventRecord]:
    """Reads the events in which a play asked the rules, oldest first."""
    if now.campaign.version - play.sequence > MAX_EVENTS_SINCE:
        raise TenplusError(Code.LIMIT_EXCEEDED, f"Only plays of the last {MAX_EVENTS_SINCE:,} events can be traced.")
    if play.sequence == 1:
        raise TenplusError(
            Code.CONFLICT, "This play began with its campaign, so there is no table to make it again on."
        )
    batches = event_batches(
        context.database, now.campaign.id, events.c.play_id == play.id, after=play.sequence - 1, through=play.version
    )
    asked = [event async for batch in batches for event in batch if event.request]
    if not asked or asked[0].sequence != play.sequence:
        message = "This play cannot be traced: it asked nothing of the rules, was imported, or is from release 1.0.0."
        raise TenplusError(Code.CONFLICT, message)
    return asked


async def _repeat(
    context: Context, play: PlayRecord, event: EventRecord, then: Snapshot, paused: dict[str, Any] | None
) -> wire.Resolution:
    port = context.rules.port
    first: dict[str, tuple[Callable[[Any], Awaitable[wire.Resolution]], type[wire.PlayRequest]]] = {
        "MOVE": (port.resolve, wire.ResolveRequest),
        "CREATION": (port.build, wire.BuildRequest),
    }
    method, kind = first.get(play.kind, (port.edit, wire.EditRequest))
    fields = {
        **(event.request or {}),
        "ruleset": await pin_with_secrets(context.database, then.campaign),
        "trace": True,
    }
    if event.sequence > play.sequence:
        method, kind, fields = port.resume, wire.ResumeRequest, fields | {"paused": paused}
    named = characters_in([event.request, event.character_ids, paused])
    present = [each for each in then.characters.values() if each.sheet and (each.id in named or not each.archived)]
    sent = [rules_character(View(then, None), each).replace(archived=each.archived) for each in present]
    table = wire.Table.model_construct(characters=sent, sheet=then.campaign.sheet, settings=then.campaign.house_rules)
    request = kind.model_validate(fields | {"table": table, "random": wire.Randomness(seed="")})
    # The logged faces stand in for the seed, so that a replay that goes further shows no die of the future.
    drawn = [SuppliedDie(sides=each.sides, face=each.face) for each in event.draws]
    request.dice = [*request.dice, *drawn][: wire.MAX_SUPPLIED_DICE]
    return await context.rules.send(then.campaign.id, method, request)


def _paused(resolution: wire.Resolution, event: EventRecord) -> dict[str, Any] | None:
    """The paused play, in which the characters that a rule made have the ids that the campaign gave them."""
    theirs = [each.id for each in resolution.characters if not well_formed(each.id)]
    ours = [change.character_id for change in event.changes if change.character_id and not change.path]
    text = resolution.play.model_dump_json(include={"paused"})
    for made, stored in zip(reversed(theirs), reversed(ours), strict=False):
        text = text.replace(made, stored)
    paused: dict[str, Any] | None = orjson.loads(text)["paused"]
    return paused
