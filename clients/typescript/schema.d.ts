// Generated from schemas/schema.graphql by: make schemas

/** Any JSON value. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** An invite to take up. */
export interface AcceptInviteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Its code. */
  code: string;
  /** What the table should call the caller. */
  name?: string | null;
}

/** The caller's new seat. */
export interface AcceptInvitePayload {
  /** The caller in that campaign. */
  member: Member;
  /** Their bearer token, shown only here; null if the caller sent one. */
  token: string | null;
}

/** The holder of some tokens, and of a seat in each of their campaigns. */
export interface Account {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** One for each campaign. */
  seats: Array<Seat>;
  /** Those that are not revoked. A limited token sees only itself and those that it made. */
  tokens: Array<Token>;
  /** Those that can sign in to it. Null, with an error, for a limited token. */
  identities: Array<LinkedIdentity> | null;
}

/** A new clock. */
export interface AddClockInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Whose clock it is. Left out for one of the table, which is a GM's. */
  characterId?: string | null;
  /** What it counts towards. */
  name: string;
  /** Its segments. */
  size: number;
  /** Its reading; 0 by default. */
  value?: number | null;
  /** More about it. */
  text?: string | null;
  /** For the GM's eyes only. */
  secret?: boolean | null;
}

/** One move of the table's own. */
export interface AddCustomMoveInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** The move's key. A move that has it already is replaced. */
  key: string;
  /** The move in the pack format. */
  move: Json;
}

/** A new seat. */
export interface AddMemberInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** What the table calls them. */
  name: string;
  /** What they may see and do. */
  role: Role;
}

/** A new seat, with an account of its own. */
export interface AddMemberPayload {
  /** The new member. */
  member: Member;
  /** Their bearer token, shown only here. */
  token: string;
}

/** A new note. */
export interface AddNoteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Its text. */
  text: string;
  /** Its heading. */
  title?: string | null;
  /** Whom it is about. */
  characterId?: string | null;
  /** Only a GM and its author see it. */
  secret?: boolean | null;
}

/** An answer to an open prompt. */
export interface AnswerPromptInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The prompt. */
  promptId: string;
  /** In the form that the prompt's kind gives. */
  answer: Json;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
}

/** Answers to several open prompts of one play. */
export interface AnswerPromptsInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** In any order. */
  answers: ReadonlyArray<PromptAnswerInput>;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
}

/** A character to put away. */
export interface ArchiveCharacterInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The character. */
  characterId: string;
}

/** Who is asked. */
export type Audience = "GM" | "PLAYER";

/** How much of a rule the server carries out. */
export type Automation = "FULL" | "PARTIAL" | "NARRATIVE";

/** A move as it stands now for one character, or for the GM and the table, with all that a form for it needs. */
export interface AvailableMove {
  /** Names it in `makeMove`. */
  key: string;
  /** What to call it. */
  name: string;
  /** When it applies. */
  trigger: string;
  /** Where to list it. */
  group: Group;
  /** It can be made now. */
  available: boolean;
  /** Why not, when it cannot. */
  reason: string | null;
  /** What can be named in `using`. */
  claims: Array<Claim>;
  /** What making it costs. */
  costs: Array<Cost>;
  /** It can come to a roll that has outcomes. `odds` says whether it opens with one. */
  rolls: boolean;
  /** Whom it is made on. */
  targets: Targets;
  /** What it asks first. Give them in `answers`, or they come as prompts. */
  inputs: Array<Field>;
  /** Its text and outcomes in the ruleset. */
  move: Move | null;
  /** Its chances, from what the caller may see. Null unless it `rolls`. */
  odds: Odds | null;
}

/** A sentence that ties one character to another. */
export interface Bond {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in `editRelationship`. */
  id: string;
  /** The sentence. */
  text: string;
}

/** One table's game, with only what the caller may see. */
export interface Campaign {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** Its name. */
  name: string;
  /** `id@version`. */
  rulesetRef: string;
  /** The digest of that version, by which a client can keep its content. */
  rulesetDigest: string;
  /** The sequence number of the last event. */
  version: number;
  /** Changes when the database is restored, after which sequence numbers may be used again. */
  history: string;
  /** The number of the game session, from 1. */
  session: number;
  /** What players may do. */
  permissions: Permissions;
  /** The ruleset's settings that the GM has set, by key. */
  houseRules: Json;
  /** The seconds after which an unanswered offer is declined, if any. */
  offerTimeLimit: number | null;
  /** The SHA-256 of the seed from which dice are now drawn. */
  diceCommitment: string;
  /** When it was made. */
  createdAt: string;
  /** Null, with an error, while the rules service is away and the gateway has no copy. */
  ruleset: Ruleset | null;
  /** The member whose view this is. */
  viewer: Member;
  /** The keys and values of one namespace. Every member sees them. */
  metadata: Json;
  /** The characters in play that have this metadata, among those whose sheets the caller sees. */
  charactersWithMetadata: Array<Character>;
  /** In the order made. A page shorter than `first` is the last. */
  archivedCharacters: Array<Character>;
  /** All that are not archived, in the order made. A campaign's limit on those keeps the list whole. */
  characters: Array<Character>;
  /** Tracks of the whole table, such as Fear. */
  tracks: Array<Track>;
  /** Numbers that the rules work out for the whole table. */
  derived: Array<Derived>;
  /** Words on the table's own sheet. */
  fields: Array<SheetField>;
  /** The keys of the table's own creation steps that are still unanswered. */
  pendingSteps: Array<string>;
  /** The clocks that belong to no character. */
  clocks: Array<Clock>;
  /** Everything else on the table's own sheet, such as a front or a shared pool. */
  things: Array<Thing>;
  /** The moves of the GM and of the whole table. Null, with an error, while the rules service is away. */
  availableMoves: Array<AvailableMove> | null;
  /** The open prompts that the caller may answer. */
  prompts: Array<Prompt>;
  /** The plays that have open prompts, for anybody. */
  waitingPlays: Array<Play>;
  /** Its plays of every status, oldest first, as a cursor connection. */
  plays: PlayConnection;
  /** Oldest first. A page shorter than `first` is the last. */
  events: Array<Event>;
  /** All of its notes, also those on characters, oldest first. */
  notes: Array<Note>;
  /** The seeds of its dice, oldest first. The last is in use. */
  seeds: Array<Seed>;
  /** The rulesets uploaded to it. Null only with an error. */
  packs: Array<Ruleset> | null;
  /** The text of an upload's files by path, as they were written. Null, with an error, for anybody but a GM. */
  packFiles: Json | null;
  /** The entries that it has added, changed or removed. Null, with an error, for anybody but a GM. */
  homebrew: Array<HomebrewEntry> | null;
  /** The forms that make its own entries. Null, with an error, for anybody but a GM. */
  homebrewForms: Array<HomebrewForm> | null;
  /** The open invites. Null, with an error, for anybody but a GM. */
  invites: Array<Invite> | null;
  /** The caller's own webhooks, which are told when they are asked. */
  ownWebhooks: Array<Webhook> | null;
  /** Its webhooks. Null, with an error, for anybody but a GM. */
  webhooks: Array<Webhook> | null;
  /** Everybody who has a seat. */
  members: Array<Member>;
}

/** The result of changing a campaign. */
export interface CampaignPayload {
  /** The campaign, as it stands now. */
  campaign: Campaign;
}

/** A waiting play to stop. */
export interface CancelPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** What led to a prompt. */
export interface Cause {
  /** The name of the move under way. */
  name: string;
  /** Who makes that move. */
  character: Character | null;
  /** Who is attacking, if anybody is and the caller may know. */
  attacker: Character | null;
}

/** How likely one outcome is. */
export interface Chance {
  /** The outcome's key. */
  outcome: string;
  /** What to call it. */
  name: string;
  /** How well it goes for the one who rolled. */
  tone: OutcomeTone;
  /** From 0 to 1. */
  probability: number;
  /** The same, exactly, such as `5/12`. */
  fraction: string;
}

/** One value on a sheet, before and after. */
export interface Change {
  /** Dotted, such as `tracks.hp`. Empty for a new sheet. Under `computed` it follows from others. */
  path: string;
  /** Null if there was no such value. */
  before: Json | null;
  /** Null if the value is gone. */
  after: Json | null;
  /** Whose sheet it is. Null for the table's own. */
  character: Character | null;
}

/** Other rules for a campaign. */
export interface ChangeRulesetInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** A shipped or an uploaded pack, as `id` or `id@version`. */
  ruleset: string;
  /** Only report what would change. */
  dryRun?: boolean | null;
}

/** A PC or an NPC. For a viewer who may see only its name, `ready` is null and its lists are empty. */
export interface Character {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** Its name. */
  name: string;
  /** Which sheet it has. */
  kind: CharacterKind;
  /** The key of one of `Ruleset.sheetTypes`, such as a crew. `kind` is then NPC. */
  sheetType: string | null;
  /** Every player may edit it, move for it and answer for it, as its owner may. */
  shared: boolean;
  /** What other members than the GM and its owner see. */
  visibility: Visibility;
  /** It is out of play, and left out of `Campaign.characters`. */
  archived: boolean;
  /** The `https` or `http` address of its picture. Whoever sees its name sees this. */
  imageUrl: string | null;
  /** The sequence number of the last event that changed it. */
  version: number;
  /** The keys and values of one namespace, as they are now. Empty for a viewer of the name only. */
  metadata: Json;
  /** Its campaign. */
  campaign: Campaign;
  /** The member who plays it. */
  owner: Member | null;
  /** Whether it is still in the action. Null for a viewer of the name only, unless `permissions.seeStatus`. */
  status: CharacterStatus | null;
  /** The essential steps of its creation are answered, so it can play. */
  ready: boolean | null;
  /** The keys of its creation steps that are still unanswered. */
  pendingSteps: Array<string>;
  /** Words such as its class, look or instinct. */
  fields: Array<SheetField>;
  /** The stored fields that people may set, such as an NPC's own numbers. Null only with an error. */
  editableFields: Array<EditableField> | null;
  /** Its abilities or traits. */
  stats: Array<Stat>;
  /** Numbers that go up and down in play, such as HP and XP. */
  tracks: Array<Track>;
  /** Numbers that the rules work out: armor, load, evasion, thresholds. One that does not apply is left out. */
  derived: Array<Derived>;
  /** Dice that the rules work out, such as damage `2d10+3`. */
  formulas: Array<Formula>;
  /** The states that it is in. */
  conditions: Array<Condition>;
  /** Its class moves, spells, ancestry and the like. */
  features: Array<Feature>;
  /** What it carries. */
  items: Array<Item>;
  /** Bonuses and penalties to its coming rolls. */
  modifiers: Array<Modifier>;
  /** Points that it can spend. */
  holds: Array<Hold>;
  /** Its own clocks. */
  clocks: Array<Clock>;
  /** Its bonds with others, or its trust in them. */
  relationships: Array<Relationship>;
  /** The offers that it answers without being asked. */
  standingAnswers: Array<StandingOffer>;
  /** The open prompts about it that the caller may answer. */
  prompts: Array<Prompt>;
  /** Its moves as they stand now, also those that it cannot make at present. Empty for one that is archived or read as it once stood. Null, with an error, while the rules service is away. */
  availableMoves: Array<AvailableMove> | null;
  /** The notes on it, oldest first. */
  notes: Array<Note>;
}

/** Which of the ruleset's sheets a character has. */
export type CharacterKind = "PC" | "NPC";

