"""The numbers that Foundry would show for a character. Its file stores only their bases."""

from collections import Counter

from tenplus_importers.common.fields import whole_number
from tenplus_importers.foundry.actors.daggerheart.effects import changes_of, is_situational
from tenplus_importers.foundry.actors.daggerheart.items import SYSTEM, armor_score, is_in_use
from tenplus_importers.foundry.actors.daggerheart.origins import origin_of
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields

_USUAL_STRESS = 6


def selections(actor: Document) -> list[Fields]:
    return [
        selection for _, level in actor.fields.each("levelData.levelups") for _, selection in level.each("selections")
    ]


def raised(actor: Document, type_: str) -> Counter[str]:
    """How often each trait, or each Experience by its id, was raised at a level-up."""
    chosen = (selection for selection in selections(actor) if selection.line("type") == type_)
    return Counter(each.line() for selection in chosen for _, each in selection.each("data"))


def is_earned(item: Document, actor: Document) -> bool:
    """Whether the character has unlocked an item. The file also holds subclass features that are not yet taken."""
    stages, origin = SYSTEM["subclass-stages"], origin_of(item)
    if item.type != "feature" or origin.type != "subclass" or (stage := origin.identifier) not in stages:
        return True
    subclasses = (each for each in actor.items if each.type == "subclass")
    owners = (each for each in subclasses if each.fields.flag("isMulticlass") == origin.is_multiclass)
    return any(stages.index(stage) < (each.fields.number("featureState") or 1) for each in owners)


def _is_active(item: Document, actor: Document) -> bool:
    if needed := item.fields.number("domainTouched"):
        loadout = [each.fields.line("domain") for each in actor.items if each.type == "domainCard" and is_in_use(each)]
        if loadout.count(item.fields.line("domain")) < needed:
            return False
    return (is_in_use(item) or item.fields.flag("vaultActive")) and is_earned(item, actor)


def shown_numbers(actor: Document) -> dict[str, int]:
    """Computes the numbers that Foundry shows, by path. One that an effect changes by a formula is left out."""
    fields, level = actor.fields, actor.fields.number("levelData.level.current") or 1
    paths = [*SYSTEM["maximums"].values(), *SYSTEM["derived"].values()]
    numbers = {path: fields.number(path) or 0 for path in paths}
    numbers["resources.stress.max"] = numbers["resources.stress.max"] or _USUAL_STRESS
    numbers["proficiency"] = numbers["proficiency"] or 1
    for trait in SYSTEM["traits"]:
        numbers[f"traits.{trait}.value"] = (fields.number(f"traits.{trait}.value") or 0) + raised(actor, "trait")[trait]
    for _, levelup in fields.each("levelData.levelups"):
        numbers["proficiency"] += levelup.number("achievements.proficiency") or 0
    for selection in selections(actor):
        if path := SYSTEM["selections"].get(selection.line("type"), {}).get("raises"):
            numbers[path] += selection.number("value") or 1

    active = [item for item in actor.items if _is_active(item, actor)]
    for item in active:
        if item.type == "class" and not item.fields.flag("isMulticlass"):
            numbers["evasion"] += item.fields.number("evasion") or 0
            numbers["resources.hitPoints.max"] += item.fields.number("hitPoints") or 0
    armor = next((item.fields for item in active if item.type == "armor"), None)
    numbers["armorScore"] = (armor and armor_score(armor)) or 0
    for side, bare in (("major", 0), ("severe", level)):
        numbers[f"damageThresholds.{side}"] = level + ((armor.number(f"baseThresholds.{side}") or 0) if armor else bare)

    lent = [effect for item in active for _, effect in item.envelope.each("effects") if effect.flag("transfer")]
    for effect in (*lent, *(effect for _, effect in actor.envelope.each("effects"))):
        for change in () if is_situational(effect) else changes_of(effect):
            _apply(change, numbers, is_certain=not effect.at("system.conditionals").value)
    return numbers


def _apply(change: Fields, numbers: dict[str, int], *, is_certain: bool) -> None:
    path = "armorScore" if change.line("type") == "armor" else change.line("key").removeprefix("system.")
    if path == "armorScore" and isinstance(armor := change.take("value"), dict) and armor.get("damageThresholds"):
        for side in ("major", "severe"):
            numbers.pop(f"damageThresholds.{side}", None)
    if path not in numbers:
        return
    amount = whole_number(change.take("value"))
    if is_certain and amount is not None and (change.line("type") == "add" or change.line("mode") == "2"):
        numbers[path] += amount
    else:
        del numbers[path]
