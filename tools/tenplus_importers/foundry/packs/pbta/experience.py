"""The track that counts experience, and whether a miss marks it."""

import re
from collections.abc import Sequence

from tenplus_importers.common.draft import Node
from tenplus_importers.foundry.packs.pbta.attributes import Attribute, AttributeReader, marking_phrases
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.packs.phrases import lowered, sentences_of

_NAMES = ("xp", "experience", "exp")
_ON_A_MISS = re.compile(r"\b(miss(es)?|fail(s|ed|ure)?|(6|six) or (less|lower|under))\b|\b6-")
_ANY_MISS = re.compile(r"\b(whenever|any ?time|every time|each time|when) you (roll|miss|fail)\b")


def experience_track(reader: AttributeReader) -> Attribute | None:
    tracks = [each for each in reader.attributes.values() if each.key in reader.sheet.part("tracks")]
    named = [each for each in tracks if each.key in _NAMES or each.name.lower() in _NAMES]
    return next(iter(named + [each for each in tracks if each.type == "Xp"]), None)


def add_experience(sheet: Sheet, track: Attribute, misses: Sequence[str], rules_text: Sequence[str]) -> None:
    """Adds the house rule for misses. It is on if the sheet, the basic moves' `misses` or their `rules_text` say so."""
    names = dict.fromkeys((*_NAMES, track.name.lower()))
    phrases = {phrase: steps for name in names for phrase, steps in marking_phrases(name, track.key).items()}
    sheet.game.phrases |= phrases
    if sheet.of != "pc" or not (miss := next((each for each in sheet.game.results.values() if each.is_miss), None)):
        return
    marks = re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b")
    general = (lowered(each) for text in rules_text for each in sentences_of(text))
    is_on = bool(
        _ON_A_MISS.search(lowered(track.description))
        or 2 * sum(bool(marks.search(lowered(text))) for text in misses) > len(misses)
        or any(_ANY_MISS.search(each) and _ON_A_MISS.search(each) and marks.search(each) for each in general)
    )
    # A miss that says to mark it must not mark it twice.
    unless_by_rule: Node = {"when": "!settings.xp_on_miss"}
    for phrase, (step,) in phrases.items():
        if step["by"] == 1:
            sheet.game.miss_phrases[phrase] = [] if is_on else [unless_by_rule | step]
    name = f"{track.name} on a miss"
    setting = {"name": name, "text": f"A player's character marks {track.name} on every miss.", "default": is_on}
    sheet.draft.section("rolling", "settings")["xp-on-miss"] = setting
    when = f"settings.xp_on_miss && self.kind == 'PC' && roll.got('{miss.key}')"
    hook = {"at": "after-roll", "rolls": ["move"], "when": when, "steps": [{"change": track.key, "by": 1}]}
    sheet.draft.section("rolling", "rules")["xp-on-miss"] = {"name": name, "hooks": [hook]}
    if not is_on:
        sheet.notes.by_hand(f"Nothing says that every miss marks {track.name}. If it does, turn on `xp-on-miss`.")
