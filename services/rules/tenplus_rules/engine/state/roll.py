"""A roll as expressions see it, and its outcome."""

from dataclasses import replace
from typing import Any

from tenplus_rules.dice.notation import Notation
from tenplus_rules.engine.ruleset.definitions import Definition, title
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.pools import Pool, RollState, ThrownDie
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.state.world import World
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.library import amount
from tenplus_rules.expressions.scope import Record, Scope
from tenplus_rules.format.pack import RoleDice, RollType
from tenplus_rules.format.values import blank
from tenplus_schemas import play

_RESULTS = frozenset({"total", "natural", "dice", "faces", "results", "beaten", "difficulty"})
"""The members that tell how a roll fell, besides its outcome."""

TABLE_ROLL = "@table"
"""The type of a roll on a random table. No pack can name it."""
_TABLE_RULE = RollType(name="Random table")


def grade(world: World, rule: RollType, facts: dict[str, Any]) -> str | None:
    """The first outcome that holds, given the variables that outcomes read."""
    scope = Scope(world.host, facts)
    for key, outcome in rule.outcomes.items():
        if evaluate(outcome.when, scope):
            return key
    return None


class Roll(Record):
    MEMBERS = {
        **dict.fromkeys(("type", "key", "stat", "outcome", "notation"), "text"),
        **dict.fromkeys(("total", "natural", "maximum", "difficulty", "advantage", "disadvantage"), "number"),
        **{"pool": "number", "beaten": "number", "results": "any"},
        **{"roller": "character", "target": "character", "against": "characters", "thing": "thing"},
        **{"tags": "tags", "dice": "any", "faces": "any", "sides": "any", "thrown": "bool"},
    }
    METHODS = {
        **{"is": (1, "bool"), "amount": (1, "number"), "got": (1, "bool")},
        **{"where": (1, "characters"), "outcome_for": (1, "text")},
    }
    _OF_STATE = frozenset({"key", "stat", "total", "advantage", "disadvantage", "tags", "thrown"})
    _SUMMED = frozenset(
        {"outcome", "notation", "total", "natural", "maximum", "dice", "faces", "sides", "results", "beaten"}
    )
    """The members that take a pass over its dice."""

    def __init__(self, world: World, state: RollState, thing: Thing | Definition | None = None) -> None:
        self.world, self.state, self.thing, self.type = world, state, thing, state.type
        self.rule = _TABLE_RULE if state.type == TABLE_ROLL else world.rules.pack.rolls[state.type]
        self.carried: dict[str, Any] = {}
        """What rules have set of the pack's `state.roll`."""
        self._graded: tuple[tuple[Any, ...], str | None] = (), None
        """What it was last graded on, and the outcome."""
        self.was_read = False
        """An expression has read something that depends on its dice."""

    def member(self, name: str) -> Any:
        if type_ := self.world.rules.roll_state.get(name):
            return self.carried.get(name, blank(type_))
        if self.world.secrecy.current and name in _RESULTS:
            self._disclose(is_secret=name == "difficulty" and self.difficulty_is_secret)
        if name in self._SUMMED:
            self.was_read = True
            dice = self.state.dice_count
            self.world.meter.spend(dice * (1 + dice // 8) if name == "dice" else (dice + len(self.state.terms)) // 8)
        return getattr(self.state, name) if name in self._OF_STATE else Record.member(self, name)

    def shown(self) -> str:
        self.was_read = True
        self._disclose()
        return str(self.state.total)

    def is_hidden_from(self, character_id: str | None) -> bool:
        """Whether that character's player does not see this roll, even in an open play."""
        roller = self.world.records.get(self.state.roller_id or "")
        return self.state.secret or (roller is not None and roller.visibility == "HIDDEN" and roller.id != character_id)

    def _disclose(self, *, is_secret: bool = False) -> None:
        """Notes that the text that is being written, if any, tells how this roll fell."""
        if disclosure := self.world.secrecy.current:
            is_hidden = self.is_hidden_from(disclosure.reader_id)
            disclosure.secret |= is_secret or self.state.secret
            disclosure.unseen_roll_reads += is_secret or is_hidden or disclosure.hides_rolls
            if is_hidden and self.state.roller_id:
                disclosure.names[self.state.roller_id] = None

    @property
    def roller(self) -> Character | None:
        return self.world.find(self.state.roller_id)

    @property
    def against(self) -> list[Character]:
        found = []
        for id_ in self.state.against:
            if target := self.world.find(id_):
                found.append(target)
        return found

    @property
    def target(self) -> Character | None:
        return against[0] if (against := self.against) else None

    @property
    def notation(self) -> str:
        groups = tuple(pool.group for pool in self.state.pools if not pool.competes and pool.use != "COMPARE")
        against = "".join(f" against {pool.group}" for pool in self.state.pools if pool.use == "COMPARE")
        counted = "".join(f", counting {pool.success}+" for pool in self.state.pools if pool.use == "COUNT")
        rivals = [pool.group for pool in self.state.pools if pool.competes]
        if len(set(rivals)) == 1 and rivals[0].count == 1:
            groups, rivals = (*groups, replace(rivals[0], count=len(rivals))), []
        highest = f"+max({', '.join(map(str, rivals))})" if rivals else ""
        return f"{Notation(groups, self.state.flat)}{highest}{counted}{against}"

    @property
    def natural(self) -> int:
        return sum(pool.total for pool in self.state.pools if pool.label is None)

    @property
    def maximum(self) -> int:
        return sum(pool.group.best for pool in self.state.pools if pool.group.sign > 0 and pool.use != "COMPARE")

    @property
    def faces(self) -> dict[str, int]:
        faces: dict[str, int] = {}
        for pool in self.state.counted:
            if pool.role:
                faces[pool.role] = faces.get(pool.role, 0) + pool.total
        return faces

    @property
    def results(self) -> dict[str, list[int]]:
        """The values of the dice of each role, highest first."""
        found: dict[str, list[int]] = {role: [] for role in self.rule.dice} if isinstance(self.rule.dice, dict) else {}
        for pool in self.state.counted:
            if pool.role:
                found[pool.role] = sorted([*found.get(pool.role, ()), *pool.results], reverse=True)
        return found

    @property
    def beaten(self) -> int:
        """How many of its compared dice its total beats."""
        total = self.state.total
        return sum(die.cancelled or total > die.value for die in self.state.compared)

    @property
    def pool_role(self) -> tuple[str, RoleDice] | None:
        """The role to which its stat and bonuses add dice, if it has one."""
        return self.world.rules.pool_roles.get(self.type)

    @property
    def pool(self) -> int:
        """How many dice its pool has so far. The stat's are added last, when it is thrown."""
        return sum(term.value for term in self.state.pool_terms)

    def add(self, term: play.Term, *, first: bool = False) -> None:
        """Adds a bonus: as dice to a pool that is not yet thrown, and else as points."""
        terms = self.state.pool_terms if self.pool_role and not self.state.thrown else self.state.terms
        terms.insert(0 if first else len(terms), term)

    @property
    def sides(self) -> list[int]:
        return [pool.group.sides for pool in self.state.pools for _ in range(pool.group.count)]

    def each_die(self) -> list[tuple[Pool, ThrownDie]]:
        return [(pool, die) for pool in self.state.pools for die in pool.dice]

    @property
    def dice(self) -> list[dict[str, Any]]:
        return [
            {
                "key": place + 1,
                "label": f"{title(pool.role) + ' ' if pool.role else ''}d{pool.group.sides}: {die.value}",
                "sides": pool.group.sides,
                "face": die.value,
                "natural": die.face,
                "role": pool.role,
                "kept": self.state.counts(pool, die),
                "own": pool.label is None,
            }
            for place, (pool, die) in enumerate(self.each_die())
        ]

    def difficulty_for(self, target: Character | None) -> int | None:
        if self.state.difficulty is not None or target is None:
            return self.state.difficulty
        if target.id in self.state.difficulties:
            return self.state.difficulties[target.id]
        if self.rule.difficulty is None:
            return None
        difficulty = evaluate(self.rule.difficulty, Scope(self.world.host, {"it": target, "roll": self}))
        return difficulty if type(difficulty) is int else None

    @property
    def difficulty(self) -> int | None:
        """Its difficulty: the lowest, if it has several targets."""
        if not self.state.against:
            return self.state.difficulty
        known = [value for target in self.against if (value := self.difficulty_for(target)) is not None]
        return min(known, default=self.state.difficulty)

    @property
    def difficulty_is_secret(self) -> bool:
        if self.state.difficulty is not None:
            return self.state.secret_difficulty
        return self.rule.difficulty is not None and any(target.record.visibility != "FULL" for target in self.against)

    def outcome_for_(self, target: Character | None) -> str | None:
        self.was_read = True
        self._disclose()
        if self.state.forced or not self.state.thrown or not self.rule.outcomes:
            return self.state.forced
        if (target_id := target.id if target else "") in self.state.final:
            return self.state.final[target_id]
        self.world.meter.spend(len(self.state.pools))
        # An outcome is public, so the text that tells it does not draw on the sheet that its Difficulty came from.
        disclosure, self.world.secrecy.current = self.world.secrecy.current, None
        try:
            facts: dict[str, Any] = {"total": self.state.total}
            for name in self.world.rules.graded_on[self.type]:
                facts[name] = self.difficulty_for(target) if name == "difficulty" else getattr(self, name)
            if (grounds := (facts, self.world.writes)) != self._graded[0]:
                self._graded = grounds, grade(self.world, self.rule, facts)
        finally:
            self.world.secrecy.current = disclosure
        return self._graded[1]

    @property
    def outcome(self) -> str | None:
        """Its outcome: the best, if it has several targets."""
        if len(against := self.against) < 2:
            return self.outcome_for_(against[0] if against else None)
        outcomes = {self.outcome_for_(target) for target in against}
        return next((key for key in self.rule.outcomes if key in outcomes), None)

    def matches(self, outcome: str | None, word: str) -> bool:
        return outcome is not None and (outcome == word or word in self.rule.outcomes[outcome].groups)

    def got_(self, word: str) -> bool:
        return self.matches(self.outcome, word)

    def where_(self, word: str) -> list[Character]:
        return [target for target in self.against if self.matches(self.outcome_for_(target), word)]

    def is_(self, tag: str) -> bool:
        return tag in self.state.tags

    def amount_(self, word: str) -> int:
        self.world.meter.spend(len(self.state.tags) // 4)
        return amount(self.state.tags, word)

    def wire(self) -> play.Roll:
        outcome = self.world.rules.outcomes[self.type][key] if (key := self.outcome) else None
        return self.state.wire(
            difficulty=self.difficulty,
            secret_difficulty=self.difficulty_is_secret,
            outcome=key,
            outcome_name=outcome and outcome.name,
            outcome_tone=outcome and outcome.tone,
        )

    def target_results(self) -> list[play.TargetResult]:
        outcomes = self.world.rules.outcomes[self.type]
        return [
            play.TargetResult(
                target_id=target.id, outcome=key, outcome_name=outcomes[key].name, outcome_tone=outcomes[key].tone
            )
            for target in self.against
            if (key := self.outcome_for_(target))
        ]
