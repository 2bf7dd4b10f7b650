// Tracks, with a minus and a plus for those who may edit them.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, iconButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { signed, titled } from "../ui/words.js";
import { clockFace, gauge, gaugeFor, pipsOf } from "./gauges.js";
import type { Holder } from "./holder.js";
import { type Layout, raisedBy } from "./layouts.js";
import type { Thing, Track } from "./views.js";

const MOST_PIPS_IN_HALF_A_ROW = 10;
const MOST_TRACKS_UNFOLDED = 5;

interface TrackOptions {
  /** The thing whose own tracks they are. */
  thing?: Thing;
  layout?: Layout;
  /** Takes the person to one of the character's moves. */
  showMove?: (key: string) => unknown;
}

/** A narrow sheet shows only the first few of many. So one with no style that a move raises, as a level, goes last. */
export function trackList(holder: Holder, tracks: Track[], options: TrackOptions = {}): unknown {
  if (!tracks.length) return nothing;
  const goesLast = ({ key, style }: Track) => Number(Boolean(!style && raisedBy(key, options.layout)));
  const views = repeat(
    tracks.toSorted((one, other) => goesLast(one) - goesLast(other)),
    ({ key }) => key,
    (track) => trackView(holder, track, options),
  );
  const toggle = (event: Event) => {
    const control = event.currentTarget as HTMLElement;
    control.ariaExpanded = String(control.ariaExpanded === "false");
  };
  const more = html`<button type="button" class="more-tracks" aria-expanded="false" @click=${toggle}>More tracks</button>`;
  return html`<div class="tracks">${views}${tracks.length > MOST_TRACKS_UNFOLDED ? more : nothing}</div>`;
}

function reading({ value, min, max, ticksPerBox }: Track): unknown {
  const perBox = ticksPerBox ?? 1;
  const ticks = value % perBox;
  return html`<b>${min < 0 ? signed(value) : Math.floor(value / perBox)}${
    max === null ? nothing : html`<small>/${Math.ceil(max / perBox)}</small>`
  }${ticks > 0 ? html`<small> and ${ticks} ${ticks === 1 ? "tick" : "ticks"}</small>` : nothing}</b>`;
}

function trackView(holder: Holder, track: Track, options: TrackOptions): unknown {
  const { name, value, max, health, marked } = track;
  const kind = gaugeFor(track);
  const isLong = kind === "ticks" || (kind === "boxes" && pipsOf(track).length > MOST_PIPS_IN_HALF_A_ROW);
  const label = options.thing ? `${name} of ${options.thing.name}` : name;
  return html`<div class="track ${isLong ? "long" : ""}" part="track" role="group" aria-label=${label}>
    ${kind === "clock" ? clockFace(value, max ?? 0) : nothing}
    <div class="grow">
      <div class="reading"><span class="label">${name}${health && marked ? " marked" : ""}</span>${reading(track)}</div>
      ${gauge(track)}
    </div>
    ${holder.isEditable ? steps(holder, track, label, options) : nothing}
  </div>`;
}

function steps(holder: Holder, track: Track, label: string, { thing, layout, showMove }: TrackOptions): unknown {
  const { key, value, min, max } = track;
  const adjust = (by: number) => {
    const adjustTracks = [{ key, value: by }];
    return holder.edit(thing ? { editThings: [{ id: thing.id, adjustTracks }] } : { adjustTracks });
  };
  const move = raisedBy(key, layout);
  const raise = () => (move ? pointToMove(holder, track, move, () => adjust(1), showMove) : adjust(1));
  return html`<div class="steps">
    ${stepButton("minus", `Lower ${label}`, value > min, () => adjust(-1))}
    ${stepButton("plus", `Raise ${label}`, max === null || value < max, raise, !move)}
  </div>`;
}

/** At its bound it fades and does nothing. Disabling it would drop the keyboard's focus. */
export function stepButton(
  icon: "minus" | "plus" | "undo",
  label: string,
  isPossible: boolean,
  step: () => unknown,
  repeat = true,
): unknown {
  return iconButton(icon, label, () => isPossible && step(), { repeat, kind: isPossible ? "" : "spent" });
}

function pointToMove(
  { element }: Holder,
  { name }: Track,
  move: string,
  raise: () => Promise<unknown>,
  showMove: TrackOptions["showMove"],
): void {
  openDialog(element, {
    title: `Raise ${name} by hand?`,
    content: ({ close }) => {
      const go = () => {
        close();
        return showMove?.(move);
      };
      return html`<p>The move <b>${titled(move)}</b> raises ${name}, with all that it costs and gives. By hand, only the number changes.</p>
        <div class="buttons">
          ${showMove ? button(`Go to ${titled(move)}`, go, "primary") : nothing}
          ${button("Raise by hand", () => raise().then(close))}
        </div>`;
    },
  });
}
