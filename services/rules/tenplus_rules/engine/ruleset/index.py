"""A pack with its rules indexed by moment, so that a move pays only for those that it can trigger."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from tenplus_rules.caching import cached_property
from tenplus_rules.engine.ruleset import roll_tags
from tenplus_rules.engine.ruleset.definitions import Definition, FunctionDefinition, MoveDefinition, outcomes_of, title
from tenplus_rules.engine.ruleset.move_groups import move_groups
from tenplus_rules.engine.ruleset.table_move import table_move
from tenplus_rules.expressions.syntax import names_in, parse, split_template
from tenplus_rules.format import steps
from tenplus_rules.format.entries import Bonus, ChoiceRule, Entry, Hook, Move, ValueRule
from tenplus_rules.format.pack import (
    BUILT_IN_KINDS,
    BUILT_IN_MOMENTS,
    BUILT_IN_PHASES,
    BUILT_IN_SHEETS,
    OVERRIDABLE_MOMENTS,
    Function,
    Pack,
    RoleDice,
    SheetFormat,
)
from tenplus_rules.format.values import Parameter, blank, variable_name
from tenplus_rules.format.walk import Path, walk
from tenplus_schemas.display import Group
from tenplus_schemas.rules import Character

ValueKind = Literal["stat", "track", "derived", "formula", "field"]
AnyHook = Hook | Bonus
MOVE_NAMES = ("move", "actor", "target", "targets", "claimed")
"""The names through which an expression reads the move that is under way."""


class SheetRules:
    """The format of one kind of sheet, with the kind and name of each of its values."""

    def __init__(self, format: SheetFormat) -> None:
        self.format = format
        groups: dict[ValueKind, dict[str, Any]] = {
            "stat": format.stats,
            "track": format.tracks,
            "derived": format.derived,
            "formula": format.formulas,
            "field": format.fields,
        }
        self.kinds: dict[str, ValueKind] = {key: kind for kind, group in groups.items() for key in group}
        self.names: dict[str, str] = {
            key: value if isinstance(value, str) else value.name
            for group in groups.values()
            for key, value in group.items()
        }


_NO_SHEET = SheetRules(SheetFormat())


class Rules:
    """One compiled version of a ruleset. It never changes, and requests share it."""

    def __init__(self, pack: Pack, document: dict[str, Any], digest: str) -> None:
        self.pack, self.document, self.digest = pack, document, digest
        self.ref = f"{pack.pack.id}@{pack.pack.version}"
        self.terms = pack.pack.terms
        """Its licence terms. Loading fills them in, from the sources or the base, if the document has none."""
        self.kinds = pack.kinds | {key: kind for key, kind in BUILT_IN_KINDS.items() if key not in pack.kinds}
        self.moments = OVERRIDABLE_MOMENTS | pack.moments | BUILT_IN_MOMENTS
        self.blank_move = {name: blank(type_) for name, type_ in pack.state.move.items() if blank(type_) is not None}
        """The state that a move starts with."""
        self.properties = {variable_name(key): (key, default) for key, default in pack.properties.items()}
        self.sheet_types = {
            key: sheet.name or title(key) for key, sheet in pack.sheets.items() if key not in BUILT_IN_SHEETS
        }
        """The names of the types of sheet that the pack adds, by key."""
        keys = (*BUILT_IN_SHEETS, *self.sheet_types)
        self.sheets = {key: SheetRules(pack.sheets.get(key, SheetFormat())) for key in keys}
        self.value_keys = {variable_name(key): key for sheet in self.sheets.values() for key in sheet.kinds}
        self.roll_state = pack.state.roll
        self.outcomes = {key: outcomes_of(roll) for key, roll in pack.rolls.items()}
        """The outcomes, by type of roll and key."""

        self.entries: dict[str, Definition] = {}
        self.by_key: dict[str, list[Definition]] = defaultdict(list)
        self.by_kind: dict[str, list[Definition]] = defaultdict(list)
        self.tracked: set[str] = set()
        """The ids of the entries whose things have tracks."""
        self.thing_tracks: dict[str, str] = {}
        """The keys of those tracks, by their names in expressions."""
        self._built_in_moves = table_move(pack)
        common = pack.moves | self._built_in_moves
        self.common_moves = [_move(id_, id_.rpartition(".")[2], move) for id_, move in common.items()]
        self.moves = {move.id: move for move in self.common_moves}
        self.hooks: dict[str, dict[str, list[AnyHook]]] = defaultdict(dict)
        """The entries' hooks, by moment and entry id."""
        self.outward_hooks: dict[str, dict[str, list[AnyHook]]] = defaultdict(dict)
        """Those of them that hear what others do."""
        self.outward: set[str] = set()
        """The ids of the entries that have any."""
        self.listening: set[str] = set()
        """Those that hear even what is not done to their holder."""
        self.refreshed: dict[str, set[str]] = defaultdict(set)
        """The ids of the entries whose uses each moment restores."""
        self.claims: dict[str, list[AnyHook]] = defaultdict(list)
        self.offers: dict[str, list[AnyHook]] = defaultdict(list)
        self.value_rules: dict[str, dict[str, ValueRule]] = defaultdict(dict)
        self.choice_rules: dict[str, dict[str, list[ChoiceRule]]] = defaultdict(dict)
        self.automatic: list[Definition] = []
        for kind, entries in pack.content.items():
            for id_, entry in entries.items():
                self._add(kind, id_, entry)
        for definition in self.entries.values():
            definition.of = definition.rule.of or self._owner(definition.id)

        self.common_hooks: dict[str, list[tuple[str, AnyHook]]] = defaultdict(list)
        """The common rules' hooks by moment, each with its rule's key."""
        for key, rule in pack.rules.items():
            hooks: list[AnyHook] = [*rule.bonuses, *rule.hooks]
            for hook in hooks:
                self.common_hooks[hook.at].append((key, hook))
        self.common_claims = [
            pair for pairs in self.common_hooks.values() for pair in pairs if pair[1].claim is not None
        ]
        self._functions: dict[str, FunctionDefinition] = {}
        self._common_hooks_at: dict[tuple[str, str | None, bool], list[tuple[str, AnyHook]]] = {}
        self._reach: dict[str, frozenset[str]] = {}
        self._names_read: dict[str, frozenset[str]] = {}

    def _add(self, kind: str, id_: str, entry: Entry) -> None:
        key = entry.key or id_.rpartition(".")[2]
        section = self.kinds[kind].section if kind in self.kinds else "features"
        definition = Definition(id_, key, entry.name or title(key), kind, section, None, entry, self.properties)
        self.entries[id_] = definition
        self.by_key[key].append(definition)
        self.by_kind[kind].append(definition)
        definition.grants = [*entry.grants, *(f"{id_}.{child}" for child in entry.features)]
        if entry.move:
            definition.moves.append(_move(f"{id_}:{key}", key, entry.move, definition))
        definition.moves += [_move(f"{id_}:{name}", name, move, definition) for name, move in entry.moves.items()]
        self.moves |= {move.id: move for move in definition.moves}
        self._index(definition)
        for child, feature in entry.features.items():
            self._add("features", f"{id_}.{child}", feature)

    def _index(self, definition: Definition) -> None:
        id_, entry = definition.id, definition.rule
        hooks: list[AnyHook] = [*entry.bonuses, *entry.hooks]
        for hook in hooks:
            self.hooks[hook.at].setdefault(id_, []).append(hook)
            if hook.whose != "own":
                self.outward_hooks[hook.at].setdefault(id_, []).append(hook)
                self.outward.add(id_)
            if hook.whose in ("ally", "any"):
                self.listening.add(id_)
            if hook.claim is not None:
                self.claims[id_].append(hook)
            if hook.offer is not None:
                self.offers[id_].append(hook)
        for key, value in entry.values.items():
            self.value_rules[key][id_] = value if isinstance(value, ValueRule) else ValueRule(add=value)
        for choice in entry.choices:
            self.choice_rules[choice.prompt].setdefault(id_, []).append(choice)
        for moment in entry.refresh:
            self.refreshed[moment].add(id_)
        if entry.tracks:
            self.tracked.add(id_)
            self.thing_tracks |= {variable_name(key): key for key in entry.tracks}
        if entry.automatic is not None:
            self.automatic.append(definition)

    def _owner(self, id_: str) -> str | None:
        prefix = id_.rpartition(".")[0]
        return prefix if prefix in self.entries else None

    def sheet_for(self, character: Character) -> SheetRules:
        """The rules of a character's sheet. A type that this ruleset lacks has none."""
        if character.sheet_type is None:
            return self.sheets[character.kind.lower()]
        return self.sheets[character.sheet_type] if character.sheet_type in self.sheet_types else _NO_SHEET

    def is_secret(self, entry: Definition) -> bool:
        """Whether only the GM may name an entry: a secret one, or a feature that is written inside one."""
        return any(f"{entry.id}.".startswith(f"{id_}.") for id_ in self.pack.homebrew.secret)

    def misplaced_properties(self, section: str, data: Iterable[str]) -> list[str]:
        """The properties that only entries of other sections have, such as a class's on an item."""
        sections = self._property_sections
        return [key for key in data if key in sections and section not in sections[key]]

    @cached_property
    def _property_sections(self) -> dict[str, set[str]]:
        sections = defaultdict[str, set[str]](set)
        for entry in self.entries.values():
            for key in entry.rule.data:
                sections[key].add(entry.section)
        # What a step sets may end up on a thing of any section.
        for node in self.nodes.values():
            for key in node.data if isinstance(node, steps.ThingValues) else ():
                sections.pop(key, None)
        return dict(sections)

    def phases(self, moment: str) -> dict[str, int]:
        return BUILT_IN_PHASES | self.pack.phases.get(moment, {})

    def rank(self, hook: AnyHook) -> int:
        """Where a hook stands among those of its moment. Lower goes first."""
        return hook.order if hook.phase is None else self.phases(hook.at).get(hook.phase, 0)

    @cached_property
    def turns(self) -> dict[int, tuple[int, bool]]:
        """What the hooks of a moment are sorted by, by their `id()`: rank, and then automatic before offered."""
        own = (hook for by_entry in self.hooks.values() for hooks in by_entry.values() for hook in hooks)
        common = (hook for pairs in self.common_hooks.values() for _, hook in pairs)
        return {id(hook): (self.rank(hook), hook.offer is not None) for hook in (*own, *common)}

    def function(self, name: str) -> FunctionDefinition | None:
        if name not in self._functions and (rule := self.pack.functions.get(name)):
            has_defaults = any(isinstance(each, Parameter) for each in rule.params.values())
            ignores_the_move = self._with_functions({name}).isdisjoint(MOVE_NAMES)
            self._functions[name] = FunctionDefinition(rule.params, rule.value, has_defaults, ignores_the_move)
        return self._functions.get(name)

    def common_hooks_at(self, moment: str, roll_type: str | None, with_claims: bool) -> list[tuple[str, AnyHook]]:
        """Those of `common_hooks` that are for this type of roll, if the moment is a roll's.

        Without `with_claims`, it leaves out the claims, except any whose key is a template: filling that in can fail.
        """
        if (found := self._common_hooks_at.get(occasion := (moment, roll_type, with_claims))) is None:
            found = self._common_hooks_at[occasion] = [
                (key, hook)
                for key, hook in self.common_hooks.get(moment, ())
                if not (roll_type and hook.rolls) or roll_type in hook.rolls
                if with_claims or hook.claim is None or "{" in (hook.key or "")
            ]
        return found

    def is_heard(self, moment: str) -> bool:
        return moment in self.hooks or moment in self.common_hooks

    def moves_named(self, key: str) -> list[MoveDefinition]:
        return self._moves_by_key.get(key, [])

    @cached_property
    def move_groups(self) -> dict[str, Group]:
        """Each move's group, by the move's id."""
        return move_groups(self.pack, self.moves.values(), self.entries)

    @cached_property
    def _moves_by_key(self) -> dict[str, list[MoveDefinition]]:
        moves = defaultdict(list)
        for move in self.moves.values():
            moves[move.key].append(move)
        return dict(moves)

    @cached_property
    def step_variables(self) -> set[str]:
        """The names of the variables that steps make. One whose step was skipped reads as null."""
        names: set[str] = set()
        for _, node in walk(self.pack):
            if isinstance(node, steps.Set):
                names.update(node.set)
            elif isinstance(node, steps.Ask):
                names.add(node.as_ or variable_name(node.ask))
            elif isinstance(node, steps.Roll) and node.rollers is not None:
                names.add(node.list_variable)
            elif isinstance(node, steps.BaseStep) and (name := getattr(node, "as_", None)):
                names.add(name)
        return names

    def reads(self, expression: Any, names: Iterable[str]) -> bool:
        """Whether it reads any of these variables, itself or through the pack's functions."""
        if not isinstance(expression, str):
            return False
        if expression not in self._names_read:
            self._names_read[expression] = self._with_functions(names_in(parse(expression)))
        return not self._names_read[expression].isdisjoint(names)

    def text_reads(self, template: str, names: Iterable[str]) -> bool:
        """The same for a template."""
        pieces = [names_in(piece) for piece in split_template(template) if not isinstance(piece, str)]
        return not self._with_functions(set[str]().union(*pieces)).isdisjoint(names)

    def _with_functions(self, found: set[str]) -> frozenset[str]:
        """Some names, with those that the functions among them read."""
        waiting = found & self.pack.functions.keys()
        while waiting:
            more = _names_read_by(self.pack.functions[waiting.pop()]) - found
            found |= more
            waiting |= more & self.pack.functions.keys()
        return frozenset(found)

    def reach(self, move: MoveDefinition) -> frozenset[str]:
        """What a move can come to: `roll:TYPE`, `tag:TYPE:TAG`, its moments, and `step:roll|refusal|perform`."""
        if move.id not in self._reach:
            self._reach[move.id] = frozenset(self._reached(move.rule, {id(move.rule)}))
        return self._reach[move.id]

    def _reached(self, start: Any, seen: set[int]) -> Iterator[str]:
        waiting = [start]
        while waiting:
            for _, node in walk(waiting.pop()):
                further: list[Any] = []
                if isinstance(node, steps.Roll | steps.MoveRoll):
                    type_ = node.roll if isinstance(node, steps.Roll) else node.type
                    yield from ("step:roll", f"roll:{type_}")
                    yield from (f"tag:{type_}:{tag}" for tag in roll_tags.at_first(node, self.pack.rolls.get(type_)))
                elif isinstance(node, steps.Announce):
                    yield node.announce
                elif isinstance(node, steps.Ask | steps.Require | steps.Pay):
                    yield "step:refusal"
                elif isinstance(node, steps.Perform):
                    yield "step:perform"
                    yield from (f"tag:{type_}:{roll_tags.ANY}" for type_ in self.pack.rolls if "{" in node.perform)
                    further = [move.rule for move in self.moves_named(node.perform)]
                elif isinstance(node, steps.Call):
                    further = [self.pack.procedures.get(node.call)]
                    further += self.own_procedures.get(node.call, []) if node.of else []
                waiting += [part for part in further if id(part) not in seen]
                seen.update(map(id, further))

    def has_odds(self, move: MoveDefinition) -> bool:
        """Whether a move can come to a roll that has outcomes."""
        return not self._graded_rolls.isdisjoint(self.reach(move))

    @cached_property
    def _graded_rolls(self) -> set[str]:
        return {f"roll:{key}" for key, rule in self.pack.rolls.items() if rule.outcomes}

    @cached_property
    def pool_roles(self) -> dict[str, tuple[str, RoleDice]]:
        """By type of roll: the role to which its stat and bonuses add dice, if it has one."""
        return {
            type_: (role, dice)
            for type_, roll in self.pack.rolls.items()
            for role, dice in (roll.dice.items() if isinstance(roll.dice, dict) else ())
            if isinstance(dice, RoleDice) and dice.pool
        }

    @cached_property
    def graded_on(self) -> dict[str, list[str]]:
        """By type of roll: what its outcomes read of it, beyond its total."""
        return {
            type_: [
                name
                for name in ("difficulty", "faces", "results", "beaten", "roller")
                if any(self.reads(outcome.when, [name]) for outcome in roll.outcomes.values())
            ]
            for type_, roll in self.pack.rolls.items()
        }

    @cached_property
    def roll_changers(self) -> set[int]:
        """The `id()` of each hook that can change a thrown roll without asking anybody."""
        moments = ("rolled", "after-roll")
        own = (hook for at in moments for hooks in self.hooks.get(at, {}).values() for hook in hooks)
        common = (hook for at in moments for _, hook in self.common_hooks.get(at, ()))
        return {id(hook) for hook in (*own, *common) if hook.offer is None and self._alters_unasked(hook.steps, set())}

    def _alters_unasked(self, body: steps.Steps, called: set[str]) -> bool | None:
        """True if it comes to an `alter` first, False if to a question, and None if to neither."""
        for _, node in walk(body):
            if isinstance(node, steps.Alter) or (isinstance(node, steps.Ask) and node.assume is None):
                return isinstance(node, steps.Alter)
            if isinstance(node, steps.Call) and node.call in self.pack.procedures.keys() - called:
                called.add(node.call)
                for version in (self.pack.procedures[node.call].steps, *self.own_procedures.get(node.call, ())):
                    if (found := self._alters_unasked(version, called)) is not None:
                        return found
        return None

    @cached_property
    def added_tags(self) -> roll_tags.Added:
        bonuses = ((id_, bonus) for id_, entry in self.entries.items() for bonus in entry.rule.bonuses)
        return roll_tags.added(self.nodes, {id(bonus): id_ for id_, bonus in bonuses if bonus.whose == "own"})

    @cached_property
    def own_procedures(self) -> dict[str, list[steps.Steps]]:
        versions = defaultdict(list)
        for definition in self.entries.values():
            for key, body in definition.rule.procedures.items():
                versions[key].append(body)
        return versions

    @cached_property
    def paths(self) -> dict[int, Path]:
        """Where each node and list stands in the pack, by its `id()`. A paused play is made of these."""
        return {id(node): path for path, node in self.nodes.items()}

    @cached_property
    def nodes(self) -> dict[Path, Any]:
        return dict(walk(self.pack)) | dict(walk(self._built_in_moves, ("built-in",)))

    @cached_property
    def prompt_keys(self) -> frozenset[str]:
        keys = {hook.key or key for hooks in self.common_hooks.values() for key, hook in hooks if hook.offer}
        for by_entry in self.hooks.values():
            for id_, hooks in by_entry.items():
                keys.update(hook.key or self.entries[id_].key for hook in hooks if hook.offer)
        for node in self.nodes.values():
            if isinstance(node, steps.Ask):
                keys.add(node.ask)
            elif isinstance(node, Move):
                keys.update(node.inputs)
        return frozenset(keys)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every key of the ruleset. Naming one at the wrong time breaks a rule; naming another is a mistake."""
        claims = (hook.key for hooks in (*self.claims.values(), *self.offers.values()) for hook in hooks if hook.key)
        common = (hook.key or key for hooks in self.common_hooks.values() for key, hook in hooks)
        values = self.value_keys.values()
        return frozenset((*self.entries, *self.by_key, *self._moves_by_key, *values, *claims, *common))


def _names_read_by(function: Function) -> set[str]:
    """The variables and functions that a function's value and defaults name, other than its parameters."""
    defaults = [(each.default, each.is_text) for each in function.params.values() if isinstance(each, Parameter)]
    names: set[str] = set()
    for value, is_text in [(function.value, False), *defaults]:
        for source in value if isinstance(value, list) else [value]:
            if isinstance(source, str):
                trees = split_template(source) if is_text else [parse(source)]
                names.update(*(names_in(tree) for tree in trees if not isinstance(tree, str)))
    return names - function.params.keys()


def _move(id_: str, key: str, move: Move, entry: Definition | None = None) -> MoveDefinition:
    name = move.name or (entry.name if entry and move is entry.rule.move else title(key))
    return MoveDefinition(id_, move.key or key, name, move, entry)
