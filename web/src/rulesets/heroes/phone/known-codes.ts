// No view holds a code, or anything from which one could be worked out. So out of reach a phone knows only the
// codes that it has looked up before.
import type { Scanned } from "../../../generated/protocol";
import { asHttpError, gamePath, request } from "../../../lib/http";
import { recall, remember } from "../../../lib/storage";
import type { Act, Play } from "./play";

const askMs = 2500;

/** What the player took a code to be on, by the act that went with it. Discarding the act takes that back. */
function namedBy(act?: Act): Scanned | undefined {
  if (!act) return undefined;
  if ("city" in act) return { prop: `city:${act.city}` };
  if ("target" in act) return { hero: act.target };
  return act.do === "take_resource" ? { prop: `mine:${act.mine}` } : undefined;
}

/** What a code is on, or null if only the server knows and it is out of reach. Throws if the code is wrong. */
export async function lookUpCode({ view, link, seat, waiting }: Play, code: string): Promise<Scanned | null> {
  const key = `codes.${view.game.id}.phone`;
  const known = () => recall<Record<string, Scanned>>(key, {});
  const before = known()[code] ?? namedBy(waiting.find((act) => act.code === code));
  if (link.status === "cut" || (before && link.status !== "live")) return before ?? null;
  try {
    const path = gamePath({ game: view.game.id, desk: !seat }, "scan");
    const found = await request<Scanned>("POST", path, { code }, askMs);
    if (seat) remember(key, { ...known(), [code]: found });
    return found;
  } catch (error) {
    const { status } = asHttpError(error);
    if (status !== 0 && status < 500) throw error;
    return before ?? null;
  }
}
