"""A character, or the table itself, during one request. A part of its sheet is copied before it is written."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

import orjson

from tenplus_rules.caching import cached_property
from tenplus_rules.engine.ruleset.definitions import Definition
from tenplus_rules.engine.state import derived
from tenplus_rules.engine.state.things import Thing, ThingIndex, values_of
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.library import number
from tenplus_rules.expressions.scope import Record, Scope
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_schemas import rules as wire
from tenplus_schemas import sheet
from tenplus_schemas.errors import Code, TenplusError

if TYPE_CHECKING:
    from tenplus_rules.engine.state.world import World

TABLE_ID = "@table"
_TELLS_NOTHING = frozenset({"id", "name", "kind", "has_player"})
_VALUES = ("stats", "tracks", "fields", "relationships", "pending")
T = TypeVar("T")


def kind_of(record: wire.Character) -> str:
    """A character's kind as rules read it: `PC`, `NPC`, or its type of sheet in capitals."""
    sheet_type = record.sheet_type
    return record.kind if sheet_type is None else sheet_type.upper()


class Character(Record):
    """A character as expressions and steps see it."""

    MEMBERS = {
        **dict.fromkeys(("id", "name", "kind", "status"), "text"),
        **dict.fromkeys((*sheet.SECTIONS, "things"), "things"),
        **{"has_player": "bool", "template": "thing", "max": "maxima", "score": "scores", "bonds": "any"},
    }
    METHODS = {
        **dict.fromkeys(("has", "is", "can_take", "can_pay"), (1, "bool")),
        **{"thing": (1, "thing"), "every": (1, "things"), "get": (1, "any"), "tie": (1, "number")},
        "tie_values": (0, "any"),
    }

    def __init__(self, world: "World", record: wire.Character, *, is_new: bool = False) -> None:
        self.world, self.record, self.is_new = world, record, is_new
        self.id, self.sheet = record.id, record.sheet
        self.kind: str = "TABLE" if record.id == TABLE_ID else kind_of(record)
        self.rules = world.rules.sheets["table"] if record.id == TABLE_ID else world.rules.sheet_for(record)
        self.cache: dict[str, Any] = {}
        self._views: dict[str, Thing] = {}
        self._rules_from: dict[int, list[tuple[Thing, Any]]] = {}

    @cached_property
    def known_max(self) -> dict[str, int | None]:
        """The tracks' maxima when the sheet was last settled."""
        stored = self.record.sheet
        known = {key: view.get("max") for key, view in stored["computed"]["tracks"].items()}
        # A track that is not shown has no stored maximum, so one that follows its maximum works it out again.
        tracks = self.rules.format.tracks
        hidden = [key for key in tracks if key not in known and (tracks[key].full or tracks[key].excess)]
        if hidden and not self.is_new:
            before = Character(self.world, self.record)
            known |= {key: derived.maximum(before, key) for key in hidden if key in stored["tracks"]}
        return known

    @property
    def changed(self) -> bool:
        return self.sheet is not self.record.sheet

    def write(self, *, things: bool = False) -> sheet.Sheet:
        """Returns the sheet for a change, and clears its caches. Its things may change only if `things` says so."""
        if not self.changed:
            self.sheet = self._with_copies(_VALUES)
        if things:
            if not self._has_own_things:
                self.sheet.update(self._with_copies(sheet.SECTIONS))
                self._renew_views()
            self._forget_things()
        self.forget_values()
        self.world.unsettled[self] = None
        self.world.writes += 1
        return self.sheet

    def rewind(self) -> None:
        """Undoes every change."""
        had_own_things, self.sheet = self._has_own_things, self.record.sheet
        if had_own_things:
            self._renew_views()
            self._forget_things()
        self.forget_values()
        vars(self).pop("known_max", None)

    def forget_values(self) -> None:
        """Forgets what has been worked out from its sheet."""
        self.cache.clear()
        self.world.secrecy.forget_results()

    @property
    def _has_own_things(self) -> bool:
        return self.sheet["items"] is not self.record.sheet["items"]

    def _with_copies(self, parts: Sequence[str]) -> sheet.Sheet:
        """The sheet with its own copy of these parts. It shares the others, which makes them quick to compare."""
        whole: Mapping[str, Any] = self.sheet
        try:
            copies = orjson.loads(orjson.dumps({part: whole[part] for part in parts}))
        except orjson.JSONEncodeError as error:
            message = f"A sheet holds a value that cannot be stored: {error}."
            raise TenplusError(Code.INVALID_INPUT, message, "table") from None
        return cast(sheet.Sheet, {**whole, **copies})

    def _renew_views(self) -> None:
        for thing in self._views.values():
            thing.stored = self.sheet[thing.section].get(thing.id, thing.stored)

    def _forget_things(self) -> None:
        vars(self).pop("index", None)
        vars(self).pop("mentions", None)
        self._rules_from.clear()
        self.world.forget_listeners()

    @cached_property
    def index(self) -> ThingIndex:
        index = ThingIndex(self)
        self.world.meter.spend(len(index.by_id) // 4)
        return index

    def view(self, section: sheet.Section, id_: str, stored: sheet.Thing) -> Thing:
        if id_ not in self._views:
            self._views[id_] = Thing(self, section, id_, stored)
        return self._views[id_]

    def views(self) -> dict[str, Thing]:
        """A `Thing` for each thing on its sheet now, by id."""
        known = self._views
        views = {
            id_: known[id_] if id_ in known else Thing(self, section, id_, stored)
            for section in sheet.SECTIONS
            for id_, stored in self.sheet[section].items()
        }
        known |= views
        return views

    @cached_property
    def mentions(self) -> set[str]:
        """The entry ids of its things, and the moments that end them. It is cheaper to build than `index`."""
        things: list[sheet.Thing] = []
        for section in sheet.SECTIONS:
            things += self.sheet[section].values()
        self.world.meter.spend(len(things) // 16)
        return set(filter(None, values_of(things, "entry"))).union(*filter(None, values_of(things, "until")))

    def rules_from(self, index: Mapping[str, T] | None) -> list[tuple[Thing, T]]:
        """Its active things that have a rule in one of the ruleset's indexes by entry id, in the sheet's order."""
        if not index:
            return []
        if (found := self._rules_from.get(id(index))) is None:
            found = [] if index.keys().isdisjoint(self.mentions) else self.index.paired_with(index)
            self._rules_from[id(index)] = found
        return found

    def timed(self, moment: str) -> list[Thing]:
        """Its things that this moment ends or refreshes."""
        mentions = self.mentions
        if moment in mentions or not mentions.isdisjoint(self.world.rules.refreshed.get(moment, ())):
            return self.index.timed.get(moment, [])
        return []

    def scope(self) -> Scope:
        return Scope(self.world.host, {"self": self, "this": None})

    def member(self, name: str) -> Any:
        world = self.world
        if world.secrecy.current and name not in _TELLS_NOTHING:
            world.secrecy.current.reveals[self.id] = None
        if name in world.rules.value_keys:
            return derived.value(self, world.rules.value_keys[name])
        if name in sheet.SECTIONS:
            return self._section(name)
        return self.shown() if name == "name" else Record.member(self, name)

    def _section(self, name: sheet.Section) -> list[Thing]:
        by_id = self.index.by_id
        self.world.meter.spend(len(by_id) // 8)
        return [by_id[id_] for id_ in self.sheet[name]]

    def shown(self) -> str:
        """Its name in text. That is masked if the reader is unknown, as for a procedure's argument."""
        return "someone" if self.record.visibility == "HIDDEN" and not self.world.secrecy.current else self.name

    @property
    def name(self) -> str:
        if disclosure := self.world.secrecy.current:
            if disclosure.for_players and self.record.visibility == "HIDDEN":
                return "someone"
            disclosure.names[self.id] = None
        return self.record.name

    def reference(self) -> dict[str, Any]:
        return {"$character": self.id}

    @property
    def status(self) -> sheet.Status:
        return self.sheet["status"]

    @property
    def has_player(self) -> bool:
        if self.rules.format.shared and self.record.visibility == "FULL":
            return True
        return self.kind == "PC" if self.record.has_player is None else self.record.has_player

    @property
    def things(self) -> list[Thing]:
        self.world.meter.spend(len(self.index.by_id) // 8)
        return list(self.index.by_id.values())

    @property
    def template(self) -> Thing | None:
        return self.index.template

    @property
    def max(self) -> "Maxima":
        return Maxima(self)

    @property
    def score(self) -> "Scores":
        return Scores(self)

    @property
    def bonds(self) -> list[dict[str, Any]]:
        self.world.meter.spend(sum(1 + len(tie["bonds"]) for tie in self.sheet["relationships"].values()))
        return [
            {"key": id_, "label": text, "other": self.world.find(other)}
            for other, tie in self.sheet["relationships"].items()
            for id_, text in tie["bonds"].items()
        ]

    def every_(self, key: str) -> list[Thing]:
        """Its things with this key, entry id or kind, equipped or not."""
        found = self.index.by_word.get(key, []) if isinstance(key, str) else []
        self.world.meter.spend(len(found) // 8)
        return found

    def thing_(self, key: str) -> Thing | None:
        return next(iter(self.every_(key)), None)

    def has_(self, key: str) -> bool:
        return key in self.index.by_entry or key in self.index.keys

    def is_(self, tag: str) -> bool:
        return tag in self.index.tags

    def get_(self, key: str) -> Any:
        return derived.value(self, key)

    def tie_(self, other: "Character | None") -> int:
        tie = self.sheet["relationships"].get(other.id) if other else None
        return tie["value"] if tie else 0

    def tie_values_(self) -> list[int]:
        self.world.meter.spend(len(self.sheet["relationships"]))
        return [tie["value"] for tie in self.sheet["relationships"].values()]

    def can_take_(self, entry: Definition) -> bool:
        held, outgrown = self.index.entry_ids
        return (
            entry.id not in held
            and entry.id not in outgrown
            and held.issuperset(entry.rule.replaces)
            and all(id_ in held or id_ in outgrown for id_ in entry.rule.requires)
            and bool(evaluate(entry.rule.only_if, Scope(self.world.host, {"self": self, "this": entry})))
        )

    def can_pay_(self, cost: dict[str, int]) -> bool:
        return all(self.can_spend(key, number(amount)) for key, amount in cost.items())

    def owner_of(self, key: str) -> "Character | None":
        """The character whose sheet has this value: itself, or else the table."""
        table = self.world.table
        return self if key in self.rules.kinds else table if key in table.rules.kinds else None

    def can_spend(self, track: str, amount: int) -> bool:
        holder = self.owner_of(track)
        if holder is None or track not in holder.rules.format.tracks or track in self.index.forbidden:
            return amount <= 0
        rule = holder.rules.format.tracks[track]
        wanted: int = derived.value(holder, track) + (amount if rule.marked else -amount)
        return amount <= 0 or rule.overflows or derived.within_bounds(holder, track, wanted) == wanted


class Maxima(Record):
    """The maxima of a character's tracks, as in `self.max.hp`."""

    METHODS = {"get": (1, "number")}

    def __init__(self, character: Character) -> None:
        self.character = character

    def member(self, name: str) -> int | None:
        return self.get_(_key(self.character, name))

    def get_(self, key: str) -> int | None:
        return derived.maximum(self.character, key)


class Scores(Record):
    """The scores of a character's stats, as in `self.score.str`."""

    METHODS = {"get": (1, "number")}

    def __init__(self, character: Character) -> None:
        self.character = character

    def member(self, name: str) -> int:
        return self.get_(_key(self.character, name))

    def get_(self, key: str) -> int:
        return derived.score(self.character, key)


def _key(character: Character, name: str) -> str:
    if name not in character.world.rules.value_keys:
        raise ExpressionError(f"no sheet has {name!r}")
    return character.world.rules.value_keys[name]
