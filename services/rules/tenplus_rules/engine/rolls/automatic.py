"""The odds of a roll that automatic rules can change once it is thrown, found by playing out every fall of the dice."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tenplus_rules.dice.roller import Roller
from tenplus_rules.engine.ruleset.index import MOVE_NAMES, AnyHook, Rules
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import DryRunOver, Run
from tenplus_rules.engine.runtime.threads import Thread
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.world import World
from tenplus_rules.engine.triggers import hooks, moments
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.format.steps import Alter
from tenplus_schemas.errors import Code, TenplusError

MAX_FALLS = 4000
_SIMPLE = {"alter", "cancel", "outcome", "label"}
_known: WeakKeyDictionary[World, dict[str, dict[str | None, Fraction]]] = WeakKeyDictionary()
"""The odds found so far in each request. A sheet's many moves mostly share a few rolls."""


class Ready(NamedTuple):
    """A dry run that has stopped just before its main roll is thrown."""

    run: Run
    roll: Roll
    scope: Scope


def could_change(ready: Ready) -> bool:
    """Whether any automatic rule might change this roll. One whose condition fails whatever the dice show cannot."""
    if not ready.run.rules.roll_changers or not (frames := _changers(ready)):
        return False
    roll, unthrown = ready.roll, ready.roll.state
    roll.state = unthrown.copy()
    try:
        roll.state.throw(_EveryFall(""))
        roll.was_read = False
        return any(evaluate(frame.node.when, frame.scope) for frame in frames) or roll.was_read
    finally:
        roll.state = unthrown


def shares(ready: Ready, again: Callable[[], Ready]) -> dict[str | None, Fraction]:
    """The chance of each outcome. `again` repeats the dry run, for after a fall in which a rule changed a sheet."""
    if prod(pool.group.sides**pool.group.count for pool in ready.roll.state.to_throw) > MAX_FALLS:
        raise _too_many()
    known = _known.setdefault(ready.run.world, {})
    if (key := _likeness(ready)) is None:
        return _count(ready, again)
    if key not in known:
        known[key] = _count(ready, again)
    return known[key]


def _likeness(ready: Ready) -> str | None:
    """A key that is the same for the rolls of one request that must have the same odds. None if that is unsure."""
    run, roll, _ = ready
    frames = _changers(ready)
    if run.world.writes or roll.carried or not all(_ignores_the_move(run.rules, each.node) for each in frames):
        return None
    things = [thing and thing.id for thing in (roll.thing, *(each.scope.get("this") for each in frames))]
    return repr((roll.state, things, [id(each.node) for each in frames]))


def _ignores_the_move(rules: Rules, hook: AnyHook) -> bool:
    """Whether a hook only cancels dice or sets the outcome, by what it reads of the roll and the sheets."""
    expressions = [hook.when]
    for step in hook.steps:
        if not isinstance(step, Alter) or not step.model_fields_set <= _SIMPLE or (step.outcome or "").count("{") > 1:
            return False
        expressions += [step.alter, step.cancel or "null", *re.findall(r"\{(.*)\}", step.outcome or "", re.DOTALL)]
    return not hook.cost and not any(isinstance(each, list) or rules.reads(each, MOVE_NAMES) for each in expressions)


def _count(ready: Ready, again: Callable[[], Ready]) -> dict[str | None, Fraction]:
    falls: Counter[tuple[str | None, int]] = Counter()
    dice, trial = _EveryFall(""), _Trial(ready)
    for _ in range(MAX_FALLS):
        writes = ready.run.world.writes
        outcome = trial.play_out(dice)
        falls[outcome, prod(sides for _, sides in dice.fall)] += 1
        if not dice.advance():
            break
        if ready.run.world.writes != writes:
            ready = again()
            trial = _Trial(ready)
    else:
        raise _too_many()
    found: dict[str | None, Fraction] = defaultdict(Fraction)
    for (outcome, ways), count in falls.items():
        found[outcome] += Fraction(count, ways)
    return found


def _too_many() -> TenplusError:
    return TenplusError(
        Code.LIMIT_EXCEEDED, "A rule can change this roll, and its dice can fall in too many ways to count."
    )


def _changers(ready: Ready) -> list[Frame]:
    run, roll, scope = ready
    roller, against, frames = roll.roller, roll.against, []
    for moment in ("rolled", "after-roll"):
        heard = moments.common_listeners(run, moment, scope, roller)
        heard += moments.listeners(run, moment, roller, against, [roller] if roller else [])
        if heard := [listener for listener in heard if id(listener[0]) in run.rules.roll_changers]:
            frames += moments.hook_frames(run, moment, scope, roller, against, heard)
    return [frame for frame in frames if frame.node.claim is None or hooks.is_claimed(run, frame)]


class _Trial:
    """Throws one roll again and again."""

    def __init__(self, ready: Ready) -> None:
        self._ready, self._changers = ready, _changers(ready)
        self._state = ready.roll.state.copy()
        """It is thrown anew for each fall, until a rule has had the chance to change it."""

    def play_out(self, dice: Roller) -> str | None:
        run, roll, scope = self._ready
        assert run.dry_run
        move, unthrown = scope.get("move"), roll.state
        variables, roll.state = dict(move), self._state
        run.roller, run.rolls, run.dry_run.has_guessed = dice, [roll], False
        try:
            roll.state.throw(dice)
            if any(evaluate(frame.node.when, frame.scope) for frame in self._changers):
                self._state = unthrown.copy()
                run.threads = [Thread(0, _changers(self._ready)[::-1])]
                run.advance()
            if not run.dry_run.has_guessed:
                return roll.outcome
        except DryRunOver:
            pass
        finally:
            roll.state = unthrown
            move.clear()
            move.update(variables)
        raise TenplusError(Code.RULE_VIOLATION, "A rule can change this roll, by a choice or a roll of its own.")


class _EveryFall(Roller):
    """Gives each sequence of faces in turn, like an odometer. A die that is first asked for shows 1."""

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.fall: list[tuple[int, int]] = []
        """The face and sides of each die of the current sequence."""

    def throw(self, sides: int, roll_key: str) -> tuple[int, int | None]:
        if self.thrown == len(self.fall):
            self.fall.append((1, sides))
        self.thrown += 1
        return self.fall[self.thrown - 1][0], None

    def advance(self) -> bool:
        """Moves to the next sequence. False if that was the last."""
        self.thrown = 0
        while self.fall:
            face, sides = self.fall.pop()
            if face < sides:
                self.fall.append((face + 1, sides))
                return True
        return False
