// A play's story: its lines, each drawn by its kind, with every roll in its place.

import { html, nothing, type TemplateResult } from "lit";
import type { LoggedPlay } from "../session/views.js";
import { fold } from "../ui/forms.js";
import { type IconName, icon } from "../ui/icons.js";
import type { Roll } from "./roll-words.js";
import { outcomeTag, rollView } from "./rolls.js";

type Line = LoggedPlay["story"][number];

const LINES_AT_FIRST = 8;
const ICONS: Record<string, IconName> = {
  targets: "target",
  choice: "check",
  feature: "check",
  cost: "minus",
  roll: "die",
  things: "sheet",
  relationship: "people",
  fault: "warning",
};

/** A roll stands in for the line that first tells of it. Those that no line tells of come first. */
function inOrder({ story, rolls, kind }: Pick<LoggedPlay, "story" | "rolls" | "kind">): Array<Line | Roll> {
  const untold = [...rolls];
  // The card's header has said which move it is.
  const lines = kind === "MOVE" && story[0]?.kind === "move" ? story.slice(1) : story;
  const parts = lines.map((line) => {
    const told = line.kind === "roll" && line.details.find((detail) => detail.kind === "roll");
    const place = told
      ? untold.findIndex((roll) => roll.key === told.key && roll.character?.id === line.character?.id)
      : -1;
    return place < 0 ? line : (untold.splice(place, 1)[0] as Roll);
  });
  return [...untold, ...parts];
}

function lineView({ kind, text, character, details }: Line): TemplateResult {
  if (kind === "changes" && character && details.length && text.startsWith(`${character.name}: `)) {
    const changes = details.map((detail) => html`<span class="change">${detail.text}</span> `);
    return html`<div class="line tagged" part="line" data-kind=${kind}><b>${character.name}</b> ${changes}</div>`;
  }
  const name = ICONS[kind];
  return html`<div class="line" part="line" data-kind=${kind}>${name ? icon(name) : nothing}<span>${text}</span></div>`;
}

/** Unless it is wanted `whole`, a long one folds. */
export function storyView(play: LoggedPlay, whole = false): TemplateResult {
  const parts = inOrder(play).map((part) => ("dice" in part ? rollView(play, part) : lineView(part)));
  const shown = whole || parts.length <= LINES_AT_FIRST + 2 ? parts.length : LINES_AT_FIRST;
  const differing = new Set(play.results.map(({ outcomeName }) => outcomeName)).size > 1;
  return html`<div class="story">
    ${parts.slice(0, shown)}
    ${shown < parts.length ? fold(`${parts.length - shown} more`, html`<div class="story">${parts.slice(shown)}</div>`) : nothing}
    ${differing ? play.results.map((result) => html`<div class="line tagged">${result.target.name} ${outcomeTag(result)}</div>`) : nothing}
    ${play.gmMoves.length ? fold("What you might do", html`<ul class="bullets">${play.gmMoves.map((move) => html`<li>${move}</li>`)}</ul>`) : nothing}
  </div>`;
}
