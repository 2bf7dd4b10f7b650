"""The lists of items that a playbook gives, or lets a player choose from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.markup import blocks_of
from tenplus_importers.foundry.packs.pbta.items import Item
from tenplus_importers.foundry.packs.phrases import lowered
from tenplus_importers.foundry.tables import table

_LINK = re.compile(r"@(?:UUID|Compendium|Item)\[([^\[\]]*)\](?:\{[^{}]*\})?")
_MARK = re.compile(r"⟦([^⟧]*)⟧")


@dataclass(frozen=True, slots=True)
class ChoiceSet:
    question: str
    items: list[Item]
    is_given: bool = False
    least: int = 0
    most: int = 0
    advancement: int = 0


def _count(words: str) -> tuple[int, bool] | None:
    """How many a text says to choose, and whether fewer will do."""
    wording = table("pbta")["choosing"]
    numbers = {word: number for number, said in wording["numbers"].items() for word in (str(number), *said)}
    number = rf"(?P<number>{'|'.join(numbers)})\b"
    verbs = "|".join(wording["verbs"])
    for pattern in (
        rf"\b(?:{verbs}) (?:your |any )?(?P<most>up to )?{number}",
        rf"(?P<most>)\b{number}[\w ]* of (?:your )?choice",
    ):
        if found := re.search(pattern, lowered(words)):
            return numbers[found["number"]], bool(found["most"])
    return None


def choosing(question: str, items: list[Item], *, is_single: bool = False, advancement: int = 0) -> ChoiceSet:
    count, is_optional = (1, False) if is_single else _count(question) or (len(items), True)
    count = min(count, len(items))
    is_given = count == len(items) and not is_optional
    return ChoiceSet(question, items, is_given, 0 if is_optional else count, count, advancement)


def choice_sets(playbook: Fields, items: Mapping[str, Item], notes: Notes) -> list[ChoiceSet]:
    """Reads a playbook's sets. One from before Foundry had them gets those that its description links to."""
    sets = [each for _, fields in playbook.each("choiceSets") for each in _written_sets(fields, items, notes)]
    return [each for each in sets or _linked_sets(str(playbook.take("description") or ""), items) if each.items]


def _written_sets(fields: Fields, items: Mapping[str, Item], notes: Notes) -> Iterator[ChoiceSet]:
    title, description = fields.line("title").rstrip(":. "), fields.text("desc").replace("\n", " ")
    question = ": ".join(filter(None, (title, description))) or "Choose."
    is_automatic = fields.number("grantOn") == 0
    groups: dict[tuple[bool, int], dict[str, Item]] = {}
    for _, choice in fields.each("choices"):
        level = max(choice.number("advancement") or 0, fields.number("advancement") or 0)
        if item := items.get(choice.line("uuid").rpartition(".")[2]):
            groups.setdefault((is_automatic or choice.flag("granted"), level), {})[item.id] = item
        else:
            notes.left_out(
                f"{title or 'A list'} has {choice.line('uuid')}, which is in none of the files. Give its file too."
            )
    for (is_given, level), group in groups.items():
        if is_given:
            yield ChoiceSet(question, [*group.values()], is_given=True, advancement=level)
        else:
            yield choosing(question, [*group.values()], is_single=fields.line("type") == "single", advancement=level)


def _linked_sets(description: str, items: Mapping[str, Item]) -> Iterator[ChoiceSet]:
    """Takes each run of paragraphs that begin with a link as a set, and the paragraph before it as its question."""
    blocks = blocks_of(_LINK.sub(lambda link: f"⟦{link[1].rpartition('.')[2]}⟧", description))
    question = ""
    for is_links, run in groupby((each.text for each in blocks), lambda text: bool(_MARK.match(text))):
        if not is_links:
            question = _MARK.sub("", list(run)[-1])[-300:]
            continue
        linked = {item.id: item for text in run for id_ in _MARK.findall(text) if (item := items.get(id_))}
        yield choosing(question or "Choose.", [each for each in linked.values() if not each.is_common])
