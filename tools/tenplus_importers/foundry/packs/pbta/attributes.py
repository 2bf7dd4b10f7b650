"""The stats and attributes of one type of actor, as a sheet's values and lists."""

from collections.abc import Callable
from dataclasses import dataclass

from tenplus_importers.common.draft import Node, literal, prose, template, without_blanks
from tenplus_importers.common.fields import one_line
from tenplus_importers.common.keys import Keys
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import system_key, words_of
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_importers.foundry.packs.game import BUILT_IN_ROLL_TYPES
from tenplus_importers.foundry.packs.pbta.checklists import WRITE_IN, Checklist, read_option
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.tables import table
from tenplus_rules.format.values import variable_name
from tenplus_schemas.text import suggest, to_key

_LOWEST_NUMBER = -999
_HEALTH_LEFT = frozenset({"hp", "health", "hit-points", "hitpoints"})
_HARM_TAKEN = frozenset({"harm", "wounds", "injury", "injuries"})
"""Names of tracks that fill with harm. Foundry's sheets say what a track means only by its name."""


@dataclass(frozen=True, slots=True)
class Attribute:
    written: str
    key: str
    name: str
    type: str
    fields: Fields
    description: str = ""
    shown: str | None = None
    """The condition on which a character has it, if only some playbooks do."""

    @property
    def start(self) -> Fields:
        """TOML calls it `default`, and a script `value`."""
        return self.fields.at("value" if self.fields.at("default").value is None else "default")


