import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import pickerStyles from "../creation/creation.css";
import { openNewCharacter, openNewMonster } from "../creation/new-character.js";
import { TenplusElement } from "../session/element.js";
import { Live } from "../session/live.js";
import type { TableSession } from "../session/session.js";
import { type ListedCharacter, PLAY_ID } from "../session/views.js";
import { reasonFor } from "../session/writer.js";
import { bar } from "../sheet/gauges.js";
import trackStyles from "../sheet/tracks.css";
import { avatar, colourOf } from "../ui/avatar.js";
import { button, iconButton } from "../ui/buttons.js";
import { heading } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { sharedStyles, styled } from "../ui/styles.js";
import { titled } from "../ui/words.js";
import styles from "./roster.css";
import { type Tie, tiesMap } from "./ties-map.js";

type Archived = Pick<ListedCharacter, "id" | "name" | "owner">;

const ARCHIVED =
  "query ($id: ID!) { campaign(id: $id) { archivedCharacters(first: 500) { id name owner { id name } } } }";
const TIES = `query ($id: ID!) { campaign(id: $id) { characters(kind: PC) { id relationships { value with { id } } } } }`;

const isGone = ({ status }: ListedCharacter): boolean => status === "DEAD" || status === "RETIRED";

/** Who is at the table. Picking one fires `tenplus-select`, whose `characterId` is null for the table's own sheet. */
@customElement("tenplus-roster")
export class TenplusRoster extends TenplusElement {
  static styles = [sharedStyles, trackStyles, pickerStyles, styles];

  /** An id or a name. With none, the table's own sheet is selected. */
  @property() selected?: string | null;

  @state() private showsArchived = false;

  private readonly ties = new Live(
    this,
    (session) => (session.rules?.relationships ? session.campaignId : undefined),
    async ({ client }, id): Promise<Tie[]> => {
      type Tied = { id: string; relationships: Array<{ value: number; with: { id: string } }> };
      const { campaign } = await client.request<{ campaign: { characters: Tied[] } }>(TIES, { id });
      return campaign.characters.flatMap(({ id: fromId, relationships }) =>
        relationships.map((tie) => ({ fromId, toId: tie.with.id, value: tie.value })),
      );
    },
  );
  private readonly archived = new Live(
    this,
    (session) => (this.showsArchived ? session.campaignId : undefined),
    async ({ client }, id) =>
      (await client.request<{ campaign: { archivedCharacters: Archived[] } }>(ARCHIVED, { id })).campaign
        .archivedCharacters,
  );

  /** Whoever is picked or made here becomes `selected`, unless the host prevents that. */
  emit(type: `tenplus-${string}`, detail: unknown): boolean {
    const isAllowed = super.emit(type, detail);
    if (isAllowed && type === "tenplus-select") this.selected = (detail as { characterId: string | null }).characterId;
    return isAllowed;
  }

  protected renderTable(session: TableSession): unknown {
    const { isGm, isObserver } = session;
    const types = session.rules?.sheetTypes ?? [];
    const present = session.characters.filter((each) => !isGone(each));
    const party = present.filter(({ kind }) => kind === "PC");
    const others = present.filter((each) => each.kind === "NPC" && !types.some(({ key }) => key === each.sheetType));
    const adding = (label: string, open: () => unknown) => iconButton("plus", label, open);
    const ofType = types.map((type) =>
      this.section(
        session,
        type.name,
        present.filter(({ sheetType }) => sheetType === type.key),
        (isGm || (type.shared && !isObserver)) &&
          adding(`New ${type.name.toLowerCase()}`, () => openNewCharacter(this, session, type)),
      ),
    );
    const table = html`<span class="avatar plain" aria-hidden="true">${icon("die")}</span>
      <span class="grow"><b>The table</b><small>${isGm ? "GM moves and reference" : "Shared moves and notes"}</small></span>
      ${badge(session.prompts.filter(({ character }) => !character).length)}`;
    return html`<nav class="stack" aria-label="Roster">
      ${this.seat(null, !this.selected, table)}
      ${this.section(session, "Party", party, !isObserver && adding("New character", () => openNewCharacter(this, session)))}
      ${ofType}
      ${this.section(session, "Monsters and others", others, isGm && adding("Add a monster", () => openNewMonster(this, session)))}
      <slot></slot>
      ${tiesMap(session, party, this.ties.value ?? [], session.character(this.selected)?.id)}
      ${this.fallen(session)} ${isObserver ? nothing : this.archive(session)}
    </nav>`;
  }

