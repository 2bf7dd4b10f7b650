"""A move item of either system, as a move of a pack."""

import re
from collections.abc import Mapping

from tenplus_importers.common.draft import Node, prose, template, without_blanks
from tenplus_importers.common.fields import whole_number
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.markup import Block, as_text
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_importers.foundry.packs.game import BUILT_IN_ROLL_TYPES, Game
from tenplus_importers.foundry.packs.phrases import is_english, lowered, results_in, sentences_of
from tenplus_importers.foundry.packs.wording import MoveTextParser
from tenplus_rules.dice import notation
from tenplus_schemas.text import plain

_MAX_QUOTED = 160
_MAX_SENTENCES = 12
_USUAL_RESULTS = ("success", "partial", "failure")
_STARTS_WITH_DICE = re.compile(r"[0-9]*d[0-9]|[0-9]+d$")
_ROLLED_STAT = re.compile(r"\broll\s*(?:\+|with)\s*(\w+)")


def read_move(
    document: Document,
    key: str,
    game: Game,
    notes: Notes,
    carried_out: Mapping[str, str] | None = None,
    named_stat: str | None = None,
) -> Node:
    """Reads a move, of whose text the caller may have read some.

    `carried_out` has what is left of those sentences, by their words in lower case. `named_stat` is the stat in them.
    """
    fields, description = document.fields, document.fields.blocks("description")
    choices, results = fields.blocks("choices"), written_results(document, game)
    whole = as_text([*description, *choices, *(block for blocks in results.values() for block in blocks)])
    rest, described = (description, {}) if results else results_in(description, game.results)
    by_hand: list[str] = []
    move = _rolling(document, game, has_results=bool(results or described), by_hand=by_hand, notes=notes)
    if not move and (results or described) and (stat := named_stat or _stat_in(rest, game)):
        move = {"roll": {"type": "move", "stat": stat}}
        notes.changed("The file gives it no roll. It has the one that its text names.")
    roll = move.get("roll", {})
    if described and roll.get("type") == "move":
        description, results = rest, described
    listed = [each.text for each in choices if each.is_item] or [each.text for each in description if each.is_item]
    wording = MoveTextParser(key, document.name, notes, game, listed, bool(roll), dict(carried_out or {}))

    outcomes, unrolled = {}, []
    for name, blocks in results.items():
        if roll.get("type") == "move" and name in game.results:
            outcomes[game.results[name].key] = wording.outcome(blocks, game.results[name])
        else:
            unrolled += [Block(f"{name.capitalize()}:"), *blocks]
            by_hand.append(f"No roll gives its result “{name}”.")
    trigger, rest = _trigger(description, document.name)
    if not roll:
        move["steps"] = wording.unrolled(trigger)
    wording.add_own_hold([*description, *choices])
    is_asked = wording.asks_shared
    wording.leave(
        [each for each in (*description, *choices) if not (is_asked and each.is_item and each.text in listed)]
    )
    if not is_english(whole):
        by_hand.append("Apply its text, as only English is carried out.")
    elif wording.left:
        by_hand.append(f"Apply: {_quoted(wording.left)}")

    move = {"trigger": template(trigger, notes), "text": prose(as_text([*rest, *choices, *unrolled]), notes)} | move
    move["outcomes"] = _in_order(outcomes, game)
    if by_hand:
        move["by-hand"] = prose(" ".join(by_hand), notes)
        notes.by_hand(move["by-hand"])
    elif not (roll or move["steps"]):
        move["automation"] = "narrative"
    return without_blanks(move)


def written_results(document: Document, game: Game) -> dict[str, list[Block]]:
    """The results that have a text. A move may keep the usual keys under a sheet that has three of its own."""
    found = {name: blocks for name, each in document.fields.each("moveResults") if (blocks := each.blocks("value"))}
    if len(game.results) == len(_USUAL_RESULTS) and found.keys() <= set(_USUAL_RESULTS) - game.results.keys():
        return {own: found[usual] for own, usual in zip(game.results, _USUAL_RESULTS, strict=True) if usual in found}
    return found


