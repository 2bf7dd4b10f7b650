"""From Datasworn files to a pack's folder."""

from pathlib import Path

from tenplus_importers.common.fields import one_line
from tenplus_importers.common.imported import ImportedPack, count_grades, refuse_used_folder
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.datasworn.assets import add_asset
from tenplus_importers.datasworn.delve import DELVE, add_cards, add_delve
from tenplus_importers.datasworn.lore import add_lore
from tenplus_importers.datasworn.moves import add_move
from tenplus_importers.datasworn.oracles import Oracles
from tenplus_importers.datasworn.overlay import Overlay
from tenplus_importers.datasworn.packages import Package, nothing_to_import, read_packages
from tenplus_schemas.errors import TenplusError


def import_datasworn(paths: list[Path], folder: Path | None = None, *, name: str | None = None) -> ImportedPack:
    """Writes one overlay with all the packages. By default its folder is named after them."""
    notes = Notes()
    packages = read_packages(paths, notes)
    folder = folder or Path(slug(" ".join(["ironsworn", *(each.id for each in packages)])))
    if (id_ := slug(folder.resolve().name)) in ("", "ironsworn"):
        raise refusal(folder, "The folder's name becomes the pack's id: use letters from a to z, and not `ironsworn`.")
    refuse_used_folder(folder)
    overlay = Overlay.on_ironsworn(notes)
    oracles = Oracles(overlay)
    for package in packages:
        oracles.read(package)
    oracles.write()
    _add_rules([package for package in packages if package.is_ironsworn], overlay)
    for package in packages:
        add_lore(package, overlay)
        _note_the_rest(package, overlay)
    if not any(any(sections.values()) for sections in overlay.draft.files.values()):
        raise nothing_to_import(paths, notes)

    overlay.credits.report(notes)
    overlay.draft.section("pack")["pack"] = {
        "format": 2,
        "id": id_,
        "version": "0.1.0",
        "name": (one_line(name or "") or ", ".join(each.title for each in packages))[:200],
        "extends": overlay.base_ref,
        **overlay.credits.about(overlay.base["pack"]["terms"], notes.about("Licences")),
    }
    try:
        rules = overlay.draft.write(folder)
    except TenplusError:
        overlay.keep_faulty_rules_as_text()
        rules = overlay.draft.write(folder)
    counts = count_grades(rules, overlay.draft.files.values())
    return ImportedPack(rules.ref, str(folder), overlay.base_ref, counts, notes.listed)


def _add_rules(packages: list[Package], overlay: Overlay) -> None:
    delve = next((package for package in packages if package.id == DELVE), None)
    in_delve = add_delve(delve, overlay) if delve else set()
    for package in packages:
        for part in package.parts("moves"):
            if package is not delve or part.key not in in_delve:
                with overlay.notes.skipping(part.name):
                    add_move(part, overlay)
    for package in packages:
        for part in package.parts("assets"):
            with overlay.notes.skipping(part.name):
                add_asset(part, overlay)
        if in_delve:
            add_cards(package, overlay)
        elif package.fields.at("rarities").value:
            overlay.notes.about(package.title).left_out("Its rarities, which need Delve in the same import.")


def _note_the_rest(package: Package, overlay: Overlay) -> None:
    notes, sheets = overlay.notes.about(package.title), overlay.base["sheets"]
    if not package.is_ironsworn:
        moves, assets = (len(list(package.parts(section))) for section in ("moves", "assets"))
        notes.left_out(
            f"Its moves ({moves}) and assets ({assets}). They are for the game {package.ruleset!r}, whose rules are "
            "not Ironsworn's. Its tables and lore are imported, and the pack still plays Ironsworn."
        )
        return
    tracks = sheets["pc"]["tracks"] | sheets["table"]["tracks"]
    known = {*sheets["pc"]["stats"], *tracks, *overlay.base["content"]["debilities"]}
    known |= {"failure-track"} if DELVE in overlay.draft.files else set()
    with notes.skipping(package.title):
        rules = package.fields.at("rules")
        groups = [rules.at(key) for key in ("stats", "condition_meters", "special_tracks")]
        groups += [group.at("contents") for _, group in rules.each("impacts")]
        for key, each in (pair for group in groups for pair in group.each()):
            if slug(key) not in known:
                notes.left_out(f"Its {each.line('label') or key}, which Ironsworn's sheet does not have.")
            elif each.at("max").value and key in tracks:
                notes.compare(f"Maximum {key}", each.number("max"), tracks[key]["max"])
