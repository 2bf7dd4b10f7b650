"""Playing a pack's worked examples."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from pydantic import ValidationError

from tenplus_common.validation import invalid_input, with_place
from tenplus_rules.engine import Rules
from tenplus_rules.packs.faults import Fault, PackError
from tenplus_rules.packs.reading import read_file
from tenplus_rules.playtest import facts, invariants
from tenplus_rules.playtest.scenario import CastMember, Examples, ExampleStep
from tenplus_rules.playtest.table import Built, LocalTable
from tenplus_schemas.edits import SheetEdit
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import Play, Prompt
from tenplus_schemas.sheet import SECTIONS, blank_sheet
from tenplus_schemas.text import suggest, to_key
from tenplus_schemas.trace import Trace

SHARED_CAST = "cast.yaml"
_MAX_PROMPTS = 60
_ADDED = {"addFeatures": "features", "addConditions": "conditions", "addItems": "items", "addClocks": "clocks"}


class Failed(Exception):
    """The rules did something other than what the example expects."""


@dataclass(frozen=True, slots=True)
class Result:
    name: str
    covers: list[str]
    """The entries and moves whose ids its name starts with."""
    fault: Fault | None
    traces: dict[int, Trace]
    """By the number of the step, from 1: every step's if they were asked for, and else the failing one's."""


def play_examples(rules: Rules, files: Mapping[str, str], only: str = "", *, trace: bool = False) -> Iterator[Result]:
    """Plays the examples in `files` (text by path). Every file may use the characters of `cast.yaml`."""
    read = {name: read_file(name, text) for name, text in files.items()}
    suites = {}
    for name, source in read.items():
        try:
            suites[name] = Examples.model_validate(source.data)
        except ValidationError as error:
            raise PackError([source.fault(e["loc"], f"{e['loc'][-1]}: {e['msg']}") for e in error.errors()]) from None
    shared = next((suite.cast for name, suite in suites.items() if name.rpartition("/")[2] == SHARED_CAST), {})
    built: Built = {}
    for file, suite in suites.items():
        for name, steps in suite.scenarios.items():
            if only in name or only in file:
                covers = list(takewhile(lambda word: word in rules.entries or word in rules.moves, name.split()))
                runner = _ScenarioRunner(LocalTable(rules, built=built), shared | suite.cast, is_traced=trace)
                place, problem = runner.play(steps, covers)
                traces = runner.traces
                if problem and not trace:
                    runner = _ScenarioRunner(LocalTable(rules, built=built), runner.cast, is_traced=True)
                    runner.play(steps, covers)
                    # A step that only expects has no trace, and the one before it is to blame.
                    traces = dict([each for each in runner.traces.items() if each[0] <= place + 1][-1:])
                fault = read[file].fault(("scenarios", name, place), f"{name}: {problem}") if problem else None
                yield Result(name, covers, fault, traces)


class _ScenarioRunner:
    def __init__(self, table: LocalTable, cast: dict[str, CastMember], *, is_traced: bool = False) -> None:
        self.table, self.cast, self.is_traced = table, cast, is_traced
        self.traces: dict[int, Trace] = {}
        self.last: Play | None = None
        self.said: list[str] = []
        self.seen: set[str] = set()

    def play(self, steps: list[ExampleStep], covers: list[str]) -> tuple[int, str | None]:
        for place, step in enumerate(steps):
            try:
                self.run(step)
            except Failed as failure:
                return place, str(failure)
            except ValidationError as error:
                return place, with_place(invalid_input(error.errors()))
            except TenplusError as refusal:
                return place, f"refused as {refusal.code}: {refusal.message}"
            finally:
                if self.table.trace:
                    self.traces[place + 1], self.table.trace = self.table.trace, None
        if not any(step.expect or step.refused or step.says or step.choose or step.not_offered for step in steps):
            return 0, "it expects nothing"
        unseen = [id_ for id_ in covers if id_ not in self.seen and id_.rpartition(".")[2] not in self.seen]
        return 0, f"its name says that it covers {unseen[0]}, which never came into play" if unseen else None

    @property
    def names(self) -> dict[str, str]:
        """Maps each character's id to its name in the example. One that a rule created goes by its name as a key."""
        return {id_: id_ if id_ in self.cast else to_key(one.name) for id_, one in self.table.characters.items()}

    def character(self, name: str, **given: Any) -> str:
        if known := next((id_ for id_, other in self.names.items() if other == name), None):
            return known
        if name not in self.cast:
            raise Failed(f"{name!r} is not in the cast.{suggest(name, [*self.cast, *self.names.values()])}")
        member = self.cast[name]
        visibility = member.visibility or ("FULL" if member.kind == "PC" else "NAME_ONLY")
        character: dict[str, Any] = {"id": name, "name": name, "kind": member.kind, "visibility": visibility}
        if member.sheet_type:
            character |= {"kind": "NPC", "sheet": blank_sheet(member.sheet_type)}
        self.table.build(character=character, template=member.template, answers=self.resolved(member.answers), **given)
        if member.set:
            self.table.edit(character_id=name, edit=_sheet_edit(self.resolved(member.set)))
        return name

    def resolved(self, value: Any) -> Any:
        """Replaces each `$name` in a value with that character's id."""
        if isinstance(value, dict):
            return {self.resolved(key): self.resolved(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.resolved(item) for item in value]
        return self.character(value[1:]) if isinstance(value, str) and value.startswith("$") else value

    def run(self, step: ExampleStep) -> None:
        for name in (*step.create, *filter(None, [step.by]), *step.targets):
            self.character(name)
        self.said = []
        if step.edit and step.edit in self.cast and not (step.settings or step.build or step.relate):
            self.character(step.edit)  # Its creation is no part of the step's trace.
        if self.is_traced and (step.move or step.edit or step.build or step.relate):
            self.table.trace = Trace()
        try:
            self.act(step)
        except ValidationError:
            if step.refused != Code.INVALID_INPUT:
                raise
        except TenplusError as refusal:
            if refusal.code != step.refused or invariants.FAULTY in refusal.message:
                raise
            self.said = [refusal.message]
        else:
            if step.refused:
                raise Failed(f"accepted, expected {step.refused}")
        if step.says and step.says.lower() not in " ".join(self.said).lower():
            raise Failed(f"{step.says!r} is not in: {' '.join(self.said)}")
        self.check(step.expect)

    def act(self, step: ExampleStep) -> None:
        dice = [{"sides": int(die[1:]), "face": face} for die, faces in step.dice.items() for face in faces]
        given = {"answers": self.resolved(step.answers), "dice": dice}
        if step.settings:
            self.table.configure(step.settings)
        if step.build == "table":
            self.finish(self.table.build(**given), step, answer=True)
        elif step.build:
            self.character(step.build, dice=dice)
        if step.relate:
            one, other = map(self.character, step.relate)
            self.table.edit(character_id=one, edit=_sheet_edit({"relationships": [{"withId": other, **step.set}]}))
        if step.edit:
            id_ = None if step.edit == "table" else self.character(step.edit)
            play = self.table.edit(character_id=id_, edit=_sheet_edit(self.resolved(step.set)), **given)
            self.finish(play, step, answer=bool(step.choose or step.any or step.not_offered))
        if step.move:
            self.note_things()
            actor, targets = step.by and self.character(step.by), [self.character(name) for name in step.targets]
            attempt = {"character_id": actor, "target_ids": targets, "using": step.using, "modifier": step.modifier}
            self.finish(self.table.move(move=step.move, **attempt, **given), step, answer=True)
            self.seen.add(step.move)

    def finish(self, play: Play, step: ExampleStep, *, answer: bool) -> None:
        wanted = [str(key) for key in self.resolved(step.choose)]
        for _ in range(_MAX_PROMPTS):
            self.said += [line.text for line in play.lines]
            self.note_things()
            for fault in invariants.faults(play):
                raise Failed(fault)
            if not (answer and play.prompts):
                break
            play = self.table.answer(play, play.prompts[0].id, _answer(play.prompts[0], wanted, step))
        else:
            raise Failed(f"it still asks after {_MAX_PROMPTS} answers")
        self.last = play
        if wanted:
            raise Failed(f"never offered: {wanted}. It went: {' '.join(self.said)}")
        for roll in play.rolls:
            if step.dice and (extra := next((die for die in roll.dice if die.source == "SERVER"), None)):
                raise Failed(f"roll {roll.key!r} took a d{extra.sides} that the example does not give")

    def note_things(self) -> None:
        for sheet in (self.table.table.sheet, *(one.sheet for one in self.table.table.characters)):
            self.seen.update(thing.get("entry", "") for section in SECTIONS for thing in sheet[section].values())

    def check(self, expected: dict[str, Any]) -> None:
        self.note_things()
        if not expected:
            return
        names = self.names
        sheets = {"table": self.table.table.sheet} | {names[one.id]: one.sheet for one in self.table.table.characters}
        found = facts.of_play(self.last, names)
        for name, sheet in sheets.items():
            found |= {f"{name}.{key}": value for key, value in facts.of_sheet(sheet, names).items()}
        for key, want in expected.items():
            owner, _, rest = key.partition(".")
            is_counted = owner in sheets and rest.partition(".")[0] in facts.COUNTED
            if (got := found.get(key, 0 if is_counted else None)) != want:
                raise Failed(f"{key} is {got!r}, expected {want!r}. It went: {' '.join(self.said)}")


def _answer(prompt: Prompt, wanted: list[str], step: ExampleStep) -> Any:
    """Answers a prompt with the options of `wanted` that it offers, removing them. It declines what is optional."""
    if prompt.kind != "CHOICE":
        return prompt.example
    offered = {option.key: option.max_count for option in prompt.options}
    if forbidden := offered.keys() & set(step.not_offered):
        raise Failed(f"must not be offered: {sorted(forbidden)}")
    picks: list[str] = []
    for key in list(wanted):
        if picks.count(key) < offered.get(key, 0) and len(picks) < (prompt.max or 0):
            picks.append(key)
            wanted.remove(key)
    missing = (prompt.min or 0) - len(picks)
    if missing > 0 and not step.any:
        raise Failed(f"prompt {prompt.key!r} needs {prompt.min} of {list(offered)}")
    if missing > 0 and not picks:
        return prompt.example
    return picks + [key for key in offered if key not in picks][: max(missing, 0)]


def _sheet_edit(changes: dict[str, Any]) -> SheetEdit:
    """Builds a sheet edit, accepting the short forms that GraphQL's `editCharacter` has."""
    edit = {name: value for name, value in changes.items() if name not in (*_ADDED, "removeConditions")}
    added = [
        {"section": section, **(thing if isinstance(thing, dict) else {"key": thing})}
        for name, section in _ADDED.items()
        for thing in changes.get(name, ())
    ]
    removed = [{"section": "conditions", "id": key} for key in changes.get("removeConditions", ())]
    edit |= {"add": [*added, *edit.get("add", ())], "remove": [*removed, *edit.get("remove", ())]}
    try:
        return SheetEdit.model_validate(edit)
    except ValidationError as error:
        raise invalid_input(error.errors(), SheetEdit) from None
