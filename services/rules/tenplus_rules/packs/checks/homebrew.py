"""Checks that the forms and effects for homebrew name only what the pack has."""

from tenplus_rules.engine import Rules
from tenplus_rules.format.homebrew import Effect, Form
from tenplus_rules.format.walk import Path
from tenplus_rules.packs.checks.report import Report


def check_homebrew(rules: Rules, report: Report) -> None:
    pack = rules.pack
    if pack.pack.extends:  # An overlay may remove what its base's forms name. Forms then leave that out.
        return
    for type_, words in pack.homebrew.rolls.items():
        if report.known(path := ("homebrew", "rolls", type_), type_, pack.rolls, "type of roll"):
            known = {word for key, rule in pack.rolls[type_].outcomes.items() for word in (key, *rule.groups)}
            report.all_known(path, words, known, "outcome")
    for key, effect in pack.homebrew.effects.items():
        _check_effect(rules, effect, ("homebrew", "effects", key), report)
    for kind, form in pack.homebrew.forms.items():
        if report.known(("homebrew", "forms", kind), kind, rules.kinds, "kind"):
            _check_form(rules, form, ("homebrew", "forms", kind), report)


def _check_effect(rules: Rules, effect: Effect, path: Path, report: Report) -> None:
    if not report.known((*path, "call"), effect.call, rules.pack.procedures, "procedure"):
        return
    params = rules.pack.procedures[effect.call].params
    for field, names in (("with", effect.with_), ("ask", effect.ask)):
        for name in names:
            report.known((*path, field, name), name, params, "parameter")
    if effect.who:
        report.known((*path, "who"), effect.who, params, "parameter")


def _check_form(rules: Rules, form: Form, path: Path, report: Report) -> None:
    if form.procedure:
        report.known((*path, "procedure"), form.procedure, rules.pack.procedures, "procedure")
    for key, field in (form.fields or {}).items():
        place = (*path, "fields", key)
        if field.in_ == "data":
            report.known(place, key, rules.pack.properties, "property")
        elif field.in_ in ("sheet", "values"):
            report.known(place, key, set(rules.value_keys.values()), "value")
        if field.kind:
            report.known((*place, "kind"), field.kind, rules.kinds, "kind")
