"""A play's threads, and which of them runs next."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tenplus_rules.engine.ruleset.index import Rules
from tenplus_rules.engine.runtime import tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_schemas.play import Prompt
from tenplus_schemas.rules import Caller


@dataclass(slots=True)
class Reply:
    """An answer to a prompt, and who gave it."""

    answer: Any
    caller: Caller
    is_accepted: bool = False
    """The request that brought it has been accepted. If it no longer fits, the question is asked again."""


@dataclass(slots=True, eq=False)
class Thread:
    """A stack of frames, and the one question that it may be waiting on."""

    id: int
    frames: list[Frame]
    waits_for: list[int] = field(default_factory=list)
    prompt_id: str | None = None
    origin: str = ""
    """A digest of the place in the play where it was started. Unlike `id`, it is the same in a look-ahead."""
    cohort: int | None = None
    """Threads that roll together share this."""
    is_parked: bool = False
    """It waits for the rest of its cohort to reach their dice."""
    prompt: Prompt | None = None
    posed_at: int = 0
    """How many writes the request had made when the prompt was worded."""
    has_written: bool = False
    """It has changed a sheet in this request."""
    reply: Reply | None = None
    read_reply: Callable[[Reply], object] = lambda reply: None
    """Checks a reply against the question that it has just posed, without applying it."""

    def place(self, rules: Rules, *more: Any) -> str:
        """A digest of where it stands in its play, and of `more`. No play comes to the same place twice."""
        # Whether anything expires at a moment can depend on earlier answers, and says nothing of the place.
        stack = [
            (frame.task.name, frame.node is not None and rules.paths[id(frame.node)], _progress(frame))
            for frame in self.frames
            if frame.task is not tasks.EXPIRE
        ]
        return hashlib.blake2b(repr((self.origin, stack, more)).encode(), digest_size=10).hexdigest()

    @property
    def is_in_atomic_call(self) -> bool:
        return any(frame.task is tasks.ATOMIC_END for frame in self.frames)

    @property
    def is_at_dice(self) -> bool:
        """Whether it is about to throw a roll of its own or to make it final. A hook's rolls are not its own."""
        is_at_roll = bool(self.frames) and self.frames[-1].task in (tasks.ROLL_THROW, tasks.ROLL_FIX)
        return is_at_roll and all(frame.task is not tasks.HOOK_END for frame in self.frames)


def _progress(frame: Frame) -> int | None:
    """How far a list of steps, a loop or an edit has got."""
    return frame.data if type(frame.data) is int else len(frame.data) if type(frame.data) is list else None


def next_thread(threads: list[Thread], writes: int) -> Thread | None:
    """The first thread that can go on. Those that were waiting go last, so that their questions are current.

    The threads of a cohort run one at a time, in order, each until it is parked.
    """
    to_pose, busy_cohorts = None, set()
    for thread in threads:
        if thread.cohort is not None:
            if thread.is_parked or thread.cohort in busy_cohorts:
                continue
            busy_cohorts.add(thread.cohort)
        if thread.waits_for:
            running = {other.id for other in threads}
            thread.waits_for = [id_ for id_ in thread.waits_for if id_ in running]
            if thread.waits_for:
                continue
        if thread.prompt_id is None:
            return thread
        if thread.prompt is None or thread.posed_at != writes:
            to_pose = to_pose or thread
    return to_pose


def ready_cohort(threads: list[Thread]) -> list[Thread]:
    """The threads of the first cohort in which all are parked, if there is one."""
    busy = {thread.cohort for thread in threads if not thread.is_parked}
    cohort = next((thread.cohort for thread in threads if thread.cohort not in busy), None)
    return [] if cohort is None else [thread for thread in threads if thread.cohort == cohort]
