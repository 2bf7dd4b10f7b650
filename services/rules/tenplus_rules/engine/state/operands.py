"""Evaluating a step's operands to the types that it needs."""

from typing import Any, TypeVar

from tenplus_rules.engine.ruleset.definitions import Definition
from tenplus_rules.engine.ruleset.index import AnyHook
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.parameters import argument as argument
from tenplus_rules.engine.state.parameters import listed as listed
from tenplus_rules.engine.state.parameters import tags as tags
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.state.world import World
from tenplus_rules.expressions import library
from tenplus_rules.expressions.evaluate import evaluate, fill
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_rules.format.entries import ChoiceRule
from tenplus_schemas.base import MAX_NUMBER

T = TypeVar("T")

COMMON_RULE = "$rule"
"""The variable for the name of the common rule whose hook is running. No expression can read it."""


def integer(expression: Any, scope: Scope) -> int:
    value = evaluate(expression, scope)
    if type(value) is not int:
        raise ExpressionError(f"a number is needed, not {library.described(value)}, in {expression!r}")
    return value if -MAX_NUMBER <= value <= MAX_NUMBER else MAX_NUMBER if value > 0 else -MAX_NUMBER


def several(kind: type[T], expression: Any, scope: Scope) -> list[T]:
    return _all_of(kind, listed(evaluate(expression, scope)), expression)


def _all_of(kind: type[T], values: list[Any], expression: Any) -> list[T]:
    for value in values:
        if not isinstance(value, kind):
            wanted = kind.__name__.lower()
            raise ExpressionError(f"a {wanted} is needed, not {library.described(value)}, in {expression!r}")
    return values


def one(kind: type[T], expression: Any, scope: Scope) -> T | None:
    value = evaluate(expression, scope)
    if value is None or type(value) is kind:
        return value
    return next(iter(_all_of(kind, listed(value), expression)), None)


def characters(expression: Any, scope: Scope) -> list[Character]:
    found = several(Character, expression, scope)
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def key(template: str, scope: Scope) -> str:
    value = fill(template, scope)
    return value.key if isinstance(value, (Thing, Definition)) else library.shown(value)


def definition(template: str, scope: Scope, world: World) -> Definition:
    value = fill(template, scope)
    found = (
        value.entry if isinstance(value, Thing) else world.rules.entries.get(value) if isinstance(value, str) else value
    )
    if not isinstance(found, Definition):
        raise ExpressionError(f"{library.shown(value)!r} is not an entry's id, in {template!r}")
    return found


def rule_name(scope: Scope) -> str:
    """The name of the common rule, or else the move, that a step with no thing of its own belongs to."""
    name: str = scope.get(COMMON_RULE) if scope.has(COMMON_RULE) else scope.get("move")["name"]
    return name


def in_move(rule: AnyHook | ChoiceRule, scope: Scope) -> bool:
    """Whether a rule applies in the move that is under way."""
    if not rule.moves:
        return True
    move = scope.get("move")
    return move["key"] in rule.moves or any(word in move["tags"] for word in rule.moves)
