"""The log by pages, and the seeds by which its dice are checked."""

from tenplus_campaign.core.context import Context
from tenplus_campaign.core.draft import Draft
from tenplus_campaign.core.ids import new_seed
from tenplus_campaign.core.limits import check_page_size
from tenplus_campaign.core.store.history import check_cursor
from tenplus_campaign.core.store.queries import plays_by_id
from tenplus_campaign.core.store.records import CampaignRecord
from tenplus_campaign.core.unit_of_work import Written, command
from tenplus_campaign.log import repository
from tenplus_schemas.campaign.log import Event, Seed
from tenplus_schemas.campaign.queries import EventsQuery


async def _seeds_reply(written: Written[None]) -> list[Seed]:
    return await _seeds(written.context, written.view.snapshot.campaign)


async def list_events(context: Context, campaign_id: str, query: EventsQuery) -> list[Event]:
    """A page shorter than `first` is the last. Hidden events leave gaps in the numbers."""
    check_page_size(query.first)
    view, first, character_id, play_id = await context.view(campaign_id), query.first, query.character_id, query.play_id
    start, end = query.after or 0, view.snapshot.campaign.version
    # A bare `after` beyond the end may be a pager's overshoot, so it is suspect only in a campaign that was restored.
    if query.history or view.snapshot.campaign.past_epochs:
        check_cursor(view.snapshot.campaign, query.history, start)
    if query.before is not None:
        end = min(end, query.before - 1)
    if character_id:
        start = max(start, view.find(character_id, "characterId").sequence - 1)
    if play_id:
        play = (await plays_by_id(context.database, view.snapshot, [play_id])).get(play_id)
        if play is None or not view.knows_of(play):
            return []
        start, end = max(start, play.sequence - 1), min(end, play.version)
    page: list[Event] = []
    async for batch in repository.matching_events(context.database, view, query, start, end):
        plays = await plays_by_id(context.database, view.snapshot, (event.play_id for event in batch if event.play_id))
        shown = (view.event(event, plays.get(event.play_id or "")) for event in batch)
        page += (event for event in shown if event and (not character_id or character_id in event.character_ids))
        if len(page) >= first:
            break
    return page[:first]


async def list_seeds(context: Context, campaign_id: str) -> list[Seed]:
    """Every seed of the campaign's dice. The last is in use, and still secret."""
    return await _seeds(context, (await context.view(campaign_id)).snapshot.campaign)


@command("campaign", _seeds_reply)
async def rotate_seed(draft: Draft, campaign_id: str) -> None:
    """Reveal the seed in use, so that anybody can check its dice, and start another."""
    draft.view.require_gm("reveal the seed")
    old = draft.campaign
    draft.others.append(old.retired_seed(old.seed))
    draft.statements.append(repository.reveal_retired_seeds(old.id))
    draft.campaign = old.replace(seed=new_seed(), seed_number=old.seed_number + 1, seed_since=draft.sequence)
    draft.say(f"{draft.actor_name} reveals the seed of the dice so far, and starts a new one.")
    draft.log("seed.rotated")


async def _seeds(context: Context, campaign: CampaignRecord) -> list[Seed]:
    records = await repository.retired_seeds(context.database, campaign)
    listed, first_draw = [], 0
    for record in [*records, campaign.retired_seed(None)]:
        fields = record.model_dump(include={"number", "commitment", "seed", "since"})
        listed.append(Seed(**fields, first_draw=first_draw, draws=record.next_draw - first_draw))
        first_draw = record.next_draw
    return listed
