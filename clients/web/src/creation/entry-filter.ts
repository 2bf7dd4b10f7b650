// Which entries a search and its filters leave.

import type * as Schema from "tenplus/schema";
import { folded, matches } from "../ui/words.js";

export interface Entry extends Pick<Schema.Entry, "id" | "key" | "name" | "text" | "tags" | "facts"> {
  section: Schema.Section;
  of: { name: string } | null;
}

export interface Kind {
  key: string;
  name: string;
  facets: Schema.Facet[];
  entries: Entry[];
}

/** An empty kind or fact allows any. */
export interface Filter {
  search: string;
  kind?: string;
  facts: Record<string, string>;
}

/** Entries such as a condition that one monster gives with an ending of its own: they have another's key and name. */
function variantsIn(entries: Entry[]): Entry[] {
  const names = new Map(entries.map(({ id, name }) => [id, name]));
  return entries.filter(({ id, key, name }) => id !== key && names.get(key) === name);
}

/** The exact name, then other names that match, without variants; then matches by a tag, a fact or what they belong to. */
export function filtered(kinds: Kind[], { search, kind, facts }: Filter): Entry[] {
  const hasFacts = (entry: Entry) =>
    Object.entries(facts).every(
      ([key, text]) =>
        !text || entry.facts.some((fact) => fact.key === key && [fact.text, ...fact.text.split(", ")].includes(text)),
    );
  const lists = kinds.map(({ key, entries }) => (!kind || key === kind ? entries.filter(hasFacts) : []));
  const variants = new Set(lists.flatMap(variantsIn));
  const entries = lists.flat().sort((one, other) => one.name.localeCompare(other.name));
  const {
    exact = [],
    byName = [],
    rest = [],
  } = Object.groupBy(entries, ({ name }) =>
    folded(name) === folded(search) ? "exact" : matches(search, name) ? "byName" : "rest",
  );
  const byMore = rest.filter(({ name, of, tags, facts }) =>
    matches(search, name, of?.name, ...tags, ...facts.map(({ text }) => text)),
  );
  return [...exact, ...byName].filter((entry) => !variants.has(entry)).concat(byMore);
}
