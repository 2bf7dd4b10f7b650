// Changing a whole sheet by hand, revealing a character, and archiving one.

import type * as Schema from "tenplus/schema";
import type { TableSession } from "../session/session.js";
import { PLAY_ID } from "../session/views.js";
import { confirmFirst } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { signed, titled } from "../ui/words.js";
import { type Changes, editDialog, type Input, type Section } from "./edit-dialog.js";
import { fieldInput, fieldValue, isBlank } from "./field-inputs.js";
import type { Holder } from "./holder.js";
import { type Layout, raisedBy } from "./layouts.js";
import { FULL_SHEET, type Sheet, TABLE_SHEET, type TableSheet, type Track } from "./views.js";

const STATUSES = ["ACTIVE", "DYING", "DOWN", "DEAD", "RETIRED"].map((status) => [status, titled(status)] as const);

export const VISIBILITIES = [
  ["NAME_ONLY", "Its name"],
  ["FULL", "Its whole sheet"],
  ["HIDDEN", "Nothing"],
] as const;

export const possibleOwners = (session: TableSession): Array<[string, string]> =>
  session.members.filter(({ role }) => role !== "OBSERVER").map(({ id, name }) => [id, name]);

/** The changes whose names start with `part` and a dot, as the API's pairs. */
function changesTo(part: string, changes: Changes): Array<{ key: string; value: Input["value"] }> {
  const own = Object.entries(changes).filter(([name]) => name.startsWith(`${part}.`));
  return own.map(([name, value]) => ({ key: name.slice(part.length + 1), value }));
}

export function numbersFor(part: string, changes: Changes): Schema.KeyValueInput[] | undefined {
  const pairs = changesTo(part, changes) as Schema.KeyValueInput[];
  return pairs.length ? pairs : undefined;
}

export function trackInputs(tracks: Track[], layout?: Layout): Input[] {
  return tracks.map(({ key, name, value, min, max, marked }) => {
    const move = raisedBy(key, layout);
    // Its maximum may rise in the same edit, so the server is the judge of that.
    const hint = move ? `Skips ${titled(move)}` : max === null ? undefined : `${marked ? "marked, " : ""}of ${max}`;
    return { name: `tracks.${key}`, label: name, value, min, hint };
  });
}

function recordInputs({ session, isEditable }: Holder, sheet: Sheet): Section["inputs"] {
  const owners = possibleOwners(session);
  if (!owners.some(([id]) => id === sheet.owner?.id)) owners.unshift([sheet.owner?.id ?? "", "Nobody"]);
  return [
    { name: "name", label: "Name", value: sheet.name, required: true, maxLength: 200 },
    isEditable && { name: "status", label: "Status", value: sheet.status ?? "ACTIVE", choices: STATUSES },
    session.isGm && { name: "visibility", label: "Other players see", value: sheet.visibility, choices: VISIBILITIES },
    session.isGm && { name: "ownerId", label: "Played by", value: sheet.owner?.id ?? "", choices: owners },
    { name: "imageUrl", label: "Portrait's address", value: sheet.imageUrl ?? "", type: "url" },
  ];
}

function sheetSections(sheet: Sheet, layout?: Layout): Section[] {
  const stats = sheet.stats.map(({ key, name, base, bonus }): Input => {
    const { min, max } = layout?.values.find((each) => each.key === key) ?? {};
    const hint = bonus ? `Before a bonus of ${signed(bonus)}` : undefined;
    return { name: `stats.${key}`, label: name, value: base, min, max, hint };
  });
  const fields = sheet.editableFields ?? [];
  const numbers = fields.filter(({ type }) => type === "NUMBER" || type === "DICE");
  const words = fields.filter((each) => !numbers.includes(each));
  return [
    { title: "Stats", look: "numbers", inputs: stats },
    { title: "Tracks", look: "numbers", inputs: trackInputs(sheet.tracks, layout) },
    { title: "Its own numbers", look: "numbers", inputs: numbers.map(fieldInput) },
    { inputs: words.filter((each) => !isBlank(each)).map(fieldInput) },
    { title: "Empty fields", folded: true, inputs: words.filter(isBlank).map(fieldInput) },
  ];
}

export function openSheetEditor(holder: Holder, sheet: Sheet, layout?: Layout): void {
  const { element, session } = holder;
  const mayArchive = session.isGm || sheet.owner?.id === session.viewer?.id;
  editDialog(element, {
    title: `Edit ${sheet.name}`,
    subject: sheet,
    sections: (now) => [
      { look: "pair", inputs: recordInputs(holder, now) },
      ...(holder.isEditable ? sheetSections(now, layout) : []),
    ],
    reread: () => session.client.character(sheet.id, { select: FULL_SHEET }),
    save: (changes) => {
      const record = Object.fromEntries(Object.entries(changes).filter(([name]) => !name.includes(".")));
      const fields = (sheet.editableFields ?? []).flatMap((field) => {
        const typed = changes[`fields.${field.key}`];
        return typed === undefined ? [] : [[field.key, fieldValue(field, typed)]];
      });
      const parts = {
        stats: numbersFor("stats", changes),
        tracks: numbersFor("tracks", changes),
        fields: fields.length ? Object.fromEntries(fields) : undefined,
      };
      return session.write("editCharacter", { characterId: sheet.id, ...record, ...parts }, PLAY_ID);
    },
    destroy: mayArchive && { label: "Archive", run: () => archive(holder, sheet) },
  });
}

export function openTableEditor(holder: Holder, sheet: TableSheet, layout?: Layout): void {
  const { client, campaignId } = holder.session;
  const words = layout?.values.filter(({ editable, fieldType }) => editable && fieldType === "TEXT") ?? [];
  editDialog(holder.element, {
    title: "Edit the table's sheet",
    subject: sheet,
    sections: ({ tracks, fields }) => [
      { look: "numbers", inputs: trackInputs(tracks, layout) },
      {
        inputs: words.map(({ key, name }) => ({
          name: `fields.${key}`,
          label: name,
          value: fields.find((each) => each.key === key)?.text ?? "",
        })),
      },
    ],
    reread: () => client.campaign(campaignId, { select: TABLE_SHEET }),
    save: (changes) =>
      holder.edit({
        tracks: numbersFor("tracks", changes),
        fields: Object.fromEntries(changesTo("fields", changes).map(({ key, value }) => [key, value])),
      }),
  });
}

function archive({ element, session }: Holder, { id: characterId, name }: Sheet): Promise<boolean> {
  const run = () => session.write("restoreCharacter", { characterId }, PLAY_ID);
  return confirmFirst(element, {
    title: `Archive ${name}?`,
    text: `${name} leaves play, and any move of theirs that is waiting is cancelled. The sheet is kept, and can be restored.`,
    label: "Archive",
    action: async () => {
      await session.write("archiveCharacter", { characterId }, PLAY_ID);
      toast(`${name} is archived.`, { from: element, action: { label: "Restore", run } });
    },
  });
}

/** Shows players one step more of a character: its name, or then its whole sheet. */
export function reveal({ element, session }: Holder, { id: characterId, name, visibility }: Sheet): void {
  const isHidden = visibility === "HIDDEN";
  confirmFirst(element, {
    title: `Reveal ${name}?`,
    text: isHidden
      ? "Players will see its name and portrait, and nothing of its sheet."
      : "Players will see its whole sheet, with all its numbers. Only its secret things stay hidden.",
    label: isHidden ? "Reveal its name" : "Reveal its sheet",
    action: () => session.write("editCharacter", { characterId, visibility: isHidden ? "NAME_ONLY" : "FULL" }, PLAY_ID),
  });
}
