"""A small pack with offers, exclusive moves and a move for the dying, and a table of two players who play it."""

from contextlib import contextmanager

import httpx

from tests.campaign.harness import Caller, Table, dice

PACK = """
pack: {format: 1, id: fen, version: 1.0.0, name: The Fen, extends: godwrot@1.0.0}
moments: {bitten: {text: Somebody is bitten., variables: {amount: number}}}
rolls: {damage: {name: Damage}}
procedures:
  bitten:
    params: {who: character, amount: number}
    steps:
      - {announce: bitten, about: who}
      - {change: harm, of: who, by: amount}
moves:
  bite:
    trigger: Something bites.
    by: gm
    targets: {max: 2}
    steps: [{each: one, in: targets, steps: [{call: bitten, with: {who: one, amount: 3}}]}]
  ambush:
    trigger: Something lies in wait.
    by: gm
    targets: {max: 1}
    steps:
      - {call: bitten, with: {who: target, amount: 1}}
      - {ask: foe, to: target, question: "Whom do you hit back?", from: npcs}
      - {roll: damage, dice: d6, by: target}
      - {change: harm, of: foe, by: roll.total}
  grow:
    trigger: You grow.
    exclusive: mover
    steps: [{ask: gain, kind: number, min: 1, max: 2, question: "How much?"}, {change: xp, by: gain}]
  nap:
    trigger: You all rest.
    by: table
    exclusive: table
    steps:
      - each: pc
        in: pcs
        together: true
        steps: [{ask: hours, to: pc, kind: number, min: 1, max: 3, question: "How long?"}]
      - {change: xp, of: pcs, by: 1}
  watch:
    trigger: You keep watch.
    steps:
      - {ask: first, question: "Whom do you watch first?", from: npcs}
      - {ask: second, question: "And then?", from: npcs}
      - {ask: third, question: "And last?", from: npcs}
  bargain:
    trigger: You are dying.
    status: [DYING]
    steps: [{ask: deal, question: "Deal?", options: {take: Take, leave: Leave}}, {change: status, to: "'DOWN'"}]
content:
  features:
    block:
      hooks: [{at: bitten, offer: "Block?", cost: {xp: 1}, steps: [{set: {amount: amount - 1}}]}]
    sneer:
      hooks: [{at: bitten, order: -1, offer: "Sneer?", steps: [{change: xp, by: 1}]}]
"""


class Party(Table):
    """Ann plays Odo and Bea plays Mab. Each has 1 XP, can sneer to gain one, and can block for one."""

    def __init__(self, api):
        super().__init__(api)
        pack = self.gm.post(f"{self.path}/packs", files={"pack.yaml": PACK})
        self.gm.post(f"{self.path}/ruleset", ruleset=pack["id"])
        self.ann, self.bea = self.join("Ann"), self.join("Bea")
        self.odo, self.mab = self.pc("Odo", self.ann), self.pc("Mab", self.bea)
        for each in (self.odo, self.mab):
            self.edit(each, tracks={"xp": 1}, add=[{"section": "features", "key": key} for key in ("block", "sneer")])

    def bite(self, *targets):
        return self.move("bite", targets=targets or [self.odo])

    def abandon_roll(self):
        return self.act(self.odo, self.ann, dice=dice(4, 4))

    def answer_several(self, play, answers, by=None, **fields):
        listed = [{"promptId": prompt["id"], "answer": answer} for prompt, answer in answers]
        return (by or self.gm).post(f"/plays/{play['id']}/answers", answers=listed, **fields)["play"]

    def stand(self, key, answer, by=None):
        return (by or self.ann).post(f"/characters/{self.odo}/standing-answers", key=key, answer=answer)

    def latest(self, play, by=None):
        return (by or self.gm).get(f"/plays/{play['id']}")

    def track(self, character, key):
        return self.sheet(character)["tracks"][key]


@contextmanager
def party_at(url):
    """A party on a whole server, to be played through another interface."""
    with httpx.Client(base_url=f"{url}/campaign/v1", trust_env=False, verify=False, timeout=60) as http:
        yield Party(Caller(http, None))


def token_of(caller):
    return caller.headers["Authorization"].removeprefix("Bearer ")


def keys(play):
    return [prompt["key"] for prompt in play["prompts"]]
