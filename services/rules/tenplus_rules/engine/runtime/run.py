"""One request's work on a play: its threads, and the loop that runs them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tenplus_rules.dice.roller import Roller
from tenplus_rules.engine.runtime import tasks
from tenplus_rules.engine.runtime.checkpoint import Checkpoint
from tenplus_rules.engine.runtime.frames import AnyTask, Boundary, Frame
from tenplus_rules.engine.runtime.threads import Reply, Thread, next_thread, ready_cohort
from tenplus_rules.engine.runtime.window import Slot, Window, fingerprint
from tenplus_rules.engine.state.characters import TABLE_ID, Character
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.secrecy import Disclosure
from tenplus_rules.engine.state.settling import settle
from tenplus_rules.engine.state.tracer import Tracer
from tenplus_rules.engine.state.world import World
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import Audience, Line, Prompt, Question
from tenplus_schemas.rules import Caller
from tenplus_schemas.story import LineKind, StoryDetail

MAX_FRAMES = 1000
MAX_THREADS = 200
MAX_LINES = 300
WORK_PER_TASK = 4


@dataclass(slots=True)
class EarlyAnswers:
    """Answers given with the first request, and who gave them."""

    answers: dict[str, Any]
    caller: Caller
    used: list[str] = field(default_factory=list)


@dataclass(slots=True)
class DryRun:
    """A run that previews a move. It takes an example for every answer that it lacks, and stops before any die."""

    goes_on: Callable[["DryRun"], bool] = lambda dry_run: True
    """Asked each time that a move's inputs are known."""
    describes: bool = False
    """It notes the `inputs` and the `fitting_claims`, for a list of moves."""
    ends_at_guess: bool = False
    """Nothing that follows a guess is wanted, once the move is under way."""
    inputs: list[Question] = field(default_factory=list)
    is_under_way: bool = False
    """The move's own inputs are known, and its cost can be paid."""
    has_guessed: bool = False
    assumed: dict[str, Any] = field(default_factory=dict)
    """The guesses that the caller may know of."""
    fitting_claims: set[str] = field(default_factory=set)


class TrackStep(NamedTuple):
    """One change to a track, kept so that the story can tell a fall and a rise that cancel out."""

    holder: Character
    key: str
    before: int
    after: int
    is_cost: bool
    line_count: int
    """How many lines had been told by then."""


class DryRunOver(Exception):
    """Ends a dry run. `roll` is the main roll, if that was about to be thrown, and `scope` that of its moments."""

    def __init__(self, roll: Roll | None = None, scope: Scope | None = None) -> None:
        self.roll, self.scope = roll, scope


Handler = Callable[["Run", Any, Scope, Any], None]


