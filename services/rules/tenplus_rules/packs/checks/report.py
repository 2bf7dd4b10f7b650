"""Collects a check's problems, within limits on their number and on CPU time."""

import time
from collections.abc import Collection, Sequence

from tenplus_rules.format.walk import Path
from tenplus_rules.packs.faults import Problem
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.text import quoted, suggest

MAX_PROBLEMS = 200
_MAX_COMPARED = 50_000


class TooManyProblems(Exception):
    """Stops a check that has found the maximum number of problems."""


class Report:
    def __init__(
        self,
        max_seconds: float | None,
        strict: bool,
        *,
        max_problems: int | None = MAX_PROBLEMS,
        excused: Collection[Path] = (),
    ) -> None:
        self.strict = strict
        """Whether to look for the mistakes that release 1.0.0 let pass. A new check belongs under this."""
        self._max_problems, self._excused = max_problems, excused
        self._deadline = None if max_seconds is None else time.thread_time() + max_seconds
        self.problems: list[Problem] = []
        self._compared = 0

    def add(self, path: Path, message: str) -> None:
        self.tick()
        if path not in self._excused:
            self.problems.append(Problem(path, message))
        if len(self.problems) == self._max_problems:
            raise TooManyProblems

    def tick(self) -> None:
        """Enforces the time limit. It counts this thread's CPU time, so a busy machine refuses no more packs."""
        if self._deadline is not None and time.thread_time() > self._deadline:
            raise TenplusError(Code.LIMIT_EXCEEDED, "This pack takes too long to check. Make it smaller.", "files")

    def has(self, path: Path) -> bool:
        return bool(self.problems) and any(problem.path == path for problem in self.problems)

    def hint(self, word: str, known: Collection[str]) -> str:
        """Suggests a near miss. The search is slow among thousands of keys, so only the first problems get one."""
        self._compared += len(known)
        if self._compared > _MAX_COMPARED:
            return ""
        alike = next((key for key in known if key.lower() == word.lower() or key.endswith(f".{word}")), None)
        return f" Did you mean {alike!r}?" if alike else suggest(word, sorted(known))

    def known(self, path: Path, word: str, known: Collection[str], what: str) -> bool:
        if word not in known:
            self.add(path, f"There is no {what} {quoted(word)}.{self.hint(word, known)}")
        return word in known

    def all_known(self, path: Path, words: Sequence[str] | None, known: Collection[str], what: str) -> None:
        for place, word in enumerate(words or ()):
            self.tick()
            self.known((*path, place), word, known, what)
