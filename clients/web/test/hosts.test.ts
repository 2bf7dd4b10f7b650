import assert from "node:assert/strict";
import { test } from "node:test";
import { asText, type CardPlay, cardHtml, messageIdOf } from "../src/foundry/cards.js";
import { shownDice } from "../src/foundry/dice.js";
import { healthOf } from "../src/hosts/health.js";
import { linkTo, readLink } from "../src/hosts/links.js";
import { suggestLinks } from "../src/hosts/namesakes.js";

test("a link reads alike however a chat program wrapped it", () => {
  const link = linkTo("https://games.example/tenplus", { invite: "ab-C_1" });
  const broken = `${link.slice(0, 20)}\r\n${link.slice(20)}`;
  for (const pasted of [link, `\ufeff <${link}> `, `“${link}”`, `${link}.`, broken, link.replace("games", "GAMES")]) {
    assert.deepEqual(readLink(pasted), { server: "https://games.example/tenplus", code: "ab-C_1" });
  }
  assert.deepEqual(readLink(" ab-C_1\n"), { server: null, code: "ab-C_1" });
  assert.deepEqual(readLink("http://a:80/#campaign=c&token=t"), { server: "http://a", campaign: "c", token: "t" });
});

test("what is no whole link is refused", () => {
  for (const pasted of [
    "",
    "https://games.example/",
    "https://games.example/#token=t",
    "ftp://a/#invite=b",
    "http://",
  ]) {
    assert.throws(() => readLink(pasted), /not a whole invite link/);
  }
  assert.throws(() => readLink("https://games.example/#seat=m"), /only on the table page/);
});

test("tokens of one name are offered a numbered character each", () => {
  const names = new Map(Object.entries({ a: "Rat 1", b: "Rat 2", c: "Rat 3", d: "Zoë" }));
  const pieces = [["rat"], ["Rat", "a"], ["Rat"], ["Rat"], [" zoe"]].map(([name = "", characterId]) => ({
    name,
    characterId,
  }));
  assert.deepEqual(suggestLinks(pieces, names), ["b", "a", "c", undefined, "d"]);
});

test("health is what is left, whichever way the game counts", () => {
  const health = (track: object) =>
    healthOf({ tracks: [{ health: true, min: 0, max: 6, value: 2, ...track }] } as never);
  assert.deepEqual(health({}), { left: 2, max: 6 });
  assert.deepEqual(health({ marked: true }), { left: 4, max: 6 });
  assert.deepEqual(health({ min: -2 }), { left: 4, max: 8 });
  assert.equal(health({ health: false }), null);
  assert.equal(health({ max: 0 }), null);
});

test("a message's id is the play's FNV-1a hash", () => {
  assert.equal(messageIdOf("foobar"), "85944171f73967e8");
});

test("players' words are neither markup nor Foundry's commands", () => {
  const words = '<img src=x> [[/r 1d6]] @Macro[a] &Reference[b] "';
  const play: CardPlay = {
    id: "p",
    kind: "MOVE",
    name: words,
    status: "WAITING",
    outcomeName: words,
    outcomeTone: "GOOD",
    actor: null,
    character: null,
    waitingFor: [{ name: words }],
    story: [{ kind: "narration", text: words }],
    rolls: [
      { total: 3, superseded: false, dice: [{ sides: 6, face: 3, value: null, kept: true, role: words, draw: 1 }] },
    ],
  };
  assert.doesNotMatch(cardHtml(play), /<img|\[\[|@\w|&#38;\w/);
  const shown = asText(words).replaceAll(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  assert.equal(shown.replaceAll("\u2060", ""), words);
});

test("a card shows a die as a rule changed it", () => {
  const rolls = [{ total: 9, dice: [6, null].map((value) => ({ sides: 6, face: 3, value, kept: true })) }];
  const card = cardHtml({ name: "Strike", status: "DONE", waitingFor: [], story: [], rolls });
  assert.deepEqual(card.match(/(?<=<b>)\d+/g), ["6", "3", "9"]);
});

test("a d100 is thrown as tens and units, and a size with no model not at all", () => {
  const thrown = (sides: number, face: number) =>
    shownDice([{ sides, face }]).map((die) => `${die.type} ${die.result}`);
  assert.deepEqual(thrown(12, 7), ["d12 7"]);
  assert.deepEqual(thrown(100, 47), ["d100 4", "d10 7"]);
  assert.deepEqual(thrown(100, 100), ["d100 0", "d10 0"]);
  assert.deepEqual(thrown(9, 1), []);
});