class AttributeReader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.notes = sheet, sheet.notes
        self.attributes: dict[str, Attribute] = {}
        self.checklists: dict[str, Checklist] = {}
        self._optional: list[Node] = []
        self._readers: dict[str, Callable[[Attribute], None]] = {
            "Number": self._number,
            "Clock": self._boxes,
            "Xp": self._boxes,
            "Resource": self._resource,
            "Text": self._text,
            "LongText": self._text,
            "Checkbox": self._checkbox,
            "ListMany": self._list_many,
            "ListOne": self._list_one,
            "Roll": self._roll,
            "Track": self._track,
        }
        self.sheet.part("creation")["details"] = {"steps": self._optional}

    def read(self, actor: Fields) -> None:
        self._stats(actor)
        for group in table("pbta")["attribute-groups"]:
            for written, fields in actor.each(group):
                self._attribute(written, fields)
        described = actor.at("details" if actor.at("details").value else "description")
        if isinstance(described.value, dict):
            for written, fields in described.each():
                self._attribute(written, Fields({"type": "LongText"} | _as_table(fields.take()), fields.where))
        else:
            name = described.line() or "Biography"
            self._attribute(name.lower(), Fields({"type": "LongText", "label": name}, actor.where))

    def _stats(self, actor: Fields) -> None:
        game = self.sheet.game
        for written, stat in actor.each("stats"):
            is_table = isinstance(stat.value, dict)
            name = (stat.line("label") if is_table else stat.line()) or one_line(written)
            if system_key(written) in BUILT_IN_ROLL_TYPES:
                self.notes.left_out(f"The stat {written!r} has the name of a roll type. Foundry skips it too.")
                continue
            written = name if isinstance(actor.at("stats").value, list) else written
            key = game.stats[written.lower()] = self.sheet.keys.new(words_of(written), "stat")
            game.stats.setdefault(system_key(written) or key, key)
            self.sheet.part("stats")[key] = game.stat_names[key] = prose(name, self.notes, 200)
            self.sheet.stats_with_clocks += [key] * bool(is_table and stat.take("steps"))
        if game.stat_names:
            roll = {"inputs": {"stat": game.stat_question()}, "roll": {"type": "move", "stat": "{stat}"}}
            self.sheet.add_move("Roll a Stat", {"trigger": "You roll, and no move says how."} | roll)

    def _attribute(self, written: str, fields: Fields) -> None:
        if not isinstance(fields.value, dict):
            fields = Fields({"type": fields.line()}, fields.where, fields.path)
        name = prose(fields.text("label").replace("\n", " ") or one_line(words_of(written)).title(), self.notes, 200)
        given = fields.line("type")
        if not (kind := next((key for key in self._readers if key.lower() == given.lower()), None)):
            fields.take()
            self.notes.left_out(f"{name} has the unknown type {given!r}.{suggest(given, self._readers)}")
            return
        self.sheet.explain(name, description := fields.text("description"))
        key = self.sheet.keys.new(words_of(written), "own")
        self.attributes[written] = Attribute(written, key, name, kind, fields, description, self._shown(fields))
        self._readers[kind](self.attributes[written])

    def _shown(self, fields: Fields) -> str | None:
        given = fields.take("playbook")
        names = [each for each in (given if isinstance(given, list) else [given]) if each and isinstance(each, str)]
        ids = [id_ for name in names if (id_ := self.sheet.playbook_named(name))]
        if names and not ids:
            self.notes.changed(f"No playbook is named {names[0]!r}, so everybody has its part of the sheet.")
        return " || ".join(f"self.has('{id_}')" for id_ in ids) or None

    def _add_track(self, each: Attribute, track: Node) -> None:
        self.sheet.add_track(each.written, each.key, {"name": each.name, "shown": each.shown} | track)

    def _add_field(self, each: Attribute, field: Node) -> None:
        self.sheet.part("fields")[each.key] = without_blanks({"name": each.name, "shown": each.shown} | field)

    def _ask_if_given(self, key: str, question: Node) -> None:
        """Adds an optional creation question that sets `key`."""
        self._optional += [
            {"ask": key, "as": "given", **question, "optional": True},
            {"when": "given != null", "change": key, "to": "given"},
        ]

    def _number(self, each: Attribute) -> None:
        start = each.start.number() or 0
        self._add_track(each, {"start": start, "min": min(start, _LOWEST_NUMBER)})

    def _boxes(self, each: Attribute, boxes: int | None = None) -> None:
        track = {"start": None if boxes else each.start.number(), "max": boxes or each.fields.number("max") or None}
        style = {"style": "clock" if each.type == "Clock" else "boxes"}
        drawn = self._meaning(each, starts_empty=not track["start"]) | style if track["max"] else {}
        self._add_track(each, track | drawn)
        if each.key not in _HEALTH_LEFT | _HARM_TAKEN:
            self.sheet.game.phrases |= marking_phrases(each.name.lower(), each.key)

    def _meaning(self, each: Attribute, *, starts_empty: bool) -> Node:
        """Whether a track with a maximum is the health bar, and whether it fills as its holder suffers."""
        names = {each.key, to_key(each.name)}
        if names.isdisjoint(_HEALTH_LEFT | _HARM_TAKEN):
            return {}
        is_first = not any(track.get("health") for track in self.sheet.part("tracks").values())
        is_marked = starts_empty or not names.isdisjoint(_HARM_TAKEN)
        return ({"health": True} if is_first else {}) | ({"marked": True} if is_marked else {})

    def _resource(self, each: Attribute) -> None:
        """Reads a Resource: a track whose maximum each character sets."""
        start, maximum = each.start.number(), each.fields.number("max")
        limit, name = self.sheet.keys.new(f"max-{each.key}", "own"), f"Maximum {each.name}"
        self.sheet.part("fields")[limit] = {"name": name, "default": maximum or start or 0, "shown": False}
        track = {"start": start, "max": f"self.{variable_name(limit)}"}
        meaning = self._meaning(each, starts_empty=False)
        is_full = not (maximum or start or "marked" in meaning)
        self._add_track(each, track | meaning | ({"full": True} if is_full else {}))
        question = {"question": template(f"{name}?", self.notes), "kind": "number", "min": 0, "max": 10_000}
        if maximum or each.shown or self.sheet.of == "npc":
            self._ask_if_given(limit, question)
        else:
            ask = {"ask": limit, "as": "most", **question, "example": 10}
            self.sheet.part("creation")[limit] = {"steps": [ask, {"change": limit, "to": "most"}]}

    def _track(self, each: Attribute) -> None:
        """Reads a Track: a negative and a positive row of boxes, with a rank at every few."""
        fields = each.fields
        down, up = fields.number("negative.steps") or 3, fields.number("positive.steps") or 5
        lowest, highest = fields.number("negative.max") or 3, fields.number("positive.max") or 5
        rank = {"start": each.start.number(), "min": -abs(lowest), "max": highest}
        self._add_track(each, rank)
        for side, boxes in (("negative", down * lowest), ("positive", up * highest)):
            name = prose(f"{each.name}: {fields.line(f'{side}.label') or side}", self.notes)
            track = {"name": name, "start": fields.number(f"{side}.default"), "max": boxes, "style": "boxes"}
            self.sheet.add_track(f"{each.written}.{side}", self.sheet.keys.new(f"{each.key}-{side}", "own"), track)
        self.notes.by_hand(
            f"{each.name} is three tracks: its rank, and the boxes of each side. Move the rank yourself."
        )

    def _text(self, each: Attribute) -> None:
        self._add_field(each, {"default": prose(each.start.text(), self.notes)})
        self._ask_if_given(each.key, {"question": template(each.name, self.notes), "kind": "text"})

    def _checkbox(self, each: Attribute) -> None:
        name = ": ".join(filter(None, (each.name, each.fields.line("checkboxLabel"))))
        self._add_field(each, {"name": prose(name, self.notes, 200), "default": each.start.flag()})

    def _roll(self, each: Attribute) -> None:
        written = each.start.line()
        formula = read_formula(written or "0", {}, {})
        if not formula:
            self.notes.left_out(f"The formula “{written}” of {each.name} is not plain dice. Set each character's own.")
        dice, name = formula.dice if formula else "0", template(each.name, self.notes)
        self._add_field(each, {"default": dice, "dice": True})
        self._ask_if_given(each.key, {"question": name, "kind": "dice"})
        roll = {"type": "other", "dice": f"{{self.{variable_name(each.key)}}}"}
        self.sheet.add_move(
            f"Roll {each.name}", {"trigger": f"You roll the dice of {name}.", "listed": each.shown, "roll": roll}
        )

    def _list_one(self, each: Attribute) -> None:
        options = {key: found for key, option in each.fields.each("options") if (found := read_option(option)).label}
        keys, default = Keys(), options[start].label if (start := each.start.line()) in options else ""
        self._add_field(each, {"default": prose(default, self.notes)})
        if not options:
            return
        listed = {
            keys.new(option.label, "option"): without_blanks(
                {
                    "label": template(option.label, self.notes),
                    "description": template(option.tooltip, self.notes),
                    "steps": [{"change": each.key, "to": literal(prose(option.label, self.notes, 400))}],
                }
            )
            for option in options.values()
        }
        name = template(each.name, self.notes)
        ask = {"ask": each.key, "as": "chosen", "question": f"{name}: which one?", "options": listed}
        procedure = self.sheet.add_procedure(f"choose-{each.key}", [ask])
        move = {"trigger": f"You change {name}.", "listed": each.shown, "steps": [{"call": procedure}]}
        self.sheet.add_move(f"Choose {each.name}", move)
        if self.sheet.of == "pc" and not default and not each.shown:
            self.sheet.part("creation")[f"choose-{each.key}"] = {"steps": [{"call": procedure}]}

    def _list_many(self, each: Attribute) -> None:
        options = [read_option(option) for _, option in each.fields.each("options")]
        if options and not any(option.label for option in options) and not each.fields.take("playbook"):
            self._boxes(each, sum(option.boxes for option in options))
            return
        if any(WRITE_IN.fullmatch(option.label) for option in options):
            self.notes.about(each.name).changed("The lines that a player writes in are one text.")
            self._add_field(each, {})
        has_modifiers = each.fields.flag("condition")
        section = "conditions" if has_modifiers or "condition" in each.written else "features"
        checklist = Checklist(self.sheet, each.written, each.name, each.description, section, has_modifiers, each.shown)
        checklist.add(options)
        self.checklists[each.written] = checklist


def _as_table(detail: object) -> Node:
    return detail if isinstance(detail, dict) else {"label": detail}


def marking_phrases(name: str, key: str) -> dict[str, list[Node]]:
    """The ways to say that a track goes up, such as `mark corruption`, with their steps."""
    amounts = {"": 1, "a ": 1, "an ": 1, "one ": 1, "1 ": 1, "two ": 2, "2 ": 2}
    return {
        f"{verb} {words}{name}": [{"change": key, "by": amount}]
        for verb in ("mark", "gain")
        for words, amount in amounts.items()
    }
