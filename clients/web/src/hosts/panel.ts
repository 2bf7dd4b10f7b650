import { html, LitElement, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import "../clocks/clocks.js";
import "../log/log.js";
import "../roster/roster.js";
import type { TableSession } from "../session/session.js";
import "../session/table.js";
import { reasonFor } from "../session/writer.js";
import "../sheet/sheet.js";
import { button, iconButton } from "../ui/buttons.js";
import { guardDoubleClicks } from "../ui/double-click.js";
import { field, form } from "../ui/forms.js";
import { type IconName, icon } from "../ui/icons.js";
import { sharedStyles } from "../ui/styles.js";
import { linkDialog, seatDialog } from "./dialogs.js";
import type { Host, Piece } from "./host.js";
import { join } from "./joining.js";
import styles from "./panel.css";

const PANES = { Table: "people", Sheet: "sheet", Log: "log" } satisfies Record<string, IconName>;

/** A whole table in one narrow column, as both plugins show it. Until the user has a seat, it asks for a link. */
@customElement("tenplus-panel")
export class Panel extends LitElement {
  static styles = [sharedStyles, styles];

  @state() private pane: keyof typeof PANES = "Sheet";
  /** Null for the table's own sheet. Until they choose, it is the user's first character. */
  @state() private chosen?: string | null;
  private unlinked: Piece[] = [];

  constructor(private readonly host: Host) {
    super();
    guardDoubleClicks(this);
    host.onChange(() => this.requestUpdate());
  }

  get session(): TableSession | undefined {
    return this.host.session;
  }

  showSheet(characterId: string | null): void {
    this.chosen = characterId;
    this.pane = "Sheet";
    this.renderRoot?.querySelector("main")?.scrollTo(0, 0);
  }

  /** Asks which characters the pieces stand for, as soon as the user has a seat. */
  link(pieces: Piece[]): void {
    this.unlinked = pieces;
    this.requestUpdate();
  }

  protected updated(): void {
    const { session } = this;
    if (!this.unlinked.length || !session?.campaign || session.status === "ended") return;
    linkDialog(this, session, this.unlinked.splice(0));
  }

  protected render(): unknown {
    const { session } = this;
    if (!session || session.status === "ended") return this.renderJoining(session?.error);
    return keyed(session, this.renderTable(session));
  }

  private renderJoining(lost: Error | null | undefined): unknown {
    const { host } = this;
    const { isGm, room, roomNoun } = host;
    const tablePage = html`<a href="${room.server}/" target="_blank" rel="noreferrer">the table page</a>`;
    const advice = isGm
      ? html`Start a campaign on ${tablePage}, and copy your link from <b>Plugins and embedding</b> there. This ${roomNoun} then plays that campaign.`
      : html`Paste the invite from your GM. If you have a seat already, copy its link from <b>Plugins and embedding</b> on ${tablePage}.`;
    const joining = form({
      label: "Join",
      content: html`<p>${advice}</p>
        ${field("Link or invite code", "link", { required: true, hint: `A code by itself goes to ${room.server}.` })}
        ${field("Your name", "name", { value: host.userName, hint: "For a new seat." })}`,
      submit: async (values) => {
        await join(host, values.text("link") ?? "", values.text("name"));
        this.chosen = undefined;
      },
    });
    return html`<main class="stack joining">
      <h1>Join the campaign</h1>
      ${lost ? html`<p class="problem" role="alert">Your seat no longer opens. ${reasonFor(lost)}</p>` : nothing}
      ${isGm || room.campaign ? joining : html`<p role="status">The GM has not chosen a campaign for this ${roomNoun} yet.</p>`}
    </main>`;
  }

  private renderTable(session: TableSession): unknown {
    const { host, pane } = this;
    const characterId = (this.chosen === undefined ? session.ownCharacter : host.linked(this.chosen))?.id;
    const openSeat = () => seatDialog(this, host, session);
    const select = (event: CustomEvent<{ characterId: string | null }>) => {
      // Or the roster and the sheet would each keep a choice of their own.
      event.preventDefault();
      this.showSheet(event.detail.characterId);
    };
    const unsaved = html`<p class="notice">This browser blocks storage here, so a reload loses your seat.
      ${button("Keep my link", openSeat, "small")}</p>`;
    const trouble = session.status === "reconnecting" || session.error;
    return html`
      <header>
        <h1 class="grow">${session.campaign?.name ?? "Tenplus"}</h1>
        <span role="status">${trouble ? html`<span class="tag warning">Reconnecting…</span>` : nothing}</span>
        ${iconButton("settings", "Your seat", openSeat)}
      </header>
      <nav aria-label="Parts of the table">${Object.entries(PANES).map(([name, picture]) => {
        const turn = () => {
          this.pane = name as keyof typeof PANES;
          this.renderRoot.querySelector("main")?.scrollTo(0, 0);
        };
        return html`<button type="button" aria-current=${name === pane} @click=${turn}>${icon(picture)}${name}</button>`;
      })}</nav>
      ${host.seats.isSaved(host.room) ? nothing : unsaved}
      <main tabindex="0" @tenplus-select=${select}>
        <tenplus-table .session=${session}><div class="stack">
          ${session.campaign ? html`<tenplus-prompts></tenplus-prompts>` : nothing}
          <tenplus-sheet no-prompts ?hidden=${pane !== "Sheet"} .character=${characterId} .targets=${host.targetsOf(characterId)}></tenplus-sheet>
          ${pane === "Table" ? html`<tenplus-roster .selected=${characterId}><tenplus-clocks></tenplus-clocks></tenplus-roster>` : nothing}
          ${pane === "Log" ? html`<tenplus-log></tenplus-log>` : nothing}
        </div></tenplus-table>
      </main>`;
  }
}
