"""The FastAPI application that each service starts from."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel
from pydantic.alias_generators import to_camel
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse, Response
from starlette.types import Lifespan

from tenplus_common.bodies import LimitBody, Streamed
from tenplus_common.bodiless import BodilessReads
from tenplus_common.framing import ForbidFraming
from tenplus_common.observing import Observe, metrics_text
from tenplus_common.problems import PROBLEM_JSON, CatchFaults, add_error_handlers, problem_response
from tenplus_common.work import ShareBudget
from tenplus_schemas.errors import Code, Problem, TenplusError

MEBIBYTE = 1024 * 1024
KEEP_ALIVE_SECONDS = 30
"""How long an idle connection to a service is reused. Servers keep it longer, so no request meets a closing one."""
_READY_SECONDS = 1.8


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        for operations in document["paths"].values():
            for operation in operations.values():
                for status, response in operation["responses"].items():
                    if status[0] in "45" and "application/json" in response.get("content", ()):
                        response["content"] = {PROBLEM_JSON: response["content"]["application/json"]}
        return document


def create_api(
    service: str,
    *,
    title: str,
    description: str,
    prefix: str,
    ready: Callable[[], Awaitable[None]] | None,
    lifespan: Lifespan[FastAPI] | None = None,
    max_body: int = MEBIBYTE,
    max_body_by_path_end: Mapping[str, int | Streamed] | None = None,
    refuse_body: Callable[[Problem], Response] = problem_response,
    guards: Sequence[Middleware] = (),
) -> FastAPI:
    """Creates an application with errors, limits, CORS, probes, logs and metrics. Add routes with full paths.

    A route's operation id is its function's name in camel case. `ready` raises `UNAVAILABLE` while the service cannot
    work. `max_body_by_path_end` gives some routes their own limit, as in `{"/imports": 64 * MEBIBYTE}`, and
    `refuse_body` words the refusal for clients that read another form of error. `guards` run before a body is read.
    """
    app = _Api(
        title=title,
        description=description,
        version=version("tenplus"),
        openapi_url=f"{prefix}/openapi.json",
        docs_url=f"{prefix}/docs",
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        lifespan=lifespan,
        strict_content_type=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: to_camel(route.name),
        responses={
            "4XX": {"model": Problem, "description": "Refused, and nothing changed. `code` says why."},
            "5XX": {"model": Problem, "description": "Unavailable. Retry with the same idempotency key."},
        },
        middleware=[
            Middleware(Observe, service=service),
            # Any origin is safe because no request is authorised by a cookie.
            Middleware(
                CORSMiddleware,
                allow_origins=["*"],
                allow_methods=["*"],
                allow_headers=["*"],
                allow_private_network=True,
                expose_headers=["ETag", "Location", "Retry-After", "Content-Disposition", "X-Request-Id"],
                max_age=7200,
            ),
            Middleware(ForbidFraming),
            Middleware(BodilessReads, prefix=prefix),
            Middleware(ShareBudget),
            Middleware(CatchFaults),
            *guards,
            Middleware(LimitBody, max_bytes=max_body, limit_by_path_end=max_body_by_path_end or {}, refuse=refuse_body),
        ],
    )
    add_error_handlers(app)
    _add_probes(app, ready)
    return app


def _add_probes(app: FastAPI, ready: Callable[[], Awaitable[None]] | None) -> None:
    @app.api_route("/healthz", methods=["GET", "HEAD"], include_in_schema=False)
    async def readiness() -> Response:
        try:
            async with asyncio.timeout(_READY_SECONDS):
                if ready:
                    await ready()
        except TimeoutError:
            raise TenplusError(Code.UNAVAILABLE, "A service that this one needs is not answering.") from None
        return JSONResponse({"status": "ready"})

    @app.api_route("/livez", methods=["GET", "HEAD"], include_in_schema=False)
    async def liveness() -> Response:
        return JSONResponse({"status": "alive"})

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        return Response(metrics_text(), media_type=CONTENT_TYPE_LATEST)


def reply(model: BaseModel, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Sends a model as JSON without validating it again. Give the route a `response_model` for OpenAPI."""
    return Response(model.__pydantic_serializer__.to_json(model), status, headers, "application/json")
