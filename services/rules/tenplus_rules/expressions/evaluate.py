"""Compiles syntax trees to closures, and evaluates expressions and templates (text with `{expressions}`)."""

import operator
from collections.abc import Iterator
from traceback import walk_tb
from typing import Any

from tenplus_rules.caching import sized_cache
from tenplus_rules.expressions import library
from tenplus_rules.expressions.scope import Compiled, Record, Scope
from tenplus_rules.expressions.syntax import MAX_INTEGER, ExpressionError, Node, parse, split_template, tree_bytes
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.text import quoted

_FAULTS = (ExpressionError, OverflowError, TypeError, ValueError, AttributeError, LookupError)
_CHARACTERS_PER_WORK = 100
_ITEMS_PER_WORK = 10
_CACHE_BYTES = 16 * 2**20
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def evaluate(expression: Any, scope: Scope) -> Any:
    """Evaluates a string as an expression, and a list item by item. Anything else is its own value."""
    if type(expression) is not str:
        return _evaluate_each(expression, scope) if type(expression) is list else expression
    if expression in scope.variables:  # Half of a pack's operands are the name of a variable.
        return scope.variables[expression]
    compiled, work = _expression(expression)
    scope.host.spend(work)
    try:
        return compiled(scope)
    except _FAULTS as error:
        raise _located(error, expression) from None


def _evaluate_each(expressions: list[Any], scope: Scope) -> Any:
    return _metered([evaluate(item, scope) for item in expressions], scope)


def fill(template: str, scope: Scope) -> Any:
    """Fills in a template. One that is a single `{expression}` gives that value itself, and not text."""
    if "{" not in template and "}" not in template:
        return template
    compiled, work = _template(template)
    scope.host.spend(work)
    try:
        return compiled(scope)
    except _FAULTS as error:
        raise _located(error, template) from None


