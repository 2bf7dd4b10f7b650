"""A thing on a sheet, joined to its entry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any, TypeVar

from tenplus_rules.caching import cached_property
from tenplus_rules.engine.ruleset.definitions import Definition, MoveDefinition
from tenplus_rules.engine.state.codec import decode
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.library import amount, number
from tenplus_rules.expressions.scope import Record, Scope
from tenplus_schemas import sheet
from tenplus_schemas.base import MAX_NUMBER
from tenplus_schemas.errors import Code, TenplusError

if TYPE_CHECKING:
    from tenplus_rules.engine.state.characters import Character

MAX_THINGS = 500
_MASKS = {"name": "something", "text": ""}
_TELLS_NOTHING = frozenset({"name", "key", "holder", "over", "source"})
_STACKING = {"features": "once", "conditions": "once", "items": "add", "holds": "add"}
T = TypeVar("T")


def values_of(things: Iterable[sheet.Thing], field: str) -> Iterator[Any]:
    """One field of each stored thing, or None. A move looks over every thing of a party, so this has no Python loop."""
    return map(dict.get, things, repeat(field))  # type: ignore[arg-type]


def stacking(section: sheet.Section, entry: Definition | None) -> str:
    """What a second such thing does."""
    return (entry.rule.stack if entry else None) or _STACKING.get(section, "each")


class Thing(Record):
    __slots__ = ("entry", "holder", "id", "section", "stored")
    MEMBERS = {
        **dict.fromkeys(("id", "key", "name", "text", "kind", "of", "section", "duration"), "text"),
        **dict.fromkeys(("quantity", "uses", "max_uses", "value", "size"), "number"),
        **dict.fromkeys(("equipped", "active", "exists", "secret"), "bool"),
        **dict.fromkeys(("holder", "over", "source"), "character"),
        **{"tags": "tags", "until": "tags", "entry": "entry", "parent": "thing", "children": "things"},
    }
    METHODS = {"is": (1, "bool"), "amount": (1, "number")}

    def __init__(self, holder: "Character", section: sheet.Section, id_: str, stored: sheet.Thing) -> None:
        self.holder, self.section, self.id = holder, section, id_
        self.stored = stored
        """As it is on the sheet, or as it last was, so that a rule can still read what it has just used up."""
        self.entry: Definition | None = holder.world.rules.entries.get(stored.get("entry", ""))

    def member(self, name: str) -> Any:
        world = self.holder.world
        if (disclosure := world.secrecy.current) and (world.secrecy.is_recorded or name in _MASKS):
            is_secret = self.secret
            if is_secret or name not in _TELLS_NOTHING:
                disclosure.reveals[self.holder.id] = None
                disclosure.secret |= is_secret
            if is_secret and disclosure.for_players and name in _MASKS:
                return _MASKS[name]
        if name not in world.rules.properties:
            if name in self.MEMBERS and name not in world.rules.thing_tracks:
                return getattr(self, name)
            return self._track_member(name) if world.rules.tracked else Record.member(self, name)
        key, default = world.rules.properties[name]
        if "data" in self.stored and key in (own := self.stored["data"]):
            return decode(world, own[key])
        return self.entry.data.get(key, default) if self.entry else default

    def _track_member(self, name: str) -> Any:
        """Reads a member in a game whose things have tracks. A track that only other things have is 0."""
        keys = self.holder.world.rules.thing_tracks
        if name in keys:
            return track["value"] if (track := self.tracks.get(keys[name])) else 0
        if name == "max":
            return {name: self.tracks[key].get("max") for name, key in keys.items() if key in self.tracks}
        return Record.member(self, name)

    @property
    def tracks(self) -> dict[str, sheet.ThingTrack]:
        return self.stored.get("tracks", {})

    def scope(self, within: Scope | None = None) -> Scope:
        """The scope that its own rules run in."""
        variables = {"self": self.holder, "this": self}
        return within.sibling(variables) if within else Scope(self.holder.world.host, variables)

    def shown(self) -> str:
        return str(self.member("name"))

    def reference(self) -> dict[str, Any]:
        return {"$thing": [self.holder.id, self.id]}

    def is_(self, word: str) -> bool:
        stored = self.stored
        return word == stored["key"] or word in self.tags or ("entry" in stored and word == stored["entry"])

    def amount_(self, word: str) -> int:
        return amount(self.tags, word)

    @property
    def key(self) -> str:
        return self.stored["key"]

    @property
    def name(self) -> str:
        return self.stored["name"]

    @property
    def text(self) -> str:
        return self.stored.get("text", self.entry.text if self.entry else "")

    @property
    def kind(self) -> str:
        return self.entry.kind if self.entry else ""

    @property
    def of(self) -> str | None:
        return self.entry.of if self.entry else None

    @property
    def tags(self) -> list[str]:
        return self.stored.get("tags", self.entry.tags if self.entry else [])

    @property
    def until(self) -> list[str]:
        return self.stored.get("until", [])

    @property
    def duration(self) -> str | None:
        return self.stored.get("duration")

    @property
    def quantity(self) -> int:
        return self.stored.get("quantity", 1)

    @property
    def uses(self) -> int:
        return self.stored.get("uses", 0)

    @property
    def max_uses(self) -> int:
        uses = self.entry.rule.uses if self.entry else None
        return 0 if uses is None else max(0, min(MAX_NUMBER, number(evaluate(uses, self.scope()))))

    @property
    def value(self) -> int:
        return self.stored.get("value", 0)

    @property
    def size(self) -> int:
        return self.stored.get("size", 0)

    @property
    def secret(self) -> bool:
        """Whether it is marked secret, or depends on a thing that is."""
        stored = self.stored
        return stored.get("secret", False) or ("parent" in stored and stored["parent"] in self.holder.index.secret_ids)

    @property
    def equipped(self) -> bool:
        return self.stored.get("equipped", True)

    @property
    def exists(self) -> bool:
        return self.id in self.holder.sheet[self.section]

    @property
    def active(self) -> bool:
        return self in self.holder.index.active

    @property
    def over(self) -> "Character | None":
        return self.holder.world.find(self.stored.get("over"))

    @property
    def source(self) -> "Character | None":
        return self.holder.world.find(self.stored.get("source"))

    @property
    def parent(self) -> "Thing | None":
        return self.holder.index.by_id.get(self.stored.get("parent", ""))

    def is_forbidden(self, counts_as: Sequence[str]) -> bool:
        """Whether its holder is barred from one of its offers or claims, which may have tags of its own."""
        if not (forbidden := self.holder.index.forbidden):
            return False
        if counts_as:
            return not forbidden.isdisjoint(counts_as)
        return any(thing and not forbidden.isdisjoint(thing.tags) for thing in (self, self.parent))

    @property
    def children(self) -> list["Thing"]:
        return [thing for thing in self.holder.things if thing.stored.get("parent") == self.id]


class ThingIndex:
    """One character's things, indexed. It is rebuilt when any of them changes."""

    def __init__(self, holder: "Character") -> None:
        self.by_id = holder.views()
        if len(self.by_id) > MAX_THINGS:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"A sheet is limited to {MAX_THINGS} things.")
        stored = [thing.stored for thing in self.by_id.values()]
        has_secrets = any(values_of(stored, "secret"))
        self.secret_ids = sheet.secret_ids(holder.sheet) if has_secrets else set()
        off = self._switched_off() if has_secrets or False in values_of(stored, "equipped") else ()
        self.active = {thing: None for id_, thing in self.by_id.items() if id_ not in off}
        self.by_entry: dict[str, list[Thing]] = {}
        """The active things, by entry id."""
        for thing in self.active:
            if thing.entry:
                self.by_entry.setdefault(thing.entry.id, []).append(thing)

    def _switched_off(self) -> set[str]:
        """The ids of the things that are not equipped or have an open double, and of all that depends on them."""
        things = self.by_id.items()
        more = off = {id_ for id_, thing in things if not thing.stored.get("equipped", True)}
        # Adding a thing must not show that a secret one was there, so both are kept. Only one may count.
        for id_ in self.secret_ids:
            if any(each.equipped and each.id not in self.secret_ids for each in self.doubles_of(self.by_id[id_])):
                off.add(id_)
        while more:
            more = {id_ for id_, thing in things if id_ not in off and thing.stored.get("parent") in more}
            off |= more
        return off

    def doubles_of(self, thing: Thing) -> list[Thing]:
        """The other things like one that does not stack."""
        if stacking(thing.section, thing.entry) not in ("once", "replace"):
            return []
        thing.holder.world.meter.spend(len(self.by_id) // 8)
        return [
            other
            for other in self.by_id.values()
            if other is not thing and (other.section, other.entry, other.key) == (thing.section, thing.entry, thing.key)
            if all(other.stored.get(link) == thing.stored.get(link) for link in ("over", "parent"))
        ]

    def paired_with(self, index: Mapping[str, T]) -> list[tuple[Thing, T]]:
        return [(thing, index[id_]) for id_, things in self.by_entry.items() if id_ in index for thing in things]

    @cached_property
    def template(self) -> Thing | None:
        for thing in self.by_id.values():
            if thing.entry and thing.holder.world.rules.kinds[thing.entry.kind].template:
                return thing
        return None

    @cached_property
    def moves(self) -> list[tuple[Thing, MoveDefinition]]:
        """The moves that the active things give."""
        return [(thing, move) for thing in self.active if thing.entry for move in thing.entry.moves]

    @cached_property
    def timed(self) -> dict[str, list[Thing]]:
        """All its things, by the moments that end or refresh them."""
        index: dict[str, list[Thing]] = {}
        for thing in self.by_id.values():
            for moment in (*thing.until, *(thing.entry.rule.refresh if thing.entry else ())):
                index.setdefault(moment, []).append(thing)
        return index

    @cached_property
    def by_word(self) -> dict[str, list[Thing]]:
        """All its things, by key, entry id and kind."""
        index: dict[str, list[Thing]] = {}
        for thing in self.by_id.values():
            stored = thing.stored
            for word in {stored["key"], stored.get("entry", stored["key"]), thing.kind}:
                index.setdefault(word, []).append(thing)
        return index

    @cached_property
    def entry_ids(self) -> tuple[set[str], set[str]]:
        """The entry ids of the open things held, and of the entries that they replace."""
        held = [thing.entry for id_, thing in self.by_id.items() if thing.entry and id_ not in self.secret_ids]
        return {entry.id for entry in held}, {id_ for entry in held for id_ in entry.rule.replaces}

    @cached_property
    def suspended_tags(self) -> set[str]:
        return {tag for thing in self.active if thing.entry for tag in thing.entry.rule.suspends}

    @cached_property
    def forbidden(self) -> set[str]:
        """The tags and tracks that active things forbid their holder to use."""
        return {word for thing in self.active if thing.entry for word in thing.entry.rule.forbids}

    @cached_property
    def keys(self) -> set[str]:
        """The keys of the active things."""
        return {thing.stored["key"] for thing in self.active}

    @cached_property
    def tags(self) -> set[str]:
        """The tags of the active features and conditions."""
        return {tag for thing in self.active if thing.section in ("features", "conditions") for tag in thing.tags}
