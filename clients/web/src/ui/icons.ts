// Line icons on a grid of 24.

import { html, type TemplateResult } from "lit";

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${circle(12, 12, 2.5)}`;

const PATHS = {
  archive: "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4.5 4.5L19 7",
  clock: `${circle(12, 12, 8.5)}M12 7v5l3 2`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14l4-4M9 8l2-2a4 4 0 0 1 7 7l-2 2M15 16l-2 2a4 4 0 0 1-7-7l2-2",
  more: `${circle(5, 12, 0.8)}${circle(12, 12, 0.8)}${circle(19, 12, 0.8)}`,
  search: `${circle(10.5, 10.5, 6)}M15 15l5 5`,
  target: `${circle(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: EYE,
  hidden: `${EYE}M4 21L20 3`,
  log: "M5 6h14M5 12h14M5 18h9",
  minus: "M6 12h12",
  people: `${circle(9, 8, 3.5)}M2.5 20q.5-5.5 6.5-5.5t6.5 5.5M16 4.5a3.5 3.5 0 0 1 0 7M18.5 15q2.7 1.2 3 5`,
  plus: "M6 12h12M12 6v12",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${circle(16, 7, 2.5)}${circle(8, 17, 2.5)}`,
  sheet: "M6 3h9l4 4v14H6zM10 12h5M10 16h5",
  theme: `${circle(12, 12, 8)}M12 4v16M15 5v14M18 7v10`,
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
