"""Checks that groups and facts name only what the pack has."""

from tenplus_rules.engine import Rules
from tenplus_rules.format.display import Selector
from tenplus_rules.format.walk import Path
from tenplus_rules.packs.checks.report import Report
from tenplus_schemas.describing import THING_VALUES


def check_display(rules: Rules, report: Report) -> None:
    def check_selector(selector: Selector, path: Path) -> None:
        report.all_known((*path, "kinds"), selector.kinds, rules.kinds, "kind")
        report.all_known((*path, "entries"), selector.entries, rules.entries, "entry with the id")

    pack = rules.pack
    move_keys, movers = {move.key for move in rules.moves.values()}, {*rules.sheets, "any", "gm"}
    for key, moves in pack.move_groups.items():
        report.all_known(("move-groups", key, "kinds"), moves.kinds, rules.kinds, "kind")
        report.all_known(("move-groups", key, "by"), moves.by, movers, "mover")
        if not pack.pack.extends:  # An overlay may remove a move that its base has placed.
            report.all_known(("move-groups", key, "moves"), moves.moves, move_keys, "move")
    for key, things in pack.thing_groups.items():
        if not pack.pack.extends:
            check_selector(things, ("thing-groups", key))
    sources = {*pack.properties, *rules.value_keys.values(), *THING_VALUES}
    for key, fact in pack.facts.items():
        if not pack.pack.extends:
            check_selector(fact, ("facts", key))
        report.known(("facts", key, "source") if fact.source else ("facts", key), fact.source or key, sources, "value")
        if fact.bonuses:
            report.known(("facts", key, "bonuses"), fact.bonuses, pack.properties, "property")
        if "{}" not in fact.format:
            report.add(("facts", key, "format"), "Put `{}` where the value goes.")
    for name, sheet in pack.sheets.items():
        if not pack.pack.extends:
            for key, track in sheet.tracks.items():
                if track.raised_by:
                    report.known(("sheets", name, "tracks", key, "raised-by"), track.raised_by, move_keys, "move")
        for key, field in sheet.fields.items():
            if field.feeds:
                fed = {*sheet.tracks, *sheet.derived, *sheet.formulas}
                report.known(("sheets", name, "fields", key, "feeds"), field.feeds, fed, "track or derived value")
