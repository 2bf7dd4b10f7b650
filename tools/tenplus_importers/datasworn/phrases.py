"""The stock phrases of Ironsworn's rules, as steps and bonuses. A sentence is carried out whole, or not at all."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tenplus_importers.common.draft import Node, template
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.common.report import Notes
from tenplus_importers.datasworn.markdown import LINK, address, lines_of, unlinked
from tenplus_schemas.text import plain

STATS = ("edge", "heart", "iron", "shadow", "wits")
_STAT = "|".join(STATS)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z\[])")
_AND = re.compile(r",? (?:and|but) (?:then )?|, (?:then )?")
_RULE = re.compile(
    r"[0-9]|\b(momentum|progress|ticks?|experience|re-?roll|roll|mark|clear|initiative|harm|stress|supply|health"
    r"|spirit|hit|miss|rank|choose|debilit\w+|twice|instead|automatic\w*)\b"
)
_UNCERTAIN = re.compile(r"\b(if|unless|when|whenever|may|or|instead|each|per|otherwise|until|next|ally|allies|they)\b")
_OUTCOME = re.compile(r"^on an? (strong hit|weak hit|miss),? ")
_CHANGE = re.compile(r"(?:then )?(?:(?:take|gain|suffer) )?([+-][0-9]) (momentum|health|spirit|supply)")
_EXPERIENCE = re.compile(r"(?:take|gain|mark) \+?([0-9]) experience")
_ENDURE = re.compile(r"(?:then )?endure (harm|stress) \(([0-9])(?: \1)?\)")
_WHEN = re.compile(r"when you (.+?), ((?:you may )?(?:add \+|take \+|roll \+|inflict \+|reroll any).*)")
_ON = r" on a (?:strong )?hit"
_LIMITED = re.compile(r"\b(hit|miss|once|ally|allies|match|next)\b")


@dataclass(slots=True)
class Reading:
    """What some text comes to."""

    done: list[Node] = field(default_factory=list)
    """Steps, or bonuses."""
    left: list[str] = field(default_factory=list)
    """The sentences with a rule that is not carried out."""


def grade(left: list[str], notes: Notes, *, acts: bool) -> Node:
    if left:
        return {"by-hand": template(" ".join(dict.fromkeys(left)), notes)}
    return {} if acts else {"automation": "narrative"}


def has_rule(text: str) -> bool:
    return bool(_RULE.search(_simple(text)))


def _simple(text: str) -> str:
    return plain(unlinked(text)).lower().rstrip(". ")


def _steps(sentence: str) -> list[Node] | None:
    """The steps of a sentence that is certain, and whose every rule is a stock phrase."""
    simple, steps = _OUTCOME.sub("", _simple(sentence)), list[Node]()
    for clause in _AND.split(simple.replace(": ", ", ")):
        if found := _CHANGE.fullmatch(clause):
            steps.append({"change": found[2], "by": int(found[1])})
        elif found := _EXPERIENCE.fullmatch(clause):
            steps.append({"change": "xp", "by": int(found[1])})
        elif found := _ENDURE.fullmatch(clause):
            steps.append({"call": found[1], "with": {"amount": int(found[2])}})
        elif _RULE.search(clause.replace("your progress is undermined", "")):
            return None
    return None if steps and _UNCERTAIN.search(simple) else steps


def read_outcome(markdown: str, notes: Notes) -> Reading:
    """Reads gains, losses, and "choose one" with a list."""
    reading, lines = Reading(), lines_of(markdown)
    items = [line.removeprefix("• ") for line in lines if line.startswith("• ")]
    is_conditional = False
    for sentence in (each for line in lines if not line.startswith("• ") for each in _SENTENCE_END.split(line)):
        simple = _OUTCOME.sub("", _simple(sentence))
        is_conditional |= simple.startswith(("if ", "when ", "you may "))
        choose = re.fullmatch(r"(?:([^0-9]*)[,:] (?:and |but )?)?choose (one|two):?", simple)
        if choose and len(items) > 1 and not is_conditional and not has_rule(choose[1] or ""):
            reading.done.append(_choice(items, 1 + (choose[2] == "two"), reading, notes))
            items = []
        elif (steps := _steps(sentence)) is None or (steps and is_conditional):
            reading.left.append(unlinked(sentence))
        else:
            reading.done += steps
    reading.left += [unlinked(item) for item in items if has_rule(item)]
    return reading


def _choice(items: list[str], picks: int, reading: Reading, notes: Notes) -> Node:
    keys, options = Keys(), {}
    for item in items:
        inner = read_outcome(item, notes)
        reading.left += inner.left
        key = keys.new(" ".join(unlinked(item).partition(":")[0].split()[:4]), "option")
        options[key] = {"label": template(unlinked(item), notes)} | ({"steps": inner.done} if inner.done else {})
    question = {"ask": "choice", "question": "Choose two." if picks > 1 else "Choose one."}
    return question | ({"pick": picks} if picks > 1 else {}) | {"options": options}


def read_ability(markdown: str, moves: Mapping[str, str], own_moves: list[str], notes: Notes) -> Reading:
    """Reads sentences such as "When you Strike from hiding, add +1 and take +1 momentum on a hit" as claims."""
    reading = Reading()
    for line in lines_of(markdown):
        for group in _with_their_sequels(_SENTENCE_END.split(line)):
            # A thing has one claim, so a second would apply whenever the first did.
            if not reading.done and (claim := _claim(group, moves, own_moves, notes)):
                reading.done.append(claim)
            else:
                reading.left += [unlinked(each) for each in group if has_rule(each) or LINK.search(each)]
    return reading


def _with_their_sequels(sentences: list[str]) -> list[list[str]]:
    """Groups each sentence with those that go on from it, as "If you do" does."""
    groups: list[list[str]] = []
    for sentence in sentences:
        if groups and _simple(sentence).startswith(("if you do", "but ")):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    return groups


def _claim(group: list[str], moves: Mapping[str, str], own_moves: list[str], notes: Notes) -> Node | None:
    found = _WHEN.fullmatch(", ".join(_simple(each).removeprefix("if you do, ") for each in group))
    if not found or _LIMITED.search(found[1]) or not (bonus := _bonus(found[2])):
        return None
    linked = [slug(address(id_).rpartition("/")[2]) for _, id_ in LINK.findall(group[0])]
    named = list(own_moves) if "this ritual" in found[1] else [moves.get(key, "") for key in linked]
    if not named or not all(named):
        return None
    start = len("When you ")
    claim = f"You {unlinked(group[0])[start : start + len(found[1])]}."
    return {"rolls": ["action"], "moves": named, "claim": template(claim, notes), **bonus}


def _bonus(text: str) -> Node | None:
    bonus, tags = Node(), []
    for clause in _AND.split(text):
        clause = clause.removeprefix("you may ")
        if found := re.fullmatch(r"add \+([0-9])", clause):
            bonus["add"] = int(found[1])
        elif found := re.fullmatch(rf"roll \+({_STAT})( \(?instead of \+({_STAT})\)?)?", clause):
            bonus["stat"] = found[1]
        elif clause == "reroll any dice":
            tags.append("reroll")
        elif (found := re.fullmatch(rf"(?:take|inflict) \+([0-9]) (momentum|harm)(?:{_ON})?", clause)) and (
            on := re.search(_ON, text[text.index(clause) :])
        ):
            tags.append(f"{found[1]}-{'strong-' * ('strong' in on[0])}{found[2]}")
        else:
            return None
    return bonus | ({"tags": tags} if tags else {})
