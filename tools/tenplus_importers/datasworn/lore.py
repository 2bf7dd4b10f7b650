"""NPCs, the atlas and Delve's sites, as lists to read at the table."""

from tenplus_importers.common.fields import FieldReader
from tenplus_importers.common.keys import slug
from tenplus_importers.datasworn.markdown import text_of
from tenplus_importers.datasworn.overlay import Overlay
from tenplus_importers.datasworn.packages import Package, Part

_SECTIONS = {"npcs": "NPCs", "atlas": "Atlas", "delve_sites": "Sites"}
_RANKS = {"1": "troublesome", "2": "dangerous", "3": "formidable", "4": "extreme", "5": "epic"}


def add_lore(package: Package, overlay: Overlay) -> None:
    for section, title in _SECTIONS.items():
        for part in package.parts(section):
            with overlay.notes.skipping(part.name):
                item = overlay.credited("\n".join(_lines(part)), part, title if section == "npcs" else title.lower())
                name = f"{title}: {part.within.name}" if part.within else title
                lists = overlay.draft.section("reference", "reference")
                lists.setdefault(slug(name), {"name": name, "items": []})["items"].append(item)


def _heading(name: str, fields: FieldReader) -> str:
    rank = fields.line("rank")
    named = (fields.line(key).rpartition("/")[2].replace("_", " ") for key in ("theme", "domain"))
    facts = ", ".join(filter(None, (_RANKS.get(rank, rank), *named)))
    return f"{name} ({facts})" if facts else name


def _lines(part: Part) -> list[str]:
    fields = part.fields
    lines = [_heading(part.name, fields), text_of(fields, "summary")]
    for key in ("features", "drives", "tactics"):
        if listed := "; ".join(text_of(each, "") for _, each in fields.each(key)):
            lines.append(f"{key.capitalize()}: {listed}.")
    lines += [f"Variant: {_heading(text_of(each, 'name'), each)}" for _, each in fields.each("variants")]
    starter = text_of(fields, "quest_starter")
    return list(filter(None, (*lines, text_of(fields, "description"), starter and f"Quest starter: {starter}")))
