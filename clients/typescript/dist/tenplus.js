// The Tenplus client, built from clients/typescript/src by: make client. Copyright the Tenplus authors, under the MIT licence.

// src/errors.ts
var TenplusError = class extends Error {
  constructor(code, message, details = {}) {
    super(message);
    this.code = code;
    this.name = "TenplusError";
    /** The input at fault. */
    this.field = null;
    /** The seconds to wait before trying again. */
    this.retryAfter = null;
    /** For a `CONFLICT`, the waiting play that is in the way. */
    this.playId = null;
    /** The id that was not found or is given twice, or the character whose value is in conflict. */
    this.recordId = null;
    /** For a `CONFLICT` of undo or redo, the value that has changed since. */
    this.sheetPath = null;
    /** The HTTP status, if there was one. */
    this.status = null;
    /** Finds the request in the server's logs. */
    this.requestId = null;
    /** After `UNAVAILABLE` a write may or may not stand. Repeat it with this key, and it is made once. */
    this.idempotencyKey = null;
    /** All that Tenplus reported. Empty if the failure was the network's, a proxy's or this client's. */
    this.errors = [];
    /** The part of the result that did resolve. */
    this.data = null;
    Object.assign(this, details);
  }
  /** The same request may work later. */
  get temporary() {
    return this.code === "UNAVAILABLE" || this.retryAfter !== null || this.status === 429;
  }
};
function reported({ data = null, errors = [] }, details = {}) {
  const { message = "The reply held no result.", extensions } = errors[0] ?? {};
  return new TenplusError(extensions?.code ?? "UNAVAILABLE", message, {
    ...details,
    field: extensions?.field ?? null,
    retryAfter: extensions?.retryAfter ?? details.retryAfter ?? null,
    playId: extensions?.playId ?? null,
    recordId: extensions?.recordId ?? null,
    sheetPath: extensions?.sheetPath ?? null,
    errors,
    data
  });
}
function unreachable(url, cause) {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return Object.assign(new TenplusError("UNAVAILABLE", `No reply from ${url}: ${reason}`), { cause });
}
function invalid(field, message) {
  return new TenplusError("INVALID_INPUT", message, { field });
}
var CODE_BY_STATUS = {
  401: "UNAUTHENTICATED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  405: "NOT_FOUND",
  413: "LIMIT_EXCEEDED",
  429: "LIMIT_EXCEEDED"
};
function dataOf(url, response, text) {
  const result = parsed(text);
  if (result?.errors?.[0]?.extensions?.code) throw reported(result, detailsOf(response));
  if (response.ok && result?.data && !result.errors) return result.data;
  throw foreign(url, response);
}
function refusal(url, response, text) {
  const problem = parsed(text);
  if (!problem?.code) return foreign(url, response);
  return new TenplusError(problem.code, problem.detail, { ...detailsOf(response), field: problem.field ?? null });
}
function foreign(url, response) {
  const { status } = response;
  const message = `${url} answered ${status}, but not as Tenplus does. Check the address, and any proxy in front of it.`;
  return new TenplusError(CODE_BY_STATUS[status] ?? "UNAVAILABLE", message, detailsOf(response));
}
function detailsOf({ status, headers }) {
  return { status, requestId: headers.get("x-request-id"), retryAfter: seconds(headers.get("retry-after")) };
}
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
function seconds(retryAfter) {
  if (!retryAfter) return null;
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1e3;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

// src/waiting.ts
var FIRST_PAUSE_MS = 250;
var LONGEST_PAUSE_MS = 15e3;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function pauseMs(failures, retryAfter) {
  const backOff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return Math.min((retryAfter ?? 0) * 1e3 + backOff, LONGEST_TIMER_MS);
}
function onAbort(signal, callback) {
  if (signal?.aborted) callback();
  else signal?.addEventListener("abort", callback);
  return () => signal?.removeEventListener("abort", callback);
}
function throwIfAborted(signal) {
  if (signal?.aborted) throw signal.reason ?? Object.assign(new Error("Aborted."), { name: "AbortError" });
}
async function sleep(ms, signal) {
  let release = () => {
  };
  let timer;
  await new Promise((resolve) => {
    timer = setTimeout(resolve, ms);
    release = onAbort(signal, resolve);
  });
  clearTimeout(timer);
  release();
}

// src/archives.ts
var ARCHIVE = "application/x-ndjson";
function exportCampaign(connection, campaignId, options) {
  const path = `${encodeURIComponent(campaignId)}/export`;
  return connection.retrying(null, options, () => transfer(connection, path, ARCHIVE, { signal: options.signal }));
}
function importCampaign(connection, archive, options) {
  const key = connection.keyFor(options);
  const headers = { "Content-Type": ARCHIVE, ...key && { "Idempotency-Key": encodeURIComponent(key) } };
  const request = { method: "POST", headers, body: archive, signal: options.signal };
  return connection.retrying(key, key ? options : { ...options, retries: 0 }, async () => {
    const reply = await transfer(connection, "import", "application/json", request);
    return JSON.parse(await reply.text());
  });
}
async function transfer(connection, path, accept, request) {
  const url = connection.url.replace(/graphql$/, `campaign/v1/campaigns/${path}`);
  const send = connection.options.fetch ?? fetch;
  let response, body;
  try {
    response = await send(url, { ...request, headers: { ...connection.headers, ...request.headers, Accept: accept } });
    body = await response.blob();
  } catch (cause) {
    throwIfAborted(request.signal ?? void 0);
    throw unreachable(url, cause);
  }
  if (!response.ok) throw refusal(url, response, await body.text());
  if (!body.type.startsWith(accept)) throw foreign(url, response);
  return body;
}

// src/documents.ts
var TOKEN = /#[^\n\r]*|"""(?:\\"""|[^])*?"""|"(?:\\.|[^"\\])*"|\$?\w+|[{}()[\]:]/g;
function tokensOf(query) {
  const tokens = [];
  let within = "";
  for (let match; match = TOKEN.exec(query); ) {
    const text = match[0];
    if ("})]".includes(text)) within = within.slice(0, -1);
    if (text[0] !== "#") tokens.push({ text, end: TOKEN.lastIndex, within });
    if ("{([".includes(text)) within += text;
  }
  return tokens;
}
function entry(tokens, start, name) {
  const inside = tokens[start].within + tokens[start].text;
  for (let at = start + 1; tokens[at]?.within.startsWith(inside); at++) {
    if (tokens[at].within === inside && tokens[at].text === name && tokens[at + 1]?.text === ":") {
      return tokens[at + 2];
    }
  }
  return void 0;
}
function stringIn(token, variables) {
  if (token?.text[0] === "$") return variables[token.text.slice(1)];
  return token?.text[0] === '"' ? token.text.replace(/^"+|"+$/g, "") : void 0;
}
function withKeys({ query, variables }, key) {
  const tokens = tokensOf(query);
  const inputs = tokens.flatMap((token, at) => token.text === "(" && entry(tokens, at, "input") || []);
  const keyed = { query, variables: { ...variables }, repeatable: true, idempotencyKey: null };
  let added = false;
  for (const [index, input] of [...inputs.entries()].reverse()) {
    const name = input.text[0] === "$" ? input.text.slice(1) : null;
    const value = name === null ? null : variables[name];
    const written = input.text === "{" ? entry(tokens, tokens.indexOf(input), "idempotencyKey") : void 0;
    const own = value?.idempotencyKey ?? stringIn(written, variables);
    const shared = inputs.some((other) => other !== input && other.text === input.text);
    const fresh = index ? `${key}-${index}` : key;
    if (typeof own === "string") {
      if (!added) keyed.idempotencyKey = own;
    } else if (key !== null && name !== null && value && !shared) {
      keyed.variables[name] = { ...value, idempotencyKey: fresh };
      added = true;
    } else if (key !== null && input.text === "{" && !written) {
      const insertion = `idempotencyKey: ${JSON.stringify(fresh)} `;
      keyed.query = keyed.query.slice(0, input.end) + insertion + keyed.query.slice(input.end);
      added = true;
    } else {
      keyed.repeatable = false;
    }
  }
  return { ...keyed, idempotencyKey: !keyed.repeatable ? null : added ? key : keyed.idempotencyKey };
}
function followedLog({ query, variables }) {
  const tokens = tokensOf(query);
  const start = tokens.findIndex(
    (token, at) => token.text === "(" && tokens[at - 1]?.text === "events" && entry(tokens, at, "campaignId")
  );
  if (start < 0) return null;
  const after = entry(tokens, start, "after");
  if (after?.text[0] !== "$") throw invalid("query", "Give events a variable to resume by, as in `after: $after`.");
  const history = entry(tokens, start, "history");
  return {
    campaignId: stringIn(entry(tokens, start, "campaignId"), variables),
    cursor: after.text.slice(1),
    history: history?.text[0] === "$" ? history.text.slice(1) : null
  };
}

// src/keys.ts
var made = 0;
function hasSecureRandom() {
  return typeof globalThis.crypto?.getRandomValues === "function";
}
function newKey() {
  const bytes = hasSecureRandom() ? globalThis.crypto.getRandomValues(new Uint8Array(16)) : Uint8Array.from({ length: 16 }, () => Math.random() * 256);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hasSecureRandom() ? hex : `${hex}-${Date.now().toString(36)}-${made++}`;
}

// src/connection.ts
var LONGEST_RETRY_AFTER_SECONDS = 60;
var Connection = class {
  constructor(options) {
    this.options = options;
    this.headers = {};
    const address = /^(https?):\/\/([^\s/?#@]+(?:\/[^\s?#]*?)??)(?:\/graphql)?\/*$/i.exec(String(options.url).trim());
    if (!address) throw invalid("url", "url must be the server's address, such as https://games.example.");
    this.url = `${address[1].toLowerCase()}://${address[2]}/graphql`;
    this.timeoutMs = options.timeoutMs ?? 3e4;
    this.setHeader("token", "Authorization", "Bearer ");
    this.setHeader("actAs", "Tenplus-Act-As");
    this.setHeader("operatorKey", "Tenplus-Operator-Key");
    if (options.actAs != null && !options.actAs.trim())
      throw invalid("actAs", "actAs must be a member's id, or observer.");
  }
  setHeader(option, name, prefix = "") {
    const value = this.options[option]?.trim();
    if (!value) return;
    if (/[^ -~]/.test(value)) throw invalid(option, `${option} holds a character that it cannot have. Copy it again.`);
    this.headers[name] = prefix + value;
  }
  /** Sends an operation, and again with the same keys for as long as that is safe and may help. */
  async request(operation, options = {}, isUsable2) {
    const keyed = withKeys(operation, this.keyFor(options));
    const body = JSON.stringify({ query: keyed.query, variables: keyed.variables });
    const retries = keyed.repeatable ? options.retries : 0;
    return this.retrying(keyed.idempotencyKey, { ...options, retries }, async () => {
      try {
        return await this.attempt(body, options.signal);
      } catch (error) {
        if (error instanceof TenplusError && error.data && isUsable2?.(error)) return error.data;
        throw error;
      }
    });
  }
  keyFor(options) {
    const mayMakeKey = hasSecureRandom() || "Authorization" in this.headers;
    return options.idempotencyKey ?? (mayMakeKey ? newKey() : null);
  }
  /** Makes an attempt, and more of them after a temporary failure. */
  async retrying(idempotencyKey, options, attempt) {
    const retries = options.retries ?? this.options.retries ?? 5;
    for (let failures = 0; ; failures++) {
      throwIfAborted(options.signal);
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof TenplusError)) throw error;
        error.idempotencyKey = idempotencyKey;
        if (!error.temporary || failures >= retries || (error.retryAfter ?? 0) > LONGEST_RETRY_AFTER_SECONDS)
          throw error;
        await sleep(pauseMs(failures, error.retryAfter), options.signal);
      }
    }
  }
  post(body, accept, signal) {
    const send = this.options.fetch ?? fetch;
    const headers = { ...this.headers, Accept: accept, "Content-Type": "application/json" };
    return send(this.url, { method: "POST", headers, body, signal });
  }
  async attempt(body, signal) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), this.timeoutMs);
    const release = onAbort(signal, () => attempt.abort());
    let response, text;
    try {
      response = await this.post(body, "application/json", attempt.signal);
      text = await response.text();
    } catch (cause) {
      throwIfAborted(signal);
      throw unreachable(this.url, attempt.signal.aborted ? `nothing came in ${this.timeoutMs} ms` : cause);
    } finally {
      clearTimeout(timer);
      release();
    }
    return dataOf(this.url, response, text);
  }
};

