"""A session on a GM's own rules. It also leaves behind what is stored alike in every game, and so is needed once."""

from pathlib import Path

from compatibility.samples.campaigns import Session
from compatibility.samples.serving import CAMPAIGN, Api

_PACK = Path(__file__).with_name("homebrew.yaml")
_CUSTOM_MOVE = {
    "trigger": "You haggle.",
    "steps": [{"ask": "price", "kind": "number", "question": "How much?"}, {"narrate": "It costs {price}"}],
}
_PRAYER = {"name": "Pray", "trigger": "You pray.", "stat": "will", "on-miss": {"effects": [{"effect": "harm"}]}}
_FORMS = [
    {"kind": "move", "values": _PRAYER},
    {"kind": "items", "values": {"name": "Lucky Charm", "bonuses": [{"to": "will", "amount": 1}]}},
    {"kind": "monsters", "secret": True, "values": {"name": "Fen Wyrm"}},
]
_NAMESPACE = "com.example.tokens"


class HomebrewSession(Session):
    """An overlay on a shipped pack, with a custom move and entries from forms on top."""

    def __init__(self, api: Api, webhook_url: str) -> None:
        super().__init__(api, "godwrot", webhook_url)
        files = {"pack.yaml": _PACK.read_text(encoding="utf-8")}
        uploaded = self.post("/packs", files=files)
        self.post("/ruleset", ruleset=uploaded["id"])
        self.post("/custom-moves", key="haggle", move=_CUSTOM_MOVE)
        self.post("/homebrew", save=_FORMS)
        self.document = self.gm.get(f"{self.path}/packs/{self.gm.get(self.path)['rulesetDigest']}")["document"]
        self.gm_lists += ["homebrew", f"packs/{uploaded['digest']}/files"]
        self.extra_samples |= {
            "upload": {"files": files, "summary": uploaded},
            "limitedTokens": {
                "readOnly": self.gm.post(f"{CAMPAIGN}/tokens", label="Overlay", readOnly=True)["token"],
                "campaign": self.gm.post(f"{CAMPAIGN}/tokens", label="Bot", campaignId=self.id)["token"],
            },
            "sharedInviteCode": self.post("/invites", role="PLAYER", uses=2)["code"],
        }

    def equip(self, hero: str) -> None:
        things = [{"section": "features", "key": key} for key in ("boast", "refill", "nightcap")]
        things.append({"section": "items", "key": "lucky-charm"})
        self.edit(hero, edit={"add": things}, imageUrl="https://example.com/ysolde.png")
        self.player.post(f"{CAMPAIGN}/characters/{hero}/standing-answers", key="nightcap", answer="ALWAYS")
        for record in (self.id, self.player_id, hero):
            self.gm.post(f"{CAMPAIGN}/metadata/{record}", namespace=_NAMESPACE, key="token", value={"at": [3, "⚄"]})
        self.lists.append(f"metadata?namespace={_NAMESPACE}")

    def leave_waiting(self, hero: str) -> None:
        for move in ("brew", "haggle"):
            self.post("/moves", move=move, characterId=hero)
        toast = self.post("/moves", move="toast", characterId=hero)["play"]
        _, refill = toast["prompts"]
        self.player.post(f"{CAMPAIGN}/prompts/{refill['id']}/answer", answer=True)
        # When the boast is declined: the toast itself, the kept answer and the standing one.
        self.extra_samples["pass"] = {
            "playId": toast["id"],
            "characterId": hero,
            "sheet": {"tracks": {"cups": 1 + 4 + 8}},
        }