  private section(session: TableSession, title: string, characters: ListedCharacter[], add: unknown): unknown {
    if (!add && !characters.length) return nothing;
    return html`<section part="section" aria-label=${title}>${heading(title, add || nothing)}
      ${characters.length ? this.rows(session, characters) : html`<p class="empty">None yet.</p>`}</section>`;
  }

  private rows(session: TableSession, characters: ListedCharacter[]): unknown {
    const selectedId = session.character(this.selected)?.id;
    return html`<ul>${repeat(
      characters,
      ({ id }) => id,
      (each) =>
        html`<li ${styled(colourOf(session, each.id))}>${this.seat(each.id, each.id === selectedId, summary(session, each))}</li>`,
    )}</ul>`;
  }

  private seat(characterId: string | null, isCurrent: boolean, content: unknown): unknown {
    return html`<button type="button" class="seat" part="seat ${isCurrent ? "selected" : ""}" aria-current=${isCurrent}
      @click=${() => this.emit("tenplus-select", { characterId })}>${content}</button>`;
  }

  private fallen(session: TableSession): unknown {
    const gone = session.characters.filter(isGone);
    if (!gone.length) return nothing;
    const selected = session.character(this.selected);
    const needsSight = gone.some(
      (each) => each === selected || session.prompts.some(({ character }) => character?.id === each.id),
    );
    return html`<details class="fold" part="section" ?open=${needsSight}>
      <summary>Fallen and retired (${gone.length})</summary>${this.rows(session, gone)}</details>`;
  }

  private archive(session: TableSession): unknown {
    const { value, error } = this.archived;
    const toggle = (event: Event) => {
      this.showsArchived = (event.target as HTMLDetailsElement).open;
    };
    const rows = value?.map((each) => {
      const restore = () => session.write("restoreCharacter", { characterId: each.id }, PLAY_ID);
      return html`<li><span class="grow">${each.name}</span>
        ${session.controls(each) ? button("Restore", restore, { kind: "small", label: `Restore ${each.name}` }) : nothing}</li>`;
    });
    const instead = error ? reasonFor(error) : value ? "Nobody is archived." : "Loading…";
    return html`<details class="fold" part="section" @toggle=${toggle}><summary>Archived</summary>
      ${rows?.length ? html`<ul class="rows">${rows}</ul>` : html`<p class="empty">${instead}</p>`}</details>`;
  }
}

const badge = (count: number): unknown =>
  count ? html`<span class="badge">${count}<span class="unseen"> to answer</span></span>` : nothing;

function summary(session: TableSession, character: ListedCharacter): unknown {
  const { id, name, status, ready, visibility, conditions } = character;
  const health = ready && !isGone(character) ? character.tracks.find((track) => track.health) : undefined;
  const reading = health && `${health.name} ${health.value}/${health.max}${health.marked ? " marked" : ""}`;
  const line = [ready === false && "Being made", reading, ...conditions.map((each) => each.name)];
  return html`${avatar(session, character)}
    <span class="grow"><b>${name}</b><small>${line.filter(Boolean).join(" · ")}</small>${health ? bar(health) : nothing}</span>
    ${status && status !== "ACTIVE" ? html`<span class="tag warning">${titled(status)}</span>` : nothing}
    ${visibility === "HIDDEN" ? html`<span class="muted" role="img" aria-label="Hidden">${icon("hidden")}</span>` : nothing}
    ${badge(session.prompts.filter((prompt) => prompt.character?.id === id).length)}`;
}
