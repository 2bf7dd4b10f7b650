import OBR, { type Item, type Metadata } from "@owlbear-rodeo/sdk";
import { Host } from "../hosts/host.js";
import { type Room, Seats } from "../hosts/seats.js";
import { defaultServer } from "../session/session.js";
import { hearFrames, tellFrames } from "./frames.js";

/** The only two things that the extension shares with a room. Each is an id. */
const CAMPAIGN_KEY = "tenplus/campaign";
export const LINK_KEY = "tenplus/character";

export function linkOf({ metadata }: Item): string | undefined {
  const link = metadata[LINK_KEY];
  return typeof link === "string" ? link : undefined;
}

/** The server is always the one that the extension came from, whatever the room's metadata says. */
function roomIn(metadata: Metadata): Room {
  const campaign = metadata[CAMPAIGN_KEY];
  return { server: defaultServer().replace(/\/$/, ""), campaign: typeof campaign === "string" ? campaign : null };
}

/** Each frame has one, and they keep each other's seats in step. */
export class OwlbearHost extends Host {
  readonly roomNoun = "room";
  readonly reachesAnyServer = false;
  isGm = false;
  userName = "";

  constructor() {
    super(new Seats("owlbear"), roomIn({}));
  }

  async start(): Promise<void> {
    hearFrames((message) => {
      if (message.kind !== "hello" && message.kind !== "seats") return;
      Object.assign(this.seats.held, message.seats);
      this.enter(this.room);
      if (message.kind === "hello") tellFrames({ kind: "seats", seats: this.seats.held });
    });
    tellFrames({ kind: "hello", seats: {} });
    OBR.room.onMetadataChange((metadata) => this.enter(roomIn(metadata)));
    OBR.player.onChange(({ name, role }) => this.become(name, role));
    this.become(await OBR.player.getName(), await OBR.player.getRole());
    this.enter(roomIn(await OBR.room.getMetadata()));
  }

  sit(room: Room, token: string | null): void {
    super.sit(room, token);
    tellFrames({ kind: "seats", seats: this.seats.held });
  }

  shareRoom({ campaign }: Room): Promise<void> {
    return OBR.room.setMetadata({ [CAMPAIGN_KEY]: campaign });
  }

  private become(name: string, role: string): void {
    this.userName = name;
    this.isGm = role === "GM";
    this.changed();
  }
}
