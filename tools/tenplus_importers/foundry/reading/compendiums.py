"""The raw documents of one file or LevelDB compendium."""

from collections.abc import Callable, Mapping
from pathlib import PurePosixPath
from typing import Any

from tenplus_importers.common.files import Files
from tenplus_importers.common.parsing import parse_json
from tenplus_importers.foundry.markup import with_link_labels
from tenplus_importers.foundry.reading.leveldb import read_database
from tenplus_schemas.errors import TenplusError

_COLLECTIONS_BY_FIELD = {
    "actorTypes": "sheets",
    "results": "tables",
    "pages": "journal",
    "command": "macros",
    "walls": "scenes",
    "sounds": "playlists",
    "caption": "adventures",
    "sorting": "folders",
    "content": "journal",
}


def collection_of(raw: Any) -> str:
    """Foundry's name for a document's class, such as `tables`. Actors and items may give nothing."""
    if not isinstance(raw, dict):
        return ""
    if (key := str(raw.get("_key"))).startswith("!"):
        return key.split("!")[1]
    if "system" in raw or "data" in raw:
        return ""
    return next((name for field, name in _COLLECTIONS_BY_FIELD.items() if field in raw), "")


def database_documents(folder: PurePosixPath, files: Files, report: Callable[[TenplusError], None]) -> list[Any]:
    """Reads a LevelDB compendium. It stores an actor's items and a table's rows apart, so they are put back."""
    stored: dict[str, dict[str, Any]] = {}
    for key, value in read_database(folder, files).items():
        name = key.decode(errors="replace")
        try:
            raw = next(parse_json(value.decode(errors="replace"), f"{folder}, {name[:80]}"), None)
        except TenplusError as error:
            report(error)
            continue
        if isinstance(raw, dict) and name.count("!") == 2:
            stored[name] = raw | {"_key": name}
    for name, raw in stored.items():
        _, collection, id_ = name.split("!")
        for field in ("items", "effects", "results", "pages"):
            if isinstance(raw.get(field), list):
                inside = (stored.get(f"!{collection}.{field}!{id_}.{each}", each) for each in raw[field])
                raw[field] = [each for each in inside if isinstance(each, dict)]
    return [raw for raw in stored.values() if "." not in collection_of(raw)]


def label_links(value: Any, names: Mapping[str, str]) -> Any:
    """Labels the links in all of a document's texts, in place."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            value[key] = label_links(value[key], names)
    return with_link_labels(value, names) if isinstance(value, str) and "@" in value else value


def latest_versions(raws: list[Any]) -> list[Any]:
    """Keeps the last version of each `_id`, as a NeDB file only appends its edits and deletions."""
    by_id: dict[object, Any] = {}
    for place, raw in enumerate(raws):
        by_id[str(raw["_id"]) if isinstance(raw, dict) and raw.get("_id") else place] = raw
    bookkeeping = ("$$deleted", "$$indexCreated", "$$indexRemoved")
    return [raw for raw in by_id.values() if not (isinstance(raw, dict) and any(key in raw for key in bookkeeping))]
