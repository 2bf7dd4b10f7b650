"""The pure functions of JavaScript and Foundry that modules build their sheets with.

One that is given values it is not meant for raises one of `MISUSE`, and its result is then unknown.
"""

import json
import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from tenplus_importers.common.keys import slug
from tenplus_importers.foundry.scripts.values import Meter, Unknown, is_truthy, to_text

MISUSE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)


def _is_same(left: Any, right: Any) -> bool:
    return left is right if isinstance(left, list | dict) else bool(left == right)


def _add(left: Any, right: Any) -> Any:
    return to_text(left) + to_text(right) if str in (type(left), type(right)) else float(left) + float(right)


def _on_numbers(function: Callable[[float, float], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: function(float(left), float(right))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": _add,
    **dict.fromkeys(("==", "==="), _is_same),
    **dict.fromkeys(("!=", "!=="), lambda left, right: not _is_same(left, right)),
    "in": lambda key, group: to_text(key) in group,
    "-": _on_numbers(operator.sub),
    "*": _on_numbers(operator.mul),
    "/": _on_numbers(operator.truediv),
    "%": _on_numbers(math.fmod),
    "<": _on_numbers(operator.lt),
    ">": _on_numbers(operator.gt),
    "<=": _on_numbers(operator.le),
    ">=": _on_numbers(operator.ge),
}


def entries_of(value: Any) -> dict[str, Any]:
    return {str(index): each for index, each in enumerate(value)} if isinstance(value, list) else dict(value.items())


def _slice(value: Any, start: float = 0, end: float | None = None) -> Any:
    return value[int(start) : None if end is None else int(end)]


def _map(items: list[Any], function: Callable[..., Any]) -> list[Any]:
    return [function(each, index) for index, each in enumerate(items[:])]


def _filter(items: list[Any], test: Callable[..., Any]) -> list[Any]:
    return [each for each, fits in zip(items, _map(items, test), strict=True) if is_truthy(fits)]


def _flat(items: list[Any], meter: Meter) -> list[Any]:
    return [inner for each in items for inner in (meter.made(each) if isinstance(each, list) else [each])]


def _fill(items: list[Any], value: Any) -> list[Any]:
    items[:] = [value] * len(items)
    return items


def _replace(meter: Meter, text: str, old: str, new: str, count: int) -> str:
    meter.spend(text.count(old) * len(new) // 16)
    return text.replace(old, new, count)


def method_of(value: Any, name: str, meter: Meter) -> Callable[..., Any] | None:
    methods: dict[str, Callable[..., Any]] = {"toString": lambda: to_text(value)}
    if isinstance(value, str):
        methods |= {
            "toLowerCase": value.lower,
            "toUpperCase": value.upper,
            "trim": value.strip,
            "titleCase": value.title,
            "startsWith": value.startswith,
            "endsWith": value.endswith,
            "includes": value.__contains__,
            "split": value.split,
            "capitalize": lambda: value[:1].upper() + value[1:],
            "slugify": lambda *_: slug(value),
            "charAt": lambda index: _slice(value, index, index + 1),
            "replace": lambda old, new: _replace(meter, value, old, new, 1),
            "replaceAll": lambda old, new: _replace(meter, value, old, new, -1),
            **dict.fromkeys(("slice", "substring"), partial(_slice, value)),
        }
    elif isinstance(value, list):
        methods |= {
            **dict.fromkeys(("map", "forEach"), partial(_map, value)),
            "filter": partial(_filter, value),
            "fill": partial(_fill, value),
            "slice": partial(_slice, value),
            "find": lambda test: next(iter(_filter(value, test)), None),
            "flat": lambda: _flat(value, meter),
            "flatMap": lambda function: _flat(_map(value, function), meter),
            "concat": lambda *more: value + _flat(list(more), meter),
            "push": lambda *more: value.extend(more),
            "keys": lambda: list(range(len(value))),
            "entries": lambda: [list(pair) for pair in enumerate(value)],
            "includes": lambda wanted: any(_is_same(each, wanted) for each in meter.made(value)),
            "join": lambda glue=",": "".join(meter.made(glue + to_text(each)) for each in value)[len(glue) :],
            "reduce": lambda function, start: reduce(
                lambda total, pair: function(total, pair[1], pair[0]), enumerate(value[:]), start
            ),
        }
    return methods.get(name)


class Builtin(dict[str, Any]):
    """An object of JavaScript or Foundry, of which only these members are known. `call` makes it a function too."""

    call: Callable[..., Any] | None = None


def builtins(meter: Meter) -> dict[str, Any]:
    def blanks(size: float) -> list[Any]:
        meter.spend(size)
        return [None] * int(size)

    def array_from(source: Any, function: Callable[..., Any] = lambda each, _: each) -> list[Any]:
        return _map(blanks(source["length"]) if isinstance(source, dict) else list(source), function)

    def clone(value: Any) -> Any:
        meter.spend()
        if isinstance(value, dict):
            return {key: clone(each) for key, each in value.items()}
        return [clone(each) for each in value] if isinstance(value, list) else value

    def merge(original: dict[str, Any], other: dict[str, Any], options: dict[str, Any] | None = None) -> Any:
        target = original if (options or {}).get("inplace", True) else clone(original)
        for path, value in list(other.items()):
            meter.spend()
            key, dotted, rest = path.partition(".")
            value = {rest: value} if dotted else value
            if key.startswith("-="):
                target.pop(key[2:], None)
            elif isinstance(value, dict):
                target[key] = merge(target[key] if isinstance(target.get(key), dict) else {}, value)
            else:
                target[key] = value
        return target

    def assign(target: dict[str, Any], *others: Any) -> dict[str, Any]:
        for other in others:
            target.update(meter.made(entries_of(other or {})))
        return target

    array = Builtin({"from": array_from, "isArray": lambda value: isinstance(value, list)})
    array.call = blanks
    utilities = {"mergeObject": merge, "deepClone": clone, "duplicate": clone}
    return utilities | {
        "Array": array,
        "Infinity": math.inf,
        "String": to_text,
        "Number": float,
        "structuredClone": clone,
        "Math": Builtin(floor=math.floor, ceil=math.ceil, abs=abs, max=_on_numbers(max), min=_on_numbers(min)),
        "JSON": Builtin(parse=json.loads, stringify=lambda *_: Unknown()),
        "foundry": Builtin(utils=Builtin(utilities)),
        "Object": Builtin(
            assign=assign,
            freeze=lambda value: value,
            keys=lambda value: list(entries_of(value)),
            values=lambda value: list(entries_of(value).values()),
            entries=lambda value: [list(pair) for pair in entries_of(value).items()],
            fromEntries=lambda pairs: {to_text(pair[0]): pair[1] for pair in pairs},
        ),
    }
