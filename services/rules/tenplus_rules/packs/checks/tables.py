"""Checks that the rows of each random table cover every total of its dice exactly once."""

from tenplus_rules.dice import notation
from tenplus_rules.engine import Rules
from tenplus_rules.format.tables import RandomTable, Row, read_range
from tenplus_rules.format.walk import Path
from tenplus_rules.packs.checks.report import Report
from tenplus_schemas.errors import TenplusError


def check_tables(rules: Rules, report: Report) -> None:
    for key, table in rules.pack.tables.items():
        path = ("tables", key)
        for written, row in table.rows.items():
            report.tick()
            if read_range(written) is None:
                report.add((*path, "rows", written), "A row stands under a total or a range, such as `7` or `1-10`.")
            if isinstance(row, Row):
                report.all_known((*path, "rows", written, "then"), row.then, rules.pack.tables, "random table")
        try:
            line = notation.parse(table.dice)
        except TenplusError as error:
            report.add((*path, "dice"), error.message)
            continue
        if line.words or not line.groups:
            report.add((*path, "dice"), "A table takes plain dice, such as `d100` or `2d6`.")
        elif all(map(read_range, table.rows)):
            _check_ranges(table, *extreme_totals(line), (*path, "rows"), report)


def extreme_totals(line: notation.Notation) -> tuple[int, int]:
    """The lowest and the highest total of plain dice."""
    spans = [sorted((group.sign * group.keep, group.sign * group.keep * group.sides)) for group in line.groups]
    return line.flat + sum(low for low, _ in spans), line.flat + sum(high for _, high in spans)


def _check_ranges(table: RandomTable, lowest: int, highest: int, path: Path, report: Report) -> None:
    covered = lowest - 1
    for low, high, _ in table.ranged_rows():
        if low < lowest or high > highest:
            report.add(path, f"{table.dice} gives {_span(lowest, highest)}, and there is a row for {_span(low, high)}.")
        elif low > covered + 1:
            report.add(path, f"No row has {_span(covered + 1, low - 1)}.")
        elif low <= covered:
            report.add(path, f"Two rows have {_span(low, min(high, covered))}.")
        covered = max(covered, high)
    if covered < highest:
        report.add(path, f"No row has {_span(covered + 1, highest)}.")


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
