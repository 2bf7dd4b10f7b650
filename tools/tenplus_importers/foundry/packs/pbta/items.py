"""A game's moves, gear and other items, and where each goes in the pack."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tenplus_importers.common.draft import MAX_PROSE, Node, prose, without_blanks
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import words_of
from tenplus_importers.foundry.packs.moves import as_entry, read_move, written_results
from tenplus_importers.foundry.packs.pbta.improvements import raised_stat
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.packs.pbta.swaps import Swap, swaps_in
from tenplus_importers.foundry.packs.phrases import is_english, lowered, sentences_of
from tenplus_schemas.text import to_key

MOVE_TYPES = ("move", "npcMove")
_MAX_TAGS = 30


@dataclass(slots=True)
class Item:
    document: Document
    id: str
    sheet: Sheet
    notes: Notes
    group: str = ""
    """Its type of move, or for another item its own type."""
    label: str = ""
    """What the sheet calls that type."""
    is_common: bool = False
    """Everybody with its sheet has it."""
    kind: str = ""
    offered_by: list[str] = field(default_factory=list)
    given_by: list[str] = field(default_factory=list)
    """The playbooks that start with it."""
    advancement: int = 0
    """How many advancements it needs."""

    @property
    def is_move(self) -> bool:
        return self.document.type in MOVE_TYPES


def read_common_move(item: Item) -> Node:
    move = read_move(item.document, item.id, item.sheet.game, item.notes)
    about = {"name": item.document.name, "by": None if item.sheet.of == "pc" else item.sheet.of}
    return without_blanks(about | {"tags": [move_tag(item)]}) | _graded(move, item)


def move_tag(item: Item) -> str:
    return slug(item.group) or "basic"


def _graded(move: Node, item: Item) -> Node:
    """Grades down a move that rolls for a result and then has nothing to say of it."""
    if move.get("roll", {}).get("type") == "move" and "outcomes" not in move and "by-hand" not in move:
        move["by-hand"] = "The file has no text for its results. Say what they mean."
        item.notes.by_hand(move["by-hand"])
    return move


def read_own_move(item: Item, common: dict[str, Node]) -> Node:
    """Reads a move that a character takes, as an entry. `common` has the rolled moves of everybody, by id."""
    document, game = item.document, item.sheet.game
    description = document.fields.blocks("description")
    swaps = swaps_in(description, game, {id_: move["name"] for id_, move in common.items()})
    carried_out = {lowered(swap.sentence): swap.rest for swap in swaps}
    gained: list[Node] = []
    sentences = [each for block in description if not block.is_item for each in sentences_of(block.text)]
    for sentence in sentences:
        is_lasting = "max" in sentence.lower() or len(sentences) == 1
        if is_lasting and not gained and (gained := raised_stat(lowered(sentence).rstrip(". "), item.sheet) or []):
            carried_out[lowered(sentence)] = ""
    move = read_move(document, item.id, game, item.notes, carried_out, swaps[0].new if swaps else None)
    only_swaps = bool(swaps) and "outcomes" not in move and not written_results(document, game)
    if swaps:
        move = _as_the_swapped_move(move, swaps[0], common) if only_swaps else move
        move |= {"tags": swaps[0].moves} if swaps[0].moves and "roll" in move else {}
    entry = as_entry(document.name, _graded(move, item))
    if swaps or gained:
        entry.pop("automation", None)
        if not {"roll", "steps"} & entry["move"].keys():
            entry["text"] = prose(document.fields.text("description"), item.notes)
            del entry["move"]
    bonuses = [swap.bonus(item.notes) for swap in swaps]
    for place, bonus in enumerate(bonuses[1:], 2):
        bonus |= {"key": f"{item.id}-{place}"} if "claim" in bonus else {}
    return entry | without_blanks({"bonuses": bonuses, "gained": gained})


def _as_the_swapped_move(move: Node, swap: Swap, common: dict[str, Node]) -> Node:
    """Makes a roll with no results of its own into the move that it changes, or drops it if there is no one such."""
    if move.get("roll", {}).get("type") != "move":
        return move
    rest = {key: value for key, value in move.items() if key not in ("roll", "inputs")}
    if len(swap.moves) != 1 or "outcomes" not in (target := common[swap.moves[0]]):
        return rest
    by_hand = " ".join(filter(None, (move.get("by-hand"), target.get("by-hand"))))[:MAX_PROSE]
    roll = {"type": "move", "stat": swap.new}
    return rest | without_blanks({"roll": roll, "outcomes": target["outcomes"], "by-hand": by_hand})


def read_thing(item: Item) -> Node:
    """Reads gear, or an item of a module's own type, of which only the text is known."""
    fields, is_gear = item.document.fields, item.document.type == "equipment"
    tags = fields.tags()
    text = "\n".join(
        filter(None, (fields.text("description"), ", ".join(tags), *(() if is_gear else _other_texts(fields))))
    )
    entry: Node = {"name": item.document.name, "text": prose(text, item.notes)}
    words = (fields.line("equipmentType"), *tags)
    entry["tags"] = list(dict.fromkeys(key for tag in words if (key := slug(to_key(tag)))))[:_MAX_TAGS]
    if is_gear:
        entry |= {
            "uses": max(_whole(fields, "uses"), 0) or None,
            "data": without_blanks({"weight": _whole(fields, "weight") or None}),
        }
    if entry.get("uses") or re.search(r"\d", f"{item.document.name} {text}") or not is_english(text):
        entry["by-hand"] = "Apply its numbers" + ", and mark off its uses" * bool(entry.get("uses")) + "."
    elif not is_gear and text:
        entry["by-hand"] = "Do what it says."
    else:
        entry["automation"] = "narrative"
    return without_blanks(entry)


def _other_texts(fields: Fields) -> Iterator[str]:
    """The texts in the fields that a module has given its own type of item."""
    for key, each in fields.each():
        if key in ("htmlFields", "description", "tags", "tagsString", "actorType", "img", "id"):
            each.take()
        elif isinstance(each.value, dict | list):
            yield from _other_texts(each)
        elif isinstance(each.take(), str) and (text := each.text()):
            yield (
                text if key.isdigit() or key in ("name", "label", "value") else f"{words_of(key).capitalize()}: {text}"
            )


def _whole(fields: Fields, path: str) -> int:
    value = fields.take(path)
    return round(value) if isinstance(value, float) and abs(value) < 10**6 else fields.number(path) or 0
