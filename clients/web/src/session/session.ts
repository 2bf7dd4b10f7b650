import { type Selected, type Selection, Tenplus, TenplusError } from "tenplus";
import type * as Schema from "tenplus/schema";
import { folded } from "../ui/words.js";
import { Log } from "./log.js";
import {
  CAMPAIGN,
  type CampaignView,
  type ListedCharacter,
  LOGGED_EVENT,
  type LoggedEvent,
  type OpenPrompt,
  RULES,
  type RulesView,
} from "./views.js";
import { type SentWrite, Writer } from "./writer.js";

export interface SessionOptions {
  /** The server's address. By default, where this script came from. */
  server?: string;
  /** The campaign's id. */
  campaign: string;
  token: string;
}

export type SessionStatus = "connecting" | "live" | "reconnecting" | "ended";

/** Reads something more after each change. It resolves to what shows it, so that all readings appear together. */
export type Reader = () => Promise<() => void>;

interface SessionEvents {
  /** Anything about the session has changed. */
  change: Event;
  /** An event of the log, as it happens. */
  event: CustomEvent<LoggedEvent>;
  /** Something to tell the person. An element shows it, unless its default is prevented. */
  notice: CustomEvent<string>;
}

type Owned = { owner?: { id: string } | null; shared?: boolean } | null | undefined;

const RETRY_MS = 3000;
const SEAT_IS_GONE = ["UNAUTHENTICATED", "NOT_FOUND", "FORBIDDEN", "INVALID_INPUT"];

/** Every built script is one folder below the server's root. */
export const defaultServer = (): string => new URL("..", import.meta.url).href;

/** One live view of a campaign for one token. It follows the log, and after each event reads again what is on screen. */
export class TableSession extends EventTarget {
  readonly client: Tenplus;
  readonly server: string;
  readonly campaignId: string;
  readonly log: Log;
  /** Resolves once the campaign has been read, or the session has ended. */
  readonly ready: Promise<void>;
  /** Null until it has been read. */
  campaign: CampaignView | null = null;
  /** Null until it has been read, which the rules service must be up for. */
  rules: RulesView | null = null;
  status: SessionStatus = "connecting";
  /** Why the last reading failed, or why the session ended. */
  error: Error | null = null;
  /** How many writes are under way. */
  pending = 0;

  private readonly writer: Writer;
  private readonly readers = new Set<Reader>();
  private readonly closing = new AbortController();
  private reading: Promise<void> = Promise.resolve();
  private nextReading: Promise<void> | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private markReady = () => {};

  constructor({ server, campaign, token }: SessionOptions) {
    super();
    this.server = (server?.trim() || defaultServer()).replace(/\/+$/, "");
    this.campaignId = campaign.trim();
    this.client = new Tenplus({ url: this.server, token });
    this.log = new Log(this.client, this.campaignId);
    this.writer = new Writer(this.client, `${this.campaignId}.${token.trim().slice(-6)}`, () =>
      this.tell("You had sent this before and got no answer, so it counts once."),
    );
    this.ready = new Promise((resolve) => {
      this.markReady = resolve;
    });
    this.refresh();
  }

  get viewer(): CampaignView["viewer"] | undefined {
    return this.campaign?.viewer;
  }
  get characters(): ListedCharacter[] {
    return this.campaign?.characters ?? [];
  }
  get members(): CampaignView["members"] {
    return this.campaign?.members ?? [];
  }
  /** The open prompts that the viewer may answer. For a GM, that is everybody's. */
  get prompts(): OpenPrompt[] {
    return this.campaign?.prompts ?? [];
  }
  /** The open prompts that wait for the viewer. For a GM, that leaves out the players', unless the GM moved for them. */
  get ownPrompts(): OpenPrompt[] {
    return this.prompts.filter(({ audience, character, play }) => {
      const subject = this.character(character?.id);
      const movedForThem =
        play.kind === "MOVE" && play.actor?.id === this.viewer?.id && play.character?.id === subject?.id;
      return (
        !this.isGm || movedForThem || audience === "GM" || this.owns(subject) || !(subject?.owner || subject?.shared)
      );
    });
  }
  /** The PC whose sheet a player starts on. */
  get ownCharacter(): ListedCharacter | undefined {
    return this.isGm ? undefined : this.characters.find((each) => each.kind === "PC" && this.owns(each));
  }
  get isGm(): boolean {
    return this.viewer?.role === "GM";
  }
  get isObserver(): boolean {
    return this.viewer?.role === "OBSERVER";
  }
  /** This session's latest writes, newest first. */
  get sent(): readonly SentWrite[] {
    return this.writer.sent;
  }

  /** By id, or by name in any case. */
  character(idOrName: string | null | undefined): ListedCharacter | undefined {
    if (!idOrName) return undefined;
    return (
      this.characters.find(({ id }) => id === idOrName.trim()) ??
      this.characters.find(({ name }) => name === idOrName) ??
      this.characters.find(({ name }) => folded(name) === folded(idOrName))
    );
  }

  owns(character: Owned): boolean {
    const { viewer } = this;
    return Boolean(viewer && (character?.owner?.id === viewer.id || (viewer.role === "PLAYER" && character?.shared)));
  }

  controls(character: Owned): boolean {
    return this.isGm || (!this.isObserver && this.owns(character));
  }

  may(permission: keyof CampaignView["permissions"]): boolean {
    return this.isGm || Boolean(this.campaign?.permissions[permission]);
  }

  /** With no character: the table's own sheet. */
  mayEdit(character: Owned): boolean {
    return this.controls(character) && this.may("editSheets");
  }

