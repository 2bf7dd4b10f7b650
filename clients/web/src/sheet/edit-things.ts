// Adding a thing to a sheet, from the rules or of one's own, and changing one that is there.

import { html, nothing } from "lit";
import type * as Schema from "tenplus/schema";
import { chosenEntry, entryPicker, readKinds } from "../creation/entry-picker.js";
import { formDialog } from "../ui/dialog.js";
import { type FormValues, field, numberField, select } from "../ui/forms.js";
import { editDialog, type Input, type Section } from "./edit-dialog.js";
import { numbersFor, trackInputs } from "./edit-sheet.js";
import type { Holder } from "./holder.js";
import type { Thing } from "./views.js";

const EFFECTS = [
  ["CONDITIONS", "A condition"],
  ["FORWARD", "A bonus to the next roll"],
  ["ONGOING", "An ongoing bonus"],
  ["HOLDS", "Hold"],
] as const;

interface Adding {
  title: string;
  sections: Schema.Section[];
  fields?: unknown;
  /** What to add if no entry is chosen. */
  custom: (values: FormValues) => Schema.NewThingInput;
}

async function openAdd(holder: Holder, { title, sections, fields, custom }: Adding): Promise<void> {
  const sheetType = holder.character?.sheetType ?? null;
  const kinds = await readKinds(
    holder.session,
    (kind) => sections.includes(kind.section) && !kind.template && [null, sheetType].includes(kind.sheetType),
  );
  const hint = kinds.length ? "Of your own, or a new name for the one chosen above." : undefined;
  const content = html`${entryPicker("From the rules", kinds)}
    <div class="pair">${field("Name", "name", { maxLength: 200, hint })}${fields ?? nothing}</div>`;
  formDialog(holder.element, {
    title,
    label: "Add",
    content: () => content,
    submit: (values) => {
      const entry = chosenEntry(values);
      const name = values.text("name");
      if (!entry && !name) throw new Error("Choose one, or give your own a name.");
      const thing = entry ? { section: entry.section, key: entry.id, value: values.number("value") } : custom(values);
      return holder.edit({ addThings: [{ ...thing, name, quantity: values.number("quantity") }] });
    },
  });
}

export const openAddFeature = (holder: Holder): Promise<void> =>
  openAdd(holder, { title: "Add a feature", sections: ["FEATURES"], custom: () => ({ section: "FEATURES" }) });

export const openAddItem = (holder: Holder): Promise<void> =>
  openAdd(holder, {
    title: "Add an item",
    sections: ["ITEMS"],
    fields: numberField("How many", "quantity", { value: 1, min: 1 }),
    custom: () => ({ section: "ITEMS" }),
  });

export const openAddEffect = (holder: Holder): Promise<void> =>
  openAdd(holder, {
    title: "Add an effect",
    sections: ["CONDITIONS", "MODIFIERS", "HOLDS"],
    fields: [select("Your own is", "sort", EFFECTS), numberField("Bonus or hold", "value")],
    custom: (values) => {
      const sort = values.text("sort") as (typeof EFFECTS)[number][0];
      if (sort === "CONDITIONS") return { section: sort };
      const value = values.number("value") ?? 1;
      return sort === "HOLDS" ? { section: sort, value } : { section: "MODIFIERS", duration: sort, value };
    },
  });

export const secretInput = ({ session }: Holder, value: boolean): Input | false =>
  session.isGm && { name: "secret", label: "Secret", value, hint: "Only the GM sees it." };

function valueInput({ value, amount, active }: Thing): Input | false {
  const number = value ?? amount;
  const label = amount !== undefined ? "Hold" : active === undefined ? "Bonus" : "Tokens or bonus";
  return number !== undefined && { name: "value", label, value: number };
}

function thingSections(holder: Holder, thing: Thing): Section[] {
  const { name, text, quantity, uses } = thing;
  const inUse = thing.equipped ?? thing.active;
  const hint = "While it is put away, its rules are off.";
  return [
    {
      inputs: [
        { name: "name", label: "Name", value: name, required: true, maxLength: 200 },
        { name: "text", label: "Text", value: text ?? "", rows: 4 },
      ],
    },
    {
      look: "numbers",
      inputs: [
        quantity !== undefined && { name: "quantity", label: "How many", value: quantity, min: 1 },
        typeof uses === "number" && { name: "uses", label: "Uses left", value: uses, min: 0 },
        valueInput(thing),
        ...trackInputs(thing.tracks),
      ],
    },
    {
      inputs: [
        inUse !== undefined && { name: "equipped", label: "In use", value: inUse, hint },
        secretInput(holder, thing.secret),
      ],
    },
  ];
}

/** `sections` is for a thing whose inputs are its own, such as a clock. Their names are those of `ThingEditInput`. */
export function openThingEditor<T extends Thing>(
  holder: Holder,
  thing: T,
  sections: (holder: Holder, thing: T) => Section[] = thingSections,
): void {
  editDialog(holder.element, {
    title: thing.name,
    subject: thing,
    sections: (now) => sections(holder, now),
    reread: () => holder.reread(thing),
    save: (changes) => {
      const own = Object.fromEntries(Object.entries(changes).filter(([name]) => !name.includes(".")));
      return holder.edit({ editThings: [{ id: thing.id, ...own, tracks: numbersFor("tracks", changes) }] });
    },
    destroy: { label: "Remove", run: () => holder.remove(thing) },
  });
}