// src/homebrew.ts
var HOMEBREW_ENTRY = {
  kind: true,
  entryId: true,
  name: true,
  data: true,
  replaces: true,
  secret: true,
  problem: true
};
var FINDING = { message: true, entryId: true, field: true };
var CHANCE = { outcome: true, name: true, tone: true, probability: true };
var HOMEBREW_CHANGE = {
  applied: true,
  entries: { kind: true, entryId: true, name: true },
  errors: FINDING,
  warnings: FINDING,
  odds: {
    entryId: true,
    move: true,
    character: true,
    odds: { notation: true, assumed: true, reason: true, chances: CHANCE }
  },
  migrationNotes: { kind: true, text: true, character: { id: true, name: true } },
  cancelledPlays: { id: true, name: true }
};
var MAX_NESTING = 5;
function controls(depth) {
  return `controls { ...Control ${depth > 1 ? controls(depth - 1) : ""} }`;
}
var FORMS = `query ($campaignId: ID!, $kind: String, $entryId: String) {
  campaign(id: $campaignId) {
    homebrewForms(kind: $kind, entryId: $entryId) { kind name entryId template values kept ${controls(MAX_NESTING)} }
  }
}
fragment Control on Control {
  key label type help required default min max itemName options { key label } shownWhen { key values }
}`;

