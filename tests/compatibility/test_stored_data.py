"""What users stored with each release opens whole, and plays on."""

import json
import re
from collections import Counter
from contextlib import nullcontext, suppress

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from compatibility.samples.answering import effect, finish, resumed
from compatibility.samples.campaigns import repeat
from compatibility.samples.serving import CAMPAIGN, RULES, Refused
from tenplus_cli.audit.checking import audit
from tenplus_cli.audit.evidence import from_archive, from_server
from tenplus_client import Client
from tenplus_schemas.sheet import SECTIONS
from tests.support import wait_until

CREATION_PROGRESS = ("pending.", "unfinished")


def lost(old, new, place=""):
    """Where `new` no longer says what `old` did. It may have more fields, and other words for a summary."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = {key: value for key, value in old.items() if key != "summary"}
        return [each for key, value in kept.items() for each in lost(value, new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for n, value in enumerate(old) for each in lost(value, new[n], f"{place}.{n}")]
    return [] if old == new else [f"{place}: {old!r:.200} is now {new!r:.200}"]


def test_a_loss_is_noticed_and_an_addition_is_not():
    old = {"summary": "Hit.", "tracks": {"hp": 3}, "items": [1, 2], "owner": None}
    assert lost(old, old | {"summary": "A hit.", "tracks": {"hp": 3, "xp": 0}}) == []
    assert len(lost(old, {"tracks": {"hp": 4}, "items": [1]})) == 3


def play_on(gm, stored):
    """Undo an old play, redo another, close a window, and finish every waiting play. 1.0.0 had only the undo."""
    for action in ("undo", "redo", "pass"):
        if then := stored.get(action):
            gm.post(f"{CAMPAIGN}/plays/{then['playId']}/{action}")
            assert lost(then["sheet"], gm.get(f"{CAMPAIGN}/characters/{then['characterId']}")["sheet"], action) == []
    waiting = gm.get(f"{CAMPAIGN}/campaigns/{stored['id']}")["waitingPlays"]
    assert {play["kind"] for play in waiting} == {"MOVE", "CREATION"}
    assert all(play["summary"] == " ".join(line["text"] for line in play["story"]) for play in waiting)
    assert {finish(gm, play)["status"] for play in waiting} == {"DONE"}


def is_signed(secret, delivery):
    with suppress(WebhookVerificationError):
        return Webhook(secret).verify(*delivery)


def test_the_database_reads_as_it_did_and_plays_on(upgraded):
    api = upgraded.api
    for game, stored in upgraded.campaigns.items():
        for seat, token in stored["tokens"].items():
            caller, shown = api.holding(token), stored["shownOfServer"][seat] | stored["shownOfArchive"][seat]
            assert lost(shown, {path: caller.get(path) for path in shown}, f"{game} {seat}") == []

        gm = api.holding(stored["tokens"]["gm"])
        for request in stored["repeats"]:
            assert "errors" not in request["reply"]
            assert lost(request["reply"], repeat(gm, request), game) == []
        assert api.post(f"{CAMPAIGN}/invites/accept", code=stored["inviteCode"])["member"]["name"] == "Latecomer"
        play_on(gm, stored)

        with Client(str(api.http.base_url), stored["tokens"]["gm"]) as client:
            client.rotate_seed(stored["id"])
            report = audit(from_server(client, stored["id"], lambda *_: None))
        assert (report.faults, report.unrevealed, report.verified > 0) == ([], 0, True)


def test_tokens_and_invites_keep_their_limits(upgraded):
    api, stored = upgraded.api, upgraded.campaigns["homebrew"]
    tokens = {limit: api.holding(token) for limit, token in stored.get("limitedTokens", {}).items()}
    assert bool(tokens) == (upgraded.version != "1.0.0")
    # A token of 1.0.0 has no limit.
    gm, path = api.holding(stored["tokens"]["gm"]), f"{CAMPAIGN}/campaigns/{stored['id']}"
    gm.post(f"{path}/invites", role="OBSERVER")
    for limit, caller in tokens.items():
        assert caller.get(path)["id"] == stored["id"]
        with pytest.raises(Refused, match="FORBIDDEN"):
            caller.post(f"{path}/invites", role="OBSERVER")
        with pytest.raises(Refused, match="FORBIDDEN") if limit == "readOnly" else nullcontext():
            caller.post(f"{path}/rolls", notation="d6")
    if code := stored.get("sharedInviteCode"):
        for name in ("First", "Second"):
            api.post(f"{CAMPAIGN}/invites/accept", code=code, name=name)
        with pytest.raises(Refused, match="NOT_FOUND"):
            api.post(f"{CAMPAIGN}/invites/accept", code=code, name="Third")


def test_players_see_a_monsters_status_only_where_they_did(upgraded):
    stored = upgraded.campaigns["homebrew"]
    path = f"{CAMPAIGN}/campaigns/{stored['id']}"
    shown = stored["shownOfServer"]["gm"] | stored["shownOfArchive"]["gm"]
    was_on = shown[path]["permissions"].get("seeStatus", False)
    assert upgraded.api.holding(stored["tokens"]["gm"]).get(path)["permissions"]["seeStatus"] is was_on
    made = upgraded.api.send("POST", f"{CAMPAIGN}/campaigns/import", content=stored["archive"].encode()).json()
    copy = upgraded.api.holding(made["token"]).get(f"{CAMPAIGN}/campaigns/{made['campaignId']}")
    assert copy["permissions"]["seeStatus"] is was_on


def test_a_delivery_that_was_waiting_goes_out_under_its_old_secret(upgraded):
    for game, stored in upgraded.campaigns.items():
        secret = stored["webhookSecret"]
        wait_until(lambda secret=secret: any(is_signed(secret, each) for each in upgraded.received), f"{game} delivers")


def test_an_archive_imports_whole_and_plays_on(upgraded, tmp_path):
    for game, stored in upgraded.campaigns.items():
        (file := tmp_path / game).write_bytes(stored["archive"].encode())
        report = audit(from_archive(file, lambda *_: None))
        assert (report.faults, report.verified > 0) == ([], True)

        made = upgraded.api.send("POST", f"{CAMPAIGN}/campaigns/import", content=file.read_bytes()).json()
        gm = upgraded.api.holding(made["token"])
        # The server has the original, so the copy gets ids and a history of its own.
        text = json.dumps(stored).replace(stored["id"], made["campaignId"])
        history = gm.get(f"{CAMPAIGN}/campaigns/{made['campaignId']}")["history"]
        copy = json.loads(re.sub(r'"history": "\w+"', f'"history": "{history}"', text))
        for seat, caller in {"gm": gm, "player": gm.sending("Tenplus-Act-As", copy["playerId"])}.items():
            shown = copy["shownOfArchive"][seat]
            read = json.dumps({path: caller.get(path) for path in shown})
            # A pack keeps its old namespace.
            assert lost(shown, json.loads(read.replace(f"{stored['id']}/", f"{copy['id']}/")), f"{game} {seat}") == []
        # A kept answer belongs to a question that names the old ids, so the copy asks it again.
        play_on(gm, copy | {"pass": None})


def test_a_campaign_changes_to_its_games_newest_version_and_plays_on(upgraded):
    api = upgraded.api
    for game, stored in upgraded.campaigns.items():
        game_id = base_of(stored).partition("@")[0]
        newest = api.get(f"{RULES}/rulesets/{game_id}/summary")["version"]
        if game != "homebrew" and base_of(stored) == f"{game_id}@{newest}":
            continue
        made = api.send("POST", f"{CAMPAIGN}/campaigns/import", content=stored["archive"].encode()).json()
        gm, path = api.holding(made["token"]), f"{CAMPAIGN}/campaigns/{made['campaignId']}"
        entries = gm.get(f"{path}/homebrew")
        foreseen = gm.post(f"{path}/ruleset", ruleset=game_id, dryRun=True)["migrationNotes"]
        assert gm.post(f"{path}/ruleset", ruleset=game_id)["migrationNotes"] == foreseen
        assert bool(entries) == (game == "homebrew")
        assert [(each["id"], each["problem"]) for each in gm.get(f"{path}/homebrew")] == [
            (each["id"], None) for each in entries
        ]
        assert {finish(gm, play)["status"] for play in gm.get(path)["waitingPlays"]} <= {"DONE"}


def numbered(sheet):
    """A sheet whose things are numbered by key, in place of the random ids that an import draws anew."""
    text, seen = json.dumps(sheet), Counter()
    for id_ in (id_ for section in SECTIONS for id_ in sheet[section]):
        seen[stem := id_.rpartition("_")[0]] += 1
        text = text.replace(id_, f"{stem}_{seen[stem]}") if stem else text
    return json.loads(text)


def test_a_character_archive_imports_whole(upgraded):
    for game, stored in upgraded.campaigns.items():
        archive = stored["character"]
        made = upgraded.api.post(f"{CAMPAIGN}/campaigns", name="Next", ruleset=base_of(stored))
        gm, path = upgraded.api.holding(made["token"]), f"{CAMPAIGN}/campaigns/{made['campaign']['id']}"
        if upload := stored.get("upload"):
            gm.post(f"{path}/ruleset", ruleset=gm.post(f"{path}/packs", files=upload["files"])["id"])
        if entries := stored["shownOfArchive"]["gm"].get(f"{CAMPAIGN}/campaigns/{stored['id']}/homebrew"):
            gm.post(f"{path}/homebrew", save=[{key: each[key] for key in ("kind", "id", "data")} for each in entries])
        sheet = gm.post(f"{path}/characters/import", archive=archive)["character"]["sheet"]
        own = {part: numbered(archive["sheet"])[part] for part in ("stats", "tracks", "fields", "items", "features")}
        assert lost(own, numbered(sheet), game) == []


def base_of(stored):
    return stored["upload"]["summary"]["extends"] if "upload" in stored else stored["character"]["rulesetRef"]


def test_a_packs_sources_compile_to_the_same_digest(upgraded):
    stored = upgraded.campaigns["homebrew"]
    compiled = upgraded.api.post(f"{RULES}/compile", namespace=stored["id"], files=stored["upload"]["files"])
    assert lost(stored["upload"]["summary"], compiled["ruleset"]) == []


def allow_for_windows_and_creation(old_effects, new_effects):
    for then, now in zip(old_effects, new_effects, strict=False):
        # A window also lists what was then asked later. What is asked first must be the same.
        now["asks"][1:] = [key for key in now["asks"][1:] if key in then["asks"][1:]]
        for each in (then, now):
            # A creation step now stays pending until it ends, and keeps how far it has got.
            each["changes"] = [one for one in each["changes"] if not one["path"].startswith(CREATION_PROGRESS)]


def test_a_paused_play_of_the_rules_service_ends_as_it_would_have(upgraded):
    for game, stored in upgraded.campaigns.items():
        assert len(stored["paused"]) > 1
        for paused in stored["paused"]:
            effects = [effect(resolution) for _, resolution in resumed(upgraded.api, paused["request"])]
            if upgraded.version == "1.0.0":
                allow_for_windows_and_creation(paused["effects"], effects)
            assert (lost(paused["effects"], effects, game), effects[-1]["status"]) == ([], "DONE")


def test_what_a_newer_release_stored_is_refused_as_such(upgraded):
    api, stored = upgraded.api, upgraded.campaigns["godwrot"]
    request = stored["paused"][0]["request"]
    with pytest.raises(Refused, match="Upgrade"):
        api.post(f"{RULES}/resume", **request | {"paused": {"format": 99}})
    with pytest.raises(Refused, match="Upgrade"):
        api.send("POST", f"{CAMPAIGN}/campaigns/import", json={"format": "tenplus-campaign", "formatVersion": 99})
    gm, newer = api.holding(stored["tokens"]["gm"]), stored["character"] | {"formatVersion": 99, "portrait": ""}
    with pytest.raises(Refused, match="Upgrade"):
        gm.post(f"{CAMPAIGN}/campaigns/{stored['id']}/characters/import", archive=newer)


def test_the_record_has_a_campaign_of_every_game(release, upgraded):
    assert {ref.partition("@")[0] for ref in release.digests} <= upgraded.campaigns.keys()
