import { ContextProvider } from "@lit/context";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { sessionContext, TenplusElement } from "../../session/element.js";
import { TableSession } from "../../session/session.js";
import type { CampaignView, LoggedPlay } from "../../session/views.js";
import { reasonFor } from "../../session/writer.js";
import { button, iconButton } from "../../ui/buttons.js";
import { type IconName, icon } from "../../ui/icons.js";
import { dismissInfo } from "../../ui/notices.js";
import { sharedStyles } from "../../ui/styles.js";
import dialogs from "../dialogs/dialogs.css";
import { openInspector } from "../dialogs/inspector.js";
import type { Table } from "../dialogs/opening.js";
import { openPeople } from "../dialogs/people.js";
import { forgetSeat, keepSeat, type Seat } from "../seats.js";
import { store, stored } from "../storage.js";
import { bar } from "./bar.js";
import styles from "./layout.css";
import { promptsAbove } from "./prompts.js";

/** What a narrow screen shows. A wide one has the roster and the log at the sides, and the moves on the sheet. */
type Pane = "roster" | "sheet" | "moves" | "log";

const NARROW = matchMedia("(width < 66rem)");

/** One seat's table: the components, laid out. */
@customElement("tenplus-page")
export class TablePage extends TenplusElement implements Table {
  static styles = [sharedStyles, dialogs, styles];

  @state() private pane: Pane = "sheet";
  /** The open sheet's character, or "" for the table's own. Null until somebody picks one. */
  @state() private picked: string | null;
  @state() private showsHomebrew = false;

  private readonly ownSession: TableSession;
  private isDeparting = false;
  private keptAs = "";

  /** `onEnd` is called if the server stops serving this seat. */
  constructor(
    readonly seat: Seat,
    private readonly onEnd: (error: Error) => void,
  ) {
    super();
    this.ownSession = new TableSession({ campaign: seat.campaignId, token: seat.token });
    this.picked = stored(`open.${seat.id}`, null);
    new ContextProvider(this, { context: sessionContext, initialValue: this.ownSession });
  }

  get session(): TableSession {
    return this.ownSession;
  }

  get current(): CampaignView {
    return this.session.campaign as CampaignView;
  }

  async depart(write: () => Promise<unknown>): Promise<void> {
    this.isDeparting = true;
    try {
      await write();
      forgetSeat(this.seat.id);
      location.replace("#");
    } catch (error) {
      this.isDeparting = false;
      this.requestUpdate();
      throw error;
    }
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.close();
    dismissInfo();
  }

  protected followSession(): Array<() => void> {
    const redraw = () => this.requestUpdate();
    NARROW.addEventListener("change", redraw);
    return [() => NARROW.removeEventListener("change", redraw)];
  }

  protected updated(): void {
    const { campaign, status, error, ownPrompts } = this.session;
    if (!this.isConnected || this.isDeparting) return;
    if (status === "ended" && error) this.onEnd(error);
    if (status === "ended" || !campaign) return;
    document.title = `${ownPrompts.length ? `(${ownPrompts.length}) ` : ""}${campaign.name} · Tenplus`;
    const names = JSON.stringify([campaign.name, campaign.viewer]);
    if (names !== this.keptAs) keepSeat(campaign, this.seat.token);
    this.keptAs = names;
  }

  protected render(): unknown {
    const { campaign, error, status } = this.session;
    if (status === "ended") return nothing;
    if (campaign) return this.renderTable(this.session);
    return html`<main class="opening stack">
      <p role="status">${error ? `${reasonFor(error)} Trying again…` : `Opening ${this.seat.campaignName}…`}</p>
      <a href="#">Your tables</a>
    </main>`;
  }

  /** The id of the open sheet's character, if any. A player starts on their own. */
  private get character(): string | undefined {
    const { session, picked } = this;
    return picked === "" ? undefined : (session.character(picked) ?? session.ownCharacter)?.id;
  }

