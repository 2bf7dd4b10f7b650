"""Turns the plain phrases of a move's English into steps. The rest is reported as rules to apply by hand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from tenplus_importers.common.draft import Node, prose, template, without_blanks
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.markup import Block, as_text
from tenplus_importers.foundry.packs.game import Game, Result
from tenplus_importers.foundry.packs.phrases import (
    COUNT,
    TOTALS,
    count_of,
    covers,
    lowered,
    sentences_of,
    split_opening,
)

_CLAUSES = re.compile(r"\s*(?:,? and |,? but |, then |; | \+ (?=[a-z]))\s*")
_YOU = r"(?:you )?(?:also )?"
_HOLD = re.compile(rf"{_YOU}(?:hold |(?:gain|get|take) (?=\w+ hold)){COUNT}(?: holds?)?")
_MODIFIER = re.compile(
    rf"{_YOU}(?:take|get|gain) (?:an? )?(?P<value>[-+]\d) (?:(?P<entry>forward|ongoing)|(?=while ))"
    r" ?(?P<scope>(?:to|against|when|while|on|for|with|towards?|acting) .*)?"
)
_PICK = re.compile(
    rf"{_YOU}(?P<may>(?:may|can) )?(?:choose|pick|ask(?: the \w+| them)?) (?P<most>up to )?(?:{COUNT}|an?(?= ))"
    r"(?: (?:\w+ )?(?:option|question|effect|extra|benefit|consequence|complication)s?)?"
    r"(?: (?:of|from) (?:the following|these|the list|this list))?"
    r"(?: (?:options|questions))?(?: below)?(?P<aside> \(.*\))?"
)
_TRIGGER = re.compile(r"(?:when|whenever|at the (?:start|beginning|end) of) (?!.*\b(?:if|may|can|unless)\b)[^,]+, (.+)")
_SPENDING = re.compile(r"\bspend\b.*\bholds?\b|\bholds?\b.*\b(spend|spent)\b")
_ONE_FOR_ONE = re.compile(r"\bspend\b|\bspent\b|\bholds?\b|\b1[ -]for[ -]1\b|\b1(?= hold)")
_DEPENDS = re.compile(
    r"\b(if|when|whenever|unless|may|can|or|either|instead|while|they|until|everyone|each|all(y|ies)|he|she)\b"
    r"|\badvanced\b|\bon an? \d"
)
_ROLLING = re.compile(
    rf"\b(?:on|with) (?:an? )?{TOTALS}|\broll(?:s|ing)?\s*(?:\+|with|2d6\s*\+)\s*[^\W\d]+|\band roll[.:]?$"
)
_MECHANICAL = re.compile(
    r"\d|\b(damage|harm|heals?|hp|xp|experience|potential|armou?r|ammo|forward|ongoing|conditions?|debility|marks?"
    r"|clear an?|spends?|chooses?|picks?|rolls?|rolling|shift|bonus|(dis)?advantage(?! of)"
    r"|(asks?|adds?|removes?) (one|two|three|an additional|another|this option)|on a (hit|miss)"
    r"|once (per|ever|an?)|pay a price|erase|unmark|marked|advance|take (an?|another) (\w+ )?move"
    r"|(?<!take )hold(?! (?:an?|the|on|to|your|them|it|back)\b))\b"
)
_CASE = re.compile(r"(for|against|if|when) [^.]*(?<!choose one)(?<!choose two)(?<!choose \d):")
"""A heading such as "For NPCs:", after which nothing applies to every roll."""
_END = ".!:… "


def _next_list(blocks: list[Block], place: int) -> list[Block]:
    """The first list after a paragraph, or else the last one before it."""
    for side in (blocks[place:], blocks[place::-1]):
        if items := list(takewhile(lambda each: each.is_item, dropwhile(lambda each: not each.is_item, side))):
            return sorted(items, key=blocks.index)
    return []


@dataclass(slots=True)
class MoveTextParser:
    """Reads the texts of one move."""

    key: str
    name: str
    notes: Notes
    game: Game
    shared_options: list[str]
    has_roll: bool
    carried_out: dict[str, str] = field(default_factory=dict)
    """What is left of the sentences that are carried out in part or whole, by their words without an opening."""
    left: list[str] = field(default_factory=list)
    """The sentences with a rule that is not carried out."""
    asks_shared: bool = False
    _gives_hold: bool = False

    def leave(self, blocks: Sequence[Block]) -> None:
        for sentence in (each for block in blocks for each in sentences_of(block.text)):
            words = split_opening(lowered(sentence))[1] if self.has_roll else lowered(sentence)
            self._leave(sentence, self.carried_out.get(words, words))

    def _is_rule(self, words: str) -> bool:
        named = (re.search(rf"\b{re.escape(word.lower())}\b", words) for word in self.game.sheet_words)
        return bool(_MECHANICAL.search(words)) or any(named)

    def _leave(self, sentence: str, rest: str) -> None:
        if self._is_rule(_ROLLING.sub("", rest) if self.has_roll else rest) and sentence not in self.left:
            self.left.append(sentence)

    def outcome(self, blocks: list[Block], result: Result) -> Node | str:
        phrases = self.game.phrases | (self.game.miss_phrases if result.is_miss else {})
        steps: list[Node] = []
        asked: list[Block] = []
        is_one_case = False
        for place, block in enumerate(blocks):
            items = _next_list(blocks, place)
            is_one_case |= bool(_CASE.fullmatch(lowered(block.text)))
            applies = not is_one_case
            for sentence in () if block.is_item else sentences_of(block.text):
                totals, words = split_opening(lowered(sentence))
                if not (applies := covers(totals, result) and not is_one_case if totals else applies):
                    self._leave(sentence, words)
                    continue
                has_asked = any("ask" in step for step in steps)
                options = [] if has_asked else [each.text for each in items] or self.shared_options
                steps += self._steps(sentence, words, options, phrases)
                if not has_asked and any("ask" in step for step in steps):
                    asked, self.asks_shared = items, self.asks_shared or not items
        said = [each for each in blocks if each not in asked]
        self.leave([each for each in said if each.is_item])
        text = template(as_text(said).removesuffix(":"), self.notes)
        return without_blanks({"text": text, "steps": steps}) if steps else text

    def unrolled(self, sentence: str) -> list[Node]:
        """Reads the first sentence of a move with no roll, such as "When you rest, hold 2"."""
        if lowered(sentence) in self.carried_out or not (found := _TRIGGER.fullmatch(lowered(sentence))):
            return []
        steps = self._steps(sentence, found[1], self.shared_options, self.game.phrases)
        self.carried_out[lowered(sentence)] = ""
        self.asks_shared |= any("ask" in step for step in steps)
        return steps

    def add_own_hold(self, said: Sequence[Block]) -> None:
        """Gives the move's hold an entry, which asks what it is spent on if the move lists that."""
        if not self._gives_hold or self.game.holds is None:
            return
        sentences = [each for block in said for each in sentences_of(block.text) if _SPENDING.search(lowered(each))]
        entry: Node = {"key": self.key, "name": self.name, "text": prose(" ".join(sentences[:3]), self.notes)}
        if sentences and self.shared_options and not self.asks_shared:
            self.asks_shared = True
            ask = {"ask": "use", "question": "What do you spend it on?", "options": self._options(self.shared_options)}
            entry["procedures"] = {"spend-hold": [ask]}
        self.carried_out |= {lowered(each): _ONE_FOR_ONE.sub("", lowered(each)) for each in sentences}
        self.game.holds[f"hold.{self.key}"] = without_blanks(entry | {"unlisted": True})

    def _steps(self, sentence: str, words: str, options: list[str], phrases: Mapping[str, list[Node]]) -> list[Node]:
        steps: list[Node] = []
        rest, depends = [], False
        for clause in _CLAUSES.split(words.rstrip(_END)):
            if options and not depends and (pick := _PICK.fullmatch(clause)):
                steps.append(self._question(pick, options))
                rest.append(re.sub(r"\bchoose\b", "", pick["aside"] or ""))
                options = []
            elif not depends and (effect := self._effect(clause, phrases)) is not None:
                steps += effect
            else:
                rest.append(clause)
                depends |= bool(_DEPENDS.search(clause))
        self.carried_out[words] = " ".join(rest)
        self._leave(sentence, " ".join(rest))
        return steps

    def _effect(self, clause: str, phrases: Mapping[str, list[Node]]) -> list[Node] | None:
        if (phrase := re.sub(f"^{_YOU}", "", clause)) in phrases:
            return phrases[phrase]
        name, has_own_entries = template(self.name, self.notes), self.game.holds is not None
        if hold := _HOLD.fullmatch(clause):
            self._gives_hold = True
            entry = (
                {"grant": f"hold.{self.key}"} if has_own_entries else {"grant": "hold", "key": self.key, "name": name}
            )
            return [entry | {"value": count_of(hold["count"])}]
        if not (modifier := _MODIFIER.fullmatch(clause)):
            return None
        grant = {"grant": modifier["entry"], "name": name, "value": int(modifier["value"])}
        if not (scope := modifier["scope"]):
            return [grant] if modifier["entry"] else None
        if not has_own_entries or self._is_rule(re.sub(r"\broll(s|ing)?\b", "", scope)):
            return None
        lasting = modifier["entry"] or "ongoing"
        text = template(f"{modifier['value']} {lasting} {scope}", self.notes)
        earlier = {"remove": f"self.every('claimed-ongoing').filter(m, m.key == '{self.key}')"}
        return [earlier] * (lasting == "ongoing") + [
            grant | {"grant": f"claimed-{lasting}", "key": self.key, "text": text}
        ]

    def _options(self, labels: list[str]) -> Node:
        keys, options = Keys(), {}
        for label in labels:
            first, *others = sentences_of(label)
            steps, text = self._steps(first, lowered(first), [], self.game.phrases), template(label, self.notes)
            self.leave([Block(each) for each in others])
            options[keys.new(" ".join(label.split()[:5]), "option")] = (
                {"label": text, "steps": steps} if steps else text
            )
        return options

    def _question(self, pick: re.Match[str], labels: list[str]) -> Node:
        count, is_optional = min(count_of(pick["count"] or "1"), len(labels)), pick["may"] or pick["most"]
        question = {"ask": "choice", "question": f"Choose {'up to ' if is_optional else ''}{count}."}
        bounds = {"min": 0, "max": count} if is_optional else {"pick": count}
        return question | bounds | {"options": self._options(labels)}
