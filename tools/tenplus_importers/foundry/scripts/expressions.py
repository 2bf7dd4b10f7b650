"""Folds JavaScript's expressions into values."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from tree_sitter import Node

from tenplus_importers.common.fields import one_line
from tenplus_importers.foundry.scripts.library import MISUSE, OPERATORS, Builtin, entries_of, method_of
from tenplus_importers.foundry.scripts.values import Meter, Scope, Unknown, is_truthy, to_text

_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
_TYPE_NAMES = {str: "string", bool: "boolean", int: "number", float: "number", type(None): "undefined"}


def source_of(node: Node) -> str:
    return (node.text or b"").decode()


def parts_of(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def part(node: Node, name: str) -> Node:
    if (child := node.child_by_field_name(name)) is None:
        raise KeyError(name)
    return child


def _unescaped(escape: str) -> str:
    if escape[1] in "ux":
        return chr(int(escape[2:].strip("{}"), 16))
    return _ESCAPES.get(escape[1], escape[1])


class Expressions(ABC):
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self._by_type: dict[str, Callable[[Node, Scope], Any]] = {
            **dict.fromkeys(("identifier", "shorthand_property_identifier", "this"), self._name),
            **dict.fromkeys(("parenthesized_expression", "await_expression", "sequence_expression"), self._last),
            **dict.fromkeys(("member_expression", "subscript_expression"), self._member),
            **dict.fromkeys(("string", "template_string"), self._text),
            **dict.fromkeys(("call_expression", "new_expression"), self._call),
            **dict.fromkeys(("augmented_assignment_expression", "update_expression"), self._update),
            **dict.fromkeys(_FUNCTIONS, self.function),
            "number": lambda node, _: float(source_of(node)),
            "array": self._items,
            "object": self._object,
            "unary_expression": self._unary,
            "binary_expression": self._binary,
            "ternary_expression": self._ternary,
            "assignment_expression": self._assignment,
        }

    @abstractmethod
    def function(self, node: Node, scope: Scope) -> Callable[..., Any]: ...

    def value(self, node: Node, scope: Scope) -> Any:
        self.meter.spend()
        if node.type in _CONSTANTS:
            return _CONSTANTS[node.type]
        try:
            value = self._by_type[node.type](node, scope)
        except MISUSE:
            value = Unknown()
        if isinstance(value, Unknown) and not value.source:
            return Unknown(f"`{one_line(source_of(node)[:60])}` in {scope.file}, line {node.start_point[0] + 1}")
        return value

    def _name(self, node: Node, scope: Scope) -> Any:
        return scope.holder_of(name := source_of(node))[name]

    def _last(self, node: Node, scope: Scope) -> Any:
        return [self.value(each, scope) for each in parts_of(node)][-1]

    def _text(self, node: Node, scope: Scope) -> str:
        pieces = []
        for each in parts_of(node):
            if each.type == "template_substitution":
                pieces.append(self.meter.made(to_text(self._last(each, scope))))
            else:
                pieces.append(_unescaped(source_of(each)) if each.type == "escape_sequence" else source_of(each))
        # An emoji is escaped as two surrogates.
        return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _items(self, node: Node, scope: Scope) -> list[Any]:
        items: list[Any] = []
        for each in parts_of(node):
            value = self._last(each, scope) if each.type == "spread_element" else [self.value(each, scope)]
            items += [value] if isinstance(value, Unknown) else self.meter.made(value)
        return items

    def key(self, node: Node, scope: Scope) -> str:
        if node.type == "computed_property_name":
            return to_text(self._last(node, scope))
        return to_text(self.value(node, scope)) if node.type in ("string", "number") else source_of(node)

    def _object(self, node: Node, scope: Scope) -> dict[str, Any]:
        made: dict[str, Any] = {}
        for each in parts_of(node):
            if each.type == "spread_element":
                if isinstance(value := self._last(each, scope), Unknown):
                    made[f"…{len(made)}"] = value
                elif value:
                    made |= self.meter.made(entries_of(value))
            elif each.type == "pair":
                made[self.key(part(each, "key"), scope)] = self.value(part(each, "value"), scope)
            elif each.type == "method_definition":
                made[self.key(part(each, "name"), scope)] = self.function(
                    each, Scope(scope.file, scope, {"this": made})
                )
            else:
                made[source_of(each)] = self.value(each, scope)
        return made

    def _place(self, node: Node, scope: Scope) -> tuple[Any, str]:
        """The object and the key that a name or a member stands for."""
        if node.type not in ("member_expression", "subscript_expression"):
            return scope.holder_of(source_of(node)), source_of(node)
        holder = self.value(part(node, "object"), scope)
        if node.type == "member_expression":
            return holder, source_of(part(node, "property"))
        return holder, to_text(self.value(part(node, "index"), scope))

    def _member(self, node: Node, scope: Scope) -> Any:
        return self.member(*self._place(node, scope))

    def member(self, holder: Any, key: str) -> Any:
        if isinstance(holder, dict):
            return holder.get(key, Unknown() if isinstance(holder, Builtin) else None)
        if isinstance(holder, list | str) and key == "length":
            return len(holder)
        if isinstance(holder, list | str) and key.isdecimal():
            return holder[int(key)] if int(key) < len(holder) else None
        return None if holder is None else method_of(holder, key, self.meter) or Unknown()

    def _call(self, node: Node, scope: Scope) -> Any:
        function = self.value(part(node, "function" if node.type == "call_expression" else "constructor"), scope)
        function = function.call if isinstance(function, Builtin) else function
        if not callable(function):
            return Unknown()
        return self.meter.made(function(*self._items(part(node, "arguments"), scope)))

    def _unary(self, node: Node, scope: Scope) -> Any:
        operator, argument = source_of(part(node, "operator")), part(node, "argument")
        if operator == "delete":
            holder, key = self._place(argument, scope)
            return holder.pop(key, None)
        if isinstance(value := self.value(argument, scope), Unknown):
            return value
        if operator in ("-", "+"):
            return -float(value) if operator == "-" else float(value)
        kind = _TYPE_NAMES.get(type(value), "function" if callable(value) else "object")
        return {"!": not is_truthy(value), "typeof": kind, "void": None}[operator]

    def _binary(self, node: Node, scope: Scope) -> Any:
        left = self.value(part(node, "left"), scope)
        return self._operate(source_of(part(node, "operator")), left, part(node, "right"), scope)

    def _operate(self, operator: str, left: Any, other: Node, scope: Scope) -> Any:
        if isinstance(left, Unknown):
            return left
        if operator in ("&&", "||", "??"):
            is_settled = left is not None if operator == "??" else is_truthy(left) == (operator == "||")
            return left if is_settled else self.value(other, scope)
        right = self.value(other, scope)
        return right if isinstance(right, Unknown) else self.meter.made(OPERATORS[operator](left, right))

    def _ternary(self, node: Node, scope: Scope) -> Any:
        if isinstance(test := self.value(part(node, "condition"), scope), Unknown):
            return test
        return self.value(part(node, "consequence" if is_truthy(test) else "alternative"), scope)

    def _assignment(self, node: Node, scope: Scope) -> Any:
        self.bind(part(node, "left"), value := self.value(part(node, "right"), scope), scope, declares=False)
        return value

    def _update(self, node: Node, scope: Scope) -> Any:
        operator = source_of(part(node, "operator"))
        target = part(node, "argument" if node.type == "update_expression" else "left")
        before = self.value(target, scope)
        if node.type != "update_expression":
            result = after = self._operate(operator[:-1], before, part(node, "right"), scope)
        else:
            after = OPERATORS[operator[0]](before, 1)
            result = before if target.start_byte == node.start_byte else after
        self.bind(target, after, scope, declares=False)
        return result

    def bind(self, pattern: Node, value: Any, scope: Scope, *, declares: bool = True) -> None:
        """Gives a value to a name, a member or a destructuring pattern."""
        if pattern.type in ("assignment_pattern", "object_assignment_pattern"):
            value = self.value(part(pattern, "right"), scope) if value is None else value
            self.bind(part(pattern, "left"), value, scope, declares=declares)
        elif pattern.type in ("array_pattern", "formal_parameters"):
            index = 0
            for each in pattern.children:
                index += each.type == ","
                if each.type == "rest_pattern":
                    self.bind(parts_of(each)[0], value[index:], scope, declares=declares)
                elif each.is_named and each.type != "comment":
                    self.bind(each, self.member(value, str(index)), scope, declares=declares)
        elif pattern.type == "object_pattern":
            self._bind_members(pattern, value, scope, declares=declares)
        elif declares:
            scope.names[source_of(pattern)] = value
        else:
            holder, key = self._place(pattern, scope)
            if isinstance(holder, list) and int(key) == len(holder):
                holder.append(value)
            else:
                holder[int(key) if isinstance(holder, list) else key] = value

    def _bind_members(self, pattern: Node, value: Any, scope: Scope, *, declares: bool) -> None:
        taken: list[str] = []
        for each in parts_of(pattern):
            if each.type == "rest_pattern":
                rest = {key: inner for key, inner in self.meter.made(value).items() if key not in taken}
                self.bind(parts_of(each)[0], rest, scope, declares=declares)
                continue
            taken.append(self.key(each.child_by_field_name("key") or each.child_by_field_name("left") or each, scope))
            self.bind(
                each.child_by_field_name("value") or each, self.member(value, taken[-1]), scope, declares=declares
            )