def render(template: str, scope: Scope) -> str:
    text = library.shown(fill(template, scope))
    if len(text) > _CHARACTERS_PER_WORK:
        scope.host.spend(len(library.bounded(text)) // _CHARACTERS_PER_WORK)
    return text


def render_pieces(template: str, scope: Scope) -> Iterator[str]:
    """Renders a template's plain texts and expressions one by one."""
    scope.host.spend(len(template))  # It is compiled anew.
    for piece in split_template(template):
        yield library.shown(_compile(piece)(scope)) if isinstance(piece, Node) else piece


def _located(error: Exception, source: str) -> Exception:
    """Says which rule is at fault. An error that the engine raised beneath the expression is a bug, and is kept."""
    if isinstance(error, OverflowError):
        return TenplusError(Code.LIMIT_EXCEEDED, f"In the rule {quoted(source)}: {error}.")
    *_, (origin, _) = walk_tb(error.__traceback__)
    if isinstance(error, ExpressionError) or origin.f_globals["__package__"] == __package__:
        return ExpressionError(f"{error}, in {quoted(source)}")
    return error


def _closure_bytes(source: str) -> int:
    return 5 * tree_bytes(source)


@sized_cache(_CACHE_BYTES, _closure_bytes)
def _expression(source: str) -> tuple[Compiled, int]:
    return _compile(parse(source)), _work(source)


@sized_cache(_CACHE_BYTES, _closure_bytes)
def _template(source: str) -> tuple[Compiled, int]:
    pieces = [
        _compile(piece if isinstance(piece, Node) else Node("literal", piece)) for piece in split_template(source)
    ]

    def joined(scope: Scope) -> Any:
        return library.bounded("".join([library.shown(piece(scope)) for piece in pieces]))

    return pieces[0] if len(pieces) == 1 else joined, _work(source)


def _work(source: str) -> int:
    return 1 + len(source) // 20


def _compile(node: Node) -> Compiled:
    value = node.value
    if node.kind == "method" and value in library.MACROS and len(node.parts) == 3:
        return _macro(node)
    if node.kind == "binary" and value in ("&&", "||"):
        return _logical(value, [_compile(operand) for operand in _chained(node, value)])
    parts = [_compile(part) for part in node.parts]
    if node.kind == "list" and all(part.kind == "literal" for part in node.parts):
        constant = [part.value for part in node.parts]
        return lambda scope: constant
    match node.kind:
        case "literal":
            return lambda scope: value
        case "name":
            return lambda scope: scope.variables[value] if value in scope.variables else scope.get(value)
        case "list":
            return lambda scope: _metered([part(scope) for part in parts], scope)
        case "map":
            pairs = list(zip(parts[::2], parts[1::2], strict=True))
            return lambda scope: _metered({library.shown(key(scope)): item(scope) for key, item in pairs}, scope)
        case "select":
            return _select(node, parts[0])
        case "index":
            return lambda scope: _index(parts[0](scope), parts[1](scope))
        case "call":
            return _call(value, parts)
        case "method":
            return _method(node, parts[0], parts[1:])
        case "unary":
            (operand,) = parts
            if value == "!":
                return lambda scope: not operand(scope)
            return lambda scope: -library.number(operand(scope))
        case "choice":
            condition, chosen, otherwise = parts
            return lambda scope: chosen(scope) if condition(scope) else otherwise(scope)
        case "binary":
            if node.parts[1].kind == "literal" and value in library.COMPARISONS:
                return _comparison(value, parts[0], node.parts[1].value)
            return _binary(value, *parts)


def _comparison(sign: str, left: Compiled, literal: Any) -> Compiled:
    if sign == "==":
        return lambda scope: left(scope) == literal
    if sign == "!=":
        return lambda scope: left(scope) != literal
    compare = library.COMPARISONS[sign]
    return lambda scope: (value := left(scope)) is not None and literal is not None and compare(value, literal)


def _chained(node: Node, sign: str) -> list[Node]:
    """The operands of `a && b && c`, or of the same with `||`."""
    if node.kind != "binary" or node.value != sign:
        return [node]
    return [operand for part in node.parts for operand in _chained(part, sign)]


def _logical(sign: str, operands: list[Compiled]) -> Compiled:
    settling = sign == "||"

    def run(scope: Scope) -> bool:
        for operand in operands:
            if bool(operand(scope)) is settling:
                return settling
        return not settling

    return run


def _binary(sign: str, left: Compiled, right: Compiled) -> Compiled:
    if sign == "??":
        return lambda scope: right(scope) if (value := left(scope)) is None else value
    if sign in _ARITHMETIC:
        return _arithmetic(sign, left, right)
    if sign == "in":
        return _membership(left, right)
    operate = library.OPERATORS[sign]
    if sign in ("==", "!="):
        return lambda scope: operate(left(scope), _scanned(right(scope), scope))
    return lambda scope: operate(left(scope), right(scope))


def _membership(left: Compiled, right: Compiled) -> Compiled:
    def run(scope: Scope) -> bool:
        item, items = left(scope), right(scope)
        return items is not None and item in _scanned(items, scope)

    return run


def _arithmetic(sign: str, left: Compiled, right: Compiled) -> Compiled:
    on_numbers, on_anything = _ARITHMETIC[sign], library.OPERATORS[sign]

    def run(scope: Scope) -> Any:
        one, other = left(scope), right(scope)
        if type(one) is int and type(other) is int and abs(result := on_numbers(one, other)) <= MAX_INTEGER:
            return result
        return _metered(on_anything(one, other), scope)

    return run


def _scanned(value: Any, scope: Scope) -> Any:
    """Charges the work of reading a list from end to end, and returns it."""
    if type(value) is list and len(value) > _ITEMS_PER_WORK:
        scope.host.spend(len(value) // _ITEMS_PER_WORK)
    return value


def _metered(value: Any, scope: Scope) -> Any:
    kind = type(value)
    if kind is list or kind is dict:
        scope.host.spend(library.weight(value))
    elif kind is str or (kind is int and abs(value) > MAX_INTEGER):
        library.bounded(value)
    return value


def _variable(owner: Node) -> str:
    """Returns the name if the node is a variable, for a fast path that looks in the nearest scope first."""
    return owner.value if owner.kind == "name" else ""


def _select(node: Node, source: Compiled) -> Compiled:
    name, key, variable = node.value, node.value.replace("_", "-"), _variable(node.parts[0])

    def run(scope: Scope) -> Any:
        owner = scope.variables[variable] if variable in scope.variables else source(scope)
        if isinstance(owner, Record):
            return owner.member(name)
        if isinstance(owner, dict):
            return owner[name] if name in owner else owner.get(key)
        if owner is not None:
            raise ExpressionError(f"{library.described(owner)} has no `.{name}`")
        return None

    return run


def _index(owner: Any, index: Any) -> Any:
    if isinstance(owner, list):
        if not 0 <= library.number(index) < len(owner):
            raise ExpressionError(f"a list of {len(owner)} has no item {index}")
        return owner[index]
    return None if owner is None else owner.get(library.shown(index))


def _call(name: str, parts: list[Compiled]) -> Compiled:
    arguments = _arguments(parts)
    if name not in library.FUNCTIONS:
        return lambda scope: scope.host.function(name, arguments(scope), scope)
    function = library.FUNCTIONS[name]
    if name == "size":
        return lambda scope: function(*arguments(scope))

    def run(scope: Scope) -> Any:
        given = arguments(scope)
        for argument in given:
            if isinstance(argument, library.COLLECTIONS):
                scope.host.spend(library.weight(argument) // 2)
        return _metered(function(*given), scope)

    return run


def _arguments(parts: list[Compiled]) -> Compiled:
    """Compiles a call's arguments. One and two, the usual counts, have fast paths with no loop."""
    match parts:
        case [only]:
            return lambda scope: (only(scope),)
        case [first, second]:
            return lambda scope: (first(scope), second(scope))
    return lambda scope: [part(scope) for part in parts]


def _method(node: Node, source: Compiled, parts: list[Compiled]) -> Compiled:
    name, variable = node.value, _variable(node.parts[0])
    signature, arguments = (name, len(parts)), _arguments(parts)
    word = node.parts[1].value if len(parts) == 1 and node.parts[1].kind == "literal" else None

    def run(scope: Scope) -> Any:
        owner = scope.variables[variable] if variable in scope.variables else source(scope)
        if isinstance(owner, Record) and (method := owner.CALLS.get(signature)):
            given = arguments(scope) if word is None else (word,)
            try:
                return method(owner, *given)
            except (TypeError, AttributeError):
                library.check_arguments(method, given)
                raise
        given = arguments(scope)
        if owner is None:
            return None
        if isinstance(owner, Record) and not isinstance(owner, dict):
            raise ExpressionError(f"there is no `.{name}()` with {len(parts)} arguments here")
        if name not in library.METHODS:
            raise ExpressionError(f"{library.described(owner)} has no `.{name}()`")
        scope.host.spend(len(owner) * (1 + len(owner) // 10 if name == "distinct" else 1) // _ITEMS_PER_WORK)
        return _metered(library.METHODS[name](owner, *given), scope)

    return run


def _macro(node: Node) -> Compiled:
    owner, variable, body = node.parts
    if variable.kind != "name":
        raise ExpressionError(f"write `.{node.value}(x, …)`, with a name for each item")
    name = variable.value
    source, test, macro, work = _compile(owner), _compile(body), library.MACROS[node.value], _size(body)

    def results(items: list[Any], inner: Scope) -> library.Results:
        for item in items:
            inner.variables[name] = item
            yield test(inner)

    def run(scope: Scope) -> Any:
        if not (items := list(source(scope) or ())):
            return macro(items, iter(()))
        scope.host.spend(len(items) * work)
        return _metered(macro(items, results(items, scope.child({}))), scope)

    return run


def _size(node: Node) -> int:
    return 1 + sum(_size(part) for part in node.parts) * 3 // 4
