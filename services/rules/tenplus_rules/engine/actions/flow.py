"""The steps that decide what happens next."""

from typing import Any

from tenplus_rules.engine.ruleset.definitions import Definition
from tenplus_rules.engine.runtime import secret_values, tasks
from tenplus_rules.engine.runtime.frames import AnyTask, Frame
from tenplus_rules.engine.runtime.run import WORK_PER_TASK, Run
from tenplus_rules.engine.runtime.tasks import block
from tenplus_rules.engine.state import operands, parameters
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.library import bounded, shown, weight
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_rules.format import steps

_TASKS = {kind: tasks.BY_NAME[verb] for verb, kind in steps.VERBS.items()}
_MAY_WAIT = frozenset[AnyTask]({tasks.ASK, tasks.CREATE})
"""The steps at which a thread can stop. No other needs a frame."""
_PLAIN = frozenset[AnyTask]({tasks.SET, tasks.LET, tasks.NARRATE})
"""The steps that schedule nothing and change no sheet."""


def run_steps(run: Run, body: steps.Steps, scope: Scope, position: int) -> None:
    for place in range(position, len(body)):
        step = body[place]
        if step.when is not True and not evaluate(step.when, scope):
            continue
        task = _TASKS[type(step)]
        goes_straight_on = task in _PLAIN
        if not goes_straight_on and place + 1 < len(body):
            run.push(tasks.STEPS(body, scope, place + 1))
        if task in _MAY_WAIT:
            run.push(task(step, scope, None))
            return
        run.world.meter.spend(WORK_PER_TASK)
        run.handlers[task](run, step, scope, None)
        if not goes_straight_on:
            return


def declare(run: Run, step: steps.Let, scope: Scope, _: None) -> None:
    """Makes new variables. They need no scope of their own: the checker refuses any that hides or outlives another."""
    for name, expression in step.let.items():
        value, is_secret = evaluate(expression, scope), secret_values.is_secret(run, expression, scope)
        if run.on_set:
            run.on_set(name, expression, scope)
        scope.variables[name] = value
        secret_values.mark(run, scope, name, is_secret)


def set_variables(run: Run, step: steps.Set, scope: Scope, _: None) -> None:
    for name, expression in step.set.items():
        value, is_secret = evaluate(expression, scope), secret_values.is_secret(run, expression, scope)
        if run.on_set:
            run.on_set(name, expression, scope)
        if "." in name:
            _set_state(run, name, bounded(dict(value)) if type(value) is dict else value, scope)
        else:
            scope.set(name, value, accumulates=len(run.threads) > 1 and run.rules.reads(expression, [name]))
        secret_values.mark(run, scope, name, is_secret)


def _set_state(run: Run, target: str, value: Any, scope: Scope) -> None:
    owner, _, name = target.partition(".")
    state = run.rules.pack.state
    if owner == "move":
        scope.get("move")[name] = parameters.conformed(state.move.get(name, "any"), value)
    elif roll := operands.one(Roll, owner, scope):
        roll.carried[name] = parameters.conformed(state.roll.get(name, "any"), value)


def branch(run: Run, step: steps.If, scope: Scope, _: None) -> None:
    run_steps(run, step.then if evaluate(step.if_, scope) else step.else_, scope, 0)


def match(run: Run, step: steps.Match, scope: Scope, _: None) -> None:
    value = evaluate(step.match, scope)
    if isinstance(value, Roll):
        outcome = value.outcome
        case = next((word for word in step.cases if value.matches(outcome, word)), "")
    else:
        case = value.key if isinstance(value, Thing | Definition) else shown(value)
    run_steps(run, step.cases.get(case, step.else_), scope, 0)


def loop(run: Run, step: steps.Each, scope: Scope, left: list[Any] | None) -> None:
    items = operands.listed(evaluate(step.in_, scope)) if left is None else left
    is_secret = secret_values.is_secret(run, step.in_, scope) if left is None else None
    if step.as_ and left is None:
        scope.set(step.as_, [None] * len(items))

    def turn(place: int, inner: Scope) -> list[Frame]:
        if is_secret is not None:
            secret_values.mark(run, inner, step.each, is_secret)
        # The index counts from the end, since `items` holds only those that are left.
        return block(step.steps, inner) + ([tasks.COLLECT(step, inner, place - len(items))] if step.as_ else [])

    if step.together or step.roll_together:
        # Each has a `roll` of its own, or one that waits would wake to another's.
        own = {"roll": scope.get("roll")} if scope.has("roll") else {}
        turns = [turn(place, scope.branch(own | {step.each: item})) for place, item in enumerate(items)]
        run.fork_and_wait(turns, in_step=step.roll_together)
    elif items:
        scope.variables[step.each] = items[0]
        run.push(*turn(0, scope), tasks.EACH(step, scope, items[1:]))


def collect(run: Run, step: steps.Each | steps.Roll, scope: Scope, index: int) -> None:
    name, expression = (step.as_ or "", step.collect) if isinstance(step, steps.Each) else (step.list_variable, "roll")
    results = scope.get(name)
    if not isinstance(results, list) or not -len(results) <= index < len(results):
        raise ExpressionError(f"{name!r} was set while its list was being collected")
    results = list(results)
    results[index] = evaluate(expression, scope)
    if secret_values.is_secret(run, expression, scope):
        secret_values.mark(run, scope, name, is_secret=True)
    run.world.meter.spend(weight(results) // 10)
    scope.set(name, results, accumulates=True)


def call(run: Run, step: steps.Call, scope: Scope, _: None) -> None:
    procedure = run.rules.pack.procedures[step.call]
    owner = scope.get("this") if step.of is None else evaluate(step.of, scope)
    arguments = parameters.arguments(procedure.params, step.with_, scope)
    inner = scope.child({"self": scope.get("self"), "this": owner, **arguments}, shared=())
    if scope.has(operands.COMMON_RULE):
        inner.variables[operands.COMMON_RULE] = scope.get(operands.COMMON_RULE)
    parameters.fill_defaults(procedure.params, inner)
    secret_values.mark_arguments(run, procedure.params, step.with_, scope, inner)
    entry = None if step.of is None else owner.entry if isinstance(owner, Thing) else owner
    body = entry.rule.procedures.get(step.call, procedure.steps) if isinstance(entry, Definition) else procedure.steps
    frames = [*block(body, inner), tasks.RETURN(step, inner, None)]
    if step.atomic and not run.current.is_in_atomic_call:
        frames = [tasks.ATOMIC_BEGIN(None, scope, None), *frames, tasks.ATOMIC_END(None, scope, None)]
    run.push(*frames)


def return_(run: Run, step: steps.Call, inner: Scope, _: None) -> None:
    if step.as_ and inner.parent:
        returns = run.rules.pack.procedures[step.call].returns
        value, is_secret = evaluate(returns, inner), secret_values.is_secret(run, returns, inner)
        inner.parent.set(step.as_, value)
        secret_values.mark(run, inner.parent, step.as_, is_secret)


def stop(run: Run, step: steps.Stop, scope: Scope, _: None) -> None:
    run.unwind("procedure", "rule")


def require(run: Run, step: steps.Require, scope: Scope, _: None) -> None:
    if not evaluate(step.require, scope):
        run.refuse_or_end(run.message(step.else_, scope))


def narrate(run: Run, step: steps.Narrate, scope: Scope, _: None) -> None:
    run.log("narration", lambda: run.world.secrecy.render(step.narrate, scope), secret=step.secret)
