"""Campaigns, with their rules, notes and webhooks."""

from collections.abc import Mapping, Sequence

from tenplus_client._binding import operation
from tenplus_client._caller import Caller, Json
from tenplus_client._flows import Flow
from tenplus_client._wire import CAMPAIGN, fields, of_campaign, of_record, segment
from tenplus_schemas.campaign.campaigns import Campaign, CampaignReply, PermissionsEdit, RulesetChange
from tenplus_schemas.campaign.limits import Limits
from tenplus_schemas.campaign.notes import Note
from tenplus_schemas.campaign.webhooks import Delivery, Webhook, WebhookFormat, WebhookReply
from tenplus_schemas.content import RulesetSummary
from tenplus_schemas.rules import CompiledPack


class Campaigns(Caller):
    @operation
    def create_campaign(
        self,
        name: str,
        ruleset: str,
        *,
        gm_name: str | None = None,
        permissions: PermissionsEdit | Json | None = None,
        house_rules: Json | None = None,
    ) -> Flow[CampaignReply]:
        """Start a campaign as its GM. A client with no token gets one in the reply, for `with_token`."""
        body = fields(name=name, ruleset=ruleset, gm_name=gm_name, permissions=permissions, house_rules=house_rules)
        return self._write(CampaignReply, f"{CAMPAIGN}/campaigns", body, as_operator=True)

    @operation
    def get_campaign(self, campaign_id: str) -> Flow[Campaign]:
        """Fetch the campaign's current state, as the caller may see it."""
        return self._get(Campaign, of_campaign(campaign_id))

    @operation
    def edit_campaign(
        self,
        campaign_id: str,
        *,
        name: str | None = None,
        permissions: PermissionsEdit | Json | None = None,
        house_rules: Json | None = None,
        offer_time_limit: int | None = None,
    ) -> Flow[Campaign]:
        """Change a campaign's settings. `offer_time_limit` is in seconds, and 0 turns it off."""
        body = fields(name=name, permissions=permissions, house_rules=house_rules, offer_time_limit=offer_time_limit)
        return self._write(Campaign, of_campaign(campaign_id), body, "PATCH")

    @operation
    def start_session(self, campaign_id: str) -> Flow[Campaign]:
        return self._write(Campaign, of_campaign(campaign_id, "/sessions"))

    @operation
    def delete_campaign(self, campaign_id: str) -> Flow[None]:
        """Delete the campaign and everything in it, permanently."""
        return self._delete(of_campaign(campaign_id))

    @operation
    def get_limits(self) -> Flow[Limits]:
        return self._get(Limits, f"{CAMPAIGN}/limits")

    @operation
    def upload_pack(
        self, campaign_id: str, files: Mapping[str, str], *, base: str | None = None, raise_version: bool = False
    ) -> Flow[RulesetSummary]:
        """Store a pack of your own: the text of each YAML file by its path. `change_ruleset` puts it in play."""
        body = fields(files=files, base=base, raise_version=raise_version or None)
        return self._write(RulesetSummary, of_campaign(campaign_id, "/packs"), body)

    @operation
    def list_packs(self, campaign_id: str) -> Flow[list[RulesetSummary]]:
        return self._get(list[RulesetSummary], of_campaign(campaign_id, "/packs"))

    @operation
    def get_pack(self, campaign_id: str, digest: str) -> Flow[CompiledPack]:
        """Fetch an uploaded pack's compiled document, as the rules service takes it."""
        return self._get(CompiledPack, of_campaign(campaign_id, f"/packs/{segment(digest)}"))

    @operation
    def add_custom_move(self, campaign_id: str, key: str, move: Json) -> Flow[RulesetChange]:
        return self._write(RulesetChange, of_campaign(campaign_id, "/custom-moves"), fields(key=key, move=move))

    @operation
    def change_ruleset(self, campaign_id: str, ruleset: str, *, dry_run: bool = False) -> Flow[RulesetChange]:
        body = fields(ruleset=ruleset, dry_run=dry_run)
        return self._write(RulesetChange, of_campaign(campaign_id, "/ruleset"), body)

    @operation
    def add_note(
        self,
        campaign_id: str,
        text: str,
        *,
        title: str | None = None,
        character_id: str | None = None,
        secret: bool = False,
    ) -> Flow[Note]:
        body = fields(text=text, title=title, character_id=character_id, secret=secret)
        return self._write(Note, of_campaign(campaign_id, "/notes"), body)

    @operation
    def list_notes(self, campaign_id: str, *, character_id: str | None = None) -> Flow[list[Note]]:
        return self._all_pages(list[Note], of_campaign(campaign_id, "/notes"), fields(character_id=character_id))

    @operation
    def get_note(self, note_id: str) -> Flow[Note]:
        return self._get(Note, of_record("notes", note_id))

    @operation
    def edit_note(
        self, note_id: str, *, text: str | None = None, title: str | None = None, secret: bool | None = None
    ) -> Flow[Note]:
        """Change a note. An empty `title` removes its title."""
        return self._write(Note, of_record("notes", note_id), fields(text=text, title=title, secret=secret), "PATCH")

    @operation
    def remove_note(self, note_id: str) -> Flow[None]:
        return self._delete(of_record("notes", note_id))

    @operation
    def create_webhook(
        self,
        campaign_id: str,
        url: str,
        *,
        format: WebhookFormat | None = None,
        kinds: Sequence[str] | None = None,
        member_id: str | None = None,
    ) -> Flow[WebhookReply]:
        body = fields(url=url, format=format, kinds=kinds, member_id=member_id)
        return self._write(WebhookReply, of_campaign(campaign_id, "/webhooks"), body)

    @operation
    def list_webhooks(self, campaign_id: str) -> Flow[list[Webhook]]:
        return self._get(list[Webhook], of_campaign(campaign_id, "/webhooks"))

    @operation
    def create_own_webhook(
        self, campaign_id: str, url: str, *, format: WebhookFormat | None = None
    ) -> Flow[WebhookReply]:
        """Have an address told whenever a play waits for the caller's answer."""
        return self._write(WebhookReply, of_campaign(campaign_id, "/own-webhooks"), fields(url=url, format=format))

    @operation
    def list_own_webhooks(self, campaign_id: str) -> Flow[list[Webhook]]:
        return self._get(list[Webhook], of_campaign(campaign_id, "/own-webhooks"))

    @operation
    def enable_webhook(self, webhook_id: str) -> Flow[Webhook]:
        """Send to a disabled webhook again."""
        return self._write(Webhook, of_record("webhooks", webhook_id, "/enable"))

    @operation
    def rotate_webhook_secret(self, webhook_id: str, *, overlap_hours: int | None = None) -> Flow[WebhookReply]:
        """Get a new secret. The old one signs too until the overlap ends, by default after a day."""
        body = fields(overlap_hours=overlap_hours)
        return self._write(WebhookReply, of_record("webhooks", webhook_id, "/secret"), body)

    @operation
    def delete_webhook(self, webhook_id: str) -> Flow[None]:
        return self._delete(of_record("webhooks", webhook_id))

    @operation
    def list_deliveries(
        self, webhook_id: str, *, before: int | None = None, first: int | None = None
    ) -> Flow[list[Delivery]]:
        """Fetch one page of a webhook's deliveries, newest first."""
        query = fields(before=before, first=first)
        return self._get(list[Delivery], of_record("webhooks", webhook_id, "/deliveries"), query)

    @operation
    def retry_delivery(self, webhook_id: str, sequence: int) -> Flow[Delivery]:
        return self._write(Delivery, of_record("webhooks", webhook_id, f"/deliveries/{sequence:d}/retry"))
