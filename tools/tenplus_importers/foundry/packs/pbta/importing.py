"""Puts a game's sheets, playbooks and items together as a pack."""

from copy import deepcopy

from tenplus_importers.common.draft import Draft, Node, prose, without_blanks
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.markup import as_text
from tenplus_importers.foundry.names import words_of
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_importers.foundry.packs.game import BUILT_IN_ROLL_TYPES, Game
from tenplus_importers.foundry.packs.moves import written_results
from tenplus_importers.foundry.packs.pbta.advancement import ADVANCES, Advancement, is_advancement
from tenplus_importers.foundry.packs.pbta.attributes import AttributeReader
from tenplus_importers.foundry.packs.pbta.catalogue import Catalogue
from tenplus_importers.foundry.packs.pbta.experience import add_experience, experience_track
from tenplus_importers.foundry.packs.pbta.items import Item, move_tag, read_common_move, read_own_move, read_thing
from tenplus_importers.foundry.packs.pbta.modifiers import add_roll_rules, add_stat_extras, add_toggles, apply_condition
from tenplus_importers.foundry.packs.pbta.playbooks import add_creation
from tenplus_importers.foundry.packs.pbta.results import read_results
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.tables import table

_SHEETS = {"character": "pc", "npc": "npc"}
_ACTOR_PARTS = ("label", "description", "stats", "attributes", "attributesTop", "attributesLeft", "moveTypes")


def assumed_sheet(documents: list[Document], notes: Notes) -> Fields:
    """Builds a default sheet configuration, for moves that came without one."""
    rolled = (each.fields.at("rollType").value for each in documents if each.type == "move")
    named = dict.fromkeys(each.strip().lower() for each in rolled if isinstance(each, str))
    stats = {name: name.capitalize() for name in named if name.isalpha() and name not in BUILT_IN_ROLL_TYPES}
    notes.changed(
        f"None was read, so the pack has 2d6, the usual results, and the stats rolled: {', '.join(stats) or 'none'}."
    )
    return Fields(table("pbta")["usual-sheet"] | {"character": {"stats": stats}}, "the sheet")


def _actor_types(config: Fields) -> dict[str, Fields]:
    """A script keeps them under `actorTypes`, and TOML at its top."""
    top = config.at("actorTypes") if config.at("actorTypes").value else config
    if not isinstance(top.at("character").value, dict):
        raise refusal(config.where, "It has no `[character]`. Is it a whole PbtA sheet configuration?")
    others = {
        key: each
        for key, each in top.each()
        if isinstance(each.value, dict) and not key.startswith(("roll", "stat")) and each.value.keys() & _ACTOR_PARTS
    }
    return {key: top.at(key) for key in _SHEETS} | others


