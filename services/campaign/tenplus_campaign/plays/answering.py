"""Carrying a waiting play on: with answers, by declining, or without those who are absent."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from tenplus_campaign.core.catch_up import pose_again
from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import not_found
from tenplus_campaign.core.resolution import resume
from tenplus_campaign.core.store.queries import plays_by_id
from tenplus_campaign.core.store.records import PlayRecord
from tenplus_campaign.core.unit_of_work import command, write_as_server
from tenplus_campaign.core.visibility.viewer import forbidden
from tenplus_campaign.plays.service import PlayRef, find_play, play_reply, require_waiting
from tenplus_schemas.campaign import campaign_of
from tenplus_schemas.campaign.plays import AnswerPrompt, AnswerPrompts, FinishPlay, PlayReply, play_of
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import SuppliedDie


async def answer_prompt(context: Context, prompt_id: str, body: AnswerPrompt) -> PlayReply:
    """Carry a play on. A refused answer leaves the prompt open."""
    async with _posed_again_if_refused(context, play_of(prompt_id)):
        return await _answer_one(context, prompt_id, body)


async def answer_prompts(context: Context, play_id: str, body: AnswerPrompts) -> PlayReply:
    """Answer several of a play's prompts at once. If one answer is refused, all are."""
    async with _posed_again_if_refused(context, play_id):
        return await _answer_several(context, play_id, body)


@command("play", play_reply)
async def pass_play(draft: Draft, play_id: str) -> PlayRef:
    """Decline every declinable prompt of a play that the caller may answer. From a GM, that is everybody's."""
    play = await find_play(draft.database, draft.view, play_id)
    draft.view.require_player()
    require_waiting(play, "decline")
    mine = [number for number, each in play.prompts.items() if each.declinable and draft.view.may_answer(play, each)]
    if mine:
        draft.log("prompt.answered", await resume(draft, play, {number: [] for number in mine}))
    return PlayRef(play=play_id)


@command("play", play_reply)
async def finish_play(draft: Draft, play_id: str, body: FinishPlay) -> PlayRef:
    """Let a play go on without the absent. What it asks of anybody else stays open."""
    play = await find_play(draft.database, draft.view, play_id)
    draft.view.require_gm("finish a play without somebody")
    require_waiting(play, "finish")
    asked = [each.character_id for each in play.prompts.values() if each.audience == "PLAYER" and each.character_id]
    without = [draft.view.find(each, "without").id for each in dict.fromkeys(body.without or asked)]
    if not without:
        raise TenplusError(Code.CONFLICT, "This play waits for no character's player. Answer its prompts, or pass.")
    draft.log("play.updated", await resume(draft, play, {}, without=without))
    return PlayRef(play=play_id)


@command("prompt", play_reply)
async def _answer_one(draft: Draft, prompt_id: str, body: AnswerPrompt) -> PlayRef:
    play_id = play_of(prompt_id)
    play = (await plays_by_id(draft.database, draft.snapshot, [play_id])).get(play_id)
    if play is None or not draft.view.knows_of(play):
        raise not_found("prompt", prompt_id)
    return await _answer(draft, play, [(prompt_id, body.answer)], body.dice)


@command("play", play_reply)
async def _answer_several(draft: Draft, play_id: str, body: AnswerPrompts) -> PlayRef:
    play = await find_play(draft.database, draft.view, play_id)
    if any(play_of(each.prompt_id) != play_id for each in body.answers):
        raise TenplusError(Code.INVALID_INPUT, "All the prompts must belong to one play.", "answers")
    try:
        return await _answer(draft, play, [(each.prompt_id, each.answer) for each in body.answers], body.dice)
    except TenplusError as error:
        if error.code is Code.NOT_FOUND or (error.field or "").partition(".")[0] in ("answer", "promptId"):
            error.field = "answers"
        raise


async def _answer(draft: Draft, play: PlayRecord, given: Iterable[tuple[str, Any]], dice: list[SuppliedDie]) -> PlayRef:
    answers: dict[int, Any] = {}
    for prompt_id, answer in given:
        if (number := _open_prompt(draft, play, prompt_id)) in answers:
            raise TenplusError(Code.INVALID_INPUT, "One prompt is answered twice.", "answers", record_id=prompt_id)
        answers[number] = answer
    draft.view.check_dice(dice)
    draft.view.find_all_in(list(answers.values()), "answer")
    draft.log("prompt.answered", await resume(draft, play, answers, dice=dice))
    return PlayRef(play=play.id)


def _open_prompt(draft: Draft, play: PlayRecord, prompt_id: str) -> int:
    """Returns a prompt's number in its play, if it is open and the caller may answer it."""
    numeral = prompt_id.rpartition("-")[2]
    number = int(numeral) if numeral.isdecimal() else 0
    if not 0 < number <= play.prompts_asked:
        raise not_found("prompt", prompt_id)
    draft.view.require_player()
    if (prompt := play.prompts.get(number)) is None:
        raise TenplusError(Code.CONFLICT, "This prompt is closed: it was answered, or its play has moved on.")
    if not draft.view.may_answer(play, prompt):
        raise forbidden("This question is for somebody else.")
    return number


@asynccontextmanager
async def _posed_again_if_refused(context: Context, play_id: str) -> AsyncIterator[None]:
    """Brings a play up to date when the rules refuse an answer, in case the write that outdated it could not."""

    async def update(draft: Draft) -> None:
        if play := draft.snapshot.waiting.get(play_id):
            await pose_again(draft, play)

    try:
        yield
    except TenplusError as refusal:
        if refusal.code in (Code.INVALID_INPUT, Code.RULE_VIOLATION):
            with suppress(TenplusError):
                await write_as_server(context.resources, campaign_of(play_id), update)
        raise
