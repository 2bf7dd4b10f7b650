"""Oracles, truths and Delve's cards, as random tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tenplus_importers.common.draft import Node, prose, without_blanks
from tenplus_importers.common.fields import FieldReader
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.datasworn.markdown import MACRO, address, addresses, text_of, written
from tenplus_importers.datasworn.overlay import Overlay
from tenplus_importers.datasworn.packages import CLASSIC, Package, Part
from tenplus_rules.format.tables import read_range
from tenplus_schemas.play import MAX_SIDES
from tenplus_schemas.text import plain

_DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,5})([+-][0-9]{1,4})?")
_MAX_REPEATS = 10
_ITSELF = ""
CARDS = {"site_themes": "theme", "site_domains": "domain"}
"""The sections that hold Delve's cards, and what one of each is called."""


@dataclass(frozen=True, slots=True)
class Row:
    low: int
    high: int
    text: str
    then: list[str] = field(default_factory=list)
    """The addresses of the tables to roll on next."""

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


@dataclass(frozen=True, slots=True)
class Table:
    part: Part
    name: str
    dice: str
    rows: list[Row]


class Oracles:
    """Reads the tables of every package, and then links them."""

    def __init__(self, overlay: Overlay) -> None:
        self.overlay, self.notes = overlay, overlay.notes
        self._keys = Keys(overlay.base["tables"])
        self._tables: dict[str, Table] = {}

    def read(self, package: Package) -> None:
        for part in package.parts("oracles"):
            is_of_move = part.path[0] == "moves" and len(part.path) == 2
            self._add(part, "rows", name=part.name if is_of_move else "")
        for part in package.parts("truths"):
            self._add(part, "options", key=f"truth-{part.key}", name=f"Truth: {part.name}")
            self._add_embedded(part, "options", f"truth-{part.key}")
        for move in package.parts("moves"):
            self._add_embedded(move, "", move.key)
        for asset in package.parts("assets"):
            self._add_embedded(asset, "abilities", asset.key)
        for section, word in CARDS.items():
            for card in package.parts(section):
                for rows in ("features", "dangers"):
                    name = f"{card.name} {word}: {rows.capitalize()}"
                    self._add(replace(card, path=(*card.path, rows)), rows, key=f"{word}-{card.key}-{rows}", name=name)
        for site in package.parts("delve_sites"):
            self._add(site, "denizens", key=f"site-{site.key}-denizens", name=f"{site.name}: Denizens")

    def _add_embedded(self, owner: Part, field_: str, prefix: str) -> None:
        """Adds the tables that a move holds, or those of a truth's options or of an asset's abilities."""
        with self.notes.skipping(owner.name):
            for _, holder in owner.fields.each(field_) if field_ else [("", owner.fields)]:
                for key, fields in holder.each("oracles") if isinstance(holder.at("oracles").value, dict) else ():
                    part = owner.package.part(fields, (*owner.path[:-1], f"{owner.path[-1]}.{key}"), owner)
                    self._add(part, "rows", key=prefix if slug(key) == prefix else f"{prefix}-{slug(key)}")

    def _add(self, part: Part, rows: str, *, key: str = "", name: str = "") -> None:
        name = name or _full_name(part)
        notes = self.notes.about(name)
        with notes.skipping(name):
            dice, listed = _dice_and_rows(part.fields, rows, notes)
            key = self._key(part, key or slug(" ".join(part.path[part.path[0] == "moves" :])), notes)
            self._tables[key] = Table(part, name, dice, listed)
            self.overlay.tables |= dict.fromkeys(part.addresses, key)

    def _key(self, part: Part, wanted: str, notes: Notes) -> str:
        package, shipped = part.package, self.overlay.base["tables"]
        if package.id == CLASSIC and wanted in shipped:
            return wanted
        for other in addresses(part.fields.at("replaces")):
            key = self.overlay.tables.get(other)
            if key and key not in shipped and self._tables[key].part.package is not package:
                notes.changed(f"It takes the place of the table “{self._tables[key].name}”.")
                return key
        return self._keys.new(wanted if package.is_ironsworn else f"{package.id} {wanted}", slug(package.id))

    def write(self) -> None:
        for key, table in self._tables.items():
            notes, shipped = self.notes.about(table.name), self.overlay.base["tables"].get(key)
            rows = self._reworded(table, shipped, notes) if shipped else self._linked(key, table, notes)
            if rows:
                text = self.overlay.credited(text_of(table.part.fields, "summary", "description"), table.part, "tables")
                about = (
                    {} if shipped else {"name": table.name, "dice": table.dice, "tags": [slug(table.part.package.id)]}
                )
                self.overlay.draft.section("tables", "tables")[key] = about | {"text": text, "rows": rows}

    def _linked(self, key: str, table: Table, notes: Notes) -> Node:
        rows: Node = {}
        for row in table.rows:
            then = [key if other == _ITSELF else self.overlay.tables.get(other) for other in row.then]
            for other in (other for other, found in zip(row.then, then, strict=True) if not found):
                notes.by_hand(f"It leads to the table {other}, which is in none of these files.")
            text = prose(row.text, notes)
            rows[row.span] = without_blanks({"text": text, "then": list(filter(None, then))}) if any(then) else text
        return rows

    def _reworded(self, table: Table, shipped: Node, notes: Notes) -> Node:
        """Gives a shipped table the file's words. Its rows keep the keys and links that the rules read."""
        spans = [str(span) for span in shipped["rows"]]
        if [read_range(span) for span in spans] != [(row.low, row.high) for row in table.rows]:
            notes.compare("The split of its rows", ", ".join(row.span for row in table.rows), ", ".join(spans))
            return {}
        return {span: {"text": prose(row.text, notes)} for span, row in zip(spans, table.rows, strict=True)}


