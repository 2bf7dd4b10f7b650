"""The client of the rules service, which sends an uploaded pack when that service asks for it."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from cachetools import LRUCache

from tenplus_campaign.core.store.database import Database
from tenplus_campaign.core.store.queries import pack_document
from tenplus_schemas.base import Model
from tenplus_schemas.content import RulesetSummary
from tenplus_schemas.errors import Code, Need, TenplusError
from tenplus_schemas.ports.rules import RulesPort
from tenplus_schemas.rules import RulesetPin

_MAX_REMEMBERED_PLAYS = 1000

Asked = TypeVar("Asked", bound=Model)
Answer = TypeVar("Answer")


class RulesClient:
    def __init__(self, port: RulesPort, database: Database) -> None:
        self.port, self._database = port, database
        self.plays_needing_everybody = LRUCache[str, bool](_MAX_REMEMBERED_PLAYS)
        """By id, waiting plays such as rests. Their answers go with every NPC, or each would be resolved twice."""

    async def summary(self, ref: str) -> RulesetSummary:
        """Finds a pack that the rules service ships or mounts."""
        try:
            if "/" in ref:
                raise TenplusError(Code.NOT_FOUND, "There is no such ruleset. An uploaded one belongs to its campaign.")
            return await self.port.summary(ref)
        except TenplusError as error:
            raise TenplusError(error.code, error.message, "ruleset") from None

    async def send(self, campaign_id: str, method: Callable[[Asked], Awaitable[Answer]], request: Asked) -> Answer:
        """Calls a method of the port. If it lacks a pack, adds the campaign's copy to the request and retries."""
        try:
            return await method(request)
        except TenplusError as error:
            if error.need is not Need.PACK:
                raise
        for pin in (request, *vars(request).values()):
            if isinstance(pin, RulesetPin):
                pin.document = pin.document or await pack_document(self._database, campaign_id, pin)
        try:
            return await method(request)
        except TenplusError as error:
            if error.need is not Need.PACK:
                raise
            message = "The rules service lacks this version of the ruleset. Ask the operator to mount it."
            raise TenplusError(Code.NOT_FOUND, message, "ruleset") from None
