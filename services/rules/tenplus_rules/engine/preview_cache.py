"""Reuses a character's previews until something that they read has changed.

Every screen asks for its moves and odds after every event, and most events touch a few parts of one or two sheets.
"""

import marshal
import threading
from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache
from pydantic import TypeAdapter

from tenplus_rules.engine.ruleset.index import Rules
from tenplus_schemas import rules as wire

T = TypeVar("T")

_Read = tuple[str | None, str | None]
"""A character's id, or None for the table, and a part of its sheet, or None for all of it."""

_WITHOUT_SHEETS: Any = {"table": {"sheet": True, "characters": {"__all__": {"sheet"}}}}
_BYTES_PER_READ, _BYTES_PER_ENTRY = 150, 500


class _WatchedSheet(Mapping[str, Any]):
    """A sheet that notes which of its parts are read. It is no `dict`, so that nothing can read it unnoticed."""

    def __init__(self, sheet: Mapping[str, Any], owner: str | None, reads: dict[_Read, None]) -> None:
        self._sheet, self._owner, self._reads = sheet, owner, reads

    def __getitem__(self, part: str) -> Any:
        self._reads[self._owner, part] = None
        return self._sheet[part]

    def __iter__(self) -> Iterator[str]:
        self._reads[self._owner, None] = None
        return iter(self._sheet)

    def __len__(self) -> int:
        return len(list(iter(self)))


class _Entry(NamedTuple):
    reads: list[_Read]
    digest: bytes
    """The hash of what those parts held."""
    result: bytes


class PreviewCache:
    """Previews as JSON, keyed by their request without its sheets. A hit must also match the parts that it read."""

    def __init__(self, max_bytes: int) -> None:
        self._entries = LRUCache[bytes, _Entry](max_bytes, _size)
        self._lock = threading.Lock()  # The engine pauses only in its meter, so never while this is held.

    def get(self, key: bytes) -> _Entry | None:
        with self._lock:
            return self._entries.get(key)

    def put(self, key: bytes, entry: _Entry) -> None:
        if _size(entry) <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = entry


class CachedPreviews:
    """One request's use of the cache."""

    def __init__(self, cache: PreviewCache, rules: Rules, request: wire.TableRequest) -> None:
        self._cache, self._table = cache, request.table
        self._sheets: dict[str | None, Mapping[str, Any]] = {each.id: each.sheet for each in request.table.characters}
        self._sheets[None] = request.table.sheet
        self._digests: dict[_Read, bytes] = {}
        """Of each part, once: most of what one character's preview reads, the others' read too."""
        all_but_sheets = request.model_dump(include={"table", "caller"}, exclude=_WITHOUT_SHEETS)
        self._key_prefix = _digest([rules.digest, all_but_sheets])

    def get(self, asked_for: Any, shape: TypeAdapter[T], work_out: Callable[[wire.Table], T]) -> T:
        """What `work_out` gives for the request's table. `asked_for` tells it from other previews."""
        key = self._key_prefix + _digest(asked_for)
        if (known := self._cache.get(key)) and known.digest == self._digest_of(known.reads):
            return shape.validate_json(known.result)
        reads: dict[_Read, None] = {}
        result = work_out(self._watched_table(reads))
        self._cache.put(key, _Entry(list(reads), self._digest_of(list(reads)), shape.dump_json(result)))
        return result

    def _watched_table(self, reads: dict[_Read, None]) -> wire.Table:
        characters = [each.replace(sheet=_WatchedSheet(each.sheet, each.id, reads)) for each in self._table.characters]
        own = _WatchedSheet(self._table.sheet, None, reads)
        return self._table.replace(characters=characters, sheet=own)

    def _digest_of(self, reads: list[_Read]) -> bytes:
        for owner, part in set(reads) - self._digests.keys():
            self._digests[owner, part] = _digest(self._sheets[owner] if part is None else self._sheets[owner].get(part))
        return _digest(list(map(self._digests.__getitem__, reads)))


def _digest(value: Any) -> bytes:
    # Unlike JSON, marshal takes whatever a request can hold. Its version 2 writes equal values alike.
    return blake2b(marshal.dumps(value, 2), digest_size=20).digest()


def _size(entry: _Entry) -> int:
    return len(entry.result) + _BYTES_PER_READ * len(entry.reads) + _BYTES_PER_ENTRY
