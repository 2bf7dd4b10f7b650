"""Active effects, as the values, bonuses and tags of an entry."""

from tenplus_importers.common.draft import Node, template
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.daggerheart.formulas import (
    UnreadableFormulaError,
    amount,
    dice_text,
    expression,
    has_dice,
)
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.tables import table

_SYSTEM = table("daggerheart")
_OLD_MODES = {"2": "add", "4": "upgrade", "5": "override"}
_TESTS = ["action", "reaction", "gm-action", "gm-reaction"]


def changes_of(effect: Fields) -> list[Fields]:
    return [change for path in ("changes", "system.changes") for _, change in effect.each(path)]


def is_situational(effect: Fields) -> bool:
    """Whether Foundry has it switched off, or switches it by the distance between tokens."""
    by_range = effect.at("system.rangeDependence")
    is_ranged = bool(by_range.value) and by_range.flag("enabled", otherwise=True)
    return effect.flag("disabled") or is_ranged or _conditions(effect) is None


def _conditions(effect: Fields) -> tuple[list[str], list[str]] | None:
    """What must hold of the holder and of a roll, or None if that cannot be told."""
    of_holder, of_roll = [], []
    for _, each in effect.each("system.conditionals"):
        words = [word.line() for _, word in each.each("actionTypes")]
        words += filter(None, (each.line("damageType"), each.line("weaponType")))
        if words and all(word in _SYSTEM["roll-tests"] for word in words):
            of_roll.append(f"({' || '.join(_SYSTEM['roll-tests'][word] for word in words)})")
        elif each.line("type") == "dataCompare" and (sign := _SYSTEM["comparators"].get(each.line("comparator"))):
            try:
                of_holder.append(f"{expression('@' + each.line('key'))} {sign} {expression(each.line('value'))}")
            except UnreadableFormulaError:
                return None
        else:
            return None
    return of_holder, of_roll


class EffectRules:
    """Adds the changes of effects to one entry."""

    def __init__(self, entry: Node, left: list[str], notes: Notes, only_if: str = "") -> None:
        self.entry, self.left, self.notes, self._only_if = entry, left, notes, [only_if] if only_if else []
        self._sources: dict[str, list[str]] = {"advantage": [], "disadvantage": []}

    def add(self, effect: Fields) -> None:
        of_holder, of_roll = _conditions(effect) or ([], [])
        for change in changes_of(effect):
            path = change.line("key").removeprefix("system.") or change.line("type")
            try:
                is_done = self._change(path, change, [*self._only_if, *of_holder], of_roll)
            except UnreadableFormulaError:
                is_done = False
            if not is_done and path:
                self.left.append(f"Apply what “{effect.line('name')}” does to {path}.")

    def _change(self, path: str, change: Fields, of_holder: list[str], of_roll: list[str]) -> bool:
        mode = change.line("type") or _OLD_MODES.get(change.line("mode"))
        if mode == "armor":
            is_plain = (
                change.line("value.interaction") in ("", "none") and not change.at("value.damageThresholds").value
            )
            return is_plain and self._value("armor-score", amount(change.line("value.max")), of_holder)
        if isinstance(value := change.take("value"), dict | list):
            return False
        if tag := _SYSTEM["effect-tags"].get(path):
            if is_set := not of_holder and str(value).lower() in ("1", "true"):
                self.entry.setdefault("tags", []).append(tag)
            return is_set
        if (side := path.removesuffix("Sources")) in self._sources:
            return self._claim(side, change.line("value"))
        value = f"-({value})" if mode == "subtract" else value
        if path.startswith(("bonuses.roll.", "bonuses.damage.")) and mode in ("add", "subtract", "upgrade"):
            return self._bonus(path.split(".")[1:], value, of_holder + of_roll)
        if mode not in ("add", "subtract"):
            return False
        if reduction := _SYSTEM["reductions"].get(path):
            lessen = {"set": {reduction["of"]: f"max(0, {reduction['of']} - {expression(value)})"}}
            # Damage of both types is lessened once, as physical.
            when = " && ".join([*of_holder, f"types_in(tags).first() == '{reduction['type']}'"])
            self.entry.setdefault("hooks", []).append({"at": reduction["at"], "when": when, "steps": [lessen]})
            return True
        return path in _SYSTEM["effect-values"] and self._value(
            _SYSTEM["effect-values"][path], amount(value), of_holder
        )

    def _value(self, key: str, added: int | str, conditions: list[str]) -> bool:
        if conditions:
            added = f"({' && '.join(conditions)} ? {added} : 0)"
        if f"self.{key.replace('-', '_')}" in str(added):  # A number cannot be worked out from itself.
            return False
        values = self.entry.setdefault("values", {})
        values[key] = f"{values[key]} + {added}" if key in values else added
        return True

    def _bonus(self, path: list[str], value: object, conditions: list[str]) -> bool:
        kind, *scope, _ = path
        if not all(word in _SYSTEM["roll-tests"] for word in scope):
            return False
        tests = [*conditions, *(_SYSTEM["roll-tests"][word] for word in scope)]
        bonus: Node = {"rolls": ["damage"] if kind == "damage" else _TESTS}
        bonus |= {"dice": dice_text(value)} if has_dice(value) else {"add": amount(value)}
        bonuses = self.entry.setdefault("bonuses", [])
        # Foundry wrote a bonus to all damage as one for each type, and damage of both types gets it once.
        twin = next((each for each in bonuses if each | {"when": ""} == bonus | {"when": ""} and "when" in each), None)
        if twin and tests and kind == "damage" and scope in (["physical"], ["magical"]):
            twin["when"] = f"{twin['when']} || {' && '.join(tests)}"
        else:
            bonuses.append(bonus | ({"when": " && ".join(tests)} if tests else {}))
        return True

    def _claim(self, side: str, source: str) -> bool:
        """A thing has one claim, so it lists every source of advantage, or of disadvantage."""
        if any(sources for other, sources in self._sources.items() if other != side) or not source:
            return False
        self._sources[side].append(source.rstrip("."))
        others = [each for each in self.entry.get("bonuses", ()) if "claim" not in each]
        claim = template(f"It is one of these: {'; '.join(self._sources[side])}.", self.notes)
        self.entry["bonuses"] = [*others, {"rolls": _TESTS, "claim": claim, side: 1}]
        return True
