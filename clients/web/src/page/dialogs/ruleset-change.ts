// Changing the ruleset, after its dry run.

import { html, nothing, type TemplateResult } from "lit";
import type { Selected } from "tenplus";
import type * as Schema from "tenplus/schema";
import { button } from "../../ui/buttons.js";
import { type Dialog, formDialog } from "../../ui/dialog.js";
import { fold } from "../../ui/forms.js";
import { toast } from "../../ui/notices.js";
import { listed } from "../../ui/words.js";
import { forGm, type Table } from "./opening.js";

const REPORT = {
  ruleset: { name: true, version: true, digest: true },
  migrationNotes: { kind: true, text: true, character: { id: true, name: true } },
  cancelledPlays: { name: true },
} as const;
type Report = Selected<Schema.RulesetChangePayload, typeof REPORT>;
type Note = Report["migrationNotes"][number];

const MOST_UNFOLDED = 5;
const KINDS = { CHANGED: "Changed", ADDED: "Added", NO_COUNTERPART: "Warning" };

export async function proposeRuleset(table: Table, ruleset: string): Promise<Dialog> {
  const { session } = table;
  const input = { campaignId: session.campaignId, ruleset };
  const dryRun = () => session.write("changeRuleset", { ...input, dryRun: true }, REPORT);
  let report = await dryRun();
  const title = `${report.ruleset.name} ${report.ruleset.version}`;
  if (report.ruleset.digest === table.current.rulesetDigest) throw new Error(`The campaign plays ${title} already.`);

  const submit = async () => {
    const shown = JSON.stringify(report);
    report = await dryRun();
    dialog.requestUpdate();
    if (shown !== JSON.stringify(report)) throw new Error("The table has changed meanwhile. Read this again.");
    await session.write("changeRuleset", input, { applied: true });
    toast(`The campaign now plays ${title}.`);
  };
  const dialog = formDialog(table, {
    title: `Change to ${title}?`,
    label: "Change the ruleset",
    content: () => reportView(report),
    buttons: ({ close }) => button("Go back", close),
    submit,
  });
  return forGm(dialog);
}

function reportView({ migrationNotes, cancelledPlays }: Report): TemplateResult {
  const bySheet = Map.groupBy(migrationNotes, ({ character }) => character?.id);
  const cancelled = listed(cancelledPlays.map(({ name }) => name));
  return html`<p>${bySheet.size ? "Nothing has changed yet. This is what would." : "No sheet would change."} Your homebrew carries over.</p>
    ${cancelled ? html`<p class="problem">These waiting plays would be cancelled: ${cancelled}.</p>` : nothing}
    ${[...bySheet.values()].map(sheetNotes)}`;
}

/** Warnings come first, and a long list of lesser changes is folded. */
function sheetNotes(notes: Note[]): TemplateResult {
  const row = ({ kind, text }: Note) =>
    html`<li><span class="tag ${kind === "NO_COUNTERPART" ? "warning" : ""}">${KINDS[kind]}</span> ${text}</li>`;
  const list = (some: Note[]) => (some.length ? html`<ul class="migration">${some.map(row)}</ul>` : nothing);
  const { warnings = [], rest = [] } = Object.groupBy(notes, ({ kind }) =>
    kind === "NO_COUNTERPART" ? "warnings" : "rest",
  );
  return html`<section><h3>${notes[0]?.character?.name ?? "The table"}</h3>
    ${list(warnings)}${rest.length > MOST_UNFOLDED ? fold(`${rest.length} changes and additions`, list(rest)) : list(rest)}
  </section>`;
}
