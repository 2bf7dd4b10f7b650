"""Items of the dungeonworld system, as an overlay on the shipped game."""

from tenplus_importers.common.draft import Draft, Node, prose, without_blanks
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.equipment import read_gear
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import match_key
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_importers.foundry.packs.game import Game, Result
from tenplus_importers.foundry.packs.moves import as_entry, read_move
from tenplus_importers.foundry.tables import table
from tenplus_rules.packs.library import SHIPPED, Library

ITEM_TYPES = ("class", "move", "equipment")


class OverlayImport:
    def __init__(self, draft: Draft, *, duplicates: bool) -> None:
        self.draft, self.duplicates, self.system = draft, duplicates, table("dungeonworld")
        self.base = Library([SHIPPED]).find(self.system["pack"]).rules
        draft.section("pack", "pack")["extends"] = self.base.ref
        self.ids = Keys([*self.base.entries, *self.base.moves])
        stats = {key: key for key in self.system["debilities"]}
        scores = {key: f"self.score.{key}" for key in stats}
        results = {name: Result(*each) for name, each in self.system["results"].items()}
        self.game = Game(results, stats, scores | self.system["numbers"], [], self.system["roll-types"])
        self.known = {
            (entry.kind, entry.of or "", match_key(name)): entry.id
            for entry in self.base.entries.values()
            for name in (entry.name, entry.key)
        } | {("moves", "", match_key(move.name)): move.id for move in self.base.common_moves}
        self.class_keys: dict[str, Keys] = {}
        self.requirements: list[tuple[Node, str, str, Notes]] = []

    def add(self, document: Document, notes: Notes) -> None:
        {"class": self._class, "move": self._move, "equipment": self._equipment}[document.type](document, notes)

    def _place(self, kind: str, owner: str, document: Document, notes: Notes) -> str | None:
        """Picks an item's key in the overlay, or returns None where the shipped rule stays."""
        known = self.known.get((kind, owner, match_key(document.name)))
        if known in self.base.entries or known in self.base.moves:
            if not (self.duplicates and kind == "moves"):
                hint = " With --duplicates, the file's stands beside it." * (kind == "moves")
                notes.left_out(f"{self.base.ref} has it already, as {known}.{hint}")
                document.fields.take()
                return None
            # Other rules lean on a shipped move's questions and variables, so it cannot simply be replaced.
            document.name = f"{document.name[:180]} (imported)"
        name = slug(document.name).removeprefix("the-" if kind == "classes" else "")
        id_ = f"{owner}.{self._keys_of(owner).new(name, 'own')}" if owner else self.ids.new(name, "own")
        self.known[kind, owner, match_key(document.name)] = id_
        return id_

    def _keys_of(self, owner: str) -> Keys:
        taken = (id_.removeprefix(f"{owner}.") for id_ in self.base.entries if id_.startswith(f"{owner}."))
        return self.class_keys.setdefault(owner, Keys(taken))

    def _move(self, document: Document, notes: Notes) -> None:
        fields = document.fields
        group, class_name = fields.line("moveType").lower(), fields.line("class")
        owner = self._class_named(class_name, notes) if class_name and group not in ("basic", "special") else ""
        if not (place := self._place("moves", owner, document, notes)):
            return
        move = read_move(document, place.rpartition(".")[2], self.game, notes)
        if not owner:
            if group not in ("basic", "special"):
                notes.changed("It names no class, so everybody has it.")
            self.draft.section("moves", "moves")[place] = {"name": document.name} | move
            return
        level = max(fields.number("requiresLevel") or 0, 1 if group == "starting" else 2)
        entry = {"name": document.name, "data": {"level": level}} | as_entry(document.name, move)
        self.draft.section("moves", "content", "moves")[place] = entry
        if required := fields.line("requiresMove"):
            self.requirements.append((entry, owner, required, notes))

    def _class_named(self, name: str, notes: Notes) -> str:
        if ("classes", "", match_key(name)) not in self.known:
            key = self.known["classes", "", match_key(name)] = self.ids.new(slug(name).removeprefix("the-"), "class")
            self._write_class(key, name, Fields({}, ""), notes.about(name))
            notes.about(name).by_hand("No file describes this class. Give it its HP, load and damage in classes.yaml.")
        return self.known["classes", "", match_key(name)]

    def _class(self, document: Document, notes: Notes) -> None:
        if key := self._place("classes", "", document, notes):
            self._write_class(key, document.name, document.fields, notes)

    def _write_class(self, key: str, name: str, fields: Fields, notes: Notes) -> None:
        usual = self.system["usual-class"]
        if not (damage := read_formula(fields.line("damage") or usual["damage"], {}, {})):
            raise fields.invalid("damage", "dice, such as d8")
        hp, load = fields.number("hp") or usual["hp"], fields.number("load") or usual["load"]
        values = {"base-hp": hp, "base-load": load, "damage": {"set": f"'{damage.dice}'"}}
        by_hand = "Add its starting gear." + (
            " Its HP, load and damage are only the system's defaults." * (not fields.value)
        )
        entry = {"name": name, "text": prose(fields.text("description"), notes), "values": values, "by-hand": by_hand}
        self.draft.section("classes", "content", "classes")[key] = without_blanks(entry)
        keys = self._keys_of(key)
        for kind in ("races", "alignments"):
            options = [(each.line("label"), each.text("description")) for _, each in fields.each(kind)]
            for label, text in [each for each in options if each[0]] or [("Any", "")]:
                grade = {"by-hand": "Do what it says."} if text and kind == "races" else {"automation": "narrative"}
                option = without_blanks({"name": label, "text": prose(text, notes)}) | grade
                self.draft.section("classes", "content", kind)[f"{key}.{keys.new(label, kind[:-1])}"] = option

    def _equipment(self, document: Document, notes: Notes) -> None:
        if key := self._place("equipment", "", document, notes):
            gear, text = read_gear(document.fields), prose(document.fields.text("description"), notes)
            entry = {"name": document.name, "text": text, "tags": list(filter(None, map(slug, gear.tags)))}
            by_hand = "Do what its text says." if text else None
            rules = {"data": gear.data, "uses": gear.uses, "by-hand": by_hand}
            self.draft.section("equipment", "content", "equipment")[key] = without_blanks(entry | rules)

    def finish(self) -> None:
        for entry, owner, required, notes in self.requirements:
            if id_ := self.known.get(("moves", owner, match_key(required))):
                entry["requires"] = [id_]
            else:
                notes.left_out(f"That it requires “{required}”, which its class lacks.")
