// Reads the values that an integration keeps on campaigns, members and characters.

import type { Json } from "../schema.js";
import type { Tenplus } from "./client.js";
import type { RequestOptions } from "./connection.js";
import { TenplusError } from "./errors.js";
import { printed } from "./selection.js";

/** The keys and values of one namespace. */
export type Metadata = Record<string, Json>;

export interface MetadataSearch {
  namespace: string;
  key: string;
  /** Left out, any value matches. */
  value?: Json;
}

interface Holder {
  id: string;
  metadata: Metadata;
}

const HOLDER = "id metadata(namespace: $namespace)";
const OF_CHARACTER = `query ($id: ID!, $namespace: String!) { character(id: $id) { ${HOLDER} } }`;
const OF_TABLE = `query ($id: ID!, $namespace: String!) { campaign(id: $id) { ${HOLDER} members { ${HOLDER} } } }`;

/** @internal */
export async function readMetadata(
  client: Tenplus,
  id: string,
  namespace: string,
  options?: RequestOptions,
): Promise<Metadata> {
  // A record's id starts with its campaign's id, a hyphen and a letter for its kind, which is c for a character.
  const [campaignId, rest] = id.split("-");
  if (rest?.startsWith("c")) {
    return (await client.request<{ character: Holder }>(OF_CHARACTER, { id, namespace }, options)).character.metadata;
  }
  type Table = { campaign: Holder & { members: Holder[] } };
  const { campaign } = await client.request<Table>(OF_TABLE, { id: campaignId, namespace }, options);
  const holder = [campaign, ...campaign.members].find((each) => each.id === id);
  if (!holder)
    throw new TenplusError("NOT_FOUND", "There is no such member that you can see.", { field: "id", recordId: id });
  return holder.metadata;
}

/** @internal */
export function withMetadataQuery(select: object): string {
  return `query ($campaignId: ID!, $namespace: String!, $key: String!, $value: JSON) {
    campaign(id: $campaignId) {
      charactersWithMetadata(namespace: $namespace, key: $key, value: $value) ${printed(select)}
    }
  }`;
}
