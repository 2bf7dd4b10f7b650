"""Changes to sheets as values before and after: enough to rebuild or undo with no engine."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import partial
from typing import Any, cast

import orjson

from tenplus_schemas.base import Model
from tenplus_schemas.sheet import Sheet

_json = partial(orjson.dumps, option=orjson.OPT_SORT_KEYS)


class Change(Model):
    character_id: str | None = None
    """Null for the table's own sheet."""
    path: str
    """Dotted, such as `tracks.hp`. Empty for a whole new sheet. Under `computed` it follows from other changes."""
    before: Any = None
    """Null if there was no such value."""
    after: Any = None
    """Null if the value is gone."""


def diff(character_id: str | None, before: Sheet | None, after: Sheet | None) -> list[Change]:
    return [
        Change(character_id=character_id, path=path, before=old, after=new)
        for path, old, new in _differences("", before, after)
    ]


def same(one: Any, other: Any) -> bool:
    """Whether two JSON values are equal. Unlike with `==`, `1` is not `true`."""
    return one is other or (one == other and _json(one) == _json(other))


def _differences(path: str, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        if not same(before, after):
            yield path, before, after
        return
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if not same(old, new):
            yield from _differences(f"{path}.{key}" if path else key, old, new)


def apply(sheet: Sheet | None, changes: Iterable[Change]) -> Sheet | None:
    """Returns a copy of a sheet with the changes applied."""
    root: dict[str, Any] = {"sheet": deepcopy(sheet)}
    for change in changes:
        *parents, last = ["sheet", *change.path.split(".")] if change.path else ["sheet"]
        holder = root
        for key in parents:
            holder = holder[key]
        if change.after is None:
            holder.pop(last, None)
        else:
            holder[last] = deepcopy(change.after)
    return cast(Sheet | None, root.get("sheet"))
