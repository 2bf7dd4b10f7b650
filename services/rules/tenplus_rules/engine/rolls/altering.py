"""Changing a roll, before or after it is thrown."""

from dataclasses import replace
from typing import Any

from tenplus_rules.dice import notation
from tenplus_rules.dice.notation import Notation
from tenplus_rules.engine.rolls.rolling import make_room
from tenplus_rules.engine.rolls.telling import result, tell_result
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state import operands
from tenplus_rules.engine.state.pools import Pool, ThrownDie
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.expressions.evaluate import evaluate, render
from tenplus_rules.expressions.library import bounded
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_rules.format import steps
from tenplus_rules.format.entries import Bonus
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.play import Term

MAX_TERMS = 100


def alter(run: Run, step: steps.Alter, scope: Scope, _: None) -> None:
    if roll := operands.one(Roll, step.alter, scope):
        this = scope.get("this")
        _apply(run, roll, step, scope, this.name if this else operands.rule_name(scope))


def apply_bonus(run: Run, bonus: Bonus, scope: Scope, name: str) -> None:
    _apply(run, scope.get("roll"), bonus, scope, name)


def _apply(run: Run, roll: Roll, change: steps.Alteration, scope: Scope, name: str) -> None:
    state, this = roll.state, scope.get("this")
    if len(state.terms) + len(state.pool_terms) > MAX_TERMS:
        raise TenplusError(Code.LIMIT_EXCEEDED, f"One roll is limited to {MAX_TERMS} terms.")
    label = name
    if change.label:
        with run.world.secrecy.track(for_players=True):
            label = render(change.label, scope)
    source, secret = None, isinstance(this, Thing) and this.secret
    if isinstance(this, Thing):
        source = this.holder if this.holder is not roll.roller and this.holder.kind != "TABLE" else None
    before = result(roll) if state.thrown and run.is_told else None
    origin = Term(label=label, value=0, source_id=source.id if source else None, secret=secret)
    _alter_terms(run, roll, change, scope, origin)
    # These carry no mark of where they come from.
    label = "Secret" if secret or (source and source.record.visibility != "FULL") else label
    _alter_circumstances(roll, change, scope)
    _alter_dice(run, roll, change, scope, label)
    if change.total is not None:
        if not state.thrown:
            raise ExpressionError("`total` can only be set once the roll is thrown")
        state.terms.append(origin.replace(value=operands.integer(change.total, scope) - state.unbounded))
    if change.outcome:
        state.forced = operands.key(change.outcome, scope)
        if state.forced not in roll.rule.outcomes:
            raise ExpressionError(f"a {roll.type!r} roll has no outcome {state.forced!r}")
    if before is not None and before != result(roll):
        tell_result(run, roll, lambda: f"{'A secret' if label == 'Secret' else label} makes it", reveals=source)


def _alter_terms(run: Run, roll: Roll, change: steps.Alteration, scope: Scope, origin: Term) -> None:
    state = roll.state
    if change.base and not state.thrown:
        own = [pool for pool in state.pools if pool.label is None and change.role in (None, pool.role)]
        place = state.pools.index(own[0]) if own else 0
        state.pools = [pool for pool in state.pools if not any(pool is old for old in own)]
        added = state.add(notation.parse(render(change.base, scope)), change.role)
        kept = state.pools[: len(state.pools) - len(added)]
        state.pools = kept[:place] + added + kept[place:]
    if change.dice and (written := render(change.dice, scope)):
        for pool in _add_dice(roll, notation.parse(written), None if change.base else change.role, origin):
            pool.competes = change.highest and pool.label is not None
            if state.thrown:
                pool.dice += [pool.one_die(run.roller, state.key) for _ in range(pool.group.count - len(pool.dice))]
    if change.add is not None and (amount := operands.integer(change.add, scope)):
        roll.add(origin.replace(value=amount))


def _add_dice(roll: Roll, line: Notation, role: str | None, origin: Term) -> list[Pool]:
    """Dice of a pool's own size join it. Any others stand beside it. Returns the pools that have new dice."""
    state, pooled = roll.state, roll.pool_role
    if not (
        pooled
        and role in (None, pooled[0])
        and not line.flat
        and {each.sides for each in line.groups} == {pooled[1].sides}
    ):
        return state.add(line, role, origin)
    count = sum(each.sign * each.count for each in line.groups)
    state.pool_terms.append(origin.replace(value=count))
    grown = [pool for pool in state.pools if pool.role == pooled[0] and count > 0][:1]
    for pool in grown:
        group = pool.group
        if group.count + count > notation.MAX_DICE:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"One roll is limited to {notation.MAX_DICE} dice.")
        keeps_all = pool.use not in ("HIGHEST", "LOWEST") and group.keep == group.count
        pool.group = replace(group, count=group.count + count, keep=group.keep + count * keeps_all)
    return grown


def _alter_circumstances(roll: Roll, change: steps.Alteration, scope: Scope) -> None:
    state = roll.state
    if change.stat and not state.thrown:
        state.stat = operands.key(change.stat, scope) or state.stat
    if change.advantage is not None:
        state.advantage += operands.integer(change.advantage, scope)
    if change.disadvantage is not None:
        state.disadvantage += operands.integer(change.disadvantage, scope)
    if change.difficulty is not None:
        state.difficulty, state.secret_difficulty = operands.integer(change.difficulty, scope), change.secret
    if change.against is not None:
        state.against = [target.id for target in operands.characters(change.against, scope)]
    if change.untag:
        lost = operands.tags(change.untag, scope)
        state.tags = [tag for tag in state.tags if tag not in lost]
    if change.tags:
        state.tags = bounded(state.tags + operands.tags(change.tags, scope))


def _alter_dice(run: Run, roll: Roll, change: steps.Alteration, scope: Scope, label: str) -> None:
    state = roll.state
    if change.reroll and (again := _dice(roll, change.reroll, scope)):
        make_room(run)
        replaced = Roll(run.world, state.copy(), roll.thing)
        replaced.state.superseded = True
        run.rolls.insert(run.rolls.index(roll), replaced)
        state.forced = None
        for _, pool, die in again:
            pool.dice = [pool.one_die(run.roller, state.key) if old is die else old for old in pool.dice]
    if change.turn:
        for view, _, die in _dice(roll, change.turn.dice, scope):
            die.value, die.turned_by = operands.integer(change.turn.to, scope.child({"it": view})), label
    if change.cancel:
        for _, _, die in _dice(roll, change.cancel, scope):
            die.cancelled, die.turned_by = True, label
    if change.maximize and evaluate(change.maximize, scope):
        state.maximized_by = label
        for pool, die in roll.each_die():
            if pool.group.sign > 0 and pool.use != "COMPARE":
                die.value, die.turned_by = pool.group.sides, label


def _dice(roll: Roll, expression: Any, scope: Scope) -> list[tuple[dict[str, Any], Pool, ThrownDie]]:
    if not (chosen := evaluate(expression, scope)):
        return []
    scope.host.spend(len(roll.sides) ** 2 // 8)
    keys = None if chosen is True else [die.get("key") for die in operands.listed(chosen) if isinstance(die, dict)]
    dice = zip(roll.dice, roll.each_die(), strict=True)
    return [(view, pool, die) for view, (pool, die) in dice if keys is None or view["key"] in keys]
