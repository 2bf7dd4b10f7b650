"""What one operation has loaded. Each thing is fetched once, and things of one kind are fetched together."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

import strawberry
from strawberry.dataloader import DataLoader

from tenplus_common.work import current_budget, over_budget
from tenplus_gateway.deferred import Deferred, MaybeDeferred, awaited, then
from tenplus_gateway.settings import GatewaySettings
from tenplus_gateway.sources.bodies import checked
from tenplus_gateway.sources.campaigns import Campaigns, Snapshot
from tenplus_gateway.sources.rules import Content, Pin, Rules
from tenplus_gateway.sources.viewer import Viewer
from tenplus_schemas.campaign import campaign_of
from tenplus_schemas.campaign.campaigns import Campaign
from tenplus_schemas.campaign.characters import Character
from tenplus_schemas.campaign.notes import Note
from tenplus_schemas.campaign.plays import AskMoves, AskOdds, Play
from tenplus_schemas.campaign.queries import MAX_PAGE, MetadataQuery, NotesQuery, RulesetQuery
from tenplus_schemas.content import Ruleset
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.ports import campaign as operations
from tenplus_schemas.ports.campaign import Operation
from tenplus_schemas.rules import Attempt, AvailableMove, Odds

T = TypeVar("T")
K = TypeVar("K")
P = ParamSpec("P")

_QUESTIONS_PER_CALL, _PACED_LISTINGS = 500, 4
# Ids travel in a URL, and this many fit in the 8 kB that proxies allow.
_IDS_PER_CALL = 150


@dataclass(frozen=True)
class Services:
    settings: GatewaySettings
    rules: Rules
    campaigns: Campaigns


class Context:
    spend_values: Callable[[int], None]
    """Counts values against the limit of the response that is being built. The executor sets it."""

    def __init__(self, services: Services, viewer: Viewer) -> None:
        self.services = services
        self.sender = viewer
        self.viewer = viewer
        """Who reads. It differs from the sender in the payload of a mutation that gave them their first token."""
        self.etags: dict[str, str | None] = {}
        """Of the snapshots read, by campaign."""
        self.has_fallback = False
        """A value stands in for one that could not be loaded, so the response must not be cached."""
        self.resources = AsyncExitStack()
        """What a subscription holds open."""
        self.cursor: int | None = None
        """For a subscription to events: the sequence number to resume after."""
        self.last_event_id: int | None = None
        self._loads: dict[Hashable, asyncio.Future[Any]] = {}
        self._loaders: dict[Hashable, DataLoader[Any, Any]] = {}

    def clear(self) -> None:
        """Drops what was loaded, which a write or an event may have outdated."""
        self._loads.clear()
        self._loaders.clear()

    def prime(self, campaign_id: str, outcome: Snapshot | TenplusError) -> None:
        """Sets what `snapshot` will return or raise, so that it is not fetched."""
        known = self._loads["snapshot", campaign_id] = asyncio.get_running_loop().create_future()
        if isinstance(outcome, Snapshot):
            known.set_result(outcome)
        else:
            known.set_exception(outcome)
            known.exception()

    async def revalidate(self, etags: dict[str, str | None]) -> bool:
        """Whether this viewer would still get these snapshots. What came instead is kept for the operation."""
        for campaign_id, etag in etags.items():
            changed: Snapshot | TenplusError | None
            try:
                changed = await self.services.campaigns.changed_since(self.viewer, campaign_id, etag)
            except TenplusError as error:
                changed = error
            if changed:
                self.prime(campaign_id, changed)
                return False
        return True

    async def read(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls the campaign service, for something that can change while the snapshot does not."""
        return await awaited(self._load_once((operation, repr(args)), lambda: self._call(operation, *args, **kwargs)))

    def snapshot(self, campaign_id: str) -> MaybeDeferred[Snapshot]:
        load = partial(self.services.campaigns.snapshot, self.viewer, campaign_id)
        return then(self._load_once(("snapshot", campaign_id), load), self._depend_on)

    def campaign(self, campaign_id: str) -> MaybeDeferred[Campaign]:
        return then(self.snapshot(campaign_id), lambda snapshot: snapshot.campaign)

    def content(self, pin: Pin) -> MaybeDeferred[Content]:
        rules = self.services.rules
        return rules.cached_content(pin) or self._load_once(
            pin, lambda: rules.content(pin, partial(self._describe, pin))
        )

    def character(self, character_id: str) -> MaybeDeferred[Character | None]:
        def find(snapshot: Snapshot) -> MaybeDeferred[Character | None]:
            return snapshot.characters.get(character_id) or self._by_id(operations.LIST_CHARACTERS, character_id)

        return then(self.snapshot(campaign_of(character_id)), find)

    def play(self, play_id: str) -> MaybeDeferred[Play | None]:
        def find(snapshot: Snapshot) -> MaybeDeferred[Play | None]:
            return snapshot.plays.get(play_id) or self._by_id(operations.LIST_PLAYS, play_id)

        return then(self.snapshot(campaign_of(play_id)), find)

    def metadata(self, record_id: str, namespace: str) -> MaybeDeferred[dict[str, Any]]:
        """One namespace of a record's metadata. It changes only by events, so the snapshot's ETag covers it."""
        campaign_id, query = campaign_of(record_id), checked(MetadataQuery, {"namespace": namespace})

        async def load(ids: list[str]) -> list[dict[str, Any]]:
            listed = await self._call(operations.LIST_METADATA, campaign_id, query.replace(id=ids))
            found = {each.id: each.values for each in listed}
            return [found.get(each, {}) for each in ids]

        loader = self._loader(("metadata", campaign_id, query.namespace), load, _IDS_PER_CALL)
        return then(self.snapshot(campaign_id), lambda _: Deferred(lambda: loader.load(record_id)))

    def notes(self, campaign_id: str) -> MaybeDeferred[list[Note]]:
        """All of a campaign's notes, whose number is limited."""

        async def load() -> list[Note]:
            notes: list[Note] = []
            while True:
                query = NotesQuery(after=notes[-1].id if notes else None)
                notes += (page := await self.read(operations.LIST_NOTES, campaign_id, query))
                if len(page) < MAX_PAGE:
                    return notes

        return self._load_once(("notes", campaign_id), load)

    def moves(self, campaign_id: str, character_id: str | None, *, paced: bool) -> Awaitable[list[AvailableMove]]:
        """`paced` lists for only a few characters in each call, so that a refusal spares the rest."""

        async def load(ids: list[str | None]) -> list[list[AvailableMove]]:
            return (
                await self._preview(operations.LIST_AVAILABLE_MOVES, campaign_id, AskMoves(character_ids=ids))
            ).moves

        return self._loader(
            ("moves", campaign_id, paced), load, _PACED_LISTINGS if paced else _QUESTIONS_PER_CALL
        ).load(character_id)

    def odds(self, campaign_id: str, attempt: Attempt) -> Awaitable[Odds]:
        async def load(attempts: list[Attempt]) -> list[Odds]:
            return (await self._preview(operations.GET_ODDS, campaign_id, AskOdds(attempts=attempts))).odds

        # Invalid input is refused with its whole batch, so only attempts with the same arguments travel together.
        batch = ("odds", campaign_id, attempt.model_dump_json(exclude={"move", "character_id"}))
        return self._loader(batch, load, _QUESTIONS_PER_CALL, lambda each: (each.move, each.character_id)).load(attempt)

    def _load_once(self, key: Hashable, load: Callable[[], Coroutine[Any, Any, T]]) -> MaybeDeferred[T]:
        known = self._loads.get(key)
        if known and known.done():
            return cast(T, known.result())

        def begin() -> Awaitable[T]:
            if key not in self._loads:
                self._loads[key] = asyncio.create_task(load())
            # A field that fails cancels its siblings, and others may be waiting for the same load.
            return asyncio.shield(self._loads[key])

        return Deferred(begin)

    def _depend_on(self, snapshot: Snapshot) -> Snapshot:
        self.etags[snapshot.campaign.id] = snapshot.etag
        return snapshot

    async def _call(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.services.campaigns.port.call(operation, self.viewer, *args, **kwargs)

    async def _preview(self, operation: Operation[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        budget = current_budget()
        async with budget.previews:
            if budget.left <= 0:
                raise over_budget()
            return await self._call(operation, *args, **kwargs)

    async def _describe(self, pin: Pin) -> Ruleset:
        assert pin.campaign_id
        query = RulesetQuery(ref=pin.ref, digest=pin.digest)
        return await self._call(operations.DESCRIBE_RULESET, pin.campaign_id, query)

    def _by_id(self, listing: Operation[[str, Any], list[Any]], record_id: str) -> Deferred[Any]:
        """Loads a character or play that the snapshot lacks. They change only by events, so its ETag covers them."""
        campaign_id = campaign_of(record_id)

        async def load(ids: list[str]) -> list[Any]:
            found = {each.id: each for each in await self._call(listing, campaign_id, listing.request_type(id=ids))}
            return [found.get(each) for each in ids]

        return Deferred(lambda: self._loader((listing, campaign_id), load, _IDS_PER_CALL).load(record_id))

    def _loader(
        self,
        name: Hashable,
        load: Callable[[list[K]], Awaitable[Sequence[T]]],
        batch_size: int,
        key: Callable[[K], Hashable] | None = None,
    ) -> DataLoader[K, T]:
        if name not in self._loaders:
            self._loaders[name] = DataLoader(load, max_batch_size=batch_size, cache_key_fn=key)
        return self._loaders[name]


Info: TypeAlias = strawberry.Info[Context, None]


@contextmanager
def looked_up_by(argument: str) -> Iterator[None]:
    """Makes a NOT_FOUND error name this argument as its field."""
    try:
        yield
    except TenplusError as error:
        if error.code is not Code.NOT_FOUND:
            raise
        raise error.reworded(error.message, argument) from None
