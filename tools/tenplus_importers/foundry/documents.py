"""Foundry's documents and sheet configurations, from files, folders, zips and whole modules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from tenplus_importers.common.files import Budget, File, Files, list_files
from tenplus_importers.common.parsing import (
    note_if_cut_off,
    parse_json,
    parse_toml,
    parse_yaml,
    read_json,
    read_text,
    within_limits,
)
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.reading.compendiums import (
    collection_of,
    database_documents,
    label_links,
    latest_versions,
)
from tenplus_importers.foundry.reading.leveldb import is_database
from tenplus_importers.foundry.reading.modules import DOCUMENT_SUFFIXES, Module, find_module, translations
from tenplus_importers.foundry.scripts.sheets import SCRIPT_SUFFIXES, SheetScripts
from tenplus_schemas.base import MAX_NAME
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.text import plain

_SUFFIXES = (*DOCUMENT_SUFFIXES, ".toml", *SCRIPT_SUFFIXES)
_TYPES = {name.lower(): name for name in ("npcMove", "domainCard")}
_SHEET_LINE = re.compile(r"^\s*(rollFormula\s*=|\[(rollResults|character)[\].])", re.MULTILINE)
"""A line by which a text is known to be a sheet configuration in TOML."""
_SKIPPED = {"journal": "Journals", "macros": "Macros", "scenes": "Scenes", "playlists": "Playlists", "cards": "Cards"}


class Document:
    """An actor or an item. Old ones keep their fields under `data`, new ones under `system`."""

    def __init__(self, raw: Any, file: str, within: str = "") -> None:
        if not isinstance(raw, dict) or not all(isinstance(raw.get(key), str | int) for key in ("name", "type")):
            what = f"An item of {within}" if within else "This"
            raise refusal(file, f"{what} is not a Foundry document, or is cut off: it lacks a `name` or a `type`.")
        envelope = Fields(raw, file)
        self.file, self.name, self.type = file, envelope.line("name")[:MAX_NAME], envelope.line("type")
        self.type = _TYPES.get(spelt := plain(self.type).lower(), spelt)
        self.where = f"{file}, {within + ', ' if within else ''}{self.name}"
        if not self.name:
            raise refusal(file, f"A document of the type {self.type!r} has an empty `name`.")
        body = raw["data"] if raw.get("system") is None and "data" in raw else raw.get("system")
        if not isinstance(body, dict) and not within:
            raise refusal(self.where, "It has no fields under `system` or `data`. Is the file cut off?")
        self.envelope, self.fields = Fields(raw, self.where), Fields(body or {}, self.where)
        self.system_id = self.envelope.line("_stats.systemId") or self.envelope.line("flags.exportSource.system")
        self.id = envelope.line("_id")
        self.compendium = ""
        """The label of the module's compendium that holds it."""
        self.folder = ""
        """The name of the folder that it is in."""
        self.items = (
            [] if within else [Document(each.value, file, self.name) for _, each in self.envelope.each("items")]
        )

    def report_extras(self, notes: Notes, own_flags: Sequence[str] = ()) -> None:
        """Notes the active effects and module flags, which are not imported."""
        if effects := [each.line("name") or each.line("label") for _, each in self.envelope.each("effects")]:
            notes.left_out(f"The active effects of {self.name}: {', '.join(effects)}.")
        self.report_flags(notes, own_flags)

    def report_flags(self, notes: Notes, own_flags: Sequence[str]) -> None:
        known = ("core", "exportSource", *own_flags)
        if modules := [key for key, each in self.envelope.each("flags") if each.value and key not in known]:
            notes.left_out(f"The flags of {self.name}: {', '.join(map(repr, modules))}.")


@dataclass(slots=True)
class FileContents:
    sheets: list[Fields] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    tables: list[Fields] = field(default_factory=list)
    """Roll tables."""
    modules: list[Module] = field(default_factory=list)
    unreadable: list[TenplusError] = field(default_factory=list)


def read_files(
    paths: Sequence[Path], notes: Notes, *, with_scripts: bool = False, language: str | None = None
) -> FileContents:
    """Reads what some files, folders and zips hold. `with_scripts` also looks in scripts, if no file is a sheet.

    What cannot be read gets a note and stops nothing else. If nothing else is there, its error is raised.
    """
    reader, budget = _Reader(notes), Budget()
    with ExitStack() as opened:
        for given in paths:
            if not given.exists():
                raise refusal(given, "It cannot be read: No such file or directory.")
            with reader.reporting():
                reader.read_path(given, list_files(given, budget, opened))
        if with_scripts and not reader.found.sheets:
            reader.read_scripts(language)
    found = reader.found
    if found.unreadable and not (found.sheets or found.documents or found.tables):
        raise found.unreadable[0]
    for document in found.documents:
        document.folder = reader.names.get(str(document.envelope.value.get("folder")), "")
        label_links(document.envelope.value, reader.names)
    for (name, what), count in reader.skipped.items():
        notes.about(name).left_out(f"{what} are not imported. It has {count}.")
    return found


