"""Turns GraphQL inputs into the services' request models."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.alias_generators import to_camel

from tenplus_common.validation import invalid_input

M = TypeVar("M", bound=BaseModel)

camel_case = cache(to_camel)


def as_json(value: Any) -> Any:
    """Returns an input as it was sent, under its GraphQL names. A null is the same as a field left out."""
    if dataclasses.is_dataclass(value):
        return {camel_case(name): as_json(part) for name, part in vars(value).items() if part is not None}
    if isinstance(value, list):
        return [as_json(part) if dataclasses.is_dataclass(part) or isinstance(part, Enum) else part for part in value]
    return value.value if isinstance(value, Enum) else value


def checked(model: type[M], values: Mapping[str, Any]) -> M:
    """Validates the values that are not null, or raises INVALID_INPUT."""
    try:
        return model.model_validate({name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        raise invalid_input(error.errors(), model) from None