// src/selection.ts
function printed(selection) {
  const fields = Object.entries(selection).filter(([, inner]) => inner);
  return `{ ${fields.map(([name, inner]) => inner === true ? name : `${name} ${printed(inner)}`).join(" ")} }`;
}

// src/metadata.ts
var HOLDER = "id metadata(namespace: $namespace)";
var OF_CHARACTER = `query ($id: ID!, $namespace: String!) { character(id: $id) { ${HOLDER} } }`;
var OF_TABLE = `query ($id: ID!, $namespace: String!) { campaign(id: $id) { ${HOLDER} members { ${HOLDER} } } }`;
async function readMetadata(client, id, namespace, options) {
  const [campaignId, rest] = id.split("-");
  if (rest?.startsWith("c")) {
    return (await client.request(OF_CHARACTER, { id, namespace }, options)).character.metadata;
  }
  const { campaign } = await client.request(OF_TABLE, { id: campaignId, namespace }, options);
  const holder = [campaign, ...campaign.members].find((each) => each.id === id);
  if (!holder)
    throw new TenplusError("NOT_FOUND", "There is no such member that you can see.", { field: "id", recordId: id });
  return holder.metadata;
}
function withMetadataQuery(select) {
  return `query ($campaignId: ID!, $namespace: String!, $key: String!, $value: JSON) {
    campaign(id: $campaignId) {
      charactersWithMetadata(namespace: $namespace, key: $key, value: $value) ${printed(select)}
    }
  }`;
}

