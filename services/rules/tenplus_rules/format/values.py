"""The kinds of value in a pack. The `Holds` marks tell the checker what to look for in each."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StringConstraints


class Node(BaseModel):
    model_config = ConfigDict(
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        extra="forbid",
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


@dataclass(frozen=True)
class Holds:
    what: Literal["expression", "template", "dice"]


Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
EntryId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+([-.][a-z0-9]+)*$", max_length=200)]
Variable = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
Prose = Annotated[str, StringConstraints(max_length=4000)]
Integer = Annotated[StrictInt, Field(ge=-1_000_000_000, le=1_000_000_000)]

_Scalar = StrictBool | Integer | str
Expression = Annotated[_Scalar | list[_Scalar], Holds("expression")]
Template = Annotated[Prose, Holds("template")]
Dice = Annotated[Prose, Holds("dice")]
Tags = list[Template] | Annotated[str, Holds("expression")]
"""A list of words, or an expression that gives one."""
Constant = StrictBool | Integer | Prose | list[Prose] | None
Data = Constant | dict[Variable, Constant] | list[dict[Variable, Constant]]
"""A constant, a record of constants, or a list of records."""
Argument = _Scalar | list[_Scalar] | None
"""Written as its declared type says: `text` and `dice` as templates, `tags` as `Tags`, any other as an expression."""
Cost = dict[Key, Expression]
"""Amounts of tracks, or of the `uses`, `value` or `quantity` of the thing whose rule it is."""

ValueType = Literal[
    "number", "bool", "text", "tags", "character", "characters", "thing", "things", "entry", "roll", "dice", "any"
]


_BLANKS: dict[ValueType, Constant] = {"number": 0, "bool": False, "text": ""}


def is_written_as_text(type_: ValueType, written: object) -> bool:
    """Whether an argument of this type is a template, or a list of them, and not an expression."""
    return type_ in ("text", "dice") or (type_ == "tags" and isinstance(written, list))


class Parameter(Node):
    """A parameter, or a variable of a moment, that has a default."""

    type: ValueType
    default: Argument
    """Used when it is left out, null or empty text. It can read the parameters before it, and those with no default."""

    @property
    def is_text(self) -> bool:
        """Whether its default is written as text, and not as an expression."""
        return is_written_as_text(self.type, self.default)


Parameters = dict[Variable, ValueType | Parameter]


def declared_type(declared: ValueType | Parameter) -> ValueType:
    return declared if isinstance(declared, str) else declared.type


def type_of(default: Data) -> ValueType:
    """A property's type follows from its default."""
    types: dict[type, ValueType] = {bool: "bool", int: "number", str: "text", list: "tags"}
    has_records = isinstance(default, list) and any(isinstance(item, dict) for item in default)
    return "any" if has_records else types.get(type(default), "any")


def blank(type_: ValueType) -> Constant:
    """The value of a parameter or of state that has not been given one."""
    return [] if type_ in ("tags", "characters", "things") else _BLANKS.get(type_)


def variable_name(key: str) -> str:
    return key.replace("-", "_")
