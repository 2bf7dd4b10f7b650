"""Making moves, answering prompts, rolling dice, and correcting what was played."""

from tenplus_gateway.declare import doc, input_type, mutation, node
from tenplus_gateway.mutations.writing import Idempotent, write
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types.plays import Play
from tenplus_gateway.types.scalars import ID, JSON
from tenplus_schemas.campaign import plays as models
from tenplus_schemas.ports import campaign as operations

SUPPLIED_DICE = "Dice rolled at the table. Each is used, in order, when this play next needs a die of that size."


@input_type
class DieInput:
    """A die rolled at the table."""

    sides: int = doc("Its size.")
    face: int = doc("As it fell.")
    roll: str | None = doc("Keeps it for the roll of this key.", default=None)


@input_type
class MakeMoveInput(Idempotent):
    """A move, as somebody means to make it."""

    campaign_id: ID = doc("The campaign.")
    move: str = doc("The move's key.")
    character_id: ID | None = doc("Left out for a move of the GM or of the whole table.", default=None)
    target_ids: list[ID] | None = doc("Whom it is made on.", default=None)
    answers: JSON | None = doc(
        "Answers given ahead, by prompt key. They fill only prompts that the caller may answer. An option is named by "
        "its key, an item by key or id, a character by id.",
        default=None,
    )
    using: list[str] | None = doc(
        "Keys of what the fiction says applies this time: a career, a flaw, an Experience, a situational bonus.",
        default=None,
    )
    modifier: int | None = doc("A flat bonus or penalty on the main roll.", default=None)
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)
    hold: bool | None = doc(
        "Pause after the main roll, before its consequences, so that allies can aid and the GM can shift the result.",
        default=None,
    )
    secret: bool | None = doc(
        "Show it only to a GM and the caller. What it changes on visible sheets still shows.", default=None
    )


@input_type
class AnswerPromptInput(Idempotent):
    """An answer to an open prompt."""

    prompt_id: ID = doc("The prompt.")
    answer: JSON = doc("In the form that the prompt's kind gives.")
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)


@input_type
class RollDiceInput(Idempotent):
    """Dice to roll outside any move."""

    campaign_id: ID = doc("The campaign.")
    notation: str = doc("Such as `2d6+str`, `1d20+5 adv`, `3d6! # why` or `d10+1 damage, 2 piercing`.")
    label: str | None = doc("What it is for.", default=None)
    character_id: ID | None = doc("Who rolls.", default=None)
    dice: list[DieInput] | None = doc(SUPPLIED_DICE, default=None)
    secret: bool | None = doc("Show it only to a GM and the caller.", default=None)


@input_type
class CancelPlayInput(Idempotent):
    """A waiting play to stop."""

    play_id: ID = doc("The play.")


@input_type
class UndoPlayInput(Idempotent):
    """A play to take back."""

    play_id: ID = doc("The play.")


@input_type
class UndoWithDependentsInput(Idempotent):
    """A play to take back, together with the plays that rest on it."""

    play_id: ID = doc("The play.")
    dry_run: bool | None = doc("Only list those plays.", default=None)
    dependent_ids: list[ID] | None = doc(
        "The plays that a dry run listed. If any other set rests on the play now, that is a CONFLICT.", default=None
    )


@input_type
class WithdrawPlayInput(Idempotent):
    """The caller's own play, to take back."""

    play_id: ID = doc("The play.")


@input_type
class RedoPlayInput(Idempotent):
    """An undone play to put back."""

    play_id: ID = doc("The play.")


@input_type
class RevealPlayInput(Idempotent):
    """A play whose secrets the table may now see."""

    play_id: ID = doc("The play.")


@node
class PlayPayload:
    """The result of something done at the table."""

    play: Play = doc("The play, as it stands now.")
    version: int = doc("The campaign's version after it.")


@node
class JointUndoPayload:
    """What was undone together, or would be."""

    play: Play = doc("The play, as it stands now.")
    dependents: list[Play] = doc("The plays that rest on it, newest first.")
    applied: bool = doc("False after a dry run.")
    version: int = doc("The campaign's version after it.")


def play_payload(reply: models.PlayReply) -> PlayPayload:
    return PlayPayload(play=Play(wire=reply.play), version=reply.version)


@node
class PlayMutations:
    @mutation
    async def make_move(self, info: Info, input: MakeMoveInput) -> PlayPayload:
        """Everything that a rule does goes through here: attacks, damage, rests, levelling, ending a session."""
        return play_payload(await write(info, operations.MAKE_MOVE, input))

    @mutation
    async def answer_prompt(self, info: Info, input: AnswerPromptInput) -> PlayPayload:
        """Answers a prompt, and goes on with its play. An answer that is refused leaves the prompt open."""
        return play_payload(await write(info, operations.ANSWER_PROMPT, input))

    @mutation
    async def roll_dice(self, info: Info, input: RollDiceInput) -> PlayPayload:
        """Rolls any notation with the campaign's dice, into its log."""
        return play_payload(await write(info, operations.ROLL_DICE, input))

    @mutation
    async def cancel_play(self, info: Info, input: CancelPlayInput) -> PlayPayload:
        """Closes a play's prompts, and keeps what has happened. For a GM."""
        return play_payload(await write(info, operations.CANCEL_PLAY, input))

    @mutation
    async def undo_play(self, info: Info, input: UndoPlayInput) -> PlayPayload:
        """Takes back a whole play, as a new event. For a GM. A later change to the same value is a CONFLICT."""
        return play_payload(await write(info, operations.UNDO_PLAY, input))

    @mutation
    async def undo_with_dependents(self, info: Info, input: UndoWithDependentsInput) -> JointUndoPayload:
        """Takes back a play together with the later plays that changed the same values, or lists those. For a GM."""
        reply = await write(info, operations.UNDO_WITH_DEPENDENTS, input)
        dependents = [Play(wire=each) for each in reply.dependents]
        return JointUndoPayload(
            play=Play(wire=reply.play), dependents=dependents, applied=reply.applied, version=reply.version
        )

    @mutation
    async def withdraw_play(self, info: Info, input: WithdrawPlayInput) -> PlayPayload:
        """The mover takes back their own play, while it has thrown no die and nothing later rests on it."""
        return play_payload(await write(info, operations.WITHDRAW_PLAY, input))

    @mutation
    async def redo_play(self, info: Info, input: RedoPlayInput) -> PlayPayload:
        """Puts back a play that was undone, with its dice, and any that were undone together with it. For a GM."""
        return play_payload(await write(info, operations.REDO_PLAY, input))

    @mutation
    async def reveal_play(self, info: Info, input: RevealPlayInput) -> PlayPayload:
        """Shows a play's secret rolls and Difficulties to the table. For a GM."""
        return play_payload(await write(info, operations.REVEAL_PLAY, input))
