"""YAML to plain data that remembers its lines.

Only `true`, `false`, `null` and whole numbers are anything but text, so `no`, `on` and `1.10` stay as written. It is
built from the parser's events, so that depth and aliases are refused before they cost anything.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson
import yaml

from tenplus_rules.format.walk import Path
from tenplus_rules.packs.faults import Fault, PackError
from tenplus_rules.packs.folders import PACK_FILES
from tenplus_schemas.errors import Code
from tenplus_schemas.text import quoted

MAX_DEPTH = 50
MAX_ALIASED = 250_000
"""How many characters the aliases of one pack may stand for."""

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("null", "~", ""), None),
}
_WHOLE = re.compile(r"[-+−]?(0|[1-9][0-9]{0,11})")
_CURLY = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_START = re.compile(r"^[ \xa0-]*+(?:[\w.!-]++:[ \xa0]*)?", re.MULTILINE)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_QUOTE = "Put quotes around all of a value that starts with `{`, `[`, `!`, `*`, `&` or a quote, or that holds `: `."
_TOO_DEEP = f"A pack is limited to {MAX_DEPTH} levels of nesting."
_JOINED_DEPTH: dict[str | int, int] = {"content": 2, "phases": 2, "state": 2, "sheets": 3}


@dataclass(slots=True)
class Source:
    """The joined files of one pack."""

    data: dict[str, Any] = field(default_factory=dict)
    places: dict[Path, tuple[str, int]] = field(default_factory=dict)
    aliased: int = 0

    def deepest(self, path: Path) -> Path:
        """Returns the longest prefix of a path that has a known file and line."""
        while path and path not in self.places:
            path = path[:-1]
        return path

    def fault(self, path: Path, message: str) -> Fault:
        return Fault(*self.places.get(self.deepest(path), ("", 0)), message)


def read_file(name: str, text: str, *, aliased: int = 0) -> Source:
    text = normalised(text)
    if odd := _UNPRINTABLE.search(text):
        message = f"The character U+{ord(odd[0]):04X} cannot be in a pack. Save the file as UTF-8 text."
        raise PackError([Fault(name, text.count("\n", 0, odd.start()) + 1, message)])
    source = Source(aliased=aliased)
    try:
        data = _Builder(name, yaml.parse(text, LOADER), source).document()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # Newer parsers look ahead, and get there first.
            raise PackError([Fault(name, _unparsed(name, text, error).line, _TOO_DEEP)], Code.LIMIT_EXCEEDED) from None
        raise PackError([_unparsed(name, text, error)]) from None
    except yaml.YAMLError:
        raise PackError([Fault(name, 1, "This is not YAML. Save the file as UTF-8 text.")]) from None
    if data is not None and not isinstance(data, dict):
        raise PackError([Fault(name, 1, "A pack's file is a map of sections, such as `moves:`.")])
    source.data = data or {}
    return source


def normalised(text: str) -> str:
    """Normalises line endings and Unicode, and removes the BOM, code fences and no-break indentation."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")
    if "\xa0" in text:
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    return _FENCE.sub("", text) if "```" in text else text


def _unparsed(name: str, text: str, error: yaml.MarkedYAMLError) -> Fault:
    context, line = error.context or "", error.problem_mark.line if error.problem_mark else 0
    lines = [*text.split("\n"), ""]
    written, start = lines[line], error.context_mark.line if error.context_mark else line
    if "\t" in written[: len(written) - len(written.lstrip())]:
        return Fault(name, line + 1, "This line is indented with a tab, which YAML forbids. Indent with spaces.")
    if "quoted scalar" in context:
        hint = "A quote is not closed, or a `\\` stands in double quotes. In single quotes, write `'` as `''`."
        return Fault(name, start + 1, hint)
    if "flow" in context:
        hint = (
            f"Close the bracket that opens on line {start + 1}. Inside it, quote text with `,`, `?`, `: ` or brackets."
        )
    elif "simple key" in context:
        line, hint = start, "Write `key: value`, with a space after the colon."
    elif error.problem_mark and error.problem_mark.column <= len(written) - len(written.lstrip()):
        hint = "Check that this line is indented like its neighbours."
    else:
        hint = _QUOTE
    return Fault(name, line + 1, f"Cannot read this YAML: {error.problem}. {hint}")


