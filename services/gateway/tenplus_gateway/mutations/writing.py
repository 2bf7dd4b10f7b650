"""Sends a mutation's input to the campaign service, and renames the fields of a refusal to match the input."""

from collections.abc import Mapping
from typing import Any, TypeVar

from tenplus_common.validation import field_label
from tenplus_gateway.declare import doc, input_type, node
from tenplus_gateway.sources.bodies import as_json, camel_case, checked
from tenplus_gateway.sources.campaigns import checked_id
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types.scalars import ID
from tenplus_schemas.campaign import IDEMPOTENCY_KEY_HEADER, MAX_KEY
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports.campaign import Operation

T = TypeVar("T")


@input_type
class Idempotent:
    """What every mutation's input has."""

    idempotency_key: str | None = doc(
        "Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now "
        "stand. Use a UUID.",
        default=None,
    )


@node
class DeletionPayload:
    """What is left of something that was removed."""

    id: ID = doc("Its id.")


async def write(
    info: Info,
    operation: Operation[..., T],
    input: Idempotent,
    *,
    body: Mapping[str, Any] | bytes | None = None,
    names: Mapping[str, str] | None = None,
    ids: Mapping[str, str] | None = None,
) -> T:
    """Performs an operation. Its ids come from the input's fields of the same names, and the rest is its request.

    Where the request has another shape, give `body`, and map its paths to the input's in `names`. `ids` gives
    the ids that the input has no field for.
    """
    context = info.context
    context.viewer = context.sender
    values = {**as_json(input), **(ids or {})}
    id_names = [camel_case(name) for name in operation.id_names]
    args: list[object] = [_checked_argument(values.pop(name), name) for name in id_names]
    credentials = context.viewer._replace(idempotency_key=_checked_key(values.pop("idempotencyKey", None)))
    try:
        if operation.request_type:
            args.append(body if isinstance(body, bytes) else checked(operation.request_type, body or values))
        return await context.services.campaigns.port.call(operation, credentials, *args)
    except TenplusError as error:
        raise _renamed(error, {IDEMPOTENCY_KEY_HEADER: "idempotencyKey", **(names or {})}, id_names) from None
    finally:
        context.clear()


async def delete(info: Info, operation: Operation[[str], None], input: Idempotent, record_id: str) -> DeletionPayload:
    await write(info, operation, input)
    return DeletionPayload(id=record_id)


def read_payload_with(info: Info, token: str | None) -> None:
    """Resolves the rest of the payload with the token that the caller was just given, if any."""
    if token:
        info.context.viewer = info.context.sender._replace(authorization=f"Bearer {token}", act_as="")


def _checked_argument(value: str | int, name: str) -> str | int:
    text = checked_id(str(value), name)
    return text if isinstance(value, str) else value


def _checked_key(key: str | None) -> str:
    if key is not None and not 0 < len(key) <= MAX_KEY:
        raise TenplusError(Code.INVALID_INPUT, f"idempotencyKey must have 1 to {MAX_KEY} characters.", "idempotencyKey")
    return key or ""


def _renamed(error: TenplusError, names: Mapping[str, str], id_names: list[str]) -> TenplusError:
    field, message = error.field, error.message
    if error.code is Code.NOT_FOUND and field in (None, "id") and id_names:
        field = id_names[0]
    elif field and (known := [name for name in names if f"{field}.".lower().startswith(f"{name}.".lower())]):
        longest = max(known, key=len)
        renamed = (names[longest] + field[len(longest) :]).lstrip(".")
        label, new_label = (field_label(each.split(".")) for each in (field, renamed))
        message = new_label + message.removeprefix(label) if new_label and message.startswith(f"{label} ") else message
        field = renamed or None
    return error.reworded(message, field)