  /** Listens, and returns what stops listening. */
  on<Type extends keyof SessionEvents>(type: Type, listener: (event: SessionEvents[Type]) => void): () => void {
    this.addEventListener(type, listener as EventListener);
    return () => this.removeEventListener(type, listener as EventListener);
  }

  /** Makes any mutation, and resolves once the session shows its result. A refusal is thrown as a `TenplusError`. */
  async write<Name extends keyof Schema.Inputs, const S extends Selection<Schema.Mutation[Name]>>(
    name: Name,
    input: Schema.Inputs[Name],
    select: S,
  ): Promise<Selected<Schema.Mutation[Name], S>> {
    this.pending++;
    this.changed();
    try {
      const result = await this.writer.write(name, input, select);
      await this.refresh();
      return result;
    } catch (error) {
      // A refusal often means that the screen was out of date. Reading first lets the caller see if its form is gone.
      if (!(error instanceof TenplusError && error.temporary)) await this.refresh();
      throw error;
    } finally {
      this.pending--;
      this.changed();
    }
  }

  /** Has `reader` run now and with every later reading. Returns what stops that. */
  addReader(reader: Reader): () => void {
    this.readers.add(reader);
    this.queue(() => this.show([reader]));
    return () => this.readers.delete(reader);
  }

  /** Reads everything again. All who ask during one reading share the next. It never rejects: see `error`. */
  refresh(): Promise<void> {
    this.nextReading ??= this.queue(() => {
      this.nextReading = null;
      return this.read();
    });
    return this.nextReading;
  }

  async loadOlderEvents(): Promise<void> {
    await this.log.loadOlder();
    this.changed();
  }

  close(): void {
    this.end(null);
  }

  private queue(work: () => Promise<void>): Promise<void> {
    this.reading = this.reading.then(async () => {
      if (this.status === "ended") return;
      await work().catch((error) => this.failed(error));
      this.changed();
      if (this.campaign) this.markReady();
    });
    return this.reading;
  }

  private async read(): Promise<void> {
    const { data: campaign, error } = await this.readCampaign(CAMPAIGN);
    const before = this.campaign;
    if (before && sightChanged(before, campaign)) this.log.outdate();
    const rules = this.rules?.digest === campaign.rulesetDigest ? null : await this.readCampaign({ ruleset: RULES });
    if (rules) this.rules = rules.data.ruleset;
    if (!this.rules && !rules?.error) this.retrySoon();
    await this.show([...this.readers], () => {
      this.campaign = campaign;
      this.error = error ?? rules?.error ?? null;
      if (!before) this.follow(campaign);
    });
  }

  /** A campaign whose ruleset is away or gone still reads, with null for what needs it. */
  private async readCampaign<const S extends Selection<Schema.Campaign>>(
    select: S,
  ): Promise<{ data: Selected<Schema.Campaign, S>; error?: Error }> {
    try {
      return { data: await this.client.campaign(this.campaignId, { select, signal: this.closing.signal, retries: 1 }) };
    } catch (error) {
      if (!(error instanceof TenplusError && error.data?.campaign)) throw error;
      return { data: error.data.campaign as Selected<Schema.Campaign, S>, error };
    }
  }

  private async show(readers: Reader[], first = () => {}): Promise<void> {
    const results = await Promise.allSettled(readers.filter((each) => this.readers.has(each)).map((each) => each()));
    if (this.status === "ended") return;
    first();
    for (const result of results) {
      if (result.status === "fulfilled") result.value();
      else this.retrySoon();
    }
  }

  private follow({ version, history }: CampaignView): void {
    this.client.watchEvents(this.campaignId, (event) => this.hear(event), {
      after: version,
      history,
      select: LOGGED_EVENT,
      signal: this.closing.signal,
      onStatus: (status) => {
        this.status = status;
        this.changed();
      },
      onError: (error) => this.end(error as Error),
      onHistoryChanged: async () => {
        this.log.clear();
        await this.refresh();
        this.tell("The server was restored from a backup, so the latest plays are lost.");
      },
    });
  }

  private hear(event: LoggedEvent): void {
    this.log.add(event);
    if (event.kind === "play.revealed") this.log.outdate();
    this.dispatchEvent(new CustomEvent("event", { detail: event }));
    this.changed();
    // The reading under way may bring this event's changes already.
    this.reading.then(() => {
      if (event.kind === "play.revealed" || event.sequence > (this.campaign?.version ?? 0)) this.refresh();
    });
  }

  private failed(error: Error): void {
    if (error instanceof TenplusError && SEAT_IS_GONE.includes(error.code)) this.end(error);
    if (this.status === "ended") return;
    this.error = error;
    this.retrySoon();
  }

  /** Reads again in a moment, because something could not be read. */
  retrySoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.refresh(), RETRY_MS);
  }

  private end(error: Error | null): void {
    if (this.status === "ended") return;
    this.status = "ended";
    this.error = error;
    this.closing.abort();
    clearTimeout(this.retry);
    this.markReady();
    this.changed();
  }

  private tell(detail: string): void {
    this.dispatchEvent(new CustomEvent("notice", { detail, cancelable: true }));
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}

/** Whether the viewer may now see less or more of the past: their role changed, or how much they see of somebody. */
function sightChanged(before: CampaignView, after: CampaignView): boolean {
  const sight = ({ visibility, owner }: ListedCharacter) => `${visibility} ${owner?.id}`;
  const now = new Map(after.characters.map((each) => [each.id, sight(each)]));
  return before.viewer.role !== after.viewer.role || before.characters.some((each) => now.get(each.id) !== sight(each));
}
