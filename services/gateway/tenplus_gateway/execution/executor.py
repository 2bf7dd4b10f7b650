"""The executor that Strawberry runs: graphql-core's, with compiled readers and a limit on a response's size.

Only this module and `readers` use graphql-core's internals, which is why pyproject.toml bounds its version.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from graphql import DocumentNode, ExecutionResult, GraphQLLeafType, GraphQLObjectType, GraphQLSchema, Undefined
from graphql.execution import Executor
from graphql.execution.collect_fields import CollectedFields, FieldDetailsList, GroupedFieldSet
from graphql.pyutils import Path
from strawberry.execution.is_awaitable import optimized_is_awaitable

from tenplus_gateway.execution.context import OperationContext
from tenplus_gateway.execution.errors import Refusal, coded, invalid, invalid_variables
from tenplus_gateway.execution.readers import Plan, Reader, ResponseMeter, compile_field, compile_value, plan_key
from tenplus_schemas.errors import TenplusError

_FIELDS_AT_ONCE, _FIELDS_PER_SLICE = 2000, 200
"""How many fields are executed before a response first lets other requests run, and then between its pauses."""
_READ_VALUES_PER_FIELD = 20
"""A compiled reader gives about this many values in the time that the executor takes for one field."""


class CompiledExecutor(Executor[Any]):
    plan: Plan
    meter: ResponseMeter

    @classmethod
    def build(  # type: ignore[override]
        cls,
        schema: GraphQLSchema,
        document: DocumentNode,
        root: None,
        context: OperationContext,
        variables: dict[str, Any] | None,
        name: str | None,
        *args: Any,
        operation_extensions: object = None,
        **kwargs: Any,
    ) -> "CompiledExecutor":
        executor = super().build(schema, document, root, context, variables, name, *args, **kwargs)
        if isinstance(executor, list):
            errors = invalid_variables(schema, document, context.document.operation(name), variables or {})
            raise Refusal(errors or [invalid(executor[0], "variables")])
        assert isinstance(executor, cls)
        executor.is_awaitable = optimized_is_awaitable  # type: ignore[assignment]
        executor.plan = context.document.plan(executor.variable_values.coerced)
        if executor.middleware_manager and not executor.middleware_manager.middlewares:
            executor.middleware_manager = None
        return executor

    async def execute_operation(self, serially: bool | None = None) -> ExecutionResult:
        context: OperationContext = self.context_value
        maximum = context.shared.settings.max_response_values
        meter = self.meter = ResponseMeter(context, maximum, context.batch.spent["values"] if context.batch else 0)
        context.spend_values = meter.spend
        self._fields_left, self._turn = _FIELDS_AT_ONCE, asyncio.Lock()
        outcome: Any = super().execute_operation(serially)
        result: ExecutionResult = await outcome if self.is_awaitable(outcome) else outcome
        if context.batch:
            context.batch.spent["values"] = maximum - meter.left
        try:
            meter.spend(0)
        except TenplusError as error:
            return ExecutionResult(None, [coded(error)])
        return result

    def execute_fields(
        self,
        parent_type: GraphQLObjectType,
        source_value: Any,
        path: Path | None,
        grouped_field_set: GroupedFieldSet,
        position_context: Any,
    ) -> Any:
        self.meter.spend(len(grouped_field_set))
        execute = partial(super().execute_fields, parent_type, source_value, path, grouped_field_set, position_context)
        return execute() if self._fields_left > 0 else self._in_a_later_turn(execute)

    async def _in_a_later_turn(self, execute: Callable[[], Any]) -> Any:
        """Builds a large response in slices, and lets other requests run between them."""
        async with self._turn:
            if self._fields_left <= 0:
                # However many large responses are being built, one slice runs in each pass of the event loop.
                async with self.context_value.shared.large_responses:
                    await asyncio.sleep(0)
                self._fields_left = _FIELDS_PER_SLICE
            self.meter.spend(0)
            result = execute()
        return await result if self.is_awaitable(result) else result

    def execute_field(
        self,
        parent_type: GraphQLObjectType,
        source: Any,
        field_details_list: FieldDetailsList,
        path: Path,
        position_context: Any,
    ) -> Any:
        self._fields_left -= 1
        key, readers = plan_key(parent_type, field_details_list), self.plan.readers
        if key not in readers:
            readers[key] = compile_field(parent_type, field_details_list, self._collect)
        if (value := self._read(readers[key], source)) is not Undefined:
            return value
        return super().execute_field(parent_type, source, field_details_list, path, position_context)

    def complete_object_value(
        self,
        return_type: GraphQLObjectType,
        field_details_list: FieldDetailsList,
        info: Any,
        path: Path,
        result: Any,
        position_context: Any,
    ) -> Any:
        """Reads an object whole if it can, though the field that gave it had arguments or had to wait."""
        key, readers = plan_key(return_type, field_details_list), self.plan.object_readers
        if key not in readers:
            readers[key] = compile_value(return_type, field_details_list, self._collect)
        self._fields_left -= 1
        if self._fields_left > 0 and (value := self._read(readers[key], result)) is not Undefined:
            return value
        return super().complete_object_value(return_type, field_details_list, info, path, result, position_context)

    def _read(self, reader: Reader | None, source: Any) -> Any:
        """What a compiled reader gives, or `Undefined` if the standard way must be taken."""
        # An extension's `resolve` hook must see every field, which a reader would skip.
        if reader is None or self.middleware_manager:
            return Undefined
        left = self.meter.left
        try:
            value = reader(source, self.meter)
        except Exception:
            # Readers have no side effects. The standard way waits for what is missing, and gives errors a path.
            self.meter.spend(0)
            self.meter.left = left
            return Undefined
        self._fields_left -= (left - self.meter.left) // _READ_VALUES_PER_FIELD
        return value

    def complete_leaf_value(self, return_type: GraphQLLeafType, result: Any) -> Any:  # type: ignore[override]
        self.meter.spend_on_leaf(result)
        return Executor.complete_leaf_value(return_type, result)

    def collect_subfields(
        self, return_type: GraphQLObjectType, field_details_list: FieldDetailsList
    ) -> CollectedFields:
        """graphql-core caches these by the identity of the list, and so anew for each event of a subscription."""
        key, known = plan_key(return_type, field_details_list), self.plan.subfields
        if key not in known:
            known[key] = super().collect_subfields(return_type, field_details_list)
        return known[key]

    async def cancellable_iterable(self, iterable: Any) -> AsyncGenerator[Any, None]:
        """A subscription's payloads, each in a list to be emptied, so that an idle subscriber holds no campaign."""
        async with aclosing(iterable):
            async for payload in iterable:
                holder = [payload]
                del payload
                yield holder

    def build_per_event_executor(self, payload: list[Any]) -> Executor[Any]:
        return super().build_per_event_executor(payload.pop())

    def _collect(self, parent_type: GraphQLObjectType, details: FieldDetailsList) -> GroupedFieldSet:
        return self.collect_subfields(parent_type, details).grouped_field_set
