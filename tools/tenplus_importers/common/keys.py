"""A pack's keys, made from names."""

import re
from collections.abc import Iterable

from tenplus_schemas.text import to_key

_MAX_KEY = 60


def slug(name: str) -> str:
    """A key that a pack accepts, or nothing if the name has no Latin letter or digit."""
    return "-".join(re.findall(r"[a-z0-9]+", to_key(name.replace("&", " and "))))[:_MAX_KEY].strip("-")


class Keys:
    """A generator of unique keys."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def new(self, name: str, what: str) -> str:
        """Makes an unused key from a name. `what` is the prefix to use if the name is taken or unusable."""
        key = slug(name) or what
        if key in self._taken or key[0].isdigit():
            key = f"{what}-{key}" if key != what else key
        stem, count = key, 1
        while key in self._taken:
            count += 1
            key = f"{stem}-{count}"
        self._taken.add(key)
        return key
