"""Taking further moves, and the move that trades experience for an advancement."""

import re
from collections import Counter
from dataclasses import dataclass

from tenplus_importers.common.draft import Node, template
from tenplus_importers.foundry.names import match_key
from tenplus_importers.foundry.packs.pbta.attributes import Attribute
from tenplus_importers.foundry.packs.pbta.checklists import Checklist
from tenplus_importers.foundry.packs.pbta.improvements import improvement
from tenplus_importers.foundry.packs.pbta.items import Item
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.packs.phrases import COUNT, count_of, lowered
from tenplus_rules.format.values import variable_name

ADVANCES = "advances"
"""The track that counts a character's advancements."""
_LIST_NAMES = re.compile(r"advanc|improve|avanc|avanç|progress|mejora|amélior|level ?up", re.IGNORECASE)
_LATER = re.compile(rf"\b(?:after|taken|least|have)\b[^.]*?\b{COUNT} (?:advance|improve|times|level)")
_OWN = "e.playbooks.exists(p, self.has(p))"
_FILTERS = {"own": f"(!e.playbooks || {_OWN})", "other": f"e.playbooks && !{_OWN}", "any": "true"}


def is_advancement(checklist: Checklist) -> bool:
    return bool(_LIST_NAMES.search(f"{checklist.written} {checklist.name}"))


@dataclass(slots=True)
class Advancement:
    sheet: Sheet
    moves: list[Item]
    """The sheet's moves that not everybody has."""

    @property
    def main_type(self) -> str | None:
        """The type that most of the playbooks' own moves have."""
        counts = Counter(each.group for each in self.moves if each.offered_by)
        return max(counts, key=counts.__getitem__, default=None)

    def _options(self, groups: list[str], whose: str) -> str:
        kinds = dict.fromkeys(each.kind for each in self.moves if each.group in groups)
        entries = " + ".join(f"entries('{kind}')" for kind in kinds)
        test = "self.can_take(e)" + f" && !e.starting && {_FILTERS[whose]}" * bool(self.sheet.playbooks)
        return f"({entries}).filter(e, {test})"

    def _question(self, groups: list[str], whose: str) -> Node:
        return {"question": "Which move?", "from": self._options(groups, whose), "empty": "There is none left to take."}

    def _learning(self, words: str, whose: str) -> list[Node] | None:
        """The steps to take "an adult move" or "another Elven custom"."""
        said = {match_key(word).removesuffix("s") for word in words.split()}
        groups = dict.fromkeys(each.group for each in self.moves)
        named = [group for group in groups if match_key(group).removesuffix("moves").removesuffix("s") in said]
        playbook = words.removesuffix("move").strip()
        is_playbooks = words.endswith("move") and (not playbook or self.sheet.playbook_named(playbook))
        if not (named := named or ([self.main_type] if is_playbooks and self.main_type is not None else [])):
            return None
        return [{"ask": "move", "as": "taken"} | self._question(named, whose), {"grant": "{taken}"}]

    def add_taking(self) -> None:
        """Adds the moves that take a move, and for a game with no playbooks the question at creation."""
        if not (groups := list(dict.fromkeys(each.group for each in self.moves))):
            return
        lists = {"Take a Move": "own"} | (
            {"Take a Move from Another Playbook": "other"} if self.sheet.playbooks else {}
        )
        for name, whose in lists.items():
            inputs = {"which": self._question(groups, whose)}
            self.sheet.add_move(
                name, {"trigger": "You gain a move.", "inputs": inputs, "steps": [{"grant": "{which}"}]}
            )
        if not self.sheet.playbooks:
            question = "Which moves do you start with?"
            ask = {"ask": "moves", "question": question, "from": self._options(groups, "any"), "min": 0, "max": 50}
            take = {"when": "moves != null", "each": "taken", "in": "moves", "steps": [{"grant": "{taken}"}]}
            optional = {"optional": True} if self.sheet.of == "npc" else {}
            self.sheet.part("creation")["moves"] = {"steps": [ask | optional, take]}

    def add_advancing(self, lists: list[Checklist], experience: Attribute | None, later: list[Node]) -> None:
        """Writes the lists of advancements, and the move to advance. `later` gives what playbooks give by then."""
        sheet = self.sheet
        improve: list[Node] = [{"call": sheet.add_procedure("improve", []), "of": "which"}]
        tracks = [
            track["name"].lower()
            for key, track in sheet.part("tracks").items()
            if not experience or key != experience.key
        ]
        # "Corruption advances" are not bought with experience, and playbooks' lists count before a general one.
        general = [each for each in lists if not any(name in each.name.lower() for name in tracks)]
        bought = [each for each in general if each.is_by_playbook or _LATER.search(lowered(each.description))]
        bought = bought if any(each.is_by_playbook for each in bought) else general
        for checklist in lists:
            self._add_effects(checklist)
            checklist.write(improve, can_mark=not any(each is checklist for each in bought))
        steps: list[Node] = []
        if bought:
            options = " + ".join(self._open_options(each) for each in bought[:4])
            ask = {"ask": "advancement", "as": "which", "question": "Which advancement?", "from": options}
            steps = [ask | {"empty": "There is none left to take."}, *improve, {"grant": "{which}"}]
        elif sheet.playbooks and (learning := self._learning("move", "own")):
            steps = [learning[0] | {"min": 0, "max": 1}, {"when": "taken", "grant": "{taken.first()}"}]
        elif not later:
            return
        sheet.part("tracks")[ADVANCES] = {"name": "Advances"}
        move: Node = {"trigger": "You advance.", "exclusive": "mover"}
        steps = [{"change": ADVANCES, "by": 1}, *steps, *later]
        if experience and "max" in sheet.part("tracks")[experience.key]:
            value, name = variable_name(experience.key), template(experience.name, sheet.notes)
            full = {"that": f"self.{value} >= self.max.{value}", "else": f"Fill {name} first."}
            move |= {"trigger": f"Your {name} is full.", "requires": [full]}
            steps = [{"pay": {experience.key: f"self.max.{value}"}}, *steps]
        sheet.add_move("Advance", move | {"steps": [{"call": sheet.add_procedure("advance", steps), "atomic": True}]})

    def _open_options(self, checklist: Checklist) -> str:
        found = _LATER.search(lowered(checklist.description))
        return (
            f"(self.{ADVANCES} > {count_of(found['count'])} ? {checklist.unmarked} : [])"
            if found
            else checklist.unmarked
        )

    def _add_effects(self, checklist: Checklist) -> None:
        for box in checklist.boxes:
            steps, left = improvement(box.label, self.sheet, self._learning)
            box.entry.pop("automation", None)
            box.entry.pop("by-hand", None)
            box.entry.update({"procedures": {self.sheet.own_key("improve"): steps}} if steps else {})
            box.entry.update(
                {"by-hand": f"Apply: {'; '.join(left)[:400]}." if steps else "Do what it says."} if left else {}
            )
