"""From files to a pack's folder."""

from collections import defaultdict
from pathlib import Path

from tenplus_importers.common.draft import Draft, Node, prose, without_blanks
from tenplus_importers.common.fields import one_line
from tenplus_importers.common.imported import ImportedPack, count_grades, refuse_used_folder
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Note, NoteKind, Notes, refusal
from tenplus_importers.foundry.documents import Document, FileContents, read_files
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.packs import overlay
from tenplus_importers.foundry.packs.pbta.importing import PbtaImport, assumed_sheet
from tenplus_importers.foundry.packs.random_tables import add_tables
from tenplus_importers.foundry.tables import table
from tenplus_rules.packs.limits import MAX_CHARACTERS
from tenplus_schemas.base import MAX_NAME

_SYSTEMS = ("pbta", "dungeonworld")
_MAX_REPEATS = 3
_FILES_OF_ITEMS = ("moves", "lists", "classes", "playbooks", "equipment")
_PBTA_TYPES = ("move", "npcMove", "equipment", "playbook")


def import_pack(
    paths: list[Path],
    folder: Path | None = None,
    *,
    name: str | None = None,
    duplicates: bool = False,
    language: str | None = None,
) -> ImportedPack:
    """Makes a pack in `folder`. By default that is named after the module, or else after the first path."""
    notes = Notes("the sheet")
    found = read_files(paths, notes, with_scripts=True, language=language)
    manifest = found.modules[0].manifest if found.modules else Fields({}, "")
    folder = folder or Path(f"{slug(manifest.line('id') or paths[0].resolve().stem) or 'imported'}-pack")
    if not (id_ := slug(folder.resolve().name)):
        raise refusal(folder, "The folder's name becomes the pack's id: use letters from a to z.")
    refuse_used_folder(folder)
    _drop_other_systems(found, notes)
    system, draft = _system_of(found), Draft()
    title = one_line(name or "") or manifest.line("title")[:MAX_NAME] or id_.replace("-", " ").title()
    draft.section("pack")["pack"] = {"format": 2, "id": id_, "version": "0.1.0", "name": title} | _credits(
        manifest, notes
    )
    types = _PBTA_TYPES if system == "pbta" else overlay.ITEM_TYPES
    if not (found.sheets or found.tables or any(each.type in types for each in found.documents)):
        kinds = ", ".join(sorted({repr(each.type) for each in found.documents})) or "none"
        hint = "A pack is made of a sheet and of moves. For actors, use `tenplus foundry import`."
        raise refusal(paths[0], f"The documents are of the types: {kinds}. {hint}")
    if system == "pbta":
        sheet = found.sheets[0] if found.sheets else assumed_sheet(found.documents, notes)
        PbtaImport(sheet, draft, notes).add(found.documents)
    else:
        _add_overlay(found.documents, draft, notes, duplicates=duplicates)
    for document in (each for each in found.documents if each.type in types):
        with notes.skipping():
            # In a module, flags are what its authors' tools left behind.
            expected = [key for key, _ in document.envelope.each("flags") if found.modules or key == "pbta"]
            document.report_extras(notes.about(document.name), expected)
    add_tables(found.tables, draft, notes)

    rules = draft.write(folder)
    if sum(len(path.read_text("utf-8")) for path in folder.glob("*.yaml")) > MAX_CHARACTERS:
        notes.about("the pack").by_hand("It is too large to upload. Give it to `tenplus serve` with --packs-dir.")
    counts = count_grades(rules, map(draft.section, _FILES_OF_ITEMS))
    return ImportedPack(rules.ref, str(folder), rules.pack.pack.extends, counts, _merged(notes.listed))


def _merged(notes: list[Note]) -> list[Note]:
    """Makes one note of those that say the same of many things."""
    subjects: dict[tuple[NoteKind, str], list[str]] = defaultdict(list)
    for note in notes:
        subjects[note.kind, note.text].append(note.about)
    return [
        Note(kind, about, text)
        for (kind, text), abouts in subjects.items()
        for about in ([", ".join(abouts)] if len(abouts) > _MAX_REPEATS else abouts)
    ]


def _credits(manifest: Fields, notes: Notes) -> Node:
    authors = [
        each.line("name") if isinstance(each.value, dict) else each.line() for _, each in manifest.each("authors")
    ]
    module = f" Its module is by {', '.join(authors)}." if authors else ""
    credits = f"Imported from Foundry VTT.{module} The game and its text are their authors'."
    return without_blanks({"description": manifest.text("description")[:1000], "credits": prose(credits, notes)})


def _add_overlay(documents: list[Document], draft: Draft, notes: Notes, *, duplicates: bool) -> None:
    importer = overlay.OverlayImport(draft, duplicates=duplicates)
    for document in sorted(documents, key=lambda each: each.type != "class"):
        own = notes.about(document.name)
        if document.type not in overlay.ITEM_TYPES:
            own.left_out(f"A document of the type {document.type!r} has no place in this pack.")
            continue
        with notes.skipping():
            importer.add(document, own)
            document.fields.report_unread(own, table("dungeonworld")["item-layout"])
    importer.finish()


def _drop_other_systems(found: FileContents, notes: Notes) -> None:
    """Leaves out the documents of other systems. In a module with a sheet, they are copies that its authors made."""
    others = [each for each in found.documents if each.system_id and each.system_id not in _SYSTEMS]
    if found.modules and found.sheets:
        return
    found.documents = [each for each in found.documents if each not in others]
    for document in others:
        message = f"It is of the system {document.system_id!r}. Packs are made of: {', '.join(_SYSTEMS)}."
        if not (found.documents or found.sheets):
            raise refusal(document.where, message)
        notes.about(document.name).left_out(message)


def _system_of(found: FileContents) -> str:
    if len(found.sheets) > 1:
        raise refusal(found.sheets[1].where, f"A pack has one sheet, and {found.sheets[0].where} is one too.")
    if found.modules and found.sheets:
        return "pbta"
    first = {"pbta": found.sheets[0].where} if found.sheets else {}
    named = [each for each in found.documents if each.system_id]
    for document in named or found.documents:
        if system := document.system_id or _system_by_fields(document, has_sheet=bool(found.sheets)):
            first.setdefault(system, document.where)
    if len(first) > 1:
        message = f"It is of the dungeonworld system, and {first['pbta']} of pbta. Import them as two packs."
        raise refusal(first["dungeonworld"], message)
    return next(iter(first), "pbta")


def _system_by_fields(document: Document, *, has_sheet: bool) -> str | None:
    """Tells the system of an old document, which does not name it."""
    fields = set(document.fields.value).difference(table("pbta")["inherited-item-fields"] if has_sheet else ())
    return next((each for each in _SYSTEMS if not fields.isdisjoint(table(each)["own-item-fields"])), None)