def _in_order(outcomes: Node, game: Game) -> Node:
    """Sorts outcomes best first. A result above the usual three that has no text takes that of the next."""
    keys = [result.key for result in game.results.values()]
    for place in reversed(range(len(keys) - len(_USUAL_RESULTS))):
        if keys[place + 1] in outcomes:
            outcomes.setdefault(keys[place], outcomes[keys[place + 1]])
    return {key: outcomes[key] for key in keys if key in outcomes}


def _stat_in(description: list[Block], game: Game) -> str | None:
    named = {game.stat_named(word) for word in _ROLLED_STAT.findall(lowered(as_text(description)))}
    return named.pop() if len(named) == 1 else None


def as_entry(name: str, move: Node) -> Node:
    """Wraps a move in the entry that grants it, which takes over its automation grade."""
    grade: Node = {key: move[key] for key in ("automation", "by-hand") if key in move}
    trigger = move["trigger"].replace("{{", "{").replace("}}", "}")
    return {"name": name, "text": trigger, **grade, "move": {key: move[key] for key in move if key not in grade}}


def _trigger(description: list[Block], name: str) -> tuple[str, list[Block]]:
    if not description or description[0].is_item:
        return name, description
    first, *others = sentences_of(description[0].text)
    return first, [Block(" ".join(others))] * bool(others) + description[1:]


def _quoted(sentences: list[str]) -> str:
    cut = [each if len(each) <= _MAX_QUOTED else f"{each[:_MAX_QUOTED].rstrip()}…" for each in sentences]
    return " ".join(f"“{each}”" for each in cut[:_MAX_SENTENCES]) + " And more." * (len(cut) > _MAX_SENTENCES)


def _rolling(document: Document, game: Game, *, has_results: bool, by_hand: list[str], notes: Notes) -> Node:
    """The move's `roll`, with the `inputs` and `targets` that it needs."""
    fields = document.fields
    kind = plain(fields.line("rollType")).lower()
    if kind not in BUILT_IN_ROLL_TYPES and (stat := game.stat_named(kind)):
        move: Node = {"roll": {"type": "move", "stat": stat}}
    elif kind in game.roll_types:
        move = dict(game.roll_types[kind])
    elif kind == "prompt":
        question = {"question": "What do you add to the roll?", "kind": "number", "min": -20, "max": 20, "example": 0}
        move = {"inputs": {"bonus": question}, "roll": {"type": "move", "add": {"Bonus": "bonus"}}}
    elif kind == "formula" or "@" in kind or _STARTS_WITH_DICE.match(kind):
        move = _by_formula(fields.line("rollFormula") if kind == "formula" else kind, game, has_results, by_hand)
    elif not kind:
        written = fields.line("rollFormula") if document.type == "npcMove" else ""
        move = _by_formula(written, game, has_results, by_hand) if written else {}
    else:
        if kind not in ("ask", "stat"):
            notes.changed(f"It rolls {kind!r}, which the sheet lacks, so it asks what to roll.")
            by_hand.append(f"Say what stands for {kind!r}.")
        asking = {"inputs": {"stat": game.stat_question()}, "roll": {"type": "move", "stat": "{stat}"}}
        move = asking if game.stats else {"roll": {"type": "move"}}
    if move and (written := fields.line("rollMod")):
        bonus = read_formula(f"0+{written}", {}, game.numbers) if whole_number(written) is None else None
        add = {"Move": flat} if (flat := whole_number(written)) else bonus.add if bonus and bonus.dice == "0" else {}
        if flat is None and not add:
            by_hand.append(f"Add {written} to the roll.")
        move["roll"] = without_blanks(move["roll"] | {"add": move["roll"].get("add", {}) | add})
    return move


def _by_formula(written: str, game: Game, has_results: bool, by_hand: list[str]) -> Node:
    if not (formula := read_formula(written, game.stats, game.numbers)):
        by_hand.append(f"Roll “{written}”, which the engine cannot read." if written else "Its formula is empty.")
        return {}
    # Dice for an amount, such as of healing, must not count as a miss.
    kept = [(group.keep, group.sides) for group in notation.parse(formula.dice).groups]
    is_graded = has_results or formula.stat or kept == [(2, 6)]
    roll = {"type": "move" if is_graded else "other", "dice": formula.dice, "stat": formula.stat, "add": formula.add}
    return {"roll": without_blanks(roll | {"tags": ["own-dice"] if is_graded else None})}
