"""The numbers that the dungeonworld system keeps in an item's tags."""

import re
from dataclasses import dataclass, field

from tenplus_importers.common.keys import slug
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.tables import table
from tenplus_schemas.names import has_marks
from tenplus_schemas.text import plain, to_key


@dataclass(slots=True)
class Gear:
    tags: list[str] = field(default_factory=list)
    data: dict[str, int] = field(default_factory=dict)
    uses: int | None = None


def read_gear(fields: Fields) -> Gear:
    """Reads an item's tags, uses and numbers. A field overrides a tag for the same number."""
    gear, forms = Gear(), table("dungeonworld")["number-tags"]
    for tag in fields.tags():
        found = re.fullmatch(r"(\+?)\s*([0-9]{1,6})\s*([a-z]+)", plain(tag).lower().replace("armour", "armor"))
        meaning = found and (forms.get(f"{found[1]}n {found[3]}") or forms.get(f"n {found[3]}"))
        if not (found and meaning):
            gear.tags.append(tag if has_marks(tag) and not plain(tag).isascii() else slug(tag) or to_key(tag))
        elif meaning in ("uses", "ammo"):
            gear.uses = int(found[2])
            gear.tags += ["ammo"] * (meaning == "ammo")
        else:
            gear.data[meaning] = int(found[2])
    gear.uses = fields.number("uses") or gear.uses
    for name in ("weight", "price"):
        if (number := fields.number(name)) is not None:
            gear.data[name] = number or gear.data.get(name, 0)
    return gear


def number_tags(data: dict[str, int]) -> list[str]:
    """Writes an item's numbers as tags, except those that have a field in Foundry."""
    forms = {meaning: form for form, meaning in reversed(table("dungeonworld")["number-tags"].items())}
    kept = {name: number for name, number in data.items() if name in forms and name not in ("weight", "price")}
    return [forms[name].replace("n ", f"{number} ", 1) for name, number in kept.items() if number >= 0]
