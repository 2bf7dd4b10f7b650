"""Reading a document's fields as people fill them in, and knowing afterwards which were never read."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, Self

from tenplus_importers.common.report import Notes, refusal
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.text import plain, quoted

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_WHOLE = re.compile(r"[-+]?[0-9]{1,6}(?=(\.0*)?$)")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "", "none")
_MAX_LISTED = 8
_Path = tuple[str, ...]


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).split())


def whole_number(value: object) -> int | None:
    found = _WHOLE.match(plain(str(value)).replace(" ", ""))
    return int(found[0]) if found else None


def _is_blank(value: object) -> bool:
    return not value or (isinstance(value, str) and plain(value) in ("", "[]", "0"))


@dataclass(slots=True)
class FieldReader:
    """A reader of a map or list that records what was read. Paths are dotted, and a missing field is empty."""

    value: Any
    where: str
    path: _Path = ()
    _read: set[_Path] = field(default_factory=set)

    def _children(self) -> dict[str, Any]:
        if isinstance(self.value, list):
            return {str(index): each for index, each in enumerate(self.value)}
        if isinstance(self.value, dict):
            return {str(key): each for key, each in self.value.items()}
        if _is_blank(self.value):
            return {}
        raise self.invalid("", "a group of fields")

    def at(self, path: str) -> Self:
        found = self
        for key in path.split(".") if path else ():
            found = type(self)(found._children().get(key), self.where, (*found.path, key), self._read)
        return found

    def each(self, path: str = "") -> Iterator[tuple[str, Self]]:
        group = self.at(path)
        for key, value in group._children().items():
            yield key, type(self)(value, self.where, (*group.path, key), self._read)

    def take(self, path: str = "") -> Any:
        found = self.at(path)
        self._read.add(found.path)
        return found.value

    def invalid(self, path: str, wanted: str) -> TenplusError:
        found = self.at(path)
        return refusal(self.where, f"`{'.'.join(found.path)}` should be {wanted}, not {quoted(found.value)}.")

    def _scalar(self, path: str) -> str:
        if isinstance(value := self.take(path), dict | list) and value:
            raise self.invalid(path, "text")
        return str(value) if value or type(value) is int else ""

    def line(self, path: str = "") -> str:
        return one_line(self._scalar(path))

    def number(self, path: str = "") -> int | None:
        if (value := self.take(path)) is None or value is False or not str(value).strip():
            return None
        if (number := whole_number(value)) is None:
            raise self.invalid(path, "a whole number of up to six digits")
        return number

    def flag(self, path: str = "", *, otherwise: bool = False) -> bool:
        if (value := self.take(path)) is None:
            return otherwise
        if (word := str(value).strip().lower()) not in (*_YES, *_NO):
            raise self.invalid(path, "true or false")
        return word in _YES

    def unread(self, ignored: Iterable[str] = ()) -> Iterator[str]:
        """The paths that hold something and were not taken. A group of which nothing was taken counts once."""
        dotted = ".".join(self.path)
        if self.path in self._read or _is_blank(self.value) or any(fnmatchcase(dotted, each) for each in ignored):
            return
        if not isinstance(self.value, dict | list):
            yield one_line(dotted)
            return
        inside = [path for _, child in self.each() for path in child.unread(ignored)]
        is_touched = not self.path or any(path[: len(self.path)] == self.path for path in self._read)
        yield from inside if is_touched or len(inside) < 2 else [one_line(dotted)]

    def report_unread(self, notes: Notes, ignored: Iterable[str] = ()) -> None:
        paths = list(self.unread(ignored))
        for start in range(0, len(paths), _MAX_LISTED):
            notes.left_out(f"No place for: {', '.join(paths[start : start + _MAX_LISTED])}.")
