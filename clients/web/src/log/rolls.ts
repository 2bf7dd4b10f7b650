// A roll, explained: each die as it fell, each term, and the total.

import { html, nothing, type TemplateResult } from "lit";
import type { LoggedPlay } from "../session/views.js";
import { styled } from "../ui/styles.js";
import { capital, signed, titled } from "../ui/words.js";
import { type Die, dieLabel, type Roll, rollNotes } from "./roll-words.js";

const SQUARE = "M8 3h16q5 0 5 5v16q0 5-5 5H8q-5 0-5-5V8q0-5 5-5z";
const SHAPES: Record<number, string> = {
  4: "M16 1l15 27H1z",
  8: "M16 1l15 15-15 15L1 16z",
  10: "M16 1l15 17-15 13L1 18z",
  12: "M16 1l15 11-6 18H7L1 12z",
  20: "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z",
};
const ROLE_HUES = [75, 295, 170, 230];

/** Of a play, of a roll, or of a result for one target. */
export const outcomeTag = ({ outcomeName, outcomeTone }: Pick<Roll, "outcomeName" | "outcomeTone">): unknown =>
  outcomeName
    ? html`<span class="outcome" part="outcome" data-tone=${outcomeTone ?? nothing}>${capital(outcomeName)}</span>`
    : nothing;

export function rollView(play: LoggedPlay, roll: Roll): TemplateResult {
  const roles = [...new Set(roll.dice.map((die) => (die.use === "COMPARE" ? null : die.role)).filter(Boolean))];
  const draw = (die: Die) => dieView(die, roles.length > 1 ? roles.indexOf(die.role) : -1);
  const own = roll.dice.filter((die) => die.use !== "COMPARE");
  const compared = roll.dice.filter((die) => die.use === "COMPARE");
  const title = [
    roll.character?.id !== play.character?.id && roll.character?.name,
    roll.key !== "main" && play.kind !== "ROLL" && titled(roll.key),
  ].filter(Boolean);
  // A player who cannot see the roller's sheet gets one term, which only repeats the total.
  const isBareTotal = roll.terms.length === 1 && roll.terms[0]?.label === "Total";
  const notes = rollNotes(roll);
  const isAside = title.length > 0 || roll.outcomeName !== play.outcomeName;
  return html`<div class="roll ${roll.superseded ? "superseded" : ""}" part="roll">
    <div class="grow">
      ${title.length || (isAside && roll.outcomeName) ? html`<div class="tagged"><span class="label">${title.join(" · ")}</span>${outcomeTag(roll)}</div>` : nothing}
      <div class="dice">${own.map(draw)}${compared.length ? html`<small>against</small>${compared.map(draw)}` : nothing}</div>
      ${roll.pool.length ? html`<ul class="terms pool"><li>Dice from</li>${terms(roll.pool)}</ul>` : nothing}
      ${isBareTotal ? nothing : html`<ul class="terms sum">${terms(roll.terms)}</ul>`}
      ${notes.length ? html`<small>${notes.join(" · ")}</small>` : nothing}
    </div>
    <b class="total"><span class="unseen">Total </span>${roll.total}</b>
  </div>`;
}

const terms = (all: Roll["terms"]) =>
  all.map(({ label, value }, place) => html`<li>${label} <b>${place || value < 0 ? signed(value) : value}</b></li>`);

/** Where a roll has dice of several roles, each role has its colour and its name. */
function dieView(die: Die, rolePlace: number): TemplateResult {
  const label = dieLabel(die);
  const look = [!die.kept && "dropped", die.success === true && "success", die.success === false && "failure"];
  const named = rolePlace >= 0;
  const colour = named ? { "--hue": ROLE_HUES[rolePlace % ROLE_HUES.length], "--body": "var(--tint-ink)" } : {};
  return html`<span class="die ${look.filter(Boolean).join(" ")}" part="die" role="img" aria-label=${label} title=${label} ${styled(colour)}>
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <path d=${SHAPES[die.sides] ?? SQUARE}></path>
      <text x="16" y=${die.sides === 4 ? 19.5 : 16.5}>${die.value ?? die.face}</text>
    </svg>${named ? html`<small>${titled(die.role ?? "")}</small>` : nothing}
  </span>`;
}
