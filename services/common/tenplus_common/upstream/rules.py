"""The HTTP adapter of `RulesPort`."""

from tenplus_common.rates import CALLED_FOR_HEADER
from tenplus_common.upstream.client import Upstream, path_segment
from tenplus_schemas import homebrew, rules
from tenplus_schemas.content import Ruleset, RulesetSummary
from tenplus_schemas.ports.rules import RulesPort

_PREFIX = "/rules/v1"


class HttpRules(RulesPort):
    def __init__(self, upstream: Upstream) -> None:
        self._upstream = upstream
        upstream.address_header = CALLED_FOR_HEADER

    async def ready(self) -> None:
        await self._upstream.ready()

    async def summaries(self) -> list[RulesetSummary]:
        return await self._upstream.call("GET", f"{_PREFIX}/rulesets", reply=list[RulesetSummary])

    async def summary(self, ref: str) -> RulesetSummary:
        path = f"{_PREFIX}/rulesets/{path_segment(ref)}/summary"
        return await self._upstream.call("GET", path, reply=RulesetSummary)

    async def describe(self, pin: rules.RulesetPin) -> Ruleset:
        return await self._upstream.call("POST", f"{_PREFIX}/describe", body=pin, reply=Ruleset)

    async def resolve(self, request: rules.ResolveRequest) -> rules.Resolution:
        return await self._upstream.call("POST", f"{_PREFIX}/resolve", body=request, reply=rules.Resolution)

    async def resume(self, request: rules.ResumeRequest) -> rules.Resolution:
        return await self._upstream.call("POST", f"{_PREFIX}/resume", body=request, reply=rules.Resolution)

    async def build(self, request: rules.BuildRequest) -> rules.Resolution:
        return await self._upstream.call("POST", f"{_PREFIX}/build", body=request, reply=rules.Resolution)

    async def edit(self, request: rules.EditRequest) -> rules.Resolution:
        return await self._upstream.call("POST", f"{_PREFIX}/edit", body=request, reply=rules.Resolution)

    async def refresh(self, request: rules.RefreshRequest) -> rules.Resolution:
        return await self._upstream.call("POST", f"{_PREFIX}/refresh", body=request, reply=rules.Resolution)

    async def moves(self, request: rules.MovesRequest) -> rules.MovesReply:
        return await self._upstream.call("POST", f"{_PREFIX}/moves", body=request, reply=rules.MovesReply)

    async def odds(self, request: rules.OddsRequest) -> rules.OddsReply:
        return await self._upstream.call("POST", f"{_PREFIX}/odds", body=request, reply=rules.OddsReply)

    async def roll(self, request: rules.RollRequest) -> rules.RollReply:
        return await self._upstream.call("POST", f"{_PREFIX}/roll", body=request, reply=rules.RollReply)

    async def compile(self, request: rules.CompileRequest) -> rules.CompiledPack:
        return await self._upstream.call("POST", f"{_PREFIX}/compile", body=request, reply=rules.CompiledPack)

    async def migrate(self, request: rules.MigrateRequest) -> rules.Migration:
        return await self._upstream.call("POST", f"{_PREFIX}/migrate", body=request, reply=rules.Migration)

    async def edit_homebrew(self, request: homebrew.HomebrewRequest) -> homebrew.HomebrewReply:
        return await self._upstream.call("POST", f"{_PREFIX}/homebrew", body=request, reply=homebrew.HomebrewReply)

    async def homebrew_entries(self, pin: rules.RulesetPin) -> list[homebrew.HomebrewEntry]:
        path = f"{_PREFIX}/homebrew/entries"
        return await self._upstream.call("POST", path, body=pin, reply=list[homebrew.HomebrewEntry])

    async def homebrew_forms(self, request: homebrew.FormsRequest) -> list[homebrew.HomebrewForm]:
        path = f"{_PREFIX}/homebrew/forms"
        return await self._upstream.call("POST", path, body=request, reply=list[homebrew.HomebrewForm])
