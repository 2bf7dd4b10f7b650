"""Checking steps. The variables that a step sets are added to its scope, as the engine does."""

from collections.abc import Collection, Mapping
from typing import Any

from tenplus_rules.engine import THING_COUNTS
from tenplus_rules.expressions.syntax import split_template
from tenplus_rules.format import steps
from tenplus_rules.format.values import Cost, Node, Parameter, Parameters, declared_type, type_of, variable_name
from tenplus_rules.format.walk import Path
from tenplus_rules.packs.checks import types
from tenplus_rules.packs.checks.expressions import NO_TIES, Expressions, Variables, literal_words
from tenplus_rules.packs.checks.field_kinds import field_kinds, written_name
from tenplus_rules.packs.checks.reachability import check_cases
from tenplus_rules.packs.checks.report import Report
from tenplus_rules.packs.checks.types import ANY, CHARACTER, NUMBER, TEXT, THING, Type, list_of
from tenplus_rules.packs.checks.vocabulary import Vocabulary
from tenplus_schemas.errors import Code, TenplusError

MAX_VARIABLES = 200
_WANTED: dict[type[Node], dict[str, Type]] = {
    steps.Question: {"to": CHARACTER, **dict.fromkeys(("pick", "min", "max", "times"), NUMBER)},
    steps.Option: {"times": NUMBER},
    steps.RollSpec: {"by": CHARACTER, "against": CHARACTER, "difficulty": NUMBER},
    steps.Alteration: {
        **dict.fromkeys(("add", "advantage", "disadvantage", "difficulty", "total"), NUMBER),
        **{"against": CHARACTER, "alter": types.ROLL},
    },
    steps.Perform: {"by": CHARACTER, "targets": CHARACTER},
    steps.Announce: {"about": CHARACTER, "others": CHARACTER},
    steps.Change: {"by": NUMBER},
    steps.Consult: {"by": CHARACTER},
    steps.ThingValues: {
        **dict.fromkeys(("quantity", "uses", "value", "size"), NUMBER),
        **{"over": CHARACTER, "to": CHARACTER, "parent": THING},
    },
    steps.Remove: {"remove": THING, "quantity": NUMBER, "to": CHARACTER},
    steps.Relate: {"relate": CHARACTER, "of": CHARACTER, "by": NUMBER, "to": NUMBER},
    steps.Create: {"keeper": CHARACTER},
    steps.Pay: {"of": CHARACTER, "thing": THING},
}
_NOT_THE_TABLE: dict[tuple[type[Node], str], str] = {
    (steps.Relate, "relate"): NO_TIES,
    (steps.Relate, "of"): NO_TIES,
    (steps.Create, "keeper"): "A keeper is a character with a player, and the table is not one.",
}


def bind(variables: Variables, name: str, type_: Type) -> None:
    """Records a variable's type. One that is set twice may have either, as it is unknown which branch ran."""
    variables[name] = types.either(variables.get(name, type_), type_)
    if len(variables) > MAX_VARIABLES:
        raise TenplusError(Code.LIMIT_EXCEEDED, f"One rule is limited to {MAX_VARIABLES} variables.", "files")


def _end_lets(body: steps.Steps, outer: set[str], variables: Variables) -> None:
    for name in {name for step in body if isinstance(step, steps.Let) for name in step.let} - outer:
        del variables[name]


