"""Checking each section of a pack, in the scope that the engine gives it."""

from collections.abc import Iterator
from typing import Any, get_args

from tenplus_rules import engine
from tenplus_rules.engine import THING_COUNTS, Character, Definition, Roll, Rules, Thing
from tenplus_rules.expressions import library
from tenplus_rules.format.entries import Automated, Bonus, ChoiceRule, Entry, Hook, Move, ValueRule
from tenplus_rules.format.pack import BUILT_IN_MOMENTS, MOVE_MEMBERS, ROLL_MOMENTS, RoleDice, Rule, SheetFormat
from tenplus_rules.format.values import type_of, variable_name
from tenplus_rules.format.walk import Path
from tenplus_rules.packs import mechanics
from tenplus_rules.packs.checks import types
from tenplus_rules.packs.checks.expressions import IN_PLAY, Variables
from tenplus_rules.packs.checks.report import Report
from tenplus_rules.packs.checks.steps import Steps
from tenplus_rules.packs.checks.types import ANY, CHARACTER, NUMBER, THING
from tenplus_rules.packs.checks.vocabulary import Vocabulary
from tenplus_schemas.base import MAX_KEY
from tenplus_schemas.content import Mover
from tenplus_schemas.text import to_key

_ON_SHEET: Variables = {"self": CHARACTER, "this": THING, "settings": types.SETTINGS}
_IN_RULE = _ON_SHEET | IN_PLAY
_IN_PROCEDURE = _IN_RULE | {"this": types.THING_OR_ENTRY}
_IN_HOOK = _IN_RULE | {"subject": CHARACTER, "other": CHARACTER, "others": types.list_of(CHARACTER)}


def entries_of(rules: Rules) -> Iterator[tuple[str, Path, Entry]]:
    """Yields every entry with its id and path, inline features included."""

    def within(id_: str, path: Path, entry: Entry) -> Iterator[tuple[str, Path, Entry]]:
        yield id_, path, entry
        for key, feature in entry.features.items():
            yield from within(f"{id_}.{key}", (*path, "features", key), feature)

    for kind, entries in rules.pack.content.items():
        for id_, entry in entries.items():
            yield from within(id_, ("content", kind, id_), entry)


