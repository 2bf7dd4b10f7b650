import assert from "node:assert/strict";
import { test } from "node:test";

import { newTable } from "./harness.mjs";

test("metadata is kept on each kind of record, and finds a character", async () => {
  const { gm, campaignId, characterId } = await newTable();
  const { viewer } = await gm.campaign(campaignId);
  for (const id of [campaignId, viewer.id, characterId]) {
    assert.deepEqual(await gm.setMetadata({ id, namespace: "vtt", key: "token", value: id }), { token: id });
    assert.deepEqual(await gm.metadata(id, "vtt"), { token: id });
  }
  await gm.editCharacter({ characterId, imageUrl: "https://example.com/hawke.png" });
  const [found] = await gm.charactersWithMetadata(campaignId, { namespace: "vtt", key: "token", value: characterId });
  assert.equal(found.imageUrl, "https://example.com/hawke.png");
  await assert.rejects(gm.metadata(`${campaignId}-mnobody`, "vtt"), { code: "NOT_FOUND" });
});

test("plays come in order, across pages", async () => {
  const { gm, campaignId, roll } = await newTable();
  await gm.mutate("startSession", { campaignId }, { campaign: { id: true } });
  const labels = Array.from({ length: 51 }, (_, index) => `roll ${index}`);
  for (const label of labels) await gm.rollDice(roll(label));
  const names = [];
  for await (const play of gm.plays(campaignId, { session: 2 })) names.push(play.name);
  assert.deepEqual(names, labels);
});

test("a campaign is exported to a file and imported once, and a cut-off file is refused", async () => {
  const { gm, campaignId } = await newTable();
  const archive = await gm.exportCampaign(campaignId);
  let replies = 0;
  const losingOneReply = async (address, init) => {
    const reply = await fetch(address, init);
    if (replies++ === 0) throw new Error("cut");
    return reply;
  };
  const copy = await gm.with({ fetch: losingOneReply }).importCampaign(archive);
  assert.deepEqual(
    (await gm.memberships()).map((seat) => seat.campaign.id).sort(),
    [campaignId, copy.campaignId].sort(),
  );
  assert.equal((await gm.campaign(copy.campaignId)).characters[0].name, "Hawke");
  const named = () => gm.importCampaign(archive, { idempotencyKey: "Ben’s copy", retries: 0 });
  assert.equal((await named()).campaignId, (await named()).campaignId);
  await assert.rejects(gm.importCampaign(archive.slice(0, -30)), { code: "INVALID_INPUT", status: 422 });
  await assert.rejects(gm.actAs("observer").exportCampaign(campaignId), { code: "FORBIDDEN" });
});
