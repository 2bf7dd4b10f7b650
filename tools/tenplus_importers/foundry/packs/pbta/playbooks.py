"""Playbooks, as the first choice of a character's creation, with the stats, moves and details that follow from it."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from tenplus_importers.common.draft import Node, prose, template, without_blanks
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.markup import as_text, blocks_of
from tenplus_importers.foundry.packs.pbta import starting_stats
from tenplus_importers.foundry.packs.pbta.advancement import ADVANCES, is_advancement
from tenplus_importers.foundry.packs.pbta.attributes import Attribute, AttributeReader
from tenplus_importers.foundry.packs.pbta.checklists import Checklist, Option, read_option
from tenplus_importers.foundry.packs.pbta.choice_sets import ChoiceSet
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_rules.format.values import variable_name

_MAX_SUMMARY = 600
_MAX_PICKS = 50
_ADVANCEMENTS = re.compile(r"(\w+ )?(improvements?|advancements?|advances):?", re.IGNORECASE)
_STEPS = ("stats", "moves", "playbook-details")


@dataclass(slots=True)
class Playbook:
    id: str
    name: str
    fields: Fields
    compendium: str
    sheet: Sheet
    notes: Notes
    sets: list[ChoiceSet] = field(default_factory=list)
    _texts: dict[str, str] = field(default_factory=dict)
    _values: Node = field(default_factory=dict)

    def entry(self, reader: AttributeReader) -> Node:
        starting = [each for each in self.sets if not each.advancement]
        given = [item for each in starting if each.is_given for item in each.items if not item.is_common]
        gear = [{"grant": item.id} for item in given if not item.is_move]
        steps = (
            starting_stats.of_playbook(self.fields, self.sheet) if self.sheet.game.stat_names else [],
            gear + self._choices([each for each in starting if not each.is_given]),
            self._details(reader),
        )
        self._described_advancements(reader)
        procedures = {
            self.sheet.own_key(f"starting-{key}"): each for key, each in zip(_STEPS, steps, strict=True) if each
        }
        entry = {
            "name": self.name,
            "text": self._summary(),
            "data": without_blanks({"texts": self._texts}),
            "values": self._values,
            "grants": list(dict.fromkeys(item.id for item in given if item.is_move)),
            "procedures": procedures,
        }
        return without_blanks(entry | {"automation": None if procedures or given else "narrative"})

    def is_named_in(self, label: str) -> bool:
        return bool(re.search(rf"\b{re.escape(self.name.lower().removeprefix('the '))}\b", label.lower()))

    def later_grants(self) -> list[Node]:
        """The steps that give what comes by itself with an advancement."""
        return [
            {"when": f"self.has('{self.id}') && self.{ADVANCES} == {each.advancement}", "grant": item.id}
            for each in self.sets
            if each.is_given and each.advancement
            for item in each.items
            if not item.is_common
        ]

    def _summary(self) -> str:
        """The start of the description. If there is more, the whole goes into the pack's reference."""
        blocks = self.fields.blocks("description")
        if len(as_text(blocks)) <= _MAX_SUMMARY:
            return as_text(blocks)
        items = [prose(str(each), self.notes) for each in blocks]
        self.sheet.draft.section("playbooks", "reference")[f"playbook-{self.id}"] = {"name": self.name, "items": items}
        return as_text(blocks)[:_MAX_SUMMARY].rpartition(" ")[0] + "…"

    def _choices(self, sets: list[ChoiceSet]) -> list[Node]:
        keys = Keys()
        steps: list[Node] = []
        for each in sets:
            if not (items := [item for item in each.items if not item.is_common]):
                continue
            key = keys.new("moves" if items[0].is_move else items[0].label[:30], "more")
            most = min(each.most, len(items), _MAX_PICKS)
            ask = {"ask": key, "as": "chosen", "question": template(each.question, self.notes)}
            steps.append(
                ask | {"from": [f"entry('{item.id}')" for item in items], "min": min(each.least, most), "max": most}
            )
            steps.append({"when": "chosen", "each": "taken", "in": "chosen", "steps": [{"grant": "{taken}"}]})
        return steps

    def _details(self, reader: AttributeReader) -> list[Node]:
        """Gives the sheet's attributes this playbook's values, and adds its options to the sheet's lists."""
        steps: list[Node] = []
        for written, own in self.fields.each("attributes"):
            choices = [each for _, each in own.each("choices")] or [own]
            if checklist := reader.checklists.get(written):
                source = choices[0] if choices[0].at("options").value else own
                options = [read_option(each) for _, each in source.each("options")]
                general = {box.label for box in checklist.boxes if "of" not in box.entry}
                checklist.add([each for each in options if each.label not in general], self.id)
            elif attribute := reader.attributes.get(written):
                steps += self._detail(attribute, own, choices)
            else:
                self.notes.left_out(f"Its {own.line('label') or written}, which the sheet lacks.")
                continue
            if (said := own.text("description")) != reader.attributes[written].description:
                self.sheet.explain(f"{self.name}, {reader.attributes[written].name}", said)
        return sorted(steps, key=lambda step: "ask" in step)

    def _described_advancements(self, reader: AttributeReader) -> None:
        """Takes the lists under headings such as "Improvements", for a playbook whose data has none."""
        lists = [each for each in reader.checklists.values() if is_advancement(each)]
        if any(entry.get("of") == self.id for each in lists for entry in each.entries.values()):
            return
        heading, intro = "", ""
        links_as_items = re.sub(r"<p>\s*(?=@\w+\[)", "<p>• ", str(self.fields.take("description") or ""))
        for is_list, run in groupby(blocks_of(links_as_items), lambda each: each.is_item):
            texts = [each.text for each in run]
            if not is_list:
                heading = next((each.rstrip(":") for each in texts[:-4:-1] if _ADVANCEMENTS.fullmatch(each)), "")
                intro = texts[-1]
            elif heading:
                written = f"listed {heading.lower()}"
                checklist = reader.checklists.setdefault(written, Checklist(self.sheet, written, heading, intro))
                checklist.add([Option(text, "", 1) for text in texts], self.id)

    def _detail(self, attribute: Attribute, own: Fields, choices: list[Fields]) -> list[Node]:
        if attribute.type in ("Text", "LongText", "Roll"):
            return self._text(attribute, own, choices)
        if attribute.type not in ("Number", "Clock", "Xp", "Resource"):
            return []
        steps: list[Node] = []
        most, track = choices[0].number("max") or own.number("max"), self.sheet.part("tracks")[attribute.key]
        if most and attribute.type == "Resource":
            steps.append({"change": track["max"].removeprefix("self.").replace("_", "-"), "to": most})
        elif most and isinstance(track.get("max"), int) and most != track["max"]:
            self._values[f"max.{attribute.key}"] = most - track["max"]
        start = choices[0].number("value")
        return steps + [{"change": attribute.key, "to": start}] * bool(start and start != track.get("start"))

    def _text(self, attribute: Attribute, own: Fields, choices: list[Fields]) -> list[Node]:
        texts = [prose(text, self.notes) for each in choices if (text := each.text("value"))]
        if not texts or attribute.type == "Roll":
            return []
        default = self.sheet.part("fields")[attribute.key].get("default")
        unless_given = {} if default else {"when": f"!self.{variable_name(attribute.key)}"}
        names = [f"{variable_name(attribute.key)[:30]}_{len(self._texts) + place}" for place in range(len(texts))]
        self._texts |= zip(names, texts, strict=True)
        changes = [{"change": attribute.key, "to": f"this.texts.{name}"} for name in names]
        if len(texts) == 1:
            return [unless_given | changes[0]]
        keys = Keys()
        options = {
            keys.new(" ".join(text.split()[:5]), "option"): {"label": template(text, self.notes), "steps": [change]}
            for text, change in zip(texts, changes, strict=True)
        }
        question = template(f"{attribute.name}: {own.text('description') or 'which one?'}", self.notes)
        ask = {"ask": f"choose-{attribute.key}", "as": "chosen", "question": question, "min": 0, "max": 1}
        return [unless_given | ask | {"options": options}]


def add_creation(sheet: Sheet, entries: Node) -> None:
    """Writes a sheet's playbooks, if it has any, and the creation steps that ask for one and for the stats."""
    creation, is_essential = sheet.part("creation"), sheet.of != "npc"
    asking = starting_stats.asking(sheet) if sheet.game.stat_names else []
    if not entries:
        creation |= {"stats": {"essential": is_essential, "steps": asking}} if asking else {}
    else:
        kind, content = sheet.add_kind("playbooks", "playbooks", "Playbook")
        content |= entries
        ask = {"ask": "playbook", "question": "Which playbook?", "from": f"entries('{kind}')"}
        creation["playbook"] = {"essential": is_essential, "steps": [ask, {"grant": "{playbook}"}]}
        for key in _STEPS:
            call = {"call": sheet.add_procedure(f"starting-{key}", asking if key == "stats" else [])}
            step = {"needs": ["playbook", "details"], "essential": (is_essential and key == "stats") or None}
            creation[key] = without_blanks(step | {"steps": [call | {"of": f"self.thing('{kind}')"}]})
    for key in [each for each in creation if each not in ("playbook", "stats")]:
        creation[key] = creation.pop(key)  # These two are asked first.
