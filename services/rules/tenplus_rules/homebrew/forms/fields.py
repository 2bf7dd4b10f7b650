"""The plain values of an entry, such as a monster's HP: those that its pack declares, or else those like it have."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tenplus_rules.dice import notation
from tenplus_rules.engine import Definition, Rules
from tenplus_rules.format.homebrew import Form, FormField
from tenplus_rules.format.values import ValueType, type_of
from tenplus_rules.homebrew.forms.controls import from_input, options
from tenplus_rules.homebrew.forms.kinds import kinds_of
from tenplus_rules.packs.compiling import Document
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.homebrew import Control
from tenplus_schemas.text import title

_COMMON = 1 / 3
"""The share of a kind's entries that must have a property for its form to ask for it."""
_MAX_SUGGESTIONS = 20


@dataclass(frozen=True)
class Field:
    """A control whose value is one value of the entry."""

    control: Control
    place: str
    """As `in` of a form's field."""
    key: str

    def read(self, entry: Document) -> Any:
        if self.place == "of":
            return entry.get("of")
        if self.place == "tags":
            return next((each.key for each in self.control.options if each.key in entry.get("tags", ())), None)
        value = entry.get(self.place, {}).get(self.key)
        if self.place != "values" or type(value) is int:
            return value
        rule = value.get("set") if isinstance(value, dict) and value.keys() == {"set"} else None
        return rule[1:-1] if isinstance(rule, str) and rule.startswith("'") and rule.count("'") == 2 else None

    def write(self, entry: Document, value: Any) -> None:
        if self.place == "tags":
            others = [tag for tag in entry.get("tags", ()) if all(tag != each.key for each in self.control.options)]
            entry["tags"] = [value, *others] if value else others
            return
        holder, key = (entry, "of") if self.place == "of" else (entry.setdefault(self.place, {}), self.key)
        if value is None:
            holder.pop(key, None)
        else:
            is_formula = self.place == "values" and isinstance(value, str)
            holder[key] = {"set": repr(value)} if is_formula else value


def fields_of(rules: Rules, kind: str, holder: str, form: Form, taken: set[str]) -> list[Field]:
    """`taken` has the keys of the form's other controls."""
    alike = rules.by_kind.get(kind, [])
    declared = dict(_usual_fields(rules, kind, holder, alike)) if form.fields is None else form.fields
    fields = []
    for key, field in declared.items():
        if type_ := _type(rules, holder, key, field):
            control = from_input(rules, f"own-{key}" if key in taken else key, field, type_)
            if control.type == "TEXT" and field.in_ == "data":
                control.options = _suggestions([entry.rule.data.get(key) for entry in alike])
            fields.append(Field(control, field.in_, key))
    return fields


def _type(rules: Rules, holder: str, key: str, field: FormField) -> ValueType | None:
    """None for a value that the pack lacks, or that no control can hold."""
    sheet = rules.sheets[holder]
    if field.in_ in ("of", "tags"):
        return "text"
    if field.in_ == "data":
        type_ = type_of(rules.pack.properties.get(key))
        return None if type_ == "any" else type_
    if stored := sheet.format.fields.get(key):
        return "dice" if stored.dice else type_of(stored.default)
    return None if key not in sheet.kinds else "dice" if sheet.kinds[key] == "formula" else "number"


def _suggestions(seen: list[Any]) -> list[Any]:
    words = Counter(word for word in seen if isinstance(word, str) and word)
    return options({word: word for word, _ in words.most_common()}) if len(words) <= _MAX_SUGGESTIONS else []


def common_tags(rules: Rules, kind: str) -> list[str]:
    tags = Counter(tag for entry in rules.by_kind.get(kind, ()) for tag in entry.rule.tags)
    return [tag for tag, _ in tags.most_common(_MAX_SUGGESTIONS)]


def _usual_fields(rules: Rules, kind: str, holder: str, alike: list[Definition]) -> Iterator[tuple[str, FormField]]:
    """The fields of a kind whose pack declares none: the values that its entries commonly have."""

    def field(place: str, label: str, **more: Any) -> FormField:
        return FormField.model_validate({"in": place, "label": label, **more})

    def common(keys: Iterator[str], share: float = _COMMON) -> list[str]:
        return [key for key, count in Counter(keys).items() if count >= share * len(alike)]

    sheet = rules.sheets[holder]
    for owner in common((rules.entries[each.of].kind for each in alike if each.of in rules.entries), 1 / 2)[:1]:
        yield "of", field("of", "Belongs to", kind=owner)
    if kinds_of(rules)[kind].template:
        for key in common(key for each in alike for key in each.rule.sheet) if alike else _settable(rules, holder):
            stored = sheet.format.fields.get(key)
            yield key, field("sheet", sheet.names.get(key, title(key)), default=stored.default if stored else None)
    labels = {fact.source or key: fact.label for key, fact in rules.pack.facts.items() if kind in fact.kinds}
    for key in common(key for each in alike for key in each.rule.data):
        seen = [each.rule.data[key] for each in alike if key in each.rule.data]
        is_dice = all(_reads_as_dice(rules, each) for each in seen[:5])
        yield key, field("data", labels.get(key, title(key)), dice=is_dice)
    for key in common((key for each in alike for key in each.rule.values), 1) if len(alike) > 1 else ():
        yield key, field("values", sheet.names.get(key, title(key)))


def _settable(rules: Rules, holder: str) -> list[str]:
    """The values of a sheet that a template would give, where there is no template to go by."""
    sheet = rules.sheets[holder].format
    return [*sheet.stats, *sheet.fields]


def _reads_as_dice(rules: Rules, value: Any) -> bool:
    if not isinstance(value, str):
        return False
    try:
        notation.check_typed(value, rules.pack.damage_words)
    except TenplusError:
        return False
    return any(letter.isdigit() for letter in value)
