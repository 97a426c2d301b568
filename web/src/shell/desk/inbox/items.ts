import type { Arrival, Call } from "../../../generated/protocol";
import type { LiveGame } from "../game/context";
import type { Matter } from "../ruleset";

export type InboxItem = Call | Arrival | Matter;

export const isArrival = (item: InboxItem): item is Arrival => "state" in item;

function rank(item: InboxItem): number {
  if (item.kind === "emergency") return 0;
  // Nobody is kept waiting by an arrival that is already in.
  return isArrival(item) && item.state !== "waiting" ? 2 : 1;
}

/** The calls, arrivals and matters of play that nobody has dealt with, the most pressing first. */
export function openItems({ desk: { calls, arrivals = [] }, ruleset, view }: LiveGame): InboxItem[] {
  const open = [...calls, ...arrivals].filter((item) => item.open).sort((a, b) => a.at - b.at);
  return [...open, ...(ruleset.matters?.(view) ?? [])].sort((a, b) => rank(a) - rank(b));
}
