"""Sorts a game's documents: the sheet of each, which moves everybody has, and which belong to a playbook."""

import re

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import match_key, system_key, words_of
from tenplus_importers.foundry.packs.pbta.choice_sets import choice_sets, choosing
from tenplus_importers.foundry.packs.pbta.items import MOVE_TYPES, Item
from tenplus_importers.foundry.packs.pbta.playbooks import Playbook
from tenplus_importers.foundry.packs.pbta.sheet import Sheet

_FOR_EVERYBODY = re.compile(r"(?!.*\b(playbook|alt|optional)).*\b(basic|common|peripheral)", re.IGNORECASE)
_PLAYBOOK_LABEL = re.compile(r"(?:.*playbook\W+|(?=the ))(.+?)(?:\W+moves)?", re.IGNORECASE)
_MIN_PLAYBOOK_COMPENDIUMS = 3


class Catalogue:
    def __init__(self, actors: dict[str, Fields], sheets: dict[str, Sheet], notes: Notes) -> None:
        self.actors, self.sheets, self.notes = actors, sheets, notes
        self.items: list[Item] = []
        self.playbooks: list[Playbook] = []

    def sort(self, documents: list[Document]) -> None:
        for document in sorted(documents, key=lambda each: each.type != "playbook"):
            with self.notes.skipping():
                if document.type == "playbook":
                    self._add_playbook(document.name, document.fields, self._actor_type(document), document.compendium)
                else:
                    self.items.append(self._item(document))
        self._imply_playbooks()
        # Everybody's moves get the plain ids, where a playbook has one of the same name.
        for item in sorted(self.items, key=lambda each: not each.is_common):
            item.id = item.sheet.ids.new(item.document.name, "move" if item.is_move else "item")
        by_id = {item.document.id: item for item in self.items if item.document.id}
        for playbook in self.playbooks:
            with self.notes.skipping():
                playbook.sets = choice_sets(playbook.fields, by_id, playbook.notes)
            for each in playbook.sets:
                for item in each.items:
                    (item.given_by if each.is_given else item.offered_by).append(playbook.id)
                    item.advancement = max(item.advancement, each.advancement)
        self._place_unlisted_moves()

    def _actor_type(self, document: Document) -> str:
        written = document.fields.line("actorType")
        if document.type == "npcMove" or written in self.sheets:
            return written if written in self.sheets else "npc"
        if written:
            self.notes.about(document.name).changed(
                f"The sheet has no actors of its type, {written!r}. PCs may take it."
            )
        group = document.fields.line("moveType") if document.type == "move" else ""
        return next((key for key in self.sheets if key != "npc" and self._declared(key, group)), "character")

    def _declared(self, actor_type: str, group: str) -> Fields | None:
        types = dict(self.actors[actor_type].each("moveTypes"))
        cleaned = {system_key(key): each for key, each in types.items() if system_key(key)}
        return types.get(group) or cleaned.get(system_key(group))

    def _item(self, document: Document) -> Item:
        actor_type = self._actor_type(document)
        item = Item(document, "", self.sheets[actor_type], self.notes.about(document.name))
        if document.type not in MOVE_TYPES:
            item.group, item.sheet = document.type.rpartition(".")[2], self.sheets["character"]
            item.label = words_of(item.group).capitalize() or "Other items"
            if document.type != "equipment":
                self.notes.about(item.label).changed(
                    f"The PbtA system has no type {document.type!r}, so these are text."
                )
            return item
        item.group = document.fields.line("moveType")
        item.label = f"{words_of(item.group) or 'other'} moves".capitalize()
        item.is_common = item.group.lower() == "basic"
        if declared := self._declared(actor_type, item.group):
            is_table, item.group = isinstance(declared.value, dict), declared.path[-1]
            item.label = declared.line("label" if is_table else "") or item.label
            item.is_common |= is_table and declared.flag("creation")
        return item

    def _add_playbook(self, name: str, fields: Fields, actor_type: str, compendium: str = "") -> None:
        sheet, spellings = self.sheets[actor_type], (name, fields.line("slug") or name)
        playbook = Playbook(sheet.ids.new(name, "playbook"), name, fields, compendium, sheet, self.notes.about(name))
        self.playbooks.append(playbook)
        for spelling in spellings:
            sheet.playbooks.setdefault(match_key(spelling), playbook.id)

    def _imply_playbooks(self) -> None:
        """Makes playbooks for a module that names them only in its moves, or in its compendiums' labels."""
        if self.playbooks:
            return
        moves = [each.document for each in self.items if each.is_move and not each.is_common and each.sheet.of == "pc"]
        names = [name for each in moves if (name := each.fields.line("playbook"))]
        labels = (_PLAYBOOK_LABEL.fullmatch(each) for each in dict.fromkeys(move.compendium for move in moves))
        if len(labelled := [found[1] for found in labels if found]) >= _MIN_PLAYBOOK_COMPENDIUMS:
            names = names or labelled
        for name in names:
            if not self.sheets["character"].playbook_named(name):
                self._add_playbook(name[:200], Fields({}, name), "character")
                self.notes.about(name).changed("No file describes this playbook. It has the moves that name it.")

    def _owner_of(self, item: Item) -> str | None:
        if named := item.sheet.playbook_named(item.document.fields.line("playbook")):
            return named
        label, own = item.document.compendium, [each for each in self.playbooks if each.sheet is item.sheet]
        beside = [each for each in own if label and each.compendium == label and len(own) > 1]
        named_in = [[each for each in own if each.is_named_in(place)] for place in (item.document.folder, label)]
        return next((found[0].id for found in (beside, *named_in) if len(found) == 1), None)

    def _place_unlisted_moves(self) -> None:
        """Finds the playbook of each move that none lists, and lets a playbook with no choice of moves choose."""
        moves = [each for each in self.items if each.is_move and not each.is_common]
        unlisted = [each for each in moves if not (each.offered_by or each.given_by)]
        for item in unlisted:
            if owner := self._owner_of(item):
                item.offered_by.append(owner)
            elif item.sheet.of != "npc":
                item.is_common = bool(_FOR_EVERYBODY.match(f"{item.group} {item.label} {item.document.compendium}"))
        for playbook in self.playbooks:
            own = [each for each in unlisted if playbook.id in each.offered_by]
            offered = (item for each in playbook.sets if not each.is_given for item in each.items)
            if own and not any(item.is_move and len(item.offered_by) == 1 for item in offered):
                playbook.sets.insert(0, choosing("Which of your playbook's moves do you start with?", own))
