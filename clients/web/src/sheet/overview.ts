// The top of a sheet: who it is, and the numbers that play needs at a glance.

import { html, nothing } from "lit";
import { clockList } from "../clocks/clock-list.js";
import { unfinishedNotice } from "../creation/unfinished.js";
import { PLAY_ID } from "../session/views.js";
import { avatar } from "../ui/avatar.js";
import { button, iconButton } from "../ui/buttons.js";
import { heading } from "../ui/forms.js";
import { styled } from "../ui/styles.js";
import { titled } from "../ui/words.js";
import { openSheetEditor, reveal } from "./edit-sheet.js";
import type { Holder } from "./holder.js";
import { type Layout, statText } from "./layouts.js";
import { effects } from "./things.js";
import { trackList } from "./tracks.js";
import type { Sheet } from "./views.js";

const SEEN_AS = { HIDDEN: "Hidden from players", NAME_ONLY: "Players see only its name", FULL: "" };
const MOST_CALLINGS = 3;
const MOST_STATS_IN_A_ROW = 6;

export function overview(holder: Holder, sheet: Sheet, layout?: Layout, showMove?: (key: string) => unknown): unknown {
  const numbers = [...sheet.formulas.map(({ name, notation }) => ({ name, value: notation })), ...sheet.derived];
  const known = html`${unfinishedNotice(holder, sheet)} ${stats(sheet, layout)}
    ${trackList(holder, sheet.tracks, { layout, showMove })} ${numberList(numbers)}
    ${sheet.kind === "NPC" ? fieldList(sheet.fields, sheet) : nothing} ${effects(holder, sheet)}
    ${clockList(holder, sheet.clocks)} ${standingAnswers(holder, sheet)}`;
  return html`<section class="card overview" part="card overview" aria-label="${sheet.name}'s sheet">
    ${identity(holder, sheet, layout)} ${sheet.ready === null ? html`<p class="empty">You know only its name.</p>` : known}
  </section>`;
}

/** What the character is: its template, or the features that others on the sheet belong to, such as a class. */
function callings({ session }: Holder, { name, features, sheetType }: Sheet): string[] {
  const { kinds = [], sheetTypes = [] } = session.rules ?? {};
  const owners = new Set(features.map(({ entry }) => entry?.of?.id));
  const isTemplate = (kind: string) => kinds.some(({ key, template }) => template && key === kind);
  const found = features.filter(
    ({ entry, tracks }) => entry && !entry.of && !tracks.length && (owners.has(entry.id) || isTemplate(entry.kind)),
  );
  const names = [...sheetTypes.filter(({ key }) => key === sheetType), ...found].map((each) => each.name);
  return names.filter((each) => each !== name).slice(0, MOST_CALLINGS);
}

function identity(holder: Holder, sheet: Sheet, layout?: Layout): unknown {
  const { session } = holder;
  const seenAs = session.isGm && SEEN_AS[sheet.visibility];
  const player = sheet.shared
    ? "Shared by all players"
    : sheet.kind === "PC" && sheet.owner && `Played by ${sheet.owner.name}`;
  const line = [callings(holder, sheet).join(", "), player, seenAs].filter(Boolean).join(" · ");
  const isOut = sheet.status && sheet.status !== "ACTIVE";
  return html`<header class="identity" part="identity">
    ${avatar(session, sheet)}
    <div class="grow">
      <div class="tagged">
        <h2 part="name">${sheet.name}</h2>
        ${isOut ? html`<span class="tag warning">${titled(sheet.status ?? "")}</span>` : nothing}
      </div>
      <small>${line}</small>
    </div>
    ${seenAs ? button("Reveal", () => reveal(holder, sheet), "small") : nothing}
    ${session.controls(sheet) ? iconButton("edit", "Edit the sheet", () => openSheetEditor(holder, sheet, layout)) : nothing}
  </header>`;
}

function stats(sheet: Sheet, layout?: Layout): unknown {
  if (!sheet.stats.length) return nothing;
  const tiles = sheet.stats.map(
    (stat) =>
      html`<div part="stat"><dt>${stat.name}</dt><dd>${statText(stat, layout)}${stat.score === null ? nothing : html` <small>${stat.score}</small>`}</dd></div>`,
  );
  const isMany = tiles.length > MOST_STATS_IN_A_ROW;
  const columns = { "--columns": isMany ? 4 : tiles.length, "--narrow-columns": isMany ? 4 : 3 };
  return html`<dl class="stats ${isMany ? "many" : ""}" ${styled(columns)}>${tiles}</dl>`;
}

export function numberList(numbers: Array<{ name: string; value: string | number }>): unknown {
  if (!numbers.length) return nothing;
  return html`<dl class="derived" part="derived">${numbers.map(
    ({ name, value }) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  )}</dl>`;
}

/** A sheet's words. With `sheet`, a list gets a line for each item, and what only repeats a number above is left out. */
export function fieldList(fields: Sheet["fields"], sheet?: Sheet): unknown {
  const rows = fields.flatMap(({ key, name, text }) => {
    const { value, current } = sheet?.editableFields?.find((each) => each.key === key) ?? {};
    if (current) return [];
    const items = Array.isArray(value) && value.length > 1 && value.join(", ") === text ? value : null;
    const shown = items ? html`<ul class="bullets">${items.map((item) => html`<li>${item}</li>`)}</ul>` : text;
    return [html`<div><dt>${name}</dt><dd>${shown}</dd></div>`];
  });
  return rows.length ? html`<dl class="fields" part="fields">${rows}</dl>` : nothing;
}

function standingAnswers({ session }: Holder, sheet: Sheet): unknown {
  if (!sheet.standingAnswers.length) return nothing;
  const rows = sheet.standingAnswers.map(({ key, name, answer }) => {
    const askAgain = () => session.write("setStandingAnswer", { characterId: sheet.id, key, answer: "ASK" }, PLAY_ID);
    return html`<li><span class="grow">${answer === "ALWAYS" ? "Always" : "Never"} uses ${name}</span>
      ${session.controls(sheet) ? button("Ask again", askAgain, { kind: "small", label: `Ask again: ${name}` }) : nothing}</li>`;
  });
  return html`<div part="standing">${heading("Standing answers")}<ul class="rows">${rows}</ul></div>`;
}
