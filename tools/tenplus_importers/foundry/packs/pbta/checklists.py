"""A sheet's lists of boxes to tick, such as conditions and advancements, as entries with moves to mark them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from tenplus_importers.common.draft import Node, prose, template, without_blanks
from tenplus_importers.common.fields import whole_number
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import words_of
from tenplus_importers.foundry.packs.pbta.sheet import Sheet

WRITE_IN = re.compile(r"\[(text|texto|texte)\]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    tooltip: str
    boxes: int


@dataclass(frozen=True, slots=True)
class Box:
    """An option as it is written, and its entry."""

    label: str
    entry: Node


def read_option(option: Fields) -> Option:
    is_table = isinstance(option.value, dict)
    written, tooltip = (option.line("label"), option.text("tooltip")) if is_table else (option.line(), "")
    label, _, count = written.rpartition("|")
    if label and (boxes := whole_number(count)):
        return Option(label.strip(), tooltip, boxes)
    values = option.take("values") if is_table else None
    return Option(written, tooltip, len(values) if values and isinstance(values, dict | list) else 1)


@dataclass(slots=True)
class Checklist:
    sheet: Sheet
    written: str
    name: str
    description: str = ""
    section: str = "features"
    has_modifiers: bool = False
    shown: str | None = None
    entries: Node = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    kind: str = ""

    def add(self, options: list[Option], playbook: str = "") -> None:
        """Adds the options of everybody, or of one playbook. Those with one label are one entry with several boxes."""
        counts, keys, notes = Counter[str](), Keys(), self.sheet.notes
        for option in options:
            if option.label and not WRITE_IN.fullmatch(option.label):
                counts[option.label] += option.boxes
        tooltips = {option.label: option.tooltip for option in options}
        for label, boxes in counts.items():
            name = (label.partition("(")[0].strip() if self.has_modifiers else "") or label
            name = name if len(name) <= 200 else f"{name[:199]}…"
            text = "\n".join(filter(None, (label if label != name else "", tooltips[label])))
            entry = without_blanks({"name": name, "text": prose(text, notes)})
            entry |= {"stack": "each", "data": {"boxes": boxes}} if boxes > 1 else {}
            has_number = any(letter.isdigit() for letter in label)
            entry |= {"by-hand": "Do what its label says."} if has_number else {"automation": "narrative"}
            id_ = f"{playbook}.{slug(self.written) or 'list'}.{keys.new(name, 'option')}"
            self.entries[id_ if playbook else self.sheet.ids.new(name, self.sheet.of)] = entry
            entry |= {"of": playbook} if playbook else {}
            self.boxes.append(Box(label, entry))

    @property
    def available(self) -> str:
        """The expression for the entries that a character has a box for."""
        return f"entries('{self.kind}')" + ".filter(e, !e.of || self.has(e.of))" * self.is_by_playbook

    @property
    def unmarked(self) -> str:
        return f"{self.available}.filter(e, size(self.every(e.id)) < e.boxes)"

    @property
    def is_by_playbook(self) -> bool:
        return any("of" in entry for entry in self.entries.values())

    def write(self, marking: list[Node] | None = None, *, can_mark: bool = True) -> None:
        """Writes the kind and its moves. `marking` are further steps for the entry `which` that is marked."""
        sheet, shown = self.sheet, template(self.name, self.sheet.notes)
        self.kind, entries = sheet.add_kind("lists", words_of(self.written), self.name, self.section)
        entries |= self.entries
        listed = f"size({self.available}) > 0" if self.is_by_playbook else self.shown
        marked = f"self.every('{self.kind}')"
        # Several playbooks may each have a list of one name.
        key = self.name if slug(self.name) and not listed else words_of(self.written)
        if can_mark:
            which = {"question": "Which do you mark?", "from": self.unmarked, "empty": "All are marked."}
            steps = [*(marking or []), {"grant": "{which}"}]
            move = {"trigger": f"You mark {shown}.", "listed": listed, "inputs": {"which": which}, "steps": steps}
            self._add_phrase("mark", sheet.add_move(f"Mark {self.name}", move, f"mark {key}"), self.unmarked)
        which = {"question": "Which do you clear?", "from": marked, "empty": "None is marked."}
        steps = [{"remove": "which"}]
        move = {"trigger": f"You clear {shown}.", "listed": listed, "inputs": {"which": which}, "steps": steps}
        self._add_phrase("clear", sheet.add_move(f"Clear {self.name}", move, f"clear {key}"), marked)

    def _add_phrase(self, verb: str, move: str, options: str) -> None:
        for article in ("a", "an", "one", "1") if self.section == "conditions" else ():
            phrase = f"{verb} {article} {self.name.lower().removesuffix('s')}"
            self.sheet.game.phrases[phrase] = [{"when": f"size({options}) > 0", "perform": move}]