class Run:
    """One request's work on one play."""

    def __init__(
        self,
        handlers: Mapping[AnyTask, Handler],
        world: World,
        roller: Roller,
        caller: Caller,
        name: str,
        answers: dict[str, Any],
    ) -> None:
        self.handlers = handlers
        self.world, self.rules, self.roller, self.caller, self.name = world, world.rules, roller, caller, name
        self.ahead = EarlyAnswers(answers, caller)
        self.move_key: str | None = None
        self.secret = False
        self.modifier, self.hold = 0, False
        self.rolls: list[Roll] = []
        self.main: Roll | None = None
        self.gm_moves: list[str] = []
        self.serial = 0
        self.current = Thread(0, [])
        self.threads = [self.current]
        self.window: Window = {}
        self.without: list[str] = []
        """The ids of the characters whose players the play no longer waits for."""
        self.creating: str | None = None
        """In a creation, the id of its character."""

        self.is_first = True
        self.ends_session = self.marks_session = False
        self.released_locks: set[str] = set()
        """The locks of the exclusive moves that ended in this request."""
        self.lines: list[Line] = []
        self.track_steps: list[TrackStep] = []
        self.unmet_claims: dict[str, set[str]] = {}
        """Claims that have yet to apply, each with the rolls and moments at which it might."""
        self.dry_run: DryRun | None = None
        self.tracer: Tracer | None = None
        self.checkpoint: Checkpoint | None = None
        self.on_set: Callable[[str, Any, Scope], None] | None = None
        """Called with the name and expression of each variable that a step is about to set."""
        self.missed: set[str] = set()
        """The ids of the absent characters whom this request has gone on without."""
        self._forks = 0
        """How many threads the current step has started."""

    @property
    def may_refuse(self) -> bool:
        """Whether the request can still be refused: no die is thrown, and the play is not yet stored."""
        return self.is_first and not self.roller.thrown

    @property
    def is_told(self) -> bool:
        """Whether anybody reads its story."""
        return self.dry_run is None

    @property
    def makes_secrets(self) -> bool:
        """Whether the characters and clocks that it makes are for the GM only, as in a GM's secret play."""
        return self.secret and self.ahead.caller.gm

    def is_secret_from(self, character_id: str | None) -> bool:
        """Whether the play is kept from that character's player. Only its maker is asked a question about nobody."""
        maker = self.ahead.caller
        return self.secret and (maker.gm or character_id not in (None, *maker.character_ids))

    def posing(self, character: Character | None, audience: Audience) -> Disclosure:
        """The disclosure in which to write a question."""
        reader_id = character.id if character else None
        return self.world.secrecy.track(
            for_players=audience == "PLAYER", reader_id=reader_id, hides_rolls=self.is_secret_from(reader_id)
        )

    def push(self, *frames: Frame) -> None:
        """Schedules these frames next, in this order."""
        stack = self.current.frames
        stack += frames[::-1]
        if len(stack) > MAX_FRAMES:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"The rules nest deeper than the limit of {MAX_FRAMES} steps.")

    def fork(self, *frames: Frame, after: Iterable[int] = (), cohort: int | None = None) -> int:
        """Starts a thread, which runs before this one. A question in it holds up no other thread."""
        if len(self.threads) >= MAX_THREADS:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"A play is limited to {MAX_THREADS} open questions.")
        self.serial += 1
        self._forks += 1
        origin = self.current.place(self.rules, self._forks)
        thread = Thread(self.serial, list(frames[::-1]), list(after), origin=origin, cohort=cohort)
        self.threads.insert(self.threads.index(self.current), thread)
        return self.serial

    def fork_and_wait(self, branches: Sequence[list[Frame]], *, in_step: bool) -> None:
        """Starts a thread for each branch, and goes on when all have ended. `in_step` makes them a cohort."""
        cohort = self.serial + 1 if in_step else None
        self.current.waits_for = [self.fork(*frames, cohort=cohort) for frames in branches]

    def advance(self) -> None:
        """Runs until every thread has ended or waits."""
        settle(self.world)
        while True:
            if work := len(self.threads) // 8:
                self.world.meter.spend(work)
            if thread := next_thread(self.threads, self.world.writes):
                if not thread.frames:
                    self.threads.remove(thread)
                elif thread.cohort is not None and thread.is_at_dice:
                    thread.is_parked = True
                else:
                    self.step(thread)
                    self._run_on_alone(thread)
            elif cohort := ready_cohort(self.threads):
                for thread in cohort:
                    thread.is_parked = False
                    self.step(thread)
            else:
                return

    def _run_on_alone(self, thread: Thread) -> None:
        """Keeps a play's only thread going, which takes no choosing."""
        while thread.frames and len(self.threads) == 1 and not (thread.prompt_id or thread.waits_for or thread.cohort):
            self.step(thread)

    def step(self, thread: Thread) -> None:
        """Runs a thread's top frame. If that poses a question, the frame stays for when the answer comes."""
        self.current, thread.prompt, self._forks = thread, None, 0
        world, frame, caller = self.world, thread.frames.pop(), self.caller
        world.meter.spend(WORK_PER_TASK)
        if thread.reply:
            self.caller = thread.reply.caller
        try:
            self.handlers[frame.task](self, frame.node, frame.scope, frame.data)
        except (ExpressionError, TenplusError) as fault:
            self._survive(fault, frame)
        finally:
            self.caller, thread.reply = caller, None
        if world.unsettled:
            thread.has_written = True
        if thread.prompt is None:
            thread.prompt_id = None
        else:
            thread.frames.append(frame)
            thread.posed_at = world.writes
            self.on_prompt(thread, thread.prompt, is_new=thread.prompt_id is None)
        if world.unsettled:
            settle(world)

    def on_prompt(self, thread: Thread, prompt: Prompt, *, is_new: bool) -> None:
        """Gives a question its id. If the window already had it, that id is kept, and any answer to it is applied."""
        if is_new:
            key = fingerprint(self.rules, thread, prompt) if self.window or self.checkpoint else ""
            slot = self.window.pop(key, None) or self.new_slot()
            if self.checkpoint:
                self.checkpoint.asked[key] = slot
            thread.prompt_id = prompt.id = slot.prompt_id
            if slot.reply:
                self.answer(thread, slot.reply)

    def declines_unasked(self) -> Reply | None:
        """The refusal with which it answers the current thread's declinable question, if it needs no prompt for it."""
        return None

    def new_slot(self) -> Slot:
        self.serial += 1
        return Slot(str(self.serial))

    def answer(self, thread: Thread, reply: Reply) -> None:
        """Runs a waiting thread's question again, with its answer."""
        thread.reply = reply
        self.step(thread)

    def _survive(self, fault: ExpressionError | TenplusError, frame: Frame) -> None:
        """Ends a faulty rule, where a refusal would depend on a die or strand a stored play. Raises anything else."""
        if self.may_refuse:
            raise fault
        if isinstance(fault, TenplusError):
            is_callers = self.current.reply is not None or fault.need is not None
            if is_callers or fault.code not in (Code.INVALID_INPUT, Code.RULE_VIOLATION):
                raise fault
        text = f"A rule of {self.rules.pack.pack.name} is faulty, and ends here: {str(fault).rstrip('.')}."
        self.lines.append(Line(kind="fault", text=text, secret=self._may_hold_secrets()))
        if frame.task is not tasks.HOOK:
            self.end_rule()

    def end_rule(self) -> None:
        """Ends the move or hook that the current thread is in. A move that ends so has not been completed."""
        self.unwind("rule")
        if (frames := self.current.frames) and frames[-1].task is tasks.MOVE_END:
            frames[-1] = tasks.MOVE_FAIL(frames[-1].node, frames[-1].scope, None)

    def moves_under_way(self) -> list[tuple[Thread, Frame]]:
        """The last frame of each move that has not ended, outermost first. Its node is the move, in its own scope."""
        return [(thread, frame) for thread in self.threads for frame in thread.frames if frame.task is tasks.MOVE_END]

    def movers(self) -> list[Character]:
        """The characters whose moves are under way."""
        return [mover for _, move in self.moves_under_way() if (mover := move.scope.get("actor"))]

    def abandon(self, thread: Thread, move: Frame) -> None:
        """Ends one of `moves_under_way` where it stands, with the threads that it waits for."""
        depth = next(depth for depth, frame in enumerate(thread.frames) if frame is move)
        has_begun = not any(frame.task is tasks.MOVE_PAY and frame.scope is move.scope for frame in thread.frames)
        thread.frames[depth:] = [tasks.MOVE_FAIL(move.node, move.scope, None)] if has_begun else []
        thread.prompt_id, thread.is_parked = None, False
        while awaited := [other for other in self.threads if other.id in thread.waits_for]:
            self.threads = [other for other in self.threads if other not in awaited]
            thread.waits_for = [id_ for other in awaited for id_ in other.waits_for]

    def unwind(self, *to: Boundary) -> None:
        frames = self.current.frames
        while frames and frames[-1].task.ends not in to:
            frames.pop()

    def refuse_or_end(self, message: str, field_name: str | None = None) -> None:
        """Refuses the request if it still can be, and else ends the move or hook that cannot go on."""
        if self.may_refuse:
            raise TenplusError(Code.RULE_VIOLATION, message, field_name)
        self.lines.append(Line(kind="notice", text=message, secret=self._may_hold_secrets()))
        self.end_rule()

    def _may_hold_secrets(self) -> bool:
        return self.caller.gm and any(other.record.visibility != "FULL" for other in self.world.loaded.values())

    def message(self, template: str, scope: Scope) -> str:
        """Renders text for the caller, masking what they may not see."""
        if "{" not in template:
            return self.world.secrecy.render(template, scope)
        with self.world.secrecy.track(for_players=not self.caller.gm):
            return self.world.secrecy.render(template, scope)

    def log(
        self,
        kind: LineKind,
        words: Callable[[], str],
        *,
        about: Character | None = None,
        targets: Sequence[Character] = (),
        details: Sequence[StoryDetail] = (),
        reveals: Character | None = None,
        secret: bool = False,
    ) -> None:
        """Adds a line to the play's story, marked with what it discloses. `details` may hold only what `words` say."""
        if not self.is_told or len(self.lines) >= MAX_LINES:
            return
        with self.world.secrecy.track(for_players=False) as disclosure:
            text = words().strip()
        if not text:
            return
        if reveals:
            disclosure.reveals[reveals.id] = None
        for named in (about, *targets):
            if named:
                disclosure.names[named.id] = None
        disclosure.names.pop(TABLE_ID, None)
        disclosure.reveals.pop(TABLE_ID, None)
        line = Line(
            kind=kind,
            text=text if text[-1] in ".!?…" else f"{text}.",
            character_id=about.id if about and about.id != TABLE_ID else None,
            target_ids=[target.id for target in targets],
            details=list(details),
            names=list(disclosure.names),
            reveals=list(disclosure.reveals),
            secret=secret or disclosure.secret,
        )
        self.lines.append(line)
