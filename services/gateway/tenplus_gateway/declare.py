"""Strawberry's decorators, with docstrings as descriptions, and with the figures that price a query."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Any, Self, TypeVar, dataclass_transform, overload

import strawberry
from strawberry.types.arguments import InputContext
from strawberry.types.base import StrawberryContainer, has_object_definition
from strawberry.types.field import StrawberryField
from strawberry.utils.str_converters import to_camel_case

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
E = TypeVar("E", bound="DescribedEnum")

CALL_PRICE = 100
"""The price of a field that calls a service each time it is resolved. Any other field costs 1."""


def _description(subject: object) -> str:
    paragraphs = inspect.cleandoc(subject.__doc__ or "").split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def doc(description: str, *, default: Any = dataclasses.MISSING, size: int | None = None) -> Any:
    """Declares a field that is a plain attribute. `size` is a list's usual length, which prices a query."""
    return strawberry.field(description=description, default=default, metadata={"size": size})


def from_wire(description: str, source: str = "", *, size: int | None = None) -> Any:
    """Declares a field that is read from the object's `wire` model, under its own name or the dotted `source`."""
    declared: StrawberryField = strawberry.field(description=description, metadata={"size": size, "source": source})
    declared.init = False
    return declared


@overload
def field(resolver: F) -> F: ...
@overload
def field(*, name: str | None = None, size: int | None = None, price: int = 1) -> Callable[[F], F]: ...
def field(resolver: Any = None, *, name: str | None = None, size: int | None = None, price: int = 1) -> Any:
    """Declares a field with a resolver. One that is not `async` may run twice, and its `info` has only `context`."""

    def declare(function: Callable[..., Any]) -> Any:
        metadata = {"size": size, "price": price}
        return strawberry.field(function, name=name, description=_description(function), metadata=metadata)

    return declare(resolver) if resolver else declare


def mutation(resolver: F) -> F:
    hints = resolver.__annotations__
    hints["input"] = Annotated[hints["input"], arg(_description(hints["input"]))]
    return field(price=CALL_PRICE)(resolver)


def subscription(resolver: Callable[..., Any]) -> Any:
    return strawberry.subscription(resolver, description=_description(resolver))


def arg(description: str, name: str | None = None) -> Any:
    return strawberry.argument(description=description, name=name)


def _with_wire_properties(cls: type[T]) -> type[T]:
    for declared in cls.__strawberry_definition__.fields:  # type: ignore[attr-defined]
        if "source" in declared.metadata:
            source = declared.metadata["source"] or declared.python_name
            setattr(cls, declared.python_name, property(attrgetter(f"wire.{source}")))
    return cls


@dataclass_transform(kw_only_default=True, field_specifiers=(doc,))
def node(cls: type[T]) -> type[T]:
    return _with_wire_properties(strawberry.type(cls, description=_description(cls)))


@dataclass_transform(kw_only_default=True, field_specifiers=(doc,))
def interface(cls: type[T]) -> type[T]:
    return _with_wire_properties(strawberry.interface(cls, description=_description(cls)))


@dataclass_transform(kw_only_default=True, field_specifiers=(doc,))
def input_type(cls: type[T]) -> type[T]:
    declared: Any = strawberry.input(cls, description=_description(cls))
    declared.__strawberry_definition__.from_input = _InputBuilder(declared)
    return cls


class _InputBuilder:
    """Makes an input's objects. Strawberry's own conversion works out each field's name and type for every request."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __call__(self, _: type, given: Mapping[str, Any], context: InputContext) -> Any:
        values = {}
        for name, value in given.items():
            attribute, nested = self._fields[name]
            values[attribute] = context.convert(value, nested, name) if nested else value
        return self._cls(**values)

    @cached_property
    def _fields(self) -> dict[str, tuple[str, Any]]:
        """By its name in GraphQL, each field's attribute, and its type if that holds other inputs."""
        fields = {}
        for declared in self._cls.__strawberry_definition__.fields:
            type_ = innermost = declared.resolve_type()
            while isinstance(innermost, StrawberryContainer):
                innermost = innermost.of_type
            name = declared.graphql_name or to_camel_case(declared.python_name)
            fields[name] = declared.python_name, type_ if has_object_definition(innermost) else None
        return fields


class LazyNode(strawberry.LazyType[Any, Any]):
    """A reference to a type whose module is imported on first use. Calling it makes an object of that type."""

    @cached_property
    def _type(self) -> Any:
        return self.resolve_type()

    def __call__(self, **fields: Any) -> Any:
        return self._type(**fields)


class DescribedEnum(StrEnum):
    """An enum whose members are each given as a value on the wire and a description."""

    description: str

    def __new__(cls, value: str, description: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_, member.description = value, description
        return member


def enum(cls: type[E]) -> type[E]:
    declared: Any = strawberry.enum(cls, description=_description(cls))
    for value in declared.__strawberry_definition__.values:
        value.description = cls[value.name].description
    return cls
