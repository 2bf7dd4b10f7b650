"""Ironsworn: Delve. Its files have its rules only as prose, so they are written out in `data/delve.yaml`."""

from tenplus_importers.common.draft import Node
from tenplus_importers.common.keys import slug
from tenplus_importers.datasworn.markdown import address, text_of
from tenplus_importers.datasworn.moves import rewording
from tenplus_importers.datasworn.oracles import CARDS
from tenplus_importers.datasworn.overlay import Overlay, rules_file
from tenplus_importers.datasworn.packages import Package
from tenplus_rules.packs.compiling import overlay as merged

DELVE = "delve"


def add_delve(package: Package, overlay: Overlay) -> set[str]:
    """Adds Delve's rules, if the package has the tables that they read. Returns the keys of their moves."""
    rules, tables = rules_file("delve"), overlay.draft.section("tables", "tables")
    row_keys = rules.pop("row-keys")
    if any(key not in tables or len(tables[key]["rows"]) < len(keys) for key, keys in row_keys.items()):
        overlay.notes.about(package.title).by_hand("Tables of its moves are missing, so they are read as homebrew.")
        return set()
    for key, keys in row_keys.items():
        rows = tables[key]["rows"]
        for span, row_key in zip(list(rows), keys, strict=False):
            rows[span] = {"key": row_key} | (rows[span] if isinstance(rows[span], dict) else {"text": rows[span]})
    for key in (*rules["moves"], *rules["content"]["challenges"]):
        overlay.keys.new(key, DELVE)
    overlay.moves |= {key: key for key in rules["moves"]}
    for part in package.parts("moves"):
        if rule := rules["moves"].get(part.key):
            with overlay.notes.skipping(part.name):
                rules["moves"][part.key] = merged(rule, rewording(part, rule, overlay))
    overlay.draft.files[DELVE] = rules
    return set(rules["moves"])


def add_cards(package: Package, overlay: Overlay) -> None:
    """Adds a package's themes, domains and rarities, for Delve's moves to offer."""
    tables = overlay.draft.section("tables", "tables")
    for section, word in CARDS.items():
        for part in package.parts(section):
            keys = [overlay.tables.get(f"{package.id}/{part.path[-1]}/{rows}") for rows in ("features", "dangers")]
            with overlay.notes.skipping(part.name):
                if all(key in tables for key in keys):
                    text = overlay.credited(text_of(part.fields, "summary"), part, f"{word}s")
                    card = {
                        "name": part.name,
                        "text": text,
                        "data": {"feature-table": keys[0], "danger-table": keys[1]},
                    }
                    _content(overlay, f"site-{word}s")[overlay.keys.new(part.key, word)] = card
    for part in package.parts("rarities"):
        with overlay.notes.skipping(part.name):
            asset = slug(address(part.fields.line("asset")).rpartition("/")[2])
            data = {"augments": asset, "xp-cost": part.fields.number("xp_cost") or 3}
            claim = {"rolls": ["action"], "claim": "The asset that it augments aids this move.", "tags": ["rarity"]}
            text = overlay.credited(text_of(part.fields, "description"), part, "rarities")
            rarity = {"name": part.name, "text": text, "data": data, "bonuses": [claim]}
            _content(overlay, "rarities")[overlay.keys.new(part.key, "rarity")] = rarity


def _content(overlay: Overlay, kind: str) -> Node:
    return overlay.draft.section(DELVE, "content", kind)
