// One character's bonds with the others, or their scores.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type * as Schema from "tenplus/schema";
import { type ListedCharacter, PLAY_ID } from "../session/views.js";
import { avatar } from "../ui/avatar.js";
import { iconButton } from "../ui/buttons.js";
import { confirmFirst, formDialog } from "../ui/dialog.js";
import { field } from "../ui/forms.js";
import { signed } from "../ui/words.js";
import { editDialog } from "./edit-dialog.js";
import type { Holder } from "./holder.js";
import { FULL_SHEET, type Sheet } from "./views.js";

type Tied = Pick<Sheet, "relationships">;

const tieWith = ({ relationships }: Tied, other: ListedCharacter) =>
  relationships.find((tie) => tie.with.id === other.id);

/** Those it has a tie with, and its peers: the other PCs for a PC, and the pack's own types of sheet for one of those. */
export function tiedTo({ session }: Holder, sheet: Sheet): ListedCharacter[] {
  const isPeer = (other: ListedCharacter) =>
    sheet.kind === "PC" ? other.kind === "PC" : Boolean(sheet.shared && other.sheetType);
  return session.characters.filter((other) => other.id !== sheet.id && (isPeer(other) || tieWith(sheet, other)));
}

export function tiesTab(holder: Holder, sheet: Sheet): unknown {
  const rows = repeat(
    tiedTo(holder, sheet),
    ({ id }) => id,
    (other) => tieRow(holder, sheet, other),
  );
  return html`<ul class="card rows">${rows}</ul>`;
}

function tieRow(holder: Holder, sheet: Sheet, other: ListedCharacter): unknown {
  const { element, session, isEditable } = holder;
  const { name = "", kind } = session.rules?.relationships ?? {};
  const { value = 0, bonds = [] } = tieWith(sheet, other) ?? {};
  const title = `${name} with ${other.name}`;
  const edit = (change: Partial<Schema.EditRelationshipInput>) =>
    session.write("editRelationship", { characterId: sheet.id, withId: other.id, ...change }, PLAY_ID);

  const setScore = () =>
    editDialog<Tied>(element, {
      title,
      subject: sheet,
      sections: (now) => [{ inputs: [{ name: "value", label: name, value: tieWith(now, other)?.value ?? 0 }] }],
      reread: () => session.client.character(sheet.id, { select: { relationships: FULL_SHEET.relationships } }),
      save: edit,
    });
  const addBond = () =>
    formDialog(element, {
      title,
      label: "Save",
      content: () => field("In a sentence", "text", { required: true }),
      submit: (values) => edit({ addBond: values.text("text") }),
    });
  const strikeOut = (id: string, text: string) =>
    confirmFirst(element, {
      title: "Strike this out?",
      text,
      label: "Strike out",
      action: async () => holder.offerUndo("It is struck out.", (await edit({ removeBondId: id })).play.id),
    });

  return html`<li part="tie">
    ${avatar(session, other)}
    <div class="grow">
      <div class="tagged"><b>${other.name}</b><span class="tag">${signed(value)}</span></div>
      ${bonds.map(
        ({ id, text }) =>
          html`<div class="bond"><span>${text}</span>
            ${isEditable ? iconButton("close", `Strike out: ${text}`, () => strikeOut(id, text)) : nothing}</div>`,
      )}
    </div>
    ${isEditable ? iconButton(kind === "SCORE" ? "edit" : "plus", title, kind === "SCORE" ? setScore : addBond) : nothing}
  </li>`;
}
