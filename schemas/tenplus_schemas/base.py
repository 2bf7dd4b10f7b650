"""The base model and the bounded scalar types of every request and reply."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints
from pydantic.alias_generators import to_camel

MAX_NUMBER = 1_000_000_000
MAX_KEY = 80
MAX_NAME = 200
MAX_TEXT = 10_000
MAX_JSON_DEPTH = 12
MAX_JSON_VALUES = 5_000

_NO_NUL = r"^[^\x00]*$"


class Model(BaseModel):
    """Snake case in Python, camel case on the wire. An unknown field is an error, so that a typo is never ignored."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        extra="forbid",
        use_attribute_docstrings=True,
    )

    @classmethod
    def model_construct(cls, _fields_set: set[str] | None = None, **values: Any) -> Self:  # type: ignore[override]
        """Makes one without validation, from fields under their Python names.

        Pydantic's own searches every field's aliases, which would be a tenth of the work around a move.
        """
        in_order, factories = _defaults(cls)
        fields = in_order | values
        for name in factories.keys() - values.keys():
            fields[name] = factories[name]()
        return cls._of(fields, set(values) if _fields_set is None else _fields_set)

    def replace(self, **changes: Any) -> Self:
        """Returns a shallow copy with these fields changed, without validation."""
        return self._of(self.__dict__ | changes, self.__pydantic_fields_set__.union(changes))

    @classmethod
    def _of(cls, fields: dict[str, Any], given: set[str]) -> Self:
        model, store = object.__new__(cls), object.__setattr__
        store(model, "__dict__", fields)
        store(model, "__pydantic_fields_set__", given)
        store(model, "__pydantic_extra__", None)
        store(model, "__pydantic_private__", None)
        return model


@cache
def _defaults(model: type[Model]) -> tuple[dict[str, Any], dict[str, Callable[..., Any]]]:
    """Every field's default in their order, and a factory for each default that two models must not share."""
    factories: dict[str, Callable[..., Any]] = {}
    for name, field in model.model_fields.items():
        if field.default_factory:
            factories[name] = field.default_factory
        elif isinstance(field.default, list | dict | BaseModel):
            factories[name] = partial(deepcopy, field.default) if field.default else type(field.default)
    return {name: field.default for name, field in model.model_fields.items()}, factories


def _check_text(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise ValueError(f"text is longer than the limit of {MAX_TEXT} characters")
    if "\x00" in text:
        raise ValueError("text may not hold a NUL character")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError("text is not valid Unicode") from None


def bounded_json(value: Any, *, max_number: int = MAX_NUMBER) -> Any:
    """Returns a JSON value, or raises `ValueError` if it is too large or deep, or holds what cannot be stored."""
    level, seen = [value], 1
    for _ in range(MAX_JSON_DEPTH + 1):
        below: list[Any] = []
        for item in level:
            if isinstance(item, str):
                _check_text(item)
            elif isinstance(item, dict):
                below += item
                below += item.values()
            elif isinstance(item, list):
                below += item
            elif isinstance(item, int | float) and not abs(item) <= max_number:
                raise ValueError(f"numbers must lie within ±{max_number}")
        if not below:
            return value
        level, seen = below, seen + len(below)
        if seen > MAX_JSON_VALUES:
            break
    raise ValueError(f"the limits are {MAX_JSON_VALUES} values, nested {MAX_JSON_DEPTH} deep")


Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME, pattern=_NO_NUL)]
NameOrBlank = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME, pattern=_NO_NUL)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT, pattern=_NO_NUL)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,120}$")]
Json = Annotated[Any, AfterValidator(bounded_json)]
JsonObject = Annotated[dict[str, Any], AfterValidator(bounded_json)]
