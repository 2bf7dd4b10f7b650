"""The kinds that a ruleset has forms for, and what an entry needs that its ruleset lacks."""

from tenplus_rules.engine import Rules
from tenplus_rules.format.homebrew import Form
from tenplus_rules.format.pack import Kind
from tenplus_rules.format.walk import walk
from tenplus_rules.homebrew.forms.effects import FORWARD
from tenplus_rules.homebrew.forms.moves import roll_types
from tenplus_rules.packs.compiling import Document
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.homebrew import MOVE
from tenplus_schemas.text import quoted, suggest, to_key

_SPARE_KINDS = {
    "monsters": {"name": "Monsters", "template": True},
    "items": {"name": "Items", "section": "items"},
}
"""Offered in a game that has no such kind, so that every game can have monsters and items."""


def kinds_of(rules: Rules) -> dict[str, Kind]:
    spare = {key: Kind.model_validate(kind) for key, kind in _SPARE_KINDS.items()}
    roles = {(kind.template, kind.section) for key, kind in rules.kinds.items() if key not in spare}
    lacking = {key: kind for key, kind in spare.items() if (kind.template, kind.section) not in roles}
    return rules.kinds | {key: kind for key, kind in lacking.items() if key not in rules.kinds}


def _singular(name: str) -> str:
    for plural, singular in (("ies", "y"), ("sses", "ss"), ("ss", "ss"), ("s", "")):
        if name.endswith(plural):
            return name.removesuffix(plural) + singular
    return name


def declared_form(rules: Rules, kind: str) -> Form:
    name = _singular(kinds_of(rules)[kind].name)
    return rules.pack.homebrew.forms.get(kind) or Form(name="Move to learn" if name == "Move" else name)


def listed_kinds(rules: Rules) -> list[str]:
    """The kinds whose forms are offered, in order."""
    kinds = kinds_of(rules)
    if declared := [key for key in rules.pack.homebrew.forms if key in kinds]:
        return list(dict.fromkeys([MOVE, *declared, *(key for key in _SPARE_KINDS if key in kinds)]))
    usual = [key for key, kind in kinds.items() if kind.section in ("features", "items", "conditions")]
    return [MOVE, *sorted(usual, key=lambda key: (not kinds[key].template, kinds[key].section != "items"))]


def kind_named(rules: Rules, written: str) -> str:
    """Finds a kind by its key, its name or the name of its form."""
    kinds, key = kinds_of(rules), to_key(written)
    if key == MOVE or key in kinds:
        return key
    for kind, declared in kinds.items():
        if key in (_singular(kind), to_key(declared.name), to_key(declared_form(rules, kind).name)):
            return kind
    raise TenplusError(
        Code.INVALID_INPUT, f"This ruleset has no kind {quoted(written)}.{suggest(key, listed_kinds(rules))}", "kind"
    )


def needs_of(base: Rules, kind: str, data: Document | None) -> Document:
    """The sections to add to a pack so that it can hold an entry."""
    kinds: Document = {kind: _SPARE_KINDS[kind]} if kind in kinds_of(base).keys() - base.kinds.keys() else {}
    needs: Document = {}
    if any(isinstance(node, dict) and node.get("grant") == FORWARD for _, node in walk(data)):
        kinds[FORWARD] = {"name": "Bonuses", "section": "modifiers"}
        bonus = {"rolls": list(roll_types(base) or base.pack.rolls), "add": "this.value", "once": True}
        forward = {"name": "Bonus", "text": "Added to the next roll.", "duration": "FORWARD", "bonuses": [bonus]}
        needs["content"] = {FORWARD: {FORWARD: forward}}
    return needs | ({"kinds": kinds} if kinds else {})