class _Builder:
    def __init__(self, name: str, events: Iterator[Any], source: Source) -> None:
        self.name, self.events, self.source = name, events, source
        self.anchors: dict[str, tuple[bytes, int]] = {}
        """Each anchored value as JSON, with its depth."""
        self.deepest = 0

    def fault(self, event: Any, message: str, code: Code = Code.INVALID_INPUT) -> PackError:
        return PackError([Fault(self.name, _line(event), message)], code)

    def document(self) -> Any:
        values: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if values:
                    raise self.fault(event, "A file holds one document. Remove the `---`, or start another file.")
                values.append(self.value(event, ()))
        return values[0] if values else None

    def reach(self, event: Any, depth: int) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.fault(event, _TOO_DEEP, Code.LIMIT_EXCEEDED)

    def spend(self, event: Any, size: int) -> None:
        self.source.aliased += size
        if self.source.aliased > MAX_ALIASED:
            message = f"A pack's anchors and aliases are limited to {MAX_ALIASED} characters. Use a procedure."
            raise self.fault(event, message, Code.LIMIT_EXCEEDED)

    def value(self, event: Any, path: Path) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, path)
        if event.tag:
            raise self.fault(event, 'A value that starts with `!` needs quotes around it, as in "!done".')
        if event.anchor:
            outer, self.deepest = self.deepest, len(path)
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else _plain(event.value)
        else:
            self.reach(event, len(path) + 1)
            value = self.mapping(path) if kind is yaml.MappingStartEvent else self.sequence(path)
        if event.anchor:
            self.anchors[event.anchor] = (orjson.dumps(value), self.deepest - len(path))
            self.deepest = max(outer, self.deepest)
        return value

    def alias(self, event: Any, path: Path) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(
                event, f"No `&{event.anchor[:80]}` comes before this. Text that starts with `*` needs quotes."
            )
        written, depth = self.anchors[event.anchor]
        self.spend(event, len(written))
        self.reach(event, len(path) + depth)
        return orjson.loads(written)

    def sequence(self, path: Path) -> list[Any]:
        items: list[Any] = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            place = (*path, len(items))
            self.source.places[place] = (self.name, _line(event))
            items.append(self.value(event, place))
        return items

    def mapping(self, path: Path) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self.fault(event, "Text that starts with `{`, `[` or `*` needs quotes around it.")
            key, line = event.value, _line(event)
            place = (*path, key.removesuffix("!"))
            if place in self.source.places:
                first = self.source.places[place][1]
                raise self.fault(event, f"{quoted(key)} is given twice, first on line {first}. Rename or remove one.")
            self.source.places[place] = (self.name, line)
            mapping[key] = self.value(next(self.events), place)
        if isinstance(merged := mapping.get("<<"), dict):
            del mapping["<<"]
            return merged | mapping
        return mapping


def _line(event: Any) -> int:
    line: int = event.start_mark.line
    return line + 1


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _WHOLE.fullmatch(text):
        return int(text.replace("−", "-"))
    return text[1:-1] if _CURLY.fullmatch(text) else text


def read_files(files: Mapping[str, str]) -> Source:
    """Reads and joins a pack's files, `pack.yaml` first and then by name. Nothing may be given twice."""
    joined, faults = Source(), list[Fault]()
    for name in sorted(files, key=lambda name: (name not in PACK_FILES, name)):
        try:
            part = read_file(name, files[name], aliased=joined.aliased)
        except PackError as error:
            if error.code is Code.LIMIT_EXCEEDED:
                raise
            faults += error.faults
            continue
        faults += _join(joined.data, part.data, (), joined, part)
        joined.places |= {path: place for path, place in part.places.items() if path not in joined.places}
        joined.aliased = part.aliased
    if faults:
        raise PackError(faults)
    return joined


def _join(into: dict[str, Any], more: dict[str, Any], path: Path, joined: Source, part: Source) -> Iterator[Fault]:
    for key, value in more.items():
        place = (*path, key.removesuffix("!"))
        are_maps = isinstance(into.get(key), dict) and isinstance(value, dict)
        if key not in into and place not in joined.places:
            into[key] = value
        elif are_maps and len(path) < _JOINED_DEPTH.get(place[0], 1):
            yield from _join(into[key], value, place, joined, part)
        else:
            first = joined.fault(place, "")
            yield part.fault(place, f"{quoted(key)} is already given at {first.file}:{first.line}. Keep one of them.")