/** The result of making or changing a character. */
export interface CharacterPayload {
  /** The character, as it stands now. */
  character: Character;
  /** The change as a play, to undo it by. It waits while it has questions. */
  play: Play;
  /** The campaign's version after it. */
  version: number;
  /** For a creation with a `count`: the second and later. */
  others: Array<Character>;
}

/** Whether a character is still in the action. */
export type CharacterStatus = "ACTIVE" | "DYING" | "DOWN" | "DEAD" | "RETIRED";

/** Something that only the fiction can say applies, such as a career or a flaw. */
export interface Claim {
  /** Names it in `using`. */
  key: string;
  /** What to show. */
  label: string;
  /** When it applies, and what it does. */
  text: string;
  /** What claiming it costs. */
  costs: Array<Cost>;
}

/** Segments that fill as something draws near. */
export interface Clock {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
  /** Which way it runs. Null if its pack does not say. */
  direction: ClockDirection | null;
  /** What ticks it, in words. Null if its pack does not say. */
  advancedBy: string | null;
  /** Its reading. */
  value: number;
  /** Its segments. Null if it has no end. */
  size: number | null;
}

/** Which way a clock runs. */
export type ClockDirection = "UP" | "DOWN";

/** The result of adding, changing or removing a clock. */
export interface ClockPayload {
  /** The change as a play, to undo it by. */
  play: Play;
  /** The campaign's version after it. */
  version: number;
  /** The campaign, as it stands now. */
  campaign: Campaign;
  /** The clock as it stands now. Null once it is removed. */
  clock: Clock | null;
}

/** A state that a character is in, such as a debility. */
export interface Condition {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
}

/** One field of a form for homebrew. */
export interface Control {
  /** Its key among the values. Controls that are never shown together may share one. */
  key: string;
  /** What people see. */
  label: string;
  /** What it holds. */
  type: ControlType;
  /** A sentence of advice, or empty. */
  help: string;
  /** It needs a value. */
  required: boolean;
  /** Its value if it is left out. */
  default: Json | null;
  /** The least number, or the fewest items. */
  min: number | null;
  /** The greatest number, or the most items. */
  max: number | null;
  /** For a `LIST`: what one item is called. */
  itemName: string | null;
  /** What can be chosen, or is suggested. */
  options: Array<ControlOption>;
  /** Those of a `GROUP`, or of each item of a `LIST`. They nest up to five deep. */
  controls: Array<Control>;
  /** Null if it is always shown. The value of a control that is not shown is ignored. */
  shownWhen: ControlCondition | null;
}

/** When a control is shown. */
export interface ControlCondition {
  /** The key of a control beside it. */
  key: string;
  /** That one must have one of these values. */
  values: Array<string>;
}

/** Something to choose in a form. */
export interface ControlOption {
  /** The value to send. */
  key: string;
  /** What people see. */
  label: string;
}

/** What a control of a form holds. */
export type ControlType = "TEXT" | "LONG_TEXT" | "NUMBER" | "BOOLEAN" | "DICE" | "WORDS" | "CHOICE" | "CHOICES" | "GROUP" | "LIST";

/** Something that must be paid. */
export interface Cost {
  /** The key of the track, hold or item that pays it. */
  key: string;
  /** What to call that. */
  name: string;
  /** How much. */
  amount: number;
}

/** A new campaign. */
export interface CreateCampaignInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Its name. */
  name: string;
  /** `id`, for the newest version, or `id@version`. */
  ruleset: string;
  /** What the table calls the caller. */
  gmName?: string | null;
  /** What players may do. */
  permissions?: PermissionsInput | null;
  /** Values for the ruleset's settings, by key. */
  houseRules?: Json | null;
}

/** A new campaign, in which the caller is the GM. */
export interface CreateCampaignPayload {
  /** The campaign. */
  campaign: Campaign;
  /** The GM's bearer token, shown only here; null if the caller sent one. */
  token: string | null;
}

/** A new PC or NPC. */
export interface CreateCharacterInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Its name. */
  name: string;
  /** Left out beside a `template` or a `sheetType`, it is NPC. */
  kind?: CharacterKind;
  /** One of `Ruleset.sheetTypes`. A player may create a shared one. */
  sheetType?: string | null;
  /** FULL for a PC and NAME_ONLY for an NPC by default. */
  visibility?: Visibility | null;
  /** The member who plays it; the caller by default. */
  ownerId?: string | null;
  /** The `https` or `http` address of its picture. */
  imageUrl?: string | null;
  /** The key of a monster or adversary to copy. */
  template?: string | null;
  /** Answers to the ruleset's creation steps, by key. The steps left out stay open as prompts. */
  answers?: Json | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
  /** Makes up to 20 NPCs alike, with a number after each name, in one play. */
  count?: number | null;
}

/** An offer of a seat. */
export interface CreateInviteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** PLAYER by default. */
  role?: Role | null;
  /** The new member's name, unless they give their own. */
  name?: string | null;
  /** An existing seat to hand over, as after a lost phone. */
  memberId?: string | null;
  /** A week by default. */
  expiresInHours?: number | null;
  /** How many people may accept it. One by default. */
  uses?: number | null;
}

/** A new invite. */
export interface CreateInvitePayload {
  /** The invite. */
  invite: Invite;
  /** For `acceptInvite`. It works once for each use, and is shown only here. */
  code: string;
}

/** A new webhook of the caller's own. */
export interface CreateOwnWebhookInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Where to post that the caller is asked. */
  url: string;
  /** STANDARD by default. */
  format?: WebhookFormat | null;
}

/** Another token of the caller's account. */
export interface CreateTokenInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** What it is for, such as a second device. */
  label: string;
  /** Only for this campaign. */
  campaignId?: string | null;
  /** Only for reading. */
  readOnly?: boolean | null;
}

/** A new token. */
export interface CreateTokenPayload {
  /** The bearer token, shown only here. */
  token: string;
  /** Its `Token.id`, for `revokeToken`. */
  tokenId: string;
}

/** A new webhook. */
export interface CreateWebhookInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Where to post its events. */
  url: string;
  /** STANDARD by default. */
  format?: WebhookFormat | null;
  /** The kinds of event to send. By default, all but `metadata.changed`. */
  kinds?: ReadonlyArray<string> | null;
  /** Send what this member may see. By default, only what an observer may. */
  memberId?: string | null;
}

/** A new webhook. */
export interface CreateWebhookPayload {
  /** The webhook. */
  webhook: Webhook;
  /** The `whsec_` key that signs its deliveries, shown only here. */
  secret: string;
}

/** A question asked when a character is made. Its options depend on earlier answers, and come with its prompt. */
export interface CreationStep {
  /** Names it in the `answers` of `createCharacter`. */
  key: string;
  /** What is asked. */
  question: string;
  /** The character cannot play until it is answered. */
  essential: boolean;
  /** The keys of the steps that must be answered first. */
  needs: Array<string>;
  /** What else `answers` may give for it. */
  optionalQuestions: Array<OptionalQuestion>;
}

/** The caller's account. */
export interface DeleteAccountInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
}

/** The end of an account. */
export interface DeleteAccountPayload {
  /** Always true. */
  deleted: boolean;
}

/** A campaign to delete. */
export interface DeleteCampaignInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
}

/** A webhook to remove. */
export interface DeleteWebhookInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The webhook. */
  webhookId: string;
}

/** What is left of something that was removed. */
export interface DeletionPayload {
  /** Its id. */
  id: string;
}

/** The sending of one event to one webhook. */
export interface Delivery {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** The `webhook-id` header, the same on each attempt. */
  id: string;
  /** The sequence number of its event. */
  sequence: number;
  /** Where it stands. */
  status: DeliveryStatus;
  /** How often it was tried. */
  attempts: number;
  /** When it was last tried. */
  lastAttemptAt: string | null;
  /** When it will be tried next. */
  nextAttemptAt: string | null;
  /** The HTTP status of the last reply. */
  responseStatus: number | null;
  /** Why the last attempt failed. */
  error: string | null;
}

/** The result of queueing a delivery again. */
export interface DeliveryPayload {
  /** The delivery, as it stands now. */
  delivery: Delivery;
}

/** Where a delivery stands. */
export type DeliveryStatus = "PENDING" | "DELIVERED" | "FAILED";

/** A number that the rules work out, such as armor. */
export interface Derived {
  /** Its key in the ruleset. */
  key: string;
  /** What to call it. */
  name: string;
  /** Its value now. */
  value: number;
}

/** One die as it fell. */
export interface Die {
  /** Its size. */
  sides: number;
  /** As it fell. A rule that changes a die adds a term. */
  face: number;
  /** Who rolled it. */
  source: DieSource;
  /** It was not dropped or cancelled. */
  kept: boolean;
  /** Such as `hope`. */
  role: string | null;
  /** For a server die: the number of its draw from the campaign's seed. */
  draw: number | null;
  /** How it bears on the total. */
  use: DieUse;
  /** What it counts as, if a rule changed that. */
  value: number | null;
  /** A rule struck it out. */
  cancelled: boolean;
  /** The rule that changed or cancelled it. */
  changedBy: string | null;
  /** Whether a counted die is a success, or a compared die was beaten. Null for any other. */
  success: boolean | null;
}

/** A die rolled at the table. */
export interface DieInput {
  /** Its size. */
  sides: number;
  /** As it fell. */
  face: number;
  /** Keeps it for the roll of this key. */
  roll?: string | null;
}

/** Who rolled a die. */
export type DieSource = "SERVER" | "SUPPLIED";

/** How a die bears on its roll's total. */
export type DieUse = "SUM" | "HIGHEST" | "LOWEST" | "COUNT" | "COMPARE";

/** One server die, with what is needed to check it once its seed is revealed. */
export interface Draw {
  /** The number of the `Seed`. */
  seed: number;
  /** Its number among the campaign's draws. */
  number: number;
  /** Its size. */
  sides: number;
  /** As it fell. */
  face: number;
}

/** Changes to a campaign. What is left out stays. */
export interface EditCampaignInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Renames it. */
  name?: string | null;
  /** What players may do. */
  permissions?: PermissionsInput | null;
  /** Values for the ruleset's settings, by key. Null restores a default. */
  houseRules?: Json | null;
  /** The seconds after which an unanswered offer is declined, or 0 for no limit. Open offers count from now. */
  offerTimeLimit?: number | null;
}

/** Changes to one character. What is left out stays. */
export interface EditCharacterInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Refused as CONFLICT if the sheet has changed since this campaign version. */
  ifUnchangedSince?: number | null;
  /** Sets tracks. */
  tracks?: ReadonlyArray<KeyValueInput> | null;
  /** Adds to tracks, so that two clients' changes both count. It stops at their bounds. */
  adjustTracks?: ReadonlyArray<KeyValueInput> | null;
  /** Sets words such as a look, by key. */
  fields?: Json | null;
  /** Adds anything, from the ruleset or custom. */
  addThings?: ReadonlyArray<NewThingInput> | null;
  /** Changes things that are there. */
  editThings?: ReadonlyArray<ThingEditInput> | null;
  /** Removes things. */
  removeThings?: ReadonlyArray<ThingRemovalInput> | null;
  /** To questions that the edit raises, such as an added feature's choices. */
  answers?: Json | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
  /** The character. */
  characterId: string;
  /** Renames it. */
  name?: string | null;
  /** Hides or reveals it. For a GM. */
  visibility?: Visibility | null;
  /** Gives it to another member. For a GM. */
  ownerId?: string | null;
  /** The `https` or `http` address of its picture. An empty one removes it. */
  imageUrl?: string | null;
  /** Sets whether it is in the action. */
  status?: CharacterStatus | null;
  /** Sets scores, or modifiers in games that have no scores. */
  stats?: ReadonlyArray<KeyValueInput> | null;
  /** The keys of features to add. */
  addFeatures?: ReadonlyArray<string> | null;
  /** The keys or ids of features to remove. */
  removeFeatures?: ReadonlyArray<string> | null;
  /** The keys of conditions to add. */
  addConditions?: ReadonlyArray<string> | null;
  /** The keys or ids of conditions to remove. */
  removeConditions?: ReadonlyArray<string> | null;
  /** Items of the ruleset to add. */
  addItems?: ReadonlyArray<ItemInput> | null;
  /** Items to drop. */
  removeItems?: ReadonlyArray<ItemRemovalInput> | null;
}

