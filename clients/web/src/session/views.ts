// What a session reads for everybody. A full sheet, moves and odds are read by the element that shows them.

import { EVENT, PLAY, PROMPT, type Selected, type Selection, SHEET } from "tenplus";
import type * as Schema from "tenplus/schema";

export const NAMED = { id: true, name: true } as const;
export const PLAY_ID = { play: { id: true } } as const;

const { prompts: _, ...PLAY_WITHOUT_PROMPTS } = PLAY;

export const LOGGED_PLAY = {
  ...PLAY_WITHOUT_PROMPTS,
  secret: true,
  revealable: true,
  actor: NAMED,
  targets: NAMED,
  rolls: {
    ...PLAY.rolls,
    difficulty: true,
    secretDifficulty: true,
    character: NAMED,
    dice: { ...PLAY.rolls.dice, source: true, changedBy: true },
  },
} as const satisfies Selection<Schema.Play>;

export const LOGGED_EVENT = { ...EVENT, history: true, play: LOGGED_PLAY } as const satisfies Selection<Schema.Event>;

const FIELD = { ...PROMPT.fields, onlyFor: { field: true, options: true } } as const;
/** The client's usual question reaches one form deep, and a form may hold another. */
export const FIELDS = { ...FIELD, options: PROMPT.options, fields: FIELD } as const;

const OPEN_PROMPT = { ...PROMPT, fields: FIELDS, play: LOGGED_PLAY } as const satisfies Selection<Schema.Prompt>;

const LISTED_CHARACTER = {
  ...NAMED,
  kind: true,
  sheetType: true,
  shared: true,
  status: true,
  visibility: true,
  ready: true,
  imageUrl: true,
  version: true,
  owner: NAMED,
  tracks: SHEET.tracks,
  conditions: { ...NAMED, secret: true },
} as const satisfies Selection<Schema.Character>;

export const CAMPAIGN = {
  ...NAMED,
  version: true,
  history: true,
  session: true,
  rulesetRef: true,
  rulesetDigest: true,
  houseRules: true,
  offerTimeLimit: true,
  permissions: { supplyDice: true, addModifiers: true, editSheets: true, seeStatus: true },
  viewer: { ...NAMED, role: true },
  members: { ...NAMED, role: true },
  characters: LISTED_CHARACTER,
  prompts: OPEN_PROMPT,
} as const satisfies Selection<Schema.Campaign>;

export const RULES = {
  name: true,
  digest: true,
  credits: true,
  terms: true,
  relationships: { name: true, kind: true },
  kinds: { key: true, name: true, section: true, template: true, sheetType: true, count: true },
  sheetTypes: { key: true, name: true, shared: true },
} as const satisfies Selection<Schema.Ruleset>;

export type CampaignView = Selected<Schema.Campaign, typeof CAMPAIGN>;
export type ListedCharacter = Selected<Schema.Character, typeof LISTED_CHARACTER>;
export type OpenPrompt = Selected<Schema.Prompt, typeof OPEN_PROMPT>;
export type LoggedPlay = Selected<Schema.Play, typeof LOGGED_PLAY>;
export type LoggedEvent = Selected<Schema.Event, typeof LOGGED_EVENT>;
export type RulesView = Selected<Schema.Ruleset, typeof RULES>;
