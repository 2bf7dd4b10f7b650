"""What the moves of one type of sheet can refer to."""

from dataclasses import dataclass, field
from math import inf

from tenplus_importers.common.draft import Node
from tenplus_importers.foundry.names import system_key
from tenplus_schemas.names import fold

BUILT_IN_ROLL_TYPES = ("ask", "prompt", "formula")
"""What a move's `rollType` can be in place of a stat."""


@dataclass(frozen=True, slots=True)
class Result:
    key: str
    low: float
    high: float

    @property
    def is_miss(self) -> bool:
        return self.low == -inf

    @property
    def typical_total(self) -> float:
        return self.high if self.is_miss else self.low


@dataclass(slots=True)
class Game:
    """Every map is by the name that Foundry uses, unless it says otherwise."""

    results: dict[str, Result]
    """Best first."""
    stats: dict[str, str] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)
    sheet_words: list[str] = field(default_factory=list)
    roll_types: dict[str, Node] = field(default_factory=dict)
    """Parts of a move, for the roll types that only one system has."""
    stat_names: dict[str, str] = field(default_factory=dict)
    """By the pack's keys."""
    phrases: dict[str, list[Node]] = field(default_factory=dict)
    """The steps of phrases that name something on the sheet, such as `mark corruption`."""
    miss_phrases: dict[str, list[Node]] = field(default_factory=dict)
    """Those that mean something else in a miss."""
    holds: Node | None = None
    """The pack's entries of hold, if a move may add its own. It then has the modifiers that are claimed, too."""

    def stat_named(self, word: str) -> str | None:
        """Finds a stat by its key, as written or as Foundry cleans it, or by its label."""
        cleaned = {system_key(written): key for written, key in self.stats.items() if system_key(written)}
        labelled = {fold(name): key for key, name in self.stat_names.items()}
        return self.stats.get(word.lower()) or labelled.get(fold(word)) or cleaned.get(system_key(word))

    def stat_question(self) -> Node:
        return {
            "question": "Which stat do you roll?",
            "from": [f"'{key}'" for key in dict.fromkeys(self.stats.values())],
        }