/** A change to a clock. What is left out stays. */
export interface EditClockInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Whose clock it is. Left out for one of the table, which is a GM's. */
  characterId?: string | null;
  /** The clock. */
  clockId: string;
  /** Renames it. */
  name?: string | null;
  /** Sets its segments. */
  size?: number | null;
  /** Sets its reading. */
  value?: number | null;
  /** Ticks it on or back, so that two clients' changes both count. */
  adjustValue?: number | null;
  /** More about it. */
  text?: string | null;
  /** Hides or reveals it. */
  secret?: boolean | null;
}

/** Changes to a campaign's own entries. All are made, or none. */
export interface EditHomebrewInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Entries to add or change. */
  save?: ReadonlyArray<EntryDraftInput> | null;
  /** Entries to take out of the game, the ruleset's included. */
  remove?: ReadonlyArray<EntryRefInput> | null;
  /** Entries to put back as the ruleset has them. */
  restore?: ReadonlyArray<EntryRefInput> | null;
  /** Only report. Errors are then listed in the payload, and not raised. */
  dryRun?: boolean | null;
}

/** What a change of homebrew did, or would do. */
export interface EditHomebrewPayload {
  /** False after a dry run. */
  applied: boolean;
  /** The campaign's version after it. */
  version: number;
  /** The campaign, as it stands now. */
  campaign: Campaign;
  /** Those in `save`, in its order. Empty if there are errors. */
  entries: Array<HomebrewEntry>;
  /** In a dry run: what keeps it from being saved. */
  errors: Array<HomebrewFinding>;
  /** What may not be as it is meant. */
  warnings: Array<HomebrewFinding>;
  /** In a dry run: the chances of each saved move that rolls, for each PC. */
  odds: Array<HomebrewOdds>;
  /** What it does to the sheets that hold these entries. */
  migrationNotes: Array<MigrationNote>;
  /** Waiting plays that stand inside a rule that changes. */
  cancelledPlays: Array<Play>;
}

/** Changes to a seat. What is left out stays. */
export interface EditMemberInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The member. */
  memberId: string;
  /** Renames them. */
  name?: string | null;
  /** Changes their role. For a GM. */
  role?: Role | null;
}

/** Changes to a note. What is left out stays. */
export interface EditNoteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The note. */
  noteId: string;
  /** Its text. */
  text?: string | null;
  /** Its heading. An empty one removes it. */
  title?: string | null;
  /** Hides or reveals it. */
  secret?: boolean | null;
}

/** A change in how one character stands to another. */
export interface EditRelationshipInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Whose sheet it is on. */
  characterId: string;
  /** The other character. */
  withId: string;
  /** Sets the score, in a game that keeps one. */
  value?: number | null;
  /** The text of a new bond. */
  addBond?: string | null;
  /** A bond to strike out. */
  removeBondId?: string | null;
}

/** Changes to the table's own sheet. What is left out stays. */
export interface EditTableInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Refused as CONFLICT if the sheet has changed since this campaign version. */
  ifUnchangedSince?: number | null;
  /** Sets tracks. */
  tracks?: ReadonlyArray<KeyValueInput> | null;
  /** Adds to tracks, so that two clients' changes both count. It stops at their bounds. */
  adjustTracks?: ReadonlyArray<KeyValueInput> | null;
  /** Sets words such as a look, by key. */
  fields?: Json | null;
  /** Adds anything, from the ruleset or custom. */
  addThings?: ReadonlyArray<NewThingInput> | null;
  /** Changes things that are there. */
  editThings?: ReadonlyArray<ThingEditInput> | null;
  /** Removes things. */
  removeThings?: ReadonlyArray<ThingRemovalInput> | null;
  /** To questions that the edit raises, such as an added feature's choices. */
  answers?: Json | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
  /** The campaign. */
  campaignId: string;
}

/** A stored field that people may set, such as an NPC's own maximum HP. */
export interface EditableField {
  /** Names it in the `fields` of `editCharacter`. */
  key: string;
  /** What to call it. */
  name: string;
  /** What it holds. */
  type: FieldType;
  /** As stored, or else its default. */
  value: Json;
  /** What it holds until it is set. Set this to clear it. */
  default: Json;
  /** For a number: the least that an edit may set. */
  min: number | null;
  /** For a number: the most that an edit may set. */
  max: number | null;
  /** The number or dice on the sheet that it feeds, with the template and every bonus. */
  current: string | null;
}

/** A webhook to send to again. */
export interface EnableWebhookInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The webhook. */
  webhookId: string;
}

/** A class, spell, item, monster or any other piece of content. */
export interface Entry {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique in the ruleset. */
  id: string;
  /** Names it in edits and answers, or as a template. */
  key: string;
  /** The key of its `EntryKind`. */
  kind: string;
  /** What to call it. */
  name: string;
  /** What it is or does. */
  text: string;
  /** The ruleset's labels for it. */
  tags: Array<string>;
  /** What to show of its `data` and `sheet`. */
  facts: Array<Fact>;
  /** Its property values, such as weight or price. */
  data: Json;
  /** For a template: the values that it gives a new character. */
  sheet: Json;
  /** The entries that come with it. */
  grants: Array<string>;
  /** The entries that a character needs first. */
  requires: Array<string>;
  /** The entries whose place it takes. */
  replaces: Array<string>;
  /** How much of it the server carries out. */
  automation: Automation;
  /** What the table must do itself, for a partial entry. */
  byHand: string | null;
  /** When it is gained, or its rules react. */
  optionalQuestions: Array<OptionalQuestion>;
  /** The entry that it belongs to, such as its class. */
  of: Entry | null;
  /** The entries that belong to it, such as a class's moves and spells. */
  entries: Array<Entry>;
  /** The moves that it gives. */
  moves: Array<Move>;
}

/** An entry to add or change. Give `data` or `values`. */
export interface EntryDraftInput {
  /** A form's `kind` or `name`, or any kind of the ruleset. `move` is a move that everybody has. */
  kind: string;
  /** An entry that has it is changed. Left out, it comes from the name. */
  id?: string | null;
  /** The whole entry, in the pack format. */
  data?: Json | null;
  /** The values of its kind's form. What is left out stays, and null clears. */
  values?: Json | null;
  /** For a template: only the GM can read it. Left out, it stays as it is. */
  secret?: boolean | null;
}

/** A kind of entry, such as spells. */
export interface EntryKind {
  /** Names it in `Ruleset.entries`. */
  key: string;
  /** What to call it. */
  name: string;
  /** Where its entries go on a sheet. */
  section: Section;
  /** Its entries can be the `template` of a new character. */
  template: boolean;
  /** The one of `Ruleset.sheetTypes` that its entries are meant for, if any. */
  sheetType: string | null;
  /** How many entries it has. */
  count: number;
  /** All of its entries. */
  entries: Array<Entry>;
  /** The facts that take a few values among its entries, to offer as filters. */
  facets: Array<Facet>;
}

/** An entry of the campaign, or of its ruleset. */
export interface EntryRefInput {
  /** Its id or name. */
  id: string;
  /** Needed only if a move and an entry share the id. */
  kind?: string | null;
}

/** One write to a campaign. It never changes once written, but for the objects that it links to. */
export interface Event {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Its number in the campaign. Hidden events leave gaps. */
  sequence: number;
  /** The campaign's `history` when this was read. Pass it with `after`. */
  history: string;
  /** One of `campaign.created`, `campaign.edited`, `session.started`, `ruleset.changed`, `seed.rotated`, `member.added`, `member.edited`, `member.removed`, `character.created`, `character.edited`, `table.edited`, `move.made`, `dice.rolled`, `prompt.answered`, `play.updated`, `play.cancelled`, `play.undone`, `play.redone`, `play.revealed`, `note.added`, `note.edited`, `note.removed`, `metadata.changed`. More may be added. */
  kind: string;
  /** One plain line for a chat log. */
  summary: string;
  /** The number of the game session. */
  session: number;
  /** When it happened. */
  at: string;
  /** What it changed besides sheets. */
  records: Array<RecordChange>;
  /** The server dice that it rolled. */
  draws: Array<Draw>;
  /** Its campaign, as it stands now. */
  campaign: Campaign;
  /** Who did it. */
  actor: Member | null;
  /** Whom it concerns, as they stand now. */
  characters: Array<Character>;
  /** The sentences of `summary`, each with its parts as data. */
  story: Array<StoryLine>;
  /** What it changed on sheets. */
  changes: Array<Change>;
  /** The play that it is part of, as that stands now. */
  play: Play | null;
}

/** A fact by which the entries of one kind can be filtered. */
export interface Facet {
  /** Names it in a `FactFilter`. */
  key: string;
  /** What to call it. */
  label: string;
  /** Its values among those entries. */
  texts: Array<string>;
}

/** One labelled value, ready to show. */
export interface Fact {
  /** Names it in a `FactFilter`. */
  key: string;
  /** What to call it, such as `Recall Cost`. */
  label: string;
  /** Its value, as people read it. */
  text: string;
}

/** A fact that an entry must have. */
export interface FactFilter {
  /** The fact's key or label. */
  key: string;
  /** Its text, or one item of a list, in any case. */
  text: string;
}

/** A class move, spell, ancestry or anything else that a character has learned or is. */
export interface Feature {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
  /** While false its rules are off, as for a card put aside. `equipped` sets it in an edit. */
  active: boolean;
  /** The uses left, if they are counted. */
  uses: number | null;
  /** A number that its rules keep on it. `facts` has it, labelled, if it is for people to see. */
  value: number;
}

/** Part of a form, or an input of a move. */
export interface Field {
  /** Names it in `answers`. */
  key: string;
  /** The form of the answer. */
  kind: PromptKind;
  /** What to ask. */
  question: string;
  /** The least number, count or sum, by its kind. */
  min: number | null;
  /** The greatest number, count or sum, by its kind. */
  max: number | null;
  /** For an allocation: the numbers to deal out. */
  values: Array<number> | null;
  /** An input or a form's field may be left out. A prompt takes the answer `[]`. */
  optional: boolean;
  /** It asks yes or no. Its one option means yes, and `[]` means no. */
  yesNo: boolean;
  /** What there is to choose from, or to allocate to. */
  options: Array<Option>;
  /** For a form: its questions. */
  fields: Array<Field> | null;
  /** Unless each of these holds, hide it. Its answer is then ignored. */
  onlyFor: Array<OnlyFor>;
}

/** What a field of a sheet holds. */
export type FieldType = "NUMBER" | "TEXT" | "DICE" | "BOOLEAN" | "LIST";

/** A waiting play that is held up by somebody who is away. */
export interface FinishPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
  /** The characters whose players are absent. By default, all whose players are asked now. */
  without?: ReadonlyArray<string> | null;
}

/** An option that is the same at every table. */
export interface FixedOption {
  /** The answer that chooses it. */
  key: string;
  /** What to call it. */
  label: string;
}

