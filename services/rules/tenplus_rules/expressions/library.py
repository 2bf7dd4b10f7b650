"""The operators, functions and methods of the language."""

import inspect
import operator
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import compress
from typing import Any

from tenplus_rules.expressions.scope import Record
from tenplus_rules.expressions.syntax import MAX_INTEGER, ExpressionError
from tenplus_schemas.base import MAX_TEXT
from tenplus_schemas.names import fold
from tenplus_schemas.text import to_key

MAX_ITEMS = 2000
MAX_NESTING = 8
COLLECTIONS = (list, dict)
_FIRST = operator.itemgetter(0)


def bounded(value: Any) -> Any:
    if isinstance(value, int):
        if abs(value) > MAX_INTEGER:
            raise OverflowError(f"numbers are limited to {MAX_INTEGER}")
    elif isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise OverflowError(f"text is limited to {MAX_TEXT} characters")
    elif isinstance(value, COLLECTIONS):
        weight(value)
    return value


def weight(value: Any, depth: int = 0) -> int:
    """How many values there are in this one, however deep. Long text counts as several."""
    if isinstance(value, str):
        return 1 + len(value) // 100
    if not isinstance(value, COLLECTIONS):
        return 1
    items = value.values() if isinstance(value, dict) else value
    if depth < MAX_NESTING and len(items) < MAX_ITEMS and _weigh_one_each(items):
        return 1 + len(items)
    total = 1
    for item in items:
        if type(item) is str:
            total += 1 + len(item) // 100
        else:
            total += weight(item, depth + 1) if isinstance(item, COLLECTIONS) else 1
        if total > MAX_ITEMS or depth >= MAX_NESTING:
            raise OverflowError(f"a list or map is limited to {MAX_ITEMS} values, nested {MAX_NESTING} deep")
    return total


def _weigh_one_each(items: Collection[Any]) -> bool:
    """A quick test for the usual lists, which hold values of one type: records, numbers or short words."""
    if len(kinds := set(map(type, items))) != 1:
        return False
    (kind,) = kinds
    return max(map(len, items)) < 100 if kind is str else not issubclass(kind, COLLECTIONS)


def shown(value: Any) -> str:
    if type(value) is str:
        return value
    if isinstance(value, Record):
        return value.shown()
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    if isinstance(value, dict):
        return ", ".join(f"{key} {shown(item)}" for key, item in value.items())
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def number(value: Any) -> int:
    if type(value) is not int:
        raise ExpressionError(f"a number is needed, not {described(value)}")
    return value


def check_arguments(function: Callable[..., Any], given: Sequence[Any]) -> None:
    """Explains a failed call to the engine, if the rule gave it values of other types than it declares."""
    parameters = [each for name, each in inspect.signature(function).parameters.items() if name != "self"]
    name = function.__name__.removesuffix("_")
    if len(given) != len(parameters):
        raise ExpressionError(f"there is no `{name}()` with {len(given)} arguments")
    for value, parameter in zip(given, parameters, strict=True):
        # By name, as the engine's classes refer to each other in quotes.
        declared = re.findall(r"\w+", str(parameter.annotation).partition("[")[0])
        if "Any" not in declared and ("None" if value is None else type(value).__name__) not in declared:
            raise ExpressionError(f"`{name}()` cannot take {described(value)}")


def described(value: Any) -> str:
    names = {type(None): "null", bool: "true or false", int: "a number", str: "text", list: "a list", dict: "a map"}
    return names.get(type(value), f"a {type(value).__name__.lower()}")


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, Record) and (plus := left.CALLS.get(("plus", 1))):
        return plus(left, right)
    if type(left) is not type(right) or type(left) not in (int, str, list):
        raise ExpressionError(f"cannot add {described(left)} and {described(right)}")
    return left + right


def _divide(left: Any, right: Any) -> int:
    """Divides, rounding toward zero as CEL does."""
    if number(right) == 0:
        raise ExpressionError("division by zero")
    return abs(number(left)) // abs(number(right)) * (1 if (left < 0) == (right < 0) else -1)


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: left is not None and right is not None and compare(left, right)


def _range(count: int) -> list[int]:
    return list(range(min(number(count), MAX_ITEMS + 1)))


def _join(items: list[Any], separator: str) -> str:
    if len(separator) * len(items) > 2 * MAX_TEXT:
        raise OverflowError(f"text is limited to {MAX_TEXT} characters")
    return separator.join(map(shown, items))


def amount(tags: Sequence[str] | None, word: str) -> int:
    """The sum of the numbers in tags such as `2-piercing`."""
    pairs = (tag.partition("-") for tag in tags or ())
    return sum(int(count) for count, _, rest in pairs if rest == word and count.isascii() and count.isdigit())


COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": _add,
    "-": lambda left, right: number(left) - number(right),
    "*": lambda left, right: number(left) * number(right),
    "/": _divide,
    "%": lambda left, right: left - _divide(left, right) * right,
    **{sign: compare if sign in ("==", "!=") else _ordering(compare) for sign, compare in COMPARISONS.items()},
    "in": lambda item, items: items is not None and item in items,
}


def _min(*values: Any) -> Any:
    return min(values[0] if len(values) == 1 else values, default=0)


def _max(*values: Any) -> Any:
    return max(values[0] if len(values) == 1 else values, default=0)


FUNCTIONS: dict[str, Any] = {
    "size": lambda value: len(value or ()),
    "min": _min,
    "max": _max,
    "abs": lambda value: abs(number(value)),
    "clamp": lambda value, low, high: max(low, min(high, number(value))),
    "int": lambda value: int(value or 0),
    "string": shown,
    "key": lambda text: to_key(shown(text)),
    "range": _range,
    "amount": amount,
}

METHODS: dict[str, Callable[..., Any]] = {
    "size": len,
    "sum": lambda items: sum(map(number, items)),
    "first": lambda items: items[0] if items else None,
    "last": lambda items: items[-1] if items else None,
    "count": lambda items, item: items.count(item),
    "slice": lambda items, start, end: items[number(start) : number(end)],
    "reverse": lambda items: items[::-1],
    "distinct": lambda items: [item for place, item in enumerate(items) if items.index(item) == place],
    "flatten": lambda items: [part for item in items for part in (item if isinstance(item, list) else [item])],
    "join": _join,
    "keys": lambda mapping: list(mapping.keys()),
    "values": lambda mapping: list(mapping.values()),
    "contains": lambda whole, part: part in whole,
    "replace": lambda text, old, new: _join(text.split(old), new),
    "folded": lambda text: fold(shown(text)),
    "startsWith": lambda text, start: text.startswith(start),
    "endsWith": lambda text, end: text.endswith(end),
}

Results = Iterator[Any]
"""What a macro's expression gives for each item. They are worked out only as far as they are read."""
MACROS: dict[str, Callable[[list[Any], Results], Any]] = {
    "all": lambda items, results: all(results),
    "exists": lambda items, results: any(results),
    "exists_one": lambda items, results: sum(map(bool, results)) == 1,
    "filter": lambda items, results: list(compress(items, results)),
    "map": lambda items, results: list(results),
    "find": lambda items, results: next(compress(items, results), None),
    "sortBy": lambda items, results: [item for _, item in sorted(zip(results, items, strict=True), key=_FIRST)],
}
