"""Moves: the file's words on rules that exist, and rules for the others."""

import re

from tenplus_importers.common.draft import Node, prose, template
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.datasworn.markdown import MACRO, address, addresses, text_of, written
from tenplus_importers.datasworn.overlay import Overlay
from tenplus_importers.datasworn.packages import CLASSIC, Part
from tenplus_importers.datasworn.phrases import STATS, Reading, grade, read_outcome

_OUTCOMES = ("strong_hit", "weak_hit", "miss")
_VALUES = {each: f"self.{each}" for each in (*STATS, "health", "spirit")} | {"supply": "table.supply"}


def add_move(part: Part, overlay: Overlay) -> None:
    moves = overlay.draft.section("moves", "moves")
    if part.package.id == CLASSIC and (shipped := overlay.base["moves"].get(part.key)):
        moves[part.key] = rewording(part, shipped, overlay)
        return
    rule, group = new_move(part, overlay), slug(part.path[0]) or "imported"
    rule["tags"] = [group]
    for other in addresses(part.fields.at("replaces")):
        if key := overlay.moves.get(slug(other.rpartition("/")[2])):
            rule["tags"].append(key)
            overlay.notes.about(part.name).changed(
                "It stands beside the move that it replaces, and shares its bonuses."
            )
    moves[key := overlay.keys.new(part.key, slug(part.package.id))] = rule
    overlay.moves.setdefault(part.key, key)
    if group not in overlay.base["move-groups"] and part.within:
        overlay.draft.section("moves", "move-groups").setdefault(group, {"name": part.within.name, "tags": [group]})


def _words(part: Part, overlay: Overlay) -> Node:
    trigger = re.sub(r"\s*(\.\.\.|…)$", ".", text_of(part.fields, "trigger.text"))
    words = {"name": part.name, "text": overlay.credited(text_of(part.fields, "text"), part, "moves")}
    return words | ({"trigger": prose(trigger, overlay.notes.about(part.name))} if trigger else {})


def rewording(part: Part, rule: Node, overlay: Overlay) -> Node:
    """The changes that give a rule the file's words, and leave what it does alone."""
    notes, outcomes, before = overlay.notes.about(part.name), Node(), rule.get("outcomes", {})
    texts = {slug(key): text_of(part.fields, f"outcomes.{key}.text") for key in _OUTCOMES}
    if all(texts.values()) and rule.get("roll", {}).get("type") in ("action", "progress"):
        for key, text in (texts | ({"hit": ""} if "hit" in before else {})).items():
            steps = {"steps": before[key]} if isinstance(before.get(key), list) else {}
            outcomes[key] = {"text": template(text, notes), **steps}
        _compare_gains(part, before, notes)
    return _words(part, overlay) | ({"outcomes": outcomes} if outcomes else {})


def _compare_gains(part: Part, outcomes: Node, notes: Notes) -> None:
    for key in _OUTCOMES:
        shipped = outcomes.get(slug(key))
        steps = shipped.get("steps", ()) if isinstance(shipped, dict) else ()
        by_rules = {step["change"]: step["by"] for step in steps if step.keys() == {"change", "by"}}
        for step in read_outcome(written(part.fields, f"outcomes.{key}.text"), notes).done:
            if isinstance(amount := by_rules.get(step.get("change")), int):
                notes.compare(f"The {step['change']} of a {key.replace('_', ' ')}", step["by"], amount)


