"""Datasworn packages, and the parts in their collections."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from tenplus_importers.common.fields import FieldReader
from tenplus_importers.common.files import Budget, list_files
from tenplus_importers.common.keys import slug
from tenplus_importers.common.parsing import note_if_cut_off, parse_json, parse_yaml, read_text, within_limits
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.datasworn.markdown import address, text_of
from tenplus_importers.datasworn.sources import Source, read_source
from tenplus_rules.packs.compiling import Document
from tenplus_schemas.errors import TenplusError

CLASSIC = "classic"
_SECTIONS = ("oracles", "moves", "assets", "truths", "npcs", "atlas")
_DELVE_SECTIONS = ("site_themes", "site_domains", "delve_sites", "rarities")
_MARKS = ("datasworn_version", "oracle_rollable", "asset_collection", "move_category")
_KNOWN_VERSIONS = ("0.0.", "0.1.", "0.2.")


@dataclass(frozen=True, slots=True)
class Part:
    """A table, move, asset or the like."""

    fields: FieldReader
    package: "Package"
    path: tuple[str, ...]
    """Its keys, from the outermost collection down."""
    name: str
    source: Source
    within: "Part | None" = None

    @property
    def key(self) -> str:
        return slug(self.path[-1])

    @property
    def addresses(self) -> set[str]:
        """What other parts may call it."""
        own = self.fields.line("_id") or self.fields.line("id")
        return {"/".join((self.package.id, *self.path)), address(own)} - {""}


@dataclass(frozen=True, slots=True)
class Package:
    id: str
    title: str
    ruleset: str
    """The id of the game that it is for, which is its own unless it is an expansion."""
    fields: FieldReader
    source: Source
    notes: Notes

    @property
    def is_ironsworn(self) -> bool:
        return self.ruleset == CLASSIC

    def part(self, fields: FieldReader, path: tuple[str, ...], within: Part | None = None) -> Part:
        name = text_of(fields, "name")[:200] or path[-1].replace("_", " ").title()
        source = read_source(fields.at("_source" if fields.at("_source").value else "source"))
        return Part(fields, self, path, name, source.over(within.source if within else self.source), within)

    def parts(self, section: str) -> Iterator[Part]:
        """Yields what a section holds, through any depth of collections. An unreadable one is noted."""
        yield from self._inside(self.fields, section, None)

    def _inside(self, fields: FieldReader, field: str, within: Part | None) -> Iterator[Part]:
        children = []
        with self.notes.skipping(within.name if within else self.title):
            children = list(fields.each(field))
        for key, child in children:
            with self.notes.skipping(key):
                part = self.part(child, (*(within.path if within else ()), key), within)
                if not {"contents", "collections"} & set(child.value or ()):
                    yield part
                yield from self._inside(child, "contents", part)
                yield from self._inside(child, "collections", part)


def _texts(paths: Sequence[Path], notes: Notes) -> Iterator[tuple[str, str]]:
    """Yields the name and text of each file that is given, and of each JSON or YAML file in a folder or zip."""
    budget = Budget()
    with ExitStack() as opened:
        for given in dict.fromkeys(paths):
            with notes.skipping(str(given)):
                files = list_files(given, budget, opened)
                for path, file in files.items():
                    if len(files) == 1 or file.suffix in (".json", ".yaml", ".yml"):
                        with notes.skipping(str(path)):
                            yield str(path), read_text(file)


def is_datasworn(paths: Sequence[Path]) -> bool:
    """Whether any of these files is Datasworn, even if it is cut off."""
    return any(mark in text for _, text in _texts(paths, Notes()) for mark in _MARKS)


def nothing_to_import(paths: Sequence[Path], notes: Notes) -> TenplusError:
    """The refusal of an import that came to nothing, with the first cause."""
    first = next((note for note in notes.listed if note.kind == "left-out"), None)
    return refusal(first.about, first.text) if first else refusal(paths[0], "It has no oracles, moves or assets.")


def read_packages(paths: Sequence[Path], notes: Notes) -> list[Package]:
    """Reads built packages, or source files, which are joined by package. Each game comes before its expansions."""
    joined: dict[str, FieldReader] = {}
    for name, text in _texts(paths, notes):
        with notes.skipping(name):
            is_json = text.lstrip().startswith(("{", "["))
            if not is_json:
                note_if_cut_off(text, notes.about(name))
            for value in parse_json(text, name) if is_json else parse_yaml(text, name):
                fields = FieldReader(within_limits(value, name), name)
                id_ = _package_id(fields, notes.about(name))
                joined[id_] = FieldReader(_join(joined[id_].value, value), id_) if id_ in joined else fields
    packages = []
    for id_, fields in joined.items():
        with notes.skipping(id_):
            source = read_source(fields)
            title = source.title or id_.replace("_", " ").title()
            packages.append(Package(id_, title, fields.line("ruleset") or id_, fields, source, notes))
    if not packages:
        raise nothing_to_import(paths, notes)
    return sorted(packages, key=lambda each: (not each.is_ironsworn, each.id != each.ruleset))


def _package_id(fields: FieldReader, notes: Notes) -> str:
    is_map = isinstance(fields.value, dict)
    if not is_map or not (id_ := fields.line("_id") or fields.line("id")) or not slug(id_):
        raise refusal(fields.where, "This is not a Datasworn package, which has an `_id` at its top.")
    if not any(fields.at(section).value for section in (*_SECTIONS, *_DELVE_SECTIONS, "rules")):
        raise refusal(fields.where, "This package has no oracles, moves or assets. Is the file cut off?")
    if (version := fields.line("datasworn_version")) and not version.startswith(_KNOWN_VERSIONS):
        notes.changed(f"It is in Datasworn {version}, and was read as if it were in 0.2.")
    return id_


def _join(first: Document, second: Document) -> Document:
    both = (key for key in second if isinstance(first.get(key), dict) and isinstance(second[key], dict))
    return first | second | {key: _join(first[key], second[key]) for key in both}