/** Dice that the rules work out, such as damage. */
export interface Formula {
  /** Its key in the ruleset. */
  key: string;
  /** What to call it. */
  name: string;
  /** Such as `2d10+3`. */
  notation: string;
}

/** A roll outside any campaign. */
export interface FreeRoll {
  /** In standard form. */
  notation: string;
  /** The words of a damage line, such as `2-piercing`. */
  tags: Array<string>;
  /** What follows a `#`, or the name before a damage line in parentheses. */
  comment: string | null;
  /** In the order rolled. */
  dice: Array<Die>;
  /** Every part of the total. */
  terms: Array<Term>;
  /** The sum of the terms. */
  total: number;
}

/** Where a client lists it. The pack names the groups. */
export interface Group {
  /** Unique among the ruleset's groups of moves, or of things. */
  key: string;
  /** Its heading. */
  name: string;
  /** Lower goes first. The everyday groups have the lowest. */
  order: number;
}

/** Points that a move gave, to spend later. */
export interface Hold {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
  /** How many are left. */
  amount: number;
}

/** An entry that a campaign has added, changed or removed. */
export interface HomebrewEntry {
  /** Its kind. `move` is a move that everybody has. */
  kind: string;
  /** Its id in the ruleset. */
  entryId: string;
  /** What people see. */
  name: string;
  /** The entry in the pack format. Null if the ruleset's entry is removed. */
  data: Json | null;
  /** The ruleset has an entry of this id. */
  replaces: boolean;
  /** Only the GM can read it. */
  secret: boolean;
  /** Why it does not fit the ruleset. It is then kept, but out of play. */
  problem: string | null;
}

/** An error or a warning about homebrew. */
export interface HomebrewFinding {
  /** What is wrong, and what to do. */
  message: string;
  /** The entry that it is about. */
  entryId: string | null;
  /** The input that it is about, such as `save.0.values.name`. */
  field: string | null;
}

/** The form for one kind of entry. */
export interface HomebrewForm {
  /** The kind to save it as. `move` is a move that everybody has. */
  kind: string;
  /** What one such entry is called. */
  name: string;
  /** The id of the entry that was asked for. */
  entryId: string | null;
  /** Characters are made from its entries, and these can be `secret`. */
  template: boolean;
  /** Those of the entry that was asked for, or else the defaults. */
  values: Json;
  /** In words: the rules of that entry that the form cannot show. Saving keeps them. */
  kept: Array<string>;
  /** Its fields, in order. */
  controls: Array<Control>;
}

/** The chances of a move that is not saved yet. */
export interface HomebrewOdds {
  /** The move, or the entry that gives it. */
  entryId: string;
  /** The move's name. */
  move: string;
  /** The name of the PC who would roll. Null for a blank sheet, if there is no PC. */
  character: string | null;
  /** The chances. */
  odds: Odds;
}

/** What came of a hook. */
export type HookVerdict = "APPLIED" | "WAITING" | "WRONG_ROLL" | "WRONG_MOVE" | "NOT_ITS_HOLDER" | "SWITCHED_OFF" | "SUSPENDED" | "FORBIDDEN" | "NOT_CLAIMED" | "CONDITION_FALSE" | "CANNOT_PAY" | "DECLINED" | "STANDING_ANSWER" | "FAULTY";

/** A campaign from an archive. */
export interface ImportCampaignInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The text that `exportCampaign` or the REST export gave. */
  archive: string;
}

/** A character from another campaign. */
export interface ImportCharacterInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign that it joins. */
  campaignId: string;
  /** As `exportCharacter` gave it. */
  archive: Json;
  /** A new name for it. */
  name?: string | null;
  /** FULL for a PC and NAME_ONLY for an NPC by default. */
  visibility?: Visibility | null;
  /** The member who plays it; the caller by default. */
  ownerId?: string | null;
}

/** The result of importing a character. */
export interface ImportCharacterPayload {
  /** The character, as it stands now. */
  character: Character;
  /** The change as a play, to undo it by. It waits while it has questions. */
  play: Play;
  /** The campaign's version after it. */
  version: number;
  /** For a creation with a `count`: the second and later. */
  others: Array<Character>;
  /** What changed on the way, such as bonds with those who stayed behind. */
  migrationNotes: Array<MigrationNote>;
}

/** An open offer of a seat. */
export interface Invite {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in `withdrawInvite`. */
  id: string;
  /** The role that it gives. */
  role: Role;
  /** The new member's name, unless they give their own. */
  name: string | null;
  /** When its code stops working. */
  expiresAt: string;
  /** How many people it was made for. */
  uses: number;
  /** How many more may accept it. */
  usesLeft: number;
  /** The existing seat that it hands over. */
  member: Member | null;
}

/** What accepting an invite would give. */
export interface InvitePreview {
  /** The campaign's id. */
  campaignId: string;
  /** The campaign's name. */
  campaignName: string;
  /** `id@version` of its ruleset. */
  rulesetRef: string;
  /** The role that it gives. */
  role: Role;
  /** The member's name, unless they give their own. */
  name: string | null;
  /** It hands over the seat of the member of that name. */
  existingSeat: boolean;
  /** How many more may accept it. */
  usesLeft: number;
  /** When its code stops working. */
  expiresAt: string;
}

/** Something carried. */
export interface Item {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
  /** How many. */
  quantity: number;
  /** The uses left, if they are counted. */
  uses: number | null;
  /** While false its rules are off. */
  equipped: boolean;
}

/** An item of the ruleset. For a custom one, use `addThings`. */
export interface ItemInput {
  /** Its key in the ruleset. */
  key: string;
  /** How many. */
  quantity?: number;
  /** While false its rules are off. */
  equipped?: boolean;
}

/** An item to drop. */
export interface ItemRemovalInput {
  /** Its id, or its key. */
  id: string;
  /** All of it, if left out. */
  quantity?: number | null;
}

/** What was undone together, or would be. */
export interface JointUndoPayload {
  /** The play, as it stands now. */
  play: Play;
  /** The plays that rest on it, newest first. */
  dependents: Array<Play>;
  /** False after a dry run. */
  applied: boolean;
  /** The campaign's version after it. */
  version: number;
}

/** A number for a stat or track. */
export interface KeyValueInput {
  /** Its key in the ruleset. */
  key: string;
  /** The number. */
  value: number;
}

/** One of this server's stated limits. */
export interface Limit {
  /** Its name, such as `maxQueryDepth`. */
  key: string;
  /** The most that is allowed. */
  value: number;
}

/** Proof of an identity at the provider. */
export interface LinkIdentityInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** From the provider, with the nonce of `startSignIn`. */
  idToken: string;
  /** From the same `startSignIn`. */
  ticket: string;
}

/** An identity that can now sign in. */
export interface LinkIdentityPayload {
  /** The identity. */
  identity: LinkedIdentity;
}

/** A person at the provider who can sign in to an account. */
export interface LinkedIdentity {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in `unlinkIdentity`. */
  id: string;
  /** The provider. */
  issuer: string;
  /** The provider's id for the person. */
  subject: string;
  /** Their email address or name when it was linked, if the ID token had one. */
  name: string | null;
  /** When it was linked. */
  createdAt: string;
}

/** A move, as somebody means to make it. */
export interface MakeMoveInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** The move's key. */
  move: string;
  /** Left out for a move of the GM or of the whole table. */
  characterId?: string | null;
  /** Whom it is made on. */
  targetIds?: ReadonlyArray<string> | null;
  /** Answers given ahead, by prompt key. They fill only prompts that the caller may answer. An option is named by its key, an item by key or id, a character by id. */
  answers?: Json | null;
  /** Keys of what the fiction says applies this time: a career, a flaw, an Experience, a situational bonus. */
  using?: ReadonlyArray<string> | null;
  /** A flat bonus or penalty on the main roll. */
  modifier?: number | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
  /** Pause after the main roll, before its consequences, so that allies can aid and the GM can shift the result. */
  hold?: boolean | null;
  /** Show it only to a GM and the caller. What it changes on visible sheets still shows. */
  secret?: boolean | null;
}

/** A seat in one campaign. */
export interface Member {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** What the table calls them. */
  name: string;
  /** What they may see and do. */
  role: Role;
  /** They have left. Old events still name them. */
  removed: boolean;
  /** The keys and values of one namespace. Every member sees them. */
  metadata: Json;
  /** The campaign. */
  campaign: Campaign;
  /** The characters whom they play, but for archived ones. */
  characters: Array<Character>;
}

/** The result of changing a seat. */
export interface MemberPayload {
  /** The member, as they stand now. */
  member: Member;
}

/** The result of setting metadata. */
export interface MetadataPayload {
  /** The id of the campaign, member or character. */
  id: string;
  /** The keys and values of that namespace, as they stand now. */
  values: Json;
}

/** What a change of ruleset, or an import, does to one thing on a sheet. */
export interface MigrationNote {
  /** What happens to it. */
  kind: MigrationNoteKind;
  /** Where it is on the sheet. */
  path: string;
  /** The same in words. */
  text: string;
  /** Whose sheet it is. Null for the table's own. */
  character: Character | null;
}

/** What a change of ruleset does to something on a sheet. */
export type MigrationNoteKind = "CHANGED" | "ADDED" | "NO_COUNTERPART";

/** A bonus or penalty to rolls to come. */
export interface Modifier {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
  /** How it appears among a roll's terms. */
  label: string;
  /** What it adds. */
  value: number;
  /** How long it lasts. */
  duration: ModifierDuration;
  /** The rolls left in it, if they are counted. */
  uses: number | null;
}

/** How long a modifier lasts. */
export type ModifierDuration = "FORWARD" | "ONGOING";

/** A rule that somebody sets off. `Character.availableMoves` says who can make it now, and how. */
export interface Move {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique in the ruleset. Two classes may each have a move of the same key. */
  id: string;
  /** Names it in `makeMove`. */
  key: string;
  /** What to call it. */
  name: string;
  /** When it applies. */
  trigger: string;
  /** What it does. */
  text: string;
  /** Who makes it. */
  by: Mover;
  /** The one of `Ruleset.sheetTypes` that makes it, if any. `by` is then NPC. */
  sheetType: string | null;
  /** The ruleset's labels for it. */
  tags: Array<string>;
  /** Where to list it. */
  group: Group;
  /** How its roll can turn out, best first. */
  outcomes: Array<Outcome>;
  /** How much of it the server carries out. */
  automation: Automation;
  /** What the table must do itself, for a partial move. */
  byHand: string | null;
  /** Among its inputs, and later in its course. */
  optionalQuestions: Array<OptionalQuestion>;
  /** The entry that gives it, unless everybody has it. */
  entry: Entry | null;
}

/** Who makes a move. */
export type Mover = "PC" | "NPC" | "ANY" | "GM" | "TABLE";

