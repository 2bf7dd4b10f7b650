// A campaign's archive goes by REST, since GraphQL takes only short ones.

import type { Connection, RequestOptions } from "./connection.js";
import { foreign, refusal, unreachable } from "./errors.js";
import { throwIfAborted } from "./waiting.js";

const ARCHIVE = "application/x-ndjson";

/** @internal */
export function exportCampaign(connection: Connection, campaignId: string, options: RequestOptions): Promise<Blob> {
  const path = `${encodeURIComponent(campaignId)}/export`;
  return connection.retrying(null, options, () => transfer(connection, path, ARCHIVE, { signal: options.signal }));
}

/** @internal */
export function importCampaign(
  connection: Connection,
  archive: Blob,
  options: RequestOptions,
): Promise<{ campaignId: string; token: string | null }> {
  const key = connection.keyFor(options);
  const headers = { "Content-Type": ARCHIVE, ...(key && { "Idempotency-Key": encodeURIComponent(key) }) };
  const request = { method: "POST", headers, body: archive, signal: options.signal };
  return connection.retrying(key, key ? options : { ...options, retries: 0 }, async () => {
    const reply = await transfer(connection, "import", "application/json", request);
    return JSON.parse(await reply.text());
  });
}

/** One attempt, with no time limit, since a file may be large. */
async function transfer(connection: Connection, path: string, accept: string, request: RequestInit): Promise<Blob> {
  const url = connection.url.replace(/graphql$/, `campaign/v1/campaigns/${path}`);
  const send = connection.options.fetch ?? fetch;
  let response: Response, body: Blob;
  try {
    response = await send(url, { ...request, headers: { ...connection.headers, ...request.headers, Accept: accept } });
    body = await response.blob();
  } catch (cause) {
    throwIfAborted(request.signal ?? undefined);
    throw unreachable(url, cause);
  }
  if (!response.ok) throw refusal(url, response, await body.text());
  if (!body.type.startsWith(accept)) throw foreign(url, response);
  return body;
}
