"""What an import tells its user."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from tenplus_schemas.errors import Code, TenplusError

NoteKind = Literal["left-out", "changed", "differs", "by-hand", "licence"]


@dataclass(frozen=True, slots=True)
class Note:
    kind: NoteKind
    about: str
    text: str


@dataclass(slots=True)
class Notes:
    """The notes about one subject. Those of several subjects may share a list."""

    subject: str = ""
    listed: list[Note] = field(default_factory=list)

    def about(self, subject: str) -> "Notes":
        return Notes(subject, self.listed)

    def left_out(self, text: str) -> None:
        self._add("left-out", text)

    def unreadable(self, error: TenplusError) -> None:
        """Notes a `refusal` that stops only its own file or document."""
        where, _, cause = error.message.partition(": ")
        self.about(where if cause else self.subject).left_out(cause or where)

    @contextmanager
    def skipping(self, subject: str | None = None) -> Iterator[None]:
        """Turns a `refusal` in its block into a note, about `subject` or else the place that it names."""
        try:
            yield
        except TenplusError as error:
            if subject is None:
                self.unreadable(error)
            else:
                self.about(subject).left_out(error.message.removeprefix(f"{subject}: "))

    def licence(self, text: str) -> None:
        self._add("licence", text)

    def changed(self, text: str) -> None:
        """Notes something that was imported in another form."""
        self._add("changed", text)

    def by_hand(self, text: str) -> None:
        self._add("by-hand", text)

    def differs(self, text: str) -> None:
        self._add("differs", text)

    def compare(self, what: str, in_file: object, by_rules: object) -> None:
        if in_file is not None and in_file != by_rules:
            self.differs(f"{what} is {in_file} in the file, and {by_rules} by the rules.")

    def _add(self, kind: NoteKind, text: str) -> None:
        if (note := Note(kind, self.subject, text)) not in self.listed:
            self.listed.append(note)


def refusal(where: object, message: str, code: Code = Code.INVALID_INPUT) -> TenplusError:
    return TenplusError(code, f"{where}: {message}")