/** Each is one transaction: it happens whole, or is refused and changes nothing. */
export interface Mutation {
  /** Gives a nonce for the provider, and a ticket for `signIn` or `linkIdentity`. It needs no token. */
  startSignIn: StartSignInPayload;
  /** Trades an ID token for a new token of the account to which its identity is linked. It needs no token. */
  signIn: CreateTokenPayload;
  /** Lets the identity in an ID token sign in to the caller's account. */
  linkIdentity: LinkIdentityPayload;
  /** Stops an identity from signing in. The tokens that it was given go on working. */
  unlinkIdentity: DeletionPayload;
  /** Posts a campaign's events to an address from now on. For a GM. */
  createWebhook: CreateWebhookPayload;
  /** Tells an address whenever a play waits for the caller's answer, for as long as they hold their seat. */
  createOwnWebhook: CreateWebhookPayload;
  /** Sends to a disabled webhook again, starting with the deliveries that were waiting. For its owner. */
  enableWebhook: WebhookPayload;
  /** Replaces a webhook's secret. During the overlap, deliveries are signed with both. For its owner. */
  rotateWebhookSecret: RotateWebhookSecretPayload;
  /** Removes a webhook, with its deliveries. For its owner. */
  deleteWebhook: DeletionPayload;
  /** Queues a delivery again, and enables its webhook. For its owner. */
  retryDelivery: DeliveryPayload;
  /** Adds, changes or removes moves, monsters, items and other entries, ready to play. For a GM. */
  editHomebrew: EditHomebrewPayload;
  /** Checks a pack and keeps it with the campaign, which stays on its rules. For a GM. */
  uploadPack: UploadPackPayload;
  /** Adds or replaces one move, ready to play. For a GM. */
  addCustomMove: RulesetChangePayload;
  /** Moves a campaign to another version or pack. Local edits are kept, and nothing goes silently. For a GM. */
  changeRuleset: RulesetChangePayload;
  /** Sets or removes an integration's own value. For a GM, or a member on their own seat or character. */
  setMetadata: MetadataPayload;
  /** Writes a note on the campaign, or on one character. */
  addNote: NotePayload;
  /** Changes, hides or reveals a note. For its author or a GM. */
  editNote: NotePayload;
  /** Removes a note. For its author or a GM. */
  removeNote: DeletionPayload;
  /** A change by hand to the table's own tracks and things. For a GM. */
  editTable: TablePayload;
  /** Asks the table's own unanswered creation steps again, as after their play was cancelled. For a GM. */
  resumeTableCreation: TablePayload;
  /** Adds a clock of any size, to the table or to a character. */
  addClock: ClockPayload;
  /** Ticks, sets, resizes, renames, hides or reveals a clock. */
  editClock: ClockPayload;
  /** Removes a clock. */
  removeClock: ClockPayload;
  /** Everything that a rule does goes through here: attacks, damage, rests, levelling, ending a session. */
  makeMove: PlayPayload;
  /** Answers a prompt, and goes on with its play. An answer that is refused leaves the prompt open. */
  answerPrompt: PlayPayload;
  /** Rolls any notation with the campaign's dice, into its log. */
  rollDice: PlayPayload;
  /** Closes a play's prompts, and keeps what has happened. For a GM. */
  cancelPlay: PlayPayload;
  /** Takes back a whole play, as a new event. For a GM. A later change to the same value is a CONFLICT. */
  undoPlay: PlayPayload;
  /** Takes back a play together with the later plays that changed the same values, or lists those. For a GM. */
  undoWithDependents: JointUndoPayload;
  /** The mover takes back their own play, while it has thrown no die and nothing later rests on it. */
  withdrawPlay: PlayPayload;
  /** Puts back a play that was undone, with its dice, and any that were undone together with it. For a GM. */
  redoPlay: PlayPayload;
  /** Shows a play's secret rolls and Difficulties to the table. For a GM. */
  revealPlay: PlayPayload;
  /** Several prompts of one play, in one transaction. If one answer is refused, all are. */
  answerPrompts: PlayPayload;
  /** Declines every declinable prompt of this play that the caller may answer. From a GM, that is everybody's. */
  passPlay: PlayPayload;
  /** Lets a play go on without the absent. What it asks of anybody else stays open. For a GM. */
  finishPlay: PlayPayload;
  /** How this character answers one offer from now on. If that offer is open, this answers it. */
  setStandingAnswer: CharacterPayload;
  /** Makes a character. It can play once the essential creation steps are answered. */
  createCharacter: CharacterPayload;
  /** Asks a character's unanswered creation steps again, as after their play was cancelled. */
  resumeCreation: CharacterPayload;
  /** A change by hand, outside any move. It is logged like one. */
  editCharacter: CharacterPayload;
  /** Sets a trust score, or writes or strikes out a bond. */
  editRelationship: CharacterPayload;
  /** Takes a character out of play, and cancels the plays that are its alone. Nothing of it is lost. */
  archiveCharacter: CharacterPayload;
  /** Brings an archived character back into play. */
  restoreCharacter: CharacterPayload;
  /** Copies in a character from another campaign, on this server or another. */
  importCharacter: ImportCharacterPayload;
  /** Adds a seat, and gives its token to hand on. For a GM. */
  addMember: AddMemberPayload;
  /** Members rename themselves, and a GM changes anybody. */
  editMember: MemberPayload;
  /** Gives up the caller's seat, or as a GM takes one away. */
  removeMember: DeletionPayload;
  /** Makes a code for one or more seats. For a GM, or with the operator's key. */
  createInvite: CreateInvitePayload;
  /** Stops an invite's code from working. For a GM. */
  withdrawInvite: DeletionPayload;
  /** Takes a seat. A caller with a token gains it in their account, and one without gets a token. */
  acceptInvite: AcceptInvitePayload;
  /** Makes another token of the caller's account, which can be revoked by itself. It may be limited. */
  createToken: CreateTokenPayload;
  /** Revokes one of the caller's tokens, and ends its subscriptions. */
  revokeToken: DeletionPayload;
  /** Deletes the caller's account, with its tokens and seats. */
  deleteAccount: DeleteAccountPayload;
  /** Starts a campaign. It needs no token, but needs the `Tenplus-Operator-Key` header on a server with a key. */
  createCampaign: CreateCampaignPayload;
  /** Renames a campaign, or sets its permissions, house rules and time limit. For a GM. */
  editCampaign: CampaignPayload;
  /** Starts the next game session, by which the log can be filtered. For a GM. */
  startSession: CampaignPayload;
  /** Reveals the seed in use, so that anybody can check its dice, and starts another. For a GM. */
  rotateSeed: RotateSeedPayload;
  /** Imports a campaign whole, or not at all. An archive too long for a request is imported by REST instead. */
  importCampaign: CreateCampaignPayload;
  /** Deletes a campaign with all that is in it, for good. For a GM. */
  deleteCampaign: DeletionPayload;
}

/** An entry of the ruleset by `key`, or with `name` alone a custom thing. */
export interface NewThingInput {
  /** What to call it. */
  name?: string | null;
  /** The table's own words about it. */
  text?: string | null;
  /** Its own tags, in place of its entry's. One such as `2 weight` goes into `data`. */
  tags?: ReadonlyArray<string> | null;
  /** Property values, such as `weight`. `Ruleset.properties` lists them. */
  data?: Json | null;
  /** How many. */
  quantity?: number | null;
  /** The uses left. */
  uses?: number | null;
  /** While false its rules are off. */
  equipped?: boolean | null;
  /** A modifier's bonus, a hold's amount, a clock's reading, a feature's tokens. */
  value?: number | null;
  /** A clock's segments. */
  size?: number | null;
  /** Sets its own tracks. */
  tracks?: ReadonlyArray<KeyValueInput> | null;
  /** The character whom it is about. */
  overId?: string | null;
  /** For the GM's eyes only. */
  secret?: boolean | null;
  /** Where it goes on the sheet. */
  section: Section;
  /** Its entry's key. */
  key?: string | null;
  /** For a custom modifier. */
  duration?: ModifierDuration | null;
  /** The thing on the same sheet that it comes and goes with. */
  parentId?: string | null;
}

/** An object that has an identity, by which a cache can store it and `Query.node` can fetch it again. */
export interface Node {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
}

/** Something written down, about the campaign or one character. */
export interface Note {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** Its heading. */
  title: string | null;
  /** Its text. */
  text: string;
  /** Only a GM and its author see it. */
  secret: boolean;
  /** When it was last changed. */
  updatedAt: string;
  /** Its campaign. */
  campaign: Campaign;
  /** Who wrote it. Null once they have left. */
  author: Member | null;
  /** Whom it is about. */
  character: Character | null;
}

/** The result of writing a note. */
export interface NotePayload {
  /** The note, as it stands now. */
  note: Note;
}

/** The exact chances of a move's main roll as it first falls, before any choice to reroll or change it. */
export interface Odds {
  /** The roll, such as `2d6+1`. */
  notation: string | null;
  /** One for each outcome. Empty if there is a `reason`. */
  chances: Array<Chance>;
  /** The answers that were not given, and what was taken for them. */
  assumed: Json;
  /** Why there are no chances: no roll, a secret Difficulty, or a refusal. */
  reason: string | null;
}

/** A form's field counts only while an earlier choice of that form has one of these options. */
export interface OnlyFor {
  /** The key of that choice. */
  field: string;
  /** The keys of its options. */
  options: Array<string>;
}

/** Something that can be chosen. */
export interface Option {
  /** Names it in an answer. */
  key: string;
  /** What to show. */
  label: string;
  /** More about it. */
  description: string | null;
  /** How often it may be taken. */
  maxCount: number;
  /** Only the GM may take it. */
  gmOnly: boolean;
  /** Its character is known not to be `ACTIVE`. Grey it out; it may still be chosen. */
  fallen: boolean;
  /** What choosing it costs. The description says so too. */
  costs: Array<Cost>;
  /** The card, class, item or other entry that it stands for. */
  entry: Entry | null;
  /** Those of the thing or the entry that it stands for. Null only with an error. */
  facts: Array<Fact> | null;
  /** The character whom it stands for. */
  character: Character | null;
}

/** A question that the rules may answer for themselves. To answer it, give its key in `answers`. */
export interface OptionalQuestion {
  /** Names it in `answers`. */
  key: string;
  /** The sort of answer that it takes. */
  kind: PromptKind;
  /** What is asked. */
  question: string;
  /** The least number, count or sum, unless that depends on the table. */
  min: number | null;
  /** The greatest number, count or sum, unless that depends on the table. */
  max: number | null;
  /** Only a GM's answer counts. */
  gmOnly: boolean;
  /** If it is not answered ahead, it can come as a prompt that `[]` declines. */
  asked: boolean;
  /** Those that do not depend on the table. It may have others. */
  options: Array<FixedOption>;
}

/** One way that a move's roll can turn out. */
export interface Outcome {
  /** As in `Play.outcome`. */
  key: string;
  /** What to call it. */
  name: string;
  /** How well it goes for the one who rolled. */
  tone: OutcomeTone;
  /** What happens. */
  text: string;
}

/** How well an outcome goes for the one who rolled, on one scale for every game, best first. */
export type OutcomeTone = "GREAT" | "GOOD" | "MIXED" | "BAD" | "DIRE";

/** One YAML file of a pack. */
export interface PackFileInput {
  /** Its path in the pack, such as `pack.yaml`. */
  path: string;
  /** Its text. */
  text?: string | null;
  /** In place of `text`: its bytes as saved, for the server to decode. */
  base64?: string | null;
}

/** Where a page lies in its list. */
export interface PageInfo {
  /** There are more after it. Always true with `before`. */
  hasNextPage: boolean;
  /** There are more before it. Always true with `after`. */
  hasPreviousPage: boolean;
  /** The cursor of its first edge, for `before`. */
  startCursor: string | null;
  /** The cursor of its last edge, for `after`. */
  endCursor: string | null;
}

/** A waiting play in which the caller wants none of what is offered. */
export interface PassPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** What players may do. A GM always may. */
export interface Permissions {
  /** Give dice rolled at the table. */
  supplyDice: boolean;
  /** Add a flat bonus or penalty to a roll. */
  addModifiers: boolean;
  /** Change their own sheets by hand. */
  editSheets: boolean;
  /** See the status of `NAME_ONLY` characters. Off at first in a campaign from release 1.0.0. */
  seeStatus: boolean;
}

