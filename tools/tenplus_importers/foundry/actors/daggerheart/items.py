"""What characters and adversaries of the daggerheart system share: damage, gear, cards and features."""

import re
from typing import Any

from tenplus_importers.common.keys import slug
from tenplus_importers.foundry.actors.daggerheart.actions import COUNTER, damage_parts
from tenplus_importers.foundry.actors.daggerheart.item_rules import uses_track
from tenplus_importers.foundry.actors.daggerheart.new_entries import NewEntries, gear_features
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import match_key
from tenplus_importers.foundry.packs.formulas import read_formula
from tenplus_importers.foundry.tables import table
from tenplus_schemas.content import EntryInfo

SYSTEM = table("daggerheart")
_ASIDE = re.compile(r"\s*\((.*)\)\s*$")


def damage_line(attack: Fields, builder: SheetBuilder) -> str:
    """Reads an attack's damage from any of the system's three formats. The rules apply Proficiency."""
    parts = damage_parts(attack)
    if not (main := next((part for part in parts if part.line("applyTo") in ("", "hitPoints")), None)):
        return ""
    if len(parts) > 1:
        builder.notes.left_out(f"What the attack “{attack.line('name')}” deals besides its damage.")
    if main.flag("value.custom.enabled"):
        written = main.line("value.custom.formula").replace("@prof", "")
    else:
        count = (main.number("value.flatMultiplier") or 1) if main.line("value.multiplier") == "flat" else 1
        written = f"{count}{main.line('value.dice')}{main.number('value.bonus') or 0:+}"
    if not (formula := read_formula(written, {}, {})):
        builder.notes.left_out(f"The damage “{written}”, which cannot be read as dice.")
        return ""
    types = [SYSTEM["damage-types"].get(each.line(), "phy") for _, each in main.each("type")]
    is_direct = main.flag("direct") or attack.flag("damage.direct")
    return f"{formula.dice} {'/'.join(types or ['phy'])}{' direct' * is_direct}"


def _comparable(key: str, value: Any) -> Any:
    """Of a damage line only the dice count, and `1d8` is `d8`."""
    return re.sub(r"^1d|\s.*", lambda found: "d" * (found[0] == "1d"), value) if key in ("damage", "horde") else value


def own_data(entry: EntryInfo, name: str, data: dict[str, Any], builder: SheetBuilder) -> dict[str, Any]:
    """Returns the values in which the file differs from the entry, and notes each."""
    usual, own = builder.rules.ruleset.properties | entry.data, {}
    for key, value in data.items():
        if (
            value not in (None, "")
            and usual[key] != "spellcast"
            and _comparable(key, value) != _comparable(key, usual[key])
        ):
            own[key] = value
            builder.compare_with_entry(name, key.replace("-", " "), value, usual[key])
    return own


def stand_in(kind: str, item: Document, data: dict[str, Any], builder: SheetBuilder, **values: Any) -> str:
    """Adds a homebrew item as the generic entry of its kind, with the file's numbers."""
    entry = builder.rules.entries[SYSTEM["stand-ins"][kind]]
    blank = {key: builder.rules.ruleset.properties[key] for key in entry.data}
    given = blank | {key: value for key, value in data.items() if value not in (None, "")}
    text = builder.text(item.fields.text("description")) or "Imported from Foundry."
    return builder.place(builder.rules.sections[kind], item.name, entry=entry.id, text=text, data=given, **values)


def armor_score(armor: Fields) -> int | None:
    return armor.number("armor.max") if armor.at("armor").value else armor.number("baseScore")


def _gear_data(item: Document, builder: SheetBuilder) -> dict[str, Any]:
    fields = item.fields
    if item.type == "armor":
        thresholds = {side: fields.number(f"baseThresholds.{side}") for side in ("major", "severe")}
        return thresholds | {"armor-score": armor_score(fields)}
    if item.type == "domainCard":
        numbers = {"level": fields.number("level"), "recall": fields.number("recallCost")}
        return numbers | {"domain": slug(fields.line("domain"))}
    if item.type != "weapon":
        return {}
    return {
        "trait": fields.line("attack.roll.trait"),
        "range": SYSTEM["ranges"].get(fields.line("attack.range")),
        "damage": damage_line(fields.at("attack"), builder),
        "burden": {"oneHanded": 1, "twoHanded": 2}.get(fields.line("burden")),
    }


def is_in_use(item: Document) -> bool:
    if item.type == "domainCard":
        return not item.fields.flag("inVault")
    return item.type not in ("weapon", "armor") or item.fields.flag("equipped")


