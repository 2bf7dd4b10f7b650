// Which prompts share a card, and how a card is headed.

import type { LoggedPlay, OpenPrompt } from "../session/views.js";
import { listed } from "../ui/words.js";

/** What one play asks of one person. */
export interface Card {
  key: string;
  prompts: [OpenPrompt, ...OpenPrompt[]];
}

/** Oldest first, so that a new card moves none of the others. Creation, which can wait, comes last. */
export function cardsOf(prompts: OpenPrompt[]): Card[] {
  const isCreation = ({ play }: OpenPrompt) => Number(play.kind === "CREATION");
  const sorted = prompts.toSorted((a, b) => isCreation(a) - isCreation(b) || a.play.sequence - b.play.sequence);
  const groups = Map.groupBy(sorted, ({ play, character, audience }) => `${play.id} ${character?.id} ${audience}`);
  return [...groups].map(([key, members]) => ({ key, prompts: members as Card["prompts"] }));
}

export interface Heading {
  /** Who is asked. */
  asked: string;
  /** What is happening, and who does it: never the one asked, unless it is their own move. */
  title: string;
  context: string;
  /** Whether the play's outcome belongs to what the title names. */
  showsOutcome: boolean;
}

export function headingOf({ audience, character, cause, play }: OpenPrompt): Heading {
  const forGm = character ? `For the GM, about ${character.name}` : "For the GM";
  const asked = audience === "GM" ? forGm : `For ${character?.name ?? "the table"}`;
  if (!cause) {
    const title = play.kind === "CREATION" ? `Creating ${play.character?.name ?? "the table"}` : play.name;
    return { asked, title, context: "", showsOutcome: false };
  }
  const move = cause.character ? `${cause.character.name}: ${cause.name}` : cause.name;
  if (cause.attacker && cause.attacker.id !== cause.character?.id) {
    return { asked, title: `${cause.attacker.name} attacks`, context: `During ${move}`, showsOutcome: false };
  }
  const isThePlay = cause.name === play.name && cause.character?.id === play.character?.id;
  const context = isThePlay ? aimOf(play, character?.id) : `During ${play.name}`;
  return { asked, title: move, context, showsOutcome: isThePlay };
}

/** A play keeps its targets when somebody steps in for one, so a bystander is also told what they have used in it. */
function aimOf({ character: mover, targets, story }: LoggedPlay, askedId?: string): string {
  if (!targets.length) return "";
  const isBystander = askedId && ![mover, ...targets].some((each) => each?.id === askedId);
  const used = isBystander
    ? story.filter(({ kind, character }) => kind === "feature" && character?.id === askedId)
    : [];
  return [`Aimed at ${listed(targets.map(({ name }) => name))}.`, ...new Set(used.map(({ text }) => text))].join(" ");
}