/** What players may do. All are allowed at first, and what is left out stays. */
export interface PermissionsInput {
  /** Give dice rolled at the table. */
  supplyDice?: boolean | null;
  /** Add a flat bonus or penalty to a roll. */
  addModifiers?: boolean | null;
  /** Change their own sheets by hand. */
  editSheets?: boolean | null;
  /** See the status of `NAME_ONLY` characters. */
  seeStatus?: boolean | null;
}

/** One move as it was made, from the roll to the last answer. Creations, edits and free rolls are plays too. */
export interface Play {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** What began it. */
  kind: PlayKind;
  /** Where it stands. */
  status: PlayStatus;
  /** For a move: its key. */
  move: string | null;
  /** What to call it. */
  name: string;
  /** Only a GM and its actor see its move, rolls, outcome and summary. */
  secret: boolean;
  /** `revealPlay` would now show the players more of it. False for anybody but a GM. */
  revealable: boolean;
  /** The outcome as it now stands, after luck, a mea culpa or a reroll. Null when nothing was rolled for one. */
  outcome: string | null;
  /** What to call that outcome, such as `Strong hit`. */
  outcomeName: string | null;
  /** How well it went for the one who moved, to colour it by. */
  outcomeTone: OutcomeTone | null;
  /** What the GM might do now, such as after a miss. Empty for others. */
  gmMoves: Array<string>;
  /** One plain line for a chat log. */
  summary: string;
  /** The sequence number of its first event. */
  sequence: number;
  /** When it began. */
  createdAt: string;
  /** Its campaign. */
  campaign: Campaign;
  /** The member who began it. Null once they have left. */
  actor: Member | null;
  /** Who moved, or was made or edited. */
  character: Character | null;
  /** Whom it was made on. */
  targets: Array<Character>;
  /** Each target's own outcome. When they differ, `outcome` is the best for the one who moved. */
  results: Array<TargetResult>;
  /** The sentences of `summary`, each with its parts as data. */
  story: Array<StoryLine>;
  /** In the order rolled. The last roll with the key `main` decides the outcome. */
  rolls: Array<Roll>;
  /** What is open now, and the caller may answer, in the order of the rules. */
  prompts: Array<Prompt>;
  /** Each hook that it considered, and why that applied or did not. Only a GM may ask. */
  trace: Trace | null;
  /** The members whom its open prompts ask. */
  waitingFor: Array<Member>;
}

/** A page of plays. */
export interface PlayConnection {
  /** Oldest first. */
  edges: Array<PlayEdge>;
  /** How to go on. */
  pageInfo: PageInfo;
}

/** A play, and its place in the list. */
export interface PlayEdge {
  /** Pass it as `after` or `before`. */
  cursor: string;
  /** The play, as it stands now. */
  node: Play;
}

/** What began a play. */
export type PlayKind = "MOVE" | "CREATION" | "EDIT" | "ROLL" | "MIGRATION";

/** The result of something done at the table. */
export interface PlayPayload {
  /** The play, as it stands now. */
  play: Play;
  /** The campaign's version after it. */
  version: number;
}

/** Where a play stands. */
export type PlayStatus = "WAITING" | "DONE" | "CANCELLED" | "UNDONE";

/** An open question in a play. A member sees those that they may answer. */
export interface Prompt {
  /** Names it in `answers`. */
  key: string;
  /** The form of the answer. */
  kind: PromptKind;
  /** What to ask. */
  question: string;
  /** The least number, count or sum, by its kind. */
  min: number | null;
  /** The greatest number, count or sum, by its kind. */
  max: number | null;
  /** For an allocation: the numbers to deal out. */
  values: Array<number> | null;
  /** An input or a form's field may be left out. A prompt takes the answer `[]`. */
  optional: boolean;
  /** It asks yes or no. Its one option means yes, and `[]` means no. */
  yesNo: boolean;
  /** What there is to choose from, or to allocate to. */
  options: Array<Option>;
  /** For a form: its questions. */
  fields: Array<Field> | null;
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in `answerPrompt`. */
  id: string;
  /** Who is asked. */
  audience: Audience;
  /** One valid answer, for a client that wants to pick for the player. */
  example: Json;
  /** The answer `[]` declines it, as `passPlay` does, and the play goes on. */
  declinable: boolean;
  /** It asks yes or no to one feature. `setStandingAnswer` takes its key. */
  offer: boolean;
  /** When the server will decline this offer, if there is a time limit. */
  expiresAt: string | null;
  /** What led to it. Null outside a move, and if the move is kept from the caller. */
  cause: Cause | null;
  /** The play that waits for it. */
  play: Play;
  /** Whom it concerns. */
  character: Character | null;
}

/** The answer to one prompt. */
export interface PromptAnswerInput {
  /** The prompt. */
  promptId: string;
  /** In the form that the prompt's kind gives. `[]` declines one that is `declinable`. */
  answer: Json;
}

/** The form of an answer, given ahead or not. The kinds are closed, so that any client can answer any game. */
export type PromptKind = "CHOICE" | "NUMBER" | "TEXT" | "ALLOCATION" | "FORM";

/** Rulesets and rolls need no token. The rest needs `Authorization: Bearer TOKEN`. */
export interface Query {
  /** Every version of every ruleset that this server has. The newest of an id comes first. */
  rulesets: Array<Ruleset>;
  /** One ruleset. An uploaded one is read through its campaign. */
  ruleset: Ruleset | null;
  /** A campaign in which the caller has a seat. */
  campaign: Campaign | null;
  /** One character, archived or not. */
  character: Character | null;
  /** Any object that has an identity, if the caller may see it. */
  node: Node | null;
  /** One play, as it stands now. */
  play: Play | null;
  /** One note. */
  note: Note | null;
  /** The caller's seats, one per campaign. */
  memberships: Array<Member>;
  /** The account that holds the caller's token. */
  account: Account | null;
  /** Null if the operator has set none. It needs no token. */
  signInProvider: SignInProvider | null;
  /** What a code offers, to show before `acceptInvite`. It needs no token. */
  invitePreview: InvitePreview | null;
  /** Rolls dice and records nothing. `rollDice` rolls in a campaign, for all to see. */
  roll: FreeRoll | null;
  /** A character for `importCharacter`. For its owner or a GM. */
  exportCharacter: Json | null;
  /** The text of a whole campaign, for `importCampaign`. For a GM. A long one is exported by REST instead. */
  exportCampaign: string | null;
  /** The limits that this server states, of the gateway and of campaigns. */
  limits: Array<Limit>;
}

/** Something to answer. Its kind gives the form of the answer. */
export interface Question {
  /** Names it in `answers`. */
  key: string;
  /** The form of the answer. */
  kind: PromptKind;
  /** What to ask. */
  question: string;
  /** The least number, count or sum, by its kind. */
  min: number | null;
  /** The greatest number, count or sum, by its kind. */
  max: number | null;
  /** For an allocation: the numbers to deal out. */
  values: Array<number> | null;
  /** An input or a form's field may be left out. A prompt takes the answer `[]`. */
  optional: boolean;
  /** It asks yes or no. Its one option means yes, and `[]` means no. */
  yesNo: boolean;
  /** What there is to choose from, or to allocate to. */
  options: Array<Option>;
  /** For a form: its questions. */
  fields: Array<Field> | null;
}

/** Results by the total of some dice. The move `roll-on-table` rolls on one. */
export interface RandomTable {
  /** The answer to that move's input `random-table`. */
  key: string;
  /** What to call it. */
  name: string;
  /** What it is for. */
  text: string;
  /** Such as `d100`. */
  dice: string;
  /** The ruleset's labels for it. */
  tags: Array<string>;
  /** Its results, lowest first. */
  rows: Array<RandomTableRow>;
}

/** One result of a random table. */
export interface RandomTableRow {
  /** The lowest total that gives it. */
  min: number;
  /** The highest. */
  max: number;
  /** The result. */
  text: string;
  /** Values that rules read from it. */
  data: Json;
  /** The keys of the tables that are rolled on next. */
  then: Array<string>;
}

/** A change to something other than a sheet, such as a name or a setting. */
export interface RecordChange {
  /** What kind of record changed. */
  kind: RecordKind;
  /** The record's id. */
  id: string;
  /** The fields that changed. Null if the record is new. */
  before: Json | null;
  /** Null if the record is gone. */
  after: Json | null;
}

/** What changed, when it was not a sheet. */
export type RecordKind = "CAMPAIGN" | "MEMBER" | "CHARACTER" | "NOTE";

/** An undone play to put back. */
export interface RedoPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** A list to read at the table, such as the GM's principles. */
export interface ReferenceList {
  /** Unique in the ruleset. */
  key: string;
  /** Its heading. */
  name: string;
  /** What it is for. */
  text: string;
  /** Its lines. */
  items: Array<string>;
}

/** How one character stands to another, in that direction only. */
export interface Relationship {
  /** What a roll adds: the number of bonds, or the trust score. */
  value: number;
  /** Empty in a game that keeps a score. */
  bonds: Array<Bond>;
  /** The other character. */
  with: Character;
}

/** What a relationship is made of. */
export type RelationshipKind = "BONDS" | "SCORE";

/** How a game measures the ties between characters. */
export interface RelationshipRule {
  /** What the game calls them. */
  name: string;
  /** What they are made of. */
  kind: RelationshipKind;
}

/** A clock that is done with. */
export interface RemoveClockInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Whose clock it is. Left out for one of the table, which is a GM's. */
  characterId?: string | null;
  /** The clock. */
  clockId: string;
}

/** A seat to give up or take away. */
export interface RemoveMemberInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The member. */
  memberId: string;
}

/** A note to remove. */
export interface RemoveNoteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The note. */
  noteId: string;
}

/** An archived character to bring back. */
export interface RestoreCharacterInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The character. */
  characterId: string;
}

/** A character with creation steps still unanswered. */
export interface ResumeCreationInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The character. */
  characterId: string;
  /** Answers to the ruleset's creation steps, by key. The steps left out stay open as prompts. */
  answers?: Json | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
}

/** A campaign whose own sheet has creation steps still unanswered. */
export interface ResumeTableCreationInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
}

/** A delivery to try again. */
export interface RetryDeliveryInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Its webhook. */
  webhookId: string;
  /** The sequence number of its event. */
  sequence: number;
}

/** A play whose secrets the table may now see. */
export interface RevealPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** A token that should no longer work. */
export interface RevokeTokenInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Its `Token.id`. */
  tokenId: string;
}

/** What a member may see and do. */
export type Role = "GM" | "PLAYER" | "OBSERVER";

/** Dice and what was added to them. Dice are terms too, so every point is explained. */
export interface Roll {
  /** What it is for, such as `main` or `damage`. */
  key: string;
  /** In the order rolled. */
  dice: Array<Die>;
  /** Every part of the total. */
  terms: Array<Term>;
  /** For a roll whose bonuses add dice: where each die of the pool comes from. */
  pool: Array<Term>;
  /** The sum of the terms. */
  total: number;
  /** The key of the outcome that it gave. */
  outcome: string | null;
  /** What to call that outcome. */
  outcomeName: string | null;
  /** How well it went for the one who rolled. */
  outcomeTone: OutcomeTone | null;
  /** A later roll took its place. */
  superseded: boolean;
  /** What it had to reach, if that may be known. */
  difficulty: number | null;
  /** Its Difficulty is for the GM's eyes. */
  secretDifficulty: boolean;
  /** Who rolled. */
  character: Character | null;
}

