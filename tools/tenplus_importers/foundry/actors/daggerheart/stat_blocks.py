"""Adversaries, environments, and NPCs that have no stat block."""

from typing import Any

from tenplus_importers.common.fields import whole_number
from tenplus_importers.common.keys import slug
from tenplus_importers.foundry.actors.daggerheart import items
from tenplus_importers.foundry.actors.daggerheart.actions import damage_parts
from tenplus_importers.foundry.actors.daggerheart.formulas import formula_of
from tenplus_importers.foundry.actors.daggerheart.items import SYSTEM
from tenplus_importers.foundry.actors.daggerheart.new_entries import NewEntries
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.names import match_key
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_schemas.content import EntryInfo


def read_npc(actor: Document, builder: SheetBuilder) -> None:
    fields = actor.fields
    builder.edit(fields={"base-difficulty": fields.number("difficulty") or 0})
    for name in ("description", "motives"):
        if text := builder.text(fields.text(name)):
            builder.place("features", name.capitalize(), text=text)
    _add_items(actor, builder, NewEntries(actor, builder), {}, None)


def read_stat_block(actor: Document, builder: SheetBuilder) -> None:
    fields, block, new = actor.fields, SYSTEM["stat-blocks"][actor.type], NewEntries(actor, builder)
    if actor.type == "adversary" and fields.number("difficulty") is None:
        raise fields.invalid("difficulty", "a number")
    data: dict[str, Any] = {key: fields.number(path) or 0 for key, path in block["numbers"].items()}
    data["tier"] = data["tier"] or 1
    texts = {key: builder.text(fields.text(path)) for key, path in block["texts"].items()}
    texts["type"] = fields.line("type").capitalize()
    if actor.type == "adversary":
        data["damage"] = items.damage_line(fields.at("attack"), builder)
        data["range"] = SYSTEM["ranges"].get(fields.line("attack.range"))
        if (critical := fields.number("criticalThreshold")) not in (None, 20):
            builder.notes.by_hand(f"Its attacks are critical from {critical}, where the rules have 20.")
    else:
        groups = (each.line("label") for _, each in fields.each("potentialAdversaries"))
        texts["potential-adversaries"] = builder.text(", ".join(filter(None, groups)))
    if texts["type"] == "Horde":
        data["horde-size"] = fields.number("typeData.hordeHP") or fields.number("hordeHp")
    shared = _shared_features(actor, builder, data)
    experiences = {each.line("name"): each.number("value") or 0 for _, each in fields.each("experiences")}
    experiences.pop("", None)
    if entry := builder.rules.find(actor.name, block["kind"]):
        own = items.own_data(entry, actor.name, data, builder) | {key: text for key, text in texts.items() if text}
        id_ = builder.add(entry, data=own, text=builder.text(fields.text("description")))
        experiences = _other_experiences(entry, experiences, builder)
    else:
        data |= texts | {"damage": data.get("damage") or "0"}
        listed = {"experiences": list(experiences), "experience-bonuses": list(experiences.values())}
        features = [item for item in actor.items if item.type == "feature" and item not in shared]
        new.stat_block(block["kind"], data | listed, features, list(dict.fromkeys(each.id for each in shared.values())))
        id_ = items.stand_in(block["kind"], actor, data, builder)
    for name, bonus in experiences.items():
        items.add_experience(name, bonus, builder)
    _add_items(actor, builder, new, shared, id_)
    builder.set_tracks({key: fields.number(SYSTEM["tracks"][key]) for key in ("hp", "stress")})


def _add_items(
    actor: Document, builder: SheetBuilder, new: NewEntries, shared: dict[Document, EntryInfo], parent: str | None
) -> None:
    for item in actor.items:
        with builder.skipping(item.name):
            if item.type in SYSTEM["item-kinds"]:
                items.add_gear_or_card(item, builder, new)
            else:
                items.add_feature(item, builder, new, shared.get(item), parent)
    if notes := builder.text(actor.fields.text("notes")):
        builder.place("features", "Notes", text=notes)
    items.add_conditions(actor, builder)


def _other_experiences(entry: EntryInfo, experiences: dict[str, int], builder: SheetBuilder) -> dict[str, int]:
    """Those that the stat block lacks. For one that it has, its own bonus counts."""
    names, bonuses = (entry.data.get(key, ()) for key in ("experiences", "experience-bonuses"))
    known = dict(zip(map(match_key, names), map(whole_number, bonuses), strict=False))
    for name, bonus in experiences.items():
        builder.notes.compare(f"The Experience {name}", bonus, known.get(match_key(name), bonus))
    return {name: bonus for name, bonus in experiences.items() if match_key(name) not in known}


def _shared_features(actor: Document, builder: SheetBuilder, data: dict[str, Any]) -> dict[Document, EntryInfo]:
    """Finds the features that many stat blocks have, and puts their numbers, as in “Minion (3)”, in `data`."""
    found = {}
    for item in (item for item in actor.items if item.type == "feature"):
        name, aside = items.bare_name(item)
        if not (entry := builder.rules.entries.get(f"{actor.type}.{slug(name)}")) or entry.kind != "features":
            continue
        if key := SYSTEM["feature-numbers"].get(entry.id):
            if not (number := _horde_damage(actor, aside, data) if key == "horde" else whole_number(aside)):
                continue
            data[key] = number
        found[item] = entry
    return found


def _horde_damage(actor: Document, in_name: str, data: dict[str, Any]) -> str | None:
    """A horde's lesser damage is in its `typeData`, or in older files in its feature's name or in its attack."""
    in_attack = (part.at("valueAlt") for part in damage_parts(actor.fields.at("attack")) if part.at("valueAlt").value)
    written = (actor.fields.line("typeData.hordeDamage"), in_name, *map(formula_of, in_attack))
    formula = next(filter(None, (read_formula(each, {}, {}) for each in written)), None)
    return f"{formula.dice} {data.get('damage', '').partition(' ')[2]}".strip() if formula else None