// src/plays.ts
async function* playHistory(client, campaignId, select, options) {
  const query = `query ($campaignId: ID!, $after: String, $characterId: ID, $session: Int) {
    campaign(id: $campaignId) {
      plays(first: 50, after: $after, characterId: $characterId, session: $session) {
        edges { node ${printed(select)} }
        pageInfo { hasNextPage endCursor }
      }
    }
  }`;
  const { characterId, session } = options;
  let after = null;
  do {
    const page = await client.request(query, { campaignId, after, characterId, session }, options);
    const { edges, pageInfo } = page.campaign.plays;
    yield* edges.map((edge) => edge.node);
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
}

// src/streams.ts
function openStream(connection, operation, signal) {
  const { WebSocket: given } = connection.options;
  const Socket = given === void 0 ? globalThis.WebSocket : given;
  const stream = Socket ? overWebSocket(connection, operation, Socket) : overEventStream(connection, operation);
  const release = onAbort(signal, stream.close);
  return {
    ...stream,
    close() {
      release();
      stream.close();
    }
  };
}
var MOST_UNREAD = 1e3;
function overWebSocket(connection, operation, Socket) {
  const socket = new Socket(connection.url.replace(/^http/, "ws"), "graphql-transport-ws");
  const send = (message) => socket.send(JSON.stringify(message));
  const unread = [];
  let acknowledged = false;
  let heard = true;
  let failure;
  let wake = () => {
  };
  const heartbeat = setInterval(() => {
    if (!heard) return lose("the connection went silent");
    heard = false;
    if (acknowledged) send({ type: "ping" });
  }, connection.timeoutMs / 2);
  function end(error) {
    if (failure) return;
    failure = error;
    clearInterval(heartbeat);
    socket.close();
    wake();
  }
  function lose(reason) {
    end(unreachable(connection.url, reason));
  }
  async function until(condition) {
    while (!condition()) {
      if (failure) throw failure;
      await new Promise((resolve) => wake = resolve);
    }
  }
  function receive({ type, payload }) {
    if (type === "connection_ack") {
      acknowledged = true;
      send({ id: "1", type: "subscribe", payload: operation });
    } else if (type === "ping") send({ type: "pong" });
    else if (type === "error") end(reported({ errors: payload }));
    else if (type === "complete") lose("the stream ended");
    else if (type === "next" && unread.push(payload) >= MOST_UNREAD) lose("the listener fell behind");
  }
  socket.onopen = () => send({ type: "connection_init", payload: connection.headers });
  socket.onerror = () => lose("the WebSocket failed");
  socket.onclose = ({ code, reason }) => code === 4400 || code === 1009 ? end(invalid("query", reason)) : lose(reason || "the WebSocket closed");
  socket.onmessage = ({ data }) => {
    if (failure) return;
    heard = true;
    try {
      receive(JSON.parse(data));
    } catch (cause) {
      lose(cause);
    }
    wake();
  };
  return {
    opened: until(() => acknowledged),
    next: () => until(() => unread.length > 0).then(() => unread.shift()),
    close: () => lose("closed")
  };
}
function overEventStream(connection, operation) {
  const request = new AbortController();
  const decoder = new TextDecoder();
  let reader;
  let lines = [];
  let partial = "";
  async function promptly(pending) {
    const timer = setTimeout(() => request.abort(), connection.timeoutMs);
    try {
      return await pending;
    } catch (cause) {
      throw unreachable(connection.url, request.signal.aborted ? "the connection went silent" : cause);
    } finally {
      clearTimeout(timer);
    }
  }
  async function open() {
    const response = await promptly(connection.post(JSON.stringify(operation), "text/event-stream", request.signal));
    if (!response.headers.get("content-type")?.startsWith("text/event-stream") || !response.body) {
      dataOf(connection.url, response, await promptly(response.text()));
      throw unreachable(connection.url, "it sent no stream");
    }
    reader = response.body.getReader();
  }
  async function next() {
    for (; ; ) {
      for (let line; (line = lines.shift()) !== void 0; ) {
        if (/^data: ?\{/.test(line)) return JSON.parse(line.slice("data:".length));
      }
      const { done, value } = await promptly(reader.read());
      if (done) throw unreachable(connection.url, "the stream ended");
      lines = (partial + decoder.decode(value, { stream: true })).split("\n");
      partial = lines.pop();
    }
  }
  return { opened: open(), next, close: () => request.abort() };
}

// src/subscription.ts
var SOUND_MS = 1e4;
var VERSION = "query ($id: ID!) { campaign(id: $id) { version history } }";
var Watcher = class {
  constructor(connection, operation, listener, options) {
    this.connection = connection;
    this.operation = operation;
    this.listener = listener;
    this.options = options;
    this.closing = new AbortController();
    this.connected = () => {
    };
    this.close = () => this.closing.abort();
    this.log = followedLog(operation);
    this.ready = new Promise((resolve) => this.connected = resolve);
    const release = onAbort(options.signal, this.close);
    this.done = this.run().finally(release);
    if (options.onError) this.done.catch(options.onError);
  }
  async run() {
    const { signal } = this.closing;
    try {
      for (let failures = 0; !signal.aborted; failures++) {
        const began = Date.now();
        const { error, progressed } = await this.follow();
        if (signal.aborted) return;
        const resume = error.errors[0]?.extensions?.resume;
        if (resume && this.log) {
          this.moveTo(resume);
          await this.options.onHistoryChanged?.(resume);
          continue;
        }
        if (!error.temporary) throw error;
        if (progressed || Date.now() - began > SOUND_MS) failures = 0;
        this.options.onStatus?.("reconnecting", error);
        await sleep(pauseMs(failures, error.retryAfter), signal);
      }
    } finally {
      this.connected();
    }
  }
  /** One connection, to its end. What the listener throws is not the connection's failure, and is thrown on. */
  async follow() {
    const { signal } = this.closing;
    let progressed = false;
    let listening = false;
    let stream;
    try {
      await this.findStart();
      stream = openStream(this.connection, this.operation, signal);
      await stream.opened;
      this.connected();
      this.options.onStatus?.("live");
      for (; ; ) {
        const result = await stream.next();
        if (signal.aborted || !result.data) throw reported(result);
        progressed = true;
        if (!this.isNews(result.data)) continue;
        listening = true;
        await this.listener(result.data, result.errors ?? []);
        listening = false;
      }
    } catch (error) {
      if (listening || !(error instanceof TenplusError || signal.aborted)) throw error;
      return { error, progressed };
    } finally {
      stream?.close();
    }
  }
  /** "From now on" needs a number too, or a connection lost before its first event could not resume. */
  async findStart() {
    const { log, operation } = this;
    if (!log) return;
    const after = operation.variables[log.cursor];
    if (after != null && (!log.history || operation.variables[log.history] != null)) return;
    const { campaign } = await this.connection.request(
      { query: VERSION, variables: { id: log.campaignId } },
      { retries: 0, signal: this.closing.signal }
    );
    const { version, history } = campaign;
    this.moveTo({ after: after ?? version, history });
  }
  moveTo({ after, history }) {
    const { log, operation } = this;
    if (log) operation.variables[log.cursor] = after;
    if (log?.history) operation.variables[log.history] = history;
  }
  /** Moves the cursor past an event. A state is sent afresh on each connection, and is news only if it differs. */
  isNews(data) {
    if (!this.log) {
      const before = this.lastState;
      this.lastState = JSON.stringify(data);
      return this.lastState !== before;
    }
    const { sequence, history } = Object.values(data)[0];
    if (sequence === void 0) throw invalid("query", "Select the `sequence` of events, to resume by.");
    if (this.log.history && !history) throw invalid("query", "Select the `history` of events, to resume by.");
    this.moveTo({ after: sequence, history });
    return true;
  }
};

// src/views.ts
var NAMED = { id: true, name: true };
var LABELLED = { key: true, name: true };
var DRAWING = { clock: true, marked: true, health: true, style: true, ticksPerBox: true };
var TRACK = { ...LABELLED, value: true, min: true, max: true, ...DRAWING };
var GROUP = { ...LABELLED, order: true };
var FACT = { key: true, label: true, text: true };
var THING = { id: true, key: true, name: true, text: true, tracks: TRACK, facts: FACT };
var CLOCK = { ...THING, value: true, size: true, direction: true, advancedBy: true };
var COST = { ...LABELLED, amount: true };
var OUTCOME = { outcome: true, outcomeName: true, outcomeTone: true };
var FIELD = {
  key: true,
  kind: true,
  question: true,
  min: true,
  max: true,
  values: true,
  optional: true,
  yesNo: true,
  options: { key: true, label: true, description: true, maxCount: true, gmOnly: true, fallen: true }
};
var QUESTION = { ...FIELD, options: { ...FIELD.options, facts: FACT, costs: COST }, fields: FIELD };
var MOVE = {
  ...LABELLED,
  trigger: true,
  group: GROUP,
  available: true,
  reason: true,
  rolls: true,
  targets: { min: true, max: true, kind: true, allowSelf: true, roles: true, eligible: NAMED, fallenIds: true },
  inputs: QUESTION,
  claims: { key: true, label: true, text: true, costs: COST },
  costs: COST
};
var PROMPT = {
  ...QUESTION,
  id: true,
  audience: true,
  example: true,
  declinable: true,
  offer: true,
  expiresAt: true,
  cause: { name: true, character: NAMED, attacker: NAMED },
  character: NAMED
};
var STORY = {
  kind: true,
  text: true,
  character: NAMED,
  targets: NAMED,
  details: { kind: true, key: true, name: true, text: true, before: true, after: true }
};
var PLAY = {
  ...NAMED,
  kind: true,
  status: true,
  move: true,
  ...OUTCOME,
  summary: true,
  story: STORY,
  sequence: true,
  gmMoves: true,
  character: NAMED,
  results: { ...OUTCOME, target: NAMED },
  rolls: {
    key: true,
    total: true,
    ...OUTCOME,
    superseded: true,
    dice: { sides: true, face: true, kept: true, role: true, use: true, value: true, cancelled: true, success: true },
    terms: { label: true, value: true },
    pool: { label: true, value: true }
  },
  prompts: PROMPT,
  waitingFor: NAMED
};
var SHEET = {
  ...NAMED,
  imageUrl: true,
  kind: true,
  sheetType: true,
  shared: true,
  status: true,
  ready: true,
  version: true,
  owner: NAMED,
  fields: { ...LABELLED, text: true },
  stats: { ...LABELLED, score: true, modifier: true, base: true, bonus: true },
  editableFields: { ...LABELLED, type: true, value: true, current: true },
  tracks: TRACK,
  derived: { ...LABELLED, value: true },
  formulas: { ...LABELLED, notation: true },
  conditions: THING,
  features: { ...THING, group: GROUP, active: true, uses: true, value: true },
  items: { ...THING, group: GROUP, tags: true, quantity: true, uses: true, equipped: true },
  modifiers: { id: true, label: true, value: true, duration: true },
  holds: { ...THING, amount: true },
  clocks: CLOCK,
  relationships: { value: true, with: NAMED, bonds: { id: true, text: true } },
  standingAnswers: { key: true, name: true, answer: true },
  prompts: PROMPT,
  availableMoves: MOVE
};
var TABLE = {
  ...NAMED,
  rulesetRef: true,
  version: true,
  session: true,
  viewer: { ...NAMED, role: true },
  members: { ...NAMED, role: true },
  characters: { ...NAMED, kind: true, sheetType: true, shared: true, status: true, owner: NAMED, tracks: TRACK },
  tracks: TRACK,
  clocks: CLOCK,
  prompts: PROMPT,
  availableMoves: MOVE
};
var EVENT = {
  sequence: true,
  kind: true,
  summary: true,
  story: STORY,
  at: true,
  actor: NAMED,
  characters: NAMED,
  play: { id: true, status: true, ...OUTCOME, secret: true }
};
var ENTRY = { ...NAMED, key: true, kind: true, text: true, facts: FACT };

// src/client.ts
var SEAT = { id: true, name: true, role: true, campaign: { id: true, name: true } };
var CHANGED = { character: SHEET, play: PLAY };
var ODDS = `query ($characterId: ID!, $move: String!, $answers: JSON, $using: [String!], $targetIds: [ID!], $modifier: Int) {
  character(id: $characterId) { availableMoves(key: $move) {
    odds(answers: $answers, using: $using, targetIds: $targetIds, modifier: $modifier) {
      notation assumed reason chances { outcome name tone probability fraction }
    }
  } }
}`;
var TRACE = `query ($id: ID!) { play(id: $id) { trace {
  exact truncated hooks { moment occasion rule place name holderId holderName verdict reason }
} } }`;
var Tenplus = class _Tenplus {
  constructor(options) {
    this.connection = new Connection({ ...options });
    Object.defineProperty(this, "connection", { enumerable: false });
  }
  /** A client like this one, with some other options, such as a `token`. */
  with(options) {
    return new _Tenplus({ ...this.connection.options, ...options });
  }
  /** With a GM's token, a client that acts and sees as that member. With any, `"observer"` sees what is public. */
  actAs(memberId) {
    return this.with({ actAs: memberId ?? "" });
  }
  /** Any query or mutation. It throws if the reply has any error. */
  async request(query, variables = {}, options) {
    return await this.connection.request({ query, variables }, options);
  }
  /** Any mutation by its name, with a typed input and result. */
  async mutate(name, input, select, options) {
    const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
    return this.field(`mutation ($input: ${type}!) { ${name}(input: $input) ${printed(select)} }`, { input }, options);
  }
  /** Any subscription. One to `events` must select `sequence` and take `after` from a variable, to resume by. */
  subscribe(query, variables, listener, options = {}) {
    return new Watcher(this.connection, { query, variables: { ...variables } }, listener, options);
  }
  /** The caller's seats, one for each campaign. */
  memberships(options) {
    return this.field(`{ memberships ${printed(SEAT)} }`, {}, options);
  }
  campaign(id, options = {}) {
    return this.field(`query ($id: ID!) { campaign(id: $id) ${printed(options.select ?? TABLE)} }`, { id }, options);
  }
  character(id, options = {}) {
    return this.field(`query ($id: ID!) { character(id: $id) ${printed(options.select ?? SHEET)} }`, { id }, options);
  }
  /** Searches the entries of a campaign's ruleset, such as its templates by tier and type. */
  async entries(campaignId, filter = {}, options) {
    const query = `query ($campaignId: ID!, $kind: String, $search: String, $template: Boolean, $facts: [FactFilter!]) {
      campaign(id: $campaignId) {
        ruleset { entries(kind: $kind, search: $search, template: $template, facts: $facts) ${printed(ENTRY)} }
      }
    }`;
    return (await this.request(query, { campaignId, ...filter }, options)).campaign.ruleset.entries;
  }
  /** For a GM: the entries that a campaign has added, changed or removed. */
  async homebrew(campaignId, options) {
    const query = `query ($campaignId: ID!) { campaign(id: $campaignId) { homebrew ${printed(HOMEBREW_ENTRY)} } }`;
    return (await this.request(query, { campaignId }, options)).campaign.homebrew;
  }
  /** For a GM: the form for each kind of entry, or for one kind, or one entry's form filled in. */
  async homebrewForms(campaignId, filter = {}, options) {
    return (await this.request(FORMS, { campaignId, ...filter }, options)).campaign.homebrewForms;
  }
  /** For a GM: adds, changes or removes entries. With `dryRun`, only gives their errors, warnings and odds. */
  editHomebrew(input, options) {
    return this.mutate("editHomebrew", input, HOMEBREW_CHANGE, options);
  }
  /** The chances of what `makeMove` would do with the same input. Null for a move that does not roll. */
  async odds(input, options) {
    const { characterId, move, answers, using, targetIds, modifier } = input;
    const { character } = await this.request(ODDS, { characterId, move, answers, using, targetIds, modifier }, options);
    const [found] = character.availableMoves;
    if (!found) throw new TenplusError("NOT_FOUND", `This character has no move "${move}".`, { field: "move" });
    return found.odds;
  }
  /** Each hook that a play considered, and why it applied or did not. For a GM. */
  async trace(playId, options) {
    return (await this.request(TRACE, { id: playId }, options)).play.trace;
  }
  /** `token` is null if this client has one already. */
  createCampaign(input, options) {
    return this.mutate("createCampaign", input, { token: true, campaign: TABLE }, options);
  }
  /** The whole campaign as a file, of any size. For a GM. */
  exportCampaign(campaignId, options = {}) {
    return exportCampaign(this.connection, campaignId, options);
  }
  /** Loads such a file, whole or not at all. `token` is null if this client has one already. */
  importCampaign(archive, options = {}) {
    return importCampaign(this.connection, archive, options);
  }
  createInvite(input, options) {
    return this.mutate("createInvite", input, { code: true, invite: { id: true, expiresAt: true } }, options);
  }
  /** The campaign and role that a code offers, without accepting it. */
  previewInvite(code, options) {
    const offer = "{ campaignId campaignName rulesetRef role name existingSeat usesLeft expiresAt }";
    return this.field(`query ($code: String!) { invitePreview(code: $code) ${offer} }`, { code }, options);
  }
  /** `token` is null if this client has one already. */
  acceptInvite(input, options) {
    return this.mutate("acceptInvite", input, { token: true, member: SEAT }, options);
  }
  /** Another token of this account, which may be limited to one campaign or to reading. */
  createToken(input, options) {
    return this.mutate("createToken", input, { token: true, tokenId: true }, options);
  }
  /** The server's OpenID Connect provider, or null if it has none. */
  signInProvider(options) {
    return this.field("{ signInProvider { issuer clientIds } }", {}, options);
  }
  /** A `nonce` for the provider, and a `ticket` for one `signIn` or `linkIdentity`. */
  startSignIn(options) {
    return this.mutate("startSignIn", {}, { nonce: true, ticket: true, expiresAt: true }, options);
  }
  /** Trades a linked identity's ID token for a new token of its account. */
  signIn(input, options) {
    return this.mutate("signIn", input, { token: true, tokenId: true }, options);
  }
  /** Lets the identity in an ID token sign in to this account. */
  async linkIdentity(input, options) {
    return (await this.mutate("linkIdentity", input, { identity: { id: true, name: true } }, options)).identity;
  }
  /** Has an address told whenever a play waits for the caller's answer. `secret` signs what is sent. */
  createOwnWebhook(input, options) {
    return this.mutate("createOwnWebhook", input, { secret: true, webhook: { id: true } }, options);
  }
  createCharacter(input, options) {
    return this.mutate("createCharacter", input, { ...CHANGED, others: { id: true, name: true } }, options);
  }
  editCharacter(input, options) {
    return this.mutate("editCharacter", input, CHANGED, options);
  }
  async makeMove(input, options) {
    return (await this.mutate("makeMove", input, { play: PLAY }, options)).play;
  }
  async answerPrompt(input, options) {
    return (await this.mutate("answerPrompt", input, { play: PLAY }, options)).play;
  }
  /** Answers several prompts of one play. If one answer is refused, all are. */
  async answerPrompts(input, options) {
    return (await this.mutate("answerPrompts", input, { play: PLAY }, options)).play;
  }
  /** Declines every declinable prompt of a play that the caller may answer. From a GM, that is everybody's. */
  async passPlay(input, options) {
    return (await this.mutate("passPlay", input, { play: PLAY }, options)).play;
  }
  /** Lets a play go on without the absent. For a GM. */
  async finishPlay(input, options) {
    return (await this.mutate("finishPlay", input, { play: PLAY }, options)).play;
  }
  /** Sets how a character answers one offer from now on. */
  setStandingAnswer(input, options) {
    return this.mutate("setStandingAnswer", input, CHANGED, options);
  }
  async rollDice(input, options) {
    return (await this.mutate("rollDice", input, { play: PLAY }, options)).play;
  }
  async undoPlay(input, options) {
    return (await this.mutate("undoPlay", input, { play: PLAY }, options)).play;
  }
  /** Undoes a play and the plays that rest on it. Give the ids that a `dryRun` listed, to undo no others. */
  undoWithDependents(input, options) {
    return this.mutate("undoWithDependents", input, { play: PLAY, dependents: PLAY, applied: true }, options);
  }
  async withdrawPlay(input, options) {
    return (await this.mutate("withdrawPlay", input, { play: PLAY }, options)).play;
  }
  async redoPlay(input, options) {
    return (await this.mutate("redoPlay", input, { play: PLAY }, options)).play;
  }
  /** Sets or, with null, removes one value on a campaign, member or character. Gives the namespace as it now stands. */
  async setMetadata(input, options) {
    return (await this.mutate("setMetadata", input, { values: true }, options)).values;
  }
  /** One namespace of the metadata of a campaign, member or character. */
  metadata(id, namespace, options) {
    return readMetadata(this, id, namespace, options);
  }
  /** The characters in play that have this key, or this value under it. */
  async charactersWithMetadata(campaignId, search, options = {}) {
    const query = withMetadataQuery(options.select ?? SHEET);
    return only(await this.field(query, { ...search, campaignId }, options));
  }
  /** The plays of every status, oldest first, fetched a page at a time. */
  plays(campaignId, options = {}) {
    return playHistory(this, campaignId, options.select ?? PLAY, options);
  }
  /** A live sheet: the character now, and again whenever it changes. */
  watchCharacter(id, listener, options = {}) {
    return this.watch("($id: ID!)", "character(id: $id)", options.select ?? SHEET, { id }, listener, options);
  }
  /** The campaign now, and again whenever it changes. */
  watchCampaign(id, listener, options = {}) {
    return this.watch("($id: ID!)", "campaign(id: $id)", options.select ?? TABLE, { id }, listener, options);
  }
  /** The open prompts that the caller may answer, now and whenever they change. */
  watchPrompts(campaignId, listener, options = {}) {
    const field = "prompts(campaignId: $campaignId)";
    return this.watch("($campaignId: ID!)", field, options.select ?? PROMPT, { campaignId }, listener, options);
  }
  /** The log: each event once and in order, across lost connections. */
  watchEvents(campaignId, listener, options = {}) {
    const { after, history, characterId, kinds, select = EVENT } = options;
    return this.watch(
      "($campaignId: ID!, $after: Int, $history: String, $characterId: ID, $kinds: [String!])",
      "events(campaignId: $campaignId, after: $after, history: $history, characterId: $characterId, kinds: $kinds)",
      { ...select, sequence: true, history: true },
      { campaignId, after, history, characterId, kinds },
      listener,
      options
    );
  }
  /** The one field of an operation. While the rules service is away it still reads, with null for what needs rules. */
  async field(query, variables, options) {
    return only(await this.connection.request({ query, variables }, options, isUsable));
  }
  watch(declared, field, select, variables, listener, options) {
    if (typeof listener !== "function") throw invalid("listener", "The second argument must be a function.");
    const query = `subscription ${declared} { ${field} ${printed(select)} }`;
    return this.subscribe(query, variables, (data, errors) => listener(only(data), errors), options);
  }
};
function only(data) {
  return Object.values(data)[0];
}
function isUsable({ data, errors }) {
  return Boolean(data && only(data)) && errors.every((error) => error.extensions?.code === "UNAVAILABLE");
}

// src/queue.ts
var FORMAT = 1;
var SAFE_TO_REPEAT_MS = 6 * 24 * 60 * 60 * 1e3;
var OfflineQueue = class {
  /** It starts on whatever an earlier run left. */
  constructor(client, options) {
    this.client = client;
    this.options = options;
    this.closing = new AbortController();
    this.sending = Promise.resolve();
    this.failures = 0;
    this.name = options.name ?? "tenplus-queue";
    void this.flush();
  }
  /** Resolves once the entry is stored, not sent. If it rejects, nothing was queued. */
  async add(action, input) {
    const { idempotencyKey, ...rest } = JSON.parse(JSON.stringify(input));
    const actAs = this.client.connection.options.actAs ?? null;
    const entry2 = { key: idempotencyKey ?? newKey(), action, input: rest, actAs, queuedAt: Date.now() };
    await this.update((entries) => {
      const twin = entries.find(({ key }) => key === entry2.key);
      if (!twin) return [...entries, entry2];
      if (twin.action === action && JSON.stringify(twin.input) === JSON.stringify(rest)) return entries;
      throw new TenplusError("CONFLICT", "Another queued action has this key.", { field: "idempotencyKey" });
    });
    if (this.timer === void 0) void this.flush();
    return entry2;
  }
  /** What is waiting or was refused, oldest first. */
  entries() {
    return exclusively(this.name, () => this.read());
  }
  /** Forgets an entry. One that has been `sent`, and has no `refusal`, may be made all the same. */
  async discard(key) {
    await this.update((entries) => entries.filter((entry2) => entry2.key !== key));
  }
  /** Tries now, without waiting for the next retry. Resolves to whether nothing is left waiting. */
  flush() {
    const turn = this.sending.then(() => this.drain());
    this.sending = turn.catch(() => {
    });
    return turn;
  }
  /** Stops sending. What is stored stays for the next run. */
  close() {
    this.closing.abort();
    clearTimeout(this.timer);
  }
  async drain() {
    clearTimeout(this.timer);
    this.timer = void 0;
    try {
      for (let entry2; entry2 = (await this.entries()).find(({ refusal: refusal2 }) => !refusal2); ) {
        await this.send(entry2.key);
        this.failures = 0;
      }
      return true;
    } catch (error) {
      if (this.closing.signal.aborted) return false;
      const pause = pauseMs(this.failures++, error instanceof TenplusError ? error.retryAfter : null);
      this.timer = setTimeout(() => void this.flush(), pause);
      this.options.onStalled?.(error);
      return false;
    }
  }
  async send(key) {
    const once = { retries: 0, signal: this.closing.signal };
    const { account } = await this.client.with({ actAs: null }).request("{ account { id } }", {}, once);
    const entry2 = await this.amend(key, (stored) => ({ sent: stored.sent ?? { at: Date.now(), account: account.id } }));
    if (!entry2?.sent) return;
    if (entry2.sent.account !== account.id || Date.now() - entry2.sent.at > SAFE_TO_REPEAT_MS) {
      const message = "This was sent long ago or by another account, and no reply came. Look for it in the log.";
      return this.setAside(key, new TenplusError("CONFLICT", message, { field: "idempotencyKey" }));
    }
    let play = null;
    try {
      const sender = this.client.with({ actAs: entry2.actAs });
      play = (await sender.mutate(entry2.action, entry2.input, { play: PLAY }, { ...once, idempotencyKey: key })).play;
    } catch (error) {
      if (!isFinal(error)) throw error;
      if (!error.errors.some(({ path = [] }) => path.length > 1)) return this.setAside(key, error);
    }
    let removed = false;
    await this.update((entries) => {
      removed = entries.some((other) => other.key === key);
      return entries.filter((other) => other.key !== key);
    });
    if (removed) this.options.onSent?.(entry2, play);
  }
  async setAside(key, error) {
    const { code, message, field } = error;
    const entry2 = await this.amend(key, () => ({ refusal: { code, message, field } }));
    if (entry2) this.options.onRefused?.(entry2, error);
  }
  /** The entry as amended, unless it has been discarded. */
  async amend(key, change) {
    const amended = (entry2) => entry2.key === key ? { ...entry2, ...change(entry2) } : entry2;
    return (await this.update((entries) => entries.map(amended))).find((entry2) => entry2.key === key);
  }
  /** The storage is the only copy, so two queues on it never write over each other's entries. */
  update(change) {
    return exclusively(this.name, async () => {
      const entries = change(await this.read());
      await this.options.storage.setItem(this.name, JSON.stringify({ format: FORMAT, entries }));
      return entries;
    });
  }
  async read() {
    const text = await this.options.storage.getItem(this.name);
    if (!text) return [];
    try {
      const { format, entries } = JSON.parse(text);
      if (format === FORMAT && Array.isArray(entries)) return entries;
    } catch {
    }
    throw invalid(
      "storage",
      `What is stored as "${this.name}" is not a queue that this client reads. It was left as it is.`
    );
  }
};
function isFinal(error) {
  if (!(error instanceof TenplusError) || error.temporary || error.code === "UNAUTHENTICATED") return false;
  return error.errors.length > 0 || error.status === 413;
}
var turns = /* @__PURE__ */ new Map();
function exclusively(name, work) {
  const locks = globalThis.navigator?.locks;
  const turn = (turns.get(name) ?? Promise.resolve()).then(() => locks ? locks.request(name, work) : work());
  turns.set(
    name,
    turn.catch(() => {
    })
  );
  return turn;
}
export {
  ENTRY,
  EVENT,
  HOMEBREW_CHANGE,
  OfflineQueue,
  PLAY,
  PROMPT,
  SHEET,
  TABLE,
  Tenplus,
  TenplusError,
  newKey
};
