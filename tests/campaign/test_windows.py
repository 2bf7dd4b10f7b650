"""Reaction windows over REST: answering together and early, passing, standing answers, and the time limit."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tenplus_campaign.core.store.records import PlayRecord
from tests.campaign.harness import dice, refused, replica
from tests.campaign.windows_pack import Party, keys


@pytest.fixture
def party(api):
    return Party(api)


def test_a_window_shows_each_player_their_own_offers(party):
    play = party.bite(party.odo, party.mab)
    assert keys(play) == ["sneer", "block"] * 2
    assert all(each["offer"] and each["declinable"] and each["expiresAt"] is None for each in play["prompts"])
    assert party.bea.get(f"{party.path}/prompts") == play["prompts"][2:]
    assert play["waitingFor"] == [party.ann.member_id, party.bea.member_id]


def test_prompts_keep_the_order_of_the_rules_when_a_new_one_comes_first(party, other_api):
    party.edit(party.odo, tracks={"xp": 0})
    play = party.bite(party.odo, party.mab)
    sneer, *mabs = play["prompts"]
    play = party.answer(sneer, True)
    assert (keys(play), play["prompts"][1:]) == (["block", "sneer", "block"], mabs)
    assert party.latest(play, party.gm.at(other_api))["prompts"] == play["prompts"]
    copy = party.gm.send("POST", "/campaigns/import", content=party.gm.raw("GET", f"{party.path}/export").content)
    numbers = [each["id"].rpartition("-")[2] for each in party.gm.get(f"/campaigns/{copy['campaignId']}/prompts")]
    assert numbers == ["4", "2", "3"]


def test_several_answers_are_one_event_and_are_taken_once(party):
    play = party.bite()
    sneer, block = play["prompts"]
    answers, ann = [(block, True), (sneer, False)], party.ann.keyed("card")
    done = party.answer_several(play, answers, ann)
    assert (done["status"], party.track(party.odo, "harm"), party.track(party.odo, "xp")) == ("DONE", 2, 0)
    assert party.answer_several(play, answers, ann) == done
    with refused("CONFLICT", "closed"):
        party.answer_several(play, answers, party.ann)
    assert [event["kind"] for event in party.events(playId=play["id"])] == ["move.made", "prompt.answered"]


def test_one_bad_answer_refuses_them_all(party):
    play, other = party.bite(party.odo, party.mab), party.bite()
    sneer, block, mabs, _ = play["prompts"]
    for code, second in [
        ("INVALID_INPUT", (block, "maybe")),
        ("INVALID_INPUT", (sneer, False)),
        ("INVALID_INPUT", (other["prompts"][0], False)),
        ("FORBIDDEN", (mabs, False)),
        ("NOT_FOUND", ({"id": f"{play['id']}-99"}, False)),
    ]:
        with refused(code):
            party.answer_several(play, [(sneer, True), second], party.ann)
    assert (party.latest(play), party.track(party.odo, "xp")) == (play, 1)


def test_an_early_answer_keeps_its_character_and_its_die_until_the_play_reaches_it(party):
    rat, _ = party.npc("Rat"), party.npc("Toad")
    play = party.move("ambush", targets=[party.odo])
    foe = play["prompts"][-1]
    assert keys(party.ann.post(f"/prompts/{foe['id']}/answer", answer=rat, dice=dice(5))["play"]) == ["sneer", "block"]
    with refused("CONFLICT", "closed"):
        party.answer(foe, rat, party.ann)
    assert party.ann.post(f"/plays/{play['id']}/pass")["play"]["status"] == "DONE"
    assert party.track(rat, "harm") == 5


def test_a_player_passes_for_themselves_and_the_gm_for_everybody(party):
    play = party.bite(party.odo, party.mab)
    path = f"/plays/{play['id']}/pass"
    passed = party.bea.post(path)
    assert (passed["play"]["waitingFor"], party.bea.post(path)) == ([party.ann.member_id], passed)
    with refused("FORBIDDEN", "observer"):
        party.join("Cy", "OBSERVER").post(path)
    assert party.gm.post(path)["play"]["status"] == "DONE"
    assert [party.track(each, "harm") for each in (party.odo, party.mab)] == [3, 3]
    with refused("CONFLICT", "done"):
        party.gm.post(path)


def test_an_offer_that_release_1_stored_is_declinable():
    offer = {"id": "1", "key": "block", "kind": "CHOICE", "question": "?", "audience": "PLAYER", "example": []}
    row = {"campaign_id": "c", "id": "p", "kind": "MOVE", "name": "Bite", "actor_id": None, "sequence": 1, "version": 1}
    play = PlayRecord.read(row | {"created_at": "2026-01-01T00:00Z", "prompts": {1: offer, 2: offer | {"example": 1}}})
    assert [each.declinable for each in play.prompts.values()] == [True, False]


def test_a_standing_answer_is_the_players_own_and_settles_the_open_offer(party):
    party.gm.patch(party.path, permissions={"editSheets": False})
    play = party.bite()
    reply = party.stand("Sneer", "NEVER")
    assert reply["character"]["sheet"]["standing"] == {"sneer": {"name": "Sneer", "answer": "NEVER"}}
    assert keys(party.latest(play)) == ["block"]
    assert party.stand("block", "ALWAYS")["character"]["sheet"]["tracks"]["harm"] == 2
    assert (party.bite()["status"], party.track(party.odo, "harm")) == ("DONE", 5)
    party.stand("sneer", "ASK")
    assert keys(party.bite()) == ["sneer"]
    with refused("FORBIDDEN"):
        party.stand("block", "NEVER", party.bea)
    with refused("INVALID_INPUT", "block"):
        party.stand("blok", "NEVER")


def test_the_time_limit_applies_to_open_offers_and_can_be_lifted(party):
    play, growing = party.bite(), party.move("grow", party.mab)
    assert party.gm.patch(party.path, offerTimeLimit=600)["offerTimeLimit"] == 600
    sneer, block = party.latest(play)["prompts"]
    left = datetime.fromisoformat(block["expiresAt"]) - datetime.fromisoformat(play["createdAt"])
    assert 600 <= left.total_seconds() < 660
    assert party.answer(sneer, False)["prompts"] == [block | {"early": False}]
    assert party.latest(growing)["prompts"][0]["expiresAt"] is None
    assert party.gm.patch(party.path, offerTimeLimit=0)["offerTimeLimit"] is None
    assert party.latest(play)["prompts"][0]["expiresAt"] is None
    with refused("FORBIDDEN"):
        party.ann.patch(party.path, offerTimeLimit=5)


def until_done(party, caller, play):
    with caller.stream(f"{party.path}/events/stream", after=play["sequence"]) as events:
        return next(event for _, event in events if event["play"] and event["play"]["status"] == "DONE")


def test_offers_expire_on_the_replica_that_opened_them(party):
    party.gm.patch(party.path, offerTimeLimit=1)
    event = until_done(party, party.ann, party.bite())
    assert (event["kind"], event["actor"], party.track(party.odo, "harm")) == ("play.updated", None, 3)
    assert event["summary"].startswith("Time is up")


def test_offers_expire_once_after_their_replica_has_stopped(own_url, rules_app):
    with replica(own_url, rules_app) as first:
        party = Party(first)
        party.gm.patch(party.path, offerTimeLimit=2)
        play = party.bite()
    with replica(own_url, rules_app) as one, replica(own_url, rules_app) as other, ThreadPoolExecutor() as threads:
        list(threads.map(lambda api: until_done(party, party.gm.at(api), play), (one, other)))
        gm = party.gm.at(one)
        assert [event["kind"] for event in party.events(gm, playId=play["id"])] == ["move.made", "play.updated"]
        assert party.sheet(party.odo, gm)["tracks"]["harm"] == 3


def test_a_play_that_needs_every_npc_resolves_each_answer_once(party, rules_app, monkeypatch):
    rat, *_ = (party.npc(f"Rat {number}") for number in range(3))
    play, sent, resume = party.move("watch", party.odo), [], rules_app.state.service.resume

    async def watched(request):
        sent.append(request.table.complete)
        return await resume(request)

    monkeypatch.setattr(rules_app.state.service, "resume", watched)
    play = party.answer(play["prompts"][0], rat)
    assert (sent, keys(play), len(play["prompts"][0]["options"])) == ([True], ["second"], 3)
