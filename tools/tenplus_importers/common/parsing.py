"""JSON, NeDB, YAML and TOML as people save them, with errors that name the cause."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from tenplus_importers.common.files import MAX_BYTES, File
from tenplus_importers.common.report import Notes, refusal
from tenplus_schemas.decoding import decode_text
from tenplus_schemas.errors import Code, TenplusError

MAX_DEPTH = 40
_MAX_BAD_LINES = 20
_SPACE = re.compile(r"\s*")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_LINE_START = re.compile(r"^[ \xa0-]*+(?:[\w.-]++[ \xa0]*+[:=][ \xa0]*)?", re.MULTILINE)
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(file: File) -> str:
    raw, path = file.read(), file.path
    if raw.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise refusal(path, "This is a compressed archive. Unpack it first, or give a zip that is named .zip.")
    if (text := decode_text(raw)) is None:
        raise refusal(path, "This is not text in UTF-8 or UTF-16. Export it again, or save it as UTF-8.")
    if not text.strip():
        raise refusal(path, "The file is empty.")
    text = _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text) if "\xa0" in text else text


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        table: dict[str, Any] = within_limits(tomllib.loads(text), name)
        return table
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError as error:
        hint = " Is the file cut off?" if "end of document" in str(error) else _quotes_hint(text)
        raise refusal(name, f"Cannot read this TOML: {error}.{hint}") from None


def _quotes_hint(text: str) -> str:
    return " Write straight quotes around values, not curly ones." if re.search(r"[=:{\[]\s*[“‘]", text) else ""


def _too_deep(name: str) -> TenplusError:
    return refusal(name, f"It is nested more than {MAX_DEPTH} deep.", Code.LIMIT_EXCEEDED)


def parse_json(text: str, name: str, report: Callable[[TenplusError], None] | None = None) -> Iterator[Any]:
    """Parses one JSON value, or several in a row as in NeDB, where a bad line goes to `report` and is skipped."""
    decoder, position, bad_lines = json.JSONDecoder(strict=False), 0, 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            is_cut = error.msg.startswith("Unterminated") or re.fullmatch(r"[\s\w\\.-]*", text[error.pos :])
            cause = "It is cut off" if is_cut and error.pos else f"Cannot read this JSON: {error.msg.lower()}"
            fault = refusal(name, f"{cause} at line {error.lineno}, column {error.colno}.{_quotes_hint(text)}")
            if not report or (bad_lines := bad_lines + 1) > _MAX_BAD_LINES:
                raise fault from None
            report(fault)
            position = text.find("\n{", space.end()) + 1 or len(text)
        except ValueError:
            raise refusal(name, "Cannot read this JSON: a number in it is far too long.") from None
        except RecursionError:
            raise _too_deep(name) from None
        else:
            yield value


def read_json(file: File) -> Any:
    """Reads a file that holds one JSON value."""
    return within_limits(next(parse_json(read_text(file), str(file.path))), str(file.path))


def parse_yaml(text: str, name: str) -> list[Any]:
    try:
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise _too_deep(name)
        return [value for value in yaml.load_all(text, _LOADER) if value is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " Is the file cut off?" if line >= text.rstrip().count("\n") + 1 else ""
        raise refusal(name, f"Cannot read this YAML: {error.problem}, at line {line}.{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise refusal(name, f"Cannot read this YAML: {str(error).splitlines()[0]}.") from None


def note_if_cut_off(yaml_text: str, notes: Notes) -> None:
    if not yaml_text.endswith("\n"):
        notes.by_hand("It ends in the middle of a line. YAML cut off there still reads, so check it.")


def within_limits(raw: Any, name: str) -> Any:
    """Refuses a value that is too deep or too large, which also stops circular or multiplying YAML aliases."""
    level, budget = [raw], MAX_BYTES // 32
    for _ in range(MAX_DEPTH):
        groups = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if (budget := budget - sum(map(len, groups))) < 0:
            break
        if not (level := [inner for group in groups for inner in group]):
            return raw
    raise refusal(name, f"A document is limited to a million values, nested {MAX_DEPTH} deep.", Code.LIMIT_EXCEEDED)
