"""How a new character gets its stats: as its playbook gives them, or by being asked."""

import re

from tenplus_importers.common.draft import Node, template
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.markup import as_text
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.packs.phrases import lowered
from tenplus_rules.format.values import variable_name

_MAX_STAT = 10
_ADD_ONE = re.compile(r"\badd \+?1 (?:wherever|to (?:one|an?|any)\b)(?P<second>[^.]*\band (?:to )?one\b)?")
_MAXIMUM = re.compile(r"max(?:imum)?(?: of)? \+?(\d)")
_ARRAY = re.compile(r"\b(?:assign|distribute|arrange)\b[^.\d+-]*((?:[-+]?\d(?:,? (?:and )?|,|\b)){2,})")


def asking(sheet: Sheet, hint: str = "", start: dict[str, int] | None = None) -> list[Node]:
    """The steps that ask for every stat."""
    names, notes = sheet.game.stat_names, sheet.notes
    number = {"kind": "number", "min": -_MAX_STAT, "max": _MAX_STAT}
    asked = {key: {"question": template(name, notes)} | number for key, name in names.items()}
    example = str({key: (start or {}).get(key, 0) for key in asked})
    question = template(f"What are your stats? {hint[:600]}".strip(), notes)
    form = {"ask": "stats", "kind": "form", "question": question, "fields": asked, "example": example}
    return [form, *({"change": key, "to": f"stats.{variable_name(key)}"} for key in asked)]


def of_playbook(playbook: Fields, sheet: Sheet) -> list[Node]:
    """The steps for a playbook's stats, or none if it says nothing of them."""
    game, detail = sheet.game, playbook.text("statsDetail")
    given = {
        key: value
        for written, stat in playbook.each("stats")
        if (key := game.stat_named(written)) and (value := stat.number("value" if isinstance(stat.value, dict) else ""))
    }
    described = as_text(playbook.blocks("description"))
    lines = [] if given else _stat_lines(detail, sheet) or _stat_lines(described, sheet)
    if len(lines) > 1:
        options = {f"line-{place}": _line_option(line, sheet) for place, line in enumerate(lines, 1)}
        return [{"ask": "stat-line", "question": "Which stats do you start with?", "options": options}]
    given = lines[0] if lines else given
    words = lowered(detail or (described if lines else ""))
    others = [key for key in game.stat_names if key not in given]
    if (array := _ARRAY.search(words)) and len(values := re.findall(r"[-+]?\d", array[1])) <= len(others):
        padded = [*map(int, values), *[0] * (len(others) - len(values))]
        question = {"kind": "allocation", "question": template(detail or "Deal these out to your stats.", sheet.notes)}
        deal = {"ask": "stats", **question, "from": str(others), "values": str(padded)}
        return [
            *_set(given),
            deal,
            {"each": "stat", "in": str(others), "steps": [{"change": "{stat}", "to": "stats[stat]"}]},
        ]
    if given and (added := _ADD_ONE.search(words)):
        return [*_set(given), *_adding(added, words[added.start() :][:80], sheet)]
    if detail and not lines:
        start = ", ".join(f"{game.stat_names[key]} {value:+}" for key, value in given.items())
        return asking(sheet, f"Start from {start}. {detail}" if given else detail, given)
    return _set(given)


def _set(stats: dict[str, int]) -> list[Node]:
    return [{"change": key, "to": value} for key, value in stats.items()]


def _line_option(line: dict[str, int], sheet: Sheet) -> Node:
    label = ", ".join(f"{sheet.game.stat_names[key]} {value:+}" for key, value in line.items())
    return {"label": template(label, sheet.notes), "steps": _set(line)}


def _adding(added: re.Match[str], words: str, sheet: Sheet) -> list[Node]:
    stats = list(sheet.game.stat_names)
    # A sheet with two groups of stats tells them apart only by giving one group clocks.
    groups = [[key for key in stats if key not in sheet.stats_with_clocks] or stats, sheet.stats_with_clocks or stats]
    below = f".filter(s, self.get(s) < {most[1]})" if (most := _MAXIMUM.search(words)) else ""
    steps: list[Node] = []
    for key, group in zip(("raised", "also-raised"), groups if added["second"] else [stats], strict=False):
        steps.append({"ask": key, "question": "Which of these gets +1?", "from": f"{group}{below}"})
        steps.append({"change": f"{{{variable_name(key)}}}", "by": 1})
    return steps


def _stat_lines(text: str, sheet: Sheet) -> list[dict[str, int]]:
    """Finds each run such as "Cool+1, Hard=0, Hot-1" that gives every stat once."""
    by_name = {lowered(name): key for key, name in sheet.game.stat_names.items()}
    pattern = rf"\b({'|'.join(map(re.escape, by_name))}) ?[:=]? ?([-+]? ?\d)\b"
    lines: list[dict[str, int]] = []
    line: dict[str, int] = {}
    for name, value in re.findall(pattern, lowered(text)) if len(by_name) > 1 else ():
        line = {} if by_name[name] in line else line
        line[by_name[name]] = int(value.replace(" ", ""))
        if len(line) == len(by_name):
            lines, line = [*lines, line], {}
    return lines
