"""The rules service itself: the direct adapter of `RulesPort`, which the REST endpoints call too.

`scheduling` decides where the engine runs, and holds it to the request's budget. Packs load in a thread.
"""

from collections.abc import Callable
from secrets import token_hex
from typing import Any, TypeVar

from cachetools import LRUCache
from pydantic import TypeAdapter, ValidationError

from tenplus_common.problems import codes_faults
from tenplus_rules import catalogue
from tenplus_rules.engine import MAX_THINGS, PreviewCache, Rules, commands, previews
from tenplus_rules.homebrew import requests as homebrew
from tenplus_rules.homebrew.odds import odds_of
from tenplus_rules.migration.table import migrate
from tenplus_rules.packs.library import SHIPPED, Library
from tenplus_rules.packs.loading import Loader
from tenplus_rules.scheduling import Scheduler
from tenplus_rules.settings import RulesSettings
from tenplus_schemas import rules as wire
from tenplus_schemas.content import EntryInfo, Ruleset, RulesetSummary
from tenplus_schemas.describing import Describer, find_entries
from tenplus_schemas.display import SheetDisplay
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.homebrew import FormsRequest, HomebrewEntry, HomebrewForm, HomebrewReply, HomebrewRequest
from tenplus_schemas.ports.rules import RulesPort
from tenplus_schemas.sheet import SECTIONS, Sheet
from tenplus_schemas.text import quoted, suggest

T = TypeVar("T")
Request = TypeVar("Request", bound=wire.TableRequest)

_SHEET = TypeAdapter(Sheet)
_DESCRIBED_BYTES = 3 * 2**20
"""Counted as JSON."""
_MAX_CHARACTERS_ON_LOOP, _MAX_ODDS_ON_LOOP = 200, 30


