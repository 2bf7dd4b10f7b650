"""A short session of one game, which leaves behind one of everything that a campaign can store."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from compatibility.samples.answering import finish
from compatibility.samples.paused import paused_plays
from compatibility.samples.serving import CAMPAIGN, RULES, Api, Refused

_ROLL = """mutation($id: ID!) {
  rollDice(input: {campaignId: $id, notation: "2d6+1", idempotencyKey: "sample-roll"}) { play { id rolls { total } } }
}"""


class Session:
    def __init__(self, api: Api, ruleset: str, webhook_url: str) -> None:
        made = api.post(f"{CAMPAIGN}/campaigns", name="The Salt Road ⚄", ruleset=ruleset)
        self.api, self.gm, self.id = api, api.holding(made["token"]), made["campaign"]["id"]
        self.path = f"{CAMPAIGN}/campaigns/{self.id}"
        joined = self.post("/members", name="Zoë")
        self.player, self.player_id = api.holding(joined["token"]), joined["member"]["id"]
        self.tokens = {"gm": made["token"], "player": joined["token"]}
        self.webhook_secret = self.post("/webhooks", url=webhook_url, kinds=["dice.rolled"])["secret"]
        self.player.post(f"{self.path}/own-webhooks", url=webhook_url)
        self.document: Any = None
        """The uploaded ruleset's compiled document, or None for a shipped game."""
        self.lists = ["characters", "characters?archived=true", "events?first=500", "notes", "prompts", "members"]
        """What every seat reads, and `gm_lists` what only the GM does. Both read the same after an import."""
        self.gm_lists: list[str] = []
        self.extra_samples: dict[str, Any] = {}
        """Added to what `played` returns."""
        for sheet_type in api.get(f"{RULES}/rulesets/{ruleset}")["sheetTypes"]:
            self._create(f"Our {sheet_type['name']}", sheetType=sheet_type["key"])

    def post(self, path: str, /, **body: Any) -> Any:
        return self.gm.post(f"{self.path}{path}", **body)

    def equip(self, hero: str) -> None:
        """Override to prepare the hero before any move is made."""

    def leave_waiting(self, hero: str) -> None:
        """Override to leave more plays waiting after the moves."""

    def played(self) -> dict[str, Any]:
        foe = self._create("Marsh Thing", kind="NPC")
        self._create("The Informer", kind="NPC", visibility="HIDDEN")
        friend = self._create("Brother Aldo")
        hero = self._create("Ysolde O'Hare", ownerId=self.player_id)
        self._keep_secrets(hero)
        self.equip(hero)
        attempts = self._attempts(hero, friend, foe)

        campaign = self.gm.get(self.path)
        pin = {"ref": campaign["rulesetRef"], "digest": campaign["rulesetDigest"], "document": self.document}
        paused = paused_plays(self.api, pin, campaign, hero, attempts)

        self._make_moves(hero, attempts)
        self.leave_waiting(hero)
        self.post("/characters", name="Half-Made", ownerId=self.player_id)
        repeats = self._keyed_requests()
        self.post("/seeds")
        self.post("/rolls", notation="d20", secret=True)
        undone = self.edit(foe, edit={"add": [{"section": "features", "name": "A second wind"}]})
        redone = self.gm.get(f"{CAMPAIGN}/characters/{foe}")["sheet"]
        self.gm.post(f"{CAMPAIGN}/plays/{undone['id']}/undo")
        before = self.gm.get(f"{CAMPAIGN}/characters/{friend}")["sheet"]
        gift = self.edit(friend, edit={"add": [{"section": "items", "name": "A borrowed lantern"}]})
        return self.extra_samples | {
            "id": self.id,
            "tokens": self.tokens,
            "playerId": self.player_id,
            "inviteCode": self.post("/invites", role="OBSERVER", name="Latecomer")["code"],
            "webhookSecret": self.webhook_secret,
            "repeats": repeats,
            "undo": {"playId": gift["id"], "characterId": friend, "sheet": before},
            "redo": {"playId": undone["id"], "characterId": foe, "sheet": redone},
            "paused": paused,
            "archive": self.gm.send("GET", f"{self.path}/export").text,
            "character": self.gm.get(f"{CAMPAIGN}/characters/{hero}/export"),
            "shownOfArchive": self._shown(self._archived_paths(hero), *self.gm_lists),
            "shownOfServer": self._shown([self.path, f"{self.path}/seeds", f"{CAMPAIGN}/account"], "webhooks", "packs"),
        }

    def _create(self, name: str, **fields: Any) -> str:
        made = self.post("/characters", name=name, **fields)
        finish(self.gm, made["play"])
        return str(made["character"]["id"])

    def edit(self, character_id: str, **body: Any) -> Any:
        return self.gm.post(f"{CAMPAIGN}/characters/{character_id}/edits", **body)["play"]

    def _keep_secrets(self, hero: str) -> None:
        self.edit(hero, edit={"add": [{"section": "features", "name": "A sleeping curse", "secret": True}]})
        self.edit(self._create("The Late Ferryman", kind="NPC"), archived=True)
        self.post("/notes", title="The truth", text="The ferryman lives.", secret=True)
        self.player.post(f"{self.path}/notes", text='Owes "Aldo" 3 coins.\nPay at the ford \\ mill.', characterId=hero)

    def _attempts(self, hero: str, friend: str, foe: str) -> list[Any]:
        """Each move that the hero can make, those that roll first."""
        (moves,) = self.post("/available-moves", characterIds=[hero])["moves"]
        attempts = []
        for move in sorted((move for move in moves if move["available"]), key=lambda move: not move["rolls"]):
            target = friend if move["targets"]["kind"] == "PC" else foe
            attempts.append({"move": move["key"], "targetIds": [target] * min(move["targets"]["max"], 1)})
        return attempts

    def _make_moves(self, hero: str, attempts: list[Any]) -> None:
        """One is undone, one stands, and one is left waiting."""
        finished = [finish(self.gm, play) for play in islice(self._begun(hero, attempts, hold=False), 2)]
        self.gm.post(f"{CAMPAIGN}/plays/{finished[-1]['id']}/undo")
        next(play for play in self._begun(hero, attempts, hold=True) if play["status"] == "WAITING")

    def _begun(self, hero: str, attempts: list[Any], *, hold: bool) -> Iterator[Any]:
        for attempt in attempts:
            with suppress(Refused):
                yield self.player.post(f"{self.path}/moves", characterId=hero, hold=hold, **attempt)["play"]

    def _keyed_requests(self) -> list[Any]:
        """By REST, with a secret in its reply, and through the gateway."""
        member = {"path": f"{self.path}/members", "key": "sample-member", "body": {"name": "Keyed"}}
        roll = {"path": "/graphql", "key": "", "body": {"query": _ROLL, "variables": {"id": self.id}}}
        return [each | {"reply": repeat(self.gm, each)} for each in (member, roll)]

    def _archived_paths(self, hero: str) -> list[str]:
        """What reads the same after an import."""
        born = self.gm.get(f"{self.path}/events?characterId={hero}&first=1")[0]["sequence"]
        return [*(f"{self.path}/{each}" for each in self.lists), f"{CAMPAIGN}/characters/{hero}?at={born}"]

    def _shown(self, paths: list[str], *gm_lists: str) -> dict[str, Any]:
        return {
            "gm": {path: self.gm.get(path) for path in (*paths, *(f"{self.path}/{each}" for each in gm_lists))},
            "player": {path: self.player.get(path) for path in paths},
        }


def repeat(api: Api, request: Any) -> Any:
    keyed = api.sending("Idempotency-Key", request["key"]) if request["key"] else api
    return keyed.post(request["path"], **request["body"])