def new_move(part: Part, overlay: Overlay, tracks: frozenset[str] = frozenset()) -> Node:
    """Writes the rule of a move. `tracks` are those of the asset that gives it."""
    notes, fields = overlay.notes.about(part.name), part.fields
    rule, left = Node(), list[str]()
    if fields.line("roll_type") == "action_roll":
        rule = _action_roll(part, tracks, left, overlay)
    elif fields.line("roll_type") in ("progress_roll", "special_track"):
        boxes = {"question": "How many boxes of its track are full?", "kind": "number", "max": 10}
        rule = {"inputs": {"boxes": boxes}, "roll": {"type": "progress", "add": {"Progress": "boxes"}}}
        left.append("Keep its progress track.")
    if rule:
        rule["outcomes"] = {}
        for key in _OUTCOMES:
            reading = _read(part, f"outcomes.{key}.text", overlay)
            text = template(text_of(fields, f"outcomes.{key}.text"), notes)
            rule["outcomes"][slug(key)] = {"text": text, "steps": reading.done} if reading.done else text
            left += reading.left
        before_outcomes = re.split(r"On an? \W*(?:strong )?hit", written(fields, "text"))[0]
        left += [each for each in read_outcome(before_outcomes, notes).left if not _is_only_the_roll(each)]
    else:
        reading = _read(part, "text", overlay)
        rule, left = {"steps": reading.done} if reading.done else {}, reading.left
    return {"trigger": part.name} | _words(part, overlay) | rule | grade(left, notes, acts=bool(rule))


def _is_only_the_roll(sentence: str) -> bool:
    return not re.search(r"[0-9]|\b(reroll|mark|clear|rank|momentum)\b", sentence)


def _read(part: Part, path: str, overlay: Overlay) -> Reading:
    """Reads a move's text or an outcome's. If that holds one table, it is rolled on."""
    markdown = written(part.fields, path)
    reading = read_outcome(markdown, overlay.notes.about(part.name))
    tables = [overlay.tables.get(address(id_)) for id_ in MACRO.findall(markdown)]
    if len(tables) == 1 and tables[0]:
        reading.done.insert(0, {"consult": tables[0]})
        reading.left.append("Carry out the table's result.")
    return reading


def _action_roll(part: Part, tracks: frozenset[str], left: list[str], overlay: Overlay) -> Node:
    """Writes the roll, with a question where there is more than one way to make it."""
    ways: dict[str, tuple[str, str]] = {}
    for _, condition in part.fields.each("trigger.conditions"):
        method, values = condition.line("method"), {}
        for _, option in condition.each("roll_options"):
            key = slug(option.line("stat") or option.line("condition_meter") or option.line("control"))
            if option.line("using") == "custom":
                values[slug(option.line("label")) or "other"] = str(option.number("value") or 0)
            elif option.line("using") == "asset_control" and (track := overlay.track_key(key)) in tracks:
                values[key] = f"this.{track.replace('-', '_')}"
            elif option.line("using") in ("stat", "condition_meter") and key in _VALUES:
                values[key] = _VALUES[key]
            else:
                left.append(f"Give +{key or option.line('using')} as the modifier, when you roll it.")
                values[key or "other"] = "0"
        if method in ("highest", "lowest") and len(values) > 1:
            function = "max" if method == "highest" else "min"
            values = {"-or-".join(values): f"{function}({', '.join(values.values())})"}
        elif method not in ("player_choice", "highest", "lowest", ""):
            left.append(f"{text_of(condition, 'text') or 'In some cases'}: {method.replace('_', ' ')}.")
            continue
        for key, value in values.items():
            label = ": ".join(filter(None, (key.replace("-", " ").capitalize(), text_of(condition, "text"))))
            ways.setdefault(key, (template(label, overlay.notes.about(part.name)), value))
    if not ways:
        ways = {key: (key.capitalize(), _VALUES[key]) for key in STATS}
    question = {"question": "What do you roll?", "options": {key: label for key, (label, _) in ways.items()}}
    if set(ways) <= set(STATS):
        roll: Node = {"stat": "{stat}" if len(ways) > 1 else next(iter(ways))}
    elif len(ways) == 1:
        roll = {"add": {key.replace("-", " ").capitalize(): value for key, (_, value) in ways.items()}}
    else:
        roll = {"add": {"Stat": "{" + ", ".join(f"'{key}': {value}" for key, (_, value) in ways.items()) + "}[stat]"}}
    return ({"inputs": {"stat": question}} if len(ways) > 1 else {}) | {"roll": {"type": "action", **roll}}
