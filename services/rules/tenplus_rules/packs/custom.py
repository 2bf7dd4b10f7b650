"""A campaign's own entries. They share the top layer of its pack, which is written anew from them at each change."""

import zlib
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import orjson
from pydantic import BaseModel, TypeAdapter, ValidationError

from tenplus_rules.engine import Rules
from tenplus_rules.format.walk import Path, walk
from tenplus_rules.packs import limits, uploads
from tenplus_rules.packs.checks import problems_of
from tenplus_rules.packs.compiling import Document, ShapeError, located, overlay
from tenplus_rules.packs.faults import Problem
from tenplus_rules.packs.outcome_words import advice, with_outcome_keys
from tenplus_rules.packs.uploads import Stack
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.homebrew import CUSTOM_SUFFIX, MOVE
from tenplus_schemas.text import quoted, title


class CustomEntry(BaseModel, frozen=True):
    """One entry as it is stored. Campaigns keep it permanently: a new field needs a default."""

    kind: str
    id: str
    data: Document | None
    """None removes the entry of the pack below."""
    values: Document | None = None
    """The values of the form that made it."""
    origin: Document | None = None
    """The data that those values were laid over."""
    needs: Document = {}
    """Sections that the pack below lacks for it, such as its kind."""
    secret: bool = False
    problem: str | None = None
    """Why it is left out of the layer."""

    @property
    def path(self) -> Path:
        return ("moves", self.id) if self.kind == MOVE else ("content", self.kind, self.id)

    @property
    def identity(self) -> tuple[bool, str]:
        """Moves and entries have ids of their own."""
        return self.kind == MOVE, self.id

    @property
    def name(self) -> str:
        return str((self.data or {}).get("name") or title(self.id.rpartition(".")[2]))

    def holds(self, path: Path) -> bool:
        return path[: len(self.path)] == self.path


_ENTRIES = TypeAdapter(list[CustomEntry])


def _is_custom(layer: Document) -> bool:
    """An upload states its format, and this layer does not."""
    head = layer.get("pack")
    return isinstance(head, dict) and "format" not in head and str(head.get("id")).endswith(CUSTOM_SUFFIX)


def is_custom(stack: Stack) -> bool:
    return bool(stack.layers) and _is_custom(stack.layers[-1])


def below(stack: Stack) -> Stack:
    """The pack under the custom entries."""
    if not is_custom(stack):
        return stack
    if len(stack.layers) == 1 and stack.base:
        return Stack(stack.base, stack.base)
    return uploads.stacked(stack.base, list(stack.layers[:-1]))


def entries_in(document: Document) -> list[CustomEntry]:
    """Reads the custom entries of a stored pack, which need not compile. Release 1.0.0 stored only their layer."""
    stored, layers = uploads.read_stored(document)
    if not _is_custom(layers[-1]):
        return []
    try:
        if stored.custom is not None:
            return _ENTRIES.validate_json(stored.custom)
        moves = layers[-1].get("moves") or {}
        return [CustomEntry(kind=MOVE, id=key.removesuffix("!"), data=move) for key, move in moves.items()]
    except (ValidationError, AttributeError):
        raise uploads.damaged() from None


def head_for(namespace: str, base: Rules, previous: Rules | None, entries: Sequence[CustomEntry]) -> Document:
    """The layer's `pack` section. It has an id of its own, so that it takes no version from the pack below."""
    about = previous.pack.pack if previous else None
    count = int(about.version.partition(".")[0]) + 1 if about and about.id.endswith(CUSTOM_SUFFIX) else 1
    # The count alone would name two packs alike once the table goes back to an earlier one and changes that.
    mark = zlib.crc32(ascii((previous and previous.digest, base.digest, entries)).encode()) % 1_000_000
    id_ = f"{namespace}/{uploads.own_id(base.pack.pack.id)}{CUSTOM_SUFFIX}"
    return {"id": id_, "extends": base.ref, "version": f"{count}.0.{mark}"}


def stack_of(base: Stack, head: Document, entries: Sequence[CustomEntry]) -> Stack:
    """Compiles entries over a pack, or raises `ShapeError`."""
    in_play = [entry for entry in entries if entry.problem is None]
    layer: Document = reduce(overlay, (entry.needs for entry in in_play), {"pack": head})
    for entry in in_play:
        section = reduce(lambda parent, key: parent.setdefault(str(key), {}), entry.path[:-1], layer)
        section[f"{entry.id}!"] = entry.data
    layer |= _move_groups(base.rules, in_play)
    if secret := [entry.id for entry in in_play if entry.secret]:
        layer["homebrew"] = {"secret": secret}
    stack = uploads.shaped(base.base, [*base.layers, layer])
    custom = orjson.dumps(_ENTRIES.dump_python(list(entries), exclude_defaults=True))
    limits.check_bytes(len(custom))
    return Stack(stack.rules, stack.base, stack.layers, custom.decode())


def _move_groups(base: Rules, entries: Sequence[CustomEntry]) -> Document:
    """Lists new moves right after the everyday ones. With no group, they would come below all of the pack's."""
    groups = base.document.get("move-groups", {})
    moves = (each for each in entries if each.kind == MOVE and each.id not in base.moves)
    keys = [
        each.id.rpartition(".")[2]
        for each in moves
        if isinstance(each.data, dict) and not each.data.keys() & {"tags", "by"}
    ]
    if not (groups and keys):
        return {}
    own = groups.get("homebrew", {"name": "Homebrew"})  # A pack that was pulled from a campaign has one already.
    first, *others = groups
    listed = groups | {"homebrew": own | {"moves": [*own.get("moves", ()), *keys]}}
    return {"move-groups!": {key: listed[key] for key in (first, "homebrew", *others)}}


def shape_problem(problem: Problem, entries: Sequence[CustomEntry], rules: Rules) -> Problem:
    """Adds the roll's outcomes to the problem of a word that names none."""
    entry = next((each for each in entries if each.holds(problem.path)), None)
    if entry is None or problem.path[-2] != "outcomes" or "cannot be used" not in problem.message:
        return problem
    node = dict(walk(entry.data)).get(problem.path[len(entry.path) : -2])
    return Problem(problem.path, f"{quoted(problem.path[-1])} is no outcome. {advice(node, rules)}")


def with_moves(namespace: str, moves: Mapping[str, Any], given: Stack) -> Stack:
    """Adds or replaces moves, which are held to format 1."""
    limits.check_layers([{"moves": dict(moves)}])
    base, earlier = below(given), entries_in(given.stored()) if given.layers else []
    # A move that is no map gets the checker's message, so it is not validated here.
    added = (
        CustomEntry.model_construct(kind=MOVE, id=key, data=with_outcome_keys(move, given.rules))
        for key, move in moves.items()
    )
    entries = list({entry.identity: entry for entry in (*earlier, *added)}.values())
    if entries == earlier:
        return given
    try:
        try:
            stack = stack_of(base, head_for(namespace, base.rules, given.rules, entries), entries)
        except ShapeError as error:
            raise located([shape_problem(each, entries, given.rules) for each in error.problems], ()) from None
        if problems := problems_of(stack.rules, limits.MAX_SECONDS, accepted=given.rules, strict=False):
            raise located(problems, ())
    except TenplusError as error:
        raise TenplusError(error.code, error.message, "moves") from None
    return stack
