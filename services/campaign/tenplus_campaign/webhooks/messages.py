"""What a delivery says, and its signature by the Standard Webhooks specification."""

import hmac
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from importlib.metadata import version

import orjson

from tenplus_campaign.core.store.records import EventRecord
from tenplus_campaign.core.visibility.view import View
from tenplus_schemas.campaign.log import Event
from tenplus_schemas.campaign.plays import play_of
from tenplus_schemas.campaign.webhooks import ASKED, Asked

USER_AGENTS = {"STANDARD": f"Tenplus/{version('tenplus')}", "DISCORD": f"DiscordBot (Tenplus, {version('tenplus')})"}

_SECRET_PREFIX = "whsec_"
_DISCORD_LENGTH = 2000
_DISCORD_NO_EMBEDS = 1 << 2
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.")


def signing_secret(random_text: str) -> str:
    return _SECRET_PREFIX + b64encode(random_text.encode()).decode()


def message_id(webhook_id: str, sequence: int, epoch: str | None) -> str:
    """Names a delivery. A restored campaign reuses sequence numbers, so its epoch keeps them from looking repeated."""
    return f"msg_{webhook_id}_{sequence}" + (f"_{epoch}" if epoch else "")


def signed_headers(secrets: Iterable[str], message: str, timestamp: int, body: bytes) -> dict[str, str]:
    signed = f"{message}.{timestamp}.".encode() + body
    signatures = (hmac.digest(b64decode(secret.removeprefix(_SECRET_PREFIX)), signed, "sha256") for secret in secrets)
    return {
        "content-type": "application/json",
        "webhook-id": message,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": " ".join(f"v1,{b64encode(signature).decode()}" for signature in signatures),
    }


def asked(view: View, event: EventRecord, prompt_ids: list[str]) -> Asked | None:
    """Tells a member of those of these prompts that they can still answer. Returns None if there are none."""
    snapshot, play_ids = view.snapshot, set(map(play_of, prompt_ids))
    plays = [view.play(play) for play in snapshot.waiting.values() if play.id in play_ids]
    prompts = [prompt for play in plays for prompt in play.prompts if prompt.id in prompt_ids]
    if not (prompts and view.member):
        return None
    questions = " ".join(dict.fromkeys(prompt.question for prompt in prompts))
    return Asked.model_construct(
        campaign_id=snapshot.campaign.id,
        campaign_name=snapshot.campaign.name,
        member_id=view.member.id,
        sequence=event.sequence,
        at=event.at,
        summary=f"{view.member.name}, you are asked in {snapshot.campaign.name}: {questions}",
        prompts=prompts,
        plays=[play for play in plays if any(prompt.play_id == play.id for prompt in prompts)],
    )


def standard_body(message: Event | Asked) -> bytes:
    data, kind = message.model_dump(mode="json"), message.kind if isinstance(message, Event) else ASKED
    return orjson.dumps({"type": kind, "timestamp": data["at"], "data": data})


def discord_body(message: Event | Asked) -> bytes:
    """Builds a Discord message, escaped so that it pings nobody and makes no heading, masked link or preview."""
    text = _MARKDOWN.sub(r"\\\g<0>", message.summary).replace("@", "@\u200b")
    # Discord counts UTF-16 units.
    if len(units := text.encode("utf-16-le")) > 2 * _DISCORD_LENGTH:
        text = units[: 2 * (_DISCORD_LENGTH - 1)].decode("utf-16-le", errors="ignore") + "…"
    return orjson.dumps({"content": text, "allowed_mentions": {"parse": []}, "flags": _DISCORD_NO_EMBEDS})