class PbtaImport:
    def __init__(self, config: Fields, draft: Draft, notes: Notes) -> None:
        self.config, self.draft, self.notes = config, draft, notes
        outcomes, results = read_results(config, notes)
        if not (formula := read_formula(config.line("rollFormula") or "2d6", {}, {})):
            raise config.invalid("rollFormula", "dice that are added up or kept, such as 2d6 or 3d6kh2")
        self.actors = _actor_types(config)
        rolls = {"move": {"name": "Move", "dice": formula.dice, "outcomes": outcomes}, "other": {"name": "Dice"}}
        draft.section("pack")["rolls"] = rolls
        common = draft.files["rolling"] = deepcopy(table("pbta")["rolling"])
        add_roll_rules(config, formula.dice, draft, notes)
        ids = Keys([*common["moves"], *common["content"]["modifiers"], *table("pbta")["reserved-ids"]])
        kinds, types = Keys([*common["kinds"], "features"]), Keys(["pc", "npc", "table", "any", "gm"])
        self.sheets: dict[str, Sheet] = {}
        for actor_type, actor in self.actors.items():
            written = words_of(actor_type.rpartition(".")[2])
            of = _SHEETS.get(actor_type) or types.new(written, "own")
            self.sheets[actor_type] = Sheet(
                of, draft, Game(results, holds=common["content"]["holds"]), ids, kinds, notes
            )
            self.sheets[actor_type].keys.new(ADVANCES, "own")
            if actor_type not in _SHEETS:
                name = actor.line("label") or written.replace("-", " ").title()
                draft.section("sheets", "sheets", of)["name"] = prose(name, notes, 200)
        self._kinds: dict[tuple[str, str], tuple[str, Node]] = {}

    def add(self, documents: list[Document]) -> None:
        actors = [each for each in documents if each.type in self.actors or "prototypeToken" in each.envelope.value]
        if actors:
            message = f"{len(actors)} of them. Once a campaign plays this pack, `tenplus foundry import` adds them."
            self.notes.about("actors").left_out(message)
        if tags := [each for each in documents if each.type == "tag"]:
            lines = [prose(f"{each.name}: {each.fields.text('description')}", self.notes) for each in tags]
            self.draft.section("equipment", "reference")["tags"] = {"name": "Tags", "items": lines}
        catalogue = Catalogue(self.actors, self.sheets, self.notes)
        catalogue.sort([each for each in documents if each.type != "tag" and each not in actors])
        for actor_type, sheet in self.sheets.items():
            self._add_sheet(sheet, self.actors[actor_type], catalogue)
        self._add_groups(catalogue.items)
        for item in catalogue.items:
            item.document.fields.report_unread(item.notes, table("pbta")["item-layout"])
        self.config.report_unread(self.notes, table("pbta")["layout"])

    def _add_sheet(self, sheet: Sheet, actor: Fields, catalogue: Catalogue) -> None:
        items = [each for each in catalogue.items if each.sheet is sheet]
        playbooks = [each for each in catalogue.playbooks if each.sheet is sheet]
        reader = AttributeReader(sheet)
        reader.read(actor)
        add_toggles(self.config.at("statToggle"), sheet)
        add_stat_extras(self.config, sheet)
        entries: Node = {}
        for playbook in playbooks:
            entries[playbook.id] = {"name": playbook.name, "by-hand": "Its file has a fault. Give what it gives."}
            with self.notes.skipping():
                entries[playbook.id] = playbook.entry(reader)
        lists = [each for each in reader.checklists.values() if each.entries]
        for checklist in lists:
            if not is_advancement(checklist):
                checklist.write()
        common = [each for each in items if each.is_common]
        if experience := experience_track(reader):
            add_experience(sheet, experience, *self._texts_of(common))

        rolled = self._add_items(items)
        for checklist in (each for each in lists if each.has_modifiers):
            for box in (each for each in checklist.boxes if "by-hand" in each.entry):
                apply_condition(box, sheet.game.stat_names, rolled, self.notes)
        advancement = Advancement(sheet, [each for each in items if each.is_move and not each.is_common])
        advancement.add_taking()
        later = [step for each in playbooks for step in each.later_grants()]
        advancement.add_advancing([each for each in lists if is_advancement(each)], experience, later)
        add_creation(sheet, entries)
        if sheet.of not in _SHEETS.values():
            self.draft.section("sheets", "sheets", sheet.of)["shared"] = bool(playbooks or common)
            for id_, move in table("pbta")["rolling"]["moves"].items() if sheet.game.stat_names else ():
                sheet.add_move(id_.replace("-", " ").title(), move | {"tags": ["modifiers"]})

    def _texts_of(self, common: list[Item]) -> tuple[list[str], list[str]]:
        """What the moves of everybody say on a miss, and what those with no roll say."""
        misses, rules = [], []
        for item in common:
            with self.notes.skipping():
                game, fields = item.sheet.game, item.document.fields
                results = written_results(item.document, game)
                misses += [
                    as_text(results[name]) for name, each in game.results.items() if each.is_miss and name in results
                ]
                rules += [fields.text("description")] * (not fields.line("rollType"))
        return misses, rules

    def _add_items(self, items: list[Item]) -> list[dict[str, str]]:
        """Writes a sheet's items. Returns the names of the rolled moves by id: everybody's, and then all."""
        common: dict[str, Node] = {}
        others: dict[str, str] = {}
        for item in sorted(items, key=lambda each: not each.is_common):
            # A playbook may name it, so one with a fault keeps its place.
            node: Node = {"name": item.document.name, "by-hand": "Its file has a fault. Do what the book says."}
            with self.notes.skipping():
                node = (
                    read_common_move(item)
                    if item.is_common
                    else read_own_move(item, common)
                    if item.is_move
                    else read_thing(item)
                )
            if not item.is_common:
                self._add_entry(item, node)
                others |= {item.id: node["name"]} if "roll" in node.get("move", {}) else {}
            elif "trigger" in node:
                self.draft.section("moves", "moves")[item.id] = node
                common |= {item.id: node} if "roll" in node else {}
        names = {id_: move["name"] for id_, move in common.items()}
        return [names, names | others]

    def _add_entry(self, item: Item, entry: Node) -> None:
        sheet, file = item.sheet, "moves" if item.is_move else "equipment"
        if (place := (sheet.of, f"{file} {item.group}")) not in self._kinds:
            section = "items" if item.document.type == "equipment" else "features"
            written = (
                f"{words_of(item.group).lower().removesuffix('moves') or 'other'} moves" if item.is_move else item.group
            )
            self._kinds[place] = sheet.add_kind(file, written, item.label, section)
        item.kind, entries = self._kinds[place]
        owners = list(dict.fromkeys(item.offered_by + item.given_by))
        if item.is_move:
            is_starting = bool(item.given_by and not item.offered_by)
            entry["data"] = without_blanks(
                {"playbooks": list(dict.fromkeys(item.offered_by)), "starting": is_starting or None}
            )
            entry["of"] = owners[0] if len(owners) == 1 else None
            entry["only-if"] = f"self.{ADVANCES} >= {item.advancement}" if item.advancement else None
        entries[item.id] = without_blanks(entry)

    def _add_groups(self, items: list[Item]) -> None:
        """Lists the moves by their types, in the sheet's order, and a sheet's playbook before its other things."""
        groups: dict[str, Node] = {}
        for item in sorted((each for each in items if each.is_move), key=self._place_on_sheet):
            field, value = ("tags", move_tag(item)) if item.is_common else ("kinds", item.kind)
            listed = groups.setdefault(item.label, {"name": item.label}).setdefault(field, [])
            listed += [value] * (value not in listed)
        usual, keys = deepcopy(table("pbta")["display"]), Keys(table("pbta")["display"]["move-groups"])
        usual["move-groups"] = {keys.new(label, "moves"): group for label, group in groups.items()} | usual[
            "move-groups"
        ]
        playbooks = self.draft.section("playbooks", "kinds")
        self.draft.files["display"] = usual | {
            "thing-groups": {key: {"name": "Playbook", "kinds": [key]} for key in playbooks}
        }

    def _place_on_sheet(self, item: Item) -> tuple[int, bool, int]:
        place, actor_type = next(
            (place, key) for place, key in enumerate(self.sheets) if self.sheets[key] is item.sheet
        )
        types = [key for key, _ in self.actors[actor_type].each("moveTypes")]
        return (
            place,
            item.group not in types and not item.is_common,
            types.index(item.group) if item.group in types else -1,
        )