class Declarations:
    def __init__(self, rules: Rules, report: Report) -> None:
        self.rules, self.pack, self.report = rules, rules.pack, report
        self.vocabulary = Vocabulary(rules)
        self.steps = Steps(self.vocabulary, report)
        self.expression = self.steps.check.expression
        self.set_by_versions: dict[str, Variables] = {}
        """By procedure: the variables that entries' own versions of it set."""

    def check(self) -> None:
        pack, seen = self.pack, dict[str, Path]()
        self._names()
        self._settings()
        self._rolls()
        for holder, sheet in pack.sheets.items():
            self._sheet(sheet, ("sheets", holder))
        for name, function in pack.functions.items():
            self.steps.check.defaults(function.params, ("functions", name, "params"), IN_PLAY)
            variables = IN_PLAY | types.of_parameters(function.params)
            self.expression(function.value, ("functions", name, "value"), variables)
        for key, moment in pack.moments.items():
            self.steps.check.defaults(moment.variables, ("moments", key, "variables"), IN_PLAY)
        for key, rule in pack.rules.items():
            self._reactions(rule, ("rules", key))
        for id_, move in pack.moves.items():
            self._move(move, ("moves", id_))
        for key, declared in pack.kinds.items():
            self.steps.sheet_type(declared.sheet_type, ("kinds", key))
        for kind in pack.content:
            self.report.known(("content", kind), kind, self.rules.kinds, "kind")
        for id_, path, entry in entries_of(self.rules):
            if seen.setdefault(id_, path) != path:
                where = ".".join(map(str, seen[id_]))
                self.report.add(
                    path, f"The id {id_!r} is already taken by {where}. Give it another, and keep its `key`."
                )
            self._entry(entry, path)
        for key, procedure in pack.procedures.items():
            self.steps.check.defaults(procedure.params, ("procedures", key, "params"), _IN_PROCEDURE)
            variables = self._in_procedure(key)
            self.steps.block(procedure.steps, ("procedures", key, "steps"), variables)
            self.expression(
                procedure.returns, ("procedures", key, "returns"), self.set_by_versions.get(key, {}) | variables
            )

    def _in_procedure(self, key: str) -> Variables:
        return _IN_PROCEDURE | types.of_parameters(self.pack.procedures[key].params)

    def _names(self) -> None:
        for key in self.pack.properties:
            if variable_name(key) in Thing.MEMBERS | Definition.MEMBERS:
                self.report.add(("properties", key), f"Every thing or entry already has a {key!r}. Choose another key.")
        for name in self.pack.functions.keys() & {*library.FUNCTIONS, *engine.FUNCTIONS}:
            self.report.add(("functions", name), f"`{name}()` is built in. Choose another name.")
        for key in self.pack.moments.keys() & BUILT_IN_MOMENTS.keys():
            self.report.add(("moments", key), f"The moment {key!r} is built in. Choose another key.")
        for key, sheet in self.pack.sheets.items():
            if key not in self.rules.sheet_types:
                if sheet.shared:
                    self.report.add(("sheets", key, "shared"), "Only a type of sheet that the pack names is shared.")
            elif self.pack.pack.format == 1:
                self.report.add(("sheets", key), "The sheets are `pc`, `npc` and `table`. Others need `format: 2`.")
            elif key != to_key(key) or len(key) > MAX_KEY:
                self.report.add(("sheets", key), f"A key is up to {MAX_KEY} small letters, digits and hyphens.")
            elif key in get_args(Mover):
                self.report.add(("sheets", key), f"{key!r} says who makes a move. Choose another key.")
        for key in self.pack.phases:
            self.report.known(("phases", key), key, self.rules.moments, "moment")
        for owner, declared, built_in in (
            ("move", self.pack.state.move, MOVE_MEMBERS),
            ("roll", self.pack.state.roll, Roll.MEMBERS),
        ):
            for name in declared.keys() & built_in:
                self.report.add(("state", owner, name), f"Every {owner} already has a {name!r}. Choose another name.")

    def _settings(self) -> None:
        for key, setting in self.pack.settings.items():
            path, default = ("settings", key, "default"), setting.default
            if isinstance(default, str) and not setting.options:
                self.report.add(path, "A default is `true`, `false`, a number, or the key of one of its `options`.")
            elif setting.options:
                self.report.known(path, str(default), setting.options, "option")
            elif type(default) is int:
                low, high = (default if bound is None else bound for bound in (setting.min, setting.max))
                if not low <= default <= high:
                    self.report.add(path, "The default lies outside `min` and `max`.")

    def _rolls(self) -> None:
        graded = {"total": NUMBER, "difficulty": NUMBER, "settings": types.SETTINGS}
        graded |= {name: self.vocabulary.members["roll"][name] for name in ("faces", "results", "beaten", "roller")}
        for key, roll in self.pack.rolls.items():
            path = ("rolls", key)
            for role, dice in roll.dice.items() if isinstance(roll.dice, dict) else [("", roll.dice)]:
                if isinstance(dice, str):
                    self.steps.check.dice(dice, (*path, "dice", role), IN_PLAY | {"self": CHARACTER})
                else:
                    self._role(
                        dice, (*path, "dice", role), is_the_pool=self.rules.pool_roles.get(key, ("",))[0] == role
                    )
            around = {name: IN_PLAY[name] for name in engine.CONSTANTS} | {"it": CHARACTER, "roll": types.ROLL}
            self.expression(roll.difficulty, (*path, "difficulty"), around, NUMBER)
            for name, outcome in roll.outcomes.items():
                self.expression(outcome.when, (*path, "outcomes", name, "when"), graded)
                if outcome.gm_moves:
                    place = (*path, "outcomes", name, "gm-moves")
                    self.report.known(place, outcome.gm_moves, self.pack.reference, "reference list")

    def _role(self, dice: RoleDice, path: Path, *, is_the_pool: bool) -> None:
        self.expression(dice.count, (*path, "count"), IN_PLAY | {"self": CHARACTER}, NUMBER)
        if "{" in (dice.if_empty or ""):
            self.report.add((*path, "if-empty"), "This takes plain dice, with no expression.")
        self.steps.check.dice(dice.if_empty or "", (*path, "if-empty"), {})
        if dice.pool and not is_the_pool:
            self.report.add((*path, "pool"), "Only one role of a roll can be its pool.")
        if dice.success is not None and dice.use != "count":
            self.report.add((*path, "success"), "`success` goes with `use: count`.")

    def _sheet(self, sheet: SheetFormat, path: Path) -> None:
        seen: dict[str, str] = {}
        for group in ("stats", "tracks", "derived", "formulas", "fields"):
            for key, rule in getattr(sheet, group).items():
                place = (*path, group, key)
                # A game without relationships has no use for the built-in `bonds`.
                is_free = key == "bonds" and self.pack.relationships is None
                if (variable_name(key) in Character.MEMBERS and not is_free) or (
                    group == "tracks" and key in THING_COUNTS
                ):
                    self.report.add(place, f"{key!r} is a built-in name, which this would hide. Choose another key.")
                if seen.setdefault(key, group) != group:
                    self.report.add(place, f"{key!r} is already among this sheet's {seen[key]}.")
                if group != "stats":
                    self.steps.fields(rule, place, _ON_SHEET)
        self.steps.fields(sheet.scores, (*path, "scores"), _ON_SHEET | {"score": NUMBER})
        bars = [key for key, track in sheet.tracks.items() if track.health]
        for key in bars:
            if key != bars[0]:
                self.report.add((*path, "tracks", key, "health"), f"{bars[0]!r} is already this sheet's health bar.")
            elif sheet.tracks[key].max is None:
                self.report.add((*path, "tracks", key, "health"), "A health bar needs a `max`.")
        for key, track in sheet.tracks.items():
            if track.excess and not (track.excess in sheet.fields and type(sheet.fields[track.excess].default) is int):
                self.report.add((*path, "tracks", key, "excess"), "Name a field of this sheet that holds a number.")
        for key, field in sheet.fields.items():
            if field.dice:
                self.steps.check.dice(str(field.default), (*path, "fields", key, "default"), {})
            if (field.min, field.max) == (None, None):
                continue
            if type(field.default) is not int:
                self.report.add((*path, "fields", key), "Only a field whose default is a number has bounds.")
            elif (field.min is not None and field.default < field.min) or (
                field.max is not None and field.default > field.max
            ):
                self.report.add((*path, "fields", key, "default"), "The default must lie within `min` and `max`.")
        owner = {"self": types.TABLE} if path[-1] == "table" else {}
        for key, step in sheet.creation.items():
            self.report.all_known((*path, "creation", key, "needs"), step.needs, sheet.creation, "creation step")
            if step.after_choices and not self.pack.pack.extends:  # An overlay may remove what its base waits for.
                known = {*self.rules.kinds, *self.rules.entries}
                self.report.all_known(
                    (*path, "creation", key, "after-choices"), step.after_choices, known, "kind or entry"
                )
            self.steps.block(step.steps, (*path, "creation", key, "steps"), _IN_RULE | owner)

    def _automation(self, rule: Automated, path: Path, mechanic: str | None) -> None:
        place = (*path, "automation")
        if rule.automation == "partial" and not rule.by_hand:
            self.report.add(place, "`partial` needs a `by-hand` line that says what the table must do itself.")
        elif rule.by_hand and rule.grade != "partial":
            self.report.add(place, f"A rule with a `by-hand` line is `partial`, not `{rule.grade}`.")
        elif rule.automation == "narrative" and mechanic:
            self.report.add(place, f"A `narrative` rule has nothing to carry out, and this has `{mechanic}`.")

    def _move(self, move: Move, path: Path) -> None:
        variables, steps = dict(_IN_RULE), self.steps
        self._automation(move, path, mechanics.of_move(move))
        steps.fields(move, path, variables, skip=["secret"])
        if move.by:
            self.report.known((*path, "by"), move.by, (*get_args(Mover), *self.rules.sheet_types), "mover")
        steps.sheet_type(move.targets.sheet_type if move.targets else None, (*path, "targets"))
        if move.targets:
            self.expression(move.targets.max_now, (*path, "targets", "max-now"), variables, NUMBER)
        if move.targets and move.targets.min > move.targets.max:
            self.report.add((*path, "targets"), "`min` is above `max`, which is 1 unless it is given.")
        steps.requirements(move.requires, (*path, "requires"), variables)
        for key, question in move.inputs.items():
            steps.ask(key, question, (*path, "inputs", key), variables, variable_name(key))
        steps.check.expression(move.secret, (*path, "secret"), variables)
        steps.cost(move.cost, (*path, "cost"), variables)
        steps.block(move.steps, (*path, "steps"), variables)
        if move.roll:
            steps.roll(move.roll.type, (*path, "roll", "type"), move.roll, (*path, "roll"), variables)
            steps.outcomes(move.roll.type, move.outcomes, (*path, "outcomes"), variables)
        elif move.outcomes:
            self.report.add((*path, "outcomes"), "These outcomes never come: the move has no `roll`.")
        steps.block(move.after, (*path, "after"), variables)

    def _entry(self, entry: Entry, path: Path) -> None:
        steps = self.steps
        self._automation(entry, path, mechanics.of_entry(entry))
        if entry.of:
            self.report.known((*path, "of"), entry.of, self.rules.entries, "entry with the id")
        for name in ("requires", "replaces", "grants"):
            self.report.all_known((*path, name), getattr(entry, name), self.rules.entries, "entry with the id")
        for name in ("until", "refresh"):
            self.report.all_known((*path, name), getattr(entry, name), self.rules.moments, "moment")
        self._constants(entry, path)
        for key, track in entry.tracks.items():
            steps.fields(track, (*path, "tracks", key), _ON_SHEET)
            if variable_name(key) in {*Thing.MEMBERS, *self.rules.properties, "max"}:
                self.report.add((*path, "tracks", key), f"Things already have a {key!r}. Choose another key.")
        steps.fields(entry, path, _ON_SHEET, skip=["only_if"])
        self.expression(entry.only_if, (*path, "only-if"), _ON_SHEET | {"this": types.ENTRY})
        for key, value in entry.values.items():
            self._value(key, value, (*path, "values", key))
        self._reactions(entry, path)
        for place, choice in enumerate(entry.choices):
            self._choice(choice, (*path, "choices", place))
        if entry.move:
            self._move(entry.move, (*path, "move"))
        for key, move in entry.moves.items():
            self._move(move, (*path, "moves", key))
        for key, body in entry.procedures.items():
            if self.report.known((*path, "procedures", key), key, self.pack.procedures, "procedure"):
                steps.block(body, (*path, "procedures", key), variables := self._in_procedure(key))
                self.set_by_versions.setdefault(key, {}).update(dict.fromkeys(variables, ANY))
        steps.block(entry.gained, (*path, "gained"), dict(_IN_RULE))
        steps.block(entry.lost, (*path, "lost"), dict(_IN_RULE))

    def _constants(self, entry: Entry, path: Path) -> None:
        for key, value in entry.data.items():
            if self.report.known((*path, "data", key), key, self.pack.properties, "property"):
                self._like(self.pack.properties[key], value, (*path, "data", key))
        holders = ("pc", "npc", *self.rules.sheet_types)
        sheets = [self.rules.sheets[key].format for key in holders]
        stored = self.steps.stored(*holders) if entry.sheet else ()
        for key, value in entry.sheet.items():
            place = (*path, "sheet", key)
            if self.report.known(place, key, stored, "stat, track or field"):
                fields = [sheet.fields[key] for sheet in sheets if key in sheet.fields]
                if not fields:
                    self._like(0, value, place)
                elif all(field.dice for field in fields):
                    self.steps.check.dice(str(value or ""), place, {})
                elif len(fields) == 1 and isinstance(fields[0].default, int):
                    self._like(fields[0].default, value, place)

    def _like(self, default: Any, value: Any, path: Path) -> None:
        if default is not None and type(value) is not type(default):
            hint = " Put it in quotes." if type_of(default) == "text" and isinstance(value, int) else ""
            self.report.add(
                path, f"{path[-1]!r} holds {library.described(default)}, not {library.described(value)}.{hint}"
            )

    def _value(self, key: str, rule: Any, path: Path) -> None:
        vocabulary = self.vocabulary
        known = {
            *(key for sheet in self.rules.sheets.values() for key, kind in sheet.kinds.items() if kind != "track"),
            *(f"max.{track}" for track in vocabulary.tracks),
            *(f"score.{stat}" for stat in vocabulary.stats),
        }
        self.report.known(path, key, known, "value for an entry to alter called")
        wanted = NUMBER if "." in key or vocabulary.members["character"].get(variable_name(key)) == NUMBER else ANY
        if isinstance(rule, ValueRule):
            self.steps.fields(rule, path, _ON_SHEET, skip=("set", "add"))
            self.expression(rule.set, (*path, "set"), _ON_SHEET, wanted)
            self.expression(rule.add, (*path, "add"), _ON_SHEET, wanted)
        else:
            self.expression(rule, path, _ON_SHEET, wanted)

    def _in_moves(self, words: list[str], path: Path) -> None:
        vocabulary = self.vocabulary
        for place, word in enumerate(words):
            if word not in vocabulary.move_tags and not vocabulary.moves.allows(word):
                known = vocabulary.moves.fixed | vocabulary.move_tags
                self.report.known((*path, "moves", place), word, known, "move or tag of a move")

    def _choice(self, rule: ChoiceRule, path: Path) -> None:
        vocabulary, variables = self.vocabulary, dict(_IN_RULE)
        is_asked = self.report.known((*path, "prompt"), rule.prompt, vocabulary.options, "prompt")
        if is_asked and rule.prompt not in vocabulary.open_choices:
            options = vocabulary.options[rule.prompt] | vocabulary.added_options[rule.prompt]
            self.report.all_known((*path, "free"), rule.free, options, f"option of {rule.prompt!r} called")
        self._in_moves(rule.moves, path)
        self.report.tick()
        self.steps.fields(rule, path, variables)
        self.steps.options(rule.options, (*path, "options"), variables)
        self.steps.option_steps(rule.options, (*path, "options"), variables)

    def _reactions(self, owner: Entry | Rule, path: Path) -> None:
        for place, bonus in enumerate(owner.bonuses):
            self._hook(bonus, (*path, "bonuses", place))
        for place, hook in enumerate(owner.hooks):
            self._hook(hook, (*path, "hooks", place))

    def _hook(self, hook: Hook | Bonus, path: Path) -> None:
        steps = self.steps
        if not self.report.known((*path, "at"), hook.at, self.rules.moments, "moment"):
            return
        shared = self.rules.moments[hook.at].variables
        variables = _IN_HOOK | types.of_parameters(shared)
        if hook.at in ("track-changing", "track-changed"):
            variables["track"] = types.one_of(self.vocabulary.tracks, "track")
        elif hook.at == "status-changed":
            variables |= {"before": types.STATUS, "after": types.STATUS}
        if hook.at in ROLL_MOMENTS and not hook.rolls:
            message = f"A hook at {hook.at!r} needs `rolls`, a list from: {', '.join(self.pack.rolls)}."
            self.report.add((*path, "at"), message)
        elif hook.rolls and "roll" not in shared:
            self.report.add((*path, "rolls"), f"{hook.at!r} has no roll, so with `rolls` this hook would never run.")
        self.report.all_known((*path, "rolls"), hook.rolls, self.pack.rolls, "type of roll")
        self._in_moves(hook.moves, path)
        if hook.phase:
            self.report.known((*path, "phase"), hook.phase, self.rules.phases(hook.at), f"phase of {hook.at!r} called")
        # Claims are listed before their moment comes, so they cannot read its variables.
        ahead = ("claim", "key") if hook.claim is not None else ()
        for name in ahead:
            steps.check.template(getattr(hook, name) or "", (*path, name), _IN_RULE)
        steps.fields(hook, path, variables, skip=ahead)
        steps.cost(hook.cost, (*path, "cost"), variables)
        if isinstance(hook, Bonus):
            steps.alteration(hook, path, variables, hook.rolls)
        steps.block(hook.steps, (*path, "steps"), variables)
