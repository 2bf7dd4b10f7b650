// What can be done to a play after it is made. What cannot be taken back is asked about first.

import { html, nothing } from "lit";
import type { TableSession } from "../session/session.js";
import { type LoggedPlay, PLAY_ID } from "../session/views.js";
import { button, iconButton } from "../ui/buttons.js";
import { confirmFirst, type Opener } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { listed } from "../ui/words.js";
import { openTrace } from "./trace.js";

type PlayMutation = "undoPlay" | "redoPlay" | "withdrawPlay" | "revealPlay" | "cancelPlay" | "passPlay" | "finishPlay";

export class PlayActions {
  constructor(
    private readonly opener: Opener,
    private readonly session: TableSession,
    private readonly play: LoggedPlay,
  ) {}

  get mayWithdraw(): boolean {
    const { session, play } = this;
    const isOwn = play.actor?.id === session.viewer?.id && !session.isObserver;
    return isOwn && !play.rolls.length && ["WAITING", "DONE"].includes(play.status) && play.kind !== "MIGRATION";
  }

  /** Undo and Redo share one place, and so one button, which keeps the focus. */
  icons(): unknown {
    const { session, play } = this;
    if (!session.isGm) return this.mayWithdraw ? iconButton("undo", "Withdraw", this.withdraw) : nothing;
    const undoOrRedo =
      play.status === "UNDONE"
        ? iconButton("redo", "Redo", () => this.write("redoPlay"))
        : iconButton("undo", "Undo", this.undo);
    return html`${play.revealable ? iconButton("eye", "Reveal", this.reveal) : nothing}
      ${play.kind === "MOVE" ? iconButton("search", "Why did this happen?", () => openTrace(this.opener, session, play)) : nothing}
      ${play.kind === "MIGRATION" ? nothing : undoOrRedo}`;
  }

  /** A GM's ways to move on from a play that waits. */
  whileWaiting(): unknown {
    const { session, play } = this;
    if (!session.isGm || play.status !== "WAITING") return nothing;
    const prompts = session.prompts.filter((prompt) => prompt.play.id === play.id);
    const waitsForPlayers = play.waitingFor.some(({ id }) => id !== session.viewer?.id);
    return html`<div class="buttons">
      ${prompts.some((prompt) => prompt.declinable) ? button("Pass for everybody", this.pass, "small") : nothing}
      ${waitsForPlayers ? button("Go on without them", this.finish, "small") : nothing}
      ${button("Cancel", this.cancel, "small")}
    </div>`;
  }

  readonly withdraw = () =>
    this.confirm("Withdraw", "withdrawPlay", "All that it changed is put back. Only a GM can bring it back again.");

  private readonly reveal = () =>
    this.confirm(
      "Reveal",
      "revealPlay",
      "Everybody will see its rolls, its Difficulty and the part of anybody who is no longer hidden. This cannot be undone.",
    );

  private readonly cancel = () =>
    this.confirm(
      "Cancel",
      "cancelPlay",
      "Its open questions close for good. What has happened stays, and the rest never happens.",
      "Cancel the play",
    );

  private readonly pass = () =>
    this.confirm("Pass on", "passPlay", "Everybody's open offers are declined, and the play goes on.", "Pass");

  private readonly finish = () => {
    const absent = listed(
      this.play.waitingFor.filter(({ id }) => id !== this.session.viewer?.id).map(({ name }) => name),
    );
    const text = `It goes on without ${absent || "them"}. Their offers are declined, and a question that others wait for gets the suggested answer.`;
    return this.confirm("Finish", "finishPlay", text);
  };

  private readonly undo = async () => {
    const { opener, session, play } = this;
    const preview = { playId: play.id, dryRun: true };
    const { dependents } = await session.client.mutate("undoWithDependents", preview, {
      dependents: { id: true, summary: true },
    });
    if (!dependents.length) {
      await this.write("undoPlay");
      toast(`Undone: ${play.name}.`, { from: opener, action: { label: "Redo", run: () => this.write("redoPlay") } });
      return;
    }
    const dependentIds = dependents.map(({ id }) => id);
    confirmFirst(opener, {
      title: `Undo ${play.name}?`,
      text: html`<p>These later plays rest on it, and are undone with it:</p>
        <ul class="bullets">${dependents.map(({ summary }) => html`<li>${summary}</li>`)}</ul>`,
      label: "Undo them all",
      action: () => session.write("undoWithDependents", { playId: play.id, dependentIds }, PLAY_ID),
    });
  };

  private confirm(verb: string, mutation: PlayMutation, text: string, label = verb): void {
    confirmFirst(this.opener, { title: `${verb} ${this.play.name}?`, text, label, action: () => this.write(mutation) });
  }

  private write(mutation: PlayMutation): Promise<unknown> {
    return this.session.write(mutation, { playId: this.play.id }, PLAY_ID);
  }
}
