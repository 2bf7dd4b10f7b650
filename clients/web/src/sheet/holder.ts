import type * as Schema from "tenplus/schema";
import type { TenplusElement } from "../session/element.js";
import type { TableSession } from "../session/session.js";
import { type ListedCharacter, PLAY_ID } from "../session/views.js";
import { confirmFirst } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { FULL_SHEET, TABLE_SHEET, type Thing } from "./views.js";

export type SheetEdit = Omit<Schema.EditTableInput, "campaignId">;

/** Whose sheet an element is drawing, and how to change it: a character's, or with none the table's own. */
export class Holder {
  constructor(
    readonly element: TenplusElement,
    readonly session: TableSession,
    readonly character?: ListedCharacter,
  ) {}

  get isEditable(): boolean {
    return this.session.mayEdit(this.character);
  }

  /** Resolves to the id of the edit's play. */
  async edit(edit: SheetEdit): Promise<string> {
    const { session, character } = this;
    const { play } = character
      ? await session.write("editCharacter", { characterId: character.id, ...edit }, PLAY_ID)
      : await session.write("editTable", { campaignId: session.campaignId, ...edit }, PLAY_ID);
    return play.id;
  }

  /** A thing as the server has it now. */
  async reread<T extends Thing>({ id }: T): Promise<T | undefined> {
    const { client, campaignId } = this.session;
    const { features, items, conditions, modifiers, holds, clocks } = FULL_SHEET;
    const sections = this.character
      ? await client.character(this.character.id, { select: { features, items, conditions, modifiers, holds, clocks } })
      : await client.campaign(campaignId, { select: { clocks, things: TABLE_SHEET.things } });
    return (Object.values(sections).flat() as T[]).find((thing) => thing.id === id);
  }

  /** Asks first, and offers to undo it afterwards. Resolves to whether it was removed. */
  remove({ id, name }: Thing): Promise<boolean> {
    return confirmFirst(this.element, {
      title: `Remove ${name}?`,
      text: `It leaves ${this.character?.name ?? "the table"}'s sheet, with anything that came with it.`,
      label: "Remove",
      action: async () => this.offerUndo(`${name} is removed.`, await this.edit({ removeThings: [{ id }] })),
    });
  }

  offerUndo(text: string, playId: string): void {
    const run = () => this.session.write("withdrawPlay", { playId }, PLAY_ID);
    toast(text, { from: this.element, action: { label: "Undo", run } });
  }
}