/** Dice to roll outside any move. */
export interface RollDiceInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
  /** Such as `2d6+str`, `1d20+5 adv`, `3d6! # why` or `d10+1 damage, 2 piercing`. */
  notation: string;
  /** What it is for. */
  label?: string | null;
  /** Who rolls. */
  characterId?: string | null;
  /** Dice rolled at the table. Each is used, in order, when this play next needs a die of that size. */
  dice?: ReadonlyArray<DieInput> | null;
  /** Show it only to a GM and the caller. */
  secret?: boolean | null;
}

/** A campaign whose dice are to be checked. */
export interface RotateSeedInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
}

/** The result of revealing a seed. */
export interface RotateSeedPayload {
  /** All of the campaign's seeds, oldest first. Only the last is still secret. */
  seeds: Array<Seed>;
}

/** A webhook whose secret to replace. */
export interface RotateWebhookSecretInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The webhook. */
  webhookId: string;
  /** How long the old secret goes on signing: 0 to 168, 24 by default. */
  overlapHours?: number | null;
}

/** A webhook's new secret. */
export interface RotateWebhookSecretPayload {
  /** The webhook. */
  webhook: Webhook;
  /** The `whsec_` key that signs its deliveries from now on, shown only here. */
  secret: string;
}

/** One version of a game's rules. It never changes, so a client can keep it by its digest. */
export interface Ruleset {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** The same for all its versions. */
  id: string;
  /** Its version. */
  version: string;
  /** A hash of its content. */
  digest: string;
  /** The game's name. */
  name: string;
  /** What the game is. */
  description: string;
  /** Its authors and licence. */
  credits: string;
  /** The licence that its content is under, and what that allows. Empty if its pack does not say. */
  terms: string;
  /** `id@version` of the ruleset that it builds on. */
  extends: string | null;
  /** `id@version`. */
  ref: string;
  /** Its moves, of every class. */
  moves: Array<Move>;
  /** The kinds into which its entries fall. */
  kinds: Array<EntryKind>;
  /** Its classes, spells, items, monsters and so on. */
  entries: Array<Entry>;
  /** One entry. */
  entry: Entry | null;
  /** The house rules that it offers. */
  settings: Array<Setting>;
  /** Its kinds of sheet, with their creation steps. */
  sheets: Array<SheetLayout>;
  /** Its own types of sheet, beyond those of PCs, NPCs and the table. */
  sheetTypes: Array<SheetType>;
  /** The properties that a thing's `data` may hold, with their defaults. */
  properties: Json;
  /** Null in a game that has none. */
  relationships: RelationshipRule | null;
  /** Lists to read at the table, such as the GM's agenda and principles. */
  reference: Array<ReferenceList>;
  /** Its random tables, such as oracles. */
  randomTables: Array<RandomTable>;
}

/** What a change of ruleset did, or would do. */
export interface RulesetChangePayload {
  /** False after a dry run. */
  applied: boolean;
  /** The campaign's version after it. */
  version: number;
  /** The campaign, as it stands now. */
  campaign: Campaign;
  /** The new rules. In a dry run they are without the campaign's homebrew. */
  ruleset: Ruleset;
  /** Per character, what changes and what has no counterpart. */
  migrationNotes: Array<MigrationNote>;
  /** Each value before and after. */
  changes: Array<Change>;
  /** Waiting plays that cannot go on under the new rules. */
  cancelledPlays: Array<Play>;
}

/** A member, with enough of its campaign for a list. It is cheaper to read than `Member.campaign`. */
export interface Seat {
  /** The campaign's id. */
  campaignId: string;
  /** The campaign's name. */
  campaignName: string;
  /** `id@version` of its ruleset. */
  rulesetRef: string;
  /** The sequence number of its last event. */
  version: number;
  /** The caller in that campaign. */
  member: Member;
}

/** A list of things on a sheet. */
export type Section = "FEATURES" | "CONDITIONS" | "ITEMS" | "MODIFIERS" | "HOLDS" | "CLOCKS";

/** A secret from which server dice are drawn. Its hash is published first, so nobody can choose the dice. */
export interface Seed {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Its number in the campaign. */
  number: number;
  /** Its SHA-256. */
  commitment: string;
  /** Null until the GM reveals it. */
  seed: string | null;
  /** The number of its first die. A campaign numbers its draws from 0, through all its seeds. */
  firstDraw: number;
  /** How many dice were drawn from it. */
  draws: number;
  /** Its dice are in the events after this one. */
  since: number;
}

/** One value of an integration's own. */
export interface SetMetadataInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign, member or character. */
  id: string;
  /** Names the integration, as in `com.example.tokens`. Case counts. */
  namespace: string;
  /** Names the value in that namespace. */
  key: string;
  /** Null, or leaving it out, removes the key. */
  value?: Json | null;
}

/** How a character answers one offer. */
export interface SetStandingAnswerInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The character. */
  characterId: string;
  /** The key of a prompt that is an `offer`. */
  key: string;
  /** The answer from now on. */
  answer: StandingAnswer;
}

/** A house rule that the GM can set. */
export interface Setting {
  /** Names it in `houseRules`. */
  key: string;
  /** What to call it. */
  name: string;
  /** What it changes. */
  text: string;
  /** Its value by the book: a boolean, a number or an option's key. */
  default: Json;
  /** The least, for a number. */
  min: number | null;
  /** The most, for a number. */
  max: number | null;
  /** Its values, if it is a choice. */
  options: Array<Option>;
}

/** Words on a sheet, such as a class, a look or an instinct. */
export interface SheetField {
  /** Its key in the ruleset. */
  key: string;
  /** What to call it. */
  name: string;
  /** What to show. */
  text: string;
}

/** Whose sheet a layout describes. */
export type SheetKind = "PC" | "NPC" | "TABLE";

/** What one kind of sheet holds, and how it is filled in. */
export interface SheetLayout {
  /** Whose sheet it is. */
  of: SheetKind;
  /** What it can show, in order. */
  values: Array<SheetValue>;
  /** What is asked of a new character, in order. */
  creationSteps: Array<CreationStep>;
}

/** A type of sheet that the ruleset names, such as a crew or a faction. */
export interface SheetType {
  /** Names it in `createCharacter`. */
  key: string;
  /** What one is called. */
  name: string;
  /** Any player may create one, and every player plays it. */
  shared: boolean;
  /** What it can show, in order. */
  values: Array<SheetValue>;
  /** What is asked of a new one, in order. */
  creationSteps: Array<CreationStep>;
}

/** A value that a sheet can show. */
export interface SheetValue {
  /** Its key on the sheet. */
  key: string;
  /** What to call it. */
  name: string;
  /** The list in which it appears. */
  kind: SheetValueKind;
  /** As `Track.marked`. False for what is no track. */
  marked: boolean;
  /** As `Track.health`. False for what is no track. */
  health: boolean;
  /** For a field: what it holds. */
  fieldType: FieldType | null;
  /** It is a field for people to set, and no bookkeeping. */
  editable: boolean;
  /** For a field: the key of the track, derived value or formula that it goes into. */
  feeds: string | null;
  /** For a stat's `base`, or a field that holds a number: the least that an edit may set. */
  min: number | null;
  /** For a stat's `base`, or a field that holds a number: the most that an edit may set. */
  max: number | null;
  /** For a track: the key of the move that raises it, and does what an edit would skip. */
  raisedBy: string | null;
}

/** The list in which a value appears on a sheet. */
export type SheetValueKind = "STAT" | "TRACK" | "DERIVED" | "FORMULA" | "FIELD";

/** Proof of an identity that is linked to an account. */
export interface SignInInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** From the provider, with the nonce of `startSignIn`. */
  idToken: string;
  /** From the same `startSignIn`. */
  ticket: string;
  /** What the new token is for, such as the device. */
  label?: string | null;
}

/** The OpenID Connect provider with which people may sign in. */
export interface SignInProvider {
  /** Its address, under which is `/.well-known/openid-configuration`. */
  issuer: string;
  /** The apps, as the provider knows them, whose ID tokens are accepted. */
  clientIds: Array<string>;
}

/** How a character answers an offer. */
export type StandingAnswer = "ASK" | "ALWAYS" | "NEVER";

/** An offer that a character answers without being asked. */
export interface StandingOffer {
  /** The offer's key. */
  key: string;
  /** What to call it. */
  name: string;
  /** ALWAYS or NEVER. */
  answer: StandingAnswer;
}

/** A campaign whose next game session begins. */
export interface StartSessionInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign. */
  campaignId: string;
}

/** The start of a sign-in or a link. */
export interface StartSignInInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
}

/** What one sign-in or one link needs. */
export interface StartSignInPayload {
  /** Send it to the provider, which puts it in the ID token. */
  nonce: string;
  /** Keep it, and send it back with the ID token, which is useless here without it. */
  ticket: string;
  /** When they stop working. */
  expiresAt: string;
}

/** An ability or trait that rolls add. */
export interface Stat {
  /** Its key in the ruleset. */
  key: string;
  /** What to call it. */
  name: string;
  /** Null in games that have only modifiers. */
  score: number | null;
  /** What a roll adds, with debilities and gear. */
  modifier: number;
  /** What an edit sets: the score, or the modifier in games that have no scores, before any bonus. */
  base: number;
  /** What features, conditions and gear add to `base`. */
  bonus: number;
}

/** One value or thing that a line tells of. */
export interface StoryDetail {
  /** One of `move`, `option`, `feature`, `roll`, `outcome`, `stat`, `track`, `field`, `status`, `count`, `changed`, `revealed`, `gained`, `lost`, `renewed`, `readied`, `stowed`, `standing`, `relationship`. More may be added. */
  kind: string;
  /** The key of the track, thing, roll or the like. It is not for display. */
  key: string;
  /** What to call it. */
  name: string;
  /** The detail in words, such as `HP 5 → 2`. */
  text: string;
  /** Its number before, if that changed. */
  before: number | null;
  /** Its number now, such as a track's value or a roll's total. */
  after: number | null;
}

/** One sentence of a summary, with its parts as data. */
export interface StoryLine {
  /** One of `move`, `targets`, `choice`, `feature`, `cost`, `roll`, `outcome`, `narration`, `changes`, `things`, `relationship`, `notice`, `fault`, `text`. More may be added. */
  kind: string;
  /** The sentence, as plain text. */
  text: string;
  /** The values and things that it tells of, in order. */
  details: Array<StoryDetail>;
  /** Who acts, or whose sheet changes. Null for the GM and the table. */
  character: Character | null;
  /** The other characters whom it is about. */
  targets: Array<Character>;
}

/** Over `graphql-transport-ws`, with `Authorization` in `connection_init`, or over Server-Sent Events. */
export interface Subscription {
  /** Every event after `after` that this member may see, in order and once: first the stored ones, then live. Hidden events leave gaps in the numbers. */
  events: Event;
  /** The open prompts that the caller may answer: all of them now, and again whenever they change. */
  prompts: Array<Prompt>;
  /** One character now, and again whenever something that was selected changes. */
  character: Character;
  /** A campaign now, and again whenever something that was selected changes. */
  campaign: Campaign;
}

/** The result of changing the table's own sheet. */
export interface TablePayload {
  /** The change as a play, to undo it by. */
  play: Play;
  /** The campaign's version after it. */
  version: number;
  /** The campaign, as it stands now. */
  campaign: Campaign;
}

/** How a move turned out against one target. */
export interface TargetResult {
  /** The outcome's key. */
  outcome: string;
  /** What to call it. */
  outcomeName: string;
  /** How well it went for the one who moved. */
  outcomeTone: OutcomeTone;
  /** The target. */
  target: Character;
}

