"""Changes by hand. They are checked for sense, not against the game's rules, and hooks hear them like any other."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from pydantic.alias_generators import to_camel

from tenplus_rules.dice import notation
from tenplus_rules.engine.actions import inventory, tracks
from tenplus_rules.engine.ruleset.definitions import Definition, title
from tenplus_rules.engine.runtime import tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state import derived, thing_tracks
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.placing import Values
from tenplus_rules.engine.state.settling import automatically_holds
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.triggers import hooks
from tenplus_rules.expressions.library import described
from tenplus_rules.expressions.scope import Scope
from tenplus_schemas import edits, sheet
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.names import AmbiguousName, find_named, fold, has_marks, key_meant
from tenplus_schemas.text import listing, plain, quoted, suggest, to_key

MAX_SEGMENTS = 1000
_NUMBERED_TAG = re.compile(r"([+-]?[0-9]{1,9})[ -](.+)")


def changes(edit: edits.SheetEdit, character: Character) -> list[tasks.Edit]:
    """Splits an edit into single changes, so that each sees the sheet settled after the last."""
    # A maximum may depend on a track that has none, such as the level.
    bounded = {key for key, track in character.rules.format.tracks.items() if isinstance(track.max, str)}
    edit = edit.replace(tracks=dict(sorted(edit.tracks.items(), key=lambda pair: pair[0] in bounded)))
    listed: list[tasks.Edit] = []
    for part, given in edit.model_dump(mode="json", by_alias=False, exclude_none=True).items():
        each = map(list, given.items()) if isinstance(given, dict) else given if isinstance(given, list) else [given]
        path = f"edit.{to_camel(part)}"
        for index, change in enumerate(each):
            within = f".{change[0]}" if isinstance(given, dict) else f".{index}" if isinstance(given, list) else ""
            listed.append(tasks.Edit(part, change, path + within))
    return listed


def apply_next(run: Run, _: None, scope: Scope, left: list[tasks.Edit]) -> None:
    if left:
        part, change, place = left[0]
        editor = _Editor(run, scope.get("self"), scope, place)
        make: Callable[[Any], list[Frame] | None] = getattr(editor, part)
        run.push(*make(change) or (), tasks.EDITS(None, scope, left[1:]))


class _Editor:
    """Each method is named after a part of `SheetEdit`, and makes one change."""

    def __init__(self, run: Run, character: Character, scope: Scope, place: str) -> None:
        self.run, self.character, self.scope, self.place = run, character, scope, place
        self.format = character.rules.format

    def invalid(self, message: str) -> TenplusError:
        return TenplusError(Code.INVALID_INPUT, message, self.place)

    def key(self, written: str, known: Iterable[str], what: str) -> str:
        if (key := to_key(written)) not in known:
            raise self.invalid(f"This sheet has no {what} {quoted(written)}.{suggest(key, known)}")
        return key

    def stats(self, change: list[Any]) -> None:
        key, value, scores = self.key(change[0], self.format.stats, "stat"), change[1], self.format.scores
        if not scores.min <= value <= scores.max:
            raise self.invalid(
                f"{self.character.rules.names[key]} must be from {scores.min} to {scores.max}, not {value}."
            )
        tracks.store(self.character, key, value)

    def fields(self, change: list[Any]) -> list[Frame]:
        key = self.key(change[0], self.format.fields, "field")
        field = self.format.fields[key]
        value = self.like(field.default, key, change[1])
        if field.min is not None and value < field.min:
            raise self.invalid(f"{field.name} must be at least {field.min}, not {value}.")
        if field.max is not None and value > field.max:
            raise self.invalid(f"{field.name} must be at most {field.max}, not {value}.")
        if field.dice and value and isinstance(value, str):
            notation.check_typed(value, self.run.rules.pack.damage_words, self.place)
        return tracks.set_value(self.run, self.character, key, value, "edit", self.scope)

    def like(self, default: Any, key: str, value: Any) -> Any:
        is_flat = isinstance(value, bool | int | str) or (
            isinstance(value, list) and all(isinstance(item, str) for item in value)
        )
        if not is_flat or (default is not None and type(value) is not type(default)):
            wanted = "text, a whole number or a list of words" if default is None else described(default)
            raise self.invalid(
                f"{self.character.rules.names.get(key, title(key))} holds {wanted}, not {quoted(value)}."
            )
        return value

    def tracks(self, change: list[Any]) -> list[Frame]:
        key, value = self.key(change[0], self.format.tracks, "track"), change[1]
        if derived.within_bounds(self.character, key, value) != value:
            least, highest = self.format.tracks[key].min, derived.maximum(self.character, key)
            span = f"at least {least}" if highest is None else f"from {least} to {highest}"
            raise self.invalid(f"{self.character.rules.names[key]} must be {span}, not {value}.")
        return self.adjust_tracks([key, value - derived.value(self.character, key)])

    def adjust_tracks(self, change: list[Any]) -> list[Frame]:
        key = self.key(change[0], self.format.tracks, "track")
        return tracks.shift(self.run, self.character, key, change[1], "edit", self.scope)

    def status(self, status: str) -> list[Frame]:
        return tracks.set_status(self.run, self.character, status, self.scope)

    def standing_answers(self, change: list[Any]) -> None:
        written, answer = change
        current = self.character.sheet.get("standing", {})
        offers = {key: standing["name"] for key, standing in current.items()} | hooks.offers_to(
            self.run, self.character
        )
        key = written if written in offers else self.key(written, offers, "offer")
        standing = {other: kept for other, kept in current.items() if other != key}
        if answer != "ASK":
            standing[key] = sheet.Standing(name=offers[key], answer=answer)
        if standing:
            self.character.write()["standing"] = standing
        elif current:
            del self.character.write()["standing"]

    def relationships(self, change: dict[str, Any]) -> None:
        edit, rule = edits.RelationshipEdit(**change), self.run.rules.pack.relationships
        other = self.run.world.named(edit.with_id, "withId")
        if other is self.character or self.character.kind == "TABLE":
            raise self.invalid("A relationship is between two characters.")
        if rule and rule.kind == "bonds" and edit.value is not None:
            raise self.invalid("In this game the value is the number of bonds. Add or remove a bond instead.")
        if rule and edit.value is not None and (nearest := rule.within_bounds(edit.value)) != edit.value:
            limit = "at most" if nearest < edit.value else "at least"
            raise self.invalid(f"{rule.name} must be {limit} {nearest}, not {edit.value}.")
        if edit.add_bond is not None and not edit.add_bond.strip():
            raise self.invalid("A bond cannot be empty.")
        tie = self.character.sheet["relationships"].get(other.id)
        if edit.remove_bond_id and not (tie and edit.remove_bond_id in tie["bonds"]):
            message = "There is no such bond between them."
            raise TenplusError(Code.NOT_FOUND, message, "removeBondId", record_id=edit.remove_bond_id)
        bond = edit.add_bond and edit.add_bond.strip()
        tracks.relate(self.character, other, edit.value, bond, edit.remove_bond_id)

    def add(self, change: dict[str, Any]) -> list[Frame]:
        new = edits.NewThing(**change)
        given = self.given(new) | {"duration": new.duration, "parent": new.parent and self.thing(new.parent, None).id}
        if new.key:
            entry: Definition | None = self.entry(new.key, new.section)
        elif new.name:
            usual = {"modifiers": (new.duration or "ONGOING").lower(), "holds": "hold"}.get(new.section, "")
            entry = self.run.rules.entries.get(usual)
            given["key"] = inventory.key_for(self.character, new.section, entry, new.name, "custom", is_typed=True)
        else:
            raise self.invalid("Give the `key` of an entry, or a `name` for a custom thing.")
        if new.section == "clocks" and not 0 <= (new.value or 0) <= (new.size or -1):
            raise self.invalid("A clock needs a `size`, and a `value` from 0 to that.")
        if new.section == "holds":
            given["value"] = 1 if new.value is None else new.value
        if new.quantity == 0 or (new.section == "holds" and new.value is not None and new.value < 1):
            raise self.invalid("Add at least one.")
        thing, frames = inventory.give(self.run, self.character, new.section, entry, given, self.scope)
        if thing:
            self.tell_unread(thing, given)
            self.tell_if_automatic(thing, is_added=True)
        return (self.thing_tracks(thing, new.tracks, None) if thing else []) + frames

    def tell_unread(self, thing: Thing, given: Values) -> None:
        """Says so when a number is given to a thing on which no rule reads it, such as Evasion on an item."""
        numbers = [key for key, value in given.get("data", {}).items() if type(value) is int and value]
        if unread := self.run.rules.misplaced_properties(thing.section, numbers):
            names = listing([title(key) for key in unread])
            advice = "To make it count, the GM can add it as homebrew with a bonus"
            text = f"No rule reads {names} on {thing.name}, so it is only a note. {advice}"
            self.run.log("notice", lambda: text, about=self.character, reveals=self.character, secret=thing.secret)

    def tell_if_automatic(self, thing: Thing, *, is_added: bool) -> None:
        """Says so when the rules will at once take back the adding or removing of a thing."""
        holds = automatically_holds(self.character, thing.entry) if thing.entry else None
        if holds is not None and holds != is_added:
            text = f"The rules give and take this {thing.name} by themselves, so it cannot be changed by hand"
            self.run.log("notice", lambda: text, about=self.character, reveals=self.character, secret=thing.secret)

    def thing_tracks(self, thing: Thing, to: dict[str, int] | None, by: dict[str, int] | None) -> list[Frame]:
        frames: list[Frame] = []
        for values, is_relative in ((to, False), (by, True)):
            for written, value in (values or {}).items():
                if (key := to_key(written)) not in thing.tracks:
                    raise self.invalid(f"{thing.name} has no track {quoted(written)}.{suggest(key, thing.tracks)}")
                if not is_relative and (nearest := thing_tracks.within_bounds(thing, key, value)) != value:
                    raise self.invalid(
                        f"{title(key)} must be at {'most' if nearest < value else 'least'} {nearest}, not {value}."
                    )
                wanted = value + (thing.tracks[key]["value"] if is_relative else 0)
                frames += tracks.move_thing_track(thing, key, wanted, "edit", self.scope)
        return frames

    def entry(self, written: str, section: sheet.Section) -> Definition:
        rules = self.run.rules
        hidden = set() if self.run.caller.gm else set(filter(rules.is_secret, rules.entries.values()))
        listed = [entry for entry in rules.entries.values() if entry.section == section and entry not in hidden]
        known = ((entry.key, entry.name) for entry in listed)
        key = key_meant(written, () if written in rules.entries else known)
        named = [*filter(None, [rules.entries.get(written)]), *rules.by_key.get(key, [])]
        named = [entry for entry in named if entry not in hidden]
        found = list(dict.fromkeys(entry for entry in named if entry.section == section))
        if not found:
            keys = (entry.key for entry in listed)
            hint = f" It is among the {named[0].section}." if named else suggest(key, keys)
            raise self.invalid(f"This ruleset's {section} have no {quoted(written)}.{hint}")
        exact = [entry for entry in found if entry.id in (written, key)]
        if exact and section == "conditions":
            # The plain condition is meant, and not the variant that one of the character's own rules inflicts.
            return exact[0]
        own = [entry for entry in found if entry.of and self.known(self.character.every_(entry.of))]
        best = own or exact or found
        if len(best) > 1 and not own:
            raise self.invalid(f"Several entries have the key {key!r}. Name one: {', '.join(e.id for e in best)}.")
        return best[0]

    def given(self, change: edits.ThingValues) -> Values:
        given = change.model_dump(
            include=set(edits.ThingValues.model_fields) - {"tracks"}, by_alias=False, exclude_none=True
        )
        properties = self.run.rules.pack.properties
        data: dict[str, Any] = {}
        if change.tags is not None:
            given["tags"], data = _words_and_numbers(change.tags, properties, self.run.rules.words)
        if data or change.data is not None:
            data |= {self.key(key, properties, "property"): value for key, value in (change.data or {}).items()}
            given["data"] = {
                key: value if value is None else self.like(properties[key], key, value) for key, value in data.items()
            }
        if change.over:
            self.run.world.named(change.over, self.place)
        if (change.size or 0) > MAX_SEGMENTS:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"A clock is limited to {MAX_SEGMENTS} segments.", self.place)
        if change.secret and not self.run.caller.gm:
            raise TenplusError(Code.FORBIDDEN, "Only the GM keeps secrets.", self.place)
        return given

    def known(self, things: list[Thing]) -> list[Thing]:
        """Those that the caller may know of. A key that an open thing shares with a secret one means the open one."""
        return sorted((thing for thing in things if self.run.caller.gm or not thing.secret), key=lambda t: t.secret)

    def thing(self, written: str, section: sheet.Section | None) -> Thing:
        things = [thing for thing in self.known(self.character.things) if section in (None, thing.section)]
        key = to_key(written)
        try:
            by_id = next((thing for thing in things if thing.id == written), None)
            if found := by_id or find_named(written, things, lambda thing: (thing.key, thing.name)):
                return found
        except AmbiguousName as error:
            raise self.invalid(str(error)) from None
        if "_" in written:
            raise TenplusError(Code.NOT_FOUND, "This sheet has no such thing.", self.place, record_id=written)
        message = f"This sheet has no {quoted(written)}.{suggest(key, (thing.key for thing in things))}"
        is_known = key in self.run.rules.words
        raise TenplusError(Code.NOT_FOUND if is_known else Code.INVALID_INPUT, message, self.place)

    def update(self, change: dict[str, Any]) -> list[Frame]:
        edit = edits.ThingEdit(**change)
        thing, given = self.thing(edit.id, edit.section), self.given(edit)
        if thing.section == "clocks" and not 0 <= (edit.value or 0) <= (edit.size or thing.size):
            raise self.invalid(f"This clock reads from 0 to {edit.size or thing.size}, not {edit.value}.")
        for name in ("value", "quantity", "uses"):
            if (amount := getattr(edit, f"adjust_{name}")) is not None:
                if name == "uses" and "uses" not in thing.stored:
                    raise self.invalid(f"{thing.name} does not count uses.")
                given[name] = given.get(name, getattr(thing, name)) + amount
        self.tell_unread(thing, given)
        moved = self.thing_tracks(thing, edit.tracks, edit.adjust_tracks)
        return moved + inventory.revise(self.run, thing, given, self.scope)

    def remove(self, change: dict[str, Any]) -> list[Frame]:
        removal = edits.ThingRemoval(**change)
        thing = self.thing(removal.id, removal.section)
        self.tell_if_automatic(thing, is_added=False)
        if removal.quantity is None:
            return inventory.discard(self.run, thing, self.scope)
        if removal.quantity > thing.quantity:
            raise self.invalid(f"There are only {thing.quantity} of {thing.name}.")
        return inventory.revise(self.run, thing, {"quantity": thing.quantity - removal.quantity}, self.scope)


def _words_and_numbers(
    tags: list[str], properties: Mapping[str, Any], known: Container[str]
) -> tuple[list[str], dict[str, Any]]:
    """Books write an item's numbers among its tags, as in `close, +1 damage, 2 weight`."""
    words, numbers = [], {}
    for tag in tags:
        match = _NUMBERED_TAG.fullmatch(plain(tag))
        if match and type(properties.get(key := to_key(match[2]))) is int:
            numbers[key] = int(match[1])
        elif has_marks(tag) and to_key(tag) not in known:
            words.append(fold(tag).replace(" ", "-"))
        else:
            words.append(to_key(tag))
    return words, numbers
