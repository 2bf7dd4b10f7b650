"""The overlay that an import builds, and the shipped pack below it."""

from dataclasses import dataclass, field
from functools import reduce
from importlib.resources import files
from typing import Any

import yaml

from tenplus_importers.common.draft import Draft, Node
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.common.report import Notes
from tenplus_importers.datasworn.packages import Part
from tenplus_importers.datasworn.sources import Credits
from tenplus_rules.engine import Thing
from tenplus_rules.packs.checks import problems_of
from tenplus_rules.packs.compiling import ShapeError, overlay, to_rules
from tenplus_rules.packs.library import SHIPPED, Library


def rules_file(name: str) -> dict[str, Any]:
    """Loads rules from `data/`."""
    loaded: dict[str, Any] = yaml.safe_load(files(__package__).joinpath(f"data/{name}.yaml").read_text("utf-8"))
    return loaded


@dataclass(slots=True)
class Overlay:
    notes: Notes
    base_ref: str
    base: Node
    """The shipped pack, as it is written."""
    keys: Keys
    """For moves and entries."""
    draft: Draft = field(default_factory=Draft)
    credits: Credits = field(default_factory=Credits)
    tables: dict[str, str] = field(default_factory=dict)
    """The keys of the imported tables, by address."""
    moves: dict[str, str] = field(default_factory=dict)
    """The keys of moves, by the last part of their address."""

    @classmethod
    def on_ironsworn(cls, notes: Notes) -> "Overlay":
        pack = Library([SHIPPED]).find("ironsworn")
        rules = pack.rules
        taken = [*rules.moves, *rules.entries, *(entry.key for entry in rules.entries.values()), *rules.kinds]
        return cls(notes, pack.ref, pack.document, Keys(taken), moves={key: key for key in pack.document["moves"]})

    def track_key(self, control: str) -> str:
        """The key of an asset's meter, which cannot be a word that every thing has, such as `uses`."""
        key, taken = slug(control), {*Thing.MEMBERS, *self.base["properties"], "max", "theme", "domain"}
        return (
            f"meter-{key}".rstrip("-")
            if key.replace("-", "_") in taken or key in taken or not key[:1].isalpha()
            else key
        )

    def keep_faulty_rules_as_text(self) -> None:
        """Leaves only its words to each new move or entry that the pack's check refuses, so that it stops no other."""
        try:
            problems = problems_of(to_rules(reduce(overlay, self.draft.files.values(), self.base)))
        except ShapeError as error:
            problems = list(error.problems)
        for problem in problems:
            *section, id_ = map(str, problem.path[: 3 if problem.path[:1] == ("content",) else 2])
            file = {"moves": "moves", "content": "assets"}.get(section[0] if section else "")
            if file and "name" in (rule := self.draft.section(file, *section).get(id_, {})):
                words = {key: rule[key] for key in ("name", "trigger", "text", "of", "tags") if key in rule}
                self.draft.section(file, *section)[id_] = words | {"by-hand": "All of it."}
                self.notes.about(rule["name"]).by_hand(f"It is only text, as its rules are refused: {problem.message}")

    def credited(self, text: str, part: Part, what: str) -> str:
        return self.credits.credited(text, part.source, what, self.notes.about(part.name))
