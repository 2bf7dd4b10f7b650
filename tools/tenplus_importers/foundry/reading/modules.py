"""A module's manifest, and where it keeps its compendiums."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from tenplus_importers.common.files import Files
from tenplus_importers.common.parsing import read_json
from tenplus_importers.common.report import refusal
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.reading.leveldb import is_database

DOCUMENT_SUFFIXES = (".json", ".yml", ".yaml", ".db")


@dataclass(frozen=True, slots=True)
class Compendium:
    name: str
    label: str
    path: PurePosixPath


@dataclass(frozen=True, slots=True)
class Module:
    folder: PurePosixPath
    manifest: Fields

    def path_of(self, written: str) -> PurePosixPath:
        return PurePosixPath(posixpath.normpath(self.folder / written.replace("\\", "/").lstrip("/")))

    @property
    def compendiums(self) -> list[Compendium]:
        return [
            Compendium(
                each.line("name"),
                each.line("label") or each.line("name"),
                self.path_of(each.line("path") or f"packs/{each.line('name')}"),
            )
            for _, each in self.manifest.each("packs")
        ]

    @property
    def scripts(self) -> dict[str, bool]:
        """The paths of the scripts that Foundry loads, and whether each is an ES module."""
        return {
            str(self.path_of(each.line())): key == "esmodules"
            for key in ("scripts", "esmodules")
            for _, each in self.manifest.each(key)
        }

    def languages(self, wanted: str | None) -> list[tuple[str, PurePosixPath]]:
        """Its language files: those of the wanted language, then the English ones, then the others."""
        listed = [(each.line("lang"), self.path_of(each.line("path"))) for _, each in self.manifest.each("languages")]
        if wanted and wanted.lower() not in ("en", *(code.lower() for code, _ in listed)):
            codes = ", ".join(code for code, _ in listed) or "none"
            raise refusal(self.folder, f"It has no language {wanted!r}. It has: {codes}.")
        return sorted(listed, key=lambda each: (each[0].lower() != (wanted or "en").lower(), each[0] != "en"))

    def sources_of(self, compendium: Compendium, files: Files) -> list[PurePosixPath]:
        """Finds a compendium's database, or else the files that the module's repository builds it from."""
        folder = PurePosixPath(str(compendium.path).removesuffix(".db"))
        if is_database(folder, files):
            return [folder]
        if (nedb := PurePosixPath(f"{folder}.db")) in files:
            return [nedb]
        names = {folder.name, f"{folder.name}.db", compendium.name}
        sources = [
            path
            for path, file in files.items()
            if file.suffix in DOCUMENT_SUFFIXES and not names.isdisjoint(path.parts[len(self.folder.parts) : -1])
        ]
        if not sources:
            raise refusal(folder, f"The compendium “{compendium.label}” is missing. Give the module's published zip.")
        return sources


def translations(group: Fields) -> Iterator[tuple[str, str]]:
    """Yields the texts of a language file by their dotted keys."""
    for _, each in group.each():
        if isinstance(each.value, dict | list):
            yield from translations(each)
        elif isinstance(each.value, str):
            yield ".".join(each.path), each.value


def find_module(files: Files) -> Module | None:
    """Finds the outermost module. A zip may hold it in a folder, and a repository under `src`."""
    manifests = sorted((path for path in files if path.name == "module.json"), key=lambda path: len(path.parts))
    if not manifests:
        return None
    if len(manifests) > 1 and len(manifests[0].parts) == len(manifests[1].parts):
        first, second = (path.parent.name for path in manifests[:2])
        if {first, second}.isdisjoint(("src", "dist")):
            raise refusal(manifests[0].parent.parent, f"Give one of its modules, such as {first} or {second}.")
    return Module(manifests[0].parent, Fields(read_json(files[manifests[0]]), str(manifests[0])))
