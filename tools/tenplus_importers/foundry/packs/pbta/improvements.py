"""What an advancement's words do: raise a stat, or give another move."""

import re
from collections.abc import Callable

from tenplus_importers.common.draft import Node
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_importers.foundry.packs.phrases import lowered

_MAXIMUM = r"(?:,? \(?(?:to a )?max(?:imum)?\.?(?: of)? ?\+?(?P<max>\d)\)?)?"
_RAISES = (
    re.compile(rf"(?:you )?(?:(?:get|take|gain|add) )?\+ ?(?P<by>\d) (?:to |in )?(?P<what>.+?){_MAXIMUM}"),
    re.compile(rf"(?:increase|raise|improve) (?P<what>.+?) by \+?(?P<by>\d){_MAXIMUM}"),
)
_ANY_STAT = re.compile(r"(?:any|an?|one|any one|one of your) (\w+?)s?(?: of your choice)?")
_NEW_MOVE = re.compile(
    r"(?:(?:take|get|gain|choose|learn|add) )?(?:a new|another|an additional|an?|one) (?P<words>(?:[\w'-]+ ){0,3}?)"
    r"(?P<noun>\w+)(?: from (?P<source>your|your own|another|any|any other|a different)"
    r" (?:playbook|skin|archetype|class)(?P<either> or your own)?)?"
)
_CLAUSES = re.compile(r"; |,? and (?=add|take|get|gain)")


def raised_stat(words: str, sheet: Sheet) -> list[Node] | None:
    """The steps of "Get +1 Cool (max +2)" or "Add +1 to any stat"."""
    if not (found := next(filter(None, (each.fullmatch(words) for each in _RAISES)), None)):
        return None
    noun = _ANY_STAT.fullmatch(found["what"])
    named = [sheet.game.stat_named(each.removeprefix("your ")) for each in re.split(r",? or |, ", found["what"])]
    stats = list(sheet.game.stat_names) if noun and noun[1] in sheet.stat_nouns else named
    if not (stats and all(stats)):
        return None
    amount = f"clamp({found['max']} - self.get(raised), 0, {found['by']})" if found["max"] else int(found["by"])
    change = {"change": "{raised}", "by": amount}
    if len(stats) == 1:
        return [{"set": {"raised": f"'{stats[0]}'"}}, change]
    options = f"{stats}" + f".filter(s, self.get(s) < {found['max']})" * bool(found["max"])
    return [
        {"ask": "raised", "question": "Which stat goes up?", "from": options, "empty": "None can go higher."},
        change,
    ]


def improvement(
    label: str, sheet: Sheet, learning: Callable[[str, str], list[Node] | None]
) -> tuple[list[Node], list[str]]:
    """Returns the steps of a label, and its clauses that are not carried out.

    `learning` gives the steps to learn a move, from the words for its type and from `own`, `other` or `any`.
    """
    steps: list[Node] = []
    left = []
    for clause in _CLAUSES.split(lowered(label).rstrip(". ")):
        found = raised_stat(clause, sheet)
        if not found and (move := _NEW_MOVE.fullmatch(clause)):
            source = move["source"] or "your"
            whose = "any" if move["either"] or source == "any" else "own" if "your" in source else "other"
            found = learning(move["words"] + move["noun"], whose)
        steps += found or []
        left += [clause] * (not found)
    return steps, left
