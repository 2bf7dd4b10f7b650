"""Tasks, and the frames that schedule them."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

from pydantic import ConfigDict, TypeAdapter

from tenplus_rules.caching import cached_property
from tenplus_rules.expressions.scope import Scope

Node = TypeVar("Node")
Data = TypeVar("Data")
Boundary = Literal["procedure", "rule"]


class Task(Generic[Node, Data]):
    """A kind of work, typed by the part of a pack that it carries out and by the data that its frames hold."""

    __orig_class__: Any

    def __init__(self, name: str, *, ends: Boundary | None = None) -> None:
        """`ends` marks the frame up to which `stop`, or a rule that cannot go on, empties the stack."""
        self.name, self.ends = name, ends

    def __call__(self, node: Node, scope: Scope, data: Data) -> "Frame":
        return Frame(self, node, scope, data)

    def restore(self, node: object, scope: Scope, data: object) -> "Frame":
        """A frame from a paused play. Raises `ValueError` unless its parts have this task's types."""
        if not isinstance(node, self._node_type):
            raise ValueError(f"the task {self.name} does not carry out that part of a pack")
        return Frame(self, node, scope, self._data.validate_python(data))

    @cached_property
    def _node_type(self) -> Any:
        declared = get_args(self.__orig_class__)[0]
        return origin if (origin := get_origin(declared)) in (list, dict) else declared

    @cached_property
    def _data(self) -> TypeAdapter[Data]:
        return TypeAdapter(get_args(self.__orig_class__)[1], config=ConfigDict(arbitrary_types_allowed=True))


AnyTask = Task[Any, Any]


@dataclass(slots=True)
class Frame:
    """One thing still to do. Make one by calling its task, which fixes the types of `node` and `data`."""

    task: AnyTask
    node: Any
    scope: Scope
    data: Any