  protected renderTable(session: TableSession): unknown {
    const { character } = this;
    const hasMoves = character ? session.controls(session.character(character)) : !session.isObserver;
    const pane = this.pane === "moves" && !(NARROW.matches && hasMoves) ? "sheet" : this.pane;
    return html`<div class="table" data-pane=${pane} @tenplus-select=${this.select} @tenplus-show-prompt=${this.showPrompt}>
      ${button("Skip to the sheet", () => this.turnTo("sheet", true), "skip")}
      ${bar(this, () => this.openHomebrew())}
      <aside class="pane roster-pane" aria-label="The table">
        <tenplus-roster .selected=${character}><tenplus-clocks></tenplus-clocks></tenplus-roster>
      </aside>
      <main class="pane stage" tabindex="-1">${this.renderStage(session, pane)}</main>
      <aside class="pane log-pane" aria-label="Log"><tenplus-log .entryAction=${this.inspectorButton}></tenplus-log></aside>
      <nav class="panes" aria-label="Panes">
        ${this.paneButton(pane, "roster", "people", "Table")}
        ${this.paneButton(pane, "sheet", "sheet", "Sheet", session.ownPrompts.length)}
        ${hasMoves ? this.paneButton(pane, "moves", "die", "Moves") : nothing}
        ${this.paneButton(pane, "log", "log", "Log")}
      </nav>
    </div>`;
  }

  private renderStage(session: TableSession, pane: Pane): unknown {
    const { character } = this;
    const isBrewing = this.showsHomebrew && session.isGm;
    const isMoving = pane === "moves" && !isBrewing;
    const isAlone = session.isGm && session.members.length === 1 && !character;
    const mover = session.character(character)?.name ?? (session.isGm ? "The GM" : "The table");
    // A phone has a pane for moves. A GM keeps the tabs too, for the GM moves that are aimed at this character.
    const hasMoveTabs = !NARROW.matches || (session.isGm && Boolean(character));
    return html`${promptsAbove(session, character)}
      ${isAlone && !isBrewing && !isMoving ? this.renderInviting() : nothing}
      ${isBrewing ? this.renderHomebrew() : nothing}
      ${isMoving ? html`<h2>${mover}</h2><tenplus-moves .character=${character}></tenplus-moves>` : nothing}
      <tenplus-sheet no-prompts ?no-moves=${!hasMoveTabs} .character=${character} ?hidden=${isBrewing || isMoving}></tenplus-sheet>`;
  }

  private renderInviting(): unknown {
    return html`<section class="card inviting">
      <p class="grow"><b>Nobody else is here yet.</b> One link can seat your whole group.</p>
      ${button("Invite players", () => openPeople(this), "primary")}
    </section>`;
  }

  private renderHomebrew(): unknown {
    const close = () => {
      this.showsHomebrew = false;
    };
    return html`<div class="buttons">${button(html`${icon("back")} Back to the sheet`, close, "small")}</div>
      <tenplus-homebrew></tenplus-homebrew>`;
  }

  private paneButton(shown: Pane, pane: Pane, symbol: IconName, label: string, asked = 0): unknown {
    return html`<button aria-current=${shown === pane} @click=${() => this.turnTo(pane)}>${icon(symbol)}${label}
      ${asked ? html`<span class="badge">${asked}<span class="unseen"> to answer</span></span>` : nothing}</button>`;
  }

  private readonly inspectorButton = ({ id }: LoggedPlay): unknown =>
    this.session.sent.some(({ playId }) => playId === id) &&
    iconButton("code", "Show its GraphQL", () => openInspector(this, id));

  /** The page chooses the sheet, so the element that asked must not. */
  private select(event: CustomEvent<{ characterId: string | null }>): void {
    event.preventDefault();
    this.pick(event.detail.characterId ?? "");
    this.turnTo("sheet", this.pane === "roster" && NARROW.matches);
  }

  private pick(characterId: string): void {
    this.picked = characterId;
    store(`open.${this.seat.id}`, characterId);
  }

  private showPrompt({ detail }: CustomEvent<{ promptId: string }>): void {
    const { play } = this.session.prompts.find(({ id }) => id === detail.promptId) ?? {};
    if (play?.kind === "CREATION") this.pick(play.character?.id ?? "");
    this.turnTo("sheet");
  }

  private async openHomebrew(): Promise<void> {
    await this.turnTo("sheet", true);
    this.showsHomebrew = true;
  }

  private async turnTo(pane: Pane, takesFocus = false): Promise<void> {
    this.pane = pane;
    if (pane !== "sheet" && pane !== "moves") return;
    this.showsHomebrew = false;
    await this.updateComplete;
    const stage = this.renderRoot.querySelector("main");
    stage?.scrollTo(0, 0);
    if (takesFocus) stage?.focus();
  }
}
