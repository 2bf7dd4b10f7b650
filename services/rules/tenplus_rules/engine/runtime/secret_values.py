"""Carries a secret roll's secrecy into the variables and parameters that are worked out from it."""

from collections.abc import Mapping
from typing import Any

from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state import parameters, secret_variables
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import parse, split_template
from tenplus_rules.format.values import Parameters, ValueType, declared_type, is_written_as_text


def is_secret(run: Run, written: Any, scope: Scope, type_: ValueType = "any") -> bool:
    """Whether an expression, or an argument of this type, reads a secret roll or what came from one."""
    if not _has_secret_roll(run):
        return False
    secrecy = run.world.secrecy
    is_template = is_written_as_text(type_, written)
    with secrecy.track(for_players=False) as disclosure:
        parameters.argument(type_, written, scope)
        for part in parameters.listed(written):
            if isinstance(part, str):
                for source in split_template(part) if is_template else [parse(part)]:
                    secrecy.note_variables(source, scope)
    return disclosure.secret


def mark(run: Run, scope: Scope, name: str, is_secret: bool) -> None:
    """Notes whether the value that a variable has just been given is secret."""
    secrecy = run.world.secrecy
    if is_secret or secrecy.has_secret_variables:
        secrecy.has_secret_variables = True
        secret_variables.mark(scope, name, is_secret=is_secret)


def mark_arguments(run: Run, params: Parameters, given: Mapping[str, Any], outer: Scope, inner: Scope) -> None:
    if _has_secret_roll(run):
        for name in given.keys() & params.keys():
            mark(run, inner, name, is_secret(run, given[name], outer, declared_type(params[name])))


def _has_secret_roll(run: Run) -> bool:
    return any(roll.state.secret for roll in run.rolls)
