"""Answering a play's open prompts together, passing, standing answers, and going on without the absent."""

from tenplus_gateway.declare import doc, input_type, mutation, node
from tenplus_gateway.mutations.characters import CharacterPayload, character_payload
from tenplus_gateway.mutations.plays import SUPPLIED_DICE, DieInput, PlayPayload, play_payload
from tenplus_gateway.mutations.writing import Idempotent, write
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types.enums import StandingAnswer
from tenplus_gateway.types.scalars import ID, JSON
from tenplus_schemas.campaign.plays import play_of
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports import campaign as operations


@input_type
class PromptAnswerInput:
    """The answer to one prompt."""

    prompt_id: ID = doc("The prompt.")
    answer: JSON = doc("In the form that the prompt's kind gives. `[]` declines one that is `declinable`.")


@input_type
class AnswerPromptsInput(Idempotent):
    """Answers to several open prompts of one play."""

    answers: list[PromptAnswerInput] = doc("In any order.")
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)


@input_type
class PassPlayInput(Idempotent):
    """A waiting play in which the caller wants none of what is offered."""

    play_id: ID = doc("The play.")


@input_type
class FinishPlayInput(Idempotent):
    """A waiting play that is held up by somebody who is away."""

    play_id: ID = doc("The play.")
    without: list[ID] | None = doc(
        "The characters whose players are absent. By default, all whose players are asked now.", default=None
    )


@input_type
class SetStandingAnswerInput(Idempotent):
    """How a character answers one offer."""

    character_id: ID = doc("The character.")
    key: str = doc("The key of a prompt that is an `offer`.")
    answer: StandingAnswer = doc("The answer from now on.")


@node
class WindowMutations:
    @mutation
    async def answer_prompts(self, info: Info, input: AnswerPromptsInput) -> PlayPayload:
        """Several prompts of one play, in one transaction. If one answer is refused, all are."""
        if not input.answers:
            raise TenplusError(Code.INVALID_INPUT, "Give at least one answer.", "answers")
        ids = {"playId": play_of(input.answers[0].prompt_id)}
        try:
            return play_payload(await write(info, operations.ANSWER_PROMPTS, input, ids=ids))
        except TenplusError as error:
            if error.field == "playId":
                raise TenplusError(error.code, "One of these is no prompt that you can see.", "answers") from None
            raise

    @mutation
    async def pass_play(self, info: Info, input: PassPlayInput) -> PlayPayload:
        """Declines every declinable prompt of this play that the caller may answer. From a GM, that is everybody's."""
        return play_payload(await write(info, operations.PASS_PLAY, input))

    @mutation
    async def finish_play(self, info: Info, input: FinishPlayInput) -> PlayPayload:
        """Lets a play go on without the absent. What it asks of anybody else stays open. For a GM."""
        return play_payload(await write(info, operations.FINISH_PLAY, input))

    @mutation
    async def set_standing_answer(self, info: Info, input: SetStandingAnswerInput) -> CharacterPayload:
        """How this character answers one offer from now on. If that offer is open, this answers it."""
        return character_payload(await write(info, operations.SET_STANDING_ANSWER, input))
