// One entry of the log: a card for a move or a roll, and a line for anything else.

import { html, nothing, type TemplateResult } from "lit";
import type { LogEntry } from "../session/log.js";
import type { TableSession } from "../session/session.js";
import type { LoggedPlay } from "../session/views.js";
import { avatar } from "../ui/avatar.js";
import type { Opener } from "../ui/dialog.js";
import { clockTime, listed, titled } from "../ui/words.js";
import { PlayActions } from "./actions.js";
import { outcomeTag } from "./rolls.js";
import { storyView } from "./story.js";

const LONGEST_LINE = 110;

/** Some events reach a player with no story, only to say that something has changed. */
export const hasAnythingToTell = ({ play, event }: LogEntry): boolean =>
  play ? Boolean(play.story.length || play.rolls.length || play.move) : event.story.length > 0;

export function entryView(
  opener: Opener,
  session: TableSession,
  { play, event }: LogEntry,
  extra: unknown,
): TemplateResult {
  const time = html`<time datetime=${event.at} title=${event.actor?.name ?? nothing}>${clockTime(event.at)}</time>`;
  if (!play) return html`<li class="entry brief" part="entry"><p class="grow">${event.summary}</p>${time}</li>`;

  const actions = new PlayActions(opener, session, play);
  const undone = play.status === "UNDONE" ? "undone" : "";
  const ending = ["UNDONE", "CANCELLED"].includes(play.status)
    ? html`<span class="tag">${titled(play.status)}</span>`
    : nothing;
  const icons = html`<span class="actions" role="group" aria-label=${play.name}>${extra}${actions.icons()}</span>`;
  if (play.kind !== "MOVE" && play.kind !== "ROLL") {
    const text = play.story.map((line) => line.text).join(" ");
    return html`<li class="entry brief ${undone}" part="entry"><div class="grow">${summaryView(text)}</div>${ending}${icons}${time}</li>`;
  }
  return html`<li class="entry card ${undone}" part="entry">
    <header>
      ${play.character ? avatar(session, play.character) : nothing}
      <div class="grow"><h3>${play.name}</h3><small>${play.character?.name ?? play.actor?.name}</small></div>
      ${outcomeTag(play)}
    </header>
    ${storyView(play)}
    ${play.status === "WAITING" ? html`<div class="waiting">${waitingFor(play)}${actions.whileWaiting()}</div>` : nothing}
    <footer>
      <div class="tagged grow">${time}${ending}${play.secret ? html`<span class="tag">Secret</span>` : nothing}</div>
      ${icons}
    </footer>
  </li>`;
}

const waitingFor = ({ waitingFor: members }: LoggedPlay): unknown =>
  members.length
    ? html`<span class="tag warning">Waiting for ${listed(members.map(({ name }) => name))}</span>`
    : nothing;

/** A long text folds after the last sentence that fits. */
function summaryView(text: string): TemplateResult {
  const end = text.length > LONGEST_LINE ? text.lastIndexOf(". ", LONGEST_LINE) + 1 : 0;
  return end
    ? html`<details class="summary"><summary>${text.slice(0, end)}</summary>${text.slice(end)}</details>`
    : html`<p class="summary">${text}</p>`;
}