class _Reader:
    def __init__(self, notes: Notes) -> None:
        self.notes, self.found = notes, FileContents()
        self.skipped: Counter[tuple[str, str]] = Counter()
        self._seen: set[Path] = set()
        self._files: Files = {}
        self.names: dict[str, str] = {}
        """The name of every document, folder and journal page, by its id."""

    def report(self, error: TenplusError) -> None:
        self.found.unreadable.append(error)
        self.notes.unreadable(error)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except TenplusError as error:
            self.report(error)

    def read_path(self, given: Path, files: Files) -> None:
        if given.name == "module.json":
            raise refusal(given, "This is a module's manifest. Give the folder that holds it, or the module's zip.")
        if given.is_file() and given.suffix.lower() != ".zip":
            self._source(next(iter(files)), files)
        elif module := find_module(files):
            self._module(module, files)
        else:
            self._loose_files(given, files)
        # Last, or the scripts of a module that is refused would still give a sheet, and so a game with no moves.
        self._files |= files

    def read_scripts(self, language: str | None) -> None:
        modules, files = self.found.modules, self._files
        languages = [each for module in modules for each in module.languages(language)]
        words: dict[str, str] = {}
        for _, path in reversed(languages):
            with self.reporting():
                words |= translations(Fields(read_json(files[path]), str(path))) if path in files else {}
        with self.reporting():
            entry_points = {path: kind for module in modules for path, kind in module.scripts.items()}
            code = next((code for code, _ in languages if code.lower() == (language or "").lower()), "en")
            if sheet := SheetScripts(files, entry_points, code, words, self.notes).sheet():
                self.found.sheets.append(sheet)
        for path, file in files.items():
            with suppress(TenplusError):
                if modules and not self.found.sheets and file.suffix == ".toml" and _SHEET_LINE.search(read_text(file)):
                    self._source(path, files)

    def _module(self, module: Module, files: Files) -> None:
        self.found.modules.append(module)
        for compendium in module.compendiums:
            with self.reporting():
                before = len(self.found.documents)
                for path in module.sources_of(compendium, files):
                    self._source(path, files, compendium.label)
                for document in self.found.documents[before:]:
                    document.compendium = compendium.label

    def _loose_files(self, given: Path, files: Files) -> None:
        databases = [path.parent for path in files if path.name == "CURRENT"]
        others = [file for path, file in files.items() if path.parent not in databases]
        if not (sources := databases + [file.path for file in others if file.suffix in _SUFFIXES]):
            raise refusal(given, f"It has no compendium, and no file that ends in {', '.join(_SUFFIXES)}.")
        for path in sources:
            self._source(path, files)
        for file in others:
            if file.suffix not in _SUFFIXES:
                self.notes.about(str(file.path)).left_out("Not a kind of file that is read.")

    def _source(self, path: PurePosixPath, files: Files, group: str = "") -> None:
        """Reads one file or database. Its skipped documents are counted under `group`, or its own name."""
        if (resolved := Path(path).resolve()) in self._seen or path.suffix.lower() in SCRIPT_SUFFIXES:
            return
        self._seen.add(resolved)
        with self.reporting():
            raws = database_documents(path, files, self.report) if is_database(path, files) else self._raws(files[path])
            for raw in raws:
                self._add(raw, str(path), group or str(path))

    def _raws(self, file: File) -> list[Any]:
        text, name, faults = read_text(file), str(file.path), len(self.found.unreadable)
        if file.suffix == ".toml" or _SHEET_LINE.search(text):
            self.found.sheets.append(Fields(parse_toml(text, name), name))
            return []
        if text.lstrip().startswith(("{", "[")) or file.suffix in (".json", ".db"):
            values = list(parse_json(text, name, self.report if file.suffix == ".db" else None))
        else:
            values = parse_yaml(text, name)
            note_if_cut_off(text, self.notes.about(name))
        raws = latest_versions([each for value in values for each in (value if isinstance(value, list) else [value])])
        if not raws and len(self.found.unreadable) == faults:
            raise refusal(name, "It holds no documents.")
        return raws

    def _add(self, raw: Any, file: str, group: str, collection: str = "") -> None:
        with self.reporting():
            collection = collection or collection_of(within_limits(raw, file))
            pages = (
                raw["pages"]
                if collection == "journal" and isinstance(raw, dict) and isinstance(raw.get("pages"), list)
                else []
            )
            for each in (raw, *pages):
                if isinstance(each, dict) and each.get("_id") and each.get("name"):
                    self.names[str(each["_id"])] = str(each["name"])[:MAX_NAME]
            if collection in _SKIPPED:
                self.skipped[group, _SKIPPED[collection]] += 1
            elif collection == "adventures":
                for inner in ("items", "actors", "tables", "folders", *_SKIPPED):
                    for _, each in Fields(raw, file).each(inner):
                        self._add(each.value, file, group, inner)
            elif collection == "sheets":
                self.found.sheets.append(Fields(raw, file))
            elif collection == "tables":
                self.found.tables.append(Fields(raw, file))
            elif collection in ("", "items", "actors"):
                self.found.documents.append(Document(raw, file))
