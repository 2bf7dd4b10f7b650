"""Foundry's roll tables, as a pack's random tables."""

from dataclasses import dataclass
from itertools import pairwise

from tenplus_importers.common.draft import Draft, Node, prose, without_blanks
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_rules.dice import notation
from tenplus_rules.packs.checks.tables import extreme_totals


@dataclass(frozen=True, slots=True)
class _Row:
    low: int
    high: int
    text: str
    table: str | None
    """The table that it rolls on."""


def add_tables(tables: list[Fields], draft: Draft, notes: Notes) -> None:
    keys = Keys()
    named = [(keys.new(str(each.at("name").value or ""), "table"), each) for each in tables]
    by_id = {str(each.at("_id").value): key for key, each in named if each.at("_id").value}
    written: Node = {}
    for key, fields in named:
        with notes.skipping():
            written[key] = _table(fields, by_id, notes.about(fields.line("name") or fields.where))
    for row in (row for each in written.values() for row in each["rows"].values() if isinstance(row, dict)):
        row["then"] = [key for key in row["then"] if key in written]
    draft.section("tables")["tables"] = written


def _rows(table: Fields, keys: dict[str, str]) -> list[_Row]:
    rows: list[_Row] = []
    for _, result in table.each("results"):
        low = result.number("range.0") if result.at("range").value else None
        low = (rows[-1].high if rows else 0) + 1 if low is None else low
        high = result.number("range.1") if result.at("range").value else low + (result.number("weight") or 1) - 1
        texts = dict.fromkeys(filter(None, (result.text(field) for field in ("name", "text", "description"))))
        linked = result.line("documentUuid") or result.line("documentId") or result.line("resultId")
        rows.append(_Row(low, low if high is None else high, ": ".join(texts), keys.get(linked.rpartition(".")[2])))
    return rows


def _table(table: Fields, keys: dict[str, str], notes: Notes) -> Node:
    if not (rows := _rows(table, keys)):
        raise refusal(table.where, f"The table “{table.line('name')}” has no rows.")
    written = table.line("formula") or f"d{max(row.high for row in rows)}"
    if not (formula := read_formula(written, {}, {})) or not (dice := notation.parse(formula.dice)).groups:
        raise refusal(table.where, f"The table “{table.line('name')}” rolls “{written}”, which is not plain dice.")
    lowest, highest = extreme_totals(dice)
    if any(row.high < lowest or row.low > highest for row in rows):
        notes.left_out(f"The rows that {formula.dice} cannot give.")
    # Foundry gives every row that a total falls in, so rows that overlap are joined.
    edges = {lowest, highest + 1} | {
        edge for row in rows for edge in (row.low, row.high + 1) if lowest < edge <= highest
    }
    ranged: Node = {}
    for low, after in pairwise(sorted(edges)):
        if not (fitting := [row for row in rows if row.low <= low <= row.high]):
            notes.changed("Totals that are in no row give “No result”.")
        text = prose("; ".join(row.text for row in fitting if row.text) or "No result", notes)
        then = [row.table for row in fitting if row.table]
        ranged[str(low) if after == low + 1 else f"{low}-{after - 1}"] = {"text": text, "then": then} if then else text
    name, text = prose(table.line("name") or "Table", notes, 200), prose(table.text("description"), notes)
    return without_blanks({"name": name, "text": text, "dice": formula.dice, "rows": ranged})
