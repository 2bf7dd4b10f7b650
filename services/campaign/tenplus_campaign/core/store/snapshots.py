"""All of a campaign that is in play, at one version, and a cache of those that is checked on every use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from cachetools import LRUCache
from sqlalchemy import JSON, ColumnElement, Integer, Select, Text, bindparam, case, func, null, select, text

from tenplus_campaign.core.store.database import Database, Prepared
from tenplus_campaign.core.store.history import WAS_RESTORED, start_new_history
from tenplus_campaign.core.store.records import CampaignRecord, CharacterRecord, MemberRecord, PlayRecord, Record
from tenplus_campaign.core.store.tables import campaigns, characters, members, plays


@dataclass(frozen=True)
class Head:
    """A campaign's version, as it was read from the database."""

    epoch: str
    version: int

    @classmethod
    def read(cls, row: Any) -> Self:
        """Reads `HEAD_COLUMNS`. A restored campaign gets a head that no snapshot has, so that it is loaded."""
        return cls("" if row["was_restored"] else row["epoch"], row["version"])


HEAD_COLUMNS = campaigns.c.epoch, campaigns.c.version, WAS_RESTORED


@dataclass(frozen=True)
class Snapshot:
    campaign: CampaignRecord
    members: Mapping[str, MemberRecord] = field(default_factory=dict)
    characters: Mapping[str, CharacterRecord] = field(default_factory=dict)
    """In the order made. The archived are here without their sheets."""
    waiting: Mapping[str, PlayRecord] = field(default_factory=dict)
    sizes: Mapping[str, int] = field(default_factory=dict)
    """The bytes of each of those records, as JSON."""
    shown_plays: dict[str | None, Any] = field(default_factory=dict, compare=False)
    """The cache of `visibility.shown_plays`, which later snapshots of the campaign share."""

    @property
    def size(self) -> int:
        return sum(self.sizes.values())

    def advanced(
        self,
        campaign: CampaignRecord,
        members: Iterable[MemberRecord],
        characters: Iterable[CharacterRecord],
        plays: Iterable[PlayRecord],
        closed: Iterable[str] = (),
    ) -> Self:
        """Returns a copy with these newer records in it."""
        seats = {member.id: member for member in members}
        cast = {each.id: each.replace(sheet=None) if each.archived else each for each in characters}
        waiting, sizes = dict(self.waiting), dict(self.sizes)
        changed: dict[str, Record] = {campaign.id: campaign, **seats, **cast}
        gone = list(closed)
        for play in plays:
            if play.status == "WAITING":
                waiting[play.id] = changed[play.id] = play
            else:
                gone.append(play.id)
        for play_id in gone:
            waiting.pop(play_id, None)
            sizes.pop(play_id, None)
        sizes |= {key: len(record.to_json()) for key, record in changed.items()}
        roster = {**self.characters, **cast}
        return type(self)(campaign, {**self.members, **seats}, roster, waiting, sizes, self.shown_plays)

    def seat_of(self, account_id: str) -> MemberRecord | None:
        return next((member for member in self.members.values() if member.account_id == account_id), None)


def _as_json(rows: Select[Any]) -> ColumnElement[Any]:
    return select(func.json_agg(rows.subquery().table_valued(), type_=JSON)).scalar_subquery()


def _load_statement() -> Select[Any]:
    """Builds the query of a campaign and what changed after version `since`. Being one statement, its parts agree."""
    campaign_id, since = bindparam("id", type_=Text), bindparam("since", type_=Integer)
    sheet = case((characters.c.archived, null()), else_=characters.c.sheet).label("sheet")
    roster = select(*(column for column in characters.c if column.name != "sheet"), sheet)
    # Written out, so that the planner can tell that the partial index applies.
    is_waiting = (plays.c.campaign_id == campaign_id, text("status = 'WAITING'"))
    parts = {
        "members": select(members).where(members.c.campaign_id == campaign_id),
        "characters": roster.where(characters.c.campaign_id == campaign_id, characters.c.version > since),
        "plays": select(plays).where(*is_waiting, plays.c.version > since),
        "waiting": select(plays.c.id).where(*is_waiting),
    }
    return select(campaigns, WAS_RESTORED, *(_as_json(rows).label(name) for name, rows in parts.items())).where(
        campaigns.c.id == campaign_id
    )


_LOAD = Prepared(_load_statement())


def _in_order(rows: list[dict[str, Any]] | None) -> list[dict[str, Any]]:
    return sorted(rows or (), key=lambda row: (row["sequence"], row["id"]))


class Snapshots:
    """An LRU cache of snapshots. None is served without a `Head` that was read for the request."""

    def __init__(self, database: Database, max_bytes: int) -> None:
        self._database = database
        # One that is larger than the whole cache counts as filling it, as it is the dearest to load again.
        self._cache: LRUCache[str, Snapshot] = LRUCache(max_bytes, lambda each: min(each.size, max_bytes))

    def peek(self, campaign_id: str) -> Snapshot | None:
        return self._cache.get(campaign_id)

    async def at_least(self, campaign_id: str, head: Head) -> Snapshot | None:
        known = self.peek(campaign_id)
        if known and known.campaign.epoch == head.epoch and known.campaign.version >= head.version:
            return known
        return await self.load(campaign_id)

    async def load(self, campaign_id: str) -> Snapshot | None:
        """Loads the campaign as it is now, reading only what has changed. None if there is no such campaign."""
        known = self.peek(campaign_id)
        rows = await self._database.read(_LOAD, {"id": campaign_id, "since": known.campaign.version if known else -1})
        if not rows:
            self.forget(campaign_id)
            return None
        row = rows[0]
        campaign = CampaignRecord.read(row)
        went_back = known and known.campaign.epoch == campaign.epoch and known.campaign.version > campaign.version
        if restored := row["was_restored"] or went_back:
            await start_new_history(self._database, campaign)
        if restored or (known and known.campaign.epoch != campaign.epoch):
            self.forget(campaign_id)
            return await self.load(campaign_id)
        if known and known.campaign.version == campaign.version:
            return known
        base = known or Snapshot(campaign)
        snapshot = base.advanced(
            campaign,
            map(MemberRecord.read, _in_order(row["members"])),
            map(CharacterRecord.read, _in_order(row["characters"])),
            map(PlayRecord.read, _in_order(row["plays"])),
            closed=base.waiting.keys() - {play["id"] for play in row["waiting"] or ()},
        )
        self.keep(snapshot)
        return snapshot

    def keep(self, snapshot: Snapshot) -> None:
        campaign = snapshot.campaign
        known = self.peek(campaign.id)
        if known and known.campaign.epoch == campaign.epoch and known.campaign.version >= campaign.version:
            return
        if self._cache.maxsize:
            self._cache[campaign.id] = snapshot

    def forget(self, campaign_id: str) -> None:
        self._cache.pop(campaign_id, None)