def _full_name(part: Part) -> str:
    """A name that tells it from others in one long list, where many are called Feature or Name."""
    names, outer = [part.name], part.within
    while outer:
        if (name := outer.name.removesuffix(" Oracles")) not in names[0]:
            names.insert(0, name)
        outer = outer.within
    return ": ".join(names)[-200:]


def _dice_and_rows(table: FieldReader, field_: str, notes: Notes) -> tuple[str, list[Row]]:
    listed = [fields for _, fields in table.each(field_)]
    rows = sorted(filter(None, (_row(fields, notes) for fields in listed)), key=lambda row: row.low)
    if not rows and field_ == "options":  # Before 0.1, some truths have no ranges.
        rows = [Row(place, place, _row_text(fields)) for place, fields in enumerate(listed, 1)]
    elif len(rows) < len(listed) and not table.line("oracle_type").startswith("column"):
        notes.left_out(f"Rows that no roll gives: {len(listed) - len(rows)}.")
    if not rows:
        raise refusal(table.where, f"`{'.'.join((*table.path, field_))}` has no row that can be rolled.")
    dice = plain(table.line("dice")).lower().replace(" ", "")
    if field_ in ("features", "dangers") or (field_ == "options" and rows[-1].high == len(rows)):
        # A card has only its share of a d100.
        dice = f"d{rows[-1].high - rows[0].low + 1}" + f"+{rows[0].low - 1}" * (rows[0].low > 1)
    if not (found := _DICE.fullmatch(dice := dice or "d100")) or int(found[2]) > MAX_SIDES:
        raise table.invalid("dice", f"dice such as 1d100, of up to {MAX_SIDES} sides")
    count, sides, flat = int(found[1] or 1), int(found[2]), int(found[3] or 0)
    return dice, list(_covering(rows, count + flat, count * sides + flat, notes))


def _covering(rows: list[Row], lowest: int, highest: int, notes: Notes) -> Iterator[Row]:
    """Yields rows that cover each total of the dice once, which some published tables do not."""
    start = lowest
    for row in (*rows, None):
        if start < (end := min(row.low, highest + 1) if row else highest + 1):
            gap = Row(start, end - 1, "No result. Roll again.", [_ITSELF])
            notes.changed(f"No row has {gap.span}, so that is rolled again.")
            yield gap
            start = end
        if row:
            kept = replace(row, low=start, high=min(row.high, highest))
            if kept != row:
                outcome = f"has {kept.span}" if kept.low <= kept.high else "is left out"
                notes.changed(f"The row for {row.span} overlaps another or lies outside the dice, and {outcome}.")
            if kept.low <= kept.high:
                yield kept
                start = kept.high + 1


def _row(fields: FieldReader, notes: Notes) -> Row | None:
    span = fields.at("roll") if fields.at("roll").value else fields
    if (low := span.number("min")) is None or (high := span.number("max")) is None:
        return None
    then = []
    for _, roll in fields.each("oracle_rolls"):
        times = min(roll.number("number_of_rolls") or 1, _MAX_REPEATS)
        then += [address(roll.line("oracle"))] * times
        if dice := roll.line("dice"):
            notes.by_hand(f"The row for {low} asks for {dice} on the next table, which rolls its own dice.")
    in_template = MACRO.findall(written(fields, "template.text", "template.result"))
    then = [address(id_) for id_ in in_template] or then or addresses(fields.at("embed_table"))
    return Row(low, high, _row_text(fields), then)


def _row_text(fields: FieldReader) -> str:
    columns = ("text", "result", "name", "summary", "text2", "text3", "detail", "description")
    parts = [text for column in columns if (text := text_of(fields, column))]
    if not parts and (npc := fields.line("npc")):
        parts = [re.split(r"[/.]", npc)[-1].replace("_", " ").title()]
    if starter := text_of(fields, "quest_starter"):
        parts.append(f"Quest starter: {starter}")
    return "\n".join(parts) or "Your choice"
