"""Compiles the parts of a query that need no arguments and no waiting into plain functions.

The standard executor builds a path, an info object and argument values for every field. A party's sheets are thousands
of fields that need none of those.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import NoneType
from typing import Any, NamedTuple

import orjson
from graphql import (
    GRAPHQL_MAX_INT,
    GRAPHQL_MIN_INT,
    FieldNode,
    GraphQLBoolean,
    GraphQLLeafType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLString,
    get_nullable_type,
    is_leaf_type,
)
from graphql.execution.collect_fields import CollectedFields, FieldDetailsList, GroupedFieldSet

from tenplus_gateway.deferred import Deferred
from tenplus_gateway.execution.errors import over_limit

CHARACTERS_PER_VALUE = 100


class ResponseMeter:
    """Counts the values in a response against their limit. A reader also passes it to resolvers as their `info`."""

    __slots__ = ("context", "left", "maximum")

    def __init__(self, context: object, maximum: int, spent: int) -> None:
        self.context, self.maximum, self.left = context, maximum, maximum - spent

    def spend(self, values: int) -> None:
        self.left -= values
        if self.left < 0:
            raise over_limit("values in a response", self.maximum, "Nest fewer lists, or ask for smaller pages.")

    def spend_on_leaf(self, value: object) -> None:
        if isinstance(value, str):
            self.left -= len(value) // CHARACTERS_PER_VALUE
        elif isinstance(value, dict | list):
            self.left -= len(orjson.dumps(value)) // CHARACTERS_PER_VALUE


Reader = Callable[[Any, ResponseMeter], Any]
Collect = Callable[[GraphQLObjectType, FieldDetailsList], GroupedFieldSet]
PlanKey = tuple[object, ...]


@dataclass(frozen=True)
class Plan:
    """A query's compiled readers and collected fields, filled in as it runs."""

    readers: dict[PlanKey, Reader | None] = field(default_factory=dict)
    object_readers: dict[PlanKey, Reader | None] = field(default_factory=dict)
    subfields: dict[PlanKey, CollectedFields] = field(default_factory=dict)


def plan_key(parent: GraphQLObjectType, details: FieldDetailsList) -> PlanKey:
    return (parent, *[id(detail.node) for detail in details])


class _Field(NamedTuple):
    """How to read one field of an object."""

    name: str
    attribute: str
    resolver: Reader | None
    """For a field that is no plain attribute."""
    is_text: bool
    final_types: frozenset[type]
    """Those of its values that need no finishing."""
    finish: Reader


def compile_field(parent: GraphQLObjectType, details: FieldDetailsList, collect: Collect) -> Reader | None:
    """A function from an object to this field's finished value, or None if anything under it needs the executor."""
    if (compiled := _field("", parent, details, collect)) is None:
        return None
    read = _object([compiled], width=0)
    return lambda source, meter: read(source, meter)[""]


def _field(name: str, parent: GraphQLObjectType, details: FieldDetailsList, collect: Collect) -> _Field | None:
    node: FieldNode = details[0].node
    if node.name.value == "__typename":
        return _Field(name, "", lambda *_: parent.name, True, frozenset(), _leaf(GraphQLString))
    definition = parent.fields.get(node.name.value)
    declared = definition and definition.extensions.get("strawberry-definition")
    if not (definition and declared) or node.arguments or declared.is_subscription or declared.is_async:
        return None
    if (finish := compile_value(definition.type, details, collect)) is None:
        return None
    resolver = declared.base_resolver and _resolver(declared.base_resolver.wrapped_func)
    inner = get_nullable_type(definition.type)
    final_types: list[type] = [bool] if inner is GraphQLBoolean else []
    if inner is definition.type:
        final_types.append(NoneType)
    is_text = getattr(inner, "name", None) in ("String", "ID")
    return _Field(name, declared.python_name, resolver, is_text, frozenset(final_types), finish)


def _resolver(function: Callable[..., Any]) -> Reader:
    takes_info = "info" in inspect.signature(function).parameters

    def get(source: Any, meter: ResponseMeter) -> Any:
        value = function(source, meter) if takes_info else function(source)
        if type(value) is Deferred:
            raise LookupError("The value is not loaded yet.")
        return value

    return get


def compile_value(type_: GraphQLOutputType, details: FieldDetailsList, collect: Collect) -> Reader | None:
    """A function that finishes a value of this type, or None if anything under it needs the executor."""
    required = isinstance(type_, GraphQLNonNull)
    inner = type_.of_type if isinstance(type_, GraphQLNonNull) else type_
    complete: Reader | None = None
    if is_leaf_type(inner):
        complete = _leaf(inner)
    elif isinstance(inner, GraphQLList):
        complete = (item := compile_value(inner.of_type, details, collect)) and _list(item)
    elif isinstance(inner, GraphQLObjectType):
        fields = [_field(name, inner, part, collect) for name, part in collect(inner, details).items()]
        if all(fields):
            complete = _object(list(filter(None, fields)), width=len(fields))
    if complete is None or required:
        return complete
    present = complete
    return lambda value, meter: None if value is None else present(value, meter)


def _leaf(type_: GraphQLLeafType) -> Reader:
    coerce = type_.coerce_output_value
    is_int = type_.name == "Int"

    def complete(value: Any, meter: ResponseMeter) -> Any:
        if is_int and type(value) is int and GRAPHQL_MIN_INT <= value <= GRAPHQL_MAX_INT:
            return value
        if value is None:
            raise TypeError("A required value is missing.")
        if type(value) is not int:
            meter.spend_on_leaf(value)
        return coerce(value)

    return complete


def _list(complete_item: Reader) -> Reader:
    def complete(items: Sequence[Any], meter: ResponseMeter) -> list[Any]:
        if len(items) == 0:
            return []
        meter.spend(len(items))
        return [complete_item(item, meter) for item in items]

    return complete


def _object(fields: list[_Field], width: int) -> Reader:
    def complete(source: Any, meter: ResponseMeter) -> dict[str, Any]:
        if source is None:
            raise TypeError("A required value is missing.")
        meter.left -= width
        finished = {}
        for name, attribute, resolver, is_text, final_types, finish in fields:
            value = resolver(source, meter) if resolver else getattr(source, attribute)
            if is_text and type(value) is str and len(value) < CHARACTERS_PER_VALUE:
                finished[name] = value
            else:
                finished[name] = value if type(value) in final_types else finish(value, meter)
        return finished

    return complete
