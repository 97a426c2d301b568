// A badge's QR code opens the player's page. This is all that that page knows of stations.
import { recall } from "../../lib/storage";

export const loginKey = "login.station";

/** Whether this is a marshal's phone. One that also plays a hero in the same game scans for the hero. */
export function scansForStation(): boolean {
  const gameOf = (key: string) => recall<{ game?: string }>(key, {}).game;
  const served = gameOf(loginKey);
  return Boolean(served) && served !== gameOf("seated");
}