def add_gear_or_card(item: Document, builder: SheetBuilder, new: NewEntries) -> None:
    fields, kinds, data = item.fields, SYSTEM["item-kinds"][item.type], _gear_data(item, builder)
    if (quantity := fields.number("quantity")) is not None and quantity < 1:
        builder.notes.left_out(f"“{item.name}”, of which there are none.")
        return
    state = {"equipped": is_in_use(item)} | ({} if item.type == "domainCard" else {"quantity": quantity or 1})
    if entry := builder.rules.find(SYSTEM["other-names"].get(item.name, item.name), *kinds):
        id_ = builder.add(entry, **state, data=own_data(entry, item.name, data, builder))
        carry_state(item, id_, builder)
        _add_gear_features(item, id_, builder)
    elif item.type == "domainCard":
        new.gear_or_card(item, data, [slug(fields.line("type")) or "ability"])
        builder.thing(builder.keep_as_text(item.name, fields.text("description"), "domain-card")).update(state)
    elif data:
        data |= {"tier": fields.number("tier")}
        tags = ["secondary" if fields.flag("secondary") else "primary"] * (item.type == "weapon")
        new.gear_or_card(item, data, tags)
        _add_gear_features(item, stand_in(kinds[0], item, data, builder, **state, tags=tags), builder)
    else:
        builder.place("items", item.name, **state, text=builder.text(fields.text("description")))
        if fields.at("actions").value or item.envelope.at("effects").value:
            new.gear_or_card(item, {}, [])
            builder.notes.by_hand(f"The rules have no “{item.name}”. It is on the sheet as text.")
    if not entry:
        item.report_extras(builder.notes)


def _add_gear_features(item: Document, id_: str, builder: SheetBuilder) -> None:
    """Adds the features that the file names, and that the entry has not granted."""
    granted = {thing["key"] for _, thing in builder.things() if thing.get("parent") == id_}
    for feature in gear_features(item, builder)[0]:
        if feature.key not in granted:
            builder.add(feature, parent=id_)
            builder.notes.changed(f"“{item.name}” gets the feature {feature.name}, as in the file.")


def bare_name(feature: Document) -> tuple[str, str]:
    """Splits a name such as “Minion (3)” into its word and its number."""
    return _ASIDE.sub("", feature.name), aside[1] if (aside := _ASIDE.search(feature.name)) else ""


def add_feature(
    item: Document, builder: SheetBuilder, new: NewEntries, shared: EntryInfo | None, parent: str | None = None
) -> None:
    """Adds a feature, unless something on the sheet has already granted it. `shared` is the pack's own, if any."""
    for id_, thing in builder.things():
        entry = builder.rules.entries.get(thing.get("entry", ""))
        if entry and _is_feature(item, entry, builder):
            carry_state(item, id_, builder)
            return
    loose = (each for each in builder.rules.named(item.name, ["features"]) if each.id == each.key)
    if entry := shared or next(loose, None) or new.feature(item):
        carry_state(item, builder.add(entry, parent=parent), builder)
    else:
        builder.keep_as_text(item.name, item.fields.text("description"), "feature")
        item.report_extras(builder.notes)


def _is_feature(item: Document, entry: EntryInfo, builder: SheetBuilder) -> bool:
    """Whether an entry is this feature, or has it as a move. A class or stat block only shares its name."""
    names = [move.name for move in builder.rules.ruleset.moves if move.id in entry.move_ids] if entry.move_ids else []
    if entry.kind not in SYSTEM["holder-kinds"]:
        names += [entry.name, entry.key]
    return match_key(bare_name(item)[0]) in (match_key(_ASIDE.sub("", name)) for name in names)


def carry_state(item: Document, id_: str, builder: SheetBuilder) -> None:
    """Copies an item's spent uses and its counter."""
    thing = builder.thing(id_)
    tracks, spent = thing.get("tracks", {}), 0
    for place, (_, action) in enumerate(item.fields.each("actions")):
        if track := tracks.get(uses_track(place)):
            track["value"] = max(0, track["value"] - (action.number("uses.value") or 0))
        else:
            spent += action.number("uses.value") or 0
    if spent and "uses" in thing:
        thing["uses"] = max(0, thing["uses"] - spent)
    elif spent:
        builder.notes.left_out(f"That {spent} of the uses of “{item.name}” are spent.")
    tokens = item.fields.number("resource.value")
    if tokens is not None and COUNTER in tracks:
        tracks[COUNTER]["value"] = max(0, tokens)
    elif tokens is not None and "uses" in thing and item.fields.line("resource.progression") == "decreasing":
        thing["uses"] = max(0, min(thing["uses"], tokens))
    elif tokens:
        builder.notes.left_out(f"The counter on “{item.name}”, at {tokens}.")
    if item.fields.text("gmNotes"):
        builder.notes.left_out(f"The GM's notes on “{item.name}”.")


def add_experience(name: str, bonus: int, builder: SheetBuilder) -> None:
    entry = "experience" if builder.kind == "PC" else "adversary-experience"
    builder.place("features", name, entry=entry, value=bonus, text=f"An Experience: {bonus:+}.")


def add_conditions(actor: Document, builder: SheetBuilder) -> None:
    for _, effect in actor.envelope.each("effects"):
        found = [builder.rules.find(status.line(), "conditions") for _, status in effect.each("statuses")]
        if effect.flag("disabled"):
            continue
        for entry in filter(None, found):
            builder.add(entry)
        if not found or not all(found):
            builder.notes.left_out(f"The active effect “{effect.line('name')}”.")
    for damage_type, word in SYSTEM["resistances"].items():
        for field, prefix in (("resistance", "resists"), ("immunity", "immune")):
            if actor.fields.flag(f"resistance.{damage_type}.{field}"):
                builder.place("features", f"{damage_type.capitalize()} {field}", tags=[f"{prefix}-{word}"])
