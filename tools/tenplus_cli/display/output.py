"""Printing for people, scripts and spreadsheets. Users' text stays text in all three."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console

Row = Sequence[str | int | float | None]

_BREAKS = re.compile(r"[\t\n\v\f\r\x85\u2028\u2029]+")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Where a list's separator is the semicolon, a spreadsheet starts a new cell after one.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"\ufeff\u200b]*[=+\-@＝＋－＠])""")
_UNLIMITED_WIDTH = 100_000


def clean(text: object) -> str:
    """Returns text on one line, with terminal control characters escaped."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], _BREAKS.sub(" ", str(text)))


def say(text: str = "", *, bold: bool = False, dim: bool = False) -> None:
    typer.secho(_printable(clean(text)), bold=bold or None, dim=dim or None)


def hint(text: str) -> None:
    """Prints a message to standard error, so that it is never part of the result."""
    typer.echo(clean(text), err=True)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def print_json(value: Any, *, one_line: bool = False) -> None:
    from pydantic_core import to_jsonable_python

    print(json.dumps(to_jsonable_python(value, by_alias=True), indent=None if one_line else 2), flush=True)


def print_document(lines: Iterable[str]) -> None:
    """Prints lines that are already clean, as UTF-8 whatever the locale, since they are meant for a file."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    for line in lines:
        print(line)


def save_json(file: Path, value: Any) -> int:
    """Writes a JSON file atomically, and returns its size in bytes."""
    from tenplus_client.files import written_whole

    with written_whole(file) as out:
        return out.write(f"{json.dumps(value, indent=2, ensure_ascii=False)}\n".encode())


def print_csv(header: Row, rows: Iterable[Row]) -> None:
    """Prints CSV as UTF-8 with a BOM, without which Excel misreads it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("" if sys.stdout.isatty() else "\ufeff")
    writer = csv.writer(sys.stdout)
    for part in ([header], rows):
        for row in part:
            writer.writerow(_FORMULA.sub("'", clean(cell)) if isinstance(cell, str) else cell for cell in row)
            sys.stdout.flush()


def print_table(header: Sequence[str], rows: Iterable[Row], *, heading: bool = True) -> None:
    from rich.table import Table
    from rich.text import Text

    cells = [["" if cell is None else _printable(clean(cell)) for cell in row] for row in rows]
    table = Table(box=None, pad_edge=False, show_header=heading)
    shown = [column for column in range(len(header)) if any(row[column] for row in cells)]
    for column in shown:
        # An id is of use only if it can be copied whole.
        table.add_column(Text(clean(header[column])), overflow="fold", no_wrap=header[column] == "Id")
    for row in cells:
        table.add_row(*(Text(row[column]) for column in shown))
    console = _console()
    with console.capture() as captured:
        console.print(table)
    typer.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_list(
    records: Any, header: Sequence[str], rows: Sequence[Row], *, as_json: bool, as_csv: bool, if_none: str
) -> None:
    check_one_format(as_json, as_csv)
    if as_json:
        print_json(records)
    elif as_csv:
        print_csv(header, rows)
    elif rows:
        print_table(header, rows)
    else:
        hint(if_none)


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise typer.BadParameter("Give --json or --csv, not both.")


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int | None], None]]:
    """Shows a progress bar if standard error is a terminal. Yields a function to call with (done, total)."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(clean(doing), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _console() -> "Console":
    from rich.console import Console

    return Console(width=None if sys.stdout.isatty() else _UNLIMITED_WIDTH, highlight=False)


def _printable(text: str) -> str:
    """Replaces characters that the console cannot encode, so that printing a result never crashes."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)
