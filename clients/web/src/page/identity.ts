// Whether the server has a sign-in provider, and going there.

import { remember } from "../session/storage.js";
import { clientFor, serverUrl } from "./server.js";

/** Signs in, or with a seat links the identity to that seat's account. */
export function goToProvider(seatId?: string): void {
  remember("sign-in.seat", seatId ?? null);
  location.assign(serverUrl("page/sign-in"));
}

export const hasSignIn = async (): Promise<boolean> => Boolean(await clientFor().signInProvider());