class Steps:
    def __init__(self, vocabulary: Vocabulary, report: Report) -> None:
        self.vocabulary, self.report = vocabulary, report
        self.rules, self.pack = vocabulary.rules, vocabulary.rules.pack
        self.check = Expressions(vocabulary, report)

    def fields(self, node: Node, path: Path, variables: Variables, *, skip: Collection[str] = ()) -> None:
        """Checks every expression, text and dice line that the node holds directly."""
        wanted = next((table for kind, table in _WANTED.items() if isinstance(node, kind)), {})
        for name, held in field_kinds(type(node)).items():
            if name in node.model_fields_set and name not in skip and (written := getattr(node, name)) is not None:
                place = (*path, written_name(name))
                if held == "expression":
                    found = self.check.expression(written, place, variables, wanted.get(name, ANY))
                    if found.each.is_table and self.report.strict and (why := _NOT_THE_TABLE.get((type(node), name))):
                        self.report.add(place, why)
                else:
                    getattr(self.check, held)(written, place, variables)

    def named(self, template: str | None, path: Path, known: Collection[str], what: str, variables: Variables) -> None:
        """Checks that a key, which may be a template, names something known. Its syntax is already checked."""
        if not template or self.report.has(path):
            return
        if "{" in template:
            whole, *more = split_template(template)
            for word in filter(None, () if more or isinstance(whole, str) else literal_words(whole)):
                self.report.known(path, word, known, what)
        elif template not in known and template.partition(".")[0] in variables:
            self.report.add(path, f'There is no {what} {template!r}. An expression needs braces: "{{{template}}}".')
        else:
            self.report.known(path, template, known, what)

    def sheet_type(self, key: str | None, path: Path) -> None:
        if key:
            self.report.known((*path, "sheet-type"), key, self.rules.sheet_types, "type of sheet")

    def cost(self, cost: Cost, path: Path, variables: Variables) -> None:
        for key, amount in cost.items():
            self.report.known(
                (*path, key), key, {*self.vocabulary.tracks, *self.rules.thing_tracks.values(), *THING_COUNTS}, "track"
            )
            self.check.expression(amount, (*path, key), variables, NUMBER)

    def requirements(self, requirements: list[steps.Requirement], path: Path, variables: Variables) -> None:
        for place, requirement in enumerate(requirements):
            self.fields(requirement, (*path, place), variables)

    def block(self, body: steps.Steps, path: Path, variables: Variables) -> None:
        for place, step in enumerate(body):
            self.step(step, (*path, place), variables)

    def inner_block(self, body: steps.Steps, path: Path, variables: Variables) -> None:
        """Checks steps within a step. What they declare with `let` ends with them."""
        outer = set(variables)
        self.block(body, path, variables)
        _end_lets(body, outer, variables)

    def step(self, step: steps.Step, path: Path, variables: Variables) -> None:
        self.report.tick()
        if isinstance(step, steps.Ask):
            self.ask(step.ask, step, path, variables, step.as_ or variable_name(step.ask))
        elif isinstance(step, steps.Roll) and step.rollers is not None:
            self._rollers(step, path, variables)
        elif isinstance(step, steps.Match):
            self._match(step, path, variables)
        elif isinstance(step, steps.Roll):
            self.roll(step.roll, (*path, "roll"), step, path, variables)
            self.outcomes(step.roll, step.outcomes, (*path, "outcomes"), variables)
        elif isinstance(step, steps.Update):
            self.check.expression(step.when, (*path, "when"), variables)
            self.check.expression(step.update, (*path, "update"), variables, THING)
            self.fields(step, path, variables | {"it": THING}, skip=("when", "update"))
            self._thing_values(step, path, variables | {"it": THING})
        else:
            later = ("in_", "collect", "to", "of") if isinstance(step, steps.Each | steps.Change) else ()
            self.fields(step, path, variables, skip=later)
            self._verb(step, path, variables)

    def _verb(self, step: steps.Step, path: Path, variables: Variables) -> None:
        match step:
            case steps.Let():
                for name, written in step.let.items():
                    if name in variables:
                        message = f"There is a variable {name!r} already. Change it with `set`, or choose another name."
                        self.report.add((*path, "let", name), message)
                    bind(variables, name, self.check.expression(written, (*path, "let", name), variables))
            case steps.Set():
                for name, written in step.set.items():
                    self._set(name, written, (*path, "set", name), variables)
            case steps.If():
                before = dict(variables)
                self.inner_block(step.then, (*path, "then"), variables)
                self.inner_block(step.else_, (*path, "else"), before)
                for name, type_ in before.items():
                    bind(variables, name, type_)
            case steps.Each():
                self._each(step, path, variables)
            case steps.Alter():
                self.alteration(step, path, variables, self.pack.rolls)
            case steps.Call():
                self._call(step, path, variables)
            case steps.Perform():
                self._perform(step, path, variables)
            case steps.Announce():
                self._announce(step, path, variables)
            case steps.Change():
                self._change(step, path, variables)
            case steps.Grant():
                self.named(step.grant, (*path, "grant"), self.rules.entries, "entry with the id", variables)
                self._thing_values(step, path, variables)
                if step.as_:
                    bind(variables, step.as_, THING)
            case steps.Create():
                self.named(step.template, (*path, "template"), self.rules.entries, "entry with the id", variables)
                self.sheet_type(step.sheet_type, path)
                stored = self.stored(step.sheet_type or "npc")
                for key, written in step.sheet.items():
                    self.report.known((*path, "sheet", key), key, stored, "stat, track or field of an NPC")
                    self.check.expression(written, (*path, "sheet", key), variables)
                if step.as_:
                    bind(variables, step.as_, CHARACTER)
            case steps.Consult():
                self.named(step.consult, (*path, "consult"), self.pack.tables, "random table", variables)
                if step.as_:
                    bind(variables, step.as_, types.ROW)
            case steps.Relate() if self.report.strict and "of" not in step.model_fields_set:
                if variables["self"].is_table:
                    self.report.add(path, f"{NO_TIES} Say whose it is with `of`.")
            case steps.Pay():
                self.cost(step.pay, (*path, "pay"), variables)

    def _set(self, target: str, written: Any, path: Path, variables: Variables) -> None:
        owner, _, name = target.rpartition(".")
        if not owner:
            bind(variables, name, self.check.expression(written, path, variables))
            return
        state = self.pack.state.move if owner == "move" else self.pack.state.roll
        if owner != "move":
            self.check.expression(owner, path, variables, types.ROLL)
            self.report.known(path, name, state, "`state.roll` called")
        self.check.expression(written, path, variables, types.declared(state.get(name, "any")))

    def _each(self, step: steps.Each, path: Path, variables: Variables) -> None:
        found = self.check.expression(step.in_, (*path, "in"), variables)
        inner = dict(variables) if step.together or step.roll_together else variables
        inner[step.each] = found.each
        outer = set(inner)
        self.block(step.steps, (*path, "steps"), inner)
        result = self.check.expression(step.collect, (*path, "collect"), inner)
        _end_lets(step.steps, outer, inner)
        if (step.collect is None) != (step.as_ is None):
            self.report.add(path, "`collect` and `as` go together.")
        if step.as_:
            bind(variables, step.as_, list_of(result))

    def _match(self, step: steps.Match, path: Path, variables: Variables) -> None:
        self.check.expression(step.when, (*path, "when"), variables)
        found = self.check.expression(step.match, (*path, "match"), variables)
        if found.name in ("list", "map", "character"):
            self.report.add((*path, "match"), f"No case can stand for {found}. Match one of its members.")
        for word in step.cases:
            if found == types.ROLL:
                self.report.known((*path, "cases", word), word, self.vocabulary.any_outcome, "outcome or group")
            elif found.name == "text" and found.words is not None:
                self.report.known((*path, "cases", word), word, found.words, found.what)
        if self.report.strict and found == types.ROLL:
            check_cases(self.pack, list(step.cases), (*path, "cases"), self.report)
        before = dict(variables)
        for place, body in (*((("cases", word), body) for word, body in step.cases.items()), (("else",), step.else_)):
            self.inner_block(body, (*path, *place), inner := dict(before))
            for name, type_ in inner.items():
                bind(variables, name, type_)

    def _rollers(self, step: steps.Roll, path: Path, variables: Variables) -> None:
        self.check.expression(step.when, (*path, "when"), variables)
        wanted = ANY if "by" in step.model_fields_set else CHARACTER
        inner = variables | {"it": self.check.expression(step.rollers, (*path, "rollers"), variables, wanted).each}
        one = step.model_copy(update={"when": None, "rollers": None, "as_": "roll"})
        self.roll(step.roll, (*path, "roll"), one, path, inner)
        self.outcomes(step.roll, step.outcomes, (*path, "outcomes"), inner)
        bind(variables, step.list_variable, list_of(types.ROLL))

    def _arguments(self, given: Mapping[str, Any], params: Parameters, what: str, path: Path, known: Variables) -> None:
        for name, written in given.items():
            if self.report.known((*path, "with", name), name, params, f"{what} called"):
                self.check.argument(declared_type(params[name]), written, (*path, "with", name), known)

    def stored(self, *sheets: str) -> set[str]:
        kinds = (pair for key, sheet in self.rules.sheets.items() if key in sheets for pair in sheet.kinds.items())
        return {key for key, kind in kinds if kind in ("stat", "track", "field")}

    def _call(self, step: steps.Call, path: Path, variables: Variables) -> None:
        if self.report.known((*path, "call"), step.call, self.pack.procedures, "procedure"):
            procedure = self.pack.procedures[step.call]
            self._arguments(step.with_, procedure.params, f"parameter of {step.call!r}", path, variables)
            if step.as_ and procedure.returns is None:
                self.report.add((*path, "as"), f"{step.call!r} gives nothing back. Give it `returns`, or drop `as`.")
        if step.as_:
            bind(variables, step.as_, ANY)

    def _perform(self, step: steps.Perform, path: Path, variables: Variables) -> None:
        if "{" not in step.perform:
            self.check.key((*path, "perform"), step.perform, self.vocabulary.moves, "move")
        moves = self.rules.moves_named(step.perform)
        inputs = {key for move in moves for key in move.rule.inputs}
        for key, written in step.with_.items():
            if moves:
                self.report.known((*path, "with", key), key, inputs, f"input of {step.perform!r} called")
            self.check.expression(written, (*path, "with", key), variables)

    def _announce(self, step: steps.Announce, path: Path, variables: Variables) -> None:
        if self.report.known((*path, "announce"), step.announce, self.rules.moments, "moment"):
            shared = self.rules.moments[step.announce].variables
            self._arguments(step.with_, shared, f"variable of {step.announce!r}", path, variables)
            needed = (name for name, declared in shared.items() if not isinstance(declared, Parameter))
            if missing := [name for name in needed if name not in variables and name not in step.with_]:
                message = f"Hooks at {step.announce!r} read {', '.join(missing)}. Use `with`, or `set` them first."
                self.report.add((*path, "announce"), message)
            if step.as_:
                bind(variables, step.as_, types.map_of(shared, f"variable of {step.announce!r} called"))

    def _change(self, step: steps.Change, path: Path, variables: Variables) -> None:
        stored = {*self.stored(*self.rules.sheets), "status"}
        of_things = set(self.rules.thing_tracks.values())
        if step.change in of_things - stored and "of" not in step.model_fields_set:
            self.report.add(path, f"{step.change!r} is a track of things. Say which with `of`.")
        elif "of" in step.model_fields_set:
            is_either = bool(of_things) and ("{" in step.change or step.change in of_things & stored)
            wanted = ANY if is_either else THING if step.change in of_things else CHARACTER
            owner = self.check.expression(step.of, (*path, "of"), variables, wanted)
            if owner.is_table and self.report.strict and step.change in stored - self.stored("table") - {"status"}:
                self.report.add((*path, "of"), f"The table has no {step.change!r}, so this would change nothing.")
        stored |= of_things
        if step.change in self.vocabulary.values - stored:
            self.report.add((*path, "change"), f"{step.change!r} is worked out. Change it with an entry's `values`.")
        else:
            self.named(step.change, (*path, "change"), stored, "track, stat or field", variables)
        found = self.vocabulary.members["character"].get(variable_name(step.change), ANY)
        self.check.expression(step.to, (*path, "to"), variables, found if found in (NUMBER, types.STATUS) else ANY)
        if step.by is None and step.to is None:
            self.report.add(path, "A change needs `by` or `to`.")
        if step.as_:
            bind(variables, step.as_, NUMBER)

    def _thing_values(self, step: steps.ThingValues, path: Path, variables: Variables) -> None:
        self.report.all_known((*path, "until"), step.until, self.rules.moments, "moment")
        for key, written in step.data.items():
            if self.report.known((*path, "data", key), key, self.pack.properties, "property"):
                self.check.argument(type_of(self.pack.properties[key]), written, (*path, "data", key), variables)

    def alteration(self, change: steps.Alteration, path: Path, variables: Variables, rolls: Collection[str]) -> None:
        outcomes = {key for type_, roll in self.pack.rolls.items() if type_ in rolls for key in roll.outcomes}
        self.named(change.outcome, (*path, "outcome"), outcomes, "outcome", variables)
        self.named(change.stat, (*path, "stat"), self.vocabulary.values, "stat", variables)
        if change.turn:
            self.check.expression(change.turn.dice, (*path, "turn", "dice"), variables)
            self.check.expression(change.turn.to, (*path, "turn", "to"), variables | {"it": types.DIE}, NUMBER)

    def roll(self, type_: str, type_path: Path, spec: steps.RollSpec, path: Path, variables: Variables) -> None:
        self.report.known(type_path, type_, self.pack.rolls, "type of roll")
        self.fields(spec, path, variables)
        self.named(spec.stat, (*path, "stat"), self.vocabulary.values, "stat", variables)
        for label, written in spec.add.items():
            self.check.template(label, (*path, "add", label), variables)
            self.check.expression(written, (*path, "add", label), variables, NUMBER)
        self._arguments(spec.with_, dict(self.pack.state.roll), "`state.roll`", path, variables)
        bind(variables, spec.as_, types.ROLL)

    def outcomes(self, type_: str, outcomes: steps.Outcomes, path: Path, variables: Variables) -> None:
        for word, outcome in outcomes.items():
            if type_ in self.vocabulary.outcomes:
                self.report.known((*path, word), word, self.vocabulary.outcomes[type_], f"{type_!r} outcome or group")
            if isinstance(outcome, str):
                self.check.template(outcome, (*path, word), variables)
            elif isinstance(outcome, list):
                self.inner_block(outcome, (*path, word), variables)
            else:
                self.fields(outcome, (*path, word), variables)
                self.inner_block(outcome.steps, (*path, word, "steps"), variables)

    def ask(self, key: str, question: steps.Question, path: Path, variables: Variables, variable: str) -> None:
        found = self._question(key, question, path, variables)
        if question.only_for:
            self.report.add((*path, "only-for"), "`only-for` is for a form's field. For a whole question, use `when`.")
        if key in self.vocabulary.performed_inputs and not isinstance(question, steps.Ask):
            found = ANY if found.each.name in ("text", "thing", "entry") else found
        bind(variables, variable, found)
        self.option_steps(question.options, (*path, "options"), variables)

    def _question(self, key: str, question: steps.Question, path: Path, variables: Variables) -> Type:
        """Checks a question, and returns the type of its answer."""
        later = ("from_", "label", "times", "example", *(["to"] if question.to == "gm" else []))
        self.fields(question, path, variables, skip=later)
        item = self.check.expression(question.from_, (*path, "from"), variables).each
        about = variables if question.from_ is None else variables | {"it": item}
        self.check.template(question.label or "", (*path, "label"), about)
        self.check.expression(question.times, (*path, "times"), about, NUMBER)
        if question.kind in ("text", "dice"):
            self.check.template(str(question.example or ""), (*path, "example"), variables)
        else:
            self.check.expression(question.example, (*path, "example"), variables)
        self.options(question.options, (*path, "options"), variables)
        for name, field in question.fields.items():
            self._question(name, field, (*path, "fields", name), variables)
        self._only_for(question, path)
        has_options = question.from_ is not None or question.options or self.vocabulary.added_options.get(key)
        if question.kind in ("choice", "allocation") and not has_options:
            self.report.add(path, "A choice needs `options` or `from`. For another sort of answer, give its `kind`.")
        if (question.kind == "form") != bool(question.fields):
            self.report.add(path, "`kind: form` and `fields` go together.")
        answer = self._answer(key, question, item)
        self.requirements(question.check, (*path, "check"), variables | {"answer": answer})
        return answer

    def _only_for(self, form: steps.Question, path: Path) -> None:
        choices: dict[str, steps.Question] = {}
        for name, field in form.fields.items():
            for key, options in field.only_for.items():
                place = (*path, "fields", name, "only-for", key)
                if self.report.known(place, key, choices, "earlier choice of this form") and not choices[key].from_:
                    self.report.all_known(place, options, choices[key].options, f"option of {key!r} called")
            if field.kind == "choice":
                choices[name] = field

    def _answer(self, key: str, question: steps.Question, item: Type) -> Type:
        if question.kind not in ("choice", "form"):
            return {"number": NUMBER, "allocation": types.MAP}.get(question.kind, TEXT)
        fixed = {*question.options, *self.vocabulary.added_options.get(key, ())}
        if question.kind == "form":
            item = types.map_of(question.fields, f"field of {key!r} called")
        elif question.from_ is None:
            is_closed = question.assume is None or str(question.assume).strip("'") in fixed
            item = types.one_of(fixed, f"option of {key!r} called") if is_closed else ANY
        elif fixed:
            item = types.either(item, TEXT)
        return item if question.pick is None and question.max is None else list_of(item)

    def options(self, options: Mapping[str, Any], path: Path, variables: Variables) -> None:
        for key, option in options.items():
            if isinstance(option, str):
                self.check.template(option, (*path, key), variables)
            else:
                self.fields(option, (*path, key), variables)
                self.cost(option.cost, (*path, key, "cost"), variables)

    def option_steps(self, options: steps.Options, path: Path, variables: Variables) -> None:
        for key, option in options.items():
            if isinstance(option, steps.Option):
                self.inner_block(option.steps, (*path, key, "steps"), variables)
