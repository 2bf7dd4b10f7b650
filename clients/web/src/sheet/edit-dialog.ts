// A dialog that changes something that others may be changing too.

import { html, nothing } from "lit";
import { button } from "../ui/buttons.js";
import { formDialog, type Opener } from "../ui/dialog.js";
import { checkbox, type FieldOptions, type FormValues, field, fold, select } from "../ui/forms.js";
import { listed } from "../ui/words.js";

/** One value that can be edited. A number gets a number field, and a boolean a checkbox. */
export interface Input extends Omit<FieldOptions, "value"> {
  name: string;
  label: string;
  value: string | number | boolean;
  /** Pairs of a value and its label, for a list to pick from. */
  choices?: ReadonlyArray<readonly [string, string]>;
}

export interface Section {
  inputs: Array<Input | false>;
  title?: string;
  look?: "pair" | "numbers";
  folded?: boolean;
}

/** What the person changed, by name. A number field that was emptied holds "". */
export type Changes = Record<string, Input["value"]>;

interface EditOptions<Subject> {
  title: string;
  subject: Subject;
  sections: (subject: Subject) => Section[];
  /** The subject as the server has it now, or undefined if it is gone. */
  reread: () => Promise<Subject | undefined>;
  save: (changes: Changes) => Promise<unknown>;
  /** A button that destroys the subject. `run` resolves to whether it did. */
  destroy?: { label: string; run: () => Promise<boolean> } | false;
}

const inputsOf = (sections: Section[]): Input[] => sections.flatMap(({ inputs }) => inputs.filter((each) => !!each));

const valuesOf = (sections: Section[]): Changes =>
  Object.fromEntries(inputsOf(sections).map(({ name, value }) => [name, value]));

/** The names of the changes that would replace something that the person has not seen. */
const clashes = (changes: Changes, seen: Changes, now: Changes): string[] =>
  Object.keys(changes).filter((name) => name in now && now[name] !== seen[name] && now[name] !== changes[name]);

/** It sends only what was changed in it, and says so before it replaces a change that was made while it was open. */
export function editDialog<Subject>(opener: Opener, options: EditOptions<Subject>): void {
  const { title, destroy } = options;
  const sections = options.sections(options.subject);
  const content = sections.map(section);
  const seen = valuesOf(sections);

  async function submit(values: FormValues): Promise<void> {
    const changed = inputsOf(sections).filter(({ name }) => values.changed(name));
    if (!changed.length) return;
    const changes = Object.fromEntries(changed.map((input) => [input.name, entered(input, values)]));
    const subject = await options.reread();
    if (!subject) throw new Error("Somebody has removed this meanwhile.");
    const now = valuesOf(options.sections(subject));
    const names = clashes(changes, seen, now);
    Object.assign(seen, Object.fromEntries(names.map((name) => [name, now[name]])));
    if (names.length) {
      const told = changed.filter(({ name }) => names.includes(name)).map((input) => wording(input, now[input.name]));
      throw new Error(`While this was open, ${listed(told)}. Save again to replace that with yours.`);
    }
    await options.save(changes);
  }

  formDialog(opener, {
    title,
    label: "Save",
    content: () => content,
    buttons: (dialog) =>
      destroy ? button(destroy.label, async () => (await destroy.run()) && dialog.close(), "danger") : nothing,
    submit,
  });
}

function wording({ label, choices }: Input, value: Input["value"] | undefined): string {
  if (typeof value === "boolean") return `${label} was turned ${value ? "on" : "off"}`;
  return `${label} became “${choices?.find(([key]) => key === value)?.[1] ?? value}”`;
}

function entered({ name, value, type }: Input, values: FormValues): Input["value"] {
  if (typeof value === "boolean") return values.checked(name);
  return (typeof value === "number" || type === "number" ? values.number(name) : values.text(name)) ?? "";
}

function section({ inputs, title, look, folded }: Section): unknown {
  const controls = inputs.filter((each) => !!each).map(control);
  if (!controls.length) return nothing;
  const laidOut = html`<div class=${look ?? "stack"}>${controls}</div>`;
  if (!title) return laidOut;
  return folded ? fold(title, laidOut) : html`<fieldset><legend>${title}</legend>${laidOut}</fieldset>`;
}

function control({ name, label, value, choices, ...options }: Input): unknown {
  if (typeof value === "boolean") return checkbox(label, name, { checked: value, hint: options.hint });
  if (choices) return select(label, name, choices, { value, hint: options.hint });
  const usual: FieldOptions = typeof value === "number" ? { type: "number", required: true } : {};
  return field(label, name, { ...usual, ...options, value });
}
