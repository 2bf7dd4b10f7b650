"""Evaluating arguments by their declared types, and filling in defaults."""

from typing import Any

from tenplus_rules.expressions import library
from tenplus_rules.expressions.evaluate import evaluate, fill, render
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.format.values import Parameters, ValueType, blank, declared_type


def listed(value: Any) -> list[Any]:
    """One, several or none, as a list."""
    if isinstance(value, list):
        return [item for item in value if item is not None]
    return [] if value is None else [value]


def tags(written: Any, scope: Scope) -> list[str]:
    values = [fill(str(tag), scope) for tag in written] if isinstance(written, list) else [evaluate(written, scope)]
    return [word for value in values for tag in listed(value) if (word := library.shown(tag))]


def argument(type_: ValueType, written: Any, scope: Scope) -> Any:
    return conformed(type_, _evaluated(type_, written, scope))


def _evaluated(type_: ValueType, written: Any, scope: Scope) -> Any:
    if written is None:
        return None
    if type_ == "text":
        return render(str(written), scope)
    if type_ == "dice":
        line = fill(str(written), scope)
        return None if line in (None, "") else scope.host.function("dice", [line], scope)
    return tags(written, scope) if type_ == "tags" else evaluate(written, scope)


def conformed(type_: ValueType, value: Any) -> Any:
    """A value as its type holds it: null becomes the blank, and one character or thing a list if several are wanted."""
    return listed(value) if type_ in ("characters", "things") else blank(type_) if value is None else value


def arguments(params: Parameters, given: dict[str, Any], scope: Scope) -> dict[str, Any]:
    """Evaluates what is given for these parameters. One that has a default stays null for `fill_defaults`."""
    values = {}
    for name, declared in params.items():
        type_ = declared_type(declared)
        value = _evaluated(type_, given.get(name), scope)
        values[name] = None if value is None and not isinstance(declared, str) else conformed(type_, value)
    return values


def fill_defaults(params: Parameters, inner: Scope) -> None:
    """Gives its default to each of these parameters that is missing from `inner`, null or empty text."""
    for name, declared in params.items():
        if not isinstance(declared, str) and inner.variables.get(name) in (None, ""):
            default = declared.default
            inner.variables[name] = None if default is None else argument(declared.type, default, inner)
