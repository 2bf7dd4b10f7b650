"""A player character as an actor for Foundry."""

import json
from copy import deepcopy
from hashlib import sha256

from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.actors.dungeon_world.items import SYSTEM
from tenplus_importers.foundry.actors.dungeon_world.stored_sheet import (
    FLAG,
    HAS_A_FIELD,
    Json,
    counters,
    is_item,
    item_type,
)
from tenplus_importers.foundry.actors.rulebook import Rulebook
from tenplus_importers.foundry.actors.sheet_builder import Thing
from tenplus_importers.foundry.equipment import number_tags
from tenplus_importers.foundry.markup import as_html
from tenplus_schemas.base import MAX_NAME
from tenplus_schemas.campaign.characters import Character
from tenplus_schemas.errors import Code
from tenplus_schemas.sheet import SECTIONS


class Export:
    def __init__(self, character: Character, rules: Rulebook, notes: Notes) -> None:
        if character.sheet is None:
            raise refusal(character.name, "You may see only this character's name.", Code.FORBIDDEN)
        if character.kind != "PC" or not set(SYSTEM["needs"]) <= rules.entries.keys():
            raise refusal(character.name, "Only a Dungeon World PC can be exported to Foundry.")
        self.character, self.rules, self.notes = character, rules, notes
        self.sheet: Json = deepcopy(dict(character.sheet))
        for section in SECTIONS:
            for id_, thing in list(self.sheet[section].items()):
                thing.pop("source", None)
                if thing.get("secret"):
                    notes.left_out(f"“{self.sheet[section].pop(id_)['name']}”, which is the GM's secret.")
                elif thing.pop("over", None):
                    notes.changed(f"“{thing['name']}” is no longer about any one character.")
        self.things = {id_: thing for section in SECTIONS for id_, thing in self.sheet[section].items()}

    def _text(self, thing: Thing) -> str:
        entry = self.rules.entries.get(thing.get("entry", ""))
        return as_html(thing.get("text", entry.text if entry else ""))

    def _one(self, kind: str, tag: str = "") -> Thing:
        fitting = (
            t for t in self.things.values() if self.rules.kind_of(t.get("entry")) == kind or tag in t.get("tags", ())
        )
        return next(fitting, {"name": ""})

    def actor(self) -> Json:
        sheet, computed = self.sheet, self.sheet["computed"]
        conditions = {thing.get("entry") for thing in sheet["conditions"].values()}
        abilities = {
            key: {
                "value": sheet["stats"][key],
                "mod": computed["stats"][key]["modifier"],
                "debility": debility in conditions,
            }
            for key, debility in SYSTEM["debilities"].items()
        }
        attributes: Json = {
            "hp": {"value": sheet["tracks"]["hp"], "max": computed["tracks"]["hp"]["max"]},
            "damage": {"value": computed["formulas"]["damage"]["notation"], "misc": "", "piercing": ""},
        }
        numbers = {path: sheet["tracks"][key] for key, path in SYSTEM["tracks"].items()}
        numbers |= {path: computed["derived"][key]["value"] for key, path in SYSTEM["derived"].items()}
        for path, number in numbers.items():
            _, group, name = path.split(".")
            attributes.setdefault(group, {})[name] = number
        for name, things in counters(sheet).items():
            attributes[name] = {"value": sum(thing.get("value", 0) for thing in things.values())}
        details = {
            "class": self._one("classes")["name"],
            "look": sheet["fields"].get("look", ""),
            "biography": self._text(self._one("", "biography")),
        }
        for detail in ("race", "alignment"):
            thing = self._one(f"{detail}s", detail)
            details[detail] = {"value": thing["name"], "description": self._text(thing)}
        self._report_unshown()
        return {
            "name": self.character.name,
            "type": "character",
            "system": {"abilities": abilities, "attributes": attributes, "details": details},
            "items": [*self._common_moves(), *filter(None, map(self._item, self.things)), *self._bonds()],
            "effects": [],
            "flags": {FLAG: {"sheet": json.dumps(sheet | {"relationships": {}}, ensure_ascii=False)}},
            "_stats": {"systemId": "dungeonworld"},
        }

    def _report_unshown(self) -> None:
        counted = {id_ for things in counters(self.sheet).values() for id_ in things}
        unshown = [
            thing["name"]
            for id_, thing in self.things.items()
            if not (id_ in counted or is_item(id_, self.sheet, self.rules) or thing.get("unlisted"))
            and self.rules.kind_of(thing.get("entry")) not in ("classes", "races", "alignments", "debilities")
            and not any(tag in thing.get("tags", ()) for tag in HAS_A_FIELD)
        ]
        unshown += [
            view["name"] for key, view in self.sheet["computed"]["fields"].items() if key != "look" and view["text"]
        ]
        if unshown:
            self.notes.changed(f"Foundry will not show these, but they come back with an import: {', '.join(unshown)}.")
        self.notes.by_hand("Moves go as their text, without Foundry's roll buttons. Take those from its compendium.")

    def _document(self, id_: str, name: str, type_: str, system: Json, **flags: str) -> Json:
        own_id = sha256(f"{self.character.id} {id_}".encode()).hexdigest()[:16]
        return {"_id": own_id, "name": name, "type": type_, "system": system, "flags": {FLAG: flags}}

    def _common_moves(self) -> list[Json]:
        return [
            self._document(
                move.id,
                move.name,
                "move",
                {"description": as_html(f"{move.trigger}\n{move.text}"), "moveType": "basic"},
            )
            for move in self.rules.ruleset.moves
            if move.entry_id is None and move.by in ("pc", "any") and not self.rules.find(move.name, "moves")
        ]

    def _item(self, id_: str) -> Json | None:
        if not (type_ := item_type(id_, self.sheet, self.rules)):
            return None
        thing = self.things[id_]
        entry = self.rules.entries.get(thing.get("entry", ""))
        data, system = (entry.data if entry else {}) | thing.get("data", {}), Json({"description": self._text(thing)})
        owner = self.rules.entries.get(entry.of or "") if entry else None
        if type_ == "bond":
            return self._bond(id_, thing.get("text", thing["name"]))
        if type_ == "equipment":
            tags = [*thing.get("tags", entry.tags if entry else []), *number_tags(data)]
            system |= {"quantity": thing.get("quantity", 1), "equipped": thing.get("equipped", True)}
            system |= {"weight": data.get("weight", 0), "price": data.get("price", 0), "uses": thing.get("uses", 0)}
            system |= {"tags": json.dumps([{"value": tag} for tag in tags]), "tagsString": ", ".join(tags)}
        elif type_ == "spell":
            system |= {"spellLevel": data.get("level", 0), "prepared": thing.get("uses", 0) > 0}
        else:
            level = data.get("level", 0)
            system |= {"moveType": "starting" if level == 1 else "advanced", "requiresLevel": level}
        # A move may have been renamed, as for a deity, and Foundry knows it by the book's name.
        name = entry.name if entry and type_ != "equipment" else thing["name"]
        return self._document(id_, name, type_, system | ({"class": owner.name} if owner else {}), thing=id_)

    def _bond(self, id_: str, text: str, **flags: str) -> Json:
        name = text if len(text) <= MAX_NAME else f"{text[: MAX_NAME - 1]}…"
        return self._document(id_, name, "bond", {"description": as_html(text)}, **flags)

    def _bonds(self) -> list[Json]:
        names = {each.id: each.name for each in self.rules.campaign.characters}
        return [
            self._bond(id_, text, **{"with": names.get(other, "")})
            for other, tie in self.sheet["relationships"].items()
            for id_, text in tie["bonds"].items()
        ]
