import assert from "node:assert/strict";
import { test } from "node:test";
import { headline } from "../src/log/headline.js";
import { dieLabel, rollNotes } from "../src/log/roll-words.js";
import { readDice } from "../src/moves/own-dice.js";
import { cardsOf, headingOf } from "../src/prompts/cards.js";
import { timeLeft } from "../src/prompts/countdown.js";

const die = (face: number, rest = {}) => ({
  sides: 6,
  face,
  kept: true,
  use: "SUM",
  value: null,
  success: null,
  ...rest,
});
const [odo, wolf] = ["Odo", "Wolf"].map((name) => ({ id: name, name }));

test("own dice read as people write them", () => {
  const faces = (text: string) => readDice(text).map(({ sides, face }) => `${face}/${sides}`);
  assert.deepEqual(faces("d6: 4 5, D8 = 3"), ["4/6", "5/6", "3/8"]);
  assert.deepEqual(faces("2d6 4+5; 1d12: １１"), ["4/6", "5/6", "11/12"]);
  for (const text of ["4 5", "d6", "3d6: 4 5", "d6: -4", "x d6: 4"]) assert.throws(() => readDice(text), /as in/);
});

test("a pool and compared dice say how they count", () => {
  const pool = [die(6, { use: "HIGHEST" }), die(2, { use: "HIGHEST", kept: false })];
  assert.deepEqual(rollNotes({ dice: pool, difficulty: null, superseded: false }), ["The highest die counts"]);
  assert.equal(dieLabel(pool[1]), "d6: 2, dropped");
  const compared = [
    die(3, { use: "COMPARE", success: true }),
    die(5, { use: "COMPARE", success: false }),
    die(4, { cancelled: true, kept: false, changedBy: "Dread" }),
  ];
  assert.deepEqual(rollNotes({ dice: compared, difficulty: null, superseded: false }), [
    "Beats 1 of 2",
    "d6: 4, cancelled by Dread",
  ]);
});

test("a victim's question is headed by the attack, and not as their own", () => {
  const asked = { audience: "PLAYER", character: odo };
  const attack = { name: "Attack", character: wolf, targets: [odo] };
  assert.deepEqual(headingOf({ ...asked, play: attack, cause: { ...attack, attacker: wolf } }), {
    asked: "For Odo",
    title: "Wolf: Attack",
    context: "Aimed at Odo.",
    showsOutcome: true,
  });
  const own = { name: "Strike", character: odo, targets: [wolf] };
  assert.deepEqual(headingOf({ ...asked, play: own, cause: { ...own, attacker: wolf } }), {
    asked: "For Odo",
    title: "Wolf attacks",
    context: "During Odo: Strike",
    showsOutcome: false,
  });
});

test("whoever has stepped in for a target is told so", () => {
  const guard = { id: "Una", name: "Una" };
  const story = [wolf, guard].map((character) => ({
    kind: "feature",
    character,
    text: `${character.name} uses Leap.`,
  }));
  const play = { name: "Attack", character: wolf, targets: [odo], story };
  const contextFor = (character: unknown) => headingOf({ audience: "PLAYER", character, play, cause: play }).context;
  assert.deepEqual([guard, wolf, null].map(contextFor), [
    "Aimed at Odo. Una uses Leap.",
    "Aimed at Odo.",
    "Aimed at Odo.",
  ]);
});

test("cards are by play and person, oldest first, with creation last", () => {
  const prompt = (id: string, sequence: number, character: unknown, kind = "MOVE") => ({
    id,
    character,
    play: { id: sequence, sequence, kind },
  });
  const prompts = [prompt("made", 1, odo, "CREATION"), prompt("new", 3, odo), prompt("a", 2, odo)];
  const cards = cardsOf([...prompts, prompt("other", 2, wolf), prompt("b", 2, odo)]);
  assert.deepEqual(
    cards.map((card) => card.prompts.map(({ id }) => id)),
    [["a", "b"], ["other"], ["new"], ["made"]],
  );
});

test("a headline has the result, and who is waited for or what befell the reader", () => {
  const rolls = [{ key: "main", total: 8 }];
  const play = { name: "Strike", status: "WAITING", outcomeName: "Weak hit", rolls, story: [], waitingFor: [odo] };
  const isOwn = (id?: string) => id === "Odo";
  assert.equal(headline(play, isOwn), "Strike: 8, Weak hit. Waiting for Odo.");
  const story = [odo, wolf].map((character) => ({ kind: "changes", character, text: `${character.name}: hurt.` }));
  assert.equal(
    headline({ ...play, status: "DONE", character: wolf, story }, isOwn),
    "Wolf's Strike: 8, Weak hit. Odo: hurt.",
  );
});

test("a time limit counts down to zero and stays there", () => {
  const until = "2030-01-01T12:00:00Z";
  assert.deepEqual(
    [65_000, -5000].map((left) => timeLeft(until, Date.parse(until) - left)),
    ["1:05 left", "0:00 left"],
  );
});
