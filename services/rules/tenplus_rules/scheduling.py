"""Runs the engine within a request's budget: brief work on the event loop, and long work in threads that take turns."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import thread_time
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, Semaphore, to_thread

from tenplus_common.observing import client_address
from tenplus_common.work import Budget, current_budget, over_budget
from tenplus_rules.engine import work_listener

T = TypeVar("T")

MAX_WORK_ON_LOOP = 20_000
MAX_SECONDS_ON_LOOP = 0.02
_BUSY_CALLERS_SHARE = 0.2
"""Of both limits, for an address that has long work under way. Its requests could otherwise add up to a stall."""
_TURN_SECONDS = 0.01
_MAX_THREADS, _MAX_THREADS_PER_ADDRESS = 48, 12


class _OverBudget(Exception):
    """Stops the engine. It is no `TenplusError`, which a preview or a look-ahead would take for one move's refusal."""


class _TooLongForLoop(Exception):
    """Stops the engine, to start again in a thread."""


@dataclass(eq=False)
class _Job:
    started: float = field(default_factory=thread_time)
    seconds: float = 0
    """The CPU time that it has had."""
    has_turn: threading.Event = field(default_factory=threading.Event)


class _Turns:
    """Lets one thread run at a time, so that the event loop has one rival for the GIL.

    The job that has had least time goes next. So a short one overtakes long ones, however many they are.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[_Job] = []
        self._is_taken = False

    def take(self, job: _Job) -> None:
        with self._lock:
            if not self._is_taken:
                self._is_taken = True
                return
            self._waiting.append(job)
        job.has_turn.wait()
        job.has_turn.clear()

    def leave(self) -> None:
        with self._lock:
            self._is_taken = bool(self._waiting)
            if self._waiting:
                following = min(self._waiting, key=lambda job: job.seconds)
                self._waiting.remove(following)
                following.has_turn.set()

    def share(self, job: _Job) -> None:
        """Lets another job run, if this one has had its turn."""
        if (seconds := thread_time() - job.started) > job.seconds + _TURN_SECONDS:
            job.seconds = seconds
            if any(other.seconds < seconds for other in tuple(self._waiting)):
                self.leave()
                self.take(job)


class Scheduler:
    def __init__(self) -> None:
        self._turns, self._threads = _Turns(), CapacityLimiter(_MAX_THREADS)
        self._threads_by_address = WeakValueDictionary[str | None, Semaphore]()

    async def run(self, work: Callable[[], T], *, is_long: bool = False) -> T:
        """Runs work that is pure. Unless it is known to be long it starts on the loop, and if it proves so, again."""
        budget, address = current_budget(), client_address.get()
        if budget.left <= 0:
            raise over_budget()
        try:
            if not is_long:
                # Yielding before and after has a busy process run its requests' rules back to back, with the
                # processor's caches warm. That makes about a seventh more moves a second.
                await asyncio.sleep(0)
                left = budget.left
                try:
                    result = _on_loop(work, budget, _BUSY_CALLERS_SHARE if address in self._threads_by_address else 1)
                except _TooLongForLoop:
                    budget.left = left
                else:
                    await asyncio.sleep(0)
                    return result
            async with self._threads_by_address.setdefault(address, Semaphore(_MAX_THREADS_PER_ADDRESS)):
                return await to_thread.run_sync(self._in_thread, work, budget, limiter=self._threads)
        except _OverBudget:
            pass
        raise over_budget()

    def _in_thread(self, work: Callable[[], T], budget: Budget) -> T:
        job = _Job()
        self._turns.take(job)
        try:
            with _charging(budget, lambda: self._turns.share(job)):
                return work()
        finally:
            self._turns.leave()


def _on_loop(work: Callable[[], T], budget: Budget, share: float) -> T:
    floor, deadline = budget.left - MAX_WORK_ON_LOOP * share, thread_time() + MAX_SECONDS_ON_LOOP * share

    def check() -> None:
        if budget.left < floor or thread_time() > deadline:
            raise _TooLongForLoop

    with _charging(budget, check):
        return work()


@contextmanager
def _charging(budget: Budget, after_each_charge: Callable[[], None]) -> Iterator[None]:
    def charge(work: int) -> None:
        budget.left -= work
        if budget.left < 0:
            raise _OverBudget
        after_each_charge()

    outer = work_listener.set(charge)
    try:
        yield
    finally:
        work_listener.reset(outer)