@codes_faults
class RulesService(RulesPort):
    def __init__(self, settings: RulesSettings) -> None:
        library = Library([SHIPPED, *filter(None, [settings.packs_dir])], settings.game_ids, settings.pack_cache_bytes)
        if settings.packs_dir:
            library.check_folder(settings.packs_dir)
        self.loader = Loader(library)
        self._scheduler = Scheduler()
        self._previews = PreviewCache(settings.preview_cache_bytes) if settings.preview_cache_bytes else None
        self._described = LRUCache[str, tuple[Ruleset, int]](_DESCRIBED_BYTES, lambda sized: sized[1])

    async def ready(self) -> None:
        """It depends on nothing, so it is always ready."""

    async def summaries(self) -> list[RulesetSummary]:
        return await self.loader.summaries()

    async def summary(self, ref: str) -> RulesetSummary:
        return await self.loader.summary(ref)

    async def describe(self, pin: wire.RulesetPin) -> Ruleset:
        return await self._describe(await self.loader.pinned(pin))

    async def ruleset(self, ref: str) -> Ruleset:
        return await self._describe(await self.loader.get(ref))

    async def entries(self, ref: str, of: str | None, **filters: Any) -> list[EntryInfo]:
        return [entry for entry in find_entries(await self.ruleset(ref), **filters) if of in (None, entry.of)]

    async def entry(self, ref: str, entry_id: str) -> EntryInfo:
        entries = Describer(await self.ruleset(ref)).entries
        if entry_id not in entries:
            message = f"This ruleset has no entry {quoted(entry_id)}.{suggest(entry_id, entries)}"
            raise TenplusError(Code.NOT_FOUND, message, "entryId")
        return entries[entry_id]

    async def describe_sheet(self, request: wire.DescribeSheetRequest) -> SheetDisplay:
        if sum(len(request.sheet[section]) for section in SECTIONS) > MAX_THINGS:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"A sheet is limited to {MAX_THINGS} things.", "sheet")
        return Describer(await self.describe(request.ruleset)).sheet(request.sheet, (request.kind or "table").lower())

    async def resolve(self, request: wire.ResolveRequest) -> wire.Resolution:
        return await self._run(commands.resolve, request)

    async def resume(self, request: wire.ResumeRequest) -> wire.Resolution:
        return await self._run(commands.resume, request)

    async def build(self, request: wire.BuildRequest) -> wire.Resolution:
        return await self._run(commands.build, request)

    async def edit(self, request: wire.EditRequest) -> wire.Resolution:
        return await self._run(commands.edit, request)

    async def refresh(self, request: wire.RefreshRequest) -> wire.Resolution:
        return await self._run(commands.refresh, request)

    async def moves(self, request: wire.MovesRequest) -> wire.MovesReply:
        rules, is_long = await self.loader.pinned(request.ruleset), len(request.character_ids) > 1
        return await self._scheduled(
            rules, lambda: previews.available_moves(rules, request, self._previews), is_long=is_long
        )

    async def odds(self, request: wire.OddsRequest) -> wire.OddsReply:
        rules, is_long = await self.loader.pinned(request.ruleset), len(request.attempts) > _MAX_ODDS_ON_LOOP
        return await self._scheduled(rules, lambda: previews.chances(rules, request, self._previews), is_long=is_long)

    async def roll(self, request: wire.RollRequest) -> wire.RollReply:
        return commands.roll(request)

    async def compile(self, request: wire.CompileRequest) -> wire.CompiledPack:
        stack = await self.loader.compile(request)
        return wire.CompiledPack(ruleset=catalogue.summary(stack.rules), document=stack.stored())

    async def migrate(self, request: wire.MigrateRequest) -> wire.Migration:
        new = await self.loader.pinned(request.to)
        try:
            old = await self.loader.pinned(request.ruleset)
        except TenplusError as error:
            # A table whose pack has been withdrawn or altered must still be able to leave it.
            if error.need or error.code is Code.UNAVAILABLE or request.ruleset.digest is None:
                raise
            old = None
        return await self._migrate(old, new, request)

    async def edit_homebrew(self, request: HomebrewRequest) -> HomebrewReply:
        edited = await self.loader.in_turn(lambda: homebrew.edit(self.loader.library, request))
        reply, new = HomebrewReply(**dict(edited.report), pack=edited.pack), edited.new
        if new is None:
            return reply
        moving = wire.MigrateRequest.model_construct(
            ruleset=request.ruleset, to=wire.RulesetPin(ref=new.ref), table=request.table, paused=request.paused
        )
        reply.migration = migration = await self._migrate(edited.old, new, moving)
        migration.notes[:0] = edited.notes
        if request.dry_run and edited.saved:
            moved = {each.id: each for each in (*request.table.characters, *migration.resolution.characters)}
            table = request.table.replace(characters=list(moved.values()))
            reply.odds = await self._scheduled(new, lambda: odds_of(new, table, edited.saved), is_long=True)
        return reply

    async def homebrew_entries(self, pin: wire.RulesetPin) -> list[HomebrewEntry]:
        book = await self.loader.in_turn(lambda: homebrew.book_of(self.loader.library, pin))
        return [book.shown(entry) for entry in book.own.values()]

    async def homebrew_forms(self, request: FormsRequest) -> list[HomebrewForm]:
        library, pin = self.loader.library, request.ruleset
        return await self.loader.in_turn(lambda: homebrew.book_of(library, pin).forms(request.kind, request.entry_id))

    async def _migrate(self, old: Rules | None, new: Rules, request: wire.MigrateRequest) -> wire.Migration:
        def migrated() -> wire.Migration:
            migration = migrate(old, new, request)
            _check_sheets(new, request.table, migration.resolution)
            return migration

        return await self._scheduled(new, migrated, is_long=True)

    async def _run(self, command: Callable[[Rules, Request], wire.Resolution], request: Request) -> wire.Resolution:
        rules = await self.loader.pinned(request.ruleset)
        if isinstance(request, wire.PlayRequest) and request.random.seed is None:
            # A play that starts again in a thread must meet the same dice.
            request = request.replace(random=request.random.replace(seed=token_hex(16)))
        is_long = len(request.table.characters) > _MAX_CHARACTERS_ON_LOOP
        return await self._scheduled(
            rules, lambda: _check_sheets(rules, request.table, command(rules, request)), is_long=is_long
        )

    async def _scheduled(self, rules: Rules, work: Callable[[], T], *, is_long: bool) -> T:
        try:
            return await self._scheduler.run(work, is_long=is_long)
        except TenplusError:
            raise
        except Exception:
            if problem := await self.loader.problem_in(rules):
                raise TenplusError(
                    Code.RULE_VIOLATION, f"A rule of {rules.pack.pack.name} is faulty: {problem}"
                ) from None
            raise

    async def _describe(self, rules: Rules) -> Ruleset:
        if not (sized := self._described.get(rules.digest)):
            sized = await self._scheduled(rules, lambda: _described(rules), is_long=True)
            self._described[rules.digest] = sized
        return sized[0]


def _check_sheets(rules: Rules, table: wire.Table, resolution: wire.Resolution) -> wire.Resolution:
    """Validates the new sheets. A user's pack may write one that, once stored, could not be sent or imported again."""
    sent = {each.id: each.sheet for each in table.characters}
    try:
        resolution.characters = [_validated(each, sent.get(each.id)) for each in resolution.characters]
        resolution.table_sheet = resolution.table_sheet and _SHEET.validate_python(resolution.table_sheet)
    except ValidationError as error:
        reason = f"it wrote a value that a sheet cannot hold. {error.errors()[0]['msg']}."
        raise TenplusError(Code.RULE_VIOLATION, f"A rule of {rules.pack.pack.name} is faulty: {reason}") from None
    return resolution


def _validated(character: wire.Character, before: Sheet | None) -> wire.Character:
    """Leaves out the sections that it shares with the request. They stay shared, and so are quick to compare."""
    sheet: dict[str, Any] = {**character.sheet}
    shared = {name: sheet[name] for name in SECTIONS if before and sheet[name] is before[name]}
    valid = wire.Character.model_validate(vars(character) | {"sheet": sheet | {name: {} for name in shared}})
    return valid.replace(sheet={**valid.sheet, **shared})


def _described(rules: Rules) -> tuple[Ruleset, int]:
    with commands.faults_as_errors(rules):
        ruleset = catalogue.ruleset(rules)
    return ruleset, min(len(ruleset.model_dump_json()), _DESCRIBED_BYTES)
