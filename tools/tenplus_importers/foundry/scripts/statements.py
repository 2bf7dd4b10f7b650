"""Follows JavaScript's declarations, branches, loops and imports, as far as their values are known."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from tenplus_importers.foundry.scripts.expressions import Expressions, part, parts_of, source_of
from tenplus_importers.foundry.scripts.library import MISUSE, OPERATORS, Builtin, entries_of
from tenplus_importers.foundry.scripts.values import Meter, Scope, Unknown, is_truthy

_JAVASCRIPT = Language(tree_sitter_javascript.language())


@dataclass(frozen=True, slots=True)
class _Jump:
    """A `return`, `break` or `continue` on its way out."""

    kind: str
    value: Any = None


class Scripts(Expressions):
    def __init__(
        self, read: Callable[[str], str | None], names: Mapping[str, Any], meter: Meter, *, assumed: bool
    ) -> None:
        super().__init__(meter)
        self.read, self.globals = read, Scope("", None, dict(names))
        self.assumed = assumed
        """What an unknown condition is taken to be."""
        self.guesses: list[tuple[Unknown, str]] = []
        """Each unknown condition, with the code that depends on it."""
        self.syntax_errors: list[str] = []
        self._exports: dict[str, Builtin] = {}
        self._statements: dict[str, Callable[[Node, Scope], _Jump | None]] = {
            **dict.fromkeys(("lexical_declaration", "variable_declaration"), self._declaration),
            **dict.fromkeys(("return_statement", "break_statement", "continue_statement"), self._jump),
            **dict.fromkeys(("for_in_statement", "for_statement", "while_statement"), self._loop),
            **dict.fromkeys(("statement_block", "else_clause"), lambda node, scope: self._block(node, scope.inner())),
            "try_statement": lambda node, scope: self._statement(part(node, "body"), scope),
            "expression_statement": self._expression,
            "class_declaration": self._class,
            "if_statement": self._if,
            "switch_statement": self._switch,
            "import_statement": self._import,
            "export_statement": self._export,
        }

    def load(self, file: str, *, is_module: bool = True) -> Builtin:
        """Reads a script once, and returns its exports."""
        if file not in self._exports:
            self._exports[file] = Builtin()
            if (text := self.read(file)) is not None:
                self.meter.spend(len(text) // 64)
                root = Parser(_JAVASCRIPT).parse(text.encode()).root_node
                if root.has_error:
                    self.syntax_errors.append(f"{file}, line {_first_error(root).start_point[0] + 1}")
                self._block(root, Scope(file, self.globals, {} if is_module else self.globals.names))
        return self._exports[file]

    def function(self, node: Node, scope: Scope) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            inner, body = scope.inner(), part(node, "body")
            if single := node.child_by_field_name("parameter"):
                self.bind(single, arguments[0] if arguments else None, inner)
            else:
                self.bind(part(node, "parameters"), list(arguments), inner)
            if body.type != "statement_block":
                return self.value(body, inner)
            return jump.value if (jump := self._block(body, inner)) else None

        return call

    def _block(self, node: Node, scope: Scope) -> _Jump | None:
        statements = parts_of(node)
        for each in statements:
            if (declared := each.child_by_field_name("declaration") or each).type == "function_declaration":
                scope.names[source_of(part(declared, "name"))] = self.function(declared, scope)
        return self._in_turn(sorted(statements, key=lambda each: each.type != "import_statement"), scope)

    def _in_turn(self, statements: list[Node], scope: Scope) -> _Jump | None:
        return next(filter(None, (self._statement(each, scope) for each in statements)), None)

    def _statement(self, node: Node, scope: Scope) -> _Jump | None:
        self.meter.spend()
        with suppress(*MISUSE):
            return self._statements[node.type](node, scope)
        return None

    def _expression(self, node: Node, scope: Scope) -> None:
        self.value(parts_of(node)[0], scope)

    def _declaration(self, node: Node, scope: Scope) -> None:
        for each in parts_of(node):
            given = each.child_by_field_name("value")
            self.bind(part(each, "name"), self.value(given, scope) if given else None, scope)

    def _class(self, node: Node, scope: Scope) -> None:
        """Declares a class as the object of its static members."""
        scope.names[source_of(part(node, "name"))] = members = Builtin()
        inner = Scope(scope.file, scope, {"this": members})
        for each in parts_of(part(node, "body")):
            if not any(child.type == "static" for child in each.children):
                continue
            if each.type == "method_definition":
                members[source_of(part(each, "name"))] = self.function(each, inner)
            elif given := each.child_by_field_name("value"):
                members[source_of(part(each, "property"))] = self.value(given, inner)

    def _jump(self, node: Node, scope: Scope) -> _Jump:
        kind, given = node.type.removesuffix("_statement"), parts_of(node)
        return _Jump(kind, self.value(given[0], scope) if given and kind == "return" else None)

    def _guess(self, unknown: Unknown, node: Node) -> None:
        self.guesses.append((unknown, self.meter.made(source_of(node))))

    def _if(self, node: Node, scope: Scope) -> _Jump | None:
        if isinstance(test := self.value(part(node, "condition"), scope), Unknown):
            self._guess(test, node)
            test = self.assumed
        branch = node.child_by_field_name("consequence" if is_truthy(test) else "alternative")
        return self._statement(branch, scope) if branch else None

    def _switch(self, node: Node, scope: Scope) -> _Jump | None:
        if isinstance(subject := self.value(part(node, "value"), scope), Unknown):
            self._guess(subject, node)
        cases = parts_of(part(node, "body"))
        tested = [each for each in cases if each.type == "switch_case"]
        fitting = [each for each in tested if OPERATORS["==="](self.value(part(each, "value"), scope), subject)]
        first = cases.index((fitting or [each for each in cases if each not in tested])[0])
        jump = self._in_turn([line for each in cases[first:] for line in each.children_by_field_name("body")], scope)
        return None if jump and jump.kind == "break" else jump

    def _loop(self, node: Node, scope: Scope) -> _Jump | None:
        for inner in self._rounds(node, scope.inner()):
            if (jump := self._statement(part(node, "body"), inner)) and jump.kind != "continue":
                return jump if jump.kind == "return" else None
        return None

    def _rounds(self, node: Node, scope: Scope) -> Iterator[Scope]:
        if node.type == "for_in_statement":
            if isinstance(source := self.value(part(node, "right"), scope), Unknown):
                self._guess(source, node)
            for each in list(source if source_of(part(node, "operator")) == "of" else entries_of(source)):
                self.bind(part(node, "left"), each, inner := scope.inner())
                yield inner
            return
        if start := node.child_by_field_name("initializer"):
            (self._statement if start.type in self._statements else self.value)(start, scope)
        while not isinstance(test := self.value(part(node, "condition"), scope), Unknown):
            if not is_truthy(test):
                return
            yield scope
            if step := node.child_by_field_name("increment"):
                self.value(step, scope)
        self._guess(test, node)

    def _imported(self, node: Node, scope: Scope) -> Builtin:
        written = self.value(part(node, "source"), scope)
        return self.load(posixpath.normpath(posixpath.join(posixpath.dirname(scope.file), written)))

    def _import(self, node: Node, scope: Scope) -> None:
        exports = self._imported(node, scope)
        for clause in (each for child in parts_of(node) if child.type == "import_clause" for each in parts_of(child)):
            if clause.type == "identifier":
                scope.names[source_of(clause)] = self.member(exports, "default")
            elif clause.type == "namespace_import":
                scope.names[source_of(parts_of(clause)[0])] = exports
            else:
                scope.names |= self._renamed(clause, exports)

    def _renamed(self, clause: Node, names: dict[str, Any]) -> dict[str, Any]:
        pairs = ((part(each, "name"), each.child_by_field_name("alias")) for each in parts_of(clause))
        return {source_of(alias or name): self.member(names, source_of(name)) for name, alias in pairs}

    def _export(self, node: Node, scope: Scope) -> None:
        exports, first = self._exports[scope.file], parts_of(node)[0]
        source = self._imported(node, scope) if node.child_by_field_name("source") else scope.names
        if declared := node.child_by_field_name("declaration"):
            self._statement(declared, scope)
            is_default = any(child.type == "default" for child in node.children)
            for each in [declared] if declared.child_by_field_name("name") else parts_of(declared):
                name = source_of(part(each, "name"))
                exports["default" if is_default else name] = scope.names[name]
        elif given := node.child_by_field_name("value"):
            exports["default"] = self.value(given, scope)
        elif first.type == "namespace_export":
            exports[source_of(parts_of(first)[0])] = source
        else:
            exports |= self._renamed(first, source) if first.type == "export_clause" else self.meter.made(source)


def _first_error(node: Node) -> Node:
    while faulty := next((child for child in node.children if child.has_error), None):
        node = faulty
    return node