/** Whom a move is made on. */
export interface Targets {
  /** The fewest that it needs. */
  min: number;
  /** The most that it takes from this mover now. */
  max: number;
  /** Null if either kind will do. */
  kind: CharacterKind | null;
  /** The one who moves may be a target. */
  allowSelf: boolean;
  /** Where order matters: what each position means. The last stands for any after it. */
  roles: Array<string>;
  /** The `eligible` who are known not to be `ACTIVE`. Grey them out. */
  fallenIds: Array<string>;
  /** Whom to offer: all but those who are known not to fit. A rule may still refuse one for an answer, for the other targets, or for what the caller cannot see. */
  eligible: Array<Character>;
}

/** One part of a roll's total. */
export interface Term {
  /** Where it comes from. */
  label: string;
  /** What it adds. */
  value: number;
}

/** Something on a sheet that can be added, changed and removed. */
export interface Thing {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in edits. */
  id: string;
  /** Its entry's key, or one made from its name. For a hold, the move that gave it or its given name. */
  key: string;
  /** What to call it. */
  name: string;
  /** The entry that gives it its rules. Null for a custom thing. */
  entry: Entry | null;
  /** The table's own words about it, or else its entry's. */
  text: string | null;
  /** Its own tags, or else its entry's. Null only with an error. */
  tags: Array<string> | null;
  /** Its property values, such as weight: its own over its entry's. Null only with an error. */
  data: Json | null;
  /** Where to list it, as it stands now. While the rules service is away, that may be with its section. */
  group: Group;
  /** What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error. */
  facts: Array<Fact> | null;
  /** Its own tracks, such as a vow's progress or a companion's health. */
  tracks: Array<Track>;
  /** Only the GM sees it. */
  secret: boolean;
  /** The thing on the same sheet that it comes and goes with. */
  parentId: string | null;
  /** The ruleset's moments that end it. */
  until: Array<string>;
  /** The character whom it is about. */
  over: Character | null;
  /** The character who gave it. */
  source: Character | null;
}

/** A change to a thing on the sheet. What is left out stays. */
export interface ThingEditInput {
  /** What to call it. */
  name?: string | null;
  /** The table's own words about it. */
  text?: string | null;
  /** Its own tags, in place of its entry's. One such as `2 weight` goes into `data`. */
  tags?: ReadonlyArray<string> | null;
  /** Property values, such as `weight`. `Ruleset.properties` lists them. */
  data?: Json | null;
  /** How many. */
  quantity?: number | null;
  /** The uses left. */
  uses?: number | null;
  /** While false its rules are off. */
  equipped?: boolean | null;
  /** A modifier's bonus, a hold's amount, a clock's reading, a feature's tokens. */
  value?: number | null;
  /** A clock's segments. */
  size?: number | null;
  /** Sets its own tracks. */
  tracks?: ReadonlyArray<KeyValueInput> | null;
  /** The character whom it is about. */
  overId?: string | null;
  /** For the GM's eyes only. */
  secret?: boolean | null;
  /** Its id, or its key. */
  id: string;
  /** Where to look, if a key could mean things in two sections. */
  section?: Section | null;
  /** Adds to its value, so that two clients' changes both count. */
  adjustValue?: number | null;
  /** Adds to its quantity. */
  adjustQuantity?: number | null;
  /** Adds to its uses. */
  adjustUses?: number | null;
  /** Adds to its own tracks. It stops at their bounds. */
  adjustTracks?: ReadonlyArray<KeyValueInput> | null;
}

/** A thing to take off the sheet. */
export interface ThingRemovalInput {
  /** Its id, or its key. */
  id: string;
  /** All of it, if left out. */
  quantity?: number | null;
  /** Where to look, if a key could mean things in two sections. */
  section?: Section | null;
}

/** One of an account's bearer tokens. Its secret is shown only when it is made. */
export interface Token {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Names it in `revokeToken`. */
  id: string;
  /** What it is for. */
  label: string;
  /** When it was made. */
  createdAt: string;
  /** It made this request. */
  current: boolean;
  /** The only campaign that it reaches, if it is limited to one. */
  campaignId: string | null;
  /** It is limited to reading. */
  readOnly: boolean;
}

/** A play made again on the table as it then was, to see which hooks it considered. */
export interface Trace {
  /** Later hooks were left out, to keep within the limits. */
  truncated: boolean;
  /** False if it did not go as the log has it, as after an upgrade that corrected a rule. */
  exact: boolean;
  /** In the order in which they were decided. */
  hooks: Array<TracedHook>;
}

/** One hook or bonus, at one moment of a play. */
export interface TracedHook {
  /** Such as `before-roll`. */
  moment: string;
  /** The moment in words, with its roll and its subject. */
  occasion: string;
  /** The id of its entry, or the key of its common rule. */
  rule: string;
  /** Where it stands in that rule, such as `bonuses[0]`. */
  place: string;
  /** Of its thing or its common rule. */
  name: string;
  /** The character who has it. Null for a common rule, or one of the table's. */
  holderId: string | null;
  /** Its holder's name at the time. */
  holderName: string | null;
  /** What came of it. */
  verdict: HookVerdict;
  /** Why, in words. For a false condition, the part that decided it and its values. */
  reason: string;
}

/** A number that goes up and down in play. */
export interface Track {
  /** Its key in the ruleset. */
  key: string;
  /** What to call it. */
  name: string;
  /** As on the paper sheet: the boxes marked if it is `marked`, and else what is held or left. */
  value: number;
  /** Where its scale starts: 0, unless it can go below that. */
  min: number;
  /** Null if it has no top. */
  max: number | null;
  /** It is best drawn as a clock. */
  clock: boolean;
  /** It counts what is used up or suffered, so harm and costs raise it. Others they lower. */
  marked: boolean;
  /** It is the health bar. A sheet has one at most, and it has a `max`. */
  health: boolean;
  /** How the game draws it. Null if its pack does not say. */
  style: TrackStyle | null;
  /** For the style TICKS: how many points fill one box. */
  ticksPerBox: number | null;
}

/** How a game draws a track. */
export type TrackStyle = "BOXES" | "TICKS" | "DOTS" | "CLOCK";

/** A play to take back. */
export interface UndoPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** A play to take back, together with the plays that rest on it. */
export interface UndoWithDependentsInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
  /** Only list those plays. */
  dryRun?: boolean | null;
  /** The plays that a dry run listed. If any other set rests on the play now, that is a CONFLICT. */
  dependentIds?: ReadonlyArray<string> | null;
}

/** An identity that should no longer sign in. */
export interface UnlinkIdentityInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** Its `LinkedIdentity.id`. */
  identityId: string;
}

/** A homebrew pack. */
export interface UploadPackInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The campaign that keeps it. */
  campaignId: string;
  /** Its files. */
  files: ReadonlyArray<PackFileInput>;
  /** `id@version` of an earlier upload that it extends. */
  base?: string | null;
  /** If its version is stored with other files, take the next free one. */
  raiseVersion?: boolean | null;
}

/** The result of an upload. */
export interface UploadPackPayload {
  /** The pack, checked and compiled. Give its `ref` to `changeRuleset` to play it. */
  ruleset: Ruleset;
}

/** What other members than the GM and the owner see of a character. */
export type Visibility = "FULL" | "NAME_ONLY" | "HIDDEN";

/** An address to which a campaign's events are posted. The GMs own it, unless it is a member's own. */
export interface Webhook {
  /** Opaque. Unlike `id`, it differs between types, campaigns, ruleset versions and past states. */
  nodeId: string;
  /** Unique on the server. */
  id: string;
  /** Where they go. */
  url: string;
  /** The body of a delivery. */
  format: WebhookFormat;
  /** The kinds of event sent. Empty for all but `metadata.changed`. */
  kinds: Array<string>;
  /** When it was made. */
  createdAt: string;
  /** When its receiver said that it is gone. Null while it is enabled. */
  disabledAt: string | null;
  /** Why it is disabled. */
  disabledReason: string | null;
  /** When the secret that was last replaced stops signing. */
  oldSecretExpiresAt: string | null;
  /** Whose view is sent. Null for an observer's. */
  member: Member | null;
  /** Newest first. A page shorter than `first` is the last. */
  deliveries: Array<Delivery>;
}

/** The body of a delivery. */
export type WebhookFormat = "STANDARD" | "DISCORD";

/** The result of changing a webhook. */
export interface WebhookPayload {
  /** The webhook, as it stands now. */
  webhook: Webhook;
}

/** An invite that should no longer work. */
export interface WithdrawInviteInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The invite. */
  inviteId: string;
}

/** The caller's own play, to take back. */
export interface WithdrawPlayInput {
  /** Makes a retry safe: with the same key and input, nothing changes and the same records come back as they now stand. Use a UUID. */
  idempotencyKey?: string | null;
  /** The play. */
  playId: string;
}

/** The input of each mutation. */
export interface Inputs {
  startSignIn: StartSignInInput;
  signIn: SignInInput;
  linkIdentity: LinkIdentityInput;
  unlinkIdentity: UnlinkIdentityInput;
  createWebhook: CreateWebhookInput;
  createOwnWebhook: CreateOwnWebhookInput;
  enableWebhook: EnableWebhookInput;
  rotateWebhookSecret: RotateWebhookSecretInput;
  deleteWebhook: DeleteWebhookInput;
  retryDelivery: RetryDeliveryInput;
  editHomebrew: EditHomebrewInput;
  uploadPack: UploadPackInput;
  addCustomMove: AddCustomMoveInput;
  changeRuleset: ChangeRulesetInput;
  setMetadata: SetMetadataInput;
  addNote: AddNoteInput;
  editNote: EditNoteInput;
  removeNote: RemoveNoteInput;
  editTable: EditTableInput;
  resumeTableCreation: ResumeTableCreationInput;
  addClock: AddClockInput;
  editClock: EditClockInput;
  removeClock: RemoveClockInput;
  makeMove: MakeMoveInput;
  answerPrompt: AnswerPromptInput;
  rollDice: RollDiceInput;
  cancelPlay: CancelPlayInput;
  undoPlay: UndoPlayInput;
  undoWithDependents: UndoWithDependentsInput;
  withdrawPlay: WithdrawPlayInput;
  redoPlay: RedoPlayInput;
  revealPlay: RevealPlayInput;
  answerPrompts: AnswerPromptsInput;
  passPlay: PassPlayInput;
  finishPlay: FinishPlayInput;
  setStandingAnswer: SetStandingAnswerInput;
  createCharacter: CreateCharacterInput;
  resumeCreation: ResumeCreationInput;
  editCharacter: EditCharacterInput;
  editRelationship: EditRelationshipInput;
  archiveCharacter: ArchiveCharacterInput;
  restoreCharacter: RestoreCharacterInput;
  importCharacter: ImportCharacterInput;
  addMember: AddMemberInput;
  editMember: EditMemberInput;
  removeMember: RemoveMemberInput;
  createInvite: CreateInviteInput;
  withdrawInvite: WithdrawInviteInput;
  acceptInvite: AcceptInviteInput;
  createToken: CreateTokenInput;
  revokeToken: RevokeTokenInput;
  deleteAccount: DeleteAccountInput;
  createCampaign: CreateCampaignInput;
  editCampaign: EditCampaignInput;
  startSession: StartSessionInput;
  rotateSeed: RotateSeedInput;
  importCampaign: ImportCampaignInput;
  deleteCampaign: DeleteCampaignInput;
}
