// Keeps a question from arriving out of sight, and a result from going untold, whichever elements a page has.

import { html } from "lit";
import { headline } from "../log/headline.js";
import plays from "../log/plays.css";
import { outcomeTag } from "../log/rolls.js";
import { storyView } from "../log/story.js";
import type { TableSession } from "../session/session.js";
import type { LoggedEvent, LoggedPlay, OpenPrompt } from "../session/views.js";
import { type Opener, openDialog } from "../ui/dialog.js";
import { announce, toast } from "../ui/notices.js";
import { isInSight } from "../ui/sight.js";

const LOOK_EVERY_MS = 400;

interface PromptsElement extends HTMLElement {
  updateComplete: Promise<unknown>;
  cardOf(prompt: OpenPrompt): HTMLElement | null;
}

const fire = (from: Element, type: string, detail: unknown) =>
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }));

class Attention {
  private readonly promptElements = new Set<PromptsElement>();
  private readonly logs = new Set<HTMLElement>();
  private readonly announced = new Set<string>();
  private readonly seen = new Set<string>();
  private reminder?: { id: string; dismiss: () => void };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: TableSession) {
    session.on("change", () => this.lookSoon());
    session.on("event", ({ detail }) => this.hear(detail));
  }

  addPrompts(element: PromptsElement): () => void {
    this.promptElements.add(element);
    this.lookSoon();
    return () => this.promptElements.delete(element);
  }

  addLog(element: HTMLElement): () => void {
    this.logs.add(element);
    return () => this.logs.delete(element);
  }

  /** Scrolls to a prompt's card and gives it the focus. If the page shows none, it opens in a dialog. */
  async show(from: Opener, prompt: OpenPrompt): Promise<void> {
    this.seen.add(prompt.id);
    await Promise.all([...this.promptElements].map((each) => each.updateComplete));
    const detail = { promptId: prompt.id, playId: prompt.play.id, characterId: prompt.character?.id ?? null };
    if (!this.cardsOf(prompt).length) {
      if (!fire(from, "tenplus-show-prompt", detail)) return;
      // The host may have turned to the right pane.
      await new Promise(requestAnimationFrame);
    }
    const card = this.cardsOf(prompt).at(-1);
    if (!card) return this.openPrompts(from, prompt.play);
    // The next question may have come by the log before the reply did, and be half answered by now.
    if (card.matches(":focus-within:not(:focus)")) return;
    card.scrollIntoView({ block: "nearest" });
    card.focus({ preventScroll: true });
  }

  /** Unless a log is in sight, which tells it already. */
  tell(from: Opener, play: LoggedPlay): void {
    if ([...this.logs].some(isInSight)) return;
    const latest = () => this.session.log.entries.find(({ key }) => key === play.id)?.play ?? play;
    const content = () => html`<div>${outcomeTag(latest())}</div>${storyView(latest(), true)}`;
    const run = () => openDialog(from, { title: play.name, styles: plays, content });
    const isOwn = (id?: string) => this.session.owns(this.session.character(id));
    toast(headline(play, isOwn), { from, action: { label: "Details", run } });
  }

  private cardsOf(prompt: OpenPrompt): HTMLElement[] {
    return [...this.promptElements]
      .flatMap((each) => each.cardOf(prompt) ?? [])
      .filter((card) => card.checkVisibility());
  }

  private openPrompts(from: Opener, play: LoggedPlay): void {
    const content = () => html`<tenplus-prompts .session=${this.session} .play=${play.id}></tenplus-prompts>`;
    const dialog = openDialog(from, { title: "Your answer", content });
    const isOver = () => !this.session.ownPrompts.some((prompt) => prompt.play.id === play.id);
    dialog.closed.then(this.session.on("change", () => isOver() && dialog.close()));
  }

  /** Tells how a play ended that somebody else made or finished, if it concerns one of the viewer's characters. */
  private hear({ play, actor, kind, characters }: LoggedEvent): void {
    const { session } = this;
    const [from] = this.promptElements;
    const goesOn = ["move.made", "prompt.answered", "play.updated"].includes(kind);
    if (!from || !goesOn || play?.kind !== "MOVE" || play.status !== "DONE" || actor?.id === session.viewer?.id) return;
    const concerned = [play.character, ...play.targets, ...characters];
    if (play.move && concerned.some((each) => session.owns(session.character(each?.id)))) this.tell(from, play);
  }

  private lookSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.look();
    }, LOOK_EVERY_MS);
  }

  private look(): void {
    const { session } = this;
    const [from] = this.promptElements;
    const asked =
      from && session.status !== "ended" ? session.ownPrompts.filter(({ play }) => play.kind !== "CREATION") : [];
    const fresh = asked.filter(({ id }) => !this.announced.has(id));
    for (const { id } of fresh) this.announced.add(id);
    for (const prompt of asked)
      if (!this.seen.has(prompt.id) && this.cardsOf(prompt).some(isInSight)) this.seen.add(prompt.id);
    const unseen = asked.find(({ id }) => !this.seen.has(id));
    if (fresh[0] && !unseen) announce(wordsFor(fresh[0]));
    if (unseen) this.lookSoon();
    if (unseen?.id === this.reminder?.id) return;
    this.reminder?.dismiss();
    this.reminder = undefined;
    if (!unseen || !from) return;
    const action = { label: "Show", run: () => this.showOverDialogs(from, unseen) };
    this.reminder = { id: unseen.id, dismiss: toast(wordsFor(unseen), { kind: "question", from, action }) };
  }

  /** A card behind a dialog cannot be reached, and what is typed in that dialog must not be lost. */
  private async showOverDialogs(from: Opener, prompt: OpenPrompt): Promise<void> {
    if (document.querySelector("tenplus-dialog")) this.openPrompts(from, prompt.play);
    else await this.show(from, prompt);
  }
}

const wordsFor = ({ character, audience, question }: OpenPrompt) =>
  character && audience === "PLAYER" ? `${character.name}: ${question}` : question;

const attentions = new WeakMap<TableSession, Attention>();

export function attentionOf(session: TableSession): Attention {
  const attention = attentions.get(session) ?? new Attention(session);
  attentions.set(session, attention);
  return attention;
}

/** After one's own move or answer: goes to the play's next question, or tells how it stands. */
export function followUp(from: Opener, session: TableSession, play: LoggedPlay): void {
  if (!fire(from, "tenplus-play", { play })) return;
  const next = session.ownPrompts.find((prompt) => prompt.play.id === play.id);
  if (next) attentionOf(session).show(from, next);
  else if (play.kind !== "CREATION") attentionOf(session).tell(from, play);
}
