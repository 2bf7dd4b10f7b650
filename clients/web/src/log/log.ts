import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { ownDice, ownDiceField } from "../moves/own-dice.js";
import { attentionOf } from "../prompts/attention.js";
import { TenplusElement } from "../session/element.js";
import { Live } from "../session/live.js";
import type { TableSession } from "../session/session.js";
import { type LoggedPlay, PLAY_ID } from "../session/views.js";
import { reasonFor } from "../session/writer.js";
import { button } from "../ui/buttons.js";
import { checkbox, type FormValues, field, fold, form } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { sharedStyles } from "../ui/styles.js";
import { entryView, hasAnythingToTell } from "./entries.js";
import styles from "./log.css";
import plays from "./plays.css";

/** The live log, newest first, with a form for free rolls. All the events of one play make one entry. */
@customElement("tenplus-log")
export class TenplusLog extends TenplusElement {
  static styles = [sharedStyles, plays, styles];

  /** Leaves out the form for free rolls. */
  @property({ type: Boolean, attribute: "no-dice" }) noDice = false;
  /** Gives a control of the host's own, such as a button, for a play's entry. */
  @property({ attribute: false }) entryAction?: (play: LoggedPlay) => unknown;

  private readonly reading = new Live(
    this,
    () => "log",
    (session) => session.log.load(),
  );

  protected followSession(session: TableSession): Array<() => void> {
    return [
      attentionOf(session).addLog(this),
      session.on("event", ({ detail }) => detail.story.length && announce(detail.summary)),
    ];
  }

  protected renderTable(session: TableSession): unknown {
    const { log } = session;
    const entries = log.entries.filter(hasAnythingToTell);
    const rows = repeat(
      entries,
      ({ key }) => key,
      (entry) => entryView(this, session, entry, entry.play && (this.entryAction?.(entry.play) || nothing)),
    );
    return html`<div class="stack">
      ${this.noDice || session.isObserver ? nothing : html`<div class="dice-form" part="dice-form">${diceForm(session)}</div>`}
      ${session.status === "reconnecting" ? html`<p class="empty" role="status">Reconnecting…</p>` : nothing}
      ${this.reading.error ? html`<p class="problem" part="problem">${reasonFor(this.reading.error)}</p>` : nothing}
      <ol class="entries" aria-label="Log">${rows}</ol>
      ${log.loaded && !entries.length ? html`<p class="empty">Nothing has happened yet.</p>` : nothing}
      ${log.hasOlder ? button("Show older", () => session.loadOlderEvents(), "quiet") : nothing}
    </div>`;
  }
}

function diceForm(session: TableSession): unknown {
  const submit = (values: FormValues) => {
    const input = {
      campaignId: session.campaignId,
      notation: values.text("notation") ?? "",
      label: values.text("label"),
      dice: ownDice(values),
      secret: values.checked("secret") || undefined,
    };
    return session.write("rollDice", input, PLAY_ID);
  };
  const more = html`${field("What it is for", "label")}${ownDiceField(session)}`;
  const content = html`${field("Dice to roll", "notation", { placeholder: "2d6+1", required: true })}
    ${checkbox("Secret", "secret")}${fold("More options", more)}`;
  return form({ label: "Roll dice", name: "Your roll", content, submit });
}
