"""One type of actor's sheet in the pack that is being written."""

from dataclasses import dataclass, field

from tenplus_importers.common.draft import Draft, Node, prose, without_blanks
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.names import match_key
from tenplus_importers.foundry.packs.game import Game
from tenplus_rules.engine import THING_COUNTS, Character
from tenplus_rules.format.values import variable_name

_RESERVED = ("in", "true", "false", "null", *THING_COUNTS, *(name.replace("_", "-") for name in Character.MEMBERS))


@dataclass(slots=True)
class Sheet:
    of: str
    """`pc`, `npc`, or the key of one of the pack's own types."""
    draft: Draft
    game: Game
    ids: Keys
    kinds: Keys
    notes: Notes
    keys: Keys = field(default_factory=lambda: Keys(_RESERVED))
    playbooks: dict[str, str] = field(default_factory=dict)
    """Their ids, by the `match_key` of their names and slugs."""
    stats_with_clocks: list[str] = field(default_factory=list)
    stat_nouns: list[str] = field(default_factory=lambda: ["stat", "rating", "ability", "attribute", "trait"])
    """What the game may call a stat."""

    def part(self, group: str) -> Node:
        return self.draft.section("sheets", "sheets", self.of, group)

    def own_key(self, key: str) -> str:
        """A key that each sheet has its own of, such as that of a procedure."""
        return key if self.of == "pc" else f"{self.of}-{key}"

    def playbook_named(self, name: str) -> str | None:
        return self.playbooks.get(match_key(name))

    def add_move(self, name: str, move: Node, key: str = "") -> str:
        """Adds a move that works the sheet, and returns its id."""
        id_, by = self.ids.new(self.own_key(key or name), self.of), None if self.of == "pc" else self.of
        about = {"name": name[:200], "by": by, "tags": ["sheet"]}
        self.draft.section("sheet-moves", "moves")[id_] = without_blanks(about | move)
        return id_

    def add_procedure(self, key: str, steps: list[Node]) -> str:
        self.draft.section("sheet-moves", "procedures")[self.own_key(key)] = {"steps": steps}
        return self.own_key(key)

    def add_kind(self, file: str, written: str, name: str, section: str = "features") -> tuple[str, Node]:
        """Declares a kind of entry. Returns its key, and the map for its entries."""
        key = self.kinds.new(self.own_key(written), "own")
        own_type = None if self.of in ("pc", "npc") else self.of
        kind = {"name": name[:200], "section": section, "sheet-type": own_type}
        self.draft.section(file, "kinds")[key] = without_blanks(kind)
        return key, self.draft.section(file, "content", key)

    def explain(self, name: str, description: str) -> None:
        """Adds a line to the pack's reference on the sheet."""
        if description:
            listed = self.draft.section("sheets", "reference").setdefault(
                "attributes", {"name": "On the sheet", "items": []}
            )
            line = prose(f"{name}: {description}", self.notes)
            listed["items"] += [line] * (line not in listed["items"])

    def add_track(self, written: str, key: str, track: Node) -> None:
        self.part("tracks")[key] = without_blanks(track | {"start": track.get("start") or None})
        self.game.numbers[written.lower()] = f"self.{variable_name(key)}"
        self.game.sheet_words.append(track["name"])
