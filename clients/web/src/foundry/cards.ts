// A play as the HTML of a chat card.

import type { Selected, Selection } from "tenplus";
import type * as Schema from "tenplus/schema";
import { listed, titled } from "../ui/words.js";

export const CARD = {
  id: true,
  kind: true,
  name: true,
  status: true,
  outcomeName: true,
  outcomeTone: true,
  actor: { id: true, name: true },
  character: { name: true },
  waitingFor: { name: true },
  story: { kind: true, text: true },
  rolls: {
    total: true,
    superseded: true,
    dice: { sides: true, face: true, value: true, kept: true, role: true, draw: true },
  },
} as const satisfies Selection<Schema.Play>;

export type CardPlay = Selected<Schema.Play, typeof CARD>;

/** The same for every writer, so that Foundry itself refuses a second card. It is FNV-1a, in an id's 16 characters. */
export function messageIdOf(playId: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(playId))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** Foundry runs `[[1d6]]` and `@Macro[…]` even in plain text. A word joiner, which is invisible, keeps them words. */
export const asText = (text: string): string =>
  text.replaceAll(/[[@&]/g, "$&\u2060").replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const tag = (name: string, classes: string, content: string) => `<${name} class="${classes}">${content}</${name}>`;

function rollHtml({ dice, total, superseded }: CardPlay["rolls"][number]): string {
  const faces = dice.map(({ sides, face, value, kept, role }) =>
    tag(
      kept ? "span" : "s",
      "tenplus-die",
      `<b>${value ?? face}</b> <small>${asText(role ? titled(role) : `d${sides}`)}</small>`,
    ),
  );
  return tag("p", superseded ? "tenplus-roll tenplus-void" : "tenplus-roll", `${faces.join(" ")} <b>${total}</b>`);
}

export function cardHtml(play: CardPlay): string {
  const { name, status, outcomeName, outcomeTone, rolls, story, waitingFor } = play;
  const outcome = outcomeName ? tag("span", `tenplus-${outcomeTone?.toLowerCase()}`, asText(outcomeName)) : "";
  const waiting = waitingFor.length ? `Waiting for ${listed(waitingFor.map((each) => each.name))}` : "Waiting";
  const state = status === "WAITING" ? waiting : status === "DONE" ? "" : titled(status);
  const body = [
    ...rolls.filter(({ dice }) => dice.length).map(rollHtml),
    ...story.filter(({ kind }, index) => index || kind !== "move").map(({ text }) => `<p>${asText(text)}</p>`),
  ];
  const parts = [
    `<header><strong>${asText(name)}</strong> ${outcome}</header>`,
    tag("div", status === "UNDONE" ? "tenplus-void" : "tenplus-story", body.join("")),
    state && `<footer>${asText(state)}</footer>`,
  ];
  return tag("div", "tenplus-card", parts.join(""));
}
