// A creation that is under way: taking it up again, or starting over after a wrong choice.

import { html, nothing } from "lit";
import { TenplusError } from "tenplus";
import { PLAY_ID } from "../session/views.js";
import type { Holder } from "../sheet/holder.js";
import type { Sheet, TableSheet } from "../sheet/views.js";
import { button } from "../ui/buttons.js";
import { confirmFirst } from "../ui/dialog.js";
import { create } from "./new-character.js";

export function unfinishedNotice(holder: Holder, sheet: Sheet): unknown {
  const { session } = holder;
  if (!sheet.pendingSteps.length || !session.controls(sheet)) return nothing;
  const asking = session.prompts.find(({ play }) => play.kind === "CREATION" && play.character?.id === sheet.id);
  const resume = () => session.write("resumeCreation", { characterId: sheet.id }, PLAY_ID);
  const mayRestart = session.isGm || sheet.owner?.id === session.viewer?.id;
  return html`<div class="unfinished buttons" part="unfinished">
    <span class="grow">${sheet.ready ? "Ready to play, with questions left." : "Still being made."}</span>
    ${asking ? nothing : button("Finish creation", resume, "small")}
    ${mayRestart ? button("Start over", () => startOver(holder, sheet, asking?.play.id), "small") : nothing}
  </div>`;
}

/** For a GM, when the table's own questions were cancelled, or came with a new ruleset. */
export function unfinishedTableNotice({ session }: Holder, sheet: TableSheet): unknown {
  const isAsking = session.prompts.some(({ play }) => play.kind === "CREATION" && !play.character);
  if (!sheet.pendingSteps.length || !session.isGm || isAsking) return nothing;
  const resume = () => session.write("resumeTableCreation", { campaignId: session.campaignId }, PLAY_ID);
  return html`<div class="unfinished buttons" part="unfinished">
    <span class="grow">The game has questions left about this table.</span>
    ${button("Finish setting up", resume, "small")}
  </div>`;
}

/** Puts a blank character of the same name in this one's place. The new one comes first, so a failure loses nothing. */
function startOver({ element, session }: Holder, sheet: Sheet, playId: string | undefined): void {
  const { id, name, kind, sheetType, visibility, imageUrl, owner } = sheet;
  let isMade = false;
  confirmFirst(element, {
    title: `Start ${name} over?`,
    text: `Every question is asked again. ${name} keeps the name and portrait, and the sheet so far is archived.`,
    label: "Start over",
    action: async () => {
      if (!isMade) await create(element, session, { name, kind, sheetType, visibility, imageUrl, ownerId: owner?.id });
      isMade = true;
      // Taking the creation back also undoes what it did to other sheets. Once it has thrown dice, only a GM may.
      if (playId)
        await session.write(session.isGm ? "undoPlay" : "withdrawPlay", { playId }, PLAY_ID).catch(unlessRefused);
      if (session.character(id)) await session.write("archiveCharacter", { characterId: id }, PLAY_ID);
    },
  });
}

function unlessRefused(error: unknown): void {
  if (!(error instanceof TenplusError && ["CONFLICT", "FORBIDDEN"].includes(error.code))) throw error;
}
