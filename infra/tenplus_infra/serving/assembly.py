"""Joins the services that a plan runs into one ASGI application. A service that is not run is not imported."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

from fastapi import FastAPI
from pydantic import ValidationError
from pydantic_settings import BaseSettings, SettingsError
from starlette.types import ASGIApp, Receive, Scope, Send

from tenplus_common.rates import RateSettings
from tenplus_infra.serving.plan import Plan, Service
from tenplus_schemas.errors import Code, TenplusError

S = TypeVar("S", bound=BaseSettings)

_NEEDS = {Service.CAMPAIGN: [Service.RULES], Service.GATEWAY: [Service.RULES, Service.CAMPAIGN]}


def remote_urls(plan: Plan) -> dict[Service, str]:
    """Returns the addresses of the services that the plan needs and does not run."""
    given = {Service.RULES: plan.rules_url, Service.CAMPAIGN: plan.campaign_url}
    needed = _NEEDS.get(plan.only, []) if plan.only else []
    for service in needed:
        if not _is_web_address((given[service] or "").strip()):
            raise TenplusError(
                Code.INVALID_INPUT,
                f"The {plan.only} service needs --{service}-url (or TENPLUS_{service.upper()}_URL): where the "
                f"{service} service listens, as in http://127.0.0.1:8001.",
            )
    return {service: str(given[service]).strip().rstrip("/").removesuffix(f"/{service}/v1") for service in needed}


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


@asynccontextmanager
async def assemble(plan: Plan, database_url: str | None) -> AsyncIterator[ASGIApp]:
    """Starts each service after those that it calls. It calls them directly if they run here, and else over HTTP."""
    async with AsyncExitStack() as running:
        apps: dict[Service, FastAPI] = {}
        ports: dict[Service, Any] = {}
        for service, url in remote_urls(plan).items():
            # The HTTP client takes 9 MB, which a process that runs every service need not pay.
            from tenplus_common.upstream import HttpCampaign, HttpRules, Upstream

            upstream = await running.enter_async_context(aclosing(Upstream(service, url)))
            ports[service] = HttpRules(upstream) if service is Service.RULES else HttpCampaign(upstream)
        for service in filter(plan.runs, Service):
            app = apps[service] = _create(service, plan, database_url, ports)
            await running.enter_async_context(app.router.lifespan_context(app))
            if service is not Service.GATEWAY:
                ports[service] = app.state.service
        yield apps[plan.only] if plan.only else _by_prefix(apps)


def _create(service: Service, plan: Plan, database_url: str | None, ports: dict[Service, Any]) -> FastAPI:
    rate = _settings(RateSettings).per_minute(is_public=plan.open_to_all or bool(plan.operator_key))
    if service is Service.RULES:
        from tenplus_rules.api import create_app as create_rules
        from tenplus_rules.settings import RulesSettings

        return create_rules(
            _settings(RulesSettings, packs_dir=plan.packs_dir, games=plan.games),
            requests_per_minute=rate,
            runs_alone=bool(plan.only),
        )
    if service is Service.CAMPAIGN:
        from tenplus_campaign.api import create_app as create_campaign
        from tenplus_campaign.settings import CampaignSettings

        settings = _settings(CampaignSettings, database_url=database_url, operator_key=plan.operator_key)
        if plan.open_to_all and settings.rate_limits is None:
            # With no key the service would take this for a local game, and only the launcher knows better.
            settings.rate_limits = True
        return create_campaign(settings, ports[Service.RULES])
    from tenplus_gateway.app import create_app as create_gateway
    from tenplus_gateway.settings import GatewaySettings

    return create_gateway(
        _settings(GatewaySettings), ports[Service.RULES], ports[Service.CAMPAIGN], requests_per_minute=rate
    )


def _settings(kind: type[S], **from_flags: Any) -> S:
    try:
        return kind(_env_ignore_empty=True, **from_flags)
    except ValidationError as error:
        faults = (f"TENPLUS_{'__'.join(map(str, each['loc'])).upper()}: {each['msg']}." for each in error.errors())
        raise TenplusError(Code.INVALID_INPUT, " ".join(faults)) from None
    except SettingsError as error:
        raise TenplusError(Code.INVALID_INPUT, f"A TENPLUS_ variable should be JSON: {error}.") from None


def _by_prefix(apps: dict[Service, FastAPI]) -> ASGIApp:
    """Routes `/rules/` and `/campaign/` to those services, and the rest to the gateway, whose probe checks both."""
    rules, campaign, gateway = apps[Service.RULES], apps[Service.CAMPAIGN], apps[Service.GATEWAY]

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        app = rules if path.startswith("/rules/") else campaign if path.startswith("/campaign/") else gateway
        await app(scope, receive, send)

    return route
