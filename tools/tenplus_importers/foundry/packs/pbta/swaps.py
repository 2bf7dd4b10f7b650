"""Moves that say "roll A instead of B", as bonuses that change the stat of other moves."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tenplus_importers.common.draft import Node, template, without_blanks
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.markup import Block
from tenplus_importers.foundry.packs.game import Game
from tenplus_importers.foundry.packs.phrases import lowered, sentences_of

_INSTEAD = r" (?:instead of|rather than|in place of) (?:rolling |roll |with |your )*\+? ?"
_VERB = r"\b(?:(?:roll|rolling|use|using)\b ?(?:with |at |your )*|with )\+? ?"
_OTHERS = re.compile(r"\b(they|allies|ally|everyone|anyone|who)\b[^,]*$")
_FILLER = frozenset({"a", "an", "the", "to", "your", "you", "someone", "something", "or", "and", "of"})
_TRIGGER_WORDS = frozenset({"when", "whenever", "roll", "move", "make", "for", "on", "always"})


@dataclass(frozen=True, slots=True)
class Swap:
    sentence: str
    rest: str
    """The sentence in lower case, without the swap."""
    new: str
    old: str | None
    moves: list[str]
    is_automatic: bool

    def bonus(self, notes: Notes) -> Node:
        when = f"roll.stat == '{self.old}'" if self.old else None
        claim = None if self.is_automatic else template(self.sentence, notes)
        bonus = {"rolls": ["move"], "phase": "early", "moves": self.moves, "when": when, "claim": claim}
        return without_blanks(bonus | {"stat": self.new})


def _words(text: str) -> set[str]:
    """The telling words of a text, without their endings."""
    words = {word for each in text.split() for word in slug(each).split("-")} - _FILLER
    return {re.sub(r"(e?s|ing|e)$", "", word) for word in words} - {""}


def swaps_in(description: list[Block], game: Game, moves: Mapping[str, str]) -> list[Swap]:
    """Finds the swaps of a move's description. `moves` are the names of everybody's rolled moves, by id."""
    swaps, sentences = [], [each for block in description for each in sentences_of(block.text)]
    names = sorted({*game.stats, *map(lowered, game.stat_names.values())}, key=len, reverse=True)
    stat = rf"(?:{'|'.join(map(re.escape, names))})\b"
    pattern = re.compile(rf"{_VERB}(?P<new>{stat})(?P<between>[^.]{{0,80}}?){_INSTEAD}(?P<old>{stat})?")
    for sentence in sentences if names else ():
        words = lowered(sentence)
        if not (found := pattern.search(words)) or _OTHERS.search(words[: found.start()]):
            continue
        new, old = game.stat_named(found["new"]), game.stat_named(found["old"] or "")
        rest = f"{words[: found.start()]} {found['between']} {words[found.end() :]}"
        said = _words(rest)
        named = [id_ for id_, name in moves.items() if _words(name) and _words(name) <= said]
        if new and new != old and (old or named):
            # With no condition but the move's own name, there is nothing for the player to judge.
            condition = said.difference(_words(" ".join(_TRIGGER_WORDS)), *(_words(moves[id_]) for id_ in named))
            swaps.append(Swap(sentence, rest, new, old, named, bool(named) and not condition and len(sentences) == 1))
    return swaps
